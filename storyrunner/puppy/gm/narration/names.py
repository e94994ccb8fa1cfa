"""What the GM calls things."""

from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Listed, Removal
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


def counter_lines(scene: Scene) -> dict[str, str]:
    """Each shown counter by its name: its word, or how far it has got."""
    values = ((one, scene.situation.counter(one.id)) for one in scene.story.counters.values() if one.shown)
    return {one.name: one.word(value) if one.words else f"{value}/{one.max}" for one, value in values}


def entity_name(scene: Scene, id: str) -> str:
    return definite(scene.story.entities[id].name)


def room_name(scene: Scene, id: str) -> str:
    return definite(scene.story.rooms[id].name)


def devil_name(scene: Scene) -> str:
    devil = scene.situation.devil
    return definite(devil.name) if devil else scene.say("table.nameless_devil")


def label(scene: Scene, trial: Listed | Removal) -> str:
    if not isinstance(trial, Removal):
        return scene.filled(scene.situation.approach(trial).label)
    cured = scene.engine.cured(scene.state.dog, trial)
    way = "with" if scene.story.entities[trial.helper].kind == "thing" else "ask"
    return scene.say(
        f"table.removal_{way}", helper=entity_name(scene, trial.helper), condition=condition_name(scene.story, cured.id)
    )
