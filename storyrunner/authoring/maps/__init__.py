"""A map of cards and links, and the forms in which it is drawn."""
