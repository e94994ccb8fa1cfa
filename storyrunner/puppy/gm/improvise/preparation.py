"""Preparation that pays: what a deed, a friend, a tool or a clue takes off an attempt, by `aids` in rulings.yaml.

An aid is a passing note. It lasts until its thing is handled again or, if it is good only `once`, until the next roll.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from storyrunner.puppy.gm.cues import as_words, cues, gist, rulings
from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.heard import heard
from storyrunner.puppy.gm.intents import Handle
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.props import catch_on
from storyrunner.puppy.gm.world.scope import Item, by_id, item_of, prose_here, scope
from storyrunner.puppy.gm.world.state import SELF
from storyrunner.puppy.rules.actions import Attempt, Idea, Listed, Trial
from storyrunner.puppy.story.model import mentioned

Eased = TypeVar("Eased", bound=Trial)
_ANYWHERE = "*"


class Aid(NamedTuple):
    kind: str  # a key of `aids`
    source: str  # the id of the thing or friend, or the kind again
    name: str = ""
    obstacle: str = ""  # that it was aimed at
    room: str = ""
    silent: bool = False  # the player may not have meant it, so the GM says nothing until it helps


class _Plan(NamedTuple):
    """An attempt, as far as it matters to what would help."""

    obstacle: Item | None
    skills: frozenset[str]
    ways: frozenset[str]  # keys of `attempts` in replies.yaml
    words: set[str]
    priced_in: frozenset[str]  # what the author's approach uses already


def _rules() -> Mapping[str, Any]:
    rules: Mapping[str, Any] = rulings()["aids"]
    return rules


def prepare(scene: Scene, deed: Handle, thing: Item | None, place: Item | None, tool: Item | None) -> str:
    """Note what a deed that has been done prepares, and say so if anything here could be the easier for it."""
    told = [note_aid(scene, aid) for aid in _aids_of(scene, deed, thing, place, tool)]
    return next(filter(None, told), "")


def prepares(scene: Scene, deed: Handle) -> bool:
    """Whether a deed would set an attempt up."""
    thing, place, tool = (noun.item if noun else None for noun in (deed.thing, deed.place, deed.frame.tool))
    return bool(_aids_of(scene, deed, thing, place, tool))


def enlist(scene: Scene, friend: Item, frame: Frame) -> str:
    aimed = next((noun.item.obstacle for noun in frame.nouns if noun.item and noun.item.obstacle), "")
    return note_aid(scene, Aid("friend", friend.id, friend.name, aimed))


def befriend(scene: Scene, who: Item) -> str:
    return note_aid(scene, Aid("favour", who.id, who.name, who.obstacle))


def study(scene: Scene, it: Item, frame: Frame) -> str:
    """Watching an obstacle is a preparation, where a look at it is not."""
    watched = (it.kind == "room" or (it.obstacle and not it.cleared)) and "study" in cues("purposes", frame.words)
    return note_aid(scene, Aid("study", "study", it.name, it.obstacle)) if watched else ""


def impress(scene: Scene, who: Item, skills: Sequence[str]) -> str:
    """What a successful idea leaves with someone who was not in the way."""
    return note_aid(scene, Aid(rulings()["ideas"]["impressions"][skills[0]], who.id, who.name, who.obstacle))


def forget(scene: Scene, item: Item) -> None:
    for key, _ in list(scene.passing.under("aid:")):
        if key.endswith(f":{item.id}") and not _rules().get(key.partition(":")[2].partition(":")[0], {}).get("stays"):
            scene.passing.erase(f"aid:{key}")


def _aids_of(scene: Scene, deed: Handle, thing: Item | None, place: Item | None, tool: Item | None) -> list[Aid]:
    said = [word for frame in (deed.frame, *deed.aims) for word in (*as_words(frame.joint), *frame.words)]
    purposes, named = (
        set(cues("purposes", said)),
        [noun.item for frame in (deed.frame, *deed.aims) for noun in frame.nouns if noun.words],
    )
    standing = {one.id for one in (*scene.situation.obstacles, *scene.situation.room_obstacles)}
    aimed = next((item.obstacle for item in (place, thing, *named) if item and item.obstacle in standing), "")
    stated = [word for frame in deed.aims if frame.mood == "aim" for word in frame.words]
    if stated and (aimed or cues("attempts", stated)):
        purposes.add("readying")  # the player has said what it is for, and that is an attempt
    things = [item for item in (thing, tool, place) if item and item.kind not in ("self", "room", "exit")]
    handled = [item for item in things if item is not place or thing is None or thing.id == SELF]
    on_self = deed.verb == "wear" or any(item and item.id == SELF for item in (thing, place)) or thing is None
    aids: dict[str, Aid] = {}
    for kind, rule in _rules().items():
        for when in () if aids and rule.get("last_resort") else rule.get("when", ()):
            traits = when.get("thing", ())
            fitting = [item for item in handled if item.has(*traits) or item.sort in traits]
            fitting += [item for item in things if item.nature in traits]
            tests = {
                "deeds": deed.verb in when.get("deeds", ()),
                "verbs": deed.frame.verb in when.get("verbs", ()),
                "thing": bool(fitting),
                "purposes": not purposes.isdisjoint(when.get("purposes", ())),
                "aimed": bool(aimed),
                "self": on_self,
                "relations": deed.relation in when.get("relations", ()),
                "room": "room" in when and not set(when["room"]).isdisjoint(cues("prose", next(prose_here(scene), ""))),
                "silent": True,
            }
            if all(tests[test] for test in when) and (things or "aimed_worth" not in rule):  # a step is some thing
                source = next(iter(fitting or things), None)
                id, name = (source.id, source.name) if source else (next(iter(aids), kind), "")
                aids.setdefault(kind, Aid(kind, id, name, aimed, silent="silent" in when))
    return list(aids.values())


def note_aid(scene: Scene, aid: Aid) -> str:
    rule, here = _rules()[aid.kind], scene.situation
    aid = aid._replace(room=_ANYWHERE if rule.get("travels") else here.room.id)
    listed = (_plan(scene, trial) for trial, way in here.approaches() if way.check)
    # An idea of the player's own can be of any kind, so long as there is something to get past.
    ideas = (
        _Plan(by_id(scene, one.id), frozenset(rule["skills"]), frozenset(), set(), frozenset())
        for one in here.obstacles
    )
    useful = any(_fits(scene, aid, plan) for plan in (*listed, *ideas))
    key, note = f"aid:{'once' if rule.get('once') else 'kept'}:{aid.kind}:{aid.source}", "\t".join(aid[:-1])
    new = not any(one.source == aid.source or one.kind == aid.kind for one in _noted(scene))
    # Climbing on what has been dragged to the door does not make it any less at the door.
    aimed = scene.passing.text(key).split("\t")[3:4] not in ([], [""])
    if (useful or rule.get("travels")) and (aid.obstacle or not aimed):
        scene.passing.write(key, note)
    return scene.say(f"aids.{aid.kind}_ready", it=aid.name) if useful and new and not aid.silent else ""


def _noted(scene: Scene) -> Iterator[Aid]:
    for _, note in scene.passing.under("aid:"):
        kind, id, name, obstacle, room, *_ = [*str(note).split("\t"), *[""] * len(Aid._fields)]
        aid = Aid(kind, id, name, obstacle, room)
        source = by_id(scene, aid.source)
        gone = aid.source in scene.story.entities and (source is None or (aid.room == _ANYWHERE and not source.carried))
        if aid.kind in _rules() and aid.room in (_ANYWHERE, scene.situation.room.id) and not gone:
            yield aid


def _plan(scene: Scene, trial: Listed | Idea, frames: Sequence[Frame] = (), words: str = "") -> _Plan:
    if isinstance(trial, Idea):
        check, told, priced = trial.check, words, frozenset[str]()
    else:
        way = scene.situation.approach(trial)
        check, told = way.check, " ".join((*way.say, *(variant.text for variant in way.hint)))
        names = gist(" ".join(way.say))
        named = (item.id for item in scope(scene) if any(gist(name[-1]) & names for name in item.names if name))
        priced = frozenset({*(need.id for need in mentioned(way.needs)), *named})
    ways = cues("attempts", told) or cues("attempts", " ".join(frame.text for frame in frames))
    told = " ".join((told, *(frame.text for frame in frames)))
    target = trial.obstacle if isinstance(trial, Attempt) else trial.target if isinstance(trial, Idea) else ""
    obstacle = by_id(scene, target) if target in scene.engine.catalogue else None
    return _Plan(obstacle, frozenset(dict(check)), frozenset(ways), gist(told), priced)


def _fits(scene: Scene, aid: Aid, plan: _Plan) -> bool:
    rule, it = _rules()[aid.kind], plan.obstacle
    aimed = bool(it and aid.obstacle == it.id)
    elsewhere = aid.obstacle and not aimed and aid.room != _ANYWHERE and not rule.get("spreads")
    if elsewhere or plan.skills.isdisjoint(rule["skills"]):
        return False
    if rule.get("personal"):
        return aimed or aid.source in (it and it.character, *plan.priced_in)
    if not plan.ways.isdisjoint(rule.get("attempts", ())):
        return True
    if not plan.ways.isdisjoint(rule.get("never", ())):
        return False
    watched = it is not None and (it.alive or "watched" in cues("prose", f"{it.name}. {it.text}"))
    if it and it.has("opens") and not any(one.kind == "devil" for one in scope(scene)):
        watched = False  # a door's text may speak of whoever shut it
    return aimed or {"any": True, "watched": watched, "unwatched": not watched}.get(rule.get("against"), False)


def _pointed_out(scene: Scene, plan: _Plan, frames: Sequence[Frame], insisted: bool) -> Iterator[Aid]:
    """The tools and friends that the words bring in, and clues that the puppy has heard."""
    aim = plan.obstacle.id if plan.obstacle else ""
    named = [
        item
        for frame in frames
        for noun in (frame.who, *(frame.nouns if insisted or frame.mood != "ask" else ()))
        if noun and noun.item and _is_its_name(noun, noun.item) and (item := item_of(scene, noun.item.referent))
    ]
    cites = "speech" in cues("matters", [word for frame in frames for word in frame.words])
    tellers = {told.by for told in heard(scene)} if cites else set()
    for item in named:
        if not item.here or item.id in plan.priced_in or item.kind in ("obstacle", "self", "room", "exit"):
            continue
        willing = item.carried or insisted or any(frame.who and frame.who.item == item for frame in frames)
        if item.kind == "puppy" and willing and item.obstacle != aim and item.id not in tellers:
            yield Aid("friend", item.id, item.name, aim)
        elif not (item.alive or item.part_of or item.obstacle or catch_on(scene, item)):
            suited = (rulings()["tools"].get(way, ()) for way in (*plan.ways, *(plan.skills if insisted else ())))
            if any(item.has(*traits) for traits in suited) and (insisted or not item.has("anchored")):
                yield Aid("tool", item.id, item.name, aim)
    if "together" in cues("purposes", [word for frame in frames for word in frame.words]):
        friends = (one for one in scope(scene) if one.kind == "puppy" and one.carried and one.id not in plan.priced_in)
        yield from (Aid("friend", one.id, one.name, aim) for one in friends)
    if frames and plan.obstacle:
        yield from _clues(scene, plan, plan.obstacle, frames, {item.id for item in named}, insisted)


def _is_its_name(noun: Noun, item: Item) -> bool:
    """ "The puppies" may be taken for the one who is here, and "a long look" for the long curtain. Neither helps."""
    if not noun.words:
        return noun.marker != "them" or item.alive
    return noun.head in item.names[0] if item.character else item.fit(noun.head) > 0


def _clues(
    scene: Scene, plan: _Plan, obstacle: Item, frames: Sequence[Frame], named: set[str], insisted: bool
) -> Iterator[Aid]:
    """An answer that speaks of the obstacle helps if it tells of this way past, or the player brings it up."""
    said = set().union(*(gist(frame.words) for frame in frames))
    about = {word for name in obstacle.names if name for word in gist(name[-1])}
    for told in heard(scene):
        clue, friend = gist(told.text) - about, told.by in scene.story.entities
        shared = len(clue & (plan.words if friend else said)) >= rulings()["words_of_a_clue"]
        tells_how = shared or (friend and not plan.ways.isdisjoint(cues("attempts", told.text)))
        cited = told.by in named or (insisted and bool(clue & said))
        # What an answer sets is the author's own reward for it.
        speaks_of_it = about & gist(told.topics) or gist(obstacle.noun) & gist(told.text)
        if speaks_of_it and not told.rewarded and (tells_how or (cited and insisted)):
            name = definite(scene.story.entities[told.by].name) if friend else ""
            yield Aid("clue" if friend else "insight", f"clue_{told.by}", name, obstacle.id)


def _worth(aid: Aid) -> int:
    return int(_rules()[aid.kind].get("aimed_worth", 1) if aid.obstacle else 1)


def eased(scene: Scene, trial: Eased, frames: Sequence[Frame] = (), words: str = "") -> tuple[Eased, list[str]]:
    """The trial with all that helps it, up to the cap, and the GM's reasons. `words` are those of an idea."""
    if not isinstance(trial, Listed | Idea) or not (frames or any(scene.passing.under("aid:"))):
        scene.passing.erase("counted")
        return trial, []
    plan = _plan(scene, trial, frames, words)
    aids = [aid for aid in _noted(scene) if _fits(scene, aid, plan)]
    aids += _pointed_out(scene, plan, frames, insisted=False) if plan.skills else ()
    ease, counted = 0, dict[str, Aid]()
    for aid in sorted(aids, key=_worth, reverse=True):
        if (
            ease < rulings()["most_ease"]
            and aid.source not in counted
            and aid.kind not in (one.kind for one in counted.values())
        ):
            counted[aid.source] = aid
            ease = min(ease + _worth(aid), rulings()["most_ease"])
    scene.passing.write("counted", " ".join(counted))
    reasons = [scene.say(f"aids.{aid.kind}", it=aid.name) for aid in counted.values()]
    return replace(trial, ease=ease), [*reasons, scene.say("aids.easier", by=ease)] if ease else []


