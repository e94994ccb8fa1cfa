"""Lines that count on something or someone that is not here."""

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.intents import Inquire, Intent, Remark
from storyrunner.puppy.gm.things import plausibility, thing_named
from storyrunner.puppy.gm.understanding.aims import aimed_at, direct_object, is_purposeful, object_of
from storyrunner.puppy.gm.understanding.cast import names_of
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.phrases import Word
from storyrunner.puppy.gm.understanding.vocabulary import SKILL_OF, SOCIAL
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Approach, Need, mentioned

_EARSHOT = 3  # rooms
_TOOLS = frozenset({"weapon", "key", "tool", "blade", "machine", "gadget", "vehicle", "steps", "rope", "chemical"})
_BUILT_IN = frozenset({"door", "wall", "ground", "dirt"})


def out_of_earshot(line: Line) -> Remark | None:
    """A puppy who is named, and is too far off to help, or to talk to."""
    clauses = line.gist.having("deed", "request")
    verb = line.vocabulary.verbs.opening(clauses[0].words)
    talks = verb and verb.meaning in ("talk", "ask") and (not line.gist.skilled or line.shows("inquiring"))
    for word in (word for clause in clauses for word in _names_called(clause)):
        entity = line.cast.far_names.get(word.stem)
        away = entity and entity.kind == "puppy" and line.cast.is_foreign(word)
        if entity and away and (talks or not _is_near(line.situation, entity.id)):
            return _not_here(line, word.text.title())
    return None


def ruled_out(line: Line) -> Inquire | None:
    """What the GM has said is not here, or a tool that could not be."""
    denied = {id for id, prop in props.rulings(line.scene).items() if not prop.there}
    for term in line.gist.terms:
        thing = None if term.verb or term.weight < 1 else thing_named(term.word.text, exact=True)
        if thing and term.word not in line.figurative and line.cast.is_foreign(term.word):
            unlikely = thing.decisive or plausibility(thing, line.situation.room) == "no"
            if thing.id in denied or (term.instrument and thing.sort in _TOOLS and unlikely and not line.clauses[1:]):
                return Inquire("exists", words=term.word.text, line=line.text)
    return None


def only_lacks_advice(situation: Situation, approach: Approach) -> bool:
    """Whether it waits only for what some character would tell. Whoever thinks of it unaided may try it as an idea."""
    unmet = [need for need in approach.needs if not situation.meets((need,))]
    if not unmet or not all(isinstance(need, Need) and not need.negated for need in unmet):
        return False
    told = {flag for who in situation.story.entities.values() for answer in who.answers for flag in answer.set}
    return all(need.id in told for need in mentioned(tuple(unmet)))


def missing_object(line: Line, doing: Doing) -> Intent | None:
    """What a deed is done to, where nobody has said that it is here, and it is more than a flourish of the telling."""
    assert doing.deed.manner
    social = SKILL_OF[doing.deed.manner] in SOCIAL
    if not social and (away := _out_of_reach(line, doing)):
        return _not_here(line, away)
    nouns = direct_object(line, doing) or _unknown_object(line, doing)
    if (
        not nouns
        or doing.deed.manner == "dodge"
        or not all(map(line.cast.is_foreign, nouns))
        or (social and not doing.deed.weight < 0.6)
    ):
        return None
    noun, thing = nouns[-1], thing_named(nouns[-1].text)
    likely = thing is not None and plausibility(thing, line.situation.room) != "no"
    if thing and likely and (thing.sort in _BUILT_IN or line.situation.complication):
        return None
    portable = (entity for entity in line.situation.story.entities.values() if entity.portable)
    elsewhere = any(names_of(line.vocabulary, one.name, one.aka).get(noun.stem) == 1 for one in portable)
    if not elsewhere and (_is_grounded(line, doing) or (likely and len(doing.clause.words) > 4)):
        return None
    return Inquire("exists", words=noun.text, line=line.text) if thing else _not_here(line, noun.text)


def _unknown_object(line: Line, doing: Doing) -> list[Word]:
    """A word that stands where the object does, though the GM does not know it for a thing."""
    words = object_of(doing)
    end = next((n for n, word in enumerate(words) if word.is_a("@preposition")), len(words))
    phrase = [word for word in words[:end] if not word.is_a("@adverb", "@small", "@particle")]
    if len(phrase) < 2 or not phrase[0].is_a("a", "an", "the") or any(word in doing.words for word in phrase):
        return []
    return [] if phrase[-1].is_a("@part") or "body" in line.vocabulary.families(phrase[-1].stem) else phrase[-1:]


def _is_grounded(line: Line, doing: Doing) -> bool:
    """Whether the rest of the line ties the deed to the scene."""
    personal = any(word.is_a("@person", "@pronoun", "their") for word in line.words)
    told = any(term.word.stem in line.cast.prose for term in line.gist.terms if not term.verb and term.weight > 0.4)
    more = len(line.clauses) > 1 or len(doing.clause.words) > 6
    return bool(personal or told or more or aimed_at(line) or is_purposeful(line, doing))


def _out_of_reach(line: Line, doing: Doing) -> str | None:
    """The one on whom force is to be used, if they are in another room."""
    cast = line.cast
    forceful = doing.deed.manner in ("bite", "push", "pull", "smash")
    meant = cast.meant([word for word in object_of(doing)[:3] if word.is_a("@name")]) if forceful else []
    in_the_way = {one for obstacle in cast.obstacles.values() for one in cast.behind(obstacle)}
    away = meant and not line.situation.complication and all(not one.here and one not in in_the_way for one in meant)
    return meant[0].referent.name.removeprefix("the ") if away else None


def _names_called(clause: Clause) -> list[Word]:
    pairs = zip((None, *clause.words), clause.words, strict=False)
    return [
        word
        for before, word in pairs
        if word.is_a("@name") and not (before and before.is_a("about", "of", "for", "like", "as"))
    ]


def _is_near(situation: Situation, id: str) -> bool:
    rooms, near = situation.story.rooms.values(), {situation.room.id}
    for _ in range(_EARSHOT):
        links = [
            {room.id, way.to} for room in rooms for way in room.exits.values() if room.id in near or way.to in near
        ]
        near = near.union(*links)
    return any(id in room.here for room in rooms if room.id in near)


def _not_here(line: Line, who: str) -> Remark:
    return Remark("refused", line.scene.say("understanding.not_here", who=who))
