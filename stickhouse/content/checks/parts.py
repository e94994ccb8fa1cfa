"""Rooms, characters, cards and their effects, each by itself."""

from collections.abc import Iterator

from stickhouse.content.checks.inspection import Inspection
from stickhouse.content.compiling import CARD_SECTIONS
from stickhouse.engine import house
from stickhouse.engine.state import XYKON
from storyrunner.content.nodes import Node
from storyrunner.content.wording import listed, ticked

# The rooms that the rules place themselves, with the floors that they must name.
BUILT_IN_ROOMS: dict[str, list[str]] = {
    **{room: [] for room in house.starting_house().tiles},
    house.BASEMENT_STAIRS: ["basement"],
    house.THRONE_ROOM: ["lair"],
}
_EFFECT_LISTS = ("effects", "each_turn", "each_round", "start", "pass", "fail", "then", "otherwise")
_NEEDED_BY_TARGET = {"monster": ("stun", "banish"), "next_room": ("blast",), "loot": ("fetch",)}


def check_parts(pack: Inspection) -> None:
    for id, room in pack.root["rooms"].entries.items():
        _check_room(pack, id, room)
    for id, character in pack.root["characters"].entries.items():
        _check_character(pack, id, character)
    for section in CARD_SECTIONS:
        for card in pack.root[section].entries.values():
            _check_card(pack, card)
    for id, shtick in pack.root["shticks"].entries.items():
        _check_shtick(pack, id, shtick)
    for event in pack.root["events"].entries.values():
        if event["bonuses"].items and "stay" not in dict(_effects(event)):
            message = "An event's `bonuses` apply only while it stays in a room. Add the effect `stay: true`."
            pack.no_effect(event["bonuses"], message)
    for verb, node in _effects(pack.root):
        if verb == "move_to":
            pack.refer(node, pack.after["rooms"], "a room")
        elif verb in ("attack", "blast") and bool(node["strength"].value) == bool(node["might"].value):
            pack.cannot_work(node, f"{ticked(verb)} needs a `strength` or a `might`, and not both. Write one.")
    if (copies := pack.root["monsters"][XYKON]["copies"]).value not in (None, 1):
        pack.cannot_work(copies, "There is one Xykon. Delete `copies`.")


def _effects(node: Node) -> Iterator[tuple[str, Node]]:
    """Every effect at any depth, by its verb."""
    for key, child in node.entries.items():
        items = child.value if isinstance(child.value, list) else []
        if key in _EFFECT_LISTS:
            yield from (pair for effect in items for pair in effect.entries.items())
        for inner in (child, *items):
            yield from _effects(inner)


def _check_room(pack: Inspection, id: str, room: Node) -> None:
    floors, moves_or_divides = room["floors"].plain() or [], room["crossing"].value or room["elevator"].value
    if id in BUILT_IN_ROOMS:
        if moves_or_divides or floors != BUILT_IN_ROOMS[id]:
            cure = f"Keep `floors: [{', '.join(BUILT_IN_ROOMS[id])}]`, with no `crossing` or `elevator`."
            pack.cannot_work(room, f"The rules place {ticked(id)} themselves. {cure}")
        elif id == house.THRONE_ROOM and room["safe"].value:
            pack.cannot_work(room["safe"], "Xykon appears in this room's battle, so it cannot be `safe`.")
    elif not floors:
        pack.report.warning("never-drawn", room.head, f"{ticked(id)} has no `floors`, so it is never laid. Add some.")
    elif moves_or_divides and {"dungeon", "lair"} & {*floors}:
        pack.cannot_work(room, "A room with `crossing` or `elevator` could cut off the way down. Keep it to the house.")
    elif room["crossing"].value and room["elevator"].value:
        pack.cannot_work(room, "An elevator has one door, so it cannot have a `crossing`. Delete one of them.")


def _check_character(pack: Inspection, id: str, character: Node) -> None:
    own, basics = [shtick for shtick, card in pack.after["shticks"].items() if card["owner"] == id], character["basics"]
    pack.refer(basics, own, f"a shtick of {ticked(id)}")
    if len({*basics.plain()}) < len(basics.items):
        pack.cannot_work(basics, "The four basic shticks must differ. Replace the repeated one.")


def _check_card(pack: Inspection, card: Node) -> None:
    pack.refer(card["faces"], pack.after["characters"], "a character")
    pack.refer(card["boosts"], pack.after["shticks"], "a shtick")
    if card["price"].value and not card["boosts"].value:
        pack.cannot_work(card["price"], "`price` is what a boost costs. Add `boosts`, or use `stats`.")
    verbs, target = {verb for effect in card["use"]["effects"].items for verb in effect.entries}, card["use"]["target"]
    if (needed := _NEEDED_BY_TARGET.get(target.value)) and not verbs & {*needed}:
        pack.cannot_work(target, f"This target needs the effect {listed(needed)}. Add it, or change the target.")
    elif "fetch" in verbs and target.value != "loot":
        pack.cannot_work(card["use"], "The effect `fetch` needs `target: loot`. Add it.")


def _check_shtick(pack: Inspection, id: str, shtick: Node) -> None:
    pack.refer(shtick["owner"], pack.after["characters"], "a character")
    fights = shtick["attack"].value is not None or shtick["defence"].value is not None
    if bool(shtick["type"].value) != fights:
        cure = f"Add what {ticked(id)} lacks."
        pack.cannot_work(shtick, f"A battle shtick needs a `type`, and an `attack` or a `defence`. {cure}")
    elif not fights and (shtick["copies"].value or 1) > 1 and "mend" not in dict(_effects(shtick)):
        pack.no_effect(shtick["copies"], "A boost adds only to a battle shtick or to `mend`. Delete `copies`.")
