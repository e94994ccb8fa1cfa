"""The puppy's sheet, the status bar, the help and the rules."""

from collections.abc import Iterator

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.grammar import capitalised, listing
from storyrunner.puppy.gm.narration.names import condition_name, counter_lines, signed
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import MARKS_PER_CONDITION, SKILLS


def skills_line(dog: Dog) -> str:
    return ", ".join(f"{skill} {signed(dog.modifier(skill))}" for skill in SKILLS)


def tell_sheet(scene: Scene, breed: str, looks: str) -> Iterator[Passage]:
    dog = scene.state.dog
    yield Passage(f"{scene.name} the {breed}", "heading")
    for skill, base in zip(SKILLS, dog.base, strict=True):
        was = "" if dog.modifier(skill) == base else f" (was {signed(base)})"
        yield Passage(f"{skill} {signed(dog.modifier(skill))}{was}: {scene.say(f'manual.{skill}')}", "item")
    conditions = [
        scene.say(f"odds.{'permanent' if held.permanent else 'removable'}", name=condition_name(scene.story, held.id))
        for held in dog.conditions
    ]
    facts = {
        "marks": f"{dog.marks} of {MARKS_PER_CONDITION}",
        "conditions": listing(conditions) or "none",
        "with you": listing(entity.name for entity in scene.situation.carried) or "nothing",
        **counter_lines(scene),
        "looks": looks.rstrip("."),
    }
    yield Passage("\n".join(f"{capitalised(name)}: {fact}." for name, fact in facts.items() if fact))


def status_bar(scene: Scene) -> list[str]:
    dog = scene.state.dog
    return [
        capitalised(scene.situation.room.name),
        "marks " + "[x]" * dog.marks + "[ ]" * (MARKS_PER_CONDITION - dog.marks),
        *(f"{name}: {value}" for name, value in counter_lines(scene).items()),
        *(
            [", ".join(condition_name(scene.story, held.id).removeprefix("the ") for held in dog.conditions)]
            if dog.conditions
            else []
        ),
        skills_line(dog).replace(",", ""),
    ]


def tell_help(story: Story) -> Iterator[Passage]:
    yield Passage("Playing", "heading")
    yield from map(Passage, ways_to_say("manual.help", story))
    yield from (Passage(line, "item") for line in ways_to_say("manual.commands", story))


def rule_lines(story: Story) -> list[tuple[str, str]]:
    """Each paragraph of the rules, after a word for what it is about."""
    rules = story.rules
    keys = (f"tie_{rules.tie}", "marks", f"conditions_{rules.conditions}", f"rounding_{rules.rounding}", "rest")
    return [(key.partition("_")[0], text) for key in keys for text in ways_to_say(f"manual.rules_{key}", story)]


def tell_rules(story: Story, about: str = "") -> Iterator[Passage]:
    """Those that have the word `about`, if any do."""
    told = [text for _, text in rule_lines(story)]
    yield Passage("The rules", "heading")
    yield from map(Passage, [text for text in told if about.casefold().removesuffix("s") in text] or told)
