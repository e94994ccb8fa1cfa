"""What Tab offers at the prompt, besides the story's own commands."""

from storyrunner.puppy.gm.replies.topics import topics_mentioned
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.scope import scope


def completions(scene: Scene) -> list[str]:
    """Lines to offer at the prompt. They name only what the player has been told of."""
    items = [item for item in scope(scene) if item.kind not in ("exit", "room", "self") and not item.implied]
    told = [item for item in items if not item.cleared and (not item.part_of or item.obstacle == item.part_of)]
    lines = [scene.say(f"talk.line_{verb}", it=item.name) for verb in ("examine", "smell") for item in told]
    lines += [scene.say("talk.line_drop", it=item.name) for item in told if item.carried and item.kind != "puppy"]
    for who in (item for item in told if item.kind in ("puppy", "devil")):
        topics = topics_mentioned(scene, scene.story.entities[who.id]).values()
        lines += [scene.say("talk.line_talk", it=who.name)]
        lines += [scene.say("talk.line_ask", it=who.name, topic=word) for word in topics]
    return list(dict.fromkeys([*lines, *scene.say("talk.lines_bare").split()]))
