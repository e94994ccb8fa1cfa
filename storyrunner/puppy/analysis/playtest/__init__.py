"""How hard a story is, read off the rule model. docs/playtest.md, under "How it works", is the map of these files."""
