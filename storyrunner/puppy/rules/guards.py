"""A story's variables, and its `needs` as expressions over them."""

import operator
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from storyrunner.puppy.rules.catalogue import Catalogue
from storyrunner.puppy.rules.model import FALSE, ROOM, TRUE, Expr, Same, Value, Variable, and_, is_, not_, or_
from storyrunner.puppy.story.model import AllOf, AnyOf, Need, Needs, Story
from storyrunner.puppy.tables import CONDITION_IDS

# The station of a character or a thing that is still wherever the rooms' `here` lists it.
AS_LISTED = ""
_COMPARE = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}


def fact(id: str) -> Variable:
    """True while a thing is carried, a puppy follows, an obstacle is cleared or a flag is set."""
    return Variable("facts", id)


def yes(variable: Variable) -> Expr:
    return is_(variable, True)


def in_rooms(rooms: Sequence[str]) -> Expr:
    """For an `in` key, where none means anywhere."""
    return is_(ROOM, *rooms) if rooms else TRUE


class Guards:
    def __init__(self, story: Story, catalogue: Catalogue) -> None:
        self.story, self.catalogue = story, catalogue
        self._needs: dict[Needs, Expr] = {}
        self._present: dict[str, Expr] = {}

    def default(self, variable: Variable) -> Value:
        """Its value in a `World` that has no entry for it."""
        match variable.field:
            case "counters":
                return self.story.counters[variable.id].start
            case "stations":
                return next(iter(self.story.entities[variable.id].route), AS_LISTED)
            case "steps":
                return 0
            case _:
                return None

    def domain(self, variable: Variable) -> tuple[Value, ...]:
        story = self.story
        match variable.field:
            case "room":
                return tuple(story.rooms)
            case "complication":
                return (None, *story.obstacles, *self.catalogue.stock)
            case "conversation":
                return (None, *story.conversations)
            case "ending":
                return (None, *story.endings)
            case "counters":
                return tuple(range(story.counters[variable.id].max + 1))
            case "steps":
                return tuple(range(len(story.entities[variable.id].route)))
            case "stations":
                return (None, AS_LISTED, *story.rooms)
            case "placed":
                return (None, *story.rooms)
            case "scratch":
                return (None, *story.rooms) if variable.id == "room" else (None, True)
            case _:
                return (False, True)

    def needs(self, needs: Needs) -> Expr:
        if needs not in self._needs:
            self._needs[needs] = and_(*map(self._need, needs))
        return self._needs[needs]

    def carried(self, id: str) -> Expr:
        return FALSE if self.story.entities[id].kind == "devil" else yes(fact(id))

    def left_here(self, id: str) -> Expr:
        """It was dropped here, or told to stay."""
        return FALSE if self.story.entities[id].kind == "devil" else Same(Variable("placed", id), ROOM)

    def at_large(self, id: str) -> Expr:
        """The puppy has not taken it, left it somewhere or lost it."""
        if self.story.entities[id].kind == "devil":
            return TRUE
        return and_(is_(fact(id), False), is_(Variable("gone", id), False), is_(Variable("placed", id), None))

    def present(self, id: str) -> Expr:
        """It is in the puppy's room, and not carried."""
        if id not in self._present:
            # Of two who are each here only if the other is, neither is.
            self._present[id] = FALSE
            entity, station = self.story.entities[id], Variable("stations", id)
            here = FALSE if entity.route else is_(ROOM, *self.rooms_listing.get(id, ()))
            if id in self.movers:
                here = or_(Same(station, ROOM), and_(is_(station, AS_LISTED), here))
            self._present[id] = or_(and_(here, self.at_large(id), self.needs(entity.needs)), self.left_here(id))
        return self._present[id]

    def in_reach(self, id: str) -> Expr:
        return or_(self.carried(id), self.present(id))

    @cached_property
    def rooms_listing(self) -> Mapping[str, Sequence[str]]:
        """The rooms that name an id under `here` or `obstacles`."""
        rooms = defaultdict(list)
        for room in self.story.rooms.values():
            for id in dict.fromkeys(room.here + room.obstacles):
                rooms[id].append(room.id)
        return dict(rooms)

    @cached_property
    def movers(self) -> tuple[str, ...]:
        """Those that have a route, or that an outcome moves."""
        moved = self.story.usage.moved
        return tuple(id for id, entity in self.story.entities.items() if entity.route or id in moved)

    @cached_property
    def rooms_remembered(self) -> Iterable[str]:
        """Those of which the story asks whether they were `visited`."""
        return sorted(self.story.usage.visited)

    def _need(self, need: Need | AnyOf | AllOf) -> Expr:
        if isinstance(need, Need):
            return not_(self._test(need)) if need.negated else self._test(need)
        return (or_ if isinstance(need, AnyOf) else and_)(*map(self._need, need.needs))

    def _test(self, need: Need) -> Expr:
        match need.test:
            case "holds" if need.id in self.story.rooms:
                return is_(ROOM, need.id)
            case "holds":
                return yes(Variable("held", need.id) if need.id in CONDITION_IDS else fact(need.id))
            case "visited":
                return yes(Variable("left", need.id))
            case "here":
                return self.in_reach(need.id)
            case comparison:
                values = range(self.story.counters[need.id].max + 1)
                return is_(Variable("counters", need.id), *(n for n in values if _COMPARE[comparison](n, need.number)))
