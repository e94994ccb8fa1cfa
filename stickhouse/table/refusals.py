"""Why something that was understood cannot be done. The engine has already said that it cannot."""

from collections.abc import Iterable, Sequence

from stickhouse.content.model import Card
from stickhouse.engine import hiring, odds, stairs, steps, trading
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.table.matching import best_matches
from stickhouse.table.words import lines, name, say, term, title

_WITH_CARDS = ("use", "give", "hire", "attack", "defend", "pay", "fight")
_EVERYTHING = ("all", "everything", "both", "them all", "all loot")


def heals(view: View, card: str) -> bool:
    use = view.pack.cards[card].use if card in view.pack.cards else None
    return bool(use and any(effect.heal or effect.mend or effect.restore for effect in use.effects))


def why_not(view: View, verb: str, words: Sequence[str], possible: bool = False) -> str:
    """Why that cannot be done. `possible`: the verb is legal, though not with those words."""
    question = view.question
    hero = view.table.heroes.get(question.who) if question else None
    if hero and words and (reason := _about_words(view, hero, verb, words, possible)):
        return reason
    if possible:
        return say("refusals.not_that", verb=verb)
    if isinstance(question, steps.Battle) and verb == "hire":
        opponent = odds.opponent_in(view, question)
        return say("refusals.duel" if opponent and "duel" in opponent.abilities else "refusals.no_helper")
    if isinstance(question, steps.Battle) and verb in ("attack", "defend"):
        return say(f"refusals.cannot_{verb}")
    if not (hero and isinstance(question, steps.TakeTurn)):
        return say("refusals.answer_first")
    key = _obstacle(view, hero, verb)
    return say(f"refusals.{key if key in lines('refusals') else 'not_now'}")


def _about_words(view: View, hero: Hero, verb: str, words: Sequence[str], possible: bool) -> str:
    """What is wrong with the card, the character or the monster named."""
    pack = view.pack
    people = {id: [id, pack.names[id]] for id in pack.characters}
    whom = next((found[0] for word in words if len(found := best_matches([word], people)) == 1), "")
    rest = [word for word in words if not whom or best_matches([word], people) != [whom]]
    holder = view.table.heroes.get(whom, hero) if verb == "ask" else hero
    held = _named(view, rest, (*holder.cards, *holder.shticks, *(power.id for power in view.powers_of(hero))))
    if held and verb in _WITH_CARDS:
        reason = _about_card(view, hero, verb, pack.cards[held])
        if reason or verb != "hire":
            return reason or (_about_partner(view, hero, whom, held) if whom and verb == "give" else "")
    if verb == "hire" and (whom or held):
        return _about_helper(view, hero, whom, held) or _unheld(view, holder, rest, held)
    if verb in ("give", "ask") and whom and (reason := _about_partner(view, hero, whom)):
        return reason
    if held and verb == "ask":
        return _about_card(view, holder, "give", pack.cards[held]) or _about_receiver(view, hero, held, holder)
    if verb in ("fight", "attack") and isinstance(view.question, steps.TakeTurn):
        return _about_target(view, hero, words)
    if verb == "take" and possible and isinstance(view.question, steps.TakeTurn):
        return say("refusals.taken" if " ".join(words) in _EVERYTHING else "refusals.not_lying_here")
    return _unheld(view, holder, rest, held) if verb in (*_WITH_CARDS, "ask") else ""


def _named(view: View, words: Sequence[str], ids: Iterable[str]) -> str:
    """The id that the longest run of first words names, since a target may follow."""
    things = {id: [id, title(view, id)] for id in ids}
    found = (best_matches(words[:length], things) for length in range(len(words), 0, -1))
    return next((matches[0] for matches in found if matches), "")


def _unheld(view: View, holder: Hero, words: Sequence[str], held: str) -> str:
    cards = {id: [card.name] for id, card in view.pack.cards.items() if card.kind not in ("quest", "event", "power")}
    found = best_matches(words, cards) if words and not held else []
    return say("refusals.not_held", who=name(view, holder.id), card=name(view, found[0])) if len(found) == 1 else ""


def _about_helper(view: View, hero: Hero, whom: str, card: str) -> str:
    battle, other = view.question, view.table.heroes.get(whom)
    opponent = odds.opponent_in(view, battle) if isinstance(battle, steps.Battle) else None
    if not opponent or "duel" in opponent.abilities:
        return ""
    floor = view.floor_of(other) if other else view.npc_floors().get(whom)
    if not whom:
        key = "unwanted"
    elif other and (other.status != "active" or whom in (hero.id, opponent.id)):
        key = "cannot_help"
    elif view.side_of(hero.id) != (view.side_of(whom) if other else "heroes") and (
        other or not view.options.npcs_help_traitor
    ):
        key = "will_not_help"
    elif floor != view.floor_of(hero):
        key = "other_floor"
    elif other and hiring.has_refused(view, other, hero):
        key = "refused"
    elif card and other and view.drool(card, whom):
        return _about_receiver(view, other, card, hero)
    elif card:
        key = "no_drool"
    else:
        key = "" if any(view.drool(id, whom) for id in view.tradeable(hero)) else "wants_nothing"
    return say(f"refusals.{key}", whom=name(view, whom), card=name(view, card)) if key else ""


