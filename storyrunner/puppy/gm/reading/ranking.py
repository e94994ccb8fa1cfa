"""Proposing every reading of a line, and ranking them in one place."""

from collections.abc import Sequence
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.intents import Act, Choose, Command, Improvise, Intent, Option, Remark, Weigh
from storyrunner.puppy.gm.narration.names import label
from storyrunner.puppy.gm.reading.approaches import listed_readings
from storyrunner.puppy.gm.reading.everyday import clause_readings
from storyrunner.puppy.gm.reading.facts import facts_of, sort_of
from storyrunner.puppy.gm.reading.going import is_plain_way_out, way_option
from storyrunner.puppy.gm.reading.ideas import idea_readings, vague_readings
from storyrunner.puppy.gm.reading.lexicon import book, tuning
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.parser import parse
from storyrunner.puppy.gm.reading.removals import removal_readings
from storyrunner.puppy.gm.reading.table_talk import is_sure, table_readings, turns_down
from storyrunner.puppy.gm.reading.tokens import has, tokenise
from storyrunner.puppy.gm.reading.weighing import PLAN, Evidence, Reading, sections, worths
from storyrunner.puppy.gm.replies.topics import lead_in
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.words import words
from storyrunner.puppy.rules.actions import Attempt, Go, Listed, Removal, trial_id
from storyrunner.puppy.rules.legality import hindrance

_BOLD = ("listed", "idea")  # a wrong one of these costs the player more than any other wrong reading
_HARMLESS = (table_readings, clause_readings)
_PLANS = (listed_readings, removal_readings, idea_readings, vague_readings)


class Ranked(NamedTuple):
    score: float
    reading: Reading
    sections: dict[str, Evidence]


def understand(scene: Scene, text: str, earlier: Sequence[Frame] = ()) -> tuple[Intent, bool]:
    """What a line means, and whether it opens by turning down the plan that waits."""
    if len(text) > tuning().longest_line:
        return Remark("refused", "understanding.too_long"), False
    line = completed(Line(scene, text, earlier))
    readings = ranked(line)
    intent = decided(line, readings)
    _note(scene, line, readings[0].reading, intent)
    return intent, turns_down(line)


def ranked(line: Line) -> list[Ranked]:
    """The best first."""
    facts, found, as_a_plan = facts_of(line), [], None
    proposers = (*_HARMLESS, *_PLANS) if _may_be_a_plan(line, facts) else _HARMLESS
    readings = [reading for propose in proposers for reading in propose(line)]
    facts = {**facts, "leaves": 1} if any(map(is_plain_way_out, readings)) else facts
    for reading in readings:
        weighed = sections(reading, facts)
        if PLAN in weighed and as_a_plan is None:
            as_a_plan = _total(PLAN, weighed[PLAN])
        score = sum(as_a_plan or 0 if name == PLAN else _total(name, evidence) for name, evidence in weighed.items())
        caution = (reading.kind in _BOLD and not reading.evidence.get("choice")) * (
            tuning().aimed_caution if facts.get("targeted", 0) > tuning().by_prose else tuning().caution
        )
        found.append(Ranked(score - caution, reading, weighed))
    return sorted(found, key=lambda one: -one.score)


def _may_be_a_plan(line: Line, facts: Evidence) -> bool:
    """A mere remark is none. Nor is asking someone what or why, holding on to a thing, or "drop it" with no it."""
    moods, hopeful = {frame.mood for frame in line.wanted}, facts.keys() & {"wonders", "trying", "pleading"}
    asks = any(frame.who and frame.asks not in ("", "whether", "exists") for frame in line.wanted)
    only_talks = (moods <= {"remark"} and not hopeful) or (asks and not moods & {"do", "order"})
    shapeless = "dangling" in facts and "everyday" in facts and not line.nouns[1:]
    return bool(line.situation.conversation) or not (only_talks or shapeless or "keeps" in facts)


def _total(section: str, evidence: Evidence) -> float:
    return fsum([worth for _, worth in worths(section, evidence)])


def decided(line: Line, readings: Sequence[Ranked]) -> Intent:
    """A close call between plans is asked."""
    best = readings[0].reading.intent
    options = _close_plans(line, readings) if readings[0].reading.kind in ("listed", "idea") else []
    options = _guesses(line, readings) or options
    if options[1:] and not line.scene.asked:
        return Choose(line.scene.say("understanding.close_call"), tuple(options))
    if isinstance(best, Act) and isinstance(best.action, Attempt):
        supposed = any(frame.supposed for frame in line.wanted)
        best = replace(best, after=lead_in(line.scene, best.action, line.text), waits=supposed)
    if isinstance(best, Act) and best.action == line.scene.proposal and "consent" in line.signs and is_sure(line.words):
        return Command("yes")
    return Weigh(best) if "weigh" in line.signs and isinstance(best, Act | Improvise) else best


def _guesses(line: Line, readings: Sequence[Ranked]) -> list[Option]:
    """A move or a choice with no roll happens at once, so one that nothing in the line singles out is asked."""
    best, grounds = readings[0], ("exact", "quotes", "phrase", "words", "same_deed", "told", "agrees")
    if best.reading.evidence.get("guess") and not best.reading.evidence.get("new_way"):
        close = [one.reading for one in readings if one.reading.evidence.get("guess")]
        ways = [one.intent.action for one in close if isinstance(one.intent, Act) and isinstance(one.intent.action, Go)]
        exits = line.situation.room.exits
        return [way_option(line, exits[way.word]) for way in ways]
    if best.reading.evidence.get("choice") and not any(map(best.reading.evidence.get, grounds)):
        choices = (_as_option(line, one.reading.intent) for one in readings if one.reading.evidence.get("choice"))
        return [option for option in choices if option]
    return []


