"""The prompt_toolkit screen: normal scrollback, a status bar, completion and history."""

import os
from collections.abc import Iterator, Sequence

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import ColorDepth, Output
from prompt_toolkit.styles import Style

from storyrunner.content.safe_text import visible
from storyrunner.core.reply import Conversation, Reply
from storyrunner.terminal.layout import WIDEST, cells, rows

_SEPARATOR = " | "
# The terminal's own sixteen colours, which its owner has chosen to be readable on their background.
_STYLE = Style.from_dict(
    {
        "heading": "bold",
        "dice": "ansicyan",
        "good": "ansigreen",
        "bad": "ansired",
        "aside": "italic",
        "prompt": "bold",
    }
)


class PromptScreen:
    def __init__(self, input: Input | None = None, output: Output | None = None) -> None:
        self._depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
        self._session = PromptSession[str](
            FormattedText([("class:prompt", "> ")]),
            style=_STYLE,
            color_depth=self._depth,
            key_bindings=_keys(),
            complete_while_typing=False,
            reserve_space_for_menu=4,
            input=input,
            output=output,
        )

    def show(self, conversation: Conversation, reply: Reply) -> None:
        output = self._session.output
        if reply.clears_screen:
            output.erase_screen()
            output.write_raw("\x1b[3J")  # the scrollback too
            output.cursor_goto(0, 0)
        width = min(output.get_size().columns - 1, WIDEST)
        text = [(f"class:{style}", f"{row}\n") for style, row in rows(reply.passages, width)]
        print_formatted_text(FormattedText([("", "\n"), *text]), style=_STYLE, color_depth=self._depth, output=output)

    def read(self, conversation: Conversation) -> str | None:
        fields, output = conversation.status_bar(), self._session.output
        self._session.completer = _LineCompleter(conversation)
        self._session.bottom_toolbar = (lambda: status_line(fields, output.get_size().columns)) if fields else None
        try:
            return self._session.prompt()
        except (KeyboardInterrupt, EOFError):
            self.show(conversation, conversation.play("quit"))
            return None


def status_line(fields: Sequence[str], width: int) -> str:
    """On as few rows as it takes, up to three."""
    bar = [""]
    for field in (" ".join(visible(field).split()) for field in fields):
        if cells(bar[-1] + _SEPARATOR + field) < width or not bar[-1]:
            bar[-1] += (_SEPARATOR if bar[-1] else " ") + field
        elif len(bar) < 3:
            bar.append(f" {field}")
    return "\n".join(bar)


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("c-c")
    def clear_or_leave(event: KeyPressEvent) -> None:
        if event.current_buffer.text:
            event.current_buffer.reset()
        else:
            event.app.exit(exception=KeyboardInterrupt)

    return keys


class _LineCompleter(Completer):
    """Whole lines: those that start as typed or, if none does, those with a word that does."""

    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip().casefold()
        lines = [" ".join(visible(line).split()) for line in dict.fromkeys(self._conversation.completions())]
        starting = [line for line in lines if line.casefold().startswith(typed)]
        for line in starting or (line for line in lines if f" {typed}" in line.casefold()):
            yield Completion(line, -len(document.text_before_cursor))
