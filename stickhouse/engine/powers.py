"""Using a card, a shtick or a haunt's power: what it can be used on, and what that costs."""

from stickhouse.content.model import Card, Effect, Use
from stickhouse.engine import goals, odds, stairs
from stickhouse.engine.board import Board
from stickhouse.engine.events import Used
from stickhouse.engine.inventory import discard_card
from stickhouse.engine.play import Play
from stickhouse.engine.state import MOST_FOES, Hero
from stickhouse.engine.steps import Act, Battle, Resolve

HIGHEST_BARRICADE = 3
POWER = "power"  # among what has been tried this turn


def use_acts(play: Play, hero: Hero, battle: Battle | None = None) -> list[Act]:
    """Every use open to the character, but for those that would do nothing."""
    cards = _ready_cards(play, hero)
    if not battle and POWER not in play.table.turn.tried:
        cards += [power for power in play.powers_of(hero) if hero.ready_in.get(power.id, 0) <= play.table.round]
    return [
        Act("use", card.id, target)
        for card in cards
        if card.use and (card.use.in_battle or not battle)
        for target in _targets(play, hero, card, card.use, battle)
    ]


def _ready_cards(play: Play, hero: Hero) -> list[Card]:
    tried = play.table.turn.tried
    return [
        card
        for card in play.holdings(hero)
        if card.use and not play.is_flipped(hero, card.id)
        if tried.count(card.id) < max(1, hero.cards.count(card.id))
    ]


def favour_acts(play: Play, hero: Hero) -> list[Act]:
    """In battle: asking a friend in the room to use a card on the character, such as the Adrenaline Shot."""
    return [
        Act("ask", card.id, friend.id)
        for friend in play.friends_with(hero)
        if friend.status == "active" and not friend.paralysed
        for card in _ready_cards(play, friend)
        if card.use and card.use.in_battle and card.use.target == "character"
        if f"ask {card.id}" not in play.table.turn.tried and any(would_help(play, e, hero) for e in card.use.effects)
    ]


def _in_range(play: Play, hero: Hero, use: Use, place: str) -> bool:
    return use.range is None or play.table.house.distances(hero.place).get(place, use.range + 1) <= use.range


def _targets(play: Play, hero: Hero, card: Card, use: Use, battle: Battle | None) -> list[str]:
    table = play.table
    match use.target:
        case "monster":
            foes = table.foes.values() if card.kind == "power" else play.foes_at(hero.place)
            here = [hero.place, *(foe.id for foe in foes if _in_range(play, hero, use, foe.place))]
            targets = [target for target in here if not battle or target == battle.against]
            return [target for target in targets if any(_affects(play, effect, target) for effect in use.effects)]
        case "next_room":
            rooms = [place for place, distance in table.house.in_sight(hero.place, 1) if distance]
            return [place for place in rooms if place in table.stacks or play.heroes_at(place) or play.foes_at(place)]
        case "enemy" | "own_monster" | "goal":
            moves = all(effect.jump or effect.swap or effect.say for effect in use.effects)
            places = {id: play.place_of(id) for id in _power_targets(play, hero, use)}
            return [
                id for id, at in places.items() if _in_range(play, hero, use, at) and not (moves and at == hero.place)
            ]
        case "loot":
            return _fetchable(play, hero, max(effect.fetch for effect in use.effects))
    effects = odds.boosted_effects(play, hero, card)
    patients = [hero, *play.friends_with(hero)] if use.target == "character" and not battle else [hero]
    helped = (patient for patient in patients if any(would_help(play, effect, patient) for effect in effects))
    return [patient.id if use.target == "character" else "" for patient in helped]


def _power_targets(play: Play, hero: Hero, use: Use) -> list[str]:
    side = play.side_of(hero.id)
    if use.target == "enemy":
        return [other.id for other in play.present() if play.side_of(other.id) != side]
    if use.target == "own_monster":
        charges = any(effect.charge for effect in use.effects)
        return [foe.id for foe in play.table.foes.values() if not (charges and foe.stunned)]
    plot = play.state.plots[side]
    stage = goals.stage_of(play, side, plot)
    return list(dict.fromkeys(goals.places_of(stage, plot))) if stage else []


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
    """The card that `fetch` would bring from there. It is never a haunt's own item."""
    cards = (card for card in play.table.face_up.get(place, ()) if play.pack.cards[card].kind != "quest")
    return next(cards, "loot" if place in play.table.face_down else None)


def would_help(board: Board, effect: Effect, hero: Hero) -> bool:
    """False if the effect would do nothing for that character now."""
    if effect.heal:
        return hero.wounds > 0
    if effect.mend:
        return hero.wounds > 0 or (effect.mend > 1 and bool(board.hurt_stats(hero)))
    if effect.restore:
        return any(stat in effect.restore for stat in board.hurt_stats(hero))
    if effect.cure:
        return hero.paralysed
    if effect.unflip:
        return bool(hero.flipped)
    if effect.boost:
        return not hero.surge
    if effect.rouse:
        return any(foe.stunned for foe in board.table.foes.values())
    if effect.summon:
        return len(board.table.foes) < MOST_FOES
    if effect.barricade:
        return board.table.barricades.get(hero.place, 0) < HIGHEST_BARRICADE
    if effect.stairs:
        return stairs.can_search(board, hero.place)
    return not effect.say and effect.move_to != hero.place


def target_of(board: Board, act: Act) -> str:
    """What a use is aimed at: its target, or the top monster if it names a stack's place."""
    use, stack = board.pack.cards[act.what].use, board.table.stacks.get(act.whom)
    return stack[0] if stack and use and use.target == "monster" else act.whom


def use(play: Play, hero: Hero, act: Act) -> None:
    card = play.pack.cards[act.what]
    assert card.use
    effects = odds.boosted_effects(play, hero, card)
    if effects != card.use.effects:
        play.handle(hero, *odds.boosts(hero, card, play.holdings(hero)))
        hero.surge = ""
    play.tell(Used(hero.id, card.id, target_of(play, act)))
    turn = play.table.turn
    turn.acted |= hero.id == turn.who
    if card.use.target in ("character", "enemy"):
        play.then(Resolve(act.whom, card.id, effects, hero.id if card.use.target == "enemy" else act.whom))
    else:
        play.then(Resolve(hero.id, card.id, effects, act.whom))
    if card.kind == "power":
        turn.tried += (POWER,)
        hero.ready_in = hero.ready_in | {card.id: play.table.round + card.use.recharge}
    elif card.use.cost == "discard" and card.kind != "shtick":
        discard_card(play, hero, card.id, used=True)
    else:
        if card.id in turn.tried:  # a second copy
            turn.handled += ((hero.id, card.id),)
        play.handle(hero, card.id)
        turn.tried += (card.id,)  # even one that could unflip itself
        hero.flipped += (card.id,) if card.use.cost != "free" else ()
