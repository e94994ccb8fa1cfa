import re
from pathlib import Path

from tests.support.table import run

PROJECT = Path(__file__).parents[1]


def test_the_excerpt_is_real_play():
    command, *excerpt = re.search(r"```console\n(.*?)```", (PROJECT / "README.md").read_text(), re.S)[1].splitlines()
    typed = "".join(f"{line[2:]}\n" for line in excerpt if line.startswith("> "))
    shown = run(*command.split()[2:], typed=typed).out
    assert re.search(".*".join(map(re.escape, excerpt)), shown, re.S), shown
