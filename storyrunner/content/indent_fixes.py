"""Candidate corrections for a line that is wrongly indented, each with its message."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, takewhile

from storyrunner.content.outline import (
    after,
    ancestors,
    before,
    block_end,
    indent_of,
    is_blank,
    opens_text,
    section_indent,
    split,
)
from storyrunner.content.syntax_fixes import Fix
from storyrunner.content.wording import ticked

_FEW_TABS = 5
_LONGEST_MOVE = 500  # lines


def tab_fixes(lines: Sequence[str], index: int, keys: Collection[str]) -> Iterator[Fix]:
    if "\t" not in lines[index]:
        return
    column = lines[index].index("\t")
    tabbed = [other for other, line in enumerate(lines) if "\t" in line]
    cause = "This line is indented with a tab (shown as →), and YAML allows only spaces."
    if len(tabbed) > _FEW_TABS:
        for width in (2, 4, 8):
            message = f"{cause} So are {len(tabbed) - 1} more. Replace every tab with {width} spaces."
            yield Fix({other: lines[other].expandtabs(width) for other in tabbed}, "tab", index, column, message)
    # How wide the tab looked is unknown, so the line above is the better guide.
    for depth in _depths(lines, index, indent_of(lines[next(before(lines, index), index)])):
        if _buries_a_key(lines, index, depth, keys):
            continue
        message = f"{cause} Start it with {_spaces(depth)} instead."
        yield Fix({index: " " * depth + lines[index].lstrip()}, "tab", index, column, message)


def shift_fixes(lines: Sequence[str], suspects: Sequence[int], keys: Collection[str]) -> Iterator[Fix]:
    """First those that bring a line back in step with the rest of the file: a ragged one also parses."""
    step = section_indent(lines)
    # Where the step is four, what stands beside the dash of a list is still only two further in.
    steps = {step} if step % 2 else {step, 2}

    def raggedness(fix: Fix) -> int:
        return sum(bool(indent_of(fix.edits[fix.line]) % each) - bool(fix.column % each) for each in steps)

    yield from sorted(_shifts(lines, suspects, keys), key=raggedness)


def _shifts(lines: Sequence[str], suspects: Sequence[int], keys: Collection[str]) -> Iterator[Fix]:
    """One line moved; then a line with all that is under it; then with the lines beside it too."""
    for reach in range(3):
        for index in suspects:
            if is_blank(lines[index]) or "\t" in lines[index]:
                continue
            now = indent_of(lines[index])
            for end in (end for end in _ends(lines, index, reach) if end < index + _LONGEST_MOVE):
                for depth in _depths(lines, index, now):
                    if depth == now or _buries_a_key(lines, index, depth, keys):
                        continue
                    if depth < now or reach == 0 or _opens_block(lines, index, depth):
                        edits = {other: _moved(lines[other], depth - now) for other in range(index, end)}
                        yield Fix(edits, "indent", index, now, _message(lines, index, depth, end, keys))


def _ends(lines: Sequence[str], index: int, reach: int) -> list[int]:
    end = block_end(lines, index)
    if reach < 2:
        return [index + 1] if reach == 0 else [end] * (end > index + 1)
    depth = indent_of(lines[index])
    run = list(islice(takewhile(lambda other: indent_of(lines[other]) >= depth, after(lines, end - 1)), 60))
    return [block_end(lines, other) for other in run if indent_of(lines[other]) == depth][:8]


def _buries_a_key(lines: Sequence[str], index: int, depth: int, keys: Collection[str]) -> bool:
    """Anything parses once it is moved into a text."""
    line = split(lines[index])
    is_entry = "-" in line.lead or line.key in keys or (bool(line.key) and line.value[:1] in ("", "{", "[", "#"))
    return is_entry and any(opens_text(lines[over]) for over in islice(ancestors(lines, index, depth), 2))


def _opens_block(lines: Sequence[str], index: int, depth: int) -> bool:
    above = next(before(lines, index), None)
    return above is not None and (depth <= len(split(lines[above]).lead) or not split(lines[above]).value)


def _moved(line: str, by: int) -> str:
    return " " * max(0, indent_of(line) + by) + line.lstrip(" ")


def _depths(lines: Sequence[str], index: int, now: int) -> list[int]:
    """The indents that could be right here, nearest first: those of the neighbours, and of what they stand under."""
    near = [*islice(before(lines, index), 1), *islice(after(lines, index), 1)]
    if not near:
        return [0]
    last = block_end(lines, index) - 1
    near += [*ancestors(lines, near[0], indent_of(lines[near[0]])), *islice(after(lines, last), 1)]
    depths = {depth for other in near for depth in (indent_of(lines[other]), len(split(lines[other]).lead))}
    step = 2 if any(depth % 4 for depth in depths) or len(depths) < 3 else 4
    depths |= {0, len(split(lines[near[0]]).lead) + step, now + 2 - now % 2, max(0, now - 2 + now % 2)}
    return sorted(depths, key=lambda depth: (depth % 2, abs(depth - now), depth))


def _message(lines: Sequence[str], index: int, depth: int, end: int, keys: Collection[str]) -> str:
    line, now = split(lines[index]), indent_of(lines[index])
    above = next(before(lines, index), index)
    if not line.key and "-" not in line.lead and split(lines[above]).value and depth > now:
        return (
            f"If this line goes on with the text above it, indent it by {_spaces(depth)}, further than its key. "
            "If it is a note to yourself, start it with #."
        )
    parent = next(ancestors(lines, index, depth), None)
    place = "at the left margin"
    if parent is not None:
        over = split(lines[parent])
        place = f"under {ticked(over.key) if over.key and '-' not in over.lead else 'the item'} on line {parent + 1}"
    subject = ticked(line.key) if line.key else "This line"
    others = f" Move the lines down to line {end} with it." * (end > index + 1)
    indented = f"is indented by {_spaces(now)}" if now else "is not indented"
    return f"{subject} {indented}. To stand {place}, it needs {_spaces(depth)}.{others}"


def _spaces(count: int) -> str:
    return "no spaces" if count == 0 else "1 space" if count == 1 else f"{count} spaces"
