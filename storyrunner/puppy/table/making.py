"""Making a puppy: a name, a breed or a mix, and its looks. Enter alone always takes the default."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest
from storyrunner.core.game import Passage
from storyrunner.puppy.breeds import MIX, Build, breeds, default_breed, parse_puppy, ranked
from storyrunner.puppy.gm.grammar import fill, listing
from storyrunner.puppy.gm.narration.names import condition_name, signed
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.table.looks import concerns
from storyrunner.puppy.table.menu import numbered
from storyrunner.puppy.table.state import Table
from storyrunner.puppy.tables import PERMANENT, SKILLS

DEFAULT_NAME = "Pip"
LONGEST_NAME = 40
YES, NO = ("yes", "y"), ("no", "n")


def say(key: str, **names: object) -> Passage:
    return Passage(fill(ways_to_say(f"making.{key}")[0], names))


def question(story: Story, table: Table) -> Iterator[Passage]:
    if table.making == "breed":
        yield say("breeds", name=table.name)
        yield from numbered([*map(_breed_line, breeds().values()), say("own_mix").text])
    elif table.making == "mix":
        yield say("skills")
        yield from numbered([f"{skill}: {ways_to_say(f'manual.{skill}', story)[0]}" for skill in SKILLS])
    elif table.making == "sure":
        lacking, exaggerated = concerns(table.looks)
        if lacking:
            conditions = listing(condition_name(story, PERMANENT[skill]) for skill in lacking)
            yield say("lacking", parts=listing(lacking.values(), "or"), conditions=conditions, skills=listing(lacking))
        if exaggerated:
            yield say("exaggerated", traits=listing(exaggerated))
    yield say(f"ask_{table.making}", name=table.name, breed=default_breed().name)


def answered(table: Table, line: str) -> Table:
    """The table with the next question, or with none when the puppy is made. Raises UserError to ask again."""
    match table.making:
        case "name":
            return replace(table, name=checked_name(line) or table.name, making="breed")
        case "breed" if line.lower() in (str(len(breeds()) + 1), MIX, "own", "own mix", "your own mix", "my own mix"):
            return replace(table, making="mix")
        case "breed":
            return _built(table, _breed(line))
        case "mix":
            return _built(table, _mix(line))
        case "looks":
            looks = "" if line.lower() in (*NO, "skip", "none") else line
            return replace(table, looks=looks, making="sure" if any(concerns(looks)) else None)
        case _ if line.lower() in YES:
            return replace(table, making=None)
        case _ if line.lower() in NO or not line:
            return replace(table, looks="", making="looks" if line else None)
        case _:
            raise UserError(say("yes_or_no").text)


def choices(table: Table) -> Sequence[str]:
    by_question: dict[str | None, Sequence[str]] = {
        "name": (table.name,),
        "breed": (*breeds(), MIX),
        "mix": SKILLS,
        "looks": ("skip",),
    }
    return by_question.get(table.making, ("yes", "no"))


def checked_name(text: str) -> str:
    if len(text) > LONGEST_NAME:
        raise UserError(say("long_name", most=LONGEST_NAME).text)
    return text


def _built(table: Table, build: Build) -> Table:
    return replace(table, breed=build.name, state=table.state._replace(dog=Dog(build.base)), making="looks")


def _breed_line(breed: Build) -> str:
    best, second, *_ = sorted(breed.modifiers.items(), key=lambda entry: -entry[1])
    return f"{breed.name}: {breed.text} ({', '.join(f'{skill} {signed(n)}' for skill, n in (best, second))})"


def _breed(line: str) -> Build:
    if "=" in line:
        return parse_puppy(line)
    known = breeds()
    by_number = {str(number): breed for number, breed in enumerate(known.values(), 1)}
    starting = [breed for name, breed in known.items() if name.startswith(line.lower())]
    chosen = by_number.get(line.rstrip(".")) or next(iter(starting), None) or known.get(closest(line, known) or "")
    if chosen is None:
        raise UserError(say("no_such_breed", most=len(known) + 1).text)
    return chosen


def _mix(line: str) -> Build:
    if "=" in line:
        return parse_puppy(line)
    named: list[str] = []
    for word in re.findall(r"[0-9]|[^\W\d]+", line.lower()):
        fitting = [skill for number, skill in enumerate(SKILLS, 1) if word == str(number) or skill.startswith(word)]
        skill = fitting[0] if len(fitting) == 1 else None if fitting else closest(word, SKILLS)
        if skill in named or (skill is None and word not in ("and", "then")):
            raise UserError(say("skill_twice" if skill else "no_such_skill", skill=skill or word[:20]).text)
        named += [skill] if skill else []
    return Build(ranked([*named, *(skill for skill in SKILLS if skill not in named)]))
