"""A story made ready for playtesting, from one starting point."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from storyrunner.core.game import Document
from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.assembler import assemble
from storyrunner.puppy.analysis.playtest.graph import Explorer, Graph
from storyrunner.puppy.analysis.playtest.liveness import Footprints, KeepOnly
from storyrunner.puppy.analysis.playtest.newcomer import ideas
from storyrunner.puppy.analysis.playtest.program import ROOM
from storyrunner.puppy.breeds import Build
from storyrunner.puppy.rules.actions import Action, Attempt, Idea, Perform, Reply
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.start import starting_state
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import MODIFIERS

STOCK = "(stock trouble)"  # all of the GM's complications, as one obstacle
_FIRST_LOOK = 1_000  # nodes


class Stage:
    def __init__(self, story: Story, placing: Document | None = None) -> None:
        """`placing` holds the starting flags. Raises UserError if they do not fit, or the story is past the limits."""
        self.story, self.placing, self.engine = story, placing or {}, Engine(story)
        self.dog = self.start(Build(MODIFIERS)).dog
        self.program = assemble(self.engine, self.start(Build(MODIFIERS)), ideas(self.engine))
        is_idea = np.array([isinstance(action, Idea) for action in self.program.actions], bool)
        self.own_menu, self.shown_menu = (self.program.menu.only(~left) for left in (is_idea, self.program.hidden))
        self.listed_menu = self.own_menu.only(~self.program.hidden)
        owners = [self._subject(action) for action in self.program.actions]
        # Obstacles, then the story's actions and conversations; and each rule's place in that list, or -1.
        self.subjects = list(dict.fromkeys((*story.obstacles, *filter(None, owners))))
        numbers = {id: number for number, id in enumerate(self.subjects)}
        self.subject_of = np.array([numbers.get(id, -1) for id in owners], np.intp)

    def start(self, build: Build) -> State:
        return starting_state(self.engine, build.base, self.placing)

    def bodies(self, builds: Sequence[Build]) -> Array:
        return np.array([bodies.body_of(self.dog._replace(base=build.base)) for build in builds], np.int64)

    @cached_property
    def footprints(self) -> Footprints:
        return Footprints(self.program)

    @cached_property
    def explorer(self) -> Explorer:
        """Of the story's own actions, exactly."""
        explorer = Explorer(self.program, self.own_menu, KeepOnly(self.footprints.live(self.own_menu), self.program))
        explorer.begin(self.program.start[None])
        return explorer

    def whole_graph(self, most: int) -> Graph | None:
        """None if it has more nodes. It gives up early on a story that has many in its first few rooms."""
        explorer = self.explorer
        for limit in (_FIRST_LOOK, most // 8, most):
            if explorer.explore(limit):
                return explorer.graph()
            seen, waiting = np.unique(explorer.worlds(np.arange(len(explorer)))[:, ROOM]), len(explorer.frontier())
            if waiting * (self.program.menu.rooms / len(seen)) ** 2 > most / 2 and waiting > limit / 5:
                break
        return None

    def leisurely_graph(self, most: int) -> Graph | None:
        """A whole graph in which clues may be left for later, as a random player leaves them."""
        program = replace(self.program, is_clue=np.zeros_like(self.program.is_clue))
        explorer = Explorer(program, self.own_menu, self.explorer.forget)
        explorer.begin(program.start[None])
        return explorer.graph() if explorer.explore(most) else None

    def _subject(self, action: Action) -> str:
        match action:
            case Attempt(id) | Idea(id):
                return id if id in self.story.obstacles else STOCK
            case Perform(id):
                return f"action {id}"
            case Reply(id):
                return f"conversation {id}"
            case _:
                return ""
