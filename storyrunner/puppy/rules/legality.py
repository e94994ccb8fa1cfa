"""What may be done now, by the rules' own guards."""

from collections.abc import Iterator

from storyrunner.puppy.rules.actions import Action, Go, Removal, Take, Talk, Wait
from storyrunner.puppy.rules.model import Hindrance
from storyrunner.puppy.rules.world import Situation


def legal(situation: Situation) -> list[Action]:
    """The story's own actions that would change something, hidden ones too. Dropping and ideas are left to people."""
    if situation.world.ending:
        return []
    return [one for one in _candidates(situation) if not hindrance(situation, one) and is_useful(situation, one)]


def hindrance(situation: Situation, action: Action) -> Hindrance | None:
    """Why an action is not possible now, if it is not."""
    rule = situation.model.rule(action, situation.world.room)
    return next((reason for reason, expr in rule.requires if not situation.satisfies(expr)), None)


def is_useful(situation: Situation, action: Action) -> bool:
    """False for a question that would change nothing, and for opening the conversation that is open."""
    return situation.satisfies(situation.model.rule(action, situation.world.room).useful)


def _candidates(situation: Situation) -> Iterator[Action]:
    """Only what is at hand, so that a turn takes no longer in a long story."""
    yield from (trial for trial, _ in situation.approaches())
    yield from (Go(word) for word in situation.room.exits)
    yield from (Take(entity.id) for entity in situation.present)
    yield from (Removal(entity.id) for entity in situation.in_reach if entity.removes)
    yield from dict.fromkeys(ask for _, ask in situation.topics())
    yield from (Talk(entity.id) for entity in situation.in_reach if entity.talk)
    yield Wait()
