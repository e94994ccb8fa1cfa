"""Cutting a line into clauses, and telling what the puppy is to do from all else that a player says."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from storyrunner.puppy.gm.understanding.calls import parted_at_calls
from storyrunner.puppy.gm.understanding.phrases import Word, Words
from storyrunner.puppy.gm.understanding.vocabulary import Vocabulary

Role = Literal[
    "deed",  # I nudge the latch
    "aim",  # so that I can get out
    "request",  # Biscuit, can you lift me?
    "aside",  # while he sleeps; it looks rusty
    "unwanted",  # don't bite him
    "question",  # is it locked?
]

_CARRIED = frozenset({"propose", "weigh", "own"})  # openings that hold for the next clause too
_TELLING_OF = ("knows", "needs", "wants", "tells", "says", "thinks", "hates", "loves")
_SENTENCE = re.compile(r"[^.!?;\n]+[.!?;]*")
_PAUSE = re.compile(r"[,:()*—–…]| -+ |--")


@dataclass(frozen=True, slots=True)
class Clause:
    role: Role
    words: tuple[Word, ...]  # without the opening
    openings: frozenset[str] = frozenset()  # the kinds of opening that it had, and of joint before it
    queried: bool = False  # its sentence ends in a question mark

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def clauses_of(line: str, words_of: Callable[[str], list[Word]], vocabulary: Vocabulary) -> list[Clause]:
    clauses: list[Clause] = []
    for sentence in _SENTENCE.findall(line.replace("&", " and ")):
        before: Clause | None = None
        stretches = (part for text in _PAUSE.split(sentence) for part in parted_at_calls(words_of(text), vocabulary))
        for stretch in stretches:
            for joint, words in _pieces(stretch, vocabulary):
                if joint == "retract":
                    clauses, before = [replace(one, role="unwanted") for one in clauses], None
                clause = _clause(joint, words, before, vocabulary)
                if clause.words or clause.openings & _CARRIED:
                    before = _queried(clause) if "?" in sentence else clause
                    clauses += [before] if clause.words else []
    if clauses[1:] and clauses[0].text == "wait" and "self" not in clauses[0].openings:
        del clauses[0]  # it is said to the GM
    if any(clause.role in ("deed", "question") and not _is_past(clause) for clause in clauses):
        clauses = [replace(clause, role="aside") if _is_past(clause) else clause for clause in clauses]
    return _with_requests(_with_resolve(clauses, words_of(line), vocabulary), vocabulary)


def _is_past(clause: Clause) -> bool:
    """ "If I looked sad" is no more past than "if I look sad"."""
    told = "self" in clause.openings and not clause.openings & {"when", "propose"}
    return clause.role == "deed" and told and clause.words[0].is_a("@ed")


def _queried(clause: Clause) -> Clause:
    """ "Gate locked?" asks, and "lock it?" proposes."""
    asks = clause.role == "deed" and clause.openings == {""} and len(clause.words) <= 3 and clause.words[-1].is_a("@ed")
    return replace(clause, queried=True, role="question" if asks else clause.role)


def _with_resolve(clauses: list[Clause], words: Words, vocabulary: Vocabulary) -> list[Clause]:
    """ "Would it bend? I'll try it" makes a deed of the question."""
    resolved = any(found.meaning == "trying" and found.end >= len(words) for found in vocabulary.signs.within(words))
    if not resolved or not clauses or len(words) < 6 or any(clause.role == "deed" for clause in clauses[:-1]):
        return clauses
    kept = clauses[:-1] if clauses[-1].role == "deed" and clauses[1:] else clauses
    return [replace(clause, role="deed") if clause.role == "question" else clause for clause in kept]


def _pieces(words: Words, vocabulary: Vocabulary) -> Iterator[tuple[str, Words]]:
    """Each run of words, with the kind of joint that came before it."""
    retracts = any(found.meaning == "retract" for found in vocabulary.joints.at(words, 0)) if words else False
    joint, start, place = "", 0, 0 if retracts else _opened(words, vocabulary)[1]
    while place < len(words):
        found = next(iter(vocabulary.joints.at(words, place)), None)
        kind = found.meaning if found else ""
        if found and (kind == "idiom" or (kind == "not" and place == start + _opened(words[start:], vocabulary)[1])):
            place = found.end
        elif found and _joins(kind, words, start, place, found.end, joint, vocabulary):
            yield joint, words[start:place]
            joint, start = kind, place if kind in ("not", "self") else found.end
            place = max(found.end, start + _opened(words[start:], vocabulary)[1])
        else:
            place += 1
    yield joint, words[start:]


def _joins(kind: str, words: Words, start: int, place: int, end: int, joint: str, vocabulary: Vocabulary) -> bool:
    following = words[end] if end < len(words) else None
    if kind == "self":
        kinds, opened = _opened(words[start:place], vocabulary)
        reported = start + opened < place and words[start + opened].is_a("@saying")
        reported = reported or (place > start and words[place - 1].is_a("promise", "swear"))
        if reported or (kinds & {"refuse", "muse"} and start + opened == place):
            return False
        return place > start and not words[place - 1].is_a("@auxiliary", "@asking", "as", "than", "that", "like")
    if kind == "not":
        return joint not in ("when", "so", "as") and not words[start].is_a("@asking") and following is not None
    if kind in ("when", "so"):
        return bool(following and following.is_a("@subject", "@determiner", "@possessive", "@someone", "i", "we"))
    if kind == "as":
        return bool(
            following
            and (following.is_a("he", "she", "they", "we") or (following.is_a("i") and words[place].is_a("like")))
        )
    return True


def _opened(words: Words, vocabulary: Vocabulary) -> tuple[set[str], int]:
    """The kinds of opening that the words begin with, and where the rest starts."""
    kinds: set[str] = set()
    place = 0
    while (found := vocabulary.openings.opening(words[place:])) and not kinds & {"muse", "refuse"}:
        kind = found.meaning.removesuffix("_before")
        if kind == "stop" or (kind in ("helper", "be", "would") and not kinds & {"self", "propose"}):
            break
        kinds = {*kinds, kind} if kind in ("be", "would", "filler") else {*kinds, kind} - {"be", "would"}
        place += found.end - (kind != found.meaning)
    return kinds, place


def _clause(joint: str, words: Words, before: Clause | None, vocabulary: Vocabulary) -> Clause:
    kinds, start = _opened(words, vocabulary)
    rest = tuple(words[start:])
    if before and (not before.words or joint == "and"):
        kinds |= before.openings & _CARRIED
    return Clause(_role(joint, kinds, rest, before), rest, frozenset({*kinds, joint}))


def _role(joint: str, kinds: set[str], words: Words, before: Clause | None) -> Role:
    supposed = (
        before is not None
        and before.role in ("question", "aside")
        and any(word.is_a("would", "will", "might") for word in before.words[:3])
    )
    if supposed and words and joint == "when" and kinds & {"self", "muse"}:
        return "deed"
    if "muse" in kinds or not words:
        return "aside"
    first = words[0]
    if "refuse" in kinds or joint == "instead" or first.is_a("@negative"):
        return "unwanted"
    if "request" in kinds:
        return "request"
    if "wonder" in kinds:
        return "question"
    own = bool(kinds & {"self", "propose", "weigh"})
    if not own and _puts_a_friend_forward(words):
        return "request"
    if joint in ("when", "so", "as"):
        follows_deed = before is not None and before.role == "deed"
        return "aside" if not own or "be" in kinds else "deed" if joint == "so" and not follows_deed else "aim"
    if _is_hope(words, bool(before and any(word.is_a("@friend") for word in before.words))) and not own:
        return "request"
    if first.is_a("would", "will", "might") and _asks_if_it_works(words):
        return "deed"
    if first.is_a("@asking", "@any") or (not own and first.is_a("@auxiliary") and _is_inverted(words)):
        return "question"
    if "would" in kinds and before and before.role == "unwanted":
        return "aside"  # I won't jump, I'd break a leg
    if own:
        return "aside" if "be" in kinds and not any(word.is_a("@ing", "@particle") for word in words[:2]) else "deed"
    if words[1:] and first.is_a("@friend") and _is_third_person(words[1]):
        return "aside" if words[1].is_a("@noticing", "@looks", *_TELLING_OF) else "request"
    if _is_statement(words) or (before and before.role == "question" and first.is_a("@definite") and not joint):
        return "aside"
    if joint == "and" and before and any(word.is_a("me") for word in words[1:2]):
        return "aside" if before.role == "aside" else "request"
    if words[1:2] and words[1].is_a("@particle", "to") and [word.text for word in words[-2:]] == ["to", "me"]:
        return "request"
    if before and joint == "and" and before.role in ("aside", "aim", "request") and "self" not in kinds:
        carries_on = before.role != "aside" or first.text.endswith("s") or "muse" in before.openings
        return before.role if carries_on else "deed"
    goes_on = before and joint == "or" and (before.role == "unwanted" or (before.role == "question" and not words[1:]))
    return before.role if before and goes_on else "deed"


def _puts_a_friend_forward(words: Words) -> bool:
    """As in "Biscuit should lead", and "so that Biscuit can go first"."""
    words = words[words[0].is_a("my", "our") :]
    modal = words[2:] and words[0].is_a("@friend") and words[1].is_a("should", "can", "could")
    return bool(modal) and not words[2].is_a("@noticing", "@negative", "be", "have")


def _is_third_person(word: Word) -> bool:
    """As in "Biscuit goes first", which is the player's way to send him."""
    return word.text.endswith("s") and word.text != word.stem and not word.is_a("@auxiliary", "@small")


