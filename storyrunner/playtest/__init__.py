"""Runs, intervals and reports, for any game."""
