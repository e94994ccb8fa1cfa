"""Parsing a line, or an author's phrase, into a frame for each clause. Its nouns are left for `resolving`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from storyrunner.puppy.gm.frames import Frame, Mood, Noun, Place, Relation
from storyrunner.puppy.gm.patterns import Found
from storyrunner.puppy.gm.reading.lexicon import Lexicon, book, nearest_verb, retelling, tuning
from storyrunner.puppy.gm.words import WORD, Word, plain, root, singular, written_out

_STOP = re.compile(r"[.!?;:()*…\n]|\s[-–—]|[–—]|--")
_QUOTE = re.compile(r"[\"“”]|(?<=\s)['‘]$|(?<=[.!?,])['’]")
_FUNCTION = ("@determiner", "@possessive", "@auxiliary", "@subject", "@asking", "@negative", "@small", "@adverb")
_ARTICLES = ("@determiner", "@possessive")


class Token(Word):
    """A word as it stands in a line."""

    shown: str  # as typed, but mended
    start: int
    stop = ""  # the punctuation after it
    quoted = False
    owns = False  # "the goose's"


Tokens = Sequence[Token]


class _Joint(NamedTuple):
    kind: str  # a label of the joints, or `comma`, or `caused` as in "get Moss to bark"
    words: str


def tokenise(lexicon: Lexicon, text: str, mend: Callable[[str], str] = str) -> list[Token]:
    tokens: list[Token] = []
    gaps, quoted = WORD.split(text), False
    for match, before, after in zip(WORD.finditer(text), gaps, gaps[1:], strict=False):
        quoted ^= len(_QUOTE.findall(before if tokens else f" {before}")) % 2 == 1
        typed = plain(match[0])
        parts = [mend(part) for part in written_out(typed)]
        owns = typed.endswith("'s") and len(parts) == 1
        for part in parts:
            token = Token(part, *lexicon.classes(part))
            token.shown = match[0] if owns or parts == [typed] else part
            token.start, token.quoted, token.owns = match.start(), quoted, owns
            tokens.append(token)
        if parts and not (tokens[-1].is_a("@title") and after.strip() == "."):
            hard = _STOP.search(after) or _QUOTE.search(after)
            tokens[-1].stop = "?" if "?" in after else "." if hard else "," if "," in after else ""
    for last in tokens[-1:]:
        last.stop = last.stop or "."
    return tokens


def parse(lexicon: Lexicon, tokens: Tokens) -> list[Frame]:
    frames: list[Frame] = []
    stretches = list(_stretches(tokens))
    calls = [words for words in stretches if _is_call(words) and stretches[1:]]
    hearer = next((place.noun for words in calls for place in _nouns(words)[0]), None)
    stop, opened = ".", frozenset[str]()
    for words in stretches:
        joint, stop = _Joint("comma" if stop == "," else "", ""), words[-1].stop
        while words and not any(words is call for call in calls):
            frame, words, joint = _clause(lexicon, words, joint, frames[-1] if frames else None, hearer)
            if frame and frame.signs & {"retract", "correcting"}:
                frames = [replace(earlier, negated=True) for earlier in frames]
            opened |= frame.signs & {"own"} if frame else set()
            if frame and frame.text:
                frame = replace(frame, signs=frame.signs | opened)
                frames.append(frame)
                hearer = frame.who if "called" in frame.signs else hearer
    if tokens and not frames:
        speaks = book("signs").labels(tokens) & {"courtesy", "pleading"}
        alone = _frame(lexicon, tokens, "say" if hearer or speaks else "remark")
        frames.append(replace(alone, who=hearer, signs=frozenset(book("signs").labels(tokens))))
    return frames


def is_content(word: Word) -> bool:
    return not word.is_a(*_FUNCTION, "@preposition")


def _stretches(tokens: Tokens) -> Iterator[Tokens]:
    """The words between stops. A comma within a list of things or of adjectives is no stop."""
    start = 0
    for place, token in enumerate(tokens, 1):
        if token.stop == "," and _goes_on(tokens[start:place], tokens[place:]):
            continue
        if token.stop:
            yield tokens[start:place]
            start = place


def _goes_on(before: Tokens, after: Tokens) -> bool:
    after = after[: next(place for place, token in enumerate(after, 1) if token.stop)]
    first = next((word for word in after if not book("joints").whole([word])), after[0])
    has_object = any(word.is_a("@verb") for word in before[:-1]) and before[-1].is_a("@local", "@thing")
    is_item = first.is_a("@determiner", "@local") and not first.is_a("@name", "@pronoun") and not _is_statement(after)
    if any(found.label == "except" for found in book("relations").at(after)) and any(word.is_a("@all") for word in before):
        return True
    is_place = after[0].is_a("@preposition") and not any(word.is_a("@base", "@finite", "@self") for word in after[1:2])
    return (
        has_object
        and (is_item or (is_place and not _is_statement(after)))
        and not any(word.is_a("@ing") for word in after)
    )


def _is_call(words: Tokens) -> bool:
    """Whether they only say who is spoken to."""
    named = [word for word in words if not book("openings").whole([word]) and not word.is_a("@small", "@you")]
    return bool(named) and all(word.is_a("@name", "@honorific", "@title", "@alive") for word in named)


def _is_statement(words: Tokens) -> bool:
    return any(
        word.is_a("@finite") or (word.owns and after.is_a("@ing", "@ed", "@determiner", "@adverb", "@preposition"))
        for word, after in zip(words, [*words[1:], words[-1]], strict=True)
    )


def _clause(
    lexicon: Lexicon, whole: Tokens, joint: _Joint, last: Frame | None, hearer: Noun | None
) -> tuple[Frame | None, Tokens, _Joint]:
    """The first clause of some words, the words that are left, and how they are joined to it."""
    signs, words = _opened(whole)
    signs |= {joint.kind} - {""}
    if called := _called(words, signs):
        hearer, words, signs = called
    if not words:
        return Frame("remark", "", signs=frozenset(signs)), (), joint
    mood = _mood(words, signs, hearer)
    carried = last if joint.kind in ("and", "then", "to", "by", "comma") and "self" not in signs else None
    if last and last.mood == "do" and joint.kind == "comma" and mood == "ask" and whole[0].is_a("@relative") and words[-1].stop != "?":
        mood = "remark"  # ", where nobody will look"
    elif last and last.negated and mood == "do" and any(word.is_a("@would") for word in whole[:2]):
        mood = "remark"  # "I won't jump, I'd break a leg"
    elif last and joint.kind == "when" and last.mood == "ask":
        mood, signs = "do", signs | {"propose"}  # would it work if I...?
    elif last and joint.kind == "caused" and last.usual != "give":
        mood, hearer, signs = "order", next(last.nouns, None), signs | (last.signs & {"reported"})
    elif last and joint.kind not in ("", "then") and "reported" in last.signs and not signs & {"and", "to"}:
        mood, hearer, signs = "say", last.who or next(last.nouns, None), signs | {"reported"}
    elif carried and carried.mood == "order" and mood in ("do", "aim"):
        mood, hearer = "order", carried.who
    elif (
        last
        and last.mood == "remark"
        and (joint.kind == "to" or ("muse" in last.signs and joint.kind == "and" and carried))
    ):
        mood, signs = "remark", signs | (last.signs & {"muse"})
    elif carried and mood == "do" and joint.kind == "and" and carried.mood == "aim":
        mood = "aim"
    end, next_joint = _end(words, mood)
    frame, opening = _frame(lexicon, words[:end], mood), whole[: len(whole) - len(words)]
    partners = [] if "called" in signs else _nouns([word for word in opening if word.is_a("@name")])[0]
    signs |= book("signs").labels([*opening, *words[:end]]) | {
        "quoted" * words[0].quoted,
        "modal" * any(word.is_a("@modal") for word in words[:end]),
        "reported" * (frame.usual == "say"),
    }
    negated = bool(
        signs & {"not", "refuse", "instead"} or (carried and carried.negated and joint.kind in ("and", "to", "by"))
    )
    frame = replace(
        frame,
        who=hearer if mood in ("order", "say", "ask") else None,
        places=(*frame.places, *(Place("with", one.noun) for one in partners)),
        negated=negated and not (mood == "ask"),
        supposed=bool(signs & {"propose", "weigh"}),
        asks=_asks(words[:end]) if mood == "ask" else "",
        signs=frozenset(signs - {""}),
        joint=joint.words,
        start=whole[0].start,
    )
    return frame, words[end + len(next_joint.words.split()) :], next_joint


def _called(words: Tokens, signs: set[str]) -> tuple[Noun, Tokens, set[str]] | None:
    """Whom a clause names to do something, the rest of it, and its signs: "Moss sit", "could the pup sit?"."""
    start = 1 if words[1:] and words[0].is_a("@modal") else 0
    end = next((place for place, word in enumerate(words) if place >= start and not word.is_a("@name", "@friend", "@adjective", "@article", "@other")), 0)
    if end <= start or words[end - 1].owns or not words[end - 1].is_a("@name", "@friend"):
        return None
    able = words[end].is_a("@able")
    more, rest = _opened(words[end + able :])
    does = bool(rest) and _is_imperative(rest, bare=True)
    if start or able or "request" in signs:
        fits = does and words[end - 1].is_a("@friend") and not rest[0].is_a("@noticing")
        more.add("request")
    else:
        fits = words[0].is_a("@name") and bool(rest) and (does or "request" in more or rest[0].is_a("@asking"))
    named = [word for word in words[start:end] if is_content(word)]
    return (_phrase(words[start:end], named, ""), rest, signs | more | {"called"}) if fits and named else None


def _opened(words: Tokens) -> tuple[set[str], Tokens]:
    """What the opening words tell of a clause, and the words after them."""
    signs: set[str] = set()
    while words:
        fitting = (
            found
            for found in (*book("openings").at(words), *book("joints").at(words))
            if not (found.label == "helper" and words[0].is_a("@auxiliary") and len(found.places) == 1)
            or signs & {"self", "propose", "refuse"}
            if found.label not in ("to", "by") and not (found.label == "stop" and found in book("joints").at(words))
        )
        asks = words[0].is_a("@asking", "@when") and (words[-1].stop == "?" or "wonder" in signs or any(word.is_a("@auxiliary") for word in words[1:2]))
        found = max((one for one in fitting if not (asks and one.label in ("because", "when"))), key=lambda one: (len(one.places), one.label == "stop"), default=None)
        if not found or found.label == "stop":
            break
        signs.add(found.label.removesuffix("_before"))
        if found.label == "muse":
            break
        words = words[_taken(found, words) :]
    return signs, words


def _taken(found: Found, words: Tokens) -> int:
    """How many words an opening or a joint uses up. One that ends in the next clause's first word leaves it."""
    if found.label.endswith("_before"):
        return 1 if found.label == "refuse_before" else found.places[-1]
    peeks = found.label in ("when", "because", "then", "and") and found.end <= len(words) and len(found.places) > 1
    return 1 if peeks and words[found.end - 1].is_a("@subject", "@someone", "@ing", "@finite", "@base") else found.end


