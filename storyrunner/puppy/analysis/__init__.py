"""The readers of the rule model that play no game at a keyboard: `check` and `playtest`."""
