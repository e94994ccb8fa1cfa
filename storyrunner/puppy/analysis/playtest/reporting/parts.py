"""What each part of the report hands in, and the names that they all use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from storyrunner.playtest.report import Section
from storyrunner.puppy.analysis.playtest.settings import Setup
from storyrunner.puppy.breeds import MIX, Build
from storyrunner.puppy.tables import Check

LIMITS = "Bots never drop a thing or try an unlisted idea."
DROPPING = "every way to a win needs something dropped, and bots never drop a thing"
LABELS = {
    "won": "won",
    "lost": "lost",
    "died": "died",
    "unfinished": "unfinished",
    "unharmed": "won unharmed",
    "conditions": "conditions",
    "permanent": "permanent",
    "turns": "actions",
}


@dataclass(frozen=True, slots=True)
class Part:
    section: Section | None
    data: Mapping[str, object] = field(default_factory=dict)
    failed: bool = False


def build_name(build: Build) -> str:
    """A mix by its skills, from best to worst."""
    ranked = sorted(build.modifiers.items(), key=lambda item: -item[1])
    return " ".join(f"{skill}{modifier:+}" for skill, modifier in ranked) if build.name == MIX else build.name


def who(setup: Setup) -> str:
    if len(setup.builds) == 1:
        return setup.builds[0].flag
    return f"all {len(setup.builds)} builds" if setup.builds[0].name == MIX else f"the {len(setup.builds)} breeds"


def where(setup: Setup) -> str:
    """The starting flags, if there are any."""
    flags = (
        f"--{flag} {','.join(value) if isinstance(value, list) else value}" for flag, value in setup.placing.items()
    )
    return f", from {' '.join(flags)}" if setup.placing else ""


def needs_dropping(setup: Setup) -> bool:
    """Why no bot may win a sound story. Only a game from the story's own start can be told."""
    from storyrunner.puppy.analysis.check import won_only_by_dropping

    return not setup.placing and won_only_by_dropping(setup.story)


def check_name(check: Check) -> str:
    return " + ".join(f"{skill} {difficulty}" for skill, difficulty in check) or "no check"


def some(names: Sequence[str], width: int) -> str:
    """As many as fit, and at least one."""
    count = max([1, *(n for n in range(1, min(len(names), width) + 1) if len(", ".join(names[:n])) <= width)])
    return ", ".join(names[:count]) + (f" and {len(names) - count} more" if count < len(names) else "")
