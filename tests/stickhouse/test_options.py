"""Each open question, at its default and at its other setting. `xykon_creatures` is tested as S4."""

import pytest
from msgspec.structs import asdict

from stickhouse.engine import events as ev
from stickhouse.engine.steps import MoveFoe
from stickhouse.flags import option_schemas
from stickhouse.options import Options
from tests.support.stick_table import OGRE, RAT, Table, in_foyer

both = pytest.mark.parametrize("on", [False, True])


def facing(kind, haunt, players="roy elan", **options):
    table = in_foyer(players, **options).haunt(haunt, "elan").foe(kind, "foyer")
    return table.turn().do(f"fight {kind}:1")


def test_the_schema_and_the_engine_have_the_same_options_and_defaults():
    assert {name: schema["default"] for name, schema in option_schemas().items()} == asdict(Options())


@pytest.mark.parametrize(("margin", "points"), [(1, 1), (2, 1), (3, 2)])
def test_haunt_damage_is_physical_and_half_the_margin_rounded_up(margin, points):
    table = facing("curator", "plot_coupons")
    table.do("attack family_heirloom", table.view.strength_of("curator") - 4 - margin)
    (fought,) = table.told(ev.Fought)
    assert fought.their_total - fought.total == margin
    assert (table.view.question.harm, table.view.question.points, table["roy"].wounds) == ("physical", points, 0)


def test_haunt_damage_can_be_wounds():
    table = facing("curator", "plot_coupons", haunt_damage="wounds").do("attack family_heirloom", 1)
    assert table["roy"].wounds == 1 and not table.told(ev.StatChanged)


@both
@pytest.mark.parametrize(("kind", "haunt"), [("curator", "plot_coupons"), ("opposite", "evil_twin")])
def test_haunt_loot(on, kind, haunt):
    table = facing(kind, haunt, haunt_loot=on).do("attack family_heirloom", 12)
    assert table.table.face_down.get("foyer", 0) == on


@both
def test_haunt_abilities(on):
    table = in_foyer("roy elan", haunt_abilities=on).haunt("killer_gm", "elan").foe("great_die", "foyer")
    assert bool(table.give("roy", "axe").turn().do("fight great_die:1").can("attack withering_sarcasm")) != on


@both
def test_main_monster_as_xykon_must_be_beaten_twice(on):
    table = in_foyer("roy elan", main_monster_as_xykon=on).haunt("killer_gm", "elan").foe("great_die", "foyer")
    stunned = [table.turn().do("fight great_die:1", 12).table.foes["great_die:1"].stunned for _ in range(2)]
    assert stunned == [not on, True]


@both
def test_main_monster_as_xykon_strikes_everyone_in_its_room(on):
    table = Table("roy haley elan", main_monster_as_xykon=on).haunt("killer_gm", "elan").foe("great_die", "foyer")
    table.turn("elan", MoveFoe("", "great_die:1", 1)).do("strike roy").do("defend sensible_plate", 12)
    assert table.actor == ("haley" if on else "elan")


@both
def test_haunt_stacks_form_under_haunt_monsters_and_feed_leader(on):
    table = in_foyer(haunt_stacks=on).haunt("first_draft", monsters=True)
    assert len(table.table.stacks.get("foyer", ())) == 2 * on
    table.stack("foyer", RAT, RAT).turn().do("fight draft:1").do("attack family_heirloom", 12)
    assert (ev.Modifier("leader", 2) in table.told(ev.Fought)[0].their_modifiers) == on


@both
def test_traitor_rests_with_monsters_for_one_loot_card_at_most(on):
    table = in_foyer("roy elan", OGRE, traitor_rests_with_monsters=on).haunt("killer_gm", "roy").top("loot", "keg")
    table.table.face_down["foyer"] = 2
    assert not table.put("elan", "foyer").turn("elan").can("rest")
    assert bool(table.turn().can("rest")) == on
    if on:
        assert table.do("rest").do("take loot").actor == "elan"


