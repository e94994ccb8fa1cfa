"""Every state of a small story, one at a time, by `Engine.legal` and `Engine.apply` alone."""

from collections import defaultdict
from itertools import product

from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.world import World
from storyrunner.puppy.story.model import Need
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.tables import PERMANENT_IDS


class TooBig(Exception):
    pass


class _LoadedDice:
    """Makes checks come to the given totals. Single dice count up from `face`."""

    def __init__(self, totals, face):
        self.totals, self.face, self.singles = list(totals), face, 0

    def roll(self, die, count, purpose, *, secret=False):
        if count == 2:
            return self.totals.pop(0), 0
        self.singles += 1
        return ((self.face + self.singles) % 6 + 1,)


class BruteForce:
    """As in `check`, any total that some puppy could roll can come up, and no puppy is ever defeated."""

    def __init__(self, story, most_states):
        self.story, self.engine = story, Engine(story)
        self._keeps_permanents = any(need.id in PERMANENT_IDS for need in parts(story, Need))
        self.start = State(World(story.start), Dog((0,) * 6))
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

    def hopeful(self):
        """The states from which a win can be reached."""
        back = defaultdict(list)
        for state, steps in self.onward.items():
            for *_, after in steps:
                back[after].append(state)
        waiting = [state for state in self.distance if self.engine.status(state) == "won"]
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
        for action in self.engine.legal(state):
            for after, happened in self._falls(state, action):
                severity = next((event.severity for event in happened if isinstance(event, events.Failed)), None)
                self.shown.update(event.source for event in happened if isinstance(event, events.Applied))
                if isinstance(action, Attempt) and not severity:
                    self.shown.add(situation.obstacle(action.obstacle).approaches[action.approach])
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

    def _throws(self, state, action, totals):
        for face in range(6):
            dice = _LoadedDice(totals, face)
            after, happened = self.engine.apply(state, action, dice)
            if not after.dog.defeated:
                kept = (held for held in after.dog.conditions if self._keeps_permanents or not held.permanent)
                dog = after.dog._replace(conditions=tuple(sorted(held._replace(modifier=0) for held in kept)))
                yield State(after.world, dog), happened
            if dice.singles <= 1:
                return
