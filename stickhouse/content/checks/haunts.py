"""A haunt's references, and whether each side could win it."""

from stickhouse.content.checks.inspection import Inspection
from stickhouse.content.model import NO_TRAITOR
from stickhouse.engine.goals import SIDES, TRAITOR
from storyrunner.content.nodes import Node
from storyrunner.content.wording import listed, ticked

_FOR_CHARACTERS = ("task", "bring", "gather")


def check_haunt(pack: Inspection, haunt: Node) -> None:
    rooms, sites, monsters = pack.after["rooms"], haunt["sites"].entries, haunt["monsters"].entries
    pack.refer(haunt["omens"], pack.after["omens"], "an omen")
    pack.refer(haunt["rooms"], [id for id, room in rooms.items() if room.get("icon") == "omen"], "an omen room")
    for site in sites.values():
        pack.refer(site["where"], ["omen_room", "far", *rooms], "a room, `omen_room` or `far`")
    for thing in (*monsters.values(), *haunt["items"].entries.values()):
        pack.refer(thing["at"], sites, "a site of this haunt")
    has_traitor = haunt["traitor"].value != NO_TRAITOR
    for side in SIDES:
        stages = haunt[side]["goal"].items
        for stage in stages:
            _check_stage(pack, haunt, stage, side, has_traitor)
        can_kill_everyone = side == "evil" and (has_traitor or monsters)
        if not (stages or can_kill_everyone or haunt["clock"]["winner"].value == side):
            message = f"{ticked(side)} has no `goal` and loses on the clock. Give it a goal, or the clock."
            pack.report.error("unwinnable", haunt[side].head, message)


def _check_stage(pack: Inspection, haunt: Node, stage: Node, side: str, has_traitor: bool) -> None:
    monsters = haunt["monsters"].entries
    for place in (stage["task"]["at"], stage["bring"]["to"], stage["escort"]["to"], stage["gather"]):
        pack.refer(place, haunt["sites"].entries, "a site of this haunt")
    pack.refer(stage["bring"]["what"], haunt["items"].entries, "an item of this haunt")
    pack.refer(stage["escort"]["what"], monsters, "a monster of this haunt")
    pack.refer(stage["slay"], [*monsters, TRAITOR] if has_traitor else monsters, "a monster or traitor of this haunt")
    possible = ("slay", *_FOR_CHARACTERS) if side == "heroes" else ("escort", "kill", *_FOR_CHARACTERS * has_traitor)
    for kind, node in stage.entries.items():
        if kind not in ("label", *possible):
            message = f"This side has nobody who could {ticked(kind)}. Use {listed(possible)}."
            pack.report.error("unwinnable", node.head, message)