def _is_imperative(words: Tokens, bare: bool = False) -> bool:
    """Whether they start with a verb that is no noun here. A `bare` one has no ending."""
    words = words[next((place for place, word in enumerate(words) if not word.is_a("@adverb")), 0) :]
    first, after = (*words[:2], None, None)[:2]
    if not first or first.is_a("@finite", "@name") or (bare and first.text != first):
        return False
    if after and after.is_a("@finite") and not after.is_a("@verb"):
        return False
    if not first.is_a("@verb"):
        # "Net the cat", and "net cat with shirt", but not "tin medal".
        takes = after and (after.is_a(*_ARTICLES, "@pronoun", "@name") or (after.is_a("@local") and words[2:]))
        return bool(takes) and first.is_a("@may_be_verb") and first.text == first and not first.is_a("@adjective")
    return not first.is_a("@local") or bool(after and not after.is_a("@joint") and (not is_content(after) or after.is_a("@particle", "@local")))


def _mood(words: Tokens, signs: set[str], hearer: Noun | None) -> Mood:
    first, spoken = words[0], bool(hearer) or words[0].quoted
    own = bool(signs & {"self", "propose", "weigh"})
    if "wonder" in signs:
        return "ask"
    if signs & {"aim", "to"}:
        return "aim"
    if signs & {"muse", "because", "when"} and "propose" not in signs:
        return "say" if spoken else "remark"
    if "request" in signs:
        return "order"
    inverted = first.is_a("@auxiliary") and not (first.is_a("@light") and _is_light(words))
    if not own and (first.is_a("@asking", "@when") or inverted or (first.is_a("@exists") and not _is_statement(words))):
        return "ask"
    head = words[: _end(words, "do")[0]]
    terse = words[-1].stop == "?" and (first.is_a("@thing", "@local", "@ing") or not words[1:]) and not spoken
    if not own and (words[-1].is_a("@asking") or (terse and not signs & {"try", "and", "comma"})):
        return "ask"
    if book("signs").labels(head) & {"later", "leisure"} == {"later"}:
        return "remark"
    if _is_imperative(head) or own and not first.is_a("@subject", "@auxiliary", *_ARTICLES):
        past = first.is_a("@ed") or (first.is_a("@ing") and not own and _is_statement(head))
        if past and not signs & {"propose"}:
            return "say" if spoken else "remark"
        return "do" if not spoken or (own and not first.quoted) else "say" if own else "order"
    if words[-1].stop == "?" and not signs & {"propose", "weigh"} and not first.quoted:
        return "ask"
    if (_is_statement(head) and "placing" not in book("signs").labels(head)) or first.is_a("@subject"):
        return "say" if spoken or any(word.is_a("@you") for word in head) else "remark"
    return "say" if spoken else "do"


