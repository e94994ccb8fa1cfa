"""What the GM calls things."""

from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Attempt, Removal
from storyrunner.puppy.story.model import Story


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return f"{min(max(round(chance * 100), 1), 99) if 0 < chance < 1 else round(chance * 100)}%"


def condition_name(story: Story, id: str) -> str:
    return ways_to_say(f"conditions.{id}_name", story)[0]


def removable_names(scene: Scene) -> str:
    return listing((condition_name(scene.story, held.id) for held in scene.state.dog.removable), "or")


def follower_names(scene: Scene) -> list[str]:
    return [definite(one.name) for one in scene.situation.carried if one.kind == "puppy"]


def entity_name(scene: Scene, id: str) -> str:
    return definite(scene.story.entities[id].name)


def room_name(scene: Scene, id: str) -> str:
    return definite(scene.story.rooms[id].name)


def devil_name(scene: Scene) -> str:
    devil = scene.situation.devil
    return definite(devil.name) if devil else scene.say("table.nameless_devil")


def label(scene: Scene, trial: Attempt | Removal) -> str:
    if isinstance(trial, Attempt):
        return scene.situation.obstacle(trial.obstacle).approaches[trial.approach].label.replace("{name}", scene.name)
    cured = scene.engine.cured(scene.state.dog, trial)
    way = "with" if scene.story.entities[trial.helper].kind == "thing" else "ask"
    return scene.say(
        f"table.removal_{way}", helper=entity_name(scene, trial.helper), condition=condition_name(scene.story, cured.id)
    )
