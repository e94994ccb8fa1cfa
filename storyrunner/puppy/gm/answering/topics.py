"""The story's own answers, which come before anything that the GM would make up."""

from collections.abc import Container, Iterable

from storyrunner.puppy.engine.actions import Ask
from storyrunner.puppy.gm.answering.phrases import meanings, noun_phrase, position
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.words import stems


def is_about(scene: Scene, topic: str, words: str) -> int:
    """How well some words bring a topic up: 0 is not at all, and the topic's own words beat a synonym."""
    wanted = stems(noun_phrase(topic) or topic)
    if wanted and position(wanted, stems(words)) is not None:
        return 1 + len(wanted)
    phrase, named = noun_phrase(words), singulars(noun_phrase(topic))
    return int(any(run == named for run in meanings(scene.story, phrase)))


def topic_for(scene: Scene, owners: Container[str], phrases: Iterable[str]) -> Ask | None:
    """The answer of one of these owners that best fits the first of the phrases to bring any up."""
    topics = [(word, ask) for word, ask in scene.situation.topics() if ask.owner in owners]
    for words in filter(None, phrases) if topics else ():
        fits = [(is_about(scene, word, words), ask) for word, ask in topics]
        fit, ask = max(fits, key=lambda pair: pair[0])
        if fit:
            return ask
    return None


def room_topic(scene: Scene, *phrases: str) -> Ask | None:
    return topic_for(scene, (scene.situation.room.id,), phrases)
