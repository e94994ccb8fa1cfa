"""The `state` of --json. It is built from a view, so it holds only what that seat may know."""

from typing import Any

from msgspec.structs import asdict

from stickhouse.engine import collapse, goals, odds, steps
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.table.event_text import sign_text

_QUESTIONS = {
    steps.TakeTurn: "turn",
    steps.Battle: "battle",
    steps.Truce: "truce",
    steps.Spoils: "spoils",
    steps.SplitDamage: "damage",
    steps.Recover: "healing",
    steps.SecondChance: "failed_roll",
    steps.Choose: "card",
    steps.ChooseFloor: "floor",
    steps.Request: "request",
    steps.Offer: "offer",
    steps.Counteroffer: "counteroffer",
    steps.PlayMonster: "monster_card",
    steps.Pay: "payment",
    steps.MoveFoe: "monster_turn",
}


def summary(view: View) -> dict[str, Any]:
    table = view.table
    return {
        "question": _QUESTIONS[type(view.question)] if view.question else None,
        "round": table.round,
        "rounds_left": view.rounds_left(),
        "turn": {"who": table.turn.who, "moves": table.turn.moves},
        "omens": table.omens,
        "characters": {id: _character(view, hero) for id, hero in table.heroes.items()},
        "npcs": view.npc_floors(),
        "rooms": {place: _place(view, place) for place in table.house.exits},
        "battle": _battle(view, view.question) if isinstance(view.question, steps.Battle) else None,
        "deal": _deal(view.question),
        "hand": list(view.hand),
        "haunt": _haunt(view) if table.haunt else None,
        "collapse": _collapse(view) if table.slayer else None,
        "options": asdict(view.options),
    }


def _character(view: View, hero: Hero) -> dict[str, Any]:
    return {
        "bot": hero.bot,
        "side": view.side_of(hero.id),
        "status": hero.status,
        "room": hero.place,
        "floor": view.floor_of(hero),
        "stats": hero.stats,
        "high": hero.high,
        "wounds": hero.wounds,
        "xp": hero.xp,
        "paralysed": hero.paralysed,
        "shticks": {id: hero.shticks.count(id) for id in hero.shticks},
        "cards": list(hero.cards),
        "flipped": list(hero.flipped),
    }


def _place(view: View, place: str) -> dict[str, Any]:
    table, room = view.table, view.room(place)
    tile = table.house.tiles[room.id]
    return {
        "name": room.name,
        "floor": tile.floor,
        "x": tile.x,
        "y": tile.y,
        "icon": room.icon,
        "exits": table.house.exits[place],
        "unexplored": list(view.doors_from(place)),
        "battle_size": view.battle_size(place),
        "monsters": list(table.stacks.get(place, ())),
        "loot": table.face_down.get(place, 0),
        "cards": [*table.face_up.get(place, ()), *table.lingering.get(place, ())],
    }


def _battle(view: View, battle: steps.Battle) -> dict[str, Any]:
    opponent = odds.opponent_in(view, battle)
    assert opponent
    tactics = [
        {
            "command": f"{tactic.stance} {tactic.shtick}",
            "bonus": tactic.bonus,
            "win": round(win, 4),
            "loss": round(loss, 4),
        }
        for tactic, win, loss in odds.rated_tactics(view, battle)
    ]
    return {"against": opponent.id, "abilities": list(opponent.abilities), "tactics": tactics}


def _deal(question: steps.Step | None) -> dict[str, Any] | None:
    offer, extra = (question.offer, question.extra) if isinstance(question, steps.Counteroffer) else (question, None)
    if not isinstance(offer, steps.Offer):
        return None
    return {"asker": offer.battle.who, "helper": offer.who, "card": offer.card, "extra": extra}


def _haunt(view: View) -> dict[str, Any]:
    table = view.table
    monsters = {id: {"room": foe.place, "stunned": foe.stunned, "hits": foe.hits} for id, foe in table.foes.items()}
    known: dict[str, Any] = {"id": table.haunt, "traitor": table.traitor or None, "monsters": monsters, "secret": None}
    known["signs"] = [{"side": sign.side, "text": sign_text(view, sign)} for sign in table.signs]
    known |= {"climax": table.climax, "barricades": table.barricades, "shifting": list(map(list, table.shifting))}
    if view.side and view.plot:
        known["secret"] = {"side": view.side, "brief": view.half(view.side).brief, "goal": None}
        known["secret"]["powers"] = list(view.half(view.side).powers)
        if stage := view.stage:
            done, needed = goals.progress(view, view.side, stage, view.plot)
            rooms = list(goals.places_of(stage, view.plot))
            known["secret"]["goal"] = {"label": stage.label, "rooms": rooms, "done": done, "needed": needed}
    return known


def _collapse(view: View) -> dict[str, Any]:
    table = view.table
    return {
        "slayer": table.slayer,
        "next_floor": collapse.next_to_fall(view),
        "after_round": table.next_fall,
        "ranking": [score._asdict() for score in collapse.ranking(view)],
    }
