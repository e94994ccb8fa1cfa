"""Mistakes made in a sound story: each gets one message, at its line. Their sound neighbours get none."""

import pytest

KITCHEN = "  kitchen:\n    name: The kitchen"
OUT = "needs: watch\n        text: You would"
NO_WAY_BACK = ("      south: scullery\n", "")
SPOON_TO_LEAVE = (OUT, "needs: [watch, spoon]\n        text: You would")
KEEP_SPOON = ("          lose: spoon\n", "")
ONLY_BITING = [
    (f"say: [{say}]", f"say: [{say}]\n        bite: true")
    for say in ("sneak past the Keeper", "run past without being noticed", "beg to be let out")
]
GIVE_UP = ("endings:\n", "endings:\n  kept:\n    result: lost\n    text: You stay.\n")


def room(id, more=""):
    return KITCHEN, f"  {id}:\n    name: A room\n    text: Hams.\n{more}{KITCHEN}"


def way(exit):
    return "      south: scullery\n", f"      south: scullery\n      {exit}\n"


def test_the_back_door_is_sound(edited):
    assert edited().faults == []


def test_a_room_that_nothing_leads_to(edited):
    edited(room("larder", "    exits: {south: scullery}\n")).only("unreachable-room", "larder:", "`larder`")


def test_what_lies_beyond_a_lost_room_gets_no_message_of_its_own(edited):
    rat = "obstacles:\n  rat:\n    name: a rat\n    text: Fat.\n    approaches: {bark: {say: bark, check: {bark: 6}}}\n"
    checked = edited(
        room("larder", "    exits: {down: cellar}\n"),
        room("cellar", "    obstacles: [rat]\n    exits: {up: larder, out: kept}\n"),
        ("obstacles:\n  gate:", rat + "  gate:"),
        GIVE_UP,
    )
    checked.only("unreachable-room", "larder:", "`cellar`", "`kept`")


def test_a_key_behind_its_own_door(edited):
    checked = edited(
        ("[biscuit, nail, spoon]", "[biscuit, nail]"),
        room("larder", "    here: [spoon]\n    exits: {out: kitchen}\n"),
        way("east: {to: larder, needs: spoon}"),
    )
    checked.only("unreachable-room", "east:", "`larder`", "`spoon`")


@pytest.mark.parametrize(
    ("edit", "code", "line", "word"),
    [
        (("    portable: true\n", ""), "unreachable-approach", "needs: spoon", "portable"),
        (("[biscuit, nail, spoon]", "[biscuit, nail]"), "unreachable-approach", "spoon:", "in no room"),
        (("needs: spoon", "needs: [spoon, not spoon]"), "unreachable-approach", "needs: [spoon", "lever"),
        (("needs: spoon", "needs: kitchen"), "unreachable-approach", "needs: kitchen", "flag"),
        (("{strength: 14}", "{strength: 15, tail: 15}"), "unreachable-approach", "chew:", "no puppy"),
        (("disaster: {goto: dark}", "partial: {goto: dark}"), "unreachable-outcome", "partial:", "`dark`"),
        (("    obstacles: [gate]\n", ""), "cannot-be-won", "  gate:", "no room lists it"),
        (("result: won", "result: lost"), "cannot-be-won", "free:", "`result: won`"),
        (("to: free", "to: dark"), "cannot-be-won", "free:", "`goto: free`"),
        ((OUT, OUT.replace("watch", "[watch, nail]")), "cannot-be-won", "[watch, nail]", "`nail`"),
        (("look sleepy", "play along"), "twin-approaches", "yawn:", "playful.fetch"),
    ],
)
def test_one_slip_gets_one_message(edited, edit, code, line, word):
    edited(edit).only(code, line, word)


def test_a_lost_key(edited):
    way_in = "way in: `take spoon`; `try gate.lever`, `yes` (succeeds)."
    edited(SPOON_TO_LEAVE).only("dead-end", "success:", "`spoon`", way_in)


def test_a_one_way_door(edited):
    assert edited(SPOON_TO_LEAVE, KEEP_SPOON).faults == []
    edited(SPOON_TO_LEAVE, KEEP_SPOON, NO_WAY_BACK).only("dead-end", "north:", "`spoon`", "; `go north`.")


def test_a_muzzled_puppy_with_only_biting_left(edited):
    edited(*ONLY_BITING).only("dead-end", "watch:", "brings `muzzle`", "`try remove.nail`, `yes` (a near miss).")


def test_spent_helpers_are_counted_however_many_there_are(edited):
    """Only spending every tool that takes a muzzle off leads to the dead end."""
    tools = "".join(
        f"  tool_{n}: {{name: a tool, text: Sharp., removes: {cure}}}\n"
        for n, cure in enumerate(("muzzle", "pants", "collar"))
    )
    checked = edited(
        *ONLY_BITING,
        ("things:\n", f"things:\n{tools}"),
        ("[biscuit, nail, spoon]", "[biscuit, nail, spoon, tool_0, tool_1, tool_2]"),
    )
    checked.only("dead-end", "watch:", "try remove.nail", "try remove.tool_0")


def test_a_condition_that_shuts_the_only_way(edited):
    edited((OUT, OUT.replace("watch", "[watch, not obesity]"))).only("dead-end", "out:", "`obesity`")


def test_a_condition_may_open_a_way(edited):
    assert edited(("needs: spoon", "needs: [spoon, smelly, docking]")).faults == []


def test_a_trap_is_a_dead_end_unless_it_has_an_ending(edited):
    edited(room("pit"), way("down: pit")).only("dead-end", "down: pit", "`go down`.")
    assert edited(room("pit", "    exits: {wait: kept}\n"), way("down: pit"), GIVE_UP).faults == []


