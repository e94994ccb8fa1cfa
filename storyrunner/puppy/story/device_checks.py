"""Mistakes with counters, rolls, modifiers, routes, conversations and `like` that show without playing."""

import operator
import re
from collections import defaultdict
from collections.abc import Iterable

from storyrunner.content.nodes import Node
from storyrunner.content.report import Report
from storyrunner.content.wording import closest, elsewhere, listed, ticked
from storyrunner.puppy.story.building import merged_obstacle, parse_faces, parse_need
from storyrunner.puppy.story.mentions import Survey

_COMPARISONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}
_PLACEHOLDER = re.compile(r"\{\{? ?(\w{1,60}) ?\}\}?")
_MOST_GUESSES = 200  # Each guess looks through every counter.


def check_devices(root: Node, survey: Survey, report: Report) -> None:
    _Counters(root["counters"], survey, report).check()
    for part in survey.parts:
        _check_roll(part["roll"], report)
        _check_modifiers(part, report)
    for outcome in survey.outcomes:
        _check_cases(outcome.items, report)
    _check_like(root["obstacles"], report)
    _check_replaced_approaches(root["obstacles"], report)
    _check_routes(root, report)
    _check_conversations(root, survey, report)


class _Counters:
    def __init__(self, counters: Node, survey: Survey, report: Report) -> None:
        self.counters, self.survey, self.report = counters.entries, survey, report
        self.amounts = defaultdict[str, list[int]](list)
        for part in survey.parts:
            for id, amount in part["add"].entries.items():
                self.amounts[id].append(amount.value or 0)
        # A counter that is misspelt somewhere, or named in a faulty part, may be changed or read after all.
        named = {mention.id for mention in survey.mentions if mention.key in ("add", "by", "need compared")}
        misspelt = sorted(named - self.counters.keys())[:_MOST_GUESSES]
        self.doubtful = survey.unread | {closest(id, self.counters) for id in misspelt}
        self.doubtful |= {mention.id for mention in survey.mentions if mention.key in ("needs", "set", "unset")}
        self.read = {mention.id for mention in survey.mentions if mention.key in ("by", "need compared")}

    def check(self) -> None:
        self._check_placeholders()
        for id, counter in self.counters.items():
            if isinstance(counter["max"].value, int):
                self._check_definition(id, counter)
        for needs in self.survey.needs:
            self._check_comparisons(needs)

    def _check_definition(self, id: str, counter: Node) -> None:
        most, start, show = counter["max"].value, counter["start"], counter["show"]
        if (start.value or 0) > most:
            message = f"{ticked(id)} cannot start at {start.value}, since its `max` is {most}. Change one of the two."
            self.report.error("bad-value", start.at, message)
        if isinstance(show.value, list) and (words := len(show.value)) != most + 1:
            cure = f"Add {most + 1 - words}" if words <= most else f"Take away {words - most - 1}"
            message = (
                f"{ticked(id)} goes from 0 to {most}, so `show` needs {most + 1} words, the first of them for 0. "
                f"It has {words}. {cure}{f', or write `max: {words - 1}`' * (words > 1)}."
            )
            self.report.error("show-length", show.head, message)
        if id in self.doubtful:
            return
        if not any(self.amounts[id]):
            message = f"Nothing changes the counter {ticked(id)}. Write `add: {{{id}: 1}}` in an outcome or an event."
            self.report.warning("unchanged-counter", counter.head, message)
        elif id not in self.read and not show.value:
            message = (
                f"The counter {ticked(id)} is not shown, and nothing asks for it, so it changes nothing. "
                f"Use it in a `needs` such as `{id} >= 1`, or give it `show: true`."
            )
            self.report.warning("unused-counter", counter.head, message)

    def _values(self, id: str) -> tuple[range, str]:
        """The values that it can have, and why."""
        most, amounts = self.counters[id]["max"].value, self.amounts[id]
        start = min(self.counters[id]["start"].value or 0, most)
        if any(amounts) and id not in self.doubtful:
            if max(amounts) <= 0 and start < most:
                return range(start + 1), f"starts at {start} and nothing adds to it"
            if min(amounts) >= 0 and start:
                return range(start, most + 1), f"starts at {start}, nothing takes from it, and its `max` is {most}"
        return range(most + 1), f"stays from 0 to its `max` of {most}"

    def _check_comparisons(self, needs: Iterable[Node]) -> None:
        earlier: dict[str, tuple[set[int], Node]] = {}
        for node in needs:
            need = parse_need(node.value) if isinstance(node.value, str) else None
            if not (need and need.test in _COMPARISONS and need.id in self.counters):
                continue
            if not isinstance(self.counters[need.id]["max"].value, int):
                continue
            values, reason = self._values(need.id)
            holding = {value for value in values if _COMPARISONS[need.test](value, need.number) != need.negated}
            why = f"{ticked(need.id)} {reason}. Change the number, or the counter."
            if not holding:
                self.report.warning("never-true", node.at, f"{ticked(node.value)} can never hold: {why}")
            elif len(holding) == len(values):
                self.report.warning("always-true", node.at, f"{ticked(node.value)} always holds: {why}")
            elif need.id in earlier and not holding & earlier[need.id][0]:
                both = f"{earlier[need.id][1].value}, {node.value}"
                message = (
                    "All the needs of a list must hold, and these never do together. "
                    f"For either, write `{{any: [{both}]}}`."
                )
                self.report.warning("never-true", node.at, message)
            else:
                earlier[need.id] = holding & earlier.get(need.id, (holding,))[0], node

    def _check_placeholders(self) -> None:
        guesses: dict[str, str | None] = {}
        for text in self.survey.texts:
            for found in _PLACEHOLDER.finditer(text.value) if isinstance(text.value, str) else ():
                word = found[1]
                if found[0] == "{name}" or (word in self.counters and found[0] == f"{{{word}}}"):
                    self.read.add(word)
                    continue
                if word not in guesses and len(guesses) < _MOST_GUESSES:
                    guesses[word] = closest(word, ["name", *self.counters])
                told = f"{ticked(found[0])} would be told just as it is written."
                if guesses.get(word) == "name" and len(word) <= 6:
                    self.report.warning("name-placeholder", text.at, f"{told} For the puppy's name, write `{{name}}`.")
                elif (meant := guesses.get(word)) in self.counters:
                    self.read.add(str(meant))
                    self.report.warning("counter-placeholder", text.at, f"{told} For the counter, write `{{{meant}}}`.")
                elif self.counters and word not in self.survey.unread:
                    cure = f"Only `{{name}}` and counters are filled in: {listed(self.counters, 'and')}."
                    self.report.warning("counter-placeholder", text.at, f"{told} {cure}")


