"""Any other question about the scene: how high, how heavy, is he asleep?"""

from dataclasses import replace

from storyrunner.puppy.gm.answering import bearings
from storyrunner.puppy.gm.answering.cues import first_cue, has_cue, word_list
from storyrunner.puppy.gm.answering.existence import catch_line, company, exists, noticed, where
from storyrunner.puppy.gm.answering.hints import hint
from storyrunner.puppy.gm.answering.looking import described, locate, searched
from storyrunner.puppy.gm.answering.mentions import room_sentence, sentences_of
from storyrunner.puppy.gm.answering.phrases import noun_phrase
from storyrunner.puppy.gm.answering.recalling import (
    closest_sentence,
    from_a_friend,
    gist,
    someone_absent,
    that_way,
    way_named,
    who_that_is,
)
from storyrunner.puppy.gm.answering.response import Part, Response, reply, say_first
from storyrunner.puppy.gm.answering.senses import sense
from storyrunner.puppy.gm.answering.subjects import (
    Subject,
    characters,
    find,
    is_cleared,
    of_entity,
    of_obstacle,
    of_referent,
)
from storyrunner.puppy.gm.answering.topics import room_topic
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.intents import Inquire, Referent
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import stems, tokens
from storyrunner.puppy.gm.things import things_in
from storyrunner.puppy.story.model import Entity, Text

_OF_THE_LIVING = ("awake", "mood", "holding", "doing")
_OF_NOTHING = ("time", "light", "warmth", "goal")
_OF_THE_ROOM = (*_OF_NOTHING, "danger", "why")
_PRONOUNS = frozenset({"he", "she", "him", "her", "his"})
_LONGEST_QUESTION = 40  # words


def question(scene: Scene, inquire: Inquire) -> Response:
    line = inquire.line or inquire.words
    matter = first_cue(line, "matters") or "other"
    if ask := room_topic(scene, line, inquire.words):
        return reply(action=ask)
    if "about" in tokens(line) and (friend := from_a_friend(scene, line)):
        return friend
    if has_cue(line, "topics", "advice"):
        return hint(scene, inquire)
    if has_cue(line, "asks", "direction") and gist(line):
        return where(scene, replace(inquire, words=line))
    if who := None if inquire.target else someone_absent(scene, line):
        if gist(line) - gist(who.name) and (friend := from_a_friend(scene, line, definite(who.name))):
            return friend
        wondering = has_cue(line, "asks", "wondering")
        return who_that_is(scene, who) if wondering else reply(scene.say("questions.elsewhere"))
    if way := None if inquire.target else way_named(scene, line):
        return reply(*that_way(scene, way))
    if matter == "why" and (friend := from_a_friend(scene, line)):
        return friend
    if has_cue(line, "asks", "who") and (somebody := _who(scene, inquire)):
        return somebody
    if not inquire.target and has_cue(line, "asks", "anyone") and not things_in(line):
        return _of_the_room(scene, inquire, matter)
    unseen = not inquire.target and not find(scene, line) and has_cue(line, "asks", "wondering")
    if unseen and matter == "other" and (friend := from_a_friend(scene, line)):
        return friend
    subject = _subject(scene, inquire, matter)
    if isinstance(subject, Response):
        return subject
    if matter in ("smell", "listen"):
        return sense(scene, Inquire("smell" if matter == "smell" else "listen", subject.referent if subject else None))
    if matter == "beyond":
        return reply(scene.say("questions.beyond"))
    if subject is None or subject.kind == "room":
        return _of_the_room(scene, inquire, matter)
    if subject.kind in ("self", "exit") or is_cleared(scene, subject):
        return reply(*described(scene, subject))
    if matter == "within":
        return reply(*searched(scene, subject))
    if subject.character and _asks_what_they_do(line, matter) and (trouble := _trouble(scene, subject.character)):
        return reply(scene.tell(trouble[0]))
    if matter in ("other", "why"):
        return _open_question(scene, subject, line, matter)
    return reply(*_of_a_subject(scene, subject, matter))


def _asks_what_they_do(line: str, matter: str) -> bool:
    """What is he eating? What is she looking at?"""
    ongoing = has_cue(line, "asks", "what") and any(word.endswith("ing") for word in tokens(line)[-2:])
    return matter == "doing" or (matter == "other" and ongoing)


def _trouble(scene: Scene, who: Entity) -> list[Text]:
    return [one.text for one in scene.situation.obstacles if of_obstacle(scene, one).character is who]


def _who(scene: Scene, inquire: Inquire) -> Response | None:
    """A question after somebody, where it names no one who is here."""
    line = inquire.line or inquire.words
    subject = of_referent(scene, inquire.target) if inquire.target else None
    if not (subject or gist(line)) and {"this", "that"} & set(tokens(line)):
        met = [who for who in scene.situation.present if who.kind != "thing"]
        return reply(*described(scene, of_entity(met[0]))) if met else None
    if (subject and subject.alive) or not gist(line) or (has_cue(line, "asks", "anyone") and not subject):
        return None
    if heard := closest_sentence(scene, line):
        return reply(heard, scene.say("questions.no_more"))
    return from_a_friend(scene, line) or reply(scene.say("questions.who"))


