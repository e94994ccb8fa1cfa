"""What can be reached in a story. Each question is answered when it is first asked."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations

from oxidd.util import DDMemoryError

from storyrunner.puppy.analysis.check.backward import Backward, Steps, Terms
from storyrunner.puppy.analysis.check.budget import Budget, OutOfTime
from storyrunner.puppy.analysis.check.flow import Flow
from storyrunner.puppy.analysis.check.layout import Layout
from storyrunner.puppy.analysis.check.moves import Play
from storyrunner.puppy.analysis.check.outline import Outline, Part
from storyrunner.puppy.analysis.check.retracing import retraced
from storyrunner.puppy.analysis.check.search import Search, Visit
from storyrunner.puppy.analysis.check.sets import Places, Sets
from storyrunner.puppy.analysis.check.states import State, States
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.rules.model import Expr, Variable, and_
from storyrunner.puppy.story.model import Ending, Entity, Obstacle, Outcome, Room, mentioned

GIVING_UP = (OutOfTime, DDMemoryError)


class Survey:
    def __init__(self, outline: Outline, budget: Budget, droppable: Sequence[str] = ()) -> None:
        """Each thing that may be dropped can lie in any room, which makes every question dearer."""
        self.droppable = droppable
        self.outline, self.story, self.budget = outline, outline.story, budget
        self.flow = Flow(outline, droppable)
        self.states = States(self.flow)
        self.layout = Layout(self.states, self.states.start)
        self.sets = Sets(self.layout)
        self.wins = {id: self.sets.anything for id, ending in self.story.endings.items() if ending.result == "won"}
        self.undecided: list[Part] = []  # taken to be reached, for want of time
        self._reached: dict[Part, bool] = {}

    def with_dropping(self) -> "Survey":
        """A survey that also drops what it may help to be rid of, and knows what this one has reached."""
        wider = Survey(self.outline, self.budget, self.outline.burdens)
        wider._reached = {part: True for part, met in self._reached.items() if met and part not in self.undecided}
        wider.listed.seen |= self.listed.seen
        return wider

    def search(self, terms: Terms, starts: Iterable[State] = ()) -> Search:
        return Search(self.sets, terms, self.budget, starts)

    @cached_property
    def listed(self) -> Search:
        search = self.search(Terms())
        search.explore()
        return search

    @cached_property
    def widest(self) -> Search:
        """With dropping, failed ideas, and a puppy that starts with permanent conditions."""
        permanents, starts = self.outline.permanents, []
        for held in (held for size in range(len(permanents)) for held in combinations(permanents, size)):
            starts.append(self.states.start)
            for condition in held:
                starts[-1] = self.states.changed(starts[-1], condition, True)
        search = self.search(Terms(Play.IMPROVISED), starts)
        search.learn_from(self.listed)
        return search

    @cached_property
    def win(self) -> Visit | None:
        """A game that is won, with no dropping if there is such a one."""
        self.listed.collect(self.wins)
        found = self.listed.find(self.wins)
        return found or (self.search(Terms(Play.DROPPING)).find(self.wins) if self.droppable else None)

    def can_reach(self, goal: Places) -> bool:
        return bool(self.listed.find(goal) or self.widest.find(goal))

    def can_hold(self, expr: Expr, rooms: Iterable[str]) -> bool:
        return self.can_reach(self.sets.in_rooms(expr, rooms))

    def __contains__(self, part: Part) -> bool:
        """Whether any play meets the part."""
        if part not in self._reached:
            try:
                with self.budget.share(0.5):
                    self._reached[part] = self._meets(part)
            except GIVING_UP:
                self._reached[part] = True
                self.undecided.append(part)
        return self._reached[part]

    def facing(self, obstacle: Obstacle) -> tuple[Expr, list[str]]:
        """When it can be tried, and the rooms in which that may be."""
        rule = self.outline.model.rule(Attempt(obstacle.id, next(iter(obstacle.approaches))))
        at_hand = and_(*(expr for reason, expr in rule.requires if reason not in ("needs", "muzzle")))
        return at_hand, self.rooms_for(at_hand)

    def rooms_for(self, expr: Expr) -> list[str]:
        """The rooms in which it may hold."""
        layout, expr = self.layout, self.flow.simple(expr)
        return [room for room in layout.rooms if layout.split(expr, layout.values[room])[0]]

    def hopeful(self, terms: Terms, goal: Places) -> Places:
        """The states from which the goal could be reached if clocks could wait and no counter or meeting lost.

        It is exact for the states that play reaches, and may hold others.
        """
        flow = self.flow
        terms = terms._replace(forgotten=terms.forgotten | flow.idle, paused=terms.paused | flow.clocks, spared=True)
        return Backward(Steps(self.sets, terms), goal, self.budget, homes=self._homes).whole()

    def outside(self, places: Places) -> Places:
        sets = self.sets
        return {room: sets.possible(room) & ~places.get(room, sets.nothing) for room in self.layout.rooms}

    def only_too_late(self, goal: Places) -> bool:
        """For a goal that no play reaches: whether a clock, a counter or a meeting is all that prevents it."""
        flow = self.flow
        terms = Terms(Play.DROPPING, forgotten=flow.walking | flow.idle | flow.clocks, spared=True)
        back = Backward(Steps(self.sets, terms), goal, self.budget)
        return flow.has_limits and any(self.sets.among(back.found, self.states.start) for _ in back.growing())

    @cached_property
    def limit(self) -> Outcome:
        """The outcome by which such a limit most likely ends the game: a clock's, if there is one."""
        outline, losses = self.outline, self.story.endings.keys() - self.wins.keys()
        limits = (one for one in outline.outcomes if one.goto in losses and outline.is_the_worlds(one))
        return max(limits, key=lambda one: (one in self.listed.seen, self.is_a_clocks(one)))

    def is_a_clocks(self, outcome: Outcome) -> bool:
        """Whether an event or a meeting brings it when a clock has run so far."""
        needs = mentioned((*outcome.needs, *getattr(self.outline.author_of(outcome), "needs", ())))
        timed = any(Variable("counters", need.id) in self.flow.clocks for need in needs)
        return timed and self.outline.is_the_worlds(outcome)

    @cached_property
    def _homes(self) -> dict[str, frozenset[str]]:
        return retraced(self.sets)

    def _meets(self, part: Part) -> bool:
        match part:
            case Room() | Ending():
                return part.id in self.listed.known or self.can_reach({part.id: self.sets.anything})
            case Obstacle():
                return not self.listed.seen.isdisjoint(part.approaches.values()) or self.can_hold(*self.facing(part))
            case Outcome() if part.cases:
                key, owner = self.outline.outcomes[part]
                follows = key in ("success", "do", "answer") and not isinstance(owner, Obstacle | Entity)
                return owner in self if follows else any(case in self for case in part.cases)
            case Outcome() if self.outline.outcomes[part].owner in self.undecided:
                return True
            case _:
                return self.listed.meets(part) or self.widest.meets(part)
