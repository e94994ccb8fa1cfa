"""Merges packs' validated data, and converts it to a `Pack`."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from stickhouse.content.model import Pack

Data = Mapping[str, Any]
CARD_SECTIONS = {"items": "item", "omens": "omen", "events": "event", "loot": "loot", "shticks": "shtick"}
SECTIONS = ("characters", "rooms", "monsters", "haunts", *CARD_SECTIONS)


def merged(packs: Sequence[Data]) -> Data:
    """A later pack's entry replaces an earlier one with its id."""
    whole: dict[str, Any] = {section: {} for section in SECTIONS}
    for pack in packs:
        removed = set(pack.get("remove", ()))
        whole |= {key: pack[key] for key in ("title", "ritual") if key in pack}
        for section in SECTIONS:
            whole[section] = {id: old for id, old in whole[section].items() if id not in removed} | pack.get(
                section, {}
            )
    return whole


def compile_pack(whole: Data) -> Pack:
    cards = {
        id: {**card, "kind": kind} for section, kind in CARD_SECTIONS.items() for id, card in whole[section].items()
    }
    haunts: dict[str, Any] = {}
    haunt_monsters: dict[str, Any] = {}
    for id, haunt in whole["haunts"].items():
        monsters, items = haunt.get("monsters", {}), haunt.get("items", {})
        haunts[id] = {**haunt, "monsters": list(monsters), "items": list(items)}
        haunt_monsters |= monsters
        cards |= {id: {**item, "kind": "quest"} for id, item in items.items()}
        for side in ("heroes", "evil"):
            powers = haunt[side].get("powers", {})
            haunts[id][side] = {**haunt[side], "powers": list(powers)}
            cards |= {id: _power_card(power) for id, power in powers.items()}
    characters = {
        id: {**character, "shticks": [shtick for shtick, card in whole["shticks"].items() if card["owner"] == id]}
        for id, character in whole["characters"].items()
    }
    sections = {"cards": cards, "characters": characters, "haunts": haunts, "haunt_monsters": haunt_monsters}
    sections |= {"rooms": whole["rooms"], "monsters": whole["monsters"]}
    with_ids = {name: {id: {**thing, "id": id} for id, thing in things.items()} for name, things in sections.items()}
    return msgspec.convert({"title": whole["title"], "ritual": whole["ritual"], **with_ids}, Pack)


def _power_card(power: Data) -> Data:
    """A power is a card that nobody holds, so that it is used and explained as any card is."""
    return {"kind": "power", "name": power["name"], "text": power.get("text", ""), "use": {**power, "cost": "free"}}
