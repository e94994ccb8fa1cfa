"""Who and what a line can be about, and the words that point at each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from storyrunner.puppy.gm.grammar import definite, is_plural
from storyrunner.puppy.gm.intents import Referent
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.understanding.phrases import Word
from storyrunner.puppy.gm.understanding.vocabulary import RELATED, SYNONYM, Vocabulary
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Entity, Obstacle, Story, Text, mentioned

_MODIFIER, _ID, _ANY_OF_ITS_KIND = 0.55, 0.7, 0.6
_GENDERS = (frozenset({"he", "him", "his"}), frozenset({"she", "her"}))
_GRAMMAR = ("@small", "@determiner", "@possessive", "@preposition", "@auxiliary", "@subject", "@asking", "@negative")


@dataclass(frozen=True, slots=True, eq=False)
class Figure:
    referent: Referent
    names: Mapping[str, float]  # stem: how surely it means this one
    nature: str | None = None  # devil, puppy or animal
    prose: frozenset[str] = frozenset()  # the stems of what is told of it
    here: bool = True
    pronouns: frozenset[str] = frozenset()  # he or she, where its description tells

    def may_be(self, pronoun: Word) -> bool:
        return not self.pronouns or pronoun.text in self.pronouns


def referent_of(figure: Figure | None) -> Referent | None:
    return figure.referent if figure else None


class Cast:
    def __init__(self, situation: Situation, vocabulary: Vocabulary, props: Iterable[Referent] = ()) -> None:
        self.situation, self.vocabulary = situation, vocabulary
        self.entities = [self.entity(entity) for entity in situation.in_reach]
        if (devil := situation.devil) and devil not in situation.in_reach:
            self.entities.append(self.entity(devil, here=False))
        at_hand = dict.fromkeys((*situation.obstacles, *situation.room_obstacles))
        self.entities += [self.entity(entity, here=False) for entity in self._called_on()]
        self.obstacles = {obstacle.id: self._obstacle(obstacle) for obstacle in at_hand}
        self.props = [Figure(prop, names_of(vocabulary, prop.name)) for prop in props]
        self.figures = [*self.entities, *self.obstacles.values(), *self.props]

    def entity(self, entity: Entity, here: bool = True) -> Figure:
        names = names_of(self.vocabulary, entity.name, entity.aka, entity.id)
        nature = self._nature(names) if entity.kind == "thing" else entity.kind
        referent = Referent(entity.kind, entity.id, definite(entity.name))
        return Figure(referent, names, nature, self._stems(entity.text), here, _pronouns_of(entity))

    @cached_property
    def prose(self) -> dict[str, str]:
        """The words that the player has been told here, by stem."""
        situation = self.situation
        texts = [situation.room.text, *(situation.obstacle(id).text for id in self.obstacles)]
        texts += [entity.text for entity in situation.in_reach]
        told = [situation.room.name, *map(self._told, texts)]
        return {word.stem: word.text for text in told for word in content_words(self.vocabulary, text)}

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset(stem for figure in self.figures for stem, sure in figure.names.items() if sure > _ID)

    @cached_property
    def proper_names(self) -> frozenset[str]:
        living = (figure for figure in self.entities if figure.nature)
        near = (stem for figure in living for stem, sure in figure.names.items() if sure > _ID)
        return frozenset(near)

    @cached_property
    def far_names(self) -> Mapping[str, Entity]:
        return _proper_names(self.vocabulary, self.situation.story)

    @cached_property
    def spellings(self) -> frozenset[str]:
        """What a misspelt word may be mended to. Nothing here comes from a hidden approach."""
        situation = self.situation
        owners: list[Entity | Obstacle] = [*situation.in_reach, *map(situation.obstacle, self.obstacles)]
        texts = [text for owner in owners for text in (owner.name, owner.id, *owner.aka)]
        texts += [figure.referent.name for figure in self.figures] + list(situation.room.exits)
        texts += [
            situation.story.rooms[way.to].name
            for way in situation.room.exits.values()
            if way.to in situation.story.rooms
        ]
        texts += [word for word, _ in situation.topics()]
        shown = (way for obstacle in situation.obstacles for way in obstacle.approaches.values() if not way.hidden)
        texts += [phrase for way in shown for phrase in way.say]
        return frozenset(
            {*self.prose.values(), *(word.text for t in texts for word in content_words(self.vocabulary, t))}
        )

    def is_authors(self, text: str) -> bool:
        """Whether an approach at hand has this very word, so that it needs no mending."""
        ways = (way for obstacle in self.situation.obstacles for way in obstacle.approaches.values())
        return any(word.text == text for way in ways for say in way.say for word in content_words(self.vocabulary, say))

    def is_authors_kind(self, word: Word) -> bool:
        """Whether an approach that needs nobody has this word, or one of its sense."""
        ways = (way for obstacle in self.situation.obstacles for way in obstacle.approaches.values())
        entities = self.situation.story.entities
        free = (way for way in ways if not any(need.id in entities for need in mentioned(way.needs)))
        said = (its.stem for way in free for say in way.say for its in content_words(self.vocabulary, say))
        return any(self.vocabulary.likeness(word.stem, stem) > RELATED for stem in said)

    def is_foreign(self, word: Word) -> bool:
        """Whether nothing here has it, so that a story of dragons may have its dragon."""
        if any(
            its.stem == word.stem
            for topic, _ in self.situation.topics()
            for its in content_words(self.vocabulary, topic)
        ):
            return False
        return word.stem not in self.prose and not (
            any(
                self.vocabulary.likeness(word.stem, told) > RELATED
                for told, text in self.prose.items()
                if self.vocabulary.is_noun(text)
            )
            or self.meant([word])
            or self.is_authors(word.text)
        )

    def pointing(self, stem: str, figure: Figure) -> float:
        """How surely a word means this figure."""
        likeness = self.vocabulary.likeness
        sure = max((likeness(stem, name) * weight for name, weight in figure.names.items()), default=0)
        if (
            figure.nature in ("devil", "puppy")
            and self.vocabulary.nature(stem) == figure.nature
            and "kin" not in self.vocabulary.families(stem)
        ):
            sure = max(sure, _ANY_OF_ITS_KIND)
        return sure if figure.here else sure * 0.9

    def meant(self, words: Sequence[Word], among: Iterable[Figure] | None = None) -> list[Figure]:
        """The figures that a noun phrase fits best: more than one if it cannot tell them apart."""
        stems = [word.stem for word in words if not word.is_a(*_GRAMMAR)]
        ends_in_thing = bool(words) and self.vocabulary.is_thing(words[-1])
        fits: dict[Figure, float] = {}
        for figure in self.figures if among is None else among:
            sure = [self.pointing(stem, figure) for stem in stems]
            if max(sure, default=0) >= (_MODIFIER if sure and sure[-1] > RELATED else 1 if ends_in_thing else SYNONYM):
                told = sum(stem in figure.prose for stem in stems)
                fits[figure] = sum(each for each in sure if each > RELATED) + 0.1 * told
        best = max(fits.values(), default=0)
        return [figure for figure, fit in fits.items() if fit > best - 0.05]

    def stranger(self, word: Word, nature: str) -> Figure:
        """Someone whom the story does not list."""
        referent = Referent(
            "puppy" if nature == "puppy" else "devil" if nature == "devil" else "scenery", word.text, f"the {word.text}"
        )
        return Figure(referent, {word.stem: 1}, nature, here=word.stem in self.prose)

    def behind(self, obstacle: Figure) -> list[Figure]:
        """The characters that an obstacle's name or text speaks of."""
        said = {*obstacle.names, *obstacle.prose}
        return [
            figure
            for figure in self.entities
            if figure.nature and not said.isdisjoint(self._known_as(figure, is_plural(obstacle.referent.name)))
        ]

    def _known_as(self, figure: Figure, among_many: bool) -> set[str]:
        """A puppy is not "the dogs", nor any "dog" if it follows or is an obstacle by name."""
        names = {stem for stem, sure in figure.names.items() if sure > _ID}
        own = {stem for stem in names if not self.vocabulary.nature(stem)}
        titles = (names_of(self.vocabulary, obstacle.name) for obstacle in self.situation.room_obstacles)
        placed = figure.referent.id in self.situation.world.facts or any(own & title.keys() for title in titles)
        return own if figure.nature == "puppy" and (placed or among_many) else names

    def _called_on(self) -> Iterable[Entity]:
        """Characters who are not in the room, though an approach names them."""
        known = {figure.referent.id for figure in self.entities}
        ways = (way for obstacle in self.situation.obstacles for way in obstacle.approaches.values() if not way.hidden)
        capitalised = (part for way in ways for phrase in way.say for part in phrase.split() if part[0].isupper())
        named = (self.far_names.get(word.stem) for part in capitalised for word in content_words(self.vocabulary, part))
        return dict.fromkeys(entity for entity in named if entity and entity.id not in known)

    def _obstacle(self, obstacle: Obstacle) -> Figure:
        own_id = obstacle.id if obstacle.id in self.situation.story.obstacles else ""
        names = names_of(self.vocabulary, obstacle.name, obstacle.aka, own_id)
        figure = Figure(
            Referent("obstacle", obstacle.id, definite(obstacle.name)), names, None, self._stems(obstacle.text)
        )
        return Figure(figure.referent, names, self._living(figure, obstacle), figure.prose)

    def _living(self, figure: Figure, obstacle: Obstacle) -> str | None:
        named = (one.nature for one in self.behind(figure) if any(one.names.get(s, 0) > _ID for s in figure.names))
        if nature := next(named, None) or self._nature(figure.names):
            return nature
        skills = {skill for approach in obstacle.approaches.values() for skill, _ in approach.check}
        if obstacle.material or not (skills & {"eyes", "bark", "tail"} or obstacle is self.situation.complication):
            return None
        told = (self.vocabulary.nature(word.stem) for word in content_words(self.vocabulary, self._told(obstacle.text)))
        return next((one.nature for one in self.behind(figure)), None) or next(filter(None, told), None)

    def _nature(self, names: Mapping[str, float]) -> str | None:
        return next(filter(None, (self.vocabulary.nature(stem) for stem, sure in names.items() if sure > _ID)), None)

    def _told(self, text: Text) -> str:
        variant = self.situation.told(text)
        return variant.text if variant else ""

    def _stems(self, text: Text) -> frozenset[str]:
        return frozenset(word.stem for word in content_words(self.vocabulary, self._told(text)))


