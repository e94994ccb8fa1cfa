"""Weighing the evidence that a line means each of the approaches at hand."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from storyrunner.puppy.engine.actions import Attempt
from storyrunner.puppy.gm.understanding.aims import aim_at, manner_of
from storyrunner.puppy.gm.understanding.cast import Figure, names_of
from storyrunner.puppy.gm.understanding.gist import Doing, Term
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.profiles import Profile, profile_of
from storyrunner.puppy.gm.understanding.vocabulary import RELATED, SKILL_OF, SOCIAL, Deed
from storyrunner.puppy.story import Approach, Obstacle, mentioned

# What each kind of evidence is worth. An approach whose sum is above 0 is likelier meant than not.
WORTH = {
    "base": -4.0,
    "deed": 3.0,
    "explained": 1.5,
    "unexplained": -1.5,
    "verb": 0.8,
    "skill": 1.5,
    "social": 1.0,
    "words": 2.5,
    "told": 0.7,
    "phrase": 1.5,
    "obstacle": 1.0,
    "elsewhere": -2.5,
    "means": 3.5,
    "no_means": -1.2,
    "other_means": -1.5,
    "unmet": -1.2,
    "hidden": -0.5,
    "unwanted": -4.0,
}
_KIN, _SAME_MANNER = 0.6, 0.5


@dataclass(frozen=True)
class Match:
    obstacle: Obstacle
    approach: Approach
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
                    "obstacle": aimed,
                    "elsewhere": elsewhere,
                    "unmet": unmet,
                    "hidden": approach.hidden,
                }
                evidence |= self._of_deeds(profile) | self._of_words(profile) | self._of_means(approach, profile)
                yield Match(self.obstacle, approach, evidence)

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
        doings = self.gist.doings
        fits = [(doing, self._fit(doing, profile)) for doing in doings]
        # The senses of one word stand or fall together.
        by_word: dict[object, tuple[float, float]] = {}
        for doing, fit in fits:
            weight, best = by_word.get(doing.words[:1], (0, 0))
            by_word[doing.words[:1]] = max(weight, self._weight(doing)), max(best, fit * (0.8 if doing.loose else 1))
        total = sum(weight for weight, _ in by_word.values())
        called = [self.skills.get(skill, 0) for skill in profile.skills]
        top = max([0.6, *self.skills.values()])
        skill = (max(called) + sum(called) / len(called)) / 2 / top if called else 0.3
        unwanted = (weight for deed, weight in profile.deeds.items() if deed in self.gist.unwanted)
        deed = max((min(1, self._salience(doing)) * fit for doing, fit in fits), default=0)
        return {
            "deed": deed,
            "explained": sum(weight * fit for weight, fit in by_word.values()) / max(total, 0.8),
            "unexplained": max((weight * (1 - fit) for weight, fit in by_word.values()), default=0),
            "skill": skill,
            "social": skill if profile.skills <= SOCIAL and called else 0,
            "unwanted": max(unwanted, default=0) * (1 - deed),
        }

    def _weight(self, doing: Doing) -> float:
        return min(1, doing.weight) * (1 if doing.deed.manner else 0.3)

    def _salience(self, doing: Doing) -> float:
        """A mild deed counts almost in full when the line has nothing stronger."""
        strongest = max(map(self._weight, self.gist.doings))
        weight = doing.weight if doing.deed.manner or strongest < 0.5 else doing.weight * 0.6
        return weight / max(strongest, 0.7)

    def _fit(self, doing: Doing, profile: Profile) -> float:
        return max((weight * _kinship(doing.deed, deed) for deed, weight in profile.deeds.items()), default=0)

    def _of_words(self, profile: Profile) -> dict[str, float]:
        likeness, terms = self.vocabulary.likeness, self.gist.terms
        shared = told = 0.0
        for term in {term.word.stem: term for term in reversed(terms)}.values():
            alike = self._likeness(term, profile)
            rivals = [self._likeness(term, other) for other in self.profiles.values() if other is not profile]
            telling = 1 / (1 + 0.7 * sum(min(1, rival / alike) for rival in rivals)) if alike else 0
            if any(self.line.cast.pointing(term.word.stem, figure) > NAMED for figure in self.its_own):
                telling *= 0.6
            shared += term.weight * alike * telling * (0.4 if term.verb else 1)
            if alike < 0.5 and not term.verb:
                echo = max((likeness(term.word.stem, stem) for stem in profile.told), default=0)
                told += term.weight * echo * (echo > RELATED)
        said = {term.word.stem for term in terms}
        covered = (
            sum(max((likeness(stem, other) for other in said), default=0) for stem in phrase) / len(phrase)
            for phrase in profile.phrases
            if phrase
        )
        opening = {clause.words[0].stem for clause in self.gist.having("deed")}
        return {
            "words": 1.5 * shared / (0.8 + shared),
            "told": min(1, told),
            "verb": max(
                (t.weight for t in terms if t.word.stem in profile.verbs and (t.verb or t.word.stem in opening)),
                default=0,
            ),
            "phrase": max(covered, default=0) ** 2,
        }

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


def _kinship(one: Deed, other: Deed) -> float:
    if one is other:
        return 1
    kin = (other.id in one.kin) + (one.id in other.kin)
    if kin:
        return _KIN + 0.1 * (kin - 1)
    return _SAME_MANNER if one.manner and one.manner == other.manner else 0
