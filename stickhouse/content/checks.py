"""Checks a pack for what the schema cannot see: unknown ids, and games that could not be played to an end."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from stickhouse.content.compiling import CARD_SECTIONS, SECTIONS, Data, merged, owners
from stickhouse.content.model import NO_TRAITOR, STAGE_KINDS, STATS
from stickhouse.engine import house
from stickhouse.engine.goals import ROOM_MARK, SIDES, TRAITOR
from stickhouse.engine.house import FLOORS, HOUSE_FLOORS, LEVELS
from stickhouse.engine.state import HOUSE_SEAT, XYKON
from stickhouse.engine.tiles import LAIR_ROOMS, LEVEL_ROOMS
from storyrunner.content.documents import Document
from storyrunner.content.nodes import Node
from storyrunner.content.report import Report
from storyrunner.content.wording import closest, listed, ticked

# Words that commands, goals and sites use beside ids.
RESERVED = {HOUSE_SEAT, "loot", "none", "kept", "traitor", "far", "omen_room", "wounds", *STATS, *FLOORS}
# The rooms that the rules place themselves, with the floors that they must name.
BUILT_IN_ROOMS: dict[str, list[str]] = {
    **{room: [] for room in house.starting_house().tiles},
    house.BASEMENT_STAIRS: ["basement"],
    house.THRONE_ROOM: ["lair"],
}
_EFFECT_LISTS = (
    "effects",
    "each_turn",
    "each_round",
    "start",
    "pass",
    "fail",
    "then",
    "otherwise",
    "house",
    "heroes",
    "evil",
)
_NEEDED_BY_TARGET = {
    "monster": ("stun", "banish"),
    "next_room": ("blast",),
    "loot": ("fetch",),
    "own_monster": ("swap", "jump", "charge"),
    "goal": ("jump",),
}
_TARGETS_BY_EFFECT = {
    "fetch": ("loot",),
    "charge": ("own_monster",),
    "swap": ("enemy", "own_monster"),
    "jump": ("enemy", "own_monster", "goal"),
}
_HOUSE_EFFECTS = ("summon", "rouse", "empower", "clock", "swap_rooms")
_HAUNT_EFFECTS = (*_HOUSE_EFFECTS, "barricade", "swap", "jump", "charge")
_FOR_CHARACTERS = ("task", "bring", "gather")


def check(document: Document, earlier: Sequence[Data]) -> None:
    """Add the pack's problems to its report. `earlier` are the packs that this one is laid over."""
    pack = PackCheck(document.root, document.report, merged(earlier), merged([*earlier, document.data]))
    _check_ids(pack)
    _check_parts(pack)
    for haunt in document.root["haunts"].entries.values():
        _check_haunt(pack, haunt)
    _check_completeness(pack)


@dataclass(frozen=True, slots=True)
class PackCheck:
    root: Node
    report: Report
    before: Data  # the game without this pack
    after: Data  # and with it

    def refer(self, node: Node, known: Collection[str], what: str) -> None:
        """Report the id, or each of a list of them, if it is not known."""
        for item in node.items:
            if item.value not in known:
                cure = f"Write {listed(known, most=8)}." if known else "Add it."
                if guess := closest(item.value, known):
                    cure = f"Did you mean {ticked(guess)}?"
                self.report.error("unknown-id", item.at, f"{ticked(item.value)} is not {what}. {cure}")

    def cannot_work(self, node: Node, message: str) -> None:
        self.report.error("cannot-work", node.head, message)

    def no_effect(self, node: Node, message: str) -> None:
        self.report.warning("no-effect", node.head, message)


