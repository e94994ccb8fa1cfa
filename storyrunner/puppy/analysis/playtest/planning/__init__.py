"""The ways to a win, and what each costs each puppy."""
