"""Walks a story's nodes, even one with errors, and collects the ids that it names, its texts and its outcomes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from storyrunner.content.nodes import Node
from storyrunner.content.problems import Position
from storyrunner.puppy.story.building import parse_need

# The sections whose ids are all different, each with what it defines.
SECTIONS = {
    "devils": "devil",
    "puppies": "puppy",
    "things": "thing",
    "rooms": "room",
    "obstacles": "obstacle",
    "endings": "ending",
    "counters": "counter",
}
_CAST = ("devil", "puppy", "thing")
# For each key that names ids, the kinds that it may name. Those with a space are forms, and not keys.
MAY_NAME = {
    "start": ("room",),
    "here": _CAST,
    "devil": ("devil",),
    "obstacles": ("obstacle",),
    "obstacle": ("obstacle",),
    "like": ("obstacle",),
    "to": ("room", "ending"),
    "goto": ("room", "ending"),
    "in": ("room",),
    "route": ("room",),
    "needs": ("thing", "puppy", "obstacle", "flag", "condition", "room"),
    "set": ("flag",),
    "unset": ("flag", "obstacle"),
    "give": ("thing", "puppy"),
    "lose": ("thing", "puppy"),
    "talk": ("conversation",),
    "add": ("counter",),
    "by": ("counter",),
    "move": _CAST,
    "move to": ("room",),
    "need compared": ("counter",),
    "need visited": ("room",),
    "need here": _CAST,
}
_NEED_FORMS = {"holds": "needs", "visited": "need visited", "here": "need here"}
_TEXTS = ("text", "intro", "defeat", "says", "unsure", "arrives", "hint")
_TABLES_OF_PARTS = {*SECTIONS, "events", "actions", "conversations"}


class Mention(NamedTuple):
    key: str
    id: str
    at: Position
    conversation: str | None = None  # the one that it is written in


@dataclass
class Survey:
    mentions: list[Mention] = field(default_factory=list)
    texts: list[Node] = field(default_factory=list)
    outcomes: list[Node] = field(default_factory=list)
    needs: list[list[Node]] = field(default_factory=list)  # each list is of needs that must hold together
    parts: list[Node] = field(default_factory=list)  # every map with keys of the format's own
    unread: set[str] = field(default_factory=set)  # every word in the parts that did not fit the schema
    _conversation: str | None = None

    def story(self, root: Node) -> None:
        self.parts.append(root)
        for key, section in self._entries(root):
            if key in _TABLES_OF_PARTS:
                for id, part in self._entries(section):
                    self._conversation = id if key == "conversations" else None
                    self._part(part)
                self._conversation = None
            elif key == "conditions":
                for _, text in self._entries(section):
                    self._text(text)
            else:
                self._value(key, section)

    def _entries(self, node: Node) -> Iterator[tuple[str, Node]]:
        self._note_unread(node)
        for key, child in node.entries.items():
            for version in (child, *child.twins):
                self._note_unread(version)
                yield key, version

    def _part(self, node: Node) -> None:
        self.parts.append(node)
        for key, child in self._entries(node):
            self._value(key, child)

    def _value(self, key: str, node: Node) -> None:
        """A key means the same wherever it stands."""
        if key in ("needs", "hunts"):
            self._needs(node.items)
        elif key in ("add", "move"):
            for id, value in self._entries(node):
                self._mention(key, id, value.head)
                if key == "move" and value.value != "none":
                    self._names("move to", value)
        elif key in MAY_NAME:
            self._names(key, node)
        elif key in _TEXTS:
            self._text(node)
        elif key in ("answers", "harder", "easier"):
            for item in node.items:
                self._part(item)
        elif key in ("success", "do", "meeting"):
            self._outcome(node)
        elif key in ("failure", "roll"):
            for _, outcome in self._entries(node):
                self._outcome(outcome)
        elif key in ("approaches", "choices", "exits"):
            for _, way in self._entries(node):
                self._names("to", way) if isinstance(way.value, str) else self._part(way)

    def _outcome(self, node: Node) -> None:
        self.outcomes.append(node)
        for case in node.items:
            self._text(case) if isinstance(case.value, str) else self._part(case)

    def _text(self, node: Node) -> None:
        self.texts.append(node)
        for variant in node.items:
            for key, child in self._entries(variant):
                if key == "needs":
                    self._needs(child.items)
                else:
                    for text in child.items if key in ("cycle", "shuffle") else [child]:
                        self._text(text)

    def _needs(self, needs: list[Node]) -> None:
        self.needs.append(needs)
        for node in needs:
            if isinstance(node.value, str):
                need = parse_need(node.value)
                self._mention(_NEED_FORMS.get(need.test, "need compared"), need.id, node.at)
            for key, group in self._entries(node):
                for together in [group.items] if key == "all" else [[option] for option in group.items]:
                    self._needs(together)

    def _names(self, key: str, node: Node) -> None:
        for item in node.items:
            self._note_unread(item)
            if isinstance(item.value, str):
                self._mention(key, item.value, item.at)

    def _mention(self, key: str, id: str, at: Position) -> None:
        self.mentions.append(Mention(key, id, at, self._conversation))

    def _note_unread(self, node: Node) -> None:
        if node.unread is not None:
            self.unread.update(re.findall(r"\w+", repr(node.unread.plain()).lower()))
