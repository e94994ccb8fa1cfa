import json
import re

import pytest

from benchmarks.playtest import BARKER
from storyrunner.cli.main import main
from storyrunner.playtest import batches
from storyrunner.puppy.analysis.playtest.player import Player
from tests.support.author import BACK_DOOR, write
from tests.support.browser import in_browser
from tests.support.playtests import write_story

MIX = ("--puppy", BARKER.flag)
OUT = {"success": {"goto": "free"}}


@pytest.fixture
def playtest(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(*words, status=0):
        assert main(["playtest", *map(str, words), *["--jobs", "1"] * ("--jobs" not in words)]) == status
        said = capsys.readouterr()
        return said.err if status == 2 else json.loads(said.out) if "--json" in words else said.out

    return run


def two_doors(folder, name="story", gate=7, **sections):
    """Only the gate can kill."""
    rooms = {"a": {"obstacles": ["flap"]}, "b": {"obstacles": ["gate"]}, "attic": {}}
    deadly = {"near": {"goto": "dark"}, "bad": {"goto": "dark"}}
    doors = {
        "flap": {"approaches": {"push": {"check": {"bark": 6}, "success": {"goto": "b"}}}},
        "gate": {"approaches": {"leap": {"check": {"speed": gate}, **OUT}}, "failure": deadly},
    }
    return write_story(folder, rooms, doors, name, **sections)


def holds(figure, value):
    reach = figure["high"] - figure["low"]
    return figure["low"] - reach / 2 <= value <= figure["high"] + reach / 2


def test_the_report_fits_one_screen_and_opens_with_a_verdict(playtest):
    lines = playtest("back-door").splitlines()
    assert lines[0].startswith("Gentle: careful play wins") and len(lines) < 24 and max(map(len, lines)) <= 80
    assert any(line.startswith("Leaning on the highest skill does not pay") for line in lines)
    assert re.search(r"^Best puppy.*: sleight\+3", "\n".join(lines), re.M)


def test_the_figures_of_each_obstacle_are_those_of_the_dice(playtest, tmp_path):
    data = playtest(two_doors(tmp_path), *MIX, "--bot", "random", "--runs", 6000, "--json")
    flap, gate = data["obstacles"]["flap"], data["obstacles"]["gate"]
    assert (data["runs"], data["unfinished"], data["win"]["exact"]) == (6000, 0, False)
    assert holds(data["win"], 21 / 36) and holds(data["endings"]["dark"], 15 / 36) and holds(gate["deaths"], 15 / 36)
    assert holds(flap["tries_to_clear"], 36 / 35) and holds(flap["marks"], 1 / 35) and gate["marks"]["mean"] == 0
    assert flap["met"]["chance"] == flap["approaches"]["push"]["chosen"]["chance"] == 1
    assert data["unreached"]["rooms"] == ["attic"]


def test_all_builds_get_as_many_runs_each(playtest, tmp_path):
    data = playtest(two_doors(tmp_path), "--puppy", "all", "--bot", "random", "--runs", 7, "--json")
    assert data["runs"] == 5040 and len(data["builds"]) == 720 and {build["runs"] for build in data["builds"]} == {7}
    assert (data["best_build"]["puppy"]["speed"], data["worst_build"]["puppy"]["speed"]) == (3, -2)
    assert holds(data["skills"]["speed"]["worth"]["won"], 33 / 36 - 10 / 36)
    assert all(
        "breed" in build for build in playtest("back-door", "--puppy", "breeds", "--runs", 1, "--json")["builds"]
    )


def test_a_seed_gives_one_report_on_any_number_of_cores(playtest, monkeypatch):
    monkeypatch.setattr(batches, "PATIENCE", 0)
    flags = ("back-door", "--puppy", "breeds", "--bot", "careful", "--runs", 1500, "--json", "--seed")
    alone = playtest(*flags, 5)
    assert alone == playtest(*flags, 5, "--jobs", 3) != playtest(*flags, 6)


def test_a_missed_target_fails_and_names_the_difficulty_to_change(playtest, tmp_path):
    targets = [
        {"bot": "careful", "figure": "won", "at_least": 90, "puppy": BARKER.flag},
        {"bot": "random", "figure": "lost", "at_most": 5},
    ]
    story = two_doors(tmp_path, targets=targets)
    missed, met = playtest(story, "--runs", 1000, "--json", status=1)["targets"]
    assert (missed["status"], met["status"], missed["advice"][0]["obstacle"]) == ("missed", "met", "gate")
    assert holds(missed["advice"][0]["effect"], 5 / 36)
    assert re.search(
        r"Lower gate \(story.yaml:\d+\) by 1, to speed 6: \+1\d", playtest(story, *MIX, "--runs", 500, status=1)
    )
    assert "For the other 1" in playtest(story, "--bot", "random", "--runs", 100)


def test_against_tells_a_change_from_noise(playtest, tmp_path):
    old, new = two_doors(tmp_path, "old"), two_doors(tmp_path, "new", gate=9)
    rows = {row["figure"]: row for row in playtest(new, *MIX, "--runs", 2000, "--against", old, "--json")["against"]}
    assert rows["won"]["beyond_noise"] and holds(rows["won"]["change"], -11 / 36)
    assert not rows["marks at flap"]["beyond_noise"]
    assert "a change is proven" in playtest(new, *MIX, "--exact", "--against", old)


def test_unusual_runs_replay(playtest, tmp_path, capsys):
    flags = ("--bot", "random", "--runs", 2000, "--max-turns", 45, "--transcripts", tmp_path, "--json")
    names = {path.rpartition("random-")[2] for path in playtest("back-door", *flags)["transcripts"]}
    assert names == {"unfinished.txt", "defeated.txt", "ending-free.txt", "ending-dark.txt", "longest.txt"}
    assert "quiet and far away" in (tmp_path / "random-ending-dark.txt").read_text("utf-8")
    assert "The flap slaps shut" in (tmp_path / "random-ending-free.txt").read_text("utf-8")
    assert main(["test", "back-door", str(tmp_path)]) == 0


def test_one_obstacle_has_exact_chances(playtest):
    ways = playtest("back-door", "--obstacle", "watch", "--json")["approaches"]
    sneak = next(row for row in ways["sneak"]["chances"] if row["modifiers"] == [1])
    assert [round(sneak[name] * 36, 6) for name in ("success", "near", "bad", "disaster")] == [26, 7, 3, 0]
    assert len(ways["dash"]["chances"]) == 81
    assert "disaster: the ending dark (died)" in " ".join(playtest("back-door", "--obstacle", "angry").split())


def test_exact_gives_bounds_for_each_breed(playtest, tmp_path):
    data = playtest(two_doors(tmp_path), "--exact", "--puppy", "breeds", "--at", "b", "--json")
    for build in data["builds"]:
        ways = {3: 33, 2: 30, 1: 26, 0: 21, -1: 15, -2: 10}[build["puppy"]["speed"]]
        assert build["win"]["exact"] and build["win"]["low"] <= ways / 36 <= build["win"]["high"]


def test_ctrl_c_reports_the_runs_so_far(playtest, monkeypatch):
    tally = Player.tally

    def interrupted(player, batch, **more):
        if batch.runs.start:
            raise KeyboardInterrupt
        return tally(player, batch, **more)

    monkeypatch.setattr(Player, "tally", interrupted)
    data = playtest("back-door", "--runs", 10**9, "--json", status=130)
    assert (data["interrupted"], data["runs"]) == (True, 10_000)
    assert "targets" not in data and "no target is judged" in data["notes"][0]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (("--runs", "0"), "whole number from 1"),
        (("--puppy", "beagel"), "Did you mean beagle"),
        (("--at", "kitchn"), "Did you mean `kitchen`"),
        (("--obstacle", "gaet"), "Did you mean `gate`"),
        (("--exact", "--runs", "5"), "plays no games"),
        (("--against", "no-such.yaml"), "no-such.yaml"),
    ],
)
def test_bad_flags_are_told(playtest, words, told):
    assert told in playtest("back-door", *words, status=2)


