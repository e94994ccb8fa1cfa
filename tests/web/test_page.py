"""The page in Chromium. To be quick, its worker is replaced by the same session, run by the tests' own Python."""

import io
import json
import zipfile
from functools import cache

import pytest

from benchmarks.browser import NODE_MODULES
from storyrunner.core.playthrough import Playthrough
from storyrunner.puppy.story.loading import story_from_json, story_to_json
from storyrunner.web import site
from storyrunner.web.bundle import zipped
from storyrunner.web.session import PageSession
from tests.support.author import BACK_DOOR, write
from tests.support.reader import PHONE, Reader
from tests.support.table import CELLAR

STAND_IN = """window.Worker = class {
    async postMessage(data) { this.onmessage({data: {reply: JSON.parse(await session(JSON.stringify(data)))}}); }
    terminate() {}
}"""
FULL = """{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (game) {
        if (window.full) throw new DOMException("full", "QuotaExceededError");
        return put.call(this, game);
    };
}"""
BLOCKED = 'Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("no", "SecurityError"); }})'
TO_THE_KITCHEN = ("try gate.latch", "yes", "go north")
LUCKY = "?seed=1&rolls=6,6,6,6,6,6"
NIGHT_ROUND = CELLAR.with_name("night-round.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A site with the story alone in its game.zip."""

    @cache
    def build(text):
        story = story_to_json(write(tmp_path_factory.mktemp("story") / "story.yaml", text))
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(site, "game_zip", lambda story, source: zipped({"story": story}))
            return site.site_files(story, "story.yaml", {})

    return build


@pytest.fixture
def publish(host, built):
    return lambda text=BACK_DOOR, path="": host.put(path, built(text)) + LUCKY


@pytest.fixture
def new_context(browser, host):
    sessions, contexts = {}, []

    def answer(source, message):
        request = json.loads(message)
        if "request" in request:
            return json.dumps(sessions[source["page"]].answer(**request))
        game = zipfile.ZipFile(io.BytesIO(host.files[request["game"].removeprefix(host.address) + "game.zip"]))
        sessions[source["page"]] = PageSession(story_from_json(game.read("story")), "story.yaml")
        return "null"

    def make(**options):
        context = browser.new_context(**{"reduced_motion": "reduce", "service_workers": "block", **options})
        context.expose_binding("session", answer)
        context.add_init_script(STAND_IN)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def phone(new_context):
    return new_context(**PHONE)


def test_a_mix_is_made_by_tapping_the_skills_from_best_to_worst(phone, publish):
    reader = Reader(phone, publish())
    for skill in ("tail", "eyes", "bark", "eyes", "speed"):  # the second tap on eyes takes it back, and bark with it
        reader.page.locator("#mix-skills span", has_text=skill).click()
    reader.begin()
    numbers = reader.page.locator("#sheet .skills b").all_text_contents()
    assert numbers == ["+1", "0", "−1", "+2", "−2", "+3"]
    assert reader.text("body").count("You remember grass") == 1


def test_all_that_the_puppy_has_is_at_hand(phone, publish):
    reader = Reader(phone, publish(NIGHT_ROUND)).begin()
    assert "the house: asleep" in reader.text("#at-hand")
    assert "biscuits" not in reader.text("#at-hand")
    reader.say("take slipper", "talk to bishop").tap("1 show him the slipper").say("yes")
    reader.say("try the_slipper.invite", "yes")
    assert {"Bishop", "the slipper"} <= set(reader.page.locator("#at-hand > span").all_text_contents())

    reader = Reader(phone, publish(path="door/").replace(LUCKY, "?rolls=1,1,1,1,1,1,1")).begin()
    reader.say("try gate.latch", "yes")
    assert reader.page.locator("#standing .struck").count() == 1
    reader.tap("Undo")
    assert reader.page.locator("#standing .struck").count() == 0
    reader.say("try gate.latch", "yes", *("try playful.fetch", "yes") * 2)
    assert "harness" in reader.text("#at-hand .bad")
    assert reader.page.locator("#sheet .lowered").count() == 1


def test_choices_can_be_tapped_beside_a_plan_only_when_asked_for(phone, publish):
    reader = Reader(phone, publish()).begin().say("try gate.latch")
    assert not reader.text(".choices")
    reader.say("options").page.locator(".choices button", has_text="boost").click()
    assert "boost" in reader.settle().text(".page:last-child .plan")


def test_the_map_shows_only_rooms_seen_and_can_be_walked_by(phone, publish):
    reader = Reader(phone, publish()).begin().tap("Map")
    assert "kitchen" not in reader.text("#map")
    reader.tap("Close").say(*TO_THE_KITCHEN).tap("Map")
    scullery, kitchen = (room.bounding_box() for room in reader.page.locator("#map li:not(.unexplored)").all())
    assert (kitchen["x"], kitchen["y"] < scullery["y"]) == (scullery["x"], True)
    assert reader.text("#map .unexplored") == "out"
    assert reader.tap("go south to the scullery").room == "The scullery"


def test_the_dice_fall_before_the_result_is_given_away(new_context, publish):
    reader = Reader(
        new_context(**PHONE, reduced_motion="no-preference"), publish().replace(LUCKY, LUCKY.replace("6", "1"))
    ).begin()
    reader.say("try gate.latch")
    reader.page.evaluate("addEventListener('animationstart', () => document.getAnimations().forEach((a) => a.pause()))")
    reader.say("yes")
    assert reader.page.locator("#standing .struck").count() == 0
    assert reader.page.evaluate("document.querySelector('.die').getAnimations().length") == 1
    reader.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    reader.page.locator("#standing .struck").wait_for()


def test_it_is_played_by_keyboard_alone_with_history_and_completion(new_context, publish):
    reader = Reader(new_context(), publish())
    page, keys = reader.page, reader.page.keyboard

    def tab_to(selector, key="Tab"):
        for _ in range(20):
            keys.press(key)
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"{key} does not reach {selector}")

    def press(*names):
        for name in names:
            keys.press(name)
            reader.settle()

    tab_to("#name")
    keys.type("Moss")
    press("Enter", "ArrowDown")
    tab_to("#begin")
    press("Enter")
    assert "Moss the beagle" in reader.text("#margin")
    keys.type("nose")
    press("Tab")
    assert page.input_value("#line") == "nose the latch open"
    press("Enter")
    tab_to(".foot .primary", "Shift+Tab")
    press("Enter")
    assert "The latch lifts" in reader.last_page
    assert page.get_attribute("#pages", "aria-live") == "polite"
    keys.type("half a li")
    press("ArrowUp")
    assert page.input_value("#line") == "nose the latch open"
    press("ArrowDown")
    assert page.input_value("#line") == "half a li"
    reader.reload()
    assert page.get_attribute("#pages", "aria-live") == "off"
    press("ArrowUp")
    assert page.input_value("#line") == "nose the latch open"


