"""The playtester beside inkjs, on a story with devices, and on awkward shapes. Needs node, npm and an idle machine.

usage: python -m benchmarks.playtest [PYTHON]

PYTHON is an interpreter in which another version is installed, to be timed side by side.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from benchmarks.gauntlet import write_gauntlet
from benchmarks.ink import INKJS, measure_inkjs
from benchmarks.shapes import hoard, hub, obstacles
from storyrunner.playtest.batches import cores
from storyrunner.puppy.breeds import Build

BARKER, WAGGER = Build((3, 2, 1, 0, -1, -2)), Build((-2, -1, 0, 1, 2, 3))
_RUNS, _DEVICE_RUNS, _ROOT = 5_000_000, 500_000, Path(__file__).parents[1]
# The command, and then on standard error the peak of its largest process, where the system tells it.
_COMMAND = """
import sys
from storyrunner.cli.main import main
main(sys.argv[1:])
if sys.platform == "linux":
    from resource import *
    print(max(getrusage(who).ru_maxrss for who in (RUSAGE_SELF, RUSAGE_CHILDREN)) // 1024, file=sys.stderr)
"""


class Timed(NamedTuple):
    seconds: float
    cpu_seconds: float  # of all its processes; zero on Windows
    memory: str
    won: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s of processor time), {self.memory}"


def command(story: Path, *flags: object, times: int = 1, python: str = sys.executable) -> Timed:
    """The best of so many times, start-up included."""
    words, timed = [python, "-c", _COMMAND, "playtest", str(story.resolve()), "--json", *map(str, flags)], []
    for _ in range(times):
        began, used = perf_counter(), sum(os.times()[2:4])
        done = subprocess.run(words, capture_output=True, check=True, text=True, cwd=tempfile.gettempdir())
        memory, won = f"{done.stderr.strip() or '?'} MB", json.loads(done.stdout)["win"]["chance"]
        timed.append(Timed(perf_counter() - began, sum(os.times()[2:4]) - used, memory, won))
    return min(timed)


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


def with_devices() -> None:
    story, mix = _ROOT / "tests/data/night-round.yaml", ("--puppy", BARKER.flag)
    for bot in ("random", "careful"):
        timed = command(story, *mix, "--bot", bot, "--runs", _DEVICE_RUNS, "--jobs", 1)
        rate = f"{_DEVICE_RUNS / timed.cpu_seconds:,.0f} a second" if timed.cpu_seconds else ""
        print(f"night-round, {_DEVICE_RUNS:,} {bot} games, --jobs 1: {timed}, {timed.won:.1%} won: {rate}")
    print(f"night-round, --exact: {command(story, *mix, '--exact')}")


def awkward(folder: Path) -> None:
    print(f"The House: {command(_ROOT / 'scenes/house')}")
    for name, story in {"crowd 60": obstacles(60, needed=True), "hoard 300": hoard(300), "hub 300": hub(300)}.items():
        (path := folder / "shape.yaml").write_text(json.dumps(story), encoding="utf-8")
        print(f"{name}: {command(path)} (target: twice the House, and 1 GB)")


def side_by_side(folder: Path, other: str) -> None:
    random_games = ("--puppy", BARKER.flag, "--bot", "random", "--runs", _RUNS, "--jobs", 1)
    for name, story, flags in (
        ("Random games", write_gauntlet(folder, 10), random_games),
        ("The first House", _ROOT / "benchmarks/released-house", ()),
    ):
        ours, theirs = (command(story, *flags, times=3, python=python) for python in (sys.executable, other))
        print(f"{name}: {ours}; the other version: {theirs}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        beside_inkjs(Path(folder))
        with_devices()
        awkward(Path(folder))
        for other in sys.argv[1:2]:
            side_by_side(Path(folder), other)


if __name__ == "__main__":
    main()
