"""Which facts the walk keeps, in which order, and for how long."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

from storyrunner.puppy.analysis.check.graphs import components
from storyrunner.puppy.analysis.check.moves import Move
from storyrunner.puppy.analysis.check.probing import Fact, Meets, Question
from storyrunner.puppy.rules.actions import Ask, Drop, Take
from storyrunner.puppy.story.model import mentioned


def _asked(question: Question) -> Iterator[Fact]:
    if isinstance(question, Fact):
        yield question
    else:
        lists = [question.needs] if isinstance(question, Meets) else [n for word in question.rivals for n in word]
        yield from (Fact("facts", need.id) for needs in lists for need in mentioned(needs))


class Variables:
    def __init__(self, moves: Mapping[str, list[Move]], unspent: Container[str]) -> None:
        """The helpers in `unspent` can be tried again after a failure."""
        distinct = dict.fromkeys(move for local in moves.values() for move in local)
        # A fact that nothing makes true is false for ever, and needs no variable.
        possible = {fact for move in distinct for fact, value in move.writes if value}
        possible -= {fact for fact in possible if fact.kind == "spent" and fact.id in unspent}
        reads = {
            move: [fact for question in move.guard for fact in _asked(question) if fact in possible]
            for move in distinct
        }
        kept, self.relevant = _relevant(reads)
        self.moves = {room: [move for move in local if move in kept] for room, local in moves.items()}
        self._touched = {
            move: (*reads[move], *sorted(fact for fact, _ in move.writes if fact in self.relevant)) for move in kept
        }
        self.live = self._lifetimes()

    def in_order(self) -> list[Fact]:
        """Diagrams stay small when related facts stand close, so each goes where it is first made true."""
        order: dict[Fact, None] = {}
        for local in self.moves.values():
            for move in local:
                order |= dict.fromkeys(fact for fact in self._touched[move] if (fact, True) in move.writes)
        together: dict[str, list[Fact]] = {}
        for fact in order:
            together.setdefault(fact.id, []).append(fact)
        return [fact for facts in reversed(together.values()) for fact in facts]

    def _lifetimes(self) -> dict[str, frozenset[Fact]]:
        """For each room, the facts that may be set by then and may still be asked for. The rest are forgotten."""
        onward = {room: [m.to for m in local if m.to in self.moves] for room, local in self.moves.items()}
        regions = components({room: dict.fromkeys(filter(None, rooms)) for room, rooms in onward.items()})
        touched = [
            {fact for room in region for move in self.moves[room] for fact in self._touched[move]} for region in regions
        ]
        last = {fact: index for index, facts in enumerate(touched) for fact in facts}
        live: dict[str, frozenset[Fact]] = {}
        carried: frozenset[Fact] = frozenset()
        for index, region in enumerate(regions):
            carried = frozenset(fact for fact in carried | touched[index] if last[fact] >= index)
            live |= dict.fromkeys(region, carried)
        return live


def _relevant(reads: Mapping[Move, list[Fact]]) -> tuple[set[Move], set[Fact]]:
    """Taking, dropping and asking matter only where they change a fact that a move which matters asks for."""
    errands = defaultdict(list)
    waiting = []
    for move in reads:
        if isinstance(move.action, Take | Drop | Ask):
            for fact, _ in move.writes:
                errands[fact].append(move)
        else:
            waiting.append(move)
    moves: set[Move] = set()
    facts: set[Fact] = set()
    while waiting:
        if (move := waiting.pop()) not in moves:
            moves.add(move)
            facts.update(reads[move])
            waiting += (errand for fact in reads[move] for errand in errands.pop(fact, ()))
    return moves, facts
