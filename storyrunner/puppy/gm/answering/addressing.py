"""To whom a question is put: the GM, or a character."""

import re
from dataclasses import replace
from itertools import dropwhile

from storyrunner.puppy.gm import pronouns
from storyrunner.puppy.gm.answering.cues import cue_keys, has_cue, word_list
from storyrunner.puppy.gm.answering.naming import characters_named, names_of
from storyrunner.puppy.gm.answering.subjects import characters, find, of_entity, of_referent
from storyrunner.puppy.gm.answering.topics import topic_for
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.nouns import singulars, spans
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.story.model import Entity

_ASKING = ("question", "where", "exists", "examine", "exits")
_LONGEST_FOLLOW_UP = 5  # words; "how about I push the box over" is a plan
_SENTENCE = re.compile(r"[^.!?]+[.!?]?")
_PAUSE = re.compile(r"[,.!?:;—]| - ")


def as_addressed(scene: Scene, inquire: Inquire) -> Inquire:
    """A question that calls someone by name, or says "you" to a puppy, is talk."""
    if inquire.verb in _ASKING and (who := _spoken_to(scene, inquire)):
        return Inquire("ask", of_entity(who).referent, words=inquire.words, line=inquire.line)
    if inquire.target and inquire.verb not in ("ask", "talk") and _is_mistaken(scene, inquire):
        return replace(inquire, target=None)
    return inquire


def follow_up(scene: Scene, line: str) -> Inquire | None:
    """A topic by itself, or "what about" one, is put to whoever was last dealt with here."""
    who = next((who for _, id in pronouns.topics(scene) for who in characters(scene) if who.id == id), None)
    if who is None:
        return None
    words = [word for word, ask in scene.situation.topics() if ask.owner == who.id]
    said = tuple(dropwhile(word_list("definite").__contains__, singulars(line)))
    brief = has_cue(line, "asks", "further") and not {"i", "we"} & set(said) and len(tokens(line)) <= _LONGEST_FOLLOW_UP
    further = brief and (topic_for(scene, (who.id,), [line]) or (thing_named(line) and not find(scene, line)))
    if further or (said in map(singulars, words) and " ".join(said) not in scene.situation.room.exits):
        return Inquire("ask", of_entity(who).referent, words=line, line=line)
    return Inquire("talk", of_entity(who).referent) if "more" in cue_keys(line, "asks", whole=True) else None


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
    met = [who for who in scene.situation.present if who.answers and who.kind != "thing"]
    if len(met) == 1 and len(characters(scene)) > 1 and not has_cue(line, "asks", "friends"):
        return met[0]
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
    asking = next((sentence for sentence in _SENTENCE.findall(line) if sentence.endswith("?")), line)
    if has_cue(asking, "asks", "you") and (who := likeliest_listener(scene, line)):
        # "Can you describe the gate?" is for the GM.
        about_a_thing = inquire.target and inquire.target.kind in ("obstacle", "thing", "prop")
        return who if not about_a_thing or topic_for(scene, (who.id,), [line]) else None
    return None


def _is_called(who: Entity, line: str) -> bool:
    parts = [words for part in _PAUSE.split(line) if (words := singulars(part))]
    bare = (" ".join(word for word in words if word not in word_list("greetings")) for words in parts)
    return len(parts) > 1 and not names_of(who).isdisjoint(bare)


def _is_mistaken(scene: Scene, inquire: Inquire) -> bool:
    """Whether the target only resembles what is named: "mum" is not any woman here, nor "the van" its driver."""
    subject = of_referent(scene, inquire.target) if inquire.target else None
    named = characters_named(scene.story, inquire.words)
    if subject is None or subject.character is None or subject.character in named:
        return False
    thing = thing_named(inquire.words, exact=True) if subject.kind != "obstacle" else None
    return bool(named or (thing and thing.sort in ("vehicle", "building")))
