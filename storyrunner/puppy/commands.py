"""The exact forms: the one line that always means a given action, and the way back."""

import re

from storyrunner.puppy.rules.actions import (
    Action,
    Ask,
    Attempt,
    Discard,
    Drop,
    Go,
    Perform,
    Removal,
    Reply,
    Take,
    Talk,
    Wait,
    trial_id,
)
from storyrunner.puppy.rules.legality import hindrance, is_useful
from storyrunner.puppy.rules.world import Situation

_TRY = re.compile(r"try (\w+)(?:\.(\w+))?")
_EXACT = re.compile(r"(go|take|drop|talk to|ask about) (.+)|ask (\w+) about (.+)")


def command(situation: Situation, action: Action) -> str:
    """A trial needs a `yes` after it."""
    match action:
        case Go(word):
            return f"go {word}"
        case Take(id):
            return f"take {id}"
        case Drop(id) | Discard(id):
            return f"drop {id}"
        case Talk(id):
            return f"talk to {id}"
        case Wait():
            return "wait"
        case Ask():
            word = next(word for word, ask in situation.topics() if ask == action)
            return f"ask about {word}" if _topic(situation, word) == action else f"ask {action.owner} about {word}"
        case _:
            return f"try {trial_id(action)}"


def read_command(situation: Situation, line: str) -> Action | None:
    """None for anything else, which is then read as free text. The action may have a hindrance."""
    line, story = _plain(line), situation.story
    if line == "wait":
        return None if hindrance(situation, Wait()) == "absent" else Wait()
    if tried := _TRY.fullmatch(line):
        owner, id = tried.groups()
        if id is None:
            return Perform(owner) if owner in story.actions else None
        if owner == "remove":
            return Removal(id)
        return Reply(owner, id) if owner in story.conversations else Attempt(owner, id)
    found = _EXACT.fullmatch(line)
    if not found:
        return None
    verb, what = found[1], found[2]
    if verb == "go":
        return next((Go(word) for word in situation.room.exits if _plain(word) == what), None)
    if verb in ("take", "drop"):
        in_reach = any(entity.id == what for entity in situation.in_reach)
        return (Take(what) if verb == "take" else Drop(what)) if in_reach else None
    if verb == "talk to":
        return _talk(situation, what)
    return _topic(situation, what or found[4], found[3])


def _talk(situation: Situation, who: str) -> Talk | None:
    """Someone with no conversation to open may still have things to say, which is for the GM to tell."""
    named = (one for one in situation.in_reach if who in (one.id, _plain(one.name)))
    return next((Talk(one.id) for one in named if hindrance(situation, Talk(one.id)) != "silent"), None)


def _topic(situation: Situation, wanted: str, owner: str | None = None) -> Ask | None:
    """Where two have an answer, one that has something new to give goes first."""
    asks = [ask for word, ask in situation.topics() if _plain(word) == _plain(wanted) and owner in (None, ask.owner)]
    return next((ask for ask in asks if is_useful(situation, ask)), next(iter(asks), None))


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
