"""Places that a player can get into, where the story goes on and can no longer be won."""

from collections.abc import Iterator
from typing import NamedTuple

from storyrunner.content.problems import Problem
from storyrunner.content.wording import listed, ticked
from storyrunner.puppy.analysis.check.dog_bits import States
from storyrunner.puppy.analysis.check.moves import Move, Reach
from storyrunner.puppy.analysis.check.naming import named, sentence, spelt
from storyrunner.puppy.analysis.check.outline import Part, has_effects
from storyrunner.puppy.analysis.check.probing import Fact, Meets
from storyrunner.puppy.analysis.check.space import Places
from storyrunner.puppy.analysis.check.spreading import backward, common, forward, without
from storyrunner.puppy.analysis.check.walk import Walk
from storyrunner.puppy.analysis.check.ways import Turn, Wayfinder, described
from storyrunner.puppy.rules.actions import Attempt, Go, Removal, Take
from storyrunner.puppy.story.model import AnyOf, Need, Outcome, Room, mentioned
from storyrunner.puppy.tables import CONDITION_IDS

MOST_EXAMINED = 20
_MUZZLE = Fact("held", "muzzle")
_NO_MUZZLE = Need("muzzle", negated=True)


class _Barrier(NamedTuple):
    """What a stuck puppy could do, but for one need."""

    room: str
    move: Move
    need: Need | AnyOf

    @property
    def ids(self) -> set[str]:
        return {need.id for need in mentioned((self.need,))}


def dead_ends(walk: Walk) -> Iterator[Problem]:
    if walk.stuck:
        yield from _Inquiry(walk).problems()


