"""The things that an author's prose speaks of, with where it puts them and what state they are in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from storyrunner.puppy.gm.nouns import listed, look_up, singular, word_lists, words_for
from storyrunner.puppy.gm.things import Thing, nouns, thing_called
from storyrunner.puppy.gm.words import lemma

# `figure`: only a comparison or a smell, as in "like a dropped pan" and "tasting of gravy".
Standing = Literal["there", "denied", "figure"]

_SENTENCE = re.compile(r"""(?:[^.!?"“]|"[^"]*[^".!?]"|“[^”]*[^”.!?]”|(?<=\b[MDS][rst])\.|(?<=\bMrs)\.|\.(?=\w))*"""
                       r"""(?:"[^"]*"|“[^”]*”|[.!?"“]+|$)""")  # fmt: skip
_TOKEN = re.compile(r"[^\W_]+(?:[-'’][^\W_]+)*|[^\w\s]")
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
    link: str = ""  # the word before it and its opener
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


def is_list(sentence: str) -> bool:
    """Whether it starts by naming things with no verb: "Soot and warm brick"."""
    first, words = next(iter(phrases(sentence)), None), _TOKEN.findall(sentence)
    return bool(first and not first.start and "".join(words[first.end : first.end + 1]) in (",", *words_for("joints")))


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
        if following and following.opener in words_for("parts"):  # "a chest with its lid closed"
            rest = words[following.start : following.end + 1]
            phrase = replace(phrase, states=phrase.states | states_in(" ".join(rest)))
        if earlier and phrase.opener in words_for("parts"):
            phrase = replace(phrase, relation="of", anchor=earlier.noun)
        elif earlier and _is_filled(earlier, link):
            phrase = replace(phrase, relation="in", anchor=earlier.noun)
        elif following and (relation := _relation(after)):
            phrase = replace(phrase, relation=relation, anchor=following.noun)
        if earlier and not link and words[earlier.end - 1].endswith(("'s", "’s")):
            phrase = replace(phrase, standing=_standing(words, earlier))
        yield phrase


def _relation(link: list[str]) -> str:
    close = len(link) <= _LONGEST_LINK + 1 and all(map(str.isalpha, link))
    return next((_cues("relations")[word] for word in link if word in _cues("relations")), "") if close else ""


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
        thing, opener = thing_called(noun), before if before in _openers() else ""
        figurative = thing and thing.sort == "body" and words[end : end + 1] == ["of"]  # the foot of the stairs
        if not (bare[-1][0].isupper() or figurative):
            yield Phrase(
                " ".join(bare), noun, opener, sentence, start, end, "".join(words[: start - bool(opener)][-1:])
            )
        at = min(end + 1, at)  # what follows in the same run is its verb


def _head(words: list[str], start: int, stop: int, before: str) -> int | None:
    """Where the noun phrase at the start of a run ends."""
    governed = not words_for("links").isdisjoint(words[max(0, start - 2) : start])
    opened, end = before in _openers(), None
    for at in range(start, stop):
        word = re.sub(r"['’]s$", "", words[at]).rpartition("-")[2]
        base = singular(word)
        tensed = lemma(word) != base or (base != word and not word.endswith("s") and look_up(base).parts[:1] == "v")
        parts = look_up(base).parts or ("v" if tensed else "")
        compound, last = at > start and f"{words[at - 1]} {base}" in nouns(), at + 1 == stop
        whole = opened or (end is not None and (mass := thing_called(words[end - 1])) and mass.uncounted and not last)
        agrees = base != word and "v" in parts and whole and (before in words_for("singular_openers") or not governed)
        agrees = agrees or (base != word and parts[:1] == "v" and at + 1 < len(words) and words[at + 1].isalpha())
        if not (opened or last) and base in nouns() and look_up(words[at + 1]).parts[:1] == "v":
            agrees = False  # "fruit machines flash"
        if end and not compound and (parts[:1] == "r" or (word not in nouns() if tensed else agrees)):
            break
        if at == start and not (opened or governed or tensed or base in nouns()) and parts[:1] == "v":
            break
        likely = parts[:1] == "n" or (opened and last and parts[:1] == "v" and not end)
        if compound or (base not in words_for("abstract") and (base in nouns() or (likely and thing_called(base)))):
            end = at + 1
            if base != word:
                break
        elif last and (base in words_for("abstract") or parts == "n"):
            return None
        elif last and opened and not parts and word.isalpha():
            end = at + 1  # a word that the dictionary lacks, where only a noun can stand
    return end


def _standing(words: list[str], phrase: Phrase) -> Standing:
    before = words[: phrase.start - bool(phrase.opener)][-2:]
    if phrase.opener in words_for("denials") or words_for("denials").intersection(before[-1:]):
        return "denied"
    impression = before[-1:] == ["of"] and before[0] in words_for("impressions")
    return "figure" if impression or words_for("figures").intersection(before[-1:]) else "there"
