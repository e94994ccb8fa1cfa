"""One obstacle's approaches, as rivals for a line."""

from storyrunner.puppy.gm.understanding.cast import names_of
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.profiles import Profile, profile_of
from storyrunner.puppy.story.model import Approach, Obstacle, mentioned


class Field:
    def __init__(self, line: Line, obstacle: Obstacle) -> None:
        self.line, cast = line, line.cast
        self.figure = cast.obstacles[obstacle.id]
        self.behind = cast.behind(self.figure)
        self.profiles = {
            approach: profile_of(line.vocabulary, approach, cast.nouns, cast.proper_names, _clues(line, approach))
            for approach in obstacle.approaches.values()
        }
        # Any of the approaches might be told with these, so they favour none.
        self.title = {*names_of(line.vocabulary, obstacle.name), *(stem for one in self.behind for stem in one.names)}

    def rivals(self, profile: Profile) -> list[Profile]:
        return [other for other in self.profiles.values() if other is not profile]


def _clues(line: Line, approach: Approach) -> str:
    """The room's answers that have opened it, whose words the player will use."""
    here, needed = line.situation, {need.id for need in mentioned(approach.needs)}
    opened = (answer for answer in here.room.answers if any(id in needed and here.holds(id) for id in answer.set))
    return " ".join(variant.text for answer in opened for variant in answer.text)