class _Inquiry:
    def __init__(self, walk: Walk) -> None:
        self.walk, self.space, self.outline = walk, walk.space, walk.space.outline
        self.free = without(walk.listed, walk.stuck)
        self.wayfinder = Wayfinder(walk.space, walk.steps)

    def problems(self) -> Iterator[Problem]:
        """Takes the nearest dead end, and sets aside all the others that have the same cause."""
        space = self.space
        entrances = self._entrances()
        told: set[Part] = set()
        for _ in range(MOST_EXAMINED):
            goal: Places = {}
            for (room, move), states in entrances.items():
                goal[move.to or room] = goal.get(move.to or room, space.nothing) | states
            if not (goal := without(goal, {})):
                return
            way = self.wayfinder.way_to(goal)
            last = way.turns[-1]
            barrier, hampered = self._barrier(last)
            if barrier and hampered:
                blamed, cause = self._blame_condition(barrier, last)
                alike = self._hampered_by(barrier)
                for room, move in entrances:
                    entrances[room, move] &= ~alike.get(move.to or room, space.nothing)
            else:
                blamed, cause = self._blame_move(barrier, last)
                entrances = {key: states for key, states in entrances.items() if self._culprit(*key) is not blamed}
            for room, move in entrances:
                if (move.to or room) == last.target:
                    entrances[room, move] &= ~last.state
            causes = {blamed, self._gate(barrier)} if barrier else {blamed}
            if not causes & told:
                yield Problem("warning", "dead-end", blamed.at, f"{cause} {described(space, way)}")
            told |= causes

    def _entrances(self) -> dict[tuple[str, Move], States]:
        """The stuck states that each move leads to from states that are not."""
        space, stuck = self.space, self.walk.stuck
        entrances = {}
        for step in self.walk.steps:
            space.budget.check()
            if step.source in self.free and step.target in stuck:
                free, trap = self.free[step.source], stuck[step.target]
                for move in step.moves if (space.after(step, free) & trap).satisfiable() else ():
                    entrances[step.source, move] = space.after(space.step(step.source, [move]), free) & trap
        return entrances

    def _barrier(self, last: Turn) -> tuple[_Barrier | None, bool]:
        """What best explains why the puppy is stuck, and whether one without its conditions would not be."""
        space = self.space
        trap = forward(space, self.walk.steps, {last.target: last.state})
        free = self.free.get(last.target, space.nothing)
        hampered = bool(self._held(last)) and (space.with_any_dog(last.state) & free).satisfiable()
        changed = {fact.id for fact, _ in last.move.writes}

        def likelihood(barrier: _Barrier) -> tuple[bool, ...]:
            rescued = (space.with_any(last.state, barrier.ids) & free).satisfiable()
            return (
                hampered and bool(barrier.ids & CONDITION_IDS),
                bool(barrier.ids & changed),
                rescued,
                not barrier.ids & self.walk.story.obstacles.keys(),
            )

        barrier = max(self._barriers(trap), key=likelihood, default=None)
        return barrier, bool(barrier and likelihood(barrier)[0])

    def _barriers(self, trap: Places) -> Iterator[_Barrier]:
        space = self.space
        for room in (room for room in trap if room in self.free and room in space.moves):
            space.budget.check()
            states = trap[room]
            ways = [
                move
                for move in space.moves[room]
                if isinstance(move.action, Attempt | Go) and not move.failed and move.reach == Reach.LISTED
            ]
            done = {_effect(move) for move in ways if space.allows(move, room, states)}
            for move in ways:
                if _effect(move) not in done and space.allows(move, room, self.free[room]):
                    yield from self._unmet(room, move, states & space.during(move.during))

    def _unmet(self, room: str, move: Move, states: States) -> Iterator[_Barrier]:
        needs: list[Need | AnyOf] = []
        for question, answer in move.guard.items():
            if isinstance(question, Meets):
                needs += question.needs
            elif question == _MUZZLE:
                needs.append(_NO_MUZZLE)
            else:
                asked = self.space.answering(question, room)
                states &= asked if answer else ~asked
        for need in needs if states.satisfiable() else ():
            if not (states & self.space.holds(need, room)).satisfiable():
                yield _Barrier(room, move, need)

    def _hampered_by(self, barrier: _Barrier) -> Places:
        space, stuck = self.space, self.walk.stuck
        hampered = common(stuck, {room: space.with_any_dog(states) for room, states in self.free.items()})
        facing = stuck[barrier.room] & space.during(barrier.move.during) & ~space.holds(barrier.need, barrier.room)
        return common(hampered, backward(space, self.walk.steps, {barrier.room: facing}, stuck))

    def _held(self, last: Turn) -> list[str]:
        return sorted(self.space.situation(last.target, last.state).held)

    def _gate(self, barrier: _Barrier) -> Part:
        action = barrier.move.action
        return self.outline.catalogue[action.obstacle] if isinstance(action, Attempt) else barrier.move.parts[0]

    def _blame_condition(self, barrier: _Barrier, last: Turn) -> tuple[Part, str]:
        gate, way = self._gate(barrier), barrier.move.parts[0]
        if barrier.need is _NO_MUZZLE:
            return gate, (
                f"A muzzled puppy can be stuck for good at {named(gate, self.outline)}: only biting is left "
                f"({named(way, self.outline)}), and nothing that it can still use takes the `muzzle` off. "
                "Add an approach without `bite`; a tool that `removes: muzzle` is not enough, as one failure spends it."
            )
        held = self._held(last)
        hindering = listed([id for id in held if id in barrier.ids] or held, "and")
        return way, (
            f"A puppy with {hindering} can be stuck for good: {named(way, self.outline)} needs {spelt(barrier.need)}, "
            "and there is no other way on. Add one that is open whatever the puppy's conditions."
        )

    def _culprit(self, room: str, move: Move) -> Part:
        outcomes = [part for part in move.parts if isinstance(part, Outcome) and (has_effects(part) or part.obstacle)]
        harmful = [outcome for outcome in outcomes if outcome.lose or outcome.unset]
        if harmful or outcomes:
            return (harmful or outcomes)[-1]
        if isinstance(move.action, Attempt):
            obstacle = self.walk.story.obstacles.get(move.action.obstacle)
            return obstacle.approaches[move.action.approach] if obstacle else self.walk.story.rooms[room]
        if isinstance(move.action, Removal):
            return self.walk.story.entities[move.action.helper]
        return move.parts[0] if move.parts else self.walk.story.rooms[room]

    def _blame_move(self, barrier: _Barrier | None, last: Turn) -> tuple[Part, str]:
        culprit, story = self._culprit(last.room, last.move), self.walk.story
        cure = "Give the player another way on"
        if last.target != last.room:
            why, cure = f"no way from {ticked(last.target)} leads to a win", "Add a way back or another way on"
        elif last.move.then in story.obstacles:
            why = f"no way past {ticked(last.move.then)} leads to a win"
        else:
            why = "no way to a win is left"
        if barrier:
            way = barrier.move.parts[0]
            why = f"{named(way, self.outline)} needs {spelt(barrier.need)}, which is out of reach by then"
            if isinstance(culprit, Outcome) and (lost := barrier.ids.intersection(culprit.lose + culprit.unset)):
                cure = f"Let the puppy keep or regain {listed(sorted(lost))}, or add another way on"
        doings: dict[type, str] = {Take: "taking ", Removal: "a removal with "}
        doing = "a turn in " if isinstance(culprit, Room) else doings.get(type(last.move.action), "")
        event = f"after {doing}{named(culprit, self.outline)}, the story can go on with no way to win it: {why}"
        return culprit, f"{sentence(event)} {cure}, or lead to an ending."


def _effect(move: Move) -> object:
    return move.during, move.to, move.then, move.writes
