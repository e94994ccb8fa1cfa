"""Copies of a story joined end to end, so that winning one starts the next."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from benchmarks.shapes import Data
from storyrunner.puppy.story.loading import load_story

_SECTIONS = (
    *("rooms", "obstacles", "devils", "puppies", "things", "endings"),
    *("counters", "events", "actions", "conversations"),
)
_NAME_IDS = {
    *("needs", "any", "all", "hunts", "here", "obstacles", "devil", "to", "goto", "obstacle", "exits"),
    *("set", "unset", "give", "lose", "in", "route", "talk", "like", "by", "add", "move"),
}


def joined(folder: Path, copies: int) -> Data:
    """Each copy has ids of its own, and its events and actions keep to its own rooms."""
    whole: Data = {}
    for file in sorted(folder.glob("*.yaml")):
        for key, part in YAML(typ="safe").load(file).items():
            whole[key] = whole.get(key, {}) | part if key in _SECTIONS else part
    for one in (*whole.get("events", {}).values(), *whole.get("actions", {}).values()):
        one.setdefault("in", list(whole["rooms"]))
    ids = {id for key in _SECTIONS for id in whole.get(key, ())} | set(load_story(folder).flags)
    wins = [id for id, ending in whole["endings"].items() if ending["result"] == "won"]
    sections: dict[str, Data] = defaultdict(dict)
    for copy in range(copies):
        onward = dict.fromkeys(wins if copy + 1 < copies else (), f"{whole['start']}_{copy + 1}")
        names = {id: f"{id}_{copy}" for id in ids} | onward
        for key in (key for key in _SECTIONS if key in whole):
            sections[key] |= {names[id]: _renamed(one, names) for id, one in whole[key].items() if id not in onward}
    return {"format": 1, "game": "puppy", "title": f"{copies} in a row", "start": f"{whole['start']}_0", **sections}


def _renamed(part: Any, names: dict[str, str], key: str = "") -> Any:

    if isinstance(part, str):
        return re.sub(
            r"\w+" if key in _NAME_IDS else r"(?<=\{)\w+(?=\})", lambda word: names.get(word[0], word[0]), part
        )
    if isinstance(part, list):
        return [_renamed(item, names, key) for item in part]
    if not isinstance(part, dict):
        return part
    if key in ("add", "move"):
        return {names[id]: _renamed(value, names, key) for id, value in part.items()}
    return {
        inner: _renamed(value, names, key if key == "exits" and isinstance(value, str) else inner)
        for inner, value in part.items()
    }
