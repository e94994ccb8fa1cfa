"""Which reply each kind of inquiry gets."""

from collections.abc import Callable, Mapping

from storyrunner.puppy.gm.answering import antics, bearings, existence, handling, hints, looking, senses, talking
from storyrunner.puppy.gm.answering.addressing import as_addressed
from storyrunner.puppy.gm.answering.cues import has_cue
from storyrunner.puppy.gm.answering.friends import about_friends
from storyrunner.puppy.gm.answering.mapping import map_of_rooms
from storyrunner.puppy.gm.answering.questions import question
from storyrunner.puppy.gm.answering.response import Response, reply
from storyrunner.puppy.gm.answering.riddance import about_riddance
from storyrunner.puppy.gm.answering.topics import room_topic
from storyrunner.puppy.gm.intents import Inquire, Inquiry
from storyrunner.puppy.gm.scene import Scene


def _ways_on(scene: Scene, inquire: Inquire) -> Response:
    """The list of exits, unless the line asks which to take and the author has an answer."""
    ask = room_topic(scene, inquire.line) if has_cue(inquire.line, "asks", "direction") else None
    return reply(action=ask) if ask else bearings.exits(scene, inquire)


_REPLIES: Mapping[Inquiry, Callable[[Scene, Inquire], Response]] = {
    "look": looking.examine,
    "examine": looking.examine,
    "search": looking.search,
    "read": looking.read,
    "smell": senses.sense,
    "listen": senses.sense,
    "taste": senses.sense,
    "touch": senses.sense,
    "exists": existence.exists,
    "where": existence.where,
    "question": question,
    "talk": talking.talk,
    "ask": talking.ask,
    "order": talking.order,
    "give": talking.offer,
    "show": talking.offer,
    "take": handling.take,
    "drop": handling.drop,
    "enter": handling.enter,
    "antic": antics.antic,
    "wait": antics.wait,
    "exits": _ways_on,
    "map": map_of_rooms,
    "inventory": bearings.inventory,
    "hint": hints.hint,
    "options": hints.hint,
}


def answer(scene: Scene, inquire: Inquire) -> Response:
    """It changes only the scene's notes. Whatever would change the game is left to the table, as the `action`."""
    asks = inquire.verb in ("question", "exists")
    if asks and (known := about_riddance(scene, inquire.line) or about_friends(scene, inquire.line)):
        return known
    inquire = as_addressed(scene, inquire)
    if inquire.verb == "examine" and inquire.words.lower().startswith("any "):
        return existence.exists(scene, inquire)
    return _REPLIES[inquire.verb](scene, inquire)
