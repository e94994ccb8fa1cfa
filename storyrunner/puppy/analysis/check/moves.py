"""All that can happen in each room, as the engine tells it."""

from collections import ChainMap
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum

from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.outline import Outline, Part
from storyrunner.puppy.analysis.check.probing import Fact, Guard, Outranked, Probe, Writes, branches, unknown, written
from storyrunner.puppy.analysis.check.throws import Brings, Failed, results
from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Action, Ask, Attempt, Drop, Go, Idea, Removal, Take, Trial
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.rules.outcomes import SUCCESS, Verdict, aftermath, ends_game
from storyrunner.puppy.story.model import Answer, Entity, Obstacle, Room, Story, mentioned
from storyrunner.puppy.tables import REMOVABLE, REMOVABLE_IDS, REMOVAL_DIFFICULTY, SEVERITIES, Check, Skill

# For asking and removal, which go on during a complication, all complications without `needs` are alike.
ANY_PLAIN = "*"


class Reach(IntEnum):
    """Who would think of a move. Each level takes in those before it."""

    LISTED = 0
    DROPPING = 1
    IMPROVISED = 2


@dataclass(slots=True, eq=False)
class Move:
    """One action with one fall of the dice, in all the states that `guard` and `during` describe."""

    action: Action | None  # None: an obstacle is only faced
    guard: Guard
    during: str | None  # the complication before
    then: str | None  # and after
    parts: tuple[Part, ...] = ()  # what of the story it shows
    to: str | None = None  # a room or an ending
    writes: Writes = field(default_factory=frozenset)
    verdict: Verdict = SUCCESS
    failed: Failed = ()
    cures: Skill | None = None  # in a removal, the skill whose condition is worn
    reach: Reach = Reach.LISTED


def learn_moves(outline: Outline, budget: Budget, placing: bool = True) -> dict[str, list[Move]]:
    """The moves of each room that some chain of moves leads to, whatever they need.

    Without `placing`, a thing that was dropped can be fetched from any room.
    """
    teacher, rooms = _Teacher(outline, budget, placing), outline.story.rooms
    moves: dict[str, list[Move]] = {}
    met: set[tuple[str, str | None]] = set()
    waiting: list[tuple[str, str | None]] = [(outline.story.start, None)]
    while waiting:
        id, complication = waiting.pop()
        if id not in rooms or (id, complication) in met:
            continue
        met.add((id, complication))
        room = rooms[id]
        found = teacher.moves_during(room, complication) if complication else teacher.moves_in(room)
        if complication is None or outline.catalogue[complication].needs:
            found = found + teacher.talk(room, complication, complication)
        elif (id, ANY_PLAIN) not in met:
            met.add((id, ANY_PLAIN))
            found = found + teacher.talk(room, ANY_PLAIN, complication)
        moves.setdefault(id, []).extend(found)
        waiting += dict.fromkeys((move.to or id, move.then) for move in reversed(found))
        waiting.append((id, None))
    return moves


@dataclass(frozen=True, slots=True)
class _Stage:
    """A story cut down to what one action concerns, so that the engine looks at nothing else."""

    story: Story
    room: str
    during: str | None
    complication: str | None  # the one that stands for `during`


