"""Single states as integers, with one bit for each value of each variable, and moves played on them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial, reduce
from operator import or_
from typing import Any

from storyrunner.puppy.analysis.check.flow import Flow, Kind, Node, Setting
from storyrunner.puppy.analysis.check.moves import MARKS, WORN
from storyrunner.puppy.rules import engine
from storyrunner.puppy.rules.model import (
    COMPLICATION,
    CONVERSATION,
    ENDING,
    ROOM,
    TRUE,
    And,
    Derive,
    Expr,
    Is,
    Not,
    Same,
    Value,
    Variable,
    variables_in,
)
from storyrunner.puppy.rules.world import PAIRS, SETS, Situation, World
from storyrunner.puppy.tables import REMOVABLE

State = int
Marks = tuple[Any, ...]


class States:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self._fields: dict[Variable, tuple[int, int, tuple[Value, ...]]] = {}
        self._places: dict[Variable, dict[Value, int]] = {}
        offset = 0
        for variable in flow.variables:
            values = flow.domain(variable)
            self._fields[variable] = offset, (1 << len(values)) - 1, values
            self._places[variable] = {value: offset + index for index, value in enumerate(values)}
            offset += len(values)
        self._masks = {variable: ones << offset for variable, (offset, ones, _) in self._fields.items()}
        self._owners = [variable for variable, places in self._places.items() for _ in places]
        self._reads: dict[int, int] = {}
        self._tests: dict[int, tuple[int, Mapping[int, bool]]] = {}
        self._placing = self.bits((ROOM, ENDING))
        self._place: Mapping[int, str] = _Memo(lambda bits: self.value(bits, ENDING) or self.value(bits, ROOM))
        self._steps = _Memo(self._step)
        self._settings: Mapping[Setting, tuple[int, int]] = _Memo(self._setting)
        unseen = self.having(flow.initial)
        ((self.start, _),) = self.play(flow.link(flow.model.effects.first_look, flow.end), unseen)

    def having(self, read: Callable[[Variable], Value]) -> State:
        return sum(1 << places[read(variable)] for variable, places in self._places.items())

    def of(self, game: engine.State) -> State:
        puppy = {MARKS: game.dog.marks, WORN: next((condition.skill for condition in game.dog.removable), None)}
        read = Situation(self.flow.model, game.world, game.dog.held).read
        return self.having(lambda variable: puppy[variable] if variable in puppy else read(variable))

    def bits(self, variables: Iterable[Variable]) -> int:
        bits = 0
        for variable in variables:
            bits |= self._masks.get(variable, 0)
        return bits

    def bits_for(self, variable: Variable, values: Iterable[Value]) -> int:
        places = self._places[variable]
        return sum(1 << places[value] for value in values if value in places)

    def whole_fields(self, bits: int) -> int:
        """All the bits of the variables that have any of these."""
        whole = 0
        while bits:
            whole |= self._masks[self._owners[bits.bit_length() - 1]]
            bits &= ~whole
        return whole

    def variables(self, bits: int) -> Iterator[Variable]:
        while bits:
            yield (variable := self._owners[bits.bit_length() - 1])
            bits &= ~self._masks[variable]

    def read_by(self, expr: Expr) -> int:
        """The bits that decide it. Rooms that it does not name are all alike, and so share what is worked out."""
        if (bits := self._reads.get(id(expr))) is None:
            match expr:
                case Is(variable, values) if variable == ROOM:
                    bits = self.bits_for(ROOM, values)
                case Is() | Same():
                    bits = self.bits(variables_in(expr))
                case _:
                    bits = reduce(or_, map(self.read_by, (expr.term,) if isinstance(expr, Not) else expr.terms), 0)
            self._reads[id(expr)] = bits
        return bits

    def values(self, bits: int, variable: Variable) -> list[Value]:
        """Each value whose bit is set."""
        if variable not in self._fields:
            return [self.flow.initial(variable)]
        offset, ones, values = self._fields[variable]
        found, own = [], bits >> offset & ones
        while own:
            found.append(values[(own & -own).bit_length() - 1])
            own &= own - 1
        return found

    def value(self, state: State, variable: Variable) -> Value:
        if variable not in self._fields:
            return self.flow.initial(variable)
        offset, ones, values = self._fields[variable]
        return values[(state >> offset & ones).bit_length() - 1]

    def changed(self, state: State, variable: Variable, value: Value) -> State:
        others, bit = self._settings[variable, value]
        return state & others | bit

    def place(self, state: State) -> str:
        return self._place[state & self._placing]

    def holds(self, expr: Expr, state: State) -> bool:
        if expr is TRUE:
            return True
        read, answers = self.test(self.flow.simple(expr))
        return answers[state & read]

    def test(self, expr: Expr) -> tuple[int, Mapping[int, bool]]:
        """The bits that an expression from `Flow.simple` reads, and whether it holds for each value of them."""
        if id(expr) not in self._tests:
            self._tests[id(expr)] = self.read_by(expr), _Memo(partial(self._evaluate, expr))
        return self._tests[id(expr)]

    def play(self, node: Node, state: State) -> Iterator[tuple[State, Marks]]:
        """Each state that can follow, with the marks on the way."""
        forks, steps = [(node, state, Marks())], self._steps
        while forks:
            node, state, marks = forks.pop()
            while after := node.next:
                kind, read, table = steps[node]
                if kind == "test":
                    node = after[0] if table[state & read] else after[1]
                    continue
                if kind == "mark":
                    marks += (node.what,)
                elif kind == "any":
                    forks += ((way, state, marks) for way in after[:0:-1])
                else:
                    others, bit = table[state & read]
                    state = state & others | bit
                node = after[0]
            yield state, marks

    def held(self, state: State) -> frozenset[str]:
        worn = (id for skill, id in REMOVABLE.items() if self.value(state, WORN) == skill)
        return frozenset((*worn, *(one.id for one in self.flow.outline.permanents if self.value(state, one))))

    def situation(self, state: State) -> Situation:
        """The state as play would show it, but for the variables that do not matter."""
        values = {one: self.value(state, one) for one in self._fields}
        fields: dict[str, Any] = {one.field: values[one] for one in (ROOM, COMPLICATION, CONVERSATION)}
        for field in (*SETS, *PAIRS):
            pairs = [(one.id, value) for one, value in values.items() if one.field == field]
            fields[field] = frozenset(pairs if field in PAIRS else (id for id, value in pairs if value))
        return Situation(self.flow.model, World(**fields), self.held(state))

    def _setting(self, setting: Setting) -> tuple[int, int]:
        """The bits to keep, and the bit to set."""
        variable, value = setting
        return ~self._masks[variable], 1 << self._places[variable][value]

    def _step(self, node: Node) -> tuple[Kind, int, Any]:
        if node.kind == "test":
            return node.kind, *self.test(node.what)
        if node.kind == "derive":
            return node.kind, self.bits(node.what.sources), _Memo(partial(self._derived, node.what))
        return node.kind, 0, None if node.kind in ("mark", "any") else {0: self._settings[node.what]}

    def _derived(self, derive: Derive, state: State) -> tuple[int, int]:
        return self._settings[derive.variable, derive.function(*(self.value(state, one) for one in derive.sources))]

    def _evaluate(self, expr: Expr, state: State) -> bool:
        match expr:
            case Is(variable, values):
                return bool(state & self.bits_for(variable, values))
            case Same(first, second):
                return self.value(state, first) == self.value(state, second)
            case Not():
                return not self._evaluate(expr.term, state)
            case _:
                terms = (answers[state & read] for read, answers in map(self.test, expr.terms))
                return all(terms) if isinstance(expr, And) else any(terms)


class _Memo(dict[Any, Any]):
    """A table that fills itself. Looking something up in it is several times quicker than calling a cached function."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function

    def __missing__(self, key: Any) -> Any:
        return self.setdefault(key, self._function(key))
