"""All that a story says about an approach, in the form in which lines are compared with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.understanding.cast import content_words
from storyrunner.puppy.gm.understanding.clauses import Clause, clauses_of
from storyrunner.puppy.gm.understanding.gist import Gist, gist_of
from storyrunner.puppy.gm.understanding.phrases import Word, Words
from storyrunner.puppy.gm.understanding.vocabulary import SKILL_OF, Deed, Vocabulary
from storyrunner.puppy.story.model import Approach

_HINTED = 0.65  # a deed that its nouns or its prose only suggest
_PATHS = ("@over", "@under", "@through", "@around")


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    deeds: Mapping[Deed, float]
    errands: frozenset[Deed]  # what its phrases ask someone else to do
    clarity: float  # how surely its phrases name a deed of its skill
    words: Mapping[str, float]  # the stems of its phrases
    objects: frozenset[str]  # the things that they name, where every one of them names something
    at_someone: bool  # one of them may be done to someone
    phrases: tuple[tuple[str, ...], ...]  # the stems that matter in each
    told: frozenset[str]  # the stems of its hint and its success
    skills: frozenset[str]
    paths: frozenset[str]  # over, under, through or around


@lru_cache(maxsize=1024)
def profile_of(
    vocabulary: Vocabulary, approach: Approach, nouns: frozenset[str], names: frozenset[str], clues: str = ""
) -> Profile:
    skills = frozenset(skill for skill, _ in approach.check)
    deeds: dict[Deed, float] = {}
    words: dict[str, float] = {}
    errands: set[Deed] = set()
    phrases, at_someone = [], False
    for number, phrase in enumerate((approach.id, *approach.say)):
        gist = _gist(vocabulary, phrase, nouns, names)
        worth = 1 if number else 0.7
        if not number and approach.id in nouns:
            continue
        weights = {
            doing.deed: doing.sure * doing.deed.weight**0.5 * _suiting(doing.deed, skills) for doing in gist.doings
        }
        if "eyes" in skills and (looking := weights.pop(vocabulary.deed["look"], None)):
            weights[vocabulary.deed["gaze"]] = looking
        # "Peel off" is to flee, but not where the check is of sleight.
        senses = (found.meaning for clause in gist.having("deed") for found in vocabulary.deeds.at(clause.words, 0))
        for deed, loose in senses:
            if deed.manner and not loose and _suiting(deed, skills) == 1:
                weights[deed] = max(weights.get(deed, 0), 0.9 * deed.weight**0.5)
        heaviest = max([0.6, *weights.values()])
        for deed, weight in weights.items():
            if number or _suiting(deed, skills) > 0.5:
                deeds[deed] = max(deeds.get(deed, 0), worth * weight / heaviest)
        errands.update(doing.deed for doing in gist.skilled if doing.anothers)
        for term in gist.terms:
            words[term.word.stem] = max(words.get(term.word.stem, 0), worth * min(1, term.weight * 1.4))
        if number:
            after = [word for clause in gist.having("deed")[:1] for word in clause.words[1:]]
            unspecific = all(word.is_a("@pronoun", "@preposition", "@particle", "@small", "@adverb") for word in after)
            at_someone = at_someone or unspecific or is_at_someone(vocabulary, after, any_of_theirs=True)
            phrases.append(tuple(term.word.stem for term in gist.terms if term.weight > 0.4))
    for word in filter(vocabulary.is_thing, content_words(vocabulary, clues)):
        words.setdefault(word.stem, _HINTED)
    clarity = max(
        (weight for deed, weight in deeds.items() if _suiting(deed, skills) > 0.5 and deed.manner and not deed.vague),
        default=0,
    )
    texts = (*approach.hint, *(approach.success.text if approach.success else ()))
    told = [word for variant in texts for word in content_words(vocabulary, variant.text)]
    hinted = [vocabulary.suggested.get(stem) for stem in words]
    hinted += [
        sense.deed
        for word in told
        if (sense := vocabulary.deeds.whole([word])) and not sense.loose and word.stem not in nouns
    ]
    if approach.bite:
        deeds.setdefault(vocabulary.deed["bite"], 0.5)
    for deed in filter(None, hinted):
        if deed.manner and _suiting(deed, skills) == 1:
            deeds[deed] = max(deeds.get(deed, 0), _HINTED)
    paths = paths_in(vocabulary, " ".join(approach.say))
    return Profile(
        deeds,
        frozenset(errands),
        clarity,
        words,
        _objects(vocabulary, approach),
        at_someone,
        tuple(phrases),
        frozenset(word.stem for word in told),
        skills,
        paths,
    )


def is_at_someone(vocabulary: Vocabulary, after_verb: Words, any_of_theirs: bool = False) -> bool:
    """Whether a verb's object is someone, or a part of someone."""
    for before, word in zip((None, *after_verb), after_verb, strict=False):
        theirs = before is not None and before.is_a("his", "her", "their", "its", "the", "@someone")
        if word.is_a("@someone") and not word.is_a("her", "them"):
            return True
        if theirs and (
            "body" in vocabulary.families(word.stem) or (any_of_theirs and before and before.is_a("his", "her"))
        ):
            return True
        if vocabulary.is_thing(word) or word.is_a("@pronoun", "from", "of", "off", "with"):
            return False
    return any(word.is_a("her") for word in after_verb[-1:])


def paths_in(vocabulary: Vocabulary, text: str) -> frozenset[str]:
    return frozenset(key for token in tokens(text) for key in vocabulary.word(token).keys if key in _PATHS)


def _objects(vocabulary: Vocabulary, approach: Approach) -> frozenset[str]:
    things = [
        {word.stem for word in content_words(vocabulary, phrase)[1:] if vocabulary.is_thing(word)}
        for phrase in approach.say
    ]
    return frozenset().union(*things) if all(things) else frozenset()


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
