"""The story's own answers, which come before anything that the GM would make up."""

from collections.abc import Container, Iterable

from storyrunner.puppy.gm.answering.cues import cue_keys, word_list
from storyrunner.puppy.gm.answering.naming import character_called, characters_named
from storyrunner.puppy.gm.answering.phrases import meanings, noun_phrase, position
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import stems
from storyrunner.puppy.rules.actions import Ask, Attempt
from storyrunner.puppy.rules.legality import hindrance

Fit = tuple[int, int, int]
_OWN_WORDS, _OTHER_NAME, _EVERYDAY, _SYNONYM = 4, 3, 2, 1


def is_about(scene: Scene, topic: str, words: str) -> Fit | None:
    """How well some words bring a topic up. Of two that they name, the longer wins, and then the one named first."""
    named = singulars(noun_phrase(topic))
    # "Water off" is not about all water, nor "behind the boiler" about the boiler.
    whole = not named or not word_list("links").isdisjoint((singulars(topic)[0], singulars(topic)[-1]))
    wanted = stems(topic if whole else noun_phrase(topic))
    if wanted and (start := position(wanted, stems(words))) is not None:
        return _OWN_WORDS, len(wanted), -start
    if (who := character_called(scene.story, topic)) and who in characters_named(scene.story, words):
        return _OTHER_NAME, 0, 0
    kinds = cue_keys(topic, "topics", whole=True)
    for place, kind in enumerate(cue_keys(words, "topics") if kinds else ()):
        if kind in kinds:
            return _EVERYDAY, -place, 0
    return (_SYNONYM, 0, 0) if not whole and named in meanings(scene.story, noun_phrase(words)) else None


def topic_for(scene: Scene, owners: Container[str], phrases: Iterable[str], *, loosely: bool = True) -> Ask | None:
    """The answer of one of these owners that best fits the first of the phrases to bring any up."""
    topics = [(word, ask) for word, ask in scene.situation.topics() if ask.owner in owners]
    for words in filter(None, phrases) if topics else ():
        fits = [(fit, ask) for word, ask in topics if (fit := is_about(scene, word, words))]
        if fits := [(fit, ask) for fit, ask in fits if loosely or fit[0] > _SYNONYM]:
            return max(fits, key=lambda pair: pair[0])[1]
    return None


def room_topic(scene: Scene, *phrases: str) -> Ask | None:
    return topic_for(scene, (scene.situation.room.id,), phrases)


def lead_in(scene: Scene, attempt: Attempt, line: str) -> Ask | None:
    """The room's answer that would open an approach, when the line that proposes it names that answer's topic.

    Whoever says "turn the little wheel" has noticed the wheel, and need not be made to examine it first.
    """
    here = scene.situation
    if hindrance(here, attempt) != "needs":
        return None
    for word, ask in here.topics():
        answer = here.answer(ask)
        if ask.owner == here.room.id and answer.set and not answer.give and is_about(scene, word, line):
            informed = here.after(here.world._replace(facts=here.world.facts.union(answer.set)))
            if not hindrance(informed, attempt):
                return ask
    return None
