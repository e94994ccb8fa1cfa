"""The noun phrases of a clause, each with the preposition that governs it."""

from typing import Any, cast

from storyrunner.content.values import changed
from storyrunner.puppy.gm.frames import Noun, Place, Relation
from storyrunner.puppy.gm.reading.lexicon import book
from storyrunner.puppy.gm.reading.moods import is_statement
from storyrunner.puppy.gm.reading.tokens import ARTICLES, NOUNS, Tokens, is_content, stands
from storyrunner.puppy.gm.words import singular


def noun_phrases(words: Tokens) -> tuple[list[Place], list[Relation]]:
    """Each with its relation, which is empty for an object, and the prepositions that have no noun."""
    places: list[Place] = []
    particles: list[Relation] = []
    relation, waiting, start = cast(Relation, ""), False, 0
    while start < len(words):
        if found := book("relations").first(words, start):
            particles += [relation] if waiting else []
            relation, waiting = cast(Relation, found.label), True
            start = found.end - words[found.end - 1].is_a("@determiner")
            owner, length = _noun(words[start:]) if relation == "of" and places else (None, 0)
            if owner:
                relation, owned = places[-1].relation, places[-1].noun
                places[-1] = Place(
                    relation, changed(owned, owner=owner, text=f"{owned.text} {words[start - 1]} {owner.text}")
                )
                waiting, start = False, start + length
                relation = relation if _is_listed(words, start) else cast(Relation, "")
            continue
        noun, length = _noun(words[start:])
        if noun and not _is_idle(noun, words, start):
            places.append(Place(relation, noun))
            relation, waiting = relation if _is_listed(words, start + length) else cast(Relation, ""), False
        start += length
    return places, [*particles, relation] if waiting else particles


def _is_listed(words: Tokens, end: int) -> bool:
    """Whether the phrase that ends there is followed by another of a list."""
    return bool(words[end - 1].stop) or stands(words, end, "@joint")


def _is_idle(noun: Noun, words: Tokens, start: int) -> bool:
    """ "For a minute" and the "there" of "is there" name nothing."""
    measure = "@measure" in noun.classes and not noun.owner and noun.marker not in ("the", "all")
    return measure or (noun.marker == "there" and stands(words, start - 1, "@auxiliary"))


def _noun(words: Tokens) -> tuple[Noun | None, int]:
    """The noun phrase that they start with, if any, and how many words to pass over."""
    marked, pronoun = book("markers").first(words), book("pronouns").first(words)
    start = marked.end if marked else 0
    while marked and stands(words, start, *ARTICLES):  # all the, all my
        start += 1
    end = _end(words, start)
    named = [word for word in words[start:end] if is_content(word) or word.is_a("@ordinal", "@side")]
    if start and words[0].is_a("@pronoun") and all(word.is_a("@particle") for word in named):
        named = []
    if marked and marked.label == "all" and marked.places[2:]:
        return phrase(words[:start], [], "all"), start  # all of it
    if pronoun and not named and stands(words, end, "@of") and (some := _noun(words[end + 1 :]))[0]:
        return some[0], end + 1 + some[1]  # one of the sheets
    if pronoun and (not named or pronoun.end > end):
        return phrase(words[: pronoun.end], [], pronoun.label), pronoun.end
    if not named and not (marked and marked.label in ("all", "any", "anyone", "other")):
        return None, max(end, 1)
    noun = phrase(words[:end], named, marked.label if marked else "")
    if words[end - 1].owns and not is_statement(words[end - 1 : end + 1]):
        owned, length = _noun(words[end:])
        if owned and owned.words:
            return changed(owned, owner=noun, marker="the", text=f"{noun.text} {owned.text}"), end + length
    if noun.marker == "their":
        noun = changed(noun, owner=phrase(words[:1], [], "him" if words[0].is_a("@male", "@female") else "it"))
    return noun, end


def _end(words: Tokens, start: int) -> int:
    """Where the adjectives and nouns that start there end. Before them stands an article, or nothing."""
    for place in range(start, len(words)):
        word, after_a_noun = words[place], place > start and words[place - 1].is_a(*NOUNS, "@standin")
        awaited = start > 0 and not after_a_noun
        modifies = word.is_a("@small", "@adverb", "@ordinal", "@particle") and not word.is_a(
            "@preposition", "@self", "@joint"
        )
        names = word.is_a(*NOUNS) or (stands(words, place + 1, "@item") and not word.is_a("@particle"))  # top hat
        is_verb = word.is_a("@particle", "@verb") and not names
        compound = book("relations").first(words, place)  # next to, out of
        if (
            not (is_content(word) or (awaited and modifies))
            or (is_verb and not awaited)
            or (compound and compound.places[1:])
        ):
            return place
        if word.stop or word.owns:
            return place + 1
    return len(words)


def phrase(words: Tokens, named: Tokens, marker: Any) -> Noun:
    """`named` are those of the words that tell what it is."""
    classes = frozenset(key for key in (named or words)[-1].keys if key.startswith("@"))
    text = " ".join(word.shown for word in words)
    return Noun(text, tuple(singular(word.text) for word in named), marker, classes=classes)
