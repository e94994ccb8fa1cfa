"""What kind of place a room is, by `scenes/gm/places.yaml`."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.puppy.gm.nouns import head, listed, singulars, spans, table_key, words_for
from storyrunner.puppy.story.model import Room


@cache
def place_table() -> Mapping[str, Any]:
    table: Mapping[str, Any] = read_bundled(bundled("scenes") / "gm" / "places.yaml", "gm-places")
    return table


@cache
def place_words() -> Mapping[str, str]:
    return {table_key(word): id for id, place in place_table().items() for word in listed(place["words"])}


def places_of(room: Room) -> tuple[str, ...]:
    """From the narrowest to the widest: kitchen, house, indoors, anywhere."""
    return _places(room.kind or "", room.name, room.text[-1].text if room.text else "")


def is_outdoors(room: Room) -> bool:
    return "indoors" not in (places := places_of(room)) and "underground" not in places


def is_indoors(place: str) -> bool:
    return "indoors" in _widened(place)


@lru_cache(maxsize=256)
def _places(kind: str, name: str, prose: str) -> tuple[str, ...]:
    by_word = place_words()
    named = [head(kind, by_word), head(name, by_word)]
    # "The pump room" says less by its last word than by its others.
    named += [word for text in (kind, name) for *_, word in spans(singulars(text.replace("_", " ")), by_word)]
    found = [by_word[word] for word in named if word]
    if not found:
        outside = words_for("outdoors").intersection(singulars(prose))
        return _widened("outdoors" if outside else "indoors")
    narrower = (place for place in found if place != found[0] and found[0] in _widened(place))
    return _widened(next(narrower, found[0]))


def _widened(id: str) -> tuple[str, ...]:
    place = place_table()[id]
    wider = [outer for parent in place.get("within", ()) for outer in _widened(parent)]
    ordered = sorted(dict.fromkeys(wider), key=lambda outer: (outer == "anywhere", outer in ("indoors", "outdoors")))
    return (id, *place.get("like", ()), *ordered)
