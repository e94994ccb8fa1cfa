"""A story as a map's cards and links: its rooms, complications, endings, walkers and conversations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from storyrunner.authoring.maps.model import Card, CardKind, Chart, Link, LinkKind, Row
from storyrunner.puppy.authoring.phrases import (
    MOMENTS,
    branches,
    cases,
    check_words,
    complications,
    name_of,
    need_words,
    rooms_in_order,
    walkers,
)
from storyrunner.puppy.story.model import (
    NO_OBSTACLE,
    Approach,
    Conversation,
    Entity,
    Modifier,
    Needs,
    Obstacle,
    Outcome,
    Room,
    Story,
    StoryEvent,
)
from storyrunner.puppy.story.parts import parts

_EVERYWHERE = "(everywhere)"  # the card of what belongs to no room; no id has brackets or spaces


def chart(story: Story, brief: bool = False) -> Chart:
    """`brief`: rooms and endings alone, with no rows. Where any other card leads is then drawn from its rooms."""
    passing = defaultdict[str, list[Entity]](list)
    for one in walkers(story):
        for id in set(one.route):
            passing[id].append(one)
    builders = {room.id: _CardBuilder(story, room.id).room(room, passing[room.id]) for room in rooms_in_order(story)}
    for id, ending in story.endings.items():
        builders[id] = _CardBuilder(story, id).head(ending.result, name_of(story, id), f"{id}, ending: {ending.result}")
    if (everywhere := _CardBuilder(story, _EVERYWHERE).everywhere()).rows:
        builders[_EVERYWHERE] = everywhere
    kept = set(builders)
    raised = {outcome.obstacle for outcome in parts(story, Outcome)} | {one.id for one in complications(story)}
    builders |= {id: _CardBuilder(story, id).complication(one) for id, one in story.obstacles.items() if id in raised}
    builders |= {one.id: _CardBuilder(story, one.id).walker(one) for one in walkers(story)}
    builders |= {_talk(id): _CardBuilder(story, _talk(id)).conversation(one) for id, one in story.conversations.items()}
    if not brief:
        cards = {id: replace(builder.card, rows=builder.rows) for id, builder in builders.items()}
        return Chart(story.title, cards, _merged(link for builder in builders.values() for link in builder.links))
    links = _merged(link for id in builders if id in kept for link in _shortcuts(id, builders, kept))
    if not any(link.source == _EVERYWHERE for link in links):
        kept.discard(_EVERYWHERE)
    return Chart(story.title, {id: builder.card for id, builder in builders.items() if id in kept}, links)


class _CardBuilder:
    """One card's rows, and the links that leave it."""

    def __init__(self, story: Story, id: str) -> None:
        self.story, self.id = story, id
        self.card, self.rows, self.links = Card("room", "", ""), list[Row](), list[Link]()

    def head(self, kind: CardKind, title: str, caption: str) -> "_CardBuilder":
        self.card = Card(kind, title, caption)
        return self

    def room(self, room: Room, passing: Sequence[Entity]) -> "_CardBuilder":
        story = self.story
        self._note("here: ", ", ".join(name_of(story, id) for id in room.here))
        self._note("on the route of ", ", ".join(one.name for one in passing))
        self.links += [Link(room.id, one.id, "success", "starts here") for one in passing if one.route[0] == room.id]
        self._modifiers(room.modifiers, 0)
        self._answers(room)
        for id in room.here:
            if not story.entities[id].route:
                self._character(story.entities[id])
        self._events(event for event in story.events.values() if room.id in event.rooms)
        self._actions(action for action in story.actions.values() if room.id in action.rooms)
        for obstacle in (story.obstacles[id] for id in room.obstacles):
            self.rows.append(Row("obstacle", f"{obstacle.name} [{obstacle.id}]"))
            self._obstacle(obstacle, 1)
        for way in room.exits.values():
            self.rows.append(Row("exit", f"go {way.word} → {name_of(story, way.to)}{_marks(way.needs)}"))
            self.links.append(Link(room.id, way.to, "exit", way.word))
            self._outcome(way.do, "then", 1, label=way.word)
        is_start = room.id == story.start
        return self.head("start" if is_start else "room", room.name, room.id + ", start" * is_start)

    def complication(self, obstacle: Obstacle) -> "_CardBuilder":
        self._obstacle(obstacle, 0)
        return self.head("complication", obstacle.name, f"{obstacle.id}, complication")

    def walker(self, one: Entity) -> "_CardBuilder":
        stays = ((name_of(self.story, room), len(list(turns))) for room, turns in groupby(one.route))
        self._note("route: ", " → ".join(name + f" ({turns} turns)" * (turns > 1) for name, turns in stays))
        self._note("hunts while ", need_words(one.hunts))
        self._character(one)
        return self.head("device", one.name, f"{one.id}, on a route")

    def conversation(self, conversation: Conversation) -> "_CardBuilder":
        self._note("needs ", need_words(conversation.needs))
        for choice in conversation.choices.values():
            self._approach(choice, 0, label=choice.id)
        return self.head("device", _talk_title(conversation.id), f"{conversation.id}, conversation")

    def everywhere(self) -> "_CardBuilder":
        story = self.story
        for counter in story.counters.values():
            words = f": {', '.join(counter.words)}" * bool(counter.words)
            self._note("counter ", f"{counter.id}, 0 to {counter.max}, starts at {counter.start}{words}")
        self._modifiers(story.modifiers, 0)
        self._events(event for event in story.events.values() if not event.rooms)
        self._actions(action for action in story.actions.values() if not action.rooms)
        placed = {id for room in story.rooms.values() for id in room.here}
        for id, one in story.entities.items():
            if id not in placed and not one.route:
                self._character(one)
        return self.head("device", "Everywhere", "in every room")

    def _note(self, lead: str, text: str, depth: int = 0) -> None:
        if text:
            self.rows.append(Row("note", lead + text, depth))

    def _character(self, one: Entity) -> None:
        self._answers(one)
        self._outcome(one.meeting, f"meeting {one.name}", 0, label="meeting")
        self._note(f"talk to {one.name} → ", ", ".join(map(_talk_title, one.talk)))
        self.links += [Link(self.id, _talk(id), "success", "talk") for id in one.talk]

    def _answers(self, owner: Room | Entity) -> None:
        for answer in owner.answers:
            self._outcome(answer.outcome, f"ask about {answer.about[0]}", 0, label="ask")

    def _events(self, events: Iterable[StoryEvent]) -> None:
        for event in events:
            self.rows.append(Row("obstacle", f"{MOMENTS[event.when]} [{event.id}]"))
            self._note("", ", ".join(_conditions(event.needs, once=event.once)), 1)
            self._outcome(event.do, "", 1, label=event.id)

    def _actions(self, actions: Iterable[Approach]) -> None:
        for index, action in enumerate(actions):
            self.rows += [Row("obstacle", "actions")] * (index == 0)
            self._approach(action, 1, label=action.id)

    def _obstacle(self, obstacle: Obstacle, depth: int) -> None:
        self._note("like ", obstacle.like or "", depth)
        self._note("needs ", need_words(obstacle.needs), depth)
        self._modifiers(obstacle.modifiers, depth)
        for approach in obstacle.approaches.values():
            self._approach(approach, depth)
        self._results(obstacle, depth)

    def _approach(self, approach: Approach, depth: int, label: str = "") -> None:
        marks = _marks(approach.needs, bite=approach.bite, hidden=approach.hidden, once=approach.once)
        self.rows.append(Row("approach", approach.label + marks, depth, check_words(approach.check)))
        self._modifiers(approach.modifiers, depth + 1)
        self._results(approach, depth + 1, label)

    def _modifiers(self, modifiers: Sequence[Modifier], depth: int) -> None:
        for modifier in modifiers:
            what = f"{', '.join(modifier.skills) or 'checks'} {'harder' if modifier.harder else 'easier'}"
            self._note(what, f" by {modifier.by}{_marks(modifier.needs)}", depth)

    def _results(self, owner: Obstacle | Approach, depth: int, label: str = "") -> None:
        self._outcome(owner.success, "success", depth, label=label or "success")
        for entry, outcome in branches(owner.failure):
            self._outcome(outcome, entry, depth, label=entry, failed=True)

    def _outcome(self, outcome: Outcome | None, lead: str, depth: int, label: str, failed: bool = False) -> None:
        for when, effects, is_rolled in cases(outcome) if outcome else ():
            places = [id for id in (effects.goto, effects.obstacle) if id and id != NO_OBSTACLE]
            told = [name_of(self.story, id) for id in places]
            if failed and lead != "third" and not (places or is_rolled or effects.roll):
                told = ["no new trouble" if effects.obstacle else "the GM's own trouble"]
            told += self._changes(effects)
            # A complication that no failed check brought on is still trouble, unless a success leads to it.
            raised = effects.obstacle in self.story.obstacles and lead != "success"
            kind: LinkKind = "failure" if failed or raised else "success"
            self.links += [Link(self.id, id, kind, label) for id in places]
            self.links += [Link(self.id, _talk(effects.talk), "success", label)] if effects.talk else []
            # A case that only has words still stands in the way of those after it.
            if told := told or ["nothing changes"] * (bool(effects.needs) and not effects.roll):
                text = f"{', '.join(filter(None, (lead, *when)))} → {'; '.join(told)}".strip()
                self.rows.append(Row(kind if failed or raised or lead == "success" else "note", text, depth))

    def _changes(self, effects: Outcome) -> Iterator[str]:
        lists = {"sets": effects.set, "unsets": effects.unset, "gives": effects.give, "loses": effects.lose}
        yield from (f"{verb} {', '.join(ids)}" for verb, ids in lists.items() if ids)
        yield from (f"{id} {amount:+}" for id, amount in effects.add)
        yield from (f"moves {id} to {room}" if room else f"moves {id} away" for id, room in effects.move)
        yield from [f"talk: {_talk_title(effects.talk)}"] if effects.talk else []


