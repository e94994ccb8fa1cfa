"""The game at a keyboard: lines in, passages out. Its words are in `stickhouse/words/`."""