def _is_inverted(words: Words) -> bool:
    """ "Do they bite" asks, and "do a trick" does not."""
    following = words[1:2] and words[1].is_a("i", "we", "you", "they", "these", "those", "@any")
    following = following or (words[1:2] and words[1].is_a("the") and any(word.text[-1] == "s" for word in words[2:4]))
    return bool(following) or not (words[0].is_a("do", "have") or (words[1:2] and words[1].text == "be"))


def _asks_if_it_works(words: Words) -> bool:
    """As in "would sad eyes work on her?"."""
    return not any(word.is_a("@subject", "@definite") for word in words[1:2]) and any(
        word.is_a("work") for word in words[2:6]
    )


def _is_hope(words: Words, beside_a_friend: bool) -> bool:
    """As in "maybe the spaniel could get it for me" and "can Biscuit untie me?"."""
    modal = any(word.is_a("can", "could", "would", "will") for word in words[:5]) and not words[0].is_a("@asking")
    helper = any(word.is_a("@dog", "@name") for word in words[:4]) or (
        beside_a_friend and words[1:2] and words[1].is_a("he", "she")
    )
    put_to_work = len(words) > 4 and words[0].is_a("can", "could") and words[1].is_a("@friend")
    helps = put_to_work or any(word.is_a("me", "us", "@helping") for word in words)
    return modal and bool(helper) and helps and not any(word.is_a("@noticing", "@negative") for word in words)


