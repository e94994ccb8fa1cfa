"""What the page's Python is given, as one zip: the modules that a turn can import, the GM's data and the story."""

import ast
import io
import json
import sys
import zipfile
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from storyrunner.content.bundled import bundled
from storyrunner.content.data import compiled_gm_tables
from storyrunner.web import session

_TOP = Path(__file__).resolve().parents[2]


def game_zip(story_json: bytes, source: str) -> bytes:
    """Modules go as source, since bytecode made here would not suit Pyodide's version of Python."""
    gm = bundled("scenes") / "gm"
    word_lists = (file for file in gm.rglob("[!.]*") if file.is_file() and file.suffix != ".yaml")
    data = compiled_gm_tables() | {file.relative_to(gm.parents[1]).as_posix(): file.read_bytes() for file in word_lists}
    files = {file.relative_to(_TOP).as_posix(): file.read_bytes() for file in _reachable(session.__name__)}
    files |= {f"storyrunner/_data/{name}": content for name, content in data.items()}
    files |= {session.STORY_FILE: story_json, session.SOURCE_FILE: json.dumps(source).encode()}
    return zipped(files)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


@cache
def _reachable(entry: str) -> set[Path]:
    """Our modules that `entry` imports, at any depth and at any time, less those that need another library to load."""
    files, seen, waiting = set(), set(), [entry]
    while waiting:
        name = waiting.pop()
        file = _file_of(name)
        if name in seen or not file:
            continue
        seen.add(name)
        tree = ast.parse(file.read_bytes())
        needed = {module.partition(".")[0] for node in tree.body for module in _imported(node)}
        if needed <= {"storyrunner", *sys.stdlib_module_names}:
            files.add(file)
            waiting += [name.rpartition(".")[0], *(module for node in ast.walk(tree) for module in _imported(node))]
    return files


def _imported(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module:
        yield node.module
        yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _file_of(module: str) -> Path | None:
    parts = module.split(".")
    # On a disk that ignores case, the class `Story` must not be taken for a module `story`.
    if parts[0] != "storyrunner" or not module.islower():
        return None
    path = _TOP.joinpath(*parts)
    return next((file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file()), None)
