"""Reading the bundled pack, and a table's own on top of it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from stickhouse.content.compiling import Data, compile_pack, merged
from stickhouse.content.model import Pack
from storyrunner.content.data import read_bundled
from storyrunner.content.problems import Problem
from storyrunner.content.report import Report

BUNDLED = Path(__file__).resolve().parent.parent / "packs" / "house"
SCHEMA = "stick-pack"


@cache
def _bundled_data() -> Data:
    data: Data = read_bundled(BUNDLED, SCHEMA)
    return data


@cache
def bundled_pack() -> Pack:
    return compile_pack(merged([_bundled_data()]))


def load_pack(paths: Sequence[Path] = ()) -> Pack:
    """Raises ContentError if one of them has errors."""
    packs = [_bundled_data()]
    for path in paths:
        data, report = _read(path, packs)
        if report.failed:
            raise report.failure()
        packs.append(data)
    return compile_pack(merged(packs)) if paths else bundled_pack()


def check_pack(path: Path | None) -> Sequence[Problem]:
    """With no path, the bundled pack."""
    is_bundled = path is None or path.resolve() == BUNDLED
    return _read(path or BUNDLED, [] if is_bundled else [_bundled_data()])[1].problems()


def _read(path: Path, earlier: Sequence[Data]) -> tuple[Data, Report]:
    from stickhouse.content.checks import check
    from storyrunner.content.documents import read_document

    document = read_document(path, SCHEMA, main="pack")
    if not document.report.failed:
        check(document, earlier)
    return document.data, document.report
