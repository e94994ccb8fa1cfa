"""The command, and the files that it writes."""

import gzip
import json
import os
import re
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from storyrunner.content.errors import UserError
from storyrunner.web import runtime as pinned
from storyrunner.web.writing import RECEIPT, write_site
from tests.support.author import BACK_DOOR, write
from tests.support.table import run
from tests.test_installed import built_wheel, python

OLD = {"index.html": b"old", "story-1/game.zip": b"1", "page/book.js": b"js"}
NEW = {"index.html": b"new", "story-2/game.zip": b"2", "page/book.js": b"js"}
# Plays with nothing but the standard library and what the site ships.
PLAY = """
import json, sys
sys.path.insert(0, ".")
from storyrunner.web.session import serve
answer = serve()
print(answer(json.dumps({"request": "begin", "options": {"puppy": "mutt"}, "seed": 1, "rolls": []})))
for line in sys.argv[1:]:
    print(answer(json.dumps({"request": "play", "line": line})))
"""


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_house_is_small_licensed_and_needs_no_other_library(pyodide, tmp_path):
    assert run("publish", "house", tmp_path / "site", "--runtime", pyodide).status == 0
    files = contents(tmp_path / "site")
    assert sum(len(gzip.compress(content, 6)) for content in files.values()) < 8_000_000
    for licence in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "SIL OPEN FONT",
        "storyrunner contributors",
    ):
        assert licence.encode() in files["licences.txt"]
    zipfile.ZipFile(next(tmp_path.glob("site/story-*/game.zip"))).extractall(tmp_path / "game")
    lines = ("could I nudge teh peg?", "yes", "is there a chair?", "tell Spare to sit", "hint", "map", "dig", "why?")
    told = python("-I", "-S", "-c", PLAY, *lines, cwd=tmp_path / "game").splitlines()
    assert [json.loads(line).get("error") for line in told] == [None] * (len(lines) + 1)


def test_an_installed_wheel_publishes_and_serves_and_gives_no_path_away(pyodide, tmp_path):
    zipfile.ZipFile(built_wheel(tmp_path)).extractall(tmp_path / "installed")
    story, site = write(tmp_path / "private" / "door.yaml"), tmp_path / "site"
    write(site / "notes.txt", "mine")
    command = [sys.executable, "-m", "storyrunner", "publish", story, site, "--serve", "--runtime", pyodide.parents[1]]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline() + server.stdout.readline())[0]
            page = urlopen(address).read()
            for name in json.loads((site / RECEIPT).read_bytes())["files"]:
                assert urlopen(address + name).read() == (site / name).read_bytes()
            with pytest.raises(HTTPError, match="404"):
                urlopen(address + "notes.txt")
        finally:
            server.send_signal(signal.SIGINT) if os.name != "nt" else server.terminate()
    assert b"The Back Door" in page
    assert len(list(site.glob("page-*/*"))) == len(list(Path(pinned.__file__).with_name("page").iterdir()))
    game = zipfile.ZipFile(next(site.glob("story-*/game.zip")))
    assert "storyrunner/puppy/table/game.py" in game.namelist()
    assert not any(tmp_path.name.encode() in content for content in (page, *map(game.read, game.namelist())))


def test_a_story_with_errors_is_refused_as_by_play_and_stickhouse_plainly(tmp_path):
    story, no_copy = write(tmp_path / "bad.yaml", BACK_DOOR.replace("to: kitchen", "to: kitchin")), tmp_path / "none"
    assert run("publish", story, tmp_path / "site", "--runtime", no_copy) == run("play", story)
    refused = run("publish", "stickhouse", tmp_path / "site", "--runtime", no_copy)
    assert (refused.status, "for puppy stories" in refused.err) == (2, True)
    assert not (tmp_path / "site").exists()


def test_publishing_again_replaces_the_site_and_leaves_other_files(tmp_path):
    write(tmp_path / "CNAME", "mine")
    write_site(OLD, tmp_path)
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == {**NEW, "CNAME": b"mine", RECEIPT: (tmp_path / RECEIPT).read_bytes()}
    assert not (tmp_path / "story-1").exists()


