"""Set up if need be, then run the tests on every core. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from environment import PROJECT, hand_over, prepared_python


def install_web_packages() -> None:
    """Pyodide and axe-core, for the tests of `publish`. Without them, those tests are skipped and say why."""
    folder = PROJECT / "tests" / "web"
    wanted, receipt = (folder / "package.json").read_bytes(), folder / "node_modules" / "installed.json"
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    npm, flags = shutil.which("npm"), ("--silent", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts")
    if npm and subprocess.run([npm, "install", *flags], cwd=folder, check=False).returncode == 0:
        receipt.write_bytes(wanted)
    else:
        print("The tests of publish need npm and the network once, and will be skipped.", file=sys.stderr)


install_web_packages()
python = prepared_python("test")
os.chdir(PROJECT)
hand_over(python, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *sys.argv[1:])
