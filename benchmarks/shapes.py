"""Stories whose states are far too many to list, in the shapes that authors give them. All are sound."""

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
