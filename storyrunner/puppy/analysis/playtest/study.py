"""A playtest that has been played, and its main figures."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from storyrunner.playtest.estimates import Estimate, pooled_share, share
from storyrunner.playtest.runs import RESULTS, average
from storyrunner.puppy.analysis.playtest.fast.herd import REMOVED_BITS
from storyrunner.puppy.analysis.playtest.fast.player import Player, results
from storyrunner.puppy.analysis.playtest.fast.tally import PLAYED, UNHARMED, WON, Fate, Tally
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.harm import HELD, LASTING
from storyrunner.puppy.analysis.playtest.settings import Setup
from storyrunner.puppy.tables import SKILLS

BY_BUILD = {"won": WON, "unharmed": UNHARMED}
# Where so many runs are won, winning no longer tells puppies or plans apart, and harm does.
SELDOM_LOST = 0.97


@dataclass(frozen=True)
class Study:
    player: Player
    tally: Tally

    @property
    def setup(self) -> Setup:
        return self.player.setup

    @cached_property
    def ends(self) -> Counter[int]:
        return self._counted(lambda fate: fate.end)

    @cached_property
    def results(self) -> Counter[str]:
        counts, named = Counter[str](), results(self.setup)
        for end, count in self.ends.items():
            counts[named[end]] += count
        return counts

    @cached_property
    def figures(self) -> dict[str, Estimate]:
        runs, by_build = self.tally.runs, self.tally.by_build.tolist()
        figures: dict[str, Estimate] = {result: share(self.results[result], runs) for result in RESULTS}
        figures |= {name: pooled_share(by_build[row], by_build[PLAYED]) for name, row in BY_BUILD.items()}
        counts = {"conditions": self.given(HELD), "permanent": self.given(LASTING), "turns": self.tally.lengths}
        return figures | {name: average(seen) for name, seen in counts.items()}

    @property
    def telling_figure(self) -> str:
        return "unharmed" if self.figures["won"].value >= SELDOM_LOST else "won"

    def given(self, kinds: int) -> Counter[int]:
        """The runs, by how many of those conditions were given in each, whether or not they were taken off again."""
        at_start = (harm.held_bits(self.player.atlas.dog.conditions) & kinds).bit_count()
        shifts = [skill * REMOVED_BITS for skill in range(len(SKILLS)) if kinds >> skill & 1]

        def count(fate: Fate) -> int:
            removed = fate.removed and sum(fate.removed >> shift & (1 << REMOVED_BITS) - 1 for shift in shifts)
            return (fate.held & kinds).bit_count() + removed - at_start

        return self._counted(count)

    def _counted(self, key: Callable[[Fate], int]) -> Counter[int]:
        counts = Counter[int]()
        for fate, count in self.tally.fates.items():
            counts[key(fate)] += count
        return counts


def study(player: Player, jobs: int | None) -> Study:
    """Raises KeyboardInterrupt if Ctrl-C came before any run had ended."""
    tally = player.play_all(jobs)
    if not tally.runs:
        raise KeyboardInterrupt
    return Study(player, tally)


def whole_study(player: Player, jobs: int | None) -> Study:
    found = study(player, jobs)
    if found.tally.interrupted:
        raise KeyboardInterrupt
    return found
