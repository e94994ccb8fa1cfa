"""Talking to characters, asking them things, and offering or showing them something."""

from dataclasses import replace

from storyrunner.core.game import Passage
from storyrunner.puppy.engine.actions import Ask
from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering.existence import exists
from storyrunner.puppy.gm.answering.looking import locate
from storyrunner.puppy.gm.answering.mentions import prose_here
from storyrunner.puppy.gm.answering.phrases import noun_phrase, position
from storyrunner.puppy.gm.answering.response import Response, refusal, reply, say_first
from storyrunner.puppy.gm.answering.subjects import (
    Subject,
    characters,
    find,
    in_view,
    is_carried,
    of_entity,
    of_referent,
)
from storyrunner.puppy.gm.answering.topics import topic_for
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.heard import was_heard
from storyrunner.puppy.gm.intents import Inquire, Referent
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.story import Entity, Room

_MOST_TOPICS_OFFERED = 4


def talk(scene: Scene, inquire: Inquire) -> Response:
    if inquire.other:
        return ask(scene, inquire)
    listener = _listener(scene, inquire.target, "" if inquire.target else inquire.words)
    if isinstance(listener, Response):
        return listener
    who = listener.character
    if who is None:
        return reply(_no_reply(scene, listener))
    if topic := topic_for(scene, (who.id,), [inquire.words]):
        return reply(action=topic)
    scene.passing.write(f"talked:{who.id}", 1)
    said = scene.tell(who.says) or scene.say(f"talk.{who.kind}", it=definite(who.name))
    return reply(said, _invitation(scene, who))


def ask(scene: Scene, inquire: Inquire) -> Response:
    phrases = [inquire.words, *_names(scene, inquire.other)]
    if not any(phrases):
        return talk(scene, replace(inquire, other=None))
    if inquire.target is None:
        owners = {scene.situation.room.id, *(who.id for who in characters(scene))}
        if topic := topic_for(scene, owners, phrases):
            return reply(action=topic)
        if len(characters(scene)) != 1:
            return exists(scene, replace(inquire, target=inquire.other))
    listener = _listener(scene, inquire.target, "")
    if isinstance(listener, Response):
        return listener
    who = listener.character
    if who and (topic := topic_for(scene, (who.id,), phrases)):
        return reply(action=topic)
    if topic := topic_for(scene, (scene.situation.room.id,), phrases):
        return reply(scene.say("talk.see_for_yourself", it=listener.name), action=topic)
    return _no_topic(scene, who, inquire) if who else reply(_no_reply(scene, listener))


def _no_topic(scene: Scene, who: Entity, inquire: Inquire) -> Response:
    name, said = definite(who.name), scene.tell(who.says)
    about = inquire.other.name if inquire.other else inquire.words
    wanted = singulars(noun_phrase(about))[-1:]
    held = scene.state.dog.curable_by(who.removes)
    if held and (wanted == singulars(held.id) or (inquire.other and inquire.other.kind == "self")):
        return reply(scene.say("examine.cure", it=name, burden=scene.say(f"hints.burden_{held.id}")))
    first_words = not scene.passing.tally(f"talked:{who.id}")
    if said and wanted and wanted[0] in singulars(said[0].text):
        return reply(said, _invitation(scene, who))
    if said and first_words:
        return reply(scene.say("talk.instead", it=name), said, _invitation(scene, who))
    seen = find(scene, about)
    if who.kind == "puppy" and seen and seen.kind in ("obstacle", "devil", "thing"):
        return reply(scene.say(f"talk.on_{seen.kind}", it=name, thing=seen.name), _invitation(scene, who))
    return reply(scene.say(f"talk.{who.kind}_shrugs", it=name), _invitation(scene, who))


def offer(scene: Scene, inquire: Inquire) -> Response:
    """Giving or showing. The story's things stay with the puppy, since only the story knows what they are for."""
    item = of_referent(scene, inquire.target) if inquire.target else find(scene, inquire.words)
    if item is None or item.kind in ("room", "exit") or (inquire.verb == "give" and not is_carried(scene, item)):
        return refusal(scene.say("talk.not_held", it=item.name) if item and item.thing else scene.say("talk.no_item"))
    listener = _listener(scene, inquire.other, "")
    if isinstance(listener, Response):
        return listener
    who = listener.character
    if who and (topic := topic_for(scene, (who.id,), _names(scene, item.referent))):
        return reply(action=topic)
    names = {"it": listener.name, "thing": scene.say("talk.yourself") if item.kind == "self" else item.name}
    if inquire.verb == "give" and item.kind == "prop" and item.sort == "food" and listener.sort == "dog":
        props.use_up(scene, item.referent)
        return reply(scene.say("talk.fed", **names), kind="result", moved=True)
    other = "talk.offer_animal" if listener.alive else "talk.offer_thing"
    return reply(say_first(scene, f"talk.{inquire.verb}_{listener.sort}", other, **names))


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


def _invitation(scene: Scene, who: Entity) -> tuple[Passage, ...]:
    unheard = {
        word for word, topic in scene.situation.topics() if topic.owner == who.id and not was_heard(scene, topic)
    }
    if not unheard:
        return ()
    topics = [f"“{word}”" for word in topics_mentioned(scene, who) if word in unheard][:_MOST_TOPICS_OFFERED]
    key = "talk.topics" if topics else "talk.knows_more"
    return (Passage(scene.say(key, it=definite(who.name), topics=listing(topics, "or")), "aside"),)


def _names(scene: Scene, referent: Referent | None) -> list[str]:
    if referent is None:
        return []
    own = scene.story.entities.get(referent.id) or scene.story.obstacles.get(referent.id)
    return [referent.name, *(own.aka if own and referent.kind not in ("prop", "scenery") else ())]


def _listener(scene: Scene, referent: Referent | None, words: str) -> Subject | Response:
    named = of_referent(scene, referent) if referent else find(scene, words)
    if named:
        return named
    everyone = list(map(of_entity, characters(scene))) or [one for one, _ in in_view(scene) if one.alive]
    if len(everyone) > 1:
        return reply(scene.say("talk.whom", who=listing((one.name for one in everyone), "or")), kind="clarify")
    if everyone:
        return everyone[0]
    return locate(scene, Inquire("talk", words=words)) if noun_phrase(words) else reply(scene.say("talk.nobody"))


def _no_reply(scene: Scene, listener: Subject) -> str:
    sort = {"person": "devil", "dog": "puppy"}.get(listener.sort, listener.sort)
    if listener.kind in ("self", "room"):
        return scene.say("talk.self")
    return say_first(scene, f"talk.{sort}", "talk.thing", it=listener.name)
