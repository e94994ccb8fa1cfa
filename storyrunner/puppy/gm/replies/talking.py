"""Talking to characters and asking them things, and talk that is no part of the game."""

from collections.abc import Sequence

from storyrunner.puppy.gm.cues import cues, gist
from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.grammar import listing
from storyrunner.puppy.gm.improvise.preparation import befriend
from storyrunner.puppy.gm.narration.names import label
from storyrunner.puppy.gm.nouns import look_up
from storyrunner.puppy.gm.replies import bearings
from storyrunner.puppy.gm.replies.finding import away, found, known, named_in
from storyrunner.puppy.gm.replies.friends import follow
from storyrunner.puppy.gm.replies.hints import hint
from storyrunner.puppy.gm.replies.questions import question
from storyrunner.puppy.gm.replies.response import Interruption, Response, refusal, reply
from storyrunner.puppy.gm.replies.topics import greeting, invitation, room_topic, topic_for
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import classes
from storyrunner.puppy.gm.words import Word, words
from storyrunner.puppy.gm.world.describing import facts
from storyrunner.puppy.gm.world.scenery import phrases, sentences
from storyrunner.puppy.gm.world.scope import Item, by_id, scope, told
from storyrunner.puppy.rules.actions import Reply, Talk
from storyrunner.puppy.rules.legality import hindrance


def listener(scene: Scene, noun: Noun | None, said: Sequence[Word] = ()) -> Item | None:
    """Who is named. Else whoever has an answer to those words, was last spoken to, or is likeliest to listen."""
    if noun and (noun.words or (noun.item and (noun.item.alive or noun.item.obstacle))):
        who = known(scene, noun) or found(scene, noun)
        if not who.here:
            raise Interruption(refusal(away(scene, who)))
        return by_id(scene, who.character) or who
    everyone = [item for item in scope(scene) if item.kind in ("puppy", "devil")]
    last = scene.passing.text("listener")

    def likeliness(who: Item) -> tuple[bool, ...]:
        knows = topic_for(scene, (who.id,), said) is not None
        return _is_conversing(scene, who), knows, who.id == last, who.kind == "puppy", not who.carried

    others = (item for item in scope(scene) if item.kind in ("obstacle", "scenery") and item.alive and not item.implied)
    creatures = iter(sorted((one for one in others if not one.has("edible")), key=lambda item: item.cleared))
    return max(everyone, key=likeliness, default=None) or next(creatures, None)


def addressed(scene: Scene, frame: Frame) -> Item | None:
    """Who a question that says "you" is for, when it is not the GM."""
    if "view" in cues("matters", frame.words):  # "what does Moss think of it?"
        return next((item for item in named_in(scene, frame)[:1] if item.kind == "puppy" and item.here), None)
    concerned = not any(frame.nouns) and cues("topics", frame.words) == ["feelings"]  # "what's wrong?"
    if cues("second_person", frame.words) != ["anyone"] and not (concerned and scene.passing.text("listener")):
        return None
    who = listener(scene, None, frame.words)
    knows = who and (cues("topics", frame.words) or topic_for(scene, (who.id,), frame.words))
    if who and _is_conversing(scene, who):
        return who
    return who if who and who.kind == "puppy" and (knows or who.id == scene.passing.text("listener")) else None


def is_for_a_character(scene: Scene, frames: Sequence[Frame]) -> bool:
    """ "I won't leave unless you come too" is no word to the GM, where there is somebody to say it to."""
    said = [word for frame in frames for word in frame.words]
    who = listener(scene, None, said)
    spoken = cues("second_person", said) == ["anyone"] and not cues("chat", said)
    return who is not None and (spoken or (_is_conversing(scene, who) and "away" not in cues("chat", said)))


def is_an_answer(scene: Scene, frame: Frame) -> bool:
    """In a conversation, "we can split it" is said and not done."""
    done = cues("antics", frame.words) or any(noun.item and noun.words for noun in frame.nouns)
    return not done and (who := listener(scene, None)) is not None and _is_conversing(scene, who)


def talk(scene: Scene, who: Item | None) -> Response:
    if who is None or not who.character:
        return _no_reply(scene, who)
    scene.passing.write("listener", who.id)
    if not hindrance(scene.situation, Talk(who.id)):
        return reply(then=Talk(who.id), about=[who])
    entity = scene.story.entities[who.id]
    said = greeting(scene, entity) or scene.say(f"talk.{who.kind}", it=who.name)
    return reply(said, invitation(scene, entity, asked=True), about=[who])


