"""Cutting a line, or an author's phrase, into clauses, and making a frame of each. `resolving` looks its nouns up."""

from collections.abc import Iterator
from typing import NamedTuple

from storyrunner.content.values import changed
from storyrunner.puppy.gm.frames import Frame, Mood, Noun, Place
from storyrunner.puppy.gm.patterns import Found
from storyrunner.puppy.gm.reading.clauses import frame_of
from storyrunner.puppy.gm.reading.lexicon import Lexicon, book
from storyrunner.puppy.gm.reading.moods import asking, is_imperative, is_statement, label, mood_of, opened, taken
from storyrunner.puppy.gm.reading.phrases import noun_phrases, phrase
from storyrunner.puppy.gm.reading.tokens import ARTICLES, Tokens, has, is_content, stands

_CARRYING = ("and", "then", "to", "by", "comma")  # the joints over which a clause keeps the subject of the last
_CALLED = ("@name", "@honorific", "@alive", "@company")
_NOT_A_PERSON = ("@local", "@thing", "@particle", "@adverb", "@preposition")


class _Joint(NamedTuple):
    kind: str = ""  # a label of the joints; or `comma`; `bare` before a new "I"; or `caused`, as in "get Moss to bark"
    words: str = ""


def parse(lexicon: Lexicon, tokens: Tokens) -> list[Frame]:
    frames: list[Frame] = []
    stretches = list(_stretches(tokens))
    calls = [words for words in stretches if stretches[1:] and _is_call(words)]
    hearer = next((_hearer(words) for words in calls), None)
    in_quotes, stop, insisting = any(words[0].quoted for words in calls), ".", frozenset[str]()
    for words in stretches:
        hearer = next((_hearer(call) for call in calls if _in_one_sentence(tokens, words, call)), hearer)
        if _declines(words, stop, words is stretches[-1]):
            frames = [changed(earlier, negated=True) for earlier in frames]
        joint, stop = _Joint("comma" if stop == "," else ""), words[-1].stop
        while words and not any(words is call for call in calls):
            spoken_to = None if in_quotes and not words[0].quoted else hearer
            said, (frame, words, joint) = (
                words,
                _clause(lexicon, words, joint, frames[-1] if frames else None, spoken_to),
            )
            if frame.signs & {"retract", "correcting", "unreal"}:
                frames = [changed(earlier, negated=True) for earlier in frames]
            insisting |= frame.signs & {"own"}
            insisting |= book("signs").labels(said) & {"pleading", "consent"} if not frame.text else set()
            if frame.text:
                frames.append(changed(frame, signs=frame.signs | insisting) if insisting else frame)
                hearer = frame.who if "called" in frame.signs else hearer
    if tokens and not frames:
        signs = frozenset(book("signs").labels(tokens))
        alone = frame_of(lexicon, tokens, "say" if hearer or signs & {"courtesy", "pleading"} else "remark")
        frames.append(changed(alone, who=hearer, signs=signs))
    return frames


def _stretches(tokens: Tokens) -> Iterator[Tokens]:
    """The words between stops. A comma within a list of things is no stop."""
    start = 0
    for place, token in enumerate(tokens, 1):
        if token.stop and not (token.stop == "," and _goes_on(tokens[start:place], tokens[place:])):
            yield tokens[start:place]
            start = place


def _goes_on(before: Tokens, after: Tokens) -> bool:
    after = after[: next(place for place, token in enumerate(after, 1) if token.stop)]
    if has(before, "@all") and any(found.label == "except" for found in book("relations").at(after)):
        return True
    has_object = has(before[:-1], "@verb") and before[-1].is_a("@local", "@thing")
    if not has_object or is_statement(after) or has(after, "@ing"):
        return False
    first = next((word for word in after if not book("joints").whole([word])), after[0])
    named = first.is_a("@determiner", "@local") or (after[-1].is_a("@item") and all(map(is_content, after[:2])))
    is_item = named and not first.is_a("@name", "@pronoun") and not is_imperative(after)
    return is_item or (after[0].is_a("@preposition") and not stands(after, 1, "@base", "@finite", "@self"))


