"""Answers to what changes nothing: look, where, map, sheet, party, goal, rule, options and help."""

from collections.abc import Iterable, Sequence

from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.flags import option_schemas
from stickhouse.table import explaining, scene, sheets, whereabouts
from stickhouse.table.commands import Query
from stickhouse.table.floor_map import floor_map
from stickhouse.table.matching import best_matches
from stickhouse.table.words import joined, lines, say, term, title
from storyrunner.core.game import Passage


def help_text() -> list[Passage]:
    items = (Passage(f"{command}: {text}", "item") for command, text in lines("help").items())
    return [Passage(say("screen.help")), *items]


def answer(view: View, hero: Hero, query: Query) -> Iterable[Passage]:
    """`hero` is whose eyes it is seen through."""
    table, words = view.table, query.words
    people = best_matches(words, {id: [title(view, id)] for id in table.heroes}) if words else []
    match query.topic:
        case "look" | "where" if not words or words == ["around"]:
            return scene.look(view, hero.place, hero.id)
        case "look" | "sheet" if people:
            return sheets.sheet(view, table.heroes[people[0]])
        case "look" if len(rooms := best_matches(words, {p: [title(view, p)] for p in table.house.exits})) == 1:
            return scene.look(view, rooms[0], hero.id)
        case "sheet" if not words:
            return sheets.sheet(view, hero)
        case "where":
            return whereabouts.where(view, hero, words)
        case "map":
            return _maps(view, hero, words)
        case "party":
            return sheets.party(view)
        case "goal":
            return scene.goal(view)
        case "options":
            return [Passage(explaining.option_text(view, option), "item") for option in option_schemas()]
        case "help" if not words:
            return help_text()
    return explaining.explain(view, words)


def _maps(view: View, hero: Hero, words: Sequence[str]) -> list[Passage]:
    found = view.table.house.floors
    floors = (
        best_matches(words, {floor: [floor, term(floor), "all"] for floor in found}) if words else [view.floor_of(hero)]
    )
    if not floors:
        return [Passage(say("screen.no_floor", floors=joined(found)))]
    return [passage for floor in floors for passage in floor_map(view, floor)]
