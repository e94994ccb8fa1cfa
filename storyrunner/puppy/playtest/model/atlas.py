"""The world's half of the engine: what is legal at each place, and where it leads.

Each answer is kept under the few bits that can bear on it, so a story with a million worlds has few entries.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from storyrunner.puppy.engine.actions import Action, Ask, Attempt, Removal, Trial
from storyrunner.puppy.engine.dog import Condition, Dog
from storyrunner.puppy.engine.engine import Engine, State
from storyrunner.puppy.engine.legality import legal
from storyrunner.puppy.engine.outcomes import Verdict, aftermath, ends_game
from storyrunner.puppy.engine.world import Situation
from storyrunner.puppy.playtest.model import harm
from storyrunner.puppy.playtest.model.facts import Facts, each_bit
from storyrunner.puppy.playtest.model.harm import CONDITIONS, FIRST_CONDITION, HELD, SEVERITY, SUCCESS
from storyrunner.puppy.rules import PERMANENT_IDS, Check, Skill

MOST_MENUS = 200_000


@dataclass(slots=True, eq=False)
class Place:
    """A room with or without a complication, or an ending."""

    number: int
    room: str
    complication: str | None
    ending: str | None
    reads: int = 0
    live: int = 0
    won: bool = False


Spot = tuple[Place, int]  # with the bits that hold


class Effect(NamedTuple):
    place: Place
    keeps: int
    adds: int

    def on(self, bits: int) -> Spot:
        return self.place, (bits & self.keeps | self.adds) & self.place.live


@dataclass(slots=True, eq=False)
class Move:
    """An action at a place, for all the worlds in which it does the same."""

    number: int
    place: Place
    action: Action
    obstacle: str | None
    check: Check
    reads: int
    bits: int  # those of `reads` that hold
    cures: int  # the bit of the condition that a success takes off
    failures: tuple[int, ...] = ()  # the slots that some puppy can roll
    final: tuple[int, ...] = ()  # those of them that end the game, and so bring no mark
    effects: dict[int, Effect] = field(default_factory=dict)

    def marked(self, slot: int) -> tuple[Skill, ...]:
        return () if slot in self.final else harm.failed_skills(self.check, slot)


class Atlas:
    def __init__(self, engine: Engine, start: State) -> None:
        self.engine, self.story, self.facts = engine, engine.story, Facts(engine, start)
        self.dog = start.dog
        self.places: list[Place] = []
        self.moves: list[Move] = []
        self._places: dict[tuple[str, str | None, str | None], Place] = {}
        self._menus: dict[Spot, tuple[Move, ...]] = {}
        self._owners: dict[Place, tuple[list[tuple[Place, str | None, int]], Place, int]] = {}
        self._actions: dict[tuple[Place, str | None, int], list[Action]] = {}
        self._alike: dict[Action, Action] = {}  # so that an action can be looked up by its identity, which is quick
        self._moves: dict[tuple[Place, int], tuple[int, dict[int, Move]]] = {}
        self._changes: dict[tuple[Move, Verdict, int], Effect] = {}
        self.cures = [self.facts.cures(worn) for worn in range(harm.WORN + 1)]
        first = self.place(start.world.room, start.world.complication)
        self.start: Spot = first, self.facts.of_state(start) & first.live

    def place(self, room: str, complication: str | None = None, ending: str | None = None) -> Place:
        key = ("", None, ending) if ending else (room, complication, None)
        if key not in self._places:
            place = self._places[key] = Place(len(self.places), *key)
            self.places.append(place)
            if ending:
                place.won = self.story.endings[ending].result == "won"
            else:
                place.reads = self.facts.menu(room, complication)
                place.live = place.reads | self.facts.live[room] | self.facts.live.get(complication or "", 0)
        return self._places[key]

    def menu(self, place: Place, bits: int) -> tuple[Move, ...]:
        """The legal moves."""
        bits &= place.reads | self.cures[bits & harm.WORN]
        menu = self._menus.get((place, bits))
        if menu is None:
            if len(self._menus) >= MOST_MENUS:
                self._menus.clear()
            actions = [] if place.ending else self._legal(place, bits)
            menu = self._menus[place, bits] = tuple([self._move(place, action, bits) for action in actions])
        return menu

    def _legal(self, place: Place, bits: int) -> list[Action]:
        """Asked of the engine for one owner at a time, or every mix of followers would need its own answer."""
        if place not in self._owners:
            facts, room = self.facts, self.story.rooms[place.room]
            present = [id for id in dict.fromkeys(room.here) if facts.helpers[id]]
            owners: list[tuple[Place, str | None, int]] = [(place, None, facts.ways(room.id, place.complication))]
            # A complication hinders neither asking nor removal.
            calm = self.place(room.id)
            owners += [(calm, room.id, facts.answers(room))] * bool(facts.answers(room))
            owners += [(calm, id, facts.helpers[id] | facts.presence(id)) for id in present]
            self._owners[place] = owners, calm, facts.pocket & ~facts.ids(present)
        owners, calm, pocket = self._owners[place]
        carried = [(calm, id, self.facts.helpers[id]) for id in map(self.facts.name, each_bit(bits & pocket))]
        actions = []
        for asked, owner, mask in owners + carried:
            key = asked, owner, bits & mask
            if key not in self._actions:
                listed = legal(self.situation(asked, bits & mask))
                self._actions[key] = [self._alike.setdefault(one, one) for one in listed if _owner(one) == owner]
            actions += self._actions[key]
        return actions

    def effect(self, move: Move, slot: int = SUCCESS) -> Effect:
        """For any slot but defeat."""
        effect = move.effects.get(slot)
        if effect is None:
            effect = move.effects[slot] = self._effect(move, slot)
        return effect

    def situation(self, place: Place, bits: int) -> Situation:
        return self.engine.situation(*self.facts.world(place.room, place.complication, bits))

    def _move(self, place: Place, action: Action, bits: int) -> Move:
        known = self._moves.get((place, id(action)))
        if known is None:
            known = self._moves[place, id(action)] = self._bearing_on(place, action), {}
        reads, moves = known
        move = moves.get(bits & reads)
        if move is None:
            move = moves[bits & reads] = self._new_move(place, action, reads, bits)
            self.moves.append(move)
        return move

    def _bearing_on(self, place: Place, action: Action) -> int:
        standing = self.facts.needs(self.engine.catalogue[place.complication].needs) if place.complication else 0
        if isinstance(action, Attempt):
            return standing | self.facts.raising(action.obstacle)
        return standing | (self.facts.curable if isinstance(action, Removal) else 0)

    def _new_move(self, place: Place, action: Action, reads: int, bits: int) -> Move:
        situation = self.situation(place, bits & reads)
        dog = Dog(self.dog.base, self._conditions(bits & reads))
        check = self.engine.check(State(situation.world, dog), action)
        cures = harm.held_bits([self.engine.cured(dog, action)]) if isinstance(action, Removal) else 0
        obstacle = action.obstacle if isinstance(action, Attempt) else None
        move = Move(len(self.moves), place, action, obstacle, check, reads, bits & reads, cures)
        if check and isinstance(action, Trial):
            move.failures = harm.possible_failures(check, self.story.rules)
            move.final = tuple(slot for slot in move.failures if ends_game(situation, action, SEVERITY[slot]))
        return move

    def _conditions(self, bits: int) -> tuple[Condition, ...]:
        """A puppy that starts with several removable ones loses them in the order given."""
        order = [condition[:2] for condition in self.dog.conditions]
        return tuple(
            sorted(harm.holding(bits & HELD), key=lambda held: order.index(held[:2]) if held[:2] in order else 99)
        )

    def _effect(self, move: Move, slot: int) -> Effect:
        gained = lost = 0
        if slot == SUCCESS:
            verdict, lost = Verdict(), move.cures
        elif slot < FIRST_CONDITION:
            verdict = Verdict(SEVERITY[slot], harm.failed_skills(move.check, slot)[0])
        else:
            permanent = CONDITIONS[slot - FIRST_CONDITION][0] in PERMANENT_IDS
            # A condition takes the place of the severity's outcome, so any severity will do.
            verdict = Verdict("near", move.check[0][0], "permanent" if permanent else "removable")
            gained = 1 << slot - FIRST_CONDITION
        held = (move.bits & ~lost | gained) & move.reads & HELD
        if (move, verdict, held) not in self._changes:
            self._changes[move, verdict, held] = self._change(move, verdict, held)
        place, keeps, adds = self._changes[move, verdict, held]
        return Effect(place, keeps & ~lost, adds | gained)

    def _change(self, move: Move, verdict: Verdict, held: int) -> Effect:
        """What the engine adds to a world without the unread facts, and takes from one that has them."""
        ids = frozenset(condition.id for condition in harm.holding(held))
        world, _ = aftermath(self.situation(move.place, move.bits), move.action, verdict, ids)
        adds = self.facts.of_world(world) & ~move.bits
        fuller = move.bits | self.facts.cleared_by(move.obstacle) & ~move.reads
        rest = (
            world
            if fuller == move.bits
            else aftermath(self.situation(move.place, fuller), move.action, verdict, ids)[0]
        )
        keeps = ~(fuller & ~HELD & ~self.facts.of_world(rest))
        return Effect(self.place(world.room, world.complication, world.ending), keeps, adds)


def _owner(action: Action) -> str | None:
    return action.owner if isinstance(action, Ask) else action.helper if isinstance(action, Removal) else None
