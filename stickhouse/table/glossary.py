"""`rule WORD`: a rule, card, room, monster, character, haunt or option."""

from collections.abc import Iterator, Sequence

from stickhouse.engine.board import Board
from stickhouse.engine.rules import View
from stickhouse.flags import option_schemas, setting_text
from stickhouse.table import card_text
from stickhouse.table.matching import best_matches
from stickhouse.table.words import joined, lines, names, say, term
from storyrunner.core.game import Passage

MOST_EXPLAINED = 3


def topics(board: View) -> dict[str, list[str]]:
    """Each topic with its names. A haunt's things are topics only in it, and the other side's powers once used."""
    pack = board.pack
    haunt = pack.haunts.get(board.table.haunt)
    things = [
        *pack.rooms,
        *pack.monsters,
        *pack.characters,
        *(id for id, c in pack.cards.items() if c.kind not in ("quest", "power")),
    ]
    things += [*pack.haunts, *(haunt.monsters + haunt.items if haunt else ())]
    things += haunt.half(board.side).powers if haunt and board.side and board.plot else ()
    things += [power for hero in board.table.heroes.values() for power in hero.ready_in]
    found = {id: [id, pack.names[id]] for id in things} | {option: [option] for option in option_schemas()}
    return {f"rule:{key}": [way.strip() for way in key.split(",")] for key in lines("rules")} | found


def explain(board: View, words: Sequence[str]) -> tuple[Passage, ...]:
    known = topics(board)
    rules = {topic: ways for topic, ways in known.items() if topic.startswith("rule:")}
    found = best_matches(words, known) if words else []
    if not found:
        index = say("screen.rule_index", topics=", ".join(ways[0] for ways in rules.values()))
        return (*([Passage(say("screen.no_rule"))] if words else ()), Passage(index))
    if len(found) > MOST_EXPLAINED:
        return (
            Passage(
                say("screen.which_rule", topics=joined((known[t][0 if t in rules else -1] for t in found[:12]), "or"))
            ),
        )
    return tuple(passage for topic in found for passage in _topic(board, topic))


def _topic(board: Board, id: str) -> Iterator[Passage]:
    pack = board.pack
    if id.startswith("rule:"):
        yield Passage(id.removeprefix("rule:").split(",")[0].capitalize(), "heading")
        yield Passage(lines("rules")[id.removeprefix("rule:")])
        return
    if id not in pack.names:
        yield Passage(option_text(board, id))
        return
    if card := pack.cards.get(id):
        kind, flavour, text = term(card.kind), card.text, card_text.card_text(board, card)
    elif room := pack.rooms.get(id):
        kind, flavour, text = term("room"), room.text, card_text.room_text(board, room)
    elif haunt := pack.haunts.get(id):
        begun = id == board.table.haunt
        kind, flavour, text = term("haunt"), haunt.text * begun, say("screen.this_haunt" if begun else "screen.a_haunt")
    elif character := pack.characters.get(id):
        kind, flavour = term("character"), character.text
        text = say(
            "screen.decks",
            high=term(character.high),
            basics=names(board, character.basics),
            others=names(board, (shtick for shtick in character.shticks if shtick not in character.basics)),
        )
    else:
        monster = pack.monsters.get(id) or pack.haunt_monsters[id]
        kind, flavour = term("monster"), monster.text
        text = f"{card_text.monster_text(board, id).capitalize()}. " + " ".join(map(_ability, monster.abilities))
    yield Passage(f"{pack.names[id]} ({kind})", "heading")
    yield from (Passage(part.strip()) for part in (flavour, text) if part)


def _ability(ability: str) -> str:
    return next(text for key, text in lines("rules").items() if ability in key.split(", "))


def option_text(board: Board, option: str) -> str:
    return f"{option} = {setting_text(getattr(board.options, option))}: {option_schemas()[option]['description']}"
