"""Checks that every id is defined once, and that each mention names something of the right kind."""

from storyrunner.content.documents import Document
from storyrunner.content.nodes import Node
from storyrunner.content.problems import Position
from storyrunner.content.report import Report
from storyrunner.content.wording import closest, elsewhere, listed, ticked, with_article
from storyrunner.puppy.story.device_checks import check_devices
from storyrunner.puppy.story.lint import lint
from storyrunner.puppy.story.mentions import MAY_NAME, SECTIONS, Mention, Survey
from storyrunner.puppy.story.model import NO_OBSTACLE
from storyrunner.puppy.tables import CONDITION_IDS, SKILLS

RESERVED = CONDITION_IDS | {NO_OBSTACLE, "remove", "improvised"}
MOST_GUESSES = 200  # Each guess looks through every id.
_TAKERS = {
    "to": "an exit leads to",
    "move to": "`move` leads to",
    "need compared": "a comparison takes",
    "need visited": "`visited` takes",
    "need here": "`here` goes after",
}


def check_references(document: Document) -> None:
    survey = Survey()
    survey.story(document.root)
    names = _Names(document.root, survey, document.report)
    lint(document.root, survey, names.kinds, document.report)
    if document.whole:
        names.check_mentions()
        check_devices(document.root, survey, document.report)


def _any_of(kinds: tuple[str, ...]) -> str:
    return kinds[0] if len(kinds) == 1 else f"{', '.join(kinds[:-1])} or {kinds[-1]}"