def test_the_page_draws_in_a_browser_and_story_text_stays_text(playtest, tmp_path):
    attack = "</title></svg><script>document.body.remove()</script>"
    story = write(
        tmp_path / "story.yaml", BACK_DOOR.replace("The Back Door", attack).replace("The kitchen\n", attack + "\n")
    )
    playtest(story, "--runs", 2000, "--html", tmp_path / "page.html")
    found = in_browser(
        tmp_path / "page.html",
        """({
            title: document.querySelector("h1").textContent,
            loaded: document.querySelectorAll("script, link, img, iframe").length,
            overflow: document.documentElement.scrollWidth - innerWidth,
            tables: document.querySelectorAll("details table").length,
            charts: Object.fromEntries([...document.querySelectorAll("figure")].map(figure => [
                figure.querySelector("figcaption").textContent,
                [...figure.querySelectorAll("rect, i")]
                    .map(bar => bar.getBoundingClientRect()).filter(box => box.width * box.height > 4).length,
            ])),
        })""",
    )
    assert attack in found["title"] and found["loaded"] == 0 and found["overflow"] <= 0 and found["tables"] >= 9
    assert len(found["charts"]) >= 12 and all(found["charts"].values()), found["charts"]


@pytest.mark.parametrize("flags", [("--runs", 50), ("--runs", 50, "--bot", "random"), ("--exact",)], ids=str)
def test_a_win_that_needs_a_drop_is_told_as_the_cause(playtest, tmp_path, flags):
    def verdict(way_out):
        first = {"here": ["key"], "exits": {"east": {"to": "b", "needs": "key"}}}
        rooms = {"a": first, "b": {"exits": {"out": {"to": "free", "needs": way_out}}}}
        return playtest(write_story(tmp_path, rooms, things={"key": {"portable": True}}), *flags, "--json")["verdict"]

    assert "needs something dropped" in verdict("not key")
    assert "needs something dropped" not in verdict(["not key", "a"])


