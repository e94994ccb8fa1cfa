"""Packs: the rooms, cards, characters and haunts, as typed values."""
