"""Which listed approach an unlisted success stands in for, so that it gives the key or leads on as they would."""

from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.story.model import NO_OBSTACLE, Approach, Obstacle, Story, mentioned
from storyrunner.puppy.tables import Skill


def borrowed(scene: Scene, obstacle: Obstacle, skill: Skill) -> str | None:
    """None where an ordinary approach has no effects of its own: clearing the obstacle is then all there is to it."""
    sound = [approach for approach in obstacle.approaches.values() if not _loses(scene.story, approach)]
    possible = [approach for approach in sound if scene.situation.meets(approach.needs)] or sound

    def unfitness(approach: Approach) -> tuple[bool, ...]:
        outcome = approach.success
        retreats = bool(outcome and obstacle.id in outcome.unset)
        costs = bool(outcome and (outcome.lose or outcome.obstacle not in (None, NO_OBSTACLE)))
        gives = bool(outcome and (outcome.give or outcome.goto or outcome.set))
        other_skill = skill not in dict(approach.check)
        return retreats, not approach.check, approach.hidden, bool(approach.needs), costs, not gives, other_skill

    best = min(possible, key=unfitness, default=None)
    outcome = best.success if best else None
    changes = outcome and (outcome.give or outcome.goto or outcome.set or outcome.unset or outcome.lose)
    return best.id if best and changes else None


def skips_something_needed(scene: Scene, obstacle: Obstacle) -> bool:
    """Whether every listed way waits for something that matters elsewhere too, such as a key to two doors."""
    approaches = obstacle.approaches.values()
    if any(scene.situation.meets(approach.needs) for approach in approaches):
        return False
    own = [need for approach in approaches for need in mentioned(approach.needs) if not need.negated]
    wanted = {need.id for need in own if not scene.situation.holds(need.id)}
    uses = scene.engine.catalogue.gates
    return any(uses[id] > sum(need.id == id for need in own) for id in wanted)


def _loses(story: Story, approach: Approach) -> bool:
    ending = story.endings.get(approach.success.goto or "") if approach.success else None
    return ending is not None and ending.result != "won"