def _is_light(words: Tokens) -> bool:
    """ "Have a look" and "do the sad eyes" are no questions."""
    return (
        words[0].text == words[0]
        and not (words[1:] and words[1].is_a("@subject", "@self"))
        or (len(words) > 1 and words[1].is_a("@pronoun") and words[-1].stop != "?")
    )


def _end(words: Tokens, mood: Mood) -> tuple[int, _Joint]:
    """Where the first clause ends, and what joins it to the next."""
    place = 1
    while place < len(words):
        before, found = words[place - 1], next(iter(book("joints").at(words, place - 1)), None)
        if found and found.label == "stop":
            place = max(found.end, place + 1)
            continue
        found = next(iter(book("joints").at(words, place)), None)
        causes = words[0].is_a("@causing") and place > 1 and (before.is_a("@someone") or not before.is_a("@local", "@thing", "@part", "@pronoun", "@preposition", "@particle", "@adjective") or any(word.is_a("@someone") for word in words[1:place]))
        if causes and mood != "ask" and before.is_a("@someone") and _is_imperative(words[place:], bare=True):
            gives = any(one.label == "give" for one in book("usual").at(words))
            if not (words[place].is_a("@local", "@thing", "@particle", "@adverb", "@preposition") or gives):
                return place, _Joint("caused", "")
        if found and found.label != "stop":
            taken = _taken(Found(found.label, tuple(one - place for one in found.places)), words[place:])
            rest = words[place + taken :]
            if rest and _joins(found.label, words[:place], rest, mood):
                joint = "caused" if causes and found.label == "to" else found.label
                said = " ".join(word.text for word in words[place : place + taken])
                return place, _Joint("bare", "") if joint == "self" else _Joint(joint, said)
        place += 1
    return len(words), _Joint("", "")


