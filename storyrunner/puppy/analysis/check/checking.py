"""All of `check`: what the loader finds, and what playing the story finds."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from oxidd.util import DDMemoryError

from storyrunner.content.collector import collector_paused
from storyrunner.content.problems import Problem
from storyrunner.puppy.analysis.check.advice import advise
from storyrunner.puppy.analysis.check.budget import Budget, OutOfTime
from storyrunner.puppy.analysis.check.builds import no_build_wins
from storyrunner.puppy.analysis.check.dead_ends import dead_ends
from storyrunner.puppy.analysis.check.lookalikes import lookalikes
from storyrunner.puppy.analysis.check.moves import Move, learn_moves
from storyrunner.puppy.analysis.check.no_chance import no_chance
from storyrunner.puppy.analysis.check.outline import Outline, Part
from storyrunner.puppy.analysis.check.space import Space
from storyrunner.puppy.analysis.check.unreached import unreached
from storyrunner.puppy.analysis.check.walk import Walk
from storyrunner.puppy.rules.actions import Removal
from storyrunner.puppy.story.loading import read_story
from storyrunner.puppy.story.model import Story

SECONDS = 8.0
FEW_HELPERS = 3
FEW_BURDENS, FEW_ROOMS = 6, 12
_REACH = "that it can be won and that every part can be reached"
_FETCHING = "that it can be won when what is dropped stays where it falls"
_TWINS = "that the GM can tell its approaches apart"
_CHANCE = "that every puppy has a chance everywhere"
_DEAD_ENDS = "that it has no dead end"


@collector_paused()
def check_story(path: Path) -> Sequence[Problem]:
    """Every error, warning and piece of advice that the author has not silenced, in file order."""
    reading = read_story(path)
    return reading.with_later(problems_in_play(reading.story) if reading.story else ())


def problems_in_play(story: Story, seconds: float = SECONDS) -> list[Problem]:
    """What is not proved within that much processor time is named in a piece of advice."""
    outline = Outline(story)
    inquiry = _Inquiry(outline, Budget(seconds))
    with suppress(OutOfTime, DDMemoryError):
        inquiry.run()
    found = [problem for problems in inquiry.found.values() for problem in problems]
    unproved = [_unproved(story, inquiry.unproved)] if inquiry.unproved else []
    return [*found, *unproved, *advise(outline)]


def won_only_by_dropping(story: Story, seconds: float = SECONDS / 4) -> bool:
    """False too if that cannot be proved in time."""
    outline, budget = Outline(story), Budget(seconds)
    with suppress(OutOfTime, DDMemoryError):
        return bool(outline.burdens) and Walk(Space(outline, learn_moves(outline, budget), budget)).needs_dropping
    return False


class _Inquiry:
    """Goes from what is quickly known to what takes longest, and can be cut short at any point."""

    def __init__(self, outline: Outline, budget: Budget) -> None:
        self.outline, self.budget = outline, budget
        self.found: dict[str, list[Problem]] = {}
        self.unproved = [_REACH, _TWINS, _CHANCE, _DEAD_ENDS]

    def run(self) -> None:
        outline, story = self.outline, self.outline.story
        # Keeping where things were dropped is dear, so a large story does it only if its win depends on that.
        can_place = len(outline.burdens) <= FEW_BURDENS
        placing = can_place and len(story.rooms) <= FEW_ROOMS
        moves = learn_moves(outline, self.budget, placing)
        # Keeping track of spent helpers costs more than all else, and seldom changes anything.
        helpers = [entity for entity in story.entities.values() if entity.removes]
        unspent = {helper.id for helper in helpers if len(helpers) > FEW_HELPERS}
        try:
            walk = Walk(Space(outline, moves, self.budget, unspent))
            if can_place and not placing and walk.needs_dropping:
                moves = learn_moves(outline, self.budget)
                walk = Walk(Space(outline, moves, self.budget, unspent))
            self._settle(_REACH, unreached(outline, walk.shown(walk.listed), walk))
        except (OutOfTime, DDMemoryError):
            self.found[_REACH] = list(unreached(outline, frozenset(_linked(story, moves)), None))
            self._gather(_TWINS, lookalikes(outline, None))
            raise
        self._settle(_TWINS, lookalikes(outline, walk))
        if walk.can_be_won:
            self.found[_REACH] += no_build_wins(walk)
        if any(problem.severity == "error" for problem in self.found[_REACH]):
            self.unproved.clear()
            return
        if walk.needs_dropping and not can_place:
            self.unproved.insert(0, _FETCHING)
        self._settle(_CHANCE, no_chance(walk))
        harmless = {helper.id for helper in helpers if outline.hindering.isdisjoint(helper.removes)}
        while not self._find_dead_ends(walk, unspent):
            unspent = harmless if harmless < unspent else set()
            walk = Walk(Space(outline, moves, self.budget, unspent))
        self.unproved.remove(_DEAD_ENDS)

    def _find_dead_ends(self, walk: Walk, unspent: set[str]) -> bool:
        """Gives whether the answer is whole: tracking the helpers in `unspent` could not change it."""

        def uses_unspent(move: Move) -> bool:
            return isinstance(move.action, Removal) and move.action.helper in unspent

        if not unspent or not self.outline.conditions_matter:
            self._gather(_DEAD_ENDS, dead_ends(walk))
            return True
        # A way that is shown to the author must not fail twice with one helper.
        real = walk.avoiding(lambda move: bool(move.failed) and uses_unspent(move)) if walk.stuck else walk
        self._gather(_DEAD_ENDS, dead_ends(real))
        return bool(real.stuck) == bool(walk.stuck) and not walk.leans_on(uses_unspent)

    def _gather(self, claim: str, problems: Iterable[Problem]) -> None:
        """One by one, so that those found in time are kept. Each place is told of once."""
        found = self.found.setdefault(claim, [])
        earlier = {problem.at for problem in found}
        for problem in problems:
            if problem.at not in earlier:
                found.append(problem)

    def _settle(self, claim: str, problems: Iterable[Problem]) -> None:
        self._gather(claim, problems)
        self.unproved.remove(claim)


def _linked(story: Story, moves: dict[str, list[Move]]) -> Iterator[Part]:
    """All that could be reached if every need were met."""
    for room, local in moves.items():
        yield story.rooms[room]
        for move in local:
            yield from move.parts
            if move.to and move.to in story.endings:
                yield story.endings[move.to]


def _unproved(story: Story, claims: Sequence[str]) -> Problem:
    message = (
        f"The story has too many states to walk in a few seconds, so `check` could not prove {', nor '.join(claims)}. "
        "Nothing need be wrong. `playtest` can still sample it; to have it proved, let fewer flags depend on each "
        "other, or part the story into chapters with no way back."
    )
    return Problem("advice", "too-many-states", story.at, message)
