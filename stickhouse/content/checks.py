"""What the schema cannot see in a pack: ids that name nothing, and games that could not be played out."""

from collections.abc import Collection, Iterator, Sequence

from stickhouse.content.compiling import CARD_SECTIONS, SECTIONS, Data, merged
from stickhouse.content.model import STATS
from stickhouse.engine import house
from stickhouse.engine.building import LAIR_ROOMS, LEVEL_ROOMS
from stickhouse.engine.state import HOUSE_SEAT, XYKON
from storyrunner.content.documents import Document
from storyrunner.content.nodes import Node
from storyrunner.content.wording import closest, listed, ticked

# Words that commands, goals and sites use beside ids.
RESERVED = {HOUSE_SEAT, "loot", "none", "kept", "traitor", "far", "omen_room", "wounds", *STATS, *house.FLOORS}
STARTING_ROOMS = tuple(house.starting_house().tiles)
BUILT_IN_ROOMS = (house.BASEMENT_STAIRS, house.THRONE_ROOM)
_NEEDED_BY_TARGET = {"monster": ("stun", "banish"), "next_room": ("blast",), "loot": ("fetch",)}


def check(document: Document, earlier: Sequence[Data]) -> None:
    """Adds to the document's report. `earlier` are the packs that this one is laid over."""
    checker = _Checker(document, merged(earlier), merged([*earlier, document.data]))
    checker.ids()
    checker.rooms()
    checker.cards()
    checker.effects()
    for haunt in document.root["haunts"].entries.values():
        checker.haunt(haunt)
    checker.whole_game()


def _entries(node: Node) -> Iterator[tuple[str, Node]]:
    """Every key at any depth."""
    for key, child in node.entries.items():
        yield key, child
        yield from _entries(child)
    for item in node.value if isinstance(node.value, list) else ():
        yield from _entries(item)


def _effects(node: Node) -> Iterator[tuple[str, Node]]:
    """Every effect at any depth, by its verb."""
    for key, child in _entries(node):
        if key in ("effects", "each_turn", "each_round", "start", "pass", "fail", "then", "otherwise"):
            yield from (
                pair for effect in child.items if isinstance(child.value, list) for pair in effect.entries.items()
            )


def _owners(pack: Data) -> dict[str, str]:
    """For each id, the part of the pack that holds it."""
    owners = {id: section for section in SECTIONS for id in pack[section]}
    for name, haunt in pack["haunts"].items():
        owners |= dict.fromkeys((*haunt.get("monsters", ()), *haunt.get("items", ())), name)
    return owners


