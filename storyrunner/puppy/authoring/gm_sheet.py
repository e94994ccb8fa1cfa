"""A story as a GM runs it at a real table."""

from collections.abc import Iterable, Iterator, Sequence
from math import prod

from storyrunner.authoring.sheets import Aloud, Block, Heading, Note, Notes, Table
from storyrunner.puppy.authoring.phrases import (
    branches,
    check_words,
    complications,
    name_of,
    need_words,
    rooms_in_order,
)
from storyrunner.puppy.authoring.puppy_sheet import puppy_sheet
from storyrunner.puppy.gm.grammar import capitalised, definite, listing
from storyrunner.puppy.gm.narration.names import condition_name, percent
from storyrunner.puppy.gm.narration.sheet import tell_rules
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.story.model import (
    NO_OBSTACLE,
    Answer,
    Approach,
    Entity,
    Failure,
    Needs,
    Obstacle,
    Outcome,
    Room,
    Story,
    Text,
)
from storyrunner.puppy.tables import CONDITION_IDS

_MODIFIERS_SHOWN = (-2, 0, 3)
_NAME = "(name)"


class GmSheet:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.rooms = rooms_in_order(story)
        # Rooms are numbered, complications are C1 onwards and endings E1 onwards, so that each can be turned to.
        sections = {
            "": [room.id for room in self.rooms],
            "C": [o.id for o in complications(story)],
            "E": list(story.endings),
        }
        self.numbers = {id: f"{letter}{number}" for letter, ids in sections.items() for number, id in enumerate(ids, 1)}
        self.first_met = {id: room.id for room in reversed(self.rooms) for id in room.here}

    def blocks(self) -> Iterator[Block]:
        story = self.story
        yield Heading(1, story.title)
        facts = {"By": story.author, "": story.about.summary, "Content note:": story.about.content_note}
        yield from (Note(lead, fact) for lead, fact in facts.items() if fact)
        yield Heading(2, "Running it")
        yield from (Note(text=told.text) for told in tell_rules(story) if told.style != "heading")
        yield from (_advice(key) for key in ("reading", "failing", "stock", "third"))
        yield from _section("The opening", self._aloud(story.intro))
        yield from _section("Rooms", (block for room in self.rooms for block in self._room(room)))
        raised = [block for obstacle in complications(story) for block in self._obstacle(obstacle, 3)]
        yield from _section("Complications", [_advice("complications"), *raised] if raised else [])
        others = [note for id, one in story.entities.items() if id not in self.first_met for note in self._entity(one)]
        yield from _section("Met along the way", [Notes(others)] if others else [])
        told = [
            note for id, text in story.conditions.items() for note in self._told(f"{condition_name(story, id)}:", text)
        ]
        yield from _section("When a condition comes", [Notes(told)] if told else [])
        yield from _section("Endings", self._endings())
        flags = [Note(text=f"☐ {name_of(story, flag)}") for flag in sorted(story.flags)]
        yield from _section("Flags", [_advice("flags"), Notes(flags)] if flags else [])
        yield from puppy_sheet(story)

    def _room(self, room: Room) -> Iterator[Block]:
        yield Heading(3, self._heading(room.id))
        yield from self._aloud(room.text)
        notes: list[Note] = []
        for id in room.here:
            met = self.first_met[id]
            again = Note(capitalised(f"{name_of(self.story, id)}."), f"Here too: see {self._place(met)}.")
            notes += self._entity(self.story.entities[id]) if met == room.id else [again]
        notes += [Note("The devil who comes:", f"{self._name(room.devil)}.")] if room.devil else []
        notes += self._answers("Asked about", room.answers)
        for way in room.exits.values():
            notes.append(Note(f"Go {way.word}:", f"to {self._place(way.to)}{self._only(way.needs)}."))
            notes += self._told(f"While {way.word} is shut:", way.text)
        yield Notes(notes)
        for id in room.obstacles:
            yield from self._obstacle(self.story.obstacles[id], 4)

    def _entity(self, entity: Entity) -> Iterator[Note]:
        name = capitalised(entity.name)
        facts = [f"There{self._only(entity.needs).lstrip(',')}."] * bool(entity.needs)
        facts += ["Can be carried."] * entity.portable
        facts += [f"Helps to remove {listing(condition_name(self.story, id) for id in entity.removes)}."] * bool(
            entity.removes
        )
        yield from self._told(f"{name}:", entity.text, " ".join(facts))
        yield from self._told(f"{name}, spoken to:", entity.says)
        yield from self._told(f"{name}, asked about anything else:", entity.unsure)
        yield from self._answers(f"{name}, asked about", entity.answers)
        yield from self._told(f"{name}, coming with a condition:", entity.arrives)

    def _answers(self, lead: str, answers: Sequence[Answer]) -> Iterator[Note]:
        for answer in answers:
            effects = self._effects(Outcome(set=answer.set, give=answer.give))
            yield from self._told(f"{lead} {answer.about[0]}{self._only(answer.needs)}:", answer.text, effects)

    def _obstacle(self, obstacle: Obstacle, level: int) -> Iterator[Block]:
        yield Heading(level, self._heading(obstacle.id))
        facts = [f"In play{self._only(obstacle.needs).lstrip(',')}."] * bool(obstacle.needs)
        facts += [f"Made of: {obstacle.material}."] * bool(obstacle.material)
        facts += ["Only the listed ways work."] * (not obstacle.improvise)
        yield from self._aloud(obstacle.text)
        yield from [Note(text=" ".join(facts))] * bool(facts)
        rows = [self._approach(approach) for approach in obstacle.approaches.values()]
        yield from [Table(("Approach", "Check", "Odds at -2 / 0 / +3", "What happens"), rows, "approaches")] * bool(
            rows
        )
        yield Notes([*self._outcome("Any success:", obstacle.success), *self._failures(obstacle.failure)])

    def _approach(self, approach: Approach) -> Sequence[str | Sequence[Note]]:
        label = capitalised(approach.label.replace("{name}", _NAME).rstrip(".")) + self._only(approach.needs)
        label += " (a bite)" * approach.bite + " (secret: do not offer it)" * approach.hidden
        chances = (
            prod(self.story.rules.ways_to_pass(modifier, difficulty) / 36 for _, difficulty in approach.check)
            for modifier in _MODIFIERS_SHOWN
        )
        happens = [
            *self._told("Beforehand:", approach.hint),
            *self._outcome("Success:" * bool(approach.hint or approach.failure), approach.success),
            *self._failures(approach.failure),
        ]
        odds = " / ".join(map(percent, chances)) if approach.check else "sure"
        return label, check_words(approach.check), odds, happens

    def _failures(self, failure: Failure) -> Iterator[Note]:
        for entry, outcome in branches(failure):
            lead, own = "Third mark:" if entry == "third" else f"{entry.capitalize()}:", ""
            if entry != "third" and not (outcome.obstacle or outcome.goto):
                own = f"Make up {'an easy' if entry in ('partial', 'near') else 'a hard'} complication."
            yield from self._outcome(lead, outcome, own)

    def _outcome(self, lead: str, outcome: Outcome | None, after: str = "") -> Iterator[Note]:
        if outcome:
            yield from self._told(lead, outcome.text, f"{self._effects(outcome)} {after}".strip())

    def _effects(self, outcome: Outcome) -> str:
        obstacles = self.story.obstacles
        effects = [f"set {self._name(id)}" for id in outcome.set]
        for id in outcome.unset:
            effects.append(f"put {self._name(id)} back in the way" if id in obstacles else f"unset {self._name(id)}")
        effects += [f"the puppy gains {self._name(id)}" for id in outcome.give]
        effects += [f"the puppy loses {self._name(id)}" for id in outcome.lose]
        effects += [f"go to {self._place(outcome.goto)}"] if outcome.goto else []
        if outcome.obstacle:
            raised = outcome.obstacle
            effects.append("no new complication" if raised == NO_OBSTACLE else f"raise {self._place(raised)}")
        return f"→ {capitalised('; '.join(effects))}." if effects else ""

    def _endings(self) -> Iterator[Block]:
        for id, ending in self.story.endings.items():
            yield Heading(3, f"{self._heading(id)} ({ending.result})")
            yield from self._aloud(ending.text)
        if self.story.defeat:
            yield Heading(3, "The sixth permanent condition (lost)")
            yield from self._aloud(self.story.defeat)

    def _variants(self, text: Text) -> Iterator[tuple[str, str]]:
        """When each is told, and its words."""
        for index, variant in enumerate(text):
            when = (
                f"{'else ' * bool(index)}if {self._needs(variant.needs)}:"
                if variant.needs
                else "otherwise:" * bool(index)
            )
            yield capitalised(when), variant.text.replace("{name}", _NAME).strip()

    def _aloud(self, text: Text) -> Iterator[Aloud]:
        return (Aloud(words, when) for when, words in self._variants(text) if words)

    def _told(self, lead: str, text: Text, after: str = "") -> Iterator[Note]:
        variants = list(self._variants(text)) or [("", "")] * bool(after)
        for when, words in variants:
            yield Note(capitalised(f"{lead} {when}".strip()), after, words)

    def _only(self, needs: Needs) -> str:
        return f", only if {self._needs(needs)}" if needs else ""

    def _needs(self, needs: Needs) -> str:
        return need_words(needs, self._need)

    def _need(self, id: str, negated: bool) -> str:
        story, no = self.story, "not " * negated
        if id in CONDITION_IDS or id in story.entities:
            what = condition_name(self.story, id) if id in CONDITION_IDS else self._name(id)
            return f"the puppy {'does not have' if negated else 'has'} {what}"
        if id in story.rooms:
            return f"the puppy is {no}in {self._place(id)}"
        if id in story.obstacles:
            return f"the puppy is {no}past {self._name(id)}"
        return f"{self._name(id)} is {no}set"

    def _name(self, id: str) -> str:
        name = name_of(self.story, id)
        return f"“{name}”" if id in self.story.flags or id in self.story.endings else definite(name)

    def _place(self, id: str) -> str:
        return f"{self._name(id)} ({self.numbers[id]})" if id in self.numbers else self._name(id)

    def _heading(self, id: str) -> str:
        name = capitalised(name_of(self.story, id))
        return f"{self.numbers[id]}: {name}" if id in self.numbers else name


def _section(title: str, blocks: Iterable[Block]) -> list[Block]:
    inside = list(blocks)
    return [Heading(2, title), *inside] if inside else []


def _advice(key: str) -> Note:
    return Note(text=ways_to_say(f"printed.{key}")[0])
