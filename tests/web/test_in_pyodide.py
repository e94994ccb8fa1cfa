"""The published page, whole: Chromium, the worker, Pyodide and our Python. A start is slow, so each test does much."""

import json

import pytest

from benchmarks.browser import hosted
from storyrunner.content.bundled import bundled_stories
from storyrunner.puppy.story.loading import story_to_json
from storyrunner.web.site import site_files
from tests.support.reader import PHONE, Reader, json_lines
from tests.support.table import CELLAR, run

NIGHT_ROUND = CELLAR.with_name("night-round.yaml")
# Keeps each answer of the worker, and changes none.
OVERHEAR = """{
    window.answers = [];
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({data}) => data.reply && answers.push(data.reply));
        }
    };
}"""


@pytest.fixture(scope="module")
def back_door(runtime):
    return site_files(story_to_json(bundled_stories()["back-door"]), "back-door", runtime)


def test_a_story_is_played_from_the_making_of_a_puppy_to_an_ending_and_goes_on_offline(browser, back_door, tmp_path):
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        with hosted({f"games/door/{name}": content for name, content in back_door.items()}) as address:
            reader = Reader(context, f"{address}games/door/?seed=3&rolls=6,6,6,6")
            reader.page.fill("#name", "Moß")
            reader.page.get_by_role("radio", name="collie").check()
            assert "You are Moß." in reader.text("#opening")
            reader.begin().tap("1 nose the latch open sleight")
            assert reader.text(".odds") == "92%"
            reader.tap("Yes, roll").say("go north")
            assert reader.page.locator(".die .pip").count() == 12
            reader.page.locator("#offline", has_text="now plays offline").wait_for(state="attached")
        assert all(url.startswith(f"{address}games/door/") for url in asked)

        reader.reload()  # with the host gone
        assert reader.room == "The kitchen"
        assert "The latch lifts" in reader.text("#pages")
        save = reader.download("Download save", tmp_path)
        reader.say("try watch.sneak", "yes", "go out")
        assert "The End" in reader.last_page
        assert "1 of 2 endings" in reader.last_page
        transcript = reader.download("Download transcript", tmp_path)
        assert not reader.notices

        replayed = json_lines(run("play", "back-door", "--replay", transcript, "--json").out)
        assert (replayed[-1]["state"]["status"], replayed[-1]["state"]["name"]) == ("won", "Moß")
        resumed = json_lines(run("play", "back-door", "--save", save, "--json", typed="go south\n").out)
        assert [turn["state"]["room"] for turn in resumed] == ["kitchen", "scullery"]
        assert reader.load(save).room == "The scullery"
        transcript.write_text(transcript.read_text("utf-8"), "utf-16", newline="\r\n")  # as Notepad may save it
        assert "The transcript ends here" in reader.load(transcript).last_page


def test_the_same_seed_and_lines_give_the_same_game_as_the_terminal(browser, host, runtime):
    lines = [
        *("look", "smlel the flor", "is there a chair?", "could I pick up the slipper?", "talk to bishop", "1", "yes"),
        *("hint", "options", "map", "I bark at the door", "yes", "1", "yes", "undo", "wait", "2", "yes", "1", "yes"),
        *("why?", "wibble", "go out", "1", "yes", "1", "yes", "restart", "recap"),
    ]
    flags = ("--puppy", "mutt", "--name", "Pip", "--seed", 7, "--json")
    expected = json_lines(run("play", NIGHT_ROUND, *flags, typed="\n".join(lines)).out)
    address = host.put("", site_files(story_to_json(NIGHT_ROUND), NIGHT_ROUND.name, runtime))
    with browser.new_context(**PHONE, reduced_motion="reduce", service_workers="block") as context:
        context.add_init_script(OVERHEAR)
        reader = Reader(context, f"{address}?seed=7").begin().say(*lines)
        answers = json.loads(reader.page.evaluate("JSON.stringify(answers)"))
    assert any(event["type"] == "rolled" for turn in expected for event in turn["events"])
    for line, ours, theirs in zip(["", *lines], answers, expected, strict=True):
        same = ("kind", "events", "state", "choices")
        assert [ours.get(field) for field in same] == [theirs[field] for field in same], (line, ours)
        assert theirs["text"].startswith(ours["text"]), line  # a terminal adds notes on its files


@pytest.mark.parametrize(
    ("file", "harm", "told"),
    [
        ("pyodide.asm.wasm", None, "pyodide.asm.wasm is missing"),
        ("game.zip", lambda content: content[:100], "game.zip arrived damaged"),
        ("pyodide.asm.wasm", lambda content: bytes(len(content)), "could not be loaded"),
        ("worker.js", None, "could not be loaded"),
        ("book.js", None, "could not be loaded"),
    ],
    ids=["missing", "cut short", "not WebAssembly", "no worker", "no module"],
)
def test_a_failed_load_says_so_under_the_title_and_opening(browser, host, back_door, file, harm, told):
    address = host.put("", back_door)
    [name] = [name for name in back_door if name.endswith(file)]
    host.files.pop(name) if harm is None else host.files.update({name: harm(back_door[name])})
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(address)
        assert told in page.locator(".notice").text_content(timeout=60_000)
        assert page.get_by_role("heading", name="The Back Door").is_visible()
        assert "You remember grass" in page.inner_text("#opening")
        page.locator("#loading").wait_for(state="hidden")
