"""S30: the twenty cards that the house rules change."""

import pytest

from stickhouse.content.model import Roll
from stickhouse.engine import events as ev
from stickhouse.engine import odds
from stickhouse.engine.house import HALL
from stickhouse.engine.play import BETRAYAL_DIE
from stickhouse.engine.steps import Trial
from tests.support.stick_table import OGRE, TEMP, Table, in_foyer

MIGHT_ROLL = Trial("roy", HALL, Roll("might", 6))


def added(who, card, tactic, monster=OGRE):
    """What the card adds to a battle."""
    return in_foyer(who, monster).give(who, card).turn().do("fight foyer").do(tactic).sources().get(card, 0)


def test_s30_adrenaline_shot_adds_four_to_a_trait_roll_once():
    table = Table().give("roy", "adrenaline_shot").turn("roy", MIGHT_ROLL, dice=(1, 1, 0, 0)).do("use adrenaline_shot")
    assert table.told(ev.Rolled)[0].total == 6 and not table["roy"].cards


def test_s30_adrenaline_shot_boosts_one_roll_of_anyone_in_the_room():
    table = in_foyer("roy elan haley", OGRE, OGRE).put("elan", "foyer").give("roy", "adrenaline_shot").turn()
    assert table.can("use") == ["use adrenaline_shot roy", "use adrenaline_shot elan"]
    table.do("use adrenaline_shot elan").do("end").do("fight foyer")
    assert table.do("attack pointy_end", 12).sources()["adrenaline_shot"] == 2
    assert "adrenaline_shot" not in table.do("attack pointy_end").sources()


def test_s30_adrenaline_shot_boosts_anothers_battle_in_the_room_if_its_holder_agrees():
    def battle(place="foyer"):
        return in_foyer("roy elan", OGRE).put("elan", place).give("elan", "adrenaline_shot").turn().do("fight foyer")

    table = battle().do("ask adrenaline_shot elan")
    assert table.actor == "elan"
    assert table.do("yes").do("attack family_heirloom").sources()["adrenaline_shot"] == 2 and not table["elan"].cards
    refused = battle().do("ask adrenaline_shot elan").do("no")
    assert refused["elan"].cards and not refused.can("ask") and not battle(HALL).can("ask")


@pytest.mark.parametrize(
    ("who", "armor"), [("roy", "sensible_plate"), ("durkon", "ancestral_mail"), ("elan", "fashionable_chain_shirt")]
)
def test_s30_armor_only_boosts_an_armor_shtick(who, armor):
    assert added(who, "armor", f"defend {armor}") == 2
    assert added("haley", "armor", "defend convenient_shadow") == 0


def test_s30_axe_only_boosts_thors_hammer():
    assert added("durkon", "axe", "attack thors_hammer") == 2
    assert added("roy", "axe", "attack family_heirloom") == 0


def test_s30_blood_dagger_boosts_the_twin_daggers_for_a_point_of_speed():
    assert added("belkar", "blood_dagger", "attack twin_daggers_of_doom") == 2
    assert added("roy", "blood_dagger", "attack family_heirloom") == 0
    table = Table("belkar roy").give("belkar", "blood_dagger").give("roy", "blood_dagger")
    assert (table["belkar"].stats["speed"], table["roy"].stats["speed"]) == (2, 3)


def test_s30_candle_adds_a_die_to_an_events_trait_roll_or_two_to_its_d12():
    table = Table().give("roy", "candle")
    assert table.draw("event", "boxed_text").dice.throws == [(BETRAYAL_DIE, 4)]
    assert table.draw("event", "fan_mail", 12).sources(ev.Rolled) == {"candle": 2}
    assert table.turn("roy", MIGHT_ROLL).dice.throws == [(BETRAYAL_DIE, 4)]


def with_dog(players="roy"):
    table = Table(players).give("roy", "dog").top("loot", "keg")
    table.table.face_down |= {HALL: 1, "foyer": 1, "grand_staircase": 1}
    return table


def test_s30_dog_gives_might_and_sanity_and_fetches_in_place_of_a_pickup():
    table = with_dog().stack("foyer", OGRE).turn()
    assert (table["roy"].stats["might"], table["roy"].stats["sanity"]) == (5, 4)
    assert table.can("use") == ["use dog grand_staircase"]
    assert table.do("use dog grand_staircase")["roy"].cards == ("dog", "keg") and not table.can("take")
    assert not with_dog().turn().do("take loot").can("use")


