"""What holds of a line as a whole, which may count for or against any of its readings."""

from collections.abc import Iterator

from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.reading.gist import role
from storyrunner.puppy.gm.reading.lexicon import book, tuning
from storyrunner.puppy.gm.reading.line import Line, Use
from storyrunner.puppy.gm.reading.tokens import has, is_content
from storyrunner.puppy.gm.reading.weighing import Evidence
from storyrunner.puppy.gm.things import thing_called
from storyrunner.puppy.gm.words import words

_SENSING = ("look", "examine", "search", "smell", "listen", "read", "touch", "taste")
_PLACING = ("move", "put", "pour", "wet", "wear", "switch_on", "drop")
_ACROSS = ("over", "through", "past", "at", "in")


def facts_of(line: Line) -> Evidence:
    facts = {**_of_moods(line), **_of_deeds(line), **_of_purpose(line), **_of_place(line)}
    facts |= dict.fromkeys((*line.signs.intersection(tuning().telling_signs), *_named(line)), 1)
    return {name: amount for name, amount in facts.items() if amount}


def _of_moods(line: Line) -> dict[str, float]:
    acting, wanted = line.acting, line.wanted
    acts, refuses = any(frame.said for frame in acting), len(wanted) < len(line.frames)
    remarks = [frame for frame in wanted if frame.mood == "remark"]
    content = sum(map(is_content, line.words))
    return {
        **{f"only_{frame.mood}": not acting for frame in wanted if frame.mood != "do"},
        "acts": acts,
        "no_verb": not any(frame.said for frame in wanted),
        "wonders": not acting and "wondered" in map(role, wanted),
        "denies": not acting and any(has(frame.words, "@negative") for frame in remarks),
        "rather": refuses and acts,
        "only_negated": refuses and not acts and not any(frame.mood in ("ask", "order") for frame in wanted),
        "ends_asking": bool(acting) and line.frames[-1].mood == "ask",
        "ends_refusing": bool(wanted) and line.frames[-1].negated,
        "remarks": bool(acting and remarks),
        "supposed": any(frame.supposed for frame in wanted),
        "table_talk": bool(book("talk").at(line.words)),
        "unknown_word": bool(line.unknown),
        "terse": content <= tuning().terse_line,
        "long": content >= tuning().long_line,
        "clauses": len(acting) > 1,
    }


def _of_deeds(line: Line) -> dict[str, float]:
    acting, verbs = line.acting, line.lexicon.verbs
    usual = {frame.usual for frame in acting}
    orders = [frame for frame in line.wanted if frame.mood == "order"]
    passes = any(moves_on(line, frame) for frame in line.wanted if frame.mood in ("do", "aim"))
    barring = (use for use in line.uses if sort_of(use.noun) in ("obstacle", "part") and use.frame.mood == "do")
    works_on_it = any(use.role in ("object", "mark") for use in barring)
    return {
        "force": line.strongest,
        "looks": len(acting) == 1 and acting[0].usual in _SENSING,
        "asks_about": any(frame.usual in ("ask", "say", "talk") and "topic" in frame.signs for frame in acting),
        "idle_clause": "antic" in usual or any(verbs[one.verb].antic and not one.manner for one in acting if one.verb),
        "everyday": bool(acting) and usual.isdisjoint(("", "go", "use")),
        "plain_antic": usual == {"antic"},
        "keeps": bool(acting)
        and bool(line.uses)
        and all(map(_holds_on, acting))
        and all(map(_is_with_the_puppy, line.uses)),
        "only_speech": usual == {"say"},
        "fellow": any(frame.usual in ("stay", "follow", "antic", "wait") for frame in orders),
        "errands": bool(line.errands),
        "sets_up": len(acting) == 1 and _sets_up(acting[0]) and "onward" not in line.signs,
        "moves_on": bool(acting) and moves_on(line, acting[-1]),
        "passes": passes,
        "covers_it": any(map(_covers, acting)),
        "only_gerund": bool(acting) and all(not one.said and has(one.words, "@ing") for one in acting),
        "works_on_it": works_on_it,
        "indirect": bool(acting or orders) and not (passes or works_on_it),
        "bare_deed": bool(acting) and all(sort_of(use.noun) in ("self", "") for use in line.uses),
    }


