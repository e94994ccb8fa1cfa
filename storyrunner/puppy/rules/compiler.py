"""A story compiled to rules: when each action is possible, what it rolls and what it does.

Rules are compiled as they are first asked for, so that play starts at once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, Literal

from storyrunner.puppy.rules import events as ev
from storyrunner.puppy.rules.actions import (
    Action,
    Ask,
    Attempt,
    Discard,
    Drop,
    Go,
    Idea,
    Perform,
    Removal,
    Reply,
    Take,
    Talk,
    Wait,
)
from storyrunner.puppy.rules.catalogue import Catalogue
from storyrunner.puppy.rules.effects import UNTROUBLED, Effects
from storyrunner.puppy.rules.guards import Guards, fact, in_rooms, yes
from storyrunner.puppy.rules.model import (
    COMPLICATION,
    CONVERSATION,
    FALSE,
    ROOM,
    TRUE,
    Block,
    Emit,
    Expr,
    Hindrance,
    If,
    Rule,
    Set,
    Shift,
    Variable,
    Verdict,
    and_,
    is_,
    not_,
    or_,
    when,
)
from storyrunner.puppy.rules.spare import is_spare
from storyrunner.puppy.story.model import Approach, Entity, Failure, Modifier, Obstacle, Outcome, Room, Story
from storyrunner.puppy.tables import REMOVABLE_IDS, SEVERITIES, SKILLS, Check, Severity, is_hard

Requirements = Iterable[tuple[Hindrance, Expr]]
_FREE_TO_ACT: tuple[Hindrance, Expr] = ("complication", UNTROUBLED)
_STANDS_IN: dict[str, Severity] = {"partial": "near", "disaster": "bad"}


class Model:
    def __init__(self, story: Story) -> None:
        self.story, self.catalogue = story, Catalogue(story)
        self.guards = Guards(story, self.catalogue)
        self.effects = Effects(self.guards)
        self.domain, self.default = self.guards.domain, self.guards.default
        self._rule = cache(self._compile)

    def rule(self, action: Action, room: str = "") -> Rule:
        """`Go` needs the room. An action that the story does not have gets a rule that is never possible."""
        return self._rule(action, room if isinstance(action, Go) else "")

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """The story's own actions, with the GM's stock complications. Not `Drop`, `Discard` or `Idea`."""
        story = self.story
        obstacles = (*story.obstacles.values(), *self.catalogue.stock.values())
        actions: list[Action] = [Attempt(one.id, id) for one in obstacles for id in one.approaches]
        actions += [Reply(one.id, id) for one in story.conversations.values() for id in one.choices]
        actions += [*map(Perform, story.actions), Wait()]
        actions += [action for id in story.entities for action in (Take(id), Removal(id), Talk(id))]
        owners: tuple[Room | Entity, ...] = (*story.rooms.values(), *story.entities.values())
        actions += [Ask(owner.id, index) for owner in owners for index in range(len(owner.answers))]
        exits = (self.rule(Go(word), room.id) for room in story.rooms.values() for word in room.exits)
        return tuple(rule for rule in (*map(self.rule, actions), *exits) if rule.guard != FALSE)

    def _compile(self, action: Action, room: str) -> Rule:
        story = self.story
        match action:
            case Attempt(obstacle, id) if obstacle in self.catalogue:
                return self._attempt(action, self.catalogue[obstacle], self.catalogue[obstacle].approaches.get(id))
            case Perform(id) if id in story.actions:
                return self._perform(action, story.actions[id])
            case Reply(id, choice) if id in story.conversations and choice in story.conversations[id].choices:
                return self._reply(action, story.conversations[id].choices[choice])
            case Idea():
                return self._idea(action)
            case Removal(id) if id in story.entities:
                return self._removal(action, story.entities[id])
            case Go(word) if word in story.rooms[room].exits:
                way = story.rooms[room].exits[word]
                requires: Requirements = [("absent", is_(ROOM, room)), _FREE_TO_ACT, ("shut", self._needs(way))]
                return self._turn(action, requires, lambda _: self.effects.go(way.to) + self.effects.outcome(way.do))
            case Wait() if self.effects.has_time:
                return self._turn(action, [_FREE_TO_ACT], lambda _: ())
            case Take(id) | Drop(id) | Discard(id) if id in story.entities:
                return self._handling(action, story.entities[id])
            case Talk(id) if id in story.entities:
                return self._talk(action, story.entities[id])
            case Ask(id, index) if index < len((owner := story.rooms.get(id) or story.entities[id]).answers):
                return self._ask(action, owner)
            case _:
                return self._free(action, [("absent", FALSE)], ())

    def _attempt(self, action: Attempt, obstacle: Obstacle, approach: Approach | None) -> Rule:
        if approach is None:
            return self._free(action, [*self._at_hand(obstacle), ("absent", FALSE)], ())
        return self._trial(
            action,
            [*self._at_hand(obstacle), *self._allowed(approach)],
            approach.check,
            lambda: self._clear(obstacle) + self.effects.outcome(approach.success),
            {**obstacle.failure, **approach.failure},
            obstacle.modifiers + approach.modifiers,
            hidden=approach.hidden,
        )

    def _idea(self, idea: Idea) -> Rule:
        if idea.target not in self.catalogue:
            return self._trial(idea, [_FREE_TO_ACT, _unmuzzled(idea.bite)], idea.check, tuple, {}, ())
        obstacle = self.catalogue[idea.target]
        borrowed = obstacle.approaches.get(idea.borrows or "")
        requires: Requirements = [
            *self._at_hand(obstacle),
            ("absent", FALSE if idea.borrows and not borrowed else TRUE),
            ("listed_only", TRUE if obstacle.improvise else FALSE),
            _unmuzzled(idea.bite),
        ]

        def success() -> Block:
            return self._clear(obstacle) + self.effects.outcome(borrowed.success if borrowed else None, silent=True)

        return self._trial(idea, requires, idea.check, success, obstacle.failure, obstacle.modifiers)

    def _perform(self, action: Perform, approach: Approach) -> Rule:
        used = Variable("used", f"action {approach.id}")
        requires: Requirements = [
            ("absent", in_rooms(approach.rooms)),
            ("used", is_(used, False) if approach.once else TRUE),
            *self._allowed(approach),
            _FREE_TO_ACT,
        ]
        return self._listed(action, requires, approach, (Set(used, True),) if approach.once else ())

    def _reply(self, action: Reply, approach: Approach) -> Rule:
        requires: Requirements = [
            ("absent", is_(CONVERSATION, action.conversation)),
            _FREE_TO_ACT,
            *self._allowed(approach),
        ]
        if approach.check:
            return self._listed(action, requires, approach, ())
        return self._free(
            action, requires, self.effects.close + self.effects.outcome(approach.success), hidden=approach.hidden
        )

    def _removal(self, action: Removal, helper: Entity) -> Rule:
        cures, spent = tuple(id for id in helper.removes if id in REMOVABLE_IDS), Variable("spent", helper.id)
        requires: Requirements = [
            ("absent", self.guards.in_reach(helper.id)),
            ("no_cure", or_(*(yes(Variable("held", id)) for id in cures))),
            ("spent", is_(spent, False)),
        ]

        def deed(verdict: Verdict) -> Block:
            return (
                (*_lost_time(verdict), Set(spent, True), Emit(ev.HelperSpent, (helper.id,))) if verdict.severity else ()
            )

        return self._turn(action, requires, deed, cures=cures)

    def _handling(self, action: Take | Drop | Discard, entity: Entity) -> Rule:
        guards, id = self.guards, entity.id
        if isinstance(action, Drop):
            return self._free(action, [("absent", guards.carried(id)), _FREE_TO_ACT], self.effects.drop(id))
        loose = TRUE if entity.portable else or_(guards.left_here(id), guards.carried(id))
        if isinstance(action, Discard):
            needed = not is_spare(self.story, id)
            requires: Requirements = [("absent", guards.in_reach(id)), ("fixed", loose), _FREE_TO_ACT]
            return self._free(action, [*requires, ("needed", FALSE if needed else TRUE)], self.effects.lose(id))
        requires = [("absent", guards.in_reach(id)), ("carried", not_(guards.carried(id))), ("fixed", loose)]
        return self._free(action, [*requires, _FREE_TO_ACT], self.effects.give(id))

    def _talk(self, action: Talk, character: Entity) -> Rule:
        openings = {id: self._needs(self.story.conversations[id]) for id in character.talk}
        requires: Requirements = [
            ("absent", self.guards.in_reach(character.id)),
            ("silent", or_(*openings.values())),
            _FREE_TO_ACT,
        ]
        block = (If(tuple((needs, self.effects.open(id)) for id, needs in openings.items())),)
        guards = list(openings.values())
        open_already = (and_(is_(CONVERSATION, id), guards[n], not_(or_(*guards[:n]))) for n, id in enumerate(openings))
        return self._free(action, requires, block, useful=not_(or_(*open_already)))

    def _ask(self, action: Ask, owner: Room | Entity) -> Rule:
        """A word gets the first of its owner's answers whose needs hold."""
        answer, earlier = owner.answers[action.index], owner.answers[: action.index]
        taken = (
            or_(*(self._needs(other) for other in earlier if word.casefold() in map(str.casefold, other.about)))
            for word in answer.about
        )
        here = is_(ROOM, owner.id) if isinstance(owner, Room) else self.guards.in_reach(owner.id)
        requires: Requirements = [("absent", and_(here, self._needs(answer), not_(and_(*taken))))]
        return self._free(action, requires, self.effects.outcome(answer.outcome), useful=self._changes(answer.outcome))

    def _changes(self, outcome: Outcome) -> Expr:
        if outcome.goto or outcome.obstacle or outcome.move or outcome.talk or outcome.roll:
            return TRUE
        return or_(
            *(is_(fact(id), False) for id in outcome.set + outcome.give),
            *(yes(fact(id)) for id in outcome.unset),
            *(is_(Variable("gone", id), False) for id in outcome.lose),
            *(
                not_(is_(Variable("counters", id), self.story.counters[id].max if n > 0 else 0))
                for id, n in outcome.add
            ),
        )

    def _at_hand(self, obstacle: Obstacle) -> Requirements:
        facing = is_(COMPLICATION, obstacle.id)
        rooms = self.guards.rooms_listing.get(obstacle.id)
        if not rooms:
            return [("absent", facing)]
        in_the_way: Requirements = [
            ("absent", is_(ROOM, *rooms)),
            ("cleared", is_(fact(obstacle.id), False)),
            ("absent", self._needs(obstacle)),
            _FREE_TO_ACT,
        ]
        return [(reason, or_(facing, expr)) for reason, expr in in_the_way]

    def _allowed(self, approach: Approach) -> Requirements:
        return [("needs", self._needs(approach)), _unmuzzled(approach.bite)]

    def _needs(self, part: Any) -> Expr:
        return self.guards.needs(part.needs)

    def _clear(self, obstacle: Obstacle) -> Block:
        facing = is_(COMPLICATION, obstacle.id) if obstacle.id in self.guards.rooms_listing else TRUE
        return (
            *when(facing, Set(COMPLICATION, None)),
            *((Set(fact(obstacle.id), True),) if self.catalogue.is_remembered(obstacle.id) else ()),
            Emit(ev.Cleared, (obstacle.id,)),
            *self.effects.outcome(obstacle.success),
        )

    def _listed(self, action: Action, requires: Requirements, approach: Approach, spend: Block) -> Rule:
        def success() -> Block:
            return spend + self.effects.outcome(approach.success)

        failure, modifiers = approach.failure, approach.modifiers
        return self._trial(action, requires, approach.check, success, failure, modifiers, hidden=approach.hidden)

    def _trial(
        self,
        action: Action,
        requires: Requirements,
        check: Check,
        success: Callable[[], Block],
        failure: Failure,
        modifiers: Sequence[Modifier],
        hidden: bool = False,
    ) -> Rule:
        effects = self.effects

        def deed(verdict: Verdict) -> Block:
            if not (verdict.severity and verdict.skill):
                return success()
            if verdict.condition:
                return _lost_time(verdict) + effects.outcome(failure.get("third"))
            stock = effects.stock(verdict.skill, is_hard(verdict.severity))
            return effects.outcome(failure_entry(failure, verdict.severity), stock)

        fatal = {severity: effects.ends_story(failure_entry(failure, severity)) for severity in SEVERITIES}
        shifts = (*self._shifts_everywhere, *self._shifts(modifiers)) if check else ()
        return self._turn(
            action,
            requires,
            deed,
            check=check,
            shifts=tuple(shift for shift in shifts if any(skill in shift.skills for skill, _ in check)),
            fatal={severity: expr for severity, expr in fatal.items() if check and expr != FALSE},
            hidden=hidden,
        )

    @cached_property
    def _shifts_everywhere(self) -> tuple[Shift, ...]:
        in_each_room = (self._shifts(room.modifiers, is_(ROOM, room.id)) for room in self.story.rooms.values())
        return (*self._shifts(self.story.modifiers), *(shift for shifts in in_each_room for shift in shifts))

    def _shifts(self, modifiers: Sequence[Modifier], where: Expr = TRUE) -> Iterator[Shift]:
        for modifier in modifiers:
            by, counter = (
                (1, Variable("counters", modifier.by)) if isinstance(modifier.by, str) else (modifier.by, None)
            )
            guard = and_(where, self._needs(modifier))
            yield Shift(guard, modifier.skills or SKILLS, by if modifier.harder else -by, counter, modifier)

    def _turn(self, action: Action, requires: Requirements, deed: Callable[[Verdict], Block], **more: Any) -> Rule:
        effects, own = self.effects, cache(deed)

        def after(verdict: Verdict) -> Block:
            return effects.end_turn(own(verdict), bool(verdict.severity), bool(verdict.condition))

        whole = cache(lambda verdict: effects.begin_turn(own(verdict)) + effects.settle)
        return Rule(action, _kept(requires), whole, cache(after), is_turn=True, **more)

    def _free(self, action: Action, requires: Requirements, block: Block, **more: Any) -> Rule:
        return Rule(action, _kept(requires), lambda _: block + self.effects.settle, lambda _: (), **more)


def failure_entry(failure: Failure, entry: Severity | Literal["third"]) -> Outcome | None:
    return failure.get(entry) or failure.get(_STANDS_IN.get(entry, entry))


def _kept(requires: Requirements) -> tuple[tuple[Hindrance, Expr], ...]:
    return tuple((reason, expr) for reason, expr in requires if expr != TRUE)


def _unmuzzled(bite: bool) -> tuple[Hindrance, Expr]:
    return "muzzle", is_(Variable("held", "muzzle"), False) if bite else TRUE


def _lost_time(verdict: Verdict) -> Block:
    return (Set(COMPLICATION, None),) if verdict.condition == "permanent" else ()
