"""`storyrunner publish`: a story as a web site."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

from storyrunner.cli.games import STORY_HELP, locate
from storyrunner.cli.streams import say
from storyrunner.content.errors import UserError
from storyrunner.puppy import NAME as PUPPY
from storyrunner.puppy.story.loading import story_to_json
from storyrunner.web import runtime
from storyrunner.web.serving import HOST, site_server
from storyrunner.web.site import site_files
from storyrunner.web.writing import is_zip, write_site


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="STORY", help=STORY_HELP)
    parser.add_argument(
        "folder", metavar="FOLDER", type=Path, help="where to write it; a name ending in .zip for itch.io"
    )
    parser.add_argument("--serve", action="store_true", help="also serve it, to this machine alone, until Ctrl-C")
    copy = f"use this copy of Pyodide, as `npm install pyodide@{runtime.VERSION}` makes it, and download nothing"
    parser.add_argument("--runtime", metavar="PATH", type=Path, help=copy)


def run(arguments: Namespace) -> int:
    located, target = locate(arguments.story), arguments.folder
    if located.game != PUPPY or located.path is None:
        raise UserError(f"publish is for puppy stories. A game of {located.game} can be played only in a terminal.")
    located.open({})  # refuses and warns as `play` does
    story = story_to_json(located.path)
    pyodide = runtime.read_copy(arguments.runtime) if arguments.runtime else _download()
    # Saves name their story, but must not give away where its author keeps it.
    files = site_files(story, Path(located.source or "").name, pyodide)
    write_site(files, target)
    if is_zip(target):
        say(f"Wrote {target}. On itch.io, upload it as an HTML project, to be played in the browser.")
    else:
        trial = "" if arguments.serve else " To try it here first, add --serve."
        say(f"Wrote {target}. Put that folder on any static web host.{trial}")
    if arguments.serve:
        with site_server(files) as server, suppress(KeyboardInterrupt):
            say(f"Play it at http://{HOST}:{server.server_port}/ on this machine. Ctrl-C stops serving it.")
            server.serve_forever()
    return 0


def _download() -> runtime.Runtime:
    console = Console(stderr=True, highlight=False)
    bar = Progress(BarColumn(), DownloadColumn(), console=console)

    def show(done: int, total: int) -> None:
        if not bar.tasks:
            console.print(f"Downloading Pyodide {runtime.VERSION}, the Python for browsers. This happens once.")
            bar.add_task("", total=total)
            bar.start()
        bar.update(bar.task_ids[0], completed=done)

    try:
        return runtime.download(show)
    finally:
        if bar.tasks:
            bar.stop()
