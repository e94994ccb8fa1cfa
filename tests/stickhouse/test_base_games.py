"""What the house rules take for granted from the two board games."""

from collections import Counter

import pytest

from stickhouse.engine import collapse, invariants, odds
from stickhouse.engine import events as ev
from stickhouse.engine.house import HALL
from stickhouse.engine.steps import Act
from tests.support.stick_table import OGRE, RAT, Table, in_foyer


def test_an_illegal_move_is_refused_and_a_legal_one_leaves_the_old_state_alone():
    table = Table()
    with pytest.raises(ValueError, match="not legal"):
        table.rules.apply(table.state, Act("go", "basement_landing"), table.dice)
    before = table.state
    table.top("room", "gift_shop").do("explore east entrance_hall")
    assert before.table.heroes["roy"].place == HALL and not before.table.stacks


@pytest.mark.parametrize(("room", "moves"), [("filler_corridor", 2), ("gift_shop", 0)])
def test_an_icon_stops_the_first_to_enter(room, moves):
    assert Table().top("room", room).top("item", "axe").do("explore east entrance_hall").table.turn.moves == moves


def test_a_floor_is_never_sealed_while_tiles_remain():
    table = Table()
    for room, direction in zip(("bathroom", "strongroom", "summoning_closet"), ("north", "east", "south"), strict=True):
        table.lay(room, "upstairs_landing", direction)
    table.lay("mystic_elevator", "upstairs_landing", "west")
    assert any(table.view.doors_from(room) for room in table.table.house.rooms_on("upper"))


def test_the_collapsed_room_drops_its_finder_for_a_die_of_damage():
    table = Table().top("room", "collapsed_room").do("explore east entrance_hall", 2, 1, 1, 1)
    assert table["roy"].place == "basement_landing" and table.legal == ["lose might", "lose speed"]


@pytest.mark.parametrize(("last", "place"), [(2, "catacombs:far"), (1, "catacombs")])
def test_the_catacombs_are_crossed_by_a_sanity_roll_of_six_and_their_sides_do_not_touch(last, place):
    table = Table("roy elan").lay("catacombs", "basement_landing").put("roy", "catacombs").put("elan", "catacombs:far")
    assert not table.turn().can("fight") and not table.can("go catacombs:far")
    assert table.do("cross", 2, 2, last)["roy"].place == place


@pytest.mark.parametrize(
    ("faces", "floor"), [((0, 0, 0), "basement"), ((0, 1), "basement"), ((1, 1), "ground"), ((2, 1), "upper")]
)
def test_the_elevator_moves_once_a_turn_by_two_dice(faces, floor):
    table = Table().lay("mystic_elevator").put("roy", "mystic_elevator").turn().do("ride", *faces)
    assert table.view.floor_of(table["roy"]) == floor and not table.can("ride")
    assert not list(invariants.violations(table.rules.pack, table.state))


def test_the_last_omen_room_always_reveals_the_haunt_and_alone_it_has_no_traitor():
    table = Table()
    table.state.decks["room"] = ("seance_parlour", "basement_stairs")
    table.top("omen", "retirement_papers").do("explore east entrance_hall", *[2] * 6)
    assert table.rules.pack.haunts[table.table.haunt].traitor == "none"


def test_heroes_move_then_the_traitor_then_the_monsters():
    table = Table("roy elan haley").haunt("killer_gm", "roy", monsters=True).turn("haley")
    table.table.waiting = ()
    assert table.do("end").actor == "elan" and table.table.waiting == ("haley", "roy", "great_die:1")


def test_a_new_monster_attacks_and_against_an_old_one_the_player_chooses():
    assert not in_foyer().top("monster", OGRE).turn().do("end").can("attack")
    table = in_foyer("roy", OGRE).turn().do("fight foyer")
    assert table.can("attack") and table.can("defend")


@pytest.mark.parametrize(("face", "left", "wounds"), [(6, 1, 0), (5, 2, 0), (4, 2, 1)])
def test_above_wins_and_goes_on_while_a_draw_or_loss_ends_the_fighting(face, left, wounds):
    table = in_foyer("roy elan", OGRE, OGRE).put("elan", "foyer").turn().do("fight foyer")
    table.do("attack family_heirloom", face)
    assert (len(table.table.stacks["foyer"]), table["roy"].wounds) == (left, wounds)
    assert bool(table.can("attack")) == (left == 1) and not table.can("fight")


@pytest.mark.parametrize(("monster", "wounds"), [(OGRE, 0), ("trademark_horror", 1)])
def test_a_ranged_loss_costs_nothing_unless_the_monster_has_the_range(monster, wounds):
    table = Table("haley").stack("foyer", monster).turn().do("fight foyer").do("attack arrow_from_nowhere", 1)
    assert table["haley"].wounds == wounds


@pytest.mark.parametrize(
    ("who", "monster", "shtick"),
    [
        ("vaarsuvius", "rules_lawyer", "modest_explosion"),
        ("elan", "animated_armor", "x_treme_diplomacy"),
        ("roy", "poltergeist", "family_heirloom"),
        ("durkon", "gargoyle", "thors_hammer"),
    ],
)
def test_enchanted_mindless_impervious_and_flying_are_immunities(who, monster, shtick):
    assert in_foyer(who, OGRE).turn().do("fight foyer").can(f"attack {shtick}")
    table = in_foyer(who, monster).turn().do("fight foyer")
    assert table.can("defend") and not table.can(f"attack {shtick}")