def _joins(joint: str, before: Tokens, rest: Tokens, mood: Mood) -> bool:
    if mood == "ask":
        supposes = joint == "when" and before[0].is_a("@modal") and rest[0].is_a("@self")
        return joint == "then" or supposes or (joint == "and" and rest[0].is_a("@asking"))
    signs, opened = _opened(rest)
    match joint:
        case "and" if rest[1:] and is_content(rest[0]) and not rest[0].is_a("@object", "@body", "@adjective", "@particle") and rest[1].is_a("@preposition", *_ARTICLES):
            return True  # an unknown verb
        case "and":
            new_subject = rest[0].is_a("@subject", "@asking") and not rest[0].is_a("@exists") and len(rest) > 1
            going = bool(book("directions").whole(opened) or (opened and opened[0].is_a("@preposition") and signs))
            return (
                bool(signs - {"filler", "and"}) or _is_imperative(opened) or new_subject or going or _is_statement(rest)
            )
        case "to":
            return _is_imperative(rest, bare=True)
        case "by":
            return rest[0].is_a("@ing") and rest[0].is_a("@verb")
        case "self":
            relative = before[-1].is_a("@thing", "@local", "@exists", "@determiner") and mood != "remark"
            return not (
                relative
                or before[-1].is_a("@auxiliary", "@asking", "@preposition")
                or book("joints").whole(before[-1:])
            )
        case "aim":
            return len(rest) > 1 and not rest[0].is_a("@adjective", "@adverb", "@ed")
        case _:
            return True


