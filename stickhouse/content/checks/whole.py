"""The game as it is with a pack laid over it: no id twice, and nothing missing that the rules need."""

from collections.abc import Iterator

from stickhouse.content.checks.inspection import Inspection
from stickhouse.content.checks.parts import BUILT_IN_ROOMS
from stickhouse.content.compiling import CARD_SECTIONS, SECTIONS, Data
from stickhouse.content.model import NO_TRAITOR, STATS
from stickhouse.engine.building import LAIR_ROOMS, LEVEL_ROOMS
from stickhouse.engine.house import FLOORS, HOUSE_FLOORS, LEVELS
from stickhouse.engine.state import HOUSE_SEAT, XYKON
from storyrunner.content.wording import ticked

# Words that commands, goals and sites use beside ids.
RESERVED = {HOUSE_SEAT, "loot", "none", "kept", "traitor", "far", "omen_room", "wounds", *STATS, *FLOORS}


def _owners(pack: Data) -> dict[str, str]:
    """For each id, the section or haunt that holds it."""
    owners = {id: section for section in SECTIONS for id in pack[section]}
    for name, haunt in pack["haunts"].items():
        owners |= dict.fromkeys((*haunt.get("monsters", ()), *haunt.get("items", ())), name)
    return owners


def check_ids(pack: Inspection) -> None:
    """An id may replace an earlier pack's only in the same section."""
    root, earlier, haunts = pack.root, _owners(pack.before), pack.root["haunts"].entries
    pack.refer(root["remove"], [id for id, owner in earlier.items() if owner in SECTIONS], "in the bundled pack")
    removed = {item.value for item in root["remove"].items}
    taken = {id: owner for id, owner in earlier.items() if id not in removed and owner not in removed | haunts.keys()}
    parts = [(section, root[section]) for section in SECTIONS]
    parts += [(id, haunt[key]) for id, haunt in haunts.items() for key in ("monsters", "items")]
    own: set[str] = set()
    for owner, part in parts:
        for id, node in part.entries.items():
            if id in RESERVED or id in own or taken.get(id, owner) != owner:
                user = "the game's commands" if id in RESERVED else f"something under {ticked(taken[id])}"
                pack.report.error("id-in-use", node.head, f"{ticked(id)} is already used by {user}. Choose another id.")
            own.add(id)
            taken.setdefault(id, owner)


def check_completeness(pack: Inspection) -> None:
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


def _missing_shticks(pack: Inspection) -> Iterator[str]:
    """Those that an earlier pack's entries rely on. This pack's own are told where they are written."""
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
