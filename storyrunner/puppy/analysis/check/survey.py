"""What can be reached in a story. Each question is answered when it is first asked."""

import gc
from collections.abc import Iterable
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
from storyrunner.puppy.rules import engine
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.rules.model import Expr, and_
from storyrunner.puppy.story.model import Ending, Entity, Obstacle, Outcome, Room, mentioned

GIVING_UP = (OutOfTime, DDMemoryError)


class Survey:
    def __init__(
        self, outline: Outline, budget: Budget, droppable: Iterable[str], start: engine.State | None = None
    ) -> None:
        self.outline, self.story, self.budget = outline, outline.story, budget
        self.flow = Flow(outline, droppable)
        self.states = States(self.flow)
        self.layout = Layout(self.states, self.states.of(start) if start else self.states.start)
        self.sets = Sets(self.layout)
        self.wins = {id: self.sets.anything for id, ending in self.story.endings.items() if ending.result == "won"}
        self.undecided: list[Part] = []  # taken to be reached, for want of time
        self._reached: dict[Part, bool] = {}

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
        found = self.listed.find(self.wins)
        return found or (self.search(Terms(Play.DROPPING)).find(self.wins) if self.outline.burdens else None)

    def can_reach(self, goal: Places) -> bool:
        return bool(self.listed.find(goal) or self.widest.find(goal))

    def can_hold(self, expr: Expr, rooms: Iterable[str]) -> bool:
        return self.can_reach(self.sets.in_rooms(expr, rooms))

    def __contains__(self, part: Part) -> bool:
        """Whether any play meets the part."""
        if part not in self._reached:
            try:
                with self.budget.share(0.3):
                    self._reached[part] = self._meets(part)
            except GIVING_UP:
                self._reached[part] = True
                self.undecided.append(part)
            if self.undecided[-1:] == [part] and self.budget.left > 0:
                gc.collect()
                self.sets.tidy()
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
        """The states from which the goal could be reached if no clock, counter or meeting ended the game first.

        It is exact for the states that play reaches, and may hold others.
        """
        steps = Steps(
            self.sets, terms._replace(forgotten=terms.forgotten | self.flow.clocks | self.flow.idle, spared=True)
        )
        return Backward(steps, goal, self.budget, homes=self._homes).whole()

    def outside(self, places: Places) -> Places:
        sets = self.sets
        return {room: sets.possible(room) & ~places.get(room, sets.nothing) for room in self.layout.rooms}

    def only_too_late(self, goal: Places) -> bool:
        """For a goal that no play reaches: whether a clock, a counter or a meeting is all that prevents it."""
        return self.flow.has_limits and self.sets.among(self.hopeful(Terms(Play.DROPPING), goal), self.states.start)

    @cached_property
    def limit(self) -> Outcome:
        """The outcome by which such a limit most likely ends the game: a clock's, if there is one."""
        clocks = {clock.id for clock in self.flow.clocks}
        outline, losses = self.outline, self.story.endings.keys() - self.wins.keys()

        def likelihood(outcome: Outcome) -> tuple[bool, bool]:
            needs = (*outcome.needs, *getattr(outline.author_of(outcome), "needs", ()))
            return outcome in self.listed.seen, any(need.id in clocks for need in mentioned(needs))

        return max(
            (one for one in outline.outcomes if one.goto in losses and outline.is_the_worlds(one)), key=likelihood
        )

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
