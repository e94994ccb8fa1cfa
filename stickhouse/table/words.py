"""The game's own lines, and the names of things."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from stickhouse.engine.board import Board
from stickhouse.engine.house import FAR, room_of
from storyrunner.content.data import read_bundled

_FOLDER = Path(__file__).resolve().parent.parent / "words"


@cache
def lines(file: str) -> Mapping[str, str]:
    found: Mapping[str, str] = read_bundled(_FOLDER / f"{file}.yaml", "stick-words")
    return found


def say(key: str, /, **fields: object) -> str:
    """The line with the key `FILE.KEY`, filled in. Where `count` is 1, `KEY_one` is used if there is one."""
    file, _, line = key.partition(".")
    known = lines(file)
    return known.get(f"{line}_one" if fields.get("count") == 1 else line, known[line]).format_map(fields)


def suffix(key: str, when: object = True, /, **fields: object) -> str:
    """A line to append to other words, with its leading space. Empty unless `when` holds."""
    text = say(key, **fields) if when else ""
    return f" {text}" if text and not text.startswith((",", ";")) else text


def joined(things: Iterable[str], joint: str = "and") -> str:
    *others, last = list(things) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(things: Iterable[str]) -> list[str]:
    """The things, with repeats given once with their number."""
    every = list(things)
    return [thing if every.count(thing) == 1 else f"{thing} (x{every.count(thing)})" for thing in dict.fromkeys(every)]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def term(id: str) -> str:
    """The display name of a stat, floor, ability or the like."""
    return lines("names").get(id, id)


def title(board: Board, id: str) -> str:
    names = board.pack.names
    if id.endswith(FAR):
        return say("names.far_side", room=names[room_of(id)])
    kind, _, number = id.partition(":")
    if number and kind in board.pack.haunt_monsters:
        monster = board.pack.haunt_monsters[kind]
        others = number != "1" or any(foe.kind == kind and foe.id != id for foe in board.table.foes.values())
        return (
            f"{monster.name} {number}"
            if others or monster.every or board.for_party(monster.count) > 1
            else monster.name
        )
    return names.get(id) or term(id)


def name(board: Board, id: str) -> str:
    """A thing's name as it stands in a sentence: a room gets its article."""
    text = title(board, id)
    first = text.split()[0] if text else ""
    is_room = room_of(id) in board.pack.rooms
    return f"the {text}" if is_room and first != "The" and not first.endswith("'s") else text


def nth_name(board: Board, id: str, nth: int) -> str:
    """The name of a monster that follows others of its name, such as "the second Goblin Temp"."""
    if nth == 1:
        return name(board, id)
    key = f"nth_{nth}" if f"nth_{nth}" in lines("names") else "nth_later"
    return say(f"names.{key}", name=title(board, id).removeprefix("The "))


def names(board: Board, ids: Iterable[str]) -> str:
    return joined(counted(name(board, id) for id in ids))
