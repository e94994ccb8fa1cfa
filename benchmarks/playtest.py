"""The playtester beside inkjs and beside the plain engine, in one run. Needs node and npm, and an idle machine."""

import json
import random
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from time import perf_counter, process_time

from benchmarks.gauntlet import write_gauntlet
from benchmarks.ink import INKJS, measure_inkjs
from benchmarks.shapes import pantry
from storyrunner.content.bundled import bundled_stories
from storyrunner.core.dice import Die
from storyrunner.playtest.batches import cores
from storyrunner.playtest.runs import play_out
from storyrunner.puppy.breeds import Build
from storyrunner.puppy.loading import load_story
from storyrunner.puppy.playtest.fast.player import Player
from storyrunner.puppy.playtest.settings import Setup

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


def command(story: Path, *flags: object, times: int = 1) -> tuple[float, str, float]:
    """The best time by the clock with start-up, the peak memory, and the share won."""
    seconds = []
    for _ in range(times):
        began = perf_counter()
        words = [sys.executable, "-c", _COMMAND, "playtest", str(story), "--json", *map(str, flags)]
        done = subprocess.run(words, capture_output=True, check=True, text=True)
        seconds.append(perf_counter() - began)
    return min(seconds), f"{done.stderr.strip() or '?'} MB", json.loads(done.stdout)["win"]["chance"]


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
    peer, ten, mix = measure_inkjs().games_a_second, write_gauntlet(folder, 10), ("--puppy", BARKER.flag)
    print(f"{INKJS}: {peer:,.0f} games a second, so {5000 / peer:.1f} s for 5,000. We have {cores()} cores.")
    for jobs in dict.fromkeys((cores(), 1)):
        seconds, memory, won = command(ten, *mix, "--bot", "random", "--runs", _RUNS, "--jobs", jobs, times=3)
        figure = f"{seconds:.2f} s, {memory}, won {won:.4f}: {_RUNS / seconds / peer:,.0f}× inkjs"
        print(f"{_RUNS:,} random games, --jobs {jobs}: {figure} (target 1,000×, goal 5,000×)")
    for name, flags in (
        ("720 builds × 1,000 careful runs", ("--puppy", "all", "--bot", "careful", "--runs", 1000)),
        ("--exact", (*mix, "--exact")),
    ):
        print(f"{name}: {command(ten, *flags)[0]:.2f} s (target: under {5000 / peer:.1f} s)")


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
                command(path, "--bot", "random", "--runs", runs)[1],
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
        won = command(write_gauntlet(folder, 40), "--puppy", build.flag, "--bot", "careful", "--runs", 50_000)[2]
        print(f"careful, 40 rooms, {build.flag}: {won:.1%} won (target {target}%)")
    seconds, memory, _ = command(bundled_stories()["house"])
    print(f"The House, with no flags: {seconds:.1f} s, {memory}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for part in (beside_inkjs, beside_the_engine, growth_and_quality):
            part(Path(folder))


if __name__ == "__main__":
    main()
