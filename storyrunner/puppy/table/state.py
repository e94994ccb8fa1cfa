"""All that is on the table between two lines."""

from dataclasses import field
from typing import Literal

from storyrunner.content.values import value_class
from storyrunner.puppy.gm.intents import Improvise, Option
from storyrunner.puppy.gm.memory import Memory
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Trial
from storyrunner.puppy.rules.engine import Engine, State

Question = Literal["name", "breed", "mix", "looks", "sure"]


@value_class
class Proposal:
    trial: Trial
    label: str  # what the GM understood
    idea: Improvise | None = None


@value_class
class Table:
    seed: int
    name: str
    breed: str
    state: State
    looks: str = ""
    making: Question | None = None  # what the player has been asked, while the puppy is being made
    memory: Memory = field(default_factory=Memory)
    visited: frozenset[str] = frozenset()
    came_from: str = ""
    proposal: Proposal | None = None
    asked: tuple[Option, ...] = ()
    last_line: str = ""  # for `again` and `oops`

    def scene(self, engine: Engine) -> Scene:
        trial = self.proposal.trial if self.proposal else None
        return Scene(
            engine,
            self.state,
            self.name,
            self.seed,
            self.memory,
            visited=self.visited,
            came_from=self.came_from,
            proposal=trial,
            asked=self.asked,
        )
