"""Sets of states as binary decision diagrams, and moves as steps between such sets.

Forty flags that do not depend on each other make a million million states, and a diagram of forty nodes.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass

from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import BooleanOperator

from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.dog_bits import Dial, DogBits, States, every, some
from storyrunner.puppy.analysis.check.moves import ANY_PLAIN, Move, Reach
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.analysis.check.probing import Fact, Meets, Question
from storyrunner.puppy.analysis.check.variables import Variables
from storyrunner.puppy.rules.world import Situation, World
from storyrunner.puppy.story.model import AnyOf, Need, Needs
from storyrunner.puppy.tables import CONDITION_IDS

MOST_NODES = 1 << 22  # about 150 MB, taken only as it is needed
AND = BooleanOperator.AND
Places = dict[str, States]  # by room or ending; one with no states is left out


@dataclass(slots=True, eq=False)
class Step:
    """The moves of one room that lead to the same place and do the same to the facts."""

    source: str
    target: str
    moves: list[Move]
    relation: States  # when, and what becomes of the puppy and the complication
    effect: States  # the facts that it settles
    settled: BDDFunction  # the variables of those
    replaced: BDDFunction  # all the variables whose old values are gone afterwards


class Space:
    def __init__(
        self, outline: Outline, moves: Mapping[str, list[Move]], budget: Budget, unspent: Collection[str] = ()
    ) -> None:
        self.outline, self.story, self.budget = outline, outline.story, budget
        variables = Variables(moves, unspent)
        self.moves, self._live = variables.moves, variables.live
        # A cache that is too small makes single operations crawl, and a large one takes 40 ms to set up.
        cache = 1 << min(20, 15 + len(variables.relevant) // 16 + 4 * outline.permanents_matter)
        self._manager = manager = BDDManager(MOST_NODES, cache, 1)
        self.nothing, self.anything = manager.false(), manager.true()

        raised = dict.fromkeys(move.then for local in moves.values() for move in local if move.then != ANY_PLAIN)
        self._complication = Dial(manager, raised | {None: None})
        plain = (id for id in raised if id and not outline.catalogue[id].needs)
        self._any_plain = some(manager, map(self._complication.shows, plain))
        self.dog = DogBits(manager, outline)
        order = variables.in_order()
        self._bits = dict(zip(order, manager.add_vars(len(order)), strict=True))

        dials = [self._complication, *self.dog.dials]
        pairs = [pair for dial in dials for pair in zip(dial.before, dial.after, strict=True)]
        self._before = self._variables(old for old, _ in pairs)
        self._after = self._variables(new for _, new in pairs)
        self._advance = BDDFunction.make_substitution((new, manager.var(old)) for old, new in pairs) if pairs else None
        self._rewind = BDDFunction.make_substitution((old, manager.var(new)) for old, new in pairs) if pairs else None
        self._relations: dict[Hashable, States] = {}
        self._needs: dict[Hashable, States] = {}

    def start(self, described: bool = False) -> Places:
        """`described`: with the permanent conditions that a player can give a puppy in making it."""
        facts = self._settling(dict.fromkeys(self._live[self.story.start], False))
        dog = self.dog.newborn if described else self.dog.unharmed
        return {self.story.start: facts & dog & self.during(None)}

    def during(self, complication: str | None) -> States:
        return self._any_plain if complication == ANY_PLAIN else self._complication.shows(complication)

    def holds(self, need: Need | AnyOf, room: str) -> States:
        if isinstance(need, AnyOf):
            return some(self._manager, (self.holds(option, room) for option in need.needs))
        if need.id == room:
            states = self.anything
        else:
            states = self.answering(Fact("held" if need.id in CONDITION_IDS else "facts", need.id), room)
        return ~states if need.negated else states

    def meets(self, needs: Needs, room: str) -> States:
        if (key := (needs, self._place(room))) not in self._needs:
            self._needs[key] = every(self._manager, (self.holds(need, room) for need in needs))
        return self._needs[key]

    def answering(self, question: Question, room: str) -> States:
        """The states in which the answer is yes."""
        if isinstance(question, Meets):
            return self.meets(question.needs, room)
        if not isinstance(question, Fact):
            words = (some(self._manager, (self.meets(needs, room) for needs in word)) for word in question.rivals)
            return every(self._manager, words)
        if question.kind in ("held", "held_after"):
            return self.dog.held(question.id, after=question.kind == "held_after")
        return self._manager.var(self._bits[question]) if question in self._bits else self.nothing

    def relation(self, move: Move, room: str, harmless: bool = False) -> States:
        """`harmless`: failures leave no marks."""
        if (key := (move, self._place(room), harmless)) not in self._relations:
            if move.failed and not harmless and move.to not in self.story.endings:
                relation = self.dog.failing(move.failed, move.verdict.condition)
            else:
                relation = self.dog.cured() if move.cures and not move.failed else self.dog.unchanged
            if move.cures:
                relation &= self.dog.wears(move.cures)
            dial = self._complication
            relation &= self.during(move.during) & (
                dial.unchanged if move.then == ANY_PLAIN else dial.shows(move.then, after=True)
            )
            for question, answer in move.guard.items():
                states = self.answering(question, room)
                relation &= states if answer else ~states
            self._relations[key] = relation
        return self._relations[key]

    def either(self, sets: Iterable[States]) -> States:
        return some(self._manager, sets)

    def allowing(self, move: Move, room: str) -> States:
        return self.relation(move, room).exists(self._after)

    def allows(self, move: Move, room: str, states: States) -> bool:
        return (states & self.relation(move, room)).satisfiable()

    def steps(
        self, reach: Reach, wanted: Callable[[Move], bool] = lambda move: True, harmless: bool = False
    ) -> list[Step]:
        steps: list[Step] = []
        for room, moves in self.moves.items():
            self.budget.check()
            alike: dict[Hashable, list[Move]] = {}
            for move in moves:
                if move.action and move.reach <= reach and wanted(move):
                    writes = frozenset(write for write in move.writes if write[0] in self._bits)
                    alike.setdefault((move.to or room, writes), []).append(move)
            steps += (self.step(room, group, harmless) for group in alike.values())
        return steps

    def step(self, room: str, moves: list[Move], harmless: bool = False) -> Step:
        target = moves[0].to or room
        before, after = self._live[room], self._live.get(target, frozenset())
        values = {fact: value for fact, value in moves[0].writes if fact in after and fact in before}
        forgotten: Iterable[Fact] = ()
        if after is not before:
            values |= dict.fromkeys(after - before, False)
            forgotten = before - after
        settled = self._variables(self._bits[fact] for fact in values)
        replaced = self._variables(self._bits[fact] for fact in forgotten) & settled & self._before
        relation = some(self._manager, (self.relation(move, room, harmless) for move in moves))
        return Step(room, target, moves, relation, self._settling(values), settled, replaced)

    def after(self, step: Step, states: States) -> States:
        states = states.apply_exists(AND, step.relation, step.replaced)
        return (states.substitute(self._advance) if self._advance else states) & step.effect

    def before(self, step: Step, states: States) -> States:
        states = states.apply_exists(AND, step.effect, step.settled)
        states = states.substitute(self._rewind) if self._rewind else states
        return states.apply_exists(AND, step.relation, self._after)

    def with_any_dog(self, states: States) -> States:
        """The same worlds, whatever the puppy's marks and conditions, and whichever helpers are spent."""
        spent = (bit for fact, bit in self._bits.items() if fact.kind == "spent")
        return states.exists(self._variables([*spent, *(bit for dial in self.dog.dials for bit in dial.before)]))

    def with_any(self, states: States, ids: Iterable[str]) -> States:
        """The same states, whatever is so of these things, flags and obstacles."""
        facts = (Fact(kind, id) for id in ids for kind in ("facts", "gone"))
        return states.exists(self._variables(self._bits[fact] for fact in facts if fact in self._bits))

    def situation(self, room: str, state: States) -> Situation:
        """One state as the engine would show it, less its complication and the facts that do not matter."""
        facts = (fact for fact in self._live[room] if fact.kind == "facts")
        so = frozenset(fact.id for fact in facts if (state & self.answering(fact, room)).satisfiable())
        held = frozenset(id for id in CONDITION_IDS if (state & self.dog.held(id)).satisfiable())
        return Situation(self.story, self.outline.catalogue, World(room, facts=so), held)

    def _place(self, room: str) -> str | None:
        return room if room in self.outline.needed else None

    def _variables(self, bits: Iterable[int]) -> BDDFunction:
        return every(self._manager, map(self._manager.var, sorted(bits, reverse=True)))

    def _settling(self, values: Mapping[Fact, bool]) -> States:
        bits = sorted(((self._bits[fact], value) for fact, value in values.items()), reverse=True)
        manager = self._manager
        return every(manager, (manager.var(bit) if value else manager.not_var(bit) for bit, value in bits))
