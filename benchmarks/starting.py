"""Time to the first prompt in a real pseudo-terminal, and how long a line then takes."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pexpect

from benchmarks.gauntlet import write_gauntlet
from storyrunner.cli.games import locate
from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.saves import SaveWriter
from storyrunner.core.session import MemoryStore, PlaySession

ROUNDS = 15
BASELINE = "import prompt_toolkit, ruamel.yaml, jsonschema"
READING_KEYS = "\x1b[?2004h"
LINES = (
    "look around",
    "is there a chair in here?",
    "could I squeeze underneath it very quietly?",
    "bite it as hard as I can",
    "sniff the floor",
    "jump ovre it",
    "I bark until somebody comes",
    "what can I do?",
    "no",
    "wibble the frobnicator",
)
OPTIONS = {"puppy": "mutt"}


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def first_prompt(*arguments: str, **environment: str) -> float:
    began = time.perf_counter()
    command = shutil.which("storyrunner", path=Path(sys.executable).parent) or "storyrunner"
    child = pexpect.spawn(
        command, list(arguments), env={**os.environ, "TERM": "xterm", **environment}, encoding="utf-8"
    )
    child.expect_exact(READING_KEYS)
    took = time.perf_counter() - began
    child.close(force=True)
    return took


def start_up(folder: Path) -> float:
    empty = partial(tempfile.mkdtemp, dir=folder)
    measures: dict[str, Callable[[], float]] = {
        "the imports alone": lambda: timed(lambda: subprocess.run([sys.executable, "-c", BASELINE], check=True)),
        "storyrunner": first_prompt,
        "storyrunner play back-door": lambda: first_prompt("play", "back-door", "--puppy", "mutt"),
        "storyrunner play house": lambda: first_prompt("play", "house", "--puppy", "mutt"),
        "the same, with no cache": lambda: first_prompt("play", "house", "--puppy", "mutt", STORYRUNNER_CACHE=empty()),
        "stickhouse": lambda: first_prompt("play", "stickhouse"),
    }
    rounds = [[measure() for measure in measures.values()] for _ in range(ROUNDS)]
    medians: list[float] = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print(f"Time to the first prompt, median of {ROUNDS} (target: at most 2x the imports alone)")
    for name, took in zip(measures, medians, strict=True):
        print(f"  {name:<28}{took * 1000:6.0f} ms  {took / medians[0]:.2f}x")
    return min(medians[1:])


def session(story: str, save: Path | None = None, rolls: tuple[int, ...] = ()) -> PlaySession:
    located = locate(story)
    playthrough = Playthrough(located.open(OPTIONS), History(Start(located.game, located.source, OPTIONS, 1, rolls)))
    return PlaySession(playthrough, located.open, MemoryStore(), writer=SaveWriter(save) if save else None)


def turn_times(game: PlaySession) -> Iterator[float]:
    """A puppy that always throws sixes, so that it gets far and its state grows."""
    while True:
        line = game.choices()[0]
        yield timed(partial(game.play, line))
        assert game.summary()["status"] == "playing"


def long_game(gauntlet: Path, folder: Path) -> None:
    early, late = [], []
    for attempt in range(5):
        times = turn_times(session(str(gauntlet), folder / f"{attempt}.jsonl", (6,) * 4000))
        turns = [next(times) for _ in range(2015)]
        early += turns[5:35]
        late += turns[1985:]
    first, last = statistics.median(early), statistics.median(late)
    print("A turn with its save, in 1,100 rooms (target: turn 2,000 at most 2x turn 20)")
    print(f"  turn 20 {first * 1000:.2f} ms, turn 2,000 {last * 1000:.2f} ms  {last / first:.2f}x")


def free_text(stories: dict[str, str], start_up_time: float) -> None:
    print("The median line of free text (target: under 0.1x the quickest start-up)")
    for name, story in stories.items():
        game = session(story)
        took = statistics.median(timed(partial(game.play, line)) for line in LINES * 3)
        print(f"  {name:<28}{took * 1000:6.1f} ms  {took / start_up_time:.3f}x")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["STORYRUNNER_HOME"] = name
        gauntlet = write_gauntlet(folder, 1000)
        took = start_up(folder)
        long_game(write_gauntlet(folder, 1100), folder)
        free_text({"back-door": "back-door", "house": "house", "1,000 rooms": str(gauntlet)}, took)


if __name__ == "__main__":
    main()
