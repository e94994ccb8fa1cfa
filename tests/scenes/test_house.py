"""The House keeps its size and its shape. `storyrunner playtest house` holds it to its balance."""

from collections import Counter

import pytest

from storyrunner.content.bundled import bundled
from storyrunner.puppy.gm.cues import whole_cue
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.story.model import Need, Outcome, mentioned
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.tables import PERMANENT_IDS, REMOVABLE_IDS, SKILLS
from tests.support.table import Player

OPPOSITES = {"north": "south", "south": "north", "east": "west", "west": "east", "up": "down", "down": "up"}


@pytest.fixture(scope="module")
def house():
    return load_story(bundled("scenes") / "house")


@pytest.fixture(scope="module")
def in_rooms(house):
    """The obstacles that stand in a room, without the complications."""
    return [house.obstacles[id] for room in house.rooms.values() for id in room.obstacles]


def outcomes(house, obstacles):
    """All that can come of these obstacles, and of the complications that they raise."""
    waiting, seen = list(obstacles), set()
    while waiting:
        if (obstacle := waiting.pop()) not in seen:
            seen.add(obstacle)
            for part in (obstacle, *obstacle.approaches.values()):
                for outcome in parts((part.success, *part.failure.values()), Outcome):
                    yield outcome
                    if outcome.obstacle in house.obstacles:
                        waiting.append(house.obstacles[outcome.obstacle])


def reachable(house, start):
    waiting, seen = [start], set()
    while waiting:
        if (place := waiting.pop()) not in seen:
            seen.add(place)
            if room := house.rooms.get(place):
                waiting += [way.to for way in room.exits.values()]
                waiting += [o.goto for o in outcomes(house, map(house.obstacles.get, room.obstacles)) if o.goto]
    return seen


def noticed(text):
    return {need.id for variant in text for need in mentioned(variant.needs)}


def cast(house, kind):
    return [entity for entity in house.entities.values() if entity.kind == kind]


def test_it_is_an_evening_long(house, in_rooms):
    assert len(house.rooms) >= 24
    assert len(in_rooms) >= 40
    assert len(house.endings) >= 6
    assert reachable(house, house.start) == {*house.rooms, *house.endings}


def test_no_exit_or_failure_leads_back_to_an_earlier_act(house):
    assert "rows" not in reachable(house, "kitchen")
    assert "kitchen" not in reachable(house, "yard")


def test_the_ways_out_end_differently(house):
    wins = {id for id, ending in house.endings.items() if ending.result == "won"}
    by_way = [wins & reachable(house, room) for room in ("hill", "van")]
    assert all(by_way)
    assert not by_way[0] & by_way[1]
    assert wins - by_way[0] - by_way[1] == {"basket", "every_door", "hands"}


def test_a_way_back_is_the_opposite_of_the_way_there(house):
    for room in house.rooms.values():
        for word, way in room.exits.items():
            beyond = house.rooms[way.to].exits if way.to in house.rooms else {}
            assert [back for back in beyond if beyond[back].to == room.id] in ([], [OPPOSITES.get(word)]), room.id


def test_rooms_obstacles_and_shut_exits_tell_the_gm_what_they_are(house, in_rooms):
    assert all(room.kind for room in house.rooms.values())
    assert all(obstacle.material for obstacle in in_rooms if obstacle.improvise)
    assert all(way.text for room in house.rooms.values() for way in room.exits.values() if way.needs)


def test_nearly_every_obstacle_lists_three_skills_that_need_nothing(house):
    def skills(obstacle):
        plain = (approach for approach in obstacle.approaches.values() if not approach.needs and not approach.hidden)
        return {skill for approach in plain for skill, _ in approach.check}

    narrow = [id for id, obstacle in house.obstacles.items() if len(skills(obstacle)) < 3]
    assert len(narrow) <= len(house.obstacles) // 20, narrow


@pytest.mark.parametrize("with_help", [False, True], ids=["unaided", "with-help-and-hidden"])
@pytest.mark.parametrize("with_complications", [False, True], ids=["rooms", "all"])
def test_no_skill_is_the_easiest_way_past_more_than_a_quarter(house, in_rooms, with_help, with_complications):
    obstacles = list(house.obstacles.values()) if with_complications else in_rooms
    easiest = Counter()
    for obstacle in obstacles:
        ways = [way for way in obstacle.approaches.values() if with_help or not (way.needs or way.hidden)]
        checks = [way.check[0] for way in ways if len(way.check) == 1]
        easiest.update({skill for skill, difficulty in checks if difficulty == min(d for _, d in checks)})
    assert set(easiest) == set(SKILLS)
    assert max(easiest.values()) <= len(obstacles) / 4, easiest


def test_a_third_of_the_obstacles_give_way_without_a_roll_to_an_idea_a_clue_or_a_friend(in_rooms):
    def undone(obstacle):
        return any(not way.check and (way.hidden or way.needs) for way in obstacle.approaches.values())

    assert sum(map(undone, in_rooms)) >= len(in_rooms) / 3


def test_whatever_is_learned_or_decided_is_asked_for_later(house):
    assert house.flags <= {need.id for need in parts(house, Need)}


def test_every_room_that_can_be_come_back_to_can_read_differently(house):
    entered = {way.to for room in house.rooms.values() for way in room.exits.values()}
    two_way = [room for room in house.rooms.values() if room.id in entered and room.obstacles]
    assert [room.id for room in two_way if len(room.text) < 2] == []


