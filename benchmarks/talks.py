"""How often the GM does what a good one would, in short runs of play.

usage: python -m benchmarks.talks [FOLDER or FILE...] [--misses]

A folder has a story.yaml, with talks.yaml and perhaps habits.yaml, and a file is one of benchmarks/practice.
benchmarks/conversations/README.md has their format.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import Playthrough
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.table.game import PuppyGame
from storyrunner.terminal.lines import as_json

SETS = Path(__file__).parent / "conversations"
PRACTICE = Path(__file__).parent / "practice"
PUPPY = "bark=3,eyes=2,sleight=1,speed=0,strength=-1,tail=-2"
VERDICTS = ("right", "wrong", "asked", "missed")
UNSCORED = {"say", "commit", "label"}
Json = dict[str, Any]


class Mark(NamedTuple):
    kind: str
    verdict: str
    detail: str


def talks_in(path: Path) -> Iterator[tuple[Story, Json]]:
    """Of a set's folder, whose habits are counted as one kind, or of a file of practice talks."""
    yaml = YAML(typ="safe")
    if path.is_dir():
        story = load_story(path / "story.yaml")
        yield from ((story, talk) for talk in yaml.load(path / "talks.yaml"))
        for habits in path.glob("habits.yaml"):
            yield from ((story, {**talk, "kind": "habits"}) for talk in yaml.load(habits))
    else:
        homes = (
            f"conversations/{path.stem}/story.yaml",
            f"phrasings/*/{path.name}",
            f"practice/stories/{path.name}",
            f"../tests/data/{path.name}",
            f"../scenes/{path.name}",
        )
        story = load_story(next(found for home in homes for found in SETS.parent.glob(home)))
        yield from ((story, talk) for talk in yaml.load(path))


def sets() -> list[Path]:
    return sorted(path for path in SETS.iterdir() if path.is_dir())


def game_for(story: Story, talk: Json) -> Playthrough:
    options = {"puppy": PUPPY, **{flag: talk[flag] for flag in ("at", "facing", "with") if talk.get(flag)}}
    return Playthrough(PuppyGame(story, options), History(Start("puppy", None, seed=1, rolls=(6,) * 60)))


def played(story: Story, talk: Json, watch: Callable[[Playthrough, Json], None] | None = None) -> Iterator[Mark]:
    """`watch` sees the game before each line."""
    game = game_for(story, talk)

    def send(line: str) -> Json:
        return dict(as_json(game, game.play(line)))

    state, chances = dict(game.summary()), dict[str, float]()
    for turn in talk["turns"]:
        scored = bool(turn.keys() - UNSCORED)
        if watch:
            watch(game, turn)
        before, reply = state, send(str(turn["say"]))
        plan = reply["state"]["proposal"]
        attacks = plan and plan != before["proposal"] and plan["action"].split(".")[0] in story.obstacles
        unmeant = (
            scored and attacks and plan["action"] not in turn.get("plan", ()) and turn.keys() != {"say", "easier_than"}
        )
        # A player turns down a plan that they did not mean, so that one miss does not spoil the next line.
        state = (send("no") if unmeant else send("yes") if plan and turn.get("commit") else reply)["state"]
        if plan and "label" in turn:
            chances[turn["label"]] = plan["chance"]
        if scored:
            failed = _broken(story, turn, before, reply, state, chances)
            wrong = unmeant or state["room"] not in (before["room"], turn.get("room"))
            verdict = (
                "right" if not failed else "wrong" if wrong else "asked" if reply["kind"] == "clarify" else "missed"
            )
            wanted = {key: turn[key] for key in failed}
            yield Mark(talk["kind"], verdict, f"{turn['say']!r} {wanted}: {' '.join(reply['text'].split())[:130]}")


def _broken(story: Story, turn: Json, before: Json, reply: Json, after: Json, chances: dict[str, float]) -> list[str]:
    plan, kind = reply["state"]["proposal"] or {}, reply["kind"]
    attacks = plan.get("action", "").split(".")[0] in story.obstacles
    prose = re.split(r"(?m)^\s*(?:1\. |Still waiting)", reply["text"])[0].lower()
    tests: dict[str, Callable[[Any], bool]] = {
        "plan": lambda ids: plan.get("action") in ids,
        "skill": lambda skills: bool(set(plan.get("check") or ()) & set(skills)),
        "harmless": lambda _: kind not in ("unknown", "clarify") and not attacks and after["room"] == before["room"],
        "no_plan": lambda _: not plan,
        "answer": lambda _: kind in ("answer", "scene", "meta") and (not plan or plan == before["proposal"]),
        "asks": lambda _: kind == "clarify",
        "says": lambda words: any(str(word).lower() in prose for word in words),
        "never": lambda words: not any(str(word).lower() in prose for word in words),
        "room": lambda room: after["room"] == room,
        "carrying": lambda ids: set(ids) <= set(after["carrying"]),
        "not_carrying": lambda ids: not set(ids) & set(after["carrying"]),
        "easier_than": lambda label: plan.get("chance", 0) > chances.get(label, 1),
    }
    return [key for key in turn if key not in UNSCORED and not tests[key](turn[key])]


def marks(path: Path) -> list[Mark]:
    return [mark for story, talk in talks_in(path) for mark in played(story, talk)]


def report(found: Sequence[Mark]) -> Iterator[str]:
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for mark in found:
        groups[mark.kind][mark.verdict] += 1
    habits = groups.pop("habits", Counter())
    for kind, count in {**groups, "all talks": sum(groups.values(), Counter()), "habits": habits}.items():
        shares = "  ".join(f"{verdict} {count[verdict] / max(count.total(), 1):6.1%}" for verdict in VERDICTS)
        yield f"{kind:12} {count.total():4} lines  {shares}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", type=Path, default=sets())
    parser.add_argument("--misses", action="store_true", help="list each line that was not right")
    arguments = parser.parse_args()
    found = [mark for folder in arguments.sets for mark in marks(folder)]
    if arguments.misses:
        print(*(f"{mark.kind}, {mark.verdict}: {mark.detail}" for mark in found if mark.verdict != "right"), sep="\n")
    print(*report(found), sep="\n")


if __name__ == "__main__":
    main()
