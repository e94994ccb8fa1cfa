"""A character's sheet, the party at a glance, and the status bar."""

from collections.abc import Iterator

from stickhouse.engine import odds
from stickhouse.engine.board import Board
from stickhouse.engine.bonuses import stat_modifier
from stickhouse.engine.health import FATAL_WOUNDS
from stickhouse.engine.inventory import SHTICK_XP
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.engine.trading import SHTICK_FACES
from stickhouse.table import card_text, scene
from stickhouse.table.words import capital, counted, name, say, suffix, term, title
from storyrunner.core.game import Passage


def _condition(board: Board, hero: Hero) -> str:
    notes = [say(f"screen.status_{hero.status}", place=name(board, hero.place), floor=term(board.floor_of(hero)))]
    notes += [say("screen.wound_count", count=hero.wounds, most=FATAL_WOUNDS)] * hero.present
    notes += [say("screen.is_paralysed")] * hero.paralysed + [say("screen.is_traitor")] * (
        hero.id == board.table.traitor
    )
    return ", ".join(notes)


def sheet(board: View, hero: Hero) -> Iterator[Passage]:
    on_its_side = board.plot and board.side == board.side_of(hero.id)
    known = [power for power in board.powers_of(hero) if on_its_side or power.id in hero.ready_in]
    yield Passage(name(board, hero.id), "heading")
    yield Passage(say("screen.sheet", condition=capital(_condition(board, hero)), xp=hero.xp, price=SHTICK_XP))
    for stat, value in hero.stats.items():
        types = " and ".join(term(type) for type, modifies in odds.STAT_OF.items() if modifies == stat)
        limits = {"low": hero.minimum(stat), "high": hero.maximum(stat), "heals": board.healing_limit(hero, stat)}
        shift = f"{stat_modifier(value):+}"
        yield Passage(say("screen.stat", stat=term(stat), value=value, shift=shift, types=types, **limits), "item")
    yield Passage(say("screen.shticks"))
    yield from (_holding(board, hero, id) for id in dict.fromkeys(hero.shticks))
    faces = sum(board.drool(id, hero.id) for id in hero.cards)
    yield Passage(say("screen.cards", faces=faces, price=SHTICK_FACES) if hero.cards else say("screen.no_cards"))
    yield from (_holding(board, hero, id) for id in dict.fromkeys(hero.cards))
    yield from scene.power_lines(board, known, hero)
    kept = {"kept_trait": hero.kept_trait, "kept_d12": hero.kept_d12, "surge": name(board, hero.surge) or None}
    yield from (Passage(say(f"screen.{key}", value=value)) for key, value in kept.items() if value is not None)


def _holding(board: Board, hero: Hero, id: str) -> Passage:
    card = board.pack.cards[id]
    label = counted([card.name] * max(1, hero.cards.count(id)))[0] + suffix(
        "screen.flipped", board.is_flipped(hero, id)
    )
    boosts = len(odds.boosts(hero, card, board.holdings(hero))) - bool(hero.surge) if card.kind == "shtick" else 0
    boosted = suffix("screen.boosted", boosts, count=boosts, bonus=boosts * (odds.BOOST if card.type else 1))
    return Passage(f"{label}: {card_text.lasting_text(board, card) or card.text}{boosted}", "item")


def party(board: Board) -> Iterator[Passage]:
    for hero in board.table.heroes.values():
        stats = ", ".join(f"{term(stat)} {value}" for stat, value in hero.stats.items())
        who = name(board, hero.id) + suffix("screen.bot", hero.bot)
        different = len(set(hero.shticks))
        counts = {"shticks": different, "boosts": len(hero.shticks) - different, "cards": len(hero.cards)}
        yield Passage(say("screen.member", who=who, condition=_condition(board, hero), stats=stats, **counts), "item")
    for npc, floor in board.npc_floors().items():
        yield Passage(say("screen.npc", who=name(board, npc), floor=term(floor)), "item")
    for foe in board.table.foes.values():
        who = name(board, foe.id) + suffix("screen.stunned", foe.stunned)
        figures = card_text.monster_text(board, foe.kind) + suffix("screen.hits", foe.hits, count=foe.hits)
        yield Passage(say("screen.foe", who=who, place=name(board, foe.place), figures=figures), "item")


def status_bar(board: Board, hero: Hero) -> list[str]:
    stats = " ".join(f"{term(stat)[:2]}{value}" for stat, value in hero.stats.items())
    wounds = say("screen.bar_wounds", count=hero.wounds, most=FATAL_WOUNDS)
    fields = [name(board, hero.id), wounds, stats, scene.clock(board), title(board, hero.place)]
    return [*filter(None, fields), say("screen.bar_xp", xp=hero.xp, price=SHTICK_XP)]
