"""The bundled pack, a table's own, and the page that says how to write one."""

import json
import re
from collections import Counter

import pytest

from scripts.reference import refreshed
from stickhouse import simulation
from stickhouse.content.loading import RETIRED_HAUNTS, bundled_pack, check_pack, load_pack
from stickhouse.content.model import Effect
from stickhouse.flags import option_schemas
from stickhouse.simulation import Match
from storyrunner.content.bundled import bundled
from storyrunner.content.problems import ContentError
from tests.support.problem_pages import ROOT, codes_in, entries
from tests.support.stick_table import Table, follow_hints, sit_down

PAGE = "docs/stickhouse-packs.md"
HEADER = "format: 1\ngame: stickhouse\ntitle: Ours\n"


def written(tmp_path, text):
    path = tmp_path / "ours.yaml"
    path.write_text(text if text.startswith("format") else HEADER + text, encoding="utf-8")
    return path


def test_the_bundled_pack_has_no_problem():
    assert not check_pack(None)


def test_the_bundled_pack_is_a_whole_game():
    pack = bundled_pack()
    house = [room for room in pack.rooms.values() if {"ground", "upper", "basement"} & {*room.floors}]
    assert len(house) >= 30 and sum(room.icon == "omen" for room in house) == 13
    kinds = Counter(card.kind for card in pack.cards.values())
    assert kinds["item"] >= 20 and kinds["event"] >= 25 and kinds["omen"] == 13 and kinds["loot"] >= 25
    assert sum(monster.deck == "monster" for monster in pack.monsters.values()) >= 30
    assert [len(character.shticks) for character in pack.characters.values()] == [8] * 6
    assert len(pack.haunts) >= 6


def test_every_omen_can_bring_a_haunt_and_every_haunt_can_be_brought():
    pack = bundled_pack()
    omens = {card.id for card in pack.cards.values() if card.kind == "omen"}
    assert {omen for haunt in pack.haunts.values() for omen in haunt.omens} == omens
    assert all(haunt.omens for haunt in pack.haunts.values())


def test_the_schema_and_the_engine_have_the_same_effects():
    schema = json.loads((bundled("schemas") / "stick-pack.schema.json").read_text(encoding="utf-8"))
    assert set(schema["$defs"]["effect"]["properties"]) == set(Effect.__struct_fields__)


def test_the_manual_has_every_house_rule_and_option():
    manual = (ROOT / "docs/stickhouse.md").read_text(encoding="utf-8")
    rules = (ROOT / "docs/stickhouse-rules.md").read_text(encoding="utf-8")
    assert {f"S{number}" for number in range(1, 31)} <= set(re.findall(r"S\d+", rules))
    assert [option for option in option_schemas() if f"`{option}`" not in manual] == []


def test_the_pages_example_adds_a_card_and_a_haunt_that_play(tmp_path):
    example = re.search(r"(?ms)^```yaml\n(format.*?)^```", (ROOT / PAGE).read_text(encoding="utf-8"))[1]
    path = written(tmp_path, example)
    assert not check_pack(path)
    table = Table(pack=load_pack(path)).give("roy", "rubber_chicken").stack("foyer", "troll").put("roy", "foyer").turn()
    assert table.do("use rubber_chicken foyer").table.stunned == ("foyer",)
    assert simulation.play(Match("haunt", haunt="inspection", pack=path), 1).result in ("won", "lost")


def test_a_pack_replaces_and_removes_by_id(tmp_path):
    pack = load_pack(
        written(tmp_path, "remove: [dynamite]\nmonsters:\n  troll: {name: Nice Troll, attack: 1, defense: 2}\n")
    )
    assert "dynamite" not in pack.cards and pack.monsters["troll"].defence == 2 and "axe" in pack.cards


def test_a_card_that_takes_every_turn_away_ends_the_game(tmp_path):
    pack = load_pack(written(tmp_path, "items:\n  anvil: {name: Anvil, each_turn: [{paralyse: true}]}\n"))
    assert Table(pack=pack).give("roy", "anvil").turn().do("end").table.winner == "evil"


def test_a_pack_with_errors_is_not_played(tmp_path):
    with pytest.raises(ContentError, match=r"ours.yaml:5:.*Did you mean `wound`"):
        load_pack(written(tmp_path, "events:\n  oops: {name: Oops, effects: [{wond: 1}]}\n"))


