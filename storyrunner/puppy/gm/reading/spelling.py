"""Mending a misspelt word, with no index: the few slips that could have made it are looked up one by one."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from string import ascii_lowercase

from storyrunner.puppy.gm.reading.lexicon import tuning
from storyrunner.puppy.gm.words import is_english, lemma

_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_ALIKE = ("aeiouy", "csk", "sz")


def mended(word: str, at_hand: Collection[str], known: Collection[str]) -> str | None:
    """The word itself if it is sound, else the likeliest one meant, else None.

    `at_hand` are the words of the scene, which are preferred, and `known` are those of the GM's vocabulary.
    """
    sound = word in at_hand or word in known or is_english(word) or (word[:-1] in at_hand and word.endswith("s"))
    if sound or len(word) < tuning().shortest_mended or not word.isalpha():
        return word
    if len(word) > tuning().longest_mended:
        return None
    costs: dict[str, float] = {}
    for meant, slip in _slips(word):
        if meant[1:] and (meant in at_hand or meant in known or is_english(meant)):
            costs[meant] = min(costs.get(meant, tuning().dearest_mending), getattr(tuning(), slip))
    if len(word) >= tuning().shortest_twice_mended:
        alike = [other for group in (at_hand, known) for other in group if other[:1] == word[0]]
        for meant in get_close_matches(word, alike, cutoff=tuning().least_alike):
            costs.setdefault(meant, tuning().two_slips)

    def cost(meant: str) -> float:
        forms = {meant, lemma(meant)}
        favour = tuning().word_at_hand * any(form in at_hand for form in forms)
        favour = favour or tuning().word_known * any(form in known for form in forms)
        return float(costs[meant] - favour + tuning().first_letter * (word[0] not in meant[:2]))

    best = min(sorted(costs), key=cost, default=None)
    if best and cost(best) < tuning().dearest_mending:
        return best
    cuts = range(tuning().shortest_half, len(word) - tuning().shortest_half + 1)
    return word if any(is_english(word[:cut]) and is_english(word[cut:]) for cut in cuts) else None  # bellyflop


def _slips(word: str) -> Iterator[tuple[str, str]]:
    """Each word that one slip would turn into this one, and the name of that slip's cost."""
    for kept in (r"\1", r"\1\1"):
        yield _DRAWN_OUT.sub(kept, word), "drawn_out"
    for place in range(len(word) + 1):
        before, after = word[:place], word[place:]
        yield before + after[1:2] + after[:1] + after[2:], "swapped"
        yield before + after[1:], "doubled" if before[-1:] == after[:1] else "added"
        for letter in ascii_lowercase:
            yield before + letter + after, "doubled" if letter == after[:1] else "dropped"
            yield (
                before + letter + after[1:],
                "vowel" if any({letter, after[:1]} <= set(one) for one in _ALIKE) else "replaced",
            )
