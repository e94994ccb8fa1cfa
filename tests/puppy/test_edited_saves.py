"""A game goes on in a story that was edited after it was saved."""

import json

from tests.support.story_files import made
from tests.support.table import Player


def reopened(play, story, without=()):
    """The summary in the edited story, and the notes. `without` drops keys that older saves lack."""
    document = json.loads(json.dumps(play.playthrough.game.dump(play.playthrough.state), default=sorted))
    game = Player(story).playthrough.game
    table, notes = game.load({key: value for key, value in document.items() if key not in without}, iter(()))
    return game.summary(table), notes, game.choices(table)


def with_key(folder, id, name="a brass key", **more):
    things = {id: {"name": name, "text": "Cold.", "portable": True, **more}}
    return made(folder, things=things, rooms={"a": {"here": id}, "b": {"exits": {"east": {"to": "c", "needs": id}}}})


def test_a_carried_thing_is_followed_to_its_new_id(tmp_path):
    play = Player(with_key(tmp_path, "key"))
    play("take key", "go east")
    state, notes, choices = reopened(play, with_key(tmp_path, "brass"))
    assert state["carrying"] == ["brass"] and "go east" in choices and "the brass key" in notes[0]
    state, notes, _ = reopened(play, with_key(tmp_path, "brass", aka="key"), without=["names"])
    assert state["carrying"] == ["brass"] and notes


def test_a_thing_that_cannot_be_followed_is_told_of(tmp_path):
    play = Player(with_key(tmp_path, "key"))
    play("take key", "go east")
    state, (note,), _ = reopened(play, with_key(tmp_path, "card", "a pass card"))
    assert state["carrying"] == [] and "the brass key" in note and "undo or restart" in note
    assert reopened(play, with_key(tmp_path, "key"))[1] == []


def test_devices_are_kept_within_what_the_story_now_has(tmp_path):
    def story(most, route):
        events = {"tick": {"when": "turn", "do": {"add": {"n": 3}}}}
        devils = {"guard": {"name": "the guard", "text": "Boots.", "route": route}}
        return made(tmp_path, counters={"n": {"max": most}}, events=events, devils=devils)

    play = Player(story(9, ["b", "b", "c"]))
    play("wait", "wait")
    assert reopened(play, story(9, ["b", "b", "c"]))[0]["counters"] == {"n": 6}
    assert reopened(play, story(4, ["b"]))[0]["counters"] == {"n": 4}
    assert reopened(play, made(tmp_path))[0]["counters"] == {}
