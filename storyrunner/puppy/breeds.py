"""The six numbers that a puppy starts with: a breed's, or a mix."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from typing import Any

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest, shorten
from storyrunner.puppy.tables import MODIFIERS, SKILLS

MIX = "mix"
MIX_EXAMPLE = "bark=3,eyes=2,sleight=1,speed=0,strength=-1,tail=-2"
_PLACED = re.compile(r"([a-z]+)\s*[=:]\s*([-+]?[0-9]{1,3})")


@dataclass(frozen=True, slots=True)
class Build:
    base: tuple[int, ...]  # in the order of SKILLS
    name: str = MIX
    text: str = ""

    @property
    def modifiers(self) -> dict[str, int]:
        return dict(zip(SKILLS, self.base, strict=True))

    @property
    def flag(self) -> str:
        """As `--puppy` takes it."""
        return self.name if self.name != MIX else ",".join(f"{skill}={n}" for skill, n in self.modifiers.items())


@cache
def puppy_tables() -> Mapping[str, Any]:
    tables: Mapping[str, Any] = read_bundled(bundled("scenes") / "gm" / "puppies.yaml", "gm-puppies")
    return tables


def ranked(skills: Sequence[str]) -> tuple[int, ...]:
    """The numbers of a puppy whose skills run from best to worst in that order."""
    return tuple(MODIFIERS[skills.index(skill)] for skill in SKILLS)


def breeds() -> dict[str, Build]:
    listed = puppy_tables()["breeds"].items()
    return {id: Build(ranked(breed["skills"]), breed["name"], breed["text"]) for id, breed in listed}


def default_breed() -> Build:
    return next(iter(breeds().values()))


def all_builds() -> list[Build]:
    return [Build(base) for base in permutations(MODIFIERS)]


def parse_puppy(text: str) -> Build:
    """A breed or a mix, as `--puppy` gives it."""
    text = text.strip().lower().replace("−", "-")
    if re.search("[=:]", text):
        return _parse_mix(text)
    known = breeds()
    if text in known:
        return known[text]
    meant = closest(text, known)
    raise UserError(
        f'There is no breed "{shorten(text)}". {f"Did you mean {meant}? " if meant else ""}'
        f"The breeds are {', '.join(known)}. A mix is written {MIX_EXAMPLE}."
    )


def builds_named(puppy: str | None) -> list[Build]:
    """As `--puppy` gives them. Without it, all."""
    match "all" if puppy is None else puppy.strip().lower():
        case "all":
            return all_builds()
        case "breeds":
            return list(breeds().values())
        case named:
            return [parse_puppy(named)]


def _parse_mix(text: str) -> Build:
    placed = [(skill, int(number)) for skill, number in _PLACED.findall(text)]
    named, rest = [skill for skill, _ in placed], _PLACED.sub("", text).strip(", ;")
    faults = [
        *([f'"{shorten(rest)}" is not a skill with a whole number'] if rest else []),
        *(f'"{shorten(skill)}" is not a skill' for skill in named if skill not in SKILLS),
        *(f"{skill} is given twice" for skill in SKILLS if named.count(skill) > 1),
        *(f"{skill} is missing" for skill in SKILLS if skill not in named),
        *(f"no skill has {number:+}" for number in MODIFIERS if number not in dict(placed).values()),
    ]
    if faults:
        raise UserError(f"In that mix, {faults[0]}. Place +3 +2 +1 0 -1 -2 on the six skills, as in {MIX_EXAMPLE}.")
    return Build(tuple(dict(placed)[skill] for skill in SKILLS))
