"""To whom a question is put: the GM, or a character."""

import re
from dataclasses import replace

from storyrunner.puppy.gm import pronouns
from storyrunner.puppy.gm.answering.cues import has_cue, word_list
from storyrunner.puppy.gm.answering.naming import characters_named, names_of
from storyrunner.puppy.gm.answering.subjects import characters, of_entity, of_referent
from storyrunner.puppy.gm.answering.topics import topic_for
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.nouns import singulars, spans
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.words import tokens
from storyrunner.puppy.story import Entity

_ASKING = ("question", "where", "exists", "examine")
_PAUSE = re.compile(r"[,.!?:;—]| - ")


def as_addressed(scene: Scene, inquire: Inquire) -> Inquire:
    """A question that calls someone by name, or says "you" to a puppy, is talk."""
    if inquire.verb in _ASKING and (who := _spoken_to(scene, inquire)):
        return Inquire("ask", of_entity(who).referent, words=inquire.words, line=inquire.line)
    if inquire.target and inquire.verb not in ("ask", "talk") and _is_mistaken(scene, inquire):
        return replace(inquire, target=None)
    return inquire


def said_to(who: Entity, line: str) -> str:
    """The line without the first naming of whoever it is said to."""
    words = tokens(line)
    start, end, _ = next(spans(singulars(line), names_of(who)), (0, 0, ""))
    called = start < 3 or end == len(words) or _is_called(who, line)
    return " ".join(words[:start] + words[end:] if called else words)


def likeliest_listener(scene: Scene, line: str) -> Entity | None:
    """The puppy last dealt with, unless only another has something to say."""
    lately = [id for _, id in pronouns.topics(scene)]
    puppies = [who for who in characters(scene) if who.kind == "puppy"]
    puppies.sort(key=lambda who: lately.index(who.id) if who.id in lately else len(lately))
    if puppies and puppies[0].id in lately:
        return puppies[0]
    knowing = (who for who in puppies if topic_for(scene, (who.id,), [line]))
    return next(knowing, None) or next((who for who in puppies if who in scene.situation.present), None)


def _spoken_to(scene: Scene, inquire: Inquire) -> Entity | None:
    line, here = inquire.line, characters(scene)
    if called := next((who for who in here if _is_called(who, line)), None):
        return called
    if has_cue(line, "asks", "knows"):
        named = [who for who in characters_named(scene.story, line) if who in here and who.kind == "puppy"]
        if named:
            return named[0]
    if has_cue(line, "asks", "you") and (who := likeliest_listener(scene, line)):
        # "Can you describe the gate?" is for the GM.
        about_a_thing = inquire.target and inquire.target.kind in ("obstacle", "thing", "prop")
        return who if not about_a_thing or topic_for(scene, (who.id,), [line]) else None
    return None


def _is_called(who: Entity, line: str) -> bool:
    parts = [words for part in _PAUSE.split(line) if (words := singulars(part))]
    bare = (" ".join(word for word in words if word not in word_list("greetings")) for words in parts)
    return len(parts) > 1 and not names_of(who).isdisjoint(bare)


def _is_mistaken(scene: Scene, inquire: Inquire) -> bool:
    """Whether the target is someone of the same sort as the one who is named: "mum" is not any woman who is here."""
    subject = of_referent(scene, inquire.target) if inquire.target else None
    named = characters_named(scene.story, inquire.words)
    return bool(subject and subject.character and named and subject.character not in named)
