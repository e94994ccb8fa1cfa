"""Strongly connected components, by Tarjan's method. Importing a graph library would take longer than using it."""

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array


def components(size: int, sources: Array, targets: Array) -> Array:
    """Each node's component. An edge never leads to one with a higher number."""
    edges = np.unique(sources * size + targets)
    onward, bounds = (edges % size).tolist(), edges.searchsorted(np.arange(size + 1) * size).tolist()
    cursor, low, found = bounds[:-1], [0] * size, [-1] * size
    waiting: list[int] = []
    count = 0
    for root in range(size):
        path = [] if low[root] else [(root, 0)]
        while path:
            node, entered = path[-1]
            if not entered:
                waiting.append(node)
                low[node] = entered = len(waiting)
                path[-1] = (node, entered)
            for at in range(cursor[node], bounds[node + 1]):
                if not low[target := onward[at]]:
                    cursor[node] = at
                    path.append((target, 0))
                    break
                if found[target] < 0 and low[target] < low[node]:
                    low[node] = low[target]
            else:
                path.pop()
                if low[node] == entered:
                    while len(waiting) >= entered:
                        found[waiting.pop()] = count
                    count += 1
    return np.array(found, np.intp)


def component_depths(size: int, sources: Array, targets: Array) -> tuple[Array, Array]:
    """For each node, the longest chain of components that it leads to, and whether it lies on a cycle."""
    owners = components(size, sources, targets)
    depths, cyclic = [0] * size, np.zeros(size, bool)
    for edge in np.unique(owners.take(sources) * size + owners.take(targets)).tolist():
        source, target = divmod(edge, size)
        if source == target:
            cyclic[source] = True
        elif depths[source] <= depths[target]:
            depths[source] = depths[target] + 1
    return np.take(depths, owners), cyclic.take(owners)


def gathered(bits: list[int], sources: Array, targets: Array) -> list[int]:
    """For each node, the union of the bits of all that it can reach."""
    size = len(bits)
    owners, found = components(size, sources, targets), [0] * size
    for owner, own in zip(owners.tolist(), bits, strict=True):
        found[owner] |= own
    for edge in np.unique(owners.take(sources) * size + owners.take(targets)).tolist():
        found[edge // size] |= found[edge % size]
    return [found[owner] for owner in owners.tolist()]