class _Teacher:
    def __init__(self, outline: Outline, budget: Budget, placing: bool) -> None:
        self.outline, self.budget = outline, budget
        self.story, self.catalogue = outline.story, outline.catalogue
        self.rooms = dict(self.story.rooms)
        self.numbers = {id: number for number, id in enumerate(self.rooms)}
        self.digits = (len(self.rooms) - 1).bit_length() * placing
        self.burdens = {entity.id for entity in outline.burdens}
        self.watched = {need.id for obstacle in outline.complications for need in mentioned(obstacle.needs)}
        self.companions = [entity for entity in outline.movable if self._is_of_use(entity)]
        self.learnt: dict[Hashable, list[Move]] = {}
        # Stock complications differ by room, so only the moves that raise none are the same everywhere.
        self.raises_stock: set[str] = set()

    def moves_in(self, room: Room) -> list[Move]:
        moves: list[Move] = []
        for id in room.obstacles:
            moves += self._trials(self._stage(replace(room, obstacles=(id,))), self.story.obstacles[id])
        stage = self._stage(room)
        for way in room.exits.values():
            moves += self._moves(stage, Go(way.word), (way,))
        for entity in (self.story.entities[id] for id in room.here):
            unmoved: Guard = {Fact("left", entity.id): False} if entity in self.outline.burdens else {}
            moves += self._moves(self._alone_with(room, entity), Take(entity.id), (entity,), known=unmoved)
        for entity in self.outline.burdens:
            moves += self._drops(room, entity)
        return moves

    def moves_during(self, room: Room, id: str) -> list[Move]:
        setting = self.catalogue.stock_complication("bark", False, room) if id in self.raises_stock else None
        known = self.learnt.get((id, setting, self._place(room)))
        if known is None:
            known = self._trials(self._stage(room, id), self.catalogue[id])
            if any(move.then and move.then not in self.story.obstacles for move in known):
                self.raises_stock.add(id)
                setting = self.catalogue.stock_complication("bark", False, room)
            self.learnt[id, setting, self._place(room)] = known
        return known

    def talk(self, room: Room, during: str | None, complication: str | None) -> list[Move]:
        """Asking and removal."""
        moves = self._asks(room, room, during, complication)
        for entity in dict.fromkeys([*(self.story.entities[id] for id in room.here), *self.companions]):
            if self._is_of_use(entity):
                key = entity, entity.id in room.here, during
                moves += self._remembered(room, key, self._uses, room, entity, during, complication)
        return moves

    def _is_of_use(self, entity: Entity) -> bool:
        talks = any(answer in self.outline.answers for answer in entity.answers)
        return talks or (bool(entity.removes) and self.outline.conditions_matter)

    def _place(self, room: Room) -> str | None:
        return room.id if room.id in self.outline.needed else None

    def _remembered(self, room: Room, key: Hashable, learn: Callable[..., list[Move]], *given: object) -> list[Move]:
        if (key := (key, self._place(room))) not in self.learnt:
            self.learnt[key] = learn(*given)
        return self.learnt[key]

    def _stage(self, room: Room, complication: str | None = None) -> _Stage:
        story = replace(self.story, rooms=ChainMap({room.id: room}, self.rooms))
        return _Stage(story, room.id, complication, complication)

    def _alone_with(self, room: Room, owner: Room | Entity) -> _Stage:
        entities = {owner.id: owner} if isinstance(owner, Entity) else {}
        here = tuple(id for id in entities if id in room.here)
        room = replace(room, here=here, answers=() if entities else owner.answers)
        return _Stage(replace(self.story, rooms={room.id: room}, entities=entities), room.id, None, None)

    def _probe(self, stage: _Stage, guard: Guard, only: set[str] | None = None) -> Probe:
        return Probe(stage.story, self.catalogue, stage.room, stage.complication, guard, only)

    def _trials(self, stage: _Stage, obstacle: Obstacle) -> list[Move]:
        faced = branches(lambda guard: bool(self._probe(stage, guard).obstacles), {})
        moves = [Move(None, guard, stage.during, stage.during, (obstacle,)) for guard, shown in faced if shown]
        for approach in obstacle.approaches.values():
            moves += self._moves(stage, Attempt(obstacle.id, approach.id), (approach,), approach.check)
        shown = {part for move in moves for part in move.parts}
        if left_over := set(obstacle.failure.values()) - shown:
            moves += (move for move in self._ideas(stage, obstacle) if left_over.intersection(move.parts))
        return moves

    def _ideas(self, stage: _Stage, obstacle: Obstacle) -> Iterator[Move]:
        """Failures of an unlisted idea, for the outcomes that nothing else brings."""
        idea = Idea(obstacle.id, ())
        verdicts = [*(Verdict(severity, "speed") for severity in SEVERITIES), Verdict("near", "speed", "removable")]
        for guard in self._allowing(stage, idea, {}):
            for move in (move for verdict in verdicts for move in self._after(stage, idea, verdict, guard)):
                then = move.then if move.then in self.story.obstacles else None
                yield replace(move, then=then, reach=Reach.IMPROVISED)

    def _drops(self, room: Room, entity: Entity) -> list[Move]:
        """Leaving it here, and fetching it again."""
        here = self._lying(entity.id, room.id)
        stage = self._alone_with(replace(room, here=()), entity)
        drops = self._remembered(room, entity, self._moves, stage, Drop(entity.id))
        moves = [replace(move, writes=move.writes.union(here.items())) for move in drops]
        fetched = frozenset({(Fact("facts", entity.id), True), *self._lying(entity.id, None).items()})
        moves.append(Move(Take(entity.id), dict(here.items()), None, None, (), None, fetched))
        return [replace(move, reach=Reach.DROPPING) for move in moves]

    def _lying(self, id: str, room: str | None) -> dict[Fact, bool]:
        """That a thing was left in that room, or in none: one fact for whether, and the room's number in binary."""
        number = self.numbers.get(room or "", 0)
        digits = {Fact("left", f"{id} {place}"): bool(number >> place & 1) for place in range(self.digits)}
        return {Fact("left", id): room is not None, **digits}

    def _uses(self, room: Room, entity: Entity, during: str | None, complication: str | None) -> list[Move]:
        moves = self._asks(room, entity, during, complication)
        stage = replace(self._alone_with(room, entity), during=during, complication=complication)
        for skill, condition in REMOVABLE.items() if self.outline.conditions_matter else ():
            if condition in entity.removes:
                worn: Guard = {Fact("held", id): id == condition for id in sorted(REMOVABLE_IDS)}
                removals = self._moves(stage, Removal(entity.id), (), ((skill, REMOVAL_DIFFICULTY),), worn)
                alike = {(move.failed, move.verdict.condition, *move.guard.items()): move for move in removals[::-1]}
                moves += (replace(move, cures=skill) for move in alike.values())
        return moves

    def _asks(self, room: Room, owner: Room | Entity, during: str | None, complication: str | None) -> list[Move]:
        moves: list[Move] = []
        for index, answer in enumerate(owner.answers):
            if answer in self.outline.answers:
                stage = self._alone_with(room, replace(owner, answers=(answer,)))
                stage = replace(stage, during=during, complication=complication)
                first: Guard = {_outranked(answer, owner.answers[:index]): False}
                asks = self._moves(stage, Ask(owner.id, 0), known=first)
                moves += (replace(move, action=Ask(owner.id, index)) for move in asks)
        return moves

    def _moves(
        self, stage: _Stage, action: Action, shows: tuple[Part, ...] = (), check: Check = (), known: Guard | None = None
    ) -> list[Move]:
        moves = []
        for guard in self._allowing(stage, action, known or {}):
            for verdict, failed in self._verdicts(stage, action, check):
                for move in self._after(stage, action, verdict, guard):
                    move.failed = failed
                    move.parts = move.parts if failed else (*shows, *move.parts)
                    moves.append(move)
        return moves

    def _allowing(self, stage: _Stage, action: Action, known: Guard) -> list[Guard]:
        hindrances = branches(lambda guard: hindrance(self._probe(stage, guard), action), known)
        return [guard for guard, hindered in hindrances if not hindered]

    def _verdicts(self, stage: _Stage, action: Action, check: Check) -> Iterator[tuple[Verdict, Failed]]:
        third_marks: dict[Failed, Verdict] = {}
        for severity, failed in results(check, self.story.rules):
            verdict = Verdict(severity, failed[0] if failed else None)
            yield verdict, failed
            if severity and self.outline.conditions_matter:
                assert isinstance(action, Trial)
                if not ends_game(self._probe(stage, {}), action, severity):
                    third_marks.setdefault(failed, verdict)
        kinds: tuple[Brings, ...] = ("removable", "permanent")
        for failed, verdict in third_marks.items():
            yield from ((Verdict(verdict.severity, verdict.skill, kind), failed) for kind in kinds)

    def _after(self, stage: _Stage, action: Action, verdict: Verdict, known: Guard) -> Iterator[Move]:
        def play(guard: Guard) -> Move:
            self.budget.check()
            # Past its hindrances, the engine looks at facts only to see if a complication is in play, or for events.
            probe = self._probe(stage, guard, self.watched)
            world, happened = aftermath(probe, action, verdict, unknown("held_after", guard))
            moved = world.room if any(isinstance(event, events.Moved) for event in happened) else None
            shown = tuple(event.source for event in happened if isinstance(event, events.Applied))
            then = stage.during if world.complication == stage.complication else world.complication
            writes = written(world)
            moved_things = (fact.id for fact, _ in writes if fact.kind == "gone" and fact.id in self.burdens)
            lifted = {write for id in moved_things for write in self._lying(id, None).items()}
            return Move(action, guard, stage.during, then, shown, world.ending or moved, writes | lifted, verdict)

        return (move for _, move in branches(play, known))


def _outranked(answer: Answer, earlier: tuple[Answer, ...]) -> Outranked:
    words = (word.casefold() for word in answer.about)
    return Outranked(
        tuple(tuple(rival.needs for rival in earlier if word in map(str.casefold, rival.about)) for word in words)
    )
