"""Plain data from the YAML that ships with the program. Tests validate those files, so start-up does not."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from storyrunner.content.bundled import bundled

_COMPILED = ".json"  # added to the name of the YAML file that it stands for


def read_bundled(path: Path, schema: str) -> Any:
    """A file, or a folder merged section by section, typed by the schema of that name in `schemas/`."""
    if not path.is_dir():
        compiled = path.with_name(path.name + _COMPILED)
        return json.loads(compiled.read_bytes() if compiled.exists() else _as_json(path, schema))
    merged: dict[str, Any] = {}
    for file in bundled_files(path):
        for key, section in read_bundled(file, schema).items():
            if key in merged and isinstance(section, dict | list):
                section = merged[key] | section if isinstance(section, dict) else merged[key] + section
            merged[key] = section
    return merged


def bundled_files(folder: Path) -> list[Path]:
    """The YAML files of a folder, counting those that are there only in compiled form."""
    names = {file.name.removesuffix(_COMPILED) for file in folder.iterdir()}
    return [folder / name for name in sorted(names) if name.endswith(".yaml") and name[0].isalnum()]


def gm_tables() -> dict[Path, str]:
    """Each of the GM's files with its schema.

    That is the one that its first line names for editors, or else `gm-X` for `X.yaml` and the files in a folder `X`.
    """
    folder, tables = bundled("scenes") / "gm", {}
    for file in sorted(folder.rglob("*.yaml")):
        named = re.match(r"#.*\$schema=.*?([\w-]+)\.schema\.json", file.read_text(encoding="utf-8"))
        tables[file] = named[1] if named else f"gm-{Path(file.relative_to(folder).parts[0]).stem}"
    return tables


def compiled_gm_tables() -> dict[str, bytes]:
    """Files, by their path under `storyrunner/_data`, that `read_bundled` reads with no YAML, schema or cache."""
    top = bundled("scenes").parent
    return {file.relative_to(top).as_posix() + _COMPILED: _as_json(file, name) for file, name in gm_tables().items()}


def _as_json(path: Path, schema: str) -> bytes:
    from storyrunner.content.cache import Entry

    entry = Entry(f"{schema} {path}", path.read_bytes())
    if body := entry.read():
        return body
    body = json.dumps(_read_yaml(path, schema), ensure_ascii=False, separators=(",", ":")).encode()
    entry.write(body)
    return body


def _read_yaml(path: Path, schema: str) -> Any:
    from storyrunner.content.coercion import Coercion
    from storyrunner.content.parsing import Unparsed, parse
    from storyrunner.content.report import Report
    from storyrunner.content.schema import load_schema

    report = Report()
    with suppress(Unparsed):
        root = parse(path.read_text(encoding="utf-8").split("\n"), str(path), report)
        data = Coercion(report).convert(root, load_schema(schema)).plain()
        if not report.failed:
            return data
    # Only someone who is editing the file comes here, and is told where the mistake is.
    from storyrunner.content.documents import read_document

    raise read_document(path, schema).report.failure()
