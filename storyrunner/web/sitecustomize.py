"""Runs as Pyodide's Python starts, so that each module is compiled once in a browser and not twice in every visit.

Compiling is most of the start. The standard library comes as zipped source, which `zipimport` compiles once to find a
module and again to load it. This leans on a private name of the pinned release.
"""

import gc
import marshal
import zipimport
from importlib.machinery import SourceFileLoader
from types import CodeType

gc.set_threshold(100_000)  # as the command line does: nearly all that is made at the start lasts

# Marshalled code by file name. The worker puts here what `dump` gave on an earlier visit to the same edition.
with open("/compiled", "rb") as _file:  # noqa: PTH123 (pathlib would be compiled before this is in place)
    _compiled: dict[str, bytes] = marshal.loads(_file.read() or marshal.dumps({}))


def dump() -> bytes:
    return marshal.dumps(_compiled)


def _compile(path: str, source: bytes) -> CodeType:
    if path not in _compiled:
        code = compile(source, path, "exec", dont_inherit=True)
        _compiled[path] = marshal.dumps(code)
        return code
    kept: CodeType = marshal.loads(_compiled[path])
    return kept


zipimport._compile_source = _compile  # type: ignore[attr-defined]
SourceFileLoader.source_to_code = lambda _, source, path, **__: _compile(path, source)  # type: ignore
