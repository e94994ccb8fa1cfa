"""A line, parsed and resolved once, with all that its readings ask of it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from storyrunner.puppy.gm.frames import SKILL_OF, Frame, Noun
from storyrunner.puppy.gm.intents import Intent
from storyrunner.puppy.gm.nouns import look_up
from storyrunner.puppy.gm.reading.lexicon import Lexicon, book, lexicon_for, tuning, weights
from storyrunner.puppy.gm.reading.parser import is_content, parse, tokenise
from storyrunner.puppy.gm.reading.resolving import Resolver
from storyrunner.puppy.gm.reading.spelling import mended
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import is_noun
from storyrunner.puppy.gm.words import Word, is_english, root, singular, tokens
from storyrunner.puppy.gm.world.scope import Item
from storyrunner.puppy.story.model import Obstacle, mentioned

Evidence = Mapping[str, float]


class Reading(NamedTuple):
    """One thing that a line could mean. Each piece of evidence is worth what its section of `weights.yaml` says."""

    intent: Intent
    evidence: Mapping[str, Evidence]  # by section, of which the first says what kind of reading it is
    frame: Frame | None = None  # the clause that it reads, if not the whole line

    @property
    def kind(self) -> str:
        return next(iter(self.evidence))

    @property
    def worths(self) -> Iterator[tuple[str, str, float]]:
        for section, evidence in self.evidence.items():
            worth = weights()[section]
            for name, amount in {"base": 1, **evidence}.items():
                if amount and name in worth:
                    yield section, name, worth[name] * amount

    @property
    def score(self) -> float:
        table, total = weights(), 0.0
        for section, evidence in self.evidence.items():
            worth = table[section]
            total += worth["base"] + sum([worth.get(name, 0) * amount for name, amount in evidence.items() if amount])
        return total


class Deed(NamedTuple):
    verb: str
    sure: float
    frame: Frame


class Gist:
    """What some frames come down to. An author's phrase has one as well as a player's line."""

    def __init__(self, lexicon: Lexicon, frames: Sequence[Frame]) -> None:
        self.lexicon, self.frames = lexicon, frames
        self.wanted = [frame for frame in frames if not frame.negated]
        self.signs = frozenset(sign for frame in self.wanted for sign in frame.signs)

    @cached_property
    def deeds(self) -> list[Deed]:
        """One for each class of verb, the weightiest first. Getting there counts for less than what is done then."""
        verbs, found = self.lexicon.verbs, list(self._deeds())
        crux = [one.frame for one in found if not verbs[one.verb].passing and self.force(one) >= tuning().strong_deed]
        best: dict[str, Deed] = {}
        for deed in found:
            if verbs[deed.verb].passing and any(frame is not deed.frame for frame in crux):
                deed = deed._replace(sure=deed.sure * tuning().passing_deed)
            if deed.sure > best.setdefault(deed.verb, deed).sure:
                best[deed.verb] = deed
        return sorted(best.values(), key=lambda deed: -self.force(deed))

    def force(self, deed: Deed) -> float:
        verb = self.lexicon.verbs[deed.verb]
        return float(deed.sure * verb.weight * (1 if verb.manner else tuning().unskilled_deed))

    def _deeds(self) -> Iterator[Deed]:
        for frame in self.wanted:
            tried = "trying" in self.signs and frame.mood in ("ask", "remark")  # "Would it bend? I'll try."
            share = tuning().deed_in["wondered" if tried else _role(frame)]
            yield from (Deed(verb, sure * share, frame) for verb, sure in frame.senses.items())
            if frame.who or frame.mood in ("say", "order") or (frame.mood == "do" and "pleading" in frame.signs):
                for sign, (verb, sure) in tuning().speech.items():
                    if sign in frame.signs or sign == frame.mood:
                        yield Deed(verb, sure, frame)

    @cached_property
    def errands(self) -> set[str]:
        """What someone else is asked to do."""
        asked = (frame for frame in self.wanted if frame.mood == "order" and frame.who)
        return {verb for frame in asked for verb in frame.senses if self.lexicon.verbs[verb].manner}

    @cached_property
    def terms(self) -> dict[str, float]:
        """The words that matter, less the verbs, each with its weight."""
        terms: dict[str, float] = {}
        for frame in self.wanted:
            share = tuning().term_in[frame.mood]
            said = [*(frame.who.words if frame.who else ())]
            own = {word for noun in frame.nouns if noun.marker in ("my", "") for word in noun.words}
            for word in frame.words:
                if is_content(word) and word != frame.said:
                    slight = word.is_a("@particle", "@part", "@honorific") or (word.is_a("@body") and word in own)
                    for form in {singular(word.text), str(word), root(word.text)}:
                        if form == singular(word.text) or is_noun(form):
                            terms[form] = max(terms.get(form, 0), share * (tuning().slight_term if slight else 1))
            said += filter(is_noun, (one.text + singular(other.text) for one, other in pairwise(frame.words)))
            terms |= dict.fromkeys(said, share)
        return terms

    @cached_property
    def paths(self) -> set[str]:
        ways = (way for frame in self.wanted for way in (*frame.particles, *(one.relation for one in frame.places)))
        return {tuning().paths[way] for way in ways if way in tuning().paths}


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

    def _mend(self, word: str) -> str:
        if word not in self.mended:
            sound = word in self.lexicon.known or is_english(word) or any(look_up(singular(word))) or Word(word).is_a("@adverb", "@title")
            self.mended[word] = word if sound else mended(word, self._at_hand, self.lexicon.known)
        return self.mended[word] or word

    @cached_property
    def _at_hand(self) -> set[str]:
        """No word is mended toward a hidden approach."""
        texts = [text for item in self.resolver.here for text in (item.name, item.text, *map(" ".join, item.names))]
        texts += [say for _, approach in self.situation.approaches() if not approach.hidden for say in approach.say]
        texts += [self.scene.name, *self.situation.room.exits, *(one.name for one in self.scene.story.rooms.values())]
        texts += [name for entity in self.scene.story.entities.values() for name in (entity.name, *entity.aka)]
        texts += [name for names in self.scene.story.vocabulary.props.values() for name in names]
        texts += [word for group in self.scene.story.vocabulary.synonyms for word in group]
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

    def mention(self, id: str) -> float:
        """How surely the line names one of the story's things or characters."""
        return max(
            (share for noun, share in self.nouns if noun.item and id in (noun.item.id, noun.item.character)), default=0
        )

    def item(self, obstacle: Obstacle) -> Item:
        return next(item for item in self.resolver.here if item.kind == "obstacle" and item.id == obstacle.id)

    @cached_property
    def aims(self) -> dict[str, float]:
        """How surely the line is about each obstacle here: by name, by a part, by its text or by the way it shuts."""
        aims = {}
        for obstacle in dict.fromkeys((*self.situation.obstacles, *self.situation.room_obstacles)):
            item, sure = self.item(obstacle), [0.0]
            for noun, share in self.nouns:
                if noun.item and (
                    noun.item.obstacle == item.id or (item.character and noun.item.character == item.character)
                ):
                    sure.append(share * (tuning().by_part if noun.item.kind == "scenery" else 1))
            named = {word for name in item.names for word in name}
            sure += [share * tuning().by_part for term, share in self.terms.items() if term in named]
            sure += [tuning().by_prose for term in self.terms if term in item.described and is_noun(term)]
            ways = (
                way for way in self.situation.room.exits.values() if item.id in (n.id for n in mentioned(way.needs))
            )
            sure += [tuning().by_prose for way in ways if way.word in self.terms]
            aims[item.id] = max(sure)
        return aims

    def hearer(self, frame: Frame) -> Item | None:
        """The first one alive whom the clause names, else whom the line does."""
        nouns = (*([frame.who] if frame.who else ()), *frame.nouns, *(noun for noun, _ in self.nouns))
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

    def as_plan(self, kind: str, evidence: Evidence) -> dict[str, Evidence]:
        """A line that speaks neither of an obstacle nor of getting on is weighed a second time, more warily."""
        sections = {kind: evidence, "plan": self.context}
        if self.context["untargeted"] and f"idle_{kind}" in weights():
            return sections | {f"idle_{kind}": evidence, "idle": self.context}
        return sections

    @cached_property
    def context(self) -> Evidence:
        """What holds of the line as a whole, which may count for or against any reading."""
        acting = [frame for frame in self.wanted if frame.mood == "do" and (frame.senses or frame.usual)]
        moods = {frame.mood for frame in self.wanted}
        aims = [frame for frame in self.wanted if frame.mood == "aim"]
        purposeful = any(one.signs & {"onward", "diverting", "anyone", "somehow"} or _bars(one) for one in aims)
        talk = book("talk").at(self.words)
        return {
            **dict.fromkeys(self.signs.intersection(tuning().telling_signs), 1),
            **{f"only_{mood}": not acting for mood in moods - {"do"}},
            "wonders": not acting and "wondered" in map(_role, self.wanted),
            "looks": any(frame.usual in ("examine", "search", "smell", "listen", "read") for frame in acting)
            and not acting[1:],
            "asks_about": any(frame.usual in ("ask", "say", "talk") and "topic" in frame.signs for frame in acting),
            "names_a_devil": any(noun.item.nature in ("devil", "animal") if noun.item else "@alive" in noun.classes for noun, _ in self.nouns),
            "names_scenery": any(noun.item and noun.item.kind == "scenery" and not (noun.item.obstacle or noun.item.alive) for noun, _ in self.nouns),
            "own_body": any("@body" in noun.classes and noun.marker in ("my", "a") for noun, _ in self.nouns),
            "idle_clause": any(frame.usual == "antic" or (frame.verb and not frame.manner and self.lexicon.verbs[frame.verb].antic) for frame in acting),
            "everyday": bool(acting) and all(frame.usual not in ("", "go", "use") for frame in acting),
            "no_verb": not any(frame.said for frame in self.wanted),
            "fellow": any(frame.mood == "order" and frame.usual in ("stay", "follow", "antic", "wait") for frame in self.wanted),
            "rather": len(self.wanted) < len(self.frames) and any(frame.said for frame in acting),
            "plain_antic": bool(acting) and all(frame.usual == "antic" for frame in acting),
            "only_speech": bool(acting) and all(frame.usual == "say" for frame in acting),
            "untargeted": max(self.aims.values(), default=0) <= tuning().by_prose
            and not self.signs & {"onward", "diverting", "anyone"}
            and not self.situation.complication,
            **{f"to_{deed.verb}": 1 for deed in self.deeds[:1]},
            "sets_up": len(acting) == 1 and _sets_up(acting[0]) and "onward" not in self.signs,
            "fond": len(self.wanted) == 1
            and any(noun.item and noun.item.kind == "puppy" and not noun.item.obstacle for noun, _ in self.nouns)
            and not self.errands
            and "helping" not in self.signs,
            "has_aim": bool(aims and acting) and purposeful,
            "idle_aim": bool(aims and acting) and not purposeful,
            "acts": any(frame.said for frame in acting),
            "only_negated": len(self.wanted) < len(self.frames) and not any(frame.said for frame in acting),
            "ends_asking": bool(self.frames) and self.frames[-1].mood == "ask" and bool(acting),
            "supposed": any(frame.supposed for frame in self.wanted),
            "table_talk": bool(talk),
            "force": self.force(self.deeds[0]) if self.deeds else 0,
            "complication": self.situation.complication is not None,
            "unknown_word": bool(self.unknown),
        }


