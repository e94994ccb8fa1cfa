"""Boxes in rows from the first one down, with lines that pass between the boxes and never through them.

It is the layered method of Sugiyama: rank the boxes, give a long line a waypoint in each row that it crosses, order
each row to lessen crossings, then move each box towards its neighbours.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean, median

Point = tuple[float, float]
Pair = tuple[str, str]

LONGEST_LINE = 12  # in rows; a longer one could not be followed, and would widen every row on its way
_MOST_WAYPOINTS = 20_000
_MARGIN, _BETWEEN_BOXES, _BETWEEN_LINES, _BETWEEN_ROWS = 16, 26, 12, 72
_ARROWHEAD, _SWEEPS = 10, 8


@dataclass(eq=False, slots=True)
class Box:
    """`x` is its middle and `y` its top. A waypoint is a box with no width."""

    width: float = 0
    height: float = 0
    x: float = 0
    y: float = 0
    floor: float = 0  # the bottom of its row
    above: list["Box"] = field(default_factory=list)
    below: list["Box"] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Layout:
    width: float
    height: float
    boxes: Mapping[str, Box]
    # By the upper box, then the lower. Points alternate: down through a row, then across to the next.
    routes: Mapping[Pair, Sequence[Point]]


def lay_out(sizes: Mapping[str, Point], links: Sequence[Pair], secondary: Sequence[Pair] = ()) -> Layout:
    """`secondary` links are followed only to boxes that `links` do not reach. Very long lines get no route."""
    order = _breadth_first(list(sizes), links, secondary)
    ends = ((a, b) if order[a] < order[b] else (b, a) for a, b in (*links, *secondary) if a != b)
    pairs = sorted(set(ends), key=lambda pair: (order[pair[0]], order[pair[1]]))
    rank = dict.fromkeys(order, 0)
    for upper, lower in pairs:
        rank[lower] = max(rank[lower], rank[upper] + 1)
    boxes = {id: Box(*sizes[id]) for id in order}
    rows: list[list[Box]] = [[] for _ in range(max(rank.values()) + 1)]
    for id, box in boxes.items():
        rows[rank[id]].append(box)
    chains, spare = dict[Pair, list[Box]](), _MOST_WAYPOINTS
    for upper, lower in pairs:
        crossed = range(rank[upper] + 1, rank[lower])
        if len(crossed) <= min(LONGEST_LINE, spare):
            spare -= len(crossed)
            chains[upper, lower] = _add_waypoints(boxes[upper], boxes[lower], (rows[index] for index in crossed))
    _reduce_crossings(rows)
    width, height = _assign_x(rows), _assign_y(rows)
    return Layout(width, height, boxes, {pair: _route(chain) for pair, chain in chains.items()})


def _breadth_first(ids: Sequence[str], *tiers: Sequence[Pair]) -> dict[str, int]:
    """Each id's place in a breadth-first walk."""
    order: dict[str, int] = {}
    onward = [defaultdict[str, list[str]](list) for _ in tiers]
    for ways, links in zip(onward, tiers, strict=True):
        for source, target in links:
            ways[source].append(target)
    for root in ids:
        if root in order:
            continue
        order[root] = len(order)
        queue, done = [root], [0] * len(tiers)
        while (tier := next((tier for tier, count in enumerate(done) if count < len(queue)), None)) is not None:
            for target in onward[tier][queue[done[tier]]]:
                if target not in order:
                    order[target] = len(order)
                    queue.append(target)
            done[tier] += 1
    return order


def _add_waypoints(upper: Box, lower: Box, crossed: Iterable[list[Box]]) -> list[Box]:
    chain = [upper]
    for row in crossed:
        chain.append(Box())
        row.append(chain[-1])
    chain.append(lower)
    for box, following in pairwise(chain):
        box.below.append(following)
        following.above.append(box)
    return chain


def _reduce_crossings(rows: list[list[Box]]) -> None:
    """Until `_assign_x`, a box's `x` is its place in its row, as a share."""
    for sweep in range(2 * _SWEEPS + 1):
        downwards = sweep % 2 == 0
        for row in rows if downwards else reversed(rows):
            for box in row:
                if neighbours := box.above if downwards else box.below:
                    box.x = fmean(other.x for other in neighbours)
            row.sort(key=lambda box: box.x)
            for place, box in enumerate(row):
                box.x = (place + 0.5) / len(row)


def _assign_x(rows: list[list[Box]]) -> float:
    for row in rows:
        _place(row, [0] * len(row))
    for sweep in range(2 * _SWEEPS):
        for row in rows if sweep % 2 else reversed(rows):
            _place(row, [median(other.x for other in (box, *box.above, *box.below)) for box in row])
    left = min(row[0].x - row[0].width / 2 for row in rows) - _MARGIN
    for row in rows:
        for box in row:
            box.x -= left
    return max(row[-1].x + row[-1].width / 2 for row in rows) + _MARGIN


def _place(row: Sequence[Box], wanted: Sequence[float]) -> None:
    """As near to where they are wanted as their order and widths allow: boxes that would collide move as one."""
    offsets = [0.0]
    for left, right in pairwise(row):
        gap = _BETWEEN_BOXES if left.width or right.width else _BETWEEN_LINES
        offsets.append(offsets[-1] + (left.width + right.width) / 2 + gap)
    groups: list[tuple[float, int]] = []  # the sum of the wanted starts, and how many
    for x, offset in zip(wanted, offsets, strict=True):
        total, count = x - offset, 1
        while groups and groups[-1][0] / groups[-1][1] > total / count:
            earlier = groups.pop()
            total, count = total + earlier[0], count + earlier[1]
        groups.append((total, count))
    starts = (total / count for total, count in groups for _ in range(count))
    for box, start, offset in zip(row, starts, offsets, strict=True):
        box.x = start + offset


def _assign_y(rows: list[list[Box]]) -> float:
    top = floor = float(_MARGIN)
    for row in rows:
        floor = top + max(box.height for box in row)
        for box in row:
            box.y, box.floor = top, floor
            box.above.sort(key=lambda other: other.x)
            box.below.sort(key=lambda other: other.x)
        top = floor + _BETWEEN_ROWS
    return floor + _MARGIN


def _route(chain: Sequence[Box]) -> list[Point]:
    first, *between, last = chain
    leaves, arrives = _port(first, first.below, chain[1]), _port(last, last.above, chain[-2])
    through = [point for box in between for point in ((box.x, box.y), (box.x, box.floor))]
    return [(leaves, first.y + first.height), (leaves, first.floor + _ARROWHEAD), *through, (arrives, last.y)]


def _port(box: Box, neighbours: Sequence[Box], neighbour: Box) -> float:
    """Lines meet a box side by side, in the order of where they go."""
    return box.x + box.width * ((neighbours.index(neighbour) + 0.5) / len(neighbours) - 0.5) * 0.9
