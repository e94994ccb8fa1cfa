"""How fast bots play Betrayal of the Stick beside inkjs, and how many decisions a solo game takes.

python -m benchmarks.stickhouse_speed
"""

import statistics
import time
from itertools import product

from benchmarks.ink import measure_inkjs
from stickhouse import bots, simulation
from stickhouse.engine.state import MODES, Mode
from stickhouse.simulation import Match
from stickhouse.table import pace

GAMES, INK_GAMES = 200, 20_000
PACES: tuple[pace.Pace, ...] = ("normal", "all")
SOLO_TARGETS = {"haunt": 150, "dungeon": 300}


def solo_decisions(mode: Mode, seed: int, chosen: pace.Pace = "normal") -> int:
    """The questions put to a person who plays alone, and answers each as a bot would."""
    rules, state, dice = simulation.begin(Match(mode, party=1), seed)
    asked = 0
    while rules.status(state) == "playing":
        act = pace.answer(rules.view(state, rules.actor(state)), state.offered, chosen)
        asked += act is None
        state, _ = rules.apply(state, act or bots.move(rules, state), dice)
    return asked


def main() -> None:
    ink = measure_inkjs()
    allowed = INK_GAMES * ink.cpu_seconds / ink.games
    for mode in MODES:
        simulation.play(Match(mode), 0)
        began = time.process_time()
        for seed in range(GAMES):
            simulation.play(Match(mode, party=4), seed)
        took = time.process_time() - began
        target = f"target: under {allowed:.1f} s, inkjs's time for {INK_GAMES:,} gauntlets"
        print(f"{mode}, four bots: {GAMES / took:.1f} games a second; {GAMES} in {took:.1f} s ({target})")
    for mode, chosen in product(MODES, PACES):
        decisions = [solo_decisions(mode, seed, chosen) for seed in range(GAMES)]
        spread = (
            f"median {statistics.median(decisions):.0f}, nine in ten {statistics.quantiles(decisions, n=10)[-1]:.0f}"
        )
        print(f"{mode}, solo decisions, {chosen}: {spread}, most {max(decisions)} (target: about {SOLO_TARGETS[mode]})")


if __name__ == "__main__":
    main()
