"""What every Game must do. A game's own tests call `assert_conforms` with a few seeds and options."""

import json
import random
from typing import get_args

from storyrunner.core import patch, transcript
from storyrunner.core.game import Kind
from storyrunner.core.history import History
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.saves import SaveWriter, read_save
from storyrunner.terminal.lines import as_json

STRAY_LINES = ("", "help", "look", "0", "999", "no", "xyzzy plugh", "{name} %s \\", "recap", "undo", "undo")


def assert_conforms(game, start, folder, turns=120):
    """Plays one seeded random game twice: straight through, and through its save file at every turn.

    Gives the final status.
    """
    choose = random.Random(start.seed)
    path = folder / f"conformance-{choose.getrandbits(64)}.jsonl"
    straight = Playthrough(game, History(start))
    SaveWriter(path).update(Playthrough(game, History(start)).history, game.identity)
    lines, told = [], [transcript.exchange(None, straight.opening())]
    for _ in range(turns):
        save = read_save(path)
        save.require_story(game.identity, start.source)
        writer, resumed = SaveWriter(path, save), Playthrough(game, save.history)
        _assert_same_place(game, straight, resumed)
        assert save.over == straight.over
        if straight.over:
            break
        choices = straight.choices()
        assert choices, "a game in play has no move"
        stray = choose.random() < 0.15
        line = choose.choice(STRAY_LINES if stray else choices)
        before = straight.state
        kept = patch.plain(game.dump(before))
        reply = straight.play(line)
        assert patch.plain(game.dump(before)) == kept, f"{line!r} changed a state in place"
        assert reply.kind in get_args(Kind) and reply.passages, line
        assert stray or reply.kind not in ("unknown", "refused"), f"{line!r} was offered, then: {reply.passages}"
        assert as_json(straight, reply) == as_json(resumed, resumed.play(line)), line
        writer.update(resumed.history, game.identity)
        lines.append(line)
        told.append(transcript.exchange(line, reply))
    path.write_text(transcript.format_transcript(transcript.record(game, start, lines)), encoding="utf-8")
    assert list(transcript.read_transcript(path).exchanges) == told
    return straight.summary()["status"]


def _assert_same_place(game, straight, resumed):
    shown = as_json(straight, straight.opening())
    assert json.loads(json.dumps(shown))["state"]["status"] in ("playing", "won", "lost", "died")
    assert patch.plain(game.dump(resumed.state)) == patch.plain(game.dump(straight.state))
    assert resumed.opening().passages
    assert list(resumed.completions()) == list(straight.completions())
    assert list(resumed.status_bar()) == list(straight.status_bar())