def _asks(words: Tokens) -> Any:
    asking = next((word for word in words if word.is_a("@asking") or (word is words[0] and word.is_a("@when"))), None)
    if asking and not (words[0].is_a("@auxiliary") and words.index(asking) > tuning().latest_asking):
        return book("asking").whole([asking])
    return "exists" if any(found.label == "exists" for found in book("asking").at(words)) else "whether"


def _frame(lexicon: Lexicon, words: Tokens, mood: Mood) -> Frame:
    head = next((place for place, word in enumerate(words) if not word.is_a("@adverb") or word.is_a("@verb")), 0)
    acts = mood in ("do", "order", "aim")
    if (
        acts
        and words[head + 1 :]
        and words[head + 1].is_a("@base")
        and is_content(words[head])
        and not words[head].is_a("@verb", "@name", "@adjective")
    ):
        head += (
            not lexicon.senses.at(words, head)
            and not book("usual").at(words, head)
            and not words[head + 1].is_a("@local")
        )  # pole vault
    if acts and not (lexicon.senses.at(words, head) or book("usual").at(words, head)) and _is_imperative(words[head:]):
        words[head].keys |= {nearest_verb(words[head])} - {""}
    phrased = any(len(found.places) > 1 for found in lexicon.senses.at(words, head))
    verbal = acts and (phrased or _is_imperative(words[head:]))
    usual = next(iter(book("usual").at(words, head)), None) if acts else None
    senses, inner = _senses(lexicon, words, head if verbal else None)
    if verbal and not (senses or usual):
        senses = {tuning().unknown_verb: tuning().cue}
    if usual and usual.label in ("look", "examine") and any(sure >= tuning().seeming_cue and lexicon.verbs[id].manner for id, sure in inner.items()):
        usual, senses = None, inner  # "look sadly at him"
    verb = max(senses, key=lambda id: (senses[id], lexicon.verbs[id].weight), default="") if acts else ""
    # An unknown word in the verb's place is a verb all the same.
    unknown = acts and is_content(words[head]) and not words[head].is_a("@local", "@thing", "@name", "@body")
    unknown = unknown and any(word.is_a(*_ARTICLES, "@preposition", "@pronoun") for word in words[head + 1 : head + 2])
    has_verb = bool(verbal or usual or unknown)
    idiom = {place for place in (usual.places if usual else ()) if place < len(words) and _is_idiom(words[place])}
    rest = [word for place, word in enumerate(words) if not has_verb or (place > head and place not in idiom)]
    handles = (
        usual.label not in ("enter", "leave", "go", "search", "examine", "antic")
        if usual
        else verb and not lexicon.verbs[verb].passing
    )
    phrasal = has_verb and handles and rest[1:] and not book("relations").at(rest, 1)
    phrasal = phrasal and (
        rest[0].is_a("@phrasal") or (usual and rest[0].is_a("@particle") and head + 1 in usual.places)
    )
    places, particles = _nouns(rest[1:] if phrasal else rest)
    particles += _nouns(rest[:1])[1] if phrasal else []
    placing = mood == "do" and not has_verb and "placing" in book("signs").labels(words)
    used = usual and usual.label == "use"
    tools = [one for one in places if (one.relation == "with" or (used and not one.relation)) and _is_tool(one.noun)]
    told = [retelling().get(word.text, word.shown) for word in words]
    told[head] = str(words[head]) if has_verb else told[head]
    told[0] = told[0] if words[0].is_a("@name") else told[0].lower()
    return Frame(
        mood,
        " ".join(word.shown for word in words),
        tuple(words),
        verb,
        str(words[head]) if has_verb else "",
        lexicon.verbs[verb].manner if verb else None,
        objects=tuple(one.noun for one in places if not one.relation and one not in tools[:1]),
        tool=tools[0].noun if tools else None,
        places=tuple(one for one in places if one.relation and one not in tools[:1]),
        particles=tuple(particles),
        retold=" ".join(told),
        usual=usual.label if usual else "put" * placing,
        senses={**inner, **senses},
    )


