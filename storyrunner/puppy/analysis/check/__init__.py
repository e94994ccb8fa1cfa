"""The problems that show only when a story is played."""

from storyrunner.puppy.analysis.check.checking import check_story, problems_in_play, win_test, won_only_by_dropping

__all__ = ["check_story", "problems_in_play", "win_test", "won_only_by_dropping"]
