"""The entry point. It imports nothing slow, so that Ctrl-C is handled from the start."""

import gc
import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # Nearly all that is made before the first answer lasts, so collecting as often as usual only slows it.
    gc.set_threshold(100_000)
    try:
        from storyrunner.cli.commands import run

        return run(list(sys.argv[1:] if argv is None else argv))
    except BaseException as error:
        # Ctrl-C during an import can arrive wrapped in an ImportError or a RuntimeError.
        cause: BaseException | None = error
        while cause and not isinstance(cause, KeyboardInterrupt):
            cause = cause.__cause__ or cause.__context__
        if cause is None:
            raise
    if sys.stderr and sys.stderr.isatty():
        print(file=sys.stderr)  # so that the shell's prompt does not follow the ^C
    return INTERRUPTED


def stickhouse() -> int:
    return main(["play", "stickhouse", *sys.argv[1:]])