@pytest.mark.parametrize(
    ("monster", "under", "extra"), [("cultist", 0, 0), ("cultist", 3, 2), ("middle_manager", 3, 3)]
)
def test_support_and_leader_count_what_is_under_them(monster, under, extra):
    table = in_foyer("roy", monster, *[OGRE] * under).turn().do("fight foyer").do("attack family_heirloom", 1)
    assert table.told(ev.Fought)[0].their_total == table.rules.pack.monsters[monster].defence + extra


def test_paralyse_costs_the_loser_a_turn():
    table = in_foyer("roy elan", "cube").turn().do("fight foyer").do("attack family_heirloom", 1)
    assert table.do("end").told(ev.MissedTurn) and table.actor == "elan"
    assert table.do("end").actor == "roy"


def test_the_chances_shown_are_those_of_the_twelve_faces():
    def battle():
        return in_foyer("vaarsuvius", "owl_thing").give("vaarsuvius", "plus_one_thing").turn().do("fight foyer")

    for tactic, win, loss in odds.rated_tactics(battle().view, battle().view.question):
        line = f"{tactic.stance} {tactic.shtick}"
        results = Counter(battle().do(line, face).told(ev.Fought)[0].result for face in range(1, 13))
        assert (win, loss) == (results["win"] / 12, results["loss"] / 12)


def test_three_xp_buy_a_shtick_and_a_second_copy_is_a_boost():
    table = in_foyer("roy", RAT, RAT, RAT, OGRE).top("shticks:roy", "family_heirloom").turn().do("fight foyer")
    assert table["roy"].xp == 0 and table.do("attack family_heirloom").sources()["family_heirloom"] == 4 + 2


def test_one_loot_card_a_turn_or_two_when_resting_which_also_unflips():
    table = in_foyer("vaarsuvius").top("loot", "keg", "keg", "keg")
    table.table.face_down["foyer"], table["vaarsuvius"].flipped = 4, ("prepared_contingency",)
    assert not table.turn().do("take loot").can("take")
    table.turn().do("rest").do("take loot").do("take loot")
    assert table.table.face_down["foyer"] == 1 and not table["vaarsuvius"].flipped


def test_loot_buys_help_from_a_player_who_keeps_it_and_shticks_by_chosen_cards():
    table = in_foyer("roy durkon", OGRE).give("roy", "keg").turn().do("fight foyer").do("hire keg durkon").do("yes")
    assert table.do("attack family_heirloom").sources()["durkon"] == 4 and table["durkon"].cards == ("keg",)
    table = Table().give("roy", "org_chart", "earplugs", "axe", "ring").turn()
    table.do("spend").do("pay axe").do("pay ring").do("pay earplugs")
    assert table["roy"].cards == ("org_chart",) and len(table["roy"].shticks) == 4


def test_an_empty_deck_is_reshuffled_from_its_discards():
    table = in_foyer()
    table.state.discards["monster"] = (OGRE,)
    del table.state.decks["monster"]
    assert table.turn().do("end").table.stacks["foyer"] == (OGRE,)


def test_the_dead_drop_what_can_be_traded():
    table = in_foyer("roy elan", OGRE).haunt("fourth_wall").give("roy", "axe", "bite")
    table["roy"].wounds = 4
    assert table.turn().do("fight foyer").do("attack family_heirloom", 1).table.face_up["foyer"] == ("axe",)


def in_throne_room(players):
    table = (
        Table(players, "dungeon").stairs().dig("basement_landing", "statue_hall").dig("statue_hall", "evil_reception")
    )
    for room in ("zombie_workshop", "monologue_studio", "suspicious_supplies"):  # the last gives way to Xykon's
        place = next(place for place in table.table.house.rooms_on("lair") if table.view.doors_from(place))
        table.lay(room, place, table.view.doors_from(place)[0])
    for who in players.split():
        table.put(who, "throne_room")[who].shticks += (table[who].shticks[0],) * 5
    return table


def test_the_fourth_room_of_the_lair_is_xykons_and_he_is_at_the_bottom():
    table = in_throne_room("roy").turn().do("end")
    assert len(table.table.house.rooms_on("lair")) == 4
    assert table.told(ev.MonstersAppeared)[0].monsters[-1] == "xykon"


def test_xykon_strikes_everyone_in_his_room_and_must_be_beaten_twice():
    table = in_throne_room("roy elan").stack("throne_room", "xykon").turn().do("fight throne_room")
    assert table.do("attack family_heirloom", 12).actor == "elan"
    assert table.do("defend x_treme_diplomacy", 1)["elan"].wounds == 1 and not table.table.slayer
    assert table.do("attack family_heirloom", 12).table.slayer == "roy"


def test_the_collapse_takes_a_level_every_other_round_and_then_the_heroes_are_ranked():
    table = (
        in_throne_room("roy elan").put("elan", "foyer").stack("throne_room", "xykon").give("roy", "org_chart").turn()
    )
    del table.state.decks["xykon"]
    table.do("fight throne_room").do("attack family_heirloom", 12).do("attack family_heirloom", 12)
    table.do("end").do("go entrance_hall").do("end")
    assert table["elan"].status == "escaped" and table["roy"].status == "active"
    table.do("end")
    assert (table["roy"].status, table["roy"].cards, table.rules.status(table.state)) == ("carried_out", (), "won")
    scores = {score.who: score for score in collapse.ranking(table.view)}
    assert (scores["roy"].blow, scores["roy"].escape, scores["elan"].escape) == (3, 0, 3)
