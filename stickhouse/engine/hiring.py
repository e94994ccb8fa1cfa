"""Buying help in battle. An NPC takes any card that it drools over; a player may refuse, or ask for one more."""

from msgspec.structs import replace

from stickhouse.engine import inventory, odds
from stickhouse.engine.board import Board
from stickhouse.engine.events import DealDropped, Gave, HelpRefused, Hired, Modifier, MoreAsked
from stickhouse.engine.odds import Opponent
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero, without
from stickhouse.engine.steps import Act, Battle, Counteroffer, Offer
from stickhouse.engine.trading import expendable

HELP_PER_FACE = 2
YES, NO = Act("yes"), Act("no")


def hire_acts(board: Board, hero: Hero, opponent: Opponent) -> list[Act]:
    """For each card, the friends on the floor who want it, and then the NPCs there, the keenest first."""
    cards = dict.fromkeys(expendable(board, hero))
    if not cards or "duel" in opponent.abilities:
        return []
    floor, side = board.floor_of(hero), board.side_of(hero.id)
    able = (other for other in board.present(side) if other.status == "active" and board.floor_of(other) == floor)
    friends = [
        other for other in able if other.id not in (hero.id, opponent.id) and not has_refused(board, other, hero)
    ]
    willing = side == "heroes" or board.options.npcs_help_traitor
    npcs = [npc for npc, where in board.npc_floors().items() if where == floor and willing]
    acts = []
    for card in cards:
        faces = board.pack.faces[card]
        helpers = [other.id for other in friends if faces[other.id] and board.may_receive(other, card, hero)]
        helpers += sorted(filter(faces.__getitem__, npcs), key=faces.__getitem__, reverse=True)
        acts += [Act("hire", card, helper) for helper in helpers]
    return acts


def has_refused(board: Board, helper: Hero, asker: Hero) -> bool:
    """Whether a deal between them has fallen through this turn, which settles it until the next."""
    return _refusal(helper.id, asker.id) in board.table.turn.tried


def _refusal(helper: str, asker: str) -> str:
    return f"refuse {helper} {asker}"


def chance_with_help(board: Board, battle: Battle, opponent: Opponent) -> float:
    """The chance of a win with the best shtick, if one of every card that could buy help did."""
    faces: dict[str, int] = {}
    for act in hire_acts(board, board.table.heroes[battle.who], opponent):
        faces[act.what] = max(faces.get(act.what, 0), board.drool(act.what, act.whom))
    ways = odds.tactics(board, battle, opponent)
    helped = (replace(way, bonus=way.bonus + HELP_PER_FACE * sum(faces.values())) for way in ways)
    return max((odds.chances(board, battle, opponent, way)[0] for way in helped), default=0)


def hire(play: Play, battle: Battle, act: Act) -> None:
    offer = Offer(act.whom, battle, act.what)
    if act.whom in play.table.heroes:
        play.then(offer)
    else:
        _close_deal(play, offer)


def offer_acts(play: Play, offer: Offer) -> list[Act]:
    asker, helper = play.hero(offer.battle.who), play.hero(offer.who)
    others = dict.fromkeys(without(tuple(expendable(play, asker)), offer.card))
    extras = (
        card for card in others if play.pack.cards[card].kind != "quest" and play.may_receive(helper, card, asker)
    )
    return [YES, *(Act("ask", card) for card in extras), NO]


def answer_offer(play: Play, offer: Offer, act: Act) -> None:
    if act == YES:
        _close_deal(play, offer)
    elif act == NO:
        play.tell(HelpRefused(offer.who, offer.card, offer.battle.who))
        _drop_deal(play, offer)
    else:
        play.tell(MoreAsked(offer.who, act.what, offer.battle.who))
        play.then(Counteroffer(offer.battle.who, offer, act.what))


def counteroffer_acts(play: Play, step: Counteroffer) -> list[Act]:
    return [YES, NO]


def answer_counteroffer(play: Play, step: Counteroffer, act: Act) -> None:
    """The second card is only the helper's price: the bonus is that of the first."""
    if act == YES:
        _close_deal(play, step.offer)
        play.tell(Gave(step.who, step.extra, step.offer.who))
        inventory.pass_card(play, play.hero(step.who), step.extra, play.hero(step.offer.who), as_fee=True)
    else:
        play.tell(DealDropped(step.who, step.offer.who))
        _drop_deal(play, step.offer)


def with_help(board: Board, offer: Offer) -> Battle:
    """The battle as it would stand if the offer were taken."""
    help = Modifier(offer.who, HELP_PER_FACE * board.drool(offer.card, offer.who), "help")
    return replace(offer.battle, help=(*offer.battle.help, help))


def _close_deal(play: Play, offer: Offer) -> None:
    battle, asker = with_help(play, offer), play.hero(offer.battle.who)
    play.then(battle)
    play.tell(Hired(asker.id, offer.card, offer.who, battle.help[-1].amount))
    if offer.who in play.table.heroes:
        inventory.pass_card(play, asker, offer.card, play.hero(offer.who), as_fee=True)
    else:
        inventory.discard_card(play, asker, offer.card)


def _drop_deal(play: Play, offer: Offer) -> None:
    play.table.turn.tried += (_refusal(offer.who, offer.battle.who),)
    play.then(offer.battle)
