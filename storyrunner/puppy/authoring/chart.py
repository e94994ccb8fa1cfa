"""A story's rooms, exits, obstacles and failure branches, as a map's cards and links."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from storyrunner.authoring.maps.model import Card, Chart, Link, LinkKind, Row
from storyrunner.puppy.authoring.phrases import (
    branches,
    check_words,
    complications,
    name_of,
    need_words,
    rooms_in_order,
)
from storyrunner.puppy.story.model import NO_OBSTACLE, Approach, Entity, Needs, Obstacle, Outcome, Room, Story
from storyrunner.puppy.story.parts import parts


def chart(story: Story, brief: bool = False) -> Chart:
    """`brief`: rooms and endings alone, with no rows. Where a complication leads is then drawn from its rooms."""
    rooms = [room.id for room in rooms_in_order(story)]
    cards = {id: _room(story, story.rooms[id], brief) for id in rooms}
    for id, ending in story.endings.items():
        cards[id] = Card(ending.result, name_of(story, id), f"{id}, ending: {ending.result}")
    links = [link for id in rooms for link in _room_links(story, story.rooms[id], brief)]
    if brief:
        return Chart(story.title, cards, _merged(links))
    raised = {outcome.obstacle for outcome in parts(story.obstacles, Outcome)} | {o.id for o in complications(story)}
    for id, obstacle in story.obstacles.items():
        if id in raised:
            rows = (*_needs(obstacle.needs, 0), *_ways_past(story, obstacle, 0))
            cards[id] = Card("complication", obstacle.name, f"{id}, complication", rows)
            links += _leads(id, obstacle)
    return Chart(story.title, cards, _merged(links))


def _room(story: Story, room: Room, brief: bool) -> Card:
    card = Card("start", room.name, f"{room.id}, start") if room.id == story.start else Card("room", room.name, room.id)
    if brief:
        return card
    rows = [Row("note", f"here: {', '.join(name_of(story, id) for id in room.here)}")] * bool(room.here)
    owners: list[Room | Entity] = [room, *(story.entities[id] for id in room.here)]
    for answer in (answer for owner in owners for answer in owner.answers if answer.set or answer.give):
        effects = (
            f"{verb} {', '.join(ids)}" for verb, ids in {"sets": answer.set, "gives": answer.give}.items() if ids
        )
        rows.append(Row("note", f"ask about {answer.about[0]} → {'; '.join(effects)}"))
    for obstacle in (story.obstacles[id] for id in room.obstacles):
        rows += [Row("obstacle", f"{obstacle.name} [{obstacle.id}]"), *_needs(obstacle.needs, 1)]
        rows += _ways_past(story, obstacle, 1)
    for way in room.exits.values():
        needs = f" (needs {need_words(way.needs)})" if way.needs else ""
        rows.append(Row("exit", f"go {way.word} → {name_of(story, way.to)}{needs}"))
    return replace(card, rows=rows)


def _needs(needs: Needs, depth: int) -> list[Row]:
    return [Row("note", f"needs {need_words(needs)}", depth)] * bool(needs)


def _ways_past(story: Story, obstacle: Obstacle, depth: int) -> Iterator[Row]:
    for approach in obstacle.approaches.values():
        marks = [f"needs {need_words(approach.needs)}"] * bool(approach.needs)
        marks += ["bite"] * approach.bite + ["hidden"] * approach.hidden
        label = f"{approach.label} ({', '.join(marks)})" if marks else approach.label
        yield Row("approach", label, depth, check_words(approach.check))
        yield from _outcome_rows(story, approach, depth + 1)
    yield from _outcome_rows(story, obstacle, depth)


def _outcome_rows(story: Story, owner: Obstacle | Approach, depth: int) -> Iterator[Row]:
    for kind, entry, outcome in _outcomes(owner):
        places = [name_of(story, id) for id in _targets(outcome)]
        if kind == "failure" and entry != "third" and not places:
            places = ["no new trouble" if outcome.obstacle else "the GM's own trouble"]
        changes = {"sets": outcome.set, "unsets": outcome.unset, "gives": outcome.give, "loses": outcome.lose}
        effects = [*places, *(f"{verb} {', '.join(ids)}" for verb, ids in changes.items() if ids)]
        if effects:
            yield Row(kind, f"{entry} → {'; '.join(effects)}", depth)


def _outcomes(owner: Obstacle | Approach) -> Iterator[tuple[LinkKind, str, Outcome]]:
    if owner.success:
        yield "success", "success", owner.success
    yield from (("failure", entry, outcome) for entry, outcome in branches(owner.failure))


def _targets(outcome: Outcome) -> list[str]:
    return [id for id in (outcome.goto, outcome.obstacle) if id and id != NO_OBSTACLE]


def _leads(source: str, obstacle: Obstacle) -> Iterator[Link]:
    owners: list[Obstacle | Approach] = [obstacle, *obstacle.approaches.values()]
    for kind, entry, outcome in (told for owner in owners for told in _outcomes(owner)):
        yield from (Link(source, target, kind, entry) for target in _targets(outcome))


def _room_links(story: Story, room: Room, brief: bool) -> Iterator[Link]:
    yield from (Link(room.id, way.to, "exit", way.word) for way in room.exits.values())
    # Each obstacle met here, and whether it took a failure to meet it.
    met = [(id, False) for id in room.obstacles]
    seen = set(room.obstacles)
    for id, failed in met:
        for link in _leads(room.id, story.obstacles[id]):
            if not (brief and link.target in story.obstacles):
                yield replace(link, kind="failure", label="trouble") if failed else link
            elif link.target not in seen:
                seen.add(link.target)
                met.append((link.target, failed or link.kind == "failure"))


def _merged(links: Sequence[Link]) -> list[Link]:
    labels = defaultdict[Link, dict[str, None]](dict)
    for link in links:
        labels[replace(link, label="")][link.label] = None
    return [replace(link, label=", ".join(words)) for link, words in labels.items()]
