"""How long a bot's decision takes in Betrayal of the Stick, and how many of a person's inputs are real choices.

python -m benchmarks.stickhouse_speed [GAMES]
"""

import statistics
import sys
import time
from collections.abc import Sequence

from stickhouse import bots, simulation
from stickhouse.bots.fighting import best_chances, chance_with_help
from stickhouse.engine import odds
from stickhouse.engine.rules import View
from stickhouse.engine.state import MODES, Mode
from stickhouse.engine.steps import Act, Battle, SplitDamage, TakeTurn
from stickhouse.simulation import Match
from stickhouse.table import pace
from stickhouse.table.entries import Entry
from stickhouse.table.menu import menu

FAIR_FIGHT, LIKELY = 0.4, 0.75


def decision_times(mode: Mode, games: int) -> tuple[float, float]:
    """Seconds of processor time for one bot's decision: to choose, and to carry it out."""
    choosing = applying = 0.0
    decisions = 0
    for seed in range(games):
        rules, state, dice = simulation.begin(Match(mode), seed)
        while not state.table.winner:
            began = time.process_time()
            act = bots.move(rules, state)
            chosen = time.process_time()
            state, _ = rules.apply(state, act, dice)
            choosing, applying = choosing + chosen - began, applying + time.process_time() - chosen
            decisions += 1
    return choosing / decisions, applying / decisions


def is_real_choice(view: View, acts: Sequence[Act]) -> bool:
    """Whether a sensible player might give two different answers. It is much stricter than the menu.

    A battle counts only at an even chance or worse (under 75% if much is at stake), a split of damage never, and a turn
    only if it has two sensible plans and nothing that anyone would do first.
    """
    question, listed = view.question, [entry for entry in menu(view, acts) if entry.main]
    if isinstance(question, Battle):
        opponent, win = odds.opponent_in(view, question), odds.rated_tactics(view, question)[0][1]
        assert opponent
        matters = opponent.haunts or opponent.rolls or "overlord" in opponent.abilities
        return len(listed) > 1 and (win < LIKELY if matters else win <= 0.5)
    if not isinstance(question, TakeTurn):
        return len(listed) > 1 and not isinstance(question, SplitDamage)
    if any(_is_obvious(view, question.who, entry.act) for entry in listed):
        return False
    return len({_plan(view, question.who, entry) for entry in listed} - {None}) > 1


def _is_obvious(view: View, who: str, act: Act) -> bool:
    if act.verb == "fight" and act.what in view.table.stacks and not view.table.haunt:
        win, hurt = best_chances(view, view.table.heroes[who], act.what)
        return win >= LIKELY or not hurt
    return act.verb in ("take", "work", "buy")


def _plan(view: View, who: str, entry: Entry) -> object:
    """What a choice on a turn amounts to, or None if it is not sensible. All the doors of a floor are one plan."""
    hero, act = view.table.heroes[who], entry.act
    match act.verb:
        case "explore":
            return view.table.house.floor_of(act.whom)
        case "fight":
            chance = max(best_chances(view, hero, act.what)[0], chance_with_help(view, hero, act.what))
            return act if chance >= FAIR_FIGHT else None
        case "go":
            has_reason = ":" in entry.label or "Head for" in entry.label
            is_chase = any(f"{view.pack.names[other.id]} is there" in entry.label for other in view.present())
            is_idle = ("heals" in entry.label and hero.wounds < 2) or (is_chase and not _is_hunting(view))
            is_same_way = "stopping in" in entry.label
            return act if has_reason and not (is_idle or is_same_way) else None
        case "rest":
            return act if hero.wounds > 1 or hero.flipped or view.hurt_stats(hero) else None
        case "end" | "ride" | "cross":
            return None
        case "use" if view.pack.cards[act.what].kind != "power":
            return None
    return act


def _is_hunting(view: View) -> bool:
    stage = view.stage
    return not stage or bool(stage.slay or stage.kill or stage.destroy)


def inputs(mode: Mode, party: int, seed: int) -> list[bool]:
    """For each question put to one person, who answers as a bot would, whether it was a real choice."""
    rules, state, dice = simulation.begin(Match(mode, party=party), seed)
    person, asked = next(iter(state.table.heroes)), []
    while not state.table.winner:
        act = None
        if rules.actor(state) == person:
            view = rules.view(state, person)
            act = pace.answer(view, state.offered)
            asked += [] if act else [is_real_choice(view, state.offered)]
        state, _ = rules.apply(state, act or bots.move(rules, state), dice)
    return asked


def main(games: int = 30) -> None:
    for mode in MODES:
        choosing, applying = decision_times(mode, games)
        print(f"{mode}, four bots: {choosing * 1e6:.0f} us to choose, {applying * 1e6:.0f} us to carry out")
    for mode in MODES:
        for party, table in ((4, "with three bots"), (1, "alone")):
            played = [inputs(mode, party, seed) for seed in range(games)]
            share, median = sum(map(sum, played)) / sum(map(len, played)), statistics.median(map(len, played))
            print(f"{mode}, {table}: median {median:.0f} inputs, {share:.0%} real choices (target: half)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
