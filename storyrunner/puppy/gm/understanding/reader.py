"""The order in which the readings of a line are tried."""

from storyrunner.puppy.commands import read_command
from storyrunner.puppy.engine.actions import Attempt, Take
from storyrunner.puppy.gm.intents import Act, Command, Improvise, Inquire, Intent, Referent, Remark, Weigh
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.gm.understanding import remarks
from storyrunner.puppy.gm.understanding.cures import cure
from storyrunner.puppy.gm.understanding.deciding import Decision
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.replies import chosen, command
from storyrunner.puppy.gm.words import tokens

LONGEST_LINE = 1000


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
    intent = _word_for_word(line) or order or cure(line) or Decision(line).intent()
    weighed = any("weigh" in clause.openings for clause in line.clauses)
    return Weigh(intent) if weighed and isinstance(intent, Act | Improvise) else intent


def _word_for_word(line: Line) -> Act | None:
    said = tokens(line.text)
    found = [
        Attempt(obstacle.id, approach.id)
        for obstacle in line.situation.obstacles
        for approach in obstacle.approaches.values()
        if any(tokens(phrase) == said for phrase in approach.say) and line.situation.meets(approach.needs)
    ]
    return Act(found[0]) if len(found) == 1 else None


def _note_topic(line: Line, intent: Intent) -> None:
    """What "it" or "him" will mean next."""
    topic = None
    if isinstance(intent, Inquire):
        thing = thing_named(intent.words) if intent.verb != "antic" else None
        asked_for = Referent("scenery", thing.id, f"the {thing.noun}") if thing else None
        topic = intent.target or line.scenery(line.words_of(intent.words)) or asked_for
    elif isinstance(intent, Improvise):
        topic = intent.wanted or intent.subject or intent.target
    elif isinstance(intent, Act):
        kinds = ("thing", "puppy") if isinstance(intent.action, Take) else ("obstacle", "thing", "puppy", "devil")
        topic = next((figure.referent for figure in line.named(*kinds)), None)
    if topic and topic.kind != "self":
        line.remember(topic)