@both
def test_npcs_help_traitor(on):
    table = in_foyer("roy elan", OGRE, npcs_help_traitor=on).haunt("killer_gm", "roy").give("roy", "axe")
    assert bool(table.put("elan", "grand_staircase").turn().do("fight foyer").can("hire")) == on
    assert ("ground" in table.put("elan", "upstairs_landing").view.npc_floors().values()) == on


@pytest.mark.parametrize(("setting", "below"), [("chosen", ["floor level_4", "floor lair"]), ("never", [])])
def test_elevator_to_dungeon(setting, below):
    table = Table(mode="dungeon", elevator_to_dungeon=setting).lay("mystic_elevator").put("roy", "mystic_elevator")
    assert table.turn().do("ride", 2, 2).legal == ["floor ground", "floor upper", "floor basement"]
    table.stairs().dig("basement_landing", "statue_hall").dig("statue_hall", "evil_reception")
    assert table.turn().do("ride", 2, 2).legal[3:] == below
    if below:
        assert table.do("floor lair").can("go evil_reception")


@both
def test_pvp_stat_damage(on):
    table = Table("roy elan", pvp_stat_damage=on).turn().do("fight elan").do("attack family_heirloom")
    table.do("defend pointy_end", 7, 5)
    assert table["elan"].wounds == (0 if on else 1)
    if on:
        assert table.do("damage").actor == "elan" and table.can("lose might speed")


@both
def test_hall_heals_in_haunt(on):
    table = Table(hall_heals_in_haunt=on)
    table["roy"].wounds = 2
    assert table.turn().do("end")["roy"].wounds == 0
    table["roy"].wounds = 2
    assert table.haunt("fourth_wall").turn().do("end")["roy"].wounds == (0 if on else 2)


@pytest.mark.parametrize(("levels", "floors"), [(1, ["lair"]), (3, ["level_5", "level_6", "lair"])])
def test_dungeon_levels(levels, floors):
    view = Table(mode="dungeon", dungeon_levels=levels).view
    assert [view.floor_under(floor) for floor in ["level_4", *floors[:-1]]] == floors


def test_dungeon_clock_ends_the_game_and_can_be_turned_off():
    table = Table(mode="dungeon", dungeon_clock=2).do("end")
    assert not table.table.winner and table.rules.status(table.do("end").state) == "lost"
    assert Table(mode="dungeon", dungeon_clock="off").table.deadline is None
    assert Table(mode="dungeon").table.deadline > Table("roy elan haley", "dungeon").table.deadline


def with_hands(players="roy elan haley"):
    table = Table(players, monster_hands=True).lay("gift_shop").put("roy", "gift_shop")
    table.state.hands = {"roy": (RAT, RAT), "elan": (OGRE, RAT), "haley": ("troll", "spider")}
    return table.top("monster", "mummy", "cube").turn().do("end")


def test_with_monster_hands_the_others_play_a_new_stack_in_turn_and_draw_again():
    table = with_hands()
    assert (table.actor, table.legal) == ("elan", [f"play {OGRE}", f"play {RAT}"])
    assert table.do(f"play {OGRE}").actor == "haley"
    assert table.do("play troll").table.stacks["gift_shop"] == (OGRE, "troll") and table.actor == "roy"
    assert table.state.hands == {"roy": (RAT, RAT), "elan": (RAT, "mummy"), "haley": ("spider", "cube")}


def test_a_hand_of_monsters_is_known_only_to_its_player():
    table = with_hands()
    assert (table.view.hand, table.rules.view(table.state, "").hand) == ((OGRE, RAT), ())


@pytest.mark.parametrize(("players", "on", "cards"), [("roy elan", True, 8), ("roy elan", False, 0), ("roy", True, 0)])
def test_monster_hands_are_dealt_only_by_option_and_to_two_or_more(players, on, cards):
    assert sum(map(len, Table(players, monster_hands=on).state.hands.values())) == cards
