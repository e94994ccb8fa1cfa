"""Questions about the scene, answered from the world's state first and then from what the story has said."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.cues import as_words, cues, gist
from storyrunner.puppy.gm.frames import Frame, Noun, Place
from storyrunner.puppy.gm.grammar import is_plural
from storyrunner.puppy.gm.heard import heard
from storyrunner.puppy.gm.intents import Question
from storyrunner.puppy.gm.nouns import main_words, singulars
from storyrunner.puppy.gm.places import places_of
from storyrunner.puppy.gm.replies import bearings, existence, looking, oneself, recalling
from storyrunner.puppy.gm.replies.finding import (
    away,
    found,
    is_concrete,
    is_stand_in,
    known,
    named_in,
    on_rounds,
    seen_earlier,
)
from storyrunner.puppy.gm.replies.hints import hint
from storyrunner.puppy.gm.replies.response import Part, Response, reply
from storyrunner.puppy.gm.replies.topics import room_topic
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import material_named
from storyrunner.puppy.gm.world.describing import (
    at,
    catch_line,
    facts,
    is_changed,
    owner_of,
    place_of,
    put_there,
    say_first,
    state_of,
)
from storyrunner.puppy.gm.world.props import is_plausible
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.gm.world.scope import Item, by_id, contents, prose_here, scope, told
from storyrunner.puppy.gm.world.state import OPPOSITE, Spot
from storyrunner.puppy.story.model import mentioned

_MOST_QUOTED = 3
_NEWS = 1  # a sentence with no more new words than this only says the same again
_OF_THE_SHEET = ("stakes", "rules", "own", "health")
_OF_THE_PUPPY = (
    *_OF_THE_SHEET,
    "safest",
    "helps",
    "riddance",
    "learned",
    "left_behind",
    "inventory",
)  # no room knows these
_OF_THE_ROOM = ("warmth", "light", "time", "smell", "listen", "awake", "beyond", "speech")
_HOLDING = ("in", "on", "under", "behind")

# By the keys of `asks` in replies.yaml. One that gives None leaves the question to the rest.
_GENERAL: Mapping[str, Callable[[Scene, Frame, list[Item]], Response | None]] = {
    "stakes": oneself.stakes,
    "safest": oneself.safest,
    "helps": oneself.helps,
    "rules": oneself.rules,
    "own": oneself.own,
    "riddance": oneself.riddance,
    "learned": recalling.learned,
    "left_behind": recalling.left_behind,
    "happened": recalling.happened,
    "tried": recalling.happened,
    "health": oneself.health,
    "friends_help": recalling.friends_help,
    "inventory": lambda scene, _, items: None if items else bearings.inventory(scene),
    "blocking": existence.in_the_way,
    "way_past": existence.way_past,
    "company": existence.company,
    "whereabouts": lambda scene, _, items: bearings.whereabouts(scene),
    "exits": lambda scene, _, items: None if items else bearings.exits(scene),
    "hint": lambda scene, _, items: hint(scene),
    "goal": lambda scene, _, items: reply(scene.say("questions.room_goal")),
    "listen": lambda scene, _, items: None if items else looking.surroundings(scene, "listen"),
    "smell": lambda scene, _, items: None if items else looking.surroundings(scene, "smell"),
}


def narrowed(scene: Scene, line: str) -> Question | None:
    """A line that calls for the sheet, the rules or the odds, as a question, if it asks only one thing of them."""
    frame = Frame("ask", line, tuple(as_words(line)))
    keys = (key for key in cues("asks", line) if key in _OF_THE_SHEET and frame.words[1:])
    return Question(frame) if any(_GENERAL[key](scene.aside(), frame, []) for key in keys) else None


def question(scene: Scene, frame: Frame) -> Response:
    matters = cues("matters", frame.words)
    frame = _tidied(scene, frame, matters)
    items = [item for item in named_in(scene, frame) if item.id != scene.situation.room.id]
    it = items[0] if items else None
    ask = room_topic(scene, frame.words, items[:1])
    if ask and it:  # it must speak of what is asked about, and not of what has since been changed
        answer = scene.situation.answer(ask)
        words = singulars(" ".join((*answer.about, told(scene, scene.situation, answer.text))))
        ask = ask if any(name[-1] in words for name in it.names if name) and not is_changed(scene, it) else None
    for key in cues("asks", frame.words):
        if (not ask or key in _OF_THE_PUPPY) and (general := _GENERAL[key](scene, frame, items)):
            return general
    if counted := None if any(item.here for item in items) else recalling.counter(scene, frame):
        return counted._replace(then=ask)
    if it and not it.here and "where" in matters and (rounds := on_rounds(scene, it)):
        return reply(rounds, about=[it])
    if ask and (it is None or it.kind in ("scenery", "prop", "exit") or not it.here):
        return reply(then=ask, about=items[:1])
    if ask and it:
        whole = not _asked_of(frame, it) and frame.asks not in ("who", "exists")
        own = sentences(it.text) if whole else _closest(scene, frame, [it], matters)
        return reply(*(line for line in own if line in it.text and not it.cleared), then=ask, about=[it])
    if not items and (way := bearings.pointed_at(scene, frame)):
        return reply(*bearings.that_way(scene, way))
    return _about_things(scene, frame, items, matters)


def _tidied(scene: Scene, frame: Frame, matters: list[str]) -> Frame:
    """With only the nouns that are asked about. The "it" of "is it late?" is no thing, nor a bench a stool."""
    idle_pronouns = "weather" in matters or (frame.asks == "exists" and any(noun.words for noun in frame.objects))
    spoken_of = {word for text in prose_here(scene) for word in singulars(text)}
    room_name = main_words(scene.situation.room.name)[-1:]

    def kept(noun: Noun) -> Noun | None:
        if noun.marker in ("me", "you", "there") or (idle_pronouns and not noun.words):
            return None
        if noun.item and not noun.words and frame.asks == "who" and not noun.item.alive and "where" not in matters:
            return None  # "who said that?"
        if noun.item and noun.item.kind == "scenery" and not is_changed(scene, noun.item) and "where" in matters:
            alike = (one for one in scope(scene) if one.noun == noun.head and is_changed(scene, one))
            noun = replace(noun, item=next(alike, noun.item))  # of two paints, the one that was spilt
        lone = noun.marker == "them" and noun.item and not (frame.objects[1:] or is_plural(noun.item.name))
        if lone or (noun.marker in ("him", "them") and not noun.item):
            someone = (one for one in scope(scene) if one.kind != "self" and (one.alive or one.kind == "obstacle"))
            fitting = [one for one in someone if noun.marker == "him" or is_plural(one.name)]
            likeliest = max(
                fitting, key=lambda one: (one.nature == "devil", one.alive, one.kind != "puppy"), default=None
            )
            return replace(noun, item=likeliest) if likeliest else None
        if noun.item and noun.item.kind == "obstacle" and noun.head in set(room_name).difference(noun.item.names[0]):
            return replace(noun, item=by_id(scene, scene.situation.room.id))  # though its door also goes by that name
        if is_stand_in(noun) and (
            noun.head in spoken_of or seen_earlier(scene, noun) or is_plausible(scene, noun.head)
        ):
            return replace(noun, item=None)
        return noun if noun.item or is_concrete(noun) or noun.marker in ("a", "the") else None

    places = (Place(place.relation, noun) for place in frame.places if (noun := kept(place.noun)))
    return replace(frame, objects=tuple(filter(None, map(kept, frame.objects))), places=tuple(places))


def _about_things(scene: Scene, frame: Frame, items: list[Item], matters: list[str]) -> Response:
    named = next((noun for noun in frame.objects if noun.item or is_concrete(noun)), None)
    holder = next((place for place in frame.places if place.relation in _HOLDING), None)
    unnamed = not named or (frame.asks == "what" and not named.words)  # "what is that on the shelf?"
    if holder and holder.relation == "behind" and items and items[0].kind == "obstacle" and not items[0].alive:
        matters = ["beyond", *matters]
    if holder and (unnamed or frame.asks == "exists") and not {"beyond", "wanted"} & set(matters):
        there = known(scene, holder.noun) or (found(scene, holder.noun) if is_concrete(holder.noun) else None)
        if there and there.here and there.kind not in ("room", "self"):
            if "read" in matters:
                return looking.read(scene, there)
            if unnamed or there.kind != "scenery" or is_changed(scene, there) or contents(scene, there.id):
                return looking.search(scene, there, holder.relation, frame.text)
    if "within" in matters and not (items or named):
        items = [item for _, id in talk.topics(scene)[:1] if (item := by_id(scene, id)) and item.has("holds")]
    if "within" in matters and items and items[0].here and not items[0].alive:
        return looking.search(scene, items[0], "in")
    if (frame.asks == "exists" or "wanted" in matters) and (exists := existence.exists(scene, frame, items)):
        return exists
    if named and not known(scene, named) and not any(item.here for item in items):
        if earlier := seen_earlier(scene, named):
            return reply(away(scene, earlier))
        lines = _lines(scene)
        if quoted := _closest(scene, frame, []) or [line for line in lines if named.head in singulars(line)][:1]:
            return reply(*quoted)
        items = [found(scene, named)]
    if not items:
        return _about_the_room(scene, frame, matters)
    it = items[0]
    if not it.here:
        return recalling.someone_absent(scene, frame, it) if it.character else reply(away(scene, it), about=[it])
    if it.kind in ("exit", "self"):
        return reply(*looking.described(scene, it))
    return reply(*_about(scene, frame, it, matters), about=items)


def _lines(scene: Scene) -> list[str]:
    """All that the player has been told here, by anyone, and in the story's opening."""
    here = {scene.situation.room.id, *(item.id for item in scope(scene))}
    said = (one.text for one in heard(scene) if one.by in here)
    texts = (*prose_here(scene), *said, told(scene, scene.situation, scene.story.intro))
    return [line for text in texts for line in sentences(text)]