def _of_purpose(line: Line) -> dict[str, float]:
    aims = [frame for frame in line.wanted if frame.mood == "aim"] if line.acting else []
    barred = any(use.role == "hope" and sort_of(use.noun) in ("obstacle", "part") for use in line.uses)
    purposeful = barred or any(frame.signs & {"onward", "diverting", "anyone", "somehow"} for frame in aims)
    aimed = max(line.aims.values(), default=0)
    pressed = line.signs & {"onward", "diverting", "anyone"} or line.situation.complication
    friends = any(sort_of(noun) == "friend" for noun, _ in line.nouns)
    return {
        "has_aim": bool(aims) and purposeful,
        "idle_aim": bool(aims) and not purposeful,
        "sensing_aim": any(frame.usual in _SENSING for frame in aims),
        "until": any(has(words(frame.joint), "@until") for frame in line.wanted),
        "targeted": aimed,
        "untargeted": aimed <= tuning().by_prose and not pressed,
        "fond": len(line.wanted) == 1 and friends and not line.errands and "helping" not in line.signs,
        "dangling": any(noun.marker in ("it", "them") and not noun.item for noun, _ in line.nouns),
        "names_a_condition": any(noun.item and noun.item.id in line.situation.held for noun, _ in line.nouns),
        "names_a_devil": any(is_a_devil(noun) for noun, _ in line.nouns),
    }


def _of_place(line: Line) -> dict[str, float]:
    standing = [line.item(obstacle) for obstacle in line.situation.obstacles]
    return {
        "complication": line.situation.complication is not None,
        "watched": any(item.alive for item in standing),
        "company": any(item.kind == "devil" for item in line.resolver.here),
        "waiting": line.scene.proposal is not None,
    }


def _named(line: Line) -> Iterator[str]:
    """Facts of the form `slot:value`: the classes of its verbs, and what sort of thing plays each part."""
    for deed in line.deeds[:1]:
        yield f"deed:{deed.verb}"
        yield f"manner:{line.lexicon.verbs[deed.verb].manner or 'none'}"
    yield from (f"verb:{frame.said}" for frame in line.acting if frame.said)
    yield from (f"usual:{frame.usual}" for frame in line.acting if frame.usual)
    yield from (f"hope:{frame.verb}" for frame in line.wanted if frame.mood == "aim" and frame.verb)
    yield from (f"errand:{verb}" for verb in line.errands)
    yield from (f"{use.role}:{sort}" for use in line.uses if (sort := sort_of(use.noun)))
    yield from (f"particle:{particle}" for frame in line.acting for particle in frame.particles)


def sort_of(noun: Noun) -> str:
    """What a noun is to the puppy's way onward. Empty if it names nothing that could be touched."""
    item = noun.whole
    if item and item.obstacle and not item.cleared:
        return "part" if item.kind == "scenery" else "obstacle"
    if (item and item.kind == "self") or ("@body" in noun.classes and not item):
        return "self"
    thing = item.thing if item else thing_called(noun.head)
    if (item and item.kind == "room" and not item.here) or "@beyond" in noun.classes or (thing and thing.way):
        return "way"
    if item is None or not item.here:
        return "stranger" if item or noun.classes & {"@thing", "@someone"} else ""
    if item.alive:
        return "friend" if item.nature == "puppy" else "devil"
    return "thing" if item.kind == "thing" else "scenery"


def is_a_devil(noun: Noun) -> bool:
    return noun.item.nature == "devil" if noun.item else "@someone" in noun.classes


def _holds_on(frame: Frame) -> bool:
    """To swipe a pass that one has is to use it."""
    return frame.usual in ("take", "keep") and frame.manner != "steal"


def _is_with_the_puppy(use: Use) -> bool:
    return sort_of(use.noun) == "self" or bool(use.noun.item and use.noun.item.carried)


def _covers(frame: Frame) -> bool:
    """Whether something is put on or over someone who is in the way."""
    under = (place.noun for place in frame.places if place.relation in ("on", "over"))
    return bool(frame.objects) and any(
        sort_of(noun) == "obstacle" and noun.whole and noun.whole.alive for noun in under
    )


def _sets_up(frame: Frame) -> bool:
    """Whether a clause only puts something that is no obstacle in a place."""
    loose = any(sort_of(noun) in ("thing", "scenery") for noun in frame.objects)
    return (
        frame.usual in _PLACING
        and loose
        and not _covers(frame)
        and all(place.relation not in _ACROSS for place in frame.places)
    )


def moves_on(line: Line, frame: Frame) -> bool:
    """Whether the puppy itself goes over, through or past something, or makes for a way out."""
    verb = line.lexicon.verbs.get(frame.verb)
    travels = frame.usual in ("go", "enter", "leave") or bool(verb and verb.manner in tuning().moving)
    travels |= any(noun.marker == "me" for noun in frame.objects)  # haul myself
    if not (travels or "somehow" in frame.signs) or not frame.said:
        return False
    ways = (*frame.particles, *(place.relation for place in frame.places if sort_of(place.noun) != "scenery"))
    heads_out = any(sort_of(noun) in ("way", "obstacle") for noun in frame.nouns)
    return heads_out or "onward" in frame.signs or any(way in tuning().onward for way in ways)
