"""Computer players. Each choice is a function of one seat's `View` and the legal answers, and of nothing else."""

from stickhouse.bots.decisions import choose, move

__all__ = ["choose", "move"]
