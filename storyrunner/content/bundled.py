"""Where the files that ship with the program are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(folder: Literal["scenes", "schemas"]) -> Path:
    """The folder inside an installed wheel, or at the top of a checkout."""
    packaged = _PACKAGE / "_data" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder


def bundled_stories() -> dict[str, Path]:
    """Each bundled story by name: a YAML file in `scenes/`, or a folder there with a `story.yaml`."""
    return {
        path.stem: path
        for path in sorted(bundled("scenes").iterdir())
        if path.suffix == ".yaml" or (path / "story.yaml").is_file()
    }