def test_s30_dog_runs_six_rooms_and_no_more():
    table = with_dog().lay("filler_corridor", "upstairs_landing").lay("ten_foot_room", "filler_corridor")
    table.lay("box_room", "ten_foot_room").lay("mirror_maze", "box_room")
    table.table.face_down = {"box_room": 1, "mirror_maze": 1}
    assert table.turn().can("use") == ["use dog box_room"]


def test_s30_dog_sets_a_trap_off_where_the_loot_lay():
    table = with_dog("roy elan").put("elan", "foyer").top("loot", "needle_box").turn().do("use dog foyer", 1)
    assert (table["roy"].wounds, table["elan"].wounds) == (0, 1) and "dog" in table["roy"].cards


def test_s30_druidic_charm_stuns_a_monster_so_that_it_cannot_win():
    table = in_foyer("roy", OGRE).give("roy", "druidic_charm").turn().do("fight foyer").do("use druidic_charm foyer")
    assert table.do("attack family_heirloom", 1).told(ev.Fought)[0].result == "draw"
    assert table["roy"].flipped == ("druidic_charm",)


def test_s30_dynamite_attacks_all_in_an_adjacent_room_at_strength_ten():
    table = Table("roy elan").put("elan", "foyer").stack("foyer", "troll", TEMP).stack("grand_staircase", TEMP)
    assert table.give("roy", "dynamite").turn().can("use") == ["use dynamite foyer"]
    (fought,) = table.do("use dynamite foyer", 10, 9, 1).told(ev.Fought)
    assert (fought.shtick, fought.their_total, table["elan"].wounds) == ("fashionable_chain_shirt", 10, 1)
    assert table.table.stacks["foyer"] == ("troll",) and not table["roy"].cards


def test_s30_dynamite_gives_each_monster_a_roll_with_its_speed_modifier_if_it_has_one():
    table = Table().haunt("first_draft").foe("draft", "foyer").foe("plot_engine", "foyer").give("roy", "dynamite")
    table.stack("foyer", TEMP, TEMP, "wrong_table").turn().do("use dynamite foyer", 10, 10, 12, 1, 8)
    assert [(roll.total, roll.passed) for roll in table.told(ev.Dodged)] == [
        (10, True),
        (9, False),
        (12, True),
        (1, False),
        (10, True),
    ]
    assert table.table.stacks["foyer"] == (TEMP, "wrong_table")
    assert [foe.stunned for foe in table.table.foes.values()] == [False, True]


def test_s30_dynamite_is_immune_to_magic_verbal_and_weapon_so_speed_defends():
    table = Table("roy vaarsuvius").put("vaarsuvius", "foyer").stat("vaarsuvius", speed=5).give("roy", "dynamite")
    table["vaarsuvius"].shticks += ("exhaustive_preamble",)
    assert table.turn().do("use dynamite foyer", 1).sources() == {"speed": 1}


def test_s30_healing_salve_restores_might_and_speed_and_cures_wounds():
    table = Table("roy elan").give("roy", "healing_salve").stat("elan", might=1, speed=1, knowledge=1)
    table["elan"].wounds = 4
    table.turn().do("use healing_salve elan")
    assert (list(table["elan"].stats.values()), table["elan"].wounds, table["roy"].cards) == ([3, 3, 1, 4], 0, ())


def test_s30_medical_kit_only_boosts_healing():
    table = in_foyer("durkon").give("durkon", "medical_kit")
    table["durkon"].wounds = 3
    assert table.turn().can("use") == ["use healing durkon"]
    assert table.do("use healing durkon")["durkon"].wounds == 1


def test_s30_rabbits_foot_rerolls_one_die_and_flips():
    table = Table().give("roy", "rabbits_foot").turn("roy", MIGHT_ROLL, dice=(2, 0, 1, 1)).do("use rabbits_foot", 2)
    assert table.told(ev.Rolled)[0].passed and table["roy"].flipped == ("rabbits_foot",)
    assert not table.turn("roy", MIGHT_ROLL, dice=(2, 0, 1, 1)).can("use")


def test_s30_rabbits_foot_is_never_for_attack_or_defence():
    table = in_foyer("roy", OGRE).give("roy", "rabbits_foot").turn().do("fight foyer")
    assert not table.can("use") and not table.do("attack family_heirloom", 1).can("use") and table["roy"].wounds == 1


def test_s30_revolver_only_boosts_x_treme_diplomacy():
    assert added("elan", "revolver", "attack x_treme_diplomacy") == 2
    assert added("elan", "revolver", "attack pointy_end") == 0


