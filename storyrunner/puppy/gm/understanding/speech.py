"""Lines that are only said to someone, and call for no roll."""

from storyrunner.puppy.gm.intents import Improvise, Inquire, Intent
from storyrunner.puppy.gm.pronouns import topics
from storyrunner.puppy.gm.understanding.aims import addressee, aimed_at
from storyrunner.puppy.gm.understanding.cast import referent_of
from storyrunner.puppy.gm.understanding.clauses import is_call
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.matching import LIKELY, Match
from storyrunner.puppy.gm.understanding.orders import errands

_FOND = ("nuzzle", "comfort", "praise")


def said_to_you(line: Line) -> Inquire | None:
    """Words that say "you" are for whoever is named, or else for the puppy last spoken with."""
    lately = [id for kind, id in topics(line.scene) if kind == "puppy"][:1]
    whom = line.named("puppy", "devil") or [one for one in line.cast.entities if one.referent.id in lately]
    said_to_them = whom and any(word.is_a("you") for clause in line.clauses for word in clause.words)
    return Inquire("talk", whom[0].referent, line=line.text) if said_to_them else None


def fondness(line: Line, doing: Doing | None, best: Match | None) -> Inquire | None:
    """To cuddle a friend is not to send them on an errand, though both are done with the tail."""
    friend = addressee(line, doing, None) if doing and doing.deed.id in _FOND else None
    if not (doing and friend and line.follows(friend)) or aimed_at(line) or line.situation.complication:
        return None
    if best and best.score > LIKELY and best.evidence["deed"] > 0.75:
        return None
    cuddles = doing.deed.antic
    return Inquire("antic" if cuddles else "talk", friend.referent, words=cuddles, line=line.text)


def spoken_to(line: Line, doing: Doing) -> Inquire | None:
    """Words in character that ask for nothing are only talk."""
    in_character = (not doing.words and doing.deed.id == "tell") or (doing.deed.id == "greet" and line.clauses[1:])
    if not in_character or line.situation.complication:
        return None
    return Inquire("talk", referent_of(addressee(line, doing, None)), line=line.text)


def unless_only_talk(line: Line, idea: Improvise) -> Intent:
    """A friend needs no winning over, and is asked for help only by a line that says with what."""
    friend = idea.subject
    if not friend or friend.kind != "puppy" or idea.manner not in ("befriend", "tell") or line.situation.complication:
        return idea
    asks_for_work = any(doing.anothers and doing.deed.manner for doing in line.gist.doings) or line.shows("enlisting")
    to_get_on = asks_for_work or aimed_at(line) or line.shows("onward")
    if not idea.target and (friend.id in line.situation.world.facts or not (idea.wanted or line.situation.obstacles)):
        return Inquire("order" if errands(line) else "talk", friend, line=line.text)
    only_talk = any(map(is_call, line.clauses)) and bool(errands(line)) and not to_get_on
    return Inquire("talk", friend, line=line.text) if only_talk else idea
