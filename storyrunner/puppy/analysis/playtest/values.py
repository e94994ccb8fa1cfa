"""The chance of winning from every node of a graph, for many bodies at once, by value iteration.

Marks and conditions only grow, but for removals. So bodies are solved from the most harmed back, each number of marks
from the highest back, and the nodes in an order in which successes lead to those already solved. Only cycles of
successes, and removals, need to be gone over again.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.bodies import Bodies, Group
from storyrunner.puppy.analysis.playtest.checks import ILLEGAL, NO_CHECK, PASSED, RESULTS, SECOND
from storyrunner.puppy.analysis.playtest.graph import UNSEEN
from storyrunner.puppy.analysis.playtest.layout import Block, Layout, Level
from storyrunner.puppy.tables import MARKS_PER_CONDITION as MARKS

_CHUNK = 60_000  # options times bodies that are worked on at once, to stay in the processor's cache
_FEW_BODIES = 200  # of a group that is not worth dividing by what is worn
_PART_CELLS = 2_000_000  # nodes times the bodies that are solved together, where not all are wanted
_MOST_SWEEPS = 2_000
_NOISE = 3e-7  # of single precision
Pause = Callable[[], None]
Rows = Callable[[Array], Array]  # gives those rows of a group's values: [row, body]


@dataclass(frozen=True)
class Aim:
    """What is solved for. By default it is a lower bound on the chance of winning."""

    upper: bool = False
    # What is left of a win's worth after a free action, a turn, a mark and a condition.
    action: float = 1
    turn: float = 1
    mark: float = 1
    condition: float = 1
    rounds: int = 20  # at most, for removals
    settled: float = 2e-5  # a round that changes no value by more is the last
    tolerance: float = 0  # the share by which a value must rise for a cycle to be swept again

    def kept(self, is_turn: Array) -> Array:
        return np.where(is_turn, self.turn, self.action).astype(np.float32)


def solve(layout: Layout, dogs: Bodies, aim: Aim, pause: Pause = lambda: None) -> Iterator[tuple[Group, Array]]:
    """Each group's values: [marks, node, body]. `pause` is called often, and may raise to stop the work."""
    tables: dict[Group, _Table] = {}
    for lasting in sorted({group.lasting for group in dogs.groups}, reverse=True):
        known: dict[Group, Rows] = {group: table.rows for group, table in tables.items()}
        tables = {group: _Table(layout, dogs, group, aim, pause) for group in dogs.layer(lasting)}
        _solve_layer([*tables.values()], known | {one: table.rows for one, table in tables.items()}, layout, aim)
        yield from ((group, table.values) for group, table in tables.items())


def solve_start(layout: Layout, dogs: Bodies, body: int, marks: int, aim: Aim, pause: Pause) -> tuple[float, float]:
    """A body's value at the start; and the most that was added to it to make sure of an upper bound.

    It holds few bodies at a time, and keeps of them only the rows to which a permanent condition leads.
    """
    rows, size = layout.after_permanent, _PART_CELLS // len(layout.graph) + 1
    kept: dict[Group, Array] = {}  # [body, row]
    value = excess = 0.0
    for lasting in sorted({group.lasting for group in dogs.groups}, reverse=True):
        worn = (group for group in dogs.layer(lasting) if group.worn)
        layer, most = {group: np.empty((len(dogs.groups[group]), len(rows)), np.float32) for group in worn}, 0.0
        for part in dogs.parts(lasting, size):
            places = {group: dogs.groups[group].searchsorted(some) for group, some in part.groups.items()}
            known: dict[Group, Rows] = {
                group: partial(_rows_among, kept[group][places[group]].T.copy(), rows) for group in kept.keys() & places
            }
            tables = {group: _tables(layout, part, group, aim, pause) for group in part.layer(lasting)}
            known |= {group: partial(_rows_together, some) for group, some in tables.items()}
            most = max(most, _solve_layer([*chain(*tables.values())], known, layout, aim))
            for group in tables:
                if group.worn:
                    layer[group][places[group]] = known[group](rows).T
                for place in np.flatnonzero(part.groups[group] == body):
                    value = float(known[group](np.array([marks * len(layout.graph) + layout.graph.start]))[0, place])
        kept, excess = layer, excess + most
    return value, excess


