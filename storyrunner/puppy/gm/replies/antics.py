"""What a puppy does for its own sake, and how those who are there take it."""

import re

from storyrunner.puppy.gm.cues import cues, gist, rulings
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.replies.response import Response, reply
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import say_first
from storyrunner.puppy.gm.world.scope import Item, scope
from storyrunner.puppy.rules.actions import Wait
from storyrunner.puppy.rules.legality import hindrance

_SEEN_ONE_IN = 3


def antic(scene: Scene, frame: Frame, at: Item | None, *, briefly: bool = False) -> str:
    """The GM has lines of its own for the plain ones. Any other is told back in the player's words."""
    trick = next(iter(cues("antics", frame.words)), "")
    hampered = [f"antics.{trick}_{held.id}" for held in reversed(scene.state.dog.conditions)]
    plain = len(gist(frame.words)) <= rulings()["deeds"]["words_of_a_plain_antic"] and not (at or briefly)
    stock = say_first(scene, *hampered, f"antics.{trick}" if plain else "")
    told = stock or (scene.say("antics.own", deed=in_full(frame)) if frame.retold else scene.say("antics.other"))
    if briefly:
        return told
    if at and at.alive:
        return (
            f"{told} {say_first(scene, f'antics.after_{trick}_{at.nature}', f'antics.after_{at.nature}', it=at.name)}"
        )
    matter = "obstacle" if at and at.kind == "obstacle" and not at.cleared else "thing" if at else "alone"
    own = (
        ""
        if stock
        else say_first(scene, f"antics.after_{trick}_{matter}", f"antics.after_{trick}", it=at.name if at else "")
    )
    after = (
        own
        or _onlooker(scene, trick)
        or ("" if stock else scene.say(f"antics.after_{matter}", it=at.name if at else ""))
    )
    return f"{told} {after}".strip()


def in_full(frame: Frame) -> str:
    """The deed as retold, with the names of things that the player put tersely: "lick ball" is told with its "the"."""
    told = frame.retold
    for noun in frame.nouns:
        if noun.item and noun.words and not noun.marker and noun.item.kind not in ("self", "exit") and not noun.owner:
            full = noun.item.name if noun.item.character else definite(noun.text.lower())
            told = re.sub(rf"(?i)(?<!the )\b{re.escape(noun.text)}\b", full.replace("\\", ""), told, count=1)
    return told


def _onlooker(scene: Scene, trick: str) -> str:
    if trouble := scene.situation.complication:
        return scene.say("antics.in_trouble", it=definite(trouble.name))
    watchers = [item for item in scope(scene) if item.kind in ("puppy", "devil")]
    turn, loud = scene.passing.tally("antics"), trick in rulings()["deeds"]["loud"]
    if not watchers or (turn % _SEEN_ONE_IN != 1 and not loud):
        return ""
    who = watchers[turn // _SEEN_ONE_IN % len(watchers)]
    return say_first(
        scene, f"antics.{who.kind}_{trick}", f"antics.{who.kind}_{'loud' if loud else 'seen'}", it=who.name
    )


def wait(scene: Scene) -> Response:
    here = scene.situation
    if not hindrance(here, Wait()):
        return reply(then=Wait())
    if here.complication:
        return reply(scene.say("antics.wait_in_trouble", it=definite(here.complication.name)))
    standing = [scene.say("antics.wait_obstacle", it=definite(obstacle.name)) for obstacle in here.obstacles[:1]]
    return reply(scene.say("antics.wait"), *standing)
