"""A graph of the part of a large story that lies near the scouts' routes.

It leaves out the variables that no route needs, and averages over those that drift. So it is a guide for a bot, and
proves nothing.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, flags_to_bits, row_bytes
from storyrunner.puppy.analysis.playtest.checks import ILLEGAL, PASSED
from storyrunner.puppy.analysis.playtest.components import gathered
from storyrunner.puppy.analysis.playtest.graph import BRANCH, Explorer, Graph, Options
from storyrunner.puppy.analysis.playtest.liveness import Footprints, KeepOnly
from storyrunner.puppy.analysis.playtest.program import PLACE, ROOM, Menu
from storyrunner.puppy.analysis.playtest.scouting import Findings, Route

_ROUTES = 6
_SAMPLES = 4  # of the drifting variables, for each node
_MISSING = 8  # how much worse it is for a stand-in to have what a world lacks, than to lack what it has


def needed_by_room(footprints: Footprints, menu: Menu, routes: Sequence[Route]) -> list[int]:
    """What the routes still need from each room on. A room that is on none keeps all of it, and its own variables."""
    needed, passed, edges = [0] * menu.rooms, set[int](), [(0, 0)]
    for route in routes:
        rooms = route.worlds[:, ROOM].tolist()
        passed.update(rooms)
        edges += pairwise(rooms)
        for room, bits in zip(rooms, route.needed, strict=True):
            needed[room] |= bits
    kept, anywhere = gathered(needed, *np.array(edges).T), reduce(or_, needed)
    for room in set(range(menu.rooms)) - passed:
        guards = menu.guards[menu.starts[room] :][: menu.counts[room]].tolist()
        kept[room] = reduce(or_, map(footprints.of_guard, guards), anywhere)
    return kept


def sketch(footprints: Footprints, menu: Menu, found: Findings, most: int) -> tuple[Explorer, Graph]:
    """Grows outwards from the routes, by what is likeliest to happen, until about so many worlds are in it."""
    program, routes, rng = footprints.program, found.routes[:_ROUTES], np.random.default_rng(0)
    kept = needed_by_room(footprints, menu, routes) if routes else footprints.live(menu)
    explorer = Explorer(program, menu, KeepOnly([bits & ~flags_to_bits(found.drifting) for bits in kept], program))
    seeds = explorer.add(np.concatenate([program.start[None], *(route.worlds for route in routes)]))
    detours, expanded = np.full(len(explorer), np.inf), 0
    detours[seeds], most = 0, most + len(explorer)
    seen = found.seen[found.seen[:, ROOM].argsort(kind="stable")]
    while len(frontier := explorer.frontier()) and expanded < most:
        frontier = frontier[detours.take(frontier).argsort(kind="stable")][: most - expanded]
        nodes = explorer.batch(frontier[detours.take(frontier) < detours[frontier[0]] + 0.9])
        options = explorer.expand(nodes, _samples(explorer.worlds(nodes), seen, found.drifting, rng))
        detours = _with_detours(np.pad(detours, (0, len(explorer) - len(detours)), constant_values=np.inf), options)
        expanded += len(nodes)
    inside = np.setdiff1d(list(explorer.known.values()), frontier)
    nearest = Nearest(explorer.worlds(inside), inside)
    return explorer, explorer.graph(nearest(explorer.worlds(frontier)))


def _samples(worlds: Array, seen: Array, drifting: Array, rng: np.random.Generator) -> Array:
    """Each world with the drifting variables as scouts found them, in that room if any was there."""
    if not (drifting.any() and len(seen)):
        return worlds[:, None]
    first, last = (seen[:, ROOM].searchsorted(worlds[:, ROOM], side) for side in ("left", "right"))
    first, last = np.where(first < last, first, 0), np.where(first < last, last, len(seen))
    drawn = seen[rng.integers(first[:, None], last[:, None], (len(worlds), _SAMPLES))]
    return np.where(drifting, drawn, worlds[:, None])


def _with_detours(detours: Array, options: Options) -> Array:
    """A choice among many is a longer detour than one among few, and a failure adds a little to its option's."""
    chosen, branches = (
        options.picked((options.trials != ILLEGAL) & which)
        for which in (options.rules != BRANCH, options.rules == BRANCH)
    )
    own, onward = detours.take(chosen.nodes), chosen.targets[:, PASSED]
    np.minimum.at(detours, branches.nodes, detours.take(branches.targets[:, PASSED]))
    new = np.unique((chosen.nodes * len(detours) + onward)[detours.take(onward) > own + 1])
    choices = np.bincount(new // len(detours), minlength=len(detours)).take(chosen.nodes)
    np.minimum.at(detours, onward, own + np.log2(1 + 2 * np.maximum(choices, 1)))
    failing = np.maximum(own, detours.take(onward)) + 0.5
    np.minimum.at(detours, chosen.targets[:, 1:], failing[:, None])
    np.minimum.at(detours, branches.targets[:, PASSED], detours.take(branches.nodes) + 0.5)
    return detours


class Nearest:
    """Finds the node that is most like a world: in the same place if there is one, or else the same room."""

    def __init__(self, worlds: Array, nodes: Array) -> None:
        self._worlds, self._nodes = worlds, nodes
        self._at = defaultdict[object, list[int]](list)
        for number, (place, room) in enumerate(zip(row_bytes(worlds[:, PLACE]), worlds[:, ROOM].tolist(), strict=True)):
            self._at[place].append(number)
            self._at[room].append(number)

    def __call__(self, worlds: Array) -> Array:
        found, groups = np.zeros(len(worlds), np.intp), defaultdict[object, list[int]](list)
        for number, (place, room) in enumerate(zip(row_bytes(worlds[:, PLACE]), worlds[:, ROOM].tolist(), strict=True)):
            groups[place if place in self._at else room].append(number)
        for place, those in groups.items():
            if place in self._at:
                mine, theirs = (
                    (rows != 0).astype(np.float32) for rows in (worlds[those], self._worlds[self._at[place]])
                )
                distances = mine @ (1 - theirs).T + _MISSING * (1 - mine) @ theirs.T
                found[those] = self._nodes.take(self._at[place]).take(distances.argmin(axis=1))
        return found
