"""A reply, and the ways of putting one together."""

from dataclasses import dataclass

from storyrunner.core.game import Kind, Passage
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Action

Part = str | Passage | tuple[Passage, ...]


@dataclass(frozen=True, slots=True)
class Response:
    kind: Kind
    passages: tuple[Passage, ...] = ()
    action: Action | None = None  # the table applies it, and tells its text after the passages
    moved: bool = False  # a prop changed hands, which `undo` takes back


def reply(*parts: Part, kind: Kind = "answer", action: Action | None = None, moved: bool = False) -> Response:
    """Sentences that follow one another make one paragraph, and empty parts are left out."""
    passages: list[Passage] = []
    running = False
    for part in filter(None, parts):
        if not isinstance(part, str):
            passages += [part] if isinstance(part, Passage) else part
        elif running:
            passages[-1] = Passage(f"{passages[-1].text} {part}")
        else:
            passages.append(Passage(part))
        running = isinstance(part, str)
    return Response(kind, tuple(passages), action, moved)


def refusal(*parts: Part) -> Response:
    return reply(*parts, kind="refused")


def say_first(scene: Scene, *keys: str, **names: object) -> str:
    """The first of these lines that the GM has, or nothing."""
    key = next(filter(scene.can_say, keys), None)
    return scene.say(key, **names) if key else ""
