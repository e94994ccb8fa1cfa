"""Fits scenes/gm/weights.yaml to the labelled lines, and rewrites it.

usage: python -m benchmarks.weights [--hold-out NAME...] [--dry-run]

The right reading of each line should have the best score. Each weight is drawn toward the one set by judgement in
benchmarks/prior-weights.yaml, so that evidence which the lines seldom show keeps a sensible worth.
"""

import argparse
import random
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from ruamel.yaml import YAML

from benchmarks import talks, understanding
from storyrunner.content.bundled import bundled
from storyrunner.core.playthrough import Playthrough
from storyrunner.puppy.gm.intents import Act, Choose, Improvise, Then
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.reading.line import Line, Reading
from storyrunner.puppy.gm.reading.ranking import completed, ranked
from storyrunner.puppy.gm.world.scope import scope
from storyrunner.puppy.rules.actions import Go, Trial, trial_id
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.story.model import Story

PRIOR = Path(__file__).parent / "prior-weights.yaml"
HEADER = """\
# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
"""
STEPS, RATE, TALK_SHARE, SMALLEST = 400, 0.05, 3.0, 0.1
# The lines say much about plans and little about the rest, where judgement is therefore trusted more.
PULL, PULL_ON_PLANS, PLANS = 6.0, 2.0, ("plan", "idle", "listed", "idle_listed", "idea", "idle_idea", "feat")
TEMPLATES_EACH, TEMPLATE_SHARE = {"harmless": 26, "idea": 3}, 0.5
ANSWERS = ("question", "inquiry", "command", "speech", "order")
DEEDS = ("handle", "antic", "order")
Judge = Callable[[Line, Reading], bool | None]  # None: the label cannot tell


class Case(NamedTuple):
    source: str
    share: float
    evidence: list[dict[tuple[str, str], float]]  # for each reading
    right: list[bool]


def plan_of(line: Line, reading: Reading) -> tuple[str, Sequence[str]] | None:
    """The plan that a reading would put up, with the skills of an idea."""
    intent = reading.intent
    if isinstance(intent, Improvise):
        return f"{intent.target.id if intent.target else ''}.improvised", intent.skills
    if isinstance(intent, Act) and isinstance(intent.action, Trial) and not hindrance(line.situation, intent.action):
        return trial_id(intent.action), ()
    return None


def moves(line: Line, reading: Reading) -> bool:
    first = reading.intent.steps[0] if isinstance(reading.intent, Then) else reading.intent
    shut = isinstance(first, Act) and isinstance(first.action, Go) and hindrance(line.situation, first.action)
    return reading.kind == "go" and not shut


def first_line_judge(expect: str) -> Judge:
    def judge(line: Line, reading: Reading) -> bool | None:
        plan, steps = plan_of(line, reading), reading.evidence.get("clause", {}).get("step_first")
        if expect == "answer":
            return reading.kind in (*ANSWERS, "antic")
        if expect == "no-action":
            return not (plan or moves(line, reading) or reading.evidence.get("handle", {}).get("takes"))
        if steps and reading.kind == "handle":
            return None
        return plan is not None and (plan[0] == expect or expect.removeprefix("skill:") in plan[1])

    return judge


