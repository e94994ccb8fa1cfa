"""What the puppy has been told: the story's answers that it has heard, and what characters say to anyone."""

from collections.abc import Iterator
from typing import NamedTuple

from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Ask


def note_heard(scene: Scene, ask: Ask) -> None:
    scene.passing.write(f"heard:{ask.owner}:{ask.index}", 1)


def was_heard(scene: Scene, ask: Ask) -> bool:
    return bool(scene.passing.number(f"heard:{ask.owner}:{ask.index}"))


class Told(NamedTuple):
    by: str  # the id of a character or a room
    text: str
    topics: str = ""
    rewarded: bool = False  # it set a flag or gave something


def heard(scene: Scene) -> Iterator[Told]:
    """In the order heard."""
    story = scene.story
    for key in scene.passing.notes:
        kind, id, index = (*key.split(":", 2), "", "")[:3]
        owner = story.entities.get(id) or story.rooms.get(id)
        if kind == "heard" and owner and index.isdecimal() and int(index) < len(owner.answers):
            answer = owner.answers[int(index)]
            yield Told(id, scene.wording(answer.text).strip(), " ".join(answer.about), bool(answer.set or answer.give))
        elif kind == "talked" and id in story.entities:
            yield Told(id, scene.wording(story.entities[id].says).strip())