def _open_question(scene: Scene, subject: Subject, line: str, matter: str) -> Response:
    """A description answers "what is that?". To any other question it is offered only as the next best thing."""
    prose = _all_about(scene, subject)
    if subject.mention and not subject.thing:
        return reply(subject.mention.sentence, scene.say("questions.no_more"))
    asked = {word for word in gist(line) - set(stems(subject.name)) if find(scene, word) != subject}
    what_is_it = has_cue(line, "asks", "what") and asked <= gist(noun_phrase(line))
    what_is_it = what_is_it and _PRONOUNS.isdisjoint(tokens(line))
    if matter == "other" and (what_is_it or not asked):
        return reply(*described(scene, subject))
    if telling := [sentence for sentence in prose if asked.intersection(stems(sentence))]:
        return reply(*telling[:2])
    lead = scene.say("questions.why" if matter == "why" else "questions.no_telling")
    return reply(lead, *described(scene, subject))


def _subject(scene: Scene, inquire: Inquire, matter: str) -> Subject | Response | None:
    # In "is it cold?" there is no it.
    if matter in _OF_NOTHING and not {"the", *_PRONOUNS}.intersection(tokens(inquire.line)):
        return None
    words = tokens(inquire.words or inquire.line)[:_LONGEST_QUESTION]
    nouns = (word for word in reversed(words) if noun_phrase(word) and not first_cue(word, "matters"))
    found = next((one for word in nouns if (one := find(scene, word)) and one.kind not in ("room", "self")), None)
    # A noun of the prose, named outright, is meant before the character whose text has it.
    outright = found and found.kind == "scenery" and "the" in words and not _PRONOUNS.intersection(words)
    if inquire.target and not (outright and not any(find(scene, word) not in (None, found) for word in nouns)):
        return locate(scene, inquire)
    if found:
        return found
    if matter not in _OF_THE_ROOM and (things := things_in(" ".join(words))):
        asked = replace(inquire, words=things[0].noun)
        whether = matter == "other" and not has_cue(inquire.line, "asks", "wondering")
        return exists(scene, asked) if whether else locate(scene, asked)
    if matter not in _OF_THE_ROOM and has_cue(inquire.line, "asks", "self"):
        return Subject(Referent("self", "self", scene.name))
    here, who = scene.situation, characters(scene)
    if who and (matter in _OF_THE_LIVING or _PRONOUNS.intersection(words)):
        return of_entity(min(who, key=lambda one: one.kind != "devil"))
    if here.obstacles and matter not in _OF_THE_ROOM and {"it", "that", "they"}.intersection(words):
        return of_obstacle(scene, here.obstacles[0])
    return None


def _of_the_room(scene: Scene, inquire: Inquire, matter: str) -> Response:
    line, here = inquire.line or inquire.words, scene.situation
    if has_cue(line, "asks", "way_out"):
        friend = from_a_friend(scene, line) if has_cue(line, "asks", "anyone") else None
        return friend or bearings.exits(scene, inquire)
    if has_cue(line, "asks", "anyone"):
        return reply(company(scene))
    if has_cue(line, "asks", "anything"):
        return exists(scene, replace(inquire, words=line))
    if matter == "within":
        return reply(*noticed(scene))
    if matter == "danger":
        threat = here.complication or next((who for who in characters(scene) if who.kind == "devil"), None)
        return (
            reply(scene.say("questions.room_unsafe"), scene.tell(threat.text))
            if threat
            else reply(scene.say("questions.room_danger"))
        )
    if said := room_sentence(scene, matter) or say_first(scene, f"questions.room_{matter}"):
        return reply(said)
    if gist(line) <= gist(" ".join(word_list("room"))) and gist(line):
        return bearings.whereabouts(scene)
    if heard := closest_sentence(scene, line):
        return reply(heard, scene.say("questions.no_more"))
    now = here.complication.text if here.complication else here.room.text
    return from_a_friend(scene, line) or reply(scene.say("questions.no_telling"), scene.tell(now))


def _of_a_subject(scene: Scene, subject: Subject, matter: str) -> list[Part]:
    """What the prose says on the matter; else the prose, and what a puppy can judge without contradicting it."""
    prose = _all_about(scene, subject)
    if matter == "fit" and subject.alive:
        return [scene.say("questions.fit")]
    if authored := [line for line in prose if has_cue(line, "prose", matter)]:
        return [*authored[:2]]
    if catch := catch_line(scene, subject):
        return [catch, _judged(scene, subject, matter) if matter != "open" else ""]
    judged = _judged(scene, subject, matter)
    if not judged:
        return described(scene, subject)
    return [*prose[:2], judged]


def _all_about(scene: Scene, subject: Subject) -> list[str]:
    """The sentences of its own text, and for a character those of the trouble that it is making."""
    texts = [subject.text]
    if who := subject.character:
        here = scene.situation
        trouble = _trouble(scene, who)
        raised = [here.complication.text] if here.complication and who.kind == "devil" else []
        texts = list(dict.fromkeys([*raised, *trouble] if raised else [subject.text, who.text, *trouble]))
    found = [line for text in texts for line in sentences_of(scene, text)]
    return [*found, subject.mention.sentence] if subject.mention else found


def _judged(scene: Scene, subject: Subject, matter: str) -> str:
    if matter == "material" and subject.material and not subject.alive:
        return say_first(scene, f"senses.smell_{subject.material}", it=subject.name)
    traits = [subject.sort] if subject.alive else [subject.kind, subject.thing.size if subject.thing else ""]
    if matter == "strength":
        traits = [subject.sort if subject.alive else subject.material]
    keys = [*(f"questions.{matter}_{trait}" for trait in traits), f"questions.{matter}"]
    return say_first(scene, *keys, it=subject.name)
