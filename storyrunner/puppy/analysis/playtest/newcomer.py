"""A bot that plays like a person who has not read the story.

It sees the listed actions and their stated odds, and remembers the rooms that it has been in. It does not know what an
action will lead to, nor any hidden approach. Every action has an appeal, and it takes the one with the most, give or
take a whim. An exit that it has used is as appealing as the best thing that it remembers leaving undone beyond it.
"""

from collections.abc import Iterator

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, best_of_each, run_starts, spans
from storyrunner.puppy.analysis.playtest.checks import PASSED
from storyrunner.puppy.analysis.playtest.games import Games, Moves, Worlds, glance
from storyrunner.puppy.analysis.playtest.program import COMPLICATION
from storyrunner.puppy.rules.actions import Ask, Attempt, Go, Idea, Perform, Removal, Reply, Take, Talk, Wait
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.rules.ideas import plain_idea
from storyrunner.puppy.tables import SKILLS

# An action's appeal is a base plus a multiple of its odds, and is multiplied by the third figure each time it succeeds.
_APPEAL = {
    Take: (2.0, 0, 0.4),
    Ask: (2.0, 0, 0.2),
    Talk: (1.8, 0, 0.7),
    Reply: (1.2, 1, 0.6),
    Removal: (0.8, 1.5, 1),
    Attempt: (0.5, 1, 0.5),
    Go: (1.0, 0, 0),
    Perform: (0.1, 1, 0.3),
    Idea: (0.05, 0.5, 0.5),
    Wait: (0.03, 0, 0.9),
}
_WHIM = 0.15
_INSPIRED, _INSPIRATION = 0.1, 1.2  # how often an unlisted idea comes to it, and what that adds to the idea's appeal
_IDEAS_EACH = 2  # skills in which it can think of an idea for an obstacle
_OVERLOOKED = 0.5  # the share of questions that it thinks of only when it is stuck
_FURTHER = np.float32(0.9)  # what is left of an appeal for each room on the way
_CONTENT = 0.85  # with anything as appealing at hand, it does not think of other rooms
_SHUT = 0.6  # the appeal of a room with a shut exit, once something has been achieved elsewhere
_STALE, _STALENESS = 0.3, 60  # the most appeal that a room gains by not being visited, and the actions for half of it
_FARTHEST = 30
_DESPERATE, _PATIENCE = 60, 150  # actions with nothing new and no roll, after which it tries anything, and gives up


def ideas(engine: Engine) -> Iterator[Idea]:
    """Unlisted ideas for the story's obstacles, in skills that their approaches lack, at the GM's price."""
    for number, obstacle in enumerate(engine.story.obstacles.values()):
        listed = {skill for id in obstacle.approaches for skill, _ in engine.model.rule(Attempt(obstacle.id, id)).check}
        skills = [skill for skill in (SKILLS * 2)[number % len(SKILLS) :][: len(SKILLS)] if skill not in listed]
        yield from filter(None, (plain_idea(engine.model, obstacle.id, skill) for skill in skills[:_IDEAS_EACH]))