def _tables(layout: Layout, dogs: Bodies, group: Group, aim: Aim, pause: Pause) -> "list[_Table]":
    """Few removals are open to any one puppy, so a large group is divided by what is worn."""
    some = dogs.groups[group]
    if not (group.worn and layout.has_cures and len(some) > _FEW_BODIES):
        return [_Table(layout, dogs, group, aim, pause)]
    worn = bodies.held(some) & bodies.WORN_BITS
    return [
        _Table(layout.wearing(bits), dogs.only(dogs.groups | {group: some[worn == bits]}), group, aim, pause)
        for bits in np.unique(worn).tolist()
    ]


def _rows_among(table: Array, listed: Array, rows: Array) -> Array:
    return table.take(listed.searchsorted(rows), axis=0)


def _rows_together(tables: "list[_Table]", rows: Array) -> Array:
    if len(tables) == 1:
        return tables[0].rows(rows)
    order = np.concatenate([table.bodies for table in tables]).argsort()
    return np.hstack([table.rows(rows) for table in tables]).take(order, axis=1)


def _solve_layer(tables: "list[_Table]", known: Mapping[Group, Rows], layout: Layout, aim: Aim) -> float:
    """Tables with equally many permanent conditions. Gives the most that was added to a value for an upper bound."""
    change, groups = 0.0, {table.group for table in tables}
    for number in range(aim.rounds if layout.has_cures else 1):
        change = max([table.solve(known) for table in tables])
        if change <= aim.settled and number >= len(groups) - 1:
            break
    added = _raise_to_bound(tables, known, change) if aim.upper and change > _NOISE else 0
    return 1 if any(table.gave_up for table in tables) else added


def _raise_to_bound(tables: "list[_Table]", known: Mapping[Group, Rows], change: float) -> float:
    """Rounds come from below. Values that a round does not raise are an upper bound, so margins are added until so.

    Gives the largest rise in all.
    """
    margin, before = change / 2, [table.values.copy() for table in tables]
    while change > _NOISE:
        for table in tables:
            table.lift(margin)
        change, margin = max([table.solve(known) for table in tables]), margin * 3
    return max(float((table.values - values).max()) for table, values in zip(tables, before, strict=True))


