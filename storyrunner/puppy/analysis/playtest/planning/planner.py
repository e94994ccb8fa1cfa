"""The two bots that head for a win: which moves they consider. `Judge` chooses between those."""

from collections.abc import Hashable

from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.fast.herd import Herd
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Effect, Move, Place
from storyrunner.puppy.analysis.playtest.model.facts import union
from storyrunner.puppy.analysis.playtest.model.harm import FAILURES, FIRST_CONDITION, SUCCESS
from storyrunner.puppy.analysis.playtest.planning.judge import ALWAYS, NEVER, Judge, Thoughts
from storyrunner.puppy.analysis.playtest.planning.outlook import LOST, Outlook, Outlooks
from storyrunner.puppy.tables import SKILLS

Options = tuple[tuple[Move, ...], Thoughts | None]
_MOST_KEPT = 100_000


class Planner:
    """`careful`, or with `stubborn` the bot that leans on the skill that its puppy was born best at."""

    def __init__(self, atlas: Atlas, outlooks: Outlooks, bases: Array, stubborn: bool) -> None:
        self._atlas, self._outlooks, self._stubborn = atlas, outlooks, stubborn
        self._judge = Judge(atlas, outlooks, bases, stubborn)
        self._lowers: dict[tuple[Outlook, Outlook], bool] = {}
        self._effects: dict[Move, tuple[list[Effect], int]] = {}
        self._options: dict[tuple[tuple[Move, ...], int, Move | None], Options] = {}
        self._prospects: dict[tuple[Move, int, Outlook | None], tuple[int, ...]] = {}

    def sees(self, place: Place) -> int:
        return self._outlooks.sees(place)

    def options(self, place: Place, bits: int) -> Options:
        """With no thoughts, it picks among them at random."""
        menu, outlooks = self._atlas.menu(place, bits), self._outlooks
        if windfall := outlooks.reasons.windfall(menu, bits):
            return (windfall,), None
        errand, removal = (not self._stubborn and outlooks.errands.nearest(place, bits, menu)) or (None, False)
        if errand and not removal:
            return (errand,), None
        menu = tuple(filter(outlooks.reasons.may_help, menu)) or menu
        key = menu, bits & outlooks.sees(place), errand
        if key not in self._options:
            if len(self._options) > _MOST_KEPT:
                self._options.clear()
                self._prospects.clear()
            self._options[key] = self._weigh_up(place, *key)
        return self._options[key]

    def note(self, first: int, moves: tuple[Move, ...], thoughts: Hashable) -> None:
        self._judge.note(first, len(moves), thoughts if isinstance(thoughts, tuple) else None)

    def choose(self, herd: Herd, options: Array) -> None:
        self._judge.choose(herd, options)

    def _weigh_up(self, place: Place, menu: tuple[Move, ...], bits: int, errand: Move | None) -> Options:
        here = self._outlooks.of(place, bits)
        if here is None and not (errand or place.complication):
            return menu, None
        prospects = {move: self._prospect(move, bits, here) for move in menu}
        moves = tuple([move for move in menu if prospects[move][0] != NEVER or move is errand])
        if len(moves) < 2:
            return moves or menu, None
        return moves, tuple([(move.number, move is errand, *prospects[move]) for move in moves])

    def _prospect(self, move: Move, bits: int, here: Outlook | None) -> tuple[int, ...]:
        """The test, and the outlooks here and after, as `Judge` has them."""
        if move not in self._effects:
            third = FIRST_CONDITION + harm.skill_numbers(move.check)[0]
            slots = (*range(FAILURES.stop), third, third + len(SKILLS))
            possible = (*move.failures, *slots[-2:]) if move.check else ()
            effects = [self._atlas.effect(move, slot if slot in possible else SUCCESS) for slot in slots]
            self._effects[move] = effects, union(self._outlooks.reads(effect.place) for effect in effects)
        effects, reads = self._effects[move]
        key = move, bits & reads, here
        if key not in self._prospects:
            found = {effect: self._outlooks.of(*effect.on(bits)) for effect in set(effects)}
            after = [found[effect] for effect in effects]
            now = here or Outlook(LOST)
            rows = [row for outlook in (now, *after) for row in outlook or (now.way, LOST)]
            self._prospects[key] = self._test(move, here, after), *rows
        return self._prospects[key]

    def _test(self, move: Move, here: Outlook | None, after: list[Outlook | None]) -> int:
        """A planner never dithers: short of trouble, whatever it does must bring a win nearer."""
        if move.cures and not self._stubborn:
            return ALWAYS
        in_trouble = move.place.complication and (here is None or here.trouble)
        if in_trouble and move.obstacle and (move.check or not self._atlas.effect(move).place.complication):
            return ALWAYS
        for slot in (SUCCESS, self._outlooks.routes.planned_failures.get(move, SUCCESS)):
            there = after[slot]
            if here and there and (in_trouble or not there.trouble) and self._may_lower(here, there):
                return slot
        return NEVER

    def _may_lower(self, here: Outlook, there: Outlook) -> bool:
        if (here, there) not in self._lowers:
            self._lowers[here, there] = bool((self._outlooks.price(there) < self._outlooks.price(here)).any())
        return self._lowers[here, there]
