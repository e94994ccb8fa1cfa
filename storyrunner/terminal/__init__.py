"""The screens: a REPL, plain lines and JSON lines."""
