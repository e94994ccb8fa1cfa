"""What a character could be asked about next."""

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.answering.cues import cue_keys
from storyrunner.puppy.gm.answering.mentions import prose_here
from storyrunner.puppy.gm.answering.naming import character_called
from storyrunner.puppy.gm.answering.phrases import position
from storyrunner.puppy.gm.answering.subjects import (
    characters,
    in_view,
)
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.heard import was_heard
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Ask
from storyrunner.puppy.story.model import Entity, Room

_MOST_TOPICS_OFFERED = 4
_ONLY_SAID = frozenset({"thanks", "love", "feelings", "joining", "advice"})  # not things to ask about
_ANYBODY_ASKS = frozenset({"name", "way_out", "self", "place", *_ONLY_SAID})


def topics_mentioned(scene: Scene, owner: Room | Entity) -> list[str]:
    """One word for each of its answers that the prose, or something already said, has brought up."""
    told = [sentence for _, sentence in prose_here(scene)]
    for who in characters(scene):
        heard = [one.text for at, one in enumerate(who.answers) if was_heard(scene, Ask(who.id, at))]
        spoken = [who.says] if scene.passing.number(f"talked:{who.id}") else []
        told += [passage.text for text in (*spoken, *heard) for passage in scene.tell(text)]
    told += [subject.name for subject, _ in in_view(scene)]
    words = tuple(word for text in told for word in singulars(text))
    found: dict[int, str] = {}
    for word, topic in scene.situation.topics():
        if topic.owner == owner.id and singulars(word) and position(singulars(word), words) is not None:
            found.setdefault(topic.index, word)
    return list(found.values())


def invitation(scene: Scene, who: Entity) -> tuple[Passage, ...]:
    """What has come up and not been heard, and then what anybody might ask, which gives nothing away."""
    unheard = {
        word: topic for word, topic in scene.situation.topics() if topic.owner == who.id and not was_heard(scene, topic)
    }
    if not unheard:
        return ()
    offered = {unheard[word]: word for word in topics_mentioned(scene, who) if word in unheard}
    for word, topic in unheard.items():
        if _ANYBODY_ASKS.intersection(cue_keys(word, "topics", whole=True)):
            offered.setdefault(topic, word)
    # An everyday topic goes by its first name: "himself", and not "runt".
    named = ((scene.situation.answer(topic).about[0], word) for topic, word in offered.items())
    words = [first if cue_keys(first, "topics", whole=True) else word for first, word in named]
    words = [word for word in words if not _ONLY_SAID.intersection(cue_keys(word, "topics", whole=True))]
    topics = [f"“{_as_written(scene, word)}”" for word in words[:_MOST_TOPICS_OFFERED]]
    if not topics and offered:
        return ()
    key = "talk.topics" if topics else "talk.knows_more"
    return (Passage(scene.say(key, it=definite(who.name), topics=listing(topics, "or")), "aside"),)


def _as_written(scene: Scene, word: str) -> str:
    who = character_called(scene.story, word)
    return who.name if who and who.name.casefold() == word.casefold() else word
