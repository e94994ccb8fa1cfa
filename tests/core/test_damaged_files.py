"""A stranger's save or transcript is played or refused, quickly, with no traceback and no harm to the file."""

import random

import pytest

from storyrunner.content.safe_text import UNSAFE
from storyrunner.core.files import MAX_LINES
from storyrunner.core.history import History, Start
from tests.support.damage import damaged, samples, stickhouse_samples, use
from tests.support.table import run

DEEP = b"[" * 900 + b"]" * 900


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return samples(tmp_path_factory.mktemp("sound"))


def test_random_damage(sound, tmp_path):
    path, statuses = tmp_path / "file", set()
    for seed in range(200):
        chance = random.Random(seed)
        kind, content = chance.choice(sound)
        path.write_bytes(content := damaged(content, chance))
        status, out, err = use(kind, path, chance)
        assert not UNSAFE.search(out + err), seed
        assert status != 2 or (err and path.read_bytes() == content), seed
        statuses.add((kind, status))
    assert statuses >= {("save", 0), ("save", 2), ("transcript", 0), ("transcript", 2)}


@pytest.mark.parametrize(
    "harm",
    [
        pytest.param(lambda content: content.replace(b'"puppy":', b'"x":' + DEEP + b',"puppy":', 1), id="deep"),
        pytest.param(lambda content: content.replace(b'"seed":', b'"seed":' + b"9" * 4300 + b',"x":', 1), id="digits"),
        pytest.param(
            lambda content: content.replace(b'"seed":', b'"x":[' + b"{}," * 400_000 + b'1],"seed":', 1), id="wide"
        ),
        pytest.param(lambda content: content + b"\n" * MAX_LINES, id="long"),
    ],
)
@pytest.mark.parametrize(("kind", "command"), [("save", "play back-door --save"), ("transcript", "test back-door")])
def test_what_passes_a_limit_is_refused(sound, tmp_path, harm, kind, command):
    (path := tmp_path / "file").write_bytes(harm(next(content for its, content in sound if its == kind)))
    status, _, err = run(*command.split(), path)
    assert status == 2 and str(path) in err


@pytest.mark.parametrize(
    "entry",
    [b'{"step":"talk","x":' + DEEP + b"}", b'{"step":"talk","dice":' + b"9" * 4300 + b"}"],
    ids=["deep", "digits"],
)
def test_a_turn_that_could_not_be_written_again_is_refused(sound, tmp_path, entry):
    (path := tmp_path / "file").write_bytes(sound[0][1] + entry + b"\n")
    status, _, err = run("play", "back-door", "--save", path, typed="save x\ntry gate.latch\nyes\n")
    assert status == 2 and "damaged at line" in err


def test_a_swollen_state_is_not_copied_for_every_move():
    history = History(Start("puppy", None))
    history.replay({"step": "reveal", "edits": [["put", ["notes"], "x" * 900_000]]})
    for _ in range(1000):
        history.replay({"step": "move"})
    assert 1 < len(list(history.earlier())) < 20


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_transcript_that_an_editor_has_saved_replays(sound, tmp_path, encoding):
    text = next(content for kind, content in sound if kind == "transcript").decode()
    text = text.replace("\n", " \n").replace("Cold tiles and", "Cold\xa0tiles\n  and").replace("\n", "\r\n")
    (path := tmp_path / "file").write_bytes(text.encode(encoding))
    assert "1 the same" in run("test", "back-door", path).out


def test_the_second_game_s_files(tmp_path, monkeypatch):
    sound, path = stickhouse_samples(tmp_path), tmp_path / "file"
    assert "1 the same" in run("test", "stickhouse", tmp_path / "haunt.txt").out
    path.write_bytes(sound[3][1].replace(b'"mode": "haunt"', b'"mode": "\\ud800"', 1))
    assert "cannot be replayed" in run("test", "stickhouse", path).err
    # As players run it: a state that is well formed but impossible may fail in a turn, which then changes nothing.
    monkeypatch.delenv("STORYRUNNER_DEBUG")
    for seed in range(40):
        chance = random.Random(seed)
        kind, content = chance.choice(sound)
        path.write_bytes(content := damaged(content, chance))
        status, out, err = use(kind, path, chance, "stickhouse")
        assert not UNSAFE.search(out + err) and (status != 2 or path.read_bytes() == content), seed
