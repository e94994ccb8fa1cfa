"""How fast bots play Betrayal of the Stick beside inkjs, and how many decisions a solo game takes.

python -m benchmarks.stickhouse_speed
"""

import statistics
import time

from benchmarks.ink import measure_inkjs
from stickhouse import simulation
from stickhouse.engine.state import MODES
from stickhouse.simulation import Match

GAMES, INK_GAMES = 200, 20_000
SOLO_TARGETS = {"haunt": 150, "dungeon": 300}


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
    for mode in MODES:
        decisions = [simulation.play(Match(mode, party=1), seed).turns for seed in range(GAMES)]
        spread = (
            f"median {statistics.median(decisions):.0f}, nine in ten {statistics.quantiles(decisions, n=10)[-1]:.0f}"
        )
        print(f"{mode}, solo decisions: {spread}, most {max(decisions)} (target: about {SOLO_TARGETS[mode]})")


if __name__ == "__main__":
    main()
