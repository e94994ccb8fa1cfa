"""A playtest that has been played, and its main figures."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from storyrunner.playtest.estimates import Estimate, pooled_share, share
from storyrunner.playtest.runs import RESULTS, average
from storyrunner.puppy.analysis.playtest.bots import Bots
from storyrunner.puppy.analysis.playtest.player import Player
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.tally import PLAYED, UNHARMED, WON, Tally
from storyrunner.puppy.story.model import Story

BY_BUILD = {"won": WON, "unharmed": UNHARMED}
# Where so many runs are won, winning no longer tells puppies or plans apart, and harm does.
SELDOM_LOST = 0.97


@dataclass(frozen=True)
class Study:
    bots: Bots
    bot: str
    player: Player
    tally: Tally

    @property
    def stage(self) -> Stage:
        return self.bots.stage

    @property
    def story(self) -> Story:
        return self.stage.story

    @cached_property
    def results(self) -> Counter[str]:
        counts, named = Counter[str](), self.player.results
        for end, count in self.tally.ends.items():
            counts[named[end]] += count
        return counts

    @cached_property
    def figures(self) -> dict[str, Estimate]:
        tally, by_build = self.tally, self.tally.by_build.tolist()
        figures: dict[str, Estimate] = {result: share(self.results[result], tally.runs) for result in RESULTS}
        figures |= {name: pooled_share(by_build[row], by_build[PLAYED]) for name, row in BY_BUILD.items()}
        counts = {"conditions": tally.given["all"], "permanent": tally.given["permanent"], "turns": tally.lengths}
        return figures | {name: average(seen) for name, seen in counts.items()}

    @property
    def telling_figure(self) -> str:
        return "unharmed" if self.figures["won"].value >= SELDOM_LOST else "won"
