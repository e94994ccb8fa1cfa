"""The talk so far: what "it", "them", "the same" and "again" stand for."""

from collections.abc import Iterable, Sequence

from storyrunner.puppy.gm.frames import Referent
from storyrunner.puppy.gm.scene import Scene

_MOST_TOPICS = 5


def note_topics(scene: Scene, referents: Iterable[Referent]) -> None:
    """They go first in a short list, so that a thing does not make the GM forget who "he" is."""
    latest = [(one.kind, one.id) for one in referents if one.kind not in ("self", "room", "exit")]
    _write(scene, "topics", list(dict.fromkeys((*latest, *topics(scene))))[:_MOST_TOPICS])


def topics(scene: Scene) -> list[tuple[str, str]]:
    """The kind and id of each, the latest first."""
    return _read(scene, "topics")


def note_group(scene: Scene, referents: Iterable[Referent]) -> None:
    _write(scene, "group", [(one.kind, one.id) for one in referents])


def join_group(scene: Scene, referent: Referent) -> None:
    """A thing that is dealt with straight after another makes a pair with it."""
    before = [one for one in topics(scene)[:1] if one[0] == referent.kind and one[1] != referent.id]
    _write(scene, "group", [*before, (referent.kind, referent.id)])


def group(scene: Scene) -> list[tuple[str, str]]:
    """The things that were last named together, or dealt with one after another."""
    return _read(scene, "group")


def note(scene: Scene, key: str, text: str) -> None:
    """`deed` is the last clause with a verb, `handled` the last that handled a thing,
    `plan` the line that last made a plan, `slip` the word that
    `oops` would replace, `awaited` the clause whose noun the GM has asked for, and `lacking` a thing that the last
    line spoke of in vain.
    """
    if text or recall(scene, key):
        scene.passing.write(f"talk:{key}", text)


def recall(scene: Scene, key: str) -> str:
    return scene.passing.text(f"talk:{key}")


def _write(scene: Scene, key: str, named: Sequence[tuple[str, str]]) -> None:
    note(scene, key, " ".join(f"{kind}:{id}" for kind, id in named))


def _read(scene: Scene, key: str) -> list[tuple[str, str]]:
    return [(kind, id) for kind, _, id in (one.partition(":") for one in recall(scene, key).split())]
