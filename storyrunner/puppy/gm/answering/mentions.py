"""What the author's prose says, here and now, about a noun."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from storyrunner.puppy.gm.answering.cues import has_cue, word_list
from storyrunner.puppy.gm.answering.phrases import meanings, position
from storyrunner.puppy.gm.heard import was_heard
from storyrunner.puppy.gm.nouns import singular, singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.things import material_named, nouns
from storyrunner.puppy.rules.actions import Ask
from storyrunner.puppy.story.model import Entity, Obstacle, Room, Text

Owner = Room | Obstacle | Entity
# `figure`: only a comparison or a smell, as in "like a dropped pan" and "tasting of gravy".
Standing = Literal["there", "denied", "figure"]

_SENTENCE = re.compile(r"""(?:[^.!?"“]|"[^"]*[^".!?]"|“[^”]*[^”.!?]”|(?<=\bMr)\.|(?<=\bMrs)\.|(?<=\bDr)\.|\.(?=\w))*"""
                       r"""(?:"[^"]*"|“[^”]*”|[.!?"“]+|$)""")  # fmt: skip
_CLAUSE = re.compile(r"[,;:()—]| but | and (?=an? |the |one )")
_REACH = 5  # how many words before a noun can still deny it


@dataclass(frozen=True, slots=True)
class Mention:
    name: str  # "the dripping tap"
    sentence: str
    owner: Owner
    standing: Standing
    telling: bool  # the sentence says more of it than its name does


@lru_cache(maxsize=512)
def sentences(prose: str) -> tuple[str, ...]:
    found = (match[0].strip() for match in _SENTENCE.finditer(" ".join(prose.split())))
    return tuple(sentence for sentence in found if any(map(str.isalnum, sentence)))


def sentences_of(scene: Scene, text: Text) -> tuple[str, ...]:
    return tuple(sentence for passage in scene.tell(text) for sentence in sentences(passage.text))


def prose_here(scene: Scene) -> Iterator[tuple[Owner, str]]:
    """Each sentence that describes the room or something in it."""
    here = scene.situation
    owners: tuple[Owner, ...] = (*here.obstacles[: bool(here.complication)], here.room, *here.room_obstacles)
    for owner in (*owners, *here.in_reach):
        yield from ((owner, sentence) for sentence in sentences_of(scene, owner.text))
    for way in here.room.exits.values():
        if not here.meets(way.needs):
            yield from ((here.room, sentence) for sentence in sentences_of(scene, way.text))
    for index, answer in enumerate(here.room.answers):
        if was_heard(scene, Ask(here.room.id, index)) and here.meets(answer.needs):
            yield from ((here.room, sentence) for sentence in sentences_of(scene, answer.text))


def room_sentence(scene: Scene, cue: str) -> str:
    """The first sentence of the room's own text that touches on a matter, such as `smell`."""
    return next((line for line in sentences_of(scene, scene.situation.room.text) if has_cue(line, "prose", cue)), "")


def mention(scene: Scene, phrase: str) -> Mention | None:
    """The best mention: of the very words before a synonym, and of what is there before what is not."""
    prose, fallback = list(prose_here(scene)), None
    for run in meanings(scene.story, phrase):
        found = [seen for owner, sentence in prose if (seen := _in_sentence(run, sentence, owner))]
        if there := [seen for seen in found if seen.standing == "there"]:
            return next((seen for seen in there if seen.telling), there[0])
        fallback = fallback or min(found, key=lambda seen: seen.standing, default=None)
    return fallback


def is_implied(scene: Scene, phrase: str) -> bool:
    """Whether words that the player may not have seen yet take such a thing for granted: "climb on the crate"."""
    here = scene.situation
    texts = [here.room.text, *(answer.text for answer in here.room.answers if not answer.needs)]
    lines = []
    for obstacle in (*here.obstacles, *here.room_obstacles):
        open_to_all = [approach for approach in obstacle.approaches.values() if here.meets(approach.needs)]
        lines += [said for approach in open_to_all for said in approach.say]
        texts += [approach.hint for approach in open_to_all]
    lines += [sentence for text in texts for variant in text for sentence in sentences(variant.text)]
    # What the puppy has seen here is still here, though the prose has moved on.
    cleared = (here.obstacle(id).text for id in here.room.obstacles if here.holds(id))
    before = [line for text in (here.room.text, *cleared) for plain in text[-1:] for line in sentences(plain.text)]
    for run in meanings(scene.story, phrase):
        if any((seen := _in_sentence(run, line, here.room)) and seen.standing == "there" for line in before):
            return True
        for line in lines:
            seen, words = _in_sentence(run, line, here.room), singulars(line)
            at = position(run, words) or 0
            if seen and seen.standing == "there" and word_list("definite").intersection(words[max(0, at - 2) : at]):
                return True
    return False


def _in_sentence(run: tuple[str, ...], sentence: str, owner: Owner) -> Mention | None:
    whole = singulars(sentence)
    if f"{run[-1]}less" in whole:
        return Mention(f"the {' '.join(run)}", sentence, owner, "denied", True)
    if run[0] not in whole:
        return None
    for clause in _CLAUSE.split(sentence):
        words = tokens(clause)
        start = position(run, singulars(clause))
        if start is not None:
            end = start + len(run)
            if len(run) == 1 and end < len(words) and singular(words[end]) in nouns() and material_named(words[start]):
                end += 1  # in "glass doors" the glass is the doors
            telling = len(words) - end > 1 and words[end] not in ("and", "or")
            standing = _standing(words, start, end)
            return Mention(_name(clause, words, start, end), sentence, owner, standing, telling)
    return None


def _standing(words: list[str], start: int, end: int) -> Standing:
    before = list(map(singular, words[max(0, start - _REACH) : start]))
    # A preposition ends a denial: in "no handle on the door" there is a door.
    links = [at for at, word in enumerate(before) if word in word_list("links") - {"of", "or", "like", "as", "without"}]
    near = " ".join(before[links[-1] + 1 :] if links else before)
    if has_cue(near, "prose", "denial") or has_cue(" ".join(words[end : end + 3]), "prose", "missing"):
        return "denied"
    inside_another = end < len(words) and " ".join(map(singular, words[start : end + 1])) in nouns()
    return "figure" if inside_another or has_cue(near, "prose", "figure") else "there"


def _name(clause: str, words: list[str], start: int, end: int) -> str:
    """The noun as written, with the adjectives between it and its article."""
    articles = [at for at in range(max(0, start - 2), start) if words[at] in ("a", "an", "the")]
    first = articles[-1] + 1 if articles else start
    between = [singular(word) for word in words[first:start]]
    if any(word in word_list("filler") | word_list("links") for word in between):
        first = start
    written = re.search(r"(?<![\w-])" + r"[ -]".join(map(re.escape, words[first:end])), clause, re.IGNORECASE)
    if written is None:
        return f"the {' '.join(words[start:end])}"
    return f"the {written[0] if first else written[0].lower()}"