class _Names:
    def __init__(self, root: Node, survey: Survey, report: Report) -> None:
        self.root, self.survey, self.report = root, survey, report
        self.kinds: dict[str, list[str]] = {id: ["condition"] for id in sorted(CONDITION_IDS)}
        self.places: dict[str, Position] = {}
        self.superseded: set[Position] = set()
        self.guesses: dict[tuple[str, str], str | None] = {}
        for key, section in root.entries.items():
            for version in (section, *section.twins) if key in SECTIONS else ():
                for id, node in version.entries.items():
                    self._define(id, SECTIONS[key], node)
        self.flags: dict[str, Position] = {}
        for mention in survey.mentions:
            if mention.key == "set":
                self._define_flag(mention)
        for id, node in root["conversations"].entries.items():
            self._define_conversation(id, node)

    def _define(self, id: str, kind: str, node: Node) -> None:
        if id in RESERVED or (kind, id) == ("counter", "name"):
            self._reserved(id, kind, node.head)
        elif id in self.kinds and kind not in self.kinds[id]:
            self.report.error(
                "duplicate-id",
                node.head,
                f"{ticked(id)} is already the id of {with_article(self.kinds[id][0])}, "
                f"{elsewhere(self.places[id], node.head)}. "
                f"No two things in a story share an id, so rename one, to {ticked(f'{id}_{kind}')} for example.",
            )
        self.kinds.setdefault(id, []).append(kind)
        self.places.setdefault(id, node.head)
        if (improvised := node["approaches"].entries.get("improvised")) is not None:
            self._reserved("improvised", "approach", improvised.head)

    def _define_conversation(self, id: str, node: Node) -> None:
        """It may share the id of its speaker. `try ID.CHOICE` must only differ from an obstacle's approaches."""
        if id in RESERVED or "obstacle" in self.kinds.get(id, ()):
            self._define(id, "conversation", node)
        else:
            self.kinds.setdefault(id, []).append("conversation")

    def _reserved(self, id: str, kind: str, at: Position) -> None:
        use = "is the id of a condition" if id in CONDITION_IDS else "has a meaning of its own in the game"
        cure = f"Choose another, such as {ticked(f'{id}_{kind}')}."
        self.report.error(
            "reserved-id", at, f"{ticked(id)} {use}, so it cannot be the id of {with_article(kind)}. {cure}"
        )

    def _define_flag(self, mention: Mention) -> None:
        if mention.id in RESERVED:
            self._reserved(mention.id, "flag", mention.at)
        elif mention.id in self.places:
            kind = self.kinds[mention.id][0]
            cure = {
                "thing": "To hand it over, write `give`. ",
                "puppy": "To have it follow, write `give`. ",
                "counter": f"To change it, write `add: {{{mention.id}: 1}}`. ",
            }.get(kind, "")
            self.report.error(
                "duplicate-id",
                mention.at,
                f"`set` makes a flag, but {ticked(mention.id)} is already the id of {with_article(kind)}, "
                f"{elsewhere(self.places[mention.id], mention.at)}. {cure}For a flag, choose a name of its own.",
            )
        else:
            self.kinds[mention.id] = ["flag"]
            self.flags.setdefault(mention.id, mention.at)

    def check_mentions(self) -> None:
        used = set(self.survey.unread)
        for mention in self.survey.mentions:
            if mention.key == "set" or (mention.key, mention.id) == ("obstacle", NO_OBSTACLE):
                continue
            if mention.key != "unset":
                used.add(mention.id)
            if mention.id not in self.kinds:
                used.add(self._unknown(mention) or "")
            elif not any(kind in MAY_NAME[mention.key] for kind in self.kinds[mention.id]):
                self._wrong_kind(mention)
        # How to spell an id is of no use when there is no such id.
        self.report.found[:] = [p for p in self.report.found if p.code != "bad-id" or p.at not in self.superseded]
        for flag, at in self.flags.items():
            if flag not in used:
                message = f"The flag {ticked(flag)} is set, but no `needs` ever asks for it, so it changes nothing."
                self.report.warning("unused-flag", at, f"{message} Use it in a `needs`, or stop setting it.")

    def _fitting(self, key: str) -> list[str]:
        fitting = [id for id, kinds in self.kinds.items() if any(kind in MAY_NAME[key] for kind in kinds)]
        return fitting + [NO_OBSTACLE] * (key in ("obstacle", "move to"))

    def _guess(self, mention: Mention) -> str | None:
        asked = mention.key, mention.id
        if asked not in self.guesses and len(self.guesses) < MOST_GUESSES:
            self.guesses[asked] = closest(mention.id, self._fitting(mention.key))
        return self.guesses.get(asked)

    def _unknown(self, mention: Mention) -> str | None:
        """Gives the id that was probably meant."""
        key, id, at, _ = mention
        kinds = MAY_NAME[key]
        sections = [section for section, kind in SECTIONS.items() if kind in kinds] or ["conversations"]
        if id in self.survey.unread or any(s not in self.root.entries for s in sections if s in ("rooms", "endings")):
            return None  # It may well be defined in a part whose own problem has been told.
        self.superseded.add(at)
        guess = self._guess(mention)
        if key == "needs" and id.startswith("not_") and id[4:] in self.kinds:
            self.report.error("unknown-id", at, f"Nothing is called {ticked(id)}. Did you mean `not {id[4:]}`?")
            return id[4:]
        if "flag" in kinds and (not guess or id in self.root["events"].entries or id in self.root["actions"].entries):
            cure = f"Add `set: {id}` to an outcome or an answer, or correct the name."
            if id in SKILLS:
                cure = f"To test a skill, write `check: {{{id}: 7}}` in an approach."
            elif id in self.root["events"].entries or id in self.root["actions"].entries:
                cure = f"To ask whether that has happened, write `set: {id}` in its outcome."
            elif id in ("true", "yes", "always"):
                cure = "Write what must hold, such as `noise >= 2`, or a flag that an outcome sets."
            elif id == NO_OBSTACLE:
                cure = f"If it needs nothing, delete {ticked(key)}."
            message = f"Nothing is called {ticked(id)}, and no flag of that name is ever set. {cure}"
            self.report.error("flag-never-set", at, message)
            return None
        cure = f"Did you mean {ticked(guess)}?" if guess else f"Add it under {listed(sections)}{self._choices(key)}."
        if kinds == ("counter",) and not guess:
            cure = f"Declare it under `counters`, as in `{id}: {{max: 3}}`{self._choices(key)}."
        what = f"Nothing is called {ticked(id)}, and no flag of that name is ever set."
        if "flag" not in kinds:
            what = f"There is no {_any_of(kinds)} called {ticked(id)}."
        self.report.error("unknown-id", at, f"{what} {cure}")
        return guess

    def _choices(self, key: str) -> str:
        fitting = self._fitting(key) if len(self.kinds) < 100 else []
        return f", or write {listed(fitting)}" if 0 < len(fitting) <= 8 else ""

    def _wrong_kind(self, mention: Mention) -> None:
        key, id, at, _ = mention
        kind = self.kinds[id][0]
        taker = _TAKERS.get(key, f"{ticked(key)} takes")
        cure = {
            ("here", "obstacle"): "List it under the room's `obstacles`.",
            ("obstacles", "thing"): "List it under the room's `here`.",
            ("obstacles", "devil"): "List it under the room's `here`.",
            ("obstacles", "puppy"): "List it under the room's `here`.",
            ("goto", "obstacle"): f"To raise it, write `obstacle: {id}`.",
            ("obstacle", "room"): f"To go there, write `goto: {id}`.",
            ("obstacle", "ending"): f"To end there, write `goto: {id}`.",
            ("unset", "thing"): f"To take it away, write `lose: {id}`.",
            ("lose", "flag"): f"To clear it, write `unset: {id}`.",
            ("give", "flag"): f"To set it, write `set: {id}`.",
            ("give", "condition"): "Only a third mark brings a condition. A flag can stand for a mishap of your own.",
            ("lose", "condition"): f"Only a removal ends a condition. Give a thing or a puppy `removes: {id}`.",
            ("needs", "counter"): f"Compare it with a number, as in `{id} >= 1`.",
            ("needs", "devil"): f"To ask whether it is in the puppy's room, write `{id} here`.",
            ("needs", "conversation"): "To remember it, `set` a flag in its choices, and ask for that.",
            ("need compared", "flag"): f"Write `{id}` or `not {id}`. To count, use a counter in its place.",
            ("need compared", "thing"): f"Write `{id}` or `not {id}`. To count, use a counter in its place.",
            ("need visited", "obstacle"): f"To ask whether it has been cleared, write `{id}` alone.",
            ("need here", "room"): f"To ask whether the puppy is there, write `{id}` alone.",
            ("unset", "counter"): f"To bring it to 0, write `add: {{{id}: -99}}`.",
            ("give", "counter"): f"Write `add: {{{id}: 1}}`.",
            ("lose", "counter"): f"Write `add: {{{id}: -1}}`.",
            ("lose", "devil"): f"To send it away, write `move: {{{id}: none}}`.",
            ("add", "flag"): f"To set it, write `set: {id}`.",
            ("add", "thing"): f"To hand it over, write `give: {id}`.",
            ("goto", "conversation"): f"To open it, write `talk: {id}`.",
            ("move", "room"): f"To move the puppy, write `goto: {id}`.",
        }.get((key, kind), f"Name one of those{self._choices(key).replace(', or write', ':')}.")
        # What is left after one of two things with the same id has been renamed.
        renamed = (other for other in self._fitting(key) if other.startswith(f"{id}_") or other.endswith(f"_{id}"))
        if key in ("here", "obstacles") and (meant := next(renamed, None)):
            cure = f"Did you mean {ticked(meant)}? If not: {cure[0].lower()}{cure[1:]}"
        message = f"{ticked(id)} is {with_article(kind)}, but {taker} {with_article(_any_of(MAY_NAME[key]))}. {cure}"
        self.report.error("wrong-kind", at, message)
