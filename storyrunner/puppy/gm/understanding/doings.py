"""Finding the deeds that a clause names, and how surely it names each."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.phrases import Found, Word, Words
from storyrunner.puppy.gm.understanding.vocabulary import SKILL_OF, SOCIAL, Deed, Sense, Vocabulary

# How sure a deed is, by the way in which it is named.
_LOOSE, _AS_NOUN, _AIM, _STRAY, ANOTHERS, _CUE = 0.55, 0.85, 0.7, 0.6, 0.3, 0.45


@dataclass(frozen=True, slots=True)
class Doing:
    deed: Deed
    sure: float  # that the puppy is to do this
    words: tuple[Word, ...]
    clause: Clause
    end: int  # where its object starts in the clause
    cue: bool = False  # named by an adverb or the like
    loose: bool = False
    anothers: bool = False  # what someone else is asked to do

    @property
    def weight(self) -> float:
        """How much it tells of what the player has in mind."""
        return self.sure * self.deed.weight


def verbs_in(clause: Clause, vocabulary: Vocabulary, nouns: Container[str]) -> Iterator[Doing]:
    words, used = clause.words, set[int]()
    asked = False
    for place in range(len(words)):
        senses = (
            []
            if place in used
            else list(
                _senses([m for m in vocabulary.deeds.at(words, place) if not _has_object(m, words, vocabulary)], words)
            )
        )
        anothers = asked and words[place - 1].is_a("to", "into", "@someone")
        how = ANOTHERS / _AIM if anothers else 1
        how *= _STRAY if used and words[place].is_a("@preposition") else 1
        for match, share in senses:
            (deed, loose), places = match.meaning, [at for at in match.places if at < len(words)]
            sure = how * share * _standing(words, places, match.meaning, vocabulary, nouns)
            if (
                len(places) == 1
                and deed.weight < 0.65
                and not deed.antic
                and _moves_itself(words[place + 1 :], vocabulary)
            ):
                sure *= ANOTHERS
            if deed.id == "run" and len(places) == 1 and _takes_object(words[place + 1 :], nouns):
                sure *= ANOTHERS
            if deed.id == "look" and _seems(words[place:], vocabulary, nouns):
                deed, sure = vocabulary.deed["gaze"], sure * _STRAY
            if sure:
                used.update(places)
                asked = asked or (share == 1 and _is_social(match.meaning))
                yield Doing(
                    deed, sure, tuple(words[at] for at in places), clause, match.end, loose=loose, anothers=anothers
                )


def _senses(matches: list[Found[Sense]], words: Words) -> Iterator[tuple[Found[Sense], float]]:
    """The phrases that start at one word, each with its share. The longest that is not loose counts in full."""
    plain = [match for match in matches if not match.meaning.loose]
    longest = len(plain[0].places) if plain else 0
    weight = max((match.meaning.deed.weight for match in plain if len(match.places) == longest), default=1)
    for match in matches:
        deed, loose = match.meaning
        if len(match.places) >= longest:
            yield match, 1 if not loose else _LOOSE * (max(0.6, weight) if len(match.places) == longest else 1)
        elif not loose and deed.manner and not _is_idiom(plain[0], words):
            yield match, _LOOSE


def _has_object(match: Found[Sense], words: Words, vocabulary: Vocabulary) -> bool:
    """To take off is to flee, but not to take off the tape, or to take it off."""
    first, last = match.places[0], match.places[-1]
    if match.meaning.deed.manner not in ("run", "sneak", "dodge") or not first < last < len(words):
        return False
    between = (words[place] for place in range(first, last) if place not in match.places)
    parted = any(word.is_a("it", "the", "one") or vocabulary.is_thing(word) for word in between)
    followed = words[last].is_a("off") and any(word.is_a("@definite") for word in words[last + 1 : last + 2])
    return words[last].is_a("off", "out", "away", "up", "back", "down") and (parted or followed)


def _is_idiom(match: Found[Sense], words: Words) -> bool:
    """Whether its first word has lost its own sense, as "dive" has not in "dive behind"."""
    last = words[min(match.end, len(words)) - 1]
    return match.end - match.places[0] == len(match.places) and not last.is_a("@preposition")


def _moves_itself(after: Words, vocabulary: Vocabulary) -> bool:
    """As in "throw my head back", which throws nothing."""
    if after and after[0].is_a("myself"):
        return True
    return len(after) > 1 and after[0].is_a("my", "each", "one") and "body" in vocabulary.families(after[1].stem)


def _takes_object(after: Words, nouns: Container[str]) -> bool:
    """As in "run the blade along the seam", where nobody runs."""
    return len(after) > 3 and after[0].is_a("the", "my") and any(word.stem in nouns for word in after[1:3])


def _seems(words: Words, vocabulary: Vocabulary, nouns: Container[str]) -> bool:
    """As in "look lost", which looks at nothing."""
    rest = [word for word in words[1:] if not word.is_a("@adverb")]
    if not words[0].is_a("look") or len(rest) != 1 or len(rest[0].keys - {"@ing", "@ed"}) > 1 or rest[0].stem in nouns:
        return False
    return (
        not vocabulary.is_noun(rest[0].text)
        and not vocabulary.directions.whole(rest)
        and rest[0].text.endswith(("ed", "ful", "less", "ous", "y", "ing", "ble", "lost"))
    )


def _is_social(sense: Sense) -> bool:
    return bool(sense.deed.manner and SKILL_OF[sense.deed.manner] in SOCIAL and not sense.loose)


def _standing(words: Words, places: list[int], sense: Sense, vocabulary: Vocabulary, nouns: Container[str]) -> float:
    """How far its place in the clause makes it a deed: 0 for a noun."""
    place = places[0]
    word, before = words[place], [word for word in words[:place] if not word.is_a("@adverb")]
    if (word.is_a("@name") and (place or len(words) == 1)) or (word.is_a("@adverb") and len(places) == 1):
        return 0
    if word.is_a("called", "named") and before:
        return 0
    if not before or word.is_a("@negative"):
        return 1
    if before[-1].is_a("to"):
        return _AIM
    if before[-1].is_a("by") and word.is_a("@ing"):
        return 1.2
    article = article_of(before)
    if article and any(word.is_a("like") for word in before[-4:-1]) and len(places) == 1:
        return 0
    if len(places) > 1:
        return 0 if before[-1].is_a("@definite") and words[places[1]].is_a("@preposition") else 0.9
    after_noun = vocabulary.is_noun(before[-1].text) or before[-1].is_a("@someone")
    if (
        word.is_a("@ing")
        and (not article or after_noun or (place == len(words) - 1 and len(before) > 3))
        and (sense.deed.manner == "call" or not vocabulary.is_noun(word.text))
    ):
        return 0.85
    if (
        article
        and article.is_a("@definite")
        and not (before[0].is_a("give", "do") and (sense.deed.antic or article.is_a("her")))
    ):
        return 0
    following = words[place + 1 : place + 2]
    if article and following and len(following[0].keys) == 1 and following[0].stem in vocabulary:
        return 0
    if before[-1].is_a("go", "come") and not word.is_a("@preposition") and word.stem not in nouns:
        return 1
    if word.stem in nouns or (vocabulary.is_noun(word.text) and (sense.loose or not sense.deed.antic)):
        return 0
    return _AS_NOUN if article else _STRAY


def article_of(before: Words) -> Word | None:
    """The word that opens the noun phrase which the next word is in, if it is in one."""
    for word in reversed(before[-3:]):
        if word.is_a("@determiner", "@possessive"):
            return word
        if word.is_a("@preposition", "@small"):
            break
    return None


def cues_in(
    clause: Clause, found: list[Doing], vocabulary: Vocabulary, nouns: Container[str], seeming: bool
) -> Iterator[Doing]:
    """Where the clause is about how the puppy seems, an adjective is a deed in itself."""
    words = clause.words
    for place, word in enumerate(words):
        article = article_of(words[:place])
        if any(word in doing.words and not doing.loose for doing in found) or (
            article and article.is_a("@definite") and (not seeming or _describes_a_thing(words[place:], vocabulary))
        ):
            continue
        describes = any(other.stem in nouns or other.is_a("@someone") for other in words[place : place + 2])
        if describes and article and article.is_a("@definite"):
            continue
        for deed in vocabulary.cues.get(word.stem, ()):
            shown = seeming and deed.manner and (SKILL_OF[deed.manner] in SOCIAL or deed.manner == "hide")
            yield Doing(deed, 0.95 if shown else _CUE, (word,), clause, place + 1, cue=not shown)


def _describes_a_thing(words: Words, vocabulary: Vocabulary) -> bool:
    """As in "look at the long chain", where nobody longs."""
    return len(words) > 1 and vocabulary.is_thing(words[1])
