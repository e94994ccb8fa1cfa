"""Set up if need be, then run the tests on every core. Arguments go to pytest."""

import os
import sys

from environment import PROJECT, hand_over, prepared_python

python = prepared_python("test")
os.chdir(PROJECT)
hand_over(python, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *sys.argv[1:])
