"""The files of a published site, by their paths.

Each folder is named for its contents, so no cache can ever mix the files of two editions.
"""

import hashlib
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

from storyrunner.content.bundled import bundled
from storyrunner.core.files import MAX_BYTES
from storyrunner.playtest.page import environment
from storyrunner.puppy.story.loading import story_from_json
from storyrunner.puppy.table.page import cover
from storyrunner.web.bundle import game_zip
from storyrunner.web.runtime import VERSION, Runtime

_HERE = Path(__file__).parent


def site_files(story_json: bytes, source: str, runtime: Runtime) -> dict[str, bytes]:
    """`source` is what saves and transcripts will call the story."""
    page = {file.name: file.read_bytes() for file in sorted((_HERE / "page").glob("[!.]*"))}
    # As .txt, since some hosts will not serve a .py file, and others would run it.
    game = {"game.zip": game_zip(story_json, source), "sitecustomize.txt": (_HERE / "sitecustomize.py").read_bytes()}
    # Not every host knows that .mjs is JavaScript.
    pyodide = {name.replace(".mjs", ".js"): content for name, content in sorted(runtime.items())}
    app, edition, python = f"page-{_digest(page)}", f"story-{_digest(game)}", f"pyodide-{VERSION}"
    folders = {app: page, edition: game, python: pyodide}
    files = {f"{folder}/{name}": content for folder, held in folders.items() for name, content in held.items()}
    site = {
        "cover": cover(story_from_json(story_json)),
        "edition": edition,
        "runtime": f"{python}/",
        "game": f"{edition}/",
        "sizes": {name: len(files[name]) for name in files if name.endswith((".zip", ".wasm", ".json", ".txt"))},
        "largest_file": MAX_BYTES,
    }
    files["licences.txt"] = _licences()
    files["index.html"] = _render("index.html", site=site, cover=site["cover"], app=app)
    files["offline.js"] = _render("offline.js", files=sorted(files), edition=_digest(files))
    return files


def _render(template: str, **values: object) -> bytes:
    templates = environment(_HERE / "templates")
    templates.policies["json.dumps_kwargs"] = {}  # the order of the skills matters
    return templates.get_template(template).render(**values).encode()


def _digest(files: Mapping[str, bytes]) -> str:
    whole = b"".join(name.encode() + hashlib.sha256(content).digest() for name, content in files.items())
    return hashlib.sha256(whole).hexdigest()[:10]


def _licences() -> bytes:
    others = [*sorted((_HERE / "licences").glob("*.txt")), *sorted((bundled("scenes") / "gm").rglob("*.LICENSE"))]
    texts = {
        "storyrunner": distribution("storyrunner").read_text("licenses/LICENSE"),
        **{
            file.stem if file.suffix == ".txt" else f"The GM's {file.stem}.txt": file.read_text("utf-8")
            for file in others
        },
    }
    # The mark lets a browser read the file as UTF-8 when its host does not say so.
    return _render("licences.txt", texts=texts, version=VERSION).decode().encode("utf-8-sig")
