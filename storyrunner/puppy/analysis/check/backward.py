"""All the states from which a goal can be reached.

Going backward, a set depends only on the variables that can matter to its goal, however many the story has.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from oxidd.util import BooleanOperator

from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.flow import Node, Option
from storyrunner.puppy.analysis.check.layout import PLACING
from storyrunner.puppy.analysis.check.moves import Move, Play
from storyrunner.puppy.analysis.check.sets import Places, Set, Sets
from storyrunner.puppy.rules.model import COMPLICATION, CONVERSATION, ROOM, TRUE, Expr, Variable

PLAIN_SWEEPS = 4
MOST_DOORS = 8  # a room with more ways in is a hub
# Where a test may hold and where it may fail, if anywhere; and whether it never may do both.
_Test = tuple[Set | None, Set | None, bool]


class Terms(NamedTuple):
    """What a search allows."""

    play: Play = Play.LISTED
    only: Callable[[Move], Expr | None] | None = None  # a further guard on each move; None forbids it
    forgotten: frozenset[Variable] = frozenset()  # each test of these may go either way
    alone: bool = False  # the world does nothing after the puppy's deed
    absent: frozenset[Variable] = frozenset()  # the stations of those who are taken to be nowhere
    spared: bool = False  # no counter or meeting loses the game
    paused: frozenset[Variable] = frozenset()  # counters that may stand still

    def guard(self, move: Move) -> Expr | None:
        return None if move.play > self.play else self.only(move) if self.only else TRUE


def lucky(move: Move) -> Expr | None:
    """Allows only successes, and no removals."""
    return None if move.failed or move.rule.cures else TRUE


class Steps:
    """The moves that some terms allow, as steps back from a set of states."""

    def __init__(self, sets: Sets, terms: Terms) -> None:
        self.sets, self.layout, self.flow, self.terms = sets, sets.layout, sets.flow, terms
        # Until something is dropped, nothing lies where it was put.
        unused = self.flow.placed if terms.play == Play.LISTED else ()
        self.fixed = sets.both(sets.equal(variable, None) for variable in (*unused, *terms.absent))
        self._hidden = sets.bits_of((*unused, *terms.forgotten))
        self._slice = self.flow.slicer(frozenset((*unused, *terms.forgotten)))
        self._rooms: dict[str, dict[Node, Set]] = {}
        self._options: dict[int, tuple[int, list[tuple[tuple[Move, Node], Expr, Expr]]]] = {}
        self._moves: dict[Hashable, list[tuple[Node, Set]]] = {}
        self._tests: dict[tuple[int, int], _Test] = {}

    def blurred(self, states: Set) -> Set:
        """Without the variables that these steps do not follow."""
        return states.apply_exists(BooleanOperator.AND, self.fixed, self._hidden)

    def first(self, move: Move, node: Node, marked: bool = False) -> Node:
        """The first node of a move, as these steps follow it."""
        if self.terms.alone:
            node = self.flow.link(move.harm + move.rule.deed(move.verdict), self.flow.end)
        return self._slice(node if marked else node.bare)

    def of(self, room: str) -> dict[Node, Set]:
        """The first node of each move in that room, with no marks, and when it is allowed."""
        if room not in self._rooms:
            merged = self._rooms[room] = {}
            for option in self.layout.options_in(room):
                for node, guard in self._allowed(option, room, marked=False):
                    merged[node] = merged[node] | guard if node in merged else guard
        return self._rooms[room]

    def before(self, goal: Places, marks: Mapping[Any, Set] | None = None) -> Callable[[Node, int], Set]:
        """Gives the states at a node from which its move can end in the goal. A move ends early at one of `marks`."""
        sets, states, memo = self.sets, self.sets.states, dict[tuple[Node, int], Set]()
        nothing, tests = sets.nothing, self._tests

        def before(node: Node, placing: int) -> Set:
            if (key := (node, placing)) in memo:
                return memo[key]
            kind, what = node.kind, node.what
            if kind == "end":
                found = goal.get(states.place(placing), nothing)
            elif marks and not goal and node.marks.isdisjoint(marks):
                found = nothing
            elif kind == "test":
                yes, no, exact = tests.get((id(what), placing)) or self._either_way(what, placing)
                then = nothing if yes is None else before(node.next[0], placing)
                otherwise = nothing if no is None else before(node.next[1], placing)
                if yes is None or no is None or then == otherwise:
                    found = otherwise if yes is None else then
                else:
                    found = yes.ite(then, otherwise) if exact else then & yes | otherwise & no
            elif kind == "any":
                found = sets.either(before(way, placing) for way in node.next)
            elif kind == "mark":
                found = marks[what] if marks and what in marks else before(node.next[0], placing)
            elif (variable := what.variable if kind == "derive" else what[0]) in PLACING:
                value = what.function(states.value(placing, ROOM)) if kind == "derive" else what[1]
                found = before(node.next[0], states.changed(placing, variable, value))
                if kind == "limit" and self.terms.spared:
                    found |= before(node.next[0], placing)
            elif (found := before(node.next[0], placing)) != nothing:
                if kind == "derive":
                    still = found if variable in self.terms.paused else nothing
                    found = still | sets.before_deriving(found, what, states.value(placing, ROOM))
                else:
                    found = sets.before_setting(found, *what)
            memo[key] = found
            return found

        return before

    def into(self, room: str, goal: Places, marks: Mapping[Any, Set]) -> Set:
        """The states of a room from which one move is enough."""
        sets, before, placing = self.sets, self.before(goal, marks), self.layout.values[room] & self.layout.placing
        options = self.layout.options_in(room)
        if not goal:
            options = (one for one in options if any(not node.marks.isdisjoint(marks) for *_, node in one.moves))
        moves = (move for option in options for move in self._allowed(option, room, marked=True))
        found = sets.either(guard & before(node, placing) for node, guard in moves)
        return sets.narrowed(found, room) & sets.possible(room)

    def showing(self, mark: Any) -> Places:
        """The states from which a move can come to that mark."""
        return {room: self.into(room, {}, {mark: self.sets.anything}) for room in self.layout.rooms_marked(mark)}

    def _either_way(self, expr: Expr, placing: int) -> _Test:
        yes = no = self.sets.nothing
        if known := self.layout.during.get(placing):
            holds = self.sets.where(expr, known)
            yes, no = self.blurred(holds), self.blurred(~holds)
        test = (yes if yes.satisfiable() else None, no if no.satisfiable() else None, yes == ~no)
        return self._tests.setdefault((id(expr), placing), test)

    def _allowed(self, option: Option, room: str, marked: bool) -> list[tuple[Node, Set]]:
        """Most complications are the same in every room, and are worked out once."""
        sets, known = self.sets, self.layout.values[room]
        if option.number not in self._options:
            furthers = (((move, node), guard, self.terms.guard(move)) for move, guard, node in option.moves)
            moves = [(way, guard, self.flow.simple(further)) for way, guard, further in furthers if further]
            guards = (option.guard, *(guard for _, *two in moves for guard in two))
            self._options[option.number] = reduce(or_, map(sets.states.read_by, guards)), moves
        read, moves = self._options[option.number]
        if not moves:
            return []
        if (key := (option.number, known & read, marked)) not in self._moves:
            at_hand, merged = sets.where(option.guard, known), dict[Node, Set]()
            for way, guard, further in moves:
                allowed = self.blurred(at_hand & sets.where(guard, known) & sets.where(further, known))
                if allowed.satisfiable():
                    first = self.first(*way, marked)
                    merged[first] = merged.get(first, sets.nothing) | allowed
            self._moves[key] = list(merged.items())
        return self._moves[key]


class Backward:
    """`found` grows from the goal. `history` has each room's earlier sets, and the step by which each grew."""

    def __init__(
        self,
        steps: Steps,
        goal: Places,
        budget: Budget,
        within: Places | None = None,
        homes: Mapping[str, frozenset[str]] | None = None,
    ) -> None:
        """`homes` is from `retraced`, and lets the puppy go back the way it came without a search."""
        self.steps, self.sets, self.layout = steps, steps.sets, steps.layout
        self._budget, self._within, self._homes = budget, within, homes or {}
        blurred = {place: steps.blurred(states) for place, states in goal.items() if place in self.layout.regions}
        self.found = {place: states for place, states in blurred.items() if states.satisfiable()}
        self.history: dict[str, list[tuple[int, Set, Node | None]]] = {
            place: [(0, states, None)] for place, states in self.found.items()
        }
        self._time = 0
        # Where most rooms can be retraced, reaching the start settles them all at once.
        retraceable = 2 * len(self._homes) > len(self.layout.rooms)
        self._homeward = {room: rank for rank, room in enumerate(self.layout.options)} if retraceable else {}

    def whole(self) -> Places:
        deque(self.growing(), maxlen=0)
        return self.found

    def growing(self) -> Iterator[str]:
        """Gives each place whose set has grown. A room is finished before the next, and so is a region."""
        yield from list(self.found)
        layout = self.layout
        waiting = dict.fromkeys(room for place in self.found for room in layout.entrances[place])
        while waiting:
            del waiting[room := min(waiting, key=self._urgency)]
            grew, sweeps = self._retrace(room), 0
            while self._sweep(room, self.found, chained=sweeps >= PLAIN_SWEEPS):
                grew, sweeps = True, sweeps + 1
            if grew:
                waiting |= dict.fromkeys(other for other in layout.entrances[room] if other != room)
                yield room

    def _urgency(self, room: str) -> tuple[int, bool, int]:
        """Least first. A hub passes on what one side room has gained, and the side rooms take turns."""
        entrances = len(self.layout.entrances[room])  # the room itself is one
        return -self.layout.regions[room], entrances <= MOST_DOORS, self._homeward.get(room, 0) if entrances > 2 else 0

    def growing_by_turns(self) -> Iterator[str]:
        """Slower, but the times in `history` count the moves of a shortest way."""
        grown = list(self.found)
        while grown:
            yield from grown
            self._time += 1
            rooms = dict.fromkeys(room for place in grown for room in self.layout.entrances[place])
            earlier = dict(self.found)
            grown = [room for room in rooms if self._sweep(room, earlier)]

    def _retrace(self, room: str) -> bool:
        if room not in self._homes:
            return False
        sets, known = self.sets, self.found.get(room, self.sets.nothing)
        free = sets.equal(COMPLICATION, None) & sets.equal(CONVERSATION, None)
        home = sets.both(self.found.get(home, sets.nothing) for home in self._homes[room])
        self.found[room] = known | sets.narrowed(free & home, room)
        return self.found[room] != known

    def _sweep(self, room: str, goal: Places, chained: bool = False) -> bool:
        """`chained`: each move builds on what the one before has added, which pays in a room with much to do."""
        self.sets.tidy()
        sets, placing, timed = self.sets, self.layout.values[room] & self.layout.placing, goal is self.found
        allowed = sets.possible(room) if self._within is None else self._within.get(room, sets.nothing)
        known = first = self.found.get(room, sets.nothing)
        missing = allowed & ~known
        before = self.steps.before(goal)
        for node, guard in self.steps.of(room).items() if missing.satisfiable() else ():
            if (wanted := guard & missing).satisfiable() and (new := wanted & before(node, placing)).satisfiable():
                self._budget.check()
                sets.tidy()
                if (grown := known | sets.narrowed(new, room)) != known:
                    missing = allowed & ~grown
                    # What cannot happen may be counted in, and a set of all states costs nothing.
                    whole = not missing.satisfiable() and self._within is None
                    known = self.found[room] = sets.anything if whole else grown
                    self._time += timed
                    self.history.setdefault(room, []).append((self._time, known, node))
                    before = self.steps.before(goal) if chained else before
        self._budget.check()
        return known != first