def _is_call(words: Tokens) -> bool:
    """Whether they only say who is spoken to."""
    named = [word for word in words if not book("openings").whole([word]) and not word.is_a("@small", "@you")]
    return has(named[-1:], *_CALLED) and all(word.is_a(*_CALLED, "@title", "@other") for word in named)


def _hearer(call: Tokens) -> Noun | None:
    """What is said to the whole party is done by all of it, the puppy too."""
    return None if call[-1].is_a("@company") else next((place.noun for place in noun_phrases(call)[0]), None)


def _in_one_sentence(tokens: Tokens, one: Tokens, other: Tokens) -> bool:
    first, last = sorted((one[-1].start, other[-1].start))
    return all(token.stop in ("", ",") for token in tokens if first <= token.start < last)


def _declines(words: Tokens, stop: str, last: bool) -> bool:
    """Whether the player turns down what they have just said: "Jump it? Not likely." """
    found = book("declining").first(words)
    return bool(found) and not words[0].quoted and (stop == "?" or (last and bool(book("declining").whole(words))))


def _clause(
    lexicon: Lexicon, whole: Tokens, joint: _Joint, last: Frame | None, hearer: Noun | None
) -> tuple[Frame, Tokens, _Joint]:
    """The first clause of some words, the words that are left, and how they are joined to it."""
    signs, words = opened(whole)
    signs |= {joint.kind} - {""}
    if called := _called(words, signs):
        hearer, words, signs = called
    if not words:
        return Frame("remark", "", signs=frozenset(signs)), (), joint
    opening = whole[: len(whole) - len(words)]
    if in_order := _unfronted(words):
        words, signs = in_order, signs | {"self"}
    mood = mood_of(words, words[: _end(words, "do")[0]], signs, bool(hearer) or words[0].quoted)
    if last:
        mood, hearer, signs = _following(last, joint.kind, whole, mood, hearer, signs)
    end, next_joint = _end(words, mood)
    if "not" in signs and mood in ("do", "order") and "self" not in signs and has(words[1:2], "@me"):
        mood, signs = "say", signs - {"not"} | {"pleading"}  # please don't hit me
    signs |= {"not"} if mood == "do" and stands(words, 1, "@neither") else set()
    signs |= book("signs").labels([*opening, *words[:end]])
    frame = frame_of(lexicon, words[:end], mood, "seeming" in signs)
    partners = [] if "called" in signs else noun_phrases([word for word in opening if word.is_a("@name")])[0]
    marks = {
        "helping": bool(partners),
        "quoted": words[0].quoted,
        "modal": has(words[:end], "@modal"),
        "reported": frame.usual == "say",
        "conditional": has([*opening, *words[:end]], "@would"),
    }
    still_refused = (
        last and last.negated and joint.kind in ("and", "to", "by", "bare") and not _starts_anew(joint, signs, last)
    )
    # "So that I do not slip", and "I cannot find her" when it is spoken, refuse nothing.
    averts = "not" in signs and (joint.kind == "aim" or (mood == "say" and hearer is not None))
    put_off = mood == "remark" and "later" in signs
    frame = changed(
        frame,
        who=hearer if mood in ("order", "say", "ask") else None,
        places=(*frame.places, *(Place("with", one.noun) for one in partners)),
        negated=bool(signs & {"not", "refuse", "instead"} or still_refused or put_off) and mood != "ask" and not averts,
        senses={} if averts else frame.senses,
        supposed=bool(signs & {"propose", "weigh"}),
        asks=asking(words[:end]) if mood == "ask" else "",
        signs=frozenset(signs).union(mark for mark, holds in marks.items() if holds),
        joint=joint.words,
        start=whole[0].start,
    )
    return frame, words[end + len(next_joint.words.split()) :], next_joint