@pytest.mark.parametrize("entry", entries(PAGE), ids=lambda entry: entry.code)
def test_each_problem_is_told_as_the_page_says(entry, tmp_path):
    entry.assert_told(check_pack(written(tmp_path, entry.example)))


def test_each_problem_has_an_entry():
    assert codes_in("stickhouse/content") == {entry.code for entry in entries(PAGE)}


def test_a_pack_of_the_release_still_plays_and_gets_a_climax():
    pack = ROOT / "tests/stickhouse/samples/pack-1.yaml"
    assert not check_pack(pack)
    playthrough = sit_down(pack=pack, haunt="inspection", players="roy,haley:bot,durkon:bot")
    assert list(follow_hints(playthrough)) and playthrough.state.game.table.climax


def test_the_releases_own_haunts_are_still_a_sound_pack():
    assert not check_pack(RETIRED_HAUNTS)


def test_the_page_lists_the_ids_that_a_haunt_can_name():
    page, pack = (ROOT / PAGE).read_text(encoding="utf-8"), bundled_pack()
    rows = {
        "omens": {id for id, card in pack.cards.items() if card.kind == "omen"},
        "omen rooms": {id for id, room in pack.rooms.items() if room.icon == "omen"},
        "other rooms of the house": {
            id for id, room in pack.rooms.items() if room.icon != "omen" and not {"dungeon", "lair"} & {*room.floors}
        },
        "characters": set(pack.characters),
    }
    for kind, ids in rows.items():
        assert set(re.findall(r"`(\w+)`", re.search(rf"(?m)^\| {kind} \|.*", page)[0])) == ids


def test_the_reference_is_level_with_the_schema():
    page = (ROOT / PAGE).read_text(encoding="utf-8")
    assert refreshed(page, json.loads((bundled("schemas") / "stick-pack.schema.json").read_bytes())) == page, (
        "Run: python scripts/reference.py"
    )


@pytest.mark.parametrize(
    ("haunt", "code"),
    [
        ("twists: {text: Boo.}", "cannot-work"),
        ("twists: {round: 1, house: {wound: 1}}", "cannot-work"),
        ("climax: {text: Boo., house: {summon: ghoul}}", "unknown-id"),
        ("evil: {won: Ha., powers: {hop: {name: Hop, effects: {jump: yes}}}}", "cannot-work"),
        ("evil: {won: Ha., powers: {axe: {name: Chop, effects: {xp: 1}}}}", "id-in-use"),
        ("evil: {won: Ha., goal: {label: Smash, destroy: vase}}", "unknown-id"),
        ("evil: {won: Ha., goal: {label: Win, signs: Boo.}}", "cannot-work"),
        ("evil: {won: Ha., goal: {label: Win, kill: 1, gather: den}}", "cannot-work"),
        ("evil: {won: Ha., goal: {label: Win, kill: 1, signs: '{who} is in {room}.'}}", "no-effect"),
        ("evil: {won: Ha., goal: {label: Win, gather: foyer}}", "unknown-id"),
    ],
)
def test_a_mistake_in_a_haunt_is_found(haunt, code, tmp_path):
    keys = ["name: Doom", "text: Doom.", "traitor: revealer", "clock: {rounds: 5, winner: heroes}", haunt]
    keys += [
        "sites: {den: {name: the den, where: far}}",
        "heroes: {won: Hooray.}",
        *["evil: {won: Ha.}"] * ("evil" not in haunt),
    ]
    text = "haunts:\n  doom:\n" + "".join(f"    {key}\n" for key in keys)
    assert [problem.code for problem in check_pack(written(tmp_path, text))] == [code]


def test_a_haunt_written_from_the_manual_is_sound_and_bots_win_it_on_either_side():
    pack = ROOT / "tests/stickhouse/wedding.yaml"
    assert not check_pack(pack)
    results = (simulation.play(Match("haunt", haunt="wedding", pack=pack), seed).result for seed in range(20))
    assert "won" in results and "lost" in results


def test_a_pack_keeps_an_id_that_the_bundled_pack_has_taken_since_the_release(tmp_path):
    text = "events:\n  jump_scare: {name: Boo, effects: {wound: 1}}\nitems:\n  weary_artist: {name: Sketch}\n"
    pack = load_pack(written(tmp_path, text))
    assert (pack.cards["jump_scare"].kind, pack.cards["weary_artist"].kind) == ("event", "item")
    assert len(pack.monsters) == len(bundled_pack().monsters)
    assert pack.cards[pack.haunts["hiatus"].heroes.goal[0].bring.what].lives
