"""Prose for what the engine does. The words are in `scenes/gm/prose/`."""
