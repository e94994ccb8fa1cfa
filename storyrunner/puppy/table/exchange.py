"""One line at the table: the player says something, and the GM answers.

The parts of the GM that deal with free text are imported when first needed, so that play starts at once.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from storyrunner.core.dice import Dice
from storyrunner.core.game import Kind, Passage, Turn
from storyrunner.puppy.commands import command
from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.intents import (
    Act,
    Aside,
    Choose,
    Command,
    Handle,
    Improvise,
    Inquire,
    Intent,
    Mention,
    Order,
    Question,
    Remark,
    Speak,
    Then,
    Travel,
    Weigh,
)
from storyrunner.puppy.gm.narration import sheet
from storyrunner.puppy.gm.narration.memos import memos
from storyrunner.puppy.gm.narration.names import entity_name, label, room_name
from storyrunner.puppy.gm.narration.odds import tell_odds
from storyrunner.puppy.gm.narration.refusal import tell_refusal, tool_to_take
from storyrunner.puppy.gm.narration.result import tell_ending, tell_result
from storyrunner.puppy.gm.narration.room import describe_room
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.aftermath import brought_along, handed_back, note_action
from storyrunner.puppy.rules import events as ev
from storyrunner.puppy.rules.actions import Action, Ask, Attempt, Drop, Go, Listed, Removal, Reply, Take, Talk, Trial
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.rules.forecast import is_safe
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.table.menu import menu, numbered, tell_menu, tell_options
from storyrunner.puppy.table.reading import PLAIN, read_line
from storyrunner.puppy.table.rolling import apply_aloud
from storyrunner.puppy.table.state import Proposal, Table

_WAITED = "lines since the plan"
_LINES_PER_REMINDER = 3


def where_things_stand(scene: Scene, proposal: Proposal | None) -> Iterator[Passage]:
    if scene.engine.status(scene.state) != "playing":
        yield from tell_ending(scene)
        yield Passage(scene.say("table.over"), "aside")
        return
    yield from describe_room(scene)
    yield from tell_proposal(scene, proposal) if proposal else tell_menu(scene, menu(scene))


def tell_proposal(scene: Scene, proposal: Proposal, reasons: Iterable[str] = ()) -> Iterator[Passage]:
    trial = proposal.trial
    yield Passage(scene.say("table.plan", label=proposal.label.rstrip(".")), "heading")
    if isinstance(trial, Listed):
        yield from scene.tell(scene.situation.approach(trial).hint)
    if said := " ".join(reasons):
        yield Passage(said)
    yield Passage(tell_odds(scene, trial))
    yield Passage(scene.say("table.confirm"))


class Exchange:
    """Each step leaves `table` and `scene` as the next one finds them."""

    def __init__(self, engine: Engine, table: Table, dice: Dice) -> None:
        self.engine, self.table, self.dice = engine, table, dice
        self.scene = table.scene(engine)
        self._rolled = False
        self._said = False  # whether an earlier step of the line has had its reply
        self._several = False  # whether the line has several steps, each of which is then told briefly

    def respond(self, line: str) -> Turn[Table]:
        before = self.scene
        intent = PLAIN.get(line.lower()) if self._over else self._read(line)
        if intent is None or (self._over and intent in (Command("yes"), Command("no"))):
            return self._say("refused", "over")
        turn = self._follow(intent)
        if self.table.proposal or self.table.asked or not (self._rolled or self.scene.state != before.state):
            return turn
        entries, moved = menu(self.scene), self.scene.state.world.room != before.state.world.room
        if self._rolled or moved or entries != menu(before):
            return _joined(turn, self._turn(turn.kind, tell_menu(self.scene, entries)))
        return turn

    @property
    def _over(self) -> bool:
        return self.engine.status(self.table.state) != "playing"

    def _read(self, line: str, earlier: Sequence[Frame] = ()) -> Intent:
        intent, line, turns_down = read_line(self.scene, line, earlier)
        if not isinstance(intent, Command):
            proposal = None if turns_down else self.table.proposal
            self.table = replace(self.table, proposal=proposal, last_line=self.table.last_line if earlier else line)
        return intent

    def _follow(self, intent: Intent) -> Turn[Table]:
        match intent:
            case Act():
                return self._act(intent)
            case Then():
                return self._in_turn(intent)
            case Travel(route):
                return self._travel(route)
            case Improvise():
                return self._improvise(intent)
            case Weigh(Act(action)) if not isinstance(action, Trial):
                return self._refusal(action) or self._answered("answer", [Passage(self.scene.say("odds.no_roll"))])
            case Weigh(deed):
                # A proposal commits to nothing, so it is the answer to how hard a thing would be.
                return self._follow(replace(deed, waits=True) if isinstance(deed, Act) else deed)
            case Inquire("look", None):
                return self._turn("answer", where_things_stand(self.scene, self.table.proposal))
            case Inquire("odds") if self.table.proposal:
                return self._propose(self.table.proposal)
            case Inquire("options" | "odds"):
                return self._answered("answer", tell_options(self.scene))
            case Choose(question, options):
                listed = numbered([option.label for option in options])
                return self._turn("clarify", (Passage(question), *listed), proposal=None, asked=options)
            case Remark(kind, key, names):
                return self._answered(kind, [Passage(self.scene.say(key, **names))])
            case Command():
                return self._obey(intent)
            case _:
                return self._reply(intent)

    def _obey(self, command: Command) -> Turn[Table]:
        table = self.table
        match command.name:
            case "yes" if table.proposal:
                return self._commit(table.proposal)
            case "yes" if len(table.asked) == 1:
                return self._again(table.asked[0].line)
            case "yes" if table.asked:
                return self._say("clarify", "which", asked=table.asked)
            case "yes":
                return self._say("refused", "no_plan")
            case "no" | "undo" | "oops" if table.proposal and not command.argument:
                return self._say("meta", "withdrawn", proposal=None)
            case "no":
                return self._say("meta", "never_mind" if table.asked else "nothing_to_withdraw")
            case "again" if command.argument or table.last_line:
                return self._again(command.argument or table.last_line)
            case "oops" if command.argument and (slip := talk.recall(self.scene, "slip")):
                return self._again(table.last_line.casefold().replace(slip, command.argument, 1))
            case "again" | "oops":
                return self._say("refused", f"no_{command.name}")
            case "back":
                ways = self.scene.situation.room.exits.values()
                way = next((way for way in ways if way.word.lower() == "back" or way.to == table.came_from), None)
                return self._act(Act(Go(way.word))) if way else self._say("refused", "no_way_back")
            case "help":
                return self._answered("meta", sheet.tell_help(self.engine.story))
            case "rules":
                return self._answered("meta", sheet.tell_rules(self.engine.story, command.argument))
            case "sheet":
                return self._answered("meta", sheet.tell_sheet(self.scene, table.breed, table.looks))
            case _:
                return replace(self._turn("meta", ()), request=f"{command.name} {command.argument}".strip())

    def _again(self, line: str) -> Turn[Table]:
        self._turn("meta", ())
        intent = self._read(line)
        return self._say("refused", "no_again") if isinstance(intent, Command) else self._follow(intent)

    def _act(self, act: Act) -> Turn[Table]:
        action, scene = act.action, self.scene
        if act.after:
            return _joined(self._carry_out(act.after), self._act(replace(act, after=None)))
        if not act.waits and (take := tool_to_take(scene, action)):
            return _joined(self._pick_up(take), self._act(act))
        if refusal := self._refusal(action):
            return refusal
        if not isinstance(action, Listed | Removal):
            return self._carry_out(action)
        if act.helper and isinstance(action, Attempt):
            from storyrunner.puppy.gm.improvise.ruling import left_to_a_friend

            if idea := left_to_a_friend(scene, action, act):
                return self._improvise(idea)
        talk.note(scene, "plan", command(scene.situation, action))
        warned = isinstance(action, Listed) and scene.wording(scene.situation.approach(action).hint).strip()
        if not (act.waits or warned) and is_safe(scene.situation, self.engine.rule(scene.state, action)):
            return self._carry_out(action, Proposal(action, label(scene, action)))
        reasons = (
            [scene.say("ideas.joins_in", it=act.helper)]
            if act.helper and self.engine.check(scene.state, action)
            else []
        )
        if act.frames or any(scene.passing.under("aid:")):
            from storyrunner.puppy.gm.improvise.preparation import eased

            action, helps = eased(scene, action, act.frames)
            reasons += helps
        return self._propose(Proposal(action, label(scene, action)), reasons)

    def _pick_up(self, take: Take) -> Turn[Table]:
        if not hindrance(self.scene.situation, take):
            return self._carry_out(take)
        state, told = handed_back(self.scene, take.id), self._aside("handed_back", it=entity_name(self.scene, take.id))
        return replace(self._turn("result", told, state=state), step="move")

    def _in_turn(self, then: Then) -> Turn[Table]:
        """One move. It stops at a plan, a question or a shut way, and lets go of a flourish at its end."""
        self._several = True
        turn = self._follow(then.steps[0])
        self._said = True
        for step in list(_distinct(then.steps))[1:]:
            turn = turn if self._interrupted(turn) else _joined(turn, self._follow(step))
        if not then.rest or self._interrupted(turn) or (turn.kind == "refused" and turn.step != "move"):
            return turn
        intent = self._read(then.rest, then.earlier)
        shapeless = isinstance(intent, Remark) and intent.kind != "refused"
        if shapeless or (isinstance(intent, Command) and intent.name != "back"):
            return turn
        return _joined(turn, self._follow(intent))

    def _interrupted(self, turn: Turn[Table]) -> bool:
        return turn.kind in ("proposal", "clarify") or self._over

    def _travel(self, route: tuple[str, ...]) -> Turn[Table]:
        """One move, which tells only the rooms where something happens, and the last."""
        step = self._act(Act(Go(route[0])))
        if not route[1:] or step.kind != "scene" or self._over or self.scene.situation.complication:
            return step
        if all(isinstance(event, ev.Moved) for event in step.events):
            room = room_name(self.scene, self.scene.state.world.room)
            step = replace(step, passages=self._aside("passing_through", room=room))
        return _joined(step, self._travel(route[1:]))

    def _improvise(self, idea: Improvise) -> Turn[Table]:
        from storyrunner.puppy.gm.improvise.ruling import NoRoll, bare_trial, rule_on

        if refusal := self._refusal(bare_trial(self.scene, idea)):
            return refusal
        ruling = rule_on(self.scene, idea)
        if isinstance(ruling, NoRoll):
            return self._turn(ruling.kind, [Passage(ruling.text)], proposal=None)
        return self._propose(Proposal(ruling.trial, ruling.label, replace(idea, frames=())), ruling.reasons)

    def _reply(self, intent: Handle | Inquire | Question | Speak | Order | Mention | Aside) -> Turn[Table]:
        from storyrunner.puppy.gm.replies import respond

        response = respond(self.scene, intent, briefly=self._several)
        if response.lapsed and (answered := self._answer_late(response.lapsed)):
            return answered
        if response.idle and self._said:
            response = response._replace(passages=())
        talk.note_topics(self.scene, (item.referent for item in response.about))
        if response.eased and self.table.proposal:
            reasons = (passage.text for passage in response.passages)
            return self._propose(replace(self.table.proposal, trial=response.eased), reasons)
        if not (response.moved or response.quiet or response.then):
            return self._answered(response.kind, response.passages)
        changes = {"proposal": None} if response.moved or response.quiet else {}
        turn = self._turn(response.kind, response.passages, **changes)
        turn = replace(turn, step="move") if changes else turn
        for action in response.quiet:
            turn = _joined(turn, replace(self._carry_out(action, quietly=True), kind=turn.kind))
        then = response.then
        return _joined(turn, self._follow(then if isinstance(then, Improvise) else Act(then))) if then else turn

    def _answer_late(self, opening: Talk) -> Turn[Table] | None:
        """A question that was put some turns ago can still be answered, and is not put again."""
        table, scene, self.scene = self.table, self.scene, self.table.scene(self.engine)
        opened, meant = self._carry_out(opening, quietly=True), self._read(table.last_line)
        if isinstance(meant, Act) and isinstance(meant.action, Reply):
            return _joined(opened, self._act(meant))
        self.table, self.scene = table, scene
        return None

    def _refusal(self, action: Action) -> Turn[Table] | None:
        """It withdraws what was waiting, so that a `yes` meant for this cannot commit to that."""
        reason = hindrance(self.scene.situation, action)
        return self._turn("refused", tell_refusal(self.scene, action, reason), proposal=None) if reason else None

    def _propose(self, proposal: Proposal, reasons: Iterable[str] = ()) -> Turn[Table]:
        self.scene.passing.erase(_WAITED)
        return self._turn("proposal", tell_proposal(self.scene, proposal, reasons), proposal=proposal)

    def _commit(self, proposal: Proposal) -> Turn[Table]:
        room, turn = self.scene.state.world.room, self._carry_out(proposal.trial, proposal)
        if proposal.idea and self.scene.state.world.room == room and not self._over:
            from storyrunner.puppy.gm.improvise.telling import thrown

            for drop in map(Drop, thrown(self.scene, proposal.idea)):
                if not hindrance(self.scene.situation, drop):
                    turn = _joined(turn, self._carry_out(drop, quietly=True))
        return turn

    def _carry_out(self, action: Action, proposal: Proposal | None = None, quietly: bool = False) -> Turn[Table]:
        before, table, plan = self.scene, self.table, proposal.label if proposal else ""
        state, events = apply_aloud(before, action, self.dice)
        state = brought_along(before, state)
        scene = self.scene = before.at(state)
        self._rolled |= proposal is not None
        deed = wanted = ""
        if proposal and (idea := proposal.idea):
            from storyrunner.puppy.gm.improvise.telling import settle_idea

            deed, wanted = settle_idea(before, scene, idea, events), idea.wanted.name if idea.wanted else ""
        remarks = () if quietly else note_action(before, scene, action, events, plan)
        passages = () if quietly else (*tell_result(before, scene, action, events, deed, wanted), *remarks)
        if isinstance(action, Ask) and state == table.state:
            return self._answered("answer", passages)
        moved = state.world.room != table.state.world.room
        went = isinstance(action, Go) and moved
        kind: Kind = "answer" if isinstance(action, Ask | Talk) else "scene" if went else "result"
        noted = tuple(memos(before, scene, action, events, plan))
        came_from = table.state.world.room if moved else table.came_from
        turn = self._turn(kind, passages, state=state, visited=scene.visited, came_from=came_from, proposal=None)
        shown = tuple(event for event in events if not isinstance(event, ev.Unlisted))
        return replace(turn, step="move", events=shown, memos=noted)

    def _answered(self, kind: Kind, *told: Iterable[Passage]) -> Turn[Table]:
        """Looking and asking leave a proposal waiting, of which the player is reminded now and then."""
        proposal = self.table.proposal
        due = proposal and self.scene.passing.tally(_WAITED) % _LINES_PER_REMINDER == 0
        reminder = self._aside("still_waiting", label=proposal.label.rstrip(".")) if proposal and due else ()
        return self._turn(kind, [passage for passages in (*told, reminder) for passage in passages])

    def _aside(self, key: str, **names: object) -> tuple[Passage]:
        return (Passage(self.scene.say(f"table.{key}", **names), "aside"),)

    def _say(self, kind: Kind, key: str, **changes: Any) -> Turn[Table]:
        return self._turn(kind, [Passage(self.scene.say(f"table.{key}"))], **changes)

    def _turn(self, kind: Kind, passages: Iterable[Passage], **changes: Any) -> Turn[Table]:
        told = tuple(passages)  # telling changes the GM's notes, so it comes first
        self.table = replace(self.table, **{"asked": (), "memory": self.scene.memory, **changes})
        self.scene = self.table.scene(self.engine)
        return Turn(self.table, kind, told)


def _distinct(steps: Sequence[Intent]) -> Iterator[Intent]:
    """In "throw the ball so that he chases it", the ball is thrown once."""
    deeds = [(one.verb, one.thing.item) if isinstance(one, Handle) and one.thing else (None, None) for one in steps]
    return (step for at, step in enumerate(steps) if not (deeds[at][1] and deeds[at] in deeds[:at]))


def _joined(first: Turn[Table], then: Turn[Table]) -> Turn[Table]:
    """Two steps as one. What was done outweighs what was only said or refused afterwards."""
    done = first.step == "move"
    return replace(
        then,
        kind=first.kind if done and then.kind in ("answer", "refused", "meta") else then.kind,
        step=first.step if done else then.step,
        passages=(*first.passages, *(one for one in then.passages if one not in first.passages)),
        events=first.events + then.events,
        memos=first.memos + then.memos,
    )
