"""Whole games played by bots, for playtests, benchmarks and tests."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from stickhouse import bots
from stickhouse.content.loading import load_pack
from stickhouse.engine import collapse
from stickhouse.engine import events as ev
from stickhouse.engine.goals import SIDES
from stickhouse.engine.house import HOUSE_FLOORS
from stickhouse.engine.rules import Rules
from stickhouse.engine.setup import Seat
from stickhouse.engine.state import Mode, State
from stickhouse.options import Options
from storyrunner.core.dice import DiceTape, shuffled
from storyrunner.playtest.flags import MAX_TURNS
from storyrunner.playtest.runs import Run

ENDINGS = ("heroes_goal", "evil_goal", "clock", "no_heroes")
PER_CHARACTER = ("kills", "shticks", "ranked first")


@dataclass(frozen=True)
class Match:
    """What to play. With no seats, each game deals a party of that size."""

    mode: Mode
    seats: tuple[Seat, ...] = ()
    party: int = 4
    options: Options = field(default_factory=Options)
    haunt: str = ""
    pack: Path | None = None
    max_turns: int = MAX_TURNS


@cache
def rules_for(pack: Path | None, options: Options) -> Rules:
    return Rules(load_pack(pack), options)


def begin(match: Match, seed: int) -> tuple[Rules, State, DiceTape]:
    rules, dice = rules_for(match.pack, match.options), DiceTape(seed)
    dealt = (Seat(id, bot=True) for id in shuffled(rules.pack.characters, seed, "party")[: match.party])
    return rules, rules.begin(match.mode, match.seats or tuple(dealt), seed, dice, match.haunt)[0], dice


def play(match: Match, seed: int) -> Run:
    rules, state, dice = begin(match, seed)
    events: list[object] = []
    turns = 0
    while not state.table.winner and turns < match.max_turns:
        state, _ = rules.apply(state, bots.move(rules, state), dice, events)
        turns += 1
    groups, counts = _figures(rules, state)
    counts += _haunt_counts(rules, state, events) if state.table.haunt else []
    status = rules.status(state)
    return Run("unfinished" if status == "playing" else status, turns, groups, counts + _event_counts(state, events))


def _event_counts(state: State, events: Sequence[object]) -> list[tuple[str, int]]:
    """Deaths and flights, and in a Haunt the rooms explored on each floor before the reveal."""
    kinds = [type(event) for event in events]
    counts = [("deaths", kinds.count(ev.Died)), ("flights", kinds.count(ev.Fled))]
    if ev.HauntBegan not in kinds:
        return counts
    floors = [event.floor for event in events[: kinds.index(ev.HauntBegan)] if isinstance(event, ev.Explored)]
    counts += [(f"rooms explored: {floor}", floors.count(floor)) for floor in HOUSE_FLOORS]
    return [*counts, ("reveal round", state.table.haunt_round), ("games with a death", int(ev.Died in kinds))]


def _haunt_counts(rules: Rules, state: State, events: Sequence[object]) -> list[tuple[str, int]]:
    """What ended the haunt, whether each stage was met, and how often each power was used."""
    table = state.table
    ending = f"{table.winner}_goal" if table.cause == "goal" else table.cause
    counts = [(f"ended: {name}", int(name == ending)) for name in ENDINGS]
    used = [event.card for event in events if isinstance(event, ev.Used)]
    for side in SIDES:
        half, met = rules.pack.haunts[table.haunt].half(side), state.plots[side].stage
        counts += [(f"stage met: {side}: {stage.label}", int(at < met)) for at, stage in enumerate(half.goal)]
        counts += [(f"power used: {side}: {rules.pack.names[id]}", used.count(id)) for id in half.powers]
    return counts


def _figures(rules: Rules, state: State) -> tuple[list[tuple[str, str]], list[tuple[str, int]]]:
    table, names = state.table, rules.pack.names
    groups = [("character", names[id]) for id in table.heroes if id != table.traitor]
    counts = [("rounds", table.round)]
    for hero in table.heroes.values():
        counts += [(f"{names[hero.id]}: kills", hero.kills), (f"{names[hero.id]}: shticks", len(hero.shticks))]
    if table.haunt:
        groups.append(("haunt", names[table.haunt]))
        dead = [hero.id for hero in table.heroes.values() if hero.status == "dead"]
        counts += [("haunt rounds", table.round - table.haunt_round), ("heroes killed", len({*dead} - {table.traitor}))]
    if table.traitor:
        groups.append(("traitor", names[table.traitor]))
        counts.append(("traitors killed", int(table.heroes[table.traitor].status == "dead")))
    if table.slayer:
        first = collapse.ranking(rules.view(state, ""))[0].who
        counts += [(f"{names[id]}: ranked first", int(id == first)) for id in table.heroes]
    return groups, counts