def _starts_anew(joint: _Joint, signs: set[str], last: Frame) -> bool:
    """ "I won't bite and I'll growl" does, and "I never said I would go" does not."""
    return "self" in signs and not (joint.kind == "bare" and has(last.words[-1:], "@reporting"))


def _following(
    last: Frame, joint: str, whole: Tokens, mood: Mood, hearer: Noun | None, signs: set[str]
) -> tuple[Mood, Noun | None, set[str]]:
    """A clause's mood, hearer and signs in the light of the one before."""
    carried = joint in _CARRYING and "self" not in signs
    relative = joint == "comma" and whole[0].is_a("@relative") and whole[-1].stop != "?"
    if (
        last.mood == "do"
        and mood == "ask"
        and (relative or (joint == "and" and whole[-1].stop != "?" and whole[0].is_a("@auxiliary", "@when")))
    ):
        return "remark", hearer, signs  # ", where nobody will look"
    if mood == "do" and has(whole[:2], "@would") and (last.negated or last.signs & {"when", "unreal"}):
        return "remark", hearer, signs  # I won't jump, I'd break a leg
    if not joint and mood == "do" and "self" in signs and last.who and getattr(last.words[-1], "stop", "") == "?":
        return "say", last.who, signs  # Will you come? I am going to find my mother.
    if joint == "when" and last.mood == "ask":
        return "do", hearer, signs | {"propose"}  # would it work if I...?
    if joint == "caused" and last.usual != "give":
        return "order", next(last.nouns, None), signs | (last.signs & {"reported"})
    goes_on = signs & {"and", "to", "aim"} or whole[0].is_a("@joint")
    if joint not in ("", "then") and "reported" in last.signs and not goes_on:
        return "say", last.who or next(last.nouns, None), signs | {"reported"}
    if carried and last.mood == "order" and mood in ("do", "aim"):
        return "order", last.who, signs
    muses_on = "muse" in last.signs and ((joint == "and" and carried) or joint == "bare")
    if last.mood == "remark" and (
        joint == "to" or muses_on or (joint == "bare" and has(last.words[-1:], "@reporting"))
    ):
        return "remark", hearer, signs | (last.signs & {"muse"})
    hopes_on = not whole[0].is_a("@base") or "modal" in last.signs or len(last.words) == 1
    if carried and joint == "and" and mood == "do" and last.mood == "aim" and hopes_on:
        return "aim", hearer, signs
    if joint == "aim" and last.mood == "remark" and "self" in signs and not has(whole[:2], "@able"):
        return "do", hearer, signs  # he looks cold, so I give him the rag
    return mood, hearer, signs


def _unfronted(words: Tokens) -> Tokens:
    """ "Over the top I sail" in the usual order, less its subject. Empty for any other clause."""
    subject = next((place for place, word in enumerate(words) if word.is_a("@speaker")), 0)
    fronted, rest = words[:subject], words[subject + 1 :]
    if not (stands(fronted, 0, "@path") and stands(rest, 0, "@base") and is_content(rest[0])):
        return ()
    return () if is_statement(fronted) or has(fronted, "@joint") else [rest[0], *fronted, *rest[1:]]


def _called(words: Tokens, signs: set[str]) -> tuple[Noun, Tokens, set[str]] | None:
    """Whom a clause names to do something, the rest of it, and its signs: "Moss sit", "could the pup sit?"."""
    start = int(len(words) > 1 and words[0].is_a("@modal"))
    naming = ("@name", "@friend", "@adjective", "@article", "@other")
    end = next((place for place in range(start, len(words)) if not words[place].is_a(*naming)), 0)
    if end <= start or words[end - 1].owns or not words[end - 1].is_a("@name", "@friend"):
        return None
    able = words[end].is_a("@able")
    more, rest = opened(words[end + able :])
    does = is_imperative(rest, bare=True)
    if start or able or "request" in signs:
        fits = does and words[end - 1].is_a("@friend") and not rest[0].is_a("@noticing")
        more |= {"request", "able"} if able else {"request"}
    else:
        fits = words[0].is_a("@name") and (does or ("request" in more and bool(rest)) or stands(rest, 0, "@asking"))
    named = [word for word in words[start:end] if is_content(word)]
    return (phrase(words[start:end], named, ""), rest, signs | more | {"called"}) if fits and named else None


