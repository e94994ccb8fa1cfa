"""The house rules about battles, trading and NPCs: S18 to S29."""

import pytest

from stickhouse.engine import events as ev
from stickhouse.engine.house import HALL
from stickhouse.engine.play import BETRAYAL_DIE
from stickhouse.engine.steps import FoeAttack, SplitDamage
from tests.support.stick_table import OGRE, RAT, TEMP, Table, in_foyer


def test_s18_an_attack_of_might_five_has_strength_ten():
    assert Table().draw("event", "cat_scare").do("defend family_heirloom").told(ev.Fought)[0].their_total == 10


def test_s18_a_haunt_may_keep_an_attack_as_a_trait_roll():
    table = in_foyer("roy elan").haunt("hiatus", "elan").foe("doubt", "foyer")
    table.turn("roy", FoeAttack("roy", "doubt:1"), dice=(1, 1, 0, 1, 1, 1))
    assert table.dice.throws == [(BETRAYAL_DIE, 3)] * 2
    assert table.legal == ["lose knowledge", "lose sanity"]


def test_s19_a_beaten_haunt_monster_is_stunned_and_misses_its_turn():
    table = in_foyer("roy elan").haunt("plot_coupons", "elan").foe("curator", "foyer").turn()
    table.do("fight curator:1").do("attack family_heirloom", 12)
    assert table.table.foes["curator:1"].stunned and table["roy"].xp == 0
    table.do("end").do("end")
    assert table.told(ev.Recovered) and table.actor == "roy" and not table.table.foes["curator:1"].stunned


def test_s19_one_that_the_haunt_lets_be_killed_is_worth_one_xp():
    table = in_foyer().haunt("fourth_wall").foe("opposite", "foyer").turn()
    table.do("fight opposite:1").do("attack family_heirloom", 12)
    assert not table.table.foes and table["roy"].xp == 1


def traitor_among(*monsters, **options):
    table = in_foyer("roy elan", *monsters, **options).haunt("killer_gm", "roy")
    table.table.face_down |= {"foyer": 3, HALL: 1}
    return table.top("loot", "keg", "keg").turn()


def test_s20_the_traitor_who_fights_takes_the_whole_stack_from_the_top():
    table = traitor_among(TEMP, OGRE).do("fight foyer").do("attack family_heirloom", 12)
    assert table.view.question.against == "foyer" and not table.can("end")
    assert not table.do("attack family_heirloom", 1).can("take")


def test_s20_the_traitor_who_does_not_fight_may_take_one_loot_card_and_no_other():
    table = traitor_among(OGRE).do("take loot")
    assert table["roy"].cards == ("keg",) and not table.can("fight foyer")
    assert not table.can("take") and not table.do("go entrance_hall").can("take")
    assert not traitor_among(OGRE).put("elan", "foyer").turn("elan").can("take")


def test_s20_the_traitor_chooses_whether_to_fight_a_new_battle():
    table = in_foyer("roy elan").haunt("killer_gm", "roy").turn().do("end")
    assert table.legal == ["fight", "spare"]
    assert not table.do("spare").told(ev.Fought)


def fifth_wound(table):
    table["roy"].wounds = 4
    return (
        table.stack(table["roy"].place, OGRE).turn().do(f"fight {table['roy'].place}").do("attack family_heirloom", 1)
    )


def test_s21_five_wounds_or_a_stat_below_its_minimum_kills_in_a_haunt():
    assert fifth_wound(in_foyer("roy elan").haunt("fourth_wall"))["roy"].status == "dead"
    table = in_foyer("roy elan").haunt("fourth_wall").turn("elan", SplitDamage("roy", "mental", 4))
    assert table["roy"].status == "active"
    assert table.turn("elan", SplitDamage("roy", "mental", 1))["roy"].status == "dead"


def test_s21_before_the_haunt_the_character_flees_at_speed_three_and_meets_nothing():
    table = (
        Table("roy elan").lay("filler_corridor", "upstairs_landing").put("roy", "filler_corridor").stat("roy", speed=1)
    )
    assert fifth_wound(table)["roy"].status == "fleeing"
    table.do("end")
    assert table["roy"].place == "foyer" and "foyer" not in table.table.stacks
    table.do("end")
    assert (table["roy"].place, table["roy"].status, table["roy"].wounds) == (HALL, "active", 0)


def test_s21_with_no_path_the_character_is_put_in_the_hall_and_its_stat_stays_at_the_minimum():
    table = Table("roy elan").put("roy", "basement_landing").turn("elan", SplitDamage("roy", "mental", 5))
    assert table["roy"].place == HALL and table["roy"].stats["knowledge"] == table["roy"].stats["sanity"] == 1


