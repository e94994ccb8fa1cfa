"""What the puppy has been told: the story's answers that it has heard, and what characters say to anyone."""

from collections.abc import Iterator

from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Ask


def note_heard(scene: Scene, ask: Ask) -> None:
    scene.passing.write(f"heard:{ask.owner}:{ask.index}", 1)


def was_heard(scene: Scene, ask: Ask) -> bool:
    return bool(scene.passing.number(f"heard:{ask.owner}:{ask.index}"))


def heard(scene: Scene) -> Iterator[tuple[str, str]]:
    """Who or which room told it, and the words, in the order heard."""
    story = scene.story
    for key in scene.passing.notes:
        kind, id, index = (*key.split(":", 2), "", "")[:3]
        owner = story.entities.get(id) or story.rooms.get(id)
        if kind == "heard" and owner and index.isdecimal() and int(index) < len(owner.answers):
            text = owner.answers[int(index)].text
        elif kind == "talked" and id in story.entities:
            text = story.entities[id].says
        else:
            continue
        if variant := scene.situation.told(text):
            yield id, variant.text.replace("{name}", scene.name).strip()
