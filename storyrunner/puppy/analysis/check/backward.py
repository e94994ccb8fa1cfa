"""All the states from which a goal can be reached.

Going backward, a set depends only on the variables that can matter to its goal, however many the story has.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from oxidd.util import BooleanOperator

from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.flow import Kind, Node, Setting
from storyrunner.puppy.analysis.check.moves import Move, Play
from storyrunner.puppy.analysis.check.sets import OUTSIDE, Context, Places, Set, Sets
from storyrunner.puppy.rules.model import COMPLICATION, CONVERSATION, TRUE, Expr, Variable


class Terms(NamedTuple):
    """What a search allows."""

    play: Play = Play.LISTED
    only: Callable[[Move], Expr] | None = None  # a further guard on each move
    forgotten: frozenset[Variable] = frozenset()  # each test of these may go either way
    spared: bool = False  # no counter or meeting loses the game

    def guard(self, move: Move) -> Expr | None:
        return None if move.play > self.play else self.only(move) if self.only else TRUE


def lucky(move: Move) -> Expr | None:
    """Allows only successes, and no removals."""
    return None if move.failed or move.rule.cures else TRUE


class Steps:
    """The moves that some terms allow, as steps back from a set of states."""

    def __init__(self, sets: Sets, terms: Terms) -> None:
        self.sets, self.flow, self.terms = sets, sets.flow, terms
        # Until something is dropped, nothing lies where it was put.
        unused = tuple(one for one in self.flow.variables if one.field == "placed" and terms.play == Play.LISTED)
        self.fixed, self._hidden = sets.fixing(unused, sets.states.start), sets.bits_of((*unused, *terms.forgotten))
        self._ignored = {*unused, *terms.forgotten}
        self._groups: dict[Hashable, dict[Node, Set]] = {}
        self._tests: dict[Set, tuple[Set, Set]] = {}
        self._local: dict[Setting | None, bool] = {}

    def blurred(self, states: Set) -> Set:
        """Without the variables that these steps do not follow."""
        return states.apply_exists(BooleanOperator.AND, self.fixed, self._hidden)

    def of(self, room: str, marked: bool = False) -> dict[Node, Set]:
        """The first node of each move in that room, and when it is allowed."""
        if (key := (room, marked)) not in self._groups:
            merged = self._groups[key] = {}
            for setting in self.flow.settings_in(room):
                for node, guard in self._under(setting, room, marked).items():
                    merged[node] = merged[node] | guard if node in merged else guard
        return self._groups[key]

    def before(self, goal: Places, marks: Mapping[Any, Set] | None = None) -> Callable[[Node, Context], Set]:
        """Gives the states at a node from which its move can end in the goal. A move ends early at one of `marks`."""
        sets, ignored, memo = self.sets, self._ignored, dict[tuple[Node, Context], Set]()

        def before(node: Node, context: Context) -> Set:
            if (key := (node, context)) in memo:
                return memo[key]
            kind, what = node.kind, node.what
            if kind is Kind.END:
                states = goal.get(context.ending or context.room, sets.nothing)  # type: ignore[arg-type]
            elif marks and not goal and node.marks.isdisjoint(marks):
                states = sets.nothing
            elif kind is Kind.TEST:
                yes, no = self._either_way(sets.where(what, context))
                states = before(node.next[0], context) & yes if yes.satisfiable() else yes
                states = states | before(node.next[1], context) & no if no.satisfiable() else states
            elif kind is Kind.ANY:
                states = sets.either(before(way, context) for way in node.next)
            elif kind is Kind.MARK:
                states = marks[what] if marks and what in marks else before(node.next[0], context)
            elif (variable := what.variable if kind is Kind.DERIVE else what[0]) in OUTSIDE:
                value = what.function(context.room) if kind is Kind.DERIVE else what[1]
                states = before(node.next[0], context._replace(**{OUTSIDE[variable]: value}))
                if kind is Kind.LIMIT and self.terms.spared:
                    states |= before(node.next[0], context)
            else:
                states = before(node.next[0], context)
                if variable not in ignored and kind is Kind.DERIVE:
                    states = sets.before_deriving(states, what, context)
                elif variable not in ignored:
                    states = sets.before_setting(states, *what)
            memo[key] = states
            return states

        return before

    def into(self, room: str, goal: Places, marks: Mapping[Any, Set]) -> Set:
        """The states of a room from which one move is enough."""
        before, context = self.before(goal, marks), Context(room)
        moves = self.of(room, marked=True).items()
        return self.sets.either(guard & before(node, context) for node, guard in moves) & self.sets.possible(room)

    def showing(self, mark: Any) -> Places:
        """The states from which a move can come to that mark."""
        return {room: self.into(room, {}, {mark: self.sets.anything}) for room in self.flow.rooms_marked(mark)}

    def _either_way(self, holds: Set) -> tuple[Set, Set]:
        if holds not in self._tests:
            self._tests[holds] = self.blurred(holds), self.blurred(~holds)
        return self._tests[holds]

    def _under(self, setting: Setting | None, room: str, marked: bool) -> dict[Node, Set]:
        """Most complications are the same in every room, and are worked out once."""
        if (key := (setting, marked, room if self._local.get(setting, True) else None)) in self._groups:
            return self._groups[key]
        sets, context, local, group = self.sets, Context(room), False, dict[Node, Set]()
        for option in self.flow.options_under(setting):
            local |= bool(sets.outside(option.guard))
            at_hand = sets.where(option.guard, context)
            for move, guard, node in option.moves if at_hand.satisfiable() else ():
                if (further := self.terms.guard(move)) is not None:
                    further, node = self.flow.simple(further), node if marked else node.bare
                    local |= bool(sets.outside(guard) or sets.outside(further))
                    allowed = self.blurred(at_hand & sets.where(guard, context) & sets.where(further, context))
                    if allowed.satisfiable():
                        group[node] = group.get(node, sets.nothing) | allowed
        self._local[setting] = local
        self._groups[setting, marked, room if local else None] = group
        return group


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
        self._homes = homes or {}
        self.steps, self.sets, self.flow, self._budget, self._within = steps, steps.sets, steps.flow, budget, within
        blurred = {place: steps.blurred(states) for place, states in goal.items() if place in self.flow.linked}
        self.found = {place: states for place, states in blurred.items() if states.satisfiable()}
        self.history: dict[str, list[tuple[int, Set, Node | None]]] = {
            place: [(0, states, None)] for place, states in self.found.items()
        }
        self._time = 0

    def whole(self) -> Places:
        deque(self.growing(), maxlen=0)
        return self.found

    def growing(self) -> Iterator[str]:
        """Gives each place whose set has grown. All that can be done in a room is done before going on."""
        yield from list(self.found)
        waiting = dict.fromkeys(room for place in self.found for room in (place, *self.flow.entrances[place]))
        # Where most rooms can be retraced, reaching the start settles them all at once.
        homeward = 2 * len(self._homes) > len(self.flow.onward)
        order = self.flow.order.__getitem__ if homeward else lambda room: self.flow.order[room][:1]
        while waiting:
            del waiting[room := min(waiting, key=order)]
            grew = self._retrace(room)
            while room in self.flow.onward and self._sweep(room, self.found):
                grew = True
            if grew:
                waiting |= dict.fromkeys(other for other in self.flow.entrances[room] if other != room)
                yield room

    def growing_by_turns(self) -> Iterator[str]:
        """Slower, but the times in `history` count the moves of a shortest way."""
        grown = list(self.found)
        while grown:
            yield from grown
            self._time += 1
            rooms = dict.fromkeys(room for place in grown for room in (place, *self.flow.entrances[place]))
            earlier = dict(self.found)
            grown = [room for room in rooms if room in self.flow.onward and self._sweep(room, earlier)]

    def _retrace(self, room: str) -> bool:
        if room not in self._homes:
            return False
        sets, known = self.sets, self.found.get(room, self.sets.nothing)
        free = sets.equal(COMPLICATION, None) & sets.equal(CONVERSATION, None)
        self.found[room] = known | free & sets.both(self.found.get(home, sets.nothing) for home in self._homes[room])
        return self.found[room] != known

    def _sweep(self, room: str, goal: Places) -> bool:
        sets, context, chained = self.sets, Context(room), goal is self.found
        allowed = sets.possible(room) if self._within is None else self._within.get(room, sets.nothing)
        known = first = self.found.get(room, sets.nothing)
        missing = allowed & ~known
        before = self.steps.before(goal)
        for node, guard in self.steps.of(room).items() if missing.satisfiable() else ():
            if (wanted := guard & missing).satisfiable() and (new := wanted & before(node, context)).satisfiable():
                self._budget.check()
                known = self.found[room] = known | new
                missing = allowed & ~known
                self._time += chained
                self.history.setdefault(room, []).append((self._time, known, node))
                before = self.steps.before(goal) if chained else before
        return known != first
