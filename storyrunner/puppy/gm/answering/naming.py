"""Which of the story's characters some words name outright, whether or not they are here."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from storyrunner.puppy.gm.answering.phrases import noun_phrase
from storyrunner.puppy.gm.nouns import singulars, spans
from storyrunner.puppy.story.model import Entity, Story


def _key(name: str) -> str:
    return " ".join(singulars(noun_phrase(name) or name))


@lru_cache(maxsize=4)
def _by_name(story: Story) -> Mapping[str, Entity]:
    """A word that several answer to, such as "man", names none of them."""
    cast = [who for who in story.entities.values() if who.kind != "thing"]
    others = [(key, who) for who in cast for key in set(map(_key, who.aka))]
    shared = Counter(key for key, _ in others)
    return {key: who for key, who in others if shared[key] == 1} | {_key(who.name): who for who in cast}


def character_called(story: Story, name: str) -> Entity | None:
    return _by_name(story).get(_key(name))


def characters_named(story: Story, words: str) -> list[Entity]:
    names = _by_name(story)
    return list(dict.fromkeys(names[name] for _, _, name in spans(singulars(words), names)))


def names_of(who: Entity) -> set[str]:
    """As runs of singular words."""
    return {_key(name) for name in (who.name, *who.aka)}
