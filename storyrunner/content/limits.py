"""How much a file from a stranger may ask of us. docs/problems.md states these figures."""

MAX_BYTES = 4_000_000  # of all the files of a story together
MAX_FILES = 2_000  # in its folder
MAX_DEPTH = 40
MAX_VALUES = 500_000
MAX_ALIAS_VALUES = 100_000
MAX_ALIAS_CHARACTERS = 4_000_000