def test_the_prompt_and_the_answer_are_both_in_view_over_a_keyboard(phone, publish):
    reader = Reader(phone, publish()).begin()
    reader.page.set_viewport_size({"width": 360, "height": 320})
    reader.page.wait_for_selector("body.cramped")
    reader.say("look")
    said, line = (reader.page.locator(part).bounding_box() for part in (".page:last-child .said", "#line"))
    assert 40 < said["y"] < 100 < line["y"] < 320 - line["height"]


@pytest.mark.parametrize(
    "options", [{**PHONE, "color_scheme": "light"}, {"color_scheme": "dark"}], ids=["phone", "desk"]
)
def test_axe_finds_nothing_on_any_screen(new_context, publish, options):
    reader = Reader(new_context(**options), publish().replace("rolls=", "rolls=" + "1," * 7 + "6,6,"))
    reader.page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))

    def violations():
        found = reader.page.evaluate("axe.run({resultTypes: ['violations']}).then((found) => found.violations)")
        return [(one["id"], [node["html"] for node in one["nodes"]]) for one in found]

    assert not violations()
    reader.begin().say("take spoon", "save den", "try gate.latch", "yes", *("try playful.fetch", "yes") * 2)
    reader.say("try playful.yawn", "yes", *TO_THE_KITCHEN, "try watch.sneak").page.fill("#line", "l")
    assert not violations()
    for panel in ("sheet", "map", "saves"):
        reader.page.locator(f"[data-opens={panel}]:visible").first.click()
        assert not violations()
        reader.tap("Close")
    reader.say("yes", "go out").page.set_input_files("#file", __file__)
    assert "not a storyrunner save" in reader.settle().notices
    assert "The End" in reader.last_page
    assert not violations()


