"""The rule model as tables of instructions, and their interpreter, which runs many games at once.

A world is a row of small numbers, one for each variable. An instruction writes one column, then reads one, and the
value read picks the next instruction. Every game takes its own path through the same few array operations, so a step
costs the same however many rules the story has. A negative instruction ends a run, and `~instruction` is its result.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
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
_MOST_FORKED = 100_000_000  # columns of worlds


class TooManyBranches(Exception):
    pass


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


class Deed(NamedTuple):
    """What a rule can do by itself, as against the events that follow it."""

    reads: int  # a bit for each column
    writes: int
    remembers: int  # what a failure both reads and writes, as with a last chance
    endings: frozenset[int]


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
    cures: Array  # a bit for each skill whose removable condition it can take off
    is_clue: Array  # a question or a thing that best play may as well have at once
    is_quiet: Array  # an action of the story's own that has no check, such as hiding
    leads_to: Array  # the one room to which a rule's own success goes, or -1
    deeds: Sequence[Deed]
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

    @cached_property
    def is_cure(self) -> Array:
        return self.cures > 0

    @cached_property
    def has_rolls(self) -> bool:
        return bool(self.sizes[DIE] > 1)

    @property
    def forgotten(self) -> int:
        """The value of a variable that is not known. A run that reads it has the result 0, and ends in no room."""
        return int(np.iinfo(self.start.dtype).max)

    def test(self, worlds: Array, games: Array, guards: Array, read: Array | None = None) -> Array:
        """The result of each guard in its game's world. `read` is marked, as `worlds` is laid out."""
        results, live = ~guards, (guards >= 0).nonzero()[0]
        at, cells = guards.take(live), games.take(live) * worlds.shape[1]
        while len(live):
            columns = cells + self.reads.take(at)
            if read is not None:
                read.put(columns, True)
            at = self.nexts.take(self.bases.take(at) + worlds.take(columns))
            results[live] = ~at
            going = (at >= 0).nonzero()[0]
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
                going = (at >= 0).nonzero()[0]
                at, cells = at.take(going), cells.take(going)

    def branches(self, worlds: Array, owners: Array, entries: Array, write: bool) -> Branches:
        """Run each entry on its owner's world, for every throw of the die and every puppy.

        Raises TooManyBranches rather than fill the memory.
        """
        runs, chances, at = np.arange(len(entries)), np.ones(len(entries)), entries.copy()
        tested, held = np.zeros((2, len(entries)), np.intp)
        worlds, owners = (worlds.take(owners, axis=0), runs) if write else (worlds, owners)
        waves, made = [], 0
        while True:
            forks = self._run_to_forks(worlds, owners, at, write)
            done = np.flatnonzero(at < 0)
            after = worlds.take(done, axis=0) if write else done
            waves.append((*(part.take(done) for part in (runs, ~at, chances, tested, held)), after))
            if not len(forks):
                break
            which, value = spans(self.sizes.take(self.reads.take(at.take(forks))))
            parents, column = forks.take(which), self.reads.take(at.take(forks)).take(which)
            bit = (column != DIE) << np.maximum(column - HELD, 0)
            agrees = (held.take(parents) ^ bit * value) & tested.take(parents) & bit == 0
            kept = np.flatnonzero(agrees & self._can_hold(held.take(parents) | bit * value))
            parents, bit, value = parents.take(kept), bit.take(kept), value.take(kept)
            if (made := made + len(parents) * (worlds.shape[1] if write else 1)) > _MOST_FORKED:
                raise TooManyBranches
            runs, at = runs.take(parents), self.nexts.take(self.bases.take(at.take(parents)) + value)
            tested, held = tested.take(parents) | bit, held.take(parents) | bit * value
            chances = chances.take(parents) / np.where(bit, 1, self.sizes[DIE])
            worlds, owners = (
                (worlds.take(parents, axis=0), np.arange(len(at))) if write else (worlds, owners.take(parents))
            )
        if len(waves) == 1:
            return Branches(*waves[0])
        joined = [np.concatenate(parts) for parts in zip(*waves, strict=True)]
        return Branches(*(part.take(joined[0].argsort(kind="stable"), axis=0) for part in joined))

    def _run_to_forks(self, worlds: Array, owners: Array, at: Array, write: bool) -> Array:
        """Advances `at`. Gives the runs that have come to the die or to a condition."""
        forks, live, flat = [np.zeros(0, np.intp)], np.flatnonzero(at >= 0), worlds.reshape(-1)
        while len(live):
            now, cells = at.take(live), owners.take(live) * worlds.shape[1]
            if write:
                flat[cells + self.writes.take(now)] = self.values.take(now)
            columns = self.reads.take(now)
            found, forking = flat.take(cells + columns), (columns == DIE) | ((columns >= HELD) & (columns < OTHERS))
            then = self.nexts.take(self.bases.take(now) + found, mode="clip")
            if len(lost := np.flatnonzero(found == self.forgotten)):
                then[lost] = DONE
                if write:
                    flat[cells.take(lost) + ROOM] = self.forgotten
            at[live] = np.where(forking, now, then)
            forks.append(live[forking])
            live = live[(then >= 0) & ~forking]
        return np.concatenate(forks)

    def _can_hold(self, held: Array) -> Array:
        """A puppy wears two removable conditions only if it starts with them."""
        worn = held & bodies.WORN_BITS
        return (np.bitwise_count(worn) < 2) | (worn & ~self.worn_at_start == 0)
