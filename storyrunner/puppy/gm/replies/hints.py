"""Nudges in steps, from a gentle one to a plain one, towards whatever the puppy could do next."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from storyrunner.core.game import Passage
from storyrunner.puppy.commands import command
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.narration.names import label
from storyrunner.puppy.gm.replies.bearings import rooms_seen
from storyrunner.puppy.gm.replies.response import Response, reply
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Ask, Attempt, Perform, Removal, Reply, Talk, Wait, trial_id
from storyrunner.puppy.rules.legality import hindrance, is_useful
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Approach, Obstacle, Outcome, mentioned

_FATAL_DISCOUNT = 0.5  # how much less an approach is worth when failing it can end the game
_LONGEST_ROUTE_TOLD = 6


@dataclass(frozen=True, slots=True)
class Lead:
    """One thing worth doing, with the keys of its nudges in `hints.yaml`, the gentlest first."""

    id: str
    steps: tuple[str, ...]
    names: Mapping[str, str]


def hint(scene: Scene) -> Response:
    spent: list[Lead] = []
    for lead in _leads(scene):
        step = scene.passing.number(f"hint:{lead.id}")
        if 0 <= step < len(lead.steps):
            scene.passing.write(f"hint:{lead.id}", step + 1)
            more = Passage(scene.say("hints.more"), "aside") if step + 1 < len(lead.steps) else ()
            return reply(scene.say(f"hints.{lead.steps[step]}", **lead.names), more, kind="meta")
        spent.append(lead)
    if not spent:
        return reply(scene.say("hints.none"), kind="meta")
    lead = spent[scene.passing.tally("hint") % len(spent)]
    return reply(scene.say(f"hints.{lead.steps[-1]}", **lead.names), kind="meta")


def _leads(scene: Scene) -> Iterator[Lead]:
    here = scene.situation
    if here.complication:
        yield from _past(scene, here, here.complication)
        yield from _cures(scene, here)
        return
    yield from _deeds(scene, here, Reply)
    yield from _in_room(scene, here)
    for there, route in rooms_seen(scene, open_only=True):
        if route and (lead := next(_in_room(scene, there), None)):
            way = ", ".join(route[:_LONGEST_ROUTE_TOLD])
            names = {**lead.names, "room": definite(there.room.name), "route": way}
            what = lead.id.partition(":")[0]
            yield Lead(f"back:{there.room.id}:{lead.id}", ("elsewhere", f"elsewhere_{what}", "elsewhere_route"), names)
    if not hindrance(here, Wait()):
        yield Lead("wait", ("wait",), {})
    for obstacle in here.obstacles:
        if not _open_approaches(scene, here, obstacle):
            yield Lead(f"lack:{obstacle.id}", ("lacking",), {"it": definite(obstacle.name)})


def _in_room(scene: Scene, there: Situation) -> Iterator[Lead]:
    """Cures first, then what would open a way here, then the obstacles, then the rest."""
    approaches = [approach for obstacle in there.obstacles for approach in obstacle.approaches.values()]
    needs = [one.needs for one in approaches] + [way.needs for way in there.room.exits.values()]
    wanted = {need.id for listed in needs for need in mentioned(listed) if not need.negated}
    finds = list(_finds(scene, there))
    yield from _cures(scene, there)
    yield from (lead for lead, brings in finds if wanted & brings)
    for obstacle in there.obstacles:
        yield from _past(scene, there, obstacle)
    yield from (lead for lead, brings in finds if not wanted & brings)
    yield from _deeds(scene, there, Perform)
    for who in there.in_reach:
        if not (there.conversation or hindrance(there, Talk(who.id))):
            names = {"it": definite(who.name), "line": command(there, Talk(who.id))}
            yield Lead(f"question:{who.id}", ("talk", "talk_plain"), names)
    for way in there.room.exits.values():
        if way.to not in scene.visited and there.meets(way.needs) and not _is_doom(scene, way.to):
            yield Lead(f"exit:{there.room.id}:{way.word}", ("exit", "exit_plain"), {"word": way.word})


def _deeds(scene: Scene, there: Situation, kind: type[Perform | Reply]) -> Iterator[Lead]:
    """The story's `actions`, or the choices of the open conversation, that can be tried and do not lose the game."""
    for trial, way in there.approaches():
        if (
            isinstance(trial, kind)
            and not hindrance(there, trial)
            and not _is_doom(scene, way.success.goto if way.success else None)
        ):
            yield Lead(f"deed:{trial_id(trial)}", ("deed", "deed_plain"), {"deed": scene.filled(way.label)})


