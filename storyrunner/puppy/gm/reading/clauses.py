"""The frame of one clause: its verb, what that may mean, and the slots that its nouns fill."""

from collections.abc import Iterator
from typing import NamedTuple

from storyrunner.puppy.gm.frames import Frame, Mood, Noun, Place
from storyrunner.puppy.gm.patterns import Found
from storyrunner.puppy.gm.reading.lexicon import LOOSE, Lexicon, book, nearest_verb, retelling, tuning
from storyrunner.puppy.gm.reading.moods import is_imperative, stated
from storyrunner.puppy.gm.reading.phrases import noun_phrases
from storyrunner.puppy.gm.reading.tokens import ARTICLES, NOUNS, Token, Tokens, has, is_content, stands
from storyrunner.puppy.gm.words import root

_OF_ITSELF = ("enter", "leave", "go", "search", "examine", "antic")  # after these, "up" and "down" govern a noun
Senses = dict[str, float]


class _Verb(NamedTuple):
    place: int | None  # none in a clause that has no verb
    usual: Found | None
    senses: Senses  # by the verb itself
    inner: Senses  # by the other words


def frame_of(lexicon: Lexicon, words: Tokens, mood: Mood, seeming: bool = False) -> Frame:
    """`seeming` tells that the clause is about how the puppy looks, so that its adjectives are the deed."""
    acts = mood in ("do", "order", "aim")
    head, usual, senses, inner = _verb(lexicon, words, seeming) if acts else _no_verb(lexicon, words, seeming)
    if mood == "do" and head is None and not senses and words[1:]:
        senses = _by_path(words)
    verb = max(senses, key=lambda id: (senses[id], lexicon.verbs[id].weight), default="") if acts else ""
    rest = words if head is None else _after_verb(words, head, usual)
    handles = usual.label not in _OF_ITSELF if usual else bool(verb) and not lexicon.verbs[verb].passing
    phrasal = head is not None and handles and _opens_with_particle(rest, usual, head)
    places, particles = noun_phrases(rest[phrasal:])
    label = usual.label if usual else stated(words) if mood == "do" and head is None else ""
    tool = next((one for one in places if _is_tool(one, label)), None)
    return Frame(
        mood,
        " ".join(word.shown for word in words),
        tuple(words),
        verb,
        "" if head is None else str(words[head]),
        lexicon.verbs[verb].manner if verb else None,
        objects=tuple(one.noun for one in places if not one.relation and one is not tool),
        tool=tool.noun if tool else None,
        places=tuple(one for one in places if one.relation and one is not tool),
        particles=(*particles, *(noun_phrases(rest[:1])[1] if phrasal else ())),
        retold=_retold(words, head),
        usual=label,
        senses={**inner, **senses},
    )


def _by_path(words: Tokens) -> Senses:
    """ "Over the top!" has no verb, and needs none."""
    ways = (found.label for found in book("relations").find(words[: tuning().short_clause]))
    verbs = next(filter(None, map(tuning().path_verbs.get, ways)), ())
    return dict.fromkeys(verbs, tuning().loose_verb)


def _no_verb(lexicon: Lexicon, words: Tokens, seeming: bool) -> _Verb:
    return _Verb(None, None, *_senses(lexicon, words, None, seeming))


