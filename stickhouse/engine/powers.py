"""Using a card or shtick that has a `use`: on what it can be used, and what that costs."""

from stickhouse.content.model import Card, Effect, Use
from stickhouse.engine import odds, stairs
from stickhouse.engine.board import Board
from stickhouse.engine.events import Used
from stickhouse.engine.inventory import discard_card
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act, Battle, Resolve


def use_acts(play: Play, hero: Hero, battle: Battle | None = None) -> list[Act]:
    """A use that would do nothing is not offered."""
    return [
        Act("use", card.id, target)
        for card in play.holdings(hero)
        if card.use and (card.use.in_battle or not battle)
        if card.id not in hero.flipped and card.id not in play.table.turn.tried
        for target in _targets(play, hero, card, card.use, battle)
    ]


def _targets(play: Play, hero: Hero, card: Card, use: Use, battle: Battle | None) -> list[str]:
    table = play.table
    match use.target:
        case "monster":
            here = [hero.place, *(foe.id for foe in play.foes_at(hero.place))]
            targets = [target for target in here if not battle or target == battle.against]
            return [target for target in targets if any(_affects(play, effect, target) for effect in use.effects)]
        case "next_room":
            rooms = [place for place, distance in table.house.in_sight(hero.place, 1) if distance]
            return [place for place in rooms if place in table.stacks or play.heroes_at(place) or play.foes_at(place)]
        case "loot":
            return _fetchable(play, hero, max(effect.fetch for effect in use.effects))
    effects = odds.boosted_effects(play, hero, card)
    patients = [hero, *play.friends_with(hero)] if use.target == "character" and not battle else [hero]
    helped = (patient for patient in patients if any(_helps(play, effect, patient) for effect in effects))
    return [patient.id if use.target == "character" else "" for patient in helped]


def _affects(play: Play, effect: Effect, target: str) -> bool:
    table = play.table
    if target in table.foes:
        return effect.stun and not table.foes[target].stunned
    if target not in table.stacks:
        return False
    if effect.banish:
        return "overlord" not in play.pack.monsters[table.stacks[target][0]].abilities
    return effect.stun and target not in table.stunned


def _fetchable(play: Play, hero: Hero, reach: int) -> list[str]:
    table = play.table
    near = (place for place, distance in table.house.distances(hero.place).items() if 0 < distance <= reach)
    free = (place for place in near if place not in table.stacks and not play.foes_at(place))
    return [] if table.turn.picked_up else [place for place in free if fetched_from(play, place)]


def fetched_from(play: Play, place: str) -> str | None:
    """What a fetcher would bring back: never a haunt's own item."""
    cards = (card for card in play.table.face_up.get(place, ()) if play.pack.cards[card].kind != "quest")
    return next(cards, "loot" if place in play.table.face_down else None)


def _helps(play: Play, effect: Effect, hero: Hero) -> bool:
    if effect.heal:
        return hero.wounds > 0
    if effect.mend:
        return hero.wounds > 0 or (effect.mend > 1 and bool(play.hurt_stats(hero)))
    if effect.restore:
        return any(stat in effect.restore for stat in play.hurt_stats(hero))
    if effect.cure:
        return hero.paralysed
    if effect.unflip:
        return bool(hero.flipped)
    if effect.boost:
        return not hero.surge
    if effect.stairs:
        return stairs.can_search(play, hero.place)
    return not effect.say and effect.move_to != hero.place


def target_of(board: Board, act: Act) -> str:
    """A use names a stack by its place, but is aimed at the monster on top."""
    use, stack = board.pack.cards[act.what].use, board.table.stacks.get(act.whom)
    return stack[0] if stack and use and use.target == "monster" else act.whom


def use(play: Play, hero: Hero, act: Act) -> None:
    card = play.pack.cards[act.what]
    assert card.use
    effects = odds.boosted_effects(play, hero, card)
    if effects != card.use.effects:
        play.handle(*odds.boosts(hero, card, play.holdings(hero)))
        hero.surge = ""
    play.handle(card.id)
    play.tell(Used(hero.id, card.id, target_of(play, act)))
    if card.use.cost == "discard" and card.kind != "shtick":
        discard_card(play, hero, card.id)
    else:
        play.table.turn.tried += (card.id,)  # even one that could unflip itself
        hero.flipped += (card.id,) if card.use.cost != "free" else ()
    play.then(Resolve(act.whom if card.use.target == "character" else hero.id, card.id, effects, act.whom))
