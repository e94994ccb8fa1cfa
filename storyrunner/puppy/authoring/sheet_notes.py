"""Texts, needs, outcomes and approaches as the printed sheet words them, with the number of each place to turn to."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import prod

from storyrunner.authoring.sheets import Aloud, Note, Table
from storyrunner.puppy.authoring.phrases import (
    branches,
    cases,
    check_words,
    complications,
    if_words,
    name_of,
    need_words,
    rooms_in_order,
)
from storyrunner.puppy.gm.grammar import capitalised, definite, listing
from storyrunner.puppy.gm.narration.names import condition_name, percent
from storyrunner.puppy.story.model import NO_OBSTACLE, Approach, Failure, Modifier, Need, Needs, Outcome, Story, Text
from storyrunner.puppy.tables import CONDITION_IDS

_SKILLS_SHOWN = (-2, 0, 3)
_COMPARED = {">=": "{} or more", ">": "more than {}", "<=": "{} or less", "<": "less than {}", "=": "{}"}


class SheetNotes:
    def __init__(self, story: Story) -> None:
        self.story = story
        # Rooms are numbered from 1, complications from C1, endings from E1 and conversations from T1.
        sections = {
            "": [room.id for room in rooms_in_order(story)],
            "C": [obstacle.id for obstacle in complications(story)],
            "E": list(story.endings),
        }
        self.numbers = {id: f"{letter}{number}" for letter, ids in sections.items() for number, id in enumerate(ids, 1)}
        self.talks = {id: f"T{number}" for number, id in enumerate(story.conversations, 1)}

    def name(self, id: str) -> str:
        name, story = name_of(self.story, id), self.story
        return f"“{name}”" if id in story.flags or id in story.endings or id in story.counters else definite(name)

    def place(self, id: str) -> str:
        return f"{self.name(id)} ({self.numbers[id]})" if id in self.numbers else self.name(id)

    def heading(self, id: str) -> str:
        name = capitalised(name_of(self.story, id))
        return f"{self.numbers[id]}: {name}" if id in self.numbers else name

    def with_blanks(self, words: str) -> str:
        """A placeholder becomes what to say in its place, in brackets."""

        def blank(found: re.Match[str]) -> str:
            is_filled_in = found[1] == "name" or found[1] in self.story.counters
            return f"({found[1].replace('_', ' ')})" if is_filled_in else found[0]

        return re.sub(r"\{(\w+)\}", blank, words).strip()

    def aloud(self, text: Text) -> Iterator[Aloud]:
        return (Aloud(words, _lead("", when)) for when, words in self._variants(text) if words)

    def told(self, lead: str, text: Text, after: str = "", when: tuple[str, ...] = ()) -> Iterator[Note]:
        for own, words in list(self._variants(text)) or [((), "")] * bool(after):
            yield Note(_lead(lead, when + own), after, words)

    def _variants(self, text: Text, when: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
        """When each is told, and its words."""
        for index, variant in enumerate(text):
            own, count = (*when, if_words(variant.needs, index, self._need)), len(variant.turns)
            if not variant.order:
                yield own, self.with_blanks(variant.text)
            for number, inner in enumerate(variant.turns, 1):
                turns = {
                    "first": "the first time" if number == 1 else "later",
                    "cycle": f"in turn, {number} of {count}",
                    "shuffle": f"in any order, {number} of {count}",
                }
                yield from self._variants(inner, (*own, turns[variant.order or ""] * (count > 1)))

    def only(self, needs: Needs) -> str:
        return f", only if {self.needs(needs)}" if needs else ""

    def needs(self, needs: Needs) -> str:
        return need_words(needs, self._need)

    def _need(self, need: Need) -> str:
        story, id, no = self.story, need.id, "not " * need.negated
        if need.test in _COMPARED:
            return f"{self.name(id)} is {no}{_COMPARED[need.test].format(need.number)}"
        if need.test == "visited":
            return f"the puppy has {'never ' * need.negated}left {self.place(id)}{' before' * (not need.negated)}"
        if need.test == "here":
            return f"{self.name(id)} is {no}in the room"
        if id in CONDITION_IDS or id in story.entities:
            what = condition_name(story, id) if id in CONDITION_IDS else self.name(id)
            return f"the puppy {'does not have' if need.negated else 'has'} {what}"
        if id in story.rooms:
            return f"the puppy is {no}in {self.place(id)}"
        if id in story.obstacles:
            return f"the puppy is {no}past {self.name(id)}"
        return f"{self.name(id)} is {no}set"

    def modifiers(self, modifiers: Iterable[Modifier]) -> Iterator[Note]:
        for modifier in modifiers:
            by = modifier.by if isinstance(modifier.by, int) else f"the number of {self.name(modifier.by)}"
            skills = f", for {listing(modifier.skills)}" if modifier.skills else ""
            lead = f"{'Harder' if modifier.harder else 'Easier'} by {by}{skills}{self.only(modifier.needs)}"
            yield from self.told(f"{lead}:", modifier.text) if modifier.text else [Note(f"{lead}.")]

    def approaches(self, what: str, approaches: Iterable[Approach]) -> list[Table]:
        rows = [self._approach(approach) for approach in approaches]
        return [Table((what, "Check", "Odds at -2 / 0 / +3", "What happens"), rows, "approaches")] * bool(rows)

    def _approach(self, approach: Approach) -> Sequence[str | Sequence[Note]]:
        label = capitalised(self.with_blanks(approach.label).rstrip(".")) + self.only(approach.needs)
        label += " (a bite)" * approach.bite + " (secret: do not offer it)" * approach.hidden
        label += " (until it succeeds ☐)" * approach.once
        chances = (
            prod(self.story.rules.ways_to_pass(skill, difficulty) / 36 for _, difficulty in approach.check)
            for skill in _SKILLS_SHOWN
        )
        before = [*self.modifiers(approach.modifiers), *self.told("Beforehand:", approach.hint)]
        success = self.outcome("Success:" * bool(before or approach.failure), approach.success)
        odds = " / ".join(map(percent, chances)) if approach.check else "sure"
        return label, check_words(approach.check), odds, [*before, *success, *self.failures(approach.failure)]

    def failures(self, failure: Failure) -> Iterator[Note]:
        for entry, outcome in branches(failure):
            if entry == "third":
                yield from self.outcome("Third mark:", outcome)
            else:
                stock = f"Make up {'an easy' if entry in ('partial', 'near') else 'a hard'} complication"
                yield from self.outcome(f"{entry.capitalize()}:", outcome, stock)

    def outcome(self, lead: str, outcome: Outcome | None, stock: str = "") -> Iterator[Note]:
        """`stock` is what to do if the outcome names no trouble of its own."""
        for when, effects, is_rolled in cases(outcome, self._need) if outcome else ():
            after = self._effects(effects)
            if stock and not (effects.obstacle or effects.goto or is_rolled):
                after += f" {stock}{', unless the throw says otherwise' * bool(effects.roll)}."
            yield from self.told(lead, effects.text, after.strip(), when)

    def _effects(self, outcome: Outcome) -> str:
        obstacles = self.story.obstacles
        effects = [f"set {self.name(id)}" for id in outcome.set]
        for id in outcome.unset:
            effects.append(f"put {self.name(id)} back in the way" if id in obstacles else f"unset {self.name(id)}")
        effects += [f"the puppy gains {self.name(id)}" for id in outcome.give]
        effects += [f"the puppy loses {self.name(id)}" for id in outcome.lose]
        effects += [f"go to {self.place(outcome.goto)}"] if outcome.goto else []
        if raised := outcome.obstacle:
            effects.append("no new complication" if raised == NO_OBSTACLE else f"raise {self.place(raised)}")
        for id, amount in outcome.add:
            effects.append(f"add {amount} to {self.name(id)}" if amount > 0 else f"take {-amount} from {self.name(id)}")
        for id, room in outcome.move:
            effects.append(f"move {self.name(id)} to {self.place(room)}" if room else f"{self.name(id)} goes away")
        effects += [f"turn to {self.talks[outcome.talk]}"] if outcome.talk else []
        effects += ["throw a d6"] * bool(outcome.roll)
        return f"→ {capitalised('; '.join(effects))}." if effects else ""


def _lead(lead: str, when: tuple[str, ...]) -> str:
    steps = ", ".join(filter(None, when))
    return capitalised(f"{lead} {steps}:".strip() if steps else lead)
