import os

import pytest

from benchmarks.browser import NODE_MODULES, chromium, find_chromium, hosted
from storyrunner.web.runtime import read_copy


def _require(present, lack):
    if not present:
        (pytest.fail if os.environ.get("STORYRUNNER_REQUIRE_BROWSER") else pytest.skip)(lack)


@pytest.fixture(scope="session")
def pyodide():
    """The folder of the npm package."""
    _require(NODE_MODULES.is_dir(), "Pyodide is not installed: python3 scripts/test.py does that, with npm")
    return NODE_MODULES / "pyodide"


@pytest.fixture(scope="session")
def runtime(pyodide):
    return read_copy(pyodide)


@pytest.fixture(scope="module")
def browser(pyodide):
    """Not for the whole session, since Playwright keeps an event loop running that other tests would trip over."""
    _require(find_chromium(), "Chromium is not installed")
    # A test is over before optimised WebAssembly would repay the making of it.
    with chromium("--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering") as launched:
        yield launched


class Host:
    """A static host on loopback, whose files can be changed while it runs."""

    def __init__(self, files, address):
        self.files, self.address = files, address

    def put(self, path, site):
        for name in [name for name in self.files if name.startswith(path)]:
            del self.files[name]
        self.files.update({path + name: content for name, content in site.items()})
        return self.address + path


@pytest.fixture
def host():
    files = {}
    with hosted(files) as address:
        yield Host(files, address)
