"""Places that some unharmed puppy cannot get past, however the dice fall."""

from collections.abc import Iterator

from storyrunner.content.problems import Problem
from storyrunner.content.wording import ticked
from storyrunner.puppy.analysis.check.builds import builds_by_limits, denied, hard_checks
from storyrunner.puppy.analysis.check.moves import Move, Reach
from storyrunner.puppy.analysis.check.space import Places, Step
from storyrunner.puppy.analysis.check.spreading import backward, common, forward, without
from storyrunner.puppy.analysis.check.walk import Walk
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.story.model import Approach, Obstacle
from storyrunner.puppy.tables import DIFFICULTIES, MODIFIERS, Check

MOST_TOLD = 20


def no_chance(walk: Walk) -> Iterator[Problem]:
    if hard := hard_checks(walk.story):
        yield from _Trial(walk).problems(hard)


class _Trial:
    """Walks the story with a puppy that never gets a condition, and for which some checks never succeed."""

    def __init__(self, walk: Walk) -> None:
        self.walk, self.space, self.story = walk, walk.space, walk.story
        self.steps = self.space.steps(Reach.DROPPING, self._is_fair, harmless=True)
        self.reached = forward(self.space, self.steps, self.space.start())
        self.hopeful = self._hopeful(self.steps)
        self.told: set[Obstacle] = set()

    def problems(self, hard: frozenset[Check]) -> Iterator[Problem]:
        if not without(self.hopeful, self._hopeful(self._steps_without(hard))):
            return
        for beyond, dog in self._weakest_builds(hard):
            while len(self.told) < MOST_TOLD and (approach := self._wall(beyond)):
                self.told.add(obstacle := self.space.outline.approaches[approach])
                yield Problem("warning", "no-chance", obstacle.at, self._message(obstacle, approach, dog))

    def _is_fair(self, move: Move) -> bool:
        """Failing until the GM swaps a complication for a stock one is no way to get past it."""
        swapped = move.during in self.story.obstacles and move.then and move.then not in self.story.obstacles
        return not (move.verdict.condition or move.cures or swapped)

    def _weakest_builds(self, hard: frozenset[Check]) -> Iterator[tuple[frozenset[Check], Dog]]:
        """The checks that are beyond a build, for each build that no other is weaker than."""
        builds = builds_by_limits(hard, self.story.rules)
        return ((beyond, dog) for beyond, dog in builds.items() if not any(beyond < other for other in builds))

    def _hopeful(self, steps: list[Step]) -> Places:
        return backward(self.space, steps, self.walk.wins(self.reached), self.reached)

    def _denied(self, move: Move, beyond: frozenset[Check]) -> Approach | None:
        approach = denied(move, beyond)
        return None if approach and self.space.outline.approaches[approach] in self.told else approach

    def _steps_without(self, beyond: frozenset[Check]) -> list[Step]:
        steps = []
        for step in self.steps:
            if moves := [move for move in step.moves if not self._denied(move, beyond)]:
                steps.append(step if moves == step.moves else self.space.step(step.source, moves, harmless=True))
        return steps

    def _wall(self, beyond: frozenset[Check]) -> Approach | None:
        """The easiest approach whose success would save such a puppy, from a place that it can get to."""
        space, steps = self.space, self._steps_without(beyond)
        hopeful = self._hopeful(steps)
        hopeless = without(self.hopeful, hopeful)
        if not hopeless or not (met := common(hopeless, forward(space, steps, space.start()))):
            return None
        lost = common(hopeless, forward(space, self.steps, met))
        saving = []
        for step in self.steps:
            for move in step.moves if step.source in lost and step.target in hopeful else ():
                if approach := self._denied(move, beyond):
                    after = space.after(space.step(step.source, [move], harmless=True), lost[step.source])
                    saving += [approach] * (after & hopeful[step.target]).satisfiable()
        return min(saving, key=lambda approach: max(difficulty for _, difficulty in approach.check), default=None)

    def _message(self, obstacle: Obstacle, approach: Approach, dog: Dog) -> str:
        rules = self.story.rules
        skill, difficulty = next(part for part in approach.check if not dog.chance((part,), rules))
        most = max(modifier for modifier in MODIFIERS if not rules.ways_to_pass(modifier, difficulty))
        fair = max(d for d in DIFFICULTIES if rules.ways_to_pass(min(MODIFIERS), d))
        modifier = f"{most:+d}" if most else "0"
        others = ", and weak in the other skills asked for here," if len(obstacle.approaches) > 1 else ""
        return (
            f"A puppy with no conditions can have no chance at all at {ticked(obstacle.id)}, and no way round it: "
            f"one with {skill} {modifier}{' or less' * (most > min(MODIFIERS))}{others} can never roll the "
            f"{difficulty} that {ticked(approach.id)} asks for. Add an approach that is always open with a "
            f"difficulty of {fair} or less, or lower that one."
        )
