"""`storyrunner new`: a small story to start from."""

import json
import os
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from storyrunner.cli.output import as_typed
from storyrunner.cli.streams import say
from storyrunner.content.bundled import bundled
from storyrunner.content.errors import UserError
from storyrunner.content.files import is_litter
from storyrunner.content.safe_text import tidy_line
from storyrunner.core.files import from_os, reason

_SCHEMAS = ("story.schema.json", "story-part.schema.json")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="the folder to make, which also gives the title")


def run(arguments: Namespace) -> int:
    folder: Path = arguments.folder
    starter = (bundled("scenes") / "new" / "starter.yaml").read_text(encoding="utf-8")
    try:
        _require_unused(folder)
        (folder / "schemas").mkdir(parents=True, exist_ok=True)
        # The schemas are copied, so that completion works offline and wherever the folder goes.
        for name in _SCHEMAS:
            if not os.path.lexists(folder / "schemas" / name):
                (folder / "schemas" / name).write_bytes((bundled("schemas") / name).read_bytes())
        with (folder / "story.yaml").open("x", encoding="utf-8") as file:
            file.write(starter.replace("title: A New Story", f"title: {_title(folder)}"))
    except OSError as error:
        raise UserError(f"The story cannot be made in {folder}: {reason(error)}. Choose another place.") from None
    say(
        f"Wrote {folder / 'story.yaml'}. Open it in a text editor, and make it yours.",
        "",
        f"  To play it as you write:  storyrunner play {as_typed(folder)} --watch --puppy mutt",
        f"  To find mistakes:         storyrunner check {as_typed(folder)}",
    )
    return 0


def _require_unused(folder: Path) -> None:
    if folder.is_dir():
        # Any other YAML file there would be read as a part of the new story.
        names = (file.name for file in sorted(folder.iterdir()) if file.suffix.lower() in (".yaml", ".yml"))
        if taken := next((name for name in names if not is_litter(name)), None):
            raise UserError(f"{folder} already holds {taken}. Nothing has been changed. Name a new folder.")
    elif os.path.lexists(folder):
        raise UserError(f"{folder} exists and is not a folder. Nothing has been changed. Name a new folder.")
    elif folder.suffix.lower() in (".yaml", ".yml"):
        raise UserError(f"new makes a folder with the story in it. Try: storyrunner new {folder.with_suffix('')}")


def _title(folder: Path) -> str:
    words = re.findall(r"[^\s_-]+", tidy_line(from_os(folder.resolve().name)))
    title = " ".join(word[0].upper() + word[1:] for word in words) or "A New Story"
    plain = re.fullmatch(r"[^\W\d][\w ]*", title) and title.lower() not in ("null", "true", "false")
    return title if plain else json.dumps(title, ensure_ascii=False)
