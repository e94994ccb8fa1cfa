"""What each part of the report hands in, and the names that they all use."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from storyrunner.playtest.estimates import Estimate, beyond_noise
from storyrunner.playtest.report import Section
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.breeds import MIX, Build
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import Check

LIMITS = "No bot drops a thing; only newcomer improvises."
DROPPING = "every way to a win needs something dropped, and bots never drop a thing"
_SLIGHT = 0.01
ALIKE = 0.03  # two figures are called alike only if they are known to be within this
MORE_RUNS = "too close to call: give more --runs"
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


def who(builds: Sequence[Build]) -> str:
    if len(builds) == 1:
        return builds[0].flag
    return f"all {len(builds)} builds" if builds[0].name == MIX else f"the {len(builds)} breeds"


def where(stage: Stage) -> str:
    """The starting flags, if there are any."""
    flags = (
        f"--{flag} {','.join(value) if isinstance(value, list) else value}" for flag, value in stage.placing.items()
    )
    return f", from {' '.join(flags)}" if stage.placing else ""


def needs_dropping(stage: Stage) -> bool:
    """Why no bot may win a sound story. Only a game from the story's own start can be told."""
    from storyrunner.puppy.analysis.check import won_only_by_dropping

    return not stage.placing and won_only_by_dropping(stage.story)


def names_in(story: Story) -> dict[str, str]:
    """The author's name for each id. Of several with one name, each has its id as well."""
    names = {id: part.name for parts in (story.rooms, story.obstacles, story.entities) for id, part in parts.items()}
    names |= {id: ending.name or id.replace("_", " ") for id, ending in story.endings.items()}
    names |= {f"action {id}": action.label for id, action in story.actions.items()}
    names |= {f"conversation {id}": f"talk: {id.replace('_', ' ')}" for id in story.conversations}
    kinds = {
        id: kind for kind, ids in enumerate((story.rooms, story.obstacles, story.entities, story.endings)) for id in ids
    }
    uses = Counter((kinds.get(id), name) for id, name in names.items())
    return {id: name if uses[kinds.get(id), name] == 1 else f"{name} ({id})" for id, name in names.items()}


def is_small(change: Estimate) -> bool:
    return max(-change.low, change.high) < ALIKE


def matters(change: Estimate, among: int) -> bool:
    return abs(change.value) >= _SLIGHT and beyond_noise(change, among)


def check_name(check: Check) -> str:
    return " + ".join(f"{skill} {difficulty}" for skill, difficulty in check) or "no check"


def some(names: Sequence[str], width: int) -> str:
    """As many as fit, and at least one, cut short if need be."""
    count = max([1, *(n for n in range(1, min(len(names), width) + 1) if len(", ".join(names[:n])) <= width)])
    listed = ", ".join(names[:count])
    listed = listed if len(listed) <= width else f"{listed[: width - 1]}…"
    return listed + (f" and {len(names) - count} more" if count < len(names) else "")