def turn_judge(turn: dict[str, Any], kind: str) -> Judge:
    def judge(line: Line, reading: Reading) -> bool | None:
        plan, goes = plan_of(line, reading), turn.get("room", line.situation.room.id) != line.situation.room.id
        stepped = reading.evidence.get("clause", {}).get("step_first")
        if "plan" in turn or "easier_than" in turn:
            if reading.kind in ("command", "mention") or stepped:
                return None
            suits = not (plan and plan[1]) or bool(set(plan[1]) & set(turn.get("skill", plan[1])))
            return plan is not None and plan[0] in turn.get("plan", plan[:1]) and suits
        if "asks" in turn:
            return isinstance(reading.intent, Choose)
        if goes:
            return moves(line, reading) or (None if stepped or reading.kind == "command" else False)
        if "answer" in turn:
            return reading.kind in ANSWERS
        if not turn.keys() - talks.UNSCORED:
            return reading.kind in DEEDS if kind == "setup" and turn.get("commit") else None
        carried = {entity.id for entity in line.situation.carried}
        if carried & set(turn.get("not_carrying", ())) or set(turn.get("carrying", ())) - carried:
            return reading.kind == "handle" or (None if reading.kind in (*ANSWERS, "go") else False)
        harmless = reading.kind not in ("unknown", "how", "lost") and not isinstance(reading.intent, Choose)
        if kind in ("harmless", "consequence", "setup") and "harmless" in turn:
            harmless &= reading.kind != "remark" and reading.kind != "feat"
        return not (moves(line, reading) or (plan and (reading.kind != "feat" or "no_plan" in turn))) and (
            harmless or "harmless" not in turn
        )

    return judge


def case(game: Playthrough, text: str, judge: Judge, source: str, share: float) -> Iterator[Case]:
    line = completed(Line(game.state.scene(game.game.engine), text))  # type: ignore[attr-defined]
    judged = [(reading, judge(line, reading)) for reading in ranked(line)]
    known = [(reading, right) for reading, right in judged if right is not None]
    if judged[0][1] is not None and len({right for _, right in known}) > 1:
        evidence = [
            {
                (section, name): float(amount)
                for section, found in reading.evidence.items()
                for name, amount in {"base": 1, **found}.items()
                if amount
            }
            for reading, _ in known
        ]
        yield Case(source, share, evidence, [bool(right) for _, right in known])


def filled_templates(story: Story, rows: list[dict[str, str]], templates: dict[str, list[str]]) -> Iterator[Case]:
    """Some lines of each kind, with the nouns of one of the story's rooms."""
    chance = random.Random(story.title)
    for kind, count in TEMPLATES_EACH.items():
        for template in chance.sample(templates[kind], count):
            game = understanding.game_at(story, chance.choice([row for row in rows if row["facing"] == "-"]))
            items = [one for one in scope(game.state.scene(game.game.engine)) if not one.implied]  # type: ignore[attr-defined]
            scenery = [one for one in items if one.kind == "scenery" and not (one.obstacle or one.part_of or one.alive)]
            ways = [way for _, way in game.state.scene(game.game.engine).situation.approaches()]  # type: ignore[attr-defined]
            used = set(singulars(" ".join(say for way in ways for say in way.say)))
            scenery = [one for one in scenery if one.noun not in used and one.thing and not one.thing.way]
            fillers = {
                "small": [one for one in scenery if one.thing and one.thing.portable],
                "scenery": [one for one in scenery if one.thing and one.thing.size != "vast"],
                "place": scenery,
                "thing": [one for one in items if one.kind == "thing" and one.thing and one.thing.portable],
                "friend": [one for one in items if one.kind == "puppy" and not one.obstacle],
                "obstacle": [one for one in items if one.kind == "obstacle" and not one.cleared],
            }
            chosen = {slot: chance.choice(some) for slot, some in fillers.items() if some}
            if set(re.findall(r"{(\w+)}", template)) <= chosen.keys():
                turn = {"plan": [f"{chosen['obstacle'].id}.improvised"]} if kind == "idea" else {"harmless": True}
                text = template.format(**{slot: item.name for slot, item in chosen.items()})
                yield from case(game, text, turn_judge(turn, kind), "templates", TEMPLATE_SHARE)