def _about(scene: Scene, frame: Frame, it: Item, matters: list[str]) -> list[Part]:
    now = [state_of(scene, it), place_of(scene, it)]
    if "beyond" in matters and not it.part_of and (way := _beyond(scene, it)):
        return way
    if "name" in matters and it.character:
        return [scene.say("questions.known_as", it=it.name)]
    if "where" in matters and not (it.cleared and it.alive):
        return [_where(scene, frame, it), now[0]]
    if "material" in matters and it.material:
        obstacle = scene.story.obstacles.get(it.id)
        stated = [line for line in sentences(it.text) if material_named(line) and it.kind != "scenery"]
        made_of = obstacle.material if obstacle and obstacle.material else it.material
        return [scene.say("questions.made_of", it=it.name, material=made_of), *stated[:1]]
    if it.cleared and not {"size", "colour", "read"} & set(matters):
        return [looking.cleared(scene, it)]
    if it.sort == "ground" and "wet" in cues("states", frame.words):
        spilt = [one for one in scope(scene) if one.has("liquid") and put_there(scene, one) and not one.holder]
        if puddles := [place_of(scene, one) for one in spilt]:
            return [scene.say("exists.plain_yes"), *puddles]
    if "holding" in matters and any(held := [place_of(scene, one) for one in contents(scene, it.character or it.id)]):
        return list(held)
    asked = [] if frame.asks in ("how", "why") else cues("states", frame.words)
    state = next(filter(None, (_state(scene, it, one) for one in asked)), "")
    outdated = it.kind in ("scenery", "prop") and not _judged(scene.aside(), it, matters)
    if is_changed(scene, it) and (state or outdated or "state" in matters):
        return [state if state != now[0] else "", *now]
    quoted, own = _closest(scene, frame, [it], matters), sentences(it.text)
    if quoted and not state and it.kind != "scenery" and set(own[: _MOST_QUOTED - 1]).isdisjoint(quoted):
        quoted = [*own[:1], *quoted[: _MOST_QUOTED - 1]]  # its own description knows best
    if state or quoted:
        news = [line for line in quoted if not state or len(gist(line) - gist(state)) > _NEWS]
        try_it = scene.say("questions.fit") if "fit" in matters else ""
        return [scene.say("exists.plain_yes") * _affirms(frame, it, news), state, *news, try_it]
    if sense := next((matter for matter in matters if matter in ("smell", "listen", "taste", "read")), None):
        return [(looking.read(scene, it) if sense == "read" else looking.sense(scene, sense, it)).passages]
    return [*_untold(scene, frame, it, matters), *(() if _judged(scene.aside(), it, matters) else now)]


