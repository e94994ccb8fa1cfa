"""One line at the table: the player says something, and the GM answers.

The parts of the GM that deal with free text are imported when first needed, so that play starts at once.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from storyrunner.core.dice import Dice
from storyrunner.core.game import Kind, Memo, Passage, Turn
from storyrunner.puppy.gm.heard import note_heard
from storyrunner.puppy.gm.improvise.leaning import note_roll
from storyrunner.puppy.gm.intents import (
    Act,
    Choose,
    Command,
    Improvise,
    Inquire,
    Intent,
    Remark,
    Then,
    Travel,
    Weigh,
)
from storyrunner.puppy.gm.narration import sheet
from storyrunner.puppy.gm.narration.memos import memos
from storyrunner.puppy.gm.narration.names import label, room_name
from storyrunner.puppy.gm.narration.odds import tell_odds
from storyrunner.puppy.gm.narration.refusal import tell_refusal
from storyrunner.puppy.gm.narration.result import tell_ending, tell_result
from storyrunner.puppy.gm.narration.room import describe_room
from storyrunner.puppy.gm.pronouns import note_proposed, note_topic, note_tried
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules import events as ev
from storyrunner.puppy.rules.actions import Action, Ask, Attempt, Go, Listed, Removal, Take, Talk
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.table.menu import menu, numbered, tell_menu, tell_options
from storyrunner.puppy.table.reading import PLAIN, read_line, turns_down
from storyrunner.puppy.table.rolling import apply_aloud
from storyrunner.puppy.table.state import Proposal, Table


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
    def __init__(self, engine: Engine, table: Table, dice: Dice) -> None:
        self.engine, self.table, self.dice = engine, table, dice
        self.scene = table.scene(engine)

    def respond(self, line: str) -> Turn[Table]:
        over = self.engine.status(self.table.state) != "playing"
        intent = PLAIN.get(line.lower()) if over else self._read(line)
        if over and (intent is None or intent in (Command("yes"), Command("no"))):
            return self._say("refused", "over")
        assert intent
        return self._obey(intent) if isinstance(intent, Command) else self._follow(intent)

    def _read(self, line: str) -> Intent:
        intent, line = read_line(self.scene, line)
        if not isinstance(intent, Command) and turns_down(self.scene, line):
            self.table = replace(self.table, proposal=None)
        if not isinstance(intent, Command):
            note_topic(self.scene, intent)
            unknown = intent.unknown_word if isinstance(intent, Remark) else ""
            self.table = replace(self.table, last_line=line, unknown_word=unknown)
        return intent

    def _follow(self, intent: Intent) -> Turn[Table]:
        match intent:
            case Act(action, Ask() as ask):
                return self._ask_then(ask, action)
            case Act(action, helper=helper):
                return self._act(action, [self.scene.say("ideas.joins_in", it=helper)] if helper else ())
            case Then(first, rest):
                return self._one_then(first, rest)
            case Travel(route):
                return self._travel(route)
            case Improvise():
                return self._improvise(intent)
            case Weigh(deed):
                return self._weigh(deed)
            case Inquire("look", None):
                return self._turn("answer", where_things_stand(self.scene, self.table.proposal))
            case Inquire("options"):
                return self._answered("answer", tell_options(self.scene))
            case Inquire():
                return self._inquire(intent)
            case Choose(question, options):
                listed = numbered([option.label for option in options])
                return self._turn("clarify", (Passage(question), *listed), proposal=None, asked=options)
            case Remark(kind, text):
                return self._answered(kind, [Passage(text)])
            case Command():
                return self._obey(intent)

    def _obey(self, command: Command) -> Turn[Table]:
        table = self.table
        match command.name:
            case "yes" if table.proposal:
                return self._carry_out(table.proposal.trial, table.proposal)
            case "yes" if len(table.asked) == 1:
                return self.respond("1")
            case "yes":
                return (
                    self._say("clarify", "which", asked=table.asked) if table.asked else self._say("refused", "no_plan")
                )
            case "no" | "undo" | "oops" if table.proposal and not (command.argument and table.unknown_word):
                return self._say("meta", "withdrawn", proposal=None)
            case "no":
                return self._say("meta", "never_mind" if table.asked else "nothing_to_withdraw")
            case "again" if table.last_line:
                return self._follow(self._read(table.last_line))
            case "oops" if command.argument and table.unknown_word in table.last_line.casefold() and table.unknown_word:
                return self._follow(
                    self._read(table.last_line.casefold().replace(table.unknown_word, command.argument, 1))
                )
            case "again" | "oops":
                return self._say("refused", f"no_{command.name}")
            case "back":
                ways = self.scene.situation.room.exits.values()
                way = next((way for way in ways if way.word.lower() == "back" or way.to == table.came_from), None)
                return self._act(Go(way.word)) if way else self._say("refused", "no_way_back")
            case "help":
                return self._answered("meta", sheet.tell_help(self.engine.story))
            case "rules":
                return self._answered("meta", sheet.tell_rules(self.engine.story, command.argument))
            case "sheet":
                return self._answered("meta", sheet.tell_sheet(self.scene, table.breed, table.looks))
            case _:
                return Turn(table, "meta", request=f"{command.name} {command.argument}".strip())

    def _act(self, action: Action, reasons: Iterable[str] = ()) -> Turn[Table]:
        if refusal := self._refusal(action):
            return refusal
        if isinstance(action, Attempt):
            note_proposed(self.scene, action)
        if isinstance(action, Listed | Removal):
            return self._propose(Proposal(action, label(self.scene, action)), reasons)
        return self._carry_out(action)

    def _ask_then(self, ask: Ask, action: Action) -> Turn[Table]:
        told = self.scene.tell(self.scene.situation.answer(ask).text)
        asked = self._carry_out(ask)
        proposed = Exchange(self.engine, asked.state, self.dice)._act(action)
        return replace(asked, state=proposed.state, kind=proposed.kind, passages=(*told, *proposed.passages))

    def _one_then(self, first: Take | Go, rest: str) -> Turn[Table]:
        """One move. The rest is let go if it is a flourish that the GM can make nothing of."""
        taken = self._carry_out(first, with_menu=False)
        then = Exchange(self.engine, taken.state, self.dice)
        intent = then._read(rest)
        aimless = isinstance(intent, Improvise) and not intent.target
        shapeless = isinstance(intent, Choose) and not intent.options
        flourish = aimless or shapeless or isinstance(intent, Remark | Command)
        if flourish or (turn := then._follow(intent)).kind == "refused":
            return replace(taken, passages=(*taken.passages, *tell_menu(self.scene, menu(self.scene))))
        told, events, noted = (*taken.passages, *turn.passages), taken.events + turn.events, taken.memos + turn.memos
        kind = taken.kind if turn.kind == "answer" else turn.kind
        return replace(turn, kind=kind, step="move", passages=told, events=events, memos=noted)

    def _travel(self, route: tuple[str, ...]) -> Turn[Table]:
        """One move, which tells only the room where it ends."""
        step = self._act(Go(route[0]))
        if not route[1:] or step.kind != "scene":
            return step
        rest = Exchange(self.engine, step.state, self.dice)._travel(route[1:])
        through = self._aside("passing_through", room=room_name(self.scene, step.state.state.world.room))
        events, noted = step.events + rest.events, step.memos + rest.memos
        return replace(rest, step="move", passages=(*through, *rest.passages), events=events, memos=noted)

    def _improvise(self, idea: Improvise) -> Turn[Table]:
        from storyrunner.puppy.gm.improvise.ruling import NoRoll, bare_trial, rule_on

        if refusal := self._refusal(bare_trial(self.scene, idea)):
            return refusal
        ruling = rule_on(self.scene, idea)
        if isinstance(ruling, NoRoll):
            return self._turn(ruling.kind, [Passage(ruling.text)], proposal=None)
        return self._propose(Proposal(ruling.trial, ruling.label, idea), ruling.reasons)

    def _weigh(self, deed: Act | Improvise) -> Turn[Table]:
        """Asking how hard a thing would be is to propose it, since a proposal commits to nothing."""
        if isinstance(deed, Improvise) or isinstance(deed.action, Listed | Removal):
            return self._follow(deed)
        return self._refusal(deed.action) or self._answered("answer", [Passage(self.scene.say("odds.no_roll"))])

    def _inquire(self, inquiry: Inquire) -> Turn[Table]:
        from storyrunner.puppy.gm.answering import answer

        response = answer(self.scene, inquiry)
        if response.action:
            turn = self._act(response.action)
            return replace(turn, passages=(*response.passages, *turn.passages))
        if response.moved:
            return replace(self._turn(response.kind, response.passages, proposal=None), step="move")
        return self._answered(response.kind, response.passages)

    def _refusal(self, action: Action) -> Turn[Table] | None:
        """It withdraws what was waiting, so that a `yes` meant for this cannot commit to that."""
        reason = hindrance(self.scene.situation, action)
        return self._turn("refused", tell_refusal(self.scene, action, reason), proposal=None) if reason else None

    def _propose(self, proposal: Proposal, reasons: Iterable[str] = ()) -> Turn[Table]:
        return self._turn("proposal", tell_proposal(self.scene, proposal, reasons), proposal=proposal)

    def _carry_out(self, action: Action, proposal: Proposal | None = None, with_menu: bool = True) -> Turn[Table]:
        before, table = self.scene, self.table
        state, events = apply_aloud(before, action, self.dice)
        scene = self.scene = before.at(state)
        deed = wanted = ""
        if proposal and (idea := proposal.idea):
            from storyrunner.puppy.gm.improvise.telling import settle_idea

            deed, wanted = settle_idea(before, scene, idea, events), idea.wanted.name if idea.wanted else ""
        note_roll(before, self.engine.check(table.state, action))
        if isinstance(action, Ask):
            note_heard(scene, action)
        elif isinstance(action, Attempt):
            note_tried(scene, action)
        passages = list(tell_result(before, scene, action, events, deed, wanted))
        if isinstance(action, Ask) and state == table.state:
            return self._answered("answer", passages)
        moved = state.world.room != table.state.world.room
        if with_menu and (proposal or moved or menu(scene) != menu(before)):
            passages += tell_menu(scene, menu(scene))
        kind: Kind = (
            "answer" if isinstance(action, Ask | Talk) else "scene" if isinstance(action, Go) and moved else "result"
        )
        noted: tuple[Memo, ...] = tuple(memos(before, scene, action, events, proposal.label if proposal else ""))
        came_from = table.state.world.room if moved else table.came_from
        turn = self._turn(kind, passages, state=state, visited=scene.visited, came_from=came_from, proposal=None)
        shown = tuple(event for event in events if not isinstance(event, ev.Unlisted))
        return replace(turn, step="move", events=shown, memos=noted)

    def _answered(self, kind: Kind, *told: Iterable[Passage]) -> Turn[Table]:
        """Looking and asking leave a proposal waiting."""
        proposal = self.table.proposal
        reminder = self._aside("still_waiting", label=proposal.label.rstrip(".")) if proposal else ()
        return self._turn(kind, [passage for passages in (*told, reminder) for passage in passages])

    def _aside(self, key: str, **names: object) -> tuple[Passage]:
        return (Passage(self.scene.say(f"table.{key}", **names), "aside"),)

    def _say(self, kind: Kind, key: str, **changes: Any) -> Turn[Table]:
        return self._turn(kind, [Passage(self.scene.say(f"table.{key}"))], **changes)

    def _turn(self, kind: Kind, passages: Iterable[Passage], **changes: Any) -> Turn[Table]:
        told = tuple(passages)  # telling changes the GM's notes, so it comes first
        return Turn(replace(self.table, **{"asked": (), "memory": self.scene.memory, **changes}), kind, told)
