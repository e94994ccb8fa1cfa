"""A graph of the scouts' routes through a large story, and of what failures can do to them.

A world of a sketch is partial: it has only the variables on which the rest of its route depends, and stands for every
world that agrees with it on those. What drifts is averaged over. So a sketch guides a bot, and proves nothing.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, best_of_each, row_bytes, spans
from storyrunner.puppy.analysis.playtest.checks import ILLEGAL, PASSED, SLOTS
from storyrunner.puppy.analysis.playtest.graph import LINK, UNSEEN, Explorer, Graph, Options, distinct_runs
from storyrunner.puppy.analysis.playtest.matching import Matcher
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
_SAMPLES = 5  # of what drifts, for each node
_SEEN = 200  # worlds of each room from which those are picked
_DETOURS, _LONGEST_DETOUR = 200, 5  # worlds in all, and in a row
_CHOICES = 6  # waypoints among which a route may go on
_PICKUPS = 4  # free actions that are offered in one world, beside its route's own


def sketch(program: Program, menu: Menu, found: Findings, seen: Array, subjects: Array) -> tuple[Graph, Matcher]:
    """The graph, and a matcher for its nodes.

    What drifts is taken from the worlds `seen`. `subjects` numbers each rule's obstacle, or is -1.
    """
    sketcher = _Sketcher(program, menu, found, seen, subjects)
    while len(frontier := sketcher.frontier()):
        sketcher.expand(sketcher.batch(frontier))
    graph = sketcher.graph(exact=False)
    costs = np.array([sketcher.costs.get(key, np.inf) for key in row_bytes(_calm(graph.worlds))])
    acts = np.bincount(graph.options.nodes[graph.options.rules >= 0], minlength=len(graph)) > 0
    return graph, Matcher(program, graph.worlds, costs, acts)


def _each_sample(owners: Array, times: int) -> Array:
    return (owners[:, None] * times + np.arange(times)).ravel()


def _calm(worlds: Array) -> Array:
    worlds = worlds.copy()
    worlds[:, [COMPLICATION, CONVERSATION]] = 0
    return worlds


def _chosen(routes: Sequence[Route]) -> list[Route]:
    """The cheapest, and then each time the one that has most rules which those before it lack."""
    keys, rules, chosen, left = set[bytes](), set[int](), [], list(routes)
    while left and len(keys) < _WAYPOINTS:
        route = max(left, key=lambda one: len(set(one.rules) - rules)) if len(keys) > _WAYPOINTS / 2 else left[0]
        left = [one for one in left if one is not route]
        keys.update(row_bytes(route.worlds))
        rules.update(route.rules)
        chosen.append(route)
    return chosen


class _Sketcher(Explorer):
    def __init__(self, program: Program, menu: Menu, found: Findings, seen: Array, subjects: Array) -> None:
        super().__init__(program, menu, lambda worlds: worlds)
        self._found, self._rng = found, np.random.default_rng(0)
        self._seen = self._rng.permutation(seen) if found.drifting.any() else program.start[None]
        self._times = _SAMPLES if found.drifting.any() or program.has_rolls else 1
        self._subjects = np.where(subjects < 0, ~np.arange(len(subjects)), subjects)
        routes = _chosen(found.routes)
        self._waypoints = np.concatenate([program.start[None][:0], *(one.worlds for one in routes)])
        costs, rules = [cost for one in routes for cost in one.costs], [rule for one in routes for rule in one.rules]
        # By a waypoint with nothing in the way: the least that is left of its routes, and what they try there.
        self.costs: dict[bytes, float] = {}
        self._planned = defaultdict[bytes, set[int]](set)
        self._calm_keys, self._detours = row_bytes(_calm(self._waypoints)), dict[bytes, int]()
        for key, cost, rule in zip(self._calm_keys, costs, rules, strict=True):
            self.costs[key] = min(cost, self.costs.get(key, cost))
            self._planned[key].add(int(self._subjects[rule]))
        self._essential = np.zeros((menu.rooms, len(program.start)), bool)  # what all the routes need, in each room
        for room in np.unique(self._waypoints[:, ROOM]):
            here = self._waypoints[self._waypoints[:, ROOM] == room]
            self._essential[room] = ((here == here[0]) & (here != program.forgotten)).all(axis=0)
        self._implied = np.full((menu.rooms, len(program.start)), program.forgotten, program.start.dtype)
        for room in np.unique(found.seen[:, ROOM]):
            here = found.seen[found.seen[:, ROOM] == room]
            always = (here == here[0]).all(axis=0) & (here[0] > 0) & ~found.drifting
            self._implied[room, always] = here[0, always]
        self._numbers, self._choices = np.append(self.add(self._waypoints), UNSEEN), dict[bytes, int]()
        is_first = np.isin(np.arange(len(costs)), np.unique(self._numbers, return_index=True)[1])
        assumed = np.concatenate([self._waypoints[:0] > 0, *(one.assumed for one in routes)])
        self._left = np.array([*(self.costs[key] for key in self._calm_keys), np.inf])
        self._match = Matcher(program, self._waypoints, self._left[:-1], is_first, assumed)
        self.start = int(self._agreeing(program.start[None])[0]) if routes else UNSEEN

    def _options_of(self, nodes: Array) -> Options:
        """A turn that no sample allows is listed as ILLEGAL, for a game that has more than its node."""
        program, menu, partial, times = self.program, self._menu, self.worlds(nodes), self._times
        samples, (owners, entries) = self._samples(partial), menu.every(partial[:, PLACE])
        rules, planned = menu.rules.take(entries), self._is_planned(partial, owners, entries)
        is_turn, is_cure = program.is_turn.take(rules), program.is_cure.take(rules)
        is_calm = partial[owners, COMPLICATION] == 0
        beside = (program.leads_to.take(rules) < 0) & ((self._subjects.take(rules) < 0) | program.is_quiet.take(rules))
        listed = np.flatnonzero(
            np.where(is_cure, is_calm, planned | (beside & (~is_turn | self._found.drifting.any())))
        )
        guards = menu.guards.take(entries.take(listed)).repeat(times)
        found = program.branches(samples, _each_sample(owners.take(listed), times), guards, write=False)
        kept = self._typical(found)
        listed, trials, tested, held = (part[kept] for part in (listed[found.runs // times], *found[1:2], *found[3:5]))
        pickups = np.flatnonzero((trials != ILLEGAL) & ~(is_turn | planned).take(listed))
        kept = (planned | is_turn).take(listed)
        kept[pickups] = spans(np.bincount(owners.take(listed.take(pickups))))[1] < _PICKUPS
        listed, trials, tested, held = (part[kept] for part in (listed, trials, tested, held))
        owners, rules, guards = owners.take(listed), rules.take(listed), menu.guards.take(entries.take(listed))
        # A removal, or a turn beside the route, is taken to change nothing that a node knows.
        targets, moving = nodes.take(owners)[:, None].repeat(SLOTS, 1), ((planned | ~is_turn) & ~is_cure).take(listed)
        followed = (trials != ILLEGAL) & planned.take(listed)
        targets[moving] = self._results(partial, samples, owners[moving], rules[moving], followed[moving])
        return Options(nodes.take(owners), rules, guards, trials, tested, held, np.ones(len(rules)), targets)

    def _typical(self, found: Branches) -> Array:
        """For each option, the branches of the sample whose trial is the commonest; or else one that is ILLEGAL."""
        options, legal = found.runs // self._times, found.results != ILLEGAL
        _, alike, counts = np.unique(options * 2**32 + found.results, return_inverse=True, return_counts=True)
        best = best_of_each(options, counts.take(alike) * legal)
        kept = legal & (found.runs == found.runs.take(best).take(options))
        kept[best] = True
        return kept

    def _is_planned(self, partial: Array, owners: Array, entries: Array) -> Array:
        """What a route does there, with the other ways past that obstacle; and what a complication or talk offers."""
        subjects, menu = self._subjects.take(self._menu.rules.take(entries)), self._menu
        plans = [self._planned.get(key, ()) for key in row_bytes(_calm(partial))]
        wanted = [owner * 2**32 + subject for owner, plan in enumerate(plans) for subject in plan]
        in_the_way = entries >= menu.starts[2 * menu.rooms]
        off_the_map = np.array([not plan for plan in plans]) & (partial[:, COMPLICATION] == 0)
        return in_the_way | off_the_map.take(owners) | np.isin(owners * 2**32 + subjects, wanted)

    def _samples(self, partial: Array) -> Array:
        """Whole worlds. What the world does by itself is taken from those seen that are most like each."""
        known, seen = partial != self.program.forgotten, self._seen
        background = np.zeros((len(partial), self._times, partial.shape[1]), partial.dtype)
        for room in np.unique(partial[:, ROOM]) if len(seen) > 1 else ():
            those, here = np.flatnonzero(partial[:, ROOM] == room), np.flatnonzero(seen[:, ROOM] == room)
            some = seen.take(here[:_SEEN], axis=0) if len(here) else seen[:_SEEN]
            columns = np.flatnonzero(known[those].any(axis=0))
            differs = (partial[those][:, None, columns] != some[:, columns]) & known[those][:, None, columns]
            faults = differs @ np.where(columns == COMPLICATION, len(columns), 1)
            nearest = faults.argsort(axis=1, kind="stable").take(np.arange(self._times), axis=1, mode="wrap")
            background[those] = some[nearest] * self._found.ambient
        return np.where(known[:, None], partial[:, None], background).reshape(-1, partial.shape[1])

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
        """For the worlds that those before came to. A choice that leaves the routes is UNSEEN."""
        limits = np.array([self.costs.get(key, np.inf) for key in row_bytes(_calm(before))])
        limits[before[:, ROOM] != worlds[:, ROOM]] = np.inf
        nodes, settled = self._agreeing(worlds, limits), worlds.copy()
        changed = (before != worlds) & (before != self.program.forgotten)
        stayed, ended = ~(changed[:, OTHERS:].any(axis=1) | changed[:, ROOM]), worlds[:, ENDING] > 0
        settled[stayed, OTHERS:] = before[stayed, OTHERS:]
        rest = (nodes == UNSEEN) | ended | (stayed & (nodes == self._agreeing(before, limits)))
        astray = np.flatnonzero(rest & ~stayed & ~ended)
        matches, faults, kinds = self._match(_calm(worlds.take(astray, axis=0)), 1)
        agrees = faults.take(kinds) == 0
        settled[astray[agrees], OTHERS:] = self._waypoints[matches[0].take(kinds[agrees]), OTHERS:]
        astray = astray[~agrees]
        settled[astray] = self._detoured(before[astray], worlds[astray], failed[astray], new)
        nodes[rest] = self.add(settled[rest], new)
        return nodes

    def _agreeing(self, worlds: Array, limits: Array | float = np.inf) -> Array:
        """For each world the waypoint that it agrees with, a choice among several, or UNSEEN.

        All but the cheapest must have no more than the limit left to do, or the sketch would be full of ways back.
        """
        matches, faults, kinds = self._match(worlds, _CHOICES)
        matches, choices = (
            np.where(faults == 0, matches, -1).take(kinds, axis=1),
            np.full((len(worlds), _CHOICES), UNSEEN),
        )
        matches[1:][self._left.take(matches[1:]) > limits] = -1
        choices[:, : len(matches)] = self._numbers.take(matches).T
        keys, links = row_bytes(choices), []
        for key in dict.fromkeys(keys):
            if key not in self._choices:
                listed = np.frombuffer(key, choices.dtype).tolist()
                self._choices[key] = node = self._new_node() if listed[1] != UNSEEN else listed[0]
                links += [(node, one) for one in listed if one not in (UNSEEN, node)]
        sources, targets = np.array(links, np.intp).reshape(-1, 2).T
        self._add_steps(LINK, sources, targets, 0 * targets, 0 * targets, np.ones(len(targets)))
        return np.array([self._choices[key] for key in keys], np.intp)

    def _detoured(self, before: Array, worlds: Array, failed: Array, new: bool) -> Array:
        """Where a failure leaves the routes a detour starts, which tries what the nearest waypoints try.

        One that cannot be followed is taken to rejoin a waypoint if it has all that is wanted there; and otherwise a
        failure is taken to change nothing, unless it has undone something that every route needs.
        """
        forgotten = self.program.forgotten
        worlds = np.where(worlds == forgotten, self._implied.take(before[:, ROOM], axis=0), worlds)
        assumed = worlds * (worlds != forgotten)
        matches, faults, kinds = self._match(_calm(assumed), _CHOICES)
        nearest = matches.take(kinds, axis=1)
        waypoints = self._waypoints.take(nearest[0], axis=0)
        lacks = ((waypoints != assumed) & (waypoints > 0) & (waypoints != forgotten))[:, OTHERS:].any(axis=1)
        undone = ((before != worlds) & self._essential.take(before[:, ROOM], axis=0))[:, OTHERS:].any(axis=1)
        sources, keys = row_bytes(_calm(before)), row_bytes(_calm(worlds))
        for row, (source, key, near) in enumerate(zip(sources, keys, nearest.T.tolist(), strict=True)):
            steps, rejoins = self._detours.get(source, 0) + 1, near[0] >= 0 and not lacks[row]
            if key in self._planned:
                continue
            if not failed[row] and steps == 1:
                worlds[row, ROOM] = forgotten
            elif faults[kinds[row]] and new and steps <= _LONGEST_DETOUR and len(self._detours) < _DETOURS:
                self._detours[key] = steps
                self._planned[key] = set().union(*(self._planned[self._calm_keys[one]] for one in near if one >= 0))
                self._planned[key] |= self._planned[source] if before[row, ROOM] == worlds[row, ROOM] else set()
            elif rejoins:
                worlds[row, OTHERS:] = waypoints[row, OTHERS:]
            elif failed[row] and not undone[row]:
                worlds[row] = before[row]
            else:
                worlds[row, ROOM] = forgotten
        return worlds
