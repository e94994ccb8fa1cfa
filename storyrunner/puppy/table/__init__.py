"""The puppy game at a keyboard: the table's procedure around the engine and the GM."""