def _verb(lexicon: Lexicon, words: Tokens, seeming: bool) -> _Verb:
    head = _head(lexicon, words)
    imperative = is_imperative(words[head:])
    guessed = imperative and not _is_known(lexicon, words, head)
    if guessed:
        words[head].keys |= {nearest_verb(words[head])} - {""}
    verbal = imperative or any(found.places[1:] for found in lexicon.senses.at(words, head))
    usual = book("usual").first(words, head)
    if (
        usual
        and (words[head].is_a("@name") or not usual.places[1:])
        and words[head].is_a("@item", "@name")
        and not imperative
    ):
        usual = None  # something of the story's, whose name is a verb too
    senses, inner = _senses(lexicon, words, head if verbal else None, seeming)
    if guessed:
        senses = {id: sure * tuning().guessed_verb for id, sure in senses.items()}
    if usual and usual.label in tuning().usual_verbs and not any(lexicon.verbs[id].manner for id in senses):
        senses = {**senses, tuning().usual_verbs[usual.label]: tuning().guessed_verb}
    if verbal and not (senses or usual):
        senses = {tuning().unknown_verb: tuning().cue}
    makes_a_face = any(sure >= tuning().seeming_cue and lexicon.verbs[id].manner for id, sure in inner.items())
    if usual and usual.label in ("look", "examine") and makes_a_face:
        usual, senses = None, inner  # look sadly at him
    # An unknown word in the verb's place is a verb all the same.
    in_its_place = is_content(words[head]) and not words[head].is_a(*NOUNS)
    unknown = in_its_place and stands(words, head + 1, *ARTICLES, "@preposition", "@pronoun")
    return _Verb(head if verbal or usual or unknown else None, usual, senses, inner)


def _head(lexicon: Lexicon, words: Tokens) -> int:
    """Where the verb would stand: after any adverbs, and after the first half of "pole vault"."""
    head = next((place for place, word in enumerate(words) if word.is_a("@verb") or not word.is_a("@adverb")), 0)
    modifies = is_content(words[head]) and not words[head].is_a("@verb", "@name", "@adjective", "@local")
    before_a_verb = stands(words, head + 1, "@base") and not stands(words, head + 1, "@local")
    return head + (modifies and before_a_verb and not _is_known(lexicon, words, head))


def _is_known(lexicon: Lexicon, words: Tokens, head: int) -> bool:
    return bool(lexicon.senses.at(words, head) or book("usual").at(words, head))


def _after_verb(words: Tokens, head: int, usual: Found | None) -> Tokens:
    """Less the words that are a part of it, as in "have a look" and "get rid of"."""
    own = usual.places if usual else ()
    idiom = {place for place in own if head < place < len(words) and _is_idiom(words[place])}
    # The adjectives of "have a good long look" go with it.
    for end in [place for place in idiom if stands(words, head + 1, "@article") and not words[place].is_a("@particle")]:
        between = words[head + 1 : end]
        names = has(between, "@local", "@name") or any(book("markers").whole([one]) == "the" for one in between)
        idiom.update(() if names else range(head + 1, end))
    return [word for place, word in enumerate(words) if place > head and place not in idiom]


def _is_idiom(word: Token) -> bool:
    return word.is_a("@of") or (word.is_a("@verb") and is_content(word) and not word.is_a(*NOUNS))


def _opens_with_particle(rest: Tokens, usual: Found | None, head: int) -> bool:
    """ "Pick up the peg" has no place "up the peg"."""
    if not rest[1:] or book("relations").first(rest, 1):
        return False
    return rest[0].is_a("@phrasal") or bool(usual and rest[0].is_a("@particle") and head + 1 in usual.places)


def _is_tool(place: Place, usual: str) -> bool:
    noun: Noun = place.noun
    means = place.relation == "with" or (usual == "use" and not place.relation)
    return (
        means
        and bool(noun.head or noun.marker == "it")
        and not noun.classes & {"@body", "@someone", *(() if noun.owner else ("@part",))}
    )


def _retold(words: Tokens, head: int | None) -> str:
    told = [str(word) if place == head else retelling().get(word.text, word.shown) for place, word in enumerate(words)]
    return " ".join([told[0] if words[0].is_a("@name") else told[0].lower(), *told[1:]])


