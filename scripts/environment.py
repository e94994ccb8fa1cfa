"""The virtual environment that `play.py` and `test.py` make for themselves, so that each is one command."""

import compileall
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
FAST_YAML = "ruamel.yaml.clib>=0.2.12"  # the extra `fast`


def prepared_python(extra: str = "") -> Path:
    """The Python of `.venv` (or of $STORYRUNNER_VENV), with the project and that extra installed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("storyrunner needs Python 3.11 or later, which you can get from python.org.")
    folder = Path(os.environ.get("STORYRUNNER_VENV") or PROJECT / ".venv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    receipt = folder / f"installed-{extra or 'play'}"
    wanted = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes() + bytes(PROJECT)).hexdigest()
    if python.exists() and receipt.exists() and receipt.read_text() == wanted:
        return python
    print(f"Setting up in {folder}. This happens once.", file=sys.stderr)
    try:
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
        project = f"{PROJECT}[{extra}]" if extra else str(PROJECT)
        install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project]
        subprocess.run([python, *install], check=True, stdout=sys.stderr)
        # A speed-up, which some platforms have no wheel for.
        subprocess.run([python, *install[:5], "--only-binary", ":all:", FAST_YAML], check=False, capture_output=True)
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, subprocess.CalledProcessError):
        sys.exit("Setting up failed. It needs the network and, on Debian or Ubuntu, the python3-venv package.")
    # An editable install leaves this to the first run, which may be told not to keep the result.
    for package in ("storyrunner", "stickhouse"):
        compileall.compile_dir(PROJECT / package, quiet=2)
    receipt.write_text(wanted)
    return python


def hand_over(python: Path, *arguments: str) -> None:
    if os.name != "nt":
        os.execv(python, [str(python), *arguments])
    # Windows has no exec. Ctrl-C reaches the child too, which decides what it means.
    child = subprocess.Popen([python, *arguments])
    while child.poll() is None:
        try:
            child.wait()
        except KeyboardInterrupt:
            continue
    sys.exit(child.returncode)
