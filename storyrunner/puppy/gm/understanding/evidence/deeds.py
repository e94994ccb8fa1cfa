"""Evidence from what the puppy is to do, and with which skill."""

from storyrunner.puppy.gm.understanding.aims import manner_of
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.evidence.field import Field
from storyrunner.puppy.gm.understanding.profiles import Profile
from storyrunner.puppy.gm.understanding.vocabulary import SKILL_OF, SOCIAL, Deed

_MUTUAL_KIN, _KIN, _SAME_MANNER = 0.7, 0.6, 0.5


class DeedEvidence:
    def __init__(self, field: Field) -> None:
        self.gist = field.line.gist
        self.skill_of = {one.deed: SKILL_OF[manner_of(field.line, one, field.figure)] for one in self.gist.skilled}
        self.called: dict[str, float] = {}  # how strongly the line calls for each skill
        for doing in self.gist.skilled:
            for skill, share in self._shares(doing.deed).items():
                before, now = self.called.get(skill, 0), share * doing.weight
                self.called[skill] = min(1, max(before, now + 0.3 * before))

    def of(self, profile: Profile) -> dict[str, float]:
        doings = self.gist.doings
        fits = [(doing, self._fit(doing, profile)) for doing in doings]
        strongest = max([0.5, *map(_weight, doings)])
        deed = max((min(1, one.sure) * fit * min(1, 0.5 + _weight(one) / strongest) for one, fit in fits), default=0)
        # The senses of one word stand or fall together.
        words: dict[object, tuple[float, float]] = {}
        for doing, fit in fits:
            weight, best = words.get(doing.words[:1], (0, 0))
            words[doing.words[:1]] = max(weight, _weight(doing)), max(best, fit * self._standing(doing))
        total = max(0.5, sum(weight for weight, _ in words.values()))
        unexplained = max((weight * (1 - fit) for weight, fit in words.values()), default=0)
        errands = [
            max((_kinship(one.deed, deed) for deed in profile.errands), default=0)
            for one in doings
            if one.anothers and one.deed.manner
        ]
        unwanted = max((weight for its, weight in profile.deeds.items() if its in self.gist.unwanted), default=0)
        called, top = [self.called.get(skill, 0) for skill in profile.skills], max([0.5, *self.called.values()])
        skill = (max(called) + sum(called) / len(called)) / 2 / top if called else 0.3
        social = bool(called) and profile.skills <= SOCIAL
        return {
            "deed": deed,
            "same_deed": min(1, max(0, 5 * (deed - 0.7))),
            "explained": sum(weight * fit for weight, fit in words.values()) / total,
            "unexplained": unexplained,
            "clash": 0 if social else max(0, 2 * unexplained - 1) * max(0, 1 - 2 * deed) * profile.clarity,
            "other_errand": 1 - max(errands, default=1) if profile.errands else 0,
            "errand": max(errands, default=0),
            "unwanted": unwanted * (1 - deed),
            "skill": skill,
            "social": skill * social,
            "vague": skill * (1 - profile.clarity),
            "other_skill": max(self.called.values(), default=0) * (1 - max(called, default=0.3) / top) * (1 - deed / 2),
        }

    def _standing(self, doing: Doing) -> float:
        """A loose sense explains a word well only if the word has no plain one."""
        plain = any(not one.loose and one.words[:1] == doing.words[:1] for one in self.gist.skilled)
        return 1 if not doing.loose else 0.5 if plain else 0.8

    def _shares(self, deed: Deed) -> dict[str, float]:
        """A wag is still a wag when it is meant for a devil, but asking a puppy is hardly sad eyes."""
        assert deed.manner
        usual: dict[str, float] = {SKILL_OF[deed.manner]: 0.9 if deed.with_devil else 0.35}
        return {**dict.fromkeys(deed.other_skills, 0.55), **usual, self.skill_of[deed]: 1}

    def _fit(self, doing: Doing, profile: Profile) -> float:
        fit = max((weight * _kinship(doing.deed, deed) for deed, weight in profile.deeds.items()), default=0)
        # There are few ways to use a social skill, so any of them comes near.
        return max(fit, _SAME_MANNER) if self.skill_of.get(doing.deed) in profile.skills & SOCIAL else fit


def _weight(doing: Doing) -> float:
    return min(1, doing.weight) * (1 if doing.deed.manner else 0.3)


def _kinship(one: Deed, other: Deed) -> float:
    if one is other:
        return 1
    if other.id in one.kin or one.id in other.kin:
        return _MUTUAL_KIN if other.id in one.kin and one.id in other.kin else _KIN
    return _SAME_MANNER if one.manner and one.manner == other.manner else 0
