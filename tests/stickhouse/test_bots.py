import pytest
from msgspec.structs import replace

from stickhouse import bots, simulation
from stickhouse.engine import odds
from stickhouse.engine.house import HALL, THRONE_ROOM, Tile
from stickhouse.engine.rules import Rules
from stickhouse.engine.state import Plot
from stickhouse.engine.steps import SplitDamage
from stickhouse.simulation import Match
from tests.support.stick_table import TEMP, Table, in_foyer


def choice(table):
    return str(bots.move(table.rules, table.state))


def test_a_bot_chooses_the_same_whatever_the_decks_and_the_other_sides_half():
    rules, state, dice = simulation.begin(Match("haunt", haunt="new_edition"), 3)
    haunt, checked = rules.pack.haunts["new_edition"], 0
    while rules.status(state) == "playing":
        act, side = bots.move(rules, state), rules.view(state, rules.actor(state)).side
        other = "evil" if side == "heroes" else "heroes"
        blank = replace(haunt, **{other: replace(haunt.half(other), goal=())})
        blind = Rules(replace(rules.pack, haunts={haunt.id: blank}), rules.options)
        hidden = replace(state, seed=0, decks={}, discards={}, sites={}, plots={**state.plots, other: Plot({})})
        assert bots.move(blind, hidden) == act
        checked += bool(state.table.haunt)
        state, _ = rules.apply(state, act, dice)
    assert checked > 10


def test_a_side_knows_only_the_sites_of_its_own_goal():
    table = Table("roy elan").haunt("railroad", "elan")
    assert "points" in table.rules.view(table.state, "roy").plot.sites
    assert "points" not in table.rules.view(table.state, "elan").plot.sites


def test_a_bot_heals_a_friend_and_goes_to_the_hall_when_hurt():
    table = Table("durkon elan")
    table["elan"].wounds = 2
    assert choice(table.turn()) == "use healing elan"
    table["elan"].wounds, table.table.omens = 3, 6
    assert choice(table.put("elan", "grand_staircase").turn("elan")) == "go entrance_hall"


def test_a_bot_gives_a_card_to_the_one_it_boosts_and_keeps_its_own():
    assert choice(Table("roy durkon").give("roy", "axe").turn()) == "give axe durkon"
    assert choice(Table("roy durkon").give("durkon", "axe").turn().do("ask axe durkon")) == "no"


def test_a_bot_takes_on_xykon_only_with_enough_loot_and_spends_it_on_help():
    def facing(monster, *loot):
        table = in_foyer("roy", monster, mode="dungeon").give("roy", *loot)
        table["roy"].shticks += ("family_heirloom",) * 3
        return table.turn()

    assert choice(facing("xykon", "keg")) != "fight foyer"
    rich = facing("xykon", "keg", "thesaurus", "shiny_kazoo")
    assert choice(rich) == "fight foyer" and choice(rich.do("fight foyer")).startswith("hire")
    assert not choice(facing("trademark_horror", "keg").stat("roy", might=2).do("fight foyer")).startswith("hire")


def test_a_bot_leaves_xykon_until_a_person_is_there_or_time_is_short():
    table = in_foyer("roy elan", "xykon", mode="dungeon").give("roy", "keg", "thesaurus", "shiny_kazoo")
    table["roy"].bot, table["roy"].shticks = True, ("family_heirloom",) * 4
    assert choice(table.turn()) != "fight foyer"
    table.table.deadline = table.table.round
    assert choice(table.turn()) == "fight foyer"


def test_a_bot_spreads_damage_away_from_a_stat_that_is_low():
    assert choice(in_foyer().stat("roy", speed=2).turn("roy", SplitDamage("roy", "physical", 1))) == "lose might"


def test_bots_win_on_either_side_of_every_haunt():
    for haunt in Table().rules.pack.haunts:
        results = set()
        for seed in range(30):
            results.add(simulation.play(Match("haunt", party=3, haunt=haunt), seed).result)
            if len(results) > 1:
                break
        assert results == {"won", "lost"}, haunt


def near_xykon(*guards):
    """His room is two from Roy's, and an easy mark is in the next."""
    table = Table(mode="dungeon").give("roy", "keg", "thesaurus", "shiny_kazoo")
    house = table.table.house
    tiles = house.tiles | {THRONE_ROOM: Tile("ground", 1, -1, ("west",))}
    table.table.house = replace(house, tiles=tiles)
    return table.stack("foyer", TEMP).stack(THRONE_ROOM, *guards, "xykon").turn()


