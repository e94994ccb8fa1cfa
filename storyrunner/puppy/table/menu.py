"""What can be done now, as numbered entries and as exact commands. Neither shows a hidden approach."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from storyrunner.core.dice import below
from storyrunner.core.game import Passage
from storyrunner.puppy.commands import command
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.intents import Act, Choose, Inquire, Option, Referent
from storyrunner.puppy.gm.narration.names import entity_name, label, percent, removable_names
from storyrunner.puppy.gm.narration.room import way_name
from storyrunner.puppy.gm.scene import VISIT, Scene
from storyrunner.puppy.gm.world.state import spot_of
from storyrunner.puppy.rules.actions import Action, Attempt, Go, Listed, Perform, Removal, Reply, Take, Talk, Wait
from storyrunner.puppy.story.model import mentioned

_MOST_HELPERS_LISTED = 2
_MOST_OF_A_KIND = 2
_MOST_LISTED = 7
_REMINDERS = (1, 5)
_SWITCH = "menu"
_OPTIONS = "options told"


class Entry(NamedTuple):
    label: str
    intent: Act | Inquire | Choose
    shown: str
    listed: bool = True  # false: told only to a player who asks for `options`


def open_actions(scene: Scene) -> list[Action]:
    return [action for action in scene.engine.legal(scene.state) if not scene.engine.rule(scene.state, action).hidden]


def commands(scene: Scene) -> list[str]:
    return [command(scene.situation, action) for action in open_actions(scene)]


def menu(scene: Scene) -> list[Entry]:
    """The short menu and then the rest, so that a number means the same in either.

    A question that opens a way is left for the player to think of.
    """
    actions = open_actions(scene)
    replies = [_trial(scene, action) for action in actions if isinstance(action, Reply)]
    deeds = [action for action in actions if isinstance(action, Perform)]
    groups = [
        _attempts(scene, [action for action in actions if isinstance(action, Attempt)]),
        _removals(scene, [action for action in actions if isinstance(action, Removal)]),
        _first_few(_trial(scene, deed) for deed in sorted(deeds, key=lambda deed: not _is_found_out(scene, deed))),
        _first_few(_take(scene, action) for action in actions if isinstance(action, Take)),
        _first_few(_talks(scene, actions)),
        [_wait(scene)] if Wait() in actions else [],
        _exits(scene, [action for action in actions if isinstance(action, Go)]),
    ]
    # Each kind gets its first entry before any gets its second.
    ranks = {(n, place): rank for n, group in enumerate(groups) for rank, place in enumerate(_listed_places(group))}
    kept = set() if replies else set(sorted(ranks, key=ranks.__getitem__)[:_MOST_LISTED])
    rest = (one._replace(listed=(n, at) in kept) for n, group in enumerate(groups) for at, one in enumerate(group))
    return sorted((*replies, *rest), key=lambda entry: not entry.listed)


def tell_menu(scene: Scene, entries: Sequence[Entry]) -> Iterator[Passage]:
    """With `menu off`, only the choices of a conversation are told, since nobody could guess those."""
    talking = scene.state.world.conversation and not scene.state.world.complication
    if scene.engine.status(scene.state) != "playing" or (scene.lasting.text(_SWITCH) == "off" and not talking):
        return
    listed = [entry for entry in entries if entry.listed]
    if any(isinstance(entry.intent, Choose) or _removes(entry) for entry in listed):
        scene.passing.write(_cure_note(scene), scene.passing.number(VISIT))
    yield Passage(scene.say("table.menu" if listed else "table.empty_menu"))
    yield from numbered([entry.shown for entry in listed])
    # The first menu of a game has the words on how to play under it.
    if len(listed) < len(entries) and not talking and scene.passing.tally("menu explained") in _REMINDERS:
        yield Passage(scene.say("table.more_options"), "aside")


def tell_options(scene: Scene) -> Iterator[Passage]:
    """The whole menu with its odds, for a player who has asked what they can do, or which is safest."""

    def priced(entry: Entry) -> str:
        check = scene.engine.check(scene.state, entry.intent.action) if isinstance(entry.intent, Act) else ()
        return f"{entry.shown}: {percent(scene.state.dog.chance(check, scene.story.rules))}" if check else entry.shown

    entries = menu(scene)
    scene.passing.write(_OPTIONS, _mark_of(entries))
    yield Passage(scene.say("table.menu" if entries else "table.empty_menu"))
    yield from numbered(list(map(priced, entries)))
    yield Passage(scene.say("table.own_ideas"), "aside")


def numbers_told(scene: Scene, entries: Sequence[Entry]) -> int:
    """A number past the short menu means something only to a player who has seen the long one."""
    whole = scene.passing.number(_OPTIONS, -1) == _mark_of(entries)
    return sum(entry.listed or whole for entry in entries)


def _mark_of(entries: Sequence[Entry]) -> int:
    return below(10**9, 0, *(entry.label for entry in entries))


def switch(scene: Scene, setting: str) -> Iterator[Passage]:
    """`menu on` and `menu off`. Undo leaves the setting alone."""
    scene.lasting.write(_SWITCH, setting)
    yield Passage(scene.say(f"table.menu_{setting}"))
    if setting == "on":
        yield from tell_menu(scene, menu(scene))


def numbered(lines: Sequence[str]) -> Iterator[Passage]:
    width = len(str(len(lines)))
    return (Passage(f"{number:>{width}}. {line}", "item") for number, line in enumerate(lines, 1))


def _listed_places(entries: Sequence[Entry]) -> list[int]:
    return [place for place, entry in enumerate(entries) if entry.listed]


def _first_few(entries: Iterable[Entry]) -> list[Entry]:
    return [entry._replace(listed=entry.listed and place < _MOST_OF_A_KIND) for place, entry in enumerate(entries)]


def _attempts(scene: Scene, attempts: Sequence[Attempt]) -> list[Entry]:
    """Of each obstacle's approaches, one that a clue has opened or else the author's first, and this puppy's best.

    One that a thing or a friend has opened is the player's to think of, unless there is no other.
    """

    def chance(attempt: Attempt) -> float:
        return scene.state.dog.chance(scene.engine.check(scene.state, attempt), scene.story.rules)

    listed: list[Attempt] = []
    for obstacle in scene.situation.obstacles:
        own = [attempt for attempt in attempts if attempt.obstacle == obstacle.id]
        found = [attempt for attempt in own if _is_found_out(scene, attempt)]
        plain = [attempt for attempt in own if not _earned_by(scene, attempt) and chance(attempt)]
        shown = [*found[:1], *plain] or own
        listed += [*shown[:1], *sorted(shown[1:], key=chance, reverse=True)[: _MOST_OF_A_KIND - 1]]
    return [_trial(scene, attempt)._replace(listed=attempt in listed) for attempt in attempts]


def _earned_by(scene: Scene, trial: Listed) -> set[str]:
    needs = mentioned(scene.situation.approach(trial).needs)
    return {need.id for need in needs if need.test == "holds" and not need.negated}


def _is_found_out(scene: Scene, trial: Listed) -> bool:
    """Whether it is open because of something that the puppy has learned or done."""
    return bool(_earned_by(scene, trial).difference(scene.story.entities, scene.situation.held))


def _trial(scene: Scene, trial: Listed | Removal) -> Entry:
    words, skills = label(scene, trial), listing(skill for skill, _ in scene.engine.check(scene.state, trial))
    several = isinstance(trial, Attempt) and len(scene.situation.obstacles) > 1
    lead = (
        f"{definite(scene.situation.obstacle(trial.obstacle).name)}: " if isinstance(trial, Attempt) and several else ""
    )
    return Entry(words, Act(trial), f"{lead}{words} ({skills})" if skills else f"{lead}{words}")


def _removals(scene: Scene, removals: Sequence[Removal]) -> list[Entry]:
    """A cure is listed in the room where it first can be had. A crowd of helpers is one entry, which asks whose."""
    visit = scene.passing.number(VISIT)
    fresh = scene.passing.number(_cure_note(scene), visit) == visit
    entries = [_trial(scene, removal)._replace(listed=fresh) for removal in removals]
    if len(entries) <= _MOST_HELPERS_LISTED:
        return entries
    words = scene.say("table.removal_any", condition=removable_names(scene))
    options = (Option(one.label, command(scene.situation, its)) for one, its in zip(entries, removals, strict=True))
    return [Entry(words, Choose(scene.say("table.whose_help"), tuple(options)), words, fresh)]


def _removes(entry: Entry) -> bool:
    return isinstance(entry.intent, Act) and isinstance(entry.intent.action, Removal)


def _cure_note(scene: Scene) -> str:
    return "cure listed:" + ",".join(f"{held.id}{held.modifier}" for held in scene.state.dog.removable)


def _take(scene: Scene, take: Take) -> Entry:
    words = scene.say(f"table.take_{scene.story.entities[take.id].kind}", it=entity_name(scene, take.id))
    return Entry(words, Act(take), words, spot_of(scene, take.id) is None)  # not what the puppy has put somewhere


def _exits(scene: Scene, moves: Sequence[Go]) -> list[Entry]:
    """Ways to rooms already seen are listed only where there is no other."""
    ways = [scene.situation.room.exits[go.word] for go in moves]
    onward = [way for way in ways if way.to not in scene.visited] or ways
    labels = [scene.say("table.go", way=way_name(scene, way)) for way in ways]
    return [Entry(words, Act(go), words, way in onward) for words, go, way in zip(labels, moves, ways, strict=True)]


def _wait(scene: Scene) -> Entry:
    """Listed where there is someone to wait for: a character on a route, here or one exit away."""
    situation, words = scene.situation, scene.say("table.wait")
    near = {situation.room.id, *(way.to for way in situation.room.exits.values())}
    walkers = (one for one in map(scene.story.entities.__getitem__, situation.model.guards.movers) if one.route)
    return Entry(words, Act(Wait()), words, any(situation.station(one.id) in near for one in walkers))


def _talks(scene: Scene, actions: Sequence[Action]) -> Iterator[Entry]:
    """Those who follow would crowd every menu, so they are there only with a conversation to open."""
    for entity in () if scene.state.world.complication else scene.situation.in_reach:
        name = definite(entity.name)
        words = scene.say("table.talk", it=name)
        if Talk(entity.id) in actions:
            yield Entry(words, Act(Talk(entity.id)), words)
        elif (entity.says or entity.answers) and entity in scene.situation.present:
            yield Entry(words, Inquire("talk", Referent(entity.kind, entity.id, name), line=words), words)
