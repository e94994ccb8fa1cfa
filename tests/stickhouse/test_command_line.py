import json

import pytest

from storyrunner.cli.main import main
from tests.support.stick_table import sit_down


def playtest(capsys, *flags):
    assert main(["playtest", "stickhouse", "--json", "--jobs", "1", *flags]) == 0
    return json.loads(capsys.readouterr().out)


def test_playtest_reports_by_haunt_and_character(capsys):
    report = playtest(capsys, "--mode", "haunt", "--players", "roy,haley:bot,durkon", "--runs", "6")
    assert (report["runs"], report["unfinished"]) == (6, 0)
    assert report["win"]["low"] <= report["win"]["chance"] <= report["win"]["high"]
    assert sum(haunt["runs"] for haunt in report["by_haunt"].values()) == 6
    assert set(report["by_character"]) == {"Roy", "Haley", "Durkon"}


def test_playtest_compares_two_settings_of_an_option(capsys):
    report = playtest(capsys, "--mode", "dungeon", "--party", "2", "--runs", "3", "--compare", "dungeon_clock=2,off")
    assert (report["win"]["chance"], report["comparison"]["other"]["win"]["chance"]) == (0, 1)
    assert report["comparison"]["now"] == "dungeon_clock=off"


def test_options_come_from_a_file_and_flags_override_it(capsys, tmp_path):
    file = tmp_path / "ours.yaml"
    file.write_text("haunt_loot: yes\nhaunt_damage: wounds\ndungeon_clock: off\n")
    flags = ["--options", str(file), "--haunt-damage", "physical", "--pvp-stat-damage", "--option", "haunt_stacks=yes"]
    options = playtest(capsys, "--runs", "1", *flags)["options"]
    chosen = [
        options[name] for name in ("haunt_loot", "haunt_damage", "dungeon_clock", "pvp_stat_damage", "haunt_stacks")
    ]
    assert chosen == [True, "physical", "off", True, True]


def test_a_players_high_stat_and_basic_shticks_can_be_given_with_its_name():
    roy = sit_down(mode="haunt", players="Roy:speed:without=sensible, v:bot").summary()["characters"]["roy"]
    assert (
        roy["stats"]["speed"] == 4 and "thrown_furniture" in roy["shticks"] and "sensible_plate" not in roy["shticks"]
    )


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--players", "roy,hailey"], "Did you mean `haley`?"),
        (["--players", "roy,roy:bot"], "named twice"),
        (["--players", ""], "one to 6"),
        (["--players", "roy:robot"], "`robot` is not"),
        (["--players", "roy", "--haunt", "railroad"], "needs 2 characters"),
        (["--mode", "dungeon", "--haunt", "railroad"], "no haunt"),
        (["--option", "haunt_lot=yes"], "Did you mean `haunt_loot`?"),
        (["--dungeon-levels", "4"], "`1..3`"),
    ],
)
def test_bad_flags_are_explained(capsys, flags, said):
    try:
        status = main(["play", "stickhouse", *flags])
    except SystemExit as exit:
        status = exit.code
    assert status == 2 and said in capsys.readouterr().err


def test_playtest_says_what_ended_a_haunt_and_which_stages_and_powers_came_up(capsys):
    flags = ["--haunt", "railroad", "--party", "3", "--runs", "8"]
    report = playtest(capsys, *flags)
    counts = {name: figure["mean"] for name, figure in report["by_haunt"]["The Railroad"]["counts"].items()}
    assert sum(value for name, value in counts.items() if name.startswith("ended: ")) == 1
    assert counts["ended: heroes_goal"] == counts["stage met: heroes: Cancel the timetable"] > 0
    assert counts["stage met: evil: Call at the scheduled stop"] >= counts["ended: evil_goal"]
    assert counts["power used: evil: Full Steam"] >= 1
    assert main(["playtest", "stickhouse", "--jobs", "1", *flags]) == 0
    screen = capsys.readouterr().out
    for shown in ("Heroes win", "Deaths", "Flights", "Reveal round", "basement", "All dead", "Throw the points"):
        assert shown in screen
