"""An idea in the player's own words, turned to follow "Your plan:"."""

import re

from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.orders import errands, ordered
from storyrunner.puppy.gm.understanding.phrases import Word, Words

_FEWEST, _MOST = 3, 16  # words
_TURNED = {
    **{"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "mine": "yours", "am": "are"},
    **{"myself": "yourself", "ourselves": "yourselves"},
}
_OF_ANOTHER = {"your": "their", "yourself": "themselves"}


def retold(line: Line, doing: Doing) -> str:
    """Nothing where the line is too bare, too long or too crooked to be told back."""
    if not doing.words and (friend := ordered(line)):
        orders = [_short_of_you(words) for words in errands(line) if _opens_with_verb(line, words)]
        told = _joined(line, orders, _TURNED | _theirs(friend.pronouns))
        return line.scene.say("ideas.send", it=friend.referent.name, deed=told) if told else ""
    deeds = [clause for clause in line.gist.having("deed") if _is_plain_deed(line, clause)]
    deeds = [one for one in deeds if one is doing.clause or one.openings & {"and", "but", "self"} or one is deeds[0]]
    speaks = any(word.text in ("you", *_OF_ANOTHER) for clause in deeds for word in clause.words)
    if doing.clause not in deeds or doing.cue or speaks:
        return ""
    return _joined(line, [clause.words for clause in deeds], _TURNED) or _joined(line, [doing.clause.words], _TURNED)


def _theirs(pronouns: frozenset[str]) -> dict[str, str]:
    forms = ("his", "himself") if "he" in pronouns else ("her", "herself") if pronouns else ()
    return _OF_ANOTHER | dict(zip(_OF_ANOTHER, forms, strict=False))


def _short_of_you(words: Words) -> Words:
    """Without "as loud as you can", which could not be told of another."""
    if all(word.text != "you" for word in words):
        return words
    return words[: next(n for n, word in enumerate(words) if word.is_a("you", "as", "if", "like", "with"))]


def _is_plain_deed(line: Line, clause: Clause) -> bool:
    return _opens_with_verb(line, clause.words) and "or" not in clause.openings


def _opens_with_verb(line: Line, words: Words) -> bool:
    verb = next((word for word in words if not word.is_a("@adverb")), words[0])
    is_verb = verb.stem in line.vocabulary.deeds and not verb.is_a("@preposition", "@name", "@auxiliary", "@small")
    return is_verb and not verb.is_inflected and verb.text not in line.vocabulary.irregular


def _joined(line: Line, clauses: list[Words], turned: dict[str, str]) -> str:
    if not _FEWEST <= sum(map(len, clauses)) <= _MOST or line.unknown:
        return ""
    typed = {found[0]: word for word in re.findall(r"[\w'’]+", line.text) if len(found := tokens(word)) == 1}
    return " and ".join(" ".join(_as_typed(word, typed, turned) for word in words) for words in clauses)


def _as_typed(word: Word, typed: dict[str, str], turned: dict[str, str]) -> str:
    """With its apostrophe, and with a capital only if it is a name."""
    written = typed.get(word.text, word.text)
    return turned.get(word.text) or (written.capitalize() if word.is_a("@friend") else _cased(word, written))


def _cased(word: Word, written: str) -> str:
    return written if word.is_a("@name") and written[1:].islower() else written.lower()
