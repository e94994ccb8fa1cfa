"""How an idea went, in words, and what it won."""

from collections.abc import Sequence

from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.improvise import aims, gains
from storyrunner.puppy.gm.improvise.leaning import note_success
from storyrunner.puppy.gm.intents import Improvise
from storyrunner.puppy.gm.narration.names import room_name
from storyrunner.puppy.gm.narration.result import tell_failure
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.events import Event, Failed


def settle_idea(scene: Scene, after: Scene, idea: Improvise, events: Sequence[Event]) -> str:
    """`scene` is as it was before the roll."""
    obstacle, room = aims.obstacle_of(scene, idea.target), scene.state.world.room
    at_stake = None if obstacle else gains.stake(scene, idea)
    name = definite(obstacle.name) if obstacle else at_stake.it.name if at_stake else room_name(scene, room)
    if any(isinstance(event, Failed) for event in events):
        return tell_failure(scene, events, name)
    line = _success(scene, idea, _who_or_what(scene, idea) or name)
    if obstacle:
        note_success(scene, idea.manner)
        put_back = obstacle in after.situation.obstacles
        key = "cleared_again" if name.lower() in line.lower() else "cleared"
        return line if put_back else f"{line} {scene.say(f'ideas.{key}', it=name)}"
    return f"{line} {gains.win(scene, at_stake)}" if at_stake else line


def _success(scene: Scene, idea: Improvise, it: str) -> str:
    """The GM's line for that kind of deed, unless it would tell of another deed than the player's."""
    friend = idea.subject
    if idea.target and friend and friend.kind == "puppy" and scene.situation.holds(friend.id):
        return scene.say("ideas.done_sent", it=friend.name)
    line = scene.say(f"ideas.done_{idea.manner}", it=it)
    astray = it.lower() in line.lower() and it.split()[-1].lower() not in idea.words.lower()
    return scene.say("ideas.done_own", label=idea.words) if idea.words and astray and not idea.subject else line


def _who_or_what(scene: Scene, idea: Improvise) -> str:
    it = aims.worked_on(idea)
    if idea.manner not in (*aims.SOCIAL, "call", "trick") or (it and aims.is_alive(scene, it)):
        return it.name if it and it.kind not in ("self", "room", "exit") else ""
    hearer = aims.audience(scene, idea.manner)
    return definite(hearer.name) if hearer else scene.say("ideas.somebody")