def _check_roll(roll: Node, report: Report) -> None:
    taken: dict[int, str] = {}
    for written, outcome in roll.entries.items():
        faces = parse_faces(written)
        if not faces:
            message = f"{ticked(written)} holds no face, since the lower comes first. Write `{written[::-1]}`."
            report.error("bad-face", outcome.head, message)
        elif shared := [face for face in faces if face in taken]:
            other = taken[shared[0]]
            message = (
                f"A throw of {shared[0]} is under both {ticked(written)} and {ticked(other)}, "
                f"{elsewhere(roll[other].head, outcome.head)}. List each face once."
            )
            report.error("overlapping-faces", outcome.head, message)
        taken |= dict.fromkeys(faces, written)


def _check_modifiers(owner: Node, report: Report) -> None:
    for key, opposite in (("harder", "easier"), ("easier", "harder")):
        for modifier in owner[key].items:
            by, skills = modifier["by"], {skill.value for skill in modifier["skills"].items}
            if isinstance(by.value, int) and by.value < 0:
                message = (
                    f"Under {ticked(key)}, a negative number makes a check {opposite}. "
                    f"Write `by: {-by.value}`, under whichever of `harder` and `easier` you mean."
                )
                report.warning("negative-modifier", by.at, message)
            if "say" not in owner.entries or owner.unread or owner["check"].unread or None in skills:
                continue
            if not (checked := owner["check"].entries):
                message = "There is no `check` here for this to change. Add one, or delete this."
                report.warning("idle-modifier", owner[key].head, message)
            elif skills and skills.isdisjoint(checked):
                message = f"The check here is of {listed(checked, 'and')}, so this never applies. Delete `skills`."
                report.warning("idle-modifier", modifier["skills"].head, message)


def _check_cases(cases: list[Node], report: Report) -> None:
    if hiding := next((case for case in cases[:-1] if case.entries and _always_holds(case)), None):
        message = (
            "Of a list of outcomes only the first whose needs hold applies. This one has no `needs`, so those after "
            "it never do. Give it `needs`, or, to have them all happen, write their keys in one outcome."
        )
        report.warning("hidden-outcome", hiding.at, message)


def _always_holds(part: Node) -> bool:
    return "needs" not in part.entries and not part.unread


def _check_like(obstacles: Node, report: Report) -> None:
    seen: set[str] = set()
    for id in obstacles.entries:
        chain: list[str] = []
        while id in obstacles.entries and id not in seen:
            seen.add(id)
            chain.append(id)
            id = obstacles[id]["like"].value
        if id in chain:
            others = chain[chain.index(id) + 1 :]
            way = f", by way of {listed(others, 'and')}" if others else ""
            message = f"{ticked(id)} is like itself{way}. Write one of them out in full, with no `like`."
            report.error("like-circle", obstacles[id]["like"].at, message)


