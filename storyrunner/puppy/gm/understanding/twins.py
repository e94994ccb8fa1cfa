"""For the story checker: approaches that the GM cannot tell apart."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.understanding.vocabulary import Vocabulary, vocabulary_for
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.story.model import Obstacle, Story


class Twins(NamedTuple):
    first: Attempt
    second: Attempt
    first_phrase: str
    second_phrase: str


def twins(story: Story, obstacles: Sequence[Obstacle]) -> list[Twins]:
    """Pairs among these obstacles' approaches with a phrase each that differs only in small words or inflection.

    The caller knows which obstacles and approaches can be at hand together.
    """
    vocabulary = vocabulary_for(story.vocabulary)
    by_gist: dict[tuple[str, ...], dict[Attempt, str]] = {}
    for obstacle in obstacles:
        for approach in obstacle.approaches.values():
            for phrase in approach.say:
                same = by_gist.setdefault(tuple(_gist(vocabulary, phrase)), {})
                same.setdefault(Attempt(obstacle.id, approach.id), phrase)
    found: dict[tuple[Attempt, Attempt], Twins] = {}
    for same in by_gist.values():
        for first, second in combinations(same, 2):
            found.setdefault((first, second), Twins(first, second, same[first], same[second]))
    return list(found.values())


def _gist(vocabulary: Vocabulary, phrase: str) -> Iterator[str]:
    words = map(vocabulary.word, tokens(phrase))
    return (word.stem for word in words if not word.is_a("@determiner", "@possessive", "@polite"))
