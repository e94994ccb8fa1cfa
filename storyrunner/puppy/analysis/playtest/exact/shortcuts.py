"""Sites that are provably worth the same to best play, so that only one of them need be solved."""

from collections import defaultdict

from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move, Place
from storyrunner.puppy.analysis.playtest.model.facts import each_bit, union
from storyrunner.puppy.analysis.playtest.model.groups import rivals
from storyrunner.puppy.analysis.playtest.planning.reasons import Reasons
from storyrunner.puppy.rules.actions import Ask, Take
from storyrunner.puppy.story.model import Needs, mentioned


class Shortcuts:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas, facts, story = atlas, atlas.facts, atlas.story
        self._matters = ~Reasons(atlas).idle
        self._helpers = [
            (facts.bit(id, "spent"), facts.ids(entity.removes))
            for id, entity in story.entities.items()
            if entity.removes
        ]

        def asked(needs: Needs, negated: bool) -> int:
            return facts.ids(need.id for need in mentioned(needs) if need.negated == negated)

        gates = [way.needs for room in story.rooms.values() for way in room.exits.values()]
        gates += [way.needs for obstacle in story.obstacles.values() for way in obstacle.approaches.values()]
        gates += [part.needs for part in story.obstacles.values()]
        gates += [entity.needs for entity in story.entities.values() if entity.portable or facts.helpers[entity.id]]
        # The facts that can shut a way, take an obstacle out of play, or let a complication in.
        self._risky = union(asked(needs, negated=True) for needs in gates)
        self._risky |= facts.ids(story.obstacles) | union(map(facts.raising, [None, *story.obstacles]))
        self._risky |= facts.obstacle(atlas.start[0].complication)
        self._losable = union(map(facts.cleared_by, story.obstacles))
        self._retires: dict[int, int] = defaultdict(int)  # by a fact, what the answers that it ends would have told
        for owner in facts.answerers:
            for index, answer in enumerate(owner.answers):
                if told := facts.told(answer):
                    outranking = union(asked(rival.needs, negated=False) for rival in rivals(owner, index))
                    for bit in each_bit(asked(answer.needs, negated=True) | outranking):
                        self._retires[bit] |= told & self._matters

    def simplest(self, place: Place, bits: int, worn: int) -> int:
        """The bits of a world that is as good as this one, and stands for all that are like it."""
        helpers = [(spent, cures) for spent, cures in self._helpers if spent & place.live]
        if worn and not any(cures & worn and not bits & spent for spent, cures in helpers):
            # It will wear this for good, so it gets no other removable condition and no helper is of use again.
            bits |= union(spent for spent, _ in helpers)
        bits &= self._matters
        while move := next((move for move in self._atlas.menu(place, bits) if self._is_free(move, bits)), None):
            bits = self._atlas.effect(move).on(bits)[1] & self._matters
        return bits

    def _is_free(self, move: Move, bits: int) -> bool:
        """Whether it takes or asks for something that leaves open all that could be done without it."""
        if type(move.action) not in (Take, Ask):
            return False
        gain = self._atlas.effect(move).adds & ~bits & self._matters & move.place.live
        if not gain or gain & self._risky:
            return False
        retired = union(self._retires.get(bit, 0) for bit in each_bit(gain))
        return not retired & (~(bits | gain) | self._losable)
