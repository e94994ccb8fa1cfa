"""Taking a typed word for the one that was meant."""

import re

from storyrunner.puppy.gm.stems import corrected, is_english, stem, tokens
from storyrunner.puppy.gm.understanding.cast import Cast

_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_MOST_MENDED = 12  # mending is slow, and a line with more slips than this is not worth it


class Speller:
    def __init__(self, cast: Cast, name: str) -> None:
        self._cast, self._vocabulary, self._name = cast, cast.vocabulary, tokens(name)
        self.mended: dict[str, str | None] = {}  # each misspelt word, and what it was taken for

    def mend(self, typed: str) -> str:
        if typed not in self.mended:
            if self._is_sound(typed):
                return typed
            if read := self._undrawn(typed) or self._by_parts(typed):
                return read
            meant = self._nearest(typed) if len(self.mended) < _MOST_MENDED else typed
            if meant == typed:
                return typed
            self.mended[typed] = meant
        return self.mended[typed] or typed

    def _is_sound(self, typed: str) -> bool:
        cast = self._cast
        if is_english(typed.removesuffix("ly") if typed.endswith("ingly") else typed) or self._vocabulary.is_listed(
            typed
        ):
            return True
        return typed in self._name or stem(typed) in cast.far_names or typed in cast.spellings or cast.is_authors(typed)

    def _undrawn(self, typed: str) -> str | None:
        """A word that is drawn out, as "awoooo" and "ruuun" are."""
        forms = (_DRAWN_OUT.sub(letters, typed) for letters in (r"\1\1", r"\1")) if _DRAWN_OUT.search(typed) else ()
        known = (form for form in forms if stem(form) in self._vocabulary or self._vocabulary.is_listed(form))
        return next((form for form in known if len(form) > 1), None)

    def _by_parts(self, typed: str) -> str | None:
        """To untape is to undo, and a bathrobe is a robe, to a GM that does not know the whole word."""
        vocabulary = self._vocabulary
        if stem(typed) in vocabulary:
            return None
        if typed.startswith("un") and stem(typed[2:]) in vocabulary:
            return "undo"
        parts = ((typed[:cut], typed[cut:]) for cut in range(3, len(typed) - 2))
        return next((head for first, head in parts if vocabulary.is_noun(head) and vocabulary.is_noun(first)), None)

    def _nearest(self, typed: str) -> str | None:
        vocabulary, at_hand = self._vocabulary, self._cast.spellings
        meant = corrected(typed, at_hand | vocabulary.rare_words, vocabulary)
        if not meant or len(typed) > 3 or set(typed) == set(meant) or meant in at_hand:
            return meant
        # Nearly any three letters are one slip from some word.
        return meant if len(meant) == 4 and (stem(meant) in vocabulary.deeds or vocabulary.is_listed(meant)) else None
