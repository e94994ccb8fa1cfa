"""Finds every place where a story names an id, even in a story with errors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from storyrunner.content.nodes import Node
from storyrunner.content.problems import Position

SECTIONS = {
    "devils": "devil",
    "puppies": "puppy",
    "things": "thing",
    "rooms": "room",
    "obstacles": "obstacle",
    "endings": "ending",
    "counters": "counter",
}
# For each key that names ids, the kinds that it may name.
MAY_NAME = {
    "start": ("room",),
    "here": ("devil", "puppy", "thing"),
    "devil": ("devil",),
    "obstacles": ("obstacle",),
    "obstacle": ("obstacle",),
    "to": ("room", "ending"),
    "goto": ("room", "ending"),
    "needs": ("thing", "puppy", "obstacle", "flag", "condition", "room"),
    "set": ("flag",),
    "unset": ("flag", "obstacle"),
    "give": ("thing", "puppy"),
    "lose": ("thing", "puppy"),
    "in": ("room",),
    "route": ("room",),
    "like": ("obstacle",),
    "talk": ("conversation",),
    "add": ("counter",),
    "by": ("counter",),
    "compared": ("counter",),
    "visited": ("room",),
    "is here": ("devil", "puppy", "thing"),
    "move": ("devil", "puppy", "thing"),
    "move to": ("room",),
}
_TEXTS = ("text", "intro", "defeat", "says", "unsure", "arrives", "hint")


class Mention(NamedTuple):
    key: str
    id: str
    at: Position


def _need(node: Node) -> Mention:
    words = re.sub(r"^[Nn]ot +", "", node.value).split() or [""]
    if compared := re.match(r"(.+?) ?[<>=]", " ".join(words)):
        return Mention("compared", compared[1], node.at)
    if len(words) == 2:
        return Mention("visited", words[1], node.at) if words[0] == "visited" else Mention("is here", words[0], node.at)
    return Mention("needs", words[-1], node.at)


@dataclass
class Survey:
    mentions: list[Mention] = field(default_factory=list)
    texts: list[Node] = field(default_factory=list)
    told_outcomes: list[Node] = field(default_factory=list)  # those that are only a text
    unread: set[str] = field(default_factory=set)  # every word in the parts that did not fit the schema

    def story(self, root: Node) -> None:
        for key, section in self._entries(root):
            if key == "start":
                self._name(key, section)
            elif key in _TEXTS:
                self._text(section)
            elif key == "conditions":
                for _, text in self._entries(section):
                    self._text(text)
            elif key in ("harder", "easier"):
                for modifier in section.items:
                    self._part(modifier)
            elif key in SECTIONS or key in ("events", "actions", "conversations"):
                for _, part in self._entries(section):
                    self._part(part)

    def _entries(self, node: Node) -> Iterator[tuple[str, Node]]:
        self._note_unread(node)
        for key, child in node.entries.items():
            for version in (child, *child.twins):
                self._note_unread(version)
                yield key, version

    def _part(self, node: Node) -> None:
        """Any map with keys of the format's own: a key means the same in each."""
        for key, child in self._entries(node):
            if key in ("add", "move"):
                for id, value in self._entries(child):
                    self.mentions.append(Mention(key, id, value.head))
                    if key == "move" and value.value != "none":
                        self._name("move to", value)
            elif key == "hunts":
                self._name("needs", child)
            elif key in MAY_NAME:
                self._name(key, child)
            elif key in _TEXTS:
                self._text(child)
            elif key in ("answers", "harder", "easier"):
                for answer in child.items:
                    self._part(answer)
            elif key in ("success", "do", "meeting"):
                self._outcome(child)
            elif key in ("failure", "roll"):
                for _, outcome in self._entries(child):
                    self._outcome(outcome)
            elif key in ("approaches", "choices", "exits"):
                for _, way in self._entries(child):
                    self._name("to", way) if isinstance(way.value, str) else self._part(way)

    def _outcome(self, node: Node) -> None:
        if isinstance(node.value, str):
            self.told_outcomes.append(node)
            self._text(node)
        else:
            for case in node.items:
                self._part(case)

    def _text(self, node: Node) -> None:
        self.texts.append(node)
        for variant in node.items:
            self._note_unread(variant)
            self._name("needs", variant["needs"])
            inner = [variant["text"], variant["first"], variant["later"]]
            for text in (*inner, *variant["cycle"].items, *variant["shuffle"].items):
                if text.value is not None:
                    self._text(text)

    def _name(self, key: str, node: Node) -> None:
        self._note_unread(node)
        for item in node.items:
            self._note_unread(item)
            if isinstance(item.value, str):
                self.mentions.append(_need(item) if key == "needs" else Mention(key, item.value, item.at))
            elif item.entries:
                self._name(key, item["any"])
                self._name(key, item["all"])

    def _note_unread(self, node: Node) -> None:
        if node.unread is not None:
            self.unread.update(re.findall(r"\w+", repr(node.unread.plain()).lower()))
