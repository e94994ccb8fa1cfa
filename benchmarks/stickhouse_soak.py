"""Plays seeded games of Betrayal of the Stick over both modes, every party size and all options, checking each move.

python -m benchmarks.stickhouse_soak [BOT_GAMES [RANDOM_GAMES]]
"""

import random
import sys
from collections import Counter

from stickhouse import bots, simulation
from stickhouse.engine import invariants
from stickhouse.engine.events import ItemAppeared
from stickhouse.engine.state import MODES
from stickhouse.flags import option_schemas
from stickhouse.options import Options
from stickhouse.simulation import Match

RANDOM_MOVES = 1500


def any_match(seed: int) -> Match:
    """Each option is at its default in about half of the games."""
    choose = random.Random(seed)
    settings = {name: not schema["default"] for name, schema in option_schemas().items()} | {
        "haunt_damage": "wounds",
        "elevator_to_dungeon": "never",
        "dungeon_levels": choose.choice((2, 3)),
        "dungeon_clock": choose.choice(("off", 30)),
    }
    options = Options(**{name: value for name, value in settings.items() if choose.random() < 0.5})  # type: ignore[arg-type]
    return Match(MODES[seed % 2], party=seed // 2 % 6 + 1, options=options)


def audited_game(seed: int, at_random: bool, most_moves: int) -> str:
    """The final status. Raises AssertionError at the first position that breaks a promise."""
    rules, state, dice = simulation.begin(any_match(seed), seed)
    cards, choose = invariants.count_cards(state), random.Random(seed)
    for _ in range(most_moves):
        if rules.status(state) != "playing":
            break
        acts = rules.legal(state)
        assert len(set(acts)) == len(acts) > 1, f"seed {seed}: a question with the answers {acts}"
        state, events = rules.apply(state, choose.choice(acts) if at_random else bots.move(rules, state), dice)
        cards.update(event.card for event in events if isinstance(event, ItemAppeared))
        now = invariants.count_cards(state)
        assert now == cards, f"seed {seed}: lost {cards - now}, gained {now - cards}"
        assert not (faults := list(invariants.violations(rules.pack, state))), f"seed {seed}: {faults}"
    return rules.status(state)


def main(bot_games: int = 150, random_games: int = 40) -> None:
    by_bots = Counter(audited_game(seed, False, 5000) for seed in range(bot_games))
    print(f"{bot_games} bot games, no fault: {dict(by_bots)} (target: none still playing)")
    at_random = Counter(audited_game(seed, True, RANDOM_MOVES) for seed in range(random_games))
    print(f"{random_games} random games of up to {RANDOM_MOVES} moves, no fault: {dict(at_random)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
