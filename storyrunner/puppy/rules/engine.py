"""Play's reading of the rule model, with the dice choosing each branch. It is the runner's `Rules`."""

from collections.abc import Sequence
from typing import NamedTuple

from storyrunner.core.dice import Dice
from storyrunner.core.game import Status
from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Action, Idea, Listed, Removal, Trial, trial_id
from storyrunner.puppy.rules.compiler import Model
from storyrunner.puppy.rules.dog import Condition, Dog, mark, roll_check
from storyrunner.puppy.rules.legality import legal
from storyrunner.puppy.rules.model import SUCCESS, Rule, Verdict, within_range
from storyrunner.puppy.rules.world import Situation, World
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import Check, Severity, severity


class State(NamedTuple):
    world: World
    dog: Dog


class Engine:
    def __init__(self, story: Story) -> None:
        self.story, self.model = story, Model(story)
        self.catalogue = self.model.catalogue

    def situation(self, world: World, held: frozenset[str]) -> Situation:
        return Situation(self.model, world, held)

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

    def rule(self, state: State, action: Action) -> Rule:
        return self.model.rule(action, state.world.room)

    def check(self, state: State, action: Action) -> Check:
        """What must be rolled for a legal action, with the story's modifiers and the GM's `ease`."""
        rule = self.rule(state, action)
        if rule.cures:
            return state.dog.removal_check(rule.cures)
        ease = action.ease if isinstance(action, Listed | Idea) else 0
        return tuple((skill, within_range(hard - ease)) for skill, hard in rule.difficulties(self.view(state).read))

    def fatal(self, state: State, action: Action) -> frozenset[Severity]:
        """The failures that would end the story, and so come before any mark."""
        situation = self.view(state)
        return frozenset(how for how, expr in self.rule(state, action).fatal.items() if situation.satisfies(expr))

    def cured(self, dog: Dog, removal: Removal) -> Condition:
        condition = dog.curable_by(self.model.rule(removal).cures)
        assert condition, "the removal is not legal"
        return condition

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, Sequence[events.Event]]:
        """The action must be free of any `hindrance`."""
        dog, verdict, happened = (
            self._try(state, action, dice) if isinstance(action, Trial) else (state.dog, SUCCESS, [])
        )
        if dog.defeated:
            return State(state.world._replace(complication=None, conversation=None), dog), [
                *happened,
                events.Defeated(),
            ]
        world, changes = self.situation(state.world, dog.held).run(self.rule(state, action).block(verdict), dice)
        return State(world, dog), happened + changes

    def _try(self, state: State, trial: Trial, dice: Dice) -> tuple[Dog, Verdict, list[events.Event]]:
        dog, rules = state.dog, self.story.rules
        rolls = roll_check(dog, self.check(state, trial), rules, dice)
        failure = severity(tuple(None if roll.passed else roll.difficulty - roll.total for roll in rolls))
        if failure is None:
            happened: list[events.Event] = [*rolls, events.Succeeded(trial_id(trial))]
            if isinstance(trial, Removal):
                cured = self.cured(dog, trial)
                dog = dog.without(cured)
                happened.append(events.ConditionRemoved(cured.id, cured.skill, trial.helper))
            return dog, SUCCESS, happened
        failed = [roll.skill for roll in rolls if not roll.passed]
        happened = [*rolls, events.Failed(trial_id(trial), failure)]
        if failure not in self.fatal(state, trial):
            dog, marks = mark(dog, failed, rules, dice)
            happened += marks
        return dog, Verdict(failure, failed[0], dog.brought(state.dog)), happened
