"""Reading a line as getting rid of a condition. Only one that speaks of the condition, or uses its cure, is."""

from collections.abc import Iterator

from storyrunner.puppy.gm.intents import Act, Remark
from storyrunner.puppy.gm.reading.lexicon import book
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.weighing import Reading
from storyrunner.puppy.rules.actions import Removal


def removal_readings(line: Line) -> Iterator[Reading]:
    held, wanted = line.situation.held, [frame for frame in line.wanted if frame.mood != "remark"]
    if not held:
        return
    named = {label for frame in wanted for label in book("conditions").labels(frame.words)}
    helpers = [entity for entity in line.situation.in_reach if held.intersection(entity.removes)]
    others = {
        noun.item.id for noun, _ in line.nouns if noun.item and noun.item.kind in ("thing", "puppy") and noun.words
    }
    spoken_of = bool(named & {*held, "any"})
    evidence = {
        "condition": bool(named & held),
        "this_thing": "any" in named,
        "ridding": "ridding" in line.signs and spoken_of,
        "aimed_elsewhere": max(line.aims.values(), default=0) * (not named & held),
    }
    for helper in helpers:
        own = {
            "helper": line.mention(helper.id),
            "other_helper": bool(others) and helper.id not in others,
            "other_condition": bool(named & held) and not named.intersection(helper.removes),
            "spent": helper.id in line.situation.world.spent,
        }
        yield Reading(Act(Removal(helper.id)), "removal", evidence | own)
    useless = sorted(others.intersection(one.id for one in line.situation.in_reach if one not in helpers))
    if spoken_of and (useless or not helpers):
        intent = Act(Removal(useless[0])) if useless else Remark("refused", "understanding.no_helper")
        yield Reading(intent, "removal", evidence | {"no_helper": 1, "helper": bool(useless)})
