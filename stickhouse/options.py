"""The open questions of the house rules. `schemas/stick-options.schema.json` describes each."""

from typing import Literal

from msgspec import Struct


class Options(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    xykon_creatures: bool = False
    haunt_damage: Literal["physical", "wounds"] = "physical"
    haunt_loot: bool = False
    haunt_abilities: bool = True
    main_monster_as_xykon: bool = False
    haunt_stacks: bool = False
    traitor_rests_with_monsters: bool = False
    npcs_help_traitor: bool = False
    elevator_to_dungeon: Literal["chosen", "never"] = "chosen"
    pvp_stat_damage: bool = False
    hall_heals_in_haunt: bool = True
    monster_hands: bool = False
    dungeon_levels: Literal[1, 2, 3] = 1
    dungeon_clock: Literal["auto", "off"] | int = "auto"
