"""Ideas aimed at no obstacle: what there is to win by one, and how it helps later."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.improvise import aims
from storyrunner.puppy.gm.intents import Improvise, Referent
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import thing_named


class Stake(NamedTuple):
    kind: Literal["thing", "perch", "favour", "fear", "cover"]
    it: Referent


def stake(scene: Scene, idea: Improvise) -> Stake | None:
    """None: nothing would come of it, so it is not worth a roll."""
    it, manner = aims.worked_on(idea), idea.manner
    if idea.wanted and not aims.is_alive(scene, idea.wanted):
        return Stake("thing", idea.wanted)
    if it and it.kind in ("prop", "scenery", "thing") and not aims.is_alive(scene, it):
        if props.catch_on(scene, it) or manner in (*aims.SHIFTING, "carry", "steal", "fiddle"):
            return Stake("thing", it)
        if manner in ("jump", "climb"):
            return Stake("perch", it)
    someone = it if it and it.kind != "self" and aims.is_alive(scene, it) else None
    if someone is None and (watcher := aims.audience(scene, manner)):
        someone = Referent(watcher.kind, watcher.id, definite(watcher.name))
    if someone is None or aims.is_out_of_sight(scene, someone):
        return None
    if manner in ("hide", "sneak", "trick") or (manner in ("run", "dodge") and "sleight" in idea.skills):
        return Stake("cover", someone)
    if manner in aims.SOCIAL or (manner in (*aims.BREAKING, "chase") and it == someone):
        return Stake("favour" if manner in aims.SOCIAL and manner != "threaten" else "fear", someone)
    return None


def is_won(scene: Scene, at_stake: Stake) -> bool:
    if at_stake.kind in ("thing", "perch"):
        return props.is_gained(scene, at_stake.it)
    return bool(scene.passing.text(_key(scene, at_stake)))


def cannot_be_had(scene: Scene, at_stake: Stake) -> bool:
    """The story's own things move only as the story says, and no idea opens a way that it does not have."""
    it, thing = at_stake.it, thing_named(at_stake.it.name)
    if at_stake.kind != "thing":
        return False
    fixed = thing is not None and thing.size in ("fixed", "vast") and not props.catch_on(scene, it)
    return it.kind not in ("prop", "scenery") or fixed or props.catch_on(scene, it) == "shut"


def win(scene: Scene, at_stake: Stake) -> str:
    """Remember it, and say what it is good for."""
    if at_stake.kind in ("thing", "perch"):
        props.gain(scene, at_stake.it)
    else:
        scene.passing.write(_key(scene, at_stake), at_stake.it.name)
    carried = at_stake.kind == "thing" and any(held.id == at_stake.it.id for held in props.carried(scene))
    return scene.say(f"ideas.won_{'carried' if carried else at_stake.kind}", it=at_stake.it.name)


def advantages(scene: Scene, idea: Improvise) -> Iterator[str]:
    """What was won earlier from whoever is here, and suits this idea."""
    suits = {"favour": ("eyes", "tail"), "fear": ("bark", "strength"), "cover": ("sleight", "speed")}
    for kind, skills in suits.items():
        for _, name in scene.passing.under(f"edge:{scene.state.world.room}:{kind}:"):
            if set(skills) & set(idea.skills):
                yield scene.say(f"ideas.aid_{kind}", it=name)


def _key(scene: Scene, at_stake: Stake) -> str:
    return f"edge:{scene.state.world.room}:{at_stake.kind}:{at_stake.it.id}"
