"""Writing a site as a folder or a zip, over nothing but what an earlier `publish` wrote and nobody has changed."""

import hashlib
import json
import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from storyrunner.content.errors import UserError
from storyrunner.core.files import reason, write_atomically
from storyrunner.web.bundle import zipped

# The hash of every other file of the site. Its name has no leading dot, so that it is copied with the rest.
RECEIPT = "published.json"

Files = Mapping[str, bytes]


def is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def write_site(files: Files, target: Path) -> None:
    """Raises UserError, having written nothing, if a file of someone else's is in the way."""
    receipt = {"storyrunner": "site", "files": {name: _hash(content) for name, content in files.items()}}
    files = {**files, RECEIPT: json.dumps(receipt, indent=1).encode()}
    try:
        (_write_zip if is_zip(target) else _write_folder)(files, target)
    except OSError as error:
        raise UserError(f"{target} cannot be written: {reason(error)}. Choose another place.") from None


def _write_zip(files: Files, target: Path) -> None:
    if os.path.lexists(target) and not _is_our_zip(target):
        raise _in_the_way(target)
    write_atomically(target, zipped(files))


def _is_our_zip(path: Path) -> bool:
    with suppress(zipfile.BadZipFile, KeyError, OSError, RuntimeError), zipfile.ZipFile(path) as archive:
        hashes = _hashes(archive.read(RECEIPT)) or {}
        others = set(archive.namelist()) - {RECEIPT}
        return bool(hashes) and all(hashes[name] == _hash(archive.read(name)) for name in others)
    return False


def _write_folder(files: Files, folder: Path) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise _in_the_way(folder)
    receipt = folder / RECEIPT
    hashes = _hashes(receipt.read_bytes()) if _is_inside(receipt, folder) and receipt.is_file() else None
    ours = {name for name, hash in (hashes or {}).items() if _holds(folder, name, hash)}
    ours |= set() if hashes is None else {RECEIPT}
    changed = [name for name in files if not _holds(folder, name, _hash(files[name]))]
    for name in changed:
        path = folder / name
        if name not in ours and os.path.lexists(path):
            raise _in_the_way(path)
        if path.parent != folder and (path.parent.is_symlink() or path.parent.is_file()):
            raise _in_the_way(path.parent)
    # The folders go first, so that the page never names a file that is not there yet.
    for name in sorted(changed, key=lambda name: "/" not in name):
        write_atomically(folder / name, files[name])
    for name in ours - files.keys():
        (folder / name).unlink()
        with suppress(OSError):
            (folder / name).parent.rmdir()


def _holds(folder: Path, name: str, hash: str) -> bool:
    path = folder / name
    return _is_inside(path, folder) and path.is_file() and _hash(path.read_bytes()) == hash


def _is_inside(path: Path, folder: Path) -> bool:
    """Not by way of a link or `..`."""
    with suppress(ValueError):
        return path.resolve() == folder.resolve() / path.relative_to(folder)
    return False


def _hashes(receipt: bytes) -> dict[str, str] | None:
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        fields = json.loads(receipt)
        if fields["storyrunner"] == "site" and isinstance(fields["files"], dict):
            return fields["files"]
    return None


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _in_the_way(path: Path) -> UserError:
    return UserError(
        f"{path} is in the way: publish did not write it, or it has been changed since. Nothing has been written. "
        "Move it away, or publish under another name."
    )
