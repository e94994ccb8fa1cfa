"""Finding ways to a win through a story that has too many worlds to list.

Scouts explore at random, with lucky dice and no harm. The game of one that wins is then cut down to the steps on which
the win depended. Those routes show which worlds are worth planning for, and which variables matter on the way.
"""

from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, best_of_each, bits_to_flags, flags_to_bits, row_bytes
from storyrunner.puppy.analysis.playtest.checks import DISASTER, NO_CHECK, PASSED, SLIGHT, SLOTS
from storyrunner.puppy.analysis.playtest.games import Worlds, glance
from storyrunner.puppy.analysis.playtest.liveness import ALWAYS, Footprints
from storyrunner.puppy.analysis.playtest.program import ENDING, HELD, OTHERS, PLACE, ROOM, Menu, Program

_SCOUTS, _ENOUGH = 96, 40
_MOST_STEPS, _MOST_BYTES = 4_000, 100_000_000
_FAILING = 0.1  # how often a scout fails a check, for a story in which a failure leads on


class Route(NamedTuple):
    """A list of each, by step."""

    worlds: Array  # before it, with every variable forgotten on which the rest does not depend
    rules: list[int]
    costs: list[float]  # the failures to be expected from there on
    assumed: Array  # the variables that it takes to be as at the start, though the steps before it do not


class Findings(NamedTuple):
    routes: list[Route]  # the cheapest first
    drifting: Array  # whether each column changes by itself, as a clock or a patrol does
    ambient: Array  # those columns, and the others that only events write
    seen: Array  # worlds in which a turn was taken and the game went on


class _Log(NamedTuple):
    """[step, scout]"""

    worlds: Array  # before the step; one more holds the last
    read: Array  # [step, by the guard or by the block, scout]: packed bits
    rules: Array  # -1 for a step that was not taken, or was taken back
    costs: Array


def scout(footprints: Footprints, menu: Menu, subjects: Array, born: Array, seed: int) -> Findings:
    """The scouts take turns to have the bodies `born`. `subjects` numbers each rule's obstacle, or is -1."""
    program, rng = footprints.program, np.random.default_rng(seed)
    shared = _written_by_most_turns(footprints)
    log = _explore(program, menu, np.resize(rng.permutation(born), _SCOUTS), shared, rng)
    changes = (log.worlds[1:] != log.worlds[:-1]).sum(axis=(0, 1))
    drifting = shared & (changes > 1.5 * _SCOUTS)
    winners = np.flatnonzero(np.take(program.results, log.worlds[-1, :, ENDING]) == "won")
    by_deeds = reduce(or_, (deed.writes for deed in program.deeds), ALWAYS)
    remembered = [0] * (subjects.max(initial=0) + 2)  # by any approach to each obstacle; the last is for none
    for subject, deed in zip(subjects.tolist(), program.deeds, strict=True):
        remembered[subject] |= deed.remembers * (subject >= 0)
    by_rule = [remembered[subject] for subject in subjects.tolist()]
    routes = [_cut_down(program, log, number, drifting, by_deeds, by_rule) for number in winners.tolist()]
    routes.sort(key=lambda route: route.costs[0])
    turns = (log.rules >= 0) & program.is_turn.take(log.rules)
    return Findings(
        routes,
        drifting,
        drifting | ~bits_to_flags(by_deeds, len(drifting)),
        log.worlds[:-1][turns],
    )


def _written_by_most_turns(footprints: Footprints) -> Array:
    program = footprints.program
    writes = [
        bits for bits, is_turn in zip(footprints.of_rules(footprints.writes), program.is_turn, strict=True) if is_turn
    ]
    columns = range(len(program.start))
    return np.array([at >= OTHERS and sum(bits >> at & 1 for bits in writes) * 3 > len(writes) for at in columns])


