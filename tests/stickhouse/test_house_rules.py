"""The house rules about modes, stats, healing and the house: S1 to S17."""

import pytest
from msgspec.structs import replace

from stickhouse.content.model import Bonus, Effect, Roll
from stickhouse.engine import events as ev
from stickhouse.engine.house import HALL
from stickhouse.engine.play import BETRAYAL_DIE
from stickhouse.engine.steps import Resolve, SplitDamage, Trial
from tests.support.stick_table import OGRE, RAT, TEMP, Table, in_foyer


@pytest.mark.parametrize("mode", ["haunt", "dungeon"])
def test_s1_everyone_starts_in_the_entrance_hall_in_either_mode(mode):
    table = Table("roy haley durkon elan belkar vaarsuvius", mode)
    assert table.table.mode == mode
    assert {hero.place for hero in table.table.heroes.values()} == {HALL}


def test_s2_the_dungeon_sizes_battles_by_floor_and_starts_at_level_four():
    table = Table(mode="dungeon").lay("filler_corridor", "upstairs_landing").lay("coal_hole", "basement_landing")
    table.stairs().dig("coal_hole", "statue_hall")
    assert table.table.house.floor_of("statue_hall") == "level_4"
    places = ("foyer", "filler_corridor", "coal_hole", "statue_hall")
    assert [table.view.battle_size(place) for place in places] == [1, 2, 3, 4]


def test_s2_the_dungeon_makes_no_haunt_roll():
    table = Table(mode="dungeon").draw("omen", "ring")
    assert "ring" in table["roy"].cards and not table.dice.throws


def test_s3_the_haunt_has_no_dungeon_deck_and_sizes_battles_one_then_two():
    table = Table()
    assert "statue_hall" not in table.state.decks["room"]
    assert table.view.battle_size("foyer") == 1
    assert table.haunt("fourth_wall").view.battle_size("foyer") == 2


@pytest.mark.parametrize(("faces", "begins"), [((1, 1, 0, 0, 0, 0), True), ((1, 1, 1, 0, 0, 0), False)])
def test_s3_an_omen_brings_a_haunt_roll_that_must_be_below_the_omens_drawn(faces, begins):
    table = Table()
    table.table.omens = 2
    assert bool(table.draw("omen", "ring", *faces).table.haunt) == begins


@pytest.mark.parametrize(("option", "face", "deck"), [(True, 1, "lair"), (True, 2, "monster"), (False, 1, "monster")])
def test_s4_xykon_creatures_lead_one_new_battle_in_six(option, face, deck):
    table = in_foyer(xykon_creatures=option).haunt("fourth_wall").top("monster", OGRE, OGRE).turn()
    table.do("end", *[face] * option)
    assert [table.rules.pack.monsters[id].deck for id in table.table.stacks["foyer"]] == [deck, "monster"]


def test_s4_xykon_creatures_wait_for_the_reveal_and_killing_him_collapses_nothing():
    assert not in_foyer(xykon_creatures=True).top("monster", OGRE).turn().do("end").dice.throws
    table = in_foyer("roy", "xykon", xykon_creatures=True).haunt("fourth_wall")
    table["roy"].shticks += ("family_heirloom",) * 5
    table.turn().do("fight foyer").do("attack family_heirloom", 12).do("attack family_heirloom", 12)
    assert table.told(ev.Slew) and not table.table.slayer and not table.table.winner


def test_s5_stats_start_at_3_3_3_4_and_the_player_chooses_the_high_one():
    table = Table()
    assert table["roy"].stats == {"might": 4, "speed": 3, "knowledge": 3, "sanity": 3}
    assert table.do("high speed")["roy"].stats == {"might": 3, "speed": 4, "knowledge": 3, "sanity": 3}
    assert not table.do("go foyer").can("high")


@pytest.mark.parametrize(("by", "might", "speed"), [(1, 5, 4), (9, 8, 6), (-9, 2, 1)])
def test_s5_stats_move_in_steps_of_one_between_their_limits(by, might, speed):
    table = Table("roy elan").turn("elan", Resolve("roy", "retcon", (Effect(change={"might": by, "speed": by}),)))
    assert (table["roy"].stats["might"], table["roy"].stats["speed"]) == (might, speed)


