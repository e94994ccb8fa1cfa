"""Which of the story's answers the puppy has heard. Their nouns can then be examined, and their topics are offered."""

from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Ask


def note_heard(scene: Scene, ask: Ask) -> None:
    scene.passing.write(f"heard:{ask.owner}:{ask.index}", 1)


def was_heard(scene: Scene, ask: Ask) -> bool:
    return bool(scene.passing.number(f"heard:{ask.owner}:{ask.index}"))
