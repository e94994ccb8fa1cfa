"""Turning the rule model into a `Program`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial, reduce
from operator import or_ as or_bits

import numpy as np

from storyrunner.content.errors import UserError
from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.checks import ILLEGAL, NO_CHECK, SLOTS, Trial, Trials, verdict_of
from storyrunner.puppy.analysis.playtest.clues import clues
from storyrunner.puppy.analysis.playtest.program import DIE, DONE, HELD, OTHERS, ZERO, Deed, Menu, Program
from storyrunner.puppy.rules.actions import Action, Perform
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.model import (
    COMPLICATION,
    CONVERSATION,
    ENDING,
    FALSE,
    ROOM,
    SUCCESS,
    TRUE,
    And,
    Block,
    Derive,
    Emit,
    Expr,
    If,
    Is,
    Not,
    Or,
    Roll,
    Rule,
    Same,
    Set,
    Shift,
    Statement,
    Tell,
    Value,
    Variable,
    Verdict,
    and_,
    is_,
    not_,
    or_,
    reads,
    statements,
    variables_in,
    within_range,
    writes,
)
from storyrunner.puppy.tables import REMOVABLE, REMOVAL_DIFFICULTY, SKILLS, Check, Severity, Skill

MOST_ROOMS = MOST_OBSTACLES = 2_000
MOST_RULES = 10_000
_FIRST = (ENDING, ROOM, COMPLICATION, CONVERSATION)


def assemble(engine: Engine, start: State, more: Iterable[Action] = ()) -> Program:
    """The story's own rules, and after them those of `more`. Raises UserError past the limits."""
    story, model = engine.story, engine.model
    _refuse_past(len(story.rooms), MOST_ROOMS, "rooms")
    _refuse_past(len(story.obstacles), MOST_OBSTACLES, "obstacles")
    _refuse_past(len(model.rules), MOST_RULES, "approaches, exits, things to take and other actions")
    return _Assembler(engine, start, [*model.rules, *map(model.rule, more)]).program()


def _refuse_past(count: int, most: int, kind: str) -> None:
    if count > most:
        raise UserError(
            f"The story has {count:,} {kind}, and playtest takes at most {most:,}. "
            "Split it into chapters, and test each."
        )


def restricted(expr: Expr, known: Mapping[Variable, Value]) -> Expr:
    """The expression where these variables have these values."""
    match expr:
        case Is(variable, values):
            return expr if variable not in known else TRUE if known[variable] in values else FALSE
        case Same(first, second) if first in known:
            return restricted(is_(second, known[first]), known)
        case Same(first, second):
            return is_(first, known[second]) if second in known else expr
        case Not(term):
            return not_(restricted(term, known))
        case And(terms):
            return and_(*(restricted(term, known) for term in terms))
        case Or(terms):
            return or_(*(restricted(term, known) for term in terms))


def _tidied(expr: Expr) -> Expr:
    """With each plain yes-or-no term of a conjunction taken as given in the others."""
    if not isinstance(expr, And):
        return expr
    given: dict[Variable, Value] = {}
    for term in expr.terms:
        inner = term.term if isinstance(term, Not) else term
        if isinstance(inner, Is) and len(inner.values) == 1 and isinstance(value := next(iter(inner.values)), bool):
            given.setdefault(inner.variable, value == (inner is term))
    return and_(restricted(expr, given), *(is_(variable, value) for variable, value in given.items()))


def _possible(expr: Expr, variable: Variable) -> frozenset[Value] | None:
    """The values of a variable with which the expression can hold. None: any, for all that can be seen."""
    if isinstance(expr, Is):
        return expr.values if expr.variable == variable else None
    if not isinstance(expr, And | Or):
        return None
    found = [values for term in expr.terms if (values := _possible(term, variable)) is not None]
    if isinstance(expr, And):
        return frozenset.intersection(*found) if found else None
    return frozenset[Value]().union(*found) if len(found) == len(expr.terms) else None