def _check_ids(pack: PackCheck) -> None:
    """Report ids that are reserved or used twice. One may replace an earlier pack's only in the same section."""
    root, earlier, haunts = pack.root, owners(pack.before), pack.root["haunts"].entries
    pack.refer(root["remove"], [id for id, owner in earlier.items() if owner in SECTIONS], "in the bundled pack")
    removed = {item.value for item in root["remove"].items}
    taken = {id: owner for id, owner in earlier.items() if id not in removed and owner not in removed | haunts.keys()}
    parts = [(section, root[section]) for section in SECTIONS]
    parts += [(id, haunt[key]) for id, haunt in haunts.items() for key in ("monsters", "items")]
    parts += [(id, haunt[side]["powers"]) for id, haunt in haunts.items() for side in SIDES]
    own: set[str] = set()
    for owner, part in parts:
        for id, node in part.entries.items():
            if id in RESERVED or id in own or taken.get(id, owner) != owner:
                user = "the game's commands" if id in RESERVED else f"something under {ticked(taken[id])}"
                pack.report.error("id-in-use", node.head, f"{ticked(id)} is already used by {user}. Choose another id.")
            own.add(id)
            taken.setdefault(id, owner)


def _check_completeness(pack: PackCheck) -> None:
    at = pack.root["remove" if pack.root["remove"].items else "title"].head
    for lack in (*_missing_rooms(pack.after), *_missing_shticks(pack), *_missing_cast(pack.after)):
        pack.report.error("game-incomplete", at, f"With this pack, the game lacks {lack}. Keep it, or supply another.")


def _missing_rooms(game: Data) -> Iterator[str]:
    yield from (f"the room {ticked(id)}" for id in BUILT_IN_ROOMS if id not in game["rooms"])
    tiles = [room for id, room in game["rooms"].items() if id not in BUILT_IN_ROOMS]
    if not any(room.get("icon") == "omen" and {*HOUSE_FLOORS} & {*room.get("floors", ())} for room in tiles):
        yield "an omen room in the house"
    for floor, needed in (("dungeon", len(LEVELS) * LEVEL_ROOMS), ("lair", LAIR_ROOMS - 1)):
        if sum(room.get("floors") == [floor] for room in tiles) < needed:
            yield f"{needed} rooms for the {floor} alone"


def _missing_shticks(pack: PackCheck) -> Iterator[str]:
    """Removed shticks that an earlier pack's entries rely on."""
    shticks = pack.after["shticks"]
    boosted = {card.get("boosts") for section in CARD_SECTIONS for card in pack.after[section].values()}
    gone = (id for id in pack.before["shticks"] if id in boosted and id not in shticks)
    yield from (f"the shtick {ticked(id)}, which a card boosts" for id in gone)
    for name, character in pack.after["characters"].items():
        if name not in pack.root["characters"].entries:
            lost = (id for id in character["basics"] if shticks.get(id, {}).get("owner") != name)
            yield from (f"the basic shtick {ticked(id)} of {ticked(name)}" for id in lost)


def _missing_cast(game: Data) -> Iterator[str]:
    if not game["characters"]:
        yield "a character"
    if XYKON not in game["monsters"]:
        yield f"the monster {ticked(XYKON)}"
    if not any(haunt["traitor"] == NO_TRAITOR and haunt.get("fewest", 1) == 1 for haunt in game["haunts"].values()):
        yield "a haunt with `traitor: none`, for one player"


def _check_parts(pack: PackCheck) -> None:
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
    for section in ("rooms", *CARD_SECTIONS):
        for thing in pack.root[section].entries.values():
            _check_effects(pack, thing, haunt=None)
    if (copies := pack.root["monsters"][XYKON]["copies"]).value not in (None, 1):
        pack.cannot_work(copies, "There is one Xykon. Delete `copies`.")


def _check_effects(pack: PackCheck, thing: Node, haunt: Node | None) -> None:
    for verb, node in _effects(thing):
        if verb in _HAUNT_EFFECTS and not haunt:
            pack.cannot_work(node, f"{ticked(verb)} works only in a haunt. Move it there, or delete it.")
        elif verb == "summon" and haunt:
            pack.refer(node, haunt["monsters"].entries, "a monster of this haunt")
        elif verb == "move_to":
            pack.refer(node, [*(haunt["sites"].entries if haunt else ()), *pack.after["rooms"]], "a room")
        elif verb in ("attack", "blast") and bool(node["strength"].value) == bool(node["might"].value):
            pack.cannot_work(node, f"{ticked(verb)} needs a `strength` or a `might`, and not both. Write one.")


