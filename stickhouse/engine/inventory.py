"""Cards and shticks coming to a character and leaving it."""

from stickhouse.content.model import Stat
from stickhouse.engine.events import Drew, Gained, Learned, NothingLeft, StatChanged, TrapSprung, Unflipped
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero, without
from stickhouse.engine.steps import DrawCard, HauntRoll, Resolve

SHTICK_XP = 3


def shtick_deck(character: str) -> str:
    return f"shticks:{character}"


def set_stat(play: Play, hero: Hero, stat: Stat, value: int, cause: str = "", parted: bool = False) -> None:
    """Within its limits (S5)."""
    value = max(hero.minimum(stat), min(value, hero.maximum(stat)))
    if value != hero.stats[stat]:
        play.tell(StatChanged(hero.id, stat, value - hero.stats[stat], value, cause, parted))
        hero.stats = {**hero.stats, stat: value}


def gain_card(play: Play, hero: Hero, card: str) -> None:
    hero.cards += (card,)
    play.handle(card)
    for stat, shift in play.stat_shifts(hero, play.pack.cards[card]).items():
        set_stat(play, hero, stat, hero.stats[stat] + shift, card)


def lose_card(play: Play, hero: Hero, card: str) -> None:
    """The caller says where it goes."""
    hero.cards = without(hero.cards, card)
    if card in hero.flipped and card not in hero.cards:
        hero.flipped = without(hero.flipped, card)
    for stat, shift in play.stat_shifts(hero, play.pack.cards[card]).items():
        set_stat(play, hero, stat, hero.stats[stat] - shift, card, parted=True)


def discard_card(play: Play, hero: Hero, card: str) -> None:
    lose_card(play, hero, card)
    play.discard(card)


def pass_card(play: Play, giver: Hero, card: str, taker: Hero) -> None:
    """A flipped card stays flipped."""
    if card in giver.flipped and card not in taker.flipped:
        taker.flipped += (card,)
    lose_card(play, giver, card)
    gain_card(play, taker, card)
    play.table.turn.traded += (card,)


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
    """A trap goes off where the loot lay, and along lines of sight from there if it has a range (S27)."""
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
    """XP buys nothing else, so it is spent at once."""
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