def _asked_of(frame: Frame, *items: Item) -> set[str]:
    """What a question wants to know, less the names of what it is about."""
    names = gist(" ".join(word for item in items for name in item.names for word in name))
    return {word for word in gist(frame.words) - names if not any(item.fit(word) for item in items)}


def _affirms(frame: Frame, it: Item, lines: list[str]) -> bool:
    """Whether the author says in so many words that it is so."""
    wanted, plain = _asked_of(frame, it), frame.asks == "whether" and cues("matters", frame.words[:1]) == ["being"]
    return (
        plain and bool(wanted) and any(wanted <= gist(line) and "denial" not in cues("prose", line) for line in lines)
    )


def _judged(scene: Scene, it: Item, matters: list[str]) -> str:
    """What a puppy could tell for itself."""
    traits = (it.sort, it.kind, it.material, it.size if it.thing else "")
    keys = (f"questions.{matter}{trait and '_' + trait}" for matter in matters for trait in (*traits, ""))
    return say_first(scene, *keys, it=it.name)


def _untold(scene: Scene, frame: Frame, it: Item, matters: list[str]) -> list[Part]:
    """The author's words do not answer it, and must not be passed off as an answer."""
    said = (facts(scene, it) if it.character or not it.text else sentences(it.text))[:_MOST_QUOTED]
    if judged := _judged(scene, it, matters):
        return (
            [judged] if it.kind in ("scenery", "prop") and not it.alive else [*said, judged * ("colour" not in matters)]
        )
    wanted = _asked_of(frame, it)
    if not wanted or not {"look", "doing", "holding"}.isdisjoint(matters):
        return [*facts(scene, it)[:_MOST_QUOTED]] or [reply(*looking.described(scene, it)).passages]
    ways = [phrase for _, way in scene.situation.approaches() if not way.hidden for phrase in way.say]
    if _affirms(frame, it, [way for way in ways if gist(way) & (gist(frame.words) - wanted)]):
        return [scene.say("exists.plain_yes")]
    return [scene.say("questions.no_telling"), *said] if said else [_cannot_tell(scene, frame)]