def _effects(node: Node) -> Iterator[tuple[str, Node]]:
    """Every effect at any depth, by its verb."""
    for key, child in node.entries.items():
        items = child.value if isinstance(child.value, list) else []
        if key in _EFFECT_LISTS:
            yield from (pair for effect in items for pair in effect.entries.items())
        for inner in (child, *items):
            yield from _effects(inner)


def _check_room(pack: PackCheck, id: str, room: Node) -> None:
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


def _check_character(pack: PackCheck, id: str, character: Node) -> None:
    own, basics = [shtick for shtick, card in pack.after["shticks"].items() if card["owner"] == id], character["basics"]
    pack.refer(basics, own, f"a shtick of {ticked(id)}")
    if len({*basics.plain()}) < len(basics.items):
        pack.cannot_work(basics, "The four basic shticks must differ. Replace the repeated one.")


def _check_card(pack: PackCheck, card: Node) -> None:
    pack.refer(card["faces"], pack.after["characters"], "a character")
    pack.refer(card["boosts"], pack.after["shticks"], "a shtick")
    if card["price"].value and not card["boosts"].value:
        pack.cannot_work(card["price"], "`price` is what a boost costs. Add `boosts`, or use `stats`.")
    _check_target(pack, card["use"])


def _check_target(pack: PackCheck, use: Node) -> None:
    """A card's use, or a power, must have effects that suit its target."""
    verbs, target = {verb for effect in use["effects"].items for verb in effect.entries}, use["target"]
    if (needed := _NEEDED_BY_TARGET.get(target.value)) and not verbs & {*needed}:
        pack.cannot_work(target, f"This target needs the effect {listed(needed)}. Add it, or change the target.")
        return
    for verb, targets in _TARGETS_BY_EFFECT.items():
        if verb in verbs and target.value not in targets:
            wanted = listed([f"target: {name}" for name in targets])
            pack.cannot_work(use, f"The effect {ticked(verb)} needs {wanted}. Add it.")


def _check_shtick(pack: PackCheck, id: str, shtick: Node) -> None:
    pack.refer(shtick["owner"], pack.after["characters"], "a character")
    fights = shtick["attack"].value is not None or shtick["defence"].value is not None
    if bool(shtick["type"].value) != fights:
        cure = f"Add what {ticked(id)} lacks."
        pack.cannot_work(shtick, f"A battle shtick needs a `type`, and an `attack` or a `defence`. {cure}")
    elif not fights and (shtick["copies"].value or 1) > 1 and "mend" not in dict(_effects(shtick)):
        pack.no_effect(shtick["copies"], "A boost adds only to a battle shtick or to `mend`. Delete `copies`.")


def _check_haunt(pack: PackCheck, haunt: Node) -> None:
    rooms, sites, monsters = pack.after["rooms"], haunt["sites"].entries, haunt["monsters"].entries
    pack.refer(haunt["omens"], pack.after["omens"], "an omen")
    pack.refer(haunt["rooms"], [id for id, room in rooms.items() if room.get("icon") == "omen"], "an omen room")
    for site in sites.values():
        pack.refer(site["where"], ["omen_room", "far", *rooms], "a room, `omen_room` or `far`")
    for thing in (*monsters.values(), *haunt["items"].entries.values()):
        _check_site(pack, haunt, thing["at"])
    has_traitor = haunt["traitor"].value != NO_TRAITOR
    _check_effects(pack, haunt, haunt)
    _check_twists(pack, haunt)
    for side in SIDES:
        _check_powers(pack, haunt[side]["powers"], side, has_traitor)
        stages = haunt[side]["goal"].items
        for stage in stages:
            _check_stage(pack, haunt, stage, side, has_traitor)
        can_kill_everyone = side == "evil" and (has_traitor or monsters)
        if not (stages or can_kill_everyone or haunt["clock"]["winner"].value == side):
            message = f"{ticked(side)} has no `goal` and loses on the clock. Give it a goal, or the clock."
            pack.report.error("unwinnable", haunt[side].head, message)


