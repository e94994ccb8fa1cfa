"""House of Tortured Puppies, by Nanzku."""
