"""Gaining, losing and passing cards, and learning shticks."""

from stickhouse.content.model import Stat
from stickhouse.engine.events import Drew, Gained, Learned, NothingLeft, StatChanged, TrapSprung, Unflipped
from stickhouse.engine.play import Play
from stickhouse.engine.state import Fee, Hero, without
from stickhouse.engine.steps import DrawCard, FallBelowMinimum, HauntRoll, Resolve

SHTICK_XP = 3


def shtick_deck(character: str) -> str:
    return f"shticks:{character}"


def set_stat(play: Play, hero: Hero, stat: Stat, value: int, cause: str = "", parted: bool = False) -> None:
    """Set a stat, kept within its limits (S5)."""
    value = max(hero.minimum(stat), min(value, hero.maximum(stat)))
    if value != hero.stats[stat]:
        play.tell(StatChanged(hero.id, stat, value - hero.stats[stat], value, cause, parted))
        hero.stats = {**hero.stats, stat: value}


def gain_card(play: Play, hero: Hero, card: str) -> None:
    hero.cards += (card,)
    play.table.turn.handled += ((hero.id, card),)
    _shift_stats(play, hero, card, +1)
    limit_moves(play, hero)


def limit_moves(play: Play, hero: Hero) -> None:
    """Cut the moves of its turn to what its heaviest burden allows."""
    turn, cards = play.table.turn, play.pack.cards
    if turn.who == hero.id and play.table.haunt:
        turn.moves = min([turn.moves, *(cards[id].max_moves for id in hero.cards if cards[id].max_moves)])


def lose_card(play: Play, hero: Hero, card: str, used: bool = False) -> None:
    """Take one copy from the character. The caller says where it goes. `used`: it was used up, and not traded."""
    turn, held = play.table.turn, (hero.id, card)
    hero.cards = without(hero.cards, card)
    left = hero.cards.count(card)
    if turn.handled.count(held) > min(left, turn.traded.count(held) if used else left):
        turn.handled = without(turn.handled, held)
    if turn.traded.count(held) > left:
        turn.traded = without(turn.traded, held)
    if hero.flipped.count(card) > left:
        hero.flipped = without(hero.flipped, card)
    if len(fees := [fee for fee in hero.fees if fee.card == card]) > left:
        hero.fees = without(hero.fees, fees[0])
    _shift_stats(play, hero, card, -1)


def _shift_stats(play: Play, hero: Hero, card: str, sign: int) -> None:
    """Apply (+1) or take back (-1) a card's changes to stats.

    What a limit cuts off is remembered and offsets the opposite change, so passing a card round gains nothing (S10).
    """
    if fatal := play.fatal_stat(hero, card, sign):
        play.then(FallBelowMinimum(hero.id, fatal))
    for stat, shift in play.stat_shifts(hero, play.pack.cards[card]).items():
        before, change, carried = hero.stats[stat], sign * shift, hero.overflow.get(stat, 0)
        offset = max(-abs(change), min(carried, abs(change))) if carried * change < 0 else 0
        set_stat(play, hero, stat, before + change + offset, card, parted=sign < 0)
        set_overflow(hero, stat, carried + change - (hero.stats[stat] - before))
        if stat == "speed" and hero.id == play.table.turn.who and hero.stats[stat] < before:
            play.table.turn.moves = max(0, play.table.turn.moves - (before - hero.stats[stat]))


def set_overflow(hero: Hero, stat: Stat, points: int) -> None:
    hero.overflow = {name: value for name, value in (hero.overflow | {stat: points}).items() if value}


def discard_card(play: Play, hero: Hero, card: str, used: bool = False) -> None:
    lose_card(play, hero, card, used)
    play.discard(card)


def pass_card(play: Play, giver: Hero, card: str, taker: Hero, as_fee: bool = False) -> None:
    """Move one copy between characters. It stays flipped, and still remembers who has paid with it."""
    taker.flipped += (card,) if play.is_flipped(giver, card) else ()
    fees, payers = [fee for fee in giver.fees if fee.card == card], tuple[str, ...]()
    if len(fees) == giver.cards.count(card):
        fee = min(fees, key=lambda fee: taker.id in fee.payers)
        giver.fees, payers = without(giver.fees, fee), fee.payers
    if payers := (*payers, giver.id) if as_fee else payers:
        taker.fees += (Fee(card, payers),)
    lose_card(play, giver, card)
    gain_card(play, taker, card)
    play.table.turn.traded += ((taker.id, card),)


def draw_card(play: Play, step: DrawCard) -> None:
    hero, table = play.hero(step.who), play.table
    if step.deck == "loot":
        turn_over_loot(play, hero, hero.place, by_hand=True)
        return
    card = play.draw(step.deck)
    if step.deck == "omen":
        table.omens += 1
        if table.mode == "haunt" and not table.haunt:
            play.then(HauntRoll(hero.id, card or "", play.room(hero.place).id))
    if card is None:
        play.tell(NothingLeft(hero.id, step.deck))
        return
    play.tell(Drew(hero.id, card, step.deck))
    if step.deck == "event":
        play.discard(card)
    else:
        gain_card(play, hero, card)
    play.then(Resolve(hero.id, card, play.pack.cards[card].effects))


def turn_over_loot(play: Play, hero: Hero, place: str, by_hand: bool) -> None:
    """Draw a loot card. A trap goes off where the loot lay, and along lines of sight from there (S27)."""
    card = play.draw("loot")
    if card is None:
        play.tell(NothingLeft(hero.id, "loot"))
        return
    play.tell(Drew(hero.id, card, "loot"))
    gain_card(play, hero, card)
    play.then(Resolve(hero.id, card, play.pack.cards[card].effects))
    if trap := play.pack.cards[card].trap:
        if trap.range is None and by_hand:
            caught = [hero]
        else:
            seen = play.table.house.in_sight(place, trap.range or 0)
            caught = [victim for other, _ in seen for victim in play.heroes_at(other) if victim.status == "active"]
        play.tell(TrapSprung(card, place, tuple(victim.id for victim in caught)))
        play.then(*(Resolve(victim.id, card, trap.effects) for victim in caught))


def can_learn(play: Play, hero: Hero) -> bool:
    return shtick_deck(hero.id) in play.state.decks


def learn_shtick(play: Play, hero: Hero) -> None:
    if not can_learn(play, hero):
        play.tell(NothingLeft(hero.id, "shtick"))
    elif shtick := play.draw(shtick_deck(hero.id)):
        play.tell(Learned(hero.id, shtick, hero.shticks.count(shtick)))
        hero.shticks += (shtick,)


def gain_xp(play: Play, hero: Hero, xp: int, told: bool = False) -> None:
    """Add XP, and spend it on shticks at once, since it buys nothing else."""
    if not told:
        play.tell(Gained(hero.id, xp))
    hero.xp += xp
    while hero.xp >= SHTICK_XP and can_learn(play, hero):
        hero.xp -= SHTICK_XP
        learn_shtick(play, hero)


def unflip(play: Play, hero: Hero) -> None:
    if hero.flipped:
        play.tell(Unflipped(hero.id, hero.flipped))
        hero.flipped = ()


def drop_loot(play: Play, place: str, count: int) -> None:
    if count:
        play.table.face_down[place] = play.table.face_down.get(place, 0) + count


def lay_card(play: Play, place: str, card: str) -> None:
    play.table.face_up[place] = (*play.table.face_up.get(place, ()), card)
