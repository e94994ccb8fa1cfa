"""Seeded damage to a story, for the loader."""

import random

from storyrunner.content.decoding import decode
from storyrunner.content.parsing import Unparsed, parse_purely, parse_quickly
from storyrunner.content.report import Report, Stop

SMALL_STORY = """\
format: 1
game: puppy
title: "Out"
intro: >-
  You are {name}.
  Go.
start: hall
things:
  key: &key {name: a key, text: 'Brass.', portable: true}
rooms:
  hall:
    name: The hall
    text:
      - needs: {any: [not door, muzzle]}
        text: Coats,
          and boots.
      - text: |
          Air.
    here: [key]
    obstacles: door
    exits: {out: {to: free, needs: [door, seen]}}
    answers:
    - {about: [mat], text: Worn., set: seen}
obstacles:
  door:
    name: the door  # oak
    text: Shut.
    failure: {near: Nearly., bad: {obstacle: none}}
    approaches:
      push: {say: push, check: {strength: 7}}
endings:
  free: {result: won, text: Grass.}
"""
_PIECES = [*"\n\n\t  :,-#&*!|>'\"%@`?[]{}\\~=.é“”\r\x00\x1b\x85\xa0\u2028\ufeff\ufdd0", ": ", "- ", " #", "? ", "\n  "]
_PIECES += ["\n---\n", "\n...\n", "<<: ", "*key", "&a ", "*a", "!!str ", "null", "[]", "{}", '""', "\\u", "\\U0011ffff"]
_PIECES += ['"\\ud800"', "|2\n", ">+", "%YAML 1.1\n", "not ", "any: ", "9" * 30, "text", "needs: ", "none", "😀"]


def damaged(seed, text=SMALL_STORY):
    rng = random.Random(seed)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        lines, at = text.split("\n"), rng.randrange(len(text) + 1)
        one, other = rng.randrange(len(lines)), rng.randrange(len(lines))
        match rng.randrange(8):
            case 0:
                text = text[:at] + text[at + rng.choice([1, 1, 5, 40, 400]) :]
            case 1:
                text = "\n".join([*lines[:one], lines[other], *lines[one + rng.randrange(2) :]])
            case 2:
                value = rng.choice([*_PIECES, lines[other].partition(": ")[2]])
                text = "\n".join([*lines[:one], f"{lines[one].partition(':')[0]}: {value}", *lines[one + 1 :]])
            case 3:
                at = rng.choice([0, *(index + rng.randrange(2) for index, sign in enumerate(text) if sign in " \n:")])
                text = text[:at] + rng.choice(_PIECES) + text[at:]
            case _:
                text = text[:at] + rng.choice(_PIECES) + text[at:]
    return text


def readings(text):
    """What the C parser and the pure one make of a text. Nothing if the first leaves it to the second."""
    try:
        lines = decode(text.encode(), "story.yaml", Report())
        quick = _reading(parse_quickly, lines)
    except (Stop, Unparsed):
        return []
    try:
        return [quick, _reading(parse_purely, lines)] if quick else []
    except Unparsed:
        return [quick, "refused"]


def _reading(parser, lines):
    report = Report()
    root = parser(lines, "story.yaml", report)
    return root and (_laid_out(root), report.found)


def _laid_out(node):
    value = node.value
    if isinstance(value, dict):
        value = [(key, _laid_out(child)) for key, child in value.items()]
    elif isinstance(value, list):
        value = [_laid_out(item) for item in value]
    return value, node.at if value is not None else None, node.key_at, node.style, node.cut