def _cannot_tell(scene: Scene, frame: Frame) -> str:
    return say_first(scene, f"questions.cannot_tell_{frame.asks}", "questions.cannot_tell")


def _where(scene: Scene, frame: Frame, it: Item) -> str:
    if placed := place_of(scene, it):
        return placed
    if it.carried:
        return scene.say("exists.with_you", it=it.name)
    if is_changed(scene, it) and it.kind == "scenery":
        holder = by_id(scene, it.holder)
        where = at(scene, Spot(it.room, it.relation, holder.id, holder.name)) if holder else ""
        return scene.say("world.lies" if where else "exists.near", it=it.name, where=where)
    said = [] if it.cleared else _closest(scene, frame, [it], ["where"]) or facts(scene, it)[: it.kind == "scenery"]
    owner = owner_of(scene, it)
    lead = scene.say("world.held", it=it.name, who=owner.name) if owner else scene.say("exists.near", it=it.name)
    return " ".join(filter(None, ("" if said and not owner else lead, *said, catch_line(scene, it))))


def _beyond(scene: Scene, it: Item) -> list[Part]:
    here = scene.situation
    ways = [way for way in here.room.exits.values() if any(need.id == it.obstacle for need in mentioned(way.needs))]
    aims = ("beyond", "compass")
    pointing = [line for line in facts(scene, it) if set(aims) & set(cues("prose", line)) and not it.cleared]
    pointing = pointing or [
        line for line in sentences(next(prose_here(scene), "")) if "far_side" in cues("prose", line)
    ]
    if not ways:
        return [*pointing, scene.say("questions.beyond")] if pointing or it.obstacle else []
    way = ways[0]
    if here.meets(way.needs):
        return bearings.that_way(scene, way)
    return [*pointing, scene.say("questions.leads", it=it.name, word=way.word, to=bearings.leads_to(scene, here, way))]


