"""What the engine does, in tables that fill as they are asked."""