def _end(words: Tokens, mood: Mood) -> tuple[int, _Joint]:
    """Where the first clause ends, and what joins it to the next."""
    place, found = 1, book("joints").first(words)
    while place < len(words):
        if found and found.label == "stop":
            place, found = max(found.end, place + 1), None
            continue
        found, causes = book("joints").first(words, place), _causes(words[:place])
        if causes and mood != "ask" and _is_caused(words, place):
            return place, _Joint("caused")
        if found and found.label != "stop":
            length = taken(Found(found.label, tuple(one - place for one in found.places)), words[place:])
            rest = words[place + length :]
            if rest and _joins(label(found), words[:place], rest, mood):
                kind = "caused" if causes and found.label == "to" else label(found)
                said = " ".join(word.text for word in words[place : place + length])
                return place, _Joint("bare") if kind == "self" else _Joint(kind, said)
        place += 1
    return len(words), _Joint()


def _causes(words: Tokens) -> bool:
    """Whether they are a verb such as "get" or "tell", and someone who could be made to do a thing."""
    if not (words[1:] and words[0].is_a("@causing")):
        return False
    no_person = words[-1].is_a("@local", "@thing", "@part", "@pronoun", "@preposition", "@particle", "@adjective")
    return has(words[1:], "@someone", "@friend") or not no_person


def _is_caused(words: Tokens, place: int) -> bool:
    """Whether a bare verb starts there, as in "have Moss bark"."""
    if words[0].is_a("@sending") and words[place - 1].is_a("@name"):
        return not words[place].is_a("@name") and not book("joints").first(words, place)
    if not words[place - 1].is_a("@someone") or words[place].is_a(*_NOT_A_PERSON):
        return False
    return is_imperative(words[place:], bare=True) and all(one.label != "give" for one in book("usual").at(words))


def _joins(joint: str, before: Tokens, rest: Tokens, mood: Mood) -> bool:
    """Whether a joint starts a new clause, and does not only join nouns or belong to a phrase."""
    if mood == "ask":
        supposes = joint == "when" and before[0].is_a("@modal") and rest[0].is_a("@self")
        return joint == "then" or supposes or (joint == "and" and rest[0].is_a("@asking"))
    match joint:
        case "and":
            return _starts_a_clause(rest)
        case "to":
            is_compound = rest[0].is_a("@thing") and stands(rest, 1, "@thing", "@local")  # to coat peg
            return is_imperative(rest, bare=True) and not is_compound
        case "by":
            return rest[0].is_a("@ing") and rest[0].is_a("@verb")
        case "self":
            relative = before[-1].is_a("@thing", "@local", "@exists", "@determiner") and mood != "remark"
            relative = relative and not (before[-1].is_a("@pronoun") and "say" in book("usual").labels(before[:1]))
            governs = before[-1].is_a("@auxiliary", "@asking", "@preposition") and not before[-1].is_a("@particle")
            governed = governs or book("joints").whole(before[-1:])
            return not (relative or governed)
        case "aim":
            return len(rest) > 1 and not rest[0].is_a("@adjective", "@adverb", "@ed")
        case _:
            return True


def _starts_a_clause(words: Tokens) -> bool:
    signs, rest = opened(words)
    unknown_verb = is_content(words[0]) and not words[0].is_a("@object", "@body", "@adjective", "@particle")
    new_subject = words[0].is_a("@subject", "@asking") and not words[0].is_a("@exists") and len(words) > 1
    going = book("directions").whole(rest) or (signs and stands(rest, 0, "@preposition")) or _unfronted(rest)
    return bool(
        signs - {"filler", "and"}
        or (unknown_verb and stands(words, 1, "@preposition", *ARTICLES))
        or is_imperative(rest)
        or new_subject
        or going
        or is_statement(words)
    )
