"""Rooms from which the puppy can always go back the way it came.

In a maze of doors that stay open, which doors are open then need not be asked: the way in is a way out.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from storyrunner.puppy.analysis.check.flow import Node, Option
from storyrunner.puppy.analysis.check.graphs import reachable
from storyrunner.puppy.analysis.check.layout import PLACING
from storyrunner.puppy.analysis.check.sets import Set, Sets
from storyrunner.puppy.rules.model import COMPLICATION, CONVERSATION, ENDING, ROOM, variables_in


def retraced(sets: Sets) -> dict[str, frozenset[str]]:
    """For each such room, some others, to one of which it can return with nothing else changed."""
    layout, lean = sets.layout, sets.flow.slicer(sets.flow.idle | sets.flow.clocks)
    ways_back = {room: dict(_ways_back(sets, room)) for room in layout.rooms}
    one_way, leads = {layout.start}, dict[Node, frozenset[str]]()

    def rooms_after(node: Node) -> frozenset[str]:
        if node not in leads:
            own = [node.what[1]] if node.kind == "set" and node.what[0] == ROOM else []
            leads[node] = frozenset(own).union(*map(rooms_after, node.next))
        return leads[node]

    for option in sets.flow.options:
        places = frozenset().union(*(rooms_after(lean(node.bare)) for *_, node in option.moves))
        for room, place in product(layout.rooms_of[option.number], places):
            back = ways_back.get(place, {}).get(room, sets.nothing) if len(places) == 1 else sets.nothing
            allowed = sets.where(option.guard, layout.values[room])
            if place != room and not allowed.imp(sets.narrowed(back, room)).valid():
                one_way.add(place)
    onward = {room: layout.onward[room] for room in layout.rooms if room not in one_way}
    homes: dict[str, set[str]] = defaultdict(set)
    for home in one_way & ways_back.keys():
        for room in reachable((room for room in layout.onward[home] if room in onward), onward):
            homes[room].add(home)
    return {room: frozenset(homes[room]) for room in onward if homes[room]}


def _ways_back(sets: Sets, room: str) -> Iterator[tuple[str, Set]]:
    """The exits that change nothing but the room, and that once open stay open."""
    layout, lean = sets.layout, sets.flow.slicer(sets.flow.idle | sets.flow.clocks)
    for option in layout.options[room].get((ROOM, room), ()):
        move, _, node = option.moves[0]
        if not move.rule.check and len(places := _walked(sets, lean(node.bare), layout.values[room])) == 1:
            is_open = sets.before_setting(sets.where(option.guard, layout.values[room]), COMPLICATION, None)
            if _stays(sets, option, is_open):
                yield places.pop(), is_open


def _walked(sets: Sets, first: Node, values: int) -> set[str]:
    """Where a move can end, if all that it changes is the room. A limit's ending is left out."""
    states, places = sets.states, set[str]()
    reached = [(first, values & sets.layout.placing)]
    for node, placing in reached:
        after = node.next
        if node.kind == "end":
            places.add(states.place(placing))
        elif node.kind == "test" and not states.read_by(node.what) & ~sets.layout.placing:
            after = (after[not states.holds(node.what, placing)],)
        elif node.kind in ("set", "derive"):
            derived = node.kind == "derive"
            variable, value = (node.what.variable, states.value(placing, ROOM)) if derived else node.what
            if variable in PLACING and variable != ENDING:
                placing = states.changed(placing, variable, value)
            elif variable not in (COMPLICATION, CONVERSATION) or value:
                return set()
        reached += (step for step in ((one, placing) for one in after) if step not in reached)
    return places


def _stays(sets: Sets, option: Option, is_open: Set) -> bool:
    read = set(variables_in(option.guard)) - {*PLACING, COMPLICATION}
    values = ((variable, value) for variable in read for value in sets.flow.assigned[variable])
    return all(is_open.imp(sets.before_setting(is_open, *setting)).valid() for setting in values)
