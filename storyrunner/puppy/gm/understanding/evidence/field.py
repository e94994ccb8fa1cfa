"""One obstacle's approaches, as rivals for a line."""

from storyrunner.puppy.gm.understanding.cast import names_of
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.profiles import Profile, profile_of
from storyrunner.puppy.story import Obstacle


class Field:
    def __init__(self, line: Line, obstacle: Obstacle) -> None:
        self.line, cast = line, line.cast
        self.figure = cast.obstacles[obstacle.id]
        self.behind = cast.behind(self.figure)
        self.profiles = {
            approach: profile_of(line.vocabulary, approach, cast.nouns, cast.proper_names)
            for approach in obstacle.approaches.values()
        }
        # Any of the approaches might be told with these, so they favour none.
        self.title = {*names_of(line.vocabulary, obstacle.name), *(stem for one in self.behind for stem in one.names)}

    def rivals(self, profile: Profile) -> list[Profile]:
        return [other for other in self.profiles.values() if other is not profile]
