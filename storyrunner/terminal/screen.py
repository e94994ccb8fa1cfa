"""Choosing a screen, and the loop that plays a conversation on it."""

import os
import sys
from typing import Protocol

from storyrunner.core.reply import Conversation, Reply


class Screen(Protocol):
    def show(self, conversation: Conversation, reply: Reply) -> None: ...

    def read(self, conversation: Conversation) -> str | None:
        """None: the input has ended."""


def converse(conversation: Conversation, screen: Screen) -> None:
    """Show replies and read lines until a reply leaves, or the input ends."""
    reply = conversation.opening()
    screen.show(conversation, reply)
    while not reply.leaves and (line := screen.read(conversation)) is not None:
        reply = conversation.play(line)
        # One that leaves without a word hands over to another conversation, whose opening is the answer.
        if reply.passages or not reply.leaves:
            screen.show(conversation, reply)


def _can_redraw() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def open_screen(*, json: bool = False, plain: bool = False) -> Screen:
    """prompt_toolkit is imported only where it is used."""
    if json or plain or not _can_redraw():
        from storyrunner.terminal.lines import JsonScreen, LineScreen

        return JsonScreen() if json else LineScreen(plain)
    from storyrunner.terminal.repl import PromptScreen

    return PromptScreen()
