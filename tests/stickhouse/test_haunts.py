"""The keys that haunts are made of: powers, twists, signs, the climax, and the kinds of stage."""

import pytest

from stickhouse import bots, simulation
from stickhouse.content.loading import bundled_pack, load_pack
from stickhouse.engine import events as ev
from stickhouse.engine import goals, haunt_monsters, invariants
from stickhouse.engine.house import HALL
from stickhouse.engine.steps import MoveFoe
from stickhouse.simulation import Match
from stickhouse.table import scene
from stickhouse.table.json_state import summary
from stickhouse.table.narration import is_known_to
from tests.support.stick_table import Table, text_of

HAUNT = """
format: 1
game: stickhouse
title: Ours
haunts:
  ours:
    name: Ours
    text: Boo.
    traitor: revealer
    clock: {rounds: 9, winner: heroes}
    sites:
      den: {name: the den, where: upstairs_landing}
      keep: {name: the keep, where: entrance_hall}
      posts: {name: the posts, where: far, count: 3}
    monsters:
      bogey: {name: Bogey, strength: 10, speed: 2, at: den, count: 0}
    items:
      egg: {name: Egg, at: keep, lives: 2, max_moves: 1}
"""


@pytest.fixture
def haunted(tmp_path):
    """Elan is the traitor of a haunt with those keys, in its first full round."""

    def begin(heroes="", evil="", more="", players="roy elan"):
        path = tmp_path / "ours.yaml"
        path.write_text(f"{HAUNT}    heroes: {{won: Yes., {heroes}}}\n    evil: {{won: Ha., {evil}}}\n    {more}\n")
        table = Table(players, pack=load_pack(path)).haunt("ours", "elan")
        table.table.round += 1
        return table

    return begin


def power(text):
    return f"powers: {{trick: {{name: Trick, {text}}}, other: {{name: Other, effects: {{xp: 1}}}}}}"


def end_round(table):
    """Every event up to the first turn of the next round."""
    events, round = [], table.table.round
    while table.table.round == round and not table.table.winner:
        events += table.do("end").events
    return events


def test_a_power_is_its_sides_one_a_turn_and_recharges(haunted):
    table = haunted(evil=power("recharge: 2, effects: {summon: bogey}"))
    assert not table.turn("roy").can("use")
    assert table.turn("elan").do("use trick").table.foes["bogey:1"].place == HALL
    assert not table.can("use") and table.table.waiting == ("bogey:1",)
    table.table.round += 1
    assert table.turn("elan").can("use") == ["use other"]
    table.table.round += 1
    assert table.turn("elan").can("use trick")


def test_the_other_side_learns_of_a_power_when_it_is_used(haunted):
    table = haunted(evil=power("effects: {xp: 1}")).turn("roy")
    assert "Trick" not in "".join(text_of(table.type(line)) for line in ("rule trick", "sheet elan", "goal"))
    assert "Trick" in text_of(table.turn("elan").do("use trick").turn("roy").type("rule trick"))


def test_a_power_on_an_enemy_happens_to_one_in_range(haunted):
    table = haunted(evil=power("target: enemy, range: 1, effects: {wound: 2}"), players="roy haley elan")
    assert table.put("roy", "foyer").put("haley", "grand_staircase").turn("elan").can("use trick") == ["use trick roy"]
    assert [table.do("use trick roy")["roy"].wounds, table["elan"].wounds] == [2, 0]


@pytest.mark.parametrize(
    ("text", "target", "places"),
    [
        ("target: own_monster, effects: {swap: yes}", "bogey:1", ["foyer", "upstairs_landing", HALL]),
        ("target: own_monster, effects: {jump: yes}", "bogey:1", ["foyer", "upstairs_landing", "upstairs_landing"]),
        ("target: enemy, effects: {jump: yes}", "roy", [HALL, HALL, "upstairs_landing"]),
        ("target: enemy, effects: {move_to: den}", "roy", ["upstairs_landing", HALL, "upstairs_landing"]),
    ],
)
def test_powers_that_move_things(haunted, text, target, places):
    table = haunted(evil=power(text)).put("roy", "foyer").foe("bogey", "upstairs_landing").turn("elan")
    table.do(f"use trick {target}")
    assert [table.view.place_of(id) for id in ("roy", "elan", "bogey:1")] == places


