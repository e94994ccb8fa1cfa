"""Stories whose states are far too many to list, in the shapes that authors give them. All but `trap` are sound."""

import random
from collections.abc import Callable
from typing import Any

Data = dict[str, Any]
_SKILLS = ("bark", "eyes", "sleight", "speed", "strength", "tail")


def _story(rooms: Data, obstacles: Data | None = None, things: Data | None = None) -> Data:
    head = {"format": 1, "game": "puppy", "title": "Many flags", "start": next(iter(rooms))}
    sections = {"things": things, "rooms": rooms, "obstacles": obstacles}
    ending = {"endings": {"free": {"result": "won", "text": "Grass."}}}
    return head | {key: section for key, section in sections.items() if section} | ending


def _room(**more: object) -> Data:
    return {"name": "A room", "text": "Cold tiles.", **more}


def _obstacle(number: int, success: Data, **approach: object) -> Data:
    way = {"say": [f"open box {number}"], "check": {_SKILLS[number % 6]: 6}, "success": success or "It opens."}
    return {"name": f"box {number}", "text": "It is shut.", "approaches": {"open": way | approach}}


def _last_room(flags: list[str], needed: bool, exits: Data | None = None, **more: object) -> Data:
    """Asks for the flags at the way out, or only in its prose."""
    if needed:
        return _room(exits={**(exits or {}), "out": {"to": "free", "needs": flags}}, **more)
    text = [*({"needs": flag, "text": f"You think of {flag}."} for flag in flags), {"text": "Cold tiles."}]
    return _room(exits={**(exits or {}), "out": "free"}, **more) | {"text": text}


def _flags(count: int) -> list[str]:
    return [f"flag_{number}" for number in range(count)]


def answers(count: int, needed: bool) -> Data:
    asked = [{"about": f"topic{number}", "text": "So.", "set": flag} for number, flag in enumerate(_flags(count))]
    return _story({"hall": _last_room(_flags(count), needed, answers=asked)})


def obstacles(count: int, needed: bool) -> Data:
    boxes = {f"box_{number}": _obstacle(number, {"set": flag}) for number, flag in enumerate(_flags(count))}
    return _story({"hall": _last_room(_flags(count), needed, obstacles=list(boxes))}, boxes)


def side_rooms(count: int, needed: bool) -> Data:
    boxes = {f"box_{number}": _obstacle(number, {"set": flag}) for number, flag in enumerate(_flags(count))}
    rooms = {f"side_{number}": _room(obstacles=[box], exits={"back": "hall"}) for number, box in enumerate(boxes)}
    doors = {f"door {number}": room for number, room in enumerate(rooms)}
    return _story({"hall": _last_room(_flags(count), needed, doors), **rooms}, boxes)


def switches(count: int, needed: bool) -> Data:
    """Each flag can be set and unset at will."""
    levers = {}
    for number, flag in enumerate(_flags(count)):
        id = f"lever_{number}"
        up = {"say": f"raise lever {number}", "needs": f"not {flag}", "success": {"set": flag, "unset": id}}
        down = {"say": f"lower lever {number}", "needs": flag, "success": {"unset": [flag, id]}}
        levers[id] = {"name": f"lever {number}", "text": "It moves.", "approaches": {"up": up, "down": down}}
    return _story({"hall": _last_room(_flags(count), needed, obstacles=list(levers))}, levers)


def corridor(count: int, needed: bool) -> Data:
    """Rooms in a row with a way back from each, and a flag to be had in each."""
    rooms = {}
    for number, flag in enumerate(_flags(count)):
        exits = {"on": f"room_{number + 1}"} | ({"back": f"room_{number - 1}"} if number else {})
        rooms[f"room_{number}"] = _room(exits=exits, answers=[{"about": "smell", "text": "So.", "set": flag}])
    return _story(rooms | {f"room_{count}": _last_room(_flags(count), needed, {"back": f"room_{count - 1}"})})


SHAPES: dict[str, Callable[[int, bool], Data]] = {
    shape.__name__.replace("_", " "): shape for shape in (answers, obstacles, side_rooms, switches, corridor)
}


def tangle(count: int, seed: int = 1) -> Data:
    """Switches that each wait for and flip others far away, so that no order of the flags keeps a diagram small."""
    rng, flags = random.Random(seed), _flags(count)
    story = switches(count, needed=False)
    for number, lever in enumerate(story["obstacles"].values()):
        up, down = lever["approaches"].values()
        first, second, third = rng.sample(flags[:number] + flags[number + 1 :], 3)
        up["needs"] = [up["needs"], {"any": [f"not {first}", second]}]
        up["success"]["set"] = [flags[number], third]
        down["needs"] = [down["needs"], first, f"not {second}"]
    return story


