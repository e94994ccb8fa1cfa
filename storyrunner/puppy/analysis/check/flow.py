"""All of a story's moves as one flow graph, in which moves that do the same share their nodes."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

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
    reads,
    statements,
    variables_in,
    writes,
)
from storyrunner.puppy.tables import REMOVABLE, REMOVABLE_IDS

Setting = tuple[Variable, Value]
# These say which rules are at hand, so the rules are indexed by their values.
INDEXED = (ROOM, COMPLICATION, CONVERSATION, WORN)
ROOM_BEFORE = Variable("scratch", "room")
MOST_SHORT = 12
_UNMARKED = frozenset[Any]()


# What a node does. Not an Enum, whose members are slow to look up in the inner loops.
Kind = Literal[
    "end",
    "test",  # of an expression: on to the first node if it holds, and else to the second
    "set",  # a variable to a value
    "limit",  # a `set` by which a counter or a meeting loses the game
    "derive",
    "any",  # on to any one of the nodes
    "mark",  # changes nothing, and tells that a part of the story is met
]


class Face(NamedTuple):
    """The mark of a branch of a `roll`."""

    number: int


class Node:
    __slots__ = ("bare", "height", "kind", "marks", "next", "what")

    def __init__(self, kind: Kind, what: Any, *next: "Node") -> None:
        self.kind, self.what, self.next = kind, what, next
        self.bare = self  # the same with no marks
        self.height: int = 1 + max(next[0].height, next[-1].height, *[one.height for one in next[1:-1]]) if next else 0
        self.marks: frozenset[Any] = frozenset([what]) if kind == "mark" else _UNMARKED  # from here on
        for one in next:
            self.marks = self.marks | one.marks if self.marks and one.marks is not self.marks else one.marks


Way = tuple[Move, Expr, Node]


class Option(NamedTuple):
    """A rule: its guard, and each of its moves with a further guard and a first node."""

    guard: Expr
    moves: Sequence[Way]
    number: int

    @property
    def rule(self) -> Rule:
        return self.moves[0][0].rule

    @property
    def marks(self) -> frozenset[Any]:
        return _UNMARKED.union(*(node.marks for *_, node in self.moves))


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
        self._slicers: dict[frozenset[Variable], Callable[[Node], Node]] = {}
        self.end = Node("end", None)
        self.clocks: set[Variable] = set()
        self.has_limits = False
        self.assigned: dict[Variable, set[Value]] = defaultdict(set)  # the values that moves may give
        self._domains = dict(PUPPY)
        self._survey(rules)
        self.options = [self._option(moves, number) for number, moves in enumerate(rules)]
        self._index: dict[Setting | None, list[Option]] = defaultdict(list)
        for option in self.options:
            settings = _settings(option.guard)
            for setting in [None] if settings is None else settings:
                self._index[setting].append(option)

    def domain(self, variable: Variable) -> tuple[Value, ...]:
        return self._domains.get(variable) or self._domains.setdefault(variable, self.model.domain(variable))

    def initial(self, variable: Variable) -> Value:
        """Before the first look round."""
        if variable == ROOM:
            return self.story.start
        return self.model.default(variable) if variable.field in ("counters", "stations") else self.domain(variable)[0]

    def options_under(self, setting: Setting | None) -> Sequence[Option]:
        """Those that need that value of an indexed variable. None: those that need no such value."""
        return self._index.get(setting, ())

    def slicer(self, ignored: frozenset[Variable]) -> Callable[[Node], Node]:
        """Gives a node's like in a graph that never changes these variables, less the tests that then do nothing."""
        return self._slicers.setdefault(ignored, cache(lambda node: self._sliced(node, ignored)))

    @cached_property
    def walking(self) -> frozenset[Variable]:
        """Where the characters on their rounds are."""
        walkers = {one.id for one in self.ticking if one.field == "stations"}
        return frozenset(
            one for one in self.variables if one.id in walkers and one.field in ("stations", "steps", "met")
        )

    @cached_property
    def long(self) -> frozenset[Variable]:
        """The clocks, and other counters with many values."""
        counters = (one for one in self.variables if one.field == "counters")
        return frozenset(one for one in counters if one in self.clocks or len(self.domain(one)) > MOST_SHORT)

    @cached_property
    def placed(self) -> frozenset[Variable]:
        """Where each thing that may be dropped lies."""
        return frozenset(one for one in self.variables if one.field == "placed")

    @cached_property
    def unwatched(self) -> frozenset[Variable]:
        """Those that only the puppy's own deeds ask about, and no event, round or meeting."""
        watched = reads(self.model.rule(Wait()).block())
        return frozenset(self.variables.keys() - {*watched, *self.ticking, ROOM, ROOM_BEFORE, ENDING, COMPLICATION})

    @cached_property
    def idle(self) -> frozenset[Variable]:
        """Whether each event with `once` has fired, for those that do nothing but tell."""
        guards = {id(one): one for option in self.options for one in (option.guard, *(m[1] for m in option.moves))}
        needed = {variable for variable in self.variables if variable.field != "used"}
        needed.update(variable for guard in guards.values() for variable in variables_in(guard))
        tests = [node for node in self._nodes.values() if node.kind == "test" and not node.marks]
        while True:
            sliced = self.slicer(idle := frozenset(self.variables.keys() - needed))
            for node in tests if idle else ():
                if id(node.what) not in guards and sliced(node.next[0]) is not sliced(node.next[1]):
                    guards[id(node.what)] = node.what
                    needed.update(variables_in(node.what))
            if needed.isdisjoint(idle):
                return idle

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
        read = {*INDEXED, ENDING, *PUPPY}
        self.changers: dict[Variable, int] = {}  # the first option that changes each
        for number, moves in enumerate(rules):
            rule = moves[0].rule
            guards |= {id(guard): guard for guard in (rule.guard, *(shift.guard for shift in rule.shifts))}
            guards |= {id(guard): guard for guard in rule.fatal.values()}
            read.update(shift.counter for shift in rule.shifts if shift.counter)
            for move in moves:
                for one in statements((*move.harm, *rule.block(move.verdict)), seen):
                    if isinstance(one, If):
                        guards |= {id(guard): guard for guard, _ in one.cases}
                    elif isinstance(one, Derive) or (isinstance(one, Set) and one.value != self.initial(one.variable)):
                        self.changers.setdefault(one.variable, number)
                        read.update(one.sources if isinstance(one, Derive) else ())
        read.update(variable for guard in guards.values() for variable in variables_in(guard))
        read.update(self.outline.permanents)
        self._domains[COMPLICATION] = self._complications(seen)
        changed = (*INDEXED, ENDING, *PUPPY, *self.outline.permanents, *self.changers)
        self.variables = dict.fromkeys(variable for variable in changed if variable in read)
        self.ticking = writes(self.model.rule(Wait()).block())

    def _complications(self, every: Iterable[Statement]) -> tuple[Value, ...]:
        """Most obstacles only stand in a room, and are never raised."""
        raised: set[Value] = {None}
        for one in every:
            if isinstance(one, Set) and one.variable == COMPLICATION:
                raised.add(one.value)
            elif isinstance(one, Derive) and one.variable == COMPLICATION:
                raised.update(map(one.function, self.story.rooms))
        return tuple(id for id in self.model.domain(COMPLICATION) if id in raised)

    def _option(self, moves: list[Move], number: int) -> Option:
        rule, linked = moves[0].rule, dict[tuple[int, Node], Way]()
        for move in moves:
            deed = self.link(rule.deed(move.verdict), self.link(rule.after(move.verdict), self.end, limits=False))
            first, guard = self.link(move.harm, deed), self.simple(move.guard)
            for mark in (*(() if move.failed else self.outline.parts_of(rule)), rule):
                first = self._node("mark", mark, first)
            linked.setdefault((id(guard), first), (move, guard, first))
        return Option(self.simple(rule.guard), list(linked.values()), number)

    def _link(self, statement: Statement, then: Node, limits: bool | None) -> Node:
        match statement:
            case Set(variable, value) if variable in self.variables:
                loses = variable == ENDING and self.story.endings[str(value)].result != "won"
                self.assigned[variable].add(value)
                self.has_limits |= bool(limits and loses)
                return self._node("limit" if limits and loses else "set", (variable, value), then)
            case Derive(variable) if variable in self.variables:
                self.assigned[variable].update(self.domain(variable) if variable != COMPLICATION else ())
                return self._node("derive", statement, then)
            case If(cases):
                otherwise = then
                for guard, block in reversed(cases):
                    gauges = {one for one in variables_in(guard) if one.field in ("counters", "met")}
                    chosen = self.link(
                        block if limits is None else self._unsettled(block),
                        then,
                        None if limits is None else limits or bool(gauges),
                    )
                    if limits is not None and self._loses(block):
                        self.clocks |= {one for one in gauges & self.ticking if one.field == "counters"}
                    otherwise = self._test(self.simple(guard), chosen, otherwise)
                return otherwise
            case Roll(branches):
                ways = [(faces, self.link(block, then, limits)) for faces, block in branches]
                marked = (self._node("mark", Face(faces[0]), way) if faces else way for faces, way in ways)
                return self._node("any", None, *marked)
            case _:
                part = self.outline.part_told_by(statement)
                return self._node("mark", part, then) if part else then

    def _unsettled(self, block: Block) -> Block:
        """An event ends by dropping a complication whose needs have lapsed. If it touches none of them, none has."""
        settle = self.model.effects.settle
        if settle and block[-len(settle) :] == settle and self._settling.isdisjoint(writes(block[: -len(settle)])):
            return block[: -len(settle)]
        return block

    @cached_property
    def _settling(self) -> set[Variable]:
        return reads(self.model.effects.settle)

    def _sliced(self, node: Node, ignored: frozenset[Variable]) -> Node:
        after = tuple(map(self._slicers[ignored], node.next))
        changed = node.what.variable if node.kind == "derive" else node.what[0] if node.kind == "set" else None
        return (
            after[0] if changed in ignored else node if after == node.next else self._node(node.kind, node.what, *after)
        )

    def _loses(self, block: Block) -> bool:
        endings = (one.value for one in statements(block) if isinstance(one, Set) and one.variable == ENDING)
        return any(self.story.endings[str(id)].result != "won" for id in endings)

    def _test(self, expr: Expr, yes: Node, no: Node) -> Node:
        return yes if expr is TRUE else no if expr is FALSE else self._node("test", expr, yes, no)

    def _node(self, kind: Kind, what: Any, *next: Node) -> Node:
        if kind in ("test", "any") and len(set(next)) == 1:
            return next[0]
        key = (kind, id(what) if kind == "test" else what, next)
        if key not in self._nodes:
            node = self._nodes[key] = Node(kind, what, *next)
            if node.marks:
                bare = [one.bare for one in next]
                node.bare = bare[0] if kind == "mark" else self._node(kind, what, *bare)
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
            case Is(variable, values) if variable == COMPLICATION and values.isdisjoint(self.domain(variable)):
                return FALSE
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
                return self._expressions.setdefault((decisive, tuple(terms)), type(expr)(tuple(terms.values())))


def _settings(expr: Expr) -> set[Setting] | None:
    """Values of indexed variables, one of which holds wherever the expression does. None: there are no such."""
    match expr:
        case Is(variable, values) if variable in INDEXED and None not in values:
            return {(variable, value) for value in values}
        case And(terms):
            known = (found for found in map(_settings, terms) if found is not None)
            return min(known, key=lambda found: (any(one == WORN for one, _ in found), len(found)), default=None)
        case Or(terms):
            each = list(map(_settings, terms))
            return None if None in each else set().union(*filter(None, each))
        case _:
            return None
