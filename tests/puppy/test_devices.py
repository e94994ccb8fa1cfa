"""What the recorded games of the Night Round do not reach."""

import pytest

from storyrunner.content.errors import UserError
from tests.support.story_files import made
from tests.support.table import Player

TALLY = {"n": {"max": 9}}
STAY = {"near": {"obstacle": "none"}, "bad": {"obstacle": "none"}}
TICK = {"tick": {"when": "turn", "do": {"add": {"n": 1}}}}


def obstacle(**approach):
    return {
        "name": "the door",
        "text": "Shut.",
        "approaches": {"push": {"say": "push", "check": {"speed": 7}, **approach}},
    }


def guard(**keys):
    return {"guard": {"name": "the guard", "text": "Boots.", **keys}}


def of_type(reply, kind, field):
    return [event[field] for event in reply["events"] if event["type"] == kind]


def test_a_counter_starts_where_it_is_told_and_stays_in_range(tmp_path):
    actions = {id: {"say": id, "success": {"add": {"n": n}}} for id, n in (("up", 5), ("down", -9))}
    play = Player(made(tmp_path, counters={"n": {"max": 3, "start": 2}}, actions=actions))
    assert play.state["counters"] == {"n": 2}
    assert play("try up", "yes")["state"]["counters"] == {"n": 3}
    assert play("try down", "yes")["state"]["counters"] == {"n": 0}
    assert play("undo")["state"]["counters"] == {"n": 3}


@pytest.mark.parametrize(
    ("need", "open_at"), [("n >= 2", [2, 3]), ("n>2", [3]), ("n < 1", [0]), ("not n = 1", [0, 2, 3])]
)
def test_comparisons(tmp_path, need, open_at):
    story = made(tmp_path, counters={"n": {"max": 3}}, rooms={"a": {"exits": {"east": {"to": "b", "needs": need}}}})
    assert [n for n in range(4) if "go east" in Player(story, holding=[f"n={n}"]).opening["choices"]] == open_at


@pytest.mark.parametrize(("given", "words"), [("n=10", "0 to 9"), ("n", "n=9"), ("m=1", "no counter")])
def test_with_names_the_cure_for_a_bad_counter(tmp_path, given, words):
    with pytest.raises(UserError, match=words):
        Player(made(tmp_path, counters=TALLY), holding=[given])


def test_an_action_keeps_to_its_rooms_and_once_is_spent_by_a_success_alone(tmp_path):
    action = {"say": "howl", "in": "b", "once": True, "check": {"speed": 7}, "failure": STAY}
    play = Player(made(tmp_path, actions={"howl": action}), rolls=[3, 3, 6, 6])
    assert play("try howl")["kind"] == "refused"
    assert "try howl" in play("go east", "try howl", "yes")["choices"]
    assert "try howl" not in play("try howl", "yes")["choices"]
    assert play("try howl")["kind"] == "refused"


def test_the_third_mark_fires_failure_then_condition_then_turn_events(tmp_path):
    events = {when: {"when": when, "do": {"add": {"n": 1}}} for when in ("turn", "condition", "failure")}
    story = made(
        tmp_path, counters=TALLY, events=events, obstacles={"door": obstacle()}, rooms={"a": {"obstacles": "door"}}
    )
    reply = Player(story, marks=2, rolls=[1, 1, 3])("try door.push", "yes")
    assert of_type(reply, "fired", "event") == ["failure", "condition", "turn"]


def test_free_actions_fire_nothing_and_wait_needs_a_reason(tmp_path):
    things, rooms = {"sock": {"name": "a sock", "text": "Wool.", "portable": True}}, {"a": {"here": "sock"}}
    play = Player(made(tmp_path, counters=TALLY, events=TICK, things=things, rooms=rooms))
    assert play("take sock", "drop sock", "look")["state"]["counters"] == {"n": 0}
    assert play("wait", "go east")["state"]["counters"] == {"n": 2}
    assert "wait" not in Player(made(tmp_path)).opening["choices"]


def test_an_ending_stops_the_turn(tmp_path):
    events = {"end": {"when": "enter", "do": {"goto": "kept"}}, **TICK}
    state = Player(made(tmp_path, counters=TALLY, events=events))("go east")["state"]
    assert (state["status"], state["counters"]) == ("lost", {"n": 0})


def test_a_turn_event_that_moves_the_puppy_fires_enter_events_but_none_twice(tmp_path):
    events = {
        "anywhere": {"when": "enter", "do": {"add": {"n": 1}}},
        "far": {"when": "enter", "in": "c", "do": "Cold."},
        "slide": {"when": "turn", "in": "b", "do": {"goto": "c"}},
    }
    reply = Player(made(tmp_path, counters=TALLY, events=events))("go east")
    assert of_type(reply, "fired", "event") == ["anywhere", "slide", "far"]


def test_an_exit_that_throws_the_puppy_back_enters_nothing(tmp_path):
    rooms = {"a": {"exits": {"east": {"to": "b", "do": {"goto": "a"}}}}}
    play = Player(made(tmp_path, rooms=rooms, events={"seen": {"when": "enter", "do": "Hm."}}))
    assert of_type(play("go east"), "fired", "event") == []