def _check_replaced_approaches(obstacles: Node, report: Report) -> None:
    for own in obstacles.entries.values():
        if (other := own["like"].value) not in obstacles.entries:
            continue
        inherited = merged_obstacle(obstacles, other)["approaches"]
        for id, approach in own["approaches"].entries.items():
            lost = [key for key in ("check", "needs") if key in inherited[id].entries.keys() - approach.entries.keys()]
            if lost and not approach.unread:
                message = (
                    f"This replaces the whole approach {ticked(id)} of {ticked(other)}, so it has no "
                    f"{listed(lost)}. Copy what it should keep."
                )
                report.advice("like-replaces", approach.head, message)


def _check_routes(root: Node, report: Report) -> None:
    rooms = root["rooms"].entries
    leads_to = {id: set(map(_destination, room["exits"].entries.values())) for id, room in rooms.items()}
    listings = defaultdict[str, list[tuple[str, Node]]](list)
    for id, room in rooms.items():
        for listing in room["here"].items:
            listings[listing.value].append((id, listing))
    for id, character in (root["devils"].entries | root["puppies"].entries).items():
        route = character["route"].items
        if "hunts" in character.entries and not route and not character.unread and not character["route"].unread:
            home = next((room for room, _ in listings[id]), root["start"].value)
            message = (
                f"Only a character with a `route` takes steps, so {ticked(id)} would never hunt. "
                f"For one that keeps to its room until then, write `route: [{home}]`."
            )
            report.warning("hunts-without-route", character["hunts"].head, message)
        for place, listing in listings[id] if route and route[0].value in rooms else ():
            if place != route[0].value:
                message = (
                    f"{ticked(id)} has a `route`, so it starts in {ticked(route[0].value)} and is wherever the route "
                    "takes it. Take it out of `here`, or put this room first on the route."
                )
                report.warning("here-and-route", listing.at, message)
        jumps: set[frozenset[str]] = set()
        for step, following in zip(route, route[1:] + route[:1], strict=True):
            one, other = step.value, following.value
            known = one != other and {one, other} <= rooms.keys() and frozenset((one, other)) not in jumps
            if known and other not in leads_to[one] and one not in leads_to[other]:
                jumps.add(frozenset((one, other)))
                again = ", as the route starts again" * (following is route[0])
                message = (
                    f"No exit joins {ticked(one)} and {ticked(other)}, but {ticked(id)} goes from one to the other "
                    f"in a turn{again}. Unless it has a door of its own, list the rooms in between."
                )
                report.advice("route-jump", step.at, message)


def _destination(way: Node) -> str | None:
    return way.value if isinstance(way.value, str) else way["to"].value


def _check_conversations(root: Node, survey: Survey, report: Report) -> None:
    conversations = root["conversations"].entries
    leads_to = defaultdict[str | None, list[str]](list)
    for mention in survey.mentions:
        if mention.key == "talk":
            leads_to[mention.conversation].append(mention.id)
    misspelt = sorted({id for ids in leads_to.values() for id in ids} - conversations.keys())[:_MOST_GUESSES]
    waiting = [*leads_to[None], *survey.unread, *(closest(id, conversations) or id for id in misspelt)]
    opened: set[str] = set()
    while waiting:
        if (id := waiting.pop()) not in opened:
            opened.add(id)
            waiting += leads_to[id]
    for id, conversation in conversations.items():
        if id not in opened:
            message = f"Nothing opens {ticked(id)}. Write `talk: {id}` on a devil or a puppy, or in an outcome."
            report.warning("unopened-conversation", conversation.head, message)
    for character in (root["devils"].entries | root["puppies"].entries).values():
        talks = [talk for talk in character["talk"].items if talk.value in conversations]
        open_always = [talk for talk in talks if _always_holds(conversations[talk.value])]
        if open_always and open_always[0] is not talks[-1]:
            message = (
                f"`talk to` opens the first conversation whose needs hold. {ticked(open_always[0].value)} has no "
                "`needs`, so it never opens those after it. Give it `needs`, or move it to the end."
            )
            report.warning("hidden-conversation", open_always[0].at, message)
        for talk in open_always[:1]:
            for choice in conversations[talk.value]["choices"].entries.values():
                if _always_holds(choice) and "check" not in choice.entries:
                    _check_repeatable(choice["success"], report)


def _check_repeatable(outcome: Node, report: Report) -> None:
    gains = [id for id, amount in outcome["add"].entries.items() if (amount.value or 0) > 0]
    if gains and outcome.entries.keys() <= {"text", "add", "talk"}:
        message = (
            f"This choice takes no turn and can be made again and again, so the player can raise {ticked(gains[0])} "
            "at will. To allow it once, `set` a flag here and give the choice `needs: not` that flag."
        )
        report.advice("repeatable-choice", outcome["add"].head, message)
