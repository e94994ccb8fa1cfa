"""Stories on disk, made by editing the bundled Back Door."""

from storyrunner.content.bundled import bundled
from storyrunner.content.documents import read_document
from storyrunner.puppy.story.loading import read_story

BACK_DOOR = (bundled("scenes") / "back-door.yaml").read_text(encoding="utf-8")


def edited(find, replace, text=BACK_DOOR):
    """The text with its first `find` replaced, and the line of that edit."""
    return text.replace(find, replace, 1), text[: text.index(find)].count("\n") + 1


def saved(folder, content, name="story.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def data_of(path):
    """What a story with no problems says, as plain data."""
    assert [str(problem) for problem in read_story(path).problems] == []
    return read_document(path, "story", "story").data


def told(path):
    """The code and line of each problem."""
    return [(problem.code, problem.at.line) for problem in read_story(path).problems]
