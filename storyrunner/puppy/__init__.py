"""House of Tortured Puppies, by Nanzku."""

NAME = "puppy"
