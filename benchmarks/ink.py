"""The peer: the gauntlet in ink, played at random by inkjs. Needs node and npm.

`python -m benchmarks.ink` prints its speed, and its share of wins, which shows that the rules are ours.
"""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from benchmarks.gauntlet import write_gauntlet
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.story.model import NO_OBSTACLE, Obstacle, Story
from storyrunner.puppy.tables import MODIFIERS, SKILLS

INKJS = "inkjs@2.4.0"
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Measure:
    games: int
    wins: int
    seconds: float
    cpu_seconds: float

    @property
    def games_a_second(self) -> float:
        return self.games / self.seconds


def measure_inkjs(seconds: float = 5) -> Measure:
    """Random games of the 10-room gauntlet. Compiling and warming up are not timed."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "gauntlet.ink")
        source.write_text("\n".join(as_ink(load_story(write_gauntlet(Path(folder), 10)))), encoding="utf-8")
        command = [_program("node"), str(_HERE / "ink_driver.js"), str(_installed()), str(source), str(seconds)]
        return Measure(**json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))


def as_ink(story: Story) -> Iterator[str]:
    """For what a gauntlet uses of the format, and the build with bark +3 down to tail -2."""
    yield from (f"VAR {skill}_now = {modifier}" for skill, modifier in zip(SKILLS, MODIFIERS, strict=True))
    yield f"VAR door = -> {story.start}\n-> {story.start}"
    yield (_HERE / "rules.ink").read_text(encoding="utf-8")
    for room in story.rooms.values():
        yield f"== {room.id}\n{room.name}\n{room.text[0].text}\n~ door = -> {room.obstacles[0]}\n-> door"
    for obstacle in story.obstacles.values():
        yield from _knot(obstacle)
    for ending in story.endings.values():
        yield f"== {ending.id}\n~ escaped = {int(ending.result == 'won')}\n{ending.text[0].text}\n-> END"


def _knot(obstacle: Obstacle) -> Iterator[str]:
    yield f"== {obstacle.id}\n{obstacle.text[0].text}"
    for approach in obstacle.approaches.values():
        ((skill, difficulty),) = approach.check
        assert approach.success
        yield f"+ [{approach.label}]"
        onward = approach.success.goto or "door"
        yield f"  {{passes({skill}_now, {difficulty}): {approach.success.text[0].text} -> {onward}}}"
        yield f"  -> failed({skill})"
    yield f"= failed(skill)\n{{third_mark(): -> devil(skill, -> {obstacle.id})}}"
    for severity, when in (("near", "shortfall <= 2"), ("bad", "true")):
        outcome = next(outcome for entry, outcome in obstacle.failure.items() if entry == severity)
        onward = obstacle.id if outcome.obstacle == NO_OBSTACLE else str(outcome.obstacle)
        yield f"{{{when}: {outcome.text[0].text} -> {onward}}}"
    yield "-> DONE"


def _installed() -> Path:
    folder = user_cache_path("storyrunner", appauthor=False) / INKJS
    if not (folder / "node_modules" / "inkjs" / "package.json").exists():
        folder.mkdir(parents=True, exist_ok=True)
        quietly = ("--silent", "--no-audit", "--no-fund", "--ignore-scripts")
        subprocess.run([_program("npm"), "install", *quietly, "--prefix", str(folder), INKJS], check=True)
    return folder


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise SystemExit(f"This benchmark measures inkjs, which needs {name}. Install Node.js and run it again.")


if __name__ == "__main__":
    found = measure_inkjs()
    print(f"{INKJS}: {found.games_a_second:,.0f} games a second; won {found.wins / found.games:.1%} (exactly: 47.25%)")
