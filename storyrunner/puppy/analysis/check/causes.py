"""Why a part of a story is never reached: for a reason of its own, or because another part is not."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from storyrunner.content.problems import Position
from storyrunner.content.wording import listed, ticked
from storyrunner.puppy.analysis.check.naming import named, spelt
from storyrunner.puppy.analysis.check.outline import Outline, Part
from storyrunner.puppy.analysis.check.throws import can_pass, results
from storyrunner.puppy.analysis.check.walk import Walk
from storyrunner.puppy.story.model import (
    Answer,
    AnyOf,
    Approach,
    Entity,
    Exit,
    Need,
    Obstacle,
    Outcome,
    Room,
    mentioned,
)
from storyrunner.puppy.tables import CONDITION_IDS


@dataclass(frozen=True, slots=True)
class Cause:
    at: Position
    why: str = ""  # empty: there is nothing to say but that the parts in `after` are not reached either
    cure: str = ""
    after: Sequence[Part] = field(default=())


class Causes:
    """Without a walk, `shown` holds all that might be reached, and only missing links are found."""

    def __init__(self, outline: Outline, shown: frozenset[Part], walk: Walk | None) -> None:
        self._outline, self._story, self._shown, self._walk = outline, outline.story, shown, walk
        self._ways: dict[str, list[Part]] = defaultdict(list)  # what leads to, raises, sets or gives an id
        self._homes: dict[str, list[Room]] = defaultdict(list)
        self._undoers: dict[str, list[Part]] = defaultdict(list)
        for way in outline.exits:
            self._ways[way.to].append(way)
        for outcome in outline.outcomes:
            for id in filter(None, (outcome.goto, outcome.obstacle, *outcome.set, *outcome.give)):
                self._ways[id].append(outcome)
            for id in outcome.unset + outcome.lose:
                self._undoers[id].append(outcome)
        for answer in outline.answers:
            for id in answer.set + answer.give:
                self._ways[id].append(answer)
        for room in self._story.rooms.values():
            for id in room.here + room.obstacles:
                self._homes[id].append(room)

    def of(self, part: Part) -> Cause:
        match part:
            case Exit():
                return self._gated(part, [self._outline.exits[part]])
            case Obstacle() | Entity():
                return self._placed(part)
            case Approach():
                return self._approach(part)
            case Outcome():
                return self._outcome(part)
            case Answer():
                owner = self._outline.answers[part]
                if isinstance(owner, Entity) and not self._is_met(owner):
                    return Cause(part.at, after=[owner])
                return self._gated(part, [owner] if isinstance(owner, Room) else self._rooms_with(owner))
            case _:
                cure = f"Add an exit to it or a `goto: {part.id}`, or delete it."
                ways = self._ways[part.id]
                return Cause(part.at, "" if ways else "no exit and no `goto` leads to it", cure, ways)

    def _is_met(self, entity: Entity) -> bool:
        if any(way in self._shown for way in self._ways[entity.id]):
            return True
        homes = [room for room in self._homes[entity.id] if room in self._shown]
        return bool(homes) and not self._unmet(entity.needs, homes)

    def _rooms_with(self, part: Obstacle | Entity) -> list[Room]:
        roams = self._ways[part.id] or (isinstance(part, Entity) and part.portable)
        return list(self._story.rooms.values()) if roams else self._homes[part.id]

    def _placed(self, part: Obstacle | Entity) -> Cause:
        ways: list[Part] = [*self._homes[part.id], *self._ways[part.id]]
        if not ways and isinstance(part, Entity):
            why = f"{ticked(part.id)} is in no room, and nothing gives it"
            return Cause(part.at, why, "List it under a room's `here`, or `give` it.")
        if not ways:
            cure = f"List it under a room's `obstacles`, raise it with `obstacle: {part.id}`, or delete it."
            return Cause(part.at, "no room lists it, and no outcome raises it", cure)
        if not any(way in self._shown for way in ways):
            return Cause(part.at, after=ways)
        rooms = self._rooms_with(part) if isinstance(part, Obstacle) else self._homes[part.id]
        return self._gated(part, rooms)

    def _approach(self, approach: Approach) -> Cause:
        obstacle = self._outline.approaches[approach]
        if not can_pass(approach.check, self._story.rules):
            check = " and ".join(f"{skill} {difficulty}" for skill, difficulty in approach.check)
            why = f"no puppy has any chance at all of rolling the {check} of {ticked(approach.id)}"
            return Cause(approach.at, why, "Lower the difficulty.")
        if obstacle not in self._shown:
            return Cause(approach.at, after=[obstacle])
        return self._gated(approach, self._rooms_with(obstacle), obstacle)

    def _gated(
        self, gate: Exit | Obstacle | Entity | Approach | Answer, rooms: list[Room], at: Part | None = None
    ) -> Cause:
        name = named(gate, self._outline)
        if not (reached := [room for room in rooms if room in self._shown]):
            return Cause(gate.at, after=rooms)
        if unmet := self._unmet(gate.needs, reached, at):
            need = unmet[0]
            leaves = mentioned((need,))
            sources = [source for leaf in leaves for source in self._sources(leaf)]
            reason, cure = self._lack(leaves[0], sources) if len(leaves) == 1 else ("never holds there", "")
            after = [] if any(source in self._shown for source in sources) else sources
            where = leaves[0].at if leaves else gate.at
            return Cause(where, f"{name} needs {spelt(need)}, which {reason}", cure or "Change what it needs.", after)
        if isinstance(gate, Answer):
            why = f"{name} is never the first with its words whose `needs` hold"
            return Cause(gate.at, why, "Move it before the other answers about the same words.")
        if gate.needs:
            needs = " and ".join(map(spelt, gate.needs))
            where = next((need.at for need in mentioned(gate.needs)), gate.at)
            return Cause(
                where, f"{name} needs {needs}, and that is never so when it could be used", "Change its `needs`."
            )
        return Cause(
            gate.at, f"the puppy is always held up or sent on before it can use {name}", "Check what leads here."
        )

    def _unmet(self, needs: Iterable[Need | AnyOf], rooms: list[Room], at: Part | None = None) -> list[Need | AnyOf]:
        if (walk := self._walk) is None:
            return []
        places = {room.id: walk.showing(at, room.id) if at else walk.widest[room.id] for room in rooms}
        return [
            need
            for need in needs
            if not any((states & walk.space.holds(need, room)).satisfiable() for room, states in places.items())
        ]

    def _sources(self, need: Need) -> Sequence[Part]:
        story = self._story
        if need.negated:
            return self._undoers[need.id]
        if need.id in story.obstacles:
            return list(story.obstacles[need.id].approaches.values())
        if (entity := story.entities.get(need.id)) and entity.portable:
            return [entity, *self._ways[need.id]]
        return [] if need.id in story.rooms else self._ways[need.id]

    def _lack(self, need: Need, sources: Sequence[Part]) -> tuple[str, str]:
        if need.id in self._story.rooms:
            return "is never so there: a room in `needs` is where the puppy is now", "For a past visit, use a flag."
        if need.negated or need.id in CONDITION_IDS:
            return "is never so there", ""
        if not sources:
            entity = self._story.entities[need.id]
            cure = "Make it `portable: true`" if entity.kind == "thing" else "Let it follow with a `give`"
            return "can never be carried: it cannot be taken, and nothing gives it", f"{cure}, or change the need."
        if any(source in self._shown for source in sources):
            return "never holds by then", "Let the puppy have it earlier and keep it, or change the need."
        return "can only be had past this very point", "Let the puppy come by it earlier, or change the need."

    def _outcome(self, outcome: Outcome) -> Cause:
        _, key, obstacle, approach = self._outline.outcomes[outcome]
        tried = [approach] if approach else list(obstacle.approaches.values())
        if key == "success" or not any(each in self._shown for each in tried):
            return Cause(outcome.at, after=tried)
        name, cure = named(outcome, self._outline), "Delete it, or move what it does to another outcome."
        open_to = [each for each in tried if each is approach or key not in each.failure]
        possible = {severity for each in open_to for severity, _ in results(each.check, self._story.rules) if severity}
        if not open_to:
            why = f"{name} is replaced by every approach's own, and `improvise` is false"
        elif not possible:
            if (first := next(iter((approach or obstacle).failure.values()))) is not outcome:
                return Cause(outcome.at, after=[first])
            why, cure = f"{name} follows a failure, and with no `check` nothing fails", "Add a `check`, or delete it."
        elif key == "third":
            why = f"{name} needs a failure here that is the puppy's third, and none can be"
        elif key not in possible:
            hint = {"partial": "needs a check of two skills", "near": "needs a check of one skill"}
            kinds = listed(sorted(possible))
            why = f"{name} {hint.get(key, 'needs a higher difficulty')}, and a failure here is always {kinds}"
        else:
            return Cause(outcome.at, after=[each for each in open_to if each not in self._shown])
        return Cause(outcome.at, why, cure)
