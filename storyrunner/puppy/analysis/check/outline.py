"""The parts of a story that messages speak of: where each is written, and what it is called."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from storyrunner.content.wording import ticked
from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Ask, Attempt, Go, Perform, Reply, Take
from storyrunner.puppy.rules.compiler import Model
from storyrunner.puppy.rules.model import Emit, Expr, Rule, Statement, Tell, Variable
from storyrunner.puppy.story.model import (
    AllOf,
    Answer,
    AnyOf,
    Approach,
    Conversation,
    Ending,
    Entity,
    Exit,
    Need,
    Obstacle,
    Outcome,
    Room,
    Story,
    StoryEvent,
    mentioned,
)
from storyrunner.puppy.tables import PERMANENT, PERMANENT_IDS

Part = Room | Ending | Exit | Obstacle | Approach | Outcome | Answer | Entity | StoryEvent | Conversation


class Written(NamedTuple):
    """Under which key of which part an outcome stands."""

    key: str
    owner: Part


class Outline:
    def __init__(self, story: Story) -> None:
        self.story, self.model = story, Model(story)
        self.exits = {way: room for room in story.rooms.values() for way in room.exits.values()}
        self.approaches: dict[Approach, Obstacle | Conversation | None] = {
            **{approach: one for one in story.obstacles.values() for approach in one.approaches.values()},
            **{choice: one for one in story.conversations.values() for choice in one.choices.values()},
            **dict.fromkeys(story.actions.values()),
        }
        owners: list[Room | Entity] = [*story.rooms.values(), *story.entities.values()]
        self.answers = {answer: owner for owner in owners for answer in owner.answers}
        self.outcomes = dict(self._outcomes())
        self.given = {id for outcome in self.outcomes for id in outcome.give}

        gates: list[Exit | Obstacle | Approach | Entity] = [*self.exits, *self.approaches]
        gates += [*story.obstacles.values(), *story.entities.values()]
        # For these, it can be as welcome that a need fails as that it holds.
        forks: list[Answer | Outcome | StoryEvent | Conversation] = [*self.answers, *self.outcomes]
        forks += [*story.events.values(), *story.conversations.values()]
        either_way = [need for fork in forks for need in mentioned(fork.needs)]
        either_way += [need for one in story.entities.values() for need in mentioned(one.hunts)]
        self.needs = [*(need for gate in gates for need in mentioned(gate.needs)), *either_way]

        unwanted = {need.id for need in either_way} | {need.id for need in self.needs if need.negated}
        self.movable = [id for id, entity in story.entities.items() if entity.portable or id in self.given]
        self.burdens = [id for id in self.movable if id in unwanted or story.entities[id].meeting]
        asked = any(need.id in PERMANENT_IDS for need in self.needs)
        self.permanents = [Variable("held", id) for id in PERMANENT.values() if asked]

    @cached_property
    def tests(self) -> list[Expr]:
        """Each need that messages may ask about."""
        return [self.model.guards.needs((need,)) for need in self.needs]

    def parts_of(self, rule: Rule) -> tuple[Part, ...]:
        """The part, if any, that a success with that rule uses."""
        return (self._parts[rule],) if rule in self._parts else ()

    def part_told_by(self, statement: Statement) -> Part | None:
        match statement:
            case Tell(outcome) if outcome in self.outcomes:
                return outcome
            case Emit(events.Fired, (str(id),)):
                return self.story.events[id]
            case Emit(events.Talking, (str(id),)):
                return self.story.conversations[id]
            case _:
                return None

    def author_of(self, outcome: Outcome) -> Part:
        """The part, not itself an outcome, under which it stands."""
        owner = self.outcomes[outcome].owner
        return self.author_of(owner) if isinstance(owner, Outcome) else owner

    def is_the_worlds(self, part: Part) -> bool:
        """Whether it belongs to an event or a meeting, and not to the puppy's deed."""
        return isinstance(self.author_of(part) if isinstance(part, Outcome) else part, StoryEvent | Entity)

    def id_of(self, approach: Approach) -> str:
        owner = self.approaches.get(approach)
        return f"{owner.id}.{approach.id}" if owner else approach.id

    def name(self, part: Part) -> str:
        match part:
            case Room() | Ending() | Obstacle() | Conversation():
                return f"the {type(part).__name__.lower()} {ticked(part.id)}"
            case StoryEvent():
                return f"the event {ticked(part.id)}"
            case Entity():
                return ticked(part.id)
            case Exit():
                return f"the exit {ticked(part.word)} of {ticked(self.exits[part].id)}"
            case Approach():
                owner = self.approaches[part]
                kind = "approach" if isinstance(owner, Obstacle) else "choice" if owner else "action"
                return f"the {kind} {ticked(self.id_of(part))}"
            case Answer():
                return f"the answer about {ticked(part.about[0])}"
            case _:
                return self._outcome_name(part)

    def _outcome_name(self, outcome: Outcome) -> str:
        key, owner = self.outcomes[outcome]
        match owner:
            case Outcome():
                return f"{key} in {self.name(owner)}"
            case Entity():
                return f"the meeting with {ticked(owner.id)}"
            case Approach() | Obstacle():
                id = self.id_of(owner) if isinstance(owner, Approach) else owner.id
                return f"the {ticked(key)} outcome of {ticked(id)}"
            case _:
                return self.name(owner)

    @cached_property
    def _parts(self) -> dict[Rule, Part]:
        rule = self.model.rule
        parts: dict[Rule, Part] = {rule(Go(way.word), room.id): way for way, room in self.exits.items()}
        for way, owner in self.approaches.items():
            listed = Attempt if isinstance(owner, Obstacle) else Reply
            parts[rule(listed(owner.id, way.id) if owner else Perform(way.id))] = way
        parts |= {rule(Ask(owner.id, owner.answers.index(answer))): answer for answer, owner in self.answers.items()}
        return parts | {rule(Take(id)): entity for id, entity in self.story.entities.items()}

    def _outcomes(self) -> Iterator[tuple[Outcome, Written]]:
        story = self.story
        tried: list[Obstacle | Approach] = [*story.obstacles.values(), *self.approaches]
        written: list[tuple[Outcome | None, str, Part]] = [
            *(
                (outcome, key, one)
                for one in tried
                for key, outcome in (("success", one.success), *one.failure.items())
            ),
            *((way.do, "do", way) for way in self.exits),
            *((answer.outcome, "answer", answer) for answer in self.answers),
            *((event.do, "do", event) for event in story.events.values()),
            *((entity.meeting, "meeting", entity) for entity in story.entities.values()),
        ]
        for outcome, key, owner in written:
            if outcome:
                yield outcome, Written(key, owner)
                written += ((case, f"case {number}", outcome) for number, case in enumerate(outcome.cases, 1))
                written += ((then, f"a roll of {faces[0]}", outcome) for faces, then in outcome.roll)


def spelt(need: Need | AnyOf | AllOf) -> str:
    if not isinstance(need, Need):
        return (" or " if isinstance(need, AnyOf) else " and ").join(map(spelt, need.needs)) or "`any` of nothing"
    forms = {"holds": need.id, "visited": f"visited {need.id}", "here": f"{need.id} here"}
    return ticked("not " * need.negated + forms.get(need.test, f"{need.id} {need.test} {need.number}"))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
