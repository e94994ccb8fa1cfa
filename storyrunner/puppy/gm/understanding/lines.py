"""A line as the GM has heard it: spelt right, cut into clauses, and tied to what is at hand."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from storyrunner.puppy.gm import pronouns, props
from storyrunner.puppy.gm.grammar import is_plural
from storyrunner.puppy.gm.intents import Referent
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.things import plausibility, thing_named
from storyrunner.puppy.gm.understanding.cast import Cast, Figure
from storyrunner.puppy.gm.understanding.clauses import Clause, clauses_of
from storyrunner.puppy.gm.understanding.gist import gist_of
from storyrunner.puppy.gm.understanding.phrases import Word, Words
from storyrunner.puppy.gm.understanding.shorthand import straightened, written_out
from storyrunner.puppy.gm.understanding.spelling import Speller
from storyrunner.puppy.gm.understanding.vocabulary import RELATED, Vocabulary, vocabulary_for

NAMED = 0.45  # a figure that is pointed at so surely counts as named
_BY_PRONOUN = 0.7
_NAMING = ("say", "shout", "bark", "am", "is")
_DOGLIKE = ("gaze", "whine", "howl", "bark", "growl", "charm")
_NOT_SHORT = (["u"], ["go", "u"], ["ya"])  # for "you"
_TYPED = re.compile(r"[\w'’]+")


class Line:
    def __init__(self, scene: Scene, text: str) -> None:
        self.scene, self.text, self.situation = scene, text.strip(), scene.situation
        self.vocabulary = vocabulary_for(scene.story.vocabulary)
        self.cast = Cast(self.situation, self.vocabulary, props.at_hand(scene))
        self._speller = Speller(self.cast, scene.name)
        self.mended = self._speller.mended
        text = straightened(text)
        self.words = self.words_of(text)
        self.text = _TYPED.sub(self._in_full, self.text)
        self.clauses = clauses_of(text, self._as_meant, self.vocabulary)
        if self.shows("declaring") and all(clause.role in ("aside", "unwanted") for clause in self.clauses):
            self.clauses = self._as_speech() + self.clauses
        self.gist = gist_of(self.clauses, self.vocabulary, self.cast.nouns)

    @property
    def unknown(self) -> list[str]:
        return [typed for typed, meant in self.mended.items() if meant is None]

    @cached_property
    def mentions(self) -> dict[Figure, float]:
        """How surely the line speaks of each figure, where it may."""
        found: dict[Figure, float] = {}
        for term in (term for term in self.gist.terms if not term.verb):
            if term.word.is_a("@dog") and term.word in self.figurative:
                continue
            figures = (figure for figure in self.cast.figures if self.could_mean(term.word, figure))
            sure = {figure: self.cast.pointing(term.word.stem, figure) for figure in figures}
            best = max(sure.values(), default=0)
            for figure, each in sure.items():
                # A word that is the very name of one thing is not a loose name for another of its kind.
                rivalled = any(
                    sure[other] > each + 0.1 and other.referent.kind == figure.referent.kind for other in sure
                )
                if each and not rivalled and (each > RELATED or best == each):
                    found[figure] = max(found.get(figure, 0), each * min(1, term.weight * 1.3))
        for clause in self.gist.having("deed", "aim", "aside", "request", "question"):
            for word in clause.words:
                if word.is_a("@person") and not any(one.nature and sure >= NAMED for one, sure in found.items()):
                    meant = self.antecedent(word)
                    # "So that he takes pity" may be anyone, but is hardly a friend who happens to be by.
                    if meant and (clause.role != "aside" or meant.referent.kind != "puppy"):
                        found[meant] = _BY_PRONOUN
        return found

    @cached_property
    def figurative(self) -> frozenset[Word]:
        """The words of "like a wolf" and "as quiet as a mouse", and the dog of "puppy eyes"."""
        words = self.words
        starts = (
            n for n, word in enumerate(words[:-1]) if word.is_a("like", "as", "be") and words[n + 1].is_a("a", "an")
        )
        ways = {one.words[-1] for one in self.gist.doings if one.words and one.deed.id in _DOGLIKE}
        kinds = (
            word
            for word, following in pairwise(words)
            if word.is_a("@dog") and (following in ways or following.is_a("look", "face"))
        )
        likenesses = (word for start in starts for word in words[start + 2 : start + 5])
        return frozenset((*likenesses, *(word for word in kinds if not word.is_a("@friend"))))

    def could_mean(self, word: Word, figure: Figure) -> bool:
        """Among a pack, "the pup" is not one of it where an approach speaks of some other pup."""
        if not self.follows(figure) or word.is_a("@friend") or not word.is_a("@dog", "@someone"):
            return True
        pack = sum(map(self.follows, self.cast.entities)) > 1
        return not (pack and word.stem != "friend" and self.cast.is_authors_kind(word))

    def named(self, *kinds: str) -> list[Figure]:
        """The surest first."""
        named = (one for one, sure in self.mentions.items() if sure >= NAMED and one.referent.kind in kinds)
        return sorted(named, key=lambda figure: -self.mentions[figure])

    def friends_named(self) -> list[Figure]:
        """The puppies here who are named surely enough to be spoken to."""
        return [one for one in self.named("puppy") if one.here and self.mentions[one] > 0.6]

    def follows(self, figure: Figure) -> bool:
        return figure.referent.kind == "puppy" and figure.referent.id in self.situation.world.facts

    def shows(self, sign: str, words: Words | None = None) -> bool:
        """Anywhere in the line, or in some of its words."""
        if words is None:
            return sign in self._signs
        return any(found.meaning == sign for found in self.vocabulary.signs.within(words))

    def figures(self, words: Words, among: Iterable[Figure] | None = None) -> list[Figure]:
        """What a noun phrase or a pronoun means."""
        meant = self.cast.meant(words, among)
        pronoun = next((word for word in words if word.is_a("@person", "@pronoun")), None)
        if meant or not pronoun or any(not word.is_a("@person", "@pronoun", "@small", "@particle") for word in words):
            return meant
        figure = self.antecedent(pronoun)
        return [figure] if figure and (among is None or figure in among) else []

    def antecedent(self, pronoun: Word) -> Figure | None:
        """The complication, else what was last dealt with, else what is in the way."""
        cast, living, complication = self.cast, pronoun.is_a("@person"), self.situation.complication
        fitting = [figure for figure in cast.figures if not living or (figure.nature and figure.may_be(pronoun))]
        fitting.sort(key=self.follows)
        if living:
            earlier = self.words[: self.words.index(pronoun)] if pronoun in self.words else []
            nouns = (
                word for word in reversed(earlier) if word.is_a("@someone") and not word.is_a("@person", "@pronoun")
            )
            if named := next((meant[0] for word in nouns if (meant := cast.meant([word], fitting))), None):
                return named
            fitting = [figure for figure in fitting if not is_plural(figure.referent.name)] or fitting
        elif pronoun in self.words:
            things = [one for one in cast.entities if one.referent.kind == "thing"]
            earlier = self.words[: self.words.index(pronoun)]
            if named := next((meant[0] for word in reversed(earlier) if (meant := cast.meant([word], things))), None):
                return named
        in_the_way = [figure for figure in cast.obstacles.values() if figure in fitting]
        if living:
            in_the_way = [one for figure in in_the_way for one in (*cast.behind(figure), figure) if one in fitting]
            in_the_way.sort(key=self.follows)
            if complication and cast.obstacles[complication.id] in fitting and not self.shows("inquiring"):
                return in_the_way[0]
        for kind, id in pronouns.topics(self.scene):
            kinds = ("scenery", "prop") if kind in ("scenery", "prop") else (kind,)
            if known := next((one for one in fitting if one.referent.id == id and one.referent.kind in kinds), None):
                if living or known.nature not in ("devil", "puppy"):
                    return known
            elif kind == "scenery" and not living:
                return Figure(Referent("scenery", id, f"the {id.replace('_', ' ')}"), {})
        return next(iter([*in_the_way, *(one for one in fitting if one.here)]), None)

    def scenery(self, words: Words) -> Referent | None:
        """The last noun of a phrase that the room's prose has too."""
        prose = self.cast.prose
        nouns = [word for word in words if self.vocabulary.is_noun(word.text) and word.stem in prose]
        return Referent("scenery", prose[nouns[-1].stem], f"the {prose[nouns[-1].stem]}") if nouns else None

    def thing(self, words: Words) -> Referent | None:
        """Scenery, or else an everyday thing that might be here."""
        nouns = [word for word in words if self.vocabulary.is_thing(word) and word not in self.figurative]
        known = next((word for word in reversed(nouns) if self._might_be_here(word)), None)
        return self.scenery(nouns) or (
            Referent("scenery", props.prop_id(known.text), f"the {known.text}") if known else None
        )

    def words_of(self, text: str) -> list[Word]:
        vocabulary, names = self.vocabulary, self.cast.proper_names
        typed = tokens(written_out(text))
        if typed in _NOT_SHORT:
            return list(map(vocabulary.word, typed))
        spelt = (part for word in typed for part in vocabulary.spelt_out.get(word, [word]))
        mended = (part for word in map(self._speller.mend, spelt) for part in vocabulary.spelt_out.get(word, [word]))
        words = [vocabulary.word(word) for word in mended]
        names |= {word.stem for word in words if word.stem in self.cast.far_names and self._is_proper(word)}
        return [self._as_name(word) if word.stem in names else word for word in words]

    def _in_full(self, typed: re.Match[str]) -> str:
        """For whoever answers the line, who knows no short forms or slips."""
        word = typed[0].casefold()
        meant = self.mended.get(word) or " ".join(self.vocabulary.spelt_out.get(word, ()))
        return meant if meant and self.words[1:] else typed[0]

    def _as_name(self, word: Word) -> Word:
        bearer = self.cast.far_names.get(word.stem)
        follows = any(self.follows(one) and one.names.get(word.stem) == 1 for one in self.cast.entities)
        by_name = (bearer and bearer.kind == "puppy") or (
            follows and not word.text.endswith("s") and "kin" in self.vocabulary.families(word.stem)
        )
        kinds = {"@someone", "@name", *(["@friend"] if by_name else [])}
        return word._replace(keys=word.keys | kinds)

    def _as_speech(self) -> list[Clause]:
        """ "We are not devils" is said to whoever is in the way, as if they had been called by name."""
        hearers = (one for obstacle in self.cast.obstacles.values() for one in self.cast.behind(obstacle) if one.here)
        names = ([word for word in self.words_of(one.referent.name) if word.is_a("@name")] for one in hearers)
        return [Clause("request", tuple(name)) for name in names if name][:1]

    def _is_proper(self, word: Word) -> bool:
        """A capital that opens a sentence makes no name of a verb: "Hush, all of you"."""
        before = r"[\w,] " if word.stem in self.vocabulary.deeds else ""
        return word.stem not in self.vocabulary or bool(re.search(before + re.escape(word.text.title()), self.text))

    def _as_meant(self, text: str) -> list[Word]:
        words = self._in_first_person(_as_one(self.words_of(text), self.vocabulary))
        names_itself = any(word.is_a(*_NAMING) for word in words[-3:-1]) and [words[-1].text] == tokens(self.scene.name)
        if names_itself and self.cast.is_authors("name"):
            words = self.words_of("say my name")
        return [part for word in words for part in (self._it if word.text == "it" and self._it else [word])]

    @cached_property
    def _it(self) -> list[Word]:
        """The name of the thing last dealt with, if the line's "it" is that and nothing that the line has named."""
        place = next((n for n, word in enumerate(self.words) if word.text == "it"), 0)
        topics, vocabulary = pronouns.topics(self.scene), self.vocabulary
        if not place or not topics or topics[0][0] not in ("thing", "prop", "scenery") or self.shows("trying"):
            return []
        verb, it = self.words[place - 1 : place + 1]
        idiom = vocabulary.deeds.whole([verb, it]) not in (None, vocabulary.deeds.whole([verb]))
        is_object = (verb.stem in vocabulary.deeds or verb.is_a("on")) and not idiom and not self.situation.complication
        named = any(self.cast.meant([word]) or vocabulary.is_thing(word) for word in self.words[1:place])
        meant = self.antecedent(it) if (is_object or verb.is_a("use", "with")) and not named else None
        return self.words_of(meant.referent.name) if meant else []

    def _in_first_person(self, words: list[Word]) -> list[Word]:
        if words[1:] and tokens(self.scene.name) == [words[0].text] and words[1].text.endswith("s"):
            return [self.vocabulary.word("i"), *words[1:]]
        alone = all(figure.nature != "puppy" for figure in self.cast.obstacles.values())
        if (
            alone
            and spoken(words[:2]) in ("the puppy", "the pup")
            and words[2:]
            and words[2].stem in self.vocabulary.deeds
        ):
            return [self.vocabulary.word("i"), *words[2:]]
        return words

    def _might_be_here(self, word: Word) -> bool:
        thing = thing_named(word.text, exact=True)
        if thing is None or thing.decisive or thing.size == "vast" or plausibility(thing, self.situation.room) == "no":
            return False
        ruling = props.rulings(self.scene).get(thing.id)
        return ruling is None or ruling.there

    @cached_property
    def _signs(self) -> frozenset[str]:
        return frozenset(found.meaning for found in self.vocabulary.signs.within(self.words))


def _as_one(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """ "Biscuit and I push" is "I push with Biscuit"."""
    pair = words[:3:2]
    friends = [word for word in pair if word.is_a("@friend")]
    if words[3:] and words[1].text == "and" and friends and any(word.text in ("i", "me") for word in pair):
        return [vocabulary.word("i"), *words[3:], vocabulary.word("with"), *friends]
    return words


def spoken(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