class _Table:
    """The values of one group of bodies, in the rows that `Arrangement` describes."""

    def __init__(self, layout: Layout, dogs: Bodies, group: Group, aim: Aim, pause: Pause) -> None:
        self._dogs, self.group, self._aim, self._pause, graph = dogs, group, aim, pause, layout.graph
        self._order, self._in_rounds = layout.worn if group.worn else layout.bare, layout.has_cures
        self.bodies, self._first_third = dogs.groups[group], MARKS * len(graph)
        rows = self._first_third + len(self._order.thirds) + len(self._order.removals)
        self._table = np.zeros((rows, len(self.bodies)), np.float32)
        self.values = self._table[: self._first_third].reshape(MARKS, len(graph), -1)
        if aim.upper:
            self.values[:, UNSEEN] = 1
        self.values[:, [node for node, result in enumerate(graph.program.results) if result == "won"]] = 1
        self._odds, self._slack = self._chances()
        self._solved, self._changing = False, self._order.nodes[layout.may_cure.take(self._order.nodes)]
        self._repeated = [level for level in self._order.levels if layout.may_cure[level.blocks[0].nodes[0]]]
        self.gave_up = False  # on a cycle, which an upper bound then counts as won

    def rows(self, rows: Array) -> Array:
        return self._table.take(rows, axis=0)

    def solve(self, tables: Mapping[Group, Rows]) -> float:
        """One round. Gives the largest rise."""
        if not (self._solved and self.group.worn):
            self._price_thirds(tables)
        if len(self._order.removals):
            self._price_removals(tables)
        chunks = [*self._chunks(self._repeated if self._solved else self._order.levels)]
        change, self._solved = 0.0, True
        for marks in reversed(range(MARKS)):
            before = self.values[marks].copy() if self._in_rounds else None
            for levels in chunks:
                self._pause()
                self._solve_levels(marks, levels)
            if before is not None:
                change = max(change, float((self.values[marks] - before).max()))
        return change

    def lift(self, margin: float) -> None:
        nodes = self._changing
        self.values[:, nodes] = np.minimum(self.values[:, nodes] + np.float32(margin), 1)

    def _chances(self) -> tuple[Array, Array | None]:
        """[result, kind, body]. Where a modifier is vague these are the least chances, and the slack is the rest."""
        kinds, program, aim = self._order.examples, self._order.graph.program, self._aim
        trials, vague = program.trials, (bodies.digits(self.bodies, bodies.LASTING) == bodies.VAGUE).any()
        cases = [bodies.modifiers(self.bodies, digit).T for digit in (self._dogs.digits if vague else [0])]
        listed, places = np.unique(kinds.trials * 2 + self._order.example_loops, return_inverse=True)
        listed, loops = listed // 2, listed % 2 > 0
        first, second, by_result = trials.first[listed], trials.second[listed], np.moveaxis(trials.chances, 3, 0)
        odds = np.ones((RESULTS, len(listed), len(self.bodies)), np.float32)
        for one in cases:
            for other in cases if trials.size[listed].max(initial=0) > 1 else cases[:1]:
                chances = by_result[:, listed[:, None], one[first], other[second]]
                chances[PASSED, loops] = 0
                chances[:, loops] /= chances[:, loops].sum(axis=0).clip(1e-9)
                np.minimum(odds, chances, out=odds)
        unsure = (1 - odds.sum(axis=0)).clip(0) * chances.any(axis=0)
        there = bodies.held(self.bodies) & kinds.tested[:, None] == kinds.held[:, None]
        kept = np.where(kinds.rules < 0, 1, aim.kept(program.is_turn.take(kinds.rules, mode="clip")))
        shares = there * (kinds.chances * kept * (kinds.trials != ILLEGAL)).astype(np.float32)[:, None]
        slack = unsure.take(places, axis=0) * shares if vague else None
        odds = odds.take(places, axis=1) * shares
        odds[1:] *= np.float32(aim.mark)
        return odds, slack

    def _price_thirds(self, tables: Mapping[Group, Rows]) -> None:
        (later, places), thirds = self._dogs.after_condition(self.group), self._order.thirds
        priced = self._table[self._first_third :][: len(thirds)]
        if later not in tables:
            priced[:] = self._aim.upper and later.lasting < bodies.COUNT
            return
        rows, which = np.unique(thirds // bodies.COUNT, return_inverse=True)
        is_open = bodies.open_skills(self.bodies).T
        shares = (is_open / is_open.sum(axis=0)).astype(np.float32)
        # The condition falls on the skill that failed where it can, and otherwise the table is thrown.
        direct = (is_open & self._dogs.by_skill).astype(np.float32)
        weights = self._dogs.weights * np.float32(self._aim.condition)
        step = _CHUNK // bodies.COUNT // len(self.bodies) + 8
        for start in range(0, len(rows), step):
            after = tables[later](rows[start : start + step])
            on_skill = sum(after.take(places[..., digit], axis=1) * weight for digit, weight in enumerate(weights))
            thrown = np.einsum("nsb,sb->nb", on_skill, shares)[:, None]
            worth = (on_skill - thrown) * direct + thrown
            those = slice(*which.searchsorted([start, start + step]))
            priced[those] = worth[which[those] - start, thirds[those] % bodies.COUNT]

    def _price_removals(self, tables: Mapping[Group, Rows]) -> None:
        later, places = self._dogs.after_removal(self.group)
        rows, skills = np.divmod(self._order.removals, bodies.COUNT)
        for skill in np.unique(skills).tolist():
            after = tables[later](rows[skills == skill])
            self._table[-len(rows) :][skills == skill] = after.take(places[skill], axis=1)

    def _chunks(self, levels: list[Level]) -> Iterator[list[Level]]:
        step = _CHUNK // len(self.bodies) + 1
        starts = [at for at, (blocks, _) in enumerate(levels) if blocks[-1].last // step > blocks[0].first // step]
        return (levels[first:last] for first, last in pairwise([0, *starts, len(levels)]) if last > first)

    def _failures(self, kinds: Array, trials: Array, rows: Array) -> tuple[Array, Array | None]:
        """What failing adds to each option's worth; and, for the slack, the failure that most suits the bound."""
        sizes, shape = self._order.graph.program.trials.size.take(trials), (len(kinds), len(self.bodies))
        checked, extreme = np.flatnonzero(trials > NO_CHECK), np.maximum if self._aim.upper else np.minimum
        failing = np.zeros((len(checked), shape[1]), np.float32)
        suiting = None if self._slack is None else np.full_like(failing, not self._aim.upper)
        for result in range(1, RESULTS):
            those = np.flatnonzero(sizes.take(checked) > 1) if result == SECOND else slice(None)
            after = self._table.take(rows[result].take(checked[those]), axis=0)
            if suiting is not None:
                suiting[those] = extreme(suiting[those], after)
            after *= self._odds[result].take(kinds.take(checked[those]), axis=0)
            failing[those] += after
        fixed, bound = np.zeros(shape, np.float32), None if suiting is None else np.zeros(shape, np.float32)
        fixed[checked] = failing
        if bound is not None:
            bound[checked] = suiting
        return fixed, bound

    def _solve_levels(self, marks: int, levels: list[Level]) -> None:
        table, values, start = self._table, self.values[marks], levels[0].blocks[0].first
        part, extreme = slice(start, levels[-1].blocks[-1].last), np.maximum if self._aim.upper else np.minimum
        kinds, rows = self._order.kinds[part], self._order.rows[marks, :, part]
        fixed, bound = self._failures(kinds, self._order.options.trials[part], rows)
        passing, onward = self._odds[PASSED].take(kinds, axis=0), rows[PASSED]
        slack = None if self._slack is None else self._slack.take(kinds, axis=0)

        def best(block: Block, first: int, last: int) -> Array:
            own = slice(first - start, last - start)
            worth = table.take(onward[own], axis=0)
            doubt = None if slack is None or bound is None else slack[own] * extreme(worth, bound[own])
            worth *= passing[own]
            worth += fixed[own]
            if doubt is not None:
                worth += doubt
            if len(worth) == len(block.nodes):
                return worth
            return _combining(block).reduce(worth.reshape(-1, len(block.nodes), worth.shape[1]))

        for blocks, cyclic in levels:
            if cyclic:
                self._sweep(values, blocks, best)
            else:
                for block in blocks:
                    values[block.nodes] = best(block, block.first, block.inner)

    def _sweep(self, values: Array, blocks: list[Block], best: Callable[[Block, int, int], Array]) -> None:
        """Until no value of a cyclic level rises."""
        swept, margin = [], np.float32(1 + self._aim.tolerance)
        for block in blocks:
            leaving = best(block, block.first, block.inner)
            # From above, a cycle would keep whatever value it had.
            values[block.nodes] = leaving if self._aim.upper else np.maximum(leaving, values.take(block.nodes, axis=0))
            swept += [(block, leaving)] * (block.last > block.inner)
        for _ in range(_MOST_SWEEPS):
            rising = False
            for block, leaving in swept:
                found = _combining(block)(best(block, block.inner, block.last), leaving)
                np.minimum(found, 1, out=found)
                rising = rising or bool((found > values.take(block.nodes, axis=0) * margin).any())
                values[block.nodes] = found
            if not rising:
                return
            self._pause()
        self.gave_up = True
        for block in blocks if self._aim.upper else ():
            values[block.nodes] = 1


def _combining(block: Block) -> np.ufunc:
    return np.add if block.is_chance else np.maximum