def test_move_keeps_a_place_on_the_route_and_none_stops_it(tmp_path):
    actions = {to: {"say": to, "success": {"move": {"guard": to}}} for to in ("none", "c")}
    play = Player(
        made(tmp_path, devils=guard(route=["b", "c", "b", "a"]), actions={f"to_{id}": a for id, a in actions.items()})
    )
    rounds = [of_type(play(*lines), "stepped", "room") for lines in (["wait"], ["try to_none", "yes"], ["wait"])]
    assert rounds == [["c"], [], []]
    assert of_type(play("try to_c", "yes"), "stepped", "room") == ["b"]


def test_a_hunter_takes_the_first_shortest_way_through_shut_doors_and_stays(tmp_path):
    side = {"name": "the side", "text": "Walls.", "exits": {"in": {"to": "a", "needs": "free_pass"}}}
    rooms = {"side": side, "c": {"exits": {"west": "side", "other": "b"}}}
    actions = {"pass": {"say": "pass", "success": {"set": "free_pass"}}}
    play = Player(made(tmp_path, rooms=rooms, actions=actions, devils=guard(route="c", hunts="a", meeting="Boo.")))
    replies = [play("wait") for _ in range(3)]
    assert [of_type(reply, "stepped", "room") for reply in replies] == [["side"], ["a"], ["a"]]
    assert [of_type(reply, "met", "character") for reply in replies] == [[], ["guard"], []]


def test_a_hunter_that_needs_nothing_always_hunts(tmp_path):
    play = Player(made(tmp_path, devils=guard(route="c", hunts=[])))
    assert [of_type(play("wait"), "stepped", "room") for _ in range(2)] == [["b"], ["a"]]


def test_a_meeting_fires_once_a_turn_and_again_after_parting(tmp_path):
    play = Player(made(tmp_path, counters=TALLY, devils=guard(route="b", meeting={"add": {"n": 1}})))
    assert [play(line)["state"]["counters"]["n"] for line in ("go east", "wait", "go west", "go east")] == [1, 1, 1, 2]


def test_nobody_steps_while_a_complication_stands(tmp_path):
    story = made(tmp_path, devils=guard(route=["b", "c"]), obstacles={"door": obstacle(failure=STAY)})
    play = Player(story, facing="door", rolls=[3, 3, 6, 6])
    assert play("wait")["kind"] == "refused"
    assert [of_type(play("try door.push", "yes"), "stepped", "room") for _ in range(2)] == [[], ["c"]]


def test_modifiers_are_summed_for_their_skills_and_kept_in_range(tmp_path):
    door = obstacle(check={"speed": 7, "bark": 3}, easier={"by": 4, "skills": "bark"}) | {"harder": {"by": "n"}}
    rooms = {"a": {"obstacles": "door", "harder": {"by": 1, "skills": "speed", "text": "The floor is wet."}}}
    story = made(tmp_path, counters=TALLY, rooms=rooms, obstacles={"door": door})
    replies = [Player(story, holding=[f"n={n}"])("try door.push") for n in (0, 9)]
    assert [reply["state"]["proposal"]["check"] for reply in replies] == [
        {"speed": 8, "bark": 2},
        {"speed": 15, "bark": 8},
    ]
    assert "The floor is wet" in replies[0]["text"]


def test_no_modifier_touches_a_removal(tmp_path):
    things = {"nail": {"name": "a nail", "text": "Bent.", "removes": "collar"}}
    story = made(tmp_path, harder={"by": 5}, things=things, rooms={"a": {"here": "nail"}})
    assert Player(story, holding=["collar"])("try remove.nail")["state"]["proposal"]["check"] == {"bark": 4}


@pytest.mark.parametrize(("face", "stock"), [(1, False), (4, True)])
def test_a_failure_gets_a_stock_complication_unless_its_roll_says_otherwise(tmp_path, face, stock):
    door = obstacle(failure={"near": {"roll": {"1-3": {"obstacle": "none"}}}})
    play = Player(made(tmp_path, obstacles={"door": door}, rooms={"a": {"obstacles": "door"}}), rolls=[3, 3, face])
    assert bool(play("try door.push", "yes")["state"]["complication"]) == stock


def test_an_answer_takes_the_keys_of_an_outcome(tmp_path):
    rooms = {"a": {"answers": {"about": "hole", "text": "You fall in.", "goto": "c", "add": {"n": 4}}}}
    state = Player(made(tmp_path, counters=TALLY, events=TICK, rooms=rooms))("ask about hole")["state"]
    assert (state["room"], state["counters"]) == ("c", {"n": 4})


def test_text_varies_without_dice_and_a_first_text_holds_for_the_visit(tmp_path):
    texts = {
        "a": {"first": "NEW", "later": "OLD"},
        "b": {"cycle": ["ONE {n}", "TWO"]},
        "c": {"shuffle": ["X1", "X2", "X3"]},
    }
    counters = {"n": {"max": 1, "show": ["calm", "cross"]}}
    play = Player(made(tmp_path, counters=counters, rooms={id: {"text": text} for id, text in texts.items()}))
    said = [play(line)["text"].splitlines()[1] for line in ("look", "go east", "look", "go west", "go east")]
    assert said == ["NEW", "ONE calm", "TWO", "OLD", "ONE calm"]
    assert sorted(play(line)["text"].splitlines()[1] for line in ("go east", "look", "look")) == ["X1", "X2", "X3"]
    assert play.playthrough.history.dice_position == 0
    assert "n: calm" in play.playthrough.game.status_bar(play.playthrough.state)