def point_out(scene: Scene, frames: Sequence[Frame]) -> tuple[Trial | None, str]:
    """The waiting plan made easier by what the player has pointed out, or None, and the reason either way."""
    trial = scene.proposal
    if not isinstance(trial, Listed | Idea):
        return None, scene.say("aids.no_help")
    plan, counted = _plan(scene, trial, frames), scene.passing.text("counted").split()
    named = {noun.item.id for frame in frames for noun in frame.nouns if noun.item}
    # Whoever points out a preparation has said how it bears on this attempt.
    noted = (
        aid for aid in _noted(scene) if aid.source in named and plan.skills.intersection(_rules()[aid.kind]["skills"])
    )
    aids = [*noted, *_pointed_out(scene, plan, frames, insisted=True)] if plan.skills else []
    aid = next((aid for aid in aids if aid.source not in counted), None)
    if aid is None:
        priced = aids or named & (plan.priced_in | set(counted)) - {plan.obstacle and plan.obstacle.id}
        return None, scene.say("aids.counted" if priced else "aids.no_help")
    if trial.ease >= rulings()["most_ease"]:
        return None, scene.say("aids.capped")
    scene.passing.write("counted", " ".join((*counted, aid.source)))
    reason = (
        f"{scene.say('aids.granted')} {scene.say(f'aids.{aid.kind}', it=aid.name)} {scene.say('aids.easier', by=1)}"
    )
    return replace(trial, ease=trial.ease + 1), reason
