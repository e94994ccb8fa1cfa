"""Merges packs' validated data, and converts it to a `Pack`."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from stickhouse.content.model import Pack

Data = Mapping[str, Any]
CARD_SECTIONS = {"items": "item", "omens": "omen", "events": "event", "loot": "loot", "shticks": "shtick"}
SECTIONS = ("characters", "rooms", "monsters", "haunts", *CARD_SECTIONS)

# Bundled since the first release. A pack written before may use one of these for something else: see `make_way`.
LATER_IDS = """
    are_you_sure attic_of_cut_scenes balance_patch billiard_alibi call_security casting_call cocked_die
    cursed_wine_cellar drop_a_spoiler express_dumbwaiter falling_chandelier full_steam_ahead heirloom_overflow
    jump_scare late_butler look_up_a_rule ominous_nursery own_obituary pendulum_passage pile_up_scenery
    pipe_labyrinth private_viewing read_the_comments second_best_landing see_page_reference spare_oubliette
    take_five the_other_twin thing_under_stairs tickets_please tug_the_goatee weary_artist whispering_wainscot
"""


def owners(pack: Data) -> dict[str, str]:
    """For each id, the section or haunt that holds it."""
    found = {id: section for section in SECTIONS for id in pack.get(section, ())}
    for name, haunt in pack.get("haunts", {}).items():
        powers = (id for side in ("heroes", "evil") for id in haunt[side].get("powers", ()))
        found |= dict.fromkeys((*haunt.get("monsters", ()), *haunt.get("items", ()), *powers), name)
    return found


def make_way(bundled: Data, pack: Data) -> Data:
    """The bundled data, with a new id for each later addition whose id that pack uses for something else."""
    ours, theirs = owners(bundled), owners(pack)
    renamed = {id: f"{id}_bundled" for id in LATER_IDS.split() if theirs.get(id, ours[id]) != ours[id]}

    def rewrite(value: Any) -> Any:
        if isinstance(value, dict):
            return {rewrite(key): rewrite(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(rewrite, value))
        return renamed.get(value, value)

    result: Data = rewrite(bundled) if renamed else bundled
    return result


def merged(packs: Sequence[Data]) -> Data:
    """The packs as one. A later entry replaces an earlier one with its id."""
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