def _is_statement(words: Words) -> bool:
    if words[0].is_a("@subject", "@finite"):
        return True
    if words[0].is_a("@definite") and not words[0].is_a("my"):
        return len(words) > 3 or any(word.is_a("@auxiliary") for word in words)
    for word in words[1:5]:
        if word.is_a("@preposition", "@subject", "@asking", "i", "you", "like", "as"):
            break
        if word.is_a("@finite"):
            return True
    return False


def _with_requests(clauses: list[Clause], vocabulary: Vocabulary) -> list[Clause]:
    """What follows a name, as in "Biscuit, lift me up", is asked of that one."""
    called = [n for n, clause in enumerate(clauses) if clause.role == "deed" and is_call(clause)]
    if not called or len(clauses) == 1:
        return clauses
    clauses = [_as_order(clause, vocabulary) for clause in clauses]
    return [
        replace(clause, role="request")
        if clause.role == "deed" and not clause.openings & {"self", "propose"} and (n >= called[0] or called[0] == 1)
        else clause
        for n, clause in enumerate(clauses)
    ]


def _as_order(clause: Clause, vocabulary: Vocabulary) -> Clause:
    """As in "Biscuit, you push"."""
    if clause.role != "aside" or clause.words[0].text != "you" or not clause.words[1:] or "when" in clause.openings:
        return clause
    verb = clause.words[1]
    no_order = verb.is_a("@ed", "@ing", "@noticing", "@preposition", "@auxiliary", "look", "keep")
    return (
        clause
        if no_order or verb.stem not in vocabulary.deeds
        else replace(clause, role="deed", words=clause.words[1:])
    )


def is_call(clause: Clause) -> bool:
    name_then_title = clause.words[0].is_a("@name") and clause.words[-1].is_a("@honorific")
    fond = ("old", "my", "little", "big") if name_then_title else ()
    return "and" not in clause.openings and all(word.is_a("@name", "@honorific", *fond) for word in clause.words)
