"""What a line means: the table's own words, numbers, exact forms and labels first, and only then free text."""

import re
from collections.abc import Sequence

from storyrunner.puppy.commands import read_command
from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.frames import Frame, Referent
from storyrunner.puppy.gm.intents import Act, Command, Inquire, Intent, Remark
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Action, Ask, Attempt, Drop, Reply, Take, Talk
from storyrunner.puppy.table.menu import Entry, menu, numbers_told

# Answered before the GM's vocabulary is loaded, and never taken for anything else.
PLAIN: dict[str, Intent] = {
    **{word: Command(word) for word in ("yes", "no", "help", "sheet", "rules", "undo")},
    **{"y": Command("yes"), "?": Command("help"), "look": Inquire("look"), "l": Inquire("look")},
}
_WHOLE_PAGES = (Command("sheet"), Command("rules"), Inquire("odds"))
_NUMBER = re.compile(r"#?([0-9]{1,9})\)?")


def read_line(scene: Scene, line: str, earlier: Sequence[Frame] = ()) -> tuple[Intent, str, bool]:
    """With the words that would mean the same again, since a number would not, and whether it turns a plan down."""
    typed = line.casefold().rstrip(".!")
    if not line:
        return Inquire("options"), line, False
    answers_a_character = (
        typed in ("yes", "no") and scene.situation.conversation and not (scene.proposal or scene.asked)
    )
    if answers_a_character and (said := [one for one in menu(scene) if _says(one, typed)]):
        return _of_entry(scene, said[0])
    if (typed in PLAIN and not answers_a_character) or (typed == "n" and scene.proposal):
        return PLAIN.get(typed, Command("no")), line, False
    if number := _NUMBER.fullmatch(typed):
        return _by_number(scene, int(number[1]))
    if action := read_command(scene.situation, line):
        _note(scene, action, line)
        return Act(action, waits=True), line, False
    labelled = [one for one in menu(scene) if typed in (one.label.casefold().rstrip(".!"), one.shown.casefold())]
    if len(labelled) == 1 and not earlier and not isinstance(labelled[0].intent, Inquire):
        return _of_entry(scene, labelled[0])
    from storyrunner.puppy.gm.reading.ranking import understand

    intent, turns_down = understand(scene, line, earlier)
    if intent in _WHOLE_PAGES:
        from storyrunner.puppy.gm.replies.questions import narrowed

        intent = narrowed(scene, line) or intent
    return intent, line, turns_down


def _says(entry: Entry, word: str) -> bool:
    """ "No" picks the choice "say no"."""
    return (
        isinstance(entry.intent, Act)
        and isinstance(entry.intent.action, Reply)
        and word in re.findall(r"\w+", entry.label.casefold())[:2]
    )


def _by_number(scene: Scene, number: int) -> tuple[Intent, str, bool]:
    entries = menu(scene)
    count = len(scene.asked) or numbers_told(scene, entries)
    if not 0 < number <= count:
        return Remark("unknown", "table.no_such_number" if count else "table.no_numbers", {"most": count}), "", False
    if scene.asked:
        return Command("again", scene.asked[number - 1].line), "", False
    return _of_entry(scene, entries[number - 1])


def _of_entry(scene: Scene, entry: Entry) -> tuple[Intent, str, bool]:
    if isinstance(entry.intent, Act):
        _note(scene, entry.intent.action, entry.label)
    elif isinstance(entry.intent, Inquire) and entry.intent.target:
        talk.note_topics(scene, [entry.intent.target])
    return entry.intent, entry.label, False


def _note(scene: Scene, action: Action, line: str) -> None:
    """What the next line may refer back to."""
    match action:
        case Take(id) | Drop(id) | Ask(id) | Talk(id) if id in scene.story.entities:
            named = Referent(scene.story.entities[id].kind, id, "")
            talk.join_group(scene, named)
            talk.note_topics(scene, [named])
            talk.note(scene, "deed", line)
            talk.note(scene, "handled", line)
        case Attempt(obstacle):
            talk.note_topics(scene, [Referent("obstacle", obstacle, "")])
    talk.note(scene, "awaited", "")