class Newcomer:
    def __init__(self, games: Games) -> None:
        assert isinstance(games.board, Worlds)
        self._games, self._board, program, menu = games, games.board, games.board.program, games.board.menu
        kinds, count = [type(action) for action in program.actions], len(games.marks)
        self._base, self._by_odds, self._fading = (
            np.array([_APPEAL[kind] for kind in kinds], np.float32).reshape(-1, 3).T
        )
        self._is_idea, is_exit, is_question = (
            np.array([kind is one for kind in kinds], bool) for one in (Idea, Go, Ask)
        )
        self._fresh = np.ones((count, len(kinds)), np.float32)
        self._fresh[:, is_question] = np.where(games.rng.random((count, is_question.sum())) < _OVERLOOKED, 0.1, 1)
        # The exits between rooms, in the order of the rooms that they leave.
        between = (is_exit & (program.leads_to >= 0)).take(menu.rules)
        self._sources, exits = spans(menu.counts)[0][between], menu.rules[between]
        self._targets, self._exits = program.leads_to.take(exits), np.full(len(kinds), -1)
        self._exits[exits] = np.arange(len(exits))
        self._exit_counts = np.bincount(spans(menu.counts)[0][is_exit.take(menu.rules)], minlength=menu.rooms)
        self._is_exit, self._open = is_exit, np.zeros((count, len(exits)), bool)
        self._left = np.zeros((count, menu.rooms), np.float32)  # the best that was left undone in each room
        self._shut = np.zeros((count, menu.rooms), bool)
        self._visited = np.zeros((count, menu.rooms), np.int32)  # when last, counted from 1
        # When it last achieved something, and when it last had anything to try.
        (self._achieved, self._hopeful), self._now = np.zeros((2, count), np.int32), 0

    def choose(self, live: Array) -> Moves:
        board, rng = self._board, self._games.rng
        legal, rooms = glance(board.program, board.menu, board.worlds, live, rng), board.rooms(live)
        games, rules, self._now = live.take(legal.owners), legal.moves, self._now + 1
        self._visited[live, rooms] = self._now
        odds, fresh = self._games.trials.odds(legal.trials, self._games.modifiers, games), self._fresh[games, rules]
        appeal = (self._base.take(rules) + self._by_odds.take(rules) * odds) * fresh * (odds > 0)
        # What cannot succeed it tries only for want of anything else.
        appeal[odds == 0] = ((self._now - self._hopeful.take(games[odds == 0])) / _DESPERATE).clip(max=_STALE + 0.1)
        exits = self._exits.take(rules)
        known = np.flatnonzero(exits >= 0)
        known = known[self._visited[games.take(known), self._targets.take(exits.take(known))] > 0]
        appeal[known] = 0
        starts, at_hand = run_starts(legal.owners), np.zeros(len(live), np.float32)
        at_hand[legal.owners.take(starts)] = np.maximum.reduceat(appeal, starts) if len(starts) else 0
        self._remember(live, rooms, legal, at_hand)
        if len(known := known[at_hand.take(legal.owners.take(known)) < _CONTENT]):
            thinking, places = np.unique(legal.owners.take(known), return_inverse=True)
            beyond = self._beyond(live.take(thinking), rooms.take(thinking))
            appeal[known] = 0.04 + _FURTHER * beyond[places, self._targets.take(exits.take(known))]
        inspired = (rng.random(len(live)) < _INSPIRED).take(legal.owners) & self._is_idea.take(rules)
        whims = 1 + _WHIM * rng.random(len(rules), np.float32)
        best = best_of_each(legal.owners, (appeal + 1e-3 + inspired * _INSPIRATION * fresh * (odds > 0.1)) * whims)
        promising = (odds > 0) & ((fresh == 1) | (odds < 1))
        self._hopeful[games.take(best[promising.take(best)])] = self._now
        return legal.picked(best[self._now - self._hopeful.take(games.take(best)) < _PATIENCE])

    def learn(self, games: Array, moves: Array, results: Array, changed: Array) -> None:
        games, moves = games[results == PASSED], moves[results == PASSED]
        self._achieved[games[(self._fresh[games, moves] == 1) & (self._fading.take(moves) % 1 > 0)]] = self._now
        self._fresh[games, moves] *= self._fading.take(moves)

    def _remember(self, live: Array, rooms: Array, legal: Moves, at_hand: Array) -> None:
        """What a room offers is hidden while a complication stands."""
        calm = self._board.worlds[:, COMPLICATION].take(live) == 0
        open_exits = np.bincount(legal.owners[self._is_exit.take(legal.moves)], minlength=len(live))
        self._left[live[calm], rooms[calm]] = at_hand[calm]
        self._shut[live[calm], rooms[calm]] = (open_exits < self._exit_counts.take(rooms))[calm]
        owners, positions = spans(np.bincount(self._sources, minlength=len(self._exit_counts)).take(rooms) * calm)
        self._open[live.take(owners), self._sources.searchsorted(rooms).take(owners) + positions] = False
        exits = self._exits.take(legal.moves)
        self._open[live.take(legal.owners)[exits >= 0], exits[exits >= 0]] = True

    def _beyond(self, games: Array, rooms: Array) -> Array:
        """[game, room]: the appeal of the best that can be reached from there, by exits last seen open."""
        visited = self._visited.take(games, axis=0)
        ages = (self._now - visited).astype(np.float32)
        worth = np.maximum(self._left.take(games, axis=0), _STALE * ages / (ages + _STALENESS))
        worth = np.maximum(worth, np.float32(_SHUT) * (self._shut[games] & (visited < self._achieved[games, None])))
        worth *= visited > 0
        worth[np.arange(len(games)), rooms] = 0
        owners, exits = self._open.take(games, axis=0).nonzero()
        sources, targets = (owners * worth.shape[1] + ends.take(exits) for ends in (self._sources, self._targets))
        flat = worth.reshape(-1)
        for _ in range(_FARTHEST):
            offers = flat.take(targets) * _FURTHER
            if not len(better := np.flatnonzero(offers > flat.take(sources))):
                break
            np.maximum.at(flat, sources.take(better), offers.take(better))
        return worth
