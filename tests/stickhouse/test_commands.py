"""Typed lines: short forms, slips, refusals and questions."""

import pytest

from stickhouse.engine import events as ev
from stickhouse.engine.house import HALL
from stickhouse.table import commands
from stickhouse.table.glossary import topics
from stickhouse.table.matching import words_of
from stickhouse.table.menu import menu
from stickhouse.table.words import lines
from tests.support.stick_table import OGRE, TEMP, Table, in_foyer, sit_down, text_of


def meaning(table, line):
    found = commands.read(table.view, menu(table.view, table.state.offered), line, "")
    return str(found.act) if isinstance(found, commands.Do) else found


def busy_room():
    table = in_foyer("durkon elan").put("elan", "foyer").stack("grand_staircase", OGRE)
    table.table.face_down["foyer"], table["elan"].wounds = 1, 2
    table["durkon"].shticks += ("small_thunder",)
    return table.give("durkon", "keg", "look_behind_you", "dynamite").turn()


@pytest.mark.parametrize(
    ("line", "act"),
    [
        ("e", "explore east foyer"),
        ("go west", "explore west foyer"),
        ("open the west door", "explore west foyer"),
        ("N", "go grand_staircase"),
        ("go to the entrance hall.", "go entrance_hall"),
        ("hall", "go entrance_hall"),
        ("walk upstairs", "go upstairs_landing"),
        ("go stiarcase", "go grand_staircase"),
        ("explore east from the hall", "explore east entrance_hall"),
        ("pick up the loot", "take loot"),
        ("t", "take loot"),
        ("heal elan", "use healing elan"),
        ("heal", "use healing elan"),
        ("throw dynamite at the staircase", "use dynamite grand_staircase"),
        ("give keg to elan", "give keg elan"),
        ("attack the ogre", "fight grand_staircase"),
        ("fight", "fight grand_staircase"),
        ("fight elan", "fight elan"),
        ("look for stairs", "search"),
        ("serach", "search"),
        ("done", "end"),
        ("1", "take loot"),
    ],
)
def test_short_and_loose_commands(line, act):
    assert meaning(busy_room(), line) == act


@pytest.mark.parametrize(
    ("line", "act"),
    [
        ("hammer", "attack thors_hammer"),
        ("use thor's hammer", "attack thors_hammer"),
        ("defend with hammer", "defend thors_hammer"),
        ("fight", "defend ancestral_mail"),
        ("attack ogre", "attack thors_hammer"),
        ("hire belkar", "hire keg belkar"),
        ("use look behind you", "use look_behind_you foyer"),
    ],
)
def test_commands_in_battle(line, act):
    table = in_foyer("durkon", OGRE).give("durkon", "keg", "look_behind_you").turn().do("fight foyer")
    assert meaning(table, line) == act


def test_no_way_to_say_a_verb_hides_another():
    ways = [tuple(words_of(way)) for verb, others in lines("verbs").items() for way in (verb, *others.split(","))]
    assert len(set(ways)) == len(ways)


def test_no_card_is_spent_before_the_offers_are_shown():
    assert in_foyer("roy", OGRE).give("roy", "axe").turn().do("fight foyer").type("hire").kind == "clarify"


def test_a_fight_with_one_usable_shtick_still_tells_the_odds_and_the_reason():
    told = text_of(in_foyer("roy").top("monster", "gargoyle").turn().type("end", 5))
    assert "Roy faces Indoor Gargoyle (Flying)." in told and "Only Withering Sarcasm can be used: 33% to win." in told


def test_a_battle_that_is_not_fought_says_why():
    table = (
        in_foyer("roy", OGRE).top("room", "filler_corridor").turn().do("fight foyer").do("attack family_heirloom", 1)
    )
    assert "has ended Roy's fighting for this turn" in text_of(table.type("east"))


