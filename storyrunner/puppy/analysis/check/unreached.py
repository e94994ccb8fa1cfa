"""The parts of a story that no one can reach, with one message for each root cause."""

from collections.abc import Iterator, Mapping, Sequence

from storyrunner.content.problems import Position, Problem
from storyrunner.content.wording import listed, ticked
from storyrunner.puppy.analysis.check.causes import Cause, Causes
from storyrunner.puppy.analysis.check.graphs import components, reachable
from storyrunner.puppy.analysis.check.outline import Outline, Part
from storyrunner.puppy.analysis.check.survey import Survey
from storyrunner.puppy.rules.stock import read_stock
from storyrunner.puppy.story.model import (
    Answer,
    Approach,
    Conversation,
    Ending,
    Entity,
    Exit,
    Obstacle,
    Outcome,
    Room,
    StoryEvent,
)

MOST_NAMED = 5
CODES = {
    Room: "unreachable-room",
    Ending: "unreachable-ending",
    Obstacle: "unreachable-obstacle",
    Approach: "unreachable-approach",
    Outcome: "unreachable-outcome",
    StoryEvent: "unreachable-event",
    Conversation: "unreachable-conversation",
    Entity: "unreachable-meeting",
}


def _expected(outline: Outline) -> list[Part]:
    """Exits, things and answers are not among these: a door that never opens is scenery."""
    story = outline.story
    # What replaces a stock complication is there for any failed idea, even one that no obstacle is the aim of.
    stock = {one for one in story.obstacles.values() if one.id in read_stock().obstacles}
    stock |= {approach for approach, owner in outline.approaches.items() if owner in stock}  # type: ignore[misc]
    outcomes = (
        outcome
        for outcome in outline.outcomes
        if _is_told(outline, outcome) and outline.author_of(outcome) not in stock
    )
    parts: list[Part] = [*story.rooms.values(), *story.obstacles.values(), *story.conversations.values()]
    parts += [*story.events.values(), *outline.approaches, *outcomes, *story.endings.values()]
    return [part for part in parts if part not in stock]


def unreached(survey: Survey, unwinnable: bool) -> Iterator[Problem]:
    outline = survey.outline
    endings = list(outline.story.endings.values())
    wins = [ending for ending in endings if ending.result == "won"]
    if not wins:
        message = "The story cannot be won: no ending has `result: won`. Give one that result, and lead to it."
        yield Problem("error", "cannot-be-won", endings[0].at if endings else outline.story.at, message)
        unwinnable = False
    if unwinnable and survey.only_too_late(survey.wins):
        message = (
            f"The story cannot be won in time: however well the dice fall, {outline.name(survey.limit)} ends the "
            "game first. Allow more time, or shorten the way to a win."
        )
        yield Problem("error", "cannot-be-won", survey.limit.at, message)
        return
    missed = _missed(survey)
    causes = _causes(Causes(survey), missed, survey) if missed else {}
    after = {part: [other for other in cause.after if other in causes] for part, cause in causes.items()}
    before: dict[Part, list[Part]] = {}
    for part, others in after.items():
        for other in others:
            before.setdefault(other, []).append(part)
    blocking = set(reachable((win for win in wins if win in after), after)) if unwinnable else set()
    told: set[Part] = set()
    for group in reversed(components(after)):
        if not {other for part in group for other in after[part]} <= set(group):
            continue
        # In a ring, an exit that waits for its door is less likely the slip than what the door waits for.
        root = min(group, key=lambda part: (not causes[part].why, type(part) is Exit, type(part) is not Room, part.at))
        victims = [part for part in reachable([root], before) if _is_told(outline, part)]
        why, cure = _explained(root, group, causes)
        if unwinnable and root in blocking:
            unwinnable = False
            subject = f"{outline.name(root)} cannot be reached: " if isinstance(root, Room | Ending | Obstacle) else ""
            message = f"The story cannot be won, because {subject}{why}.{_cut_off(victims, root)} {cure}"
            yield Problem("error", "cannot-be-won", causes[root].at, message)
        elif victims and victims[0] not in told:
            told.add(victims[0])
            subject = outline.name(victims[0])
            why = why.replace(subject, "it", 1)
            message = f"No one can reach {subject}: {why}.{_cut_off(victims, victims[0])} {cure}"
            yield Problem("warning", _code(outline, victims[0]), causes[root].at, message)
    if unwinnable:
        message = (
            "The story cannot be won by what it lists: only a failed idea of the player's own, or a puppy made with a "
            "permanent condition, leads to this ending. Add an exit or an approach that leads to it."
        )
        yield Problem("error", "cannot-be-won", wins[0].at, message)


def _missed(survey: Survey) -> list[Part]:
    parts, search = _expected(survey.outline), survey.listed
    marked = Approach | StoryEvent | Conversation | Outcome
    search.wander([part for part in parts if isinstance(part, marked) and not getattr(part, "cases", ())])
    parts, met = search.unmet(parts), set[tuple[type, Position]]()
    for part in parts:
        if (line := (type(part), part.at)) not in met and part in survey:
            met.add(line)
    return [part for part in parts if (type(part), part.at) not in met]


def _is_told(outline: Outline, part: Part) -> bool:
    owner = outline.outcomes[part].owner if isinstance(part, Outcome) else None
    return not isinstance(part, Entity | Exit | Answer) and not isinstance(owner, Exit | Answer | StoryEvent)


def _code(outline: Outline, part: Part) -> str:
    is_meeting = isinstance(part, Outcome) and outline.outcomes[part].key == "meeting"
    return CODES[Entity if is_meeting else type(part)]


def _causes(finder: Causes, missed: Sequence[Part], shown: Survey) -> dict[Part, Cause]:
    causes: dict[Part, Cause] = {}
    waiting = list(reversed(missed))
    while waiting:
        if (part := waiting.pop()) not in causes and part not in shown:
            causes[part] = finder.of(part)
            waiting += causes[part].after
    return causes


def _explained(root: Part, group: Sequence[Part], causes: Mapping[Part, Cause]) -> tuple[str, str]:
    if causes[root].why:
        return causes[root].why, causes[root].cure
    ring = [part.id for part in group if isinstance(part, Room | Obstacle) and part is not root]
    why = f"only {listed(ring, 'and', 5)} can lead to it" if ring else "nothing that can be reached leads to it"
    return why + ", and nothing else leads there" * bool(ring), "Add a way in from the rest of the story, or delete it."


def _cut_off(victims: Sequence[Part], told: Part) -> str:
    places = [part.id for part in victims if isinstance(part, Room | Ending) and part is not told]
    if len(places) > MOST_NAMED:
        first = places[: MOST_NAMED - 1]
        return f" That cuts off {', '.join(map(ticked, first))} and {len(places) - len(first)} more."
    return f" That cuts off {listed(places, 'and')}." if places else ""
