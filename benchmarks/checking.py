"""How long `check` takes on large stories, and how that grows with their rooms and flags.

usage: python -m benchmarks.checking [--against PATH_TO_ANOTHER_STORYRUNNER]

Times are processor time. The first table times the whole command, once for each story, and the other program beside
it if one is given. The second gives the best of several runs within one process, since starting Python would hide the
growth. Memory is what a fresh process adds to its peak while checking, where the system tells it.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks.gauntlet import write_gauntlet
from benchmarks.joining import joined
from benchmarks.shapes import SHAPES, Data, grid, trap
from storyrunner.content.bundled import bundled
from storyrunner.puppy.analysis.check import check_story

HERE = Path(__file__).parent
BACK_DOOR = bundled("scenes") / "back-door.yaml"
MOST_GROWTH = 12
MOST_FOR_FLAGS = 10


def written(folder: Path, story: Data) -> Path:
    path = folder / "story.yaml"
    path.write_text(json.dumps(story, indent=1, ensure_ascii=False), encoding="utf-8")
    return path


def command(program: Sequence[str], path: Path) -> tuple[float, set[str]]:
    """How long it takes, and the codes of its errors and warnings and of giving up."""
    before = os.times()
    run = subprocess.run([*program, "check", "--json", path.resolve()], capture_output=True, check=False)
    after = os.times()
    problems = json.loads(run.stdout)["problems"]
    codes = {one["code"] for one in problems if one["severity"] != "advice" or one["code"] == "too-many-states"}
    return after.children_user + after.children_system - before.children_user - before.children_system, codes


def large_stories(folder: Path) -> Iterator[tuple[str, Path, set[str], bool]]:
    """Each with the codes that it should get, and whether it is free of devices, so that any release can read it."""
    for side in (6, 10, 20):
        yield f"trap {side}", written(folder, trap(side)), {"dead-end"}, True
    for side in (10, 20):
        yield f"grid {side}", written(folder, grid(side)), set(), True
    yield "the released House", HERE / "released-house", set(), True
    yield "ten of them end to end", written(folder, joined(HERE / "released-house", 10)), set(), True
    yield "the heist", HERE / "heist.yaml", set(), False
    yield "the House", bundled("scenes") / "house", set(), False


def verdicts(folder: Path, other: str | None) -> Iterator[bool]:
    for name, path, wanted, plain in large_stories(folder):
        taken, codes = command([sys.executable, "-m", "storyrunner"], path)
        line, met = f"{name:<24} {taken:5.1f} s {', '.join(sorted(codes)) or 'sound':<16}", codes == wanted
        if other and plain:
            limit, codes = command([other], path)
            line += f" the other: {limit:5.1f} s {', '.join(sorted(codes)) or 'sound':<16}"
            met &= taken <= limit or "too-many-states" not in codes
        print(line, "met" if met else "MISSED", flush=True)
        yield met


def seconds(path: Path, runs: int) -> float:
    """Stops the benchmark unless the story is proved sound."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        problems = check_story(path)
        times.append(time.process_time() - start)
        if faults := [str(problem) for problem in problems if problem.severity != "advice"]:
            sys.exit("\n".join(faults))
    return min(times)


def _peak_megabytes() -> float:
    """Linux alone can start the count afresh in a new process."""
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    return int(line.split()[1]) / 1024


def _added_megabytes(path: Path) -> float:
    before = _peak_megabytes()
    check_story(path)
    return _peak_megabytes() - before


def megabytes(path: Path) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_added_megabytes, path).result()


def show(what: str, figure: float, base: float, unit: str, most: int) -> bool:
    met = figure <= most * base
    verdict = "met" if met else "MISSED"
    print(f"{what:<44} {figure:8.3f} {unit:<2} {figure / base:5.1f}x {base:7.3f} {unit:<2} (target {most}x: {verdict})")
    return met


def growth(folder: Path) -> Iterator[bool]:
    small, large = write_gauntlet(folder, 100), write_gauntlet(folder, 1000)
    yield show("1,000 rooms against 100: time", seconds(large, 3), seconds(small, 9), "s", MOST_GROWTH)
    if sys.platform == "linux":
        yield show("1,000 rooms against 100: memory", megabytes(large), megabytes(small), "MB", MOST_GROWTH)
    base = seconds(BACK_DOOR, 15)
    for label, shape in SHAPES.items():
        for needed in (True, False):
            what = f"40 flags, {label}, {'all needed' if needed else 'only in prose'}"
            yield show(what, seconds(written(folder, shape(40, needed)), 5), base, "s", MOST_FOR_FLAGS)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", help="another `storyrunner`, whose time to give up is the target")
    other = parser.parse_args().against
    with tempfile.TemporaryDirectory() as name:
        met = [*verdicts(Path(name), other), *growth(Path(name))]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
