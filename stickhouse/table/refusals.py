"""Why something that was understood cannot be done. The engine has already said that it cannot."""

from collections.abc import Sequence

from stickhouse.content.model import Card
from stickhouse.engine import odds, stairs, steps
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.table.matching import best_matches
from stickhouse.table.words import lines, say, term

_WITH_CARDS = ("use", "give", "hire", "attack", "defend", "pay", "fight")


def heals(view: View, card: str) -> bool:
    use = view.pack.cards[card].use if card in view.pack.cards else None
    return bool(use and any(effect.heal or effect.mend or effect.restore for effect in use.effects))


def why_not(view: View, verb: str, words: Sequence[str], possible: bool = False) -> str:
    """`possible`: the verb is legal, though not with those words."""
    question = view.question
    hero = view.table.heroes.get(question.who) if question else None
    if hero and words and verb in _WITH_CARDS:
        held = {id: [id, view.pack.names[id]] for id in hero.cards + hero.shticks}
        for id in best_matches(words, held)[:1]:
            if reason := _about_card(view, hero, verb, view.pack.cards[id]):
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


def _obstacle(view: View, hero: Hero, verb: str) -> str:
    turn = view.table.turn
    if hero.paralysed or (turn.spent_on and verb != "take"):
        return "turn_spent"
    match verb:
        case "go" | "explore" if not turn.moves:
            return "no_moves"
        case "search" if not stairs.can_search(view, hero.place):
            return "search"
        case "rest" | "search" if turn.acted:
            return "whole_turn"
        case "fight" | "attack" | "defend":
            return "done_fighting" if turn.done_fighting else "fight"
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
        untradeable = card.kind == "shtick" or not card.tradeable
        key = "untradeable" if untradeable else "handled" if card.id in turn.handled else ""
        key = key or ("quest" if card.kind == "quest" and verb != "give" else "")
    elif card.id in hero.flipped:
        key = "flipped"
    elif card.id in turn.traded:
        key = "traded"
    elif card.type and isinstance(battle, steps.Battle) and (opponent := odds.opponent_in(view, battle)):
        stops = (odds.IMMUNITY.get(card.type), None if card.range else "flying")
        ability = next((term(stop) for stop in stops if stop and stop in opponent.abilities), "")
        key = "immune" if ability else "wrong_shtick"
    elif verb == "use":
        key = "no_use_now" if card.use else "in_battle_only" if card.type else "passive"
    return say(f"refusals.{key}", card=card.name, ability=ability) if key else ""
