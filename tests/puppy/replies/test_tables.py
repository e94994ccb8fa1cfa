"""The GM's tables agree with one another."""

from collections import Counter

import pytest

from storyrunner.puppy.gm.nouns import table_key
from storyrunner.puppy.gm.places import place_table, places_of
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.gm.things import all_things, material_named, material_of, thing_named
from storyrunner.puppy.story.model import Room


def test_a_name_means_one_thing():
    names = Counter(table_key(name) for thing in all_things() for name in thing.names)
    assert [name for name, count in names.items() if count > 1] == []


def test_every_thing_has_known_places_a_material_and_words_of_its_own():
    for thing in all_things():
        assert thing.usual | thing.maybe | thing.never <= place_table().keys(), thing.noun
        assert material_named(thing.material).id == thing.material
        assert ways_to_say(f"examine.{thing.sort}"), thing.sort
        assert ways_to_say(f"senses.smell_{thing.material}"), thing.material


@pytest.mark.parametrize(
    ("name", "id"),
    [("the rusty garden gates", "gate"), ("a chest of drawers", "dresser"), ("a tin of beans with a key", "tin")],
)
def test_a_name_comes_down_to_its_head(name, id):
    assert thing_named(name).id == id


def test_what_a_thing_is_made_of():
    assert material_of("the door").id == "wood"
    assert material_of("the iron door").toughness == 14
    assert material_of("the door", "reinforced concrete").toughness == 15


@pytest.mark.parametrize(
    ("kind", "name", "place"),
    [("kitchen", "Room 4", "kitchen"), (None, "The kitchen garden", "garden"), (None, "The garden shed", "workshop"),
     ("living_room", "", "lounge"), (None, "Nowhere much", "indoors")],
)  # fmt: skip
def test_the_kind_of_place(kind, name, place):
    assert places_of(Room("room", name, (), kind))[0] == place
