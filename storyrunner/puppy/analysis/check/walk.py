"""What can be reached in a story, and from where it can still be won."""

from collections.abc import Callable
from copy import copy
from functools import cached_property

from storyrunner.puppy.analysis.check.dog_bits import States
from storyrunner.puppy.analysis.check.moves import Move, Reach
from storyrunner.puppy.analysis.check.outline import Part
from storyrunner.puppy.analysis.check.space import Places, Space, Step
from storyrunner.puppy.analysis.check.spreading import backward, common, forward, without


class Walk:
    def __init__(self, space: Space) -> None:
        self.space, self.story = space, space.story
        self.steps = space.steps(Reach.LISTED)
        self.listed = forward(space, self.steps, space.start())
        self._errands = space.steps(Reach.DROPPING, lambda move: move.reach == Reach.DROPPING)

    @cached_property
    def _with_dropping(self) -> Places:
        return forward(self.space, self.steps + self._errands, self.listed) if self._errands else self.listed

    @cached_property
    def widest(self) -> Places:
        """With dropping, failed ideas, and a puppy that starts with permanent conditions."""
        space, start = self.space, self.story.start
        ideas = space.steps(Reach.IMPROVISED, lambda move: move.reach == Reach.IMPROVISED)
        known = self._with_dropping
        seed = known | {start: known[start] | space.start(described=True)[start]}
        return forward(space, self.steps + self._errands + ideas, seed) if ideas or seed != known else known

    def wins(self, places: Places) -> Places:
        endings = self.story.endings
        return {id: states for id, states in places.items() if id in endings and endings[id].result == "won"}

    @property
    def can_be_won(self) -> bool:
        return bool(self.wins(self.listed) or self.wins(self._with_dropping))

    @property
    def needs_dropping(self) -> bool:
        return self.can_be_won and not self.wins(self.listed)

    def shown(self, places: Places, reach: Reach = Reach.IMPROVISED) -> frozenset[Part]:
        """The parts of the story that a player in these states can meet."""
        story, space = self.story, self.space
        parts: set[Part] = {story.rooms.get(place) or story.endings[place] for place in places}
        for room, states in places.items():
            space.budget.check()
            for move in space.moves.get(room, ()):
                if move.reach <= reach and not parts.issuperset(move.parts) and space.allows(move, room, states):
                    parts.update(move.parts)
        return frozenset(parts)

    @cached_property
    def stuck(self) -> Places:
        """The states that listed actions lead to, with no way to a win, nor to an ending written for that plight."""
        return self._stuck(self.steps + self._errands)

    def leans_on(self, saving: Callable[[Move], bool]) -> bool:
        """Whether a puppy is anywhere kept from a dead end only by such moves."""
        steps = self.space.steps(Reach.DROPPING, lambda move: not saving(move))
        return bool(without(self._stuck(steps), self.stuck))

    def avoiding(self, barred: Callable[[Move], bool]) -> "Walk":
        """Only the states that are reached without such moves. They still count as ways out of a dead end."""
        walk = copy(self)
        walk.steps = self.space.steps(Reach.LISTED, lambda move: not barred(move))
        walk.listed = forward(self.space, walk.steps, self.space.start())
        walk.stuck = common(self.stuck, walk.listed)
        return walk

    def _stuck(self, steps: list[Step]) -> Places:
        space = self.space
        stuck = {room: states for room, states in self.listed.items() if room in self.story.rooms}
        stuck = without(stuck, backward(space, steps, self.wins(self.listed), self.listed))
        if stuck:
            within = self._with_dropping
            stuck = without(stuck, backward(space, steps, self.wins(within) | self._doomed, within))
        return stuck

    @cached_property
    def _doomed(self) -> Places:
        """Where the player can choose a losing ending by a way that is never open while a win is still possible."""
        space, within = self.space, self._with_dropping
        hopeful = backward(space, self.steps + self._errands, self.wins(within), within)
        losing = [
            (room, move)
            for room in within
            for move in space.moves.get(room, ())
            if move.to in self.story.endings and not move.verdict.severity
        ]
        optional = {move.parts for room, move in losing if space.allows(move, room, hopeful.get(room, space.nothing))}
        doomed: Places = {}
        for room, move in losing:
            if move.parts not in optional:
                states = space.allowing(move, room) & within[room]
                doomed[room] = doomed.get(room, space.nothing) | states
        return doomed

    def showing(self, part: Part, room: str) -> States:
        """The states of a room, reached by listed actions, in which a move shows that part."""
        space = self.space
        moves = (move for move in space.moves.get(room, ()) if part in move.parts)
        return self.listed.get(room, space.nothing) & space.either(space.allowing(move, room) for move in moves)
