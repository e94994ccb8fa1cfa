"""The puppy's marks and conditions as variables of a decision diagram, before and after a move."""

from collections.abc import Hashable, Iterable
from itertools import combinations, product

from oxidd.bdd import BDDFunction, BDDManager

from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.analysis.check.throws import Brings, Failed, marked, plain_dog
from storyrunner.puppy.rules.dog import Condition, Dog
from storyrunner.puppy.tables import MARKS_PER_CONDITION, PERMANENT, REMOVABLE, Skill

States = BDDFunction


def every(manager: BDDManager, parts: Iterable[States]) -> States:
    whole = manager.true()
    for part in parts:
        whole &= part
    return whole


def some(manager: BDDManager, parts: Iterable[States]) -> States:
    whole = manager.false()
    for part in parts:
        whole |= part
    return whole


class Dial:
    """One of a few values, in binary. The bits for before and after a move alternate, which keeps moves small."""

    def __init__(self, manager: BDDManager, values: Iterable[Hashable]) -> None:
        self._manager = manager
        self._codes = {value: code for code, value in enumerate(values)}
        bits = list(manager.add_vars(2 * (len(self._codes) - 1).bit_length()))
        self.before, self.after = bits[::2], bits[1::2]
        self.unchanged = every(
            manager,
            (manager.var(old).equiv(manager.var(new)) for old, new in zip(self.before, self.after, strict=True)),
        )
        self._shown: dict[tuple[Hashable, bool], States] = {}

    def shows(self, value: Hashable, after: bool = False) -> States:
        if (value, after) not in self._shown:
            code, manager = self._codes[value], self._manager
            bits = enumerate(self.after if after else self.before)
            literals = (manager.var(bit) if code >> place & 1 else manager.not_var(bit) for place, bit in bits)
            self._shown[value, after] = every(manager, literals)
        return self._shown[value, after]


class DogBits:
    """Keeps no more of the puppy than the story can tell apart, and never its modifiers."""

    def __init__(self, manager: BDDManager, outline: Outline) -> None:
        self._manager, self._rules = manager, outline.story.rules
        self._counts = range(MARKS_PER_CONDITION if outline.conditions_matter else 1)
        self._wearable: list[Skill | None] = [None, *(REMOVABLE if outline.conditions_matter else ())]
        self._marks, self._worn = Dial(manager, self._counts), Dial(manager, self._wearable)
        self._scars = {
            Condition(id, skill, 0): Dial(manager, (False, True))
            for skill, id in (PERMANENT.items() if outline.permanents_matter else ())
        }
        self.dials = [self._marks, self._worn, *self._scars.values()]
        self.unchanged = every(manager, (dial.unchanged for dial in self.dials))
        self._same_scars = every(manager, (dial.unchanged for dial in self._scars.values()))
        self._steps: dict[Failed, dict[Brings, States]] = {}
        self._codes: dict[Hashable, States] = {}
        self.newborn = self._marks.shows(0) & self._worn.shows(None)
        self.unharmed = self._marks.shows(0) & self._wearing((), after=False)

    def held(self, id: str, after: bool = False) -> States:
        worn = (self._worn.shows(skill, after) for skill in self._wearable if skill and REMOVABLE[skill] == id)
        scars = (dial.shows(True, after) for scar, dial in self._scars.items() if scar.id == id)
        return some(self._manager, (*worn, *scars))

    def wears(self, skill: Skill) -> States:
        return self._worn.shows(skill)

    def cured(self) -> States:
        return self._marks.unchanged & self._worn.shows(None, after=True) & self._same_scars

    def failing(self, failed: Failed, brings: Brings) -> States:
        if len(self._counts) == 1:
            return self.unchanged
        if failed not in self._steps:
            self._steps[failed] = self._tabulate(failed)
        return self._steps[failed][brings]

    def _tabulate(self, failed: Failed) -> dict[Brings, States]:
        kinds: tuple[Brings, ...] = (None, "removable", "permanent")
        steps = dict.fromkeys(kinds, self._manager.false())
        for marks in self._counts:
            after, brings = next(marked(plain_dog((), marks), failed, self._rules))
            counting = self._marks.shows(marks) & self._marks.shows(after.marks, after=True)
            if brings is None:
                steps[None] |= counting & self._worn.unchanged & self._same_scars
                continue
            for dog in self._dogs(marks):
                before = counting & self._wearing(dog.conditions, after=False)
                for after, brings in marked(dog, failed, self._rules):
                    if not after.defeated:
                        steps[brings] |= before & self._wearing(after.conditions, after=True)
        return steps

    def _dogs(self, marks: int) -> list[Dog]:
        worn = [(Condition(REMOVABLE[skill], skill, 0),) if skill else () for skill in self._wearable]
        scars = [held for size in range(len(PERMANENT)) for held in combinations(self._scars, size)]
        return [plain_dog((*removable, *permanent), marks) for removable, permanent in product(worn, scars)]

    def _wearing(self, conditions: tuple[Condition, ...], after: bool) -> States:
        worn = next((condition.skill for condition in conditions if not condition.permanent), None)
        ids = frozenset(condition.id for condition in conditions)
        if (key := (worn, ids, after)) not in self._codes:
            scars = (dial.shows(scar.id in ids, after) for scar, dial in self._scars.items())
            self._codes[key] = every(self._manager, scars) & self._worn.shows(worn, after)
        return self._codes[key]