def test_a_charge_is_a_move_and_an_attack_besides_the_monsters_turn(haunted):
    table = haunted(evil=power("target: own_monster, effects: {charge: 3}")).foe("bogey", "upstairs_landing")
    assert table.turn("elan").do("use trick bogey:1").can("strike roy") and table.table.waiting == ("bogey:1",)


def test_a_barricade_stops_a_monster_once_for_each_layer(haunted):
    table = haunted(heroes=power("effects: {barricade: 2}")).foe("bogey", "grand_staircase").turn().do("use trick")
    for left in ({HALL: 1}, {}):
        table.turn("roy", MoveFoe("", "bogey:1", 4)).do("strike roy")
        assert (table.table.barricades, table.table.foes["bogey:1"].place) == (left, "foyer")
    assert table.turn("roy", MoveFoe("", "bogey:1", 4)).do("strike roy").can("defend")


def test_twists_come_by_round_by_interval_and_by_the_clock(haunted):
    twists = "[{round: 2, text: A}, {every: 3, text: B, house: {empower: 1}}, {left: 6, text: C, heroes: {xp: 1}}]"
    table = haunted(more=f"twists: {twists}").turn()
    told = [[event.text for event in end_round(table) if isinstance(event, ev.TwistCame)] for _ in range(5)]
    assert told == [["A"], ["B"], ["C"], [], ["B"]]
    assert (table.view.strength_of("bogey"), table["roy"].xp, table["elan"].xp) == (12, 1, 0)


def test_the_clock_can_be_moved_but_never_past_this_round(haunted):
    table = haunted(evil=power("effects: {clock: -9}")).turn("elan").do("use trick")
    assert table.view.rounds_left() == 1


def test_rooms_that_come_loose_change_places_when_the_round_ends_with_all_in_them(haunted):
    table = haunted(evil=power("effects: {swap_rooms: 1}")).lay("gift_shop").lay("box_room", "upstairs_landing")
    table.put("roy", "gift_shop").turn("elan").do("use trick")
    assert table.table.shifting == (("gift_shop", "box_room"),) and table.view.floor_of(table["roy"]) == "ground"
    end_round(table)
    assert (table["roy"].place, table.view.floor_of(table["roy"])) == ("gift_shop", "upper")
    assert not list(invariants.violations(table.rules.pack, table.state))


def test_a_room_is_held_by_the_side_that_outnumbers_the_other_as_the_round_ends(haunted):
    goal = "goal: {label: Hold, hold: {at: keep, rounds: 2}}"
    table = haunted(goal, goal).turn()
    end_round(table)
    assert [plot.done for plot in table.state.plots.values()] == [(), ()]
    table.put("elan", "basement_landing").turn()
    end_round(table)
    end_round(table)
    assert (table.table.winner, table.table.cause) == ("heroes", "goal")


def test_a_contested_room_is_lost_to_the_other_side_and_leaves_a_sign_but_no_secret(haunted):
    task = "task: {at: posts, using: sanity, needs: 1, times: 3, contested: yes}"
    table = haunted(f"goal: {{label: Mine, {task}}}", f"goal: {{label: Secret, {task}, signs: 'Smoke in {{room}}.'}}")
    post = table.state.sites["posts"][0]
    table.put("elan", post).put("roy", post).turn("elan").do("work")
    known = [event for event in table.events if is_known_to(event, "heroes")]
    assert known == [ev.SignSeen("evil", "Smoke in {room}.", post)]
    assert not table.turn("roy").can("work")
    assert summary(table.view)["haunt"]["signs"][0]["text"].endswith(f"{table.view.room(post).name}.")


def test_a_sign_gives_no_room_away_unless_it_names_one(haunted):
    table = haunted("goal: {label: Mine, task: {at: den, using: sanity, needs: 1, times: 3}}")
    assert table.put("roy", "upstairs_landing").turn().do("work").told(ev.SignSeen) == [ev.SignSeen("heroes", "", "")]


