"""Finding ways to a win through a story that has too many worlds to list.

Scouts explore at random, with lucky dice and no harm. The game of one that wins is then cut down to the steps on which
the win depended. Those routes show which worlds are worth planning for, and which variables matter on the way.
"""

from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, best_of_each, flags_to_bits, row_bytes
from storyrunner.puppy.analysis.playtest.checks import DISASTER, NO_CHECK, PASSED, SLIGHT, SLOTS
from storyrunner.puppy.analysis.playtest.games import Worlds, glance
from storyrunner.puppy.analysis.playtest.liveness import Footprints
from storyrunner.puppy.analysis.playtest.program import ENDING, OTHERS, PLACE, ROOM, Menu, Program

_SCOUTS, _ENOUGH = 96, 40
_MOST_STEPS, _MOST_BYTES = 4_000, 100_000_000
_FAILING = 0.1  # how often a scout fails a check, for a story in which a failure leads on


class Route(NamedTuple):
    worlds: Array  # before each step
    needed: list[int]  # the columns on which the rest of it depends, at each step
    cost: float  # the failures to be expected


class Findings(NamedTuple):
    routes: list[Route]  # the cheapest first
    drifting: Array  # whether each column changes by itself, as a clock or a patrol does
    seen: Array  # worlds in which a turn was taken and the game went on
    hurried: bool  # whether drifting can lose the game


class _Log(NamedTuple):
    """[step, scout]"""

    worlds: Array  # before the step; one more holds the last
    read: Array  # packed bits
    rules: Array  # -1 for a step that was not taken, or was taken back
    costs: Array


def scout(footprints: Footprints, menu: Menu, modifiers: Array, held: int) -> Findings:
    """`modifiers` are those of some puppies, which the scouts take turns to be."""
    program = footprints.program
    shared = _written_by_most_turns(footprints)
    log, hurried = _explore(program, menu, np.resize(modifiers, (_SCOUTS, modifiers.shape[1])), held, shared)
    changes = (log.worlds[1:] != log.worlds[:-1]).sum(axis=(0, 1))
    drifting = shared & (changes > 1.5 * _SCOUTS)
    winners = np.flatnonzero(np.take(program.results, log.worlds[-1, :, ENDING]) == "won")
    routes = sorted((_cut_down(log, number, drifting) for number in winners), key=lambda route: route.cost)
    turns = (log.rules >= 0) & program.is_turn.take(log.rules)
    return Findings(routes, drifting, log.worlds[:-1][turns], hurried and bool(drifting.any()))


def _written_by_most_turns(footprints: Footprints) -> Array:
    program = footprints.program
    writes = [
        bits for bits, is_turn in zip(footprints.of_rules(footprints.writes), program.is_turn, strict=True) if is_turn
    ]
    columns = range(len(program.start))
    return np.array([at >= OTHERS and sum(bits >> at & 1 for bits in writes) * 3 > len(writes) for at in columns])


def _explore(program: Program, menu: Menu, modifiers: Array, held: int, shared: Array) -> tuple[_Log, bool]:
    rng, live = np.random.default_rng(0), np.arange(_SCOUTS)
    board, steps, wins, hurried = Worlds(program, menu, _SCOUTS, rng), [], 0, False
    board.hold(live, np.full(_SCOUTS, held))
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
        before, read = worlds.copy(), np.zeros(worlds.shape, bool)
        owners, entries = menu.entries_of(worlds[live, PLACE], rules)
        program.test(worlds, live.take(owners), menu.guards.take(entries), read)
        program.run(
            worlds, live, program.blocks.take(rules * SLOTS + slots), lambda some: rng.integers(6, size=len(some)), read
        )
        uses[live, rules] += np.where(failed, 0.3, 1)
        visits[live, worlds[live, ROOM]] += worlds[live, ROOM] != before[live, ROOM]
        taken, costs = np.full(_SCOUTS, -1), np.zeros(_SCOUTS)
        taken[live], costs[live] = rules, np.where(failed, 1 + 2 * odds, 1 / np.maximum(odds, 0.1) - 0.98)
        ends = worlds[live, ENDING]
        # A step that loses is taken back, and whatever clock it ran out is wound up again.
        for at in np.flatnonzero((ends > 0) & ~won.take(ends)).tolist():
            number, own = live[at], ends[at] in program.own_endings[rules[at]]
            worlds[number], taken[number] = before[number], -1
            if own:
                uses[number, rules[at]] += 0 if failed[at] else 20
            else:
                worlds[number, shared & (program.sizes > 2)], hurried = 0, True
        steps.append((before, np.packbits(read, axis=1, bitorder="little"), taken, costs))
        wins, live = wins + won.take(ends).sum(), live[~won.take(ends)]
    befores, *others = map(np.array, zip(*steps, strict=True))
    return _Log(np.concatenate([befores, worlds[None]]), *others), hurried


def _cut_down(log: _Log, number: int, drifting: Array) -> Route:
    """Goes back from the win, and skips every stretch that ends where it began and changed nothing that is needed."""
    steps = np.flatnonzero(log.rules[:, number] >= 0)
    before, after = log.worlds[steps, number], log.worlds[steps + 1, number]
    steady = ~drifting & (np.arange(len(drifting)) >= OTHERS)
    changed, places = (before != after) & steady, row_bytes(before[:, PLACE])
    changes = [int.from_bytes(bits, "little") for bits in row_bytes(np.packbits(changed, axis=1, bitorder="little"))]
    reads, counted = row_bytes(log.read[steps, number]), flags_to_bits(steady)
    kept, needs, needed, step = [], [], 0, len(steps) - 1
    while step >= 0:
        needed = needed & ~changes[step] | int.from_bytes(reads[step], "little") & counted
        kept.append(step)
        needs.append(needed)
        earliest = earlier = step
        while earlier > 0 and not changes[earlier - 1] & needed:
            earlier -= 1
            earliest = earlier if places[earlier] == places[step] else earliest
        step = earliest - 1
    world, worlds = before[0] * steady, []
    for step in reversed(kept):
        world[PLACE] = before[step, PLACE]
        worlds.append(world)
        world = np.where(changed[step], after[step], world)
    return Route(np.array(worlds), needs[::-1], float(log.costs[steps[kept], number].sum()))