def cases() -> list[Case]:
    found: list[Case] = []
    templates = YAML(typ="safe").load(understanding.SETS / "templates.yaml")
    for table in sorted(understanding.SETS.glob("*/*.tsv")):
        story, rows = understanding.rows_of(table)
        found += filled_templates(story, rows, templates)
        games: dict[tuple[str, ...], Playthrough] = {}
        for row in rows:
            start = row["room"], row["facing"], row["with"]
            games[start] = games.get(start) or understanding.game_at(story, row)
            found += case(games[start], row["line"], first_line_judge(row["expect"]), table.parent.name, 1)
    for folder in sorted(path for path in talks.SETS.iterdir() if path.is_dir()):
        for story, talk in talks.talks_in(folder, practice=True):

            def watch(game: Playthrough, turn: talks.Json, kind: str = talk["kind"], name: str = f"talks/{folder.name}") -> None:
                found.extend(case(game, str(turn["say"]), turn_judge(turn, kind), name, TALK_SHARE))

            list(talks.played(story, talk, watch))
    return found


def fit(found: Sequence[Case], held_out: Sequence[str]) -> dict[tuple[str, str], float]:
    """By gradient descent on the likelihood that a right reading is picked."""
    prior = {
        (section, name): worth for section, own in YAML(typ="safe").load(PRIOR).items() for name, worth in own.items()
    }
    readings = [evidence for one in found for evidence in one.evidence]
    names = list(dict.fromkeys((*prior, *sorted({name for evidence in readings for name in evidence}))))
    column = {name: number for number, name in enumerate(names)}
    cells = np.array([(row, column[name], amount) for row, one in enumerate(readings) for name, amount in one.items()])
    rows, columns, amounts = cells[:, 0].astype(int), cells[:, 1].astype(int), cells[:, 2]
    sizes = [len(one.right) for one in found]
    starts, right = np.cumsum([0, *sizes[:-1]]), np.concatenate([one.right for one in found])
    shares = np.repeat([one.share * (one.source not in held_out) for one in found], sizes)
    start = np.array([prior.get(name, 0.0) for name in names])
    pull = np.array([PULL_ON_PLANS if section in PLANS else PULL for section, _ in names])
    worths, momentum, scale = start.copy(), np.zeros(len(names)), np.zeros(len(names))
    for step in range(1, STEPS + 1):
        scores = np.bincount(rows, amounts * worths[columns], len(readings))
        odds = np.exp(np.maximum(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes), -30))
        chance, wanted = (part / np.repeat(np.add.reduceat(part, starts), sizes) for part in (odds, odds * right))
        slope = np.bincount(columns, amounts * ((chance - wanted) * shares)[rows], len(names)) + pull * (worths - start)
        momentum, scale = 0.9 * momentum + 0.1 * slope, 0.99 * scale + 0.01 * slope**2
        worths -= RATE * momentum / (1 - 0.9**step) / (np.sqrt(scale / (1 - 0.99**step)) + 1e-8)
    best = np.maximum.reduceat(np.where(right, scores, -np.inf), starts) >= np.maximum.reduceat(scores, starts)
    for source in dict.fromkeys(one.source for one in found):
        share = best[[one.source == source for one in found]].mean()
        print(f"{source}{' (held out)' * (source in held_out)}: {share:.1%}", end="  ")
    print()
    return {name: round(float(worth), 1) for name, worth in zip(names, worths, strict=True)}


def write(worths: dict[tuple[str, str], float]) -> None:
    sections: dict[str, list[str]] = {}
    for (section, name), worth in worths.items():
        if abs(worth) > SMALLEST or name == "base":
            sections.setdefault(section, []).append(f"  {name}: {worth + 0.0}\n")
    text = "".join(f"{section}:\n{''.join(lines)}" for section, lines in sections.items())
    (bundled("scenes") / "gm" / "weights.yaml").write_text(HEADER + text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--hold-out", nargs="*", default=[], help="sets to score and not to learn from")
    parser.add_argument("--dry-run", action="store_true", help="leave weights.yaml as it is")
    arguments = parser.parse_args()
    worths = fit(cases(), arguments.hold_out)
    if not arguments.dry_run:
        write(worths)


if __name__ == "__main__":
    main()
