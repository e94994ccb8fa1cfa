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


def load_pack(path: Path | None = None) -> Pack:
    """Raises ContentError if it has errors."""
    if path is None or path.resolve() == BUNDLED:
        return bundled_pack()
    data, report = _read(path, [_bundled_data()])
    if report.failed:
        raise report.failure()
    return compile_pack(merged([_bundled_data(), data]))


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