def _senses(lexicon: Lexicon, words: Tokens, head: int | None, seeming: bool) -> tuple[Senses, Senses]:
    """How surely the clause means each class of verbs: by its own verb, and by its other words."""
    own = dict(_meanings(lexicon, [] if head is None else lexicon.senses.at(words, head)))
    light = head is None or words[head].is_a("@light")
    definite = not light and any(sure == 1 and _is_definite(lexicon, id) for id, sure in own.items())
    inner, told_by_noun, covered = Senses(), list[str](), set[int]()
    naming = _naming(lexicon, words, head)
    for place, word in enumerate(words):
        found = lexicon.senses.at(words, place)
        is_noun = word.is_a("@local", "@name", "@body") or (
            word.is_a("@thing") and not (light and _is_a_deed(lexicon, words, place))
        )
        if place != head and place not in naming and not word.is_a("@name"):
            phrases = [one for one in found if one.places[1:] or not (is_noun or place in covered)]
            # In "lure him out of the way" it is not the puppy who dodges.
            of_another = word.is_a("@preposition") and has(words[:place], "@someone", "@local")
            is_idiom = bool(phrases and phrases[0].places[1:]) and not (definite or of_another)
            leads = is_idiom or (light and not (own and place > (head or 0)))
            for id, sure in _meanings(lexicon, phrases):
                inner[id] = max(inner.get(id, 0), sure * (1 if leads else tuning().inner_verb))
                if sure == 1 and has(words[:place], *ARTICLES) and not has(words[:place], "@preposition"):
                    told_by_noun.append(id)
        covered.update(found[0].places if found else ())
        if not word.is_a("@local", "@name") and not (place in naming and place + 1 in naming and not seeming):
            for id in lexicon.cues.get(word.text) or lexicon.cues.get(root(word.text), []):
                inner[id] = max(inner.get(id, 0), tuning().seeming_cue if seeming else tuning().cue)
        if word.is_a("@negative"):
            break
    if light and head is not None and told_by_noun:
        # In "give it a shove", the noun says what is done.
        own = {id: sure * tuning().shorter_verb for id, sure in own.items()} | dict.fromkeys(told_by_noun, 1)
    return {id: max(sure, inner.get(id, 0)) for id, sure in own.items()} or inner, inner


def _meanings(lexicon: Lexicon, found: list[Found]) -> Iterator[tuple[str, float]]:
    """Each class that some phrases name, the surest last. A phrase within a longer one counts for less."""
    longest = max((len(one.places) for one in found if one.label in lexicon.verbs), default=0)
    sure = [
        (1 if label in lexicon.verbs else tuning().loose_verb)
        * (1 if len(places) >= longest else tuning().shorter_verb)
        for label, places in found
    ]
    ids = (one.label.removesuffix(LOOSE) for one in found)
    yield from sorted(zip(ids, sure, strict=True), key=lambda meaning: meaning[1])


def _is_definite(lexicon: Lexicon, id: str) -> bool:
    verb = lexicon.verbs[id]
    return bool(verb.manner and verb.weight >= tuning().strong_deed and not verb.passing)


def _is_a_deed(lexicon: Lexicon, words: Tokens, place: int) -> bool:
    """Whether a noun is one: "a bark", or "a few woofs" after whom they are given to."""
    given = has(words[1:place], "@indefinite") and has(words[1:place], "@pronoun", "@someone", "@article")
    return words[place] in lexicon.deeds or (given and words[place].is_a("@deed") and not words[place].is_a("@local"))


def _naming(lexicon: Lexicon, words: Tokens, head: int | None) -> set[int]:
    """The places of words that only name a thing, as "stuffed" does in "the stuffed bear"."""
    naming: set[int] = set()
    for start, article in enumerate(words):
        if article.is_a(*ARTICLES) and not stands(words, start - 1, "@likening"):
            run = range(
                start + 1, next((at for at in range(start + 1, len(words)) if not is_content(words[at])), len(words))
            )
            things = [at for at in run if words[at].is_a("@local", "@thing") and not _is_a_deed(lexicon, words, at)]
            naming.update(range(start + 1, things[-1] + 1) if things and things[-1] > start + 1 else ())
    return naming - {head}
