"""A story as its author and a GM look at it: its map and its sheet."""
