"""Play, write and balance a tabletop story without a game master."""
