"""Showing an author or a developer how a line was read: its frames, and its readings in rank."""

from collections import defaultdict
from collections.abc import Iterator

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.intents import Act, Choose, Command, Handle, Improvise, Inquire, Intent, Remark, Then, Travel
from storyrunner.puppy.gm.reading.lexicon import tuning
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.ranking import Ranked, completed, decided, ranked
from storyrunner.puppy.gm.reading.weighing import BASE, worths
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Go, Trial, trial_id


def explain(scene: Scene, text: str) -> list[Passage]:
    if len(text) > tuning().longest_line:
        return [Passage(scene.say("understanding.too_long"))]
    line = completed(Line(scene, text))
    readings = ranked(line)
    spelling = [f"{typed} → {meant or '?'}" for typed, meant in line.mended.items() if meant != typed]
    return [
        Passage(scene.say("why.verdict", reading=summary(decided(line, readings)))),
        *([Passage(scene.say("why.spelling", items=", ".join(spelling)))] if spelling else ()),
        Passage(scene.say("why.frames")),
        *(Passage(f"“{frame.text}”: {'; '.join(_slots(frame))}", "item") for frame in line.frames),
        Passage(scene.say("why.readings")),
        *(Passage(_scored(reading), "item") for reading in readings[: tuning().readings_shown]),
        Passage(scene.say("why.advice"), "aside"),
    ]


def summary(intent: Intent) -> str:
    """In the names that the code and the story give things."""
    match intent:
        case Act(Go(word)):
            parts = [word]
        case Act(action):
            return trial_id(action) if isinstance(action, Trial) else repr(action)
        case Then(steps, rest):
            return " + ".join(filter(None, (*map(summary, steps), rest and f"“{rest}”")))
        case Improvise():
            aim = intent.target or intent.subject
            return f"{aim.id if aim else ''}.improvised ({', '.join((*intent.skills, intent.manner))})"
        case Handle():
            parts = [intent.verb, _named(intent.thing), intent.relation or "", _named(intent.place)]
        case Inquire():
            parts = [intent.verb, intent.target.id if intent.target else intent.words]
        case Travel(route):
            parts = list(route)
        case Command(name, argument):
            parts = [name, argument]
        case Choose():
            parts = [" | ".join(option.label for option in intent.options) or intent.question]
        case Remark():
            parts = [intent.key]
        case _:
            parts = []
    kind = intent.action if isinstance(intent, Act) else intent
    return " ".join(filter(None, (type(kind).__name__.lower(), *parts)))


def _slots(frame: Frame) -> Iterator[str]:
    slots = {
        "mood": " ".join(filter(None, (frame.mood, frame.asks))),
        "negated": frame.negated,
        "supposed": frame.supposed,
        "who": _named(frame.who),
        "verb": ", ".join(f"{verb} {sure:.1f}" for verb, sure in frame.senses.items()),
        "usual": frame.usual,
        "objects": ", ".join(map(_named, frame.objects)),
        "tool": _named(frame.tool),
        "places": ", ".join(f"{place.relation} {_named(place.noun)}" for place in frame.places),
        "signs": ", ".join(sorted(frame.signs)),
    }
    return (name if value is True else f"{name} = {value}" for name, value in slots.items() if value)


def _named(noun: Noun | None) -> str:
    return f"{noun.text} [{noun.item.id if noun.item else '?'}]" if noun else ""


def _scored(one: Ranked) -> str:
    """What it has in common with others of its kind is summed under that kind's name."""
    counted: dict[str, float] = defaultdict(float)
    for section, evidence in one.sections.items():
        for name, worth in worths(section, evidence):
            counted[f"any {one.reading.kind}" if name == BASE else name] += worth
    weightiest = sorted(counted, key=lambda name: -abs(counted[name]))[: tuning().reasons_shown]
    reasons = ", ".join(f"{name} {counted[name]:+.1f}" for name in sorted(weightiest, key=lambda name: -counted[name]))
    return f"{one.score:+.1f} {summary(one.reading.intent)}: {reasons}"
