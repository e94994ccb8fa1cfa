"""A graph of the scouts' routes through a large story, and of what failures can do to them.

A world of a sketch is partial: it has only the variables on which the rest of its route depends, and stands for every
world that agrees with it on those. What drifts is averaged over. So a sketch guides a bot, and proves nothing.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, row_bytes, run_starts, spans
from storyrunner.puppy.analysis.playtest.checks import ILLEGAL, PASSED, SLOTS
from storyrunner.puppy.analysis.playtest.graph import LINK, UNSEEN, Explorer, Graph, Options, distinct_runs
from storyrunner.puppy.analysis.playtest.program import (
    COMPLICATION,
    CONVERSATION,
    ENDING,
    OTHERS,
    PLACE,
    ROOM,
    Branches,
    Menu,
    Program,
)
from storyrunner.puppy.analysis.playtest.scouting import Findings, Route

_WAYPOINTS = 450  # routes are taken until they have so many worlds between them
_SAMPLES = 3  # of what drifts, for each node
_CHOICES = 6  # waypoints among which a route may go on
_PICKUPS = 4  # free actions that are offered in one world, beside its route's own


class Matcher:
    """Finds the partial worlds, in the same place, that a world agrees with best."""

    def __init__(self, program: Program, partial: Array, order: Array, usable: Array) -> None:
        """Of those that agree as well, the ones that come earlier by `order` are given first."""
        self._sizes, self._ranks = tuple(program.sizes[PLACE].tolist()), order.argsort().argsort()
        places = self._places(partial)
        self._numbers = np.flatnonzero(usable)[places[usable].argsort(kind="stable")]
        self._sorted = places.take(self._numbers)
        rows, columns = ((partial[:, OTHERS:] != program.forgotten) & usable[:, None]).nonzero()
        terms = np.unique((columns + OTHERS) * 2**16 + partial[rows, columns + OTHERS])
        self._columns, self._values = terms >> 16, (terms & 0xFFFF).astype(partial.dtype)
        self._terms = self._bits(partial)
        self._weights = np.zeros(partial.shape[1], np.int64)
        self._weights[[*range(ROOM, CONVERSATION + 1), *self._columns]] = 1
        self._weights *= np.random.default_rng(0).integers(2**62, size=partial.shape[1])

    def __call__(self, worlds: Array, most: int) -> tuple[Array, Array]:
        """[world, rank]: the matches, or -1; and on how many variables each disagrees."""
        _, examples, inverse = np.unique(np.einsum("wc,c->w", worlds, self._weights), True, True)
        worlds = worlds.take(examples, axis=0)
        first, last = (self._sorted.searchsorted(self._places(worlds), side) for side in ("left", "right"))
        owners, positions = spans(last - first)
        numbers, faults = self._numbers.take(first.take(owners) + positions), np.zeros(len(owners), np.intp)
        for wanted, lacking in zip(self._terms, ~self._bits(worlds), strict=True):
            faults += np.bitwise_count(wanted.take(numbers) & lacking.take(owners))
        order = ((owners << 12 | faults) << 20 | self._ranks.take(numbers)).argsort()[positions < most]
        found = np.full((2, len(worlds), most), -1)
        found[:, owners[positions < most], positions[positions < most]] = numbers.take(order), faults.take(order)
        return found[0].take(inverse, axis=0), found[1].take(inverse, axis=0)

    def _places(self, worlds: Array) -> Array:
        return np.ravel_multi_index(tuple(worlds[:, PLACE].T), self._sizes)

    def _bits(self, worlds: Array) -> Array:
        """[word, world]: which of the terms hold."""
        holds = np.zeros((len(worlds), len(self._columns) // 64 * 64 + 64), bool)
        np.equal(worlds.take(self._columns, axis=1), self._values, out=holds[:, : len(self._columns)])
        return np.packbits(holds, axis=1).view(np.uint64).T.copy()


def sketch(program: Program, menu: Menu, found: Findings, subjects: Array) -> tuple[Graph, Matcher]:
    """The graph, and a matcher for its nodes. `subjects` numbers each rule's obstacle, or is -1."""
    sketcher = _Sketcher(program, menu, found, subjects)
    while len(frontier := sketcher.frontier()):
        sketcher.expand(sketcher.batch(frontier))
    graph = sketcher.graph(exact=False)
    costs = np.array([sketcher.costs.get(key, np.inf) for key in row_bytes(_calm(graph.worlds))])
    return graph, Matcher(program, graph.worlds, costs, np.isin(np.arange(len(graph)), graph.options.nodes[graph.options.rules >= 0]))


def _each_sample(owners: Array, times: int) -> Array:
    return (owners[:, None] * times + np.arange(times)).ravel()


def _calm(worlds: Array) -> Array:
    worlds = worlds.copy()
    worlds[:, [COMPLICATION, CONVERSATION]] = 0
    return worlds


