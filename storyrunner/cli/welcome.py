"""`storyrunner` alone: go on with the last game, or pick a story."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass

from storyrunner.cli import play
from storyrunner.cli.games import DEFAULT_STORY, Located, locate_source
from storyrunner.cli.listing import listed_stories
from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest, folded
from storyrunner.core.game import Document, Passage
from storyrunner.core.reply import Reply, said
from storyrunner.core.save_folder import last_automatic_save
from storyrunner.core.saves import Save, read_save
from storyrunner.puppy import NAME
from storyrunner.puppy.package import PACKAGE
from storyrunner.terminal.screen import converse, open_screen

CONTINUE = "continue"


@dataclass(frozen=True, slots=True)
class _Offer:
    name: str
    title: str
    text: str
    located: Located
    save: Save | None = None


def add_arguments(parser: ArgumentParser) -> None:
    play.add_session_flags(parser)
    parser.set_defaults(save=None, record=None, replay=None, go_on=False)
    PACKAGE.add_play_flags(parser)


def run(arguments: Namespace) -> int:
    menu = _Menu()
    converse(menu, open_screen(json=arguments.json, plain=arguments.plain))
    return play.play(menu.chosen.located, arguments, menu.chosen.save) if menu.chosen else 0


class _Menu:
    def __init__(self) -> None:
        self.chosen: _Offer | None = None
        self._notes: list[str] = []
        stories = [
            _Offer(story.name, story.title, f"{story.headline}\n{story.details}", locate_source(NAME, story.name))
            for story in listed_stories()
        ]
        self._offers = [*self._last_game(), *stories]
        # The last game is 0, so that each story keeps its number.
        self._first = len(stories) + 1 - len(self._offers)
        self._default = next((o for o in self._offers if o.name in (CONTINUE, DEFAULT_STORY)), self._offers[0])

    def opening(self) -> Reply:
        about = "You are a puppy among people who mistreat dogs, and you want out. Pick a story:"
        items = (
            Passage(f"{number}. {offer.text}".strip(), "item") for number, offer in enumerate(self._offers, self._first)
        )
        ask = Passage(f"Type a number, or press Enter for {self._offers.index(self._default) + self._first}.")
        return Reply("clarify", (Passage("storyrunner", "heading"), Passage(about), *items, ask)).with_notes(
            *self._notes
        )

    def play(self, line: str) -> Reply:
        typed = folded(line[:100])
        if typed in ("q", "quit", "exit"):
            return Reply("meta", (Passage("Goodbye."),), leaves=True)
        numbered = {str(number): offer for number, offer in enumerate(self._offers, self._first)}
        named = {folded(name): offer for offer in self._offers for name in (offer.title, offer.name)}
        self.chosen = {"": self._default, **numbered}.get(typed) or named.get(closest(typed, named) or "")
        if self.chosen:
            return Reply("meta", leaves=True)
        return said("clarify", f"Type a number from {self._first} to {self._first + len(self._offers) - 1}, or quit.")

    def summary(self) -> Document:
        return {"status": "playing"}

    def choices(self) -> Sequence[str]:
        return [offer.name for offer in self._offers]

    def completions(self) -> Sequence[str]:
        return [*self.choices(), "quit"]

    def status_bar(self) -> Sequence[str]:
        return ()

    def _last_game(self) -> list[_Offer]:
        path = last_automatic_save()
        try:
            save = read_save(path) if path else None
        except UserError as error:
            self._notes.append(f"Your last game cannot be continued. {error}")
            return []
        if save is None or save.over:
            return []
        start = save.history.start
        text = f"Continue your last game of {save.header.title}"
        return [_Offer(CONTINUE, CONTINUE, text, locate_source(start.game, start.source), save)]
