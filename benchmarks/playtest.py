"""The playtester beside inkjs and beside the plain engine, in one run. Needs node and npm, and an idle machine."""

import json
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple

from benchmarks.gauntlet import write_gauntlet
from benchmarks.ink import INKJS, measure_inkjs
from benchmarks.shapes import pantry
from storyrunner.content.bundled import bundled_stories
from storyrunner.core.dice import Die
from storyrunner.playtest.batches import cores
from storyrunner.playtest.runs import play_out
from storyrunner.puppy.analysis.playtest.fast.player import Player
from storyrunner.puppy.analysis.playtest.settings import Setup
from storyrunner.puppy.breeds import Build
from storyrunner.puppy.story.loading import load_story

BARKER, WAGGER = Build((3, 2, 1, 0, -1, -2)), Build((-2, -1, 0, 1, 2, 3))
_RUNS = 5_000_000
# The command, and then on standard error the peak of its largest process, where the system tells it.
_COMMAND = """
import sys
from storyrunner.cli.main import main
main(sys.argv[1:])
if sys.platform == "linux":
    from resource import *
    print(max(getrusage(who).ru_maxrss for who in (RUSAGE_SELF, RUSAGE_CHILDREN)) // 1024, file=sys.stderr)
"""


class QuickDice(random.Random):
    """Quicker than the game's own, so that the plain engine is timed at its best."""

    def roll(self, die: Die, count: int, purpose: str, *, secret: bool = False) -> tuple[int, ...]:
        return tuple(self.choices(die.faces, k=count))


class Timed(NamedTuple):
    seconds: float
    cpu_seconds: float  # of all its processes; zero on Windows
    memory: str
    won: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s of processor time), {self.memory}"


def command(story: Path, *flags: object, times: int = 1) -> Timed:
    """The best of so many times, start-up included."""
    words, timed = [sys.executable, "-c", _COMMAND, "playtest", str(story), "--json", *map(str, flags)], []
    for _ in range(times):
        began, used = perf_counter(), sum(os.times()[2:4])
        done = subprocess.run(words, capture_output=True, check=True, text=True)
        memory, won = f"{done.stderr.strip() or '?'} MB", json.loads(done.stdout)["win"]["chance"]
        timed.append(Timed(perf_counter() - began, sum(os.times()[2:4]) - used, memory, won))
    return min(timed)


def plain_turn(setup: Setup) -> float:
    """Processor seconds a turn, for the engine alone playing at random."""
    (engine, start), dice, began, turns = setup.start(), QuickDice(1), process_time(), 0
    while process_time() - began < 2:
        turns += play_out(engine, start, lambda _, legal: dice.choice(legal), dice, setup.max_turns)[2]
    return (process_time() - began) / turns


def fast_turn(setup: Setup) -> float:
    """The same for the fast path on one core, from empty tables, with every figure kept."""
    began = process_time()
    lengths = Player(setup).play_all(jobs=1).lengths
    return (process_time() - began) / sum(turns * count for turns, count in lengths.items())


def beside_inkjs(folder: Path) -> None:
    peer = max((measure_inkjs(3) for _ in range(3)), key=lambda measure: measure.games_a_second)
    ten, mix, limit = write_gauntlet(folder, 10), ("--puppy", BARKER.flag), 5000 / peer.games_a_second
    print(f"{INKJS}: {peer.games_a_second:,.0f} games a second, {peer.games / peer.cpu_seconds:,.0f} by processor time")
    for jobs in dict.fromkeys((cores(), 1)):
        timed = command(ten, *mix, "--bot", "random", "--runs", _RUNS, "--jobs", jobs, times=3)
        ratio = _RUNS / timed.seconds / peer.games_a_second
        print(f"{_RUNS:,} random games, --jobs {jobs}: {timed}: {ratio:,.0f}× inkjs (target 1,000×, goal 5,000×)")
    timed = command(ten, "--puppy", "all", "--bot", "careful", "--runs", 1000)
    print(f"720 builds × 1,000 careful runs: {timed} (target: under {limit:.1f} s)")
    print(f"--exact: {command(ten, *mix, '--exact')} (target: under {limit:.1f} s)")
    print(f"--exact on the ferry: {command(Path(__file__).with_name('ferry.yaml'), '--puppy', 'beagle', '--exact')}")


def beside_the_engine(folder: Path) -> None:
    (folder / "pantry.yaml").write_text(json.dumps(pantry()), encoding="utf-8")
    for name, path in (
        ("back-door", bundled_stories()["back-door"]),
        ("30 rooms, 20 things and flags", folder / "pantry.yaml"),
    ):
        setup = Setup(load_story(path), "random", [BARKER], 10_000)
        plain = plain_turn(setup)
        for runs in (10_000, 100_000):
            ratio, memory = (
                plain / fast_turn(replace(setup, runs=runs)),
                command(path, "--bot", "random", "--runs", runs).memory,
            )
            print(f"{name}, {runs:,} runs: {ratio:.0f}× the plain engine (target 20×), {memory} (target: under 1 GB)")


def growth_and_quality(folder: Path) -> None:
    small, large = (load_story(write_gauntlet(folder, rooms)) for rooms in (100, 1000))
    for bot in ("random", "careful"):
        few, many = (fast_turn(Setup(story, bot, [WAGGER], 100_000)) for story in (small, large))
        print(
            f"A {bot} turn: {few * 1e9:.0f} ns at 100 rooms, {many * 1e9:.0f} at 1,000: {many / few:.1f}× (target 3×)"
        )
    for build, target in ((BARKER, 25), (WAGGER, 80)):
        won = command(write_gauntlet(folder, 40), "--puppy", build.flag, "--bot", "careful", "--runs", 50_000).won
        print(f"careful, 40 rooms, {build.flag}: {won:.1%} won (target {target}%)")
    print(f"The House, with no flags: {command(bundled_stories()['house'])}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for part in (beside_inkjs, beside_the_engine, growth_and_quality):
            part(Path(folder))


if __name__ == "__main__":
    main()
