"""Every labelled line as a case to fit weights to: its readings, each with its evidence and whether it is right."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from benchmarks import talks, understanding
from storyrunner.core.playthrough import Playthrough
from storyrunner.puppy.gm.intents import Act, Choose, Improvise, Then
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.reading.explaining import summary
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.ranking import completed, ranked
from storyrunner.puppy.gm.reading.weighing import Evidence, Reading
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.scope import scope
from storyrunner.puppy.rules.actions import Attempt, Go, Trial, trial_id
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.story.model import Story, Variant
from storyrunner.puppy.story.parts import parts

TEMPLATES_EACH = {"harmless": 14, "idea": 3}
ANSWERS = ("question", "inquiry", "command", "speech", "order")
DEEDS = ("handle", "antic", "order")
Judge = Callable[[Line, Reading], bool | None]  # None: the label cannot tell


class Judged(NamedTuple):
    summary: str
    sections: dict[str, Evidence]
    own: tuple[str, ...]  # the names of the evidence that is not a fact of the whole line
    right: bool
    bold: bool  # it would put up a plan or move the puppy


class Case(NamedTuple):
    source: str  # first lines, templates, practice, examples or talks
    story: str
    text: str
    readings: list[Judged]


def cases() -> Iterator[Case]:
    for table in sorted(understanding.SETS.glob("*/*.tsv")):
        yield from first_lines(table)
    for path in sorted((*talks.sets(), *talks.PRACTICE.glob("*.yaml"))):
        yield from in_talks(path)


def first_lines(table: Path) -> Iterator[Case]:
    story, rows = understanding.rows_of(table)
    starts = {(row["room"], row["facing"], row["with"]): row for row in rows}
    scenes = {start: _scene(understanding.game_at(story, row)) for start, row in starts.items()}
    for row in rows:
        scene = scenes[row["room"], row["facing"], row["with"]]
        yield from _case(scene, row["line"], _first_line_judge(row["expect"]), "first lines")
    yield from _filled_templates(story, [scene for (_, facing, _), scene in scenes.items() if facing == "-"])


def in_talks(path: Path) -> list[Case]:
    found: list[Case] = []
    for story, talk in talks.talks_in(path):

        def watch(game: Playthrough, turn: talks.Json, kind: str = talk["kind"]) -> None:
            source = "talks" if path.is_dir() else "examples" if kind == "example" else "practice"
            found.extend(_case(_scene(game), str(turn["say"]), _turn_judge(turn, kind), source))

        if talk["turns"][1:]:
            list(talks.played(story, talk, watch))
        else:
            watch(talks.game_for(story, talk), talk["turns"][0])
    return found


def _scene(game: Any) -> Scene:
    scene: Scene = game.state.scene(game.game.engine)
    return scene


def _case(scene: Scene, text: str, judge: Judge, source: str) -> Iterator[Case]:
    line = completed(Line(scene, text))
    verdicts = [(one, judge(line, one.reading)) for one in ranked(line)]
    readings = [
        Judged(summary(reading.intent), sections, tuple(reading.evidence), right, _is_bold(line, reading))
        for (_, reading, sections), right in verdicts
        if right is not None
    ]
    if verdicts[0][1] is not None and readings:
        yield Case(source, scene.story.title, text, readings)


def _is_bold(line: Line, reading: Reading) -> bool:
    return _moves(line, reading) or (_plan(line, reading) is not None and reading.kind != "feat")


def _plan(line: Line, reading: Reading) -> tuple[str, Sequence[str]] | None:
    """The plan that a reading would put up, with the skills of an idea."""
    intent = reading.intent
    if isinstance(intent, Improvise):
        aim = intent.target or intent.subject
        return f"{aim.id.partition('__')[0] if aim else ''}.improvised", intent.skills
    if isinstance(intent, Act) and isinstance(intent.action, Trial) and not hindrance(line.situation, intent.action):
        return trial_id(intent.action), ()
    return None


def _moves(line: Line, reading: Reading) -> bool:
    first = reading.intent.steps[0] if isinstance(reading.intent, Then) else reading.intent
    shut = isinstance(first, Act) and isinstance(first.action, Go) and hindrance(line.situation, first.action)
    return reading.kind == "go" and not shut


def _first_line_judge(expect: str) -> Judge:
    def judge(line: Line, reading: Reading) -> bool | None:
        plan = _plan(line, reading)
        if expect == "answer":
            return reading.kind in (*ANSWERS, "antic")
        if expect == "no-action":
            return not (plan or _moves(line, reading) or reading.evidence.get("takes"))
        if reading.evidence.get("step_first") and reading.kind == "handle":
            return None
        return plan is not None and (plan[0] == expect or expect.removeprefix("skill:") in plan[1])

    return judge


def _turn_judge(turn: dict[str, Any], kind: str) -> Judge:
    def judge(line: Line, reading: Reading) -> bool | None:
        plan, stepped = _plan(line, reading), reading.evidence.get("step_first")
        if "plan" in turn or "easier_than" in turn:
            is_here = any(id.partition(".")[0] in line.aims for id in turn.get("plan", ()))
            if reading.kind in ("command", "mention") or (stepped and not (is_here and _moves(line, reading))):
                return None
            suits = not (plan and plan[1]) or bool(set(plan[1]) & set(turn.get("skill", plan[1])))
            return plan is not None and plan[0] in turn.get("plan", plan[:1]) and suits
        if told := _deeds_that_tell(line, turn.get("says", ())):
            return None if stepped else isinstance(reading.intent, Act) and reading.intent.action in told
        if "asks" in turn:
            return isinstance(reading.intent, Choose)
        if turn.get("room", line.situation.room.id) != line.situation.room.id:
            return _moves(line, reading) or (None if stepped or reading.kind == "command" else False)
        if "answer" in turn:
            return reading.kind in ANSWERS
        if not turn.keys() - talks.UNSCORED:
            return reading.kind in DEEDS if kind == "setup" and turn.get("commit") else None
        carried = {entity.id for entity in line.situation.carried}
        if carried & set(turn.get("not_carrying", ())) or set(turn.get("carrying", ())) - carried:
            return reading.kind == "handle" or (None if reading.kind == "go" or stepped else False)
        if _moves(line, reading) or (plan and (reading.kind != "feat" or "no_plan" in turn)):
            return False
        understood = reading.kind not in ("unknown", "how", "lost") and not isinstance(reading.intent, Choose)
        if kind in ("harmless", "consequence", "setup") and "harmless" in turn:
            # Refusing a listed approach that was never meant is no better than proposing it.
            return understood and reading.kind not in ("remark", "listed", "feat")
        return (understood or "harmless" not in turn) and reading.kind != "listed"

    return judge


def _deeds_that_tell(line: Line, wanted: Sequence[object]) -> list[Trial]:
    """An action or a choice with no roll makes no plan, so it is labelled by a word of its result."""
    return [
        trial
        for trial, way in line.situation.approaches()
        if not (way.check or isinstance(trial, Attempt))
        and any(str(word).lower() in told.text.lower() for told in parts(way.success, Variant) for word in wanted)
    ]


def _filled_templates(story: Story, scenes: Sequence[Scene]) -> Iterator[Case]:
    """Some lines of each kind, with the nouns of one of the story's rooms."""
    chance = random.Random(story.title)
    templates = YAML(typ="safe").load(understanding.SETS / "templates.yaml")
    for kind, count in TEMPLATES_EACH.items():
        for template in chance.sample(templates[kind], count):
            scene = chance.choice(scenes)
            items = [one for one in scope(scene) if not one.implied]
            used = set(singulars(" ".join(say for _, way in scene.situation.approaches() for say in way.say)))
            scenery = [one for one in items if one.kind == "scenery" and not (one.obstacle or one.part_of or one.alive)]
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
                yield from _case(scene, text, _turn_judge(turn, kind), "templates")
