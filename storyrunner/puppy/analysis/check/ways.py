"""The shortest way to a set of states, as a player would type it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.dog_bits import States
from storyrunner.puppy.analysis.check.moves import Move
from storyrunner.puppy.analysis.check.space import Places, Space, Step
from storyrunner.puppy.analysis.check.spreading import Arrival, forward
from storyrunner.puppy.commands import command
from storyrunner.puppy.rules.actions import Go, Trial
from storyrunner.puppy.rules.world import Situation

MOST_SHOWN = 60
_RESULTS = {
    None: "succeeds",
    "near": "a near miss",
    "bad": "a bad failure",
    "disaster": "a disaster",
}


class Turn(NamedTuple):
    room: str
    move: Move
    target: str
    state: States  # afterwards


class Way(NamedTuple):
    turns: list[Turn]
    shortest: bool


class Wayfinder:
    """Searches breadth first, only as deep as it is asked to, and keeps what it has found for the next question."""

    def __init__(self, space: Space, steps: Sequence[Step]) -> None:
        self._space, self._steps = space, steps
        self._search = _Search(space, steps)
        self._patience = Budget(space.budget.left / 4)
        self._log: list[Arrival] = []

    def way_to(self, goal: Places) -> Way:
        """The goal must be reachable."""
        if turns := self._search.turns_to(goal, self._patience):
            return Way(turns, shortest=True)
        # Any way at all is quickly found, and a search among only the steps that it takes makes it a short one.
        space = self._space
        if not self._log:
            forward(space, self._steps, space.start(), self._log)
        turns = _trace(space, self._log, goal)
        used = {turn.move for turn in turns}
        few = [step for step in self._steps if any(m in used or isinstance(m.action, Go) for m in step.moves)]
        return Way(_Search(space, few).turns_to(goal, Budget(space.budget.left / 2)) or turns, shortest=False)


class _Search:
    def __init__(self, space: Space, steps: Sequence[Step]) -> None:
        self._space = space
        self._steps = defaultdict(list)
        for step in steps:
            self._steps[step.source].append(step)
        self._seen, self._edge = space.start(), space.start()
        self._log: list[Arrival] = []

    def turns_to(self, goal: Places, budget: Budget) -> list[Turn]:
        """Empty if the time runs out."""
        reached = self._seen
        while not any((states & goal[place]).satisfiable() for place, states in reached.items() if place in goal):
            if budget.left <= 0 or not self._edge:
                return []
            self._deepen()
            reached = self._edge
        return _trace(self._space, self._log, goal)

    def _deepen(self) -> None:
        space, edge = self._space, self._edge
        self._edge = {}
        for room, origin in edge.items():
            for step in self._steps[room]:
                space.budget.check()
                seen = self._seen.get(step.target, space.nothing)
                if (fresh := seen.imp_strict(space.after(step, origin))).satisfiable():
                    self._log.append(Arrival(step, origin, fresh))
                    self._edge[step.target] = self._edge.get(step.target, space.nothing) | fresh
                    self._seen[step.target] = seen | fresh


def _trace(space: Space, log: Sequence[Arrival], goal: Places) -> list[Turn]:
    """Back from the goal by the earliest arrival each time, then forward again to settle what the dice left open."""
    arrivals: Mapping[str, list[tuple[int, Arrival]]] = defaultdict(list)
    for time, arrival in enumerate(log):
        arrivals[arrival.step.target].append((time, arrival))
    start = space.start()
    trail: list[tuple[Step, States]] = []
    while not any((states & start.get(place, space.nothing)).satisfiable() for place, states in goal.items()):
        space.budget.check()
        meetings = (
            next((each for each in arrivals[place] if (each[1].states & states).satisfiable()), None)
            for place, states in goal.items()
        )
        _, arrival = min(filter(None, meetings), key=lambda each: each[0])
        room, end = arrival.step.source, goal[arrival.step.target] & arrival.states
        singles = (space.step(room, [move]) for move in arrival.step.moves)
        step = next(single for single in singles if (space.before(single, end) & arrival.origin).satisfiable())
        trail.append((step, end))
        goal = {room: space.before(step, end) & arrival.origin}
    turns, state = [], start[space.story.start]
    for step, end in reversed(trail):
        state = (space.after(step, state) & end).pick_cube_dd()
        turns.append(Turn(step.source, step.moves[0], step.target, state))
    return turns


def described(space: Space, way: Way) -> str:
    told = []
    before = space.situation(space.story.start, space.start()[space.story.start])
    for turn in way.turns:
        after = space.situation(turn.target, turn.state)
        told.append(_turn(before, turn.move, sorted(after.held - before.held)))
        before = after
    if len(told) > MOST_SHOWN:
        told[10 : 10 - MOST_SHOWN] = [f"{len(told) - MOST_SHOWN} more turns"]
    return f"{'The shortest' if way.shortest else 'One'} way in: {'; '.join(told)}."


def _turn(situation: Situation, move: Move, gained: list[str]) -> str:
    assert move.action
    typed = f"`{command(situation, move.action)}`"
    if not isinstance(move.action, Trial):
        return typed
    if move.verdict.condition:
        result = f"fails, and the third mark brings {f'`{gained[0]}`' if gained else 'a permanent condition'}"
    elif move.verdict.severity == "partial":
        result = f"only {move.failed[0]} fails"
    else:
        result = _RESULTS[move.verdict.severity]
    return f"{typed}, `yes` ({result})"
