"""What a player could call a way out, going by what they have been told: "food is to the west" makes it the food."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.understanding.cast import content_words, names_of
from storyrunner.puppy.gm.understanding.vocabulary import Vocabulary
from storyrunner.puppy.story.model import Exit, Room, Story

_SENTENCE = re.compile(r"[^.!?]+")
_PART = re.compile(r"[,;:]")
# How surely a word means the way, by where it was written.
_TOLD_OF, _LIVES_THERE, _ANSWERED, _SMELT_THERE = 0.9, 0.8, 0.7, 0.6


@lru_cache(maxsize=256)
def signposts(vocabulary: Vocabulary, story: Story, room: Room) -> Mapping[Exit, Mapping[str, float]]:
    """For each exit, the stems that point to it."""
    found: dict[Exit, dict[str, float]] = {way: {} for way in room.exits.values()}

    def note(way: Exit, text: str, sure: float) -> None:
        for word in content_words(vocabulary, text):
            if not (word.is_a("@preposition", "@particle") or vocabulary.directions.whole([word])):
                found[way][word.stem] = max(sure, found[way].get(word.stem, 0))

    for way, said in _said_of_ways(story, room):
        note(way, said, _TOLD_OF)
    for answer in (answer for answer in room.answers if not (answer.set or answer.needs)):
        ways = _ways_in(room, " ".join(variant.text for variant in answer.text))
        if len(ways) == 1:
            note(ways[0], " ".join(answer.about), _ANSWERED)
    for way in found:
        if there := story.rooms.get(way.to):
            dwellers = [story.entities[id] for id in there.here if not story.entities[id].needs]
            note(way, _SENTENCE.findall(f"{there.text[-1].text if there.text else ''} ")[0], _SMELT_THERE)
            note(way, " ".join(name for one in dwellers for name in (one.name, *one.aka[:1])), _LIVES_THERE)
            note(way, " ".join(story.obstacles[id].name.split()[-1] for id in there.obstacles), _SMELT_THERE)
            for stem, sure in place_names(vocabulary, there).items():
                found[way][stem] = max(sure, found[way].get(stem, 0))
    return found


def place_names(vocabulary: Vocabulary, room: Room) -> Mapping[str, float]:
    return names_of(vocabulary, room.name, (room.kind,) if room.kind else (), room.id)


def _said_of_ways(story: Story, room: Room) -> Iterator[tuple[Exit, str]]:
    """A sentence that names one way is all about it. One that names several is cut at its commas."""
    texts = [room.text, *(story.obstacles[id].text for id in room.obstacles)]
    for sentence in (one for text in texts for variant in text for one in _SENTENCE.findall(variant.text)):
        parts = [sentence] if len(_ways_in(room, sentence)) == 1 else _PART.split(sentence)
        latest: list[Exit] = []
        for part in parts:
            latest = _ways_in(room, part) or latest
            yield from ((way, part) for way in latest)


def _ways_in(room: Room, text: str) -> list[Exit]:
    said = f" {' '.join(tokens(text))} "
    # "In" and "out" stand in too many sentences to tell anything.
    telling = (way for way in room.exits.values() if way.word.casefold() not in ("in", "out", "on", "back"))
    return [way for way in telling if f" {' '.join(tokens(way.word))} " in said]
