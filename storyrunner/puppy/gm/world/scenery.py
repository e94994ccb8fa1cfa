"""The things that an author's prose speaks of, with where it puts them and what state they are in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from storyrunner.puppy.gm.nouns import listed, look_up, singular, word_lists, words_for
from storyrunner.puppy.gm.things import Thing, nouns, thing_called

# `figure`: only a comparison or a smell, as in "like a dropped pan" and "tasting of gravy".
Standing = Literal["there", "denied", "figure"]

_SENTENCE = re.compile(r"""(?:[^.!?"“]|"[^"]*[^".!?]"|“[^”]*[^”.!?]”|(?<=\b[MD]r)\.|(?<=\bMrs)\.|\.(?=\w))*"""
                       r"""(?:"[^"]*"|“[^”]*”|[.!?"“]+|$)""")  # fmt: skip
_TOKEN = re.compile(r"[^\W_]+(?:[-'’][^\W_]+)*|[^\w\s]")
_VERB_ENDING = re.compile(r"(.+?)(?:e?s|ed|ing)")
_LONGEST_LINK = 4  # words between a thing and where it is: "has been left by"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A noun phrase of the prose."""

    text: str  # less its article: "wicker hamper"
    noun: str  # in the singular: "hamper", "washing machine"
    opener: str
    sentence: str
    start: int
    end: int
    standing: Standing = "there"
    relation: str = ""
    anchor: str = ""  # the noun that it is in, on or by
    states: frozenset[str] = frozenset()

    @property
    def thing(self) -> Thing | None:
        return thing_called(self.noun)


@lru_cache(maxsize=1024)
def sentences(prose: str) -> tuple[str, ...]:
    found = (match[0].strip() for match in _SENTENCE.finditer(" ".join(prose.split())))
    return tuple(sentence for sentence in found if any(map(str.isalnum, sentence)))


@lru_cache(maxsize=1024)
def phrases(prose: str) -> tuple[Phrase, ...]:
    return tuple(phrase for sentence in sentences(prose) for phrase in _in_sentence(sentence))


def states_in(text: str) -> frozenset[str]:
    padded = f" {' '.join(_TOKEN.findall(text.lower()))} "
    return frozenset(state for cue, state in _cues("states").items() if f" {cue} " in padded)


@cache
def _cues(section: str) -> dict[str, str]:
    return {cue: key for key, cues in word_lists("scenery")[section].items() for cue in listed(cues)}


@cache
def _breaks() -> frozenset[str]:
    return _openers() | words_for("links") | words_for("small")


@cache
def _openers() -> frozenset[str]:
    return words_for("openers") | words_for("singular_openers")


def _in_sentence(sentence: str) -> Iterator[Phrase]:
    written = _TOKEN.findall(sentence)
    words = [word.lower() for word in written]
    found = list(_chunks(sentence, written, words))
    for index, phrase in enumerate(found):
        following = found[index + 1] if index + 1 < len(found) else None
        after = words[phrase.end : following.start if following else None]
        told = " ".join([*words[phrase.start : phrase.end], *after]).partition(",")[0]
        phrase = replace(phrase, standing=_standing(words, phrase), states=states_in(told))
        earlier = found[index - 1] if index else None
        link = words[earlier.end : phrase.start] if earlier else []
        if earlier and _is_filled(earlier, link):
            phrase = replace(phrase, relation="in", anchor=earlier.noun)
        elif following and len(after) <= _LONGEST_LINK + 1 and all(map(str.isalpha, after)):
            if relation := next((_cues("relations")[word] for word in after if word in _cues("relations")), ""):
                phrase = replace(phrase, relation=relation, anchor=following.noun)
        yield phrase


def _is_filled(holder: Phrase, link: list[str]) -> bool:
    holds = holder.thing is not None and bool(holder.thing.traits & {"holds", "spills"})
    return holds and (link == ["of"] or not words_for("filled").isdisjoint(link))


def _chunks(sentence: str, written: list[str], words: list[str]) -> Iterator[Phrase]:
    """Each run of words between small ones may start with a noun phrase, which ends before its verb."""
    at = 0
    while at < len(words):
        start = at
        while at < len(words) and words[at][0].isalpha() and words[at] not in _breaks():
            at += 1
            if words[at - 1].endswith(("'s", "’s")):
                break
        if start == at:
            at += 1
            continue
        before = words[start - 1] if start else ""
        end = None if before in words_for("subjects") else _head(words, start, at, before)
        if end is None:
            at = start + 1
            continue
        bare = [re.sub(r"['’]s$", "", word) for word in (*written[start:end],)]
        if not start and not any(word[0].isupper() for word in bare[1:]):
            bare[0] = bare[0].lower()
        last = [singular(word.lower()) for word in " ".join(bare).replace("-", " ").split()[-2:]]
        noun = " ".join(last) if " ".join(last) in nouns() else last[-1]
        yield Phrase(" ".join(bare), noun, before if before in _openers() else "", sentence, start, end)
        at = end


def _head(words: list[str], start: int, stop: int, before: str) -> int | None:
    """Where the noun phrase at the start of a run ends."""
    governed = not words_for("links").isdisjoint(words[max(0, start - 2) : start])
    end = None
    for at in range(start, stop):
        word = re.sub(r"['’]s$", "", words[at]).rpartition("-")[2]
        base, parts = singular(word), _parts(word)
        compound = at > start and f"{words[at - 1]} {base}" in nouns()
        plural = base != word
        if not compound:
            if end and plural and "v" in parts and (before in words_for("singular_openers") or not governed):
                if parts[0] == "v" or at + 1 < len(words) and words[at + 1].isalpha():
                    break
            if before not in _openers() and at == start and not governed and parts[:1] == "v" and not word.endswith("ed"):
                if not (plural and start == 0) and base not in nouns():
                    break
            if end and base not in nouns() and parts[:1] in ("v", "r", "a"):
                break
        known = base in nouns() or (thing_called(base) and (parts[0] == "n" or before in _openers()))
        if compound or (known and base not in words_for("abstract")):
            end = at + 1
            if plural:
                break
        elif parts[:1] == "n" and at + 1 == stop:
            return None if base in words_for("abstract") or not end else end
        elif not parts and at + 1 == stop and before in _openers() and word.isalpha():
            end = at + 1  # a word that the dictionary lacks, where only a noun can stand
    return end


def _parts(word: str) -> str:
    """Parts of speech, of the word or of the one that it is a form of."""
    if parts := look_up(singular(word)).parts:
        return parts
    form = _VERB_ENDING.fullmatch(word)
    stems = (form[1], f"{form[1]}e", form[1][:-1]) if form else ()
    return "v" if any("v" in look_up(stem).parts for stem in stems) else ""


def _standing(words: list[str], phrase: Phrase) -> Standing:
    before = words[: phrase.start - bool(phrase.opener)][-2:]
    if phrase.opener in words_for("denials") or words_for("denials").intersection(before[-1:]):
        return "denied"
    impression = before[-1:] == ["of"] and before[0] in words_for("impressions")
    return "figure" if impression or words_for("figures").intersection(before[-1:]) else "there"
