"""Walks over graphs, with no recursion: a story may be thousands of rooms deep."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def tour(roots: Iterable[T], onward: Mapping[T, Iterable[T]]) -> Iterator[tuple[T | None, T, bool]]:
    """Depth first. Gives (parent, node, True) on entering each node, and (parent, node, False) on leaving it."""
    seen: set[T] = set()
    stack: list[tuple[T | None, Iterator[T]]] = [(None, iter(roots))]
    while stack:
        node, children = stack[-1]
        child = next((child for child in children if child not in seen), None)
        if child is not None:
            seen.add(child)
            stack.append((child, iter(onward.get(child, ()))))
            yield node, child, True
        else:
            stack.pop()
            if node is not None:
                yield stack[-1][0], node, False


def reachable(roots: Iterable[T], onward: Mapping[T, Iterable[T]]) -> list[T]:
    return [node for _, node, entering in tour(roots, onward) if entering]


def breadth_first(root: T, onward: Mapping[T, Iterable[T]]) -> Iterator[T]:
    queue, seen = [root], {root}
    for node in queue:
        yield node
        queue += (new := [other for other in onward.get(node, ()) if other not in seen])
        seen.update(new)


def components(onward: Mapping[T, Iterable[T]]) -> list[list[T]]:
    """The groups of nodes that all lead to each other, each before those that it leads to."""
    back = defaultdict(list)
    for node, targets in onward.items():
        for target in targets:
            back[target].append(node)
    finished = [node for _, node, entering in tour(onward, onward) if not entering]
    groups: list[list[T]] = []
    for parent, node, entering in tour(reversed(finished), back):
        if entering and parent is None:
            groups.append([])
        if entering:
            groups[-1].append(node)
    return groups
