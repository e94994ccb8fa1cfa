"""The page that a player fills in."""

from collections.abc import Iterator

from storyrunner.authoring.sheets import Block, Heading, Note, Table
from storyrunner.puppy.breeds import breeds
from storyrunner.puppy.gm.narration.names import condition_name, percent, signed
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import (
    DIFFICULTIES,
    MARKS_PER_CONDITION,
    MODIFIERS,
    PERMANENT,
    REMOVABLE,
    SKILLS,
    Skill,
)


def puppy_sheet(story: Story) -> Iterator[Block]:
    rules = story.rules
    yield Heading(2, "Puppy sheet", new_page=True)
    yield Table(
        ("Name", "Breed", "Marks", "Carrying, and friends along"), [("", "", "☐ " * MARKS_PER_CONDITION, "")], "form"
    )
    rows = [
        (
            skill,
            ways_to_say(f"manual.{skill}", story)[0],
            "",
            _box(story, REMOVABLE, skill),
            _box(story, PERMANENT, skill),
            "",
        )
        for skill in SKILLS
    ]
    yield Table(("Skill", "Used for", "Modifier", "Removable (d6)", "Permanent (d6)", "Now"), rows, "form")
    lowered = ", ".join(f"{face} gives {rules.lowered_modifier(face)}" for face in range(1, 7))
    yield Note("A condition's new modifier, by a d6:", f"{lowered}.")
    yield Heading(3, "Breeds")
    yield Note(text=ways_to_say("printed.making")[0])
    yield Table(("Breed", *SKILLS), [(breed.name, *map(signed, breed.base)) for breed in breeds().values()], "figures")
    yield Heading(3, "The odds, by skill and difficulty")
    odds = [
        (signed(modifier), *(percent(rules.ways_to_pass(modifier, difficulty) / 36) for difficulty in DIFFICULTIES))
        for modifier in range(max(MODIFIERS), rules.lowered_modifier(1) - 1, -1)
    ]
    yield Table(("Skill", *map(str, DIFFICULTIES)), odds, "figures")


def _box(story: Story, table: dict[Skill, str], skill: Skill) -> str:
    return f"☐ {condition_name(story, table[skill]).removeprefix('the ')} ({list(table).index(skill) + 1})"
