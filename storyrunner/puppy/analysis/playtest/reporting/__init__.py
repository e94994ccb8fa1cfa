"""Figures into words, tables and JSON."""
