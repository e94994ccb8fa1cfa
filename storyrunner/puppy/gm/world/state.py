"""Where the puppy has put things and what it has done to them. These are passing notes, so undo takes them back."""

from collections.abc import Iterator
from typing import NamedTuple

from storyrunner.puppy.gm.memory import Notes
from storyrunner.puppy.gm.scene import Scene

SELF = "self"
FREED = "freed"  # the state of a prop whose catch has been lifted
_OPPOSITES = (("open", "closed"), ("on", "off"), ("wet", "dry"), ("tied", "untied"), ("toppled", "upright"),
              ("empty", "full"), ("covered", "uncovered"))  # fmt: skip
OPPOSITE = {one: other for pair in _OPPOSITES for one, other in (pair, pair[::-1])}


class Spot(NamedTuple):
    """`relation` is in, on, under, behind, near or over; or else held or worn by the anchor; or gone."""

    room: str = ""
    relation: str = ""
    anchor: str = ""  # an item's id, or for what is gone, how it went
    anchor_name: str = ""
    name: str = ""  # of what is there, so that scenery is still known in another room

    @property
    def on_puppy(self) -> bool:
        return self.anchor == SELF


def spot_of(scene: Scene, id: str) -> Spot | None:
    note = scene.passing.text(f"at:{id}")
    return Spot(*note.split("\t")[: len(Spot._fields)]) if note else None


def spots(scene: Scene) -> Iterator[tuple[str, Spot]]:
    return ((id, spot) for id, _ in scene.passing.under("at:") if (spot := spot_of(scene, id)))


def place(scene: Scene, id: str, spot: Spot | None) -> None:
    if spot:
        scene.passing.write(f"at:{id}", "\t".join(" ".join(field.split()) for field in spot))
    else:
        scene.passing.erase(f"at:{id}")


def changes(scene: Scene, id: str) -> tuple[str, ...]:
    """The states that the puppy has left a thing in, the latest last."""
    return tuple(scene.passing.text(f"is:{id}").split())


def change(scene: Scene, id: str, state: str) -> None:
    kept = (old for old in changes(scene, id) if old not in (state, OPPOSITE.get(state)))
    scene.passing.write(f"is:{id}", " ".join((*kept, state)))


def upgraded(notes: Notes) -> Notes:
    """Saves of 0.1.0 have `gain:ID` for a prop that was won, as "PLACE|NAME", and `freed:ROOM:ID` for where."""
    freed = {id: room for key in notes if key.startswith("freed:") for room, _, id in [key[6:].partition(":")]}
    new = {key: note for key, note in notes.items() if not key.startswith(("gain:", "freed:", "edge:"))}
    for id, room in freed.items():
        new[f"is:{id}__{room}"] = FREED
        where, parted, name = str(notes.get(f"gain:{id}", "")).partition("|")
        spot = {"*": Spot(room, "held", SELF), "": Spot(room, "gone", "lost")}.get(where, Spot(where))
        if parted:
            new[f"at:{id}__{room}"] = "\t".join(spot._replace(name=name))
    return new


def is_disturbed(scene: Scene) -> bool:
    return any(key.startswith(("at:", "is:")) for key in scene.passing.notes)


def note_deed(scene: Scene, told: str, most: int = 8) -> None:
    """For "what did I just do?". Only the latest few are kept, so that a save stays small."""
    scene.passing.write("done", "\t".join([*deeds_done(scene), " ".join(told.split())][-most:]))


def deeds_done(scene: Scene) -> list[str]:
    return [told for told in scene.passing.text("done").split("\t") if told]


def note_noticed(scene: Scene, who: str, room: str, most: int = 5) -> None:
    """Where someone on their rounds has been seen or heard, the latest last."""
    rooms = noticed_in(scene, who)
    scene.passing.write(f"round:{who}", " ".join([*rooms, *[room] * (room not in rooms[-1:])][-most:]))


def noticed_in(scene: Scene, who: str) -> list[str]:
    return scene.passing.text(f"round:{who}").split()


def is_put_away(scene: Scene, id: str) -> bool:
    """With a friend or inside something. To the rules, such a thing is only lying in the room."""
    spot = spot_of(scene, id)
    return bool(spot and spot.relation in ("held", "worn", "in") and not spot.on_puppy)


def is_with_a_friend(scene: Scene, id: str) -> bool:
    spot = spot_of(scene, id)
    return bool(spot and spot.relation in ("held", "worn") and scene.situation.holds(spot.anchor))