@pytest.mark.parametrize("published_before", [False, True])
@pytest.mark.parametrize("theirs", ["index.html", "story-2", "story-2/game.zip", RECEIPT])
def test_a_file_that_publish_did_not_write_stops_it_before_anything_is_written(tmp_path, theirs, published_before):
    if published_before:
        write_site(OLD, tmp_path)
    write(tmp_path / theirs, "mine")
    before = contents(tmp_path)
    with pytest.raises(UserError, match="is in the way"):
        write_site(NEW, tmp_path)
    assert contents(tmp_path) == before


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, outside = tmp_path / "site", write(tmp_path / "outside" / "kept", "old")
    write_site(OLD, site)
    receipt = json.loads((site / RECEIPT).read_bytes())
    receipt["files"] |= dict.fromkeys(("../outside/kept", str(outside)), receipt["files"]["index.html"])
    write(site / RECEIPT, json.dumps(receipt))
    write_site(NEW, site)
    (site / "story-1").symlink_to(outside.parent)
    with pytest.raises(UserError, match="is in the way"):
        write_site(OLD, site)
    assert contents(outside.parent) == {"kept": b"old"}


def test_a_zip_has_the_page_at_its_top_and_replaces_only_its_own_kind(tmp_path):
    target = tmp_path / "Story.ZIP"
    write_site(OLD, target)
    write_site(NEW, target)
    with zipfile.ZipFile(target, "a") as archive:
        assert set(archive.namelist()) == {*NEW, RECEIPT}
        archive.writestr("cover.png", "mine")
    for theirs in (target, write(tmp_path / "notes.zip", "mine"), write(tmp_path / "story.yaml")):
        before = theirs.read_bytes()
        with pytest.raises(UserError, match="is in the way"):
            write_site(OLD, theirs)
        assert theirs.read_bytes() == before


@pytest.fixture
def cdn(host, runtime, monkeypatch, tmp_path):
    """Our own server stands in for the real one, which no test ever asks."""
    monkeypatch.setattr(pinned, "CDN", host.put("cdn/", runtime))
    monkeypatch.setattr(pinned, "cache_folder", lambda: tmp_path / "cache")
    return host.files


def test_the_runtime_is_downloaded_once_and_a_damaged_cache_is_mended(cdn, runtime, tmp_path):
    ran = run("publish", "back-door", tmp_path / "site")
    assert (ran.status, "Downloading Pyodide" in ran.err) == (0, True)
    next(tmp_path.glob("cache/*/pyodide.mjs")).write_bytes(bytes(len(runtime["pyodide.mjs"])))
    steps = []
    assert pinned.download(lambda *step: steps.append(step)) == runtime
    assert steps[-1] == (len(runtime["pyodide.mjs"]),) * 2
    cdn.clear()
    assert pinned.download(pytest.fail) == runtime


@pytest.mark.parametrize(("served", "cause"), [(None, "Not Found"), (b"<html>Sign in first</html>", "right hash")])
def test_a_failed_download_names_the_way_round_it(cdn, tmp_path, served, cause):
    cdn.pop("cdn/pyodide.mjs") if served is None else cdn.update({"cdn/pyodide.mjs": served})
    ran = run("publish", "back-door", tmp_path / "site")
    assert ran.status == 2
    assert cause in ran.err
    assert f"npm install pyodide@{pinned.VERSION}" in ran.err
    assert not contents(tmp_path)


def test_a_copy_of_another_release_is_refused(tmp_path):
    write(tmp_path / "pyodide.mjs", "older")
    ran = run("publish", "back-door", tmp_path / "site", "--runtime", tmp_path)
    assert (ran.status, "from another release" in ran.err) == (2, True)


def test_the_manual_and_the_tests_name_the_pinned_release():
    here = Path(__file__).parent
    assert json.loads((here / "package.json").read_bytes())["dependencies"]["pyodide"] == pinned.VERSION
    assert f"npm install pyodide@{pinned.VERSION}" in (here.parents[1] / "docs" / "publishing.md").read_text("utf-8")
