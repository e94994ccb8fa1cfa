"""House of Tortured Puppies as the runner's `Game`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from storyrunner.content.errors import UserError
from storyrunner.content.problems import Position
from storyrunner.content.safe_text import tidy_line
from storyrunner.core.dice import D6, Dice
from storyrunner.core.game import Document, Identity, Memo, Passage, Turn
from storyrunner.puppy import NAME
from storyrunner.puppy.breeds import default_breed, parse_puppy
from storyrunner.puppy.commands import read_command
from storyrunner.puppy.gm.memory import Memory
from storyrunner.puppy.gm.narration import sheet
from storyrunner.puppy.gm.narration.conditions import tell_effect
from storyrunner.puppy.gm.narration.names import room_name
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.rules.actions import trial_id
from storyrunner.puppy.rules.dog import give_condition
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.start import PLACING, starting_state
from storyrunner.puppy.story.model import Story, Variant
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.table import making, menu, saving
from storyrunner.puppy.table.exchange import Exchange, where_things_stand
from storyrunner.puppy.table.looks import concerns
from storyrunner.puppy.table.state import Question, Table
from storyrunner.puppy.tables import PERMANENT, SKILLS

_EVERYDAY = ("look", "inventory", "sheet", "hint", "map", "exits", "help", "rules", "again", "back")
_MENU_SWITCH = re.compile(r"(?:turn |switch )?(?:the )?menus? (on|off)[.!]?")
_AFTER_THE_END = ("undo", "restart", "quit")


class PuppyGame:
    dice = (D6,)

    def __init__(self, story: Story, options: Document) -> None:
        self.story, self.engine, self._options = story, Engine(story), options

    @cached_property
    def identity(self) -> Identity:
        story = self.story
        landmarks = frozenset((*story.rooms, *story.obstacles, *story.entities))
        return Identity(NAME, story.title, landmarks, frozenset(story.endings))

    def start(self, seed: int, dice: Dice) -> Turn[Table]:
        options = self._options
        build = parse_puppy(str(options["puppy"])) if "puppy" in options else default_breed()
        name = making.checked_name(tidy_line(str(options.get("name", ""))))
        ready = any(flag in options for flag in ("puppy", *PLACING))
        first: Question | None = None if ready else "breed" if name else "name"
        state = starting_state(self.engine, build.base, options)
        table = Table(
            seed, name or making.DEFAULT_NAME, build.name, state, making=first, visited=frozenset({state.world.room})
        )
        turn = self._ask(table) if first else self._begin(table, dice)
        return replace(turn, kind="scene", passages=(*self._title_page(), *turn.passages))

    def respond(self, state: Table, line: str, dice: Dice) -> Turn[Table]:
        if not state.making and (switched := _MENU_SWITCH.fullmatch(line.lower())):
            scene = state.scene(self.engine)
            told = tuple(menu.switch(scene, switched[1]))
            return Turn(replace(state, memory=scene.memory), "meta", told)
        if not state.making:
            return Exchange(self.engine, state, dice).respond(line)
        if line.lower() in ("help", "?", "rules"):
            manual = sheet.tell_rules(self.story) if line.lower() == "rules" else sheet.tell_help(self.story)
            return Turn(state, "meta", (*manual, *making.question(self.story, state)))
        if read_command(self.engine.view(state.state), line):
            # A script that starts to play has no use for the questions.
            begun = self._begin(replace(state, looks=""), dice)
            turn = self.respond(begun.state, line, dice)
            return replace(turn, step="move", passages=begun.passages + turn.passages, memos=begun.memos + turn.memos)
        try:
            table = making.answered(state, line)
        except UserError as error:
            return Turn(state, "clarify", (Passage(str(error)),))
        return replace(self._ask(table) if table.making else self._begin(table, dice), step="move")

    def in_setup(self, state: Table) -> bool:
        return state.making is not None

    def claims(self, state: Table, line: str) -> bool:
        verb, _, rest = line.lower().partition(" ")
        if state.making or self._over(state):
            return False
        if verb.rstrip(".!") == "undo":
            return state.proposal is not None
        situation = self.engine.view(state.state)
        phrases = {say.lower() for _, approach in situation.approaches() for say in approach.say}
        friends = (e for e in situation.in_reach if e.kind == "puppy")
        names = {_bare(name) for friend in friends for name in (friend.name, *friend.aka)}
        return line.lower() in phrases or (verb == "save" and _bare(rest) in names - {""})

    def describe(self, state: Table) -> tuple[Passage, ...]:
        if state.making:
            return tuple(making.question(self.story, state))
        return tuple(where_things_stand(state.scene(self.engine), state.proposal))

    def choices(self, state: Table) -> Sequence[str]:
        if state.making:
            return making.choices(state)
        if self._over(state):
            return _AFTER_THE_END
        if state.proposal:
            return ("yes", "no")
        return [option.line for option in state.asked] or menu.commands(state.scene(self.engine)) or ("look", "hint")

    def completions(self, state: Table) -> Sequence[str]:
        if state.making or self._over(state):
            return self.choices(state)
        from storyrunner.puppy.table.completing import completions

        scene = state.scene(self.engine)
        labels = (entry.label for entry in menu.menu(scene))
        return (*(("yes", "no") if state.proposal else ()), *labels, *completions(scene), *_EVERYDAY)

    def summary(self, state: Table) -> Document:
        (world, dog), situation = state.state, self.engine.view(state.state)
        return {
            "status": self.engine.status(state.state),
            "room": world.room,
            "complication": world.complication,
            "marks": dog.marks,
            "modifiers": {skill: dog.modifier(skill) for skill in SKILLS},
            "conditions": sorted(dog.held),
            "carrying": sorted(entity.id for entity in situation.carried),
            "proposal": self._proposed(state),
            "name": state.name,
            "ending": world.ending,
            "counters": {id: situation.counter(id) for id in self.story.counters},
            "conversation": world.conversation,
        }

    def status_bar(self, state: Table) -> Sequence[str]:
        return (self.story.title,) if state.making else sheet.status_bar(state.scene(self.engine))

    def dump(self, state: Table) -> Document:
        return saving.dump(self.engine, state)

    def load(self, saved: Document, earlier: Iterator[Document]) -> tuple[Table, Sequence[str]]:
        return saving.load(self.engine, saved, earlier)

    def rewind(self, state: Table, earlier: Table) -> Table:
        """The GM's rulings stand, unless `restart` is what is taken back."""
        lasting = (state if state.seed == earlier.seed else earlier).memory.lasting
        return replace(earlier, memory=Memory(lasting, earlier.memory.passing), proposal=None, asked=())

    def authored(self) -> Mapping[Position, str]:
        return {variant.at: variant.text for variant in parts(self.story, Variant) if variant.text.strip()}

    def explain(self, state: Table, line: str) -> Sequence[Passage]:
        from storyrunner.puppy.gm.reading.explaining import explain

        return tuple(explain(state.scene(self.engine), line))

    def _over(self, table: Table) -> bool:
        return self.engine.status(table.state) != "playing"

    def _proposed(self, table: Table) -> Document | None:
        if table.proposal is None:
            return None
        check = self.engine.check(table.state, table.proposal.trial)
        chance = round(table.state.dog.chance(check, self.story.rules), 4)
        return {"action": trial_id(table.proposal.trial), "check": dict(check), "chance": chance}

    def _title_page(self) -> Iterator[Passage]:
        story = self.story
        yield Passage(f"{story.title}, by {story.author}" if story.author else story.title, "heading")
        yield Passage(ways_to_say("making.about", story)[0], "aside")

    def _ask(self, table: Table) -> Turn[Table]:
        return Turn(table, "clarify", tuple(making.question(self.story, table)))

    def _begin(self, table: Table, dice: Dice) -> Turn[Table]:
        dog, given = table.state.dog, []
        for skill in concerns(table.looks).lacking if table.looks else ():
            dog, event = give_condition(dog, PERMANENT[skill], skill, self.story.rules, dice)
            given.append(event)
        state = table.state._replace(dog=dog)
        table = replace(table, state=state, making=None)
        scene = table.scene(self.engine)
        passages = (
            *(passage for event in given for passage in tell_effect(scene, event)),
            Passage(scene.say("table.you_are", breed=table.breed, skills=sheet.skills_line(dog)), "aside"),
            *scene.tell(self.story.intro),
            *where_things_stand(scene, None),
            Passage(scene.say("table.how_to_play"), "aside"),
        )
        memo = Memo(scene.say("memos.began", breed=table.breed, room=room_name(scene, state.world.room)), True)
        return Turn(replace(table, memory=scene.memory), "scene", passages, tuple(given), memos=(memo,))


def _bare(name: str) -> str:
    return re.sub(r"^(the|an?) ", "", name.lower().strip(" .!"))
