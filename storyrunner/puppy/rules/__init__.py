"""The puppy game without words: states, actions and what the dice make of them.

The puppy (`dog`) and the world (`world`, `outcomes`) change apart, joined only by a `Verdict` and the ids of the
conditions held. The checker and the playtester rely on that to tabulate each half alone.
"""
