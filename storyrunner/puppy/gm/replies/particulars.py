"""Questions about one thing, or about the room, answered from the world's state first and then from the prose."""

from storyrunner.puppy.gm.cues import cues, gist
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.grammar import is_plural
from storyrunner.puppy.gm.heard import heard
from storyrunner.puppy.gm.places import places_of
from storyrunner.puppy.gm.replies import bearings, looking
from storyrunner.puppy.gm.replies.response import Part, Response, reply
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
    state_of,
)
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.gm.world.scope import Item, by_id, contents, prose_here, scope, standing, told
from storyrunner.puppy.gm.world.state import OPPOSITE, Spot
from storyrunner.puppy.story.model import mentioned

_MOST_QUOTED = 3
_DESCRIBED = "described"  # the note of whose description was last quoted
_NEWS = 1  # a sentence with no more new words than this only says the same again
_OF_THE_ROOM = ("warmth", "light", "time", "smell", "listen", "awake", "beyond", "speech", "below", "above")


def told_here(scene: Scene) -> list[str]:
    """All that the player has been told here, by anyone, and in the story's opening."""
    here = {scene.situation.room.id, *(item.id for item in scope(scene))}
    said = (one.text for one in heard(scene) if one.by in here)
    texts = (*prose_here(scene), *said, told(scene, scene.situation, scene.story.intro))
    return [line for text in texts for line in sentences(text)]


def about_one(scene: Scene, frame: Frame, it: Item, matters: list[str]) -> list[Part]:
    parts = _about(scene, frame, it, matters)
    if any(isinstance(part, str) and part and part in it.text for part in parts):
        scene.passing.write(_DESCRIBED, it.id)
    return parts


def _about(scene: Scene, frame: Frame, it: Item, matters: list[str]) -> list[Part]:
    now = [state_of(scene, it), place_of(scene, it)]
    if "beyond" in matters and not it.part_of and (way := _beyond(scene, it)):
        return way
    if "present" in matters and it.alive and set(matters) <= {"present", "being", "look"}:
        return [scene.say("exists.with_you" if it.carried else "exists.yes_named", it=it.name)]
    if frame.asks == "whether" and any(noun.marker == "a" and it.fit(noun.head) for noun in frame.objects):
        return [scene.say("exists.plain_yes"), it.text]  # "is he a dog?"
    if "name" in matters and it.alive:
        return [scene.say("questions.known_as", it=it.name)]
    left_so = frame.asks == "whether" and "open" in matters  # "did I leave it open?"
    if "where" in matters and not (left_so or (it.cleared and it.alive)):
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
    asked = [] if frame.asks in ("how", "why", "what") else cues("states", frame.words)
    state = next(filter(None, (_state(scene, it, one) for one in asked)), "")
    outdated = it.kind in ("scenery", "prop") and not _judged(scene.aside(), it, matters)
    quoted, own = closest(scene, frame, [it], matters), sentences(it.text)
    if is_changed(scene, it) and (state or outdated or "state" in matters or not (quoted or matters)):
        return [state if state != now[0] else "", *now]
    # What is said of an obstacle is short, and any of it may be the clue.
    unheard = scene.passing.text(_DESCRIBED) != it.id or frame.asks in ("why", "how")
    if it.kind == "obstacle" and unheard and (quoted or frame.asks in ("why", "how")) and len(own) <= _MOST_QUOTED:
        quoted = list(dict.fromkeys((*own, *quoted[:1])))
    if "count" in matters and not (quoted or is_plural(it.name)):
        return [scene.say("questions.just_one")]
    if quoted and not state and it.kind != "scenery" and set(own[: _MOST_QUOTED - 1]).isdisjoint(quoted):
        quoted = [*own[:1], *quoted[: _MOST_QUOTED - 1]]  # its own description knows best
    if state or quoted:
        news = [line for line in quoted if not state or len(gist(line) - gist(state)) > _NEWS]
        try_it = scene.say("questions.fit") if "fit" in matters else ""
        return [scene.say("exists.plain_yes") * _affirms(frame, it, news), state, *news, try_it]
    if sense := next((matter for matter in matters if matter in ("smell", "listen", "taste", "read")), None):
        return [(looking.read(scene, it) if sense == "read" else looking.sense(scene, sense, it)).passages]
    return [*_untold(scene, frame, it, matters), *(() if _judged(scene.aside(), it, matters) else now)]


def asked_of(frame: Frame, *items: Item) -> set[str]:
    """What a question wants to know, less the names of what it is about."""
    names = gist(" ".join(word for item in items for name in item.names for word in name))
    return {word for word in gist(frame.words) - names if not any(item.fit(word) for item in items)}


def _affirms(frame: Frame, it: Item, lines: list[str]) -> bool:
    """Whether the author says in so many words that it is so."""
    wanted, plain = asked_of(frame, it), frame.asks == "whether" and cues("matters", frame.words[:1]) == ["being"]
    return (
        plain and bool(wanted) and any(wanted <= gist(line) and "denial" not in cues("prose", line) for line in lines)
    )


def _judged(scene: Scene, it: Item, matters: list[str]) -> str:
    """What a puppy could tell for itself."""
    traits = (it.sort, it.kind, it.material, it.size if it.thing else "")
    keys = (f"questions.{matter}{trait and '_' + trait}" for matter in matters for trait in (*traits, ""))
    return scene.say_first(*keys, it=it.name)


