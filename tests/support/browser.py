"""Our pages in a real browser."""

import html
import json
import re
import shutil
import subprocess

import pytest


def in_browser(page, expression, width=500):
    """The value of a JavaScript expression, worked out as if inside the page once Chromium has laid it out."""
    chromium = shutil.which("chromium") or shutil.which("google-chrome") or pytest.skip("Chromium is not installed")
    # The page allows no script of its own, so it is looked at from a frame around it.
    frame = page.with_name("frame.html")
    frame.write_text(
        f"""<!DOCTYPE html><meta charset="utf-8">
        <script>function look({{document, innerWidth}}) {{ return {expression}; }}</script>
        <pre id="found"></pre><iframe width="{width}" src="{page.name}"
        onload="found.textContent = JSON.stringify(look(this.contentWindow))"></iframe>""",
        encoding="utf-8",
    )
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--allow-file-access-from-files", "--dump-dom"]
    flags += [
        "--disable-background-networking",
        "--disable-component-update",
        f"--user-data-dir={page.parent / 'profile'}",
    ]
    dumped = subprocess.run([chromium, *flags, frame.as_uri()], capture_output=True, check=True, timeout=120).stdout
    return json.loads(html.unescape(re.search(r'<pre id="found">(.*?)</pre>', dumped.decode(), re.S)[1]))
