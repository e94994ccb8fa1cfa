"""The values of a game's variables, how a block changes them, and what is at hand there."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from storyrunner.core.dice import D6, Dice
from storyrunner.puppy.rules import events as ev
from storyrunner.puppy.rules.actions import Ask, Attempt, Listed, Perform, Reply
from storyrunner.puppy.rules.compiler import Model
from storyrunner.puppy.rules.model import Block, Derive, Emit, Expr, If, Roll, Set, Tell, Value, Variable, holds
from storyrunner.puppy.story.model import Answer, Approach, Conversation, Entity, Needs, Obstacle, Room, Text, Variant


class World(NamedTuple):
    """Everything in a game but the puppy, by stable ids. Pairs are kept only where they differ from the start."""

    room: str
    complication: str | None = None
    facts: frozenset[str] = frozenset()  # things carried, puppies following, obstacles cleared and flags set
    placed: frozenset[tuple[str, str]] = frozenset()  # what was dropped or told to stay, and in which room
    gone: frozenset[str] = frozenset()
    spent: frozenset[str] = frozenset()  # helpers with which a removal has failed
    ending: str | None = None
    conversation: str | None = None
    counters: frozenset[tuple[str, int]] = frozenset()
    stations: frozenset[tuple[str, str | None]] = frozenset()  # where a route or a `move` has taken someone
    steps: frozenset[tuple[str, int]] = frozenset()  # each character's place on its route
    met: frozenset[str] = frozenset()  # who shared the puppy's room when that was last looked at
    used: frozenset[str] = frozenset()  # events and actions with `once`
    left: frozenset[str] = frozenset()  # rooms that count as `visited`


SINGLES = ("room", "complication", "ending", "conversation")
SETS = ("facts", "gone", "spent", "met", "used", "left")
PAIRS = ("placed", "counters", "stations", "steps")


class Situation:
    """A world as a puppy with these conditions meets it."""

    def __init__(self, model: Model, world: World, held: frozenset[str]) -> None:
        self.model, self.story, self.catalogue = model, model.story, model.catalogue
        self.world, self.held = world, held
        self.room: Room = self.story.rooms[world.room]

    def after(self, world: World) -> "Situation":
        return Situation(self.model, world, self.held)

    def read(self, variable: Variable) -> Value:
        return _read(self.model, self.world, self.held, variable)

    def satisfies(self, expr: Expr) -> bool:
        return holds(expr, self.read)

    def holds(self, id: str) -> bool:
        return id in self.world.facts or id == self.world.room or id in self.held

    def meets(self, needs: Needs) -> bool:
        return not needs or self.satisfies(self.model.guards.needs(needs))

    def variant(self, text: Text) -> Variant | None:
        """The first whose needs hold, which may be one that varies."""
        return next((variant for variant in text if self.meets(variant.needs)), None)

    def told(self, text: Text) -> Variant | None:
        """The words as they would be the first time."""
        variant = self.variant(text)
        return self.told(variant.turns[0]) if variant and variant.turns else variant

    def counter(self, id: str) -> int:
        return int(self.read(Variable("counters", id)) or 0)

    def station(self, id: str) -> str | None:
        """The room to which a route or a `move` has taken someone, if any."""
        return str(self.read(Variable("stations", id)) or "") or None

    def obstacle(self, id: str) -> Obstacle:
        return self.catalogue[id]

    @property
    def complication(self) -> Obstacle | None:
        return self.obstacle(self.world.complication) if self.world.complication else None

    @property
    def conversation(self) -> Conversation | None:
        return self.story.conversations[self.world.conversation] if self.world.conversation else None

    @cached_property
    def room_obstacles(self) -> tuple[Obstacle, ...]:
        """Those in the way here, whether or not a complication comes first."""
        listed = (self.story.obstacles[id] for id in dict.fromkeys(self.room.obstacles) if id not in self.world.facts)
        return tuple(obstacle for obstacle in listed if self.meets(obstacle.needs))

    @property
    def obstacles(self) -> tuple[Obstacle, ...]:
        """Those that can be tried now."""
        complication = self.complication
        return (complication,) if complication else self.room_obstacles

    def approach(self, trial: Listed) -> Approach:
        match trial:
            case Attempt(obstacle, id):
                return self.obstacle(obstacle).approaches[id]
            case Perform(id):
                return self.story.actions[id]
            case Reply(conversation, id):
                return self.story.conversations[conversation].choices[id]

    def approaches(self) -> Iterator[tuple[Listed, Approach]]:
        """The choices of the open conversation, the approaches to `obstacles`, and this room's unspent actions.

        Hidden ones are among them, and any may have a hindrance.
        """
        if talk := self.conversation:
            yield from ((Reply(talk.id, id), choice) for id, choice in talk.choices.items())
        for obstacle in self.obstacles:
            yield from ((Attempt(obstacle.id, id), approach) for id, approach in obstacle.approaches.items())
        for id, action in self.story.actions.items():
            requires = self.model.rule(Perform(id)).requires
            if all(self.satisfies(expr) for reason, expr in requires if reason in ("absent", "used")):
                yield Perform(id), action

    @cached_property
    def carried(self) -> tuple[Entity, ...]:
        """Things in the puppy's keeping, and puppies who follow."""
        return tuple(entity for entity in self.story.entities.values() if entity.id in self.world.facts)

    @cached_property
    def present(self) -> tuple[Entity, ...]:
        """Who and what is in the room, and not carried."""
        guards, left = self.model.guards, sorted(id for id, _ in self.world.placed)
        ids = dict.fromkeys((*(id for id in (*self.room.here, *guards.movers) if id not in left), *left))
        return tuple(self.story.entities[id] for id in ids if self.satisfies(guards.present(id)))

    @property
    def in_reach(self) -> tuple[Entity, ...]:
        return self.present + self.carried

    @property
    def devil(self) -> Entity | None:
        """Who comes to give a condition. None: a nameless one."""
        if self.room.devil:
            return self.story.entities[self.room.devil]
        everyone = (entity for group in (self.present, self.story.entities.values()) for entity in group)
        return next((entity for entity in everyone if entity.kind == "devil"), None)

    def answer(self, ask: Ask) -> Answer:
        owner = self.room if ask.owner == self.room.id else self.story.entities[ask.owner]
        return owner.answers[ask.index]

    def topics(self) -> Iterator[tuple[str, Ask]]:
        """Each word that can be asked about, the room's first, with the first answer of that owner that holds."""
        owners: tuple[Room | Entity, ...] = (self.room, *self.in_reach)
        for owner in owners:
            taken: set[str] = set()
            for index, answer in enumerate(owner.answers):
                if self.meets(answer.needs):
                    for word in answer.about:
                        if word.casefold() not in taken:
                            taken.add(word.casefold())
                            yield word, Ask(owner.id, index)

    def run(self, block: Block, dice: Dice) -> tuple[World, list[ev.Event]]:
        change = _Change(self)
        change.run(block, dice)
        return change.world, change.events

    def results(self, block: Block) -> list[tuple[float, World]]:
        """Each world that a block can leave, with its chance."""
        return [(chance, change.world) for chance, change in _Change(self).branches(block)]


