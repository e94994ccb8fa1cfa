"""Betrayal of the Stick: an unofficial fan hybrid of two board games."""
