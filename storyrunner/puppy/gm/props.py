"""What the GM has put in a room or ruled out of it, and what the puppy has gained that the story does not list.

A ruling is in the lasting notes, so undo cannot be used to ask again. Gains and lifted catches are in the passing ones.
"""

from dataclasses import dataclass
from typing import Literal, cast, get_args

from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.intents import Manner, Referent
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import thing_named

# A devil has it; an angry puppy has it; it is out of reach; it is wedged; it would make a din; it is no way out.
Catch = Literal["devil", "puppy", "high", "stuck", "noisy", "shut"]
_CARRIED = "*"


@dataclass(frozen=True, slots=True)
class Prop:
    id: str
    name: str  # "the chair"
    there: bool = True
    catch: Catch | None = None

    @property
    def referent(self) -> Referent:
        return Referent("prop", self.id, self.name)


def prop_id(name: str) -> str:
    """The same for a thing's synonyms and plurals."""
    thing = thing_named(name, exact=True)
    return thing.id if thing else "_".join(singulars(name)[-1:])


def rule(scene: Scene, prop: Prop) -> None:
    verdict = (prop.catch or "yes") if prop.there else "no"
    scene.lasting.write(f"prop:{scene.state.world.room}:{prop.id}", f"{verdict}|{prop.name}")


def rulings(scene: Scene) -> dict[str, Prop]:
    """All that has been ruled of this room, by id, with the catches that still stand."""
    room, found = scene.state.world.room, {}
    for id, note in scene.lasting.under(f"prop:{room}:"):
        verdict, _, name = str(note).partition("|")
        stands = verdict in get_args(Catch) and not scene.passing.number(f"freed:{room}:{id}")
        found[id] = Prop(id, name or id, verdict != "no", cast(Catch, verdict) if stands else None)
    return found


def catch_on(scene: Scene, referent: Referent) -> Catch | None:
    """What must be dealt with before a prop is any use."""
    prop = rulings(scene).get(referent.id) if referent.kind == "prop" else None
    return prop.catch if prop and not is_gained(scene, referent) else None


def lift_catch(scene: Scene, referent: Referent) -> None:
    scene.passing.write(f"freed:{scene.state.world.room}:{referent.id}", 1)


def gain(scene: Scene, referent: Referent) -> None:
    """The puppy has won it. What it can carry comes along; anything else stays ready in this room."""
    thing = thing_named(referent.name)
    lift_catch(scene, referent)
    _put(scene, referent, _CARRIED if thing is None or thing.portable else scene.state.world.room)


def put_down(scene: Scene, referent: Referent) -> None:
    _put(scene, referent, scene.state.world.room)


def use_up(scene: Scene, referent: Referent) -> None:
    """It is eaten, given away or broken."""
    _put(scene, referent, "")


def carried(scene: Scene) -> list[Referent]:
    return [gained for gained, place in _gains(scene) if place == _CARRIED]


def is_gained(scene: Scene, referent: Referent) -> bool:
    """Whether it has been won, and is carried or in this room."""
    here = (_CARRIED, scene.state.world.room)
    return any(gained.id == referent.id and place in here for gained, place in _gains(scene))


def is_gone(scene: Scene, id: str) -> bool:
    """Whether it was taken from this room, and is no longer at hand."""
    taken = scene.passing.number(f"freed:{scene.state.world.room}:{id}") and scene.passing.text(f"gain:{id}")
    return bool(taken) and not is_gained(scene, Referent("prop", id, id))


def at_hand(scene: Scene) -> list[Referent]:
    """The gains that are carried or here, then the GM's props in this room, with a catch or without."""
    found = {gained.id: gained for gained, place in _gains(scene) if place in (_CARRIED, scene.state.world.room)}
    for prop in rulings(scene).values():
        if prop.there and not is_gone(scene, prop.id):
            found.setdefault(prop.id, prop.referent)
    return list(found.values())


def helps(scene: Scene, referent: Referent, manner: Manner) -> bool:
    """Whether a prop, a piece of scenery or one of the story's things suits that manner of idea, and is free to use."""
    if referent.kind not in ("prop", "scenery", "thing") or catch_on(scene, referent):
        return False
    entity = scene.story.entities.get(referent.id) if referent.kind == "thing" else None
    names = (referent.name, *(entity.aka if entity else ()))
    return any(thing and manner in thing.helps for thing in map(thing_named, names))


def _put(scene: Scene, referent: Referent, place: str) -> None:
    scene.passing.write(f"gain:{referent.id}", f"{place}|{definite(referent.name)}")


def _gains(scene: Scene) -> list[tuple[Referent, str]]:
    notes = ((id, *str(note).partition("|")) for id, note in scene.passing.under("gain:"))
    return [(Referent("prop", id, name or id), place) for id, place, _, name in notes]
