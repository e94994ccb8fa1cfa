"""Evidence from the words that a line shares with an approach, and from what its deed is done to."""

from collections.abc import Iterable
from functools import cached_property

from storyrunner.puppy.gm.understanding.aims import direct_object, object_of
from storyrunner.puppy.gm.understanding.cast import names_of
from storyrunner.puppy.gm.understanding.evidence.field import Field
from storyrunner.puppy.gm.understanding.gist import Term
from storyrunner.puppy.gm.understanding.lines import NAMED
from storyrunner.puppy.gm.understanding.profiles import Profile, is_at_someone, paths_in
from storyrunner.puppy.gm.understanding.vocabulary import RELATED, SKILL_OF, SYNONYM


class NounEvidence:
    def __init__(self, field: Field) -> None:
        self.field, self.line, self.likeness = field, field.line, field.line.vocabulary.likeness
        line, gist = field.line, field.line.gist
        self.terms = {term.word.stem: term for term in reversed(gist.terms)}
        self.alike = {
            (stem, profile): self._alike(term, profile)
            for stem, term in self.terms.items()
            for profile in field.profiles.values()
        }
        self.paths = paths_in(line.vocabulary, " ".join(clause.text for clause in gist.having("deed", "aim")))
        doing = next(iter(gist.skilled), None)
        self.objects = [word.stem for word in direct_object(line, doing)] if doing and doing.deed.id != "praise" else []
        forceful = doing and doing.deed.manner and SKILL_OF[doing.deed.manner] == "strength"
        words = object_of(doing)[:5] if doing and forceful else ()
        things = (
            term.word for term in gist.terms if term.weight == 1 and not term.verb and not term.word.is_a("@part")
        )
        around = {*self.objects, *field.figure.prose, *names_of(line.vocabulary, line.situation.room.name)}
        self.places = [
            word.stem
            for word in things
            if line.vocabulary.is_thing(word) and word.stem not in around and word not in line.figurative
        ]
        self.at_someone = is_at_someone(line.vocabulary, words)
        self.forced = {figure for word in words for figure in line.cast.meant([word])}

    def of(self, profile: Profile) -> dict[str, float]:
        shared, figure = self._shares[profile], self.field.figure
        rivals = (self._shares[rival]["noun"] for rival in self.field.rivals(profile))
        covered = (sum(self._best([stem], self.terms) for stem in each) / len(each) for each in profile.phrases if each)
        apart = profile.objects - figure.names.keys()
        names_obstacle = not figure.nature and self.line.mentions.get(figure, 0) > NAMED
        return {
            **shared,
            **self._done_to(profile),
            "rival_named": max(0, max(rivals, default=0) - 2 * shared["noun"]),
            "phrase": max(covered, default=0) ** 2,
            "other_path": bool(profile.paths and self.paths and not profile.paths & self.paths),
            "unsaid": bool(apart) and names_obstacle and not shared["noun"],
        }

    @cached_property
    def _shares(self) -> dict[Profile, dict[str, float]]:
        return {profile: self._shared(profile) for profile in self.field.profiles.values()}

    def _shared(self, profile: Profile) -> dict[str, float]:
        field, words, noun, told = self.field, 0.0, 0.0, 0.0
        for stem, term in self.terms.items():
            alike, rivals = self.alike[stem, profile], [self.alike[stem, rival] for rival in field.rivals(profile)]
            if alike:
                common = any(self.line.cast.pointing(stem, one) > NAMED for one in (field.figure, *field.behind))
                telling = (0.6 if common else 1) / (1 + 0.7 * sum(min(1, rival / alike) for rival in rivals))
                words += term.weight * alike * telling * (0.4 if term.verb else 1)
            if term.verb:
                continue
            if alike > RELATED >= max(rivals, default=0) and stem not in field.title and not term.word.is_a("@name"):
                noun = max(noun, term.weight * alike * (0.6 if stem in field.figure.names else 1))
            if alike < 0.5 and (echo := self._best([stem], profile.told)) > RELATED:
                told += term.weight * echo
        return {"words": 1.5 * words / (0.8 + words), "noun": noun, "told": min(1, told)}

    def _done_to(self, profile: Profile) -> dict[str, float]:
        field, figure = self.field, self.field.figure
        known = {*profile.words, *profile.told, *figure.names, *figure.prose}
        familiar = max(self._best(self.objects, [*profile.words, *figure.names]), self._best(self.objects, known) / 2)
        parts = set(self.objects) - field.title
        mine = not parts.isdisjoint(profile.words)
        theirs = any(not parts.isdisjoint(rival.words) for rival in field.rivals(profile))
        friends = (one for one in self.forced if one.referent.kind == "puppy" and one not in field.behind)
        apart = profile.objects and not self._best(profile.objects, [*self.terms, *figure.names, *figure.prose])
        on_obstacle = figure in self.forced and not figure.nature
        return {
            "other_victim": self.at_someone and not profile.at_someone and figure.nature != "animal",
            "other_place": bool(self.places) and self._best(self.places, known) <= RELATED,
            "rival_noun": theirs and not mine,
            "other_noun": max(0, 1 - familiar / SYNONYM) if self.objects else 0,
            "other_object": any(known.isdisjoint(one.names) for one in friends) or bool(apart and on_obstacle),
        }

    def _alike(self, term: Term, profile: Profile) -> float:
        if term.verb:
            return profile.words.get(term.word.stem, 0)
        return max((weight * self.likeness(term.word.stem, stem) for stem, weight in profile.words.items()), default=0)

    def _best(self, some: Iterable[str], others: Iterable[str]) -> float:
        return max((self.likeness(one, other) for one in some for other in others), default=0)
