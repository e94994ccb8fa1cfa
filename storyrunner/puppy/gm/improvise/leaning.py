"""The original asks that the highest skill should not always be the easiest way, so the GM keeps count."""

from storyrunner.puppy.gm.intents import Manner
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.tables import SKILLS, Check, Skill

_NOTE = "leaning"


def best_skill(scene: Scene) -> Skill:
    return max(SKILLS, key=scene.state.dog.modifier)


def note_roll(scene: Scene, check: Check) -> None:
    """Rolls with the best skill build a habit, and others break it faster."""
    if check:
        habit = scene.passing.number(_NOTE)
        scene.passing.write(_NOTE, min(habit + 1, 5) if best_skill(scene) in dict(check) else max(habit - 2, 0))


def penalty(scene: Scene) -> int:
    return min(max(scene.passing.number(_NOTE), 0) // 2, 2)


def note_success(scene: Scene, manner: Manner) -> None:
    scene.passing.tally(f"worked:{manner}")


def times_worked(scene: Scene, manner: Manner) -> int:
    """Up to three, so that no one verb carries a puppy through a story."""
    return min(max(scene.passing.number(f"worked:{manner}"), 0), 3)
