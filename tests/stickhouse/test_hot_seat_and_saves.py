"""Secrets, undo, real dice and saves at the table."""

import json
from pathlib import Path

import pytest

from stickhouse.content.loading import bundled_pack
from stickhouse.package import PACKAGE
from storyrunner.core import patch, transcript
from storyrunner.core.history import History
from storyrunner.core.playthrough import LOAD_ERRORS, Playthrough
from storyrunner.core.saves import read_save
from storyrunner.terminal.layout import plain_text
from storyrunner.terminal.lines import as_json
from tests.support.stick_table import follow_hints, sit_down, text_of

SAMPLES = Path(__file__).parent / "samples"
RAILROAD = bundled_pack().haunts["railroad"]


def secrets_in(shown):
    halves = {side: RAILROAD.half(side) for side in ("heroes", "evil")}
    return {
        side for side, half in halves.items() if any(s in shown for s in (half.brief, *(g.label for g in half.goal)))
    }


def test_each_side_sees_its_secrets_only_after_the_keyboard_is_passed_and_the_screen_cleared():
    playthrough = sit_down(4, haunt="railroad", players="roy,haley,durkon:bot")
    on_screen, seen = set(), set()
    for reply in follow_hints(playthrough):
        if playthrough.over:
            break
        shown = (
            json.dumps(as_json(playthrough, reply))
            + text_of(playthrough.play("goal"))
            + text_of(playthrough.play("recap"))
        )
        on_screen = secrets_in(shown) | (set() if reply.clears_screen else on_screen)
        seen |= on_screen
        assert len(on_screen) < 2
        if "Pass the keyboard" in text_of(reply):
            assert not on_screen and list(playthrough.choices()) == ["ready"]
            assert "cannot be taken back" in text_of(playthrough.play("undo"))
    assert seen == {"heroes", "evil"}


def test_one_person_is_never_asked_to_pass_the_keyboard_nor_told_the_other_half():
    playthrough = sit_down(4, haunt="railroad", players="roy,haley:bot,durkon:bot")
    shown = [json.dumps(as_json(playthrough, reply)) for reply in follow_hints(playthrough)]
    side = "evil" if playthrough.state.game.table.traitor == "roy" else "heroes"
    assert secrets_in("".join(shown[:-1])) == {side} and "Pass the keyboard" not in "".join(shown)


@pytest.mark.parametrize(("players", "undone"), [("roy,haley:bot", True), ("roy,haley", False)])
def test_undo_stops_at_a_tile_only_with_two_at_the_keyboard(players, undone):
    playthrough = sit_down(mode="haunt", players=players)
    playthrough.play("go foyer")
    playthrough.play("undo")
    start = playthrough.summary()
    assert start["characters"]["roy"]["room"] == "entrance_hall"
    playthrough.play("east")
    playthrough.play("undo")
    assert (playthrough.summary() == start) == undone


def test_real_dice_are_asked_of_people_and_never_for_bots_or_shuffles():
    playthrough = sit_down(mode="haunt", players="roy,haley:bot")
    playthrough.real_dice = True
    assert playthrough.play("end").kind == "result"
    asked = next(text_of(reply) for reply in follow_hints(playthrough) if reply.kind == "clarify")
    assert "for Roy's" in asked


def test_what_led_to_a_throw_is_told_before_it_is_asked_for_and_only_once():
    playthrough = sit_down(2, mode="haunt", players="roy")
    playthrough.real_dice = True
    asked = text_of(playthrough.play("east"))
    assert asked.index("opens the east door") < asked.index("Roy draws") < asked.index("Throw")
    assert "opens the east door" not in text_of(playthrough.play("roll"))