def _talk(id: str) -> str:
    """A conversation's card. It may share its id with a room or a character."""
    return f"talk {id}"


def _talk_title(id: str) -> str:
    return f"“{id.replace('_', ' ')}”"


def _conditions(needs: Needs, **marks: bool) -> list[str]:
    return [f"needs {need_words(needs)}"] * bool(needs) + [mark for mark, holds in marks.items() if holds]


def _marks(needs: Needs, **marks: bool) -> str:
    return f" ({', '.join(found)})" if (found := _conditions(needs, **marks)) else ""


def _shortcuts(source: str, builders: dict[str, _CardBuilder], kept: set[str]) -> Iterator[Link]:
    """A card's links to those that are kept, directly or by way of those that are not."""
    met, seen = [(source, False)], {source}  # each with whether it took a failure to get there
    for id, failed in met:
        for link in builders[id].links:
            if link.target in kept:
                yield Link(source, link.target, "failure", "trouble") if failed else replace(link, source=source)
            elif link.target not in seen:
                seen.add(link.target)
                met.append((link.target, failed or link.kind == "failure"))


def _merged(links: Iterable[Link]) -> list[Link]:
    labels = defaultdict[Link, dict[str, None]](dict)
    for link in links:
        labels[replace(link, label="")][link.label] = None
    return [replace(link, label=", ".join(words)) for link, words in labels.items()]
