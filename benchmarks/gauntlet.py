"""A story of any number of rooms in a row, one obstacle each: the workload for speed and growth figures.

usage: python -m benchmarks.gauntlet ROOMS [SEED]
"""

import random
import sys
from pathlib import Path

_SKILLS = ("bark", "eyes", "sleight", "speed", "strength", "tail")
_HEAD = "format: 1\ngame: puppy\ntitle: Gauntlet of {rooms}\nstart: room_1\nrooms:\n"
_ROOM = """\
  room_{number}:
    name: Corridor {number}
    text: A long corridor of cold tiles, lit by one bulb. It smells of bleach and of other dogs.
    obstacles: [door_{number}]
"""
_OBSTACLE = """\
  {id}:
    name: the {name}
    text: It stands between you and the smell of grass, and it was not built with puppies in mind.
    failure:
      near: {{text: So close. Somebody has heard you., obstacle: {near}}}
      bad: {{text: That went badly and it went loudly., obstacle: {bad}}}
    approaches:
"""
_APPROACH = """\
      by_{skill}:
        say: [get past by {skill}]
        check: {{{skill}: {difficulty}}}
        success: {{text: It works. You shake yourself and trot on.{effect}}}
"""
_TAIL = "endings:\n  free: {result: won, text: Grass.}\n"


def gauntlet(rooms: int, seed: int = 1) -> str:
    """The story as YAML. The known odds in the tests depend on the order in which this draws its numbers."""
    draw = random.Random(seed).random

    def obstacle(id: str, difficulties: range, near: str, bad: str, goto: str = "") -> str:
        written = _OBSTACLE.format(id=id, name=id.replace("_", " "), near=near, bad=bad)
        for skill in sorted(_SKILLS, key=lambda _: draw())[:3]:
            difficulty = difficulties[int(draw() * len(difficulties))]
            written += _APPROACH.format(skill=skill, difficulty=difficulty, effect=goto and f", goto: {goto}")
        return written

    numbers = range(1, rooms + 1)
    parts = [_HEAD.format(rooms=rooms), *(_ROOM.format(number=number) for number in numbers), "obstacles:\n"]
    parts.append(obstacle("curious_devil", range(4, 6), "none", "angry_devil"))
    parts.append(obstacle("angry_devil", range(7, 9), "none", "none"))
    for number in numbers:
        onward = f"room_{number + 1}" if number < rooms else "free"
        parts.append(obstacle(f"door_{number}", range(5, 10), "curious_devil", "angry_devil", onward))
    return "".join([*parts, _TAIL])


def write_gauntlet(folder: Path, rooms: int, seed: int = 1) -> Path:
    path = folder / f"gauntlet-{rooms}.yaml"
    path.write_text(gauntlet(rooms, seed), encoding="utf-8")
    return path


if __name__ == "__main__":
    sys.stdout.write(gauntlet(*map(int, sys.argv[1:3])))
