import pytest

from storyrunner.content.bundled import bundled
from storyrunner.puppy.story.loading import load_story
from tests.support.table import Player

STORY = """
format: 1
game: puppy
title: Ways
start: hall
rooms:
  hall:
    name: The hall
    text: A dresser stands by the way north. Bacon drifts from the east, something hot from the west.
    exits: {north: porch, east: kitchen, west: {to: cellar, needs: muzzle, text: It is bolted.}}
  porch: {name: The porch, text: Rain., exits: {south: hall, out: free}}
  kitchen: {name: Where food is, kind: kitchen, text: Water drips to the north., exits: {west: hall, north: sink}}
  sink: {name: The wet corner, text: Soap., exits: {south: kitchen}}
  cellar: {name: The cellar, text: Coal., exits: {east: hall}}
endings:
  free: {result: won, text: Out.}
"""


@pytest.fixture
def player(tmp_path):
    (tmp_path / "ways.yaml").write_text(STORY)
    return Player(load_story(tmp_path / "ways.yaml"))


@pytest.mark.parametrize(
    ("lines", "room"),
    [
        (["follow the smell of bacon"], "kitchen"),
        (["sneak towards the bacon"], "kitchen"),
        (["go and see the kitchen"], "kitchen"),
        (["try the east door"], "kitchen"),
        (["we all troop off northward"], "porch"),
        (["go east", "follow the dripping"], "sink"),
        (["go east", "go north", "go back to the hall"], "hall"),
        (["go east", "walk west and then north"], "porch"),
        (["on to the porch"], "porch"),
        (["leave all that for now and try the east door"], "kitchen"),
        (["everybody north!"], "porch"),
        (["go east", "we slip through the gap"], "sink"),
        (["go east", "go inside"], "sink"),
        (["I lick my nose and climb onto the porch"], "porch"),
        (["go east", "north, everyone"], "sink"),
        (["goodbye, dresser! Off to the bacon"], "kitchen"),
        (["go east", "go to the water"], "sink"),
        (["go east", "go north", "go south", "go west", "go back to the corner"], "sink"),
        (["I lie down"], "hall"),
        (["climb the dresser"], "hall"),
        (["go to the dresser"], "hall"),
        (["go east and then north"], "sink"),
    ],
)
def test_where_a_line_leads(player, lines, room):
    assert player(*lines)["state"]["room"] == room


def test_a_line_that_singles_out_no_way_is_asked_about(player):
    reply = player("we slip through the gap")
    assert reply["state"]["room"] == "hall"
    assert "east" in reply["text"] and "north" in reply["text"]


def test_a_shut_way_says_why(player):
    assert "It is bolted." in player("head for the heat")["text"]


def test_a_walk_through_several_rooms_is_one_move(player):
    reply = player("go east", "go north", "go back to the hall")
    assert [event["room"] for event in reply["events"]] == ["kitchen", "hall"]
    assert player("undo")["state"]["room"] == "sink"


def test_making_for_a_shut_way_is_no_plan_and_nor_is_an_open_question():
    player = Player(load_story(bundled("scenes") / "back-door.yaml"))
    for line in ("With my tail down, I walk north.", "Biscuit, what would it take for you to help me out of here?"):
        assert player(line)["state"]["proposal"] is None
