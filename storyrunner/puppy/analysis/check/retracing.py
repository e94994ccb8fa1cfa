"""Rooms from which the puppy can always go back the way it came.

In a maze of doors that stay open, which doors are open then need not be asked: the way in is a way out.
"""

from collections import defaultdict
from collections.abc import Iterator

from storyrunner.puppy.analysis.check.flow import Kind, Node, Option
from storyrunner.puppy.analysis.check.graphs import reachable
from storyrunner.puppy.analysis.check.sets import OUTSIDE, Context, Set, Sets
from storyrunner.puppy.rules.model import COMPLICATION, CONVERSATION, ROOM, variables_in


def retraced(sets: Sets) -> dict[str, frozenset[str]]:
    """For each such room, some others, to one of which it can return with nothing else changed."""
    flow = sets.flow
    ways_back = {room: dict(_ways_back(sets, room)) for room in flow.story.rooms if room in flow.linked}
    one_way = {flow.story.start}
    for room in ways_back:
        for setting in flow.settings_in(room):
            for option in flow.options_under(setting) if _rooms(flow.leads(setting)) else ():
                places = _rooms(frozenset().union(*(node.leads for *_, node in option.moves))) - {room}
                for place in places:
                    back = ways_back[place].get(room, sets.nothing) if len(places) == 1 else sets.nothing
                    if not sets.where(option.guard, Context(room)).imp(back).valid():
                        one_way.add(place)
    onward = {room: flow.onward[room] for room in ways_back if room not in one_way}
    homes: dict[str, set[str]] = defaultdict(set)
    for home in one_way:
        for room in reachable((room for room in flow.onward[home] if room in onward), onward):
            homes[room].add(home)
    return {room: frozenset(homes[room]) for room in onward}


def _rooms(leads: frozenset[object]) -> set[str]:
    return {lead[1] for lead in leads if isinstance(lead, tuple) and lead[0] == ROOM}


def _ways_back(sets: Sets, room: str) -> Iterator[tuple[str, Set]]:
    """The exits that change nothing but the room, and that once open stay open."""
    for option in sets.flow.options_under((ROOM, room)):
        (move, _, node), *others = option.moves
        if not others and not move.rule.check and len(places := _rooms(node.leads)) == 1:
            is_open = sets.before_setting(sets.where(option.guard, Context(room)), COMPLICATION, None)
            if _only_walks(sets, node.bare) and _stays(sets, option, is_open):
                yield places.pop(), is_open


def _only_walks(sets: Sets, first: Node) -> bool:
    """Each branch sets the room, and then at most ticks a clock."""
    nodes, moved = [(first, False)], True
    for node, gone in nodes:
        if node.kind in (Kind.SET, Kind.DERIVE):
            variable, value = node.what if node.kind is Kind.SET else (node.what.variable, "derived")
            harmless = value is None if variable in (COMPLICATION, CONVERSATION) else variable.field != "ending"
            if not (harmless and variable in (*OUTSIDE, COMPLICATION, CONVERSATION, *sets.flow.clocks)):
                return False
            gone |= variable == ROOM
        after = node.next
        if node.kind is Kind.TEST and not gone and sets.where(node.what, Context(None)).valid():
            after = after[:1] if set(variables_in(node.what)) <= OUTSIDE.keys() - {ROOM} else after
        moved &= gone or node.kind is not Kind.END
        nodes += (step for step in ((one, gone) for one in after) if step not in nodes)
    return moved


def _stays(sets: Sets, option: Option, is_open: Set) -> bool:
    read = set(variables_in(option.guard)) - {*OUTSIDE, COMPLICATION}
    values = ((variable, value) for variable in read for value in sets.flow.assigned[variable])
    return all(is_open.imp(sets.before_setting(is_open, *setting)).valid() for setting in values)
