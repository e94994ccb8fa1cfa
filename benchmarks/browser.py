"""Chromium and a loopback host, for measuring and photographing published sites."""

import shutil
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from storyrunner.content.bundled import bundled_stories
from storyrunner.puppy.story.loading import story_to_json
from storyrunner.web.runtime import read_copy
from storyrunner.web.serving import HOST, site_server
from storyrunner.web.site import site_files

NODE_MODULES = Path(__file__).resolve().parent.parent / "tests" / "web" / "node_modules"
# Left alone, Chromium spends a second on each new window's address bar, which nobody sees.
_LEAN = (
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
)


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def bundled_site(name: str) -> dict[str, bytes]:
    if not NODE_MODULES.is_dir():
        sys.exit("This needs the copy of Pyodide that python3 scripts/test.py installs.")
    return site_files(story_to_json(bundled_stories()[name]), name, read_copy(NODE_MODULES))


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[*_LEAN, *flags])


@contextmanager
def hosted(files: Mapping[str, bytes]) -> Iterator[str]:
    with site_server(files, port=0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/"
        server.shutdown()


def settle(page: Page) -> None:
    """Waits until the page has done all that it was asked."""
    page.wait_for_selector("body[data-busy='0']", state="attached", timeout=120_000)
