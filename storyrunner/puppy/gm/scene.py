"""All that the GM has before them during one turn."""

import re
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
from storyrunner.puppy.story.model import Text, Variant
from storyrunner.puppy.story.parts import parts

T = TypeVar("T")
VISIT = "visit"  # the note that counts changes of room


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

    def aside(self) -> "Scene":
        """A copy, on which something can be tried and leave no note."""
        return Scene(self.engine, self.state, self.name, self.seed, self.memory, proposal=self.proposal)

    def choose(self, options: Sequence[T], *key: object) -> T:
        """A choice of the GM's that depends on the seed and the key alone."""
        return options[below(len(options), self.seed, "gm", *key)]

    def can_say(self, key: str) -> bool:
        return bool(key and ways_to_say(key, self.story))

    def say(self, key: str, **names: object) -> str:
        """One of the GM's lines, filled in as `grammar.fill` does. Every way to say it is used before any twice."""
        ways = ways_to_say(key, self.story)
        if len(ways) > 1:
            ways = shuffled(ways, self.seed, key)[self.passing.tally(f"said:{key}") % len(ways) :]
        return fill(ways[0], {"name": self.name, **names})

    def say_first(self, *keys: str, **names: object) -> str:
        """The first of these lines that the GM has, or nothing."""
        key = next(filter(self.can_say, keys), None)
        return self.say(key, **names) if key else ""

    def tell(
        self, text: Text, style: Style = "prose", situation: Situation | None = None, *, of_room: bool = False
    ) -> tuple[Passage, ...]:
        """The author's words as they stand now: one passage, or none. A text that varies takes its next turn.

        In a description `of_room`, a `first` text holds until the puppy has left.
        """
        situation = situation or self.situation
        variant = self._varied(text, situation, of_room, advance=True)
        if variant is None or not variant.text.strip():
            return ()
        return (Passage(self.filled(variant.text, situation).strip(), style, origin=variant),)

    def wording(self, text: Text, *, of_room: bool = False) -> str:
        """The words that a text had when it was last told, or will have the first time."""
        variant = self._varied(text, self.situation, of_room, advance=False)
        return self.filled(variant.text) if variant else ""

    def filled(self, words: str, situation: Situation | None = None) -> str:
        """With the puppy's name for `{name}`, and a counter's word or number for its id."""

        def value(found: re.Match[str]) -> str:
            if counter := self.story.counters.get(found[1]):
                return counter.word((situation or self.situation).counter(counter.id))
            return self.name if found[1] == "name" else found[0]

        return re.sub(r"\{(\w+)\}", value, words)

    def _varied(self, text: Text, situation: Situation, of_room: bool, advance: bool) -> Variant | None:
        variant = situation.variant(text)
        if variant is None or not variant.turns:
            return variant
        # By its words and not its place, so that a save keeps the count when the story is edited.
        words = (part.text for part in parts(variant, Variant))
        key = f"varied:{below(10**9, 0, situation.room.id if of_room else '', *words)}"
        if variant.order == "first" and of_room:
            visit = self.passing.number(VISIT)
            times = int(self.passing.number(key, visit) != visit)
            if advance and not times:
                self.passing.write(key, visit)
        else:
            times = self.passing.tally(key) if advance else max(self.passing.number(key) - 1, 0)
        turns = shuffled(variant.turns, self.seed, key) if variant.order == "shuffle" else variant.turns
        turn = turns[min(times, 1) if variant.order == "first" else times % len(turns)]
        return self._varied(turn, situation, of_room, advance)
