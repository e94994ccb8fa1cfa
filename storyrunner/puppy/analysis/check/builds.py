"""Whether one of the 720 builds can pass all the checks on a way to a win."""

from collections.abc import Collection, Iterator
from itertools import permutations

from storyrunner.content.problems import Problem
from storyrunner.content.wording import ticked
from storyrunner.puppy.analysis.check.moves import Move, Reach
from storyrunner.puppy.analysis.check.spreading import forward
from storyrunner.puppy.analysis.check.throws import can_pass
from storyrunner.puppy.analysis.check.walk import Walk
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.story.model import Approach, Story
from storyrunner.puppy.tables import DIFFICULTIES, MODIFIERS, SKILLS, Check, RuleOptions

MOST_NAMED = 4


def hard_checks(story: Story) -> frozenset[Check]:
    """Those that some unharmed puppy can never pass."""
    weakest = Dog((min(MODIFIERS),) * len(SKILLS))
    checks = {way.check for obstacle in story.obstacles.values() for way in obstacle.approaches.values()}
    return frozenset(check for check in checks if not weakest.chance(check, story.rules))


def builds_by_limits(hard: Collection[Check], rules: RuleOptions) -> dict[frozenset[Check], Dog]:
    """One build for each set of checks that is beyond any."""
    builds = {}
    passable = {(m, d) for m in MODIFIERS for d in DIFFICULTIES if rules.ways_to_pass(m, d)}
    for base in permutations(MODIFIERS):
        modifiers = dict(zip(SKILLS, base, strict=True))
        beyond = frozenset(c for c in hard if any((modifiers[skill], d) not in passable for skill, d in c))
        builds[beyond] = Dog(base)
    return builds


def denied(move: Move, beyond: Collection[Check]) -> Approach | None:
    """The approach, if the move is a success with one of those checks."""
    approach = move.parts[0] if move.parts else None
    return approach if isinstance(approach, Approach) and approach.check in beyond else None


def no_build_wins(walk: Walk) -> Iterator[Problem]:
    """The walk lets each check be rolled by the build that is best at it. A game has one build throughout."""
    space, rules = walk.space, walk.story.rules
    hard = [check for check in hard_checks(walk.story) if can_pass(check, rules)]
    limits = sorted(builds_by_limits(hard, rules), key=len) if hard else []
    if not limits or not limits[0]:
        return
    walls: set[Approach] = set()
    for beyond in (beyond for beyond in limits if not any(other < beyond for other in limits)):
        steps = space.steps(Reach.DROPPING, lambda move: not denied(move, beyond))  # noqa: B023
        reached = forward(space, steps, space.start())
        if walk.wins(reached):
            return
        for room, states in reached.items():
            moves = (move for move in space.moves.get(room, ()) if denied(move, beyond))
            walls.update(filter(None, (denied(move, beyond) for move in moves if space.allows(move, room, states))))
    first = sorted(walls, key=lambda approach: approach.at)[:MOST_NAMED]
    named = (
        f"{ticked(f'{space.outline.approaches[way].id}.{way.id}')} ({' and '.join(f'{s} {d}' for s, d in way.check)})"
        for way in first
    )
    message = (
        "The story cannot be won by any one puppy. Each build is stopped by a check that it can never roll, such as "
        f"{' or '.join(named)}. Lower a difficulty, or add another way on."
    )
    yield Problem("error", "cannot-be-won", first[0].at, message)