def say(scene: Scene, to: Noun | None, frames: Sequence[Frame]) -> Response:
    """A name that is nobody's, such as "madam" or "lads", is for whoever is there."""
    hearers = (
        noun for frame in frames if frame.usual in ("say", "talk") for noun in frame.nouns if noun.marker == "the"
    )
    to = to or next((noun for noun in hearers if "alive" in classes(noun.head)), None)
    to = to if to and (to.marker or known(scene, to) or not look_up(to.head).parts) else None
    if to and to.words and not to.marker and not known(scene, to):
        return reply(scene.say("talk.nobody"))
    if (far := known(scene, to)) and far.character and not far.here:
        return reply(scene.say("talk.out_of_earshot", it=far.name))
    return speak(scene, listener(scene, to, [word for frame in frames for word in frame.words]), frames)


def speak(
    scene: Scene, who: Item | None, frames: Sequence[Frame], topic: str = "", about: Item | None = None
) -> Response:
    """With `topic`, the puppy asks about those words. Otherwise it says or asks what the frames do."""
    own = {word for name in (who.names if who else ()) for word in name}
    asking = [frame for frame in frames if frame.asks or frame.mood == "ask"]
    said = words(topic) or [word for frame in asking or frames for word in frame.words]
    said = [word for word in said if word.text not in own] or list(said)
    items = [about] if about else [item for frame in frames for item in named_in(scene, frame)]
    itself = who is not None and bool(topic) and any(item.character == who.id for item in items)
    items = [item for item in items if item.kind != "self" and not (who and item.character == who.id)]
    if who is None or not who.character:
        ask = room_topic(scene, said, items) if asking or topic else None
        felt = [] if who or asking else cues("speech", said)
        alone = scene.say_first(*(f"talk.alone_{feeling}" for feeling in felt))
        if ask or alone:
            return reply(alone, then=ask)
        musing = who is None and frames and all(frame.mood == "remark" for frame in frames)
        return table_talk(scene, frames) if musing else _no_reply(scene, who, said)
    last = scene.passing.text("listener")
    scene.passing.write("listener", who.id)
    everything = [word for frame in frames for word in frame.words if word.text not in own]
    kinds = cues("topics", said) + ["self"] * itself
    polite = ["kindness"] * any("courtesy" in frame.signs for frame in frames)
    feelings = [] if topic else cues("speech", everything) or polite
    ask = topic_for(scene, (who.id,), said, items) or topic_for(
        scene, (who.id,), scene.say("talk.yourself") if itself else everything
    )
    over = _has_conversed(scene, who) and not _is_conversing(scene, who)
    lapsed = Talk(who.id) if over and not hindrance(scene.situation, Talk(who.id)) else None
    # A promise to come back is no invitation to come along.
    if ask and not (scene.situation.answer(ask).give and ("promise" in feelings or (who.carried and feelings))):
        by_name = any(frame.who and frame.who.item for frame in frames) or topic or last == who.id
        text = told(scene, scene.situation, scene.situation.answer(ask).text)
        lead = "" if by_name or who.name in text else scene.say("talk.speaks_up", it=who.name)
        return reply(lead, then=ask, about=[who])._replace(lapsed=lapsed)
    if "joining" in kinds and who.kind == "puppy" and not {"promise", "thanks"}.intersection(feelings):
        return follow(scene, who)
    asks = asking or topic or "hint" in cues("asks", said)
    response = _asked(scene, who, said, kinds, items, asking) if asks else _told(scene, who, feelings, items)
    return response._replace(about=(who, *items), lapsed=lapsed)


def _told(scene: Scene, who: Item, feelings: list[str], items: list[Item]) -> Response:
    if _is_conversing(scene, who):
        return _awaiting(scene, who, "talk.waits")
    if feelings[:1] == ["greeting"] or not (hindrance(scene.situation, Talk(who.id)) or _has_conversed(scene, who)):
        return talk(scene, who)
    keys = [f"talk.{who.kind}_{feeling}" for feeling in feelings] + [f"talk.{who.kind}_told"] * bool(items)
    line = scene.say_first(*keys, f"talk.{who.kind}_listens", it=who.name, thing=items[0].name if items else "")
    warmed = befriend(scene, who) if {"kindness", "love", "thanks"}.intersection(feelings) else ""
    return reply(line, warmed, scene.say("talk.not_enough") if who.obstacle and feelings[:1] == ["promise"] else "")


def _is_conversing(scene: Scene, who: Item) -> bool:
    return bool(scene.state.world.conversation) and scene.passing.text("conversing") == who.id


def _has_conversed(scene: Scene, who: Item) -> bool:
    return bool(scene.passing.number(f"conversed:{who.id}"))


