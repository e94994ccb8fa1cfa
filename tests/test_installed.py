"""The project as users get it: installed elsewhere, and run from a folder that holds nothing of it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
WIN = "try gate.latch\nyes\ngo north\ntry watch.sneak\nyes\ngo out\n"


def python(*arguments, **options):
    ran = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, **options)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def built_wheel(folder):
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=PROJECT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not ((PROJECT / ".git").exists() and shutil.which("git")):
        pytest.skip("this copy of the project is no git checkout")
    return f"git+{PROJECT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_plays_from_any_folder(source, tmp_path):
    site = tmp_path / "site"
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--disable-pip-version-check")
    python("-m", "pip", "install", *offline, "--target", site, source(tmp_path))
    assert {path.name for path in site.iterdir() if "." not in path.name} == {"bin", "stickhouse", "storyrunner"}
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = python("-c", "from storyrunner.content.bundled import bundled; print(bundled('scenes'))", **elsewhere)
    assert Path(where.strip()).is_relative_to(site.resolve())
    command = next((site / "bin").glob("storyrunner*"))
    flags = ("--puppy", "mutt", "--rolls", "6,6,6,6")
    assert "You have won." in python(command, "play", "back-door", *flags, input=WIN, **elsewhere)
