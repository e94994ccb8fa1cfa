"""The ways to sit at a game: a REPL, plain lines and JSON lines."""
