"""What shows in a story's obstacles without playing it. Most is the original's advice to GMs, and fails nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from storyrunner.content.problems import Problem
from storyrunner.content.wording import listed, ticked
from storyrunner.puppy.analysis.check.moves import PLAIN_DOG, results
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.rules.compiler import failure_entry
from storyrunner.puppy.rules.forecast import easiest_skill
from storyrunner.puppy.story.model import NO_OBSTACLE, Approach, Obstacle, Outcome, Story, mentioned
from storyrunner.puppy.tables import REMOVABLE_IDS, Check, RuleOptions, Severity, is_hard

FEWEST_OBSTACLES = 3
NEARLY_ALL = 0.75


def advise(outline: Outline) -> Iterator[Problem]:
    yield from _one_skill(outline.story)
    yield from _no_cure(outline)
    penalties = _Penalties(outline)
    for obstacle in outline.story.obstacles.values():
        yield from _two_skills_no_lower(obstacle)
        yield from penalties.upside_down(obstacle)


def shared_obstacles(outline: Outline) -> Iterator[Problem]:
    """A door that is listed on both its sides, and shuts the way between them, is meant to be one door."""
    story, shuts = outline.story, defaultdict[str, set[tuple[str, str]]](set)
    for way, room in outline.exits.items():
        for need in mentioned(way.needs):
            shuts[need.id].add((room.id, way.to))
    for id, obstacle in story.obstacles.items():
        rooms = outline.model.guards.rooms_listing.get(id, ())
        if len(rooms) > 1 and not (len(rooms) == 2 and shuts[id] == set(permutations(rooms))):
            message = (
                f"The obstacle {ticked(id)} stands in {listed(rooms, 'and', 5)}, and is one and the same in each: "
                f"once it is cleared in one room, it is gone from the other{'s' * (len(rooms) > 2)}. For one of its "
                f"own in {ticked(rooms[1])}, list a new obstacle there: `{id}_2: {{like: {id}}}`."
            )
            yield Problem("warning", "shared-obstacle", obstacle.at, message)


@cache
def _chance(check: Check, rules: RuleOptions) -> float:
    return PLAIN_DOG.chance(check, rules)


def _one_skill(story: Story) -> Iterator[Problem]:
    rolled = [o for o in story.obstacles.values() if any(approach.check for approach in o.approaches.values())]
    easiest = Counter(easiest_skill(obstacle, story.rules) for obstacle in rolled)
    for skill, count in easiest.items():
        if skill and count >= max(FEWEST_OBSTACLES, NEARLY_ALL * len(rolled)):
            message = (
                f"{ticked(skill)} is the easiest way past {count} of the {len(rolled)} obstacles, so a puppy that is "
                "good at it never needs another idea. Make a different skill the easiest at some of them."
            )
            yield Problem("advice", "one-easy-skill", story.at, message)


def _two_skills_no_lower(obstacle: Obstacle) -> Iterator[Problem]:
    for double in (approach for approach in obstacle.approaches.values() if len(approach.check) == 2):
        # An approach that needs a tool has earned its lower difficulty.
        singles = [a for a in obstacle.approaches.values() if len(a.check) == 1 and a.needs in ((), double.needs)]
        if single := _outdone(double, singles):
            ((skill, alone),) = single.check
            check = " and ".join(f"{each} {difficulty}" for each, difficulty in double.check)
            message = (
                f"{ticked(double.id)} asks for two skills ({check}), yet is no lower than {ticked(single.id)}, which "
                f"asks for one ({skill} {alone}). Two rolls are two chances to fail, so put both below {alone}."
            )
            yield Problem("advice", "two-skills-no-lower", double.at, message)


def _outdone(double: Approach, singles: list[Approach]) -> Approach | None:
    """A neighbour that shares a skill is the measure; failing that, the range of all of them is."""
    paired = dict(double.check)
    if sharing := [single for single in singles if single.check[0][0] in paired]:
        return next((single for single in sharing if paired[single.check[0][0]] >= single.check[0][1]), None)
    singles = sorted(singles, key=lambda single: single.check[0][1])
    ends = zip(singles[:1] + singles[-1:], sorted(paired.values()), strict=False)
    return next((single for single, difficulty in ends if difficulty >= single.check[0][1]), None)


def _no_cure(outline: Outline) -> Iterator[Problem]:
    story = outline.story
    placed = outline.given.union(*(room.here for room in story.rooms.values()), outline.model.guards.movers)
    uncured = sorted(REMOVABLE_IDS.difference(*(story.entities[id].removes for id in placed)))
    if any(approach.check for approach in outline.approaches):
        for ids in [uncured] if len(uncured) == len(REMOVABLE_IDS) else [[id] for id in uncured]:
            message = (
                f"Nothing in any room removes {listed(ids)}, so a puppy that gets {'one' if ids[1:] else 'it'} has no "
                f"cure, and its next condition is permanent. Give a thing or a puppy `removes: {ids[0]}`."
            )
            yield Problem("advice", "no-cure", story.at, message)


class _Penalty(NamedTuple):
    outcome: Outcome
    fatal: bool
    raises: str | None  # None: a stock complication, or nothing after a `goto`


class _Penalties:
    def __init__(self, outline: Outline) -> None:
        self._outline, self._story = outline, outline.story
        self._raised = {outcome.obstacle for outcome in outline.outcomes}

    def upside_down(self, obstacle: Obstacle) -> Iterator[Problem]:
        for approach in obstacle.approaches.values():
            possible = {severity for severity, _ in results(approach.check, self._story.rules)}
            mild: Severity = "near" if "near" in possible else "partial"
            if {mild, "bad"} <= possible and (why := self._harsher(obstacle, approach, mild)):
                near, bad = (self._penalty(obstacle, approach, each).outcome for each in (mild, "bad"))
                written = near if near in self._outline.outcomes else bad
                message = (
                    f"A near miss is punished harder than a bad failure in {self._outline.name(written)}: {why}. "
                    "The further a roll falls short, the worse it should go: swap the two, or soften the near one."
                )
                yield Problem("advice", "harsh-near-miss", written.at, message)
                return

    def _penalty(self, obstacle: Obstacle, approach: Approach, severity: Severity) -> _Penalty:
        outcome = failure_entry({**obstacle.failure, **approach.failure}, severity) or Outcome()
        ending = self._story.endings.get(outcome.goto or "")
        return _Penalty(outcome, ending is not None and ending.result != "won", outcome.obstacle)

    def _harsher(self, obstacle: Obstacle, approach: Approach, mild: Severity) -> str | None:
        near, bad = self._penalty(obstacle, approach, mild), self._penalty(obstacle, approach, "bad")
        if any(one.outcome.cases or one.outcome.roll for one in (near, bad)):
            return None
        if near.fatal or bad.fatal:
            return None if bad.fatal else f"{ticked(mild)} ends the game and `bad` does not"
        # Nobody can say from here how much a flag or another room hurts.
        if bad.outcome.goto or any(_changes(bad.outcome) - _changes(near.outcome)):
            return None
        if near.outcome.goto or (near.raises == bad.raises and not near.outcome.lose):
            return None
        after_near = self._way_out(obstacle, approach, mild, near.raises)
        after_bad = self._way_out(obstacle, approach, "bad", bad.raises)
        if after_near < after_bad:
            worse = obstacle.id if near.raises == NO_OBSTACLE else near.raises
            left = ticked(worse) if worse else "a stock complication"
            return f"after {ticked(mild)} the puppy faces {left}, which is harder than what it faces after `bad`"
        if after_near == after_bad and (lost := [id for id in near.outcome.lose if id not in bad.outcome.lose]):
            return f"{ticked(mild)} loses {listed(lost, 'and')} and `bad` does not"
        return None

    def _way_out(self, obstacle: Obstacle, approach: Approach, severity: Severity, raises: str | None) -> float:
        """The best chance of getting past the complication that stands after the failure."""
        catalogue = self._outline.model.catalogue
        if raises == NO_OBSTACLE:
            if obstacle.id not in self._raised:
                return 1
            raises = obstacle.id
        raises = raises or catalogue.stock_complication(
            approach.check[0][0], is_hard(severity), self._story.rooms[self._story.start]
        )
        ways = catalogue[raises].approaches.values()
        free = [way for way in ways if not way.needs] or ways
        return max(_chance(way.check, self._story.rules) for way in free)


def _changes(outcome: Outcome) -> set[str]:
    return {*outcome.set, *outcome.unset, *outcome.lose, *dict(outcome.add), *dict(outcome.move)}
