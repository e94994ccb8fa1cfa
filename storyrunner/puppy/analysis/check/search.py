"""Whether play can reach something: a game that does, or a proof that none can."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from storyrunner.puppy.analysis.check.backward import Backward, Steps, Terms, lucky
from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.flow import Node
from storyrunner.puppy.analysis.check.moves import MARKS, Move
from storyrunner.puppy.analysis.check.sets import Places, Sets
from storyrunner.puppy.analysis.check.states import Marks, State
from storyrunner.puppy.rules.model import ROOM, Variable, variables_in

# How far a rough guide is trusted: how often it is followed, and for how many states off its track.
MOST_TRIES, MOST_DETOURS = 3, 300
MOST_CANDIDATES = 40
MOVES_A_RULE = 40
_WALKING = ("stations", "steps", "met")


class Visit(NamedTuple):
    """A state, and the game that led to it."""

    state: State
    length: int = 0
    earlier: "Visit | None" = None
    move: Move | None = None
    marks: Marks = ()

    def way(self) -> list["Visit"]:
        """From the start."""
        visits = [self]
        while visits[-1].earlier:
            visits.append(visits[-1].earlier)
        return visits[::-1]


class Search:
    """Knows some states that play reaches. Only the real rules add to them, so each is a proof."""

    def __init__(self, sets: Sets, terms: Terms, budget: Budget, starts: Iterable[State] = ()) -> None:
        self.sets, self.states, self.flow, self.terms, self.budget = sets, sets.states, sets.flow, terms, budget
        self.known: dict[str, list[Visit]] = defaultdict(list)  # by room or ending
        self.seen: set[Any] = set()  # the marks met so far
        self.starts = [Visit(state) for state in starts] or [Visit(self.states.start)]
        self.steps = cache(self._steps)
        walking = frozenset(one for one in self.flow.variables if one.field in _WALKING)
        long = frozenset(one for one in self.flow.variables if one in self.flow.clocks or self._is_long(one))
        rough = dict.fromkeys((walking | long, walking, frozenset[Variable]()))
        self._rungs = [(forgotten, only_luck) for forgotten in rough for only_luck in (True, False)]
        self._never: dict[frozenset[Variable], Places] = defaultdict(dict)
        self._anywhere = 0
        self._wanted: dict[int, int] = defaultdict(int)
        self._in_room: dict[str, int] = defaultdict(int)
        self._noted = cache(lambda room: self.states.bits(self.flow.read_in(room) - walking - long | {MARKS, ROOM}))
        self._tried: set[tuple[Move, Any]] = set()
        self._waiting = deque[Visit]()
        for visit in self.starts:
            self._keep(visit)

    def explore(self) -> None:
        """Breadth first, going on only from states in which a variable has a new value, or one new to that room."""
        most = MOVES_A_RULE * len(self.flow.options)
        while self._waiting and most > 0 and self.budget.left > 0:
            visit = self._waiting.popleft()
            for after in self._after(visit, fresh_failures=True):
                most -= 1
                place = self.states.place(after.state)
                if (
                    after.state & ~self._anywhere
                    or after.state
                    & (self._noted(place) | self._wanted[self.flow.regions[place]])
                    & ~self._in_room[place]
                ):
                    self._keep(after)

    def widen(self) -> None:
        """Explores again, and now carries to each room of a region what its unseen parts wait for."""
        for room in self.flow.onward.keys() & self.known.keys():
            options = (
                one for setting in self.flow.settings_in(room) if setting for one in self.flow.options_under(setting)
            )
            wanted = (
                one for one in options if not self.seen.issuperset(self.flow.outline.parts_of(one.moves[0][0].rule))
            )
            self._wanted[self.flow.regions[room]] |= self.states.bits(
                {variable for option in wanted for variable in variables_in(option.guard) if variable.field == "facts"}
            )
        self._waiting.extend(visit for visits in self.known.values() for visit in visits)
        self.explore()

    def find(self, goal: Places) -> Visit | None:
        """None is a proof that there is no way. Forgetting clocks and rounds gives a quick proof, or a guide."""
        for forgotten, only_luck in self._rungs:
            never = self._never[forgotten]
            back = Backward(self.steps(forgotten, only_luck), goal, self.budget)
            if all(place in never and states.imp(never[place]).valid() for place, states in back.found.items()):
                return None
            tried: set[State] = set()
            for place in back.growing():
                visit = self._nearest(place, back.found[place], tried)
                if visit and (found := self.follow(visit, back, goal)):
                    for step in found.way()[visit.length + 1 :]:
                        self._keep(step)
                    return found
                tried |= {visit.state} if visit else set()
                if len(tried) >= MOST_TRIES:
                    break
            if not tried and not only_luck:
                never |= {place: never.get(place, states) | states for place, states in back.found.items()}
                return None
        raise AssertionError("an exact guide always leads to its goal")

    def meets(self, mark: Any) -> bool:
        """Whether a move with that mark can be made."""
        if mark not in self.seen and (visit := self.find(self.showing(mark))):
            deque(self._after(visit), maxlen=0)
        return mark in self.seen

    def showing(self, mark: Any) -> Places:
        return self.steps(frozenset()).showing(mark)

    def follow(self, start: Visit, back: Backward, goal: Places) -> Visit | None:
        """Best first, by how early the backward search met each state."""
        order, met = count(), {start.state}
        best, detours = self._rank(start.state, back), 0
        heap = [(best, 0, start)]
        while heap and detours < MOST_DETOURS:
            self.budget.check()
            rank, _, visit = heappop(heap)
            if rank == 0 and self.sets.among(goal, visit.state):
                return visit
            best, detours = min(best, rank), detours + (rank >= best and visit is not start)
            history = back.history[self.states.place(visit.state)]
            step = history[self._entry(visit.state, history)][2]
            for likely in ([step] if step else []) + [None]:
                for after in self._after(visit, only=likely):
                    if after.state not in met and self.sets.among(back.found, after.state):
                        met.add(after.state)
                        heappush(heap, (self._rank(after.state, back), -next(order), after))
                if heap and heap[0][0] < rank:
                    break
        return None

    def after(self, visit: Visit) -> Iterator[Visit]:
        return self._after(visit)

    def _after(self, visit: Visit, only: Node | None = None, fresh_failures: bool = False) -> Iterator[Visit]:
        states, state = self.states, visit.state
        marks = states.value(state, MARKS)
        for option in states.options(state):
            for move, guard, node in option.moves:
                if (only and node.bare is not only) or (fresh_failures and (move, marks) in self._tried):
                    continue
                further = self.terms.guard(move)
                if further is not None and states.holds(guard, state) and states.holds(further, state):
                    if fresh_failures and move.failed:
                        self._tried.add((move, marks))
                    for after, met in states.play(node, state):
                        self.seen.update(met)
                        yield Visit(after, visit.length + 1, visit, move, met)

    def _steps(self, forgotten: frozenset[Variable] = frozenset(), only_luck: bool = False) -> Steps:
        terms = self.terms._replace(forgotten=forgotten)
        return Steps(
            self.sets, terms._replace(only=lambda move: lucky(move) and terms.guard(move)) if only_luck else terms
        )

    def _keep(self, visit: Visit) -> None:
        place = self.states.place(visit.state)
        self._anywhere |= visit.state
        self._in_room[place] |= visit.state
        self.known[place].append(visit)
        self._waiting.append(visit)

    def _nearest(self, place: str, states: Any, tried: set[State]) -> Visit | None:
        known = self.known.get(place, [])
        few = max(MOST_CANDIDATES, len(self.starts))
        candidates = sorted(known[:few] + known[few:][-MOST_CANDIDATES:], key=lambda visit: visit.length)
        return next(
            (one for one in candidates if one.state not in tried and self.sets.contains(states, one.state)), None
        )

    def _entry(self, state: State, history: list[Any]) -> int:
        return bisect_left(history, True, key=lambda entry: self.sets.contains(entry[1], state))

    def _rank(self, state: State, back: Backward) -> int:
        history = back.history[self.states.place(state)]
        return history[self._entry(state, history)][0]

    def _is_long(self, variable: Variable) -> bool:
        return variable.field == "counters" and len(self.flow.domain(variable)) > 12
