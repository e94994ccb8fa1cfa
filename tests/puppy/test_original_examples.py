"""The examples of the original rules, typed as they are written there."""

from tests.support.table import Player, cellar


def test_the_chair_can_be_there_with_someone_sitting_on_it():
    told = [Player(seed=seed)("is there a chair in the room?")["text"] for seed in range(12)]
    assert any("chair" in text and "sitting on it" in text for text in told)


def test_biting_through_a_steel_door_is_nearly_impossible_and_the_nose_says_so_first():
    reply = Player(cellar())("I bite my way through the door")
    assert reply["state"]["proposal"]["action"] == "door.improvised"
    assert reply["state"]["proposal"]["check"]["strength"] >= 14
    assert "steel" in reply["text"] or "metal" in reply["text"]


def test_a_devil_can_be_persuaded_to_give_up_a_stick():
    player = Player(at="kitchen", rolls=[6, 6])
    proposal = player("persuade the devil to give me the stick")["state"]["proposal"]
    assert (proposal["action"], list(proposal["check"])) == ("keeper.improvised", ["eyes"])
    player("yes")
    assert "stick" in player("inventory")["text"]


def test_the_windowsill_is_an_idea_of_its_own():
    reply = Player(cellar())("I would like to try to jump on the windowsill and try to if the window is open.")
    assert reply["state"]["proposal"]["action"] == "windowsill.improvised"
    assert "speed" in reply["state"]["proposal"]["check"]
    assert "jump" in reply["text"]


def test_running_unnoticed_takes_two_easier_checks_and_sneaking_takes_one():
    running = Player(at="kitchen")("run through the room trying to be unnoticed")["state"]["proposal"]
    sneaking = Player(at="kitchen")("sneak through the room")["state"]["proposal"]
    assert (running["check"], sneaking["check"]) == ({"speed": 4, "sleight": 6}, {"sleight": 7})
