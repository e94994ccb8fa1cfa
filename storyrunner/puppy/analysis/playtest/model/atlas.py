"""The world's half of the engine: what is legal at each place, and where it leads.

Each answer is kept under the few bits that can bear on it, so a story with a million worlds has few entries.
"""

from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.facts import Facts, union
from storyrunner.puppy.analysis.playtest.model.groups import Group, Groups
from storyrunner.puppy.analysis.playtest.model.harm import CONDITIONS, FIRST_CONDITION, HELD, SEVERITY, SUCCESS
from storyrunner.puppy.rules.actions import Action, Attempt, Removal, Trial
from storyrunner.puppy.rules.dog import Condition, Dog
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.legality import legal
from storyrunner.puppy.rules.outcomes import Verdict, aftermath, ends_game
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.tables import PERMANENT_IDS, Check, Skill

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


@dataclass(slots=True, eq=False)
class Shelf:
    """A group of actions at one place, and its legal moves by the bits that it reads."""

    place: Place
    group: Group
    reads: int
    moves: dict[int, tuple[Move, ...]] = field(default_factory=dict)


class Atlas:
    def __init__(self, engine: Engine, start: State) -> None:
        self.engine, self.story, self.facts = engine, engine.story, Facts(engine, start)
        self.dog = start.dog
        self.places: list[Place] = []
        self.moves: list[Move] = []
        self._places: dict[tuple[str, str | None, str | None], Place] = {}
        self._menus: dict[Spot, tuple[Move, ...]] = {}
        self._groups = Groups(self.facts, engine.catalogue)
        self._shelves: dict[Place, list[Shelf]] = {}
        self._legal: dict[tuple[Group, int], list[Action]] = {}
        self._moves: dict[tuple[Place, Action], tuple[int, dict[int, Move]]] = {}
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
            found: list[Move] = []
            for shelf in self.shelves(place):
                if bits & shelf.group.gate == shelf.group.opens_at:
                    found += self.on_shelf(shelf, bits)
            menu = self._menus[place, bits] = tuple(found)
        return menu

    def shelves(self, place: Place) -> list[Shelf]:
        if place not in self._shelves:
            groups = [] if place.ending else self._groups.at(place.room, place.complication)
            self._shelves[place] = [
                Shelf(place, group, group.reads | union(self._bearing_on(place, action) for action in group.actions))
                for group in groups
            ]
        return self._shelves[place]

    def on_shelf(self, shelf: Shelf, bits: int) -> tuple[Move, ...]:
        place, group, bits = shelf.place, shelf.group, bits & shelf.reads
        moves = shelf.moves.get(bits)
        if moves is None:
            if len(self._legal) >= MOST_MENUS:
                self._legal.clear()
                for crowded in chain.from_iterable(self._shelves.values()):
                    crowded.moves.clear()
            key = group, bits & group.reads
            if key not in self._legal:
                allowed = legal(self.situation(self.place(place.room, group.complication), bits & group.reads))
                self._legal[key] = [action for action in group.actions if action in allowed]
            moves = shelf.moves[bits] = tuple([self._move(place, action, bits) for action in self._legal[key]])
        return moves

    def effect(self, move: Move, slot: int = SUCCESS) -> Effect:
        """For any slot but defeat."""
        effect = move.effects.get(slot)
        if effect is None:
            effect = move.effects[slot] = self._effect(move, slot)
        return effect

    def situation(self, place: Place, bits: int) -> Situation:
        return self.engine.situation(*self.facts.world(place.room, place.complication, bits))

    def _move(self, place: Place, action: Action, bits: int) -> Move:
        known = self._moves.get((place, action))
        if known is None:
            known = self._moves[place, action] = self._bearing_on(place, action), {}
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