def _check_site(pack: PackCheck, haunt: Node, place: Node) -> None:
    sites, id = haunt["sites"].entries, place.value
    if id not in sites and id in (*pack.after["rooms"], "omen_room", "far"):
        cure = f"Add `{id}: {{name: the place, where: {id}}}` under `sites`."
        pack.report.error("unknown-id", place.at, f"{ticked(id)} is a room, and only a site can stand here. {cure}")
    else:
        pack.refer(place, sites, "a site of this haunt")


def _check_twists(pack: PackCheck, haunt: Node) -> None:
    for twist in haunt["twists"].items:
        if not {"round", "every", "left"} & twist.entries.keys():
            pack.cannot_work(twist, "This twist never comes. Give it a `round`, an `every` or a `left`.")
    stages = [stage for side in SIDES for stage in haunt[side]["goal"].items]
    lists = [twist["house"] for twist in (*haunt["twists"].items, haunt["climax"])] + [s["then"] for s in stages]
    for verb, node in (pair for effects in lists for effect in effects.items for pair in effect.entries.items()):
        if verb not in _HOUSE_EFFECTS:
            pack.cannot_work(
                node, f"{ticked(verb)} needs a character to happen to. Here, use {listed(_HOUSE_EFFECTS)}."
            )


def _check_powers(pack: PackCheck, powers: Node, side: str, has_traitor: bool) -> None:
    if powers.entries and side == "evil" and not has_traitor:
        pack.no_effect(powers, "With no traitor, nobody can use these. Name a `traitor`, or write them as `twists`.")
    for power in powers.entries.values():
        _check_target(pack, power)
        if side == "heroes" and power["target"].value == "own_monster":
            pack.cannot_work(power["target"], "The heroes have no monsters of their own. Choose another target.")


def _check_stage(pack: PackCheck, haunt: Node, stage: Node, side: str, has_traitor: bool) -> None:
    monsters = haunt["monsters"].entries
    for place in (
        stage["task"]["at"],
        stage["bring"]["to"],
        stage["escort"]["to"],
        stage["gather"],
        stage["hold"]["at"],
    ):
        _check_site(pack, haunt, place)
    for sign in stage["signs"].items:
        for mark in sorted({*re.findall(r"\{[^{}]*\}", sign.value)} - {ROOM_MARK}):
            pack.no_effect(
                sign, f"Only {ticked(ROOM_MARK)} is filled in, so {ticked(mark)} is shown as it is. Reword it."
            )
    pack.refer(stage["bring"]["what"], haunt["items"].entries, "an item of this haunt")
    pack.refer(stage["escort"]["what"], monsters, "a monster of this haunt")
    pack.refer(stage["slay"], [*monsters, TRAITOR] if has_traitor else monsters, "a monster or traitor of this haunt")
    breakable = [id for id, item in haunt["items"].entries.items() if item["lives"].value]
    pack.refer(stage["destroy"], breakable, "an item of this haunt with `lives`")
    for_evil = ("escort", "kill", "hold", "destroy", *_FOR_CHARACTERS * has_traitor)
    possible = ("slay", "hold", *_FOR_CHARACTERS) if side == "heroes" else for_evil
    kinds = [kind for kind in stage.entries if kind in STAGE_KINDS]
    if len(kinds) != 1:
        pack.cannot_work(stage, f"A stage needs exactly one of {listed(possible)}. Write a stage for each.")
    elif kinds[0] not in possible:
        message = f"This side has nobody who could {ticked(kinds[0])}. Use {listed(possible)}."
        pack.report.error("unwinnable", stage[kinds[0]].head, message)