def _state(scene: Scene, it: Item, asked: str) -> str:
    """What has not been said to be open, on or broken is not."""
    actual = next((state for state in (asked, OPPOSITE.get(asked)) if state in it.states), None)
    if actual is None and asked in ("open", "closed", "locked") and it.sort in ("door", "cupboard", "cage"):
        actual = "locked" if "locked" in it.states else "closed"
    if actual is None and asked == "wet" and it.kind == "thing":
        actual = "dry"
    if actual is None and asked in ("on", "off") and it.has("switches") and it.kind != "obstacle" and not it.text:
        actual = "off"
    return scene.say("world.state", it=it.name, state=scene.say(f"world.is_{actual}")) if actual else ""


def _closest(scene: Scene, frame: Frame, items: list[Item], matters: list[str] | None = None) -> list[str]:
    """The sentences that speak to the question. With nothing named, one must have most of its words."""
    wanted = _asked_of(frame, *items)
    lines, least = (facts(scene, items[0]), 1) if items else (_lines(scene), len(wanted) // 2 + 1)
    asked = set(matters or ())
    # A list of scenery may have a word for one thing in it, which says nothing of the others.
    listed = items and items[0].kind == "scenery" and not items[0].part_of and "where" not in asked
    lists = {line for line in lines if listed and looking.is_crowded(line)}
    scores = {
        line: len(wanted & gist(line)) + len(asked & set(cues("prose", line))) * (line not in lists) for line in lines
    }
    least = least if items else max(least, *scores.values(), 0)
    return [line for line, score in scores.items() if score >= least][: _MOST_QUOTED - (not items)]


def _about_the_room(scene: Scene, frame: Frame, matters: list[str]) -> Response:
    here = scene.situation
    room, own = by_id(scene, here.room.id), {one.text for one in scope(scene) if one.kind in ("thing", "puppy")}
    lines = [line for text in prose_here(scene) if text not in own for line in sentences(text)]
    bearing = [line for line in lines if set(matters).intersection(_OF_THE_ROOM) & set(cues("prose", line))][:2]
    measured = [
        line for line in sentences(room.text if room else "") if "size" in matters and "size" in cues("prose", line)
    ]
    if quoted := measured or (_closest(scene, frame, []) if gist(frame.words) else []):
        return reply(*quoted)
    if "danger" in matters and here.obstacles:
        return existence.in_the_way(scene, frame, [])
    placed = [f"questions.room_{matter}_{place}" for matter in matters for place in places_of(here.room)]
    judged = say_first(scene, *placed, *(f"questions.room_{matter}" for matter in matters if not bearing))
    if bearing or judged:
        return reply(*bearing, judged)
    if "look" in matters and room:
        return reply(*looking.described(scene, room))
    return reply(_cannot_tell(scene, frame))
