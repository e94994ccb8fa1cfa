"""Lines to offer at the prompt. They name only what the player has been told of."""

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering.inviting import topics_mentioned
from storyrunner.puppy.gm.answering.mentions import sentences_of
from storyrunner.puppy.gm.answering.subjects import characters, in_view
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.nouns import singulars, spans
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.things import nouns

_BARE = ("search", "smell", "listen", "wait")


def completions(scene: Scene) -> list[str]:
    names = [subject.name for subject, _ in in_view(scene)] + [prop.name for prop in props.at_hand(scene)]
    for sentence in sentences_of(scene, scene.situation.room.text):
        words = tokens(sentence)
        # Only after an article is a word such as "watch" or "stand" surely a noun.
        for start, end, _ in spans(singulars(sentence), nouns()):
            if {"a", "an", "the"}.intersection(words[max(0, start - 2) : start]):
                names.append(f"the {' '.join(words[start:end])}")
    lines = [f"{verb} {name}" for verb in ("examine", "smell") for name in names]
    lines += [f"drop {held.name}" for held in props.carried(scene)]
    for who in characters(scene):
        name = definite(who.name)
        lines += [f"talk to {name}", *(f"ask {name} about {word}" for word in topics_mentioned(scene, who))]
    return list(dict.fromkeys([*lines, *_BARE]))
