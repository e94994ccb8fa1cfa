"""The order in which the readings of a line are tried."""

import re

from storyrunner.puppy.commands import read_command
from storyrunner.puppy.gm.intents import Act, Command, Improvise, Inquire, Intent, Referent, Remark, Then, Weigh
from storyrunner.puppy.gm.pronouns import remember
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.gm.understanding import remarks
from storyrunner.puppy.gm.understanding.deciding import Decision
from storyrunner.puppy.gm.understanding.journeys import journey_after_all
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.plain import MOVING, STRONG
from storyrunner.puppy.gm.understanding.replies import chosen, command, opens_with_yes
from storyrunner.puppy.rules.actions import Attempt, Go, Take
from storyrunner.puppy.rules.legality import hindrance

LONGEST_LINE = 1000
_NEXT = re.compile(r"(?:[,;.!]? (?:and then|and|then)|[,;.!]) (?=\S)", re.IGNORECASE)


def understand(scene: Scene, text: str) -> Intent:
    if len(text) > LONGEST_LINE:
        return Remark("refused", scene.say("understanding.too_long"))
    line = Line(scene, text)
    intent = read(line)
    _note_topic(line, intent)
    return intent


def read(line: Line) -> Intent:
    if not line.words:
        return remarks.remark(line, "silence")
    if option := chosen(line):
        action = read_command(line.situation, option.line)
        return Act(action) if action else read(Line(line.scene.at(line.scene.state), option.line))
    order = command(line)
    if order in (Command("yes"), Command("no")) and line.scene.proposal:
        return order
    intent = _word_for_word(line) or order or _one_thing_first(line) or _decided(line)
    if isinstance(intent, Act) and intent.action == line.scene.proposal and opens_with_yes(line):
        return Command("yes")
    weighed = any("weigh" in clause.openings for clause in line.clauses)
    return Weigh(intent) if weighed and isinstance(intent, Act | Improvise) else intent


def _decided(line: Line) -> Intent:
    return journey_after_all(line, Decision(line).intent())


def _word_for_word(line: Line) -> Act | None:
    # An author's phrase that is speech, such as "I am not leaving without you", counts as part of a line too.
    parts = map(tokens, re.split(r"[,.!:;]", line.text))
    said = [tokens(line.text), *(part for part in parts if len(part) > 3 and part[0] in ("i", "we"))]
    found = [
        Attempt(obstacle.id, approach.id)
        for obstacle in line.situation.obstacles
        for approach in obstacle.approaches.values()
        if any(tokens(phrase) in said for phrase in approach.say) and line.situation.meets(approach.needs)
    ]
    return Act(found[0]) if len(found) == 1 else None


def _one_thing_first(line: Line) -> Then | None:
    """As in "grab the spoon and pry the latch", and "back to the hall, and bark at the cat"."""
    first, *rest = _NEXT.split(line.text, maxsplit=1)
    if not rest or not line.gist.having("deed", "question")[1:] or not (head := Line(line.scene, first)).words:
        return None
    intent = _decided(head)
    if not isinstance(intent, Act) or hindrance(line.situation, intent.action):
        return None
    tail = Line(line.scene, rest[0])
    if isinstance(intent.action, Take):
        named_only = not tail.gist.doings and line.figures(tail.words[:3])
        return Then(intent.action, f"take {rest[0]}" if named_only else rest[0])
    if isinstance(intent.action, Go) and line.situation.room.exits[intent.action.word].to in line.scene.visited:
        works = any(one.weight >= STRONG and one.deed.manner not in (*MOVING, "carry") for one in tail.gist.skilled)
        only_goes = not head.gist.skilled and not line.shows("travelling", tail.words)
        return Then(intent.action, rest[0]) if works and only_goes else None
    return None


def _note_topic(line: Line, intent: Intent) -> None:
    """What only the words tell. The table notes whatever the intent itself names."""
    topic = None
    if isinstance(intent, Inquire) and not intent.target and intent.verb != "antic":
        thing = thing_named(intent.words)
        topic = line.scenery(line.words_of(intent.words)) or (thing and Referent("scenery", thing.id, thing.noun))
    elif isinstance(intent, Act) and isinstance(intent.action, Attempt):
        topic = next((figure.referent for figure in line.named("obstacle", "thing", "puppy", "devil")), None)
    if topic:
        remember(line.scene, topic.kind, topic.id)
