"""The rule model as tables of instructions, and their interpreter, which runs many games at once.

A world is a row of small numbers, one for each variable. An instruction writes one column, then reads one, and the
value read picks the next instruction. Every game takes its own path through the same few array operations, so a step
costs the same however many rules the story has. A negative instruction ends a run, and `~instruction` is its result.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, spans
from storyrunner.puppy.analysis.playtest.checks import Trials
from storyrunner.puppy.rules.actions import Action
from storyrunner.puppy.rules.model import Value, Variable

# The first columns. ZERO is read and written by instructions that need not; reading DIE throws a d6.
ZERO, DIE, ENDING, ROOM, COMPLICATION, CONVERSATION, HELD = range(7)
PLACE = slice(ROOM, HELD)
OTHERS = HELD + len(bodies.CONDITIONS)  # from here on, a variable's value at the start is 0
DONE = ~0


class Menu(NamedTuple):
    """Which rules are worth testing where. A world's candidates are those of three lists.

    There is a list for each room, another for each room while a complication stands, one for each complication and one
    for each conversation.
    """

    rooms: int
    complications: int
    starts: Array
    counts: Array
    rules: Array
    guards: Array  # instructions whose result is the rule's trial

    def only(self, wanted: Array) -> "Menu":
        """With the rules that are marked."""
        kept = wanted.take(self.rules)
        counts = np.bincount(spans(self.counts)[0][kept], minlength=len(self.counts))
        return Menu(
            self.rooms, self.complications, counts.cumsum() - counts, counts, self.rules[kept], self.guards[kept]
        )

    def lists(self, places: Array) -> Array:
        """[list, world], from the PLACE columns."""
        room, trouble, talk = places.T.astype(np.intp)
        first = 2 * self.rooms
        return np.array([room + self.rooms * (trouble > 0), first + trouble, first + self.complications + talk])

    def candidates(self, lists: Array, owners: Array, positions: Array) -> Array:
        """Places in `rules`, from positions in each owner's three lists laid end to end."""
        counts, found = self.counts.take(lists), self.starts.take(lists[0]).take(owners) + positions
        for at in (1, 2):
            if counts[at].any():
                beyond = positions - counts[:at].sum(axis=0).take(owners)
                found = np.where(beyond < 0, found, self.starts.take(lists[at]).take(owners) + beyond)
        return found

    def every(self, places: Array) -> tuple[Array, Array]:
        """Each world's candidates: their owners, and their places in `rules`."""
        lists = self.lists(places)
        owners, positions = spans(self.counts.take(lists).sum(axis=0))
        return owners, self.candidates(lists, owners, positions)

    def entries_of(self, places: Array, rules: Array) -> tuple[Array, Array]:
        """Likewise, but only each world's own rule."""
        owners, entries = self.every(places)
        own = self.rules.take(entries) == rules.take(owners)
        return owners[own], entries[own]


class Branches(NamedTuple):
    """All the ways that some runs can go."""

    runs: Array  # whose each is
    results: Array
    chances: Array
    tested: Array  # the conditions that it depends on, as `bodies.held` gives them
    held: Array  # those of them that must be held
    worlds: Array  # afterwards, if the runs were of blocks


