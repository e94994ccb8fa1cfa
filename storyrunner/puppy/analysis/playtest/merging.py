"""A smaller graph with the same chance of winning from the start. It keeps no count of turns, so no bot plans by it."""

from dataclasses import replace
from math import inf
from time import monotonic

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, row_bytes, spans
from storyrunner.puppy.analysis.playtest.bodies import COUNT, WORN_BITS
from storyrunner.puppy.analysis.playtest.checks import (
    ILLEGAL,
    NO_CHECK,
    PASSED,
    PERMANENT_SLOTS,
    REMOVABLE_SLOTS,
    RESULTS,
)
from storyrunner.puppy.analysis.playtest.components import components
from storyrunner.puppy.analysis.playtest.graph import Graph, Options


def merged(graph: Graph, deadline: float = inf) -> Graph:
    """Nodes are one if any puppy can walk between them both ways, or, time allowing, if their options are alike."""
    graph = _wearable(graph)
    graph = _joined(graph, _walks(graph))
    return _joined(graph, _alike(graph, deadline), one_each=True)


def _wearable(graph: Graph) -> Graph:
    """Without the options that no puppy can come to, given what it must be wearing by then.

    A helper is spent only by a failed removal, so a puppy that has spent one still wears what that one takes off.
    """
    options, trials = graph.options, graph.program.trials
    seen, usable = np.zeros((len(graph), WORN_BITS + 1), bool), np.zeros(len(options.nodes), bool)
    nodes, worn = np.array([graph.start]), np.array([graph.program.worn_at_start])
    while len(nodes):
        seen[nodes, worn] = True
        owners, at = spans(graph.counts.take(nodes), graph.firsts.take(nodes))
        fits = worn.take(owners) & options.tested.take(at) == options.held.take(at) & WORN_BITS
        at, worn = at[fits], worn.take(owners[fits])
        usable[at] = True
        targets, tried = options.targets.take(at, axis=0), options.trials.take(at)
        reached, checked, bare = np.zeros_like(seen), tried > NO_CHECK, worn == 0
        reached[targets[:, PASSED], worn & ~(trials.cures.take(tried) << trials.first.take(tried))] = True
        for result in range(1, RESULTS):
            reached[targets[checked, result], worn[checked]] = True
            reached[targets[checked & bare, result + REMOVABLE_SLOTS, None], 1 << np.arange(COUNT)] = True
            reached[targets[checked & ~bare, result + PERMANENT_SLOTS], worn[checked & ~bare]] = True
        nodes, worn = (reached & ~seen).nonzero()
    return replace(graph, options=options.picked(usable))


def _walks(graph: Graph) -> Array:
    """Each node's class. A node whose only option is free is walked through, as if there were a way back."""
    options = graph.options
    free = (options.trials == NO_CHECK) & (options.tested == 0) & ~graph.is_chance.take(options.nodes)
    sources, targets = options.nodes[free], options.targets[free, PASSED]
    forced = (graph.counts.take(sources) == 1) & (targets >= graph.ends) & ~graph.is_chance.take(targets)
    return components(len(graph), np.append(sources, targets[forced]), np.append(targets, sources[forced]))


def _alike(graph: Graph, deadline: float) -> Array:
    """Each node's class in the coarsest bisimulation: classes are split until their nodes have the same options."""
    options, sorts = graph.options, _sorts(graph.options)
    classes = np.minimum(np.arange(len(graph)), graph.ends) + graph.is_chance
    outcomes = _numbered(options.targets)
    targets = options.targets.take(np.unique(outcomes, return_index=True)[1], axis=0)
    is_branch = graph.is_chance.take(options.nodes)
    while monotonic() < deadline:
        kinds = np.unique(_numbered(classes.take(targets)).take(outcomes) * len(sorts) + sorts, return_inverse=True)[1]
        keys = options.nodes * len(kinds) + kinds
        # A choice is no better for being offered twice, but the chances of branches add up.
        nodes, kinds = np.divmod(np.sort(np.append(np.unique(keys[~is_branch]), keys[is_branch])), len(kinds) or 1)
        listed, bounds = kinds.tobytes(), (nodes.searchsorted(np.arange(len(graph) + 1)) * kinds.itemsize).tolist()
        known: dict[tuple[int, bytes], int] = {}
        parts = zip(classes.tolist(), bounds, bounds[1:], strict=False)
        finer = np.array([known.setdefault((one, listed[first:last]), len(known)) for one, first, last in parts])
        if len(known) == len(np.unique(classes)):
            return finer
        classes = finer
    return np.arange(len(graph))


def _joined(graph: Graph, classes: Array, one_each: bool = False) -> Graph:
    """With a node for each class. It has the options of all the class's nodes, or with `one_each` of the first."""
    _, firsts, classes = np.unique(classes, return_index=True, return_inverse=True)
    kept = np.sort(firsts)
    numbers, options = kept.searchsorted(firsts).take(classes), graph.options
    wanted = (options.trials != ILLEGAL) & (np.isin(options.nodes, kept) | (not one_each))
    options = options.picked(wanted)
    options = options._replace(nodes=numbers.take(options.nodes), targets=numbers.take(options.targets))
    is_chance = graph.is_chance.take(kept)
    is_branch = is_chance.take(options.nodes)
    idle = (options.trials == NO_CHECK) & (options.targets[:, PASSED] == options.nodes) & ~is_branch
    rows = np.column_stack([options.nodes, _sorts(options), options.targets, is_branch.cumsum() * is_branch])
    distinct = np.unique(_numbered(rows), return_index=True)[1]
    options = options.picked(distinct[~idle.take(distinct)])
    options = options.picked(options.nodes.argsort(kind="stable"))
    return Graph(graph.program, graph.worlds[kept], is_chance, options, numbers[graph.start], whole=False)


def _sorts(options: Options) -> Array:
    """The same number for options that have the same odds for every puppy."""
    return _numbered(np.column_stack([options.trials, options.tested, options.held, options.chances]))


def _numbered(rows: Array) -> Array:
    """The same number for equal rows."""
    known: dict[bytes, int] = {}
    return np.array([known.setdefault(row, len(known)) for row in row_bytes(rows)], np.intp)
