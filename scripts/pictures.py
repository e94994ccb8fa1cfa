"""Make the README's pictures from the real program: `python scripts/pictures.py`. Needs tmux and Chromium."""

import io
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
STORYRUNNER = (sys.executable, "-m", "storyrunner")
COLUMNS, ROWS = 100, 37
GAME = ("play", "house", "--puppy", "terrier", "--name", "Pip", "--seed", "1", "--rolls", "4,3")
TYPED = ("could I nudge that peg out with my nose?", "yes")
PAGE = (
    '<meta charset="utf-8"><body style="margin:0;color:{foreground};background:{background}">'
    '<pre style="margin:16px;font:15px/19px DejaVu Sans Mono,monospace">{code}</pre>'
)


def played(folder: Path) -> str:
    """The screen of a real terminal, with its colours."""

    def tmux(*arguments: str) -> str:
        command = ["tmux", "-S", str(folder / "tmux"), "-f", os.devnull, *arguments]
        environment = {**os.environ, "STORYRUNNER_HOME": str(folder)}
        return subprocess.run(command, check=True, capture_output=True, text=True, env=environment).stdout

    def wait_for_the_prompt() -> None:
        for _ in range(60):
            time.sleep(0.5)
            if ">" in tmux("capture-pane", "-p").splitlines():
                return
        sys.exit("The game never showed its prompt.")

    tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), shlex.join((*STORYRUNNER, *GAME)))
    try:
        wait_for_the_prompt()
        for line in TYPED:
            tmux("send-keys", line, "Enter")
            wait_for_the_prompt()
        return tmux("capture-pane", "-p", "-e")
    finally:
        tmux("kill-server")


def screenshot(page: Path, picture: str, width: int, height: int) -> None:
    flags = ("--headless", "--no-sandbox", "--hide-scrollbars", f"--window-size={width},{height}")
    command = ["chromium", *flags, f"--screenshot={PICTURES / picture}", page.as_uri()]
    subprocess.run(command, check=True, capture_output=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        folder, page = Path(name), Path(name) / "page.html"
        console = Console(record=True, width=COLUMNS, file=io.StringIO())
        console.print(Text.from_ansi(played(folder).rstrip("\n")), soft_wrap=True)
        console.save_html(str(page), theme=MONOKAI, inline_styles=True, code_format=PAGE)
        screenshot(page, "play.png", 9 * COLUMNS + 36, 19 * ROWS + 32)
        subprocess.run([*STORYRUNNER, "playtest", "house", "--html", page], check=True)
        screenshot(page, "playtest.png", 1100, 1000)


if __name__ == "__main__":
    main()
