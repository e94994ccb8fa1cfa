"""The command line's flags, and the options that they and a YAML file set. Cheap to import."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from storyrunner.content.bundled import bundled
from storyrunner.content.wording import closest, folded, listed, ticked
from storyrunner.core.game import Document
from storyrunner.playtest.flags import add_common_flags, whole_number

SCHEMA = "stick-options"
_TRUTH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False, "none": False}


@cache
def option_schemas() -> Mapping[str, Any]:
    schema = json.loads((bundled("schemas") / f"{SCHEMA}.schema.json").read_bytes())
    return {name: option for name, option in schema["properties"].items() if name != "format"}


def setting_text(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _is_switch(option: str) -> bool:
    return isinstance(option_schemas()[option]["default"], bool)


def _allowed(option: str) -> tuple[list[str], range]:
    """The words and the numbers that the option can be set to."""
    schema = option_schemas()[option]
    forms = schema.get("anyOf", [schema])
    words = ["yes", "no"] if _is_switch(option) else [word for form in forms for word in form.get("enum", ())]
    return words, next((range(form["minimum"], form["maximum"] + 1) for form in forms if "minimum" in form), range(0))


def _forms(option: str) -> list[str]:
    words, numbers = _allowed(option)
    return words + ([f"{numbers[0]}..{numbers[-1]}"] if numbers else [])


def read_value(option: str, text: str) -> object:
    (words, numbers), word = _allowed(option), text.strip().lower()
    if "yes" in words and word in _TRUTH:
        return _TRUTH[word]
    if word in words:
        return word
    if word.isascii() and word.isdigit() and len(word) < 9 and int(word) in numbers:
        return int(word)
    raise ArgumentTypeError(f"{option} cannot be {ticked(text)}. Give {listed(_forms(option))}.")


def _option_named(text: str) -> str:
    if (option := folded(text)) in option_schemas():
        return option
    guess = closest(text, option_schemas())
    cure = f"Did you mean {ticked(guess)}?" if guess else f"The options are {listed(option_schemas(), 'and')}."
    raise ArgumentTypeError(f"{ticked(text)} is not an option. {cure}")


def _setting(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    option = _option_named(name)
    return option, read_value(option, value if equals else "yes")


def _comparison(text: str) -> tuple[str, list[object]]:
    """Read `--compare`. With no value, an option of two settings stands for both."""
    name, equals, values = text.partition("=")
    option = _option_named(name)
    words, numbers = _allowed(option)
    texts = values.split(",") if equals else words if not numbers else []
    if not 1 <= len(texts) <= 2:
        raise ArgumentTypeError(f"Give one setting of {option} to compare with, or two, from {listed(_forms(option))}.")
    return option, [read_value(option, text) for text in texts]


def add_game_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the game").add_argument
    add("--mode", type=str.lower, choices=("haunt", "dungeon"), help="survive the haunt, or beat Xykon")
    players = "such as roy,haley:bot; roy:speed picks the high stat, roy:without=SHTICK the basic shtick to leave out"
    add("--players", metavar="LIST", help=players)
    add("--haunt", metavar="ID", help="play this haunt, whatever the omen")
    add = parser.add_argument_group("house rules").add_argument
    add("--options", metavar="FILE", type=Path, help="a YAML file of the options below; flags override it")
    add("--option", metavar="NAME=VALUE", type=_setting, action="append", default=[], help="set one of them by name")
    for option, schema in option_schemas().items():
        bare: dict[str, Any] = {"nargs": "?", "const": True} if _is_switch(option) else {}
        about = f"{schema['description']} Default: {setting_text(schema['default'])}."
        flag, forms = f"--{option.replace('_', '-')}", "|".join(_forms(option))
        add(flag, metavar=forms, type=partial(read_value, option), help=about, **bare)


def add_playtest_flags(parser: ArgumentParser) -> None:
    add_game_flags(parser)
    add_common_flags(parser, "how many games to play (default: 400)")
    party = "without --players, deal each game this many characters at random (default: 4)"
    parser.add_argument("--party", metavar="N", type=whole_number(1, 6), default=4, help=party)
    compare = "play again with another setting of an option, and say what changed"
    parser.add_argument("--compare", metavar="NAME[=VALUE[,VALUE]]", type=_comparison, help=compare)


def game_options(arguments: Namespace) -> Document:
    """The options that saves and transcripts keep. The file of them is read now, so that those do not need it."""
    rules = _read_options_file(arguments.options) if arguments.options else {}
    rules |= dict(arguments.option)
    rules |= {option: value for option in option_schemas() if (value := getattr(arguments, option)) is not None}
    given = {"mode": arguments.mode, "players": arguments.players, "haunt": arguments.haunt}
    return {key: value for key, value in given.items() if value is not None} | {"rules": rules}


def _read_options_file(path: Path) -> dict[str, object]:
    from storyrunner.content.documents import read_document

    document = read_document(path, SCHEMA)
    if document.report.failed:
        raise document.report.failure()
    return {option: value for option, value in document.data.items() if option != "format"}