class _Checker:
    def __init__(self, document: Document, before: Data, after: Data) -> None:
        self.root, self.report, self.before, self.after = document.root, document.report, before, after

    def _refer(self, node: Node, known: Collection[str], what: str) -> None:
        for item in node.items:
            if item.value not in known:
                guess = closest(item.value, known)
                cure = (
                    f"Did you mean {ticked(guess)}?"
                    if guess
                    else f"Write {listed(known, most=8)}."
                    if known
                    else "Add it."
                )
                self.report.error("unknown-id", item.at, f"{ticked(item.value)} is not {what}. {cure}")

    def ids(self) -> None:
        earlier = _owners(self.before)
        self._refer(self.root["remove"], earlier, "in the bundled pack")
        removed = {item.value for item in self.root["remove"].items} | self.root["haunts"].entries.keys()
        taken = {id: owner for id, owner in earlier.items() if id not in removed and owner not in removed}
        parts = [(section, self.root[section]) for section in SECTIONS]
        parts += [
            (id, haunt[key]) for id, haunt in self.root["haunts"].entries.items() for key in ("monsters", "items")
        ]
        taken |= {id: earlier[id] for id in self.root["haunts"].entries if id in earlier}
        own: set[str] = set()
        for owner, part in parts:
            for id, node in part.entries.items():
                if id in RESERVED or id in own or taken.get(id, owner) != owner:
                    user = "the game's commands" if id in RESERVED else f"something under {ticked(taken[id])}"
                    self.report.error(
                        "id-in-use", node.head, f"{ticked(id)} is already used by {user}. Choose another id."
                    )
                own.add(id)
                taken.setdefault(id, owner)

    def rooms(self) -> None:
        for id, room in self.root["rooms"].entries.items():
            if id in (*STARTING_ROOMS, *BUILT_IN_ROOMS):
                expected = {house.BASEMENT_STAIRS: ["basement"], house.THRONE_ROOM: ["lair"]}.get(id, [])
                if room["crossing"].value or room["elevator"].value or (room["floors"].plain() or []) != expected:
                    self._misplaced(
                        room,
                        f"The rules place {ticked(id)} themselves. Keep `floors: [{', '.join(expected)}]`, "
                        "with no `crossing` or `elevator`.",
                    )
            elif not room["floors"].items:
                self.report.warning(
                    "never-drawn", room.head, f"{ticked(id)} has no `floors`, so it is never laid. Add some."
                )
            elif (room["crossing"].value or room["elevator"].value) and {"dungeon", "lair"} & {*room["floors"].plain()}:
                self._misplaced(
                    room,
                    "A room with `crossing` or `elevator` could cut off the way down. Keep it to the house.",
                )
            elif room["crossing"].value and room["elevator"].value:
                self._misplaced(room, "An elevator has one door, so it cannot have a `crossing`. Delete one of them.")

    def _misplaced(self, node: Node, message: str) -> None:
        self.report.error("cannot-work", node.head, message)

    def cards(self) -> None:
        characters, shticks = self.after["characters"], self.after["shticks"]
        for id, character in self.root["characters"].entries.items():
            own = [shtick for shtick, card in shticks.items() if card["owner"] == id]
            self._refer(character["basics"], own, f"a shtick of {ticked(id)}")
            if len({*character["basics"].plain()}) < len(character["basics"].items):
                self._misplaced(character["basics"], "The four basic shticks must differ. Replace the repeated one.")
        for section in CARD_SECTIONS:
            for id, card in self.root[section].entries.items():
                self._refer(card["faces"], characters, "a character")
                self._refer(card["owner"], characters, "a character")
                self._refer(card["boosts"], shticks, "a shtick")
                if card["price"].value and not card["boosts"].value:
                    self._misplaced(card["price"], "`price` is what a boost costs. Add `boosts`, or use `stats`.")
                self._use(card["use"])
                if section == "shticks":
                    self._shtick(id, card)
                if section == "events" and card["bonuses"].items and all(v != "stay" for v, _ in _effects(card)):
                    self._idle(
                        card["bonuses"],
                        "An event's `bonuses` apply only while it stays in a room. Add the effect `stay: true`.",
                    )
        xykon = self.root["monsters"][XYKON]
        if xykon.value and xykon["copies"].value not in (None, 1):
            self._misplaced(xykon["copies"], "There is one Xykon. Delete `copies`.")

    def _idle(self, node: Node, message: str) -> None:
        self.report.warning("no-effect", node.head, message)

    def _shtick(self, id: str, shtick: Node) -> None:
        numbers = shtick["attack"].value is not None or shtick["defence"].value is not None
        if bool(shtick["type"].value) != numbers:
            self._misplaced(
                shtick, f"A battle shtick needs a `type`, and an `attack` or a `defence`. Add what {ticked(id)} lacks."
            )
        elif not numbers and (shtick["copies"].value or 1) > 1 and all(verb != "mend" for verb, _ in _effects(shtick)):
            self._idle(shtick["copies"], "A boost adds only to a battle shtick or to `mend`. Delete `copies`.")

    def _use(self, use: Node) -> None:
        verbs = {verb for effect in use["effects"].items for verb in effect.entries}
        target = use["target"].value
        if (needed := _NEEDED_BY_TARGET.get(target)) and not verbs & {*needed}:
            self._misplaced(
                use["target"], f"`target: {target}` needs the effect {listed(needed)}. Add it, or change the target."
            )
        elif "fetch" in verbs and target != "loot":
            self._misplaced(use, "The effect `fetch` needs `target: loot`. Add it.")

    def effects(self) -> None:
        for verb, node in _effects(self.root):
            if verb == "move_to":
                self._refer(node, self.after["rooms"], "a room")
            elif verb in ("attack", "blast") and bool(node["strength"].value) == bool(node["might"].value):
                self._misplaced(node, f"{ticked(verb)} needs a `strength` or a `might`, and not both. Write one.")

    def haunt(self, haunt: Node) -> None:
        sites, monsters, items = (haunt[key].entries for key in ("sites", "monsters", "items"))
        self._refer(haunt["omens"], self.after["omens"], "an omen")
        self._refer(
            haunt["rooms"],
            [id for id, room in self.after["rooms"].items() if room.get("icon") == "omen"],
            "an omen room",
        )
        for site in sites.values():
            self._refer(site["where"], ["omen_room", "far", *self.after["rooms"]], "a room, `omen_room` or `far`")
        for thing in (*monsters.values(), *items.values()):
            self._refer(thing["at"], sites, "a site of this haunt")
        has_traitor = haunt["traitor"].value != "none"
        for side in ("heroes", "evil"):
            stages = haunt[side]["goal"].items
            for stage in stages:
                for place in (stage["task"]["at"], stage["bring"]["to"], stage["escort"]["to"], stage["gather"]):
                    self._refer(place, sites, "a site of this haunt")
                self._refer(stage["bring"]["what"], items, "an item of this haunt")
                self._refer(stage["escort"]["what"], monsters, "a monster of this haunt")
                self._refer(
                    stage["slay"], [*monsters, *["traitor"] * has_traitor], "a monster or traitor of this haunt"
                )
                self._stage(stage, side, has_traitor)
            if (
                not stages
                and haunt["clock"]["winner"].value != side
                and (side == "heroes" or not (has_traitor or monsters))
            ):
                message = f"{ticked(side)} has no `goal` and loses on the clock. Give it a goal, or the clock."
                self.report.error("unwinnable", haunt[side].head, message)

    def _stage(self, stage: Node, side: str, has_traitor: bool) -> None:
        possible = ["slay", "task", "bring", "gather"] if side == "heroes" else ["escort", "kill"]
        possible += ["task", "bring", "gather"] * (side == "evil" and has_traitor)
        for kind, node in stage.entries.items():
            if kind not in ("label", *possible):
                self.report.error(
                    "unwinnable", node.head, f"This side has nobody who could {ticked(kind)}. Use {listed(possible)}."
                )

    def whole_game(self) -> None:
        after, at = self.after, self.root["remove"].head if self.root["remove"].items else self.root["title"].head
        rooms = [room for id, room in after["rooms"].items() if id not in (*STARTING_ROOMS, *BUILT_IN_ROOMS)]
        deep = [{"dungeon", "lair"} & {*room["floors"]} for room in rooms if len(room.get("floors", ())) == 1]
        upstairs = [room for room in rooms if {*house.HOUSE_FLOORS} & {*room.get("floors", ())}]
        cards = [card for section in CARD_SECTIONS for card in after[section].values()]
        shticks = after["shticks"]
        lacks = [f"the room {ticked(id)}" for id in (*STARTING_ROOMS, *BUILT_IN_ROOMS) if id not in after["rooms"]]
        lacks += [
            f"the shtick {ticked(id)}, which a card boosts"
            for card in cards
            if (id := card.get("boosts")) and id not in shticks and id in self.before["shticks"]
        ]
        for name, character in after["characters"].items():
            lost = [id for id in character["basics"] if shticks.get(id, {}).get("owner") != name]
            lacks += [
                f"the basic shtick {ticked(id)} of {ticked(name)}"
                for id in lost
                if name not in self.root["characters"].entries
            ]
        needs = {
            "a character": after["characters"],
            "a `ritual`": "ritual" in after,
            f"the monster {ticked(XYKON)}": XYKON in after["monsters"],
            "an omen room in the house": any(room.get("icon") == "omen" for room in upstairs),
            "a haunt with `traitor: none`, for one player": any(
                h["traitor"] == "none" and h.get("fewest", 1) == 1 for h in after["haunts"].values()
            ),
            f"{3 * LEVEL_ROOMS} rooms for the dungeon alone": deep.count({"dungeon"}) >= 3 * LEVEL_ROOMS,
            f"{LAIR_ROOMS - 1} rooms for the lair alone": deep.count({"lair"}) >= LAIR_ROOMS - 1,
        }
        for lack in lacks + [need for need, met in needs.items() if not met]:
            self.report.error(
                "game-incomplete", at, f"With this pack, the game lacks {lack}. Keep it, or supply another."
            )