def test_s30_skeleton_key_opens_locks_and_takes_two_off_the_roll_for_stairs():
    table = in_foyer().give("roy", "skeleton_key").turn().do("search", 5)
    assert table.sources(ev.Rolled) == {"skeleton_key": -2} and table.told(ev.StairsFound)
    table = Table().give("roy", "skeleton_key").top("item", "axe").draw("event", "stuck_door")
    assert "axe" in table["roy"].cards and not table.dice.throws


def test_s30_smelling_salts_restore_knowledge_and_cure_paralysis():
    table = Table("roy elan").give("roy", "smelling_salts").stat("elan", knowledge=1)
    table["elan"].paralysed = True
    table.turn().do("use smelling_salts elan")
    assert (table["elan"].stats["knowledge"], table["elan"].paralysed, table["roy"].cards) == (3, False, ())


def test_s30_toy_monkey_gives_knowledge_and_speed_and_may_attack_at_six_mindless():
    table = Table().give("roy", "toy_monkey").turn()
    assert (table["roy"].stats["knowledge"], table["roy"].stats["speed"]) == (4, 4)
    assert table.do("end", 2).can("end")
    assert table.do("end", 1).can("defend") == ["defend family_heirloom", "defend sensible_plate"]
    assert table.do("defend family_heirloom").told(ev.Fought)[0].their_total == 6


def test_s30_drip_drip_drip_hinders_every_roll_in_its_room():
    def dripping(*monsters):
        return in_foyer("roy", *monsters).draw("event", "drip_drip_drip")

    assert dripping().turn("roy", MIGHT_ROLL).dice.throws == [(BETRAYAL_DIE, 3)]
    assert dripping().put("roy", HALL).turn("roy", MIGHT_ROLL).dice.throws == [(BETRAYAL_DIE, 4)]
    assert dripping(OGRE).do("fight foyer").do("defend family_heirloom").sources()["drip_drip_drip"] == -2
    assert dripping().draw("event", "fan_mail", 12).sources(ev.Rolled) == {"drip_drip_drip": -2}
    assert dripping().do("search").sources(ev.Rolled) == {"drip_drip_drip": 2}


def test_s30_it_is_meant_to_be_keeps_four_dice_for_a_later_trait_roll():
    table = Table().draw("event", "it_is_meant_to_be").do("choose 1", 2, 2, 2, 1)
    table.turn("roy", MIGHT_ROLL).do("use kept")
    assert table.told(ev.Rolled)[0].total == 7 and table["roy"].kept_trait is None


def test_s30_it_is_meant_to_be_keeps_a_d12_plus_two_for_a_later_d12():
    table = in_foyer("roy", "trademark_horror").draw("event", "it_is_meant_to_be").do("choose 2", 3)
    table.do("fight foyer").do("use kept")
    assert {win for _, win, _ in odds.rated_tactics(table.view, table.view.question)} == {0}
    (fought,) = table.do("attack withering_sarcasm").told(ev.Fought)
    assert (fought.faces, fought.total, table["roy"].kept_d12) == ((), 5 + 2, None)


def test_s30_bite_is_an_attack_of_strength_eight_with_duel():
    table = Table(mode="dungeon").give("roy", "keg").draw("omen", "bite")
    assert not table.can("hire")
    assert table.do("defend family_heirloom").told(ev.Fought)[0].their_total == 8


def test_s30_ring_lets_verbal_shticks_work_on_the_mindless():
    table = in_foyer("roy", "animated_armor")
    assert not table.turn().do("fight foyer").can("attack withering_sarcasm")
    assert table.give("roy", "ring").turn().do("fight foyer").can("attack withering_sarcasm")


def test_s30_ring_attacks_with_sanity_whatever_has_that_stat():
    table = in_foyer("roy", OGRE).haunt("fourth_wall").foe("reader", "foyer").give("roy", "ring")
    assert not table.turn().do("fight foyer").can("attack ring")
    table.turn().do("fight reader:1").do("attack ring", 1, 1, 1, 1, 1)
    assert table.dice.throws == [(BETRAYAL_DIE, 3), (BETRAYAL_DIE, 2)] and table.table.foes["reader:1"].hits == 1


def test_s30_spear_boosts_the_quarterstaff_and_stays_a_weapon_for_anyone():
    assert added("vaarsuvius", "spear", "defend seldom_used_quarterstaff") == 2
    assert added("vaarsuvius", "spear", "attack seldom_used_quarterstaff") == 2 + 4
    assert added("roy", "spear", "attack family_heirloom") == 4
    assert added("roy", "spear", "attack withering_sarcasm") == 0