def _close_plans(line: Line, readings: Sequence[Ranked]) -> list[Option]:
    """The best reading and those that come near it, if it is a plan that could be tried."""
    undecided = any(has(words(frame.joint), "@either") for frame in line.acting)  # growl or bite
    least = readings[0].score - (tuning().undecided_call if undecided else tuning().close_call)
    close = [one.reading.intent for one in readings if one.score > least]
    options = [_as_option(line, intent) for intent in close] if close[1:] else [None]
    return list({option.line: option for option in options if option}.values()) if options[0] else []


def completed(line: Line) -> Line:
    """ "The sock too" and "same with the broom" are the last deed again, with one noun changed."""
    awaited, last = talk.recall(line.scene, "awaited"), talk.recall(line.scene, "deed")
    frames = [frame for frame in line.wanted if frame.said or any(noun.item or noun.words for noun in frame.nouns)]
    named = (noun for frame in frames for noun in frame.nouns if noun.words or noun.marker == "other")
    if not any(noun.words for frame in frames for noun in frame.nouns) and "same" in line.signs:
        # "That as well" follows a look at it, and means what was done before that.
        named, last = (noun for frame in frames for noun in frame.objects), talk.recall(line.scene, "handled")
    topical = any(frame.asks and frame.places and not frame.objects for frame in frames)  # and about the cows?
    new = [noun.text for noun in named if topical or (noun.item and noun.item.kind != "self")]
    if not (awaited or last) or not new or any(map(_has_its_own_verb, frames)) or book("commands").whole(line.words):
        return line
    replaces = line.signs & {"same", "correcting"} or "replacing" in book("signs").labels(line.words)
    if not (awaited or replaces) or (new[1:] and any(frame.places or frame.mood != "do" for frame in frames)):
        return line
    deed, nouns = awaited or last, ", ".join(new)
    earlier = parse(line.lexicon, tokenise(line.lexicon, deed))
    olds = [noun for frame in earlier for noun in (frame.tool, *frame.nouns) if noun and noun.text in deed]
    olds = [noun for noun in olds if "@body" not in noun.classes and noun.marker != "me"]
    relations = {place.relation for frame in frames for place in frame.places if not frame.objects}
    olds = [place.noun for frame in earlier for place in frame.places if place.relation in relations] or olds
    if not any(frame.tool for frame in frames) and olds[1:] and olds[0] is olds[-1]:
        olds = olds[1:]
    text = f" {deed} ".replace(f" {olds[0].text} ", f" {nouns} ", 1) if olds else f"{deed} {nouns}"
    return Line(line.scene, text.strip(), line.earlier)


def _has_its_own_verb(frame: Frame) -> bool:
    """ "Do the same" and "try it with" have none."""
    light = bool(frame.said) and frame.words[0].is_a("@light") and frame.usual in ("", "use")
    asks = bool(frame.asks) and not any(word.is_a("@about") for word in frame.words[:2])
    return asks or (not light and bool((frame.verb and frame.said) or frame.usual))


def _as_option(line: Line, intent: Intent) -> Option | None:
    if (
        isinstance(intent, Act)
        and isinstance(intent.action, Listed | Removal)
        and not hindrance(line.situation, intent.action)
    ):
        return Option(label(line.scene, intent.action), f"try {trial_id(intent.action)}")
    if isinstance(intent, Improvise) and intent.target:
        say = line.scene.say
        return Option(say("understanding.own_idea", deed=intent.words), say("understanding.own_way", line=line.text))
    return None


def _note(scene: Scene, line: Line, reading: Reading, intent: Intent) -> None:
    """What the next line may refer back to."""
    frames = [reading.frame] if reading.frame else line.wanted
    named = [noun.item.referent for frame in frames for noun in (*frame.nouns, frame.who) if noun and noun.item]
    objects = [
        noun.item.referent for frame in frames for noun in frame.nouns if noun.item and noun.item.kind == "thing"
    ]
    before = talk.group(scene)
    if objects[1:]:
        talk.note_group(scene, objects)
    elif objects and (objects[0].kind, objects[0].id) not in before:
        talk.join_group(scene, objects[0])
    talk.note_topics(scene, named)
    strange = [typed for typed, meant in line.mended.items() if meant != typed]
    strange += [noun.head for noun, _ in line.nouns if noun.words and not noun.item]
    if not isinstance(intent, Command):
        talk.note(scene, "slip", next((word for word in (*line.unknown, *strange) if word in line.text.casefold()), ""))
    lacking = [noun for frame in frames for noun in frame.nouns if noun.words and sort_of(noun) == "stranger"]
    talk.note(scene, "lacking", lacking[0].head if lacking and not named else "")
    talk.note(scene, "awaited", intent.awaits if isinstance(intent, Choose) else "")
    if reading.kind not in ("command", "remark", "unknown", "go", "question", "speech"):
        talk.note(scene, "deed", reading.frame.text if reading.frame else line.text)
    if reading.kind == "handle" and reading.frame:
        talk.note(scene, "handled", reading.frame.text)
    if isinstance(intent, Improvise):
        talk.note(scene, "plan", line.text)
