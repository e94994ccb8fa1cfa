"""Where each game of a batch is, and where its move takes it.

A game stands at a `node`: a run of `options`, each a move that the bot might make there. The node is one number,
the index of its first option and, in the low bits, how many there are. A finished game rests at a node that has
one option, whose index says how it ended.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Protocol

import numpy as np

from storyrunner.content.errors import UserError
from storyrunner.puppy.analysis.playtest.fast.arrays import WORD, Array, Cache, Column, from_words, mixed, to_words
from storyrunner.puppy.analysis.playtest.fast.moves import MoveTables
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Effect, Move, Place, Spot
from storyrunner.puppy.analysis.playtest.model.harm import DEFEAT, SLOTS, WORN
from storyrunner.puppy.rules.actions import Action

COUNT_BITS = 12
COUNT = (1 << COUNT_BITS) - 1
STUCK, DEFEATED, FIRST_ENDING = range(3)
MOST_OPTIONS = 600_000
MOST_VIEWS = 400_000


class Chooser(Protocol):
    def sees(self, place: Place) -> int:
        """The bits that its choice there depends on, besides those that decide what is legal."""

    def options(self, place: Place, bits: int) -> tuple[tuple[Move, ...], Hashable]:
        """The moves that it might make, and whatever else it needs to choose between them."""

    def note(self, first: int, moves: tuple[Move, ...], thoughts: Hashable) -> None:
        """Those have become the options from `first` on."""


class TooManyWorlds(Exception):
    pass


def resting(end: int) -> int:
    return end << COUNT_BITS | 1


class Worlds(ABC):
    def __init__(self, atlas: Atlas, moves: MoveTables, bot: Chooser) -> None:
        self.atlas, self._moves, self._bot = atlas, moves, bot
        self._ends = {id: FIRST_ENDING + number for number, id in enumerate(atlas.story.endings)}
        self.rests = FIRST_ENDING + len(self._ends)
        # What some game has done, the rooms that it has come to, and the facts that it has gained.
        self.tried, self.entered, self.gained = set[Action](), {atlas.start[0].room}, 0
        self._forget()

    @abstractmethod
    def begin(self, games: int) -> Array:
        """The nodes of a new batch."""

    @abstractmethod
    def advance(self, options: Array, slots: Array, games: Array) -> Array:
        """The nodes that those games come to."""

    def settle(self, options: Array, games: Array) -> None:  # noqa: B027
        """Turn any stand-ins among the options picked into real ones."""

    @property
    def rolls(self) -> Array:
        """By option, as its move's."""
        if self._rolls.size < self.rows.size:
            self._rolls.extend(self._moves.rolls.data.take(self.rows.data[self._rolls.size : self.rows.size]))
        return self._rolls.data

    def _forget(self) -> None:
        self.rows, self._rolls = Column(np.uint32), Column(np.uint32)  # by option
        self.rows.reserve(self.rests)
        self._nodes: dict[Hashable, int] = {}

    def _node(self, place: Place, bits: int, alone: bool) -> int:
        """Spots where the bot sees the same share a node, unless each must be `alone`."""
        if place.ending:
            return resting(self._ends[place.ending])
        seen = bits & (place.reads | self.atlas.cures[bits & WORN] | self._bot.sees(place))
        choice = self._bot.options(place, seen)
        return self._add_options(choice, alone) if choice[0] else resting(STUCK)

    def _add_options(self, choice: tuple[tuple[Move, ...], Hashable], alone: bool) -> int:
        moves, thoughts = choice
        if len(moves) > COUNT:
            raise UserError(
                f"The room {moves[0].place.room} offers over {COUNT:,} actions at once. Split it to playtest it."
            )
        node = None if alone else self._nodes.get(choice)
        if node is None:
            first = self.rows.extend(self._moves.rows(moves))
            self._bot.note(first, moves, thoughts)
            node = self._nodes[choice] = first << COUNT_BITS | len(moves)
        return node

    def _take(self, row: int, slot: int) -> Effect | None:
        move = self.atlas.moves[row - 1]
        self.tried.add(move.action)
        if slot == DEFEAT:
            return None
        effect = self.atlas.effect(move, slot)
        self.entered.add(effect.place.room)
        self.gained |= effect.adds
        return effect