def _relevant(rules: Sequence[Rule], every: Iterable[Statement]) -> set[Variable]:
    """The variables that can bear on what is legal, on a difficulty, on the dice or on where the puppy is."""
    guards = {expr for rule in rules for expr in (rule.guard, rule.useful, *rule.fatal.values())}
    shifts = {shift for rule in rules for shift in rule.shifts}
    found = {*_FIRST, *(one for expr in guards | {shift.guard for shift in shifts} for one in variables_in(expr))}
    found |= {shift.counter for shift in shifts if shift.counter}
    sources = defaultdict[Variable, set[Variable]](set)

    @cache
    def written(statement: Statement) -> frozenset[Variable]:
        match statement:
            case If(cases):
                return frozenset[Variable]().union(*(written(one) for _, block in cases for one in block))
            case Roll():
                return frozenset([ROOM])  # whether it is thrown always matters
            case Set(variable) | Derive(variable):
                return frozenset([variable])
            case _:
                return frozenset()

    for statement in every:
        if isinstance(statement, If):
            read = {one for guard, _ in statement.cases for one in variables_in(guard)}
            for variable in written(statement):
                sources[variable] |= read
        elif isinstance(statement, Derive):
            sources[statement.variable].update(statement.sources)
    waiting = list(found)
    while waiting:
        waiting += (new := sources[waiting.pop()] - found)
        found |= new
    return found


