"""Reading a player's line: parse, resolve, propose, rank. `docs/gm.md` tells how it is done."""
