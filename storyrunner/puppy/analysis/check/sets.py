"""Sets of states as binary decision diagrams, one for each room.

Forty flags that do not depend on each other make a million million states, and a diagram of forty nodes.
"""

import gc
import os
from collections.abc import Hashable, Iterable
from functools import cache, reduce
from itertools import product
from operator import and_, or_

from oxidd.bdd import BDDFunction, BDDManager, BDDSubstitution
from oxidd.util import BooleanOperator

from storyrunner.puppy.analysis.check.layout import PLACING, Layout, Values
from storyrunner.puppy.analysis.check.states import State
from storyrunner.puppy.rules.model import (
    COMPLICATION,
    CONVERSATION,
    ROOM,
    And,
    Derive,
    Expr,
    Is,
    Not,
    Same,
    Value,
    Variable,
)

MOST_NODES = 1 << 22  # about 150 MB, taken only as it is needed
# OxiDD reserves 1 GiB of stack for a worker thread, which `ulimit -v` refuses. It recurses once for each bit.
WORKER_STACK = 16 << 20
Set = BDDFunction
Places = dict[str, Set]  # by room or ending


class Sets:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.flow, self.states = layout, layout.flow, layout.states
        os.environ.setdefault("OXIDD_STACK_SIZE", str(WORKER_STACK))
        # A cache that is too small makes single operations crawl, and a large one takes 40 ms to set up.
        cache_bits = 14 + len(self.flow.variables) // 16 + len(self.flow.walking)
        self._manager = BDDManager(MOST_NODES, 1 << min(20, cache_bits), 1)
        self._tidy_at = MOST_NODES // 2
        self.nothing, self.anything = self._manager.false(), self._manager.true()
        self._codes: dict[Variable, dict[Value, int]] = {}
        self._bits: dict[Variable, range] = {}
        self._owners: list[tuple[Variable, int]] = []
        for variable in _in_order(layout):
            self._codes[variable] = {value: code for code, value in enumerate(self.flow.domain(variable))}
            width = (len(self._codes[variable]) - 1).bit_length()
            self._bits[variable] = self._manager.add_vars(width)
            self._owners += ((variable, place) for place in reversed(range(width)))
        self._where: dict[Hashable, Set] = {}
        self._any_of = cache(lambda variable, values: self.either(self.equal(variable, value) for value in values))
        self._constants = cache(self._constants_of)
        self._cube, self._derivation = cache(self._cube_of), cache(self._derive)
        self.bits_of, self.possible = cache(self._bits_of), cache(self._possible)

    def tidy(self) -> None:
        """Frees the nodes of sets that are no longer held, once they take up much of the room."""
        if self._manager.approx_num_inner_nodes() > self._tidy_at:
            gc.collect()  # searches hold their diagrams in cycles, and the collector is paused
            self._manager.gc()
            self._tidy_at = (MOST_NODES + self._manager.approx_num_inner_nodes()) // 2

    def either(self, sets: Iterable[Set]) -> Set:
        return reduce(or_, sets, self.nothing)

    def both(self, sets: Iterable[Set]) -> Set:
        return reduce(and_, sets, self.anything)

    def joined(self, places: Places, others: Places) -> Places:
        return places | {place: states | places.get(place, self.nothing) for place, states in others.items()}

    def common(self, places: Places, others: Places) -> Places:
        return {place: states & others[place] for place, states in places.items() if place in others}

    def equal(self, variable: Variable, value: Value) -> Set:
        """Codes that no value has stand for the last one."""
        codes = self._codes[variable]
        if value not in codes:
            return self.nothing
        last = 1 << len(self._bits[variable]) if codes[value] == len(codes) - 1 else codes[value] + 1
        return self.either(self._cube(variable, code) for code in range(codes[value], last))

    def where(self, expr: Expr, known: Values) -> Set:
        """As simple as it can be, given those values. The expression must have come from `Flow.simple`."""
        key = (id(expr), known & self.states.read_by(expr))
        if key not in self._where:
            self._where[key] = self._translate(expr, known)
        return self._where[key]

    def in_rooms(self, expr: Expr, rooms: Iterable[str]) -> Places:
        values, expr = self.layout.values, self.flow.simple(expr)
        return {room: self.where(expr, values[room]) for room in rooms if room in self.layout.options}

    def before_setting(self, after: Set, variable: Variable, value: Value) -> Set:
        cube = self._cube(variable, self._codes[variable][value])
        return after.apply_exists(BooleanOperator.AND, cube, self.bits_of((variable,)))

    def before_deriving(self, after: Set, derive: Derive, room: Value) -> Set:
        if after.exists(self.bits_of((derive.variable,))) == after:
            return after
        return after.substitute(self._derivation(derive, room if ROOM in derive.sources else None))

    def fixing(self, variables: Iterable[Variable], state: State) -> Set:
        """The states that agree with this one in those variables."""
        inner = sorted((one for one in variables if one in self._bits), key=lambda one: -self._bits[one].start)
        return self.both(self._cube(one, self._codes[one][self.states.value(state, one)]) for one in inner)

    def contains(self, states: Set, state: State) -> bool:
        variable, code = None, 0
        while (bit := states.node_var()) is not None:
            owner, place = self._owners[bit]
            if owner is not variable:
                variable, code = owner, self._codes[owner][self.states.value(state, owner)]
            states = states.cofactor_true() if code >> place & 1 else states.cofactor_false()  # type: ignore[assignment]
        return states.valid()

    def among(self, places: Places, state: State) -> bool:
        return self.contains(places.get(self.states.place(state), self.nothing), state)

    def narrowed(self, states: Set, room: str) -> Set:
        """Without the variables that can have but one value in that room."""
        return states.apply_exists(BooleanOperator.AND, *self._constants(room))

    def _constants_of(self, room: str) -> tuple[Set, Set]:
        layout, states = self.layout, self.states
        values = layout.values[room]
        near = reduce(or_, (layout.around[place] for place in (room, *layout.onward.get(room, ()))))
        fixed = [one for one in states.variables(near & ~values) if len(states.values(values, one)) == 1]
        return self.fixing(fixed, values), self.bits_of(tuple(fixed))

    def _possible(self, room: str) -> Set:
        """The states with no complication or conversation that could never be met in that room."""
        values = self.layout.values.get(room, 0)
        each = ((one, self.states.values(values, one)) for one in (COMPLICATION, CONVERSATION))
        return self.both(self._any_of(one, frozenset(some)) for one, some in each if len(some) != 1)

    def _bits_of(self, variables: Iterable[Variable]) -> Set:
        bits = (bit for variable in variables for bit in self._bits.get(variable, ()))
        return self.both(map(self._manager.var, sorted(bits, reverse=True)))

    def _cube_of(self, variable: Variable, code: int) -> Set:
        manager, bits = self._manager, enumerate(reversed(self._bits[variable]))
        return self.both(manager.var(bit) if code >> place & 1 else manager.not_var(bit) for place, bit in bits)

    def _translate(self, expr: Expr, known: Values) -> Set:
        yes, no = self.layout.split(expr, known)
        if not (yes and no):
            return self.anything if yes else self.nothing
        match expr:
            case Is(variable, values):
                return self._any_of(variable, values)
            case Same(first, _):
                return self.equal(first, self.states.value(known, ROOM))
            case Not():
                return ~self.where(expr.term, known)
            case _:
                join = self.both if isinstance(expr, And) else self.either
                return join(self.where(term, known) for term in reversed(expr.terms))

    def _derive(self, derive: Derive, room: Value) -> BDDSubstitution:
        bits = dict.fromkeys(reversed(self._bits[derive.variable]), self.nothing)
        domains = (self._codes.get(one) or [room if one == ROOM else self.flow.initial(one)] for one in derive.sources)
        for values in product(*domains):
            code = self._codes[derive.variable][derive.function(*values)]
            given = zip(derive.sources, values, strict=True)
            states = self.both(self.equal(one, value) for one, value in given if one in self._bits)
            for place, bit in enumerate(bits):
                if code >> place & 1:
                    bits[bit] |= states
        return BDDFunction.make_substitution(bits.items())


def _in_order(layout: Layout) -> list[Variable]:
    """Diagrams stay small when related variables stand close: what every turn touches, then room by room."""
    flow, rooms, ranks = layout.flow, {room: number for number, room in enumerate(layout.rooms)}, dict[str, int]()
    for variable, number in flow.changers.items():
        if variable.field in ("facts", "used", "gone") and variable not in flow.ticking and layout.rooms_of[number]:
            ranks.setdefault(variable.id, rooms[layout.rooms_of[number][0]])
    together = {variable.id: number for number, variable in reversed(list(enumerate(flow.variables)))}
    inside = (variable for variable in flow.variables if variable not in PLACING)
    return sorted(inside, key=lambda variable: (ranks.get(variable.id, -1), together[variable.id]))