class WholeWorlds(Worlds):
    """Each world has its own node, so a step is one look-up. For stories whose runs meet few worlds."""

    def __init__(self, atlas: Atlas, moves: MoveTables, bot: Chooser, most: int) -> None:
        super().__init__(atlas, moves, bot)
        self._most = most
        self._by_spot: dict[Spot, int] = {}
        self._bits = [0] * self.rests  # by option
        self._onward = Column(np.uint32, SLOTS)  # zero until first taken
        self._onward.extend([[resting(end)] * SLOTS for end in range(self.rests)])

    def begin(self, games: int) -> Array:
        return np.full(games, self._node_of(self.atlas.start), np.uint32)

    def advance(self, options: Array, slots: Array, games: Array) -> Array:
        edges = options * SLOTS + slots
        nodes = self._onward.data.take(edges)
        if not nodes.all():
            for edge in set(edges[nodes == 0].tolist()):
                option, slot = divmod(edge, SLOTS)
                effect = self._take(int(self.rows.data[option]), slot)
                node = self._node_of(effect.on(self._bits[option])) if effect else resting(DEFEATED)
                self._onward.data[option, slot] = node
            nodes = self._onward.data.take(edges)
        return nodes

    def _node_of(self, spot: Spot) -> int:
        if spot not in self._by_spot:
            if len(self._by_spot) >= self._most or self.rows.size > MOST_OPTIONS:
                raise TooManyWorlds
            self._by_spot[spot] = self._node(*spot, alone=True)
            self._bits += [spot[1]] * (self.rows.size - len(self._bits))
            self._onward.reserve(self.rows.size)
        return self._by_spot[spot]


class LocalWorlds(Worlds):
    """Each game keeps its own bits, and its node is found from the few of them that matter where it is."""

    def __init__(self, atlas: Atlas, moves: MoveTables, bot: Chooser) -> None:
        super().__init__(atlas, moves, bot)
        self._words = words = -(-atlas.facts.size // WORD)
        self._effects = Column(np.uint32, SLOTS)  # by row and slot, an index into the next four; zero until taken
        self._keeps, self._adds, self._masks = (Column(np.uint64, words) for _ in range(3))
        self._salts = Column(np.uint64)
        self._places: list[Place | None] = []
        self._cures = np.array([to_words(mask, words) for mask in atlas.cures], np.uint64)
        self._add_effect(None)
        self._start = self._add_effect(Effect(atlas.start[0], -1, atlas.start[1]))

    def begin(self, games: int) -> Array:
        self._bits = np.zeros((self._words, games), np.uint64)
        return self._arrive(np.full(games, self._start), np.arange(games))

    def advance(self, options: Array, slots: Array, games: Array) -> Array:
        nodes = options << COUNT_BITS | 1
        playing = np.flatnonzero(options >= self.rests)
        edges = self.rows.data.take(options.take(playing)) * SLOTS + slots.take(playing)
        self._effects.reserve(self._moves.rolls.size)
        effects = self._effects.data.take(edges)
        if not effects.all():
            for edge in set(edges[effects == 0].tolist()):
                self._effects.data.flat[edge] = self._add_effect(self._take(*divmod(edge, SLOTS)))
            effects = self._effects.data.take(edges)
        if self.rows.size > MOST_OPTIONS:
            self._forget()  # every game is between nodes, so none is lost
        nodes[playing] = self._arrive(effects.astype(np.intp), games.take(playing).astype(np.intp))
        return nodes

    def _forget(self) -> None:
        super()._forget()
        self._cache = Cache()
        self._by_key: dict[int, int] = {}

    def _add_effect(self, effect: Effect | None) -> int:
        place = effect.place if effect else None
        mask = place.reads | self._bot.sees(place) if place and not place.ending else 0
        self._places.append(place)
        self._keeps.append(to_words(effect.keeps if effect and not effect.place.ending else 0, self._words))
        self._adds.append(to_words(effect.adds if effect and not effect.place.ending else 0, self._words))
        self._masks.append(to_words(mask, self._words))
        return self._salts.extend(mixed(np.array([place.number + 2 if place else 1], np.uint64)))

    def _arrive(self, effects: Array, games: Array) -> Array:
        for word, column in enumerate(self._bits):
            cells = effects * self._words + word
            column[games] = column.take(games) & self._keeps.data.take(cells) | self._adds.data.take(cells)
        return self._look_up(effects, games)

    def _look_up(self, effects: Array, games: Array) -> Array:
        keys, words = self._salts.data.take(effects), self._bits.take(games, axis=1)
        for word, bits in enumerate(words):
            mask = self._masks.data.take(effects * self._words + word)
            if self._cures[:, word].any():
                mask |= self._cures[:, word].take((words[0] & WORN).view(np.int64))
            keys = mixed(keys ^ bits & mask)

        def work_out(examples: Array) -> list[int]:
            if len(self._by_key) > MOST_VIEWS:
                self._by_key.clear()
            unknown = keys[examples].tolist()
            worlds = zip(effects[examples].tolist(), from_words(words[:, examples]), strict=True)
            for key, (effect, bits) in zip(unknown, worlds, strict=True):
                if key not in self._by_key:
                    place = self._places[effect]
                    self._by_key[key] = self._node(place, bits, alone=False) if place else resting(DEFEATED)
            return [self._by_key[key] for key in unknown]

        return self._cache.get(keys, work_out)
