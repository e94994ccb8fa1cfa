"""What a line means: the table's own words, numbers, exact forms and labels first, and only then free text."""

import re
from dataclasses import replace

from storyrunner.puppy.commands import read_command
from storyrunner.puppy.gm.intents import Act, Command, Inquire, Intent, Remark
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.table.menu import menu

# Answered before the GM's vocabulary is loaded, and never taken for anything else.
PLAIN: dict[str, Intent] = {
    **{word: Command(word) for word in ("yes", "no", "help", "sheet", "rules", "undo")},
    **{"y": Command("yes"), "?": Command("help"), "look": Inquire("look"), "l": Inquire("look")},
}
_NUMBER = re.compile(r"#?([0-9]{1,9})\)?")


def read_line(scene: Scene, line: str) -> tuple[Intent, str]:
    """With the words that would mean the same again, since a number would not."""
    typed = line.casefold().rstrip(".!")
    if not line:
        return Inquire("options"), line
    if typed in PLAIN or (typed == "n" and scene.proposal):
        return PLAIN.get(typed, Command("no")), line
    if number := _NUMBER.fullmatch(typed):
        return _by_number(scene, int(number[1]))
    if action := read_command(scene.situation, line):
        return Act(action), line
    labelled = [one for one in menu(scene) if typed in (one.label.casefold().rstrip(".!"), one.shown.casefold())]
    if len(labelled) == 1:
        return labelled[0].intent, line
    return _free_text(scene, line), line


def turns_down(scene: Scene, line: str) -> bool:
    """As in "no, let me look first", which withdraws the plan whatever else it does."""
    if not scene.proposal or " " not in line or read_command(scene.situation, line):
        return False
    from storyrunner.puppy.gm.understanding import opens_with_no

    return opens_with_no(scene, line)


def _free_text(scene: Scene, line: str) -> Intent:
    from storyrunner.puppy.gm.answering import follow_up, lead_in
    from storyrunner.puppy.gm.understanding import understand

    intent = (None if scene.asked else follow_up(scene, line)) or understand(scene, line)
    if isinstance(intent, Act) and isinstance(intent.action, Attempt):
        return replace(intent, after=lead_in(scene, intent.action, line))
    return intent


def _by_number(scene: Scene, number: int) -> tuple[Intent, str]:
    entries = menu(scene)
    count = len(scene.asked or entries)
    if not 0 < number <= count:
        return Remark("unknown", scene.say("table.no_such_number" if count else "table.no_numbers", most=count)), ""
    if scene.asked:
        return read_line(scene.at(scene.state), scene.asked[number - 1].line)
    return entries[number - 1].intent, entries[number - 1].label
