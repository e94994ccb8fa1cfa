"""Pyodide, the Python that runs in a browser: one pinned release, downloaded once or read from a copy."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from storyrunner.content.cache import cache_folder
from storyrunner.content.errors import UserError
from storyrunner.core.files import write_atomically

VERSION = "314.0.8"
# Pyodide's manual names jsDelivr. This path of it mirrors the npm package, so one set of hashes serves for both.
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
# The size and SHA-256 of each file.
FILES = {
    "pyodide.mjs": (17758, "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70"),
    "pyodide.asm.mjs": (1250259, "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972"),
    "pyodide.asm.wasm": (9597892, "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329"),
    "python_stdlib.zip": (2545550, "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28"),
    "pyodide-lock.json": (119077, "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010"),
}
MAKE_A_COPY = f"make a copy with `npm install pyodide@{VERSION}`, and name it with --runtime node_modules/pyodide"
_TIMEOUT_SECONDS = 30

Runtime = dict[str, bytes]
Progress = Callable[[int, int], None]  # bytes so far, and in all


def read_copy(path: Path) -> Runtime:
    """`path` is the package's folder, or the one in which npm was run."""
    places = (path / "node_modules" / "pyodide", path / "pyodide", path)
    folder = next((place for place in places if place.is_dir()), path)
    runtime = {}
    for name in FILES:
        if (content := _read(folder / name)) is None:
            fault = "is damaged or from another release" if (folder / name).is_file() else "is missing"
            raise UserError(f"{path} is no copy of Pyodide {VERSION}: {name} {fault}. Instead, {MAKE_A_COPY}.")
        runtime[name] = content
    return runtime


def download(progress: Progress) -> Runtime:
    """Fetches only the files that the cache does not hold whole."""
    folder = cache_folder() / f"pyodide-{VERSION}"
    runtime = {name: kept for name in FILES if (kept := _read(folder / name))}
    missing = [name for name in FILES if name not in runtime]
    done, total = 0, sum(FILES[name][0] for name in missing)
    for name in missing:
        content = bytearray()
        try:
            with urlopen(CDN + name, timeout=_TIMEOUT_SECONDS) as response:
                while len(content) <= FILES[name][0] and (chunk := response.read(1 << 16)):
                    content += chunk
                    progress(done + len(content), total)
        except (OSError, HTTPException) as error:
            raise _no_download(name, getattr(error, "reason", error)) from None
        if not _is_whole(name, bytes(content)):
            raise _no_download(name, "what arrived does not have the right hash")
        runtime[name], done = bytes(content), done + len(content)
        with suppress(OSError):  # a cache that cannot be written only costs time
            write_atomically(folder / name, runtime[name])
    return runtime


def _read(file: Path) -> bytes | None:
    if not file.is_file() or file.stat().st_size != FILES[file.name][0]:
        return None
    content = file.read_bytes()
    return content if _is_whole(file.name, content) else None


def _is_whole(name: str, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == FILES[name][1]


def _no_download(name: str, cause: object) -> UserError:
    return UserError(
        f"The page needs Pyodide, and {CDN}{name} could not be downloaded: {getattr(cause, 'strerror', None) or cause}."
        f" Check the connection and try again, or {MAKE_A_COPY}."
    )