def test_no_difference_is_claimed_only_with_enough_runs(playtest, tmp_path):
    """With one approach everywhere, the two bots play alike."""
    story = two_doors(tmp_path)
    few, many = (playtest(story, *MIX, "--runs", runs, "--json") for runs in (20, 20_000))
    assert (few["leaning_pays"], many["leaning_pays"]) == (None, True)
    assert "only a guess" in few["verdict"] and "only a guess" not in many["verdict"]
    said = " ".join(playtest(story, "--puppy", "breeds", "--runs", 2).split())
    assert "highest skill is too close to call" in said and "fares best is too close to call" in said


def test_a_target_is_met_only_by_its_whole_interval(playtest, tmp_path):
    targets = [
        {"bot": "careful", "figure": "won", "at_least": 30},
        {"bot": "careful", "figure": "unfinished", "at_most": 0},
    ]
    story = two_doors(tmp_path, targets=targets)
    found = [playtest(story, "--runs", runs, "--json")["targets"] for runs in (2, 500)]
    assert [[target["status"] for target in both] for both in found] == [["too close to call", "met"], ["met", "met"]]


@pytest.mark.parametrize(("gate", "advised"), [(7, [("gate", -1)]), (2, [("flap", 1)])])
def test_advice_never_leads_away_from_a_target(playtest, tmp_path, gate, advised):
    """Failing at the flap is safe, so an easier flap sends more puppies to die at the gate, or beyond it."""
    safe, deadly = ({entry: {"goto": end} for entry in ("near", "bad")} for end in ("free", "dark"))
    beyond = {"goto": "free" if gate > 2 else "dark"}
    doors = {
        "flap": {"approaches": {"push": {"check": {"bark": 9}, "success": {"goto": "b"}}}, "failure": safe},
        "gate": {"approaches": {"leap": {"check": {"speed": gate}, "success": beyond}}, "failure": deadly},
    }
    target = {"bot": "random", "figure": "died", "at_most": 1, "puppy": BARKER.flag}
    story = write_story(tmp_path, {"a": {"obstacles": ["flap"]}, "b": {"obstacles": ["gate"]}}, doors, targets=target)
    (missed,) = playtest(story, *MIX, "--runs", 1000, "--json", status=1)["targets"]
    assert [(lever["obstacle"], lever["change"]) for lever in missed["advice"]] == advised
