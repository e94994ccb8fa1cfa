"""Everything that a playtest's figures depend on."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from storyrunner.core.game import Document
from storyrunner.playtest.flags import MAX_TURNS
from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas
from storyrunner.puppy.breeds import Build
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.start import starting_state
from storyrunner.puppy.story.model import Story


@dataclass(frozen=True)
class Setup:
    story: Story
    bot: str
    builds: Sequence[Build]
    runs: int  # in all; the builds take turns
    seed: int = 1
    max_turns: int = MAX_TURNS
    placing: Document = field(default_factory=dict)
    detailed: bool = True

    @property
    def bases(self) -> Array:
        return np.array([build.base for build in self.builds])

    def start(self, build: int = 0) -> tuple[Engine, State]:
        engine = Engine(self.story)
        return engine, starting_state(engine, self.builds[build].base, self.placing)

    def atlas(self) -> Atlas:
        return Atlas(*self.start())
