"""An author's tools that work for any game."""
