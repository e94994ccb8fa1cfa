"""How `check` grows with the rooms of a story, and with its independent flags.

usage: python -m benchmarks.checking

Each figure is the best of several runs, in processor time. Starting Python and importing are left out, since they
would hide the growth. Memory is what a fresh process adds to its peak while checking, where the system tells it.
"""

import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks.gauntlet import write_gauntlet
from benchmarks.shapes import SHAPES, Data, tangle
from storyrunner.content.bundled import bundled
from storyrunner.puppy.analysis.check import check_story

BACK_DOOR = bundled("scenes") / "back-door.yaml"
MOST_GROWTH = 12
MOST_FOR_FLAGS = 10


def seconds(path: Path, runs: int) -> float:
    """Stops the benchmark unless the story is proved sound."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        problems = check_story(path)
        times.append(time.process_time() - start)
        if faults := [str(p) for p in problems if p.severity != "advice" or p.code == "too-many-states"]:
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


def written(folder: Path, story: Data) -> Path:
    path = folder / "story.yaml"
    YAML().dump(story, path)
    return path


def show(what: str, figure: float, base: float, unit: str, most: int) -> bool:
    met = figure <= most * base
    verdict = "met" if met else "MISSED"
    print(f"{what:<44} {figure:8.3f} {unit:<2} {figure / base:5.1f}x {base:7.3f} {unit:<2} (target {most}x: {verdict})")
    return met


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large = write_gauntlet(folder, 100), write_gauntlet(folder, 1000)
        met = [show("1,000 rooms against 100: time", seconds(large, 3), seconds(small, 9), "s", MOST_GROWTH)]
        if sys.platform == "linux":
            met += [show("1,000 rooms against 100: memory", megabytes(large), megabytes(small), "MB", MOST_GROWTH)]
        base = seconds(BACK_DOOR, 15)
        for label, shape in SHAPES.items():
            for needed in (True, False):
                what = f"40 flags, {label}, {'all needed' if needed else 'only in prose'}"
                met += [show(what, seconds(written(folder, shape(40, needed)), 5), base, "s", MOST_FOR_FLAGS)]
        print(f"the House, proved whole: {seconds(bundled('scenes') / 'house', 3):.2f} s")
        path, start = written(folder, tangle(120)), time.process_time()
        gave_up = any(problem.code == "too-many-states" for problem in check_story(path))
        print(f"120 tangled flags: {'gave up' if gave_up else 'proved'} in {time.process_time() - start:.1f} s")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
