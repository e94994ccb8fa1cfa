"""The published House: its size, its start beside the bare runtime's, and its slowest line. Needs Chromium."""

import gzip
import statistics

from playwright.sync_api import Browser

from benchmarks.browser import NODE_MODULES, bundled_site, chromium, hosted, settle
from storyrunner.web.runtime import read_copy

ROUNDS = 3
BARE_PAGE = b"""<script>
new Worker("worker.js", {type: "module"}).onmessage = () => (document.title = performance.now())</script>"""
BARE_WORKER = b'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage("ready")'
LINES = (
    "could I nudge that peg out with my nose?",
    "yes",
    "smlel the flor",
    "is there a chair in here?",
    "tell Spare to wait by the door",
    "I dig a tunnel under the wall",
    "no",
    "wibble the frobnicator",
    "put the rag in the gutter and then bark",
    "why did that work?",
    "hint",
    "map",
    "options",
    "1",
    "yes",
    "undo",
    "help",
    "save",
)
# From the submitting of a form until its turn is saved and on the page, as [began, ended] in milliseconds.
SUBMIT = """([form, line]) => new Promise((resolve) => {
    const began = performance.now();
    new MutationObserver(() => document.body.dataset.busy === "0" && resolve([began, performance.now()]))
        .observe(document.body, {attributeFilter: ["data-busy"]});
    document.getElementById("line").value = line;
    document.getElementById(form).requestSubmit();
})"""


def bare_start(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_function("document.title", polling=250, timeout=120_000)
        return float(page.title())


def first_visit(browser: Browser, address: str) -> tuple[float, list[float]]:
    """Milliseconds until the first room is shown to a player who begins at once, and for each line after."""
    with browser.new_context(viewport={"width": 360, "height": 700}) as context:
        page = context.new_page()
        page.goto(f"{address}?seed=1&rolls=6,6")
        settle(page)
        _, ready = page.evaluate(SUBMIT, ["maker", ""])
        spans = [page.evaluate(SUBMIT, ["prompt", line]) for line in LINES]
        assert page.locator(".page").count() == len(LINES) + 1
        assert "fault in storyrunner" not in page.inner_text("#pages")
        return ready, [ended - began for began, ended in spans]


def main() -> None:
    site = bundled_site("house")
    size = sum(len(gzip.compress(content, 6)) for content in site.values())
    print(f"The House's site, gzipped: {size / 1e6:.2f} MB (target: under 8 MB)")
    bare = {"index.html": BARE_PAGE, "worker.js": BARE_WORKER, **read_copy(NODE_MODULES)}
    with chromium() as browser, hosted(site) as ours, hosted(bare) as theirs:
        rounds = [(bare_start(browser, theirs), *first_visit(browser, ours)) for _ in range(ROUNDS)]
    start = statistics.median(start for start, _, _ in rounds)
    ready = statistics.median(ready for _, ready, _ in rounds)
    lines = [statistics.median(times) for times in zip(*(lines for _, _, lines in rounds), strict=True)]
    took, slowest = max(zip(lines, LINES, strict=True))
    print(f"A first visit over loopback, median of {ROUNDS}")
    print(f"  the bare runtime  {start:6.0f} ms")
    print(f"  ready for input   {ready:6.0f} ms  {ready / start:.2f}x (target: 1.5x)")
    print(f"  the slowest line  {took:6.0f} ms  {took / start:.3f}x (target: 0.1x): {slowest}")
    print(f"  the median line   {statistics.median(lines):6.0f} ms")


if __name__ == "__main__":
    main()
