"""Finds every place where a story names an id, even in a story with errors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from storyrunner.content.nodes import Node
from storyrunner.content.problems import Position
from storyrunner.puppy.story.building import split_need

SECTIONS = {
    "devils": "devil",
    "puppies": "puppy",
    "things": "thing",
    "rooms": "room",
    "obstacles": "obstacle",
    "endings": "ending",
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
}
_TEXTS = ("text", "intro", "defeat", "says", "unsure", "arrives", "hint")


class Mention(NamedTuple):
    key: str
    id: str
    at: Position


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
            elif key in SECTIONS:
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
            if key in MAY_NAME:
                self._name(key, child)
            elif key in _TEXTS:
                self._text(child)
            elif key == "answers":
                for answer in child.items:
                    self._part(answer)
            elif key == "success":
                self._outcome(child)
            elif key == "failure":
                for _, outcome in self._entries(child):
                    self._outcome(outcome)
            elif key in ("approaches", "exits"):
                for _, way in self._entries(child):
                    self._name("to", way) if isinstance(way.value, str) else self._part(way)

    def _outcome(self, node: Node) -> None:
        if isinstance(node.value, str):
            self.told_outcomes.append(node)
            self._text(node)
        else:
            self._part(node)

    def _text(self, node: Node) -> None:
        self.texts.append(node)
        for variant in node.items:
            self._note_unread(variant)
            self._name("needs", variant["needs"])

    def _name(self, key: str, node: Node) -> None:
        self._note_unread(node)
        for item in node.items:
            self._note_unread(item)
            if isinstance(item.value, str):
                id = split_need(item.value)[0]
                self.mentions.append(Mention(key, id, item.at))
            elif item.entries:
                self._name(key, item["any"])

    def _note_unread(self, node: Node) -> None:
        if node.unread is not None:
            self.unread.update(re.findall(r"\w+", repr(node.unread.plain()).lower()))
