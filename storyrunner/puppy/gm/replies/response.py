"""A reply, and the ways of putting one together."""

from collections.abc import Iterable
from typing import NamedTuple

from storyrunner.core.game import Kind, Passage
from storyrunner.puppy.gm.intents import Improvise
from storyrunner.puppy.gm.world.scope import Item
from storyrunner.puppy.rules.actions import Action, Talk, Trial

Part = str | Passage | tuple[Passage, ...]


class Response(NamedTuple):
    kind: Kind
    passages: tuple[Passage, ...] = ()
    quiet: tuple[Action, ...] = ()  # the table applies these, and the passages have told of them
    then: Action | Improvise | None = None  # the table follows it up, and tells of it after the passages
    eased: Trial | None = None  # takes the place of the plan that waits
    moved: bool = False  # the world has changed, which `undo` takes back
    lapsed: Talk | None = None  # opens a conversation again; if the line is one of its choices, that is the reply
    idle: bool = False  # it says only that there is no answer, which is not worth adding to one
    about: tuple[Item, ...] = ()  # what "it" now stands for


def reply(
    *parts: Part, kind: Kind = "answer", then: Action | Improvise | None = None, about: Iterable[Item] = ()
) -> Response:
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
    return Response(kind, tuple(passages), then=then, about=tuple(about))


def refusal(*parts: Part) -> Response:
    return reply(*parts, kind="refused")


def result(*parts: Part, quiet: Iterable[Action] = (), about: Iterable[Item] = ()) -> Response:
    """Of a deed that has changed the world."""
    return reply(*parts, kind="result", about=about)._replace(quiet=tuple(quiet), moved=True)


class Interruption(Exception):
    """A reply that cuts another short, as when what is asked about is not here."""

    def __init__(self, response: Response) -> None:
        self.response = response
