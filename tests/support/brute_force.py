"""Every state of a small story, one at a time, by `Engine.legal` and `Engine.apply` alone."""

from collections import defaultdict
from itertools import product

from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Drop, Listed
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.rules.world import World
from storyrunner.puppy.story.model import Need
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.tables import PERMANENT_IDS


class TooBig(Exception):
    pass


class _LoadedDice:
    """Makes checks come to the given totals. Single dice show the given faces, and then 1."""

    def __init__(self, totals, faces):
        self.totals, self.faces, self.thrown, self.tables = list(totals), faces, 0, 0

    def roll(self, die, count, purpose, *, secret=False):
        if count == 2:
            return self.totals.pop(0), 0
        if purpose.startswith("how far"):
            return (1,)
        if "table" in purpose and self.tables:  # thrown again, so it must move on
            self.tables += 1
            return (self.tables % 6 + 1,)
        self.tables += "table" in purpose
        self.thrown += 1
        return (self.faces[self.thrown - 1] if self.thrown <= len(self.faces) else 1,)


class BruteForce:
    """As in `check`, any total that some puppy could roll can come up, and no puppy is ever defeated."""

    def __init__(self, story, most_states, droppable=()):
        self._drops = [Drop(id) for id in droppable]
        self.story, self.engine = story, Engine(story)
        self._keeps_permanents = any(need.id in PERMANENT_IDS for need in parts(story, Need))
        dog = Dog((0,) * 6)
        world, _ = self.engine.view(State(World(story.start), dog)).run(self.engine.model.effects.first_look, None)
        self.start = State(world, dog)
        self.distance = {self.start: 0}
        self.onward = defaultdict(set)  # state: {(action, severity, state)}
        self.shown = set()
        waiting = [self.start]
        for state in waiting:
            if len(waiting) > most_states:
                raise TooBig
            for after in self._expand(state):
                if after not in self.distance:
                    self.distance[after] = self.distance[state] + 1
                    waiting.append(after)

    def hopeful(self, results=("won",)):
        """The states from which a win, or an ending with one of those results, can be reached."""
        back = defaultdict(list)
        for state, steps in self.onward.items():
            for *_, after in steps:
                back[after].append(state)
        waiting = [state for state in self.distance if self.engine.status(state) in results]
        found = set(waiting)
        for state in waiting:
            waiting += set(back[state]) - found
            found.update(back[state])
        return found

    def _expand(self, state):
        if state.world.ending:
            self.shown.add(self.story.endings[state.world.ending])
            return
        situation = self.engine.view(state)
        self.shown |= {situation.room, *situation.obstacles}
        for action in (*self.engine.legal(state), *(drop for drop in self._drops if not hindrance(situation, drop))):
            for after, happened in self._falls(state, action):
                severity = next((event.severity for event in happened if isinstance(event, events.Failed)), None)
                self.shown.update(event.source for event in happened if isinstance(event, events.Applied))
                self.shown.update(self.story.events[one.event] for one in happened if isinstance(one, events.Fired))
                if isinstance(action, Listed) and not severity:
                    self.shown.add(situation.approach(action))
                self.onward[state].add((action, severity, after))
                yield after

    def _falls(self, state, action):
        rules, check = self.story.rules, self.engine.check(state, action)
        lowest = 2 + rules.lowered_modifier(1)
        choices = [{max(lowest, difficulty - by) for by in (1, 3, 6)} | {14, 15} for _, difficulty in check]
        for totals in product(*choices):
            if totals == (15, 15) or (14 in totals and all(difficulty < 14 for _, difficulty in check)):
                continue  # no puppy has +3 twice, and below 14 a total of 14 is as good as one of 15
            yield from self._throws(state, action, totals)
        if len(check) == 2:
            yield from self._throws(state, action, (15, 14))
            yield from self._throws(state, action, (14, 15))

    def _throws(self, state, action, totals, faces=()):
        dice = _LoadedDice(totals, faces)
        after, happened = self.engine.apply(state, action, dice)
        if dice.thrown > len(faces):
            for face in range(1, 7):
                yield from self._throws(state, action, totals, (*faces, face))
        elif not after.dog.defeated:
            kept = (held for held in after.dog.conditions if self._keeps_permanents or not held.permanent)
            dog = after.dog._replace(conditions=tuple(sorted(held._replace(modifier=0) for held in kept)))
            yield State(after.world, dog), happened