@pytest.mark.parametrize(("face", "stunned", "result"), [(1, True, "draw"), (3, True, "draw"), (3, False, "loss")])
def test_s22_a_stunned_monster_cannot_win_even_with_bloodlust(face, stunned, result):
    table = in_foyer("roy", "orc_grammarian")
    table.table.stunned = ("foyer",) * stunned
    (fought,) = table.turn().do("fight foyer").do("attack family_heirloom", face).told(ev.Fought)
    assert (fought.total == fought.their_total) == (face == 3)
    assert (fought.result, table["roy"].wounds) == (result, int(result == "loss"))


def test_s23_items_and_tradeable_omens_are_one_face_for_anyone():
    table = in_foyer("roy", OGRE).give("roy", "axe", "ring", "bite", "dog").turn().do("fight foyer")
    assert table.can("hire") == [f"hire {card} {npc}" for card in ("axe", "ring") for npc in table.table.npcs]
    assert table.do("hire axe haley").do("attack family_heirloom").sources()["haley"] == 2
    table = Table().give("roy", "axe", "ring", "revolver", "medical_kit").turn().do("buy")
    assert len(table["roy"].shticks) == 4 and not table["roy"].cards


def test_s23_bite_and_dog_cannot_be_traded_but_the_blood_dagger_can():
    table = Table("roy belkar").give("roy", "bite", "dog", "blood_dagger").turn()
    assert table.can("give") == ["give blood_dagger belkar"]
    assert table.do("give blood_dagger belkar")["belkar"].stats["speed"] == 2
    assert table.turn("belkar").do("give blood_dagger roy")["belkar"].stats["speed"] == 3


@pytest.mark.parametrize(("haunt", "status"), [(True, "dead"), (False, "fleeing")])
def test_s21_parting_with_a_card_that_holds_a_stat_at_its_minimum_is_a_fall(haunt, status):
    table = in_foyer("roy elan").put("elan", "foyer").give("roy", "lucky_boots").stat("roy", speed=1)
    table = table.haunt("first_draft") if haunt else table
    assert table.turn().type("give boots to elan").kind == "clarify"
    assert table.do("give lucky_boots elan")["roy"].status == status and "lucky_boots" in table["elan"].cards


def test_s21_a_stolen_card_can_kill():
    table = Table("roy elan").haunt("evil_twin", "elan").give("elan", "ominous_goatee").stat("elan", might=1).turn()
    table.do("fight elan").do("attack family_heirloom").do("defend fashionable_chain_shirt", 12, 1)
    assert table.do("steal ominous_goatee")["elan"].status == "dead"


def test_s21_nobody_is_handed_a_card_that_would_kill_them_or_pays_with_one_they_need():
    assert not Table("roy belkar").give("roy", "blood_dagger").stat("belkar", speed=1).turn().can("give")
    assert (
        not in_foyer("roy", OGRE).give("roy", "lucky_boots").stat("roy", speed=1).turn().do("fight foyer").can("hire")
    )


@pytest.mark.parametrize(("card", "stat", "value"), [("lucky_boots", "speed", 1), ("ominous_goatee", "might", 5)])
def test_s10_passing_a_card_round_heals_nothing(card, stat, value):
    table = (
        in_foyer("roy elan")
        .put("elan", "foyer")
        .give("roy", card)
        .stat("roy", **{stat: value})
        .turn()
        .do(f"give {card} elan")
    )
    table["roy"].status = "active"
    assert table.turn("elan").do(f"give {card} roy")["roy"].stats[stat] == value


def test_s24_only_the_copy_that_was_used_or_gained_is_locked():
    used = Table("roy elan").give("roy", "red_potion", "red_potion")
    used["roy"].wounds = 4
    assert used.turn().do("use red_potion roy").can("give red_potion elan")
    picked = Table("roy elan").give("roy", "keg").give("elan", "keg").top("loot", "keg")
    picked.table.face_down[HALL] = 1
    assert picked.turn().do("take loot").can("ask keg elan")
    assert not picked.do("give keg elan").can("give keg") and picked["roy"].cards == ("keg",)


def test_s24_a_copy_received_leaves_the_one_already_held_usable():
    table = Table("roy elan").give("roy", "red_potion").give("elan", "red_potion")
    table["roy"].wounds = 4
    table.turn().do("ask red_potion elan").do("yes").do("use red_potion roy")
    assert table["roy"].cards == ("red_potion",) and not table.can("use") and not table.can("give")


def test_s24_a_haunts_own_item_can_be_handed_over_but_buys_no_help():
    table = in_foyer("roy elan", OGRE).put("elan", "foyer").haunt("first_draft").give("roy", "red_pen")
    table.state.plots["heroes"].sites["basket"] = ("grand_staircase",)
    assert table.turn().can("give red_pen elan")
    assert not table.do("fight foyer").can("hire")


