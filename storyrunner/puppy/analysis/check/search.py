"""Whether play can reach something: a game that does, or a proof that none can."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, partial, reduce
from heapq import heappop, heappush
from itertools import compress, count, islice
from operator import or_
from random import Random
from typing import Any, NamedTuple

from storyrunner.puppy.analysis.check.backward import Backward, Steps, Terms, lucky
from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.flow import Option, Way
from storyrunner.puppy.analysis.check.graphs import breadth_first
from storyrunner.puppy.analysis.check.moves import MARKS, Move, Play
from storyrunner.puppy.analysis.check.outline import Part
from storyrunner.puppy.analysis.check.sets import Places, Sets
from storyrunner.puppy.analysis.check.states import Marks, State
from storyrunner.puppy.rules.actions import Go, Wait
from storyrunner.puppy.rules.model import ROOM, Expr, Variable

# How far a rough guide is trusted: how often it is followed, for how many states off its track, and up to what size.
MOST_TRIES, MOST_DETOURS, LARGEST_GUIDE = 2, 80, 5000
MOST_CANDIDATES = 40  # known states of a room that are held against a guide
# How long exploring and wandering go on.
MOVES_A_RULE, STEPS_A_RULE, FEW_STEPS = 20, 4, 450
MOST_TRIPS = 12
LONG_STROLL, SHORT_STROLL, SHORT_STROLLS = 150, 20, 15
# Where a stroll starts: how many rooms before its aim, and the best of how many rooms and states there.
ROOMS_BEFORE, MOST_ROOMS_BEFORE, CHOICES = (0, 3, 10, 30), 30, 8
BAD_LUCK = (0, 0.1, 0.3, 0.9)


class Temper(NamedTuple):
    """How many times a player would rather do other things first."""

    leaving: float = 0
    dawdling: float = 0  # doing what takes no turn
    waiting: float = 0


PATIENT = Temper(waiting=-LONG_STROLL)
TEMPERS = (Temper(leaving=1.5), Temper(leaving=1.5), Temper(leaving=1.5, dawdling=3), Temper(dawdling=3), PATIENT)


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
        self.layout = sets.layout
        self.known: dict[str, list[Visit]] = defaultdict(list)  # by room or ending
        self.seen: set[Any] = set()  # the marks met so far
        self.starts = [Visit(state) for state in starts] or [Visit(self.states.start)]
        self._steps = cache(partial(Steps, sets))
        self.steps = self._steps(terms)
        self._never: dict[frozenset[Variable], Places] = defaultdict(dict)
        self._anywhere = 0
        self._in_room: dict[str, int] = defaultdict(int)
        self._noted = cache(lambda place: self._read_in(place) & ~self.states.bits(self.flow.walking | self.flow.long))
        self._random = Random(0)
        self._tried: set[tuple[Move, Any]] = set()
        self._waiting = deque[Visit]()
        for visit in self.starts:
            self._keep(visit)

    def learn_from(self, other: "Search") -> None:
        """The other must allow no more than this one does."""
        self.seen |= other.seen
        for visit in (visit for visits in other.known.values() for visit in visits):
            self._keep(visit)

    def explore(self) -> None:
        """Breadth first, going on only from states in which a variable has a new value, or one new to that room."""
        most = MOVES_A_RULE * len(self.flow.options)
        while self._waiting and most > 0 and self.budget.left > 0:
            visit = self._waiting.popleft()
            for after in self.after(visit, self._worth_a_look(visit)):
                most -= 1
                place = self.states.place(after.state)
                if after.state & ~self._anywhere or after.state & self._noted(place) & ~self._in_room[place]:
                    self._keep(after)

    def collect(self, places: Iterable[str]) -> None:
        """Until one of these places is reached, explores afresh from the state with most of what unused rules await."""
        tried: set[int] = set()
        while self.known.keys().isdisjoint(places) and len(tried) < MOST_TRIPS and self.budget.left > 0:
            unused = (option.rule for option in self.flow.options if option.rule not in self.seen)
            wanted = reduce(or_, map(self.layout.awaited_by, unused), 0) & self._facts
            visits = (visit for room in self.layout.rooms for visit in self.known.get(room, ()))
            best = max(visits, key=lambda visit: ((visit.state & wanted).bit_count(), -visit.length))
            if best.state & wanted in tried:
                return
            tried.add(best.state & wanted)
            self._anywhere, self._in_room, self._waiting = 0, defaultdict(int), deque()
            self._keep(best)
            self.explore()

    def wander(self, parts: Sequence[Part]) -> None:
        """Plays on from known states on the way to these parts, for as long as that meets more of them."""
        states, unseen = self.states, self.unmet(parts)
        wanted = {part for part in unseen if not self.flow.outline.is_the_worlds(part)}
        owed = {one.number: marks for one in self.flow.options if (marks := one.marks & wanted)}
        # Where the world has no time of its own, `find` is quick, and is the better way to the last few.
        patience = most = STEPS_A_RULE * len(self.flow.options) if self.flow.ticking else FEW_STEPS
        while unseen and patience > 0 and self.budget.left > 0:
            start, left = self._near(self._random.choice(unseen)), len(unseen)
            for visit, options in self._stroll(start, LONG_STROLL):
                for option in (option for option in options if option.number in owed):
                    deque(self.after(visit, option.moves), maxlen=0)
                    if self.seen.issuperset(owed[option.number]):
                        del owed[option.number]
                if (
                    visit.state & ~self._anywhere
                    or visit.state & self._facts & ~self._in_room[states.place(visit.state)]
                ):
                    self._keep(visit)
                patience -= 1
            unseen = self.unmet(unseen)
            patience = patience if len(unseen) == left else most

    def unmet(self, parts: Sequence[Part]) -> list[Part]:
        """A part that is used in several places, through `like` or a YAML anchor, is met if it is in any of them."""
        lines = {(type(part), part.at) for part in parts if part in self.seen}
        return [part for part in parts if (type(part), part.at) not in lines]

    def _near(self, part: Part) -> Visit:
        """A known state in or before the part's room: the nearest of those that have most of what its rule awaits."""
        rng, layout = self._random, self.layout
        room = rng.choice(layout.rooms_marked(part) or layout.rooms)
        wanted = layout.awaited_by(part) & self._facts
        for _ in range(rng.choice(ROOMS_BEFORE)):
            room = rng.choice(layout.entrances[room] or [room])
        rooms = islice(breadth_first(room, layout.entrances), MOST_ROOMS_BEFORE)
        visits = (rng.choice(known) for one in rooms if (known := self.known.get(one)) for _ in range(CHOICES))
        return max(visits, key=lambda visit: (visit.state & wanted).bit_count(), default=self.starts[0])

    @cached_property
    def _facts(self) -> int:
        """The bits that say that a thing is carried, an obstacle cleared or a flag set."""
        return sum(self.states.bits_for(one, [True]) for one in self.flow.variables if one.field == "facts")

    def find(self, goal: Places, likely: bool = True) -> Visit | None:
        """None is a proof that there is no way. Forgetting clocks and rounds gives a quick proof, or a guide."""
        for number, (terms, proves) in enumerate(self._guides()):
            never = self._never[terms.forgotten]
            if not (likely or number):
                continue
            back = Backward(self._steps(terms), goal, self.budget)
            if all(place in never and states.imp(never[place]).valid() for place, states in back.found.items()):
                return None
            tried: set[State] = set()
            for place in back.growing():
                if visit := self._nearest(place, back.found[place], tried):
                    if found := self.follow(visit, back, goal):
                        for step in found.way()[visit.length + 1 :]:
                            self._keep(step)
                        return found
                    tried.add(visit.state)
                if len(tried) == MOST_TRIES or (not proves and back.found[place].node_count() > LARGEST_GUIDE):
                    break
            if not tried and proves:
                never |= {place: never.get(place, states) | states for place, states in back.found.items()}
                return None
        raise AssertionError("an exact guide always leads to its goal")

    def may_reach(self, goal: Places) -> bool:
        """False is a proof that there is no way. Quicker than `find`, as it forgets clocks and rounds."""
        rough = self.terms._replace(forgotten=self.flow.idle | self.flow.walking | self.flow.long)
        back = Backward(self._steps(rough), goal, self.budget)
        return any(self._nearest(place, back.found[place], set()) for place in back.growing())

    def meets(self, mark: Any) -> bool:
        """Whether a move with that mark can be made."""
        if mark not in self.seen and (visit := self.find(self.showing(mark))):
            deque(self.after(visit), maxlen=0)
        return mark in self.seen

    def showing(self, mark: Any) -> Places:
        if self.layout.rooms_marked(mark):
            self.budget.check()
        return self.steps.showing(mark)

    def follow(self, start: Visit, back: Backward, goal: Places) -> Visit | None:
        """Where the guide has left something out, such as the noise that brings a guard, it plays about a while."""
        visit: Visit | None = start
        while visit and not self.sets.among(goal, visit.state):
            best, near = self._descend(visit, back, goal)
            tries = (one for one in self._playing_about(near) if self.sets.among(back.found, one.state))
            visit = next((one for one in tries if self._is_nearer(one.state, best, back, goal)), None)
        return visit

    def _is_nearer(self, state: State, best: int, back: Backward, goal: Places) -> bool:
        return self.sets.among(goal, state) or self._rank(state, back) < best

    def _playing_about(self, near: Sequence[Visit]) -> Iterator[Visit]:
        yield near[-1]
        strolls = [self._stroll(self._random.choice(near), SHORT_STROLL) for _ in range(SHORT_STROLLS)]
        if self.flow.ticking:
            strolls.insert(0, self._stroll(near[0], LONG_STROLL, PATIENT))
        yield from (visit for stroll in strolls for visit, _ in stroll)

    def _descend(self, start: Visit, back: Backward, goal: Places) -> tuple[int, list[Visit]]:
        """Best first, by how early the backward search met each state. Gives the best rank, and the visits with it."""
        timeless = ~self.states.bits(self.flow.long & back.steps.terms.forgotten)
        order, met = count(), {start.state & timeless}
        best, detours = self._rank(start.state, back), 0
        heap = [(best, 0, start)]
        near: list[Visit] = []
        while heap and detours < MOST_DETOURS:
            self.budget.check()
            rank, _, visit = heappop(heap)
            if rank == 0 and self.sets.among(goal, visit.state):
                return rank, [visit]
            near = [visit] if rank < best else near + [visit] * (rank == best)
            best, detours = min(best, rank), 0 if rank < best else detours + 1
            for some in self._likeliest_first(visit, back):
                for after in self.after(visit, some):
                    if after.state & timeless not in met and self.sets.among(back.found, after.state):
                        met.add(after.state & timeless)
                        heappush(heap, (self._rank(after.state, back), -next(order), after))
                if heap and heap[0][0] < rank:
                    break
        return best, near

    def _likeliest_first(self, visit: Visit, back: Backward) -> Iterator[list[Way]]:
        """The moves by which the backward search came to this state, and then all."""
        history, steps = back.history[self.states.place(visit.state)], back.steps
        step, ways = history[self._entry(visit.state, history)][2], list(self._ways(visit))
        yield [way for way in ways if steps.terms.guard(way[0]) and steps.first(way[0], way[2]) is step]
        yield ways

    def _stroll(self, visit: Visit, length: int, temper: Temper | None = None) -> Iterator[tuple[Visit, list[Option]]]:
        """A game by a player of some temper who does what it has done least, and never ends the story."""
        rng, states = self._random, self.states
        made, bad_luck = list(self._reluctance[temper or rng.choice(TEMPERS)]), 0 if temper else rng.choice(BAD_LUCK)
        for _ in range(length):
            options = self.layout.at_hand(visit.state)
            yield visit, options
            for option in sorted(options, key=lambda one: made[one.number] + rng.random() / 2):
                made[option.number] += 1
                ways = option.moves[1:] if option.moves[1:] and rng.random() < bad_luck else option.moves[:1]
                onward = [one for one in self.after(visit, ways) if states.place(one.state) in self.layout.options]
                if onward and (after := rng.choice(onward)).state != visit.state:
                    visit = after
                    break
            else:
                return

    @cached_property
    def _reluctance(self) -> dict[Temper, list[float]]:
        """How loath a player of each temper is to use each rule."""
        rules = [option.rule for option in self.flow.options]
        kinds = [(isinstance(rule.action, Go), not rule.is_turn, isinstance(rule.action, Wait)) for rule in rules]
        return {temper: [sum(compress(temper, kind)) for kind in kinds] for temper in TEMPERS}

    def after(self, visit: Visit, ways: Iterable[Way] | None = None) -> Iterator[Visit]:
        """By those moves, whose rules must be at hand, or by all that are."""
        states, state = self.states, visit.state
        for move, guard, node in self._ways(visit) if ways is None else ways:
            further = self.terms.guard(move)
            if further is not None and states.holds(guard, state) and states.holds(further, state):
                for after, met in states.play(node, state):
                    self.seen.update(met)
                    yield Visit(after, visit.length + 1, visit, move, met)

    def _ways(self, visit: Visit) -> Iterator[Way]:
        return (way for option in self.layout.at_hand(visit.state) for way in option.moves)

    def _worth_a_look(self, visit: Visit) -> Iterator[Way]:
        """Every success, and each failure once for each number of marks."""
        marks = self.states.value(visit.state, MARKS)
        for way in self._ways(visit):
            move, guard, _ = way
            if (move, marks) not in self._tried and self.states.holds(guard, visit.state):
                self._tried.update([(move, marks)] if move.failed else ())
                yield way

    def _guides(self) -> Iterable[tuple[Terms, bool]]:
        """Ever closer likenesses of the rules, the last exact. With each, whether it allows all that they do."""
        walking, long, idle, terms = self.flow.walking, self.flow.long, self.flow.idle, self.terms
        stations = [one for one in self.flow.variables if one in walking and one.field == "stations"]
        others = [frozenset(one for one in walking if one.id != station.id) for station in stations]
        placed = self.flow.placed if terms.play > Play.LISTED else frozenset()
        guides = [
            (terms._replace(forgotten=idle | walking | long, only=self._lucky, alone=True), False),
            (terms._replace(forgotten=idle | walking | long | placed), True),
            (terms._replace(forgotten=idle | walking | long), True),
            *([(terms._replace(forgotten=idle | long | self.flow.unwatched), True)] if walking else ()),
            *(
                (terms._replace(forgotten=idle | long | rest, absent=rest.intersection(stations)), not rest)
                for rest in others
            ),
            (terms._replace(forgotten=idle | walking, only=self._lucky), False),
            (terms._replace(forgotten=idle | walking), True),
            (terms._replace(forgotten=idle, only=self._lucky), False),
            (terms._replace(forgotten=idle), True),
            (terms, True),
        ]
        return dict.fromkeys(guides)

    def _lucky(self, move: Move) -> Expr | None:
        return lucky(move) and self.terms.guard(move)

    def _read_in(self, place: str) -> int:
        """What the room's own rules wait for."""
        own = self.layout.options.get(place, {}).get((ROOM, place), ())
        return reduce(or_, (self.states.read_by(option.guard) for option in own), self.states.bits((MARKS, ROOM)))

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
