"""Scoring each of the approaches at hand for a line."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from storyrunner.puppy.gm.pronouns import last_tried
from storyrunner.puppy.gm.understanding.aims import aim_at
from storyrunner.puppy.gm.understanding.evidence import WORTH
from storyrunner.puppy.gm.understanding.evidence.deeds import DeedEvidence
from storyrunner.puppy.gm.understanding.evidence.field import Field
from storyrunner.puppy.gm.understanding.evidence.means import MeansEvidence
from storyrunner.puppy.gm.understanding.evidence.nouns import NounEvidence
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.story.model import Approach, Obstacle

# Scores. From DOUBT to LIKELY the GM asks whether an approach is meant, and it asks which of two within CLOSE.
DOUBT, LIKELY, FAIR, CLEAR, CLOSE = -1.5, 1.0, 1.5, 3.0, 0.5


@dataclass(frozen=True)
class Match:
    obstacle: Obstacle
    approach: Approach
    aim: float  # how surely the line is about its obstacle
    evidence: Mapping[str, float]

    @cached_property
    def score(self) -> float:
        return sum(WORTH[kind] * amount for kind, amount in self.evidence.items())

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.obstacle.id, self.approach.id)


def matches(line: Line, obstacles: Iterable[Obstacle]) -> list[Match]:
    """The likeliest first. A hidden approach whose needs are unmet is left out, since to refuse it would reveal it."""
    aims = {id: aim_at(line, figure) for id, figure in line.cast.obstacles.items()}
    found = [match for obstacle in obstacles for match in _matches(line, obstacle, aims)]
    return sorted(found, key=lambda match: -match.score)


def _matches(line: Line, obstacle: Obstacle, aims: Mapping[str, float]) -> Iterator[Match]:
    field, aim = Field(line, obstacle), aims[obstacle.id]
    deeds, nouns, means = DeedEvidence(field), NounEvidence(field), MeansEvidence(field)
    elsewhere = 0 if obstacle is line.situation.complication else max(*aims.values(), _passed(line, field)) - aim
    offered = {option.line for option in line.scene.asked}
    definite = min(1, max((doing.sure for doing in line.gist.doings if not doing.deed.vague), default=0))
    for approach, profile in field.profiles.items():
        unmet = not line.situation.meets(approach.needs)
        if unmet and approach.hidden:
            continue
        found = deeds.of(profile) | nouns.of(profile) | means.of(profile)
        named, other_deed = max(found["noun"], found["means"]), 1 - found["deed"]
        proposed = line.scene.proposal == Attempt(obstacle.id, approach.id)
        found |= {
            "base": 1,
            "elsewhere": elsewhere,
            "unmet": unmet,
            "hidden": approach.hidden * (0.2 if found["deed"] > 0.75 or named > 0.5 or found["phrase"] > 0.5 else 1),
            "withdrawn": proposed and line.shows("correcting") and found["phrase"] < 0.5,
            "repeated": line.shows("anew") and last_tried(line.scene, obstacle) == Attempt(obstacle.id, approach.id),
            "offered": f"try {obstacle.id}.{approach.id}" in offered,
            "clash": found["clash"] * (1 - named),
            "unsaid": found["unsaid"] * (1 - found["means"]),
            "other_place": found["other_place"] * (1 - named) * min(1, 2.5 * other_deed),
            "idle_friend": means.is_friend(profile)
            * (1 - max(found["skill"], found["deed"]))
            * (not line.shows("enlisting")),
            "bare": named * (1 - definite) * (not means.is_friend(profile) or line.shows("enlisting")),
            "misused": named * found["other_skill"] * other_deed,
        }
        yield Match(obstacle, approach, aim, found)


def _passed(line: Line, field: Field) -> float:
    """How surely the line is about getting past someone who has nothing to do with this obstacle."""
    words = line.words
    after = [word for n, past in enumerate(words) if past.is_a("past") for word in words[n + 1 : n + 4]]
    bystanders = (one for one in line.cast.meant(after) if one.referent.kind == "devil" and one not in field.behind)
    return float(not field.figure.nature and any(bystanders))
