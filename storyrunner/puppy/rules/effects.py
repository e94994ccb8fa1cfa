"""A story's outcomes, and what follows each turn, as blocks of the rule model."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, partial

from storyrunner.puppy.rules import events as ev
from storyrunner.puppy.rules.guards import Guards, fact, in_rooms, yes
from storyrunner.puppy.rules.model import (
    COMPLICATION,
    CONVERSATION,
    ENDING,
    ROOM,
    TRUE,
    Block,
    Derive,
    Emit,
    Expr,
    If,
    Roll,
    Same,
    Set,
    Statement,
    Tell,
    Value,
    Variable,
    and_,
    is_,
    not_,
    or_,
    when,
    writes,
)
from storyrunner.puppy.story.model import NO_OBSTACLE, Entity, Outcome, StoryEvent
from storyrunner.puppy.tables import Skill

PLAYING = is_(ENDING, None)
UNTROUBLED = is_(COMPLICATION, None)
_ROOM_BEFORE = Variable("scratch", "room")
_FACES = range(1, 7)


class Effects:
    def __init__(self, guards: Guards) -> None:
        self.guards, self.story, self.catalogue = guards, guards.story, guards.catalogue
        # Cached, so that rules share these blocks.
        self.stock, self.after_turn, self._go = cache(self._stock), cache(self._after_turn), cache(self._going)
        self._events, self._steps_to = cache(self._events_on), cache(self._next_rooms)

    def outcome(self, outcome: Outcome | None, fallback: Block = (), silent: bool = False) -> Block:
        """`fallback` follows wherever the outcome has neither an `obstacle` nor a `goto`."""
        if outcome is None:
            return fallback
        if outcome.cases:
            cases = [(self.guards.needs(case.needs), self.outcome(case, fallback, silent)) for case in outcome.cases]
            return (If((*cases, (TRUE, fallback))),)
        fallback = () if outcome.obstacle or outcome.goto else fallback
        block = (*self._effects(outcome), Tell(outcome, silent))
        if not outcome.roll:
            return block + fallback
        branches = [(faces, self.outcome(then, fallback, silent)) for faces, then in outcome.roll]
        unlisted = tuple(face for face in _FACES if not any(face in faces for faces, _ in branches))
        return block + when(PLAYING, Roll((*branches, (unlisted, fallback)) if unlisted else tuple(branches)))

    def ends_story(self, outcome: Outcome | None) -> Expr:
        """Whether it goes straight to an ending, with no `roll` on the way."""
        earlier: list[Expr] = []
        ending: list[Expr] = []
        for case in (outcome.cases or (outcome,)) if outcome else ():
            if case.goto in self.story.endings:
                ending.append(and_(self.guards.needs(case.needs), not_(or_(*earlier))))
            earlier.append(self.guards.needs(case.needs))
        return or_(*ending)

    def go(self, place: str) -> Block:
        return self._go(place)

    def give(self, id: str) -> Block:
        taken = (Set(fact(id), True), Set(Variable("gone", id), False), Set(Variable("placed", id), None))
        return when(is_(fact(id), False), *taken, Emit(ev.Gained, (id,)))

    def lose(self, id: str) -> Block:
        return (*self._part_with(id), Set(Variable("gone", id), True))

    def drop(self, id: str) -> Block:
        return (Set(fact(id), False), Derive(Variable("placed", id), (ROOM,), _same), Emit(ev.Left, (id,)))

    def open(self, conversation: str) -> Block:
        return (Set(CONVERSATION, conversation), Emit(ev.Talking, (conversation,)))

    @cached_property
    def close(self) -> Block:
        return (Set(CONVERSATION, None),) if self.story.conversations else ()

    @cached_property
    def settle(self) -> Block:
        """A complication whose needs no longer hold is out of play, and must not hold the puppy up for ever."""
        lapsed = (
            and_(is_(COMPLICATION, id), not_(self.guards.needs(obstacle.needs)))
            for id, obstacle in self.story.obstacles.items()
            if obstacle.needs
        )
        return when(and_(not_(UNTROUBLED), or_(*lapsed)), Set(COMPLICATION, None))

    @cached_property
    def has_time(self) -> bool:
        """Whether anything happens while the puppy waits."""
        return bool(self._events("turn")) or any(entity.route for entity in self.story.entities.values())

    @cached_property
    def first_look(self) -> Block:
        """Whoever is in the room as the game starts has been met already."""
        met = (when(self.guards.in_reach(one.id), Set(Variable("met", one.id), True)) for one in self._meeters)
        return _joined(met)

    def begin_turn(self, deed: Block) -> Block:
        """A deed, with what the rest of the turn must know of the time before it."""
        return (*self.close, *(self._note_room if self._enters_after(deed) else ()), *deed)

    def end_turn(self, deed: Block, failed: bool = False, condition: bool = False) -> Block:
        """Steps 2 to 5 of a turn."""
        return self.after_turn(failed, condition, self._enters_after(deed))

    def _effects(self, outcome: Outcome) -> Iterator[Statement]:
        yield from (Set(fact(id), True) for id in outcome.set)
        yield from (Set(fact(id), False) for id in outcome.unset)
        yield from _joined(map(self.give, outcome.give))
        yield from _joined(map(self.lose, outcome.lose))
        if outcome.goto:
            yield from self.go(outcome.goto)
        if (raised := outcome.obstacle) and raised != NO_OBSTACLE:
            needs = self.story.obstacles[raised].needs if raised in self.story.obstacles else ()
            in_play = and_(PLAYING, self.guards.needs(needs))
            yield from when(in_play, Set(COMPLICATION, raised), Emit(ev.Raised, (raised, False)))
        for id, amount in outcome.add:
            counter = Variable("counters", id)
            yield Derive(counter, (counter,), partial(_added, amount, self.story.counters[id].max))
            yield Emit(ev.Counted, (id, counter))
        for id, room in outcome.move:
            if self.story.entities[id].kind != "devil":
                yield from (*self._part_with(id), Set(Variable("gone", id), False))
            yield Set(Variable("stations", id), room)
        if outcome.talk:
            yield from when(PLAYING, *self.open(outcome.talk))

    def _part_with(self, id: str) -> Block:
        return (*when(yes(fact(id)), Emit(ev.Lost, (id,))), Set(fact(id), False), Set(Variable("placed", id), None))

    def _going(self, place: str) -> Block:
        if place in self.story.endings:
            return (Set(ENDING, place), Set(COMPLICATION, None), Emit(ev.Ended, (place,)))
        leaving = when(not_(is_(ROOM, place)), *self._leave)
        return when(PLAYING, *leaving, Set(ROOM, place), Set(COMPLICATION, None), Emit(ev.Moved, (place,)))

    @cached_property
    def _leave(self) -> Block:
        cases = tuple((is_(ROOM, id), (Set(Variable("left", id), True),)) for id in self.guards.rooms_remembered)
        return (*self.close, If(cases)) if cases else self.close

    def _stock(self, skill: Skill, hard: bool) -> Block:
        """The GM never swaps a hard complication for an easy one."""
        mild = TRUE if hard else is_(COMPLICATION, None, *self.catalogue.easy)

        def raised(room: str) -> str:
            return self.catalogue.stock_complication(skill, hard, self.story.rooms[room])

        told = Emit(ev.Raised, (COMPLICATION, True))
        return (*self.settle, *when(and_(PLAYING, mild), Derive(COMPLICATION, (ROOM,), raised), told))

    def _enters_after(self, deed: Block) -> bool:
        """Whether `enter` events could follow this deed, or the events that its failure brings."""
        return bool(self._events("enter")) and ROOM in writes(
            deed + self._events("failure") + self._events("condition")
        )

    @cached_property
    def _note_room(self) -> Block:
        return (Derive(_ROOM_BEFORE, (ROOM,), _same),)

    def _after_turn(self, failed: bool, condition: bool, may_enter: bool) -> Block:
        mishaps = self._events("failure") * failed + self._events("condition") * condition
        entering = when(not_(Same(_ROOM_BEFORE, ROOM)), *self._events("enter")) if may_enter else ()
        block = (*mishaps, *entering, *self._meetings, *self._time_passes)
        scratch = {variable for variable in writes(block) if variable.field == "scratch"}
        cleared = tuple(Set(variable, None) for variable in sorted(scratch | ({_ROOM_BEFORE} if may_enter else set())))
        return (Emit(ev.DeedDone), *block, *cleared) if block else ()

    @cached_property
    def _time_passes(self) -> Block:
        walkers = [entity for entity in self.story.entities.values() if entity.route]
        steps = when(and_(PLAYING, UNTROUBLED), *_joined(map(self._step, walkers)))
        block = (*steps, *(self._meetings if steps else ()))
        again = (*self._events("enter"), *self._meetings)
        if not (again and self._carried_off):
            return (*block, *self._events("turn"))
        return (*block, *self._note_room, *self._events("turn"), *when(not_(Same(_ROOM_BEFORE, ROOM)), *again))

    @cached_property
    def _carried_off(self) -> bool:
        """Whether a `turn` event can change the room, so that step 3 comes again."""
        return ROOM in writes(self._events("turn"))

    def _events_on(self, moment: str) -> Block:
        return _joined(self._event(event) for event in self.story.events.values() if event.when == moment)

    def _event(self, event: StoryEvent) -> Block:
        guard = and_(PLAYING, in_rooms(event.rooms), self.guards.needs(event.needs))
        block = (Emit(ev.Fired, (event.id,)), *self.outcome(event.do), *self.settle)
        if event.once:
            used = Variable("used", f"event {event.id}")
            return when(and_(is_(used, False), guard), Set(used, True), *block)
        if event.when == "enter" and self._carried_off:
            return _once_a_turn(f"event {event.id}", guard, block)
        return when(guard, *block)

    @cached_property
    def _meeters(self) -> list[Entity]:
        return [entity for entity in self.story.entities.values() if entity.meeting]

    @cached_property
    def _meetings(self) -> Block:
        return _joined(map(self._meeting, self._meeters))

    def _meeting(self, one: Entity) -> Block:
        met = Variable("met", one.id)
        meet = _once_a_turn(f"meeting {one.id}", TRUE, (Emit(ev.Met, (one.id,)), *self.outcome(one.meeting)))
        apart = (not_(self.guards.in_reach(one.id)), (Set(met, False),))
        return when(PLAYING, If((apart, (is_(met, False), (Set(met, True), *meet, *self.settle)))))

    def _step(self, one: Entity) -> Block:
        station, index, route = Variable("stations", one.id), Variable("steps", one.id), one.route
        step: Block = (
            Derive(index, (index,), lambda n: (n + 1) % len(route)),
            Derive(station, (index,), route.__getitem__),
        )
        if one.hunts:
            chase = Derive(station, (station, ROOM), lambda at, room: self._steps_to(room).get(at, at))
            step = (If(((self.guards.needs(one.hunts), (chase,)), (TRUE, step))),)
        walking = and_(self.guards.at_large(one.id), not_(is_(station, None)))
        return when(walking, *step, Emit(ev.Stepped, (one.id, station)))

    def _next_rooms(self, goal: str) -> Mapping[str, str]:
        """From each room that has a way to the goal, the next on a shortest one; of equal ways, the first written."""
        distance, queue = {goal: 0}, deque([goal])
        while queue:
            room = queue.popleft()
            for earlier in self._entrances[room]:
                if earlier not in distance:
                    distance[earlier] = distance[room] + 1
                    queue.append(earlier)
        return {
            room: next(way.to for way in self.story.rooms[room].exits.values() if distance.get(way.to) == far - 1)
            for room, far in distance.items()
            if far
        }

    @cached_property
    def _entrances(self) -> Mapping[str, list[str]]:
        entrances = defaultdict(list)
        for room in self.story.rooms.values():
            for way in room.exits.values():
                entrances[way.to].append(room.id)
        return entrances


def _once_a_turn(name: str, guard: Expr, block: Block) -> Block:
    fired = Variable("scratch", name)
    return when(and_(is_(fired, None), guard), Set(fired, True), *block)


def _joined(blocks: Iterator[Block]) -> Block:
    return tuple(statement for block in blocks for statement in block)


def _same(value: Value) -> Value:
    return value


def _added(amount: int, most: int, value: int) -> int:
    return min(max(value + amount, 0), most)
