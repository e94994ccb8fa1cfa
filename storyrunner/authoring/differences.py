"""How a reply differs from the one on record, for a person to read."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from storyrunner.content.wording import shorten
from storyrunner.core.transcript import Exchange

_MOST_ROWS = 30
_MOST_WORDS = 2000  # matching takes quadratic time
_ALIKE = 0.6


def tell_difference(old: Exchange, new: Exchange) -> Iterator[str]:
    """`-` is on record and `+` is told now. Rows that are the same are left out."""
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old.told, new.told).get_opcodes():
        was, now = old.told[start:end], new.told[new_start:new_end]
        if tag == "equal":
            continue
        if len(was) == len(now):
            for before, after in zip(was, now, strict=True):
                yield from (f"- {before}", f"+ {after}", *_changed_words(before.split(), after.split()))
        else:
            yield from (f"- {row}" for row in was[:_MOST_ROWS])
            yield from [f"- ... and {len(was) - _MOST_ROWS:,} more lines"] * (len(was) > _MOST_ROWS)
            yield from (f"+ {row}" for row in now)


def _changed_words(before: list[str], after: list[str]) -> Iterator[str]:
    """One word changed in a paragraph is hard to spot."""
    if not 8 < len(before) < _MOST_WORDS:
        return
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    edits = [
        (" ".join(before[a:b]), " ".join(after[c:d])) for tag, a, b, c, d in matcher.get_opcodes() if tag != "equal"
    ]
    if matcher.ratio() >= _ALIKE and edits:
        yield "  (" + "; ".join(_edit(shorten(was), shorten(now)) for was, now in edits[:4]) + ")"


def _edit(was: str, now: str) -> str:
    return f'"{was}" is now "{now}"' if was and now else f'"{was}" is gone' if was else f'"{now}" is new'
