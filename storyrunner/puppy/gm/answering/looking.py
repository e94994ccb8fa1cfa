"""Turning a look into a subject, which the GM may have to rule on first, and describing it."""

from collections.abc import Callable

from storyrunner.puppy.gm.answering.cues import first_cue, has_cue
from storyrunner.puppy.gm.answering.deciding import decide
from storyrunner.puppy.gm.answering.existence import absent, catch_line, noticed, where
from storyrunner.puppy.gm.answering.mentions import mention
from storyrunner.puppy.gm.answering.phrases import is_called, noun_phrase
from storyrunner.puppy.gm.answering.recalling import someone_absent, that_way, who_that_is
from storyrunner.puppy.gm.answering.response import Part, Response, reply, say_first
from storyrunner.puppy.gm.answering.subjects import Subject, find, is_cleared, of_prop, of_referent
from storyrunner.puppy.gm.answering.topics import room_topic
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.intents import Inquire, Referent
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.rules.actions import Ask
from storyrunner.puppy.story.model import Entity, Room


def locate(scene: Scene, inquire: Inquire) -> Subject | Response:
    """What is meant, which is the room when nothing is named; or the reply when no such thing is here."""
    words = inquire.words or (inquire.target.name if inquire.target else "")
    subject = of_referent(scene, inquire.target) if inquire.target else None
    if subject is None or (subject.kind == "prop" and inquire.verb != "question"):
        subject = find(scene, words) or subject
    phrase = noun_phrase(words)
    # In "is it safe?" there is no safe.
    nameable = subject and subject.kind == "obstacle" and subject.alive and not first_cue(phrase, "matters")
    if subject and nameable and (scenery := _beside(scene, subject, phrase)):
        return scenery
    if subject:
        return subject
    if not phrase:
        return Subject(Referent("room", scene.situation.room.id, scene.situation.room.name))
    if ask := room_topic(scene, words):
        return reply(action=ask)
    if inquire.verb != "talk" and someone_absent(scene, words):
        return where(scene, Inquire("where", words=words))
    seen = mention(scene, phrase)
    if seen and seen.standing == "figure":
        return reply(absent(scene, phrase))
    prop = decide(scene, phrase)
    return of_prop(prop.referent) if prop.there else reply(absent(scene, phrase))


def _beside(scene: Scene, someone: Subject, phrase: str) -> Subject | None:
    """The stove, where the obstacle is the cook who stands at it."""
    thing = thing_named(phrase, exact=True)
    if thing is None or thing.material == "fur" or is_called(singulars(phrase), someone.name):
        return None
    seen = mention(scene, phrase)
    return of_prop(Referent("scenery", thing.id, f"the {phrase}"), seen if seen and seen.standing == "there" else None)


def topic_on(scene: Scene, subject: Subject, words: str) -> Ask | None:
    """The room's own answer about it. "Mother's blanket" is about the blanket."""
    named = "" if subject.kind in ("room", "self") else noun_phrase(subject.name)
    return room_topic(scene, noun_phrase(words).rpartition(" ")[2] if subject.kind == "thing" else words, named)


def about_subject(tell: Callable[[Scene, Subject], list[Part]]) -> Callable[[Scene, Inquire], Response]:
    """A verb that studies one subject. The room's own answer about it is heard too, or instead of the GM's words."""

    def respond(scene: Scene, inquire: Inquire) -> Response:
        subject = locate(scene, inquire)
        if isinstance(subject, Response):
            return subject
        looked_behind = room_topic(scene, inquire.line) if inquire.verb == "search" and inquire.words else None
        if ask := topic_on(scene, subject, inquire.words) or looked_behind:
            return reply(() if is_cleared(scene, subject) else scene.tell(subject.text), action=ask)
        if subject.kind == "scenery" and subject.character and (who := someone_absent(scene, inquire.words)):
            return who_that_is(scene, who)
        return reply(*tell(scene, subject))

    return respond


def described(scene: Scene, subject: Subject) -> list[Part]:
    match subject.kind:
        case "self":
            return _oneself(scene, subject.referent.id)
        case "room":
            return [scene.tell(scene.situation.room.text)]
        case "exit":
            return that_way(scene, subject.referent.id)
    if is_cleared(scene, subject):
        return [scene.say("examine.cleared", it=subject.name)]
    if told := scene.tell(subject.text):
        return [told, _cure(scene, subject)]
    detail = say_first(scene, f"examine.{subject.sort}", it=subject.name)
    seen = subject.mention
    # The GM's stock look is of a thing close by, which a limb, a creature spoken of or a far smell may not be.
    if seen and (subject.alive or subject.sort == "body" or has_cue(seen.sentence, "prose", "afar")):
        return [seen.sentence, scene.say("questions.no_more")]
    # What belongs to someone or something is no use to the player without saying whose it is.
    quoted = seen.sentence if seen and (seen.telling or not detail or not isinstance(seen.owner, Room)) else ""
    return [quoted, catch_line(scene, subject) or detail or scene.say("examine.other", it=subject.name)]


def _cure(scene: Scene, subject: Subject) -> str:
    helper = subject.character or scene.story.entities.get(subject.referent.id)
    held = scene.state.dog.curable_by(helper.removes) if helper else None
    if helper is None or held is None or helper.id in scene.situation.world.spent:
        return ""
    return scene.say("examine.cure", it=definite(helper.name), burden=scene.say(f"hints.burden_{held.id}"))


def _oneself(scene: Scene, part: str) -> list[Part]:
    held = [condition.id for condition in scene.state.dog.conditions]
    if part in held:
        return [scene.say(f"examine.self_{part}")]
    harms = [scene.say(f"examine.self_{id}") for id in held]
    if not harms:
        return [say_first(scene, f"examine.own_{part}", "examine.self")]
    return [scene.say("examine.self_harmed"), *harms]


def searched(scene: Scene, subject: Subject) -> list[Part]:
    if subject.kind == "room":
        return noticed(scene)
    if subject.kind in ("self", "exit") or is_cleared(scene, subject):
        return described(scene, subject)
    owner = subject.mention.owner if subject.mention else None
    if subject.alive or (isinstance(owner, Entity) and owner.kind == "devil"):
        return [scene.tell(subject.text), scene.say("examine.search_alive", it=subject.name)]
    if catch := catch_line(scene, subject):
        return [catch]
    if subject.kind == "obstacle":
        return [scene.tell(subject.text), scene.say("examine.search_obstacle")]
    keys = (f"examine.search_{subject.sort}", "examine.search")
    quoted = subject.mention.sentence if subject.mention and subject.mention.telling else ""
    # The author's text may say what is in it, which "nothing" would contradict.
    if subject.text or quoted:
        return [scene.tell(subject.text), quoted, scene.say("examine.search_described", it=subject.name)]
    return [say_first(scene, *keys, it=subject.name)]


def deciphered(scene: Scene, subject: Subject) -> list[Part]:
    if subject.kind in ("room", "self", "exit"):
        return [scene.say("examine.read_nothing")]
    quoted = subject.mention.sentence if subject.mention else ""
    written = subject.sort in ("sign", "paper")
    if subject.text or (quoted and written):
        return [scene.tell(subject.text), quoted, scene.say("examine.read_described") if written else ""]
    return [scene.say("examine.read" if written else "examine.read_blank", it=subject.name)]


examine = about_subject(described)
search = about_subject(searched)
read = about_subject(deciphered)
