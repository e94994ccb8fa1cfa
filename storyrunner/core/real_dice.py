"""Asking the player to throw, and reading what they threw."""

import re

from storyrunner.core.dice import DiceNeeded


def request(needed: DiceNeeded) -> str:
    die, several = needed.die, needed.count > 1
    what = f"{needed.count} dice" if several else "1 die"
    example = " ".join(str(die.faces[(2 * index + 2) % len(die.faces)]) for index in range(needed.count))
    return (
        f"Throw {what} ({die.low} to {die.high}) for {needed.purpose}, and type the face{'s' * several}, "
        f"such as {example}. Or type roll to have {'them' if several else 'it'} thrown for you."
    )


def read_faces(line: str, needed: DiceNeeded) -> list[int] | None:
    """Some or all of the faces asked for. None when the line is anything else."""
    words = re.findall(r"[^\s,+&]+", line.replace(" and ", " "))
    if len(words) == 1 and needed.die.high < 10 and len(words[0]) == needed.count:
        words = list(words[0])
    if not all(word.isascii() and word.isdigit() for word in words):
        return None
    faces = [int(word) for word in words]
    fits = 0 < len(faces) <= needed.count and all(face in needed.die.faces for face in faces)
    return faces if fits else None