def test_the_climax_comes_once_when_a_side_is_one_step_from_winning(haunted):
    goal = "goal: {label: Mine, task: {at: keep, using: sanity, needs: 1, times: 2}}"
    table = haunted(goal, more="climax: {text: Now!, house: {summon: bogey}}").turn()
    assert not table.do("end").told(ev.ClimaxBegan)
    assert table.turn().do("work").do("end").told(ev.ClimaxBegan) and table.table.foes
    assert not table.turn().do("end").told(ev.ClimaxBegan)


def test_the_climax_comes_at_the_latest_with_two_rounds_left(haunted):
    table = haunted().turn()
    while not table.table.climax:
        end_round(table)
    assert table.view.rounds_left() == 2


def test_an_escorted_item_slows_its_guide_is_shielded_by_company_and_can_be_destroyed(haunted):
    bring, destroy = "goal: {label: Go, bring: {what: egg, to: den}}", "goal: {label: No, destroy: egg}"
    table = haunted(bring, destroy, players="roy haley elan")
    assert not table.turn("elan").can("take")
    assert table.turn("roy").do("take egg").can("go") == ["go foyer"]
    assert table.foe("bogey", HALL).turn("roy", MoveFoe("", "bogey:1", 0)).can("strike") == ["strike haley"]
    for _ in range(2):
        table.turn().do("fight bogey:1").do("attack family_heirloom", 5)
    assert (table.table.winner, table.table.cause, table["roy"].cards) == ("evil", "goal", ())


@pytest.mark.parametrize("haunt", bundled_pack().haunts.values(), ids=lambda haunt: haunt.id)
def test_each_bundled_haunt_has_a_climax_and_bots_use_every_power(haunt):
    assert haunt.climax.text and (haunt.traitor == "none" or len(haunt.evil.powers) > 1)
    unused = {*haunt.heroes.powers, *haunt.evil.powers}
    for seed in range(10):
        if not unused:
            break
        rules, state, dice = simulation.begin(Match("haunt", haunt=haunt.id), seed)
        while not state.table.winner:
            state, _ = rules.apply(state, bots.move(rules, state), dice)
        unused -= {power for hero in state.table.heroes.values() for power in hero.ready_in}
    assert not unused


@pytest.mark.parametrize(
    "effect",
    [
        "choose: [{label: Ow, then: {wound: 1}}, {label: Boo, then: {summon: bogey}}]",
        "roll: {using: might, needs: 3, pass: {clock: 2}}",
        "chance: {one_in: 2, then: {empower: 2}}",
        "move_to: den",
        "boost: true",
    ],
)
def test_a_bot_sees_the_worth_of_a_power_however_it_is_written(haunted, effect):
    goal = "goal: {label: Lurk, gather: den}"
    table = haunted(evil=f"{goal}, powers: {{trick: {{name: Trick, effects: {{{effect}}}}}}}").turn("elan")
    assert str(bots.move(table.rules, table.state)) == "use trick"


def test_the_climax_comes_when_all_that_is_left_to_bring_is_one_move_away():
    table = Table("roy haley elan").haunt("plot_coupons", "elan").put("roy", "foyer").give("roy", "plot_coupon")
    assert not goals.is_about_to_win(table.play, "heroes")
    assert goals.is_about_to_win(table.give("roy", "plot_coupon").play, "heroes")
    assert not goals.is_about_to_win(table.put("roy", "basement_landing").stat("roy", speed=1).play, "heroes")


def test_a_dead_monsters_number_is_not_given_to_another():
    table = Table("roy").haunt("fourth_wall", monsters=True)
    del table.table.foes["reader:1"]
    for _ in range(8):
        haunt_monsters.summon(table.play, "reader")
    assert list(table.table.foes) == [f"reader:{number}" for number in range(2, 11)]


@pytest.mark.parametrize(("person", "told"), [("roy", "The traitor was told"), ("elan", "The heroes were told")])
def test_the_ending_tells_the_brief_that_was_not_heard(person, told):
    table = Table("roy elan").haunt("killer_gm", "elan")
    table.play.finish("heroes", "clock")
    for hero in table.table.heroes.values():
        hero.bot = hero.id != person
    assert [p.text.partition(":")[0] for p in scene.ending(table.view) if "told:" in p.text] == [told]
