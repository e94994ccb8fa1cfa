"""Reading a line as said to the GM and not in the story: commands, answers, second thoughts and chatter."""

from collections.abc import Iterator
from typing import Any, get_args

from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.intents import Aside, Command, CommandName, Inquire, Intent, Mention, Remark
from storyrunner.puppy.gm.patterns import Words
from storyrunner.puppy.gm.reading.lexicon import book, tuning
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.resolving import ordinal
from storyrunner.puppy.gm.reading.tokens import Tokens, has, is_content
from storyrunner.puppy.gm.reading.weighing import Reading
from storyrunner.puppy.gm.words import words


def table_readings(line: Line) -> Iterator[Reading]:
    yield from _commands(line)
    yield from _answers(line)
    yield from _remarks(line)


def turns_down(line: Line) -> bool:
    """As in "no, let me look first", which withdraws the plan whatever else it does."""
    return any(
        book("commands").whole(line.words[:end]) == "no" and line.words[end - 1].stop
        for end in range(1, len(line.words))
    )


def _commands(line: Line) -> Iterator[Reading]:
    said, waits = line.words, bool(line.scene.proposal or line.scene.asked)
    first: Any = book("commands").whole(said[:1]) if said[1:] else None
    if first == "oops" and not said[2:]:
        yield Reading(Command("oops", line.text[said[1].start :]), "command", {})
        return
    asked = [frame.words for frame in line.wanted if frame.mood == "ask" and not (frame.who or line.wanted[1:])]
    name: Any = next(filter(None, map(book("commands").whole, (*_trimmed(said), *asked))), None)
    if name == "no" or (name == "yes" and is_sure(said)):
        yield Reading(Command(name), "command", {"awaited": waits, "unasked": not waits})
    elif name and name != "yes":
        again = talk.recall(line.scene, "plan") if name == "again" and said[1:] else ""
        known: Intent = Command(name, again) if name in get_args(CommandName) else Inquire(name)
        about = any(noun.words and noun.item and noun.item.alive and noun.item.kind != "self" for noun, _ in line.nouns)
        yield Reading(known, "command", {"about_someone": about})
    elif first in ("save", "restore", "rules"):
        yield Reading(Command(first, line.text[said[1].start :]), "command", {"argument": 1})


def is_sure(said: Tokens) -> bool:
    """The dice are thrown only on a plain yes."""
    if book("commands").whole(said) == "yes" and said[1:]:
        return True  # why not?
    return "doubt" not in book("signs").labels(said) and not (said and said[-1].stop == "?")


def _trimmed(said: Words) -> Iterator[Words]:
    """The words, and then ever fewer of the polite ones at either end."""
    idle = [word.is_a("@polite") or book("openings").whole([word]) == "filler" for word in said]
    first = next((place for place, polite in enumerate(idle) if not polite), len(said) - 1)
    last = next((place for place, polite in enumerate(reversed(idle)) if not polite), len(said) - 1)
    if len(said) <= tuning().longest_command:
        yield from (said[start : len(said) - end] for start in range(first + 1) for end in range(last + 1))


def _answers(line: Line) -> Iterator[Reading]:
    scene, signs = line.scene, book("signs").labels(line.words)
    idle = not any(noun.words and noun.item for noun, _ in line.nouns) and line.strongest < tuning().weak_deed
    idle = idle and not any(frame.particles for frame in line.wanted if not frame.said)  # "and out again"
    last = line.words[max((place for place, word in enumerate(line.words[:-1], 1) if word.stop), default=0) :]
    if scene.proposal:
        answer = next(filter(None, map(book("commands").whole, _trimmed(last))), None)
        if answer == "no" or (answer == "yes" and is_sure(last)):
            yield Reading(Command("yes" if answer == "yes" else "no"), "command", {"last_word": 1})
        opens_with_yes = "consent" in book("signs").labels(line.words[: -len(last)]) and not has(
            line.words, "@contrast"
        )
        if opens_with_yes and idle and not any(frame.asks for frame in line.frames):
            yield Reading(Command("yes"), "command", {"last_word": 1})
        helps = any(noun.item and not noun.item.obstacle for noun, _ in line.nouns)
        yield Reading(Mention(tuple(line.frames)), "mention", {"sign": "pointing_out" in signs, "names": helps})
    if (
        not scene.proposal
        and signs & {"anew", "after_all"}
        and idle
        and line.wanted
        and (plan := talk.recall(scene, "plan"))
    ):
        yield Reading(Command("again", plan), "command", {"recalls": 1})
    number, said = ordinal(line.text, len(scene.asked)), {word for word in line.words if is_content(word)}
    for place, option in enumerate(scene.asked):
        own = set(words(option.label))
        picks = number == place or ("mine" in signs and "mine" in book("signs").labels(words(option.label)))
        only = said and said <= own and not any(said <= set(words(one.label)) for one in scene.asked if one != option)
        other_deed = any(one.usual and one.usual not in book("usual").labels(words(option.line)) for one in line.acting)
        if (picks and len(said) <= tuning().short_clause) or (
            only and not (other_deed and has(line.words, "@standin"))
        ):
            yield Reading(Command("again", option.line), "command", {"awaited": 1})


def _remarks(line: Line) -> Iterator[Reading]:
    def remark(kind: Any, key: str, **evidence: float) -> Reading:
        return Reading(Remark(kind, f"understanding.{key}"), "remark", evidence)

    opened = [found for said in (line.words, *(one.words for one in line.wanted)) for found in book("talk").at(said)]
    for found in opened[:1] if not has(line.words[:1], "@name") else ():
        refuses = found.label in ("impossible", "human", "cruel")
        whole = found.end >= len(line.words)
        yield remark("refused" if refuses else "meta", found.label, impossible=refuses, talk=not refuses, whole=whole)
    if "fantasy" in line.signs:
        yield remark("refused", "impossible", fantasy=1)
    if "offstage" in book("signs").labels(line.words):
        yield remark("meta", "offstage", offstage=1)
    if any(frame.negated for frame in line.frames):
        yield Reading(Aside(tuple(line.frames)), "remark", {"negated": 1})
    if any(frame.mood in ("remark", "aim") for frame in line.wanted):
        yield Reading(Aside(tuple(line.frames)), "remark", {"chatter": 1})
    if not line.frames:
        yield remark("meta", "silence", chatter=1)
    ways = [one.label for _, one in line.situation.approaches() if not one.hidden and line.situation.meets(one.needs)]
    word = next(iter(line.unknown), "")
    key = f"understanding.unknown_{'word' if word else 'line'}{'_hint' if ways else ''}"
    unknown = Remark("unknown", key, {"word": word, "way": next(iter(ways), "")})
    yield Reading(unknown, "unknown", {"unknown_word": bool(word)})
