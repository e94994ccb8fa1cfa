"""Reading the bundled pack, and a table's own on top of it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from stickhouse.content.compiling import Data, compile_pack, make_way, merged
from stickhouse.content.model import Pack
from storyrunner.content.data import read_bundled
from storyrunner.content.problems import Problem
from storyrunner.content.report import Report

BUNDLED = Path(__file__).resolve().parent.parent / "packs" / "house"
RETIRED_HAUNTS = BUNDLED.parent / "retired-haunts.yaml"
SCHEMA = "stick-pack"


@cache
def _bundled_data() -> Data:
    data: Data = read_bundled(BUNDLED, SCHEMA)
    return data


@cache
def bundled_pack() -> Pack:
    return compile_pack(merged([_bundled_data()]))


def load_pack(path: Path | None = None) -> Pack:
    """The bundled pack with that one laid over it. Raises ContentError if it has errors."""
    if path is None or path.resolve() == BUNDLED:
        return bundled_pack()
    layers, report = _read(path, over_bundled=True)
    if report.failed:
        raise report.failure()
    if notices := tuple(problem for problem in report.problems() if problem.code == "not-unicode"):
        _warn_once(notices)
    return compile_pack(merged(layers))


@cache
def _warn_once(problems: tuple[Problem, ...]) -> None:
    import logging

    from storyrunner.content.excerpts import render

    logging.getLogger("storyrunner").warning("%s\n", render(problems))


def with_retired_haunts(pack: Pack) -> Pack:
    """The pack with each bundled haunt as the first release had it, for a game that was saved during one."""
    bundled, retired = bundled_pack(), compile_pack(merged([_bundled_data(), read_bundled(RETIRED_HAUNTS, SCHEMA)]))
    haunts = {id: retired.haunts[id] for id, haunt in pack.haunts.items() if haunt == bundled.haunts.get(id)}
    items = {id: retired.cards[id] for haunt in haunts.values() for id in haunt.items}
    monsters = {id: retired.haunt_monsters[id] for haunt in haunts.values() for id in haunt.monsters}
    return replace(
        pack, haunts=pack.haunts | haunts, cards=pack.cards | items, haunt_monsters=pack.haunt_monsters | monsters
    )


def check_pack(path: Path | None) -> Sequence[Problem]:
    """The problems of that pack, or with no path of the bundled one."""
    is_bundled = path is None or path.resolve() == BUNDLED
    return _read(path or BUNDLED, over_bundled=not is_bundled)[1].problems()


def _read(path: Path, over_bundled: bool) -> tuple[list[Data], Report]:
    """The packs to merge, with that one last, and its problems."""
    from stickhouse.content.checks import check
    from storyrunner.content.documents import read_document

    document = read_document(path, SCHEMA, main="pack")
    if document.report.failed:
        return [], document.report
    earlier = [make_way(_bundled_data(), document.data)] if over_bundled else []
    check(document, earlier)
    return [*earlier, document.data], document.report