def _role(frame: Frame) -> str:
    """Its mood, more finely: a deed may be asked of another, wondered about, or hoped for from someone else."""
    if frame.mood == "order" and frame.who:
        return "errand"
    if "muse" in frame.signs:
        return "muse"
    if frame.mood in ("ask", "remark") and frame.asks in ("", "whether") and "modal" in frame.signs:
        possible = frame.mood == "ask" or any(word.is_a("@able") for word in frame.words)
        return "wondered" if possible and not frame.words[0].is_a("@ing") else frame.mood
    if frame.mood == "do" and frame.words[0].is_a("@ing") and not frame.signs & {"self", "propose", "try", "by", "weigh", "comma"} and frame.words[-1].stop == ",":  # type: ignore[attr-defined]
        return "aim"  # "Taking a breath, I..."
    return "remark" if frame.mood == "aim" and not frame.said else frame.mood


def _bars(frame: Frame) -> bool:
    return any(noun.item and noun.item.obstacle and not noun.item.cleared for noun in frame.nouns)


def _sets_up(frame: Frame) -> bool:
    """Whether a clause only puts something that is no obstacle in a place."""
    things = [noun.item for noun in frame.objects if noun.item and not noun.item.obstacle and not noun.item.alive]
    beside = all(place.relation not in ("over", "through", "past", "at", "in") for place in frame.places)
    return frame.usual in ("move", "put", "pour", "wet", "wear", "switch_on", "drop") and bool(things) and beside


@lru_cache(maxsize=1024)
def _words_of(text: str) -> frozenset[str]:
    return frozenset(tokens(text))