def _cures(scene: Scene, there: Situation) -> Iterator[Lead]:
    for helper in there.in_reach if there.held else ():
        held = scene.state.dog.curable_by(helper.removes)
        if held and not hindrance(there, Removal(helper.id)):
            burden, line = scene.say(f"hints.burden_{held.id}"), label(scene, Removal(helper.id))
            names = {"it": definite(helper.name), "burden": burden, "line": line}
            yield Lead(f"cure:{helper.id}:{held.id}", ("cure", "cure_plain"), names)


def _finds(scene: Scene, there: Situation) -> Iterator[tuple[Lead, set[str]]]:
    """Things to take and questions that change something, each with the ids that it brings."""
    for entity in there.present:
        if entity.portable or (entity.id, there.room.id) in there.world.placed:
            names = {"it": definite(entity.name), "line": f"take {entity.id}"}
            yield Lead(f"thing:{entity.id}", ("thing", "thing_plain"), names), {entity.id}
    first_words: dict[Ask, str] = {}
    for word, ask in there.topics():
        first_words.setdefault(ask, word)
    for ask, word in first_words.items():
        answer, who = there.answer(ask), scene.story.entities.get(ask.owner)
        if is_useful(there, ask) and not there.world.gone.intersection(answer.give):
            names = {"it": definite(who.name) if who else "", "topic": word, "line": command(there, ask)}
            steps = ("talk" if who else "question", "question_plain")
            yield Lead(f"question:{ask.owner}:{ask.index}", steps, names), {*answer.set, *answer.give}


def _past(scene: Scene, there: Situation, obstacle: Obstacle) -> Iterator[Lead]:
    """Only the last step may speak of a hidden approach, or of its skill."""
    ranked = _open_approaches(scene, there, obstacle)
    if not ranked:
        return
    names, steps = {"it": definite(obstacle.name)}, ["trouble" if there.complication else "obstacle"]
    if best := next((approach for approach in ranked if not approach.hidden), None):
        skills = listing(scene.say(f"hints.skill_{skill}") for skill, _ in best.check)
        names |= {"skills": skills, "deed": best.label.replace("{name}", scene.name)}
        steps += ["skill" if best.check else "no_skill", "approach"]
    if ranked[0].hidden:
        names["secret"] = ranked[0].label.replace("{name}", scene.name)
        steps += ["hidden"] if best else ["think", "hidden"]
    yield Lead(f"obstacle:{obstacle.id}", tuple(steps), names)


def _open_approaches(scene: Scene, there: Situation, obstacle: Obstacle) -> list[Approach]:
    """Those that can be tried now and do not lose the game by succeeding, the most promising first."""

    def fatal(outcome: Outcome | None) -> bool:
        return outcome is not None and _is_doom(scene, outcome.goto)

    def worth(approach: Approach) -> float:
        chance = scene.state.dog.chance(approach.check, scene.story.rules)
        risky = chance < 1 and any(map(fatal, {**obstacle.failure, **approach.failure}.values()))
        return chance * (_FATAL_DISCOUNT if risky else 1)

    possible = (one for one in obstacle.approaches.values() if not hindrance(there, Attempt(obstacle.id, one.id)))
    sound = (one for one in possible if not fatal(one.success) and not fatal(obstacle.success))
    return sorted(sound, key=lambda approach: (-worth(approach), approach.hidden))


def _is_doom(scene: Scene, place: str | None) -> bool:
    ending = scene.story.endings.get(place or "")
    return ending is not None and ending.result != "won"