def test_a_question_with_no_secret_is_put_to_the_other_side_on_a_cleared_screen_without_a_pause():
    playthrough = sit_down(5, haunt="killer_gm", players="roy,haley")
    unpaused = [
        (reply.clears_screen, playthrough.summary())
        for reply in follow_hints(playthrough)
        if playthrough.summary()["question"] == "monster_turn"
        or (reply.clears_screen and playthrough.summary()["question"] == "battle")
    ]
    assert any(cleared and state["haunt"]["secret"] is None for cleared, state in unpaused)


def test_each_bots_turn_is_a_paragraph_of_its_own():
    reply = sit_down(mode="haunt", players="roy,haley:bot,durkon:bot,elan:bot").play("end")
    paragraphs = plain_text(reply.passages).split("\n\n")
    assert [paragraph.split()[0] for paragraph in paragraphs[:4]] == ["Haley", "Durkon", "Elan", "Roy's"]


@pytest.mark.parametrize("mode", ["haunt", "dungeon"])
def test_a_table_of_bots_plays_to_the_end_by_itself(mode):
    playthrough = sit_down(mode=mode, players="roy:bot,elan:bot,durkon:bot")
    assert playthrough.over and playthrough.summary()["ending"] in playthrough.game.identity.endings


@pytest.mark.parametrize("name", ["haunt", "dungeon"])
def test_the_stored_save_opens_and_plays_on_to_an_end(name):
    save = read_save(SAMPLES / f"{name}-1.jsonl")
    playthrough = Playthrough(PACKAGE.open(None, save.history.start.options), save.history)
    assert playthrough.summary()["question"] == "battle"
    assert list(follow_hints(playthrough)) and playthrough.over


@pytest.mark.parametrize("haunt", ["evil_twin", "new_edition", "hiatus", "railroad", "fourth_wall"])
def test_a_save_made_during_a_haunt_of_the_release_plays_on_with_that_haunt(haunt):
    save = read_save(SAMPLES / f"{haunt}-1.jsonl")
    playthrough = Playthrough(PACKAGE.open(None, save.history.start.options), save.history)
    rules, game = playthrough.game.rules, playthrough.state.game
    assert (
        playthrough.summary()["haunt"]["id"] == haunt and rules.pack_for(game).haunts[haunt] != rules.pack.haunts[haunt]
    )
    assert playthrough.play("goal").kind == "answer" and playthrough.play("undo").kind == "meta"
    assert list(follow_hints(playthrough)) and playthrough.summary()["ending"].startswith(haunt)


def replayed(path, pack=None):
    stored = transcript.read_transcript(path)
    playthrough = Playthrough(PACKAGE.open(pack, stored.start.options), History(stored.start))
    return stored.exchanges, tuple(now for now, _ in transcript.replay(playthrough, stored.exchanges)), playthrough


@pytest.mark.parametrize(("name", "pack"), [("opening", None), ("inspection", SAMPLES / "pack-1.yaml")])
def test_a_stored_transcript_opens_and_replays(name, pack):
    """The bundled pack has changed since, so its seed deals another house."""
    then, now, playthrough = replayed(SAMPLES / f"{name}-1.txt", pack)
    assert [played.line for played in now] == [played.line for played in then] and playthrough.state.game


def test_the_opening_is_told_in_the_recorded_words():
    then, now, _ = replayed(Path(__file__).parent / "opening.txt")
    assert now == then


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["format"], 3),
        (["game", "agenda"], [{"step": "TakeTurn", "who": "roy"}]),
        (["game", "agenda", 1, "who"], "nale"),
        (["game", "table", "heroes", "roy", "place"], "narnia"),
        (["game", "table", "heroes", "roy", "cards"], ["excalibur"]),
        (["game", "table", "heroes", "roy", "wounds"], "many"),
    ],
)
def test_a_damaged_state_is_refused(path, value):
    playthrough = sit_down(mode="haunt", players="roy")
    saved = playthrough.history.document()
    patch.apply(saved, ["put", path, value])
    with pytest.raises(LOAD_ERRORS):
        playthrough.game.load(saved, iter(()))
