"""What changed between two documents, so that a turn costs the same to save however long the game has been.

An edit is `["put", path, value]`, `["cut", path]` or `["set", path, added, removed]`, the last for a set of ids.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

Edit = Sequence[Any]


def plain(value: Any) -> Any:
    """A copy as JSON would give it back."""
    if isinstance(value, str | int) or value is None:
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(value)
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def edits(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Edit]:
    if isinstance(new, frozenset) and isinstance(old, set | list):
        before = old if isinstance(old, set) else set(old)
        if before != new:
            yield ["set", list(path), sorted(new - before), sorted(before - new)]
    elif isinstance(new, Mapping) and isinstance(old, dict):
        yield from (["cut", [*path, key]] for key in sorted(old.keys() - map(str, new)))
        for key, value in new.items():
            if str(key) not in old:
                yield ["put", [*path, str(key)], plain(value)]
            elif old[str(key)] is not value:
                yield from edits(old[str(key)], value, (*path, str(key)))
    elif isinstance(new, list | tuple) and isinstance(old, list) and len(old) == len(new):
        inner = [edit for index, item in enumerate(new) for edit in edits(old[index], item, (*path, index))]
        shifted = len(inner) > 2 and all(len(edit[1]) == len(path) + 1 for edit in inner)
        yield from [["put", list(path), plain(new)]] if shifted else inner
    elif type(old) is not type(new) or old != new:
        yield ["put", list(path), plain(new)]


def apply(document: dict[str, Any], edit: Edit) -> Edit:
    """Make the edit in place, and give its inverse. A damaged edit raises a built-in error."""
    verb, (*parents, key), *values = edit
    holder: Any = document
    for step in parents:
        holder = holder[step]
    if not isinstance(holder, dict if isinstance(key, str) else list):
        raise TypeError("the path leads nowhere")
    if verb == "set":
        ids = holder[key] if isinstance(holder[key], set) else _ids(holder[key])
        added, removed = _ids(values[0]) - ids, _ids(values[1]) & ids
        ids |= added
        ids -= removed
        holder[key] = ids
        return ["set", edit[1], list(removed), list(added)]
    back = ["cut", edit[1]] if isinstance(holder, dict) and key not in holder else ["put", edit[1], holder[key]]
    if verb == "put":
        holder[key] = plain(values[0])
    elif verb == "cut" and isinstance(holder, dict):
        del holder[key]
    else:
        raise ValueError("unknown edit")
    return back


def _ids(value: Any) -> set[Any]:
    if not isinstance(value, list) or len({type(id) for id in value}) > 1:
        raise TypeError("not a list of ids")
    return set(value)