def test_a_bot_goes_for_xykons_room_before_any_side_fight_and_even_after_a_miss():
    table = near_xykon("elite_guard")
    assert table.can("fight foyer") and choice(table) == "go throne_room"
    table.stack(HALL, TEMP).turn().do("fight foyer").do("attack withering_sarcasm", 1)
    assert choice(table) == "go throne_room"


def test_a_bot_that_picks_a_long_shot_for_the_help_it_can_hire_does_hire():
    table = near_xykon("decoy_lich").do("go throne_room")
    assert choice(table) == "fight throne_room"
    table.do("fight throne_room")
    while choice(table).startswith("hire"):
        table.do(choice(table))
    assert odds.rated_tactics(table.view, table.view.question)[0][1] > 0.5 and table["roy"].cards


def test_a_bot_runs_as_far_as_it_can_in_the_collapse():
    table = Table(mode="dungeon").put("roy", "upstairs_landing").stat("roy", speed=2)
    table.table.slayer, table.table.next_fall = "roy", 3
    assert choice(table.turn().do("go grand_staircase")) == "go foyer"


def test_hint_spends_no_card_on_a_likely_win_a_harmless_shot_or_a_roll_that_it_cannot_change():
    def hint(monster, *cards, place="foyer"):
        return choice(Table().put("roy", place).stack("foyer", monster).give("roy", *cards).turn().do("fight foyer"))

    assert hint(TEMP, "keg", "circumstance_bonus", "scheduling_conflict").startswith(("attack", "defend"))
    assert hint("troll", "keg", "circumstance_bonus", place=HALL) == "attack withering_sarcasm"
    assert hint("xykon", "axe", "circumstance_bonus").startswith(("attack", "defend"))
    assert hint("wrong_table", "keg").startswith("hire")


def test_hint_keeps_a_potion_while_the_hall_is_in_reach_and_a_useful_card_over_a_new_shtick():
    table = in_foyer().give("roy", "red_potion", "healing_salve", "whetstone", "plus_one_thing")
    table["roy"].wounds = 3
    assert table.turn().can("buy") and not choice(table).startswith(("use", "buy"))
    table.lay("filler_corridor", "upstairs_landing").put("roy", "filler_corridor")
    assert choice(table.turn()).startswith("use")


def test_bots_explore_all_three_floors_before_the_reveal_and_meet_danger():
    runs = [dict(simulation.play(Match("haunt"), seed).counts) for seed in range(12)]
    for floor in ("ground", "upper", "basement"):
        assert sum(run[f"rooms explored: {floor}"] for run in runs) >= 3 * len(runs)
    assert sum(run["flights"] for run in runs) and sum(run["deaths"] for run in runs)


def hint(table):
    return str(bots.move(table.rules, table.state))


def test_in_a_haunt_a_bot_makes_for_its_goal_before_an_idle_fight():
    table = Table("roy").haunt("fourth_wall").stack("entrance_hall", "tutorial_rat")
    assert hint(table.turn()) == "go grand_staircase"


def test_a_bot_keeps_the_turns_pick_up_for_the_haunts_item():
    table = Table("roy elan").haunt("plot_coupons", "elan").put("elan", "upstairs_landing")
    table.table.face_down["entrance_hall"], table.table.face_up = 1, {"foyer": ("plot_coupon",)}
    assert table.turn().can("take loot") and hint(table) == "go foyer"


@pytest.mark.parametrize(("boosts", "verb"), [(0, "use"), (6, "fight")])
def test_hint_spends_no_stun_on_a_haunt_monster_that_is_easily_beaten(boosts, verb):
    table = Table("roy").haunt("first_draft").foe("draft", "entrance_hall").give("roy", "look_behind_you")
    table["roy"].shticks += ("family_heirloom",) * boosts
    assert hint(table.turn()).split()[0] == verb


def test_hint_spends_nothing_on_warding_off_a_stunned_xykon():
    table = in_foyer("roy elan", "xykon", mode="dungeon").put("elan", "foyer")
    table.give("elan", "keg", "thesaurus", "shiny_kazoo", "sack_of_coins", "beard_oil", "spell_ink").turn()
    table.table.stunned = ("foyer",)
    table.do("fight foyer").do("attack family_heirloom", 1)
    assert table.actor == "elan" and table.can("hire") and hint(table).startswith("defend")
