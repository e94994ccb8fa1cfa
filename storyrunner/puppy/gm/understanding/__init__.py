"""Reading a player's line. `docs/gm.md` tells how it is done."""

from storyrunner.puppy.gm.understanding.explaining import explain
from storyrunner.puppy.gm.understanding.reader import understand
from storyrunner.puppy.gm.understanding.replies import opens_with_no
from storyrunner.puppy.gm.understanding.twins import Twins, twins

__all__ = ["Twins", "explain", "opens_with_no", "twins", "understand"]
