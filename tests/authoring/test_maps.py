from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from storyrunner.authoring.maps.layout import lay_out
from storyrunner.authoring.maps.model import Card, Chart, Link
from storyrunner.authoring.maps.svg import Shade, draw
from storyrunner.authoring.maps.text import as_dot
from storyrunner.puppy.authoring.chart import chart
from storyrunner.puppy.story.loading import load_story
from tests.support.author import BACK_DOOR, write
from tests.support.browser import in_browser
from tests.support.story_files import NIGHT_ROUND, RECIPES
from tests.support.table import bundled_story, run

PAIRS = st.lists(st.tuples(st.integers(0, 11).map(str), st.integers(0, 11).map(str)), max_size=20)


@pytest.mark.parametrize("form", ["text", "mermaid", "dot", "svg", "html"])
def test_each_form_has_rooms_exits_difficulties_and_branches(form):
    status, out, _ = run("map", "back-door", "--format", form)
    assert status == 0
    assert all(part in out for part in ("The scullery", "north", "strength 14", "bad → the raised stick", "dark"))


def test_links_follow_exits_and_failures():
    def links(brief):
        return {(link.source, link.target, link.kind) for link in chart(bundled_story(), brief).links}

    exits = {("scullery", "kitchen", "exit"), ("kitchen", "scullery", "exit"), ("kitchen", "free", "exit")}
    raised = {(room, trouble, "failure") for room in ("scullery", "kitchen") for trouble in ("playful", "angry")}
    assert links(False) == exits | raised | {("playful", "angry", "failure"), ("angry", "dark", "failure")}
    assert links(True) == exits | {("scullery", "dark", "failure"), ("kitchen", "dark", "failure")}


def test_a_card_can_be_shaded():
    svg = draw(chart(bundled_story(), brief=True), {"kitchen": Shade(1, "12% harmed")})
    assert "12% harmed" in svg and svg.count('<rect class="shade"') == 1


@given(st.lists(st.tuples(st.integers(50, 300), st.integers(20, 300)), min_size=12, max_size=12), PAIRS, PAIRS)
def test_no_box_is_overlapped_or_crossed(sizes, links, lesser):
    layout = lay_out({str(id): size for id, size in enumerate(sizes)}, links, lesser)
    boxes = layout.boxes.values()
    assert all(box.width / 2 <= box.x <= layout.width - box.width / 2 for box in boxes)
    for one, other in combinations(boxes, 2):
        assert abs(one.x - other.x) > (one.width + other.width) / 2 or one.floor < other.y or other.floor < one.y
    assert set(map(frozenset, layout.routes)) == {frozenset(pair) for pair in links + lesser if pair[0] != pair[1]}
    for x, y in (point for route in layout.routes.values() for point in route[2:-1]):
        assert not any(abs(x - box.x) < box.width / 2 and box.y <= y <= box.y + box.height for box in boxes)


def test_a_thousand_rooms_that_all_lead_back_stay_narrow():
    ids = [str(number) for number in range(1000)]
    layout = lay_out(dict.fromkeys(ids, (100, 40)), [*pairwise(ids), *((id, "0") for id in ids)])
    assert len(layout.boxes) == 1000 and layout.width < 1000


def test_the_output_s_name_gives_the_format_and_never_costs_the_story(tmp_path):
    story = write(tmp_path / "door.yaml")
    assert run("map", story, "-o", tmp_path / "map.SVG").status == 0
    assert (tmp_path / "map.SVG").read_text(encoding="utf-8").startswith("<svg")
    assert run("map", story, "-o", tmp_path / "map.png").status == 2
    assert run("map", story, "--format", "svg", "-o", story).status == run("print", story, "-o", story).status == 2
    assert story.read_text(encoding="utf-8") == BACK_DOOR


def test_a_brief_map_in_text_has_the_ways_between_rooms():
    _, scullery, kitchen, *_ = run("map", "back-door", "--brief").out.split("\n\n")
    assert scullery.splitlines()[1:] == ["  go north → The kitchen", "  trouble → dark"]
    assert "  go south → The scullery" in kitchen


@pytest.mark.parametrize(("result", "green"), [("won", True), ("lost", False), ("died", False)])
def test_a_success_is_green_unless_it_loses_the_game(result, green):
    cards = {"a": Card("start", "A", "a"), "b": Card(result, "B", "b")}
    drawn = Chart("T", cards, [Link("a", "b", "success", "success")])
    assert ('<path class="success"' in draw(drawn)) is green
    assert ("#2c7a43" in next(row for row in as_dot(drawn).splitlines() if "->" in row)) is green


def test_the_house_s_page_has_no_type_under_12_pixels(tmp_path):
    assert run("map", "house", "-o", tmp_path / "map.html").status == 0
    smallest = """Math.min(...[...document.querySelectorAll("text, p")].map(text =>
        parseFloat(document.defaultView.getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1)))"""
    assert in_browser(tmp_path / "map.html", smallest, width=900) >= 12


def test_links_follow_the_devices():
    def links(brief):
        return {(link.source, link.target, link.kind) for link in chart(load_story(NIGHT_ROUND), brief).links}

    assert links(False) >= {
        ("corridor", "vacuum", "failure"),
        ("kitchen", "sister", "success"),
        ("sister", "torch", "failure"),
        ("torch", "caught", "failure"),
        ("bedroom", "talk introductions", "success"),
        ("talk introductions", "talk the_slipper", "success"),
        ("(everywhere)", "too_late", "success"),
    }
    assert links(True) >= {("kitchen", "caught", "failure"), ("(everywhere)", "too_late", "success")}


def test_the_cards_name_each_device():
    out = run("map", NIGHT_ROUND).out
    wanted = ["counter noise, 0 to 3", "sleight harder by noise", "on a 6 → biscuits +1", "The kitchen (2 turns) →"]
    wanted += ["needs not visited corridor", "like first_door", "if biscuits = 2 → noise +1", "needs sister here"]
    assert [part for part in wanted if part not in out] == []


@pytest.mark.parametrize("title", RECIPES)
def test_every_recipe_has_a_map_and_a_sheet(title, tmp_path):
    story = write(tmp_path / "a.yaml", RECIPES[title])
    assert run("map", story, "--format", "html").status == run("print", story).status == 0