def test_every_friend_has_a_conversation_and_every_lasting_harm_is_noticed(house):
    assert all(puppy.talk for puppy in cast(house, "puppy"))
    remarks = [event for event in house.events.values() if event.when == "condition"]
    assert {need.id for event in remarks for need in mentioned(event.needs)} >= set(PERMANENT_IDS)


@pytest.fixture
def seen(house):
    """A puppy who has waited in the rows, in the open, until Bucket came by."""
    player = Player(house, at="rows", holding=["clamour", "spoon"])
    player(*["wait"] * 7)
    assert (player.state["counters"]["noise"], player.state["complication"]) == (3, None)
    return player


def test_a_devil_who_has_seen_the_puppy_comes_after_it(seen):
    seen("go west", "wait", "wait")
    assert seen.state["complication"] == "bucket_round"


@pytest.mark.parametrize("tactic", ["hide", "throw_spoon"])
def test_hiding_or_a_decoy_ends_the_hunt_without_a_roll(seen, tactic):
    seen(f"try {tactic}", "yes", "wait", "wait")
    assert (seen.state["counters"]["noise"], seen.state["complication"], seen.state["marks"]) == (0, None, 0)


def test_the_steps_are_free_while_bucket_is_on_his_round(house):
    player = Player(house, at="linen_room", holding=["snake", "top_door"])
    player(*["wait"] * 5, "go east", "go north", "go up")
    assert player.state["room"] == "kitchen"


def test_morning_comes_to_a_puppy_who_dawdles_and_makes_checks_harder(house):
    player = Player(house)
    before = player("try crate_door.peg")["state"]["proposal"]["check"]
    player("no", *["wait"] * 108)
    assert player.state["counters"]["night"] == 6
    assert player("try crate_door.peg")["state"]["proposal"]["check"] == {"sleight": before["sleight"] + 1}


@pytest.mark.parametrize(("night", "said"), [(3, "with both ears"), (4, "You've missed it")])
def test_notyet_keeps_her_ears_only_if_she_is_reached_before_the_cold_hour(house, night, said):
    player = Player(house, at="passage", holding=["dread", f"night={night}"], rolls=[6, 6])
    assert said in player("wait", "go north", "try surgeon.shout", "yes")["text"]


def test_the_van_is_unguarded_while_smoke_walks_the_wall(house):
    player = Player(house, at="muck_heap", holding=["barrow"])
    player("go east", "go in")
    assert player.state["room"] == "van_port"
    player("wait", "wait", "wait", "go in")
    assert player.state["room"] == "van"


def test_a_learned_round_makes_that_devil_easier_to_pass(house):
    def difficulty(*first):
        player = Player(house, at="wash_room", holding=["clamour", "snake"])
        return player(*first, "go north", "try bucket_watch.sneak")["state"]["proposal"]["check"]["sleight"]

    assert difficulty("try watch_bucket", "yes") == difficulty() - 2


def test_five_devils_come_and_five_puppies_can_be_brought_and_can_help(house, in_rooms):
    given = {id for outcome in outcomes(house, in_rooms) for id in outcome.give}
    needed = {need.id for o in in_rooms for way in o.approaches.values() for need in mentioned(way.needs)}
    assert sum(bool(devil.arrives and devil.answers) for devil in cast(house, "devil")) >= 5
    assert sum(bool(puppy.says and puppy.answers) and puppy.id in given & needed for puppy in cast(house, "puppy")) >= 5


def test_every_ending_notices_losses_and_company(house):
    puppies = {puppy.id for puppy in cast(house, "puppy")}
    for id, ending in house.endings.items():
        assert noticed(ending.text) & PERMANENT_IDS, id
        assert noticed(ending.text) & puppies, id


def test_near_misses_and_bad_failures_are_written(house):
    for id, obstacle in house.obstacles.items():
        if any(approach.check for approach in obstacle.approaches.values()):
            assert {"near", "bad"} <= set(obstacle.failure), id


@pytest.mark.parametrize("condition", sorted(REMOVABLE_IDS))
def test_every_act_has_a_cure_and_the_story_several(house, condition):
    later, last = reachable(house, "kitchen"), reachable(house, "yard")
    cures = [
        sum(condition in house.entities[id].removes for room in act & set(house.rooms) for id in house.rooms[room].here)
        for act in (set(house.rooms) - later, later - last, last)
    ]
    assert min(cures) >= 1
    assert sum(cures) >= 4


def test_death_comes_only_from_a_disaster_that_was_warned_of_and_could_be_avoided(house):
    deaths = {id for id, ending in house.endings.items() if ending.result == "died"}
    assert not any(way.to in deaths for room in house.rooms.values() for way in room.exits.values())
    for obstacle in house.obstacles.values():
        assert not any(outcome.goto in deaths for outcome in obstacle.failure.values()), obstacle.id
        deadly = [way for way in obstacle.approaches.values() if any(o.goto in deaths for o in way.failure.values())]
        assert len(deadly) < len(obstacle.approaches)
        for way in deadly:
            assert set(way.failure) == {"disaster"}
            assert all("kill you" in hint.text or "you will drown" in hint.text for hint in way.hint) and way.hint


@pytest.mark.parametrize("topic", ["name", "way_out", "devils", "self", "joining", "place"])
def test_every_puppy_answers_what_any_player_asks(house, topic):
    for puppy in cast(house, "puppy"):
        about = [word for answer in puppy.answers for word in answer.about]
        assert any(whole_cue("topics", word) == topic for word in about), puppy.id
        assert puppy.unsure


def test_every_room_says_where_mother_is(house):
    assert [id for id, room in house.rooms.items() if not any("mother" in one.about for one in room.answers)] == [
        "long_shed"
    ]
