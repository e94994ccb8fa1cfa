"""What can be done now, as numbered entries and as exact commands. Neither shows a hidden approach."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from storyrunner.core.game import Passage
from storyrunner.puppy.commands import command
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.intents import Act, Choose, Inquire, Option, Referent
from storyrunner.puppy.gm.narration.names import entity_name, label, percent, removable_names
from storyrunner.puppy.gm.narration.room import way_name
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Action, Attempt, Go, Removal, Take

_MOST_HELPERS_LISTED = 2


class Entry(NamedTuple):
    label: str
    intent: Act | Inquire | Choose
    shown: str


def open_actions(scene: Scene) -> list[Action]:
    def hidden(action: Action) -> bool:
        return (
            isinstance(action, Attempt) and scene.situation.obstacle(action.obstacle).approaches[action.approach].hidden
        )

    return [action for action in scene.engine.legal(scene.state) if not hidden(action)]


def commands(scene: Scene) -> list[str]:
    return [command(scene.situation, action) for action in open_actions(scene)]


def menu(scene: Scene) -> list[Entry]:
    """A question that opens a way is left for the player to think of."""
    actions = open_actions(scene)
    return [
        *(_trial(scene, action) for action in actions if isinstance(action, Attempt)),
        *_removals(scene, [action for action in actions if isinstance(action, Removal)]),
        *(_take(scene, action) for action in actions if isinstance(action, Take)),
        *_talks(scene),
        *(_go(scene, action) for action in actions if isinstance(action, Go)),
    ]


def tell_menu(scene: Scene, entries: Sequence[Entry]) -> Iterator[Passage]:
    if scene.engine.status(scene.state) != "playing":
        return
    yield Passage(scene.say("table.menu" if entries else "table.empty_menu"))
    yield from numbered([entry.shown for entry in entries])


def with_odds(scene: Scene, entries: Sequence[Entry]) -> list[Entry]:
    """For a player who has asked what their options are, or which is safest."""

    def priced(entry: Entry) -> Entry:
        check = scene.engine.check(scene.state, entry.intent.action) if isinstance(entry.intent, Act) else ()
        chance = percent(scene.state.dog.chance(check, scene.story.rules))
        return entry._replace(shown=f"{entry.shown}: {chance}") if check else entry

    return list(map(priced, entries))


def numbered(lines: Sequence[str]) -> Iterator[Passage]:
    width = len(str(len(lines)))
    return (Passage(f"{number:>{width}}. {line}", "item") for number, line in enumerate(lines, 1))


def _trial(scene: Scene, trial: Attempt | Removal) -> Entry:
    words, skills = label(scene, trial), listing(skill for skill, _ in scene.engine.check(scene.state, trial))
    several = isinstance(trial, Attempt) and len(scene.situation.obstacles) > 1
    lead = (
        f"{definite(scene.situation.obstacle(trial.obstacle).name)}: " if isinstance(trial, Attempt) and several else ""
    )
    return Entry(words, Act(trial), f"{lead}{words} ({skills})" if skills else f"{lead}{words}")


def _removals(scene: Scene, removals: Sequence[Removal]) -> list[Entry]:
    """A crowd of helpers is one entry, which asks whose help."""
    entries = [_trial(scene, removal) for removal in removals]
    if len(entries) <= _MOST_HELPERS_LISTED:
        return entries
    words = scene.say("table.removal_any", condition=removable_names(scene))
    options = (Option(one.label, command(scene.situation, its)) for one, its in zip(entries, removals, strict=True))
    return [Entry(words, Choose(scene.say("table.whose_help"), tuple(options)), words)]


def _take(scene: Scene, take: Take) -> Entry:
    words = scene.say(f"table.take_{scene.story.entities[take.id].kind}", it=entity_name(scene, take.id))
    return Entry(words, Act(take), words)


def _go(scene: Scene, go: Go) -> Entry:
    words = f"go {way_name(scene, scene.situation.room.exits[go.word])}"
    return Entry(words, Act(go), words)


def _talks(scene: Scene) -> Iterator[Entry]:
    """Those who follow can be talked to as well, but would crowd every menu."""
    for entity in () if scene.state.world.complication else scene.situation.present:
        if entity.says or entity.answers:
            name = definite(entity.name)
            words = scene.say("table.talk", it=name)
            yield Entry(words, Inquire("talk", Referent(entity.kind, entity.id, name), line=words), words)
