"""Writes scenes/gm/dictionary.txt from WordNet 3.0: python scripts/distil_wordnet.py /usr/share/wordnet

Each line is a word, its parts of speech (the commonest first), and for a noun that can be seen or touched, the
nearest thing in things.yaml of which it is a kind. `=` before that thing marks a synonym.
"""

import sys
from collections import Counter, defaultdict, deque
from pathlib import Path
from typing import NamedTuple

from storyrunner.puppy.gm.things import all_things

GM = Path(__file__).parent.parent / "scenes" / "gm"
PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
PART_IN_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
ANIMAL, ARTIFACT, BODY, FOOD, PLACE, OBJECT, PERSON, WEATHER, PLANT, SUBSTANCE = 5, 6, 8, 13, 15, 17, 18, 19, 20, 27
# WordNet's files in which each sort of thing is looked for. Any other sort is an artifact.
FILES = {
    **dict.fromkeys(("animal", "bird", "bug", "dog"), (ANIMAL,)),
    **dict.fromkeys(("plant", "tree"), (PLANT,)),
    **dict.fromkeys(("landscape", "water", "rock", "dirt", "heap"), (OBJECT, SUBSTANCE, PLACE, FOOD)),
    **dict.fromkeys(("sound", "smell", "dark", "fancy"), ()),
    "person": (PERSON,),
    "body": (BODY,),
    "food": (FOOD,),
    "chemical": (ARTIFACT, SUBSTANCE, FOOD),
    "sky": (WEATHER, OBJECT),
}
SEEN = {ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PERSON, PLANT, SUBSTANCE}
# Wide classes, by word and sense number, with the thing that stands for each.
CLASSES = {
    "person 1": "person", "animal 1": "animal", "bird 1": "bird", "insect 1": "insect", "fish 1": "fish",
    "invertebrate 1": "insect", "food 1": "food", "food 2": "food", "beverage 1": "juice", "alcohol 1": "beer",
    "edible_fruit 1": "fruit", "fruit 1": "nut", "plant 2": "plant", "plant_part 1": "leaf", "fungus 1": "mushroom",
    "body_part 1": "limb", "body_covering 1": "fur", "container 1": "container", "vessel 3": "tub",
    "vessel 2": "boat", "vehicle 1": "vehicle", "wheeled_vehicle 1": "vehicle", "furniture 1": "furniture",
    "seat 3": "chair", "clothing 1": "clothing", "footwear 2": "shoe", "headdress 1": "hat", "fabric 1": "cloth",
    "piece_of_cloth 1": "cloth", "bedclothes 1": "blanket", "floor_cover 1": "rug", "implement 1": "tool",
    "tool 1": "tool", "edge_tool 1": "knife", "kitchen_utensil 1": "pan", "tableware 1": "plate", "device 1": "gadget",
    "machine 1": "machine", "equipment 1": "gadget", "appliance 2": "appliance", "musical_instrument 1": "guitar",
    "weapon 1": "weapon", "plaything 1": "toy", "structure 1": "structure", "building 1": "building",
    "housing 1": "building", "room 1": "building", "barrier 1": "barrier", "movable_barrier 1": "door",
    "way 6": "path", "opening 10": "hole", "line 18": "rope", "fastener 2": "latch",
    "source_of_illumination 1": "lamp", "decoration 1": "ornament", "jewelry 1": "necklace", "art 1": "picture",
    "representation 2": "picture", "publication 1": "book", "sheet 6": "board", "building_material 1": "brick",
    "protective_covering 1": "cover", "padding 1": "cushion", "drug 1": "medicine", "cleansing_agent 1": "soap",
    "toiletry 1": "soap", "body_of_water 1": "pond", "geological_formation 1": "hill",
    "liquid 1": "water", "earth 2": "earth", "rock 2": "stone", "paper 1": "paper", "artifact 1": "object",
    "conduit 1": "pipe", "rod 1": "pole", "stick 1": "pole", "support 10": "post", "surface 1": "floor",
}  # fmt: skip
MOST_SENSES = 4


class Synset(NamedTuple):
    file: int
    words: list[str]
    wider: list[str]


def records(path: Path) -> list[list[str]]:
    return [line.split() for line in path.read_text(encoding="latin-1").splitlines() if not line.startswith(" ")]


def read_synsets(folder: Path) -> dict[str, Synset]:
    synsets = {}
    for fields in records(folder / "data.noun"):
        words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        wider = [fields[at + 1] for at, field in enumerate(fields[: fields.index("|")]) if field == "@"]
        synsets[fields[0]] = Synset(int(fields[1]), words, wider)
    return synsets


def anchors(senses: dict[str, list[str]], synsets: dict[str, Synset]) -> dict[str, str]:
    """The name in things.yaml of each synset that has one."""
    named: dict[str, str] = {}
    for thing in all_things():
        for name in thing.names:
            offsets = senses.get(name.replace(" ", "_"), [])
            if fitting := [one for one in offsets if synsets[one].file in FILES.get(thing.sort, (ARTIFACT,))]:
                named.setdefault(fitting[0], name)
    return named | {senses[key.split()[0]][int(key.split()[1]) - 1]: name for key, name in CLASSES.items()}


def kind_of(word: str, offsets: list[str], synsets: dict[str, Synset], named: dict[str, str]) -> str:
    common = [one for one in offsets[:MOST_SENSES] if word in synsets[one].words and synsets[one].file in SEEN]
    # Nearly any word is also a name for some kind of person.
    for offset in (one for one in common if synsets[one].file != PERSON or one == offsets[0]):
        queue = deque([offset])
        while queue:
            if (nearest := queue.popleft()) in named:
                return f"={named[nearest]}" if nearest == offset else named[nearest]
            queue += synsets[nearest].wider
    return ""


def main(folder: Path) -> None:
    english = set((GM / "english.txt").read_text(encoding="ascii").split())
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    senses: dict[str, list[str]] = {}
    for name, part in PARTS.items():
        for word, _, count, *rest in records(folder / f"index.{name}"):
            uses[word][part] += int(count)
            if part == "n":
                senses[word] = rest[-int(count) :]
    for key, _, count in records(folder / "cntlist.rev"):
        word, _, sense = key.partition("%")
        if PART_IN_SENSE_KEY[sense[0]] in uses[word]:
            uses[word][PART_IN_SENSE_KEY[sense[0]]] += 2 * int(count)
    synsets = read_synsets(folder)
    named = anchors(senses, synsets)
    lines = []
    for word in sorted(english.intersection(word for word, parts in uses.items() if parts)):
        parts = "".join(part for part, _ in uses[word].most_common())
        lines.append(f"{word} {parts} {kind_of(word, senses.get(word, []), synsets, named)}".rstrip())
    (GM / "dictionary.txt").write_text("\n".join(lines) + "\n", encoding="ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
