"""What a line, or an author's phrase, comes down to: the deeds in it, and the other words that matter."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from storyrunner.puppy.gm.understanding.clauses import Clause, is_call
from storyrunner.puppy.gm.understanding.doings import ANOTHERS, Doing, article_of, cues_in, verbs_in
from storyrunner.puppy.gm.understanding.phrases import Word
from storyrunner.puppy.gm.understanding.vocabulary import Deed, Vocabulary

_PASSING = 0.7
_ROLE_WEIGHT = {"deed": 1, "aim": 0.6, "request": 0.8, "aside": 0.5, "question": 0.4, "unwanted": 0}


@dataclass(frozen=True, slots=True)
class Term:
    word: Word
    weight: float
    verb: bool = False
    instrument: bool = False  # with the spoon


@dataclass(frozen=True, slots=True)
class Gist:
    clauses: tuple[Clause, ...]
    doings: tuple[Doing, ...]  # the weightiest first
    terms: tuple[Term, ...]
    unwanted: frozenset[Deed]

    @property
    def skilled(self) -> tuple[Doing, ...]:
        return tuple(doing for doing in self.doings if doing.deed.manner)

    def having(self, *roles: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.role in roles]


def gist_of(clauses: Sequence[Clause], vocabulary: Vocabulary, nouns: Container[str] = ()) -> Gist:
    """`nouns` are the stems that name something here, and so are no verbs unless they stand where a verb must."""
    doings: list[Doing] = []
    terms: list[Term] = []
    unwanted: set[Deed] = set()
    seeming, addressed = (
        False,
        any(is_call(one) or any(word.text in ("you", "your") for word in one.words) for one in clauses),
    )
    for clause in clauses:
        seeming = (
            (seeming and "and" in clause.openings)
            or "muse" in clause.openings
            or any(word.is_a("@seeming") for word in clause.words)
        )
        found = list(verbs_in(clause, vocabulary, nouns))
        if clause.role in ("deed", "aim"):
            kept = [*found, *cues_in(clause, found, vocabulary, nouns, seeming)]
            kept = [replace(doing, sure=doing.sure * _ROLE_WEIGHT[clause.role]) for doing in kept]
        elif clause.role == "request":
            kept = [replace(doing, sure=doing.sure * ANOTHERS, anothers=True) for doing in found]
            asks = any(other.role in ("request", "question") and not is_call(other) for other in clauses)
            by_the_way = not any(map(is_call, clauses)) and any("self" in other.openings for other in clauses)
            call = next(filter(is_call, clauses), clause)
            kept.append(Doing(vocabulary.deed["ask" if asks else "tell"], 0.6 if by_the_way else 1, (), call, 0))
        else:
            # "Without a sound" and "so he can't see me" say how it is done.
            kept = [replace(doing, sure=doing.sure * 0.6) for doing in found if doing.words[0].is_a("@negative")]
            if clause.role == "aside" and addressed:
                kept += [
                    replace(one, sure=0.8, cue=False)
                    for one in cues_in(clause, found, vocabulary, (), True)
                    if one.deed.id == "praise"
                ]
            if clause.role == "unwanted" and not kept:
                unwanted.update(doing.deed for doing in found if not doing.loose)
        doings += kept
        terms += _terms(clause, found, vocabulary, 0.7 if kept and clause.role == "unwanted" else None)
    return Gist(
        tuple(clauses), _ranked(doings), tuple(terms), frozenset(unwanted - {d.deed for d in doings if not d.cue})
    )


def _ranked(doings: list[Doing]) -> tuple[Doing, ...]:
    """One for each deed. Getting there, or getting hold of it, counts for less than what is done then."""
    crux = [doing for doing in doings if doing.deed.manner and not doing.deed.passing and doing.weight > 0.65]
    shown = {doing.clause for doing in doings if doing.deed.manner and not doing.cue and doing.weight > 0.5}
    best: dict[Deed, Doing] = {}
    for doing in doings:
        if doing.deed.id == "look" and doing.clause in shown:
            continue
        if doing.deed.passing and any(other.clause is not doing.clause for other in crux):
            doing = replace(doing, sure=doing.sure * _PASSING)
        if other := best.get(doing.deed):
            heavier, lighter = (other, doing) if other.weight >= doing.weight else (doing, other)
            doing = replace(heavier, sure=min(1.2, heavier.sure + 0.3 * lighter.sure), cue=other.cue and doing.cue)
        best[doing.deed] = doing
    return tuple(sorted(best.values(), key=lambda doing: -doing.weight))


def _terms(clause: Clause, found: list[Doing], vocabulary: Vocabulary, weight: float | None) -> Iterator[Term]:
    weight = weight or _ROLE_WEIGHT[clause.role]
    words, instrument = clause.words, False
    verbs = {doing.words[0] for doing in found}
    for place, word in enumerate(words if weight else ()):
        if word.is_a("@preposition", "use"):
            instrument = word.is_a("with", "use")
        if word.is_a("@small", "@determiner", "@possessive", "@auxiliary", "@subject", "@asking", "@negative"):
            continue
        article = article_of(words[:place])
        own = "body" in vocabulary.families(word.stem) and not (article and article.is_a("@definite"))
        slight = own or (word.is_a("@honorific") and not article) or word.is_a("@preposition", "@particle")
        slight = slight or bool(article and article.is_a("a", "an", "their") and word.is_a("@dog"))
        yield Term(word, weight * (0.35 if slight else 1), word in verbs, instrument)
        if word.text.endswith("y") and not vocabulary.is_noun(word.text):
            roots = (root for root in (word.text[:-1], word.text[:-2]) if len(root) > 2 and vocabulary.is_noun(root))
            yield from (Term(vocabulary.word(root), weight) for root in islice(roots, 1))  # the mossy strip
        if place and vocabulary.is_noun(joined := words[place - 1].text + word.text):
            yield Term(vocabulary.word(joined), weight, False, instrument)
