"""The world after an action, given how the dice went."""

from typing import Literal

from storyrunner.core.dice import DiceTape
from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Action, Attempt, Idea, Trial
from storyrunner.puppy.rules.compiler import failure_entry
from storyrunner.puppy.rules.model import FALSE, SUCCESS, Verdict
from storyrunner.puppy.rules.world import Situation, World
from storyrunner.puppy.story.model import Outcome
from storyrunner.puppy.tables import Severity

__all__ = ["SUCCESS", "Verdict", "aftermath", "ends_game", "failure_outcome"]


def failure_outcome(situation: Situation, trial: Trial, entry: Severity | Literal["third"]) -> Outcome | None:
    if isinstance(trial, Attempt):
        return failure_entry({**situation.obstacle(trial.obstacle).failure, **situation.approach(trial).failure}, entry)
    if isinstance(trial, Idea) and trial.target in situation.catalogue:
        return failure_entry(situation.obstacle(trial.target).failure, entry)
    return None


def ends_game(situation: Situation, trial: Trial, severity: Severity) -> bool:
    return situation.satisfies(situation.model.rule(trial).fatal.get(severity, FALSE))


def aftermath(
    situation: Situation, action: Action, verdict: Verdict = SUCCESS, held: frozenset[str] | None = None
) -> tuple[World, list[events.Event]]:
    now = Situation(situation.model, situation.world, situation.held if held is None else held)
    return now.run(situation.model.rule(action, situation.world.room).block(verdict), DiceTape(0))
