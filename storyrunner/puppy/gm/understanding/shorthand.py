"""Turns of typing whose sense depends on their place, so that no word list can hold them."""

import re

_IN_A_LINE = (
    (r"^no\W+i was (?:just |only )?(?=\w+ing\b)", "no i was "),  # a correction, and no tale of the past
    (r"\bi['’]?ll bite\W+(?=wh|how)", ""),
)
_IN_A_STRETCH = (
    (r"^\s*were(?= (?:not|just|only|all|going|gonna)\b)", "we are"),
    (r"(?<=\w\w\w) '?n'? (?=\w)", " and "),
    (r"^(\s*(?:(?!wh|is\b|in\b|on\b|use\b|wag\b)\w+ )?)ur(?= \w)", r"\1you are"),
    (r"^\s*its\b", "it is"),
)


def straightened(line: str) -> str:
    return _replaced(line, _IN_A_LINE)


def written_out(stretch: str) -> str:
    """Of the words between two stops or commas."""
    return _replaced(stretch, _IN_A_STRETCH)


def _replaced(text: str, turns: tuple[tuple[str, str], ...]) -> str:
    for pattern, plain in turns:
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    return text
