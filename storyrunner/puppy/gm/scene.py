"""All that the GM has before them during one turn."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from storyrunner.core.dice import below, shuffled
from storyrunner.core.game import Passage, Style
from storyrunner.puppy.gm.grammar import fill
from storyrunner.puppy.gm.intents import Option
from storyrunner.puppy.gm.memory import Memory, Page
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.rules.actions import Trial
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Text

T = TypeVar("T")


class Scene:
    """Only the two pages of notes change; the table keeps them when the turn is over."""

    def __init__(
        self,
        engine: Engine,
        state: State,
        name: str,
        seed: int,
        memory: Memory,
        *,
        visited: frozenset[str] = frozenset(),
        came_from: str = "",
        proposal: Trial | None = None,
        asked: tuple[Option, ...] = (),
    ) -> None:
        self.engine, self.story, self.state, self.name, self.seed = engine, engine.story, state, name, seed
        self.visited, self.came_from, self.proposal = visited, came_from, proposal
        self.asked = asked  # the options of a question that the GM has just put
        self.lasting, self.passing = Page(memory.lasting), Page(memory.passing)

    @cached_property
    def situation(self) -> Situation:
        return self.engine.view(self.state)

    @property
    def memory(self) -> Memory:
        return Memory(self.lasting.notes, self.passing.notes)

    def at(self, state: State) -> "Scene":
        """The same turn, and the same notes, after an action."""
        later = Scene(self.engine, state, self.name, self.seed, self.memory, visited=self.visited | {state.world.room})
        later.lasting, later.passing = self.lasting, self.passing
        return later

    def choose(self, options: Sequence[T], *key: object) -> T:
        """A choice of the GM's that depends on the seed and the key alone."""
        return options[below(len(options), self.seed, "gm", *key)]

    def can_say(self, key: str) -> bool:
        return bool(ways_to_say(key, self.story))

    def say(self, key: str, **names: object) -> str:
        """One of the GM's lines, filled in as `grammar.fill` does. Every way to say it is used before any twice."""
        ways = ways_to_say(key, self.story)
        if len(ways) > 1:
            ways = shuffled(ways, self.seed, key)[self.passing.tally(f"said:{key}") % len(ways) :]
        return fill(ways[0], {"name": self.name, **names})

    def tell(self, text: Text, style: Style = "prose", situation: Situation | None = None) -> tuple[Passage, ...]:
        """The author's words as they stand now: one passage, or none."""
        variant = (situation or self.situation).told(text)
        if variant is None or not variant.text.strip():
            return ()
        return (Passage(variant.text.replace("{name}", self.name).strip(), style, origin=variant),)
