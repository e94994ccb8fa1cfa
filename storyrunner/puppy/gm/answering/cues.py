"""The words by which a question or a sentence of prose shows what it is about, from `scenes/gm/cues.yaml`."""

from collections.abc import Mapping
from functools import cache

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.puppy.gm.nouns import listed, singulars


@cache
def _sections() -> Mapping[str, Mapping[str, tuple[str, ...]]]:
    table = read_bundled(bundled("scenes") / "gm" / "cues.yaml", "gm-cues")
    return {
        section: {key: tuple(map(_spaced, listed(words))) for key, words in lists.items()}
        for section, lists in table.items()
    }


def _spaced(text: str) -> str:
    return f" {' '.join(singulars(text))} "


def has_cue(text: str, section: str, key: str) -> bool:
    spaced = _spaced(text)
    return any(cue in spaced for cue in _sections()[section].get(key, ()))


def first_cue(text: str, section: str) -> str | None:
    """The first key of the section that has a word or phrase in the text."""
    spaced = _spaced(text)
    return next((key for key, cues in _sections()[section].items() if any(cue in spaced for cue in cues)), None)


def cue_keys(text: str, section: str, *, whole: bool = False) -> list[str]:
    """Each key of the section that has a word or phrase in the text, or with `whole`, that has the text itself."""
    spaced = _spaced(text)
    lists = _sections()[section].items()
    return [key for key, cues in lists if (spaced in cues if whole else any(cue in spaced for cue in cues))]


@cache
def word_list(key: str) -> frozenset[str]:
    """One of the lists under `words`, in the singular."""
    return frozenset(cue.strip() for cue in _sections()["words"][key])
