"""Cutting a line into words that know their punctuation, and the tests of words that the parser shares."""

import re
from collections.abc import Callable, Sequence

from storyrunner.puppy.gm.reading.lexicon import Lexicon
from storyrunner.puppy.gm.things import nouns
from storyrunner.puppy.gm.words import WORD, Word, plain, written_out

_STOP = re.compile(r"[.!?;:()*…\n]|\s[-–—]|[–—]|--")
_PAUSE = re.compile(r"[,&+]")
_QUOTE = re.compile(r"[\"“”]|(?<=\s)['‘]$|(?<=[.!?,])['’]")
_FUNCTION_WORDS = frozenset(
    {
        "@determiner",
        "@possessive",
        "@auxiliary",
        "@subject",
        "@asking",
        "@negative",
        "@small",
        "@adverb",
        "@preposition",
    }
)
ARTICLES = ("@determiner", "@possessive")
NOUNS = ("@local", "@thing", "@name", "@body")


class Token(Word):
    """A word as it stands in a line."""

    shown: str  # as typed, but mended
    start: int
    stop = ""  # the punctuation after it: a full stop, a comma or a question mark
    quoted = False
    owns = False  # "the goose's"


Tokens = Sequence[Token]


def tokenise(lexicon: Lexicon, text: str, mend: Callable[[str], str] = str) -> list[Token]:
    tokens: list[Token] = []
    gaps, quoted = WORD.split(text), False
    for match, before, after in zip(WORD.finditer(text), gaps, gaps[1:], strict=False):
        quoted ^= len(_QUOTE.findall(before if tokens else f" {before}")) % 2 == 1
        typed = plain(match[0])
        if typed.endswith("s") and typed[:-1] in lexicon.names and typed not in lexicon.names:
            typed = f"{typed[:-1]}'s"
        parts = [mend(part) for part in written_out(typed)]
        owns = typed.endswith("'s") and len(parts) == 1
        for part in parts:
            token = Token(part, *lexicon.classes(part))
            if token.is_a("@modal") and tokens and not tokens[-1].stop and _names_a_thing(tokens[-1], token):
                token.keys = frozenset((part, "@thing", "@object"))
            token.shown = match[0] if owns or parts == [typed] else part
            token.start, token.quoted, token.owns = match.start(), quoted, owns
            tokens.append(token)
        if parts and not (tokens[-1].is_a("@title") and after.strip() == "."):
            hard = _STOP.search(after) or _QUOTE.search(after)
            tokens[-1].stop = "?" if "?" in after else "." if hard else "," if _PAUSE.search(after) else ""
    for last in tokens[-1:]:
        last.stop = "?" if last.stop == "?" else "."
    return tokens


def _names_a_thing(before: Word, word: Word) -> bool:
    """ "The can" and "watering can" do, and "Moss can" does not."""
    return f"{before.text} {word.text}" in nouns() or (before.is_a("@bare_article") and word.text in nouns())


def is_content(word: Word) -> bool:
    return word.keys.isdisjoint(_FUNCTION_WORDS)


def has(words: Sequence[Word], *keys: str) -> bool:
    """Whether any of the words is of any of these classes."""
    return not all(word.keys.isdisjoint(keys) for word in words)


def stands(words: Sequence[Word], place: int, *keys: str) -> bool:
    """Whether there is a word at that place, and it is of one of these classes."""
    return 0 <= place < len(words) and not words[place].keys.isdisjoint(keys)
