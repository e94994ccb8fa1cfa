"""The parts of a story that no one can reach, with one message for each root cause."""

from collections.abc import Iterator, Mapping, Sequence

from storyrunner.content.problems import Problem
from storyrunner.content.wording import listed, ticked
from storyrunner.puppy.analysis.check.causes import Cause, Causes
from storyrunner.puppy.analysis.check.graphs import components, reachable
from storyrunner.puppy.analysis.check.naming import named
from storyrunner.puppy.analysis.check.outline import Outline, Part
from storyrunner.puppy.analysis.check.walk import Walk
from storyrunner.puppy.rules.stock import read_stock
from storyrunner.puppy.story.model import Approach, Ending, Exit, Obstacle, Outcome, Room

MOST_NAMED = 5
CODES = {
    Room: "unreachable-room",
    Ending: "unreachable-ending",
    Obstacle: "unreachable-obstacle",
    Approach: "unreachable-approach",
    Outcome: "unreachable-outcome",
}


def _expected(outline: Outline) -> list[Part]:
    """Exits, things and answers are not among these: a door that never opens is scenery."""
    story = outline.story
    # What replaces a stock complication is there for any failed idea, even one that no obstacle is the aim of.
    stock = read_stock().obstacles
    return [
        *story.rooms.values(),
        *(obstacle for obstacle in story.obstacles.values() if obstacle.id not in stock),
        *(approach for approach, obstacle in outline.approaches.items() if obstacle.id not in stock),
        *(outcome for outcome, written in outline.outcomes.items() if written.obstacle.id not in stock),
        *story.endings.values(),
    ]


def unreached(outline: Outline, shown: frozenset[Part], walk: Walk | None) -> Iterator[Problem]:
    """Without a walk, `shown` is all that might be reached."""
    endings = list(outline.story.endings.values())
    wins = [ending for ending in endings if ending.result == "won"]
    if not wins:
        message = "The story cannot be won: no ending has `result: won`. Give one that result, and lead to it."
        yield Problem("error", "cannot-be-won", endings[0].at if endings else outline.story.at, message)
    expected = _expected(outline)
    if walk and not shown.issuperset(expected):
        shown = walk.shown(walk.widest)
    # A part that is used in several places through a YAML anchor is reached if it is in any of them.
    lines = {(type(part), part.at) for part in shown}
    missed = [part for part in expected if part not in shown and (type(part), part.at) not in lines]
    unwinnable = bool(wins) and not (walk.can_be_won if walk else shown.intersection(wins))
    causes = _causes(Causes(outline, shown, walk), missed, shown) if missed else {}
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
        victims = [part for part in reachable([root], before) if type(part) in CODES]
        why, cure = _explained(root, group, causes)
        if unwinnable and root in blocking:
            unwinnable = False
            subject = (
                f"{named(root, outline)} cannot be reached: " if isinstance(root, Room | Ending | Obstacle) else ""
            )
            message = f"The story cannot be won, because {subject}{why}.{_cut_off(victims, root)} {cure}"
            yield Problem("error", "cannot-be-won", causes[root].at, message)
        elif victims and victims[0] not in told:
            told.add(victims[0])
            subject = named(victims[0], outline)
            why = why.replace(subject, "it", 1)
            message = f"No one can reach {subject}: {why}.{_cut_off(victims, victims[0])} {cure}"
            yield Problem("warning", CODES[type(victims[0])], causes[root].at, message)
    if unwinnable:
        message = (
            "The story cannot be won by what it lists: only a failed idea of the player's own, or a puppy made with a "
            "permanent condition, leads to this ending. Add an exit or an approach that leads to it."
        )
        yield Problem("error", "cannot-be-won", wins[0].at, message)


def _causes(finder: Causes, missed: Sequence[Part], shown: frozenset[Part]) -> dict[Part, Cause]:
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
