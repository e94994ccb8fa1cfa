"""The claims that `check` makes of a story. Each is proved, or refuted by a problem, or named as not proved."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from storyrunner.content.problems import Problem
from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.builds import Builds
from storyrunner.puppy.analysis.check.dead_ends import dead_ends
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.analysis.check.survey import GIVING_UP, Survey
from storyrunner.puppy.analysis.check.twins import FindTwins, twin_approaches
from storyrunner.puppy.analysis.check.unreached import unreached

MOST_NAMED = 3
_WIN = "that it can be won"
_DEAD_ENDS = "that it has no dead end"
_REACH = "that every part can be reached"
_TWINS = "that the GM can tell its approaches apart"
_CHANCE = "that every puppy has a chance everywhere"
Refute = Callable[[Survey], Iterable[Problem]]


class Proofs:
    def __init__(self, outline: Outline, budget: Budget) -> None:
        self._outline, self._budget, self._survey = outline, budget, Survey(outline, budget)
        self._found: list[Problem] = []
        self._unproved: list[str] = []

    def problems(self, find_twins: FindTwins | None) -> list[Problem]:
        """No claim may use all the time that is left, so that one that is hard does not cost the others."""
        self._prove(_WIN, self._no_build_wins, 0.5)
        lost = not self._unproved and not self._survey.win
        if self._unproved:
            self._unproved.append(_DEAD_ENDS)
        elif not lost and not self._found:
            self._prove(_DEAD_ENDS, dead_ends, 0.7)
        self._prove(_REACH, partial(unreached, unwinnable=lost), 0.8)
        if self._survey.undecided and _REACH not in self._unproved:
            self._unproved.append(self._undecided())
        if find_twins:
            self._prove(_TWINS, partial(twin_approaches, find_twins=find_twins), 0.5)
        if lost and not self._has_error():
            at = self._outline.story.at
            self._found.append(Problem("error", "cannot-be-won", at, "No play leads to a winning ending."))
        if self._has_error():
            return self._found
        self._prove(_CHANCE, lambda survey: Builds(survey).no_chance(), 1)
        return [*self._found, self._too_many_states()] if self._unproved else self._found

    def _prove(self, claim: str, refute: Refute, share: float) -> None:
        """Most stories are sound with nothing dropped, so dropping is brought in only at the first sign of a fault."""
        try:
            with self._budget.share(share):
                if self._leaves_out_dropping():
                    if not any(refute(self._survey)):
                        return
                    self._survey = self._survey.with_dropping() if self._leaves_out_dropping() else self._survey
                for problem in refute(self._survey):  # one by one, so that those found in time are kept
                    self._found.append(problem)
        except GIVING_UP:
            self._unproved.append(claim)

    def _leaves_out_dropping(self) -> bool:
        return bool(self._outline.burdens) and not self._survey.droppable

    def _no_build_wins(self, survey: Survey) -> Iterator[Problem]:
        if not survey.win and self._leaves_out_dropping():
            survey = self._survey = survey.with_dropping()
        if survey.win:
            yield from Builds(survey).none_wins()

    def _has_error(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    def _undecided(self) -> str:
        parts = self._survey.undecided
        names, more = map(self._outline.name, parts[:MOST_NAMED]), len(parts) - MOST_NAMED
        return f"that play reaches {' or '.join(names)}" + f" or {more} more part{'s' * (more > 1)}" * (more > 0)

    def _too_many_states(self) -> Problem:
        message = (
            f"The story has too many states to walk in the time allowed, so `check` could not prove "
            f"{', nor '.join(self._unproved)}. Nothing need be wrong. `playtest` can still sample it; to have it "
            "proved, let fewer characters walk at once and fewer flags depend on each other, or part the story into "
            "chapters with no way back."
        )
        return Problem("warning", "too-many-states", self._outline.story.at, message)