class _Change:
    """A world while a block is run on it."""

    def __init__(self, before: Situation) -> None:
        self.before, self.world = before, before.world
        self.scratch: dict[Variable, Value] = {}
        self.events: list[ev.Event] = []

    def run(self, block: Block, dice: Dice) -> None:
        for statement in block:
            if isinstance(statement, Roll):
                (face,) = dice.roll(D6, 1, "what happens next")
                self.events.append(ev.DieThrown(face))
                self.run(next(inner for faces, inner in statement.branches if face in faces), dice)
            elif isinstance(statement, If):
                self.run(self._chosen(statement), dice)
            else:
                self._do(statement)

    def branches(self, block: Block) -> Iterator[tuple[float, "_Change"]]:
        pending = list(reversed(block))
        while pending:
            statement = pending.pop()
            if isinstance(statement, Roll):
                for faces, inner in statement.branches:
                    fork = _Change(self.before)
                    fork.world, fork.scratch = self.world, dict(self.scratch)
                    rest = fork.branches((*inner, *reversed(pending)))
                    yield from ((chance * len(faces) / 6, change) for chance, change in rest)
                return
            if isinstance(statement, If):
                pending += reversed(self._chosen(statement))
            else:
                self._do(statement)
        yield 1, self

    def _chosen(self, choice: If) -> Block:
        return next((block for guard, block in choice.cases if holds(guard, self._read)), ())

    def _do(self, statement: Set | Derive | Emit | Tell) -> None:
        match statement:
            case Set(variable, value):
                self._write(variable, value)
            case Derive(variable, sources, function):
                self._write(variable, function(*map(self._read, sources)))
            case Emit(ev.DeedDone):
                self.events.append(ev.DeedDone(self.world))
            case Emit(kind, arguments):
                if kind is ev.Ended:  # of two endings in one deed, the later stands
                    self.events = [event for event in self.events if not isinstance(event, ev.Ended)]
                self.events.append(kind(*(self._read(one) if isinstance(one, Variable) else one for one in arguments)))
            case Tell(outcome, silent):
                self.events.append(ev.Applied(outcome, self.world, silent))

    def _read(self, variable: Variable) -> Value:
        if variable.field == "scratch":
            return self.scratch.get(variable)
        return _read(self.before.model, self.world, self.before.held, variable)

    def _write(self, variable: Variable, value: Value) -> None:
        field, id = variable
        if field == "scratch":
            self.scratch[variable] = value
        elif self._read(variable) != value:
            new: Any = value
            if field in SETS:
                new = getattr(self.world, field) ^ {id}
            elif field in PAIRS:
                others = frozenset(pair for pair in getattr(self.world, field) if pair[0] != id)
                new = others if value == self.before.model.default(variable) else others | {(id, value)}
            self.world = self.world._replace(**{field: new})


def _read(model: Model, world: World, held: frozenset[str], variable: Variable) -> Value:
    field, id = variable
    if field == "held":
        return id in held
    found: Any = getattr(world, field, None)
    if field in PAIRS:
        found = next((value for key, value in found if key == id), model.default(variable))
    value: Value = id in found if field in SETS else found
    return value
