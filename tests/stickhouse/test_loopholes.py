"""Properties that rule out whole kinds of loophole."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from stickhouse.content.loading import bundled_pack
from stickhouse.content.model import STATS
from stickhouse.engine import events as ev
from stickhouse.engine.steps import Offer, TakeTurn
from tests.support.stick_table import OGRE, Table

PLAYERS = ("roy", "belkar", "elan")
CARDS = [card for card in bundled_pack().cards.values() if card.kind in ("item", "omen", "loot") and not card.each_turn]
CHANGE_STATS = [card.id for card in CARDS if card.tradeable and (card.stats or card.price)]
USABLE = [card.id for card in CARDS if card.use]
choices = st.lists(st.integers(0, 99), min_size=25, max_size=25)


@st.composite
def tables(draw, cards, most):
    """Three players in the Foyer with some of those cards, hurt and flipped in any way, before or after the reveal."""
    table = Table(" ".join(PLAYERS))
    table = table.haunt("first_draft") if draw(st.booleans()) else table
    for card in draw(st.lists(st.sampled_from(cards), min_size=1, max_size=most)):
        table.give(draw(st.sampled_from(PLAYERS)), card)
    for hero in table.table.heroes.values():
        hero.place, hero.wounds = "foyer", draw(st.integers(0, 4))
        limits = {stat: (hero.minimum(stat), hero.minimum(stat) + 1, hero.maximum(stat)) for stat in STATS}
        hero.stats = {stat: draw(st.sampled_from(values)) for stat, values in limits.items()}
        hero.flipped = tuple(card for card in hero.cards if card == "druidic_charm")
    return table


def holdings(table):
    return tuple(tuple(sorted(table[id].cards)) for id in PLAYERS)


def assets(table):
    """Everything of which more is better."""
    heroes = [table[id] for id in PLAYERS]
    return [n for hero in heroes for n in (*hero.stats.values(), -hero.wounds, len(hero.shticks), -len(hero.flipped))]


@settings(max_examples=120)
@given(tables([*CHANGE_STATS, "druidic_charm"], 2), choices)
def test_no_cycle_of_trades_gains_anything(table, picks):
    """Whenever the cards are back where they once were, nobody is better off than then."""
    seen = {holdings(table): assets(table)}
    for pick in picks:
        living = [id for id in PLAYERS if table[id].present and table[id].cards]
        if table.table.winner or not living:
            break
        giver = living[pick % len(living)]
        for hero in table.view.present():
            hero.status = "active"  # a flight ends at the Hall, and must leave no gain behind
        if gifts := table.turn(giver).actor == giver and table.can("give"):
            table.do(gifts[pick // 3 % len(gifts)])
            then = seen.setdefault(holdings(table), assets(table))
            assert all(now <= before for now, before in zip(assets(table), then, strict=True)) or table.told(ev.Died)
            if table.told(ev.Died):
                break


@settings(max_examples=40)
@given(st.sampled_from(["axe", "ring", "spotlight"]), choices)
def test_no_card_buys_help_for_the_same_player_twice(card, picks):
    table, paid = Table(" ".join(PLAYERS)).give("roy", card).stack("foyer", OGRE), Counter()
    for pick in picks:
        holder = next(id for id in PLAYERS if table[id].cards)
        for id in PLAYERS:
            table.put(id, "foyer")
        if pick % 2 and (gifts := table.turn(holder).can("give")):
            table.do(gifts[pick // 2 % len(gifts)])
        elif hires := [line for line in table.turn(holder).do("fight foyer").can("hire") if line.endswith(PLAYERS)]:
            assert isinstance(table.do(hires[pick // 2 % len(hires)]).view.question, Offer)
            paid.update(hired.who for hired in table.do("yes").told(ev.Hired))
    assert max(paid.values(), default=0) <= 1


@settings(max_examples=60)
@given(tables([*USABLE, "keg", "earplugs"], 8), choices)
def test_the_free_actions_of_a_turn_run_out(table, picks):
    """Whatever is done without moving or fighting, it runs out."""
    table.turn("roy")
    for step in range(60):
        free = [
            line for line in table.legal if not line.startswith(("end", "go", "explore", "fight", "rest", "search"))
        ]
        if table.table.winner or table.table.turn.who != "roy" or table.told(ev.TurnBegan) or not free:
            return
        table.do(free[picks[step % len(picks)] % len(free)])
    raise AssertionError(f"still going: {table.legal}")


@settings(max_examples=120)
@given(tables([*USABLE, "keg", "earplugs"], 8), choices)
def test_a_whole_turn_action_excludes_the_others(table, picks):
    table.table.face_down["foyer"] = table.table.face_down["entrance_hall"] = 3
    table.turn("roy")
    done = []
    for pick in picks:
        if table.table.winner or table.told(ev.TurnBegan):
            break
        verbs = sorted({line.split()[0] for line in table.legal} - {"end"})
        whole = [verb for verb in verbs if verb in ("rest", "search")]
        verbs = whole if whole and pick % 3 == 0 else verbs or ["end"]
        verb = verbs[pick // 3 % len(verbs)]
        done += [verb] if isinstance(table.view.question, TakeTurn) else []
        lines = table.can(verb)
        table.do(lines[pick % len(lines)])
    assert "rest" not in done or {*done} <= {"rest", "take", "end"}
    assert "search" not in done or {*done} <= {"search", "end"}
    assert done.count("rest") + done.count("search") <= 1
