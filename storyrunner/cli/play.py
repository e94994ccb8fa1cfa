"""`storyrunner play`: a story, its save and its transcript, wired to a screen."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from storyrunner.cli.games import DEFAULT_STORY, STORY_HELP, Located, locate
from storyrunner.cli.streams import print_error
from storyrunner.content.bundled import bundled_stories
from storyrunner.content.errors import UserError
from storyrunner.core.game import Game, Passage
from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.reply import Conversation, Reply
from storyrunner.core.save_folder import SaveFolder
from storyrunner.core.saves import Save, SaveWriter, read_save
from storyrunner.core.session import PlaySession
from storyrunner.core.transcript import Recorder, read_transcript, replay
from storyrunner.plugin import GamePackage
from storyrunner.terminal.screen import converse, open_screen


def add_arguments(parser: ArgumentParser) -> None:
    story_help = f"{STORY_HELP} (default: {DEFAULT_STORY})"
    parser.add_argument("story", metavar="STORY", nargs="?", default=DEFAULT_STORY, help=story_help)
    parser.add_argument("--watch", action="store_true", help="for authors: reload the story whenever it is edited")
    add_session_flags(parser)
    files = parser.add_argument_group("saves and transcripts")
    beginning = files.add_mutually_exclusive_group()
    beginning.add_argument("--continue", dest="go_on", action="store_true", help="go on with the last game of it")
    beginning.add_argument("--replay", metavar="FILE", type=Path, help="play a transcript again, then go on from there")
    files.add_argument("--save", metavar="FILE", type=Path, help="resume this file if it exists; write it every turn")
    files.add_argument("--record", metavar="FILE", type=Path, help="write a transcript that `test` can replay")


def add_session_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="whole lines only, for screen readers")
    parser.add_argument("--json", action="store_true", help="one JSON object at the start and for each line of input")
    dice = parser.add_argument_group("dice")
    dice.add_argument("--dice", choices=("auto", "ask"), default="auto", help="ask: you throw real dice")
    dice.add_argument("--seed", metavar="N", type=int, help="make the game repeatable")
    dice.add_argument("--rolls", metavar="2,5,3", type=_rolls, default=(), help="fix the first dice")


def add_game_flags(parser: ArgumentParser, package: GamePackage) -> None:
    package.add_play_flags(parser)


def run(arguments: Namespace) -> int:
    located = locate(arguments.story)
    return play(located, arguments, _save_to_resume(located, arguments))


def play(located: Located, arguments: Namespace, save: Save | None) -> int:
    session = _open_session(located, arguments, save)
    conversation = _watched(located, session) if getattr(arguments, "watch", False) else session
    converse(conversation, open_screen(json=arguments.json, plain=arguments.plain))
    return 0


def _open_session(located: Located, arguments: Namespace, save: Save | None) -> PlaySession:
    recorder = Recorder(arguments.record) if arguments.record else None
    if arguments.record and arguments.save and arguments.record.resolve() == arguments.save.resolve():
        raise UserError("--save and --record name the same file. Give each a file of its own.")
    if save:
        save.require_game(located.game)
        playthrough = save.resume(located.open(save.header.start.options), located.source)
        opening = playthrough.opening()
        saved = "your last game" if save.path != arguments.save else f"the game in {save.path}"
        others = {"--replay": arguments.replay, "--continue": save.path == arguments.save and arguments.go_on}
        _warn_of_starting_flags(located, arguments, f"Resuming {saved}", [flag for flag in others if others[flag]])
    elif arguments.replay:
        playthrough, opening = _replayed(located, arguments)
        _warn_of_starting_flags(located, arguments, f"Replaying {arguments.replay}")
    else:
        playthrough = _new_game(located, arguments)
        opening = playthrough.opening()
    playthrough.real_dice = arguments.dice == "ask"
    folder = SaveFolder(playthrough.game.identity, located.source)
    if arguments.save:
        writer = SaveWriter(arguments.save, save if save and save.path == arguments.save else None)
    elif sys.stdin.isatty():
        writer = SaveWriter(folder.automatic_save(save.path if save else None), save)
    else:
        writer = None
    session = PlaySession(
        playthrough, located.open, folder, writer=writer, recorder=recorder, writes_unasked=bool(writer)
    )
    notes = [*(recorder.begin(playthrough) if recorder else ()), *(session.autosave() if arguments.save else ())]
    session.first_reply = opening.with_notes(*notes)
    return session


def _warn_of_starting_flags(located: Located, arguments: Namespace, instead: str, others: Sequence[str] = ()) -> None:
    """Name the flags that would have shaped a new game. On standard error, so that the replies stay the same."""
    parser = ArgumentParser()
    located.package.add_play_flags(parser)
    defaults = {**vars(parser.parse_args([])), "seed": None, "rolls": ()}
    given = [name for name, default in defaults.items() if getattr(arguments, name, default) != default]
    if flags := [*(f"--{name.replace('_', '-')}" for name in given), *others]:
        ignored = f"{', '.join(flags)} {'are' if flags[1:] else 'is'} ignored"
        cure = "give --save a new file" if arguments.save else "leave out --continue and --replay"
        print_error(f"{instead}, so {ignored}. To begin a new game, {cure}.")


def _watched(located: Located, session: PlaySession) -> Conversation:
    from storyrunner.authoring.watch import Watch

    story = located.path
    if story is None:
        raise UserError("--watch follows the files of a story or a pack. Name one, or leave --watch out.")
    if located.source in bundled_stories():
        missed = SaveFolder(session.playthrough.game.identity, located.source).path / "missed.txt"
    else:
        missed = story / "missed.txt" if story.is_dir() else story.with_name(f"{story.stem}-missed.txt")
    return Watch(session, story, located.open, missed)


def _save_to_resume(located: Located, arguments: Namespace) -> Save | None:
    path: Path | None = arguments.save
    if path and path.exists() and (path.stat().st_size or not path.is_file()):
        return read_save(path)
    if not arguments.go_on:
        return None
    last = SaveFolder(located.open(located.package.options(arguments)).identity, located.source).last_automatic_save()
    if last is None:
        raise UserError("There is no game of this story to go on with. Leave out --continue to begin one.")
    return read_save(last)


def _new_game(located: Located, arguments: Namespace) -> Playthrough:
    options = located.package.options(arguments)
    game = located.open(options)
    _require_faces(game, arguments.rolls)
    seed = int.from_bytes(os.urandom(4)) if arguments.seed is None else arguments.seed
    return Playthrough(game, History(Start(located.game, located.source, options, seed, arguments.rolls)))


def _replayed(located: Located, arguments: Namespace) -> tuple[Playthrough, Reply]:
    transcript = read_transcript(arguments.replay)
    if transcript.start.game != located.game:
        raise UserError(f'{arguments.replay} is a transcript of another game, "{transcript.title}". Replay it there.')
    start = replace(transcript.start, source=located.source)
    playthrough, told = Playthrough(located.open(start.options), History(start)), list[Passage]()
    for exchange, reply in replay(playthrough, transcript.exchanges):
        told += [] if exchange.line is None else [Passage(f"> {exchange.line}", "heading")]
        told += reply.passages
    return playthrough, Reply("scene", tuple(told)).with_notes("The transcript ends here, and the game is yours.")


def _require_faces(game: Game[object], rolls: tuple[int, ...]) -> None:
    for face in rolls:
        if not any(face in die.faces for die in game.dice):
            ranges = " or ".join(f"{die.low} to {die.high}" for die in game.dice)
            raise UserError(f"--rolls: no die of this game shows {face}. Give one face for each die, {ranges}.")


def _rolls(text: str) -> tuple[int, ...]:
    faces = text.replace(",", " ").split()
    if not all(re.fullmatch("[0-9]{1,4}", face) for face in faces):
        raise ArgumentTypeError("give the faces of the dice with commas between them, such as 2,5,3")
    return tuple(map(int, faces))
