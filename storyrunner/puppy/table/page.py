"""What a published page shows beyond the object of `play --json`: a cover, and each turn's passages and sheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import takewhile
from typing import Any

from storyrunner.content.safe_text import visible
from storyrunner.core.dice import DiceTape
from storyrunner.core.game import Document, Passage
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.reply import Reply
from storyrunner.puppy.breeds import breeds, default_breed
from storyrunner.puppy.commands import command
from storyrunner.puppy.gm.grammar import capitalised
from storyrunner.puppy.gm.intents import Act
from storyrunner.puppy.gm.narration.names import condition_name, counter_lines, percent
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Go
from storyrunner.puppy.rules.events import Rolled
from storyrunner.puppy.story.model import Story, Variant
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.table import making
from storyrunner.puppy.table.game import PuppyGame
from storyrunner.puppy.table.menu import Entry, menu, tell_menu
from storyrunner.puppy.table.state import Table
from storyrunner.puppy.tables import MARKS_PER_CONDITION, MODIFIERS, SKILLS

_NAME_SLOT = "\ue000"  # a private character, which stands for the name that the player has yet to choose
_NUMBERED = re.compile(r" *\d+\. (.*)", re.S)
_WITH_NOTE = re.compile(r"(.*?) \(([^()]*)\)(?:: (\d+%))?", re.S)


def usual_breed() -> str:
    return default_breed().flag


def cover(story: Story) -> Document:
    """All that is shown before the engine has loaded. Each paragraph of `opening` is split where the name goes."""
    begun = PuppyGame(story, {"puppy": usual_breed(), "name": _NAME_SLOT}).start(0, DiceTape(0))
    intro = "\n\n".join(passage.text for passage in _intro(story, begun.passages))
    return {
        "title": story.title,
        "author": story.author,
        "summary": story.about.summary,
        "length": story.about.length,
        "content_note": story.about.content_note,
        "about": ways_to_say("making.about", story)[0],
        "opening": [paragraph.split(_NAME_SLOT) for paragraph in _paragraphs(intro) if paragraph],
        "name": making.DEFAULT_NAME,
        "longest_name": making.LONGEST_NAME,
        "modifiers": MODIFIERS,
        "skills": {skill: _covers(story, skill) for skill in SKILLS},
        "breeds": [
            {"id": id, "name": breed.name, "text": breed.text, "skills": _best_first(breed.modifiers)}
            for id, breed in breeds().items()
        ],
    }


def turn_fields(playthrough: Playthrough, reply: Reply, first: bool) -> Document:
    """`passages`, `plan` and `view`. What the page shows in another form, such as the menu, is not in the passages."""
    game, table = playthrough.game, playthrough.state
    assert isinstance(game, PuppyGame)
    story, scene, proposal = game.story, table.scene(game.engine), playthrough.summary()["proposal"]
    passages = [passage for passage in reply.passages if passage.text not in ways_to_say("table.confirm", story)]
    plan = None
    if proposal and len(passages) < len(reply.passages):
        plan = {"chance": proposal["chance"], "percent": percent(proposal["chance"]) if proposal["check"] else ""}
    if first and not table.making:
        on_the_cover = {ways_to_say("making.about", story)[0], *(told.text for told in _intro(story, passages))}
        passages = [passage for passage in passages[1:] if passage.text not in on_the_cover]
    passages, offered = _take_out_menu(scene, table, passages)
    return {"passages": list(_with_rolls(passages, reply.events)), "plan": plan, "view": _sheet(scene, table) | offered}


def _intro(story: Story, passages: Iterable[Passage]) -> list[Passage]:
    variants = parts(story.intro, Variant)
    return [passage for passage in passages if passage.origin in variants]


def _paragraphs(text: str) -> list[str]:
    return re.split(r"\n\s*\n", text)


def _covers(story: Story, skill: str) -> str:
    return ways_to_say(f"manual.{skill}", story)[0]


def _best_first(modifiers: dict[str, int]) -> list[str]:
    return sorted(modifiers, key=lambda skill: -modifiers[skill])


def _with_rolls(passages: Sequence[Passage], events: Sequence[object]) -> Iterator[Document]:
    rolls = (event for event in events if isinstance(event, Rolled))
    for passage in passages:
        roll = next(rolls, None) if passage.style == "dice" else None
        spoken = passage.spoken and visible(passage.spoken)
        yield {"text": visible(passage.text), "style": passage.style, "spoken": spoken, "roll": roll and asdict(roll)}


def _choices(scene: Scene, table: Table) -> list[tuple[str, str]]:
    """The line and the words of each numbered choice."""
    return [(option.line, option.label) for option in table.asked] or [
        (_exact_form(scene, entry) or str(number), entry.shown) for number, entry in enumerate(menu(scene), 1)
    ]


def _exact_form(scene: Scene, entry: Entry) -> str | None:
    """Unlike a number, it outlasts edits of the story. But `try` asks for a yes even with no roll to make."""
    if not isinstance(entry.intent, Act):
        return None
    line = command(scene.situation, entry.intent.action)
    return line if not line.startswith("try ") or scene.engine.check(scene.state, entry.intent.action) else None


def _take_out_menu(scene: Scene, table: Table, passages: list[Passage]) -> tuple[list[Passage], dict[str, Any]]:
    """The choices are those that the GM has just listed, perhaps with odds, or else those that it would list."""
    choices = [] if table.making or scene.engine.status(table.state) != "playing" else _choices(scene, table)
    lead = "" if table.asked else ways_to_say("table.menu", scene.story)[0].removesuffix(":")
    items, tips = _items(passages), []
    told = [_NUMBERED.sub(r"\1", item.text) for item in items]
    if 0 < len(told) <= len(choices) and all(map(str.startswith, told, (words for _, words in choices))):
        offered = [(line, words) for (line, _), words in zip(choices, told, strict=False)]
        leads = ways_to_say("table.menu", scene.story)
        tips = list(takewhile(lambda passage: passage.style == "aside", passages[passages.index(items[-1]) + 1 :]))
        passages = [passage for passage in passages if passage not in (*items, *tips) and passage.text not in leads]
    elif table.asked or table.proposal:
        offered = choices if table.asked else []
    else:
        offered = choices[: len(_items(tell_menu(scene, menu(scene))))]
    return passages, {
        "lead": lead,
        "choices": [_choice(line, words) for line, words in offered],
        "tips": [visible(tip.text) for tip in tips],
        "more_choices": 0 < len(offered) < len(choices),
    }


def _items(passages: Iterable[Passage]) -> list[Passage]:
    return [passage for passage in passages if passage.style == "item" and _NUMBERED.match(passage.text)]


def _choice(line: str, words: str) -> Document:
    found = _WITH_NOTE.fullmatch(words)
    if found and found[2].startswith(SKILLS):
        return {"line": line, "label": visible(found[1]), "note": " ".join(filter(None, found.groups()[1:]))}
    return {"line": line, "label": visible(words), "note": ""}


def _sheet(scene: Scene, table: Table) -> dict[str, Any]:
    story, dog, situation = scene.story, table.state.dog, scene.situation
    acts = [(entry.intent.action, entry.label) for entry in menu(scene) if isinstance(entry.intent, Act)]
    return {
        "name": table.name,
        "breed": table.breed,
        "room": capitalised(situation.room.name),
        "marks": dog.marks,
        "most_marks": MARKS_PER_CONDITION,
        "skills": [
            {"name": skill, "now": dog.modifier(skill), "base": base, "covers": _covers(story, skill)}
            for skill, base in zip(SKILLS, dog.base, strict=True)
        ],
        "conditions": [
            {"name": condition_name(story, held.id).removeprefix("the "), "permanent": held.permanent}
            for held in dog.conditions
        ],
        "counters": [{"name": name, "value": value} for name, value in counter_lines(scene).items()],
        "friends": [entity.name for entity in situation.carried if entity.kind == "puppy"],
        "things": [entity.name for entity in situation.carried if entity.kind != "puppy"],
        "endings": list(story.endings),
        "rooms": list(_rooms_seen(scene)),
        "ways": [{"line": command(situation, go), "label": label} for go, label in acts if isinstance(go, Go)],
    }


def _rooms_seen(scene: Scene) -> Iterator[Document]:
    """The story's first room leads, so that the map grows without being rearranged."""
    story, here = scene.story, scene.situation.room.id
    seen = {*scene.visited, here}
    for room in sorted((room for room in story.rooms.values() if room.id in seen), key=lambda r: r.id != story.start):
        ways = [{"word": way.word, "to": way.to if way.to in seen else None} for way in room.exits.values()]
        yield {"id": room.id, "name": capitalised(room.name), "here": room.id == here, "ways": ways}
