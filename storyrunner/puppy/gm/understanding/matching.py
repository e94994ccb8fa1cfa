"""Weighing the evidence that a line means each of the approaches at hand."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from storyrunner.puppy.engine.actions import Attempt
from storyrunner.puppy.gm.understanding.aims import aim_at, direct_object, manner_of, object_of
from storyrunner.puppy.gm.understanding.cast import Figure, names_of
from storyrunner.puppy.gm.understanding.gist import Doing, Term
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.profiles import Profile, paths_in, profile_of
from storyrunner.puppy.gm.understanding.vocabulary import RELATED, SKILL_OF, SOCIAL, Deed
from storyrunner.puppy.story import Approach, Obstacle, mentioned

# What each kind of evidence is worth. An approach whose sum is above 0 is likelier meant than not.
WORTH = {
    "base": -2.6,
    "deed": 4.1,
    "explained": 0.9,
    "unexplained": -2.2,
    "vague": 2.2,
    "object": 1.1,
    "bare": 2.1,
    "withdrawn": -6.0,
    "skill": 2.1,
    "social": 0.8,
    "words": 2.7,
    "other_noun": -3.6,
    "other_object": -9.0,
    "noun": 1.5,
    "path": 0.4,
    "other_path": -1.4,
    "clash": -1.8,
    "other_skill": -3.2,
    "told": 1.9,
    "phrase": 1.3,
    "elsewhere": -3.0,
    "means": 2.3,
    "no_means": -1.1,
    "other_means": -2.0,
    "unmet": -2.6,
    "hidden": -0.4,
    "unwanted": -4.0,
}
_KIN, _SAME_MANNER = 0.6, 0.5


@dataclass(frozen=True)
class Match:
    obstacle: Obstacle
    approach: Approach
    aim: float  # how surely the line is about its obstacle
    evidence: Mapping[str, float]

    @cached_property
    def score(self) -> float:
        return sum(WORTH[kind] * amount for kind, amount in self.evidence.items())

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.obstacle.id, self.approach.id)


def matches(line: Line, obstacles: Iterable[Obstacle]) -> list[Match]:
    """The likeliest first. A hidden approach whose needs are unmet is left out, since to refuse it would reveal it."""
    found = [match for obstacle in obstacles for match in _Weighing(line, obstacle).matches()]
    return sorted(found, key=lambda match: -match.score)


class _Weighing:
    def __init__(self, line: Line, obstacle: Obstacle) -> None:
        self.line, self.obstacle, self.gist, self.vocabulary = line, obstacle, line.gist, line.vocabulary
        cast = line.cast
        self.figure = cast.obstacles[obstacle.id]
        self.profiles = {
            approach: profile_of(self.vocabulary, approach, cast.nouns, cast.proper_names)
            for approach in obstacle.approaches.values()
        }
        self.its_own = [self.figure, *cast.behind(self.figure)]
        self.skills = self._skills()
        self.title = {
            *names_of(self.vocabulary, obstacle.name),
            *(stem for one in self.its_own[1:] for stem in one.names),
        }
        self.paths = paths_in(self.vocabulary, " ".join(clause.text for clause in self.gist.having("deed", "aim")))

    def matches(self) -> Iterator[Match]:
        line = self.line
        aimed = aim_at(line, self.figure)
        others = (aim_at(line, figure) for figure in line.cast.obstacles.values() if figure is not self.figure)
        elsewhere = 0 if self.obstacle is line.situation.complication else max(0, max(others, default=0) - aimed)
        for approach, profile in self.profiles.items():
            unmet = not line.situation.meets(approach.needs)
            if not (unmet and approach.hidden):
                evidence = {
                    "base": 1,
                    "elsewhere": elsewhere,
                    "unmet": unmet,
                    "hidden": approach.hidden,
                }
                evidence |= self._of_deeds(profile) | self._of_words(profile) | self._of_means(approach, profile)
                evidence |= self._of_object(profile)
                evidence |= self._together(evidence, approach, profile)
                yield Match(self.obstacle, approach, aimed, evidence)

    def _together(self, evidence: Mapping[str, float], approach: Approach, profile: Profile) -> dict[str, float]:
        """Evidence that tells more, or less, in the light of other evidence."""
        line = self.line
        named = max(evidence["noun"], evidence["means"])
        proposed = line.scene.proposal == Attempt(self.obstacle.id, approach.id)
        return {
            "clash": evidence["clash"] * profile.clarity * (1 - named),
            "other_skill": evidence["other_skill"] * (1 - 0.5 * evidence["deed"]),
            "vague": evidence["skill"] * (1 - profile.clarity),
            "object": evidence["skill"] * named * (1 - evidence["deed"]),
            "bare": named * (1 - min(1, max((one.sure for one in self.gist.doings if not one.deed.vague), default=0))),
            "withdrawn": proposed and line.shows("correcting") and evidence["phrase"] < 0.5,
        }

    def _skills(self) -> dict[str, float]:
        """How strongly the line calls for each skill."""
        skills: dict[str, float] = {}
        for doing in self.gist.skilled:
            assert doing.deed.manner
            called = dict.fromkeys(doing.deed.other_skills, 0.55) | {SKILL_OF[doing.deed.manner]: 0.6}
            called[SKILL_OF[manner_of(self.line, doing, self.figure)]] = 1
            for skill, share in called.items():
                skills[skill] = min(
                    1, skills.get(skill, 0) * 0.3 + max(share * doing.weight, skills.get(skill, 0) * 0.7)
                )
        return skills

    def _of_deeds(self, profile: Profile) -> dict[str, float]:
        fits = [(doing, self._fit(doing, profile)) for doing in self.gist.doings]
        # The senses of one word stand or fall together.
        by_word: dict[object, tuple[float, float]] = {}
        for doing, fit in fits:
            weight, best = by_word.get(doing.words[:1], (0, 0))
            by_word[doing.words[:1]] = max(weight, _weight(doing)), max(best, fit * (0.8 if doing.loose else 1))
        total = sum(weight for weight, _ in by_word.values())
        strongest = max([0.5, *map(_weight, self.gist.doings)])
        deed = max(
            (min(1, doing.sure) * fit * min(1, 0.5 + _weight(doing) / strongest) for doing, fit in fits), default=0
        )
        called = [self.skills.get(skill, 0) for skill in profile.skills]
        top = max([0.5, *self.skills.values()])
        skill = (max(called) + sum(called) / len(called)) / 2 / top if called else 0.3
        social = bool(called) and profile.skills <= SOCIAL
        unwanted = (weight for deed, weight in profile.deeds.items() if deed in self.gist.unwanted)
        unexplained = max((weight * (1 - fit) for weight, fit in by_word.values()), default=0)
        return {
            "deed": deed,
            "explained": sum(weight * fit for weight, fit in by_word.values()) / max(total, 0.5),
            "unexplained": unexplained,
            "clash": 0 if social else max(0, unexplained - 0.5) * 2 * max(0, 1 - 2 * deed),
            "skill": skill,
            "social": skill * social,
            "other_skill": max(self.skills.values(), default=0) * (1 - max(called, default=0.3) / top),
            "unwanted": max(unwanted, default=0) * (1 - deed),
        }

    def _fit(self, doing: Doing, profile: Profile) -> float:
        fit = max((weight * _kinship(doing.deed, deed) for deed, weight in profile.deeds.items()), default=0)
        if doing.deed.manner and profile.skills & SOCIAL:
            # There are few ways to use these skills, so any of them comes near.
            return max(fit, _SAME_MANNER * (SKILL_OF[manner_of(self.line, doing, self.figure)] in profile.skills))
        return fit

    def _of_words(self, profile: Profile) -> dict[str, float]:
        likeness, terms = self.vocabulary.likeness, self.gist.terms
        shared = told = own = 0.0
        for term in {term.word.stem: term for term in reversed(terms)}.values():
            alike = self._likeness(term, profile)
            rivals = [self._likeness(term, other) for other in self.profiles.values() if other is not profile]
            telling = 1 / (1 + 0.7 * sum(min(1, rival / alike) for rival in rivals)) if alike else 0
            if any(self.line.cast.pointing(term.word.stem, figure) > NAMED for figure in self.its_own):
                telling *= 0.6
            shared += term.weight * alike * telling * (0.4 if term.verb else 1)
            if (
                not term.verb
                and alike > RELATED
                and max(rivals, default=0) <= RELATED
                and term.word.stem not in self.title
            ):
                own = max(own, term.weight * alike * (0.6 if term.word.stem in self.figure.names else 1))
            if alike < 0.5 and not term.verb:
                echo = max((likeness(term.word.stem, stem) for stem in profile.told), default=0)
                told += term.weight * echo * (echo > RELATED)
        said = {term.word.stem for term in terms}
        covered = (
            sum(max((likeness(stem, other) for other in said), default=0) for stem in phrase) / len(phrase)
            for phrase in profile.phrases
            if phrase
        )
        return {
            "words": 1.5 * shared / (0.8 + shared),
            "noun": own,
            "path": bool(profile.paths & self.paths),
            "other_path": bool(profile.paths and self.paths and not profile.paths & self.paths),
            "told": min(1, told),
            "phrase": max(covered, default=0) ** 2,
        }

    def _of_object(self, profile: Profile) -> dict[str, float]:
        """What the deed is done to, where the approach does it to something else."""
        doing, likeness = next(iter(self.gist.skilled), None), self.vocabulary.likeness
        if not doing or not doing.deed.manner:
            return {}
        nouns = [word.stem for word in direct_object(self.line, doing)]
        known = {*profile.words, *profile.told, *self.figure.names}
        foreign = bool(nouns) and not any(likeness(noun, stem) for noun in nouns for stem in known)
        if SKILL_OF[doing.deed.manner] != "strength":
            return {"other_noun": foreign}
        named = {figure for word in object_of(doing)[:5] for figure in self.line.cast.meant([word])}
        friend = any(
            one.referent.kind == "puppy" and one not in self.its_own and not one.names.keys() & known for one in named
        )
        said = {term.word.stem for term in self.gist.terms} | self.figure.names.keys() | self.figure.prose
        elsewhere = profile.objects and not any(likeness(its, stem) for its in profile.objects for stem in said)
        whole = self.figure in named and not self.figure.nature and bool(elsewhere)
        return {"other_noun": foreign, "other_object": friend or whole}

    def _likeness(self, term: Term, profile: Profile) -> float:
        if term.verb:
            return profile.words.get(term.word.stem, 0)
        likeness = self.vocabulary.likeness
        return max((weight * likeness(term.word.stem, stem) for stem, weight in profile.words.items()), default=0)

    def _of_means(self, approach: Approach, profile: Profile) -> dict[str, float]:
        """The thing or the friend that an approach works with."""
        mine = self._means(approach, profile)
        named = max(mine.values(), default=0)
        theirs = {id: sure for other, its in self.profiles.items() for id, sure in self._means(other, its).items()}
        theirs |= {
            one.referent.id: 0.6
            for one in self.line.named("puppy")
            if one not in self.its_own and one.referent.id not in theirs
        }
        return {
            "means": named,
            "no_means": bool(mine) and named < RELATED,
            "other_means": max((sure for id, sure in theirs.items() if id not in mine), default=0),
        }

    def _means(self, approach: Approach, profile: Profile) -> dict[str, float]:
        """Each by id, with how surely the line names it."""
        line, entities = self.line, self.line.situation.story.entities
        needed = {need.id for need in mentioned(approach.needs) if not need.negated and need.id in entities}
        means = {}
        for figure in line.cast.entities:
            spoken_of = any(sure > 0.7 and stem in profile.words for stem, sure in figure.names.items())
            helps = figure.referent.kind == "puppy" and figure not in self.its_own
            if figure.referent.id in needed or (spoken_of and helps):
                means[figure.referent.id] = line.mentions.get(figure, 0)
        for id in needed - means.keys():
            entity = entities[id]
            means[id] = self._naming(
                Figure(self.figure.referent, names_of(self.vocabulary, entity.name, entity.aka, id))
            )
        return means

    def _naming(self, absent: Figure) -> float:
        nouns = (term for term in self.gist.terms if not term.verb)
        return max((term.weight * self.line.cast.pointing(term.word.stem, absent) for term in nouns), default=0)


def _weight(doing: Doing) -> float:
    return min(1, doing.weight) * (1 if doing.deed.manner else 0.3)


def _kinship(one: Deed, other: Deed) -> float:
    if one is other:
        return 1
    kin = (other.id in one.kin) + (one.id in other.kin)
    if kin:
        return _KIN + 0.1 * (kin - 1)
    return _SAME_MANNER if one.manner and one.manner == other.manner else 0
