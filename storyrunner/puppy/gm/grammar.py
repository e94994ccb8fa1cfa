"""Keeping the GM's sentences grammatical with any author's names."""

import re
from collections.abc import Iterable, Mapping

_INDEFINITE = re.compile(r"^(?:an?|some) +", re.IGNORECASE)
_DETERMINED = re.compile(
    r"^(?:what|nothing|too|the|your|his|her|its|their|my|our|this|that|these|those|every|no|"
    r"some\w+|nobody|\S+['’]s)\b",
    re.IGNORECASE,
)
_OPENS_A_PHRASE = re.compile(r"(?:The|Your|Where|Under|Behind|Inside|Outside|Beneath|Among|Beyond|Between|In|On|At) ")
_AFTER_HEAD = re.compile(r",| (?:of|with|in|on|at|from|under|by|behind|to|for|who|that|which) ", re.IGNORECASE)
_IRREGULAR_PLURALS = frozenset({"men", "women", "children", "people", "geese", "mice", "teeth", "feet", "police"})
_SINGULAR_ENDINGS = ("ss", "us", "is", "'s", "’s", "gas", "canvas", "lens", "news")
_VOWEL = re.compile(r"[aeio]|u[mrp]|un(?!i)")
_PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")


def definite(name: str) -> str:
    """A name for the middle of a sentence: "a bent nail" and "bent nail" give "the bent nail"; "Biscuit" stays."""
    name = name.strip().rstrip(".")
    if _INDEFINITE.match(name):
        return _INDEFINITE.sub("the ", name)
    if _OPENS_A_PHRASE.match(name):
        return name[0].lower() + name[1:]
    return name if _DETERMINED.match(name) or not name[:1].islower() else f"the {name}"


def indefinite(name: str, *, countless: bool = False) -> str:
    """ "The egg" gives "an egg", and "the stairs" gives "some stairs"."""
    noun = name.removeprefix("the ")
    return f"{'some' if countless or is_plural(noun) else 'an' if _VOWEL.match(noun) else 'a'} {noun}"


def is_plural(name: str) -> bool:
    words = _AFTER_HEAD.split(name.strip())[0].split()
    if "and" in words[1:] and words[0].lower() not in ("a", "an", "the"):
        return True
    if not words or words[0].lower() in ("a", "an") or all(word[0].isupper() for word in words if word != "Mr"):
        return False
    head = words[-1].lower()
    return head in _IRREGULAR_PLURALS or (head.endswith("s") and not head.endswith(_SINGULAR_ENDINGS))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def fill(template: str, names: Mapping[str, object]) -> str:
    """`{devil}` is that value, `{Devil}` starts a sentence, and `{devil|comes|come}` agrees with it in number.

    It is one pass, so braces in a value stay as they are, and so does a placeholder with no value.
    """

    def value(match: re.Match[str]) -> str:
        key, singular, plural = match.groups()
        if key.lower() not in names:
            return match[0]
        text = str(names[key.lower()])
        if singular is not None:
            return plural if is_plural(text) else singular
        return capitalised(text) if key[0].isupper() else text

    return _PLACEHOLDER.sub(value, template)
