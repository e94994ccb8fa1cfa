"""The sections of the sheet from which a GM runs a story at a real table."""

from collections.abc import Iterable, Iterator, Sequence

from storyrunner.authoring.sheets import Block, Heading, Note, Notes, Table
from storyrunner.puppy.authoring.phrases import MOMENTS, complications, name_of, rooms_in_order, walkers
from storyrunner.puppy.authoring.puppy_sheet import puppy_sheet
from storyrunner.puppy.authoring.sheet_notes import SheetNotes
from storyrunner.puppy.gm.grammar import capitalised, listing
from storyrunner.puppy.gm.narration.names import condition_name
from storyrunner.puppy.gm.narration.sheet import tell_rules
from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.story.model import Answer, Counter, Entity, Modifier, Obstacle, Room, Story, StoryEvent
from storyrunner.puppy.story.parts import parts


class GmSheet:
    def __init__(self, story: Story) -> None:
        self.story, self.notes = story, SheetNotes(story)
        self.rooms, self.walkers = rooms_in_order(story), walkers(story)
        self.first_met = {id: room.id for room in reversed(self.rooms) for id in room.here}

    def blocks(self) -> Iterator[Block]:
        story, notes = self.story, self.notes
        yield Heading(1, story.title)
        facts = {"By": story.author, "": story.about.summary, "Content note:": story.about.content_note}
        yield from (Note(lead, fact) for lead, fact in facts.items() if fact)
        yield Heading(2, "Running it")
        yield from (Note(text=told.text) for told in tell_rules(story) if told.style != "heading")
        yield from (_advice(key) for key in ("reading", "failing", "stock", "third"))
        yield from [_advice("modifiers")] * any(parts(story, Modifier))
        counters = [Table(("Counter", "Its values"), list(map(_track, story.counters.values())), "form")]
        yield from _section("Counters", counters * bool(story.counters), "counters")
        yield from _section("After each turn", self._turn(), "turn")
        anywhere = [action for action in story.actions.values() if not action.rooms]
        everywhere = [*_listed(notes.modifiers(story.modifiers)), *notes.approaches("Action", anywhere)]
        yield from _section("In every room", everywhere)
        yield from _section("On the move", (block for one in self.walkers for block in self._walker(one)), "routes")
        yield from _section("The opening", notes.aloud(story.intro))
        yield from _section("Rooms", (block for room in self.rooms for block in self._room(room)))
        raised = (block for obstacle in complications(story) for block in self._obstacle(obstacle, 3))
        yield from _section("Complications", raised, "complications")
        yield from _section("Conversations", self._conversations(), "conversations")
        others = (one for id, one in story.entities.items() if id not in self.first_met and not one.route)
        yield from _section("Met along the way", _listed(note for one in others for note in self._entity(one)))
        conditions = {f"{condition_name(story, id)}:": text for id, text in story.conditions.items()}
        told = (note for lead, text in conditions.items() for note in notes.told(lead, text))
        yield from _section("When a condition comes", _listed(told))
        yield from _section("Endings", self._endings())
        flags = (Note(text=f"☐ {name_of(story, flag)}") for flag in sorted(story.flags))
        yield from _section("Flags", _listed(flags), "flags")
        yield from puppy_sheet(story)

    def _turn(self) -> Iterator[Block]:
        """The steps of a turn that this story uses, in their order."""
        story = self.story

        def events(moment: str) -> list[Note]:
            return [note for event in story.events.values() if event.when == moment for note in self._event(event)]

        names = [one.name for one in story.entities.values() if one.meeting]
        meet = [Note(text=f"If the puppy has just come to share a room with {listing(names, 'or')}, use that meeting.")]
        walk = Note(text="Unless a complication stands, everyone under “On the move” takes a step.")
        steps = {
            "If a check failed": events("failure"),
            "If a condition came": events("condition"),
            "If the puppy is in another room": events("enter"),
            "Steps and meetings": meet * bool(names) + [walk, *meet * bool(names)] * bool(self.walkers),
            "Last, every turn": events("turn"),
        }
        rows = [(f"{number}. {step}", steps[step]) for number, step in enumerate(filter(steps.get, steps), 1)]
        yield from [Table(("In this order", "What happens"), rows, "steps")] * bool(rows)

    def _event(self, event: StoryEvent) -> Iterator[Note]:
        notes = self.notes
        where = f", in {listing(map(notes.place, event.rooms), 'or')}" if event.rooms else ""
        lead = f"{event.id.replace('_', ' ')}{where}{', once ☐' * event.once}{notes.only(event.needs)}:"
        first, *others = list(notes.outcome("", event.do)) or [Note()]
        yield from (first._replace(lead=f"{capitalised(lead)} {first.lead}".strip()), *others)

    def _walker(self, one: Entity) -> Iterator[Block]:
        yield Heading(3, capitalised(one.name))
        steps = " → ".join(f"☐ {self.notes.place(room)}" for room in one.route)
        route = Note("Route:", f"{steps}, and round again." if one.route[1:] else f"stays in {steps[2:]}.")
        hunts = [Note("Hunts the puppy", f"while {self.notes.needs(one.hunts)}.")] * bool(one.hunts)
        yield Notes([route, *hunts, *self._entity(one)])

    def _room(self, room: Room) -> Iterator[Block]:
        story, notes = self.story, self.notes
        yield Heading(3, notes.heading(room.id))
        yield from notes.aloud(room.text)
        found = list(notes.modifiers(room.modifiers))
        for event in story.events.values():
            if room.id in event.rooms:
                pointer = f"see “{event.id.replace('_', ' ')}”, under “After each turn”."
                found.append(Note(capitalised(f"{MOMENTS[event.when]}:"), pointer))
        passing = [one.name for one in self.walkers if room.id in one.route]
        found += [Note("On the route of", f"{listing(passing)}.")] if passing else []
        for one in (story.entities[id] for id in room.here if not story.entities[id].route):
            met = self.first_met[one.id]
            again = Note(capitalised(f"{one.name}."), f"Here too: see {notes.place(met)}.")
            found += self._entity(one) if met == room.id else [again]
        found += [Note("The devil who comes:", f"{notes.name(room.devil)}.")] if room.devil else []
        found += self._answers("Asked about", room.answers)
        for way in room.exits.values():
            found.append(Note(f"Go {way.word}:", f"to {notes.place(way.to)}{notes.only(way.needs)}."))
            found += notes.told(f"While {way.word} is shut:", way.text)
            found += notes.outcome(f"After going {way.word}:", way.do)
        yield Notes(found)
        yield from notes.approaches("Action", (action for action in story.actions.values() if room.id in action.rooms))
        for id in room.obstacles:
            yield from self._obstacle(story.obstacles[id], 4)

    def _entity(self, entity: Entity) -> Iterator[Note]:
        notes, name = self.notes, capitalised(entity.name)
        facts = [f"There{notes.only(entity.needs).lstrip(',')}."] * bool(entity.needs)
        facts += ["Can be carried."] * entity.portable
        if entity.removes:
            facts.append(f"Helps to remove {listing(condition_name(self.story, id) for id in entity.removes)}.")
        yield from notes.told(f"{name}:", entity.text, " ".join(facts))
        yield from notes.outcome(f"Meeting {notes.name(entity.id)}:", entity.meeting)
        if talks := [notes.talks[id] for id in entity.talk]:
            which = f"the first that holds of {listing(talks)}" if talks[1:] else talks[0]
            yield Note(f"Talking to {notes.name(entity.id)}:", f"turn to {which}.")
        yield from notes.told(f"{name}, spoken to:", entity.says)
        yield from notes.told(f"{name}, asked about anything else:", entity.unsure)
        yield from self._answers(f"{name}, asked about", entity.answers)
        yield from notes.told(f"{name}, coming with a condition:", entity.arrives)

    def _answers(self, lead: str, answers: Sequence[Answer]) -> Iterator[Note]:
        for answer in answers:
            yield from self.notes.outcome(f"{lead} {answer.about[0]}{self.notes.only(answer.needs)}:", answer.outcome)

    def _obstacle(self, obstacle: Obstacle, level: int) -> Iterator[Block]:
        notes = self.notes
        yield Heading(level, notes.heading(obstacle.id))
        facts = [f"In play{notes.only(obstacle.needs).lstrip(',')}."] * bool(obstacle.needs)
        facts += [f"Made of: {obstacle.material}."] * bool(obstacle.material)
        facts += ["Only the listed ways work."] * (not obstacle.improvise)
        yield from notes.aloud(obstacle.text)
        yield from [Note(text=" ".join(facts))] * bool(facts)
        yield from _listed(notes.modifiers(obstacle.modifiers))
        yield from notes.approaches("Approach", obstacle.approaches.values())
        yield Notes([*notes.outcome("Any success:", obstacle.success), *notes.failures(obstacle.failure)])

    def _conversations(self) -> Iterator[Block]:
        notes = self.notes
        for id, conversation in self.story.conversations.items():
            yield Heading(3, f"{notes.talks[id]}: {capitalised(id.replace('_', ' '))}")
            yield from [Note(text=f"Talking opens it{notes.only(conversation.needs)[1:]}.")] * bool(conversation.needs)
            yield from notes.aloud(conversation.text)
            yield from notes.approaches("Choice", conversation.choices.values())

    def _endings(self) -> Iterator[Block]:
        for id, ending in self.story.endings.items():
            yield Heading(3, f"{self.notes.heading(id)} ({ending.result})")
            yield from self.notes.aloud(ending.text)
        if self.story.defeat:
            yield Heading(3, "The sixth permanent condition (lost)")
            yield from self.notes.aloud(self.story.defeat)


def _track(counter: Counter) -> tuple[str, str]:
    """A box for each value, with the first one filled."""
    boxes = (
        f"{'■' if value == counter.start else '☐'} {value}" + f" ({counter.word(value)})" * bool(counter.words)
        for value in range(counter.max + 1)
    )
    label = counter.id.replace("_", " ")
    told = "secret" if not counter.shown else f"to the player, “{counter.name}”" * (counter.name != label)
    return capitalised(label) + f" ({told})" * bool(told), " · ".join(boxes)


def _listed(notes: Iterable[Note]) -> list[Block]:
    return [Notes(found)] if (found := list(notes)) else []


def _section(title: str, blocks: Iterable[Block], advice: str = "") -> list[Block]:
    inside = list(blocks)
    return [Heading(2, title), *([_advice(advice)] if advice else []), *inside] if inside else []


def _advice(key: str) -> Note:
    return Note(text=ways_to_say(f"printed.{key}")[0])
