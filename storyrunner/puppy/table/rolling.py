"""With real dice, each check is told before the next throw is asked for."""

from collections.abc import Sequence

from storyrunner.core.dice import Dice, DiceNeeded, DiceTape, Die
from storyrunner.core.game import PausedForDice
from storyrunner.puppy.gm.narration.result import tell_roll
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Action
from storyrunner.puppy.rules.dog import roll_check
from storyrunner.puppy.rules.engine import State
from storyrunner.puppy.rules.events import Event


def apply_aloud(scene: Scene, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
    watched = _Watched(dice)
    try:
        return scene.engine.apply(scene.state, action, watched)
    except DiceNeeded as needed:
        thrown = scene.engine.check(scene.state, action)[: len(watched.faces) // 2]
        rolls = roll_check(scene.state.dog, thrown, scene.story.rules, DiceTape(0, watched.faces))
        raise PausedForDice(needed, [tell_roll(scene, roll) for roll in rolls]) from None


class _Watched:
    def __init__(self, dice: Dice) -> None:
        self._dice, self.faces = dice, list[int]()

    def roll(self, die: Die, count: int, purpose: str, *, secret: bool = False) -> tuple[int, ...]:
        faces = self._dice.roll(die, count, purpose, secret=secret)
        self.faces += faces
        return faces
