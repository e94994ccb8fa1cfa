from hypothesis import given
from hypothesis import strategies as st

from storyrunner.core.game import Passage
from storyrunner.terminal.layout import cells, plain_text
from storyrunner.terminal.repl import status_line

words = st.lists(st.text("abé犬", min_size=1, max_size=5), min_size=1, max_size=30)


@given(words, st.integers(15, 60), st.sampled_from(["prose", "item"]))
def test_prose_wraps_by_words_at_any_width(words, width, style):
    rows = plain_text([Passage(" ".join(words), style)], width).split("\n")
    assert max(map(cells, rows)) <= width
    assert " ".join(rows).split() == words


def test_only_a_word_wider_than_the_screen_is_broken():
    assert plain_text([Passage("a woooooof")], 5) == "a\nwoooo\noof"


def test_a_numbered_item_hangs_under_its_words():
    assert plain_text([Passage("1. nose the latch open", "item")], 20) == "  1. nose the latch\n     open"


def test_a_diagram_is_spoken_for_screen_readers():
    diagram = [Passage("[a]--[b]", "diagram", spoken="A leads to B.")]
    assert (plain_text(diagram, 5), plain_text(diagram, spoken=True)) == ("[a]--[b]", "A leads to B.")


def test_the_status_bar_takes_a_second_row_when_it_must():
    assert status_line(["room", "marks", "skills"], 30) == " room | marks | skills"
    assert status_line(["room", "marks", "skills"], 16) == " room | marks\n skills"
