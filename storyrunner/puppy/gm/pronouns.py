"""What "it", "him" and "again" stand for: whatever was last dealt with in this room."""

from storyrunner.puppy.gm.intents import Act, Improvise, Inquire, Intent, Referent, Then
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Ask, Attempt, Drop, Take
from storyrunner.puppy.story.model import Obstacle


def note_topic(scene: Scene, intent: Intent) -> None:
    match intent:
        case Inquire(target=Referent() as topic):
            remember(scene, topic.kind, topic.id)
        case Improvise() if topic_of_idea := intent.wanted or intent.subject or intent.target:
            remember(scene, topic_of_idea.kind, topic_of_idea.id)
        case Act(Take(id) | Drop(id) | Ask(id)) | Then(Take(id)) if id in scene.story.entities:
            remember(scene, scene.story.entities[id].kind, id)


def remember(scene: Scene, kind: str, id: str) -> None:
    """It goes first in a short list, so that a thing does not make the GM forget who "he" is."""
    key = f"topics:{scene.state.world.room}"
    topics = dict.fromkeys([f"{kind}:{id}", *scene.passing.text(key).split()])
    scene.passing.write(key, " ".join(list(topics)[:3]))


def topics(scene: Scene) -> list[tuple[str, str]]:
    """The kind and id of each, the latest first."""
    noted = scene.passing.text(f"topics:{scene.state.world.room}").split()
    return [(kind, id) for kind, _, id in (topic.partition(":") for topic in noted)]


def note_tried(scene: Scene, attempt: Attempt) -> None:
    scene.passing.write(f"tried:{attempt.obstacle}", attempt.approach)


def last_tried(scene: Scene, obstacle: Obstacle) -> Attempt | None:
    approach = scene.passing.text(f"tried:{obstacle.id}")
    return Attempt(obstacle.id, approach) if approach in obstacle.approaches else None


def note_proposed(scene: Scene, attempt: Attempt) -> None:
    scene.passing.write(f"proposed:{attempt.obstacle}:{attempt.approach}", 1)


def was_proposed(scene: Scene, attempt: Attempt) -> bool:
    return bool(scene.passing.number(f"proposed:{attempt.obstacle}:{attempt.approach}"))
