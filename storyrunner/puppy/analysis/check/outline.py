"""What can be read off a story without playing it, and decides how much the walk must keep track of."""

from collections.abc import Iterator
from typing import NamedTuple

from storyrunner.puppy.analysis.check.throws import can_pass
from storyrunner.puppy.rules.catalogue import Catalogue
from storyrunner.puppy.story.model import (
    Answer,
    Approach,
    Ending,
    Entity,
    Exit,
    Obstacle,
    Outcome,
    Room,
    Story,
    mentioned,
)
from storyrunner.puppy.tables import CONDITION_IDS, PERMANENT_IDS

Part = Room | Ending | Exit | Obstacle | Approach | Outcome | Answer | Entity


class Written(NamedTuple):
    """An outcome, with where and under which key it stands."""

    outcome: Outcome
    key: str
    obstacle: Obstacle
    approach: Approach | None


def outcomes_of(obstacle: Obstacle) -> Iterator[Written]:
    for approach in (None, *obstacle.approaches.values()):
        owner = approach or obstacle
        for key, outcome in (("success", owner.success), *owner.failure.items()):
            if outcome:
                yield Written(outcome, key, obstacle, approach)


def has_effects(outcome: Outcome) -> bool:
    return bool(outcome.goto or outcome.set or outcome.unset or outcome.give or outcome.lose)


class Outline:
    def __init__(self, story: Story) -> None:
        self.story, self.catalogue = story, Catalogue(story)
        self.outcomes = {each.outcome: each for obstacle in story.obstacles.values() for each in outcomes_of(obstacle)}
        self.approaches = {approach: o for o in story.obstacles.values() for approach in o.approaches.values()}
        self.exits = {way: room for room in story.rooms.values() for way in room.exits.values()}
        owners: list[Room | Entity] = [*story.rooms.values(), *story.entities.values()]
        self.answers = {answer: owner for owner in owners for answer in owner.answers if answer.set or answer.give}

        gates: list[Exit | Obstacle | Approach | Answer | Entity] = [*self.exits, *self.approaches, *self.answers]
        gates += [*story.obstacles.values(), *story.entities.values()]
        needs = [need for gate in gates for need in mentioned(gate.needs)]
        # What only chooses between texts is not among these, so the walk never keeps track of it.
        self.needed = {need.id for need in needs}

        givers: list[Outcome | Answer] = [*self.outcomes, *self.answers]
        self.given = {id for giver in givers for id in giver.give}
        self.movable = [entity for entity in story.entities.values() if entity.portable or entity.id in self.given]
        unwanted = {need.id for need in needs if need.negated}
        self.burdens = [entity for entity in self.movable if entity.id in unwanted]

        raised = {outcome.obstacle for outcome in self.outcomes}
        self.complications = [obstacle for obstacle in story.obstacles.values() if obstacle.id in raised]
        self.permanents_matter = bool(self.needed & PERMANENT_IDS)
        bites = any(approach.bite for approach in self.approaches)
        self.hindering = self.needed & CONDITION_IDS | ({"muzzle"} if bites else set())
        self.conditions_matter = (
            bool(self.hindering)
            or any(each.key == "third" for each in self.outcomes.values())
            or not all(map(self._leaves_no_trace, self.complications))
        )

    def _leaves_no_trace(self, complication: Obstacle) -> bool:
        """Whether success does what a permanent condition would: drop it, and no more."""
        successes = (each.outcome for each in outcomes_of(complication) if each.key == "success")
        return (
            not any(has_effects(outcome) or outcome.obstacle for outcome in successes)
            and not self.catalogue.is_remembered(complication.id)
            and all(can_pass(approach.check, self.story.rules) for approach in complication.approaches.values())
        )