def test_being_free_to_give_up_is_sound_and_excuses_no_dead_end(edited):
    assert edited(way("basket: kept"), GIVE_UP).faults == []
    edited(way("basket: kept"), GIVE_UP, SPOON_TO_LEAVE).only("dead-end", "success:", "`spoon`")


def test_a_thing_in_the_way_can_be_dropped(edited):
    assert edited((OUT, OUT.replace("watch", "[watch, not spoon]"))).faults == []


def test_a_thing_may_be_needed_and_then_in_the_way(edited):
    door = way("up: {to: loft, needs: spoon}")
    loft = room("loft", "    exits: {down: kitchen, through: {to: kept, needs: not spoon}}\n")
    assert edited(door, loft, KEEP_SPOON, GIVE_UP).faults == []


def test_an_outcome_that_only_an_unlisted_idea_brings(edited):
    partial = (
        "    material: steel\n    failure:\n",
        "    material: steel\n    failure:\n      partial: {goto: kept}\n",
    )
    assert edited(partial, GIVE_UP).faults == []
    edited(partial, GIVE_UP, ("material: steel", "improvise: false")).only("unreachable-outcome", "partial:", "`kept`")


def test_the_same_phrase_is_fine_where_the_needs_keep_them_apart(edited):
    same = ("say: [lever the latch with the spoon]", "say: [lift the latch]")
    edited(same).only("twin-approaches", "lever:", "gate.latch")
    assert edited(same, ("check: {sleight: 7}", "check: {sleight: 7}\n        needs: not spoon")).faults == []


def test_two_obstacles_alike_are_told_apart_by_their_names(edited):
    def with_twin(name):
        twin = f"obstacles:\n  wicket: {{like: gate, name: {name}}}\n  gate:"
        return edited(("obstacles: [gate]", "obstacles: [gate, wicket]"), ("obstacles:\n  gate:", twin))

    assert with_twin("the wicket").faults == []
    assert {"different names" in problem.message for problem in with_twin("the gate").faults} == {True}


def test_one_obstacle_in_two_rooms(edited):
    twice = ("[watch]", "[watch, gate]")
    edited(twice).only("shared-obstacle", "  gate:", "{like: gate}")


def test_no_chance_takes_a_build_that_is_weak_in_every_way_past(edited):
    dash = ("{speed: 4, sleight: 6}", "{speed: 4, sleight: 12}")
    sneak = ("Keeper]\n        check: {sleight: 7}", "Keeper]\n        check: {sleight: 12}")
    assert edited(dash, sneak).faults == []
    edited(dash, sneak, ("{eyes: 9}", "{eyes: 11}")).only("no-chance", "watch:", "`watch`")


def test_no_two_skills_of_a_build_are_both_the_lowest(edited):
    elevens = [("{speed: 4, sleight: 6}", "{speed: 11}"), ("{eyes: 9}", "{eyes: 11}")]
    assert edited(*elevens, ("Keeper]\n        check: {sleight: 7}", "Keeper]\n        check: {eyes: 11}")).faults == []


def test_no_chance_in_a_complication(edited):
    edited(
        ("{speed: 4}", "{speed: 13}"),
        ("{eyes: 5}", "{eyes: 13}"),
        ("obstacle: angry\n    approaches:\n      fetch", "obstacle: none\n    approaches:\n      fetch"),
    ).only("no-chance", "playful:")


def test_an_optional_obstacle_may_be_beyond_a_puppy(edited):
    ham = "obstacles:\n  ham:\n    name: a ham\n    text: Up.\n    approaches: {hop: {say: hop, check: {speed: 14}}}\n"
    assert edited(("[watch]", "[watch, ham]"), ("obstacles:\n  gate:", ham + "  gate:")).faults == []


def test_a_warning_can_be_silenced_where_it_stands(edited):
    assert edited(room("pit"), way("down: pit  # ignore: dead-end")).faults == []


def test_advice_on_the_back_door_is_only_that_nothing_washes(edited):
    checked = edited()
    assert [problem.code for problem in checked.problems] == ["no-cure"]
    assert "`smelly`" in checked.problems[0].message
    assert edited(("[harness, pants]", "[harness, pants, smelly]")).problems == ()


@pytest.mark.parametrize(
    ("edits", "code"),
    [
        ([("{speed: 4, sleight: 6}", "{speed: 4, sleight: 7}")], "two-skills-no-lower"),
        ([("{speed: 4, sleight: 6}", "{speed: 8, tail: 8}")], "two-skills-no-lower"),
        ([("obstacle: angry", "obstacle: playful"), ("obstacle: playful", "obstacle: angry")], "harsh-near-miss"),
        ([("disaster: {goto: dark}", "near: {goto: dark}")], "harsh-near-miss"),
        ([("{speed: 4}", "{sleight: 4}"), ("{speed: 4, sleight: 6}", "{speed: 8}")], "one-easy-skill"),
    ],
)
def test_advice(edited, edits, code):
    checked = edited(*edits)
    assert len(checked.advice(code)) == 1
    assert checked.faults == []


def test_an_obstacle_that_replaces_a_stock_complication_need_not_be_raised(edited):
    def with_obstacle(id):
        added = f"  {id}:\n    name: a kite\n    text: It tugs.\n    approaches:\n      sit: {{say: sit on it}}\n"
        return edited(("\nendings:\n", f"{added}\nendings:\n"))

    assert with_obstacle("gm_snagged_wire").faults == []
    with_obstacle("gm_kite").only("unreachable-obstacle", "gm_kite")
