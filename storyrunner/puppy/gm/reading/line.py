"""A line, parsed and resolved once, with all that its readings ask of it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from storyrunner.puppy.gm.frames import SKILL_OF, Frame, Noun
from storyrunner.puppy.gm.nouns import look_up
from storyrunner.puppy.gm.reading.gist import Gist
from storyrunner.puppy.gm.reading.lexicon import lexicon_for, tuning
from storyrunner.puppy.gm.reading.parser import parse
from storyrunner.puppy.gm.reading.resolving import Resolver
from storyrunner.puppy.gm.reading.spelling import mended
from storyrunner.puppy.gm.reading.tokens import tokenise
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import circle, is_noun
from storyrunner.puppy.gm.words import Word, is_english, singular, tokens
from storyrunner.puppy.gm.world.scope import Item
from storyrunner.puppy.story.model import Obstacle, mentioned


class Use(NamedTuple):
    """A noun, and the part that it plays in what is done."""

    noun: Noun
    role: str  # `object`, `tool`, `hope` in an aim, or one of the `roles` of tuning.yaml
    frame: Frame


class Line(Gist):
    def __init__(self, scene: Scene, text: str, earlier: Sequence[Frame] = ()) -> None:
        """`earlier` are the clauses of the same line that have been carried out already."""
        self.scene, self.situation, self.text, self.earlier = scene, scene.situation, text, earlier
        self.lexicon = lexicon_for(scene.story)
        self.resolver = Resolver(scene, self.lexicon)
        self.mended: dict[str, str | None] = {}
        self._called: dict[str, dict[str, float]] = {}
        self.words = tokenise(self.lexicon, text, self._mend)
        super().__init__(self.lexicon, [self.resolver.resolved(frame) for frame in parse(self.lexicon, self.words)])
        self.acting = [frame for frame in self.wanted if frame.mood == "do" and (frame.senses or frame.usual)]
        self.strongest = self.force(self.deeds[0]) if self.deeds else 0

    def _mend(self, word: str) -> str:
        if word not in self.mended:
            known = word in self.lexicon.known or is_english(word) or any(look_up(singular(word)))
            sound = known or len(circle(singular(word))) > 1 or Word(word).is_a("@adverb", "@title")
            self.mended[word] = word if sound else mended(word, self._at_hand, self.lexicon.known)
        return self.mended[word] or word

    @cached_property
    def _at_hand(self) -> set[str]:
        """No word is mended toward a hidden approach."""
        story = self.scene.story
        texts = [text for item in self.resolver.here for text in (item.name, item.text, *map(" ".join, item.names))]
        texts += [say for _, approach in self.situation.approaches() if not approach.hidden for say in approach.say]
        texts += [self.scene.name, *self.situation.room.exits, *(one.name for one in story.rooms.values())]
        texts += [name for entity in story.entities.values() for name in (entity.name, *entity.aka)]
        texts += [name for names in (*story.vocabulary.props.values(), *story.vocabulary.synonyms) for name in names]
        texts += [word for word, _ in self.situation.topics()]
        return set[str]().union(*map(_words_of, texts))

    @cached_property
    def unknown(self) -> list[str]:
        return [word for word, meant in self.mended.items() if meant is None]

    @cached_property
    def nouns(self) -> list[tuple[Noun, float]]:
        """Every noun that is wanted, with the weight of its clause."""
        found = []
        for frame in (*self.wanted, *self.earlier):
            for noun in (*frame.nouns, *([frame.who] if frame.who else ())):
                share = tuning().term_in[frame.mood] * (1 if noun.words else tuning().by_pronoun)
                found += [(one, share) for one in (noun, noun.owner) if one]
        return found

    @cached_property
    def uses(self) -> list[Use]:
        uses = []
        for frame in self.wanted:
            if frame.mood == "aim":
                uses += [Use(noun, "hope", frame) for noun in frame.nouns]
            elif frame.mood in ("do", "order"):
                uses += [Use(noun, "object", frame) for noun in frame.objects]
                uses += [Use(place.noun, tuning().roles[place.relation], frame) for place in frame.places]
                uses += [Use(frame.tool, "tool", frame)] if frame.tool else []
        return uses

    def mention(self, id: str) -> float:
        """How surely the line names one of the story's things or characters."""
        return max(
            [share for noun, share in self.nouns if noun.item and id in (noun.item.id, noun.item.character)], default=0
        )

    def item(self, obstacle: Obstacle) -> Item:
        return next(item for item in self.resolver.here if item.id == obstacle.id and item.kind == "obstacle")

    @cached_property
    def aims(self) -> dict[str, float]:
        """How surely the line is about each obstacle here."""
        standing = dict.fromkeys((*self.situation.obstacles, *self.situation.room_obstacles))
        return {obstacle.id: self._aim(self.item(obstacle)) for obstacle in standing}

    def _aim(self, item: Item) -> float:
        """By its name, by a part, by its text, or by the way that it shuts."""
        sure, of_another = [0.0], set[str]()
        for noun, share in self.nouns:
            if noun.item and (noun.item.obstacle == item.id or noun.item.character == item.character != ""):
                sure.append(share * (tuning().by_part if noun.item.kind == "scenery" else 1))
            elif noun.item and noun.item.kind in ("obstacle", "thing") and not noun.rivals:
                of_another.update(noun.words)
        names = {word for name in item.names for word in name}
        ways = [
            way.word for way in self.situation.room.exits.values() if item.id in (n.id for n in mentioned(way.needs))
        ]
        for term, share in self.terms.items():
            if term in names and term not in of_another:
                sure.append(share * tuning().by_part)
            elif term in ways or (term in item.described and is_noun(term)):
                sure.append(tuning().by_prose)
        return max(sure)

    def hearer(self, frame: Frame) -> Item | None:
        """The first one alive whom the clause names, else whom the line does."""
        nouns = (*([frame.who] if frame.who else ()), *frame.nouns, *(noun for noun, _ in self.nouns if noun.words))
        alive = (one.item for noun in nouns for one in (noun, noun.owner) if one and one.item and one.item.alive)
        return next((item for item in alive if item.kind != "self"), None)

    def skills(self, obstacle: Item | None) -> dict[str, float]:
        """How strongly the line calls for each skill."""
        called = self._called.setdefault(obstacle.nature if obstacle else "", {})
        for deed in () if called else self.deeds:
            verb = self.lexicon.verbs[deed.verb]
            if manner := verb.manner_with(self.nature(deed.frame, obstacle)):
                shares = dict.fromkeys((*verb.other_skills, *verb.skills), tuning().other_skill) | {SKILL_OF[manner]: 1}
                for skill, share in shares.items():
                    before, now = called.get(skill, 0), share * self.force(deed)
                    called[skill] = min(1, max(before, now + tuning().second_deed * before))
        return called

    def nature(self, frame: Frame, obstacle: Item | None) -> str:
        """Of whoever a deed is meant for."""
        whom = self.hearer(frame) or obstacle
        return whom.nature if whom else ""


@lru_cache(maxsize=1024)
def _words_of(text: str) -> frozenset[str]:
    return frozenset(tokens(text))
