"""How the world changes after an action, given how the dice went."""

from dataclasses import dataclass
from typing import Literal

from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Action, Ask, Attempt, Drop, Go, Idea, Removal, Take, Trial
from storyrunner.puppy.rules.world import Situation, World
from storyrunner.puppy.story.model import NO_OBSTACLE, Approach, Obstacle, Outcome
from storyrunner.puppy.tables import Severity, Skill, is_hard

_STANDS_IN: dict[str, Severity] = {"partial": "near", "disaster": "bad"}


@dataclass(frozen=True, slots=True)
class Verdict:
    """All that the world needs to know of the dice."""

    severity: Severity | None = None  # None: success, or no check
    skill: Skill | None = None  # the first that failed
    condition: Literal["removable", "permanent"] | None = None  # the kind that the action brought


SUCCESS = Verdict()


def authored(situation: Situation, trial: Trial) -> tuple[Obstacle | None, Approach | None]:
    """What the author wrote for a trial: nothing for a removal, and no approach for an idea."""
    if isinstance(trial, Attempt):
        obstacle = situation.obstacle(trial.obstacle)
        return obstacle, obstacle.approaches[trial.approach]
    if isinstance(trial, Idea):
        return next((obstacle for obstacle in situation.obstacles if obstacle.id == trial.target), None), None
    return None, None


def failure_outcome(situation: Situation, trial: Trial, entry: Severity | Literal["third"]) -> Outcome | None:
    obstacle, approach = authored(situation, trial)
    entries = {**(obstacle.failure if obstacle else {}), **(approach.failure if approach else {})}
    return entries.get(entry) or entries.get(_STANDS_IN.get(entry, entry))


def ends_game(situation: Situation, trial: Trial, severity: Severity) -> bool:
    """Whether that failure goes to an ending, and so comes before any mark."""
    outcome = failure_outcome(situation, trial, severity)
    return outcome is not None and outcome.goto in situation.story.endings


def aftermath(
    situation: Situation, action: Action, verdict: Verdict = SUCCESS, held: frozenset[str] | None = None
) -> tuple[World, list[events.Event]]:
    """The world after a legal action. `held` is the puppy's conditions afterwards, where they have changed."""
    change = _Change(situation, situation.held if held is None else held)
    match action:
        case Go(word):
            change.go(situation.room.exits[word].to)
        case Take(id):
            change.give(id)
        case Drop(id):
            change.drop(id)
        case Ask():
            change.hear(action)
        case _ if verdict.severity is None:
            change.succeed(action)
        case _:
            change.fail(action, verdict)
    change.settle()
    return change.world, change.events


class _Change:
    def __init__(self, before: Situation, held: frozenset[str]) -> None:
        self.before, self.held = before, held
        self.world = before.world
        self.events: list[events.Event] = []

    def succeed(self, trial: Trial) -> None:
        obstacle, approach = authored(self.before, trial)
        if obstacle is None:
            return
        if obstacle.id == self.world.complication:
            self.world = self.world._replace(complication=None)
        if self.before.catalogue.is_remembered(obstacle.id):
            self.world = self.world._replace(facts=self.world.facts | {obstacle.id})
        self.events.append(events.Cleared(obstacle.id))
        self.befall(obstacle.success)
        if approach:
            self.befall(approach.success)
        elif isinstance(trial, Idea) and trial.borrows:
            self.befall(obstacle.approaches[trial.borrows].success, silent=True)

    def fail(self, trial: Trial, verdict: Verdict) -> None:
        assert verdict.severity and verdict.skill
        if verdict.condition == "permanent":
            self.world = self.world._replace(complication=None)
        if isinstance(trial, Removal):
            self.world = self.world._replace(spent=self.world.spent | {trial.helper})
            self.events.append(events.HelperSpent(trial.helper))
        elif verdict.condition:
            self.befall(failure_outcome(self.before, trial, "third"))
        else:
            outcome = failure_outcome(self.before, trial, verdict.severity)
            self.befall(outcome)
            if outcome is None or not (outcome.obstacle or outcome.goto):
                self.raise_stock(verdict.skill, is_hard(verdict.severity))

    def raise_stock(self, skill: Skill, hard: bool) -> None:
        catalogue = self.before.catalogue
        self.settle()
        if hard or self.world.complication is None or catalogue.is_easy(self.world.complication):
            raised = catalogue.stock_complication(skill, hard, self.before.room)
            self.world = self.world._replace(complication=raised)
            self.events.append(events.Raised(raised, stock=True))

    def befall(self, outcome: Outcome | None, silent: bool = False) -> None:
        if outcome is None:
            return
        told_at = len(self.events)
        if outcome.set or outcome.unset:
            self.world = self.world._replace(facts=self.world.facts.union(outcome.set).difference(outcome.unset))
        for id in outcome.give:
            self.give(id)
        for id in outcome.lose:
            self.lose(id)
        if outcome.goto:
            self.go(outcome.goto)
        raised = outcome.obstacle
        if raised and raised != NO_OBSTACLE and not self.world.ending and self.in_play(raised):
            self.world = self.world._replace(complication=raised)
            self.events.append(events.Raised(raised, stock=False))
        self.events.insert(told_at, events.Applied(outcome, self.world, silent))

    def hear(self, ask: Ask) -> None:
        answer = self.before.answer(ask)
        self.world = self.world._replace(facts=self.world.facts.union(answer.set))
        for id in answer.give:
            self.give(id)
        self.events.insert(0, events.Applied(answer, self.world))

    def go(self, place: str) -> None:
        if place in self.before.story.endings:
            self.world = self.world._replace(ending=place, complication=None)
            self.events = [event for event in self.events if not isinstance(event, events.Ended)]
            self.events.append(events.Ended(place))
        elif not self.world.ending:
            self.world = self.world._replace(room=place, complication=None)
            self.events.append(events.Moved(place))

    def give(self, id: str) -> None:
        if id not in self.world.facts:
            world = self.lifted(id)
            self.world = world._replace(facts=world.facts | {id}, gone=world.gone - {id})
            self.events.append(events.Gained(id))

    def lose(self, id: str) -> None:
        if id in self.world.facts:
            self.events.append(events.Lost(id))
        world = self.lifted(id)
        self.world = world._replace(facts=world.facts - {id}, gone=world.gone | {id})

    def drop(self, id: str) -> None:
        world = self.world
        self.world = world._replace(facts=world.facts - {id}, placed=world.placed | {(id, world.room)})
        self.events.append(events.Left(id))

    def lifted(self, id: str) -> World:
        return self.world._replace(placed=frozenset(entry for entry in self.world.placed if entry[0] != id))

    def in_play(self, obstacle: str) -> bool:
        needs = self.before.obstacle(obstacle).needs
        return not needs or Situation(self.before.story, self.before.catalogue, self.world, self.held).meets(needs)

    def settle(self) -> None:
        """A complication whose needs no longer hold is out of play, and must not hold the puppy up for ever."""
        if self.world.complication and not self.in_play(self.world.complication):
            self.world = self.world._replace(complication=None)