class _Assembler:
    """Each method is given the instruction that follows, and returns its own first. Equal code is made once."""

    def __init__(self, engine: Engine, start: State, rules: Sequence[Rule]) -> None:
        self._engine, self._dog, self._rules = engine, start.dog, rules
        self._at_start = engine.view(start).read
        self._blocks = [[(slot, rule.block(verdict)) for slot, verdict in self._verdicts(rule)] for rule in rules]
        self._changing, seen = {*_FIRST}, set[Statement]()
        for one in statements((one for blocks in self._blocks for _, block in blocks for one in block), seen):
            if isinstance(one, Derive) or (isinstance(one, Set) and one.value != self._at_start(one.variable)):
                self._changing.add(one.variable)
        self._is_clue = clues(rules, seen, engine.model.effects.settle, self._changing)
        self._changing &= _relevant(rules, seen)
        self._variables: list[Variable | None] = [None, None, *_FIRST, *[None] * (OTHERS - HELD)]
        self._columns = {variable: column for column, variable in enumerate(self._variables) if variable}
        self._codes = {variable: _numbered(engine.model.domain(variable)) for variable in _FIRST}
        self._trials = {Trial(cures=True): ILLEGAL, Trial(): NO_CHECK}
        self._code: list[tuple[int, int, int, int]] = []
        self._nexts: list[int] = []
        for method in ("_statement", "_test", "_switch", "_write", "_checked", "_folded", "_deed_of"):
            setattr(self, method, cache(getattr(self, method)))

    def program(self) -> Program:
        blocks = np.full((len(self._rules), SLOTS), DONE)
        for number, listed in enumerate(self._blocks):
            for slot, block in listed:  # success comes first, and stands in for the slots that cannot come
                blocks[number, slot or slice(None)] = self._block(block, DONE)
        menu, story = self._menu(), self._engine.story
        self._variables += [None] * (-len(self._variables) % 8)  # so that a world fills whole words
        written, values, read, bases = np.array([*self._code, (ZERO, 0, ZERO, 0)]).T.copy()
        sizes = np.array([len(self._codes[variable]) if variable else 2 for variable in self._variables])
        sizes[ZERO], sizes[DIE] = 1, 6 if DIE in read else 1
        start = np.zeros(len(sizes), np.uint8 if sizes.max() < 255 else np.uint16)
        for variable in _FIRST:
            start[self._columns[variable]] = self._codes[variable][self._at_start(variable)]
        return Program(
            variables=self._variables,
            domains=[list(self._codes[variable]) if variable else [] for variable in self._variables],
            sizes=sizes,
            start=start,
            actions=[rule.action for rule in self._rules],
            hidden=np.array([rule.hidden for rule in self._rules], bool),
            is_turn=np.array([rule.is_turn for rule in self._rules], bool),
            cures=np.array([sum(1 << SKILLS.index(one) for one in self._curable(rule)) for rule in self._rules], int),
            is_clue=np.array(self._is_clue, bool),
            is_quiet=np.array([isinstance(rule.action, Perform) and not rule.check for rule in self._rules], bool),
            leads_to=np.array([self._destination(rule) for rule in self._rules], np.intp),
            deeds=[self._deed(rule) for rule in self._rules],
            menu=menu,
            blocks=blocks,
            trials=Trials([Trial(), *list(self._trials)[NO_CHECK:]], story.rules),
            results=["unfinished", *(ending.result for ending in story.endings.values())],
            worn_at_start=sum(1 << SKILLS.index(one.skill) for one in self._dog.removable),
            writes=written,
            values=values.astype(start.dtype),
            reads=read,
            bases=bases,
            nexts=np.array(self._nexts, np.intp),
        )

    def _verdicts(self, rule: Rule) -> Iterator[tuple[int, Verdict]]:
        check = tuple((skill, REMOVAL_DIFFICULTY) for skill in self._curable(rule)[:1]) or rule.check
        return ((slot, verdict) for slot in range(SLOTS) if (verdict := verdict_of(slot, check)))

    def _curable(self, rule: Rule) -> list[Skill]:
        """In the order in which a removal would take their conditions off."""
        skills = dict.fromkeys((*(one.skill for one in self._dog.removable), *SKILLS)) if rule.cures else ()
        return [skill for skill in skills if REMOVABLE[skill] in rule.cures]

    def _destination(self, rule: Rule) -> int:
        sets = (one for one in statements(rule.deed(SUCCESS)) if isinstance(one, Set))
        rooms = {one.value for one in sets if one.variable == ROOM}
        return self._codes[ROOM][rooms.pop()] if len(rooms) == 1 else -1

    def _deed(self, rule: Rule) -> Deed:
        success = self._joined_deed(rule.deed(SUCCESS))
        failure = self._joined_deed(one for slot, verdict in self._verdicts(rule) if slot for one in rule.deed(verdict))
        return Deed(*map(or_bits, success, failure))._replace(remembers=failure.reads & failure.writes)

    def _joined_deed(self, block: Iterable[Statement]) -> Deed:
        deeds = (self._deed_of(one) for one in set(block) if not isinstance(one, Emit | Tell))
        return Deed(*(reduce(or_bits, parts) for parts in zip(Deed(0, 0, 0, frozenset()), *deeds, strict=True)))

    def _deed_of(self, statement: Statement) -> Deed:
        read, written = (
            sum(1 << self._columns[one] for one in find((statement,)) & self._columns.keys())
            for find in (reads, writes)
        )
        sets = (one for one in statements((statement,)) if isinstance(one, Set))
        endings = frozenset(self._codes[ENDING][one.value] for one in sets if one.variable == ENDING)
        return Deed(read, written, 0, endings)

    def _menu(self) -> Menu:
        rooms, troubles, talks = (self._codes[variable] for variable in (ROOM, COMPLICATION, CONVERSATION))
        lists = defaultdict[int, list[tuple[int, int]]](list)

        def add(at: int, number: int, guard: Expr) -> None:
            if guard != FALSE:
                lists[at].append((number, self._test(guard, self._trial(self._rules[number]), ~ILLEGAL)))

        def by_room(first: int, number: int, guard: Expr) -> None:
            possible = _possible(guard, ROOM)
            for room in rooms if possible is None else possible & rooms.keys():
                add(first + rooms[room], number, restricted(guard, {ROOM: room}))

        for number, rule in enumerate(self._rules):
            guard = _tidied(self._folded(and_(rule.guard, rule.useful)))
            if (spoken := _possible(guard, CONVERSATION)) is not None and None not in spoken:
                for talk in spoken:
                    add(2 * len(rooms) + len(troubles) + talks[talk], number, restricted(guard, {CONVERSATION: talk}))
                continue
            by_room(0, number, _tidied(restricted(guard, {COMPLICATION: None})))
            if (facing := _possible(guard, COMPLICATION)) is None:
                by_room(len(rooms), number, guard)
            for trouble in (facing or frozenset()) - {None}:
                add(2 * len(rooms) + troubles[trouble], number, restricted(guard, {COMPLICATION: trouble}))
        counts = np.array([len(lists[at]) for at in range(2 * len(rooms) + len(troubles) + len(talks))])
        entries = np.array([entry for at in sorted(lists) for entry in lists[at]], np.intp).reshape(-1, 2)
        return Menu(len(rooms), len(troubles), counts.cumsum() - counts, counts, *entries.T.copy())

    def _trial(self, rule: Rule) -> int:
        if not rule.cures:
            return self._checked(rule.check, rule.shifts, tuple(rule.fatal.items()), frozenset())
        then = ~ILLEGAL
        for skill in reversed(self._curable(rule)):
            cure = self._result(Trial(((skill, REMOVAL_DIFFICULTY),), cures=True))
            then = self._switch(HELD + SKILLS.index(skill), (then, cure))
        return then

    def _checked(
        self,
        check: Check,
        shifts: tuple[Shift, ...],
        may_end: tuple[tuple[Severity, Expr], ...],
        fatal: frozenset[Severity],
    ) -> int:
        """Finds which failures are fatal, and then adds up the shifts."""
        if may_end:
            (failure, guard), rest = may_end[0], partial(self._checked, check, shifts, may_end[1:])
            return self._test(self._folded(guard), rest(fatal | {failure}), rest(fatal))

        def shifted(now: Check, shift: Shift) -> list[Check]:
            times = self._values(shift.counter) if shift.counter else [1]
            amounts = (shift.by * int(number or 0) for number in times)
            return [tuple((skill, n + by * (skill in shift.skills)) for skill, n in now) for by in amounts]

        stages = [[check]]
        for shift in shifts:
            stages.append(list(dict.fromkeys(one for now in stages[-1] for one in (now, *shifted(now, shift)))))
        trials = {now: Trial(tuple((skill, within_range(n)) for skill, n in now), fatal=fatal) for now in stages.pop()}
        then = {now: self._result(trial) for now, trial in trials.items()}
        for shift, stage in zip(reversed(shifts), reversed(stages), strict=True):
            ways = {now: tuple(then[one] for one in shifted(now, shift)) for now in stage}
            applied = {
                now: self._by_value(shift.counter, way) if shift.counter else way[0] for now, way in ways.items()
            }
            then = {now: self._test(self._folded(shift.guard), applied[now], then[now]) for now in stage}
        return then[check]

    def _result(self, trial: Trial) -> int:
        return ~self._trials.setdefault(trial, len(self._trials))

    def _block(self, block: Block, then: int) -> int:
        for statement in reversed(block):
            then = self._statement(statement, then)
        return then

    def _statement(self, statement: Statement, then: int) -> int:
        match statement:
            case Set(variable, value) if variable in self._changing:
                return self._write(variable, value, then)
            case Derive(variable) if variable in self._changing:
                return self._derive(statement, (), then)
            case If(cases):
                otherwise = then
                for guard, block in reversed(cases):
                    otherwise = self._test(self._folded(guard), self._block(block, then), otherwise)
                return otherwise
            case Roll(branches):
                faces = {face: self._block(block, then) for listed, block in branches for face in listed}
                # Thrown even where it changes nothing, so that a game's dice can be replayed.
                return self._instruction(ZERO, 0, DIE, [faces[face] for face in sorted(faces)])
            case _:
                return then

    def _derive(self, derive: Derive, given: tuple[Value, ...], then: int) -> int:
        if len(given) == len(derive.sources):
            return self._write(derive.variable, derive.function(*given), then)
        source = derive.sources[len(given)]
        return self._by_value(source, tuple(self._derive(derive, (*given, one), then) for one in self._values(source)))

    def _folded(self, expr: Expr) -> Expr:
        """Without the variables that never change."""
        match expr:
            case Is(variable) | Same(variable) if variable not in self._changing and variable.field != "held":
                return restricted(expr, {variable: self._at_start(variable)})
            case Not(term):
                return not_(self._folded(term))
            case And(terms) | Or(terms):
                return (and_ if isinstance(expr, And) else or_)(*map(self._folded, terms))
            case _:
                return expr

    def _test(self, expr: Expr, yes: int, no: int) -> int:
        match expr:
            case _ if yes == no:
                return yes
            case Is(Variable("held", id), values):
                held, then = (yes if value in values else no for value in (True, False))
                for bit, condition in enumerate(bodies.CONDITIONS):
                    then = self._switch(HELD + bit, (then, held)) if condition == id else then
                return then
            case Is(variable, values):
                return self._by_value(variable, tuple(yes if one in values else no for one in self._values(variable)))
            case Same(first, second):
                return self._by_value(
                    first, tuple(self._test(is_(second, one), yes, no) for one in self._values(first))
                )
            case Not(term):
                return self._test(term, no, yes)
            case And(terms):
                for term in sorted(terms, key=_urgency)[::-1]:
                    yes = self._test(term, yes, no)
                return yes
            case Or(terms):
                for term in sorted(terms, key=_urgency)[::-1]:
                    no = self._test(term, yes, no)
                return no

    def _values(self, variable: Variable) -> Iterable[Value]:
        """In the order of their codes."""
        if variable not in self._changing:
            return [self._at_start(variable)]
        if variable not in self._codes:
            self._codes[variable] = _numbered((self._at_start(variable), *self._engine.model.domain(variable)))
            self._columns[variable] = len(self._variables)
            self._variables.append(variable)
        return self._codes[variable]

    def _by_value(self, variable: Variable, nexts: tuple[int, ...]) -> int:
        return self._switch(self._columns[variable], nexts) if len(nexts) > 1 else nexts[0]

    def _switch(self, column: int, nexts: tuple[int, ...]) -> int:
        """It jumps over any instruction that would only read the same column again."""
        nexts = tuple(self._beyond(then, column, value) for value, then in enumerate(nexts))
        return nexts[0] if len(set(nexts)) == 1 else self._instruction(ZERO, 0, column, nexts)

    def _beyond(self, then: int, column: int, value: int) -> int:
        written, _, read, base = self._code[then] if then >= 0 else (ZERO, 0, ZERO, 0)
        return self._nexts[base + value] if (written, read) == (ZERO, column) else then

    def _write(self, variable: Variable, value: Value, then: int) -> int:
        self._values(variable)
        column, code = self._columns[variable], self._codes[variable][value]
        if then < 0 or self._code[then][0] != ZERO:
            return self._instruction(column, code, ZERO, (then,))
        _, _, read, base = self._code[then]
        if read == column:
            return self._write(variable, value, self._nexts[base + code])
        self._code.append((column, code, read, base))
        return len(self._code) - 1

    def _instruction(self, column: int, value: int, read: int, nexts: Sequence[int]) -> int:
        self._code.append((column, value, read, len(self._nexts)))
        self._nexts += nexts
        return len(self._code) - 1


def _urgency(term: Expr) -> int:
    """Which test comes first. The room rules most events out, and the ending hardly any."""
    variables = set(variables_in(term))
    return 0 if variables == {ROOM} else 2 if variables == {ENDING} else 1


def _numbered(values: Iterable[Value]) -> dict[Value, int]:
    return {value: number for number, value in enumerate(dict.fromkeys(values))}
