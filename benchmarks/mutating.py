"""Makes each kind of author's mistake at every place in a sound file where it can be made."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from storyrunner.content.nodes import Node
from storyrunner.content.outline import block_end, indent_of, is_blank
from storyrunner.content.schema import load_schema
from storyrunner.puppy.story.mentions import MAY_NAME
from storyrunner.puppy.tables import SKILLS

_PROSE_KEYS = {"text", "intro", "defeat", "says", "arrives", "hint", "success", "name", "title", "summary"}
_PROSE_KEYS |= {"partial", "near", "bad", "disaster", "third"}
_NAME_TABLES = {"rooms", "obstacles", "devils", "puppies", "things", "endings", "approaches", "exits", "props", "prose"}
_LONG_SKILLS = {"bark": "Barking and growling", "eyes": "Sad puppy eyes", "tail": "Wiggling tail"}


class Mistake(NamedTuple):
    """`same`: the story must read as before. `fine`: it must have no problem. Else a problem must hold `names`."""

    kind: str
    row: int  # from 0
    lines: list[str]  # in place of the one at `row`
    result: Literal["same", "fine", "error", "warning"]
    names: str = ""

    def made_in(self, lines: list[str]) -> str:
        return "\n".join([*lines[: self.row], *self.lines, *lines[self.row + 1 :]])


def mistakes(lines: list[str], root: Node, file: str) -> Iterator[Mistake]:
    """`root` is the story as it was read, and `lines` are those of one of its files."""
    prose_lines: set[int] = set()
    for keys, node, parent in _walk(root, ()):
        if node.head.file != file:
            continue
        index = node.head.line - 1
        if node.key_at:
            yield from _in_key(lines, keys, node, parent)
        if isinstance(node.value, str | int):
            end = block_end(lines, index) if parent.style != "flow" else index + 1
            prose_lines.update(range(index + (node.style != "block"), end) if end > index + 1 else ())
            if node.style == "plain" and node.at.line == node.head.line and end == index + 1:
                yield from _in_value(lines[index], keys[-1], node, parent)
    for index, line in enumerate(lines):
        if not is_blank(line) and index not in prose_lines:
            yield from _in_layout(lines, index)
            if index + 1 not in prose_lines:
                yield Mistake("a real comment", index, [f"{line}  # or not, for testing"], "same")


def _walk(node: Node, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Node, Node]]:
    children = [((*keys, key), child) for key, child in node.entries.items()]
    for path, child in children or [(keys, item) for item in node.items if item is not node]:
        # An item that stands alone for a list has the list's key and style around it.
        alone = isinstance(child.value, list) and len(child.value) == 1 and child.value[0].at == child.at
        if alone and isinstance(child.value[0].value, str):
            child = Node(child.value[0].value, child.at, child.key_at, child.style)
        yield path, child, node
        yield from _walk(child, path)


def _misspellings(word: str) -> list[str]:
    slips = [word[:-2] + word[-1] + word[-2], word[:2] + word[3:]] if len(word) > 3 else [word + word[-1]]
    return [slip for slip in slips if slip != word]


def _in_key(lines: list[str], keys: tuple[str, ...], node: Node, parent: Node) -> Iterator[Mistake]:
    index, start, key = node.head.line - 1, node.head.column - 1, keys[-1]
    before, after = lines[index][:start], lines[index][start + len(key) :]
    if not lines[index].startswith(f"{key}:", start):
        return
    if key in load_schema("story").all_keys and not _NAME_TABLES & set(keys[-2:-1]):
        yield Mistake("capital key", index, [before + key.title() + after], "same")
        for slip in _misspellings(key):
            yield Mistake("misspelt key", index, [before + slip + after], "error", key)
    if key in _LONG_SKILLS and keys[-2] == "check":
        yield Mistake("long skill name", index, [before + _LONG_SKILLS[key] + after], "same")
    if after[2:]:
        yield Mistake("no space after the colon", index, [f"{before}{key}:{after[2:]}"], "error", "space")
    yield Mistake("no colon", index, [before + key + after[1:]], "error", "colon")
    siblings = list(parent.entries)
    if (place := siblings.index(key)) > 0:
        yield Mistake("duplicate key", index, [before + siblings[place - 1] + after], "error", siblings[place - 1])


def _in_value(line: str, key: str, node: Node, parent: Node) -> Iterator[Mistake]:
    index, start, text = node.at.line - 1, node.at.column - 1, str(node.value)
    if not line.startswith(text, start):
        return

    def written(value: str) -> list[str]:
        return [line[:start] + value + line[start + len(text) :]]

    if key in SKILLS and isinstance(node.value, int):
        yield Mistake("quoted number", index, written(f'"{text}"'), "same")
        yield Mistake("difficulty too high", index, written("41"), "error", "15")
    elif key not in _PROSE_KEYS and key != "set" and (key in MAY_NAME or key in ("north", "south", "east", "west")):
        id = text.split()[-1]
        for slip in () if id.isdigit() else _misspellings(id):
            yield Mistake("misspelt id", index, written(text.removesuffix(id) + slip), "error", id)
        yield Mistake("curly quotes", index, written(f"“{text}”"), "error", "quot")
    elif key in _PROSE_KEYS or key == "say":
        yield Mistake("a number as text", index, written("1984"), "fine")
        yield Mistake("prose opens with speech", index, written(f'"Up you go," he says. {text}'), "error", "quot")
        yield Mistake("prose opens with the name", index, written(f"{{name}} waits. {text}"), "error", "quot")
        yield Mistake("prose opens with a sign", index, written(f"*Sniff.* {text}"), "error", "quot")
        yield Mistake("colon in prose", index, written(f"Beware: {text}"), "error", "quot")
        yield Mistake("colon in prose", index, written(f"{text} It reads: keep out."), "error", "quot")
        yield Mistake("unclosed quote", index, written(f'"{text}'), "error", "quot")
        if parent.style != "flow":
            yield Mistake("hash cuts prose", index, written(f"Cage #2. {text}"), "warning", "quot")
            yield Mistake("curly quotes", index, written(f"“{re.sub('[“”]', '', text)}”"), "warning", "quot")
        else:
            yield Mistake("hash cuts prose", index, written(f"Cage #2. {text}"), "error", "quot")
        if parent.style == "flow" and node.key_at:
            yield Mistake("comma inside braces", index, written(f"Too slow, little one. {text}"), "error", "quot")


def _in_layout(lines: list[str], index: int) -> Iterator[Mistake]:
    line, depth = lines[index], indent_of(lines[index])
    yield Mistake("one space over", index, [f" {line}"], "error", "indent")
    yield Mistake("tab", index, [f"\t{line[depth:]}"], "error", "tab")
    if depth:
        yield Mistake("one space short", index, [line[1:]], "error", "indent")
    yield Mistake("two spaces over", index, [f"  {line}"], "error", "indent")
    if depth > 1:
        yield Mistake("two spaces short", index, [line[2:]], "error", "indent")
    if line[-1] in "]}" and re.search(r"[:-] [\[{]", line):
        yield Mistake("unclosed bracket", index, [line[:-1]], "error", "bracket")
