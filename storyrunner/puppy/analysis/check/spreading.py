"""All the states that some steps lead to, or from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from storyrunner.puppy.analysis.check.dog_bits import States
from storyrunner.puppy.analysis.check.graphs import tour
from storyrunner.puppy.analysis.check.space import Places, Space, Step

ROOMS_A_STAGE = 6
MOST_STAGED = 60  # each stage walks the earlier ones again, which a very long story cannot afford


class Arrival(NamedTuple):
    """States first met by taking a step from `origin`."""

    step: Step
    origin: States
    states: States


def forward(space: Space, steps: Iterable[Step], start: Places, log: list[Arrival] | None = None) -> Places:
    return _spread(space, [(step.source, step.target, step) for step in steps], start, None, log)


def backward(space: Space, steps: Iterable[Step], goal: Places, within: Places) -> Places:
    """The states of `within` from which the goal can be reached."""
    edges = [(step.target, step.source, step) for step in steps if step.source in within]
    return _spread(space, edges, goal, within, None)


def without(places: Places, others: Places) -> Places:
    rest = {place: others[place].imp_strict(states) if place in others else states for place, states in places.items()}
    return {place: states for place, states in rest.items() if states.satisfiable()}


def common(places: Places, others: Places) -> Places:
    return without(places, without(places, others))


_Edge = tuple[str, str, Step]
_Between = dict[str, dict[str, list[_Edge]]]


def _spread(space: Space, edges: list[_Edge], seed: Places, within: Places | None, log: list[Arrival] | None) -> Places:
    places = dict(seed)
    taken_from: dict[Step, States] = {}

    def take(origin: str, end: str, step: Step) -> bool:
        states = places.get(origin)
        if states is None or taken_from.get(step) == states:
            return False
        space.budget.check()
        taken_from[step] = states
        found = space.after(step, states) if within is None else space.before(step, states) & within[end]
        known = places.get(end, space.nothing)
        if (grown := known | found) == known:
            return False
        places[end] = grown
        if log is not None:
            log.append(Arrival(step, states, found))
        return True

    for rounds in _stages(edges, seed):
        growing = True
        while growing:
            growing = False
            for group in rounds:
                while sum(take(*edge) for edge in group):
                    growing = True
    return places


def _stages(edges: list[_Edge], roots: Iterable[str]) -> Iterator[list[list[_Edge]]]:
    """Ever wider circles of rooms. Finishing the near ones first saves carrying half-made sets through the far ones."""
    between: _Between = defaultdict(lambda: defaultdict(list))
    for edge in edges:
        between[edge[0]][edge[1]].append(edge)
    nearest = list(roots)
    rank = dict.fromkeys(nearest, 0)
    for place in nearest:
        for other in between.get(place, ()):
            if other not in rank:
                rank[other] = len(nearest)
                nearest.append(other)
    rounds = _rounds(between, roots)
    for horizon in (*range(ROOMS_A_STAGE, min(len(nearest), MOST_STAGED), ROOMS_A_STAGE), len(nearest)):
        yield [group for group in rounds if rank[group[0][0]] <= horizon]


def _rounds(between: _Between, roots: Iterable[str]) -> list[list[_Edge]]:
    """The steps in the order of a thorough player: into a room, all that can be done there, onward, and back.

    What was found in one room is thus carried into the next within the same sweep, so sweeps are few.
    """
    rounds = []
    for parent, place, entering in tour(roots, between):
        ways = between.get(place, {})
        if entering and parent:
            rounds.append(between[parent][place])
        rounds.append(ways.get(place, []))
        if not entering:
            rounds.append([edge for other, group in ways.items() if other != place for edge in group])
    return [group for group in rounds if group]
