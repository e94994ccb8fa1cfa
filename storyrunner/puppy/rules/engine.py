"""The rules of one story, as the runner's `Rules`."""

from collections.abc import Sequence
from typing import NamedTuple

from storyrunner.core.dice import Dice
from storyrunner.core.game import Status
from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Action, Attempt, Idea, Removal, Trial, trial_id
from storyrunner.puppy.rules.catalogue import Catalogue
from storyrunner.puppy.rules.dog import Condition, Dog, mark, roll_check
from storyrunner.puppy.rules.legality import legal
from storyrunner.puppy.rules.outcomes import Verdict, aftermath, ends_game
from storyrunner.puppy.rules.world import Situation, World
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import REMOVAL_DIFFICULTY, Check, severity


class State(NamedTuple):
    world: World
    dog: Dog


class Engine:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.catalogue = Catalogue(story)

    def situation(self, world: World, held: frozenset[str]) -> Situation:
        return Situation(self.story, self.catalogue, world, held)

    def status(self, state: State) -> Status:
        if state.world.ending:
            return self.story.endings[state.world.ending].result
        return "lost" if state.dog.defeated else "playing"

    def actor(self, state: State) -> str:
        return "puppy"

    def view(self, state: State, seat: str = "puppy") -> Situation:
        return self.situation(state.world, state.dog.held)

    def legal(self, state: State) -> Sequence[Action]:
        return [] if state.dog.defeated else legal(self.view(state))

    def check(self, state: State, action: Action) -> Check:
        """What must be rolled for a legal action."""
        match action:
            case Attempt(obstacle, approach):
                return self.view(state).obstacle(obstacle).approaches[approach].check
            case Removal():
                return ((self.cured(state.dog, action).skill, REMOVAL_DIFFICULTY),)
            case Idea():
                return action.check
            case _:
                return ()

    def cured(self, dog: Dog, removal: Removal) -> Condition:
        condition = dog.curable_by(self.story.entities[removal.helper].removes)
        assert condition, "the removal is not legal"
        return condition

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, Sequence[events.Event]]:
        """The action must be free of any `hindrance`."""
        situation = self.view(state)
        if not isinstance(action, Trial):
            world, changes = aftermath(situation, action)
            return State(world, state.dog), changes
        dog, verdict, happened = self._try(situation, state, action, dice)
        if dog.defeated:
            return State(state.world._replace(complication=None), dog), [*happened, events.Defeated()]
        world, changes = aftermath(situation, action, verdict, dog.held)
        return State(world, dog), happened + changes

    def _try(
        self, situation: Situation, state: State, trial: Trial, dice: Dice
    ) -> tuple[Dog, Verdict, list[events.Event]]:
        dog, rules = state.dog, self.story.rules
        rolls = roll_check(dog, self.check(state, trial), rules, dice)
        failure = severity(tuple(None if roll.passed else roll.difficulty - roll.total for roll in rolls))
        if failure is None:
            happened: list[events.Event] = [*rolls, events.Succeeded(trial_id(trial))]
            if isinstance(trial, Removal):
                cured = self.cured(dog, trial)
                dog = dog.without(cured)
                happened.append(events.ConditionRemoved(cured.id, cured.skill, trial.helper))
            return dog, Verdict(), happened
        failed = [roll.skill for roll in rolls if not roll.passed]
        happened = [*rolls, events.Failed(trial_id(trial), failure)]
        if not ends_game(situation, trial, failure):
            dog, marks = mark(dog, failed, rules, dice)
            happened += marks
        if len(dog.conditions) == len(state.dog.conditions):
            return dog, Verdict(failure, failed[0]), happened
        return dog, Verdict(failure, failed[0], "permanent" if dog.conditions[-1].permanent else "removable"), happened
