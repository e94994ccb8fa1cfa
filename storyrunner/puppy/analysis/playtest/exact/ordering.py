"""The order in which a graph's nodes can be solved."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple


class Tier(NamedTuple):
    """A node leads only to its own tier and to those of lower levels."""

    level: int
    loops: bool  # a removal can bring the puppy back to where it was


def tiers(onward: Mapping[int, Collection[int]], cured: Mapping[int, Collection[int]]) -> dict[int, Tier]:
    """`cured` has the nodes that removals lead to. Only a tier that loops has a removal within it."""
    found: dict[int, Tier] = {}
    for group in components(list(onward), onward.__getitem__):
        members = set(group)
        loops = any(not members.isdisjoint(cured[node]) for node in group)
        levels = (
            found[other].level + (loops or found[other].loops or other in cured[node])
            for node in group
            for other in onward[node]
            if other in found
        )
        found |= dict.fromkeys(group, Tier(max(levels, default=0), loops))
    return found


def components(nodes: Sequence[int], onward: Callable[[int], Collection[int]]) -> Iterator[list[int]]:
    """The strongly connected ones, each after all that it leads to. Path-based, with no recursion."""
    places: dict[int, int] = dict.fromkeys(nodes, -1)  # on `path`, or -1 before and -2 after
    path: list[int] = []
    roots: list[int] = []
    walk: list[tuple[int, Iterator[int]]] = [(-1, iter(nodes))]
    while walk:
        node, rest = walk[-1]
        for other in rest:
            place = places.get(other, -2)
            if place == -1:
                places[other] = len(path)
                roots.append(len(path))
                path.append(other)
                walk.append((other, iter(onward(other))))
                break
            while place >= 0 and roots[-1] > place:
                roots.pop()
        else:
            walk.pop()
            if walk and roots[-1] == places[node]:
                component = path[roots.pop() :]
                del path[-len(component) :]
                places |= dict.fromkeys(component, -2)
                yield component
