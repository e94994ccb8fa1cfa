"""All of a story's moves as one flow graph, in which moves that do the same share their nodes."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cache, cached_property
from typing import Any, NamedTuple

from storyrunner.puppy.analysis.check.graphs import components, reachable
from storyrunner.puppy.analysis.check.moves import PUPPY, WORN, Move, Moves
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.rules.actions import Wait
from storyrunner.puppy.rules.model import (
    COMPLICATION,
    CONVERSATION,
    ENDING,
    FALSE,
    ROOM,
    TRUE,
    And,
    Block,
    Derive,
    Expr,
    If,
    Is,
    Not,
    Or,
    Roll,
    Rule,
    Same,
    Set,
    Statement,
    Value,
    Variable,
    statements,
    variables_in,
    writes,
)
from storyrunner.puppy.tables import REMOVABLE, REMOVABLE_IDS

Setting = tuple[Variable, Value]
# These say which rules are at hand, so the rules are indexed by their values.
_INDEXED = (ROOM, COMPLICATION, CONVERSATION)
_BUSY = ("complication", "conversation", "puppy", "held", "counters", "scratch")


class Kind(Enum):
    END = auto()
    TEST = auto()  # of an expression: on to the first node if it holds, and else to the second
    SET = auto()  # a variable to a value
    LIMIT = auto()  # a SET by which a counter or a meeting loses the game
    DERIVE = auto()
    ANY = auto()  # on to any one of the nodes
    MARK = auto()  # changes nothing, and tells that a part of the story is met


class Face(NamedTuple):
    """The mark of a branch of a `roll`."""

    number: int


class Node:
    __slots__ = ("bare", "kind", "leads", "marks", "next", "what")

    def __init__(self, kind: Kind, what: Any, *next: "Node") -> None:
        self.kind, self.what, self.next = kind, what, next
        self.bare = self  # the same with no marks
        moves_on = (kind in (Kind.SET, Kind.LIMIT) and what[0] in (*_INDEXED, ENDING) and what[1]) or (
            kind is Kind.DERIVE and what.variable == COMPLICATION
        )
        # The marks, and the changes of room, complication and conversation, from here on.
        self.marks = _union([what] if kind is Kind.MARK else [], [node.marks for node in next])
        self.leads = _union([what] if moves_on else [], [node.leads for node in next])


def _union(own: list[Any], others: list[frozenset[Any]]) -> frozenset[Any]:
    return others[0] if len(others) == 1 and not own else frozenset(own).union(*others)


class Option(NamedTuple):
    """A rule: its guard, and each of its moves with a further guard and a first node."""

    guard: Expr
    moves: Sequence[tuple[Move, Expr, Node]]
    number: int


class Flow:
    """Variables that nothing reads or nothing changes are left out. Equal expressions are one object."""

    def __init__(self, outline: Outline, droppable: Iterable[str]) -> None:
        self.outline, self.story, self.model = outline, outline.story, outline.model
        self.moves = Moves(self.model, keeps_permanents=bool(outline.permanents))
        rules = [moves for moves in self.moves.every(droppable) if moves]
        self._simplified: dict[int, tuple[Expr, Expr]] = {}
        self._expressions: dict[Hashable, Expr] = {}
        self._nodes: dict[Hashable, Node] = {}
        self._linked: dict[Hashable, Node] = {}
        self.end = Node(Kind.END, None)
        self.clocks: set[Variable] = set()
        self.has_limits = False
        self.assigned: dict[Variable, set[Value]] = defaultdict(set)  # the values that moves may give
        self._survey(rules)
        self.options = [self._option(moves, number) for number, moves in enumerate(rules)]
        self._index: dict[Setting | None, list[Option]] = defaultdict(list)
        for option in self.options:
            settings = _settings(option.guard)
            for setting in [None] if settings is None else settings:
                self._index[setting].append(option)
        self.leads = cache(self._leads_of)
        self._lay_out()

    def domain(self, variable: Variable) -> tuple[Value, ...]:
        return PUPPY.get(variable) or self.model.domain(variable)

    def initial(self, variable: Variable) -> Value:
        """Before the first look round."""
        if variable == ROOM:
            return self.story.start
        return self.model.default(variable) if variable.field in ("counters", "stations") else self.domain(variable)[0]

    def options_under(self, setting: Setting | None) -> Sequence[Option]:
        """Those that need that room, complication or conversation. None: those that need none of these."""
        return self._index.get(setting, ())

    def settings_in(self, room: str) -> Iterator[Setting | None]:
        yield from (None, (ROOM, room), *self.standing[room])

    def read_in(self, place: str) -> set[Variable]:
        """The variables on which the room's own rules wait."""
        return {one for option in self.options_under((ROOM, place)) for one in variables_in(option.guard)}

    def rooms_marked(self, mark: Any) -> list[str]:
        """The rooms with a move that bears it."""
        return self._rooms_with(self._marked.get(mark, ()))

    def rooms_for(self, expr: Expr) -> list[str]:
        """The rooms in which it may hold."""
        settings = _settings(self.simple(expr))
        return self._rooms_with([None] if settings is None else sorted(settings))

    def _rooms_with(self, settings: Iterable[Setting | None]) -> list[str]:
        return list(dict.fromkeys(room for setting in settings for room in self._rooms_under.get(setting, ())))

    @cached_property
    def homes(self) -> dict[Variable, str]:
        """For each variable that only a deed changes, a room in which one does."""
        rooms: dict[Rule, str] = {}
        for setting, options in self._index.items():
            for option in options if setting in self._rooms_under and setting else ():
                rooms.setdefault(option.moves[0][0].rule, self._rooms_under[setting][0])
        changers = ((one, move.rule) for one, move in self._first_changed.items() if one.field not in _BUSY)
        return {one: rooms[rule] for one, rule in changers if rule in rooms and one not in self._ticking}

    @cached_property
    def _marked(self) -> dict[Any, list[Setting | None]]:
        marked = defaultdict(list)
        for setting, options in self._index.items():
            for mark in _union([], [node.marks for option in options for *_, node in option.moves]):
                marked[mark].append(setting)
        return marked

    @cached_property
    def _rooms_under(self) -> dict[Setting | None, list[str]]:
        rooms = defaultdict(list)
        for room in (room for room in self.story.rooms if room in self.linked):
            for setting in self.settings_in(room):
                rooms[setting].append(room)
        return dict(rooms)

    def simple(self, expr: Expr) -> Expr:
        if id(expr) not in self._simplified:
            self._simplified[id(expr)] = expr, self._simplify(expr)  # keeping it alive keeps its id its own
        return self._simplified[id(expr)][1]

    def link(self, block: Block, then: Node, limits: bool | None = None) -> Node:
        """`limits` is None within the puppy's deed, and afterwards true under a test of a counter or a meeting."""
        for statement in reversed(block):
            key = (statement, then, limits)
            then = self._linked.get(key) or self._linked.setdefault(key, self._link(statement, then, limits))
        return then

    def _survey(self, rules: list[list[Move]]) -> None:
        """Finds the variables that are both read and changed, in the order in which they are first changed."""
        seen: set[Statement] = set()
        guards: dict[int, Expr] = {id(need): need for need in self.outline.tests}
        read = {*_INDEXED, ENDING, *PUPPY}
        self._first_changed: dict[Variable, Move] = {}
        for moves in rules:
            rule = moves[0].rule
            guards |= {id(guard): guard for guard in (rule.guard, *(shift.guard for shift in rule.shifts))}
            guards |= {id(guard): guard for guard in rule.fatal.values()}
            read.update(shift.counter for shift in rule.shifts if shift.counter)
            for move in moves:
                for one in statements((*move.harm, *rule.block(move.verdict)), seen):
                    if isinstance(one, If):
                        guards |= {id(guard): guard for guard, _ in one.cases}
                    elif isinstance(one, Derive) or (isinstance(one, Set) and one.value != self.initial(one.variable)):
                        self._first_changed.setdefault(one.variable, move)
                        read.update(one.sources if isinstance(one, Derive) else ())
        read.update(variable for guard in guards.values() for variable in variables_in(guard))
        read.update(self.outline.permanents)
        changed = (*_INDEXED, ENDING, *PUPPY, *self.outline.permanents, *self._first_changed)
        self.variables = dict.fromkeys(variable for variable in changed if variable in read)
        self._ticking = writes(self.model.rule(Wait()).block())

    def _option(self, moves: list[Move], number: int) -> Option:
        rule, linked = moves[0].rule, {}
        for move in moves:
            deed = self.link(rule.deed(move.verdict), self.link(rule.after(move.verdict), self.end, limits=False))
            first, guard = self.link(move.harm, deed), self.simple(move.guard)
            for mark in (*(() if move.failed else self.outline.parts_of(rule)), rule):
                first = self._node(Kind.MARK, mark, first)
            linked.setdefault((id(guard), first), (move, guard, first))
        return Option(self.simple(rule.guard), list(linked.values()), number)

    def _link(self, statement: Statement, then: Node, limits: bool | None) -> Node:
        match statement:
            case Set(variable, value) if variable in self.variables:
                loses = variable == ENDING and self.story.endings[str(value)].result != "won"
                self.assigned[variable].add(value)
                self.has_limits |= bool(limits and loses)
                return self._node(Kind.LIMIT if limits and loses else Kind.SET, (variable, value), then)
            case Derive(variable) if variable in self.variables:
                self.assigned[variable].update(self.domain(variable) if variable != COMPLICATION else ())
                return self._node(Kind.DERIVE, statement, then)
            case If(cases):
                otherwise = then
                for guard, block in reversed(cases):
                    gauges = {one for one in variables_in(guard) if one.field in ("counters", "met")}
                    chosen = self.link(block, then, None if limits is None else limits or bool(gauges))
                    if limits is not None and self._loses(block):
                        self.clocks |= {one for one in gauges & self._ticking if one.field == "counters"}
                    otherwise = self._test(self.simple(guard), chosen, otherwise)
                return otherwise
            case Roll(branches):
                ways = [(faces, self.link(block, then, limits)) for faces, block in branches]
                marked = (self._node(Kind.MARK, Face(faces[0]), way) if faces else way for faces, way in ways)
                return self._node(Kind.ANY, None, *marked)
            case _:
                part = self.outline.part_told_by(statement)
                return self._node(Kind.MARK, part, then) if part else then

    def _loses(self, block: Block) -> bool:
        endings = (one.value for one in statements(block) if isinstance(one, Set) and one.variable == ENDING)
        return any(self.story.endings[str(id)].result != "won" for id in endings)

    def _test(self, expr: Expr, yes: Node, no: Node) -> Node:
        return yes if expr is TRUE else no if expr is FALSE else self._node(Kind.TEST, expr, yes, no)

    def _node(self, kind: Kind, what: Any, *next: Node) -> Node:
        if kind in (Kind.TEST, Kind.ANY) and len(set(next)) == 1:
            return next[0]
        key = (kind, id(what) if kind is Kind.TEST else what, next)
        if key not in self._nodes:
            node = self._nodes[key] = Node(kind, what, *next)
            if node.marks:
                bare = [one.bare for one in next]
                node.bare = bare[0] if kind is Kind.MARK else self._node(kind, what, *bare)
        return self._nodes[key]

    def _simplify(self, expr: Expr) -> Expr:
        match expr:
            case Is(Variable("held", condition), values) if condition in REMOVABLE_IDS:
                worn = (skill for skill in PUPPY[WORN] if (REMOVABLE.get(skill) == condition) in values)  # type: ignore[call-overload]
                return self.simple(Is(WORN, frozenset(worn)))
            case Is(variable, values) if variable not in self.variables:
                return TRUE if self.initial(variable) in values else FALSE
            case Same(variable, _) if variable not in self.variables:
                return self.simple(Is(ROOM, frozenset({self.initial(variable)} & self.story.rooms.keys())))
            case Is() | Same():
                return FALSE if isinstance(expr, Is) and not expr.values else self._expressions.setdefault(expr, expr)
            case Not():
                term = self.simple(expr.term)
                if term is TRUE or term is FALSE:
                    return FALSE if term is TRUE else TRUE
                return self._expressions.setdefault((Not, id(term)), Not(term))
            case _:
                neutral, decisive = (TRUE, FALSE) if isinstance(expr, And) else (FALSE, TRUE)
                terms = {id(term): term for term in map(self.simple, expr.terms) if term is not neutral}
                if id(decisive) in terms:
                    return decisive
                if len(terms) < 2:
                    return next(iter(terms.values()), neutral)
                return self._expressions.setdefault((type(expr), *terms), type(expr)(tuple(terms.values())))

    def _leads_of(self, setting: Setting | None) -> frozenset[Any]:
        return _union([], [node.leads for option in self.options_under(setting) for *_, node in option.moves])

    def _lay_out(self) -> None:
        """Finds where each room may lead, and what may stand in it, if every need were met."""
        self.onward: dict[str, dict[str, None]] = {room: {} for room in self.story.rooms}
        self.standing: dict[str, dict[Setting, None]] = {room: {} for room in self.story.rooms}
        waiting: list[tuple[str, Setting | None]] = [(r, one) for r in self.story.rooms for one in (None, (ROOM, r))]
        raised = cache(lambda derive, room: (COMPLICATION, derive.function(room)))
        for room, setting in waiting:
            leads = self.leads(setting)
            places = sorted(lead[1] for lead in leads if isinstance(lead, tuple) and lead[0] in (ROOM, ENDING))
            self.onward[room] |= dict.fromkeys(places)
            for place in (room, *(place for place in places if place in self.standing)):
                met = {raised(lead, place) if isinstance(lead, Derive) else lead for lead in leads}
                for new in sorted(one for one in met.difference(self.standing[place]) if one[0] in _INDEXED[1:]):
                    self.standing[place][new] = None
                    waiting.append((place, new))
        self.linked = dict.fromkeys(reachable([self.story.start], self.onward))
        # Going backward, the last region comes first, and within it the rooms nearest to the start.
        regions = components({room: self.onward.get(room, {}) for room in self.linked})
        self.regions = {room: number for number, rooms in enumerate(regions) for room in rooms}
        nearest = [self.story.start]
        self.order = {self.story.start: (-self.regions[self.story.start], 0)}
        for place in (place for room in nearest for place in self.onward.get(room, ()) if place not in self.order):
            self.order[place] = -self.regions[place], len(nearest)
            nearest.append(place)
        self.entrances: dict[str, list[str]] = defaultdict(list)
        for room in self.linked:
            for place in self.onward.get(room, ()):
                self.entrances[place].append(room)


def _settings(expr: Expr) -> set[Setting] | None:
    """Values of indexed variables, one of which holds wherever the expression does. None: there are no such."""
    match expr:
        case Is(variable, values) if variable in _INDEXED and None not in values:
            return {(variable, value) for value in values}
        case And(terms):
            return min((found for found in map(_settings, terms) if found is not None), key=len, default=None)
        case Or(terms):
            each = list(map(_settings, terms))
            return None if None in each else set().union(*filter(None, each))
        case _:
            return None