def pantry(rooms: int = 30, optional: int = 20, seed: int = 1) -> Data:
    """A two-way corridor with a door in each room. Things and flags, half each, ease later doors but none is needed.

    Every thing cures something, and the flags are set by answers, side obstacles and failures.
    """
    rng = random.Random(seed)
    cures = ("collar", "harness", "pants", "muzzle", "smelly")
    halls = {f"hall_{n}": _room(here=[], obstacles=[f"door_{n}"], answers=[]) for n in range(rooms)}
    things: Data = {}
    obstacles: Data = {}

    def way(name: str, check: Data, **more: object) -> Data:
        return {name: {"say": [name.replace("_", " ")], "check": check, **more}}

    for n, hall in enumerate(halls.values()):
        first, second, third = rng.sample(_SKILLS, 3)
        ways = way("push", {first: rng.randint(4, 7)}, bite=n % 4 == 0) | way("pull", {second: rng.randint(4, 7)})
        ways |= way("climb", {first: 3, third: rng.randint(3, 5)})
        obstacles[f"door_{n}"] = {"name": f"door {n}", "text": "It is shut.", "approaches": ways}
        hall["exits"] = {"on": {"to": f"hall_{n + 1}" if n + 1 < rooms else "free", "needs": f"door_{n}"}}
        hall["exits"] |= {"back": f"hall_{n - 1}"} if n else {}
    for n in range(optional):
        id, at = f"{'flag' if n % 2 else 'thing'}_{n}", rng.randrange(rooms - 1)
        hall = halls[f"hall_{at}"]
        if n % 2 == 0:
            things[id] = {"name": id, "text": "It may help.", "portable": True, "removes": rng.sample(cures, 2)}
            hall["here"].append(id)
        elif n % 6 == 1:
            hall["answers"].append({"about": f"topic{n}", "text": "So.", "set": id})
        elif n % 6 == 3:
            obstacles[f"box_{n}"] = _obstacle(n, {"set": id})
            hall["obstacles"].append(f"box_{n}")
        else:
            door = obstacles[f"door_{at}"]
            door.setdefault("failure", {"near": {"set": []}})["near"]["set"].append(id)
        uses_up = {"success": {"lose": id}} if n % 4 == 0 else {}
        eased = obstacles[f"door_{rng.randrange(at, rooms)}"]
        eased["approaches"] |= way(f"use_{n}", {rng.choice(_SKILLS): 3}, needs=id, **uses_up)
    return _story(
        {id: {key: part for key, part in hall.items() if part} for id, hall in halls.items()}, obstacles, things
    )


def grid(side: int) -> Data:
    """A square of rooms with a door between every two, and the way out in the far corner."""
    rooms = {f"room_{n}": _room(exits={}) for n in range(side * side)}
    doors: Data = {}
    for n, (id, room) in enumerate(rooms.items()):
        for other, there, back in ((n + 1, "east", "west"), (n + side, "south", "north")):
            if other < len(rooms) and (there == "south" or other % side):
                door = f"door_{len(doors)}"
                doors[door] = _obstacle(len(doors), {})
                room.setdefault("obstacles", []).append(door)
                room["exits"][there] = {"to": f"room_{other}", "needs": door}
                rooms[f"room_{other}"]["exits"][back] = {"to": id, "needs": door}
    room["exits"]["out"] = "free"
    return _story(rooms, doors)


def trap(side: int) -> Data:
    """A grid whose way out needs a key, which one approach near the end loses."""
    story = grid(side)
    first, *_, last = story["rooms"].values()
    first["here"], last["exits"]["out"] = ["key"], {"to": "free", "needs": "key"}
    swim = {"say": "swim the stream", "needs": "key", "check": {"strength": 7}, "success": {"lose": "key"}}
    list(story["obstacles"].values())[-2]["approaches"]["swim"] = swim
    return story | {"things": {"key": {"name": "the key", "text": "Small.", "portable": True}}}


def hoard(count: int) -> Data:
    """One room with so many things to take, all needed."""
    things = {f"thing_{n}": {"name": f"token {n}", "text": "Small.", "portable": True} for n in range(count)}
    only = _room(here=[*things], obstacles=["box"], exits={"out": {"to": "free", "needs": ["box", *things]}})
    return _story({"store": only}, {"box": _obstacle(0, {})}, things)


def hub(count: int) -> Data:
    """One room with so many doors, of which the last leads out."""
    boxes = {f"box_{n}": _obstacle(n, {}) for n in range(count)}
    doors = {f"door{n}": {"to": f"room_{n}", "needs": f"box_{n}"} for n in range(count)}
    rooms = {
        f"room_{n}": _room(exits={"back": "hub"} | ({"out": "free"} if n == count - 1 else {})) for n in range(count)
    }
    return _story({"hub": _room(obstacles=[*boxes], exits=doors), **rooms}, boxes)
