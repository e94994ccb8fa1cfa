"""Why a part of a story is never reached: for a reason of its own, or because another part is not."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from storyrunner.content.problems import Position
from storyrunner.content.wording import listed, ticked
from storyrunner.puppy.analysis.check.moves import can_pass, results
from storyrunner.puppy.analysis.check.outline import Part, spelt
from storyrunner.puppy.analysis.check.survey import Survey
from storyrunner.puppy.rules.model import TRUE, Expr, Variable, and_, is_
from storyrunner.puppy.story.model import (
    Answer,
    Approach,
    Conversation,
    Entity,
    Exit,
    Need,
    Obstacle,
    Outcome,
    Room,
    StoryEvent,
    mentioned,
)
from storyrunner.puppy.tables import CONDITION_IDS

Gate = Exit | Obstacle | Entity | Approach | Answer | StoryEvent | Conversation | Outcome
_MOMENTS = {"turn": "no turn ends", "enter": "no room is entered", "failure": "no check fails"}


class Cause(NamedTuple):
    at: Position
    why: str = ""  # empty: there is nothing to say but that the parts in `after` are not reached either
    cure: str = ""
    after: Sequence[Part] = ()


class Causes:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._outline, self._story = survey, survey.outline, survey.story
        self._everywhere = list(self._story.rooms.values())
        self._ways: dict[str, list[Part]] = defaultdict(list)  # what leads to, raises, sets, gives or changes an id
        self._homes: dict[str, list[Room]] = defaultdict(list)
        self._undoers: dict[str, list[Part]] = defaultdict(list)
        for way in self._outline.exits:
            self._ways[way.to].append(way)
        for outcome in self._outline.outcomes:
            changed = (*outcome.set, *outcome.give, *dict(outcome.add), *dict(outcome.move))
            for id in filter(None, (outcome.goto, outcome.obstacle, *changed)):
                self._ways[id].append(outcome)
            for id in outcome.unset + outcome.lose:
                self._undoers[id].append(outcome)
        for room in self._everywhere:
            for id in room.here + room.obstacles:
                self._homes[id].append(room)
        for entity in self._story.entities.values():
            self._homes[entity.id] += self._rooms(entity.route) if entity.route else ()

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
            case StoryEvent():
                return self._gated(part, self._rooms(part.rooms))
            case Conversation():
                return self._conversation(part)
            case Answer():
                owner = self._outline.answers[part]
                if isinstance(owner, Entity) and not self._is_met(owner):
                    return Cause(part.at, after=[owner])
                return self._gated(part, [owner] if isinstance(owner, Room) else self._everywhere)
            case _:
                cure = f"Add an exit to it or a `goto: {part.id}`, or delete it."
                ways = self._ways[part.id]
                if any(way in self._survey for way in ways):
                    return Cause(part.at, "the puppy is always sent on from it in the same turn", "Check its events.")
                return Cause(part.at, "" if ways else "no exit and no `goto` leads to it", cure, ways)

    def _rooms(self, ids: Sequence[str]) -> list[Room]:
        return [self._story.rooms[id] for id in dict.fromkeys(ids)] or self._everywhere

    def _is_met(self, entity: Entity) -> bool:
        return self._survey.can_hold(self._outline.model.guards.in_reach(entity.id), self._story.rooms)

    def _placed(self, part: Obstacle | Entity) -> Cause:
        ways: list[Part] = [*self._homes[part.id], *self._ways[part.id]]
        if not ways and isinstance(part, Entity):
            why = f"{ticked(part.id)} is in no room, and nothing gives it"
            return Cause(part.at, why, "List it under a room's `here`, or `give` it.")
        if not ways:
            cure = f"List it under a room's `obstacles`, raise it with `obstacle: {part.id}`, or delete it."
            return Cause(part.at, "no room lists it, and no outcome raises it", cure)
        if not any(way in self._survey for way in ways):
            return Cause(part.at, after=ways)
        return self._gated(part, self._everywhere if self._ways[part.id] else self._homes[part.id])

    def _conversation(self, talk: Conversation) -> Cause:
        speakers = [entity for entity in self._story.entities.values() if talk.id in entity.talk]
        openers: list[Part] = [*speakers, *(one for one in self._outline.outcomes if one.talk == talk.id)]
        if not openers:
            cure = f"List it under a character's `talk`, open it with `talk: {talk.id}`, or delete it."
            return Cause(talk.at, "no character has it under `talk`, and no outcome opens it", cure)
        if not (met := [speaker for speaker in speakers if self._is_met(speaker)]):
            return Cause(talk.at, after=openers)
        return self._gated(talk, self._everywhere, self._outline.model.guards.in_reach(met[0].id))

    def _approach(self, approach: Approach) -> Cause:
        owner = self._outline.approaches[approach]
        if not can_pass(approach.check, self._story.rules):
            check = " and ".join(f"{skill} {difficulty}" for skill, difficulty in approach.check)
            why = f"no puppy has any chance at all of rolling the {check} of {ticked(approach.id)}"
            return Cause(approach.at, why, "Lower the difficulty.")
        if owner and owner not in self._survey:
            return Cause(approach.at, after=[owner])
        if isinstance(owner, Obstacle):
            facing, rooms = self._survey.facing(owner)
            return self._gated(approach, self._rooms(rooms), facing)
        return self._gated(
            approach, self._rooms(approach.rooms), is_(Variable("conversation"), owner.id) if owner else TRUE
        )

    def _gated(self, gate: Gate, rooms: list[Room], given: Expr = TRUE) -> Cause:
        survey, name = self._survey, self._outline.name(gate)
        if not (reached := [room.id for room in rooms if room in survey]):
            return Cause(gate.at, after=rooms)
        for need in gate.needs:
            if not survey.can_hold(and_(given, self._outline.model.guards.needs((need,))), reached):
                leaves = mentioned((need,))
                sources = [source for leaf in leaves for source in self._sources(leaf)]
                reason, cure = self._lack(leaves[0], sources) if len(leaves) == 1 else ("never holds there", "")
                after = [] if any(source in survey for source in sources) else sources
                why = f"{name} needs {spelt(need)}, which {reason}"
                return Cause(leaves[0].at if leaves else gate.at, why, cure or "Change what it needs.", after)
        if isinstance(gate, Answer):
            why = f"{name} is never the first with its words whose `needs` hold"
            return Cause(gate.at, why, "Move it before the other answers about the same words.")
        if isinstance(gate, Conversation | Outcome):
            why = f"{name} is never the first in its list whose `needs` hold"
            return Cause(gate.at, why, "Move it up the list, or change the `needs` of those before it.")
        if survey.only_too_late(survey.widest.showing(gate)):
            why = f"{self._outline.name(survey.limit)} always ends the game before {name}"
            return Cause(gate.at, why, "Allow more time, or shorten the way there.")
        if gate.needs:
            needs = " and ".join(map(spelt, gate.needs))
            where = next((need.at for need in mentioned(gate.needs)), gate.at)
            moment = "fire" if isinstance(gate, StoryEvent) else "be used"
            return Cause(
                where, f"{name} needs {needs}, and that is never so when it could {moment}", "Change its `needs`."
            )
        if isinstance(gate, StoryEvent):
            place = f" in {listed(gate.rooms)}" if gate.rooms else ""
            why = f"{name} has `when: {gate.when}`, and {_MOMENTS.get(gate.when, 'no condition comes')}{place}"
            return Cause(gate.at, f"{why} while the game goes on", "Change its `when` or its `in`, or delete it.")
        return Cause(
            gate.at, f"the puppy is always held up or sent on before it can use {name}", "Check what leads here."
        )

    def _sources(self, need: Need) -> Sequence[Part]:
        story = self._story
        if need.test == "visited":
            return [story.rooms[need.id]]
        if need.negated:
            return self._undoers[need.id]
        if need.id in story.obstacles:
            return list(story.obstacles[need.id].approaches.values())
        if (entity := story.entities.get(need.id)) and entity.portable:
            return [entity, *self._ways[need.id]]
        return [] if need.id in story.rooms else self._ways[need.id]

    def _lack(self, need: Need, sources: Sequence[Part]) -> tuple[str, str]:
        if need.id in self._story.counters:
            return f"is never so {self._range(need)}", f"Change that number, or what is added to {ticked(need.id)}."
        if need.test == "here":
            return "is never so there", f"Change where {ticked(need.id)} stands or walks, or change the need."
        if need.id in self._story.rooms and need.test == "holds":
            cure = f"For a past visit, use `visited {need.id}` or a flag."
            return "is never so there: a room in `needs` is where the puppy is now", cure
        if need.negated or need.id in CONDITION_IDS:
            return "is never so there", ""
        if not sources and (entity := self._story.entities.get(need.id)):
            cure = "Make it `portable: true`" if entity.kind == "thing" else "Let it follow with a `give`"
            return "can never be carried: it cannot be taken, and nothing gives it", f"{cure}, or change the need."
        if any(source in self._survey for source in sources):
            return "never holds by then", "Let the puppy have it earlier and keep it, or change the need."
        return "can only be had past this very point", "Let the puppy come by it earlier, or change the need."

    def _range(self, need: Need) -> str:
        can_hold, counter, rooms = self._survey.can_hold, Variable("counters", need.id), self._story.rooms
        if can_hold(self._outline.model.guards.needs((need,)), rooms):
            return "there"
        values = self._survey.flow.domain(counter)
        low, high = (next(n for n in order if can_hold(is_(counter, n), rooms)) for order in (values, values[::-1]))
        return f"in play, where {ticked(need.id)} " + (
            f"is always {low}" if low == high else f"goes from {low} to {high}"
        )

    def _outcome(self, outcome: Outcome) -> Cause:
        key, owner = self._outline.outcomes[outcome]
        if isinstance(owner, Entity):
            return self._meeting(outcome, owner)
        if isinstance(owner, Outcome) and owner in self._survey:
            return self._gated(outcome, self._everywhere)
        if not isinstance(owner, Obstacle | Approach):
            return Cause(outcome.at, after=[owner])
        tried = [owner] if isinstance(owner, Approach) else list(owner.approaches.values())
        if key == "success" or not any(each in self._survey for each in tried):
            return Cause(outcome.at, after=tried)
        name, cure = self._outline.name(outcome), "Delete it, or move what it does to another outcome."
        open_to = [each for each in tried if each is owner or key not in each.failure]
        possible = {severity for each in open_to for severity, _ in results(each.check, self._story.rules) if severity}
        if not open_to:
            why = f"{name} is replaced by every approach's own, and `improvise` is false"
        elif not possible:
            if (first := next(iter(owner.failure.values()))) is not outcome:
                return Cause(outcome.at, after=[first])
            why, cure = f"{name} follows a failure, and with no `check` nothing fails", "Add a `check`, or delete it."
        elif key != "third" and key not in possible:
            hint = {"partial": "needs a check of two skills", "near": "needs a check of one skill"}
            kinds = listed(sorted(possible))
            why = f"{name} {hint.get(key, 'needs a higher difficulty')}, and a failure here is always {kinds}"
        elif outcome.cases:
            why, cure = f"none of the cases of {name} has `needs` that hold then", "Change their `needs`."
        elif key == "third":
            why = f"{name} needs a failure here that is the puppy's third, and none can be"
        else:
            return Cause(outcome.at, after=[each for each in open_to if each not in self._survey])
        return Cause(outcome.at, why, cure)

    def _meeting(self, meeting: Outcome, one: Entity) -> Cause:
        if self._is_met(one):
            why = f"{ticked(one.id)} and the puppy never come together after being apart"
            cure = "Whoever is there at the start has been met already: use `intro`, or let one of them leave."
            return Cause(meeting.at, why, cure)
        if one.route and any(room in self._survey for room in self._homes[one.id]) and not one.needs:
            why = f"{ticked(one.id)} is never in the puppy's room"
            return Cause(meeting.at, why, "Change its `route`, or give the puppy time to get there.")
        if one.route and not any(room in self._survey for room in self._homes[one.id]):
            return Cause(meeting.at, after=self._homes[one.id])
        return Cause(meeting.at, after=[one])
