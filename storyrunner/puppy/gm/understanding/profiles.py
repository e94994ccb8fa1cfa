"""All that a story says about an approach, in the form in which lines are compared with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from storyrunner.puppy.gm.understanding.cast import content_words
from storyrunner.puppy.gm.understanding.clauses import Clause, clauses_of
from storyrunner.puppy.gm.understanding.gist import Gist, gist_of
from storyrunner.puppy.gm.understanding.phrases import Word
from storyrunner.puppy.gm.understanding.vocabulary import SKILL_OF, Deed, Vocabulary
from storyrunner.puppy.gm.words import tokens
from storyrunner.puppy.story import Approach


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    deeds: Mapping[Deed, float]
    verbs: frozenset[str]  # the stems that its phrases open with, or name a deed by
    words: Mapping[str, float]  # the stems of its phrases
    phrases: tuple[tuple[str, ...], ...]  # the stems that matter in each
    told: frozenset[str]  # the stems of its hint and its success
    skills: frozenset[str]


@lru_cache(maxsize=1024)
def profile_of(vocabulary: Vocabulary, approach: Approach, nouns: frozenset[str], names: frozenset[str]) -> Profile:
    skills = frozenset(skill for skill, _ in approach.check)
    deeds: dict[Deed, float] = {}
    words: dict[str, float] = {}
    verbs: set[str] = set()
    phrases = []
    for number, phrase in enumerate((approach.id, *approach.say)):
        gist = _gist(vocabulary, phrase, nouns, names)
        worth = 1 if number else 0.7
        if not number and approach.id in nouns:
            continue
        weights = {doing.deed: doing.weight * _suiting(doing.deed, skills) for doing in gist.doings}
        heaviest = max([0.55, *weights.values()])
        for deed, weight in weights.items():
            if number or _suiting(deed, skills) > 0.5:
                deeds[deed] = max(deeds.get(deed, 0), worth * weight / heaviest)
        for term in gist.terms:
            words[term.word.stem] = max(words.get(term.word.stem, 0), worth * min(1, term.weight * 1.4))
        if number:
            verbs.update(term.word.stem for term in gist.terms[:1])
            verbs.update(term.word.stem for term in gist.terms if term.verb)
            phrases.append(tuple(term.word.stem for term in gist.terms if term.weight > 0.4))
    if approach.bite:
        deeds.setdefault(vocabulary.deed["bite"], 0.6)
    texts = (*approach.hint, *(approach.success.text if approach.success else ()))
    told = frozenset(word.stem for variant in texts for word in content_words(vocabulary, variant.text))
    return Profile(deeds, frozenset(verbs), words, tuple(phrases), told, skills)


def _suiting(deed: Deed, skills: frozenset[str]) -> float:
    """The check tells which sense of a verb the author had in mind."""
    manners = filter(None, (deed.manner, deed.with_puppy, deed.with_devil))
    if not skills or not deed.manner or any(SKILL_OF[manner] in skills for manner in manners):
        return 1
    return 0.85 if skills.intersection(deed.other_skills) else 0.5


def _gist(vocabulary: Vocabulary, phrase: str, nouns: frozenset[str], names: frozenset[str]) -> Gist:
    def words_of(text: str) -> list[Word]:
        spelt = (part for token in tokens(text) for part in vocabulary.spelt_out.get(token, [token]))
        return [vocabulary.word(word, vocabulary.root(word) in names) for word in spelt]

    clauses = clauses_of(phrase, words_of, vocabulary)
    if not any(clause.role == "deed" for clause in clauses):
        clauses = [Clause("deed", tuple(words_of(phrase)))]
    return gist_of(clauses, vocabulary, nouns)
