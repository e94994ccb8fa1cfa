"""What a person is asked, what the menu warns of, and what is not worth asking."""

import pytest

from benchmarks.stickhouse_speed import inputs
from stickhouse.engine import events as ev
from stickhouse.engine.house import HALL
from stickhouse.engine.state import Foe
from stickhouse.table import pace
from stickhouse.table.menu import menu
from tests.support.stick_table import OGRE, RAT, TEMP, Table, in_foyer, sit_down, text_of


def listed(table):
    return [entry.label for entry in menu(table.view, table.state.offered) if entry.main]


def unasked(table, chosen="normal"):
    act = pace.answer(table.view, table.state.offered, chosen)
    return act and str(act)


def in_battle(monster=OGRE, *cards):
    return in_foyer("roy", monster, TEMP).give("roy", *cards).turn().do("fight foyer")


def with_moves(table, moves):
    table.table.turn.moves, table.table.turn.moved, table.table.turn.acted = moves, True, True
    table.state.offered = table.rules.answers(table.state)
    return table


def test_a_shtick_that_is_best_in_every_way_is_used_unasked_and_its_odds_are_told():
    table = in_foyer("roy", "rules_lawyer").turn()
    told = text_of(table.type("fight", 12))
    assert "Roy faces Rules Lawyer (range 1, Enchanted)." in told and "Family Heirloom: 58% to win" in told
    assert table.told(ev.Slew)


def test_a_better_shtick_that_flips_is_a_real_choice():
    table = in_foyer("roy", OGRE)
    table["roy"].shticks += ("feat_he_forgot",)
    table.turn().do("fight foyer")
    assert unasked(table) is None and len(listed(table)) == 2


def test_a_weaker_shtick_that_can_hit_back_is_a_real_choice():
    table = Table("haley roy").put("roy", "foyer").turn().do("fight roy").do("attack arrow_from_nowhere")
    assert [label.split(":")[0] for label in listed(table)] == [
        "Defend with Sensible Plate (+4)",
        "Defend with Withering Sarcasm (+1, can hit back)",
    ]


@pytest.mark.parametrize(
    ("monster", "card", "asked"),
    [(OGRE, "keg", True), (TEMP, "keg", False), (OGRE, "armor", False), ("xykon", "armor", True)],
)
def test_help_stops_a_battle_only_where_it_is_worth_having(monster, card, asked):
    table = in_battle(monster, card)
    assert table.can("hire") and (unasked(table) is None) == asked
    assert unasked(table, "careful") is None


@pytest.mark.parametrize(("monster", "wounds", "asked"), [(OGRE, 0, False), (OGRE, 4, True), ("xykon", 0, True)])
def test_fight_all_still_asks_when_much_is_at_stake(monster, wounds, asked):
    table = in_battle(monster, "keg")
    table["roy"].wounds = wounds
    assert (unasked(table, "all") is None) == asked


def test_a_pace_lasts_until_it_is_changed():
    playthrough = sit_down(2, mode="haunt", players="roy")
    playthrough.play("fight carefully")
    assert "Defend with Family Heirloom" in text_of(playthrough.play("east"))
    assert "From now on" in text_of(playthrough.play("fight all"))
    later = text_of(playthrough.play("end"))
    assert "Roy defends against" in later and "to win" not in later.split("Roy's turn")[0]
    playthrough.play("fight normally")
    assert playthrough.state.paces == {"roy": "normal"}


def test_a_card_that_is_better_kept_does_not_hold_a_spent_turn_open():
    def spent(*cards):
        table = in_foyer("roy", OGRE).give("roy", *cards).turn()
        table.table.turn.done_fighting = True
        return with_moves(table, 0)

    assert unasked(spent("scheduling_conflict")) == unasked(spent("very_strong_coffee")) == "end"
    assert unasked(spent("adrenaline_shot")) == "end"


@pytest.mark.parametrize("party", [1, 4])
def test_a_haunt_is_short_and_half_its_inputs_are_real_choices(party):
    games = [inputs("haunt", party, seed) for seed in range(6)]
    assert max(map(len, games)) <= 200 and sum(map(sum, games)) >= sum(map(len, games)) / 2


def test_a_search_or_a_last_move_that_brings_a_battle_says_so():
    assert "Search for stairs (25%; takes the turn), and meet a monster" in listed(in_foyer(mode="dungeon").turn())
    assert "meet" not in next(label for label in listed(Table(mode="dungeon")) if "Go to the Foyer" in label)
    last = next(label for label in listed(with_moves(Table(mode="dungeon"), 1)) if "Go to the Foyer" in label)
    assert last.endswith("you end the turn in the Foyer, and meet a monster")


def test_a_typed_walk_into_an_unlisted_battle_must_be_typed_again():
    table = Table("roy elan").put("elan", "upstairs_landing")
    table.table.growing = ("ground",)
    with_moves(table.turn(), 2)
    warning = table.type("go elan")
    assert warning.kind == "clarify" and table["roy"].place == HALL
    assert "you end the turn in the Grand Staircase, and meet a monster" in text_of(warning)
    table.type("go elan")
    assert table["roy"].place == "grand_staircase" and table.told(ev.MonstersAppeared)


def test_a_walk_to_somebody_follows_them_and_ends_on_meeting():
    table = Table("roy elan").lay("filler_corridor", "upstairs_landing").put("elan", "filler_corridor").turn()
    table.type("go elan")
    assert table.headings == {"roy": "elan"} and table.actor == "elan"
    table.type("go upstairs landing")
    assert not table.headings


