"""Loot changing hands: picked up, given, asked for, or spent on shticks."""

from stickhouse.engine import inventory, powers
from stickhouse.engine.board import Board
from stickhouse.engine.events import Declined, Gave, Paid, Took
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero, put, without
from stickhouse.engine.steps import Act, Pay, Request

FACE_DOWN = "loot"
SHTICK_FACES = 4
BUY, SPEND = Act("buy"), Act("spend")


def take_acts(play: Play, hero: Hero) -> list[Act]:
    table, turn, place = play.table, play.table.turn, hero.place
    if not play.loot_at(place) or turn.no_more_loot or play.is_guarded(hero):
        return []
    if place in table.stacks:  # S20
        allowed = int(hero.id == table.traitor and place not in turn.fought_in)
    else:
        allowed = 2 if turn.spent_on == "rest" else 1
    cards = ((FACE_DOWN,) if place in table.face_down else ()) + table.face_up.get(place, ())
    if turn.picked_up >= allowed:
        return []
    return [Act("take", card) for card in dict.fromkeys(cards) if _may_pick_up(play, hero, card)]


def _may_pick_up(board: Board, hero: Hero, card: str) -> bool:
    """Whether it may pick the card up. One with lives cannot be stolen, so is only for a side that must bring it."""
    if card == FACE_DOWN or not board.pack.cards[card].lives:
        return True
    return any(stage.bring and stage.bring.what == card for stage in board.half(board.side_of(hero.id)).goal)


def take(play: Play, hero: Hero, act: Act) -> None:
    turn = play.table.turn
    if hero.place in play.table.stacks:
        turn.spared, turn.no_more_loot = hero.place, True
    pick_up(play, hero, hero.place, act.what, by_hand=True)


def pick_up(play: Play, hero: Hero, place: str, card: str, by_hand: bool) -> None:
    table = play.table
    table.turn.picked_up += 1
    if card == FACE_DOWN:
        inventory.drop_loot(play, place, table.face_down.pop(place) - 1)
        inventory.turn_over_loot(play, hero, place, by_hand)
    else:
        put(table.face_up, place, without(table.face_up[place], card))
        play.tell(Took(hero.id, card))
        inventory.gain_card(play, hero, card)


def trade_acts(play: Play, hero: Hero) -> list[Act]:
    acts, friends = [], play.friends_with(hero)
    own = dict.fromkeys(play.tradeable(hero) if friends else ())
    for friend in friends:
        gifts = (card for card in own if play.may_receive(friend, card, hero))
        acts += [Act("give", card, friend.id) for card in gifts]
        wanted = (card for card in dict.fromkeys(play.tradeable(friend)) if f"ask {card}" not in play.table.turn.tried)
        acts += [Act("ask", card, friend.id) for card in wanted if play.may_receive(hero, card, friend)]
    return acts


def give(play: Play, hero: Hero, act: Act) -> None:
    play.tell(Gave(hero.id, act.what, act.whom))
    inventory.pass_card(play, hero, act.what, play.hero(act.whom))


def ask(play: Play, hero: Hero, act: Act, to_use: bool = False) -> None:
    play.table.turn.tried += (f"ask {act.what}",)
    play.then(Request(act.whom, act.what, hero.id, to_use))


def request_acts(play: Play, step: Request) -> list[Act]:
    return [Act("yes"), Act("no")]


def answer_request(play: Play, step: Request, act: Act) -> None:
    if act.verb == "yes" and step.use:
        powers.use(play, play.hero(step.who), Act("use", step.card, step.asker))
    elif act.verb == "yes":
        give(play, play.hero(step.who), Act("give", step.card, step.asker))
    else:
        play.tell(Declined(step.who, step.card, step.asker))


def expendable(board: Board, hero: Hero) -> list[str]:
    """The cards that it can pay with: those that it can trade, and live without."""
    cards = board.tradeable(hero)
    return [card for card in cards if not (card in board.pack.stat_cards and board.fatal_stat(hero, card, -1))]


def _spendable(board: Board, hero: Hero) -> list[str]:
    return [card for card in expendable(board, hero) if board.pack.faces[card][hero.id]]


def cheapest_payment(board: Board, hero: Hero) -> list[str]:
    """Cards that would buy a shtick, plain loot before any with a power. Empty if there are too few."""
    cards, payment = board.pack.cards, []
    owed = SHTICK_FACES
    for id in sorted(
        _spendable(board, hero),
        key=lambda id: (has_power(board, hero, id), -board.drool(id, hero.id), cards[id].kind != "loot"),
    ):
        if owed > 0:
            payment.append(id)
            owed -= board.drool(id, hero.id)
    return payment if owed <= 0 else []


def has_power(board: Board, hero: Hero, id: str) -> bool:
    """Whether holding the card does anything for that character."""
    card, cards = board.pack.cards[id], board.pack.cards
    if card.boosts and cards[card.boosts].owner == hero.id:
        return True
    if card.boosts_type and any(cards[shtick].type == card.boosts_type for shtick in hero.shticks):
        return True
    lasting = card.stats or card.bonuses or card.pierces or card.weapon_dice or card.opens_locks
    return bool(lasting or card.use or card.rerolls or card.rescues or card.kind == "quest")


def buy_acts(play: Play, hero: Hero) -> list[Act]:
    faces = [play.drool(card, hero.id) for card in _spendable(play, hero)]
    if sum(faces) < SHTICK_FACES or not inventory.can_learn(play, hero):
        return []
    return [BUY, SPEND] if sum(faces) - min(faces) >= SHTICK_FACES else [BUY]


def buy(play: Play, hero: Hero, act: Act) -> None:
    _pay(play, hero, cheapest_payment(play, hero))
    inventory.learn_shtick(play, hero)


def spend(play: Play, hero: Hero, act: Act) -> None:
    play.then(Pay(hero.id, SHTICK_FACES))


def pay_acts(play: Play, step: Pay) -> list[Act]:
    return [Act("pay", card) for card in dict.fromkeys(_spendable(play, play.hero(step.who)))]


def pay(play: Play, step: Pay, act: Act) -> None:
    hero = play.hero(step.who)
    _pay(play, hero, [act.what])
    if (owed := step.owed - play.drool(act.what, hero.id)) > 0:
        play.then(Pay(hero.id, owed))
    else:
        inventory.learn_shtick(play, hero)


def _pay(play: Play, hero: Hero, cards: list[str]) -> None:
    play.tell(Paid(hero.id, tuple(cards)))
    for card in cards:
        inventory.discard_card(play, hero, card)
