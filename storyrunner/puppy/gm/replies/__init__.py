"""All that the GM answers with no roll: looks, questions, harmless deeds, speech and orders."""

from storyrunner.puppy.gm.intents import Aside, Handle, Inquire, Mention, Order, Question, Speak
from storyrunner.puppy.gm.replies import bearings, oneself, talking
from storyrunner.puppy.gm.replies.antics import wait
from storyrunner.puppy.gm.replies.friends import is_an_order, order
from storyrunner.puppy.gm.replies.handling import handle
from storyrunner.puppy.gm.replies.hints import hint
from storyrunner.puppy.gm.replies.inquiring import inquire
from storyrunner.puppy.gm.replies.questions import question
from storyrunner.puppy.gm.replies.response import Interruption, Response
from storyrunner.puppy.gm.scene import Scene

Answered = Handle | Inquire | Question | Speak | Order | Mention | Aside

_PLAIN = {
    "exits": bearings.exits,
    "map": bearings.map_of_rooms,
    "inventory": bearings.inventory,
    "hint": hint,
    "options": hint,
    "wait": wait,
}


def respond(scene: Scene, intent: Answered, *, briefly: bool = False) -> Response:
    """It changes only the scene's notes. Whatever would change the game is left to the table."""
    try:
        match intent:
            case Handle("antic", frame) if talking.is_an_answer(scene, frame):
                return talking.say(scene, None, [frame])
            case Handle():
                return handle(scene, intent, briefly=briefly)
            case Aside(frames) if talking.is_for_a_character(scene, frames):
                return talking.say(scene, None, frames)
            case Aside(frames):
                return talking.table_talk(scene, frames)
            case Question(frame) if who := talking.addressed(scene, frame):
                return talking.speak(scene, who, [frame])
            case Question(frame):
                return question(scene, frame)
            case Speak(to, frames):
                return talking.say(scene, to, frames)
            case Order():
                who = talking.listener(scene, intent.who)
                if who and not is_an_order(intent):
                    return talking.speak(scene, who, [intent.frame])
                return order(scene, who, intent) if who else talking.talk(scene, None)
            case Mention(frames):
                return oneself.pointed_out(scene, frames)
            case Inquire():
                return _PLAIN[intent.verb](scene) if intent.verb in _PLAIN else inquire(scene, intent)
    except Interruption as stopped:
        looked = (
            isinstance(intent, Question) or (isinstance(intent, Inquire) and intent.verb != "talk")
        ) and stopped.response.kind == "refused"
        return stopped.response._replace(kind="answer") if looked else stopped.response
