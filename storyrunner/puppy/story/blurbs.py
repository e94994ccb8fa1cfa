"""A story's title and `about`, without reading the rest of it."""

from pathlib import Path

from storyrunner.content.files import main_file
from storyrunner.puppy.story.building import compile_blurb
from storyrunner.puppy.story.cache import remembered
from storyrunner.puppy.story.model import Blurb


def read_blurb(path: Path) -> tuple[str, Blurb]:
    """For a folder, both must stand in its story.yaml. What cannot be read is left at its default."""
    return remembered(_blurb, path)


def _blurb(path: Path) -> tuple[str, Blurb]:
    from storyrunner.content.documents import read_sections

    head = read_sections(main_file(path, "story"), "story", ("title", "about"))
    return head["title"].value or path.stem, compile_blurb(head["about"])
