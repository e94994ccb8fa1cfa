"""The GM's verbs, patterns and weights, from `scenes/gm`, with what a story adds to them."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any, NamedTuple

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.puppy.gm.frames import MANNERS, SKILL_OF, Manner
from storyrunner.puppy.gm.nouns import look_up, main_words, singulars
from storyrunner.puppy.gm.patterns import Patterns
from storyrunner.puppy.gm.things import circle, kin, nouns, thing_called
from storyrunner.puppy.gm.words import WORD, Word, listed, singular, tokens, words
from storyrunner.puppy.story.model import Entity, Obstacle, Story

OWN = "own_"  # before a skill, for the class of a story's own verbs
LOOSE = "?"  # after a verb's id, for the phrases that only may mean it


class Verb(NamedTuple):
    """A class of verbs. `schemas/gm-verbs.schema.json` explains each field."""

    manner: Manner | None = None
    with_puppy: Manner | None = None
    with_devil: Manner | None = None
    weight: float = 1
    bite: bool = False
    passing: bool = False
    vague: bool = False
    antic: str = ""
    other_skills: tuple[str, ...] = ()
    kin: tuple[str, ...] = ()

    def manner_with(self, nature: str) -> Manner | None:
        """The same coaxing is sad eyes with a devil, and a wagging tail with a puppy."""
        return {"puppy": self.with_puppy, "devil": self.with_devil}.get(nature) or self.manner

    @property
    def skills(self) -> set[str]:
        return {SKILL_OF[manner] for manner in (self.manner, self.with_puppy, self.with_devil) if manner}


@cache
def _table(name: str) -> Any:
    return read_bundled(bundled("scenes") / "gm" / name, f"gm-{name.removesuffix('.yaml')}")


@cache
def book(section: str) -> Patterns:
    return Patterns(_table("patterns")[section], supple=section in ("usual", "signs", "conditions"))


@cache
def _pattern_words() -> frozenset[str]:
    return frozenset(WORD.findall(" ".join(text for one in _table("patterns").values() for text in one.values())))


def nearest_verb(verb: str) -> str:
    """For one that the patterns lack. The file is short, and is searched where it lies."""
    return _verb_pairs().partition(f"\n{verb} ")[2].partition("\n")[0]


@cache
def _verb_pairs() -> str:
    return "\n" + (bundled("scenes") / "gm" / "verbs.txt").read_text(encoding="ascii")


def retelling() -> Mapping[str, str]:
    told: Mapping[str, str] = _table("patterns")["retold"]
    return told


@cache
def tuning() -> SimpleNamespace:
    return SimpleNamespace(**_table("tuning.yaml"))


def weights() -> Mapping[str, Mapping[str, float]]:
    table: Mapping[str, Mapping[str, float]] = _table("weights.yaml")
    return table


class Lexicon:
    """The vocabulary as one story has it."""

    def __init__(self, story: Story) -> None:
        entries = dict(_table("verbs"))
        for skill, own in story.vocabulary.skills.items():
            entries[OWN + skill] = {"manner": MANNERS[skill][0], "verbs": _as_patterns(own)}  # type: ignore[index]
        self.verbs = {id: _verb(entry) for id, entry in entries.items()}
        self.cues, self.suggested = _by_word(entries, "cues"), _by_word(entries, "things")
        self._synonyms = [
            {" ".join(map(singular, tokens(one))) for one in group} for group in story.vocabulary.synonyms
        ]
        self.senses = Patterns(
            {id: entry["verbs"] for id, entry in entries.items()}
            | {id + LOOSE: entry["loosely"] for id, entry in entries.items() if "loosely" in entry},
            supple=True,
        )
        for group in story.vocabulary.synonyms:
            for label in {self.senses.whole(words(phrase)) for phrase in group} - {None}:
                self.senses.add(str(label), _as_patterns(group))
        characters = [entity for entity in story.entities.values() if entity.kind != "thing"]
        self.names = {
            word
            for entity in characters
            for part in entity.name.split()
            for word in tokens(part)
            if part[0].isupper() and not Word(word).is_a("@determiner", "@preposition")
        }
        parts = (part for one in story.entities.values() for part in one.name.split()[:-1])
        self._shortened = {word for part in parts if part.endswith(".") for word in tokens(part)}
        puppies = (name for one in characters if one.kind == "puppy" for name in (one.name, *one.aka))
        self._friends = {word for name in puppies for word in main_words(name)[-1:]}
        named: list[Entity | Obstacle] = [*story.entities.values(), *story.obstacles.values()]
        self._local = {word for one in named for name in (one.name, *one.aka) for word in main_words(name)[-1:]}
        things = (name for one in story.entities.values() if one.kind == "thing" for name in (one.name, *one.aka))
        self._items = {word for name in things for word in (*main_words(name)[-1:], *singulars(name)[-1:])}
        self._local |= self._items
        self._alive = {word for one in characters for name in (one.name, *one.aka) for word in main_words(name)[-1:]}
        self.classes, self.likeness, self.kinship = cache(self._classes), cache(self._likeness), cache(self._kinship)
        self.circle = cache(self._circle)
        self.deeds = {id for id, verb in self.verbs.items() if verb.antic}  # "a bark" is one, though a tree has it too
        self.known = _pattern_words().union(self.senses.first_words, self.cues, nouns())

    def _likeness(self, said: str, noun: str) -> float:
        """How well one noun stands for another, from 0 to 1."""
        return 1 if any(said in group and noun in group for group in self._synonyms) else kin(said, noun)

    def _circle(self, noun: str) -> frozenset[object]:
        """Two nouns have a likeness only if their circles meet."""
        return circle(noun).union((number,) for number, group in enumerate(self._synonyms) if noun in group)

    def _kinship(self, one: str, other: str) -> float:
        """How alike two classes of verbs are, from 0 to 1."""
        first, second = self.verbs[one], self.verbs[other]
        links = (other in first.kin) + (one in second.kin)
        alike = first.manner is not None and first.manner == second.manner
        return 1 if one == other else float((tuning().same_manner * alike, tuning().kin, tuning().mutual_kin)[links])

    def _classes(self, text: str) -> tuple[str, ...]:
        word, noun = Word(text), singular(text)
        parts, small = look_up(noun).parts, word.is_a("@small", "@preposition", "@auxiliary", "@determiner", "@subject")
        # The dictionary has a noun for nearly any verb, so it is believed only where that is the commoner use.
        thing = thing_called(noun) if not small and (noun in nouns() or parts[:1] in ("n", "")) else None
        books, uses = (self.senses, book("usual")), look_up(word).parts
        opens_a_phrase = any(key in one.first_words for key in (text, word) for one in books)
        known = any(one.whole([word]) for one in books) or word.is_a("@light") or (opens_a_phrase and "v" in uses)
        verb = (known or uses[:1] == "v") and not word.is_a("@preposition", "@self", "@negative")
        alive = noun in self._alive or bool(thing and thing.alive and not verb)
        classes = {
            "@name": text in self.names,
            "@friend": noun in self._friends or bool(thing and thing.sort == "dog"),
            "@title": text in self._shortened,
            "@local": noun in self._local and not small,
            "@item": noun in self._items and not small,
            "@thing": thing and thing.sort != "body",
            "@body": thing and thing.sort == "body",
            "@alive": alive,
            "@plural": noun != text,
            "@someone": alive or text in self.names,
            "@adjective": (parts[:1] == "a" or text in self.cues) and not (small or thing),
            "@object": (
                thing
                or noun in self._local
                or word.is_a("@determiner", "@possessive", "@pronoun", "@someone")
                or (parts[:1] == "a" and not (small or word.is_a("@particle", "@adverb")))
            ),
            "@may_be_verb": "v" in uses and not small,
            "@verb": verb,
            "@base": verb and word == text,
            "@deed": known,
            "@past": verb and word != text and not (thing or word.is_a("@ing") or text.endswith("s")),
            "@tensed": verb and word != text and not (thing or noun in self._local or word.is_a("@ing", "@ed")),
        }
        return tuple(name for name, holds in classes.items() if holds)


class Bag:
    """Some words, each with a weight, among which the one most like a noun is found at once."""

    def __init__(self, lexicon: Lexicon, weights: Mapping[str, float] | Iterable[str]) -> None:
        self._lexicon, self._fits = lexicon, dict[str, float]()
        self.weights = weights if isinstance(weights, Mapping) else dict.fromkeys(weights, 1.0)
        self._near: dict[object, list[str]] = {}
        for word in self.weights:
            for key in lexicon.circle(word):
                self._near.setdefault(key, []).append(word)

    def fit(self, noun: str) -> float:
        """How well a noun stands for any of them, from 0 to 1."""
        if noun not in self._fits:
            near = [word for key in self._lexicon.circle(noun) for word in self._near.get(key, ())]
            self._fits[noun] = max(
                [self.weights[word] * self._lexicon.likeness(noun, word) for word in near], default=0
            )
        return self._fits[noun]

    def best(self, nouns: Iterable[str]) -> float:
        return max(map(self.fit, nouns), default=0)


@lru_cache(maxsize=8)
def lexicon_for(story: Story) -> Lexicon:
    return Lexicon(story)


def _verb(entry: Mapping[str, Any]) -> Verb:
    plain = {key: value for key, value in entry.items() if key in Verb._fields and key != "kin"}
    return Verb(**plain, other_skills=tuple(listed(entry.get("or", ""))), kin=tuple(listed(entry.get("kin", ""))))


def _by_word(entries: Mapping[str, Any], key: str) -> dict[str, list[str]]:
    ids: dict[str, list[str]] = {}
    for id, entry in entries.items():
        for word in listed(entry.get(key, "")):
            ids.setdefault(word, []).append(id)
    return ids


def _as_patterns(phrases: tuple[str, ...]) -> str:
    return ",".join(" ".join(words(phrase)) for phrase in phrases)