def _is_idiom(word: Token) -> bool:
    """Whether a word that a verb's pattern has matched is a part of the verb: "have a look"."""
    return word.is_a("@verb") and is_content(word) and not word.is_a("@local", "@name", "@body", "@thing")


def _is_tool(noun: Noun) -> bool:
    return bool(noun.head or noun.marker == "it") and not noun.classes & {"@body", "@someone", "@part"}


def _senses(lexicon: Lexicon, words: Tokens, head: int | None) -> tuple[dict[str, float], dict[str, float]]:
    """How surely the clause means each verb: by its own verb, and by its other words."""
    own: dict[str, float] = {}
    other: dict[str, float] = {}
    told_by_noun: list[str] = []
    definite = False
    light = head is None or words[head].is_a("@light")
    seeming, negative, covered = "seeming" in book("signs").labels(words), False, set[int]()
    for place, word in enumerate(words):
        found = lexicon.senses.at(words, place)
        longest = max((len(one.places) for one in found if one.label in lexicon.verbs), default=0)
        is_noun = word.is_a("@local", "@name", "@body") or (
            word.is_a("@thing") and not (light and word in lexicon.deeds)
        )
        for label, places in found:
            if place != head and (negative or (len(places) == 1 and (is_noun or place in covered))):
                continue
            sure = 1.0 if place == head or (light and not own) or (len(places) > 1 and not definite) else tuning().inner_verb
            sure *= (1 if label in lexicon.verbs else tuning().loose_verb) * (
                1 if len(places) >= longest else tuning().shorter_verb
            )
            into, id = own if place == head else other, label.rstrip("?")
            into[id] = max(into.get(id, 0), sure)
            if (
                place != head
                and label == id
                and len(places) == longest
                and any(one.is_a(*_ARTICLES) for one in words[:place])
            ):
                told_by_noun += [id] if not any(one.is_a("@preposition") for one in words[:place]) else []
        if place == head:
            verbs = (lexicon.verbs[id] for id, sure in own.items() if sure == 1)
            definite = not light and any(verb.manner and verb.weight >= tuning().strong_deed and not verb.passing for verb in verbs)
        covered.update(found[0].places if found else ())
        if not negative and not word.is_a("@local", "@name"):
            for id in lexicon.cues.get(word.text) or lexicon.cues.get(root(word.text), ()):
                other[id] = max(other.get(id, 0), tuning().seeming_cue if seeming else tuning().cue)
        negative = negative or word.is_a("@negative")
    if light and head is not None and told_by_noun:
        # In "give it a shove", the noun says what is done.
        own = {id: sure * tuning().shorter_verb for id, sure in own.items()} | dict.fromkeys(told_by_noun, 1)
    return {id: max(sure, other.get(id, 0)) for id, sure in own.items()} or other, other


