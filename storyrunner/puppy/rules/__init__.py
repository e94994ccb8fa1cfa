"""The puppy game without words: a story compiled to one rule model, and play's reading of it.

The puppy (`dog`) and the world change apart, joined only by a `Verdict` and the ids of the conditions held.
"""
