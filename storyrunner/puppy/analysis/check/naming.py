"""What messages call the parts of a story."""

from storyrunner.content.wording import ticked
from storyrunner.puppy.analysis.check.outline import Outline, Part
from storyrunner.puppy.story.model import Answer, AnyOf, Approach, Ending, Entity, Exit, Need, Obstacle, Room


def named(part: Part, outline: Outline) -> str:
    match part:
        case Room() | Ending() | Obstacle():
            return f"the {type(part).__name__.lower()} {ticked(part.id)}"
        case Entity():
            return ticked(part.id)
        case Exit():
            return f"the exit {ticked(part.word)} of {ticked(outline.exits[part].id)}"
        case Approach():
            owner = outline.approaches.get(part)
            return f"the approach {ticked(f'{owner.id}.{part.id}' if owner else part.id)}"
        case Answer():
            return f"the answer about {ticked(part.about[0])}"
        case _:
            _, key, obstacle, approach = outline.outcomes[part]
            return f"the {ticked(key)} outcome of {ticked(f'{obstacle.id}.{approach.id}' if approach else obstacle.id)}"


def spelt(need: Need | AnyOf) -> str:
    if isinstance(need, AnyOf):
        return " or ".join(map(spelt, need.needs)) or "`any` of nothing"
    return ticked(f"not {need.id}" if need.negated else need.id)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
