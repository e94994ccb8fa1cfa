"""Saves and transcripts, and seeded damage to them."""

import json
import re

from tests.support.table import run

_GAMES = [
    (["--puppy", "collie"], "take spoon\ntry gate.chew\nyes\nundo\nis there a chair?\ndrop spoon\ntry gate.lever\n"),
    (["--puppy", "collie", "--dice", "ask"], "try gate.latch\nyes\n6 6\ngo north\njump over the keeper\n"),
    (["--with", "muzzle,spoon", "--marks", "2", "--rolls", "1,1"], "try gate.latch\nyes\nlook\ntry remove.nail\n"),
    (["--at", "kitchen", "--facing", "angry"], "hint\nthe stick\n"),
    (["--at", "kitchen", "--with", "watch"], "go out\n"),
    ([], "Pip\nmix\n"),
]
_LINES = ["yes", "undo", "undo", "look", "1", "again", "oops gate", "back", "recap", "sheet", "hint", "map", "i"]
_LINES += ["restart", "is there a chair?", "x chair", "x it", "dig under the gate", "try gate.latch", "take spoon"]
_STICK_LINES = ["1", "1", "1", "2", "undo", "look", "map", "sheet", "end"]
_VALUES = [None, True, 0, -1, 7, 1.5, 1e999, 10**30, "", "x", "\x1b[2J\ud800", "{name}", [], [[]], ["x"], [1], {}]
_VALUES += [{"x": 1}, "gate", "kitchen", "spoon", "keeper", "free", "angry", "sure", "undo", "cut", "set", ["keeper"]]
_SCRAPS = [b"\0", b"\xff", b"\n", b"\r", b'"', b"[" * 5000, b"9" * 5000, b"\n> ", b"\nthrown: ", b"\x1b", b"\n#"]


def samples(folder):
    """Sound ones, each as its kind and its bytes."""
    made = []
    for number, (flags, typed) in enumerate(_GAMES):
        save, transcript = folder / f"{number}.jsonl", folder / f"{number}.txt"
        ran = run("play", "back-door", "--seed", 1, "--save", save, "--record", transcript, *flags, typed=typed)
        assert ran.status == 0
        made += [("save", save.read_bytes())] * 3 + [("transcript", transcript.read_bytes())]
    return made


def stickhouse_samples(folder):
    made = []
    for mode in ("haunt", "dungeon"):
        save, transcript = folder / f"{mode}.jsonl", folder / f"{mode}.txt"
        flags = ("--mode", mode, "--players", "roy,haley:bot,durkon:bot", "--save", save, "--record", transcript)
        assert run("play", "stickhouse", "--seed", 1, *flags, typed="1\n" * 12).status == 0
        made += [("save", save.read_bytes())] * 3 + [("transcript", transcript.read_bytes())]
    return made


def use(kind, path, chance, story="back-door"):
    typed = "".join(f"{line}\n" for line in chance.choices(_LINES if story == "back-door" else _STICK_LINES, k=5))
    if kind == "save":
        extra = chance.choice([[], ["--json"], ["--record", path.with_suffix(".txt")]])
        return run("play", story, "--save", path, *extra, typed=typed)
    if chance.random() < 0.5:
        return run("play", story, "--replay", path, typed=typed)
    return run("test", story, path, *chance.choice([[], ["--accept"]]))


def damaged(content, chance):
    """Mostly one JSON value is changed, since broken bytes seldom get past the parser."""
    lines, kind = content.split(b"\n"), chance.random()
    if kind < 0.15:
        at = chance.randrange(len(content))
        return content[:at] + chance.choice(_SCRAPS) + content[at + chance.choice([0, 1, 30, len(content)]) :]
    if kind < 0.25:
        lines.insert(chance.randrange(len(lines)), chance.choice(lines))
        del lines[chance.randrange(len(lines))]
        return b"\n".join(lines)
    index = chance.choice([index for index, line in enumerate(lines) if re.match(rb"(\w+: )?\{", line)])
    lead, brace, rest = lines[index].partition(b"{")
    value = json.loads(brace + rest)
    holder, key = chance.choice(list(_places(value)))
    if kind < 0.35:
        del holder[key]
    else:
        holder[key] = chance.choice(_VALUES)
    lines[index] = lead + json.dumps(value).encode()
    return b"\n".join(lines)


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])
