"""The GM's vocabulary, from `scenes/gm`, with what a story adds to it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.puppy.gm.intents import Manner
from storyrunner.puppy.gm.stems import is_english, stem, tokens
from storyrunner.puppy.gm.things import all_things
from storyrunner.puppy.gm.understanding.phrases import Phrasebook, Word
from storyrunner.puppy.story.model import StoryVocabulary
from storyrunner.puppy.tables import Skill

MANNERS: Mapping[Skill, tuple[Manner, ...]] = {
    "bark": ("call", "threaten", "tell"),
    "eyes": ("charm", "beg"),
    "sleight": ("fiddle", "hide", "sneak", "squeeze", "climb", "steal", "carry", "trick"),
    "speed": ("run", "jump", "dodge", "chase"),
    "strength": ("push", "bite", "pull", "dig", "smash", "swim"),
    "tail": ("befriend", "play"),
}
SKILL_OF: Mapping[Manner, Skill] = {manner: skill for skill, manners in MANNERS.items() for manner in manners}
SOCIAL: frozenset[Skill] = frozenset({"bark", "eyes", "tail"})

SYNONYM, RELATED = 0.8, 0.35
_NATURES = {"person": "devil", "dog": "puppy", "animal": "animal", "bird": "animal"}


@dataclass(frozen=True, slots=True, eq=False)
class Deed:
    """One thing that a dog can do. `schemas/gm-deeds.schema.json` explains each field."""

    id: str
    manner: Manner | None = None
    with_puppy: Manner | None = None
    with_devil: Manner | None = None
    other_skills: tuple[str, ...] = ()
    weight: float = 1
    bite: bool = False
    antic: str = ""
    passing: bool = False
    vague: bool = False
    kin: frozenset[str] = frozenset()


class Sense(NamedTuple):
    deed: Deed
    loose: bool


def listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",") if phrase.strip()]


class Vocabulary:
    def __init__(self, extra: StoryVocabulary) -> None:
        phrasing = _table("phrasing", "gm-phrasing")
        self._forms = {form: root for root, forms in phrasing["forms"].items() for form in listed(forms)}
        self.irregular = self._forms.keys()
        self.spelt_out = {short: full.split() for full, shorts in phrasing["short"].items() for short in listed(shorts)}
        self._classes: defaultdict[str, set[str]] = defaultdict(set)
        for name, words in phrasing["classes"].items():
            for word in listed(words):
                self._classes[word].add(f"@{name}")
        self.openings, self.joints, self.commands, self.verbs, self.questions, self.talk, self.directions = (
            self._book(phrasing[name])
            for name in ("openings", "joints", "commands", "verbs", "questions", "talk", "directions")
        )
        self.antics = self._book(phrasing["antics"])
        self.signs = self._book(phrasing["signs"], supple=True)
        self._read_nouns(_table("nouns", "gm-nouns"), extra.synonyms)
        self._read_deeds(_table("deeds", "gm-deeds"), extra)

    def root(self, word: str) -> str:
        """Its stem, but "tearful" is not "tear"."""
        return word.removesuffix("ly") if word.endswith(("ful", "fully")) else stem(self._forms.get(word, word))

    def word(self, text: str, someone: bool = False) -> Word:
        root = self.root(text)
        keys = {root, *self._classes.get(text, ())}
        if len(keys) == 1 and text.endswith("ly") and len(text) > 4 and not self.is_noun(text):
            keys.add("@adverb")
        if text.endswith("ed") and root != text:
            keys.add("@ed")
        if text.endswith("ing") and root != text:
            keys.add("@ing")
        if someone or self.nature(root):
            keys.add("@someone")
        if self.nature(root) == "puppy":
            keys.add("@dog")
        return Word(text, root, frozenset(keys))

    def __contains__(self, root: object) -> bool:
        return isinstance(root, str) and any(
            root in known for known in (self.deeds, self.cues, self._groups, self._classes, self.verbs)
        )

    @cached_property
    def rare_words(self) -> frozenset[str]:
        """Those of its verbs that the spelling list lacks."""
        written = " ".join(entry["verbs"] for entry in _table("deeds", "gm-deeds").values())
        return frozenset(word for word in tokens(written) if len(word) > 5 and not is_english(word))

    def is_listed(self, text: str) -> bool:
        """Whether it is one of the small words, which need be in no dictionary."""
        books = (self.openings, self.commands, self.verbs, self.talk, self.directions, self.signs)
        return text in self._classes or text in self._forms or any(self.root(text) in book for book in books)

    def is_noun(self, text: str) -> bool:
        return text in self._nouns or text.removesuffix("s") in self._nouns

    def is_thing(self, word: Word) -> bool:
        """A noun, but for anyone alive and any part of a body."""
        return (
            self.is_noun(word.text)
            and not word.is_a("@someone", "@small", "@adverb", "@particle")
            and "body" not in self.families(word.stem)
        )

    def families(self, root: str) -> frozenset[str]:
        return self._families.get(root, frozenset())

    def nature(self, root: str) -> str | None:
        """`devil`, `puppy` or `animal`, if the noun names what is alive."""
        return next((kind for kind in ("puppy", "devil", "animal") if kind in self.families(root)), None)

    def likeness(self, one: str, other: str) -> float:
        """Of two stems, as nouns."""
        if one == other:
            return 1
        if one not in self._groups or other not in self._groups:
            return 0
        if not self._groups[one].isdisjoint(self._groups[other]):
            return SYNONYM
        return 0 if self.families(one).isdisjoint(self.families(other)) else RELATED

    def _book(self, table: Mapping[str, str], supple: bool = False) -> Phrasebook[str]:
        book = Phrasebook[str](self.root, supple=supple)
        for meaning, phrases in table.items():
            for phrase in listed(phrases):
                book.add(phrase, meaning)
        return book

    def _read_nouns(self, table: Mapping[str, list[str]], synonyms: Iterable[tuple[str, ...]]) -> None:
        self._nouns: set[str] = set()
        self._groups: dict[str, set[int]] = {}
        self._families: dict[str, frozenset[str]] = {}
        groups = [(family, listed(group)) for family, groups in table.items() for group in groups]
        groups += [
            (_NATURES.get(thing.sort, f"{thing.sort} things"), list(thing.names))
            for thing in all_things()
            if not thing.alive or len(thing.names) < 4
        ]
        groups += [("", [" ".join(tokens(word)) for word in group]) for group in synonyms]
        for number, (family, nouns) in enumerate(groups):
            for noun in nouns:
                self._nouns.add(joined := noun.replace(" ", ""))
                root = self.root(joined)
                self._groups.setdefault(root, set()).add(number)
                if family:
                    self._families[root] = self.families(root) | {family}

    def _read_deeds(self, table: Mapping[str, Any], extra: StoryVocabulary) -> None:
        self.deeds = Phrasebook[Sense](self.root, supple=True)
        self.cues: dict[str, list[Deed]] = {}
        self.suggested: dict[str, Deed] = {}  # by a noun
        self.deed: dict[str, Deed] = {}
        for id, entry in table.items():
            deed = self.deed[id] = _deed(id, entry)
            for key in ("verbs", "loosely"):
                for phrase in listed(entry.get(key, "")):
                    self.deeds.add(phrase, Sense(deed, key == "loosely"))
            self.suggested |= dict.fromkeys(map(self.root, listed(entry.get("things", ""))), deed)
            for cue in dict.fromkeys(map(self.root, listed(entry.get("cues", "")))):
                self.cues.setdefault(cue, []).append(deed)
        for skill, manners in MANNERS.items():
            for verb in extra.skills.get(skill, ()):
                # A little heavier than the GM's own, so that the story has the last word on a verb.
                self.deeds.add(" ".join(tokens(verb)), Sense(Deed(verb, manners[0], weight=1.1), False))
        for group in extra.synonyms:
            phrases = [[self.word(token) for token in tokens(phrase)] for phrase in group]
            senses = [sense for words in phrases if (sense := self.deeds.whole(words))]
            for words in phrases:
                if senses and not self.deeds.whole(words):
                    self.deeds.add(" ".join(word.text for word in words), senses[0])


def _deed(id: str, entry: Mapping[str, Any]) -> Deed:
    plain = {
        key: value for key, value in entry.items() if key not in ("verbs", "loosely", "cues", "things", "kin", "or")
    }
    return Deed(
        id, other_skills=tuple(listed(entry.get("or", ""))), kin=frozenset(listed(entry.get("kin", ""))), **plain
    )


@cache
def _table(name: str, schema: str) -> Any:
    return read_bundled(bundled("scenes") / "gm" / name, schema)


_NOTHING_MORE = StoryVocabulary()


def vocabulary_for(extra: StoryVocabulary) -> Vocabulary:
    return _vocabulary(extra if extra.synonyms or extra.skills else _NOTHING_MORE)


@lru_cache(maxsize=4)
def _vocabulary(extra: StoryVocabulary) -> Vocabulary:
    return Vocabulary(extra)
