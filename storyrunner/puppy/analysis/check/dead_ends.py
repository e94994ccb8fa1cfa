"""Places that a player can get into, where the story goes on and can no longer be won."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice, pairwise
from typing import Any, NamedTuple

from storyrunner.content.problems import Problem
from storyrunner.content.wording import listed, ticked
from storyrunner.puppy.analysis.check.backward import Backward, Steps, Terms, lucky
from storyrunner.puppy.analysis.check.budget import Budget, OutOfTime
from storyrunner.puppy.analysis.check.flow import Face
from storyrunner.puppy.analysis.check.moves import PUPPY, Play
from storyrunner.puppy.analysis.check.outline import Part, sentence, spelt
from storyrunner.puppy.analysis.check.search import Search, Visit
from storyrunner.puppy.analysis.check.sets import Places
from storyrunner.puppy.analysis.check.states import State, States
from storyrunner.puppy.analysis.check.survey import Survey
from storyrunner.puppy.commands import command
from storyrunner.puppy.rules.actions import Attempt, Removal, Take, Trial, Wait
from storyrunner.puppy.rules.model import COMPLICATION, Rule, Variable
from storyrunner.puppy.story.model import AllOf, AnyOf, Approach, Exit, Need, Obstacle, Outcome, Room, mentioned
from storyrunner.puppy.tables import CONDITION_IDS

MOST_EXAMINED = 20
MOST_SHOWN = 60
SECONDS_TO_SHORTEN = 1.0
_NO_MUZZLE = Need("muzzle", negated=True)
_RESULTS = {None: "succeeds", "near": "a near miss", "bad": "a bad failure", "disaster": "a disaster"}


class _Barrier(NamedTuple):
    """What a stuck puppy could do, but for one need."""

    room: str
    way: Exit | Approach | Obstacle
    gate: Part  # the obstacle, if the way is past one
    need: Need | AnyOf | AllOf
    only: bool = True  # false if the obstacle has another approach that is still open

    @property
    def ids(self) -> set[str]:
        return {need.id for need in mentioned((self.need,))}


def dead_ends(survey: Survey) -> Iterator[Problem]:
    """First as if rounds and long counters suited the puppy, which is quick and finds the plain faults."""
    flow = survey.flow
    for terms in dict.fromkeys(
        (Terms(forgotten=flow.walking, paused=(flow.long & flow.ticking) - flow.clocks), Terms())
    ):
        if hopeful := _hopeful(survey, terms):
            yield from _Diagnosis(survey, hopeful).problems()
            return


def _hopeful(survey: Survey, listed: Terms) -> Places | None:
    """The states that are no dead end, or None if play reaches no other. Ever more ways on are allowed till then."""
    hopeful = survey.wins
    for terms in (listed._replace(only=lucky), listed):
        hopeful = survey.hopeful(terms, hopeful)
        if not survey.listed.find(survey.outside(hopeful), likely=False):
            return None
    if not survey.droppable:
        return _unless_doomed(survey, listed, hopeful)
    dropping, undropped = listed._replace(play=Play.DROPPING), survey.listed.steps.fixed
    # What is a dead end even if each thing could be picked up anywhere needs no closer look.
    loosely = dropping._replace(forgotten=listed.forgotten | survey.flow.placed)
    if found := _unless_doomed(survey, loosely, survey.hopeful(loosely, hopeful)):
        return found
    hopeful = {place: states & undropped for place, states in hopeful.items()} | survey.wins
    return _unless_doomed(survey, dropping, survey.hopeful(dropping, hopeful))


def _unless_doomed(survey: Survey, terms: Terms, hopeful: Places) -> Places | None:
    """Counts in the states that lead to a losing ending of their own. None if play then reaches no other."""
    if doomed := _doomed(survey, hopeful):
        hopeful = survey.hopeful(terms, survey.sets.joined(hopeful, doomed))
    return hopeful if survey.listed.find(survey.outside(hopeful), likely=False) else None


def _doomed(survey: Survey, hopeful: Places) -> Places:
    """Where a losing ending comes, with no failed roll, in a way that never does while a win is still possible.

    A clock's ending does not count: it would come anyway, however long ago the last way closed.
    """
    sets, losses = survey.sets, survey.story.endings.keys() - survey.wins.keys()
    ways: list[Part] = [way for way in survey.outline.exits if way.to in losses]
    ways += [one for one in survey.outline.outcomes if one.goto in losses and not survey.is_a_clocks(one)]
    steps, doomed = Steps(sets, Terms(only=lucky)), Places()
    for way in ways:
        comes = steps.showing(way)
        if not survey.listed.find(sets.common(comes, hopeful)):
            doomed = sets.joined(doomed, comes)
    return doomed


class _Diagnosis:
    def __init__(self, survey: Survey, hopeful: Places) -> None:
        self.survey, self.sets, self.states, self.outline = survey, survey.sets, survey.states, survey.outline
        self.hopeful, self.stuck = hopeful, survey.outside(hopeful)
        self.steps = survey.listed.steps
        self.puppy = (*PUPPY, *self.outline.permanents, *(one for one in survey.flow.variables if one.field == "spent"))
        self.patience = SECONDS_TO_SHORTEN

    def problems(self) -> Iterator[Problem]:
        """Takes the nearest dead end, and sets aside all the others that have the same cause."""
        sets, barred, told = self.sets, set[Any](), set[Part]()
        for _ in range(MOST_EXAMINED):
            if not (found := self._entry(barred)):
                return
            last, shortest = found
            barrier, hampered = self._barrier(last, told)
            if barrier and hampered:
                blamed, cause = self._blame_condition(barrier, last)
                self._set_aside(self._hampered_by(barrier))
            elif not (barrier and barrier.gate in told) and (run_out := self._run_out(last)):
                counter, barrier = run_out
                blamed, cause = self._blame_move(barrier, last)
                self._set_aside({room: one.exists(sets.bits_of((counter,))) for room, one in self.hopeful.items()})
            else:
                blamed, cause = self._blame_move(barrier, last)
            if sets.among(self.stuck, last.state):
                barred.add(blamed if isinstance(blamed, Outcome) else last.marks[0])
            causes = {blamed, barrier.gate} if barrier else {blamed}
            if not causes & told:
                way = f"{'The shortest' if shortest else 'One'} way in: {described(self.states, last)}."
                yield Problem("warning", "dead-end", blamed.at, f"{cause} {way}")
            told |= causes

    def _set_aside(self, alike: Places) -> None:
        self.stuck = {room: states & ~alike.get(room, self.sets.nothing) for room, states in self.stuck.items()}

    def _run_out(self, last: Visit) -> tuple[Variable, _Barrier] | None:
        """A counter that the last move changed and that alone is the trouble, and the way that it shuts."""
        assert last.earlier
        states, state = self.states, last.state
        for counter in (one for one in self.survey.flow.variables if one.field == "counters"):
            changed = states.value(state, counter) != states.value(last.earlier.state, counter)
            if changed and self._is_hopeful_but_for(state, (counter,)):
                gates: list[Exit | Obstacle | Approach] = [*self.outline.exits, *self.survey.story.obstacles.values()]
                gates += self.outline.approaches
                barriers = (_Barrier(states.place(state), one, one, need) for one in gates for need in one.needs)
                if asking := [barrier for barrier in barriers if counter.id in barrier.ids]:
                    return counter, min(asking, key=lambda one: self._timing(one, last))
        return None

    def _timing(self, barrier: _Barrier, last: Visit) -> tuple[bool, bool]:
        """Least for a need that the last move has undone, and then for one that is yet to be."""
        assert last.earlier
        need = self.outline.model.guards.needs((barrier.need,))
        return not self.states.holds(need, last.earlier.state), self.states.holds(need, last.state)

    def _entry(self, barred: set[Any]) -> tuple[Visit, bool] | None:
        """A game whose last move, with none of these marks, is the one that gets stuck; and whether none is shorter."""
        sets, search = self.sets, self.survey.listed
        marks = dict.fromkeys(barred, sets.nothing)
        rooms = (room for room in self.hopeful if room in self.stuck)
        brink = {room: self.hopeful[room] & self.steps.into(room, self.stuck, marks) for room in rooms}
        if not (visit := search.find(brink)):
            return None
        if waited := self._by_waiting(brink, visit.length):
            visit = waited
        shortest, budget = None, Budget(min(self.patience, self.survey.budget.left / 4))
        with suppress(OutOfTime):
            back = Backward(self.steps, brink, budget)
            next(place for place in back.growing_by_turns() if sets.among(back.found, self.states.start))
            shortest = search.follow(search.starts[0], back, brink)
        self.patience = max(budget.left, SECONDS_TO_SHORTEN / 10)
        moves = (one for one in search.after(shortest or visit) if barred.isdisjoint(one.marks))
        entries = [one for one in moves if sets.among(self.stuck, one.state)]
        return min(entries, key=lambda one: (bool(one.move and one.move.failed), not _is_wait(one))), bool(shortest)

    def _by_waiting(self, goal: Places, most: int) -> Visit | None:
        """When time runs out, the plainest way there is to do nothing."""
        search = self.survey.listed
        visit: Visit | None = search.starts[0]
        while visit and not self.sets.among(goal, visit.state):
            visit = next(filter(_is_wait, search.after(visit)), None) if visit.length < most else None
        return visit

    def _is_hopeful_but_for(self, state: State, variables: tuple[Variable, ...]) -> bool:
        hopeful = self.hopeful.get(self.states.place(state), self.sets.nothing)
        return self.sets.contains(hopeful.exists(self.sets.bits_of(variables)), state)

    def _barrier(self, last: Visit, told: set[Part]) -> tuple[_Barrier | None, bool]:
        """What best explains why the puppy is stuck, and whether one without its conditions would not be."""
        assert last.earlier
        variables, state, value = self.survey.flow.variables, last.state, self.states.value
        hampered = bool(self.states.held(state)) and self._is_hopeful_but_for(state, self.puppy)
        changed = {one.id for one in variables if value(state, one) != value(last.earlier.state, one)}

        def likelihood(barrier: _Barrier) -> tuple[bool, ...]:
            decisive = self._is_hopeful_but_for(state, tuple(one for one in variables if one.id in barrier.ids))
            return (
                hampered and bool(barrier.ids & CONDITION_IDS),
                decisive and barrier.gate in told,
                bool(barrier.ids & changed),
                decisive,
                barrier.only,
                not barrier.ids & self.survey.story.obstacles.keys(),
                isinstance(barrier.way, Exit),
            )

        barrier = max(self._barriers(state, changed), key=likelihood, default=None)
        return barrier, bool(barrier and likelihood(barrier)[0])

    def _trap(self, stuck: State, changed: set[str]) -> Search:
        """Where the stuck puppy can still get to, above all the rooms in which what has just changed is needed."""
        trap, outline = self.survey.search(Terms(), [stuck]), self.outline
        trap.explore()
        ways: list[Exit | Approach] = [*outline.exits, *outline.approaches]
        asking = (way for way in ways if changed & {n.id for n in mentioned(way.needs)})
        for way in islice(asking, MOST_EXAMINED):
            rooms = self.survey.layout.rooms_marked(way)
            if trap.known.keys().isdisjoint(rooms):
                trap.find(dict.fromkeys(rooms, self.sets.anything))
        return trap

    def _barriers(self, stuck: State, changed: set[str]) -> Iterator[_Barrier]:
        survey, states, needs = self.survey, self.states, self.outline.model.guards.needs
        trap = self._trap(stuck, changed)
        for room in (room for room in trap.known if room in survey.story.rooms):
            here = [visit.state for visit in trap.known[room]]
            options = list(survey.layout.options_in(room))
            usable = [one for one in options if any(states.holds(one.guard, state) for state in here)]
            done = {one.moves[0][2].bare for one in usable}
            passable = {one.rule.action.obstacle for one in usable if isinstance(one.rule.action, Attempt)}
            for move, _, node in (option.moves[0] for option in options):
                for way in self.outline.parts_of(move.rule):
                    if not isinstance(way, Exit | Approach) or node.bare in done or way not in survey:
                        continue
                    owner = self.outline.approaches[way] if isinstance(way, Approach) else None
                    gate = owner if isinstance(owner, Obstacle) else way
                    asked = [*way.needs, *([_NO_MUZZLE] if isinstance(way, Approach) and way.bite else [])]
                    others = [expr for reason, expr in move.rule.requires if reason not in ("needs", "muzzle", "shut")]
                    there = [state for state in here if all(states.holds(expr, state) for expr in others)]
                    if not there and gate is owner and gate.id in survey.story.rooms[room].obstacles:
                        asked, there = list(gate.needs), here
                    for need in asked if there else ():
                        if not any(states.holds(needs((need,)), state) for state in there):
                            yield _Barrier(room, way, gate, need, not (gate is owner and gate.id in passable))

    def _hampered_by(self, barrier: _Barrier) -> Places:
        sets, puppy = self.sets, self.sets.bits_of(self.puppy)
        facing = sets.in_rooms(self.outline.model.guards.needs((barrier.need,)), [barrier.room])[barrier.room]
        goal = {barrier.room: self.stuck[barrier.room] & ~facing}
        leading = Backward(self.steps, goal, self.survey.budget, within=self.stuck).whole()
        return sets.common(leading, {room: states.exists(puppy) for room, states in self.hopeful.items()})

    def _blame_condition(self, barrier: _Barrier, last: Visit) -> tuple[Part, str]:
        name = self.outline.name
        if barrier.need is _NO_MUZZLE:
            return barrier.gate, (
                f"A muzzled puppy can be stuck for good at {name(barrier.gate)}: only biting is left "
                f"({name(barrier.way)}), and nothing that it can still use takes the `muzzle` off. "
                "Add an approach without `bite`; a tool that `removes: muzzle` is not enough, as one failure spends it."
            )
        held = sorted(self.states.held(last.state))
        hindering = listed([id for id in held if id in barrier.ids] or held, "and")
        return barrier.way, (
            f"A puppy with {hindering} can be stuck for good: {name(barrier.way)} needs {spelt(barrier.need)}, "
            "and there is no other way on. Add one that is open whatever the puppy's conditions."
        )

    def _culprit(self, last: Visit, barrier: _Barrier | None) -> Part:
        """Of the last move's outcomes, the one that touches what is needed; or the deed's own; or the move."""
        assert last.earlier
        rule: Rule = last.marks[0]
        story, ids = self.survey.story, barrier.ids if barrier else set()
        outcomes = [
            one for one in last.marks if isinstance(one, Outcome) and (_touched(one) or one.goto or one.obstacle)
        ]
        own = [one for one in outcomes if not self.outline.is_the_worlds(one)]
        travelled = self.states.place(last.state) != self.states.place(last.earlier.state)
        likely = [one for one in outcomes if _touched(one) & ids]
        likely = likely or [one for one in own if one.lose or one.unset] or own
        if likely := likely or [one for one in outcomes if one.goto or not (travelled or one.add)]:
            return likely[-1]
        if isinstance(rule.action, Removal):
            return story.entities[rule.action.helper]
        return next(iter(self.outline.parts_of(rule)), story.rooms[self.states.place(last.earlier.state)])

    def _blame_move(self, barrier: _Barrier | None, last: Visit) -> tuple[Part, str]:
        assert last.earlier
        culprit, room, name = self._culprit(last, barrier), self.states.place(last.state), self.outline.name
        cure = "Give the player another way on"
        if room != self.states.place(last.earlier.state):
            why, cure = f"no way from {ticked(room)} leads to a win", "Add a way back or another way on"
        elif (complication := self.states.value(last.state, COMPLICATION)) in self.survey.story.obstacles:
            why = f"no way past {ticked(complication)} leads to a win"
        else:
            why = "no way to a win is left"
        if barrier:
            needy = barrier.gate if barrier.need in getattr(barrier.gate, "needs", ()) else barrier.way
            why = f"{name(needy)} needs {spelt(barrier.need)}, which is out of reach by then"
            if isinstance(culprit, Outcome) and (lost := barrier.ids.intersection(culprit.lose + culprit.unset)):
                cure = f"Let the puppy keep or regain {listed(sorted(lost))}, or add another way on"
            elif counters := barrier.ids & self.survey.story.counters.keys():
                cure = f"Let something put {listed(sorted(counters))} back, or add another way on"
        doings: dict[type, str] = {Take: "taking ", Removal: "a removal with "}
        doing = "" if isinstance(culprit, Outcome) else doings.get(type(last.marks[0].action), "")
        doing = "a turn in " if isinstance(culprit, Room) else doing
        event = f"after {doing}{name(culprit)}, the story can go on with no way to win it: {why}"
        return culprit, f"{sentence(event)} {cure}, or lead to an ending."


def _is_wait(visit: Visit) -> bool:
    return bool(visit.move and isinstance(visit.move.rule.action, Wait))


def _touched(outcome: Outcome) -> set[str]:
    return {*outcome.set, *outcome.unset, *outcome.give, *outcome.lose, *dict(outcome.add), *dict(outcome.move)}


def described(states: States, last: Visit) -> str:
    """A game as a player would type it."""
    runs = ((turn, len(list(run))) for turn, run in groupby(_turn(states, *two) for two in pairwise(last.way())))
    turns = [turn if times == 1 else f"{turn} {times} times" for turn, times in runs]
    if len(turns) > MOST_SHOWN:
        turns[10 : 10 - MOST_SHOWN] = [f"{len(turns) - MOST_SHOWN} more turns"]
    return "; ".join(turns)


def _turn(states: States, before: Visit, after: Visit) -> str:
    move = after.move
    assert move
    typed = f"`{command(states.situation(before.state), move.rule.action)}`"
    notes = [f"the die shows {mark.number}" for mark in after.marks if isinstance(mark, Face)]
    if isinstance(move.rule.action, Trial):
        if move.verdict.condition:
            gained = map(ticked, states.held(after.state) - states.held(before.state))
            result = f"fails, and the third mark brings {next(gained, 'a permanent condition')}"
        elif move.verdict.severity == "partial":
            result = f"only {move.failed[0]} fails"
        else:
            result = _RESULTS[move.verdict.severity]
        typed, notes = f"{typed}, `yes`", [result, *notes]
    return f"{typed} ({', and '.join(notes)})" if notes else typed
