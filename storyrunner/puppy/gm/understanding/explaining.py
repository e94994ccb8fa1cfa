"""Showing an author how a line was read."""

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.grammar import listing
from storyrunner.puppy.gm.intents import (
    Act,
    Choose,
    Command,
    Improvise,
    Inquire,
    Intent,
    Remark,
    Then,
    Travel,
    Weigh,
)
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.understanding.aims import manner_of
from storyrunner.puppy.gm.understanding.evidence import WORTH
from storyrunner.puppy.gm.understanding.lines import Line, spoken
from storyrunner.puppy.gm.understanding.matching import Match, matches
from storyrunner.puppy.gm.understanding.reader import LONGEST_LINE, read
from storyrunner.puppy.gm.understanding.vocabulary import SKILL_OF
from storyrunner.puppy.rules.actions import Attempt, Removal, trial_id

_NOTABLE = 0.5


def explain(scene: Scene, text: str) -> list[Passage]:
    """It changes none of the GM's notes."""
    scene = Scene(scene.engine, scene.state, scene.name, scene.seed, scene.memory, visited=scene.visited)
    if len(text) > LONGEST_LINE:
        return [Passage(scene.say("understanding.too_long"))]
    line = Line(scene, text)
    found = {
        "mended": [f"{typed} → {meant}" for typed, meant in line.mended.items() if meant],
        "unknown": line.unknown,
        "clauses": [f"“{clause.text}” ({scene.say(f'why.{clause.role}')})" for clause in line.clauses],
        "deeds": [
            f"{spoken(doing.words) or doing.deed.id} → {doing.deed.id}"
            + (f" ({SKILL_OF[manner_of(line, doing, None)]})" if doing.deed.manner else "")
            for doing in line.gist.doings
        ],
        "named": list(
            dict.fromkeys(one.referent.name for one in line.named("obstacle", "devil", "puppy", "thing", "prop"))
        ),
    }
    passages = [Passage(scene.say("why.verdict", reading=_told(scene, read(line))))]
    passages += [
        Passage(scene.say(f"why.{key}", items="; ".join(items)), "item") for key, items in found.items() if items
    ]
    ranked = [
        match for match in matches(line, line.situation.obstacles) if not match.approach.hidden or match.score > 0
    ]
    if ranked:
        passages.append(Passage(scene.say("why.scores")))
        passages += [Passage(_scored(scene, match), "item") for match in ranked]
    return [*passages, Passage(scene.say("why.advice"), "aside")]


def _scored(scene: Scene, match: Match) -> str:
    worth = {kind: WORTH[kind] * amount for kind, amount in match.evidence.items() if kind != "base"}
    notable = sorted((kind for kind in worth if abs(worth[kind]) >= _NOTABLE), key=lambda kind: -abs(worth[kind]))
    told = f"{match.score:+.1f} {trial_id(match.attempt)}."
    for side, sign in (("for", 1), ("against", -1)):
        reasons = dict.fromkeys(scene.say(f"why.evidence_{kind}") for kind in notable if worth[kind] * sign > 0)
        told += " " + scene.say(f"why.{side}", reasons=", ".join(reasons)) if reasons else ""
    return told


def _told(scene: Scene, intent: Intent) -> str:
    match intent:
        case Act(Attempt() | Removal() as trial):
            return scene.say("why.approach", id=trial_id(trial))
        case Act(action):
            return scene.say("why.usual", verb=type(action).__name__.lower())
        case Then(first, rest):
            return scene.say("why.usual", verb=f"{type(first).__name__.lower()}, then {rest}")
        case Travel(route):
            return scene.say("why.usual", verb=f"go {', then '.join(route)}")
        case Improvise():
            aim = intent.target or intent.wanted or intent.subject
            return scene.say(
                "why.idea",
                skills=listing(intent.skills),
                manner=intent.manner,
                target=aim.name if aim else scene.say("why.nothing"),
            )
        case Inquire():
            return scene.say(
                "why.usual", verb=f"{intent.verb} {intent.target.name if intent.target else intent.words}".strip()
            )
        case Weigh(deed):
            return scene.say("why.weigh", deed=_told(scene, deed))
        case Command(name):
            return scene.say("why.usual", verb=name)
        case Choose():
            return scene.say("why.choose", options=listing([option.label for option in intent.options], "or"))
        case Remark():
            return scene.say("why.remark", text=intent.text)