@pytest.mark.parametrize(("value", "shift"), list(enumerate([-1, -1, 0, 0, 1, 1, 2, 2], 1)))
@pytest.mark.parametrize(
    ("who", "shtick", "stat"),
    [
        ("roy", "sensible_plate", "speed"),
        ("haley", "convenient_shadow", "speed"),
        ("roy", "family_heirloom", "might"),
        ("vaarsuvius", "modest_explosion", "knowledge"),
        ("elan", "x_treme_diplomacy", "sanity"),
    ],
)
def test_s6_each_stat_modifies_its_type_of_shtick(who, shtick, stat, value, shift):
    table = in_foyer(who, OGRE).stat(who, **{stat: value}).turn().do("fight foyer").do(f"defend {shtick}", 1)
    assert table.sources().get(stat, 0) == shift


def test_s7_damage_is_split_by_its_victim_and_is_apart_from_wounds():
    table = in_foyer().turn("roy", SplitDamage("roy", "physical", 2))
    assert table.legal == ["lose might might", "lose might speed", "lose speed speed"]
    table.do("lose might speed")
    assert (table["roy"].stats["might"], table["roy"].stats["speed"], table["roy"].wounds) == (3, 2, 0)
    assert table.turn("roy", SplitDamage("roy", "mental", 1)).legal == ["lose knowledge", "lose sanity"]


def test_s8_healing_heals_one_point_fewer_of_a_stat_than_of_wounds():
    table = in_foyer("durkon").stat("durkon", speed=1)
    assert not table.turn().can("use healing")
    table["durkon"].shticks += ("healing",)
    assert table.turn().do("use healing durkon")["durkon"].stats["speed"] == 2
    table["durkon"].flipped, table["durkon"].wounds = (), 3
    assert table.turn().do("use healing durkon").do("heal wounds")["durkon"].wounds == 1


@pytest.mark.parametrize(("choice", "wounds", "speed"), [("wounds", 1, 1), ("speed", 2, 2)])
def test_s9_resting_heals_one_wound_or_one_stat_point(choice, wounds, speed):
    table = in_foyer().stat("roy", speed=1)
    table["roy"].wounds = 2
    table.turn().do("rest").do(f"heal {choice}")
    assert (table["roy"].wounds, table["roy"].stats["speed"]) == (wounds, speed)


@pytest.mark.parametrize("first", ["use red_potion roy", "give keg elan", "ask axe elan", "buy"])
def test_s9_s14_resting_and_searching_take_the_whole_turn(first):
    table = in_foyer("roy elan").put("elan", "foyer").give("roy", "red_potion", "keg", "earplugs", "earplugs")
    table["roy"].wounds = 3
    assert table.give("elan", "axe").turn().can("rest") and table.can("search")
    table.do(first)
    if table.actor == "elan":
        table.do("no")
    assert table.actor == "roy" and not table.can("rest") and not table.can("search")


def test_s9_s14_picking_up_loot_goes_with_a_rest_but_not_with_a_search():
    table = in_foyer().top("loot", "keg", "keg")
    table.table.face_down["foyer"] = 3
    assert not table.turn().do("take loot").can("search")
    assert table.do("rest").legal == ["take loot", "end"]


def test_s10_healing_stops_at_the_start_plus_the_bonuses_of_cards_held():
    assert not in_foyer().turn().do("rest").told(ev.StatChanged)
    table = in_foyer().give("roy", "dog", "healing_salve").stat("roy", might=2, speed=2).turn()
    table.do("use healing_salve roy")
    assert (table["roy"].stats["might"], table["roy"].stats["speed"]) == (5, 3)


def test_s11_bonuses_halve_going_to_a_trait_roll_and_double_going_to_a_d12():
    table = Table().give("roy", "trap_manual").top("room", "collapsed_room").turn()
    table.do("explore east entrance_hall", 2, 1, 1)
    assert table.sources(ev.Rolled) == {"trap_manual": 1} and table["roy"].place == "collapsed_room"
    assert Table().give("roy", "loaded_dice").draw("event", "spot_check").sources(ev.Rolled) == {"loaded_dice": 2}


def test_s11_an_odd_bonus_is_halved_toward_zero():
    table = Table()
    table.table.lingering[HALL] = ("mood_lighting",)
    for amount, halved in ((3, 1), (-3, -1)):
        card = replace(table.rules.pack.cards["mood_lighting"], bonuses=(Bonus("every_roll", d12=amount),))
        table.rules.pack = replace(table.rules.pack, cards={**table.rules.pack.cards, card.id: card})
        assert table.turn("roy", Trial("roy", HALL, Roll("might", 1))).sources(ev.Rolled) == {card.id: halved}


