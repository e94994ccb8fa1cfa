"""Which values each variable may have in each room, and so where a room may lead and which rules may apply in it.

Each variable is taken alone, so this allows more than play does. It is quick, and spares the searches most of what
cannot happen: a guard on the wrong floor, a flag of a later chapter.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, reduce
from heapq import heappop, heappush
from itertools import product
from operator import or_
from typing import Any

from storyrunner.puppy.analysis.check.flow import INDEXED, ROOM_BEFORE, Node, Option, Setting
from storyrunner.puppy.analysis.check.graphs import components
from storyrunner.puppy.analysis.check.moves import PUPPY
from storyrunner.puppy.analysis.check.states import State, States
from storyrunner.puppy.rules.model import ENDING, ROOM, TRUE, And, Derive, Expr, Is, Not, Same

Values = int  # like a state, but a variable may have several bits set; 0 is impossible
ALL: Values = -1
PLACING = (ROOM, ROOM_BEFORE, ENDING)


class Layout:
    def __init__(self, states: States, start: State) -> None:
        self.states, self.flow, self.start = states, states.flow, states.place(start)
        self.placing = states.bits(one for one in PLACING if one in self.flow.variables)
        self.values: dict[str, Values] = defaultdict(int)  # between turns, by room or ending
        self.during: dict[int, Values] = defaultdict(int)  # at any moment, by the bits of `placing`
        self.options: dict[str, dict[Setting | None, list[Option]]] = {}
        self._read: dict[str, int] = defaultdict(int)  # the bits of the variables that a room's moves read or change
        self.onward: dict[str, dict[str, Values]] = defaultdict(dict)  # with the bits that never pass that way
        busy = (one for one in self.flow.variables if one.field in ("counters", "steps", "met", "spent"))
        unknown = frozenset((*self.flow.idle, *PUPPY, *self.flow.outline.permanents, *busy))
        self._slice, self._firsts = self.flow.slicer(unknown), dict[int, set[Node]]()
        self._splits: dict[tuple[int, int], list[int | None]] = {}  # the bits that each answer rules out
        self._passed: dict[str, set[int]] = {}
        self._indexed, self._at_hand = states.bits((*INDEXED, ENDING)), dict[int, list[Any]]()
        self._image, self._inputs = cache(self._image_of), cache(self._inputs_of)
        self._awaited = [self._helping(option.guard, True) for option in self.flow.options]
        self._move_reads: dict[int, int] = {}
        self._spread(start | states.bits(unknown))
        self.rooms = [room for room in self.flow.story.rooms if room in self.options]
        self.entrances: dict[str, list[str]] = defaultdict(list)
        for room in self.options:
            for place in self.onward[room]:
                self.entrances[place].append(room)
        self.regions = {room: number for number, rooms in enumerate(components(self.onward)) for room in rooms}
        self.regions.setdefault(self.start, 0)
        self.around: dict[str, Values] = defaultdict(int)  # at any moment, by room
        for placing, values in self.during.items():
            self.around[str(states.value(placing, ROOM))] |= values

    def options_in(self, room: str) -> Iterator[Option]:
        yield from {one.number: one for group in self.options.get(room, {}).values() for one in group}.values()

    def at_hand(self, state: State) -> list[Option]:
        """The rules whose guards hold."""
        states, room = self.states, self.states.place(state)
        if (key := state & self._indexed) not in self._at_hand:
            settings = (*((one, states.value(state, one)) for one in INDEXED), None)
            options = {one.number: one for setting in settings for one in self.options.get(room, {}).get(setting, ())}
            self._at_hand[key] = [(option, *states.test(option.guard)) for option in options.values()]
        return [option for option, read, holds in self._at_hand[key] if holds[state & read]]

    def rooms_marked(self, mark: Any) -> list[str]:
        """The rooms with a move that bears it."""
        return list(dict.fromkeys(room for number in self._marked.get(mark, ()) for room in self.rooms_of[number]))

    def awaited_by(self, mark: Any) -> Values:
        """The values that may help to allow a move that bears it."""
        return reduce(or_, (self._awaited[number] for number in self._marked.get(mark, ())), 0)

    @cached_property
    def rooms_of(self) -> dict[int, list[str]]:
        """For each option, by its number."""
        rooms = defaultdict(list)
        for room in self.rooms:
            for option in self.options_in(room):
                rooms[option.number].append(room)
        return rooms

    @cached_property
    def _marked(self) -> dict[Any, list[int]]:
        marked = defaultdict(list)
        for option in self.flow.options:
            for mark in option.marks:
                marked[mark].append(option.number)
        return marked

    def split(self, expr: Expr, values: Values) -> tuple[Values, Values]:
        """What is left of the values if the expression holds, and if it does not."""
        if not (read := self.states.read_by(expr)):
            return (values, 0) if expr is TRUE else (0, values)
        if (key := (id(expr), values & read)) not in self._splits:
            self._splits[key] = [values ^ left if left else None for left in self._split(expr, values)]
        yes, no = self._splits[key]
        return 0 if yes is None else values ^ yes, 0 if no is None else values ^ no

    def _split(self, expr: Expr, values: Values) -> tuple[Values, Values]:
        match expr:
            case Is() | Same():
                room = isinstance(expr, Same) and self.states.value(values, ROOM)
                variable, wanted = (expr.variable, expr.values) if isinstance(expr, Is) else (expr.first, [room])
                field, bits = self.states.bits([variable]), self.states.bits_for(variable, wanted)
                yes, no = values & bits, values & field & ~bits
                return yes and yes | values & ~field, no and no | values & ~field
            case Not():
                return self.split(expr.term, values)[::-1]
            case _:
                # Every term of an `and` must hold, and every term of an `or` must fail, for the rest to be asked.
                order, decided = 1 if isinstance(expr, And) else -1, 0
                for term in expr.terms:
                    values, settled = self.split(term, values)[::order] if values else (0, 0)
                    decided |= settled
                return (values, decided) if order > 0 else (decided, values)

    def _spread(self, start: Values) -> None:
        """Rooms in which a rule has just become possible are played first. The rest then need few rounds."""
        asked: dict[str, Values] = {}  # a room's values when it was last played
        fresh, stale = self._add(self.start, start), dict[str, None]()
        while fresh or stale:
            queue = fresh or stale
            del queue[room := next(iter(queue))]
            values = self.values[room]
            new = values & ~asked[room] if room in asked else ALL
            if room not in self.flow.story.rooms or (room in asked and not new & self._read[room]):
                continue
            if queue is fresh and room in asked and not self._opens_a_rule(values, new):
                stale[room] = None
                continue
            asked[room] = values
            for place, after in self._play(room, values, new).items():
                self.onward[room][place] = self.states.whole_fields(values & ~after)
                fresh |= self._add(place, after)
        # What came to a room after it was last played passes through its turns untouched.
        for room, keys in self._passed.items():
            for key in keys:
                self.during[key] |= self.values[room] & ~asked[room]

    def _add(self, place: str, values: Values) -> dict[str, None]:
        """Passes new values on at once by the ways that are known to leave them alone. Gives the rooms that grew."""
        grown, waiting = dict[str, None](), deque([(place, values)])
        while waiting:
            place, values = waiting.popleft()
            if new := values & ~self.values[place]:
                self.values[place] |= new
                grown[place] = None
                waiting += ((other, new & ~stopped) for other, stopped in self.onward.get(place, {}).items())
        return grown

    def _candidates(self, values: Values) -> Iterator[tuple[Setting | None, Sequence[Option]]]:
        for setting in (None, *((one, value) for one in INDEXED for value in self.states.values(values, one))):
            yield setting, self.flow.options_under(setting)

    def _opens_a_rule(self, values: Values, new: Values) -> bool:
        """Whether the new values allow a rule that no room has allowed yet."""
        return any(
            self.split(one.guard, values)[0]
            for _, options in self._candidates(values)
            for one in options
            if one.number not in self._firsts and self._awaited[one.number] & new
        )

    def _affected(self, room: str, values: Values, new: Values) -> Iterator[tuple[set[Node], Values]]:
        """Notes the room's rules. Gives the first nodes of those that the new values bear on, and what they allow."""
        noted, allowed = self.options.setdefault(room, {}), dict[int, Values]()
        for setting, options in self._candidates(values):
            here = {one.number for one in noted.get(setting, ())}
            for option in options:
                number = option.number
                if new is not ALL and not new & (self._move_reads[number] if number in here else self._awaited[number]):
                    continue
                if number not in allowed:
                    allowed[number] = self.split(option.guard, values)[0]
                    self._read[room] |= self.states.read_by(option.guard) if allowed[number] else self._awaited[number]
                    if allowed[number]:
                        yield self._firsts_of(option), allowed[number]
                if allowed[number] and number not in here:
                    noted.setdefault(setting, []).append(option)

    def _firsts_of(self, option: Option) -> set[Node]:
        if option.number not in self._firsts:
            firsts = self._firsts[option.number] = {self._slice(node.bare) for *_, node in option.moves}
            self._move_reads[option.number] = reduce(or_, map(self._inputs, firsts), self.states.read_by(option.guard))
        return self._firsts[option.number]

    def _helping(self, expr: Expr, answer: bool) -> Values:
        """The values whose coming may let the expression give that answer."""
        match expr:
            case Is(variable, values):
                bits = self.states.bits_for(variable, values)
                return bits if answer else self.states.bits([variable]) ^ bits
            case Same():
                return self.states.read_by(expr)
            case Not():
                return self._helping(expr.term, not answer)
            case _:
                return reduce(or_, (self._helping(term, answer) for term in expr.terms), 0)

    def _inputs_of(self, node: Node) -> Values:
        """The bits that the rest of a move reads or changes. All, if it may leave the room, and so carry them on."""
        states, kind, what = self.states, node.kind, node.what
        if kind == "test" or not what:
            own = states.read_by(what) if what else 0
        elif (variable := what.variable if kind == "derive" else what[0]) in PLACING:
            return ALL
        else:
            own = states.bits((variable, *(what.sources if kind == "derive" else ())))
        return reduce(or_, map(self._inputs, node.next), own)

    def _play(self, room: str, values: Values, new: Values) -> dict[str, Values]:
        """Many moves at once, joining the values wherever two come to the same node. Gives where they end."""
        states, pending, heap = self.states, dict[tuple[Node, int], Values](), list[tuple[int, int, Node, int]]()
        ends, read = defaultdict[str, Values](int), states.bits(INDEXED)

        def push(node: Node, values: Values) -> None:
            if (key := (node, values & self.placing)) in pending:
                pending[key] |= values
            elif values:
                pending[key] = values
                heappush(heap, (-node.height, len(pending), *key))

        push(self.flow.end, values)
        for firsts, allowed in self._affected(room, values, new):
            for node in firsts:
                push(node, allowed)
        while heap:
            _, _, node, placing = heappop(heap)
            values, kind, what = pending[node, placing], node.kind, node.what
            self.during[placing] |= values
            if kind == "end":
                ends[states.place(values)] |= values
            elif kind == "test":
                read |= states.read_by(what)
                for after, left in zip(node.next, self.split(what, values), strict=True):
                    push(after, left)
            elif kind == "derive":
                sources, field = states.bits(what.sources), states.bits((what.variable,))
                read |= sources | field
                push(node.next[0], values & ~field | self._image(what, values & sources))
            else:
                if kind != "any":
                    read |= states.bits(what[:1])
                    push(node.next[0], states.changed(values, *what))
                for after in () if kind == "set" else node.next:
                    push(after, values)
        self._passed[room] = {placing for _, placing in pending}
        self._read[room] |= read
        return ends

    def _image_of(self, derive: Derive, values: Values) -> Values:
        """What is dropped, or steps after the puppy, is let go as far as it can at once, which saves many rounds."""
        states, variable, image = self.states, derive.variable, 0
        if variable.field == "placed":
            return states.bits_for(variable, self.flow.story.rooms)
        while True:
            given: Iterable[Any] = product(*(states.values(values, source) for source in derive.sources))
            image |= states.bits_for(variable, {derive.function(*each) for each in given})
            if variable not in derive.sources or not image & ~values:
                return image
            values |= image
