"""How often the heroes win each haunt of Betrayal of the Stick, with bots in every seat.

python -m benchmarks.stickhouse_balance [GAMES [PARTY...]]

Each game is played once up to its reveal, and from there once with each haunt, which halves the work.
"""

import sys
from copy import copy
from statistics import fmean

from stickhouse import bots, simulation
from stickhouse.engine.rules import Rules
from stickhouse.engine.state import State
from stickhouse.options import Options
from stickhouse.simulation import Match
from storyrunner.core.dice import DiceTape

FIRST_SEED = 900_000  # the pack is tuned on other seeds


def before_reveal(party: int, seed: int) -> tuple[State, DiceTape]:
    """The position and the dice just before the move that brings the haunt."""
    rules, state, dice = simulation.begin(Match("haunt", party=party), seed)
    while True:
        earlier = state, copy(dice)
        state, _ = rules.apply(state, bots.move(rules, state), dice)
        if state.table.haunt:
            return earlier


def play_haunt(rules: Rules, haunt: str, start: State, dice: DiceTape) -> tuple[bool, int, int]:
    """Whether the heroes won, the rounds that it took, and the deaths."""
    state, dice = start.fork(), copy(dice)
    state.fixed_haunt = haunt
    while not state.table.winner:
        state, _ = rules.apply(state, bots.move(rules, state), dice)
    table = state.table
    deaths = sum(hero.status == "dead" for hero in table.heroes.values())
    return table.winner == "heroes", table.round - table.haunt_round, deaths


def main(games: int = 40, *parties: int) -> None:
    rules = simulation.rules_for(None, Options())
    for party in parties or (3, 4):
        starts = [before_reveal(party, seed) for seed in range(FIRST_SEED, FIRST_SEED + games)]
        for id in (id for id, haunt in rules.pack.haunts.items() if haunt.fewest_characters <= party):
            won, rounds, deaths = zip(*(play_haunt(rules, id, *start) for start in starts), strict=True)
            figures = f"{fmean(rounds):.1f} rounds, a death in {fmean(map(bool, deaths)):.0%} of games"
            print(f"{id}, {party} bots: heroes win {fmean(won):.0%} (target: 35 to 65%), {figures}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