@dataclass(frozen=True)
class Program:
    variables: Sequence[Variable | None]  # by column
    domains: Sequence[Sequence[Value]]  # what each of a column's numbers stands for
    sizes: Array  # how many values each column has
    start: Array
    actions: Sequence[Action]  # by rule
    hidden: Array
    is_turn: Array
    leads_to: Array  # the one room to which a rule's own success goes, or -1
    own_endings: Sequence[frozenset[int]]  # those that a rule's deed can bring, as against the events after it
    menu: Menu
    blocks: Array  # [rule, slot]
    trials: Trials
    results: Sequence[str]  # of each ending, by the value in the ENDING column
    worn_at_start: int
    # The instructions.
    writes: Array
    values: Array
    reads: Array
    bases: Array
    nexts: Array  # by base plus the value read

    @property
    def has_rolls(self) -> bool:
        return bool(self.sizes[DIE] > 1)

    @property
    def forgotten(self) -> int:
        """The value of a variable that is not known. A run that reads it has the result 0, and ends in no room."""
        return int(np.iinfo(self.start.dtype).max)

    def test(self, worlds: Array, games: Array, guards: Array, read: Array | None = None) -> Array:
        """The result of each guard in its game's world. `read` is marked, as `worlds` is laid out."""
        results, live = ~guards, np.flatnonzero(guards >= 0)
        at, cells = guards.take(live), games.take(live) * worlds.shape[1]
        while len(live):
            columns = cells + self.reads.take(at)
            if read is not None:
                read.put(columns, True)
            at = self.nexts.take(self.bases.take(at) + worlds.take(columns))
            results[live] = ~at
            going = np.flatnonzero(at >= 0)
            live, at, cells = live.take(going), at.take(going), cells.take(going)
        return results

    def run(
        self,
        worlds: Array,
        games: Array,
        blocks: Array,
        throw: Callable[[Array], Array],
        read: Array | None = None,
        reached: Array | None = None,
    ) -> None:
        """Run a block on each game's world. `throw` gives those games a face less one; `reached` marks instructions."""
        flat, width, going = worlds.reshape(-1), worlds.shape[1], np.flatnonzero(blocks >= 0)
        at, cells = blocks.take(going), games.take(going) * width
        while len(at):
            flat[cells + self.writes.take(at)] = self.values.take(at)
            columns = self.reads.take(at)
            found = flat.take(cells + columns)
            if self.has_rolls and len(rolling := np.flatnonzero(columns == DIE)):
                found[rolling] = throw(cells.take(rolling) // width)
            if read is not None:
                read.put(cells + columns, True)
            if reached is not None:
                reached[at] = True
            at = self.nexts.take(self.bases.take(at) + found)
            if at.min() < 0:
                going = np.flatnonzero(at >= 0)
                at, cells = at.take(going), cells.take(going)

    def branches(self, worlds: Array, owners: Array, entries: Array, write: bool) -> Branches:
        """Run each entry on its owner's world, for every throw of the die and every puppy."""
        runs, at, chances = np.arange(len(entries)), entries.copy(), np.ones(len(entries))
        tested, held = np.zeros((2, len(entries)), np.intp)
        worlds, rows = (worlds.take(owners, axis=0), runs) if write else (worlds, owners)
        live = np.flatnonzero(at >= 0)
        while len(live):
            now, cells = at.take(live), rows.take(live) * worlds.shape[1]
            if write:
                worlds.put(cells + self.writes.take(now), self.values.take(now))
            columns, bases = self.reads.take(now), self.bases.take(now)
            found = worlds.take(cells + columns).astype(np.intp)
            if len(lost := np.flatnonzero(found == self.forgotten)):
                found[lost], bases[lost] = 0, len(self.nexts) - 1
                if write:
                    worlds[rows.take(live.take(lost)), ROOM] = self.forgotten
            at[live] = self.nexts.take(bases + found)
            if len(forks := np.flatnonzero((columns == DIE) | ((columns >= HELD) & (columns < OTHERS)))):
                which, value = spans(self.sizes.take(columns.take(forks)))
                parent, column = live.take(forks).take(which), columns.take(forks).take(which)
                bit = (column != DIE) << np.maximum(column - HELD, 0)
                now_tested, now_held = tested.take(parent) | bit, held.take(parent) | bit * value
                kept = ((held.take(parent) ^ bit * value) & tested.take(parent) & bit == 0) & self._can_hold(now_held)
                kept, ended = np.flatnonzero(kept), live.take(forks)
                parent, then = parent.take(kept), self.nexts.take((bases.take(forks).take(which) + value).take(kept))
                shares = chances.take(parent) / np.where(column.take(kept) == DIE, self.sizes[DIE], 1)
                at[ended], chances[ended] = DONE, 0
                added = np.arange(len(at), len(at) + len(kept))
                if write:
                    worlds = np.concatenate([worlds, worlds.take(parent, axis=0)])
                rows = np.concatenate([rows, added if write else rows.take(parent)])
                runs, at = np.concatenate([runs, runs.take(parent)]), np.concatenate([at, then])
                tested = np.concatenate([tested, now_tested.take(kept)])
                held, chances = np.concatenate([held, now_held.take(kept)]), np.concatenate([chances, shares])
                live = np.concatenate([live, added])
            live = live[at.take(live) >= 0]
        order = np.flatnonzero(chances)
        order = order.take(runs.take(order).argsort(kind="stable"))
        parts = (runs, ~at, chances, tested, held)
        return Branches(*(part.take(order) for part in parts), worlds.take(order, axis=0) if write else worlds)

    def _can_hold(self, held: Array) -> Array:
        """A puppy wears two removable conditions only if it starts with them."""
        worn = held & bodies.WORN_BITS
        return (np.bitwise_count(worn) < 2) | (worn & ~self.worn_at_start == 0)