def _chosen(routes: Sequence[Route]) -> list[Route]:
    """The cheapest, and any that shows the way on from a room which those do not pass."""
    keys, rooms, chosen = set[bytes](), set[int](), []
    for route in routes:
        if len(keys) < _WAYPOINTS or (
            len(keys) < 2 * _WAYPOINTS and not rooms.issuperset(route.worlds[:, ROOM].tolist())
        ):
            keys.update(row_bytes(route.worlds))
            rooms.update(route.worlds[:, ROOM].tolist())
            chosen.append(route)
    return chosen


class _Sketcher(Explorer):
    def __init__(self, program: Program, menu: Menu, found: Findings, subjects: Array) -> None:
        super().__init__(program, menu, lambda worlds: worlds)
        self._found, self._rng = found, np.random.default_rng(0)
        self._seen = found.seen[found.seen[:, ROOM].argsort(kind="stable")]
        self._times = _SAMPLES if found.drifting.any() or program.has_rolls else 1
        self._subjects = np.where(subjects < 0, ~np.arange(len(subjects)), subjects)
        routes = _chosen(found.routes)
        self._waypoints = np.concatenate(
            [np.zeros((0, len(program.start)), program.start.dtype), *(one.worlds for one in routes)]
        )
        costs, rules = ([value for one in routes for value in getattr(one, part)] for part in ("costs", "rules"))
        self._match = Matcher(program, self._waypoints, np.array(costs), np.ones(len(costs), bool))
        # By a waypoint with nothing in the way: the least that is left of its routes, and what they try there.
        self.costs: dict[bytes, float] = {}
        self._planned = defaultdict[bytes, set[int]](set)
        for key, cost, rule in zip(row_bytes(_calm(self._waypoints)), costs, rules, strict=True):
            self.costs[key] = min(cost, self.costs.get(key, cost))
            self._planned[key].add(int(self._subjects[rule]))
        self._essential = np.zeros((menu.rooms, len(program.start)), bool)  # what all the routes need, in each room
        for room in np.unique(self._waypoints[:, ROOM]):
            here = self._waypoints[self._waypoints[:, ROOM] == room]
            self._essential[room] = ((here == here[0]) & (here != program.forgotten)).all(axis=0)
        self._numbers, self._choices = np.append(self.add(self._waypoints), UNSEEN), dict[bytes, int]()
        self.start = int(self._nodes(program.start[None] + 1, program.start[None], np.zeros(1, bool), new=False)[0])

    def _options_of(self, nodes: Array) -> Options:
        """A turn that no sample allows is listed as ILLEGAL, for a game that has more than its node."""
        program, menu, partial, times = self.program, self._menu, self.worlds(nodes), self._times
        samples = self._samples(partial)
        owners, entries = menu.every(partial[:, PLACE])
        planned = self._is_planned(partial, owners, entries)
        rules = menu.rules.take(entries)
        worth_a_look = (program.leads_to.take(rules) < 0) & (self._subjects.take(rules) < 0)
        owners, entries, planned = (part[planned | worth_a_look] for part in (owners, entries, planned))
        found = program.branches(
            samples, _each_sample(owners, times), menu.guards.take(entries).repeat(times), write=False
        )
        runs, kept = found.runs // times, found.results != ILLEGAL
        first_legal = np.full(len(entries), len(found.runs))
        np.minimum.at(first_legal, runs[kept], found.runs[kept])
        kept &= found.runs == first_legal.take(runs)
        is_turn = program.is_turn.take(menu.rules.take(entries))
        kept[run_starts(runs)] |= (first_legal == len(found.runs)) & is_turn
        pickups = np.flatnonzero(kept & ~(is_turn | planned).take(runs))
        kept[pickups] = spans(np.bincount(owners.take(runs.take(pickups))))[1] < _PICKUPS
        runs, trials, tested, held = (part[kept] for part in (runs, found.results, found.tested, found.held))
        owners, entries, legal = owners.take(runs), entries.take(runs), trials != ILLEGAL
        rules, ones = menu.rules.take(entries), np.ones(len(runs), np.float32)
        targets = self._results(
            partial, samples, owners, rules, legal & (planned.take(runs) | program.is_cure.take(rules))
        )
        return Options(
            nodes.take(owners), rules, menu.guards.take(entries), trials, tested * legal, held * legal, ones, targets
        )

    def _is_planned(self, partial: Array, owners: Array, entries: Array) -> Array:
        """What a route does there, with the other approaches to the same obstacle, and all that a complication or a talk offers."""
        subjects, menu = self._subjects.take(self._menu.rules.take(entries)), self._menu
        plans = [self._planned.get(key, ()) for key in row_bytes(_calm(partial))]
        wanted = [owner * 2**32 + subject for owner, plan in enumerate(plans) for subject in plan]
        in_the_way = entries >= menu.starts[2 * menu.rooms]
        return in_the_way | np.isin(owners * 2**32 + subjects, wanted)

    def _samples(self, partial: Array) -> Array:
        """Whole worlds. What the world does by itself is as scouts found it, in that room if any was there."""
        partial, seen = partial.repeat(self._times, axis=0), self._seen
        background = np.zeros_like(partial)
        if len(seen):
            first, last = (seen[:, ROOM].searchsorted(partial[:, ROOM], side) for side in ("left", "right"))
            drawn = self._rng.integers(np.where(first < last, first, 0), np.where(first < last, last, len(seen)))
            background = seen.take(drawn, axis=0) * self._found.ambient
        return np.where(partial == self.program.forgotten, background, partial)

    def _results(self, partial: Array, samples: Array, owners: Array, rules: Array, followed: Array) -> Array:
        """[option, slot]. Only an option that is `followed` can lead to a new node."""
        program, times = self.program, self._times
        targets = np.zeros((len(rules), SLOTS), np.intp)
        for new in (True, False):
            if not len(which := np.flatnonzero(followed == new)):
                continue
            blocks = program.blocks.take(rules.take(which), axis=0)
            starts, entries, places = distinct_runs(program, owners.take(which), blocks)
            before, each = samples.take(_each_sample(starts, times), axis=0), np.arange(len(starts) * times)
            after = before.copy()
            program.run(after, each, entries.repeat(times), lambda some: self._rng.integers(6, size=len(some)))
            changed, known = (after != before) & ~self._found.drifting, partial.take(starts.repeat(times), axis=0)
            failed = np.ones(len(starts), bool)
            failed[places[:, PASSED]] = False
            nodes = self._nodes(known, np.where(changed, after, known), failed.repeat(times), new)
            # A sample that has left the routes is more likely a poor sample than a lost game.
            nodes = np.where(nodes == UNSEEN, nodes.reshape(-1, times).max(axis=1).repeat(times), nodes)
            branches = Branches(each // times, each, np.full(len(each), 1 / times), 0 * each, 0 * each, after)
            targets[which] = self._joined_branches(branches, nodes).take(places)
        return targets

    def _nodes(self, before: Array, worlds: Array, failed: Array, new: bool) -> Array:
        """Where a world agrees with several waypoints, its node is a choice among them."""
        nodes, going = np.zeros(len(worlds), np.intp), np.flatnonzero(worlds[:, ENDING] == 0)
        matches, faults = self._match(worlds.take(going, axis=0), _CHOICES)
        choices = np.sort(np.where(faults == 0, self._numbers.take(matches), UNSEEN), axis=1)
        for key in dict.fromkeys(keys := row_bytes(choices)):
            if key not in self._choices:
                listed = np.setdiff1d(np.frombuffer(key, choices.dtype), [UNSEEN])
                self._choices[key] = int(listed.sum()) if len(listed) < 2 else self._new_node()
                if len(listed) > 1:
                    self._add_steps(LINK, np.full(len(listed), len(self) - 1), listed, 0 * listed, 0 * listed, np.ones(len(listed)))
        nodes[going] = [self._choices[key] for key in keys]
        nodes[going] = np.where((worlds == before).all(axis=1).take(going), UNSEEN, nodes.take(going))
        rest = np.flatnonzero(nodes == UNSEEN)
        nodes[rest] = self.add(self._settled(before[rest], worlds[rest], failed[rest]), new)
        return nodes

    def _settled(self, before: Array, worlds: Array, failed: Array) -> Array:
        """Each as the waypoint that it agrees with and that has least left to do; or else in no room.

        A choice must not count on what its node does not know. A failure is no choice, so unless it has undone
        something that every route needs, the nearest waypoint will do, or the one where it happened.
        """
        forgotten, settled, going = self.program.forgotten, worlds.copy(), np.flatnonzero(worlds[:, ENDING] == 0)
        undone = ((before != worlds) & self._essential.take(before[:, ROOM], axis=0))[:, OTHERS:].any(axis=1)
        going = going[(before != worlds)[:, OTHERS:].any(axis=1).take(going) | (before[going, ROOM] != worlds[going, ROOM])]
        for calm, guessing in ((False, False), (True, False), (True, True)):
            those = going[failed.take(going)] if guessing else going
            some = worlds.take(those, axis=0)
            some = some * (some != forgotten) if guessing else some
            matches, faults = (part[:, 0] for part in self._match(_calm(some) if calm else some, 1))
            found = (faults == 0) | (guessing & (faults > 0) & ~undone.take(those))
            settled[those[found], OTHERS:] = self._waypoints[matches[found], OTHERS:]
            going = np.setdiff1d(going, those[found], assume_unique=True)
        stays = (failed & ~undone).take(going)
        settled[going[stays]], settled[going[~stays], ROOM] = before[going[stays]], forgotten
        return settled
