"""Which variables can still matter in a world. Worlds that differ only in the others are worth the same."""

from functools import reduce
from operator import or_

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, bits_to_flags, spans
from storyrunner.puppy.analysis.playtest.components import gathered
from storyrunner.puppy.analysis.playtest.program import COMPLICATION, CONVERSATION, OTHERS, PLACE, ROOM, Menu, Program

ALWAYS = (1 << OTHERS) - 1


class Footprints:
    """What can be read and written from each instruction on, as bits. The last entry is for a run that has ended."""

    def __init__(self, program: Program) -> None:
        self.program, menu, nexts = program, program.menu, program.nexts.tolist()
        count = len(program.reads)
        self.reads, self.writes, self.opens = ([0] * (count + 1) for _ in range(3))  # `opens` are lists of the menu
        first = {ROOM: 0, COMPLICATION: 2 * menu.rooms, CONVERSATION: 2 * menu.rooms + menu.complications}
        parts = (program.writes, program.values, program.reads, program.bases, program.sizes.take(program.reads))
        for at, (written, value, read, base, size) in enumerate(zip(*(part.tolist() for part in parts), strict=True)):
            reads, writes, opens = 1 << read, 1 << written, 1 << first[written] + value if written in first else 0
            for then in set(nexts[base : base + size]):
                if then >= 0:
                    reads, writes, opens = (
                        reads | self.reads[then],
                        writes | self.writes[then],
                        opens | self.opens[then],
                    )
            self.reads[at], self.writes[at], self.opens[at] = reads, writes, opens

    def of_rules(self, bits: list[int]) -> list[int]:
        """The union over each rule's blocks."""
        return [reduce(or_, (bits[block] for block in set(blocks))) for blocks in self.program.blocks.tolist()]

    def of_guard(self, guard: int) -> int:
        return self.reads[max(guard, -1)]

    def live(self, menu: Menu) -> list[int]:
        """For each list of the menu, the columns that a rule which can still come to hand may read."""
        rule_reads, rule_opens = self.of_rules(self.reads), self.of_rules(self.opens)
        reads, opens = [ALWAYS] * len(menu.counts), [0] * len(menu.counts)
        for at, rule, guard in zip(
            spans(menu.counts)[0].tolist(), menu.rules.tolist(), menu.guards.tolist(), strict=True
        ):
            reads[at] |= rule_reads[rule] | self.of_guard(guard)
            opens[at] |= rule_opens[rule]
        at_start = sum(1 << at for at in menu.lists(self.program.start[None, ROOM : CONVERSATION + 1])[1:, 0].tolist())
        for room in range(menu.rooms):
            opens[room] |= 1 << menu.rooms + room | at_start
        edges = np.array([bits_to_flags(bits, len(opens)) for bits in opens]).nonzero()
        return gathered(reads, *edges)


class KeepOnly:
    """Puts back to their first values the variables that nothing at hand in a world can come to read."""

    def __init__(self, kept: list[int], program: Program) -> None:
        flags = [bits_to_flags(bits | ALWAYS, len(program.start)) for bits in kept]
        self._menu, self.masks = program.menu, np.array(flags, program.start.dtype)
        self.masks[:, CONVERSATION + 1 : OTHERS] = 0

    def __call__(self, worlds: Array) -> Array:
        # A complication or a talk may have been brought from a room to which there is no way back.
        _, trouble, talk = self._menu.lists(worlds[:, PLACE])
        room, trouble, talk = (self.masks.take(lists, axis=0) for lists in (worlds[:, ROOM], trouble, talk))
        return worlds * (room | trouble | talk)
