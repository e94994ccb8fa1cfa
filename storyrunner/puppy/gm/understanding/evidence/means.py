"""Evidence from the thing or the friend that an approach works with."""

from storyrunner.puppy.gm.understanding.aims import named_hearer
from storyrunner.puppy.gm.understanding.evidence.field import Field
from storyrunner.puppy.gm.understanding.profiles import Profile
from storyrunner.puppy.gm.understanding.vocabulary import RELATED, SKILL_OF, SOCIAL
from storyrunner.puppy.story.model import Approach, Need, mentioned

_UNLISTED, _BY_NAME, _OUTRIGHT = 0.6, 0.65, 0.75


class MeansEvidence:
    def __init__(self, field: Field) -> None:
        self.field, self.line = field, field.line
        self._many_follow = sum(map(self.line.follows, self.line.cast.entities)) > 1
        parts = (word for word in self.line.words if word.is_a("@tool_part"))
        self._names_a_part = any(not self.line.cast.meant([word]) for word in parts)
        self._needed = {profile: _needed(approach) for approach, profile in field.profiles.items()}
        self.means = {profile: self._means(approach, profile) for approach, profile in field.profiles.items()}
        social = (one for one in self.line.gist.skilled[:1] if one.deed.manner and SKILL_OF[one.deed.manner] in SOCIAL)
        self.hearer = next((named_hearer(self.line, doing) for doing in social), None)
        friends = (one.referent.id for one in self.line.named("puppy") if one not in field.behind)
        self.named = dict.fromkeys(friends, _UNLISTED)
        far = (self.line.cast.far_names.get(word.stem) for word in self.line.words if word.is_a("@name"))
        in_cast = {figure.referent.id for figure in self.line.cast.entities}
        self.named |= {one.id: 1 for one in far if one and one.kind == "puppy" and one.id not in in_cast}
        carried = (one for one in self.line.named("thing") if self.line.situation.holds(one.referent.id))
        self.named |= {one.referent.id: _UNLISTED for one in carried if self.line.mentions[one] > _OUTRIGHT}
        self.named |= {id: sure for means in self.means.values() for id, sure in means.items()}
        # Those who follow are always there to be spoken of in passing.
        for figure in filter(self.line.follows, self.line.cast.entities):
            if self.line.mentions.get(figure, 0) < _OUTRIGHT:
                self.named.pop(figure.referent.id, None)

    def of(self, profile: Profile) -> dict[str, float]:
        mine, entities = self.means[profile], self.line.situation.story.entities
        named = max(mine.values(), default=0)
        astray = self._is_for_another(profile)
        tools = [sure for id, sure in mine.items() if entities[id].kind == "thing"]
        partners = [sure for id, sure in mine.items() if entities[id].kind == "puppy" and id in self._needed[profile]]
        return {
            "other_hearer": astray,
            "other_friend": astray and self.hearer is not None and self.hearer.referent.kind == "puppy",
            "means": named,
            "tool": max(tools, default=0),
            "partner": max(partners, default=0) > _OUTRIGHT,
            "no_means": bool(mine) and named < RELATED,
            "other_means": max((sure for id, sure in self.named.items() if id not in mine), default=0),
        }

    def is_friend(self, profile: Profile) -> bool:
        entities = self.line.situation.story.entities
        return any(sure and entities[id].kind == "puppy" for id, sure in self.means[profile].items())

    def _is_for_another(self, profile: Profile) -> bool:
        """Whether a social deed is meant for someone who has no part in the approach."""
        field, hearer, vocabulary = self.field, self.hearer, self.line.vocabulary
        own = [field.figure, *field.behind]
        if not hearer or hearer in own or hearer.referent.id in self.means[profile]:
            return False
        spoken_of = [stem for stem in profile.words if vocabulary.nature(stem) or stem in self.line.cast.proper_names]
        known = [*spoken_of, *(stem for one in own for stem in one.names)]
        is_known = any(self.line.cast.pointing(stem, hearer) > RELATED for stem in known)
        if hearer.referent.kind == "puppy" and hearer.here and (field.figure.nature or field.behind):
            is_known = any(hearer.names.get(stem, 0) > _BY_NAME and not vocabulary.nature(stem) for stem in known)
        return not is_known and bool(spoken_of or field.figure.nature)

    def _means(self, approach: Approach, profile: Profile) -> dict[str, float]:
        """Each by id, with how surely the line names it."""
        line, entities = self.line, self.line.situation.story.entities
        needed = {need.id for need in mentioned(approach.needs) if not need.negated and need.id in entities}
        means = {}
        for figure in line.cast.entities:
            # Where dogs are in the way, "the puppies" are those.
            names = (stem for stem, sure in figure.names.items() if sure > 0.7 and stem in profile.words)
            any_dog = self.field.figure.nature != "puppy" and not (line.follows(figure) and self._many_follow)
            spoken_of = any(any_dog or not line.vocabulary.nature(stem) for stem in names)
            helps = figure.referent.kind == "puppy" and figure not in self.field.behind
            if figure.referent.id in needed or (spoken_of and helps):
                by_a_part = (
                    figure.referent.kind == "thing" and line.situation.holds(figure.referent.id) and self._names_a_part
                )
                means[figure.referent.id] = max(line.mentions.get(figure, 0), _UNLISTED * by_a_part)
        for id in sorted(needed - means.keys()):
            absent, nouns = line.cast.entity(entities[id]), (term for term in line.gist.terms if not term.verb)
            means[id] = max((term.weight * line.cast.pointing(term.word.stem, absent) for term in nouns), default=0)
        return means


def _needed(approach: Approach) -> set[str]:
    """What it cannot do without, as against any one of several."""
    return {need.id for need in approach.needs if isinstance(need, Need) and not need.negated}