def _awaiting(scene: Scene, who: Item, key: str) -> Response:
    """Words that are none of a conversation's choices do not start it again."""
    here = scene.situation
    replies = (one for one, way in here.approaches() if isinstance(one, Reply) and not way.hidden)
    choices = [f"“{label(scene, one)}”" for one in replies if not hindrance(here, one)]
    return reply(scene.say(key, it=who.name), scene.say("talk.choices", ways=listing(choices, "or")), about=[who])


def _asked(
    scene: Scene, who: Item, said: list[Word], kinds: list[str], items: list[Item], asking: list[Frame]
) -> Response:
    """The author has no answer of that character's."""
    entity, it = scene.story.entities[who.id], items[0] if items else None
    held = scene.state.dog.curable_by(entity.removes)
    if held and (held.id in said or "riddance" in cues("asks", said)):
        return reply(scene.say("examine.cure", it=who.name, burden=scene.say(f"hints.burden_{held.id}")))
    usual, met = told(scene, scene.situation, entity.says), who.carried or scene.passing.number(f"talked:{who.id}")
    opening = not met and (not (gist(said) or kinds) or {"feelings", "self", "way_out"}.intersection(kinds))
    about_itself = [line for line in sentences(who.text) if gist(said) & gist(line)] if not it else []
    directs = "way_out" in kinds and any(one.thing and one.thing.way for one in phrases(usual))
    if usual and (gist(said) & gist(usual) or directs or (opening and not about_itself)):
        return reply(greeting(scene, entity), invitation(scene, entity))
    if about_itself or ("self" in kinds and who.text):
        return reply(scene.say("talk.no_denying", it=who.name), *(about_itself or [who.text]))
    if _is_conversing(scene, who):
        return _awaiting(scene, who, "talk.waits_asked")
    if not (hindrance(scene.situation, Talk(who.id)) or _has_conversed(scene, who)):
        return reply(scene.say("talk.preoccupied", it=who.name) * bool(gist(said)), then=Talk(who.id))
    if who.kind == "puppy":
        looks = scene.say("talk.see_for_yourself", it=who.name)
        if "advice" in kinds:
            return reply(scene.say("talk.conferring", it=who.name), hint(scene).passages)
        if "way_out" in kinds:
            return reply(looks, bearings.exits(scene).passages)
        if "place" in kinds:
            return reply(looks, scene.tell(scene.situation.room.text))
        if line := scene.say_first(*(f"talk.puppy_{kind}" for kind in kinds), it=who.name):
            return reply(line)
        if ask := room_topic(scene, said, items):
            return reply(looks, then=ask)
        personal = cues("second_person", said) or "view" in cues("matters", asking[0].words if asking else "")
        if it and asking and (it.here or it.relation) and not personal:
            seen = question(scene, asking[0])
            return reply(looks, seen.passages, then=seen.then)
        if it and it.here and (not personal or scene.can_say(f"talk.on_{it.kind}")):
            view = scene.say_first(f"talk.on_{it.kind}", it=who.name, thing=it.name)
            return reply(view or looks, *facts(scene, it)[: not view], invitation(scene, entity))
    # A character's one line would wear thin, so the GM's own take turns with it.
    own = scene.tell(entity.unsure) if entity.unsure and scene.passing.tally(f"unsure:{who.id}") % 2 == 0 else ()
    keys = [f"talk.{who.kind}_shrugs_{frame.asks}" for frame in asking] + [f"talk.{who.kind}_shrugs"]
    return reply(own or scene.say_first(*keys, it=who.name), invitation(scene, entity))


def _no_reply(scene: Scene, who: Item | None, said: Sequence[Word] = ()) -> Response:
    """To those for whom the author has written no words."""
    if who is None or who.kind in ("self", "room"):
        return reply(scene.say("talk.self" if who else "talk.nobody"))
    felt = scene.say_first(*(f"talk.{who.nature}_{feeling}" for feeling in cues("speech", said)), it=who.name)
    if not felt and (ask := room_topic(scene, who.name, [who])):
        return reply(then=ask)
    keys = (f"talk.{who.sort}", f"talk.{who.nature}") if who.alive else ("talk.thing",)
    return reply(felt or scene.say_first(*keys, it=who.name), about=[who])


def table_talk(scene: Scene, frames: Sequence[Frame]) -> Response:
    """A word back to what is not a move: a deed that the player will not do, thinking aloud, or chat."""
    kinds = cues("chat", [word for frame in frames for word in frame.words])
    declined = next((frame for frame in frames if frame.negated and frame.verb and frame.mood == "do"), None)
    keys = [f"chat.{kind}" for kind in kinds if kind != "thinking" or not declined]
    line = scene.say_first(*keys, "chat.declined" if declined else "chat.other")
    return reply(line, "" if scene.proposal or kinds else scene.say("chat.meanwhile"), kind="meta")
