"""What the listed approaches leave room for: which an unlisted idea stands in for, and the least that it costs."""

from collections import defaultdict, deque
from collections.abc import Mapping
from functools import lru_cache

from storyrunner.puppy.rules.actions import Attempt, Idea
from storyrunner.puppy.rules.compiler import Model
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.model import ENDING, ROOM, SUCCESS, Block, Set, statements
from storyrunner.puppy.rules.world import Situation, World
from storyrunner.puppy.story.model import Approach, Obstacle
from storyrunner.puppy.tables import DIFFICULTIES, SKILLS, Check, RuleOptions, Skill

ORDINARY = 7  # the original's figure for sneaking through a room
# Two above the easiest listed way, so that it is still above with a thing to help.
ABOVE_LISTED = 2
WITHOUT_THE_KEY = 11


def ways_through(situation: Situation, obstacle: Obstacle) -> list[Approach]:
    """The approaches whose success gets the puppy past, whether or not their needs hold now.

    A surrender loses the game, and a retreat leaves the obstacle standing or ends further from a win than another
    approach would.
    """
    distances = _distances(situation.model)
    far = distances.get(situation.world.room, len(distances))
    through, onward = [], []
    for approach in obstacle.approaches.values():
        worlds = [world for _, world in situation.results(_success(situation.model, obstacle, approach))]
        if any(_is_past(situation, obstacle, world) for world in worlds):
            through.append(approach)
            if any(distances.get(world.ending or world.room, len(distances)) <= far for world in worlds):
                onward.append(approach)
    return onward or through


def least_difficulty(situation: Situation, obstacle: Obstacle) -> int:
    """The GM's price for an idea, before what the idea itself makes easier or harder, and the story's modifiers."""
    through = ways_through(situation, obstacle)
    rolled = [approach for approach in through if approach.check]
    free = [approach for approach in rolled if not approach.needs]
    shown = [approach for approach in free if not approach.hidden] or free
    plain = [approach for approach in shown if len(approach.check) == 1] or shown or rolled
    easiest = min((as_one(approach.check) for approach in plain), default=ORDINARY - ABOVE_LISTED)
    lacks_the_key = not any(situation.meets(approach.needs) for approach in through)
    least = max(easiest + ABOVE_LISTED + (bool(rolled) and not free), WITHOUT_THE_KEY if lacks_the_key else 0)
    return min(least, DIFFICULTIES[-1])


def stand_in(situation: Situation, obstacle: Obstacle, skill: Skill) -> Approach | None:
    """The listed way whose results an idea's success has. It must be open now, so that nothing it needs is skipped."""

    def unfitness(way: Approach) -> tuple[bool, ...]:
        return bool(way.needs), way.hidden, not way.check, skill not in dict(way.check)

    return min(
        (way for way in ways_through(situation, obstacle) if situation.meets(way.needs)), key=unfitness, default=None
    )


def price(situation: Situation, obstacle: Obstacle, skills: tuple[Skill, ...], *, bite: bool = False) -> int:
    """Above the easiest real way through, and never below a listed way with the same skills."""
    ways = (way for way in ways_through(situation, obstacle) if not way.needs and (bite or not way.bite))
    alike = min((as_one(way.check) for way in ways if tuple(dict(way.check)) == skills), default=0)
    return max(alike, least_difficulty(situation, obstacle) - bool(alike))


def plain_idea(model: Model, obstacle_id: str, skill: Skill) -> Idea | None:
    """An idea as the GM rules it for a puppy who has found nothing yet. None where the GM would refuse it."""
    story, obstacle = model.story, model.catalogue[obstacle_id]
    room = next((room.id for room in story.rooms.values() if obstacle_id in room.obstacles), story.start)
    situation = Situation(model, World(room), frozenset())
    way = stand_in(situation, obstacle, skill)
    return Idea(obstacle_id, ((skill, price(situation, obstacle, (skill,))),), borrows=way.id) if way else None


def as_one(check: Check) -> int:
    """The difficulty of a single check that is no easier."""
    average, rules = Dog((0,) * len(SKILLS)), RuleOptions()
    harder = (d for d in DIFFICULTIES if average.chance((("bark", d),), rules) <= average.chance(check, rules))
    return max(next(harder), *(difficulty for _, difficulty in check))


def _success(model: Model, obstacle: Obstacle, approach: Approach) -> Block:
    return model.rule(Attempt(obstacle.id, approach.id)).deed(SUCCESS)


def _is_past(situation: Situation, obstacle: Obstacle, world: World) -> bool:
    if world.ending:
        return situation.story.endings[world.ending].result == "won"
    if world.complication == obstacle.id:
        return False
    distances, here = _distances(situation.model), situation.world.room
    stands = obstacle.id in situation.room.obstacles and obstacle.id not in world.facts
    # A ferry is put back in the way so that it can be taken again, and still carries the puppy on.
    return not stands or distances.get(world.room, len(distances)) < distances.get(here, 0)


@lru_cache(maxsize=2)
def _distances(model: Model) -> Mapping[str, int]:
    """The fewest moves from each place to a winning ending, by exits and successes, whatever they need."""
    story, sources = model.story, defaultdict[str, list[str]](list)
    for room in story.rooms.values():
        obstacles = [story.obstacles[id] for id in room.obstacles]
        successes = [one.success for one in obstacles]
        successes += [approach.success for one in obstacles for approach in one.approaches.values()]
        blocks = map(model.effects.outcome, successes)  # whole rules would take far longer to compile
        sets = (step for block in blocks for step in statements(block) if isinstance(step, Set))
        moves = [str(step.value) for step in sets if step.variable in (ROOM, ENDING)]
        for place in (*(way.to for way in room.exits.values()), *moves):
            sources[place].append(room.id)
    distances = {id: 0 for id, ending in story.endings.items() if ending.result == "won"}
    queue = deque(distances)
    while queue:
        place = queue.popleft()
        for source in sources[place]:
            if source not in distances:
                distances[source] = distances[place] + 1
                queue.append(source)
    return distances