def test_text_stays_text_and_inside_the_page(phone, publish):
    markup = "</script><img src=x onerror=alert(1)>"
    story = BACK_DOOR.replace("The Back Door", f'"{markup} {"W" * 60}"')
    for plain in ("You remember grass", "Cold tiles", "The scullery", "a wooden spoon", "nose the latch open"):
        story = story.replace(plain, f"a {markup}")
    reader = Reader(phone, publish(story))
    reader.page.fill("#name", markup)
    reader.begin().say("take spoon", markup + "m" * 200, f"save {markup}", "try gate.latch").reload()
    reader.tap("Map", "Close").other_games()
    for part in ("h1", "#opening", "#pages", ".said", "#standing", "#at-hand", "#sheet", "#map", "#kept"):
        assert markup in reader.text(part), part
    assert reader.page.locator("img").count() == 0
    assert reader.page.evaluate("[book.scrollWidth, document.body.scrollWidth]") == [360, 360]


def test_two_tabs_part_into_two_games_and_say_so(phone, publish):
    first = Reader(phone, publish()).begin()
    second = Reader(phone, publish())
    first.say(*TO_THE_KITCHEN)
    assert "another tab" in second.say("take spoon").notices
    assert (first.reload().room, second.reload().room) == ("The kitchen", "The scullery")
    assert "spoon" in second.text("#at-hand")
    first.page.close()
    assert Reader(phone, publish()).other_games() == ["Pip · The kitchen"]


def test_stories_on_one_host_keep_their_own_games(phone, publish):
    Reader(phone, publish(path="a/")).begin().say(*TO_THE_KITCHEN)
    other = Reader(phone, publish(NIGHT_ROUND, "b/"))
    assert not other.notices
    other.begin()
    moved = Reader(phone, publish(path="c/"))
    assert moved.tap("Go on with it").room == "The kitchen"
    moved.say("go south")
    assert Reader(phone, publish(path="a/").replace("?", "index.html?")).room == "The kitchen"


def test_a_game_goes_on_in_a_republished_story_or_is_kept_and_offered(phone, publish, tmp_path):
    reader = Reader(phone, publish()).begin().say(*TO_THE_KITCHEN)
    publish(BACK_DOOR.replace("sits between", "snores between"))
    assert "published anew" in reader.reload().last_page
    assert "snores between" in reader.last_page
    publish(NIGHT_ROUND)
    assert "another story" in reader.reload().notices
    with reader.page.expect_download() as started:
        reader.tap("Download it")
    assert b'"title":"The Back Door"' in started.value.path().read_bytes()
    assert reader.begin().other_games() == ["Pip · The kitchen"]


def test_full_storage_is_told_and_catches_up(phone, publish):
    phone.add_init_script(FULL)
    reader = Reader(phone, publish()).begin()
    reader.page.evaluate("window.full = true")
    assert "storage is full" in reader.say(*TO_THE_KITCHEN).notices
    reader.page.evaluate("window.full = false")
    assert not reader.say("look").notices
    assert reader.reload().room == "The kitchen"


def test_blocked_storage_is_told_and_a_save_can_still_be_taken_away(phone, publish, tmp_path):
    phone.add_init_script(BLOCKED)
    reader = Reader(phone, publish())
    assert "does not let" in reader.notices
    save = reader.begin().say(*TO_THE_KITCHEN).download("Download save", tmp_path)
    assert "does not let" in reader.notices
    assert Reader(phone, publish()).load(save).room == "The kitchen"


def test_no_command_or_button_loses_a_game(phone, publish):
    reader = Reader(phone, publish()).begin().say("save den", *TO_THE_KITCHEN, "restore nowhere")
    assert "den" in reader.last_page
    assert reader.say("restore den").room == "The scullery"
    reader.say("take spoon", "restart").tap("Saves", "Make a new puppy").page.fill("#name", "Moss")
    assert sorted(reader.begin().other_games()) == ["Pip · The kitchen", *["Pip · The scullery"] * 3]
    reader.tap("Saves", "Delete", "Delete for good?", "Close")
    assert len(reader.reload().other_games()) == 3


def test_a_fault_in_a_turn_is_told_and_keeps_the_game(phone, publish, monkeypatch):
    reader = Reader(phone, publish()).begin().say(*TO_THE_KITCHEN[:2])
    with monkeypatch.context() as patch:
        patch.setattr(Playthrough, "completions", lambda _: 1 / 0)  # after the move has been made
        assert "nothing has changed" in reader.say("go north").last_page
    assert reader.say("look").room == "The scullery"
    reader.say("go north")
    reader.page.evaluate(
        "Worker.prototype.postMessage = function () { this.onmessage({data: {broken: 'no memory'}}) }; 0"
    )
    assert "has stopped (no memory)" in reader.say("go south").notices
    assert reader.reload().room == "The kitchen"
