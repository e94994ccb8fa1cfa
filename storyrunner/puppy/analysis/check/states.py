"""Single states as integers, with one bit for each value of each variable, and moves played on them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from storyrunner.puppy.analysis.check.flow import Flow, Kind, Node, Option
from storyrunner.puppy.analysis.check.moves import MARKS, WORN
from storyrunner.puppy.rules import engine
from storyrunner.puppy.rules.model import (
    COMPLICATION,
    CONVERSATION,
    ENDING,
    ROOM,
    And,
    Expr,
    Is,
    Not,
    Same,
    Value,
    Variable,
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
        self._tests: dict[int, Callable[[State], object]] = {}
        self._settings: dict[tuple[Variable, Value], tuple[int, int]] = {}
        unseen = self.having(flow.initial)
        ((self.start, _),) = self.play(flow.link(flow.model.effects.first_look, flow.end), unseen)

    def having(self, read: Callable[[Variable], Value]) -> State:
        return sum(1 << places[read(variable)] for variable, places in self._places.items())

    def of(self, game: engine.State) -> State:
        puppy = {MARKS: game.dog.marks, WORN: next((condition.skill for condition in game.dog.removable), None)}
        read = Situation(self.flow.model, game.world, game.dog.held).read
        return self.having(lambda variable: puppy[variable] if variable in puppy else read(variable))

    def bits(self, variables: Iterable[Variable]) -> int:
        return sum(self._fields[one][1] << self._fields[one][0] for one in set(variables))

    def value(self, state: State, variable: Variable) -> Value:
        if variable not in self._fields:
            return self.flow.initial(variable)
        offset, ones, values = self._fields[variable]
        return values[(state >> offset & ones).bit_length() - 1]

    def changed(self, state: State, variable: Variable, value: Value) -> State:
        if (key := (variable, value)) not in self._settings:
            self._settings[key] = ~self.bits([variable]), 1 << self._places[variable][value]
        others, bit = self._settings[key]
        return state & others | bit

    def place(self, state: State) -> str:
        return str(self.value(state, ENDING) or self.value(state, ROOM))

    def holds(self, expr: Expr, state: State) -> bool:
        return bool(self._test(self.flow.simple(expr))(state))

    def options(self, state: State) -> Iterator[Option]:
        """The rules whose guards hold."""
        if not self.value(state, ENDING):
            settings = ((one, self.value(state, one)) for one in (COMPLICATION, CONVERSATION, ROOM))
            at_hand = (option for setting in (*settings, None) for option in self.flow.options_under(setting))
            yield from (option for option in at_hand if self._test(option.guard)(state))

    def play(self, node: Node, state: State, marks: Marks = ()) -> Iterator[tuple[State, Marks]]:
        """Each state that can follow, with the marks on the way."""
        while (kind := node.kind) is not Kind.END:
            what = node.what
            if kind is Kind.TEST:
                node = node.next[not self._test(what)(state)]
                continue
            if kind is Kind.ANY:
                for way in node.next[1:]:
                    yield from self.play(way, state, marks)
            elif kind is Kind.MARK:
                marks += (what,)
            elif kind is Kind.DERIVE:
                value = what.function(*[self.value(state, source) for source in what.sources])
                state = self.changed(state, what.variable, value)
            else:
                state = self.changed(state, *what)
            node = node.next[0]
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

    def _test(self, expr: Expr) -> Callable[[State], object]:
        return self._tests.get(id(expr)) or self._tests.setdefault(id(expr), self._compile(expr))

    def _compile(self, expr: Expr) -> Callable[[State], object]:
        match expr:
            case Is(variable, values):
                places = self._places[variable]
                return sum(1 << places[value] for value in values if value in places).__and__
            case Same(first, second):
                return lambda state: self.value(state, first) == self.value(state, second)
            case Not():
                test = self._test(expr.term)
                return lambda state: not test(state)
            case _:
                tests, needs_all = list(map(self._test, expr.terms)), isinstance(expr, And)

                def joined(state: State) -> bool:
                    for test in tests:
                        if (not test(state)) == needs_all:
                            return not needs_all
                    return needs_all

                return joined
