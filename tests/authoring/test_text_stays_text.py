"""Whatever a story says, in whichever field, each form shows it and obeys none of it."""

import json
import re
import shutil
import subprocess
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from storyrunner.content.safe_text import UNSAFE
from tests.support.author import write
from tests.support.table import run

NASTY = [
    "<script>x()</script><img src=x>",
    "\x1b[2J\x07\x9b\u202e\x00\x0c",
    '"]; a -> b [label="\\',
    "]]></text></style><!-- &lt; &",
    "[a](b) ![c](d) *e* _f_ `g` | h",
    "# a\n\n- b\n---\n    c\n```",
    "1. %%{init: {}}%% $$x$$ #35; fa:fa-x",
    "{{ 7 * 7 }} \\N \\l <http://a.b>",
]


def story_saying(words):
    outcome = {"text": words, "obstacle": "none"}
    approach = {"say": words, "check": {"tail": 7}, "hint": words, "success": {"text": words, "goto": "end"}}
    answer = {"about": "x", "text": words}
    story = {
        **{"format": 1, "game": "puppy", "title": words, "author": words, "intro": words, "start": "graph"},
        "about": {"summary": words, "content_note": words},
        "puppies": {"pal": {"name": words, "text": words, "says": words, "answers": answer}},
        "rooms": {"graph": {"name": words, "text": words, "here": "pal", "obstacles": "node", "exits": {words: "end"}}},
        "obstacles": {
            "node": {"name": words, "text": words, "material": words, "failure": {"near": outcome}}
            | {"approaches": {"go": approach}}
        },
        "endings": {"end": {"result": "won", "name": words, "text": words}},
    }
    return json.dumps(story, indent=1)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.shape, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.shape |= {tag, *((tag, name) for name, _ in attributes)}

    def handle_comment(self, data):
        self.shape.add("comment")

    def handle_data(self, data):
        self.text += data


def forms(folder, words):
    story = write(folder / "story.yaml", story_saying(words))
    wanted = [("map", form) for form in ("text", "mermaid", "dot", "svg", "html")]
    ran = {key: run(key[0], story, "--format", key[1]) for key in (*wanted, ("print", "markdown"), ("print", "html"))}
    assert [one.err for one in ran.values() if one.status] == []
    out = {" ".join(key): one.out for key, one in ran.items()}
    return out | {"print markdown": MarkdownIt().enable("table").render(out["print markdown"])}


@pytest.fixture(scope="module")
def harmless(tmp_path_factory):
    return forms(tmp_path_factory.mktemp("harmless"), "plain words")


@pytest.mark.parametrize("words", NASTY)
def test_every_form(tmp_path, harmless, words):
    out, flat = forms(tmp_path, words), " ".join(words.split())
    assert not any(UNSAFE.search(text) for text in out.values())
    ElementTree.fromstring(out["map svg"])
    for form in ("map svg", "map html", "print html", "print markdown"):
        page = Page(out[form])
        assert page.shape == Page(harmless[form]).shape, form
        assert UNSAFE.search(words) or flat in " ".join(page.text.split()), form
    label = r'"(?:<br/>|#\d+;|[^"<>#`%$&*\n])*"'
    assert re.sub(label, "", out["map mermaid"]) == re.sub(label, "", harmless["map mermaid"])
    assert out["map text"].count("\n") == harmless["map text"].count("\n")
    string = r'"(?:\\[\\"l]|[^"\\\n])*"(?: \+ )?'
    assert re.sub(string, "", out["map dot"]) == re.sub(string, "", harmless["map dot"])


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
@pytest.mark.parametrize("words", [NASTY[2], NASTY[3], NASTY[7]])
def test_graphviz_shows_the_words(tmp_path, words):
    dot = run("map", write(tmp_path / "story.yaml", story_saying(words)), "--format", "dot").out
    drawn = subprocess.run(["dot", "-Tsvg"], input=dot.encode(), capture_output=True, check=True)
    assert not drawn.stderr and drawn.stdout.count(b'class="node"') == 2
    assert words in "".join(ElementTree.fromstring(drawn.stdout).itertext())


@pytest.mark.parametrize("words", ["go direction TB now", "direction\xa0LR", "a $$x$$", "a\\nb", "fa:fa-car"])
def test_mermaid_finds_no_markup_before_or_after_it_decodes_numbers(tmp_path, words):
    """The patterns are those that Mermaid looks for."""
    graph = run("map", write(tmp_path / "story.yaml", story_saying(words)), "--format", "mermaid").out
    decoded = re.sub(r"#(\d+);", lambda number: chr(int(number[1])), graph)
    assert not re.search(r"direction\s+(TB|BT|RL|LR|TD)", graph)
    assert not re.search(r"\$\$|\\n|fa:fa-", decoded)
    assert " ".join(words.split()) in decoded.replace("\u2060", "")