def test_s12_a_bonus_to_all_trait_rolls_spares_attack_defence_stairs_and_chance():
    def lucky(*monsters):
        return in_foyer("roy", *monsters).give("roy", "loaded_dice").turn()

    assert lucky().draw("event", "fan_mail").sources(ev.Rolled) == {"loaded_dice": 2}
    for stance in ("attack", "defend"):
        assert "loaded_dice" not in lucky(OGRE).do("fight foyer").do(f"{stance} family_heirloom").sources()
    assert not lucky().do("search", 9).sources(ev.Rolled)
    assert lucky().draw("event", "it_is_meant_to_be").do("choose 2", 5)["roy"].kept_d12 == 7


def test_s13_the_entrance_hall_heals_all_wounds_or_else_one_stat_point():
    table = Table().stat("roy", speed=1)
    table["roy"].wounds = 4
    table.turn().do("end")
    assert (table["roy"].wounds, table["roy"].stats["speed"]) == (0, 1)
    assert table.do("end")["roy"].stats["speed"] == 2


@pytest.mark.parametrize(("durkon", "speed"), [("active", 1), ("dead", 2)])
def test_s13_the_hall_heals_no_stat_while_durkon_lives(durkon, speed):
    table = Table("roy durkon").stat("roy", speed=1)
    table["durkon"].status = durkon
    assert table.turn().do("end")["roy"].stats["speed"] == speed


@pytest.mark.parametrize(
    ("place", "face", "found"), [("foyer", 3, True), ("foyer", 4, False), ("basement_landing", 1, True)]
)
def test_s14_a_search_in_the_foyer_or_basement_finds_the_basement_stairs(place, face, found):
    table = Table().put("roy", place).top("monster", OGRE).turn().do("search", face)
    assert (table.table.house.exits["foyer"].get("down") == "basement_stairs") == found


def test_s14_the_way_down_needs_the_basement_stairs_the_basement_and_the_dungeon():
    assert not Table().turn().can("search")
    assert not Table().stairs().put("roy", "basement_landing").turn().can("search")
    table = Table(mode="dungeon").stairs()
    assert not table.put("roy", "foyer").turn().can("search")
    table.put("roy", "basement_landing").turn().do("search", 2)
    assert table.can("explore down basement_landing")


def test_s14_nobody_searches_beyond_the_catacombs():
    table = Table().lay("catacombs", "basement_landing")
    assert table.put("roy", "catacombs").turn().can("search")
    assert not table.put("roy", "catacombs:far").turn().can("search")


@pytest.mark.parametrize(
    ("room", "size"), [("filler_corridor", 1), ("gift_shop", 2), ("bathroom", 2), ("seance_parlour", 3)]
)
def test_s15_exploring_starts_a_battle_that_icons_make_bigger(room, size):
    table = Table().top("room", room).top("item", "axe").top("event", "pizza_arrives").top("omen", "ring")
    assert len(table.turn().do("explore east entrance_hall").told(ev.MonstersAppeared)[0].monsters) == size


def test_s15_ending_a_turn_in_an_empty_room_starts_a_battle():
    def battle_at_end(table):
        return bool(table.do("end").told(ev.MonstersAppeared))

    assert battle_at_end(in_foyer().turn())
    assert not battle_at_end(in_foyer("roy", OGRE).turn())
    assert not battle_at_end(in_foyer("roy elan").put("elan", "foyer").turn())
    assert not battle_at_end(in_foyer("roy", RAT).turn().do("fight foyer"))
    assert not in_foyer().turn().do("rest").told(ev.MonstersAppeared)


@pytest.mark.parametrize("room", [HALL, "upstairs_landing", "basement_landing", "mystic_elevator"])
def test_s16_four_rooms_never_have_a_battle(room):
    table = Table(mode="dungeon").lay("mystic_elevator").put("roy", room).turn()
    assert table.view.battle_size(room) == 0
    assert not table.do("end").table.stacks


def test_s17_the_card_comes_first_and_the_battle_is_where_it_leaves_the_character():
    table = Table().top("room", "bathroom").top("event", "chase_scene").top("monster", TEMP).turn()
    table.do("explore east entrance_hall", 0, 0, 0)
    assert table.table.stacks == {"foyer": (TEMP,)}


def test_s17_a_battle_after_the_reveal_has_the_haunts_size():
    table = Table().top("room", "seance_parlour").top("omen", "ring").top("monster", *[OGRE] * 3).turn()
    table.do("explore east entrance_hall", *[0] * 6)
    assert table.table.haunt and len(table.table.stacks["seance_parlour"]) == 4
    assert table.dice.throws == [(BETRAYAL_DIE, 6)]
