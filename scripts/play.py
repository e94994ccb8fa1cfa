"""Set up if need be, then run `storyrunner` with the same arguments."""

import sys

from environment import hand_over, prepared_python

hand_over(prepared_python(), "-m", "storyrunner", *sys.argv[1:])
