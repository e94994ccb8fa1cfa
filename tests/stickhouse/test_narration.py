"""What is told of a bot's turn, and of the causes of things."""

from stickhouse.engine import events as ev
from stickhouse.engine.house import HALL
from stickhouse.engine.steps import FoeAttack, HauntRoll, Resolve, SplitDamage
from stickhouse.table.narration import Narrator
from tests.support.stick_table import OGRE, TEMP, Table, in_foyer, text_of


def told(table, events=None, people=()):
    """As if all but those people were bots."""
    for hero in table.table.heroes.values():
        hero.bot = hero.id not in people
    passages = Narrator(table.view, None, next(iter(table.table.heroes))).tell(events or table.events)
    return [passage.text for passage in passages]


def test_a_bots_fight_with_xykon_has_its_dice_and_its_hiring_is_one_clause():
    table = in_foyer("roy elan", "xykon", mode="dungeon").give("roy", "keg", "thesaurus", "toy_monkey")
    table.turn(dice=[2]).do("fight foyer")
    lines = ("hire toy_monkey elan", "yes", "hire keg durkon", "hire thesaurus vaarsuvius")
    events = [event for line in lines for event in table.do(line).events]
    brief, dice, *_ = told(table, events + table.do("attack family_heirloom", 9).events)
    assert brief.startswith("Roy hires Elan, Durkon and Vaarsuvius and loses 1 ")
    assert dice.startswith("Roy attacks Xykon: 9 on the d12 + 4 Family Heirloom") and "against 25" in dice


def test_a_fight_between_bots_has_its_dice_and_a_haunt_roll_its_total():
    table = Table("roy elan").haunt("evil_twin", "elan").turn().do("fight elan").do("attack family_heirloom")
    assert "Roy attacks Elan: 12 on the d12" in told(table.do("defend pointy_end", 12, 1))[0]
    table = Table("roy elan").turn("roy", HauntRoll("roy", "ring", "foyer"))
    assert "6 against 0" in told(table)[0]


def test_a_death_has_its_dice_and_names_the_fatal_point():
    table = Table("roy elan").haunt("fourth_wall").foe("reader", "entrance_hall").stat("roy", might=2, speed=1).turn()
    dice, death, *_ = told(table.do("fight reader:1").do("attack family_heirloom", 1))
    assert "1 on the d12" in dice and "below its minimum of 1, and Roy dies" in death


def test_a_flight_names_the_stat():
    table = in_foyer("roy elan").stat("roy", might=2, speed=1).turn("roy", SplitDamage("roy", "physical", 1))
    assert "take Speed below its minimum of 1" in told(table, people=["roy"])[0]


def test_harm_that_is_not_from_a_battle_says_what_did_it():
    table = Table("roy elan").draw("loot", "needle_box", 1)
    assert "takes a Wound from the trap on Box Marked Harmless (1/5)" in told(table)[0]
    table = Table("roy elan").haunt("evil_twin", "elan")
    table.turn("roy", Resolve("elan", "evil_twin", table.view.half("evil").start))
    assert told(table) == ["Elan loses 1 Speed to the haunt."]


def test_a_shot_is_told_with_its_room_and_a_harmless_one_as_a_miss():
    table = Table("roy elan").stack("foyer", TEMP, OGRE).turn().do("fight foyer", 12, 1)
    assert told(table) == ["Roy kills Goblin Temp in the Foyer and misses a shot at Ogre on His Break in the Foyer."]


def test_a_kill_in_a_persons_room_is_placed():
    table = in_foyer("roy elan", TEMP).put("elan", "foyer").turn().do("fight foyer").do("attack family_heirloom", 12)
    assert told(table, people=["elan"]) == ["Roy kills Goblin Temp in the Foyer."]
    assert told(table) == ["Roy kills Goblin Temp."]


def test_a_card_used_on_a_monster_names_the_monster():
    table = in_foyer("roy", OGRE).give("roy", "scheduling_conflict").turn()
    assert "uses Scheduling Conflict on Ogre on His Break" in text_of(table.type("use scheduling conflict"))
    assert table.told(ev.Banished)


def test_a_haunts_clock_is_told_by_its_last_round():
    table = Table("roy elan").haunt("railroad", "elan").turn()
    assert f"at the end of round {table.table.deadline}." in text_of(table.type("goal"))


def test_party_counts_boosts_apart_from_shticks():
    table = Table()
    table["roy"].shticks += ("family_heirloom",) * 2
    assert "Shticks 3, boosts 2" in text_of(table.type("party"))


def test_two_monsters_of_one_name_are_told_apart():
    table = in_foyer("roy elan", TEMP, TEMP).stat("roy", might=2, speed=1).turn().do("fight foyer")
    events = [*table.do("attack family_heirloom", 12).events, *table.do("attack family_heirloom", 1).events]
    assert [event.nth for event in events if isinstance(event, ev.Fought | ev.Slew)] == [1, 1, 2]
    assert "kills Goblin Temp, loses to the second Goblin Temp" in told(table, events)[0]


def test_a_monster_that_loses_its_own_attack_is_stunned_by_the_defender():
    table = (
        Table("roy elan").haunt("plot_coupons", "elan").foe("curator", HALL).turn("roy", FoeAttack("roy", "curator:1"))
    )
    events = [ev.TurnBegan("curator:1"), *table.do("defend family_heirloom", 12).events]
    assert table.told(ev.Stunned) == [ev.Stunned("curator:1", "roy")]
    assert told(table, events)[0].startswith("Roy stuns Curator")


def test_haunt_monsters_that_do_the_same_share_a_sentence():
    table = Table("roy").haunt("fourth_wall", monsters=True)
    events = []
    for number, place in enumerate(["foyer", "", "foyer", "", HALL], 1):
        id = f"reader:{number}"
        events += [ev.TurnBegan(id), ev.Moved(id, place, 1) if place else ev.Recovered(id)]
    assert told(table, events) == [
        "Devoted Reader 1 and 3 move to the Foyer. Devoted Reader 2 and 4 get up. "
        "Devoted Reader 5 moves to the Entrance Hall."
    ]


def test_a_bots_kills_are_one_clause_but_a_haunts_monster_is_named():
    table = Table("roy elan").haunt("fourth_wall", monsters=True)
    kills = [ev.Slew("roy", id, 1, 0, place) for id, place in ((OGRE, "foyer"), ("reader:2", "foyer"), (TEMP, HALL))]
    assert told(table, kills, people=["elan"]) == [
        "Roy kills 2 monsters (1 of them in the Entrance Hall) and kills Devoted Reader 2."
    ]