def _explore(program: Program, menu: Menu, born: Array, shared: Array, rng: np.random.Generator) -> _Log:
    live = np.arange(_SCOUTS)
    board, modifiers, wins = Worlds(program, menu, _SCOUTS, rng), bodies.modifiers(born), 0
    board.hold(live, bodies.held(born))
    steps: list[tuple[Array, ...]] = []
    worlds, won = board.worlds, np.array(program.results) == "won"
    uses, visits = np.zeros((_SCOUTS, len(program.actions))), np.zeros((_SCOUTS, menu.rooms + 1))
    haste = np.linspace(-1, 1, _SCOUTS)  # how much each prefers a new room to what is left in this one
    while len(live) and wins < _ENOUGH and len(steps) < min(_MOST_STEPS, _MOST_BYTES // worlds.nbytes):
        legal = glance(program, menu, worlds, live, rng)
        scouts, rooms = live.take(legal.owners), program.leads_to.take(legal.moves)
        odds = program.trials.odds(legal.trials, modifiers, scouts)
        scores = odds + 0.3 * rng.random(len(odds)) - 0.7 * uses[scouts, legal.moves]
        scores += np.where(rooms >= 0, haste.take(scouts) - 0.3 - 0.3 * visits[scouts, rooms], 0)
        scores += ~program.is_turn.take(legal.moves)
        chosen = best_of_each(legal.owners, scores)
        live, (_, rules, trials), odds = scouts.take(chosen), legal.picked(chosen), odds.take(chosen)
        failed = (trials != NO_CHECK) & ((rng.random(len(live)) < _FAILING) | (odds == 0))
        slots = np.where(failed, rng.integers(SLIGHT, DISASTER + 1, len(live)), PASSED)
        before, read = worlds.copy(), np.zeros((2, *worlds.shape), bool)
        owners, entries = menu.entries_of(worlds[live, PLACE], rules)
        program.test(worlds, live.take(owners), menu.guards.take(entries), read[0])
        program.run(
            worlds,
            live,
            program.blocks.take(rules * SLOTS + slots),
            lambda some: rng.integers(6, size=len(some)),
            read[1],
        )
        uses[live, rules] += np.where(failed, 0.3, 1)
        visits[live, worlds[live, ROOM]] += worlds[live, ROOM] != before[live, ROOM]
        taken, costs = np.full(_SCOUTS, -1), np.zeros(_SCOUTS)
        taken[live], costs[live] = rules, np.where(failed, 1 + 2 * odds, 1 / np.maximum(odds, 0.1) - 0.98)
        ends = worlds[live, ENDING]
        # A step that loses is taken back, and whatever clock it ran out is wound up again.
        for at in np.flatnonzero((ends > 0) & ~won.take(ends)).tolist():
            number, own = live[at], ends[at] in program.deeds[rules[at]].endings
            worlds[number], taken[number] = before[number], -1
            if own:
                uses[number, rules[at]] += 0 if failed[at] else 20
            else:
                worlds[number, shared & (program.sizes > 2)] = 0
        steps.append((before, np.packbits(read, axis=2, bitorder="little"), taken, costs))
        wins, live = wins + won.take(ends).sum(), live[~won.take(ends)]
    befores, *others = map(np.array, zip(*steps, strict=True))
    return _Log(np.concatenate([befores, worlds[None]]), *others)


def _cut_down(program: Program, log: _Log, number: int, drifting: Array, by_deeds: int, remembered: list[int]) -> Route:
    """Goes back from the win, and skips every stretch that ends where it began and changed nothing that is needed."""
    steps = np.flatnonzero(log.rules[:, number] >= 0)
    before, after, rules = log.worlds[steps, number], log.worlds[steps + 1, number], log.rules[steps, number].tolist()
    changes, changed_so_far = (
        _as_bits(np.packbits(flags, axis=1, bitorder="little")) for flags in (before != after, before > 0)
    )
    by_guard, by_block = (_as_bits(log.read[steps, part, number]) for part in (0, 1))
    places, steady = row_bytes(before[:, PLACE]), flags_to_bits(~drifting) & ~ALWAYS
    kept, worlds, assumed, needed, step = [], [], [], 0, len(steps) - 1
    while step >= 0:
        deed, useful = program.deeds[rules[step]], changes[step] & (needed | 1 << ROOM | 1 << ENDING)
        reads = by_guard[step] | by_block[step] & changed_so_far[step] & deed.reads
        if useful & ~deed.writes:  # an event did what was needed
            reads |= by_block[step] & (changed_so_far[step] & by_deeds | changes[step])
        # If its one gain has been made already the step can be left out, so those before need not count on it.
        gain = useful & steady & ~changed_so_far[step] if useful.bit_count() == 1 and not changes[step] & ALWAYS else 0
        needed = (needed & ~changes[step] | reads & ~gain | remembered[rules[step]]) & steady
        assumed.append(bits_to_flags(gain & ~needed, before.shape[1]))
        kept.append(step)
        worlds.append(np.where(bits_to_flags(needed | gain | ALWAYS, before.shape[1]), before[step], program.forgotten))
        earliest = earlier = step
        while earlier > 0 and not changes[earlier - 1] & needed:
            earlier -= 1
            earliest = earlier if places[earlier] == places[step] else earliest
        step = earliest - 1
    partial = np.array(worlds[::-1], before.dtype)
    partial[:, HELD:OTHERS] = 0
    costs = log.costs[steps[kept], number].cumsum()[::-1].tolist()
    return Route(partial, [rules[step] for step in kept[::-1]], costs, np.array(assumed[::-1]))


def _as_bits(packed: Array) -> list[int]:
    return [int.from_bytes(row, "little") for row in row_bytes(packed)]
