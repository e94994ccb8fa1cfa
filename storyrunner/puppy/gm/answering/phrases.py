"""The noun phrases of a question, and whether one of them means a given name."""

import re
from itertools import dropwhile, takewhile

from storyrunner.puppy.gm.answering.cues import word_list
from storyrunner.puppy.gm.nouns import singular, singulars
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.story.model import Story

_ALTERNATIVES = re.compile(r",|/| or | and ")
_MOST_ALTERNATIVES = 4
_LONGEST_PHRASE = 5


def noun_phrase(words: str) -> str:
    """ "Is there a small box in here" gives "small box"."""
    skipped = word_list("filler") | word_list("links")
    rest = dropwhile(lambda word: singular(word) in skipped, tokens(words))
    kept = list(takewhile(lambda word: word == "of" or singular(word) not in skipped, rest))[:_LONGEST_PHRASE]
    return " ".join(kept).removesuffix(" of")


def alternatives(words: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(noun_phrase, _ALTERNATIVES.split(words.lower())))))[:_MOST_ALTERNATIVES]


def meanings(story: Story, phrase: str) -> list[tuple[str, ...]]:
    """The runs of singular words that would name the same thing, the closest first."""
    words = singulars(phrase)
    thing = thing_named(phrase, exact=True)
    before_of = words[: words.index("of")] if "of" in words else words
    found = [words, before_of[-2:], before_of[-1:], words[-1:]]
    if thing and any(len(name) > 1 and name == words[-len(name) :] for name in map(singulars, thing.names)):
        # A cat flap is a flap, but a sleeping bag is no bag.
        found = [words]
    found += map(singulars, thing.names if thing else ())
    for group in story.vocabulary.synonyms:
        if any(singulars(word) in found for word in group):
            found += map(singulars, group)
    return list(dict.fromkeys(filter(None, found)))


def position(run: tuple[str, ...], words: tuple[str, ...]) -> int | None:
    return next((start for start in range(len(words)) if words[start : start + len(run)] == run), None)


def is_called(run: tuple[str, ...], name: str) -> bool:
    """Whether the run is what the name comes down to: "a ring of keys" is a ring, and keys too."""
    phrase = singulars(noun_phrase(name))
    before_of = phrase[: phrase.index("of")] if "of" in phrase else phrase
    return run in (singulars(name), phrase[-len(run) :], before_of[-len(run) :])
