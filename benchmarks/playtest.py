"""The playtester beside inkjs and beside the plain engine, in one run. Needs node and npm, and an idle machine."""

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
from storyrunner.playtest.batches import cores
from storyrunner.puppy.breeds import Build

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


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        beside_inkjs(Path(folder))


if __name__ == "__main__":
    main()
