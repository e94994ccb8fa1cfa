"""The world in the GM's head: what is in scope, where each thing is, and what state it is in."""
