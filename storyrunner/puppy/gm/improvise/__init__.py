"""Ideas that the author did not list: whether they can work, how hard they are, and what they gain."""