@lru_cache(maxsize=256)
def _pronouns_of(entity: Entity) -> frozenset[str]:
    told = {word for variant in entity.text for word in tokens(variant.text)}
    used = [pronouns for pronouns in _GENDERS if pronouns & told]
    return used[0] if len(used) == 1 else frozenset()


@lru_cache(maxsize=2)
def _proper_names(vocabulary: Vocabulary, story: Story) -> Mapping[str, Entity]:
    """Every character by the capitalised words of its name, but for those that mean something else too."""
    characters = (entity for entity in story.entities.values() if entity.kind != "thing")
    named = ((part, entity) for entity in characters for part in entity.name.split() if part.istitle())
    return {
        word.stem: entity
        for part, entity in named
        for word in content_words(vocabulary, part)
        if word.stem not in vocabulary or part == entity.name
    }


@lru_cache(maxsize=2048)
def content_words(vocabulary: Vocabulary, text: str) -> tuple[Word, ...]:
    return tuple(word for word in map(vocabulary.word, tokens(text)) if not word.is_a(*_GRAMMAR))


@lru_cache(maxsize=1024)
def names_of(vocabulary: Vocabulary, name: str, aka: tuple[str, ...] = (), id: str = "") -> Mapping[str, float]:
    names: dict[str, float] = {}
    for phrase in (name, *aka):
        for stem, sure in _weighed(vocabulary, phrase):
            names[stem] = max(sure, names.get(stem, 0))
    for word in content_words(vocabulary, id)[-1:]:
        names.setdefault(word.stem, _ID)
    return names


def _weighed(vocabulary: Vocabulary, phrase: str) -> Iterator[tuple[str, float]]:
    """The head of a name counts in full, as does each capitalised word; "a coil of rope" has two heads."""
    words = [vocabulary.word(token) for token in tokens(phrase)]
    proper = {token for part in phrase.split() if part[:1].isupper() and "'" not in part for token in tokens(part)}
    before_head = True
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.is_a(*_GRAMMAR):
            before_head = before_head and (word is words[0] or word.is_a("of", "and", "@determiner", "@possessive"))
            continue
        last = following is None or (following.is_a(*_GRAMMAR) and following.text != "one")
        yield word.stem, 1 if before_head and (last or word.text in proper) else _MODIFIER
        if following and vocabulary.is_noun(joined := word.text + following.text):
            yield vocabulary.root(joined), 1 if before_head else _MODIFIER
