"""A pack under inspection, and the problems that every check reports in the same way."""

from collections.abc import Collection
from dataclasses import dataclass

from stickhouse.content.compiling import Data
from storyrunner.content.nodes import Node
from storyrunner.content.report import Report
from storyrunner.content.wording import closest, listed, ticked


@dataclass(frozen=True, slots=True)
class Inspection:
    root: Node
    report: Report
    before: Data  # the game without this pack
    after: Data  # and with it

    def refer(self, node: Node, known: Collection[str], what: str) -> None:
        """The id, or each of a list of them, must be known."""
        for item in node.items:
            if item.value not in known:
                cure = f"Write {listed(known, most=8)}." if known else "Add it."
                if guess := closest(item.value, known):
                    cure = f"Did you mean {ticked(guess)}?"
                self.report.error("unknown-id", item.at, f"{ticked(item.value)} is not {what}. {cure}")

    def cannot_work(self, node: Node, message: str) -> None:
        self.report.error("cannot-work", node.head, message)

    def no_effect(self, node: Node, message: str) -> None:
        self.report.warning("no-effect", node.head, message)