def _nouns(words: Tokens) -> tuple[list[Place], list[Relation]]:
    """Each noun phrase with its relation, which is empty for an object, and the prepositions that have no noun."""
    places: list[Place] = []
    particles: list[Relation] = []
    relation, waiting, start = "", False, 0
    while start < len(words):
        if found := next(iter(book("relations").at(words, start)), None):
            particles += [cast(Relation, relation)] if waiting else []
            listed_of = found.label == "of" and places
            relation, waiting = found.label, True
            start = found.end - words[found.end - 1].is_a("@determiner")
            if listed_of and (noun := _noun(words[start:]))[0]:
                last = places[-1]
                places[-1] = Place(
                    last.relation, replace(last.noun, owner=noun[0], text=f"{last.noun.text} of {noun[0].text}")
                )
                relation, waiting, start = last.relation, False, start + noun[1]
            continue
        one, taken = _noun(words[start:])
        idle = one and not one.owner and "@measure" in one.classes and one.marker != "the"
        if one and not idle and not (one.marker == "there" and start and words[start - 1].is_a("@auxiliary")):
            places.append(Place(cast(Relation, relation), one))
            waiting = False
            listed = words[start + taken - 1].stop or book("joints").whole(words[start + taken : start + taken + 1])
            relation = relation if listed else ""
        start += taken
    return places, [*particles, cast(Relation, relation)] if waiting else particles


def _noun(words: Tokens) -> tuple[Noun | None, int]:
    """The noun phrase that they start with, if any, and how many words to pass over."""
    marked = next(iter(book("markers").at(words)), None)
    start = end = marked.end if marked else 0
    while marked and words[end : end + 1] and words[end].is_a(*_ARTICLES):  # all the, all my
        start = end = end + 1
    for word in words[start:]:
        after_noun = end > start and words[end - 1].is_a("@local", "@thing", "@name", "@body")
        modifies = bool(marked) and not after_noun and word.is_a("@small", "@adverb", "@ordinal", "@particle")
        if not (is_content(word) or (modifies and not word.is_a("@preposition", "@self", "@joint"))):
            break
        if any(len(found.places) > 1 for found in book("relations").at(words, end)):
            break
        if (
            (after_noun or not marked)
            and word.is_a("@particle", "@verb")
            and not word.is_a("@local", "@thing", "@name", "@body")
        ):
            break
        end += 1
        if word.stop or word.owns:
            break
    named = [word for word in words[start:end] if is_content(word) or word.is_a("@ordinal")]
    named = [] if start and words[0].is_a("@pronoun") and all(word.is_a("@particle") for word in named) else named
    pronoun = next(iter(book("pronouns").at(words)), None)
    if pronoun and words[end:] and words[end].is_a("@of") and not named and (some := _noun(words[end + 1 :]))[0]:
        return some[0], end + 1 + some[1]  # "one of the sheets"
    if pronoun and (not named or len(pronoun.places) > 2):
        return _phrase(words[: pronoun.end], [], pronoun.label), pronoun.end
    if not named and not (marked and marked.label in ("all", "any", "anyone", "other")):
        return None, max(end, 1)
    noun = _phrase(words[:end], named, marked.label if marked else "")
    if words[end - 1].owns and not _is_statement(words[end - 1 : end + 1]):
        owned, taken = _noun(words[end:])
        if owned and owned.words:
            return replace(owned, owner=noun, marker="the", text=f"{noun.text} {owned.text}"), end + taken
    if noun.marker == "their":
        noun = replace(noun, owner=_phrase(words[:1], [], "him" if words[0].is_a("@male", "@female") else "it"))
    return noun, end


def _phrase(words: Tokens, named: Tokens, marker: Any) -> Noun:
    classes = frozenset(key for key in (named or words)[-1].keys if key.startswith("@"))
    text = " ".join(word.shown for word in words)
    return Noun(text, tuple(singular(word.text) for word in named), marker, classes=classes)
