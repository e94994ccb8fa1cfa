"""Batches of games by one bot, and their tallies."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from storyrunner.playtest.batches import run_batches
from storyrunner.playtest.progress import progress
from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, flags_to_bits
from storyrunner.puppy.analysis.playtest.games import Bot, Games, Nodes, Watch, Worlds
from storyrunner.puppy.analysis.playtest.graph import Graph
from storyrunner.puppy.analysis.playtest.levers import FIGURES, Throws
from storyrunner.puppy.analysis.playtest.program import Menu, Program
from storyrunner.puppy.analysis.playtest.sprint import Sprint
from storyrunner.puppy.analysis.playtest.tally import Batch, Details, RunId, Tally, counted
from storyrunner.puppy.tables import PERMANENT_IDS, RuleOptions

DETAILED_RUNS = 20_000
_LARGEST_BATCH, _LARGEST_ON_NODES = 10_000, 80_000
_BATCH_CELLS = 16_000_000  # games times rules and variables
# The conditions that each count of `Tally.given` is of.
KINDS = {
    "all": [True] * len(bodies.CONDITIONS),
    "permanent": [id in PERMANENT_IDS for id in bodies.CONDITIONS],
    **{kind: [id == kind for id in bodies.CONDITIONS] for kind in bodies.CONDITIONS},
}


@dataclass(frozen=True)
class Player:
    """It pickles, so that other processes can play its batches."""

    program: Program
    menu: Menu
    graph: Graph | None  # to play on, where the whole story is in one
    make_bot: Callable[[Games], Bot]
    born: Array  # the body of each build
    marks: int
    rules: RuleOptions
    subjects: Array
    seed: int
    max_turns: int
    sprint: Sprint | None = None  # for the runs after the first DETAILED_RUNS

    @property
    def results(self) -> list[str]:
        """By how a game ended."""
        return [*self.program.results, "lost"]

    def play_all(self, runs: int, jobs: int | None, detailed: bool = True) -> Tally:
        tally, detailed_runs = Tally(np.zeros((3, len(self.born)), np.int64)), DETAILED_RUNS * detailed
        with progress("Playing", runs) as advance:

            def take(played: Tally) -> None:
                tally.add(played)
                advance(played.runs)

            batches = self.batches(range(min(runs, DETAILED_RUNS))), self.batches(range(DETAILED_RUNS, runs))
            work = partial(self.tally, detailed_runs=detailed_runs)
            tally.interrupted = not run_batches(work, (batch for some in batches for batch in some), take, jobs)
        return tally

    def batches(self, runs: range) -> Iterator[Batch]:
        cells = len(self.program.actions) + len(self.program.start)
        is_light = self.graph and runs.start >= DETAILED_RUNS
        size = _LARGEST_ON_NODES if is_light else min(_LARGEST_BATCH, _BATCH_CELLS // cells)
        return (Batch(runs[first : first + size]) for first in range(0, len(runs), size))

    def start(self, batch: Batch) -> Games:
        rng, count = self._dice(batch), len(batch.runs)
        board = Nodes(self.graph, count, rng) if self.graph else Worlds(self.program, self.menu, count, rng)
        return Games(board, self.born.take(self.builds(batch)), self.marks, self.rules, rng)

    def play(self, games: Games, *watchers: Watch) -> Games:
        games.play(self.make_bot(games), self.max_turns, watchers)
        return games

    def builds(self, batch: Batch) -> Array:
        listed = np.array(batch.builds) if batch.builds else np.arange(len(self.born))
        turns = np.roll(listed, -batch.runs.start % len(listed))
        return np.tile(turns, len(batch.runs) // len(turns) + 1)[: len(batch.runs)]

    def came_to(self, games: Games, result: str) -> Array:
        """Whether each game had that result. `unharmed` is a win with no condition given."""
        if result == "harmed":
            return games.harmed
        if result == "unharmed":
            return self.came_to(games, "won") & ~games.harmed
        return (np.array(self.results) == result).take(games.ends)

    def tally(self, batch: Batch, detailed_runs: int = 0) -> Tally:
        if self.sprint and self.graph and batch.runs.start >= DETAILED_RUNS:
            return self._sprinted(self.sprint, self.graph, batch)
        games, builds, is_detailed = self.start(batch), self.builds(batch), batch.runs.start < detailed_runs
        details = Details(self.program, games.board.rules, self.subjects, len(builds))
        throws = Throws(self.subjects.take(games.board.rules), self.subjects.max(initial=0) + 1)
        self.play(games, *(details, throws) * is_detailed)
        picks = (slice(None), self.came_to(games, "won"), self.came_to(games, "unharmed"))
        tally = Tally(np.array([np.bincount(builds[pick], minlength=len(self.born)) for pick in picks]))
        tally.ends, tally.lengths = counted(games.ends), counted(games.lengths)
        given = np.ascontiguousarray(games.given.T)
        tally.given |= {kind: counted(given[which].sum(axis=0, dtype=np.int32)) for kind, which in KINDS.items()}
        tally.tried = set(games.board.rules[games.done.any(axis=1)].tolist())
        reached = games.board.reached(games.done)
        tally.written = set(
            zip(self.program.writes[reached].tolist(), self.program.values[reached].tolist(), strict=True)
        )
        tally.examples = {end: RunId(batch, int((games.ends == end).argmax())) for end in tally.ends}
        tally.longest = RunId(batch, int(games.lengths.argmax()))
        if is_detailed:
            tally.detailed_runs, tally.details = len(batch.runs), details.sums()
            tally.details["lever"] = throws.sums({figure: self.came_to(games, figure) for figure in FIGURES})
        return tally

    def _sprinted(self, sprint: Sprint, graph: Graph, batch: Batch) -> Tally:
        builds = self.builds(batch)
        finish = sprint.play(self.born, builds, self.marks, self.max_turns, self._dice(batch))
        won, given = (np.array(self.results) == "won").take(finish.ends), finish.held ^ int(bodies.held(self.born)[0])
        picks = (slice(None), won, won & (given == 0))
        tally = Tally(np.array([np.bincount(builds[pick], minlength=len(self.born)) for pick in picks]))
        tally.ends, tally.lengths, times = counted(finish.ends), Counter(finish.lengths), np.bincount(given)
        for kind, which in KINDS.items():
            runs = np.bincount(np.bitwise_count(np.arange(len(times)) & flags_to_bits(np.array(which))), times)
            tally.given[kind] = Counter({count: int(some) for count, some in enumerate(runs.tolist()) if some})
        tally.tried = set(graph.options.rules[finish.tried].tolist())
        worlds = graph.worlds[np.unique(graph.options.nodes[finish.tried])]
        tally.written = set(zip(worlds.nonzero()[1].tolist(), worlds[worlds > 0].tolist(), strict=True))
        return tally

    def _dice(self, batch: Batch) -> np.random.Generator:
        return np.random.default_rng([self.seed % 2**64, batch.runs.start])
