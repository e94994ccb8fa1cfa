"""How hard a story is.

`model` tabulates the engine, the world apart from the puppy. `fast` steps many games at once over those tables,
`planning` tells the bots where to head, `exact` solves for best play, and `reporting` puts it all into words.
"""