def test_s24_a_card_that_was_used_picked_up_taken_or_received_cannot_be_traded_that_turn():
    def pair():
        return in_foyer("roy elan").put("elan", "foyer")

    used = pair().stack("foyer", OGRE).give("roy", "whetstone").turn()
    assert used.can("give whetstone") and not used.do("fight foyer").do("attack family_heirloom").can("give")
    picked = pair().top("loot", "keg")
    picked.table.face_down["foyer"] = 1
    assert not picked.turn().do("take loot").can("give") and picked.turn().can("give keg")
    assert not pair().give("elan", "keg").turn().do("ask keg elan").do("yes").can("give")
    taken = pair().give("elan", "axe").turn().do("fight elan").do("attack family_heirloom")
    assert not taken.do("defend pointy_end", 12, 1).do("steal axe").can("give")


def test_s24_a_card_that_was_traded_does_nothing_else_that_turn():
    table = in_foyer("roy elan").put("elan", "foyer").give("elan", "scroll_of_recap").turn()
    assert not table.do("ask scroll_of_recap elan").do("yes").can("use") and table.turn().can("use")


def test_s25_in_the_dungeon_npcs_stand_on_the_lowest_level_with_a_player():
    table = Table("roy elan", "dungeon").stairs().dig("basement_landing", "statue_hall")
    for place, floor in (("foyer", "ground"), ("upstairs_landing", "upper"), ("statue_hall", "level_4")):
        assert set(table.put("elan", place).view.npc_floors().values()) == {floor}
    table.put("roy", "upstairs_landing").put("elan", "basement_landing")
    assert set(table.view.npc_floors().values()) == {"basement"}


@pytest.mark.parametrize(
    ("places", "floors"),
    [
        (("foyer", "upstairs_landing"), ["upper", "upper", "ground", "upper"]),
        (("foyer", "basement_landing"), ["basement", "ground", "ground", "basement"]),
        (("upstairs_landing", "basement_landing"), ["basement", "upper", "basement", "upper"]),
    ],
)
def test_s26_in_the_haunt_each_npc_takes_its_favourite_floor_with_a_player(places, floors):
    table = Table("roy elan").put("roy", places[0]).put("elan", places[1])
    assert list(table.view.npc_floors().values()) == floors


def test_s26_a_fifth_npc_has_a_floor_and_only_those_on_the_floor_help():
    assert len(Table().view.npc_floors()) == 5
    table = in_foyer("roy elan", OGRE).put("elan", "upstairs_landing").give("roy", "keg").turn().do("fight foyer")
    assert table.can("hire") == ["hire keg belkar"]


def test_s27_a_ranged_attack_needs_a_straight_run_of_doors():
    table = Table("haley").lay("filler_corridor", "foyer").stack("grand_staircase", OGRE).stack("filler_corridor", OGRE)
    assert table.turn().can("fight") == ["fight grand_staircase"]
    assert not table.put("haley", "upstairs_landing").turn().can("fight")


def test_s27_a_ranged_trap_needs_a_straight_run_of_doors():
    table = Table("roy elan haley").lay("filler_corridor", "foyer").top("loot", "crossbow_clock")
    table.put("elan", "grand_staircase").put("haley", "filler_corridor").table.face_down[HALL] = 1
    assert table.turn().do("take loot").told(ev.TrapSprung)[0].caught == ("roy", "elan")


def test_s28_up_a_level_down_a_level_can_bring_the_basement_stairs():
    table = in_foyer().give("roy", "up_a_level_down_a_level").turn().do("use up_a_level_down_a_level")
    assert table.can("go basement_stairs") and not table.dice.throws


def test_s29_only_haunt_monsters_that_are_not_stunned_and_enemies_cost_extra_movement():
    def moves_left(table):
        return table.turn().do("go grand_staircase").table.turn.moves

    def haunted():
        return Table("roy elan haley").haunt("killer_gm", "haley").put("haley", "basement_landing")

    assert moves_left(haunted().stack("foyer", OGRE, RAT).put("elan", "foyer")) == 1
    assert moves_left(haunted().put("haley", "foyer")) == 0
    assert moves_left(haunted().foe("great_die", "foyer")) == 0
    assert moves_left(haunted().foe("great_die", "foyer", stunned=True)) == 1
    mobbed = haunted().stat("roy", speed=1).foe("great_die", HALL).put("haley", HALL)
    assert mobbed.turn().can("go") == ["go foyer"]


@pytest.mark.parametrize("face", [1, 12])
def test_s15_a_shot_into_another_room_leaves_the_shooters_room_empty(face):
    table = in_foyer("roy").stack("grand_staircase", OGRE).turn().do("fight grand_staircase", face)
    assert table.view.would_meet_monsters(table["roy"])
    assert not table.view.would_meet_monsters(table["roy"], "grand_staircase")
    assert table.do("end").told(ev.MonstersAppeared)[0].place == "foyer"