def test_one_who_walks_to_the_foyer_is_told_to_search_next_turn():
    table = Table("roy elan", mode="dungeon").put("elan", "foyer").turn().do("go foyer")
    assert listed(table)[-1] == "End the turn (next turn you can search for stairs here)"


def test_in_the_collapse_the_way_out_comes_first():
    table = in_foyer("roy", OGRE, mode="dungeon").give("roy", "earplugs", "earplugs")
    table.table.slayer, table.table.next_fall = "roy", 3
    labels = listed(table.turn())
    assert table.can("buy") and labels[0].endswith("the way out") and "Buy" not in " ".join(labels)


def test_back_takes_back_a_target_but_no_roll():
    playthrough = sit_down(mode="haunt", players="roy,elan:bot")
    playthrough.play("fight carefully")
    before = playthrough.summary()
    for word in ("back", "cancel"):
        playthrough.play("fight elan")
        playthrough.play("sheet")
        playthrough.play(word)
        assert playthrough.summary() == before
    playthrough.play("fight elan")
    playthrough.play("1")
    assert playthrough.play("back").kind == "refused"


def test_a_monsters_range_is_in_its_fight_lines():
    table = Table().stack("foyer", "rules_lawyer").give("roy", "keg").turn()
    assert any("it has range 1, and can hit back" in label for label in listed(table))
    assert "(defence 9, attack 9, range 1, Enchanted)" in text_of(table.type("fight"))


def with_loot(table):
    table.table.face_down[table["roy"].place] = 1
    return table.top("loot", "keg").turn()


def test_loot_is_picked_up_unasked_unless_that_could_kill_or_rules_something_out():
    assert unasked(with_loot(Table())) == "take loot" and unasked(with_loot(Table()), "careful") is None
    assert unasked(with_loot(in_foyer())) is None  # a search takes the whole turn
    rival = Table()
    rival.table.face_up["foyer"] = ("axe",)
    assert unasked(with_loot(rival)) is None
    dying = Table()
    dying["roy"].wounds = 4
    assert unasked(with_loot(dying)) is None


def test_a_command_for_what_was_just_done_unasked_is_no_error():
    playthrough = sit_down(mode="haunt", players="roy,elan")
    table = playthrough.state.game.table
    table.face_down["foyer"], table.heroes["elan"].place = 1, "foyer"
    assert any(isinstance(event, ev.Drew) for event in playthrough.play("go foyer").events)
    before = playthrough.summary()
    assert playthrough.play("take").kind == "answer" and playthrough.summary() == before


def test_one_who_walks_to_the_hall_to_heal_is_not_asked_to_end_the_turn():
    table = in_foyer()
    table["roy"].wounds = 3
    assert unasked(table.turn()) is None and unasked(table.do("go entrance_hall")) == "end"


def test_blind_doors_of_one_floor_are_listed_as_one_choice():
    table = Table()
    assert len(table.can("explore")) == 4 and sum(label.startswith("Explore") for label in listed(table)) == 1


def test_one_who_carries_what_the_side_needs_is_shown_the_way_to_deliver_it_first():
    table = Table("roy haley elan").haunt("plot_coupons", "elan").put("roy", "upstairs_landing")
    walks = [label for label in listed(table.give("roy", "plot_coupon").turn()) if label.startswith(("Go", "Head"))]
    assert walks[0] == "Go to the Entrance Hall (3 rooms): your goal"


def test_a_walk_that_ends_in_a_battle_is_listed_with_one_that_stops_short():
    table = Table("roy").haunt("fourth_wall").put("roy", "basement_landing").stack("basement_stairs", OGRE)
    far, short = (label for label in listed(with_moves(table.turn(), 2)) if label.startswith("Head"))
    assert far.endswith("you end the turn in the Foyer, and meet 2 monsters")
    assert short.endswith("(stopping in the Basement Stairs, where no battle starts)")


def test_a_second_chance_says_what_is_at_stake():
    table = in_foyer().give("roy", "adrenaline_shot").draw("event", "rules_argument", 0, 0, 0)
    assert listed(table)[0] == "Accept the failure, and take 2 dice of mental damage"


def test_a_hire_and_a_monsters_attack_show_their_chances():
    assert "Hire Durkon with Keg of Something Brown: +4, for 92% to win" in listed(in_battle(OGRE, "keg"))
    table = Table("roy elan").haunt("new_edition", "elan").foe("erratum", "foyer").turn("elan").do("end")
    assert listed(table)[0] == "Attack Roy, in the Entrance Hall (50% to win, if they get no help)"


def test_like_monsters_are_listed_as_one_fight_and_the_traitor_is_not_told_to_stun_its_own():
    table = Table("roy elan").haunt("plot_coupons", "elan").foe("curator", HALL).give("elan", "druidic_charm")
    table.table.foes["curator:2"] = Foe("curator:2", "curator", HALL)
    assert sum("Fight Curator" in label for label in listed(table.turn())) == 1 and len(table.can("fight")) == 3
    assert table.turn("elan").can("use druidic_charm") and not any("Charm" in label for label in listed(table))


@pytest.mark.parametrize(("wounds", "answer"), [(0, None), (3, "spare")])
def test_a_hurt_traitor_is_not_asked_to_fight_a_stack(wounds, answer):
    table = Table("roy elan").haunt("evil_twin", "elan").put("elan", "foyer").top("monster", RAT, RAT)
    table["elan"].wounds = wounds
    assert unasked(table.turn("elan").do("end")) == answer
