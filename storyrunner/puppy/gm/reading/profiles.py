"""What a story says of each approach, in the form in which lines are compared with it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from storyrunner.puppy.gm.reading.gist import Gist
from storyrunner.puppy.gm.reading.lexicon import Bag, Lexicon, book, tuning
from storyrunner.puppy.gm.reading.parser import parse
from storyrunner.puppy.gm.reading.tokens import has, is_content, tokenise
from storyrunner.puppy.gm.words import Word, singular, words
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.story.model import Approach, Obstacle


class Profile(NamedTuple):
    verbs: Mapping[str, float]  # how surely it is a deed of each class, the surest first
    errands: frozenset[str]  # what it has someone else do
    terms: Bag
    objects: Bag  # what its deed is done to
    things: Bag  # the nouns among its terms
    told: Bag  # the words of its hint and its success
    phrases: tuple[tuple[str, ...], ...]  # the words that matter in each
    paths: frozenset[str]
    skills: frozenset[str]
    clarity: float  # how surely its phrases name a deed of its skill


class Twins(NamedTuple):
    first: Attempt
    second: Attempt
    first_phrase: str
    second_phrase: str


@lru_cache(maxsize=1024)
def profile_of(lexicon: Lexicon, approach: Approach) -> Profile:
    skills = frozenset(skill for skill, _ in approach.check)
    *gists, by_id = (Gist(lexicon, parse(lexicon, tokenise(lexicon, say))) for say in (*approach.say, approach.id))
    verbs: dict[str, float] = {}
    terms: dict[str, float] = {}
    for gist in (*gists, by_id):
        share = tuning().by_id if gist is by_id else 1
        own = {one.verb: one.sure * _suiting(lexicon, one.verb, skills) for one in gist.deeds}
        heaviest = max([tuning().strong_deed, *own.values()])
        verbs |= {verb: max(verbs.get(verb, 0), share * weight / heaviest) for verb, weight in own.items()}
        terms |= {term: max(terms.get(term, 0), share * sqrt(weight)) for term, weight in gist.terms.items()}
    fitting = (verb for verb in verbs if lexicon.verbs[verb].skills & skills and not lexicon.verbs[verb].vague)
    clarity = max((verbs[verb] for verb in fitting), default=0)
    texts = (*approach.hint, *(approach.success.text if approach.success else ()))
    told = [word for variant in texts for word in words(variant.text) if is_content(word)]
    hinted = [verb for term in terms for verb in lexicon.suggested.get(term, ())] + ["bite"] * approach.bite
    for verb in (*hinted, *(lexicon.senses.whole([word]) or "" for word in told)):
        if verb in lexicon.verbs and lexicon.verbs[verb].skills & skills and not lexicon.verbs[verb].vague:
            verbs[verb] = max(verbs.get(verb, 0), tuning().hinted_deed)
    frames = [frame for gist in gists for frame in gist.wanted]
    return Profile(
        dict(sorted(verbs.items(), key=lambda verb: -verb[1])),
        frozenset(verb for gist in gists for verb in gist.errands),
        Bag(lexicon, terms),
        Bag(lexicon, [noun.head for frame in frames if frame.mood == "do" for noun in frame.objects if noun.words]),
        Bag(lexicon, [term for term in terms if {"@thing", "@local"}.intersection(lexicon.classes(term))]),
        Bag(lexicon, [singular(word.text) for word in told]),
        tuple(map(_phrase, approach.say)),
        frozenset(path for gist in gists for path in gist.paths),
        skills,
        clarity,
    )


def _phrase(say: str) -> tuple[str, ...]:
    """Less the verb of "say that...", which a player who says it need not use."""
    own = words(say)
    reports = own[:1] and book("usual").whole(own[:1]) == "say" and has(own[1:3], "@that")
    return tuple(word for word in own[bool(reports) :] if is_content(word))


def _suiting(lexicon: Lexicon, id: str, skills: frozenset[str]) -> float:
    """The check tells which sense of a verb the author had in mind."""
    verb = lexicon.verbs[id]
    if not skills or not verb.manner or verb.skills & skills:
        return sqrt(verb.weight)
    possible = skills.intersection(verb.other_skills)
    return sqrt(verb.weight) * float(tuning().possible_sense if possible else tuning().unlikely_sense)


def twins(obstacles: Sequence[Obstacle]) -> list[Twins]:
    """Pairs among these obstacles' approaches with a phrase each that differs only in small words or inflection."""
    by_wording: dict[str, dict[Attempt, str]] = {}
    for obstacle in obstacles:
        for approach in obstacle.approaches.values():
            for phrase in approach.say:
                by_wording.setdefault(wording(phrase), {}).setdefault(Attempt(obstacle.id, approach.id), phrase)
    alike = ((pair, same) for same in by_wording.values() for pair in combinations(same, 2))
    return list({pair: Twins(*pair, same[pair[0]], same[pair[1]]) for pair, same in alike}.values())


@lru_cache(maxsize=1024)
def wording(phrase: str) -> str:
    """Less its articles and inflections, with a space at each end."""
    kept: list[Word] = [word for word in words(phrase) if not word.is_a("@determiner", "@possessive", "@courtesy")]
    return f" {' '.join(kept)} "
