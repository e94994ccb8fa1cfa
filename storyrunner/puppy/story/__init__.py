"""The typed story, and how it is read from its files."""
