"""A bot's dealings with other players: gifts, requests, and the price of its help."""

from collections.abc import Sequence

from stickhouse.bots.fighting import FAIR_CHANCE, has_high_stakes, has_xykon, is_time_short
from stickhouse.bots.values import card_value
from stickhouse.engine import odds
from stickhouse.engine.hiring import NO, YES
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act, Counteroffer, Offer, Request

GOOD_FEE = 2  # a card with a power, or two of its faces
WORTH_TRADING = 2.5  # more than faces alone can differ by


def is_good_trade(view: View, giver: Hero, card: str, taker: Hero) -> bool:
    """Whether the card would do much more for the taker, and the giver can live without it."""
    gain = card_value(view, taker, card) - card_value(view, giver, card)
    return gain > WORTH_TRADING and not view.fatal_stat(giver, card, -1)


def answer_request(view: View, request: Request) -> Act:
    holder, asker, card = view.table.heroes[request.who], view.table.heroes[request.asker], request.card
    if request.use:  # a shtick comes back; a card that is used up is kept for when the side needs it
        return YES if view.pack.cards[card].kind == "shtick" or _is_common_cause(view, asker) else NO
    willing = card_value(view, asker, card) >= card_value(view, holder, card)
    return YES if willing and not view.fatal_stat(holder, card, -1) else NO


def _is_common_cause(view: View, asker: Hero) -> bool:
    """Whether the asker is no rival now. Before the reveal anyone may turn traitor, and the Dungeon ranks all."""
    return bool(view.table.haunt) or asker.wounds >= 3 or has_xykon(view, asker.place) or is_time_short(view)


def answer_offer(view: View, offer: Offer, acts: Sequence[Act]) -> Act:
    """Help in a common cause or for a good fee. A rival who is ahead must pay more, and one far ahead is refused."""
    helper, asker = view.table.heroes[offer.who], view.table.heroes[offer.battle.who]
    lead = len(asker.shticks) - len(helper.shticks)
    if lead <= 0 or card_value(view, helper, offer.card) >= GOOD_FEE or _is_common_cause(view, asker):
        return YES
    wanted = [act for act in acts if act.verb == "ask" and view.drool(act.what, helper.id)]
    if wanted:  # the one that the asker is likeliest to part with
        return max(wanted, key=lambda act: card_value(view, helper, act.what) - card_value(view, asker, act.what))
    return YES if lead == 1 else NO


def answer_counteroffer(view: View, step: Counteroffer) -> Act:
    """Pay with a card that does nothing for the bot, if the battle needs it."""
    battle = step.offer.battle
    opponent = odds.opponent_in(view, battle)
    assert opponent
    in_need = has_high_stakes(view, battle, opponent) or odds.rated_tactics(view, battle)[0][1] < FAIR_CHANCE
    return YES if in_need and card_value(view, view.table.heroes[step.who], step.extra) < GOOD_FEE else NO