def _about_receiver(view: View, taker: Hero, card: str, giver: Hero) -> str:
    if view.may_receive(taker, card, giver):
        return ""
    key = "fatal_gift" if view.fatal_stat(taker, card, +1) else "fee"
    return say(f"refusals.{key}", whom=name(view, taker.id), card=name(view, card))


def _about_partner(view: View, hero: Hero, whom: str, card: str = "") -> str:
    if any(friend.id == whom for friend in view.friends_with(hero)):
        return _about_receiver(view, view.table.heroes[whom], card, hero) if card else ""
    return say("refusals.npc_trade" if whom in view.table.npcs else "refusals.no_partner", whom=name(view, whom))


def _about_target(view: View, hero: Hero, words: Sequence[str]) -> str:
    table, turn = view.table, view.table.turn
    if turn.done_fighting or turn.spent_on:
        return ""
    places = {other.id: other.place for other in view.present() if other is not hero}
    places |= {foe.id: foe.place for foe in table.foes.values()}
    nearest_last = sorted(
        table.stacks, key=lambda place: -table.house.distances(hero.place).get(place, len(table.house.exits))
    )
    places |= {monster: place for place in nearest_last for monster in table.stacks[place]}
    if not (id := _named(view, words, places)):
        return ""
    place, distance = places[id], odds.distance_to(view, hero, places[id])
    in_stack = id in table.stacks.get(place, ())
    if in_stack and table.stacks[place][0] != id:
        key = "buried"
    elif (place if in_stack else id) in turn.attacked:
        key = "attacked"
    elif id in table.foes and hero.id == table.traitor:
        key = "own_monster"
    elif in_stack and place == turn.spared:
        key = "spared"
    else:
        key = "out_of_sight" if distance is None else "out_of_range" if distance else ""
    return say(f"refusals.{key}", whom=name(view, id), place=name(view, place)) if key else ""


def _obstacle(view: View, hero: Hero, verb: str) -> str:
    turn = view.table.turn
    if hero.paralysed or (turn.spent_on and verb != "take"):
        return "turn_spent"
    match verb:
        case "go" | "explore" if not turn.moves:
            return "no_moves"
        case "search" if not stairs.can_search(view, hero.place):
            return "search"
        case "rest" | "search" if turn.acted or (verb == "search" and turn.picked_up):
            return "whole_turn"
        case "fight" | "attack" | "defend":
            return "done_fighting" if turn.done_fighting else "fight"
        case "take" if (
            view.loot_at(hero.place)
            and not turn.picked_up
            and not (hero.place in view.table.stacks or view.is_guarded(hero))
        ):
            return "not_yours"
        case "take" if view.loot_at(hero.place):
            return "guarded" if hero.place in view.table.stacks or view.is_guarded(hero) else "taken"
        case "work" | "ride" | "cross" if verb in turn.tried:
            return "once_a_turn"
        case "give" | "ask" if view.friends_with(hero):
            return "nothing_to_trade"
    return verb


def _about_card(view: View, hero: Hero, verb: str, card: Card) -> str:
    battle, turn = view.question, view.table.turn
    key, ability = "", ""
    if verb in ("give", "hire", "pay"):
        untradeable = card.kind in ("shtick", "power") or not card.tradeable
        key = "untradeable" if untradeable else "" if card.id in view.tradeable(hero) else "handled"
        key = key or ("needed" if verb != "give" and card.id not in trading.expendable(view, hero) else "")
        key = key or ("quest" if card.kind == "quest" and verb != "give" else "")
    elif card.kind == "power" and not isinstance(battle, steps.TakeTurn):
        key = "power_in_battle"
    elif card.kind == "power":
        is_ready = hero.ready_in.get(card.id, 0) <= view.table.round
        key = "recharging" if not is_ready else "one_power" if "power" in turn.tried else "no_target"
    elif view.is_flipped(hero, card.id):
        key = "flipped"
    elif card.id in hero.cards and card.id not in view.usable_cards(hero):
        key = "traded"
    elif card.type and isinstance(battle, steps.Battle) and (opponent := odds.opponent_in(view, battle)):
        stops = (odds.IMMUNITY.get(card.type), None if card.range else "flying")
        ability = next((term(stop) for stop in stops if stop and stop in opponent.abilities), "")
        key = "immune" if ability else "wrong_shtick"
    elif verb == "use":
        key = "no_use_now" if card.use else "in_battle_only" if card.type else "passive"
    return say(f"refusals.{key}", card=card.name, ability=ability) if key else ""