def test_a_friend_is_never_attacked_without_being_named():
    assert Table("roy elan").type("fight").kind == "clarify"
    assert not Table("roy elan").type("elan").events


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("rest", "room with monsters"),
        ("take", "under monsters"),
        ("go basement", "No way leads"),
        ("go conservatory", "No room of that name"),
        ("up", "no way up"),
        ("give dog", "cannot be traded"),
        ("use axe", "works by itself"),
        ("99", "from 1 to"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(line, reason):
    table = in_foyer("roy", OGRE).give("roy", "dog", "axe")
    table.table.face_down["foyer"] = 1
    before = table.turn().state
    turn = table.type(line)
    assert (turn.kind, turn.step, table.state) == ("refused", "talk", before) and reason in text_of(turn)


def test_an_immunity_is_named_when_its_shtick_is_tried():
    table = in_foyer("roy", "poltergeist").turn().do("fight foyer")
    assert "Impervious" in text_of(table.type("attack heirloom"))


def test_a_long_walk_goes_as_far_as_it_can_and_is_remembered():
    table = Table().lay("filler_corridor", "upstairs_landing").turn()
    table.type("go filler")
    assert table["roy"].place == "upstairs_landing" and table.table.round == 2
    table.type("go")
    assert table["roy"].place == "filler_corridor" and not table.headings


def test_fight_all_goes_down_the_stack_until_it_stops():
    table = in_foyer("roy", OGRE, TEMP, OGRE, OGRE).top("shticks:roy", "gritted_teeth").turn()
    table.type("fight all", 12, 12, 1)
    assert [fought.result for fought in table.told(ev.Fought)] == ["win", "win", "loss"]


def test_before_a_fight_each_chance_and_after_it_each_modifier():
    table = in_foyer("durkon", "trademark_horror").give("durkon", "axe", "keg").stat("durkon", might=5)
    table["durkon"].wounds = 4
    table.turn()
    assert "Attack with Thor's Hammer (+7): 75% to win, 17% to lose" in text_of(table.type("fight"))
    told = text_of(table.type("attack hammer", 2))
    assert "2 on the d12 + 4 Thor's Hammer + 2 boost (Axe) + 1 Might = 9, against 10. A loss." in told


def test_the_map_is_drawn_and_spoken():
    table = Table("roy haley").lay("gift_shop").stack("gift_shop", OGRE, TEMP).put("haley", "gift_shop").turn()
    drawing = next(passage for passage in table.type("map").passages if passage.style == "diagram")
    assert "|Entrance Hall|  Gift Shop  |\n?                           ?\n|      R      |    H !2     |" in drawing.text
    assert (
        "Gift Shop: west to the Entrance Hall; unexplored east. Here: Haley; Ogre on His Break and 1 more."
        in drawing.spoken
    )


def test_rule_explains_every_card_room_monster_option_and_house_rule():
    table = Table()
    for ways in [*topics(table.view).values(), *([f"S{number}"] for number in range(1, 31))]:
        told = text_of(table.type(f"rule {ways[0]}"))
        assert told and "Nothing goes by" not in told and "Say more" not in told, ways
    assert "+4 to a close attack" in text_of(table.type("rule spear"))
    assert "Nothing goes by" in text_of(table.type("rule great die"))


def test_the_sheet_shows_stats_boosts_and_cards():
    told = text_of(Table("durkon").give("durkon", "axe").turn().type("sheet"))
    assert "Might 4" in told and "Boosted once, for +2" in told and "Axe: Boosts Thor's Hammer" in told


@pytest.mark.parametrize(
    ("answers", "bots"), [(["haunt", "haley"], 3), (["2", "2 alone"], 0), (["the dungeon", "haley, roy:bot"], 1)]
)
def test_a_game_starts_after_two_questions(answers, bots):
    playthrough = sit_down()
    assert playthrough.play("nonsense").kind == "unknown"
    for line in answers:
        playthrough.play(line)
    state = playthrough.summary()
    assert state["actor"] == "haley" and state["characters"]["haley"]["room"] == HALL
    assert sum(character["bot"] for character in state["characters"].values()) == bots


def test_any_npc_can_be_hired_and_need_not_be_named():
    table = in_foyer("roy", OGRE).give("roy", "armor").turn().do("fight foyer")
    assert meaning(table, "hire belkar with armor") == "hire armor belkar"
    assert meaning(table, "hire armor") == "hire armor haley"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("take all", "one loot card a turn"),
        ("take spear", "taken unseen"),
        ("use spear", "Roy does not have Spear"),
        ("give keg durkon", "Durkon is an NPC"),
        ("give keg to haley", "Haley is not a friend in this room"),
        ("ask elan for spear", "Elan does not have Spear"),
        ("fight temp", "under other monsters"),
        ("fight rat", "no straight run of doors"),
        ("fight haley", "no shtick that works on it reaches"),
        ("fight zzz", "open now:\n2. Fight Ogre"),
    ],
)
def test_a_legal_verb_with_the_wrong_thing_says_what_is_wrong(line, reason):
    table = Table("roy elan haley").put("haley", "grand_staircase").give("roy", "keg").give("elan", "axe")
    table.stack("foyer", OGRE, TEMP).stack("upstairs_landing", "tutorial_rat").table.face_down[HALL] = 2
    turn = table.turn().type(line)
    assert turn.kind == "refused" and reason in text_of(turn)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("hire elan", "Elan is on another floor"),
        ("hire haley with keg", "Haley does not drool over Keg"),
        ("hire haley", "Haley drools over no card"),
        ("hire durkon with spear", "Roy does not have Spear"),
        ("hire roy", "no position to help"),
        ("attack thrown furniture", "Roy does not have Thrown Furniture"),
    ],
)
def test_a_refusal_in_battle_says_what_is_wrong(line, reason):
    table = in_foyer("roy haley durkon elan", OGRE).put("elan", "upstairs_landing").give("roy", "keg")
    table.turn().do("fight foyer")
    assert reason in text_of(table.type(line))


def test_rule_explains_a_haunt_without_its_secrets():
    table = Table("roy elan")
    haunt = table.rules.pack.haunts["evil_twin"]
    before = text_of(table.type("rule evil twin clause"))
    during = text_of(table.haunt("evil_twin", "elan").turn().type("rule evil twin"))
    assert haunt.name in before and haunt.text not in before and haunt.text in during
    assert not any(half.brief in before + during for half in (haunt.heroes, haunt.evil))


@pytest.mark.parametrize("command", ["without", "spend", "work", "cross", "end", "use"])
def test_rule_knows_the_commands(command):
    assert command in text_of(Table().type(f"rule {command}")).lower()


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("where is xykon", "last room of his lair"),
        ("where is elan", "Elan: in the Grand Staircase (the ground floor, 2 rooms away)."),
        ("where's the ogre", "in the Foyer"),
        ("where is durkon", "Durkon (NPC): the ground floor."),
        ("where is the keg", "with Elan"),
        ("where are the stairs", "No stairs down"),
        ("where is the catacombs", "nowhere that has been seen"),
        ("where am i", "Ways out"),
    ],
)
def test_where_finds_things(line, answer):
    table = Table("roy elan", mode="dungeon").put("elan", "grand_staircase").stack("foyer", OGRE).give("elan", "keg")
    assert answer in text_of(table.turn().type(line))