def _untold(scene: Scene, frame: Frame, it: Item, matters: list[str]) -> list[Part]:
    """The author's words do not answer it, and must not be passed off as an answer, or read out again and again."""
    wanted, judged = asked_of(frame, it), _judged(scene, it, matters)
    if not judged and (
        (not wanted and frame.asks != "whether") or not {"look", "doing", "holding"}.isdisjoint(matters)
    ):
        stranger = frame.asks == "who" and it.character and it.noun not in frame.words
        named = scene.say("questions.known_as", it=it.name) if stranger else ""
        return [named, *(facts(scene, it)[:_MOST_QUOTED] or looking.described(scene, it))]
    if nearby := [line for line in sentences(next(prose_here(scene), "")) if wanted and wanted <= gist(line)]:
        return [nearby[0]]
    ways = [phrase for _, way in scene.situation.approaches() if not way.hidden for phrase in way.say]
    if _affirms(frame, it, [way for way in ways if gist(way) & (gist(frame.words) - wanted)]):
        return [scene.say("exists.plain_yes")]
    told = scene.passing.text(_DESCRIBED) == it.id
    plain = judged and it.kind in ("scenery", "prop") and not it.alive
    own = facts(scene, it) if it.character or not it.text else sentences(it.text)
    listed = it.kind == "scenery" and not it.part_of and looking.is_crowded(it.text)
    said = [] if told or plain or listed else own[:_MOST_QUOTED]
    if judged:
        return [*said, judged * (not said or {"colour", "why"}.isdisjoint(matters))]
    return [scene.say("questions.no_telling"), *said] if said else [_cannot_tell(scene, frame)]


def _cannot_tell(scene: Scene, frame: Frame) -> str:
    return scene.say_first(f"questions.cannot_tell_{frame.asks}", "questions.cannot_tell")


def _where(scene: Scene, frame: Frame, it: Item) -> str:
    if placed := place_of(scene, it):
        return placed
    if it.carried:
        return scene.say("exists.with_you", it=it.name)
    if is_changed(scene, it) and it.kind == "scenery":
        holder = by_id(scene, it.holder)
        where = at(scene, Spot(it.room, it.relation, holder.id, holder.name)) if holder else ""
        return scene.say("world.lies" if where else "exists.near", it=it.name, where=where)
    said = [] if it.cleared else closest(scene, frame, [it], ["where"]) or facts(scene, it)[: it.kind == "scenery"]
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
    told = "open" in cues("prose", it.text) and it.kind != "scenery"
    actual = next((state for state in (asked, OPPOSITE.get(asked)) if state in it.states), None)
    if (
        actual is None
        and asked in ("open", "closed", "locked")
        and it.sort in ("door", "cupboard", "cage")
        and not told
    ):
        actual = "locked" if "locked" in it.states else "closed"
    if actual is None and asked == "wet" and it.kind == "thing":
        actual = "dry"
    if actual is None and asked in ("on", "off") and it.has("switches") and it.kind != "obstacle" and not it.text:
        actual = "off"
    return scene.say("world.state", it=it.name, state=scene.say(f"world.is_{actual}")) if actual else ""


def closest(scene: Scene, frame: Frame, items: list[Item], matters: list[str] | None = None) -> list[str]:
    """The sentences that speak to the question. With nothing named, one must have most of its words."""
    wanted = asked_of(frame, *items)
    lines, least = (facts(scene, items[0]), 1) if items else (told_here(scene), len(wanted) // 2 + 1)
    asked = set(matters or ())
    # A list of scenery may have a word for one thing in it, which says nothing of the others.
    listed = items and items[0].kind == "scenery" and not items[0].part_of and "where" not in asked
    lists = {line for line in lines if listed and looking.is_crowded(line)}
    scores = {
        line: len(wanted & gist(line)) + len(asked & set(cues("prose", line))) * (line not in lists) for line in lines
    }
    least = least if items else max(least, *scores.values(), 0)
    return [line for line, score in scores.items() if score >= least][: _MOST_QUOTED - (not items)]


def about_the_room(scene: Scene, frame: Frame, matters: list[str]) -> Response:
    here = scene.situation
    room, own = by_id(scene, here.room.id), {one.text for one in scope(scene) if one.kind in ("thing", "puppy")}
    lines = [line for text in prose_here(scene) if text not in own for line in sentences(text)]
    bearing = [line for line in lines if set(matters).intersection(_OF_THE_ROOM) & set(cues("prose", line))][:2]
    measured = [
        line for line in sentences(room.text if room else "") if "size" in matters and "size" in cues("prose", line)
    ]
    if quoted := measured or (closest(scene, frame, []) if gist(frame.words) else []):
        return reply(*quoted)
    if "danger" in matters and here.obstacles:
        return reply(*_about(scene, frame, standing(scene)[0], ["danger"]))
    placed = [f"questions.room_{matter}_{place}" for matter in matters for place in places_of(here.room)]
    judged = scene.say_first(*placed, *(f"questions.room_{matter}" for matter in matters if not bearing))
    alike = (one.text for one in scope(scene) if one.kind == "scenery" and any(map(one.fit, gist(frame.words))))
    bearing = bearing or list(filter(None, alike))[:1]  # dahlias, for "what kind of flowers?"
    if bearing or judged:
        return reply(*bearing, judged)
    if "look" in matters and room:
        return reply(*looking.described(scene, room))
    return reply(_cannot_tell(scene, frame))._replace(idle=True)
