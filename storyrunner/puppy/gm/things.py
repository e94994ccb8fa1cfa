"""What the GM knows of everyday things: `scenes/gm/things.yaml`, and for other nouns `scenes/gm/dictionary.txt`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, Literal

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.puppy.gm.nouns import head, listed, look_up, singulars, spans, table_key
from storyrunner.puppy.gm.places import places_of
from storyrunner.puppy.story.model import Room, Story

Size = Literal["small", "medium", "large", "fixed", "vast"]
Plausibility = Literal["usual", "maybe", "no"]


@dataclass(frozen=True, slots=True)
class Material:
    id: str
    toughness: int  # the difficulty of biting or breaking through it


@dataclass(frozen=True, slots=True, eq=False)
class Thing:
    names: tuple[str, ...]
    sort: str
    material: str
    size: Size
    uncounted: bool = False
    fragile: bool = False
    helps: frozenset[str] = frozenset()  # Manners
    alive: bool = False
    way: bool = False  # it could lead out of a room
    decisive: bool = False  # it would change the story, so the GM never adds one
    usual: frozenset[str] = frozenset()
    maybe: frozenset[str] = frozenset()
    never: frozenset[str] = frozenset()
    traits: frozenset[str] = frozenset()
    kind_of: str = ""  # for a noun from the dictionary, the thing in the table that it is a kind of

    @property
    def noun(self) -> str:
        return self.names[0]

    @property
    def id(self) -> str:
        return self.noun.replace(" ", "_")

    @property
    def portable(self) -> bool:
        return self.size == "small"

    @property
    def movable(self) -> bool:
        return self.size in ("small", "medium")


@cache
def _table() -> Mapping[str, Any]:
    table: Mapping[str, Any] = read_bundled(bundled("scenes") / "gm" / "things.yaml", "gm-things")
    return table


@cache
def all_things() -> tuple[Thing, ...]:
    return tuple(thing for group in _table()["things"] for thing in _group(group))


def _group(group: Mapping[str, Any]) -> Iterator[Thing]:
    written = {**_table()["sorts"][group["sort"]], **group}
    traits: dict[str, Any] = {
        key: frozenset(value) if isinstance(value, list) else value
        for key, value in written.items()
        if key not in ("nouns", "words")
    }
    for entry in listed(group["nouns"]):
        names = tuple(entry.removeprefix("some ").split("/"))
        has = frozenset(trait for key in (f"sort {group['sort']}", *names) for trait in _traits().get(key, ()))
        yield Thing(names, uncounted=entry.startswith("some "), traits=has, **traits)


@cache
def _traits() -> Mapping[str, list[str]]:
    by_owner: dict[str, list[str]] = {}
    for trait, owners in _table()["traits"].items():
        for key in (*(f"sort {sort}" for sort in listed(owners.get("sorts", ""))), *listed(owners.get("nouns", ""))):
            by_owner.setdefault(key, []).append(trait)
    return by_owner


@cache
def nouns() -> Mapping[str, Thing]:
    """Every thing by each of its names, in the singular."""
    return {table_key(name): thing for thing in all_things() for name in thing.names}


@cache
def general_words() -> Mapping[str, str]:
    """Words such as "food" and "tool", with the sort that each stands for."""
    return {table_key(word): id for id, sort in _table()["sorts"].items() for word in listed(sort.get("words", ""))}


@cache
def _materials() -> Mapping[str, Material]:
    return {
        table_key(word): Material(id, entry["toughness"])
        for id, entry in _table()["materials"].items()
        for word in (id, *listed(entry["words"]))
    }


@lru_cache(maxsize=4096)
def thing_called(noun: str) -> Thing | None:
    """By a noun in the singular, which may be of several words: "washing machine"."""
    if noun in nouns():
        return nouns()[noun]
    kind = look_up(noun).kind
    thing = nouns().get(table_key(kind.removeprefix("=")))
    if thing is None or kind.startswith("="):
        return thing
    return replace(thing, names=(noun,), kind_of=thing.noun, usual=frozenset(), maybe=thing.usual | thing.maybe)


class _Known:
    def __contains__(self, noun: object) -> bool:
        return thing_called(str(noun)) is not None


def is_noun(word: str) -> bool:
    """Whether a word in the singular can name something that is seen or touched."""
    return thing_called(word) is not None


def classes(noun: str) -> frozenset[str]:
    """Its sort and its traits, and `alive` if it is."""
    thing = thing_called(noun)
    return frozenset({thing.sort, *thing.traits, *(["alive"] if thing.alive else [])} if thing else ())


@cache
def _families() -> Mapping[str, list[int]]:
    lines = (
        line for family in read_bundled(bundled("scenes") / "gm" / "nouns", "gm-nouns").values() for line in family
    )
    by_word: dict[str, list[int]] = {}
    for number, line in enumerate(lines):
        for word in listed(line):
            by_word.setdefault(table_key(word), []).append(number)
    return by_word


@lru_cache(maxsize=16384)
def kin(said: str, noun: str) -> float:
    """From 0 to 1, how well the player's noun stands for the story's: "bird" does for a goose. Both are singular."""
    if said == noun:
        return 1
    one, other, fit = thing_called(said), thing_called(noun), _table()["kinship"]
    if one and other and one.noun == other.noun:
        return float(fit["synonym"])
    wider = other and one and (other.kind_of in one.names or one.noun == other.sort)
    if wider or (other and general_words().get(said) == other.sort):
        return float(fit["class"])
    if set(_families().get(said.replace(" ", ""), ())).intersection(_families().get(noun.replace(" ", ""), ())):
        return float(fit["family"])
    return float(fit["narrower"]) if one and other and one.kind_of in other.names else 0


@lru_cache(maxsize=4096)
def circle(noun: str) -> frozenset[object]:
    """All by which `kin` could link a noun to another, so that most pairs need not be compared."""
    thing = thing_called(noun)
    links = (noun, general_words().get(noun), *((thing.noun, thing.kind_of, thing.sort) if thing else ()))
    return frozenset((*filter(None, links), *_families().get(noun.replace(" ", ""), ())))


@lru_cache(maxsize=4096)
def thing_named(name: str, *, exact: bool = False) -> Thing | None:
    """What a name or an id is: "the rusty garden gates" are a gate. `exact` is as in `nouns.head`."""
    noun = head(name, _Known(), exact=True) or (None if exact else head(name, nouns()))
    return thing_called(noun) if noun else None


def material_named(words: str) -> Material | None:
    """The toughest material among the words: "rusty iron" is steel."""
    found = (_materials()[word] for *_, word in spans(singulars(words.replace("_", " ")), _materials()))
    return max(found, key=lambda material: material.toughness, default=None)


def material_of(name: str, stated: str | None = None, text: str = "") -> Material | None:
    """By the author's `material`, else the name ("the oak door"), else its text, else what is usual for the thing."""
    thing = thing_named(name)
    if stated and (material := material_named(stated)):
        return material
    if thing and (thing.alive or thing.size == "vast"):
        return _materials()[thing.material]
    described = [material_named(" ".join(singulars(name)[:-1])), material_named(" ".join(singulars(text)[:4]))]
    solid = (found for found in described if found and found.id not in ("air", "water", "fire", "food", "fur"))
    return next(solid, _materials()[thing.material] if thing else material_named(name))


def story_props(story: Story, room: Room) -> list[str]:
    """What the story's own vocabulary makes plausible in this room."""
    kinds = {singulars(kind.replace("_", " ")) for kind in (room.kind or "", *places_of(room))}
    lists = story.vocabulary.props.items()
    return [name for kind, names in lists if singulars(kind.replace("_", " ")) in kinds for name in names]


def plausibility(thing: Thing, room: Room) -> Plausibility:
    places = places_of(room)
    if thing.never.intersection(places):
        return "no"
    return "usual" if thing.usual.intersection(places) else "maybe" if thing.maybe.intersection(places) else "no"
