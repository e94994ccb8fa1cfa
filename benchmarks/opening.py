"""How long a big story takes to open for the first time, and how quickly one beyond the limits is refused.

Each figure is the best of a few fresh processes, in CPU time after the imports. Memory is the peak that Python traces.
"""

import multiprocessing
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks.gauntlet import gauntlet, write_gauntlet
from storyrunner.content import limits
from storyrunner.puppy.story.loading import load_story, read_story

Reader = Callable[[Path], object]
_BEYOND = {
    "size": "#" * limits.MAX_BYTES * 10,
    "signs": f"x: [{'a,' * limits.MAX_MARKS}]",
    "nesting": "x: " + "[" * 100_000,
    "aliases": "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
}


def _pure_python(path: Path) -> object:
    return YAML(typ="safe", pure=True).load(path)


def _refuse(path: Path) -> None:
    if [problem.code for problem in read_story(path).problems] != ["too-big"]:
        raise AssertionError(f"{path} was not refused")


def _forget(path: Path) -> None:
    """An empty cache, and the imports done."""
    os.environ["STORYRUNNER_CACHE"] = tempfile.mkdtemp(dir=path.parent)
    import_module("storyrunner.puppy.story.references")
    import_module("storyrunner.puppy.story.cache")


def _seconds(read: Reader, path: Path) -> float:
    _forget(path)
    start = time.process_time()
    read(path)
    return time.process_time() - start


def _megabytes(read: Reader, path: Path) -> float:
    _forget(path)
    tracemalloc.start()
    read(path)
    return tracemalloc.get_traced_memory()[1] / 1e6


def _fresh(measure: Callable[[Reader, Path], float], read: Reader, path: Path, runs: int = 1) -> float:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        return min(pool.apply(measure, (read, path)) for _ in range(runs))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        small, big = (write_gauntlet(Path(scratch), rooms) for rooms in (100, 1000))
        few, many = (_fresh(_seconds, load_story, path, 3) for path in (small, big))
        pure = _fresh(_seconds, _pure_python, big)
        light, heavy = (_fresh(_megabytes, load_story, path) for path in (small, big))
        print(f"1,000 rooms: {many:.2f} s; ruamel.yaml in pure Python: {pure:.2f} s; {many / pure:.2f}x (target 1x)")
        print(f"time of 100 and 1,000 rooms: {few:.3f} s, {many:.2f} s; {many / few:.1f}x (target 12x)")
        print(f"memory of 100 and 1,000 rooms: {light:.1f} MB, {heavy:.1f} MB; {heavy / light:.1f}x (target 12x)")
        for limit, tail in _BEYOND.items():
            small.write_text(gauntlet(1) + tail, encoding="utf-8")
            seconds, megabytes = (_fresh(measure, _refuse, small) for measure in (_seconds, _megabytes))
            print(f"refusing a story beyond the limit on {limit}: {seconds:.3f} s (target 1 s), {megabytes:.1f} MB")


if __name__ == "__main__":
    main()
