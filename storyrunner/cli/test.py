"""`storyrunner test`: a story's transcripts, played again and compared."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from storyrunner.authoring.transcripts import Replay, diff, find_transcripts, play_again, transcripts_in
from storyrunner.cli.games import STORY_HELP, Located, locate
from storyrunner.cli.output import as_typed, counted, from_here
from storyrunner.cli.streams import print_error, say
from storyrunner.content.errors import UserError
from storyrunner.content.wording import shorten
from storyrunner.core.files import write_text
from storyrunner.core.game import Document, Game, Inspectable
from storyrunner.core.transcript import format_transcript, read_transcript

_TURNS_SHOWN, _PASSAGES_SHOWN = 3, 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="STORY", help=STORY_HELP)
    files_help = "transcripts, or folders of them (default: those beside the story)"
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help=files_help)
    parser.add_argument("--accept", action="store_true", help="rewrite the transcripts that differ, as they go now")
    compare_help = "with --accept: from now on hold the transcripts to the GM's words, or only to events and state"
    parser.add_argument("--compare", choices=("words", "events"), help=compare_help)
    parser.add_argument("--full", action="store_true", help="show every difference, and every passage never shown")


def run(arguments: Namespace) -> int:
    if arguments.compare and not arguments.accept:
        raise UserError("--compare rewrites the transcripts. Add --accept, or leave it out to test them as they are.")
    located = locate(arguments.story)
    open_game = _opener(located)
    # Opened first, so that a story's errors are told once and not for each transcript.
    game = open_game({}) if located.path else None
    paths = [path for given in arguments.files for path in _transcripts_at(given)]
    if not paths:
        if not (located.path and game):
            raise UserError(f"Name the transcripts to replay: storyrunner test {arguments.story} FILE...")
        paths = find_transcripts(located.path, game.identity)
    if not paths:
        say(_how_to_record(arguments.story, located.path or Path()))
        return 0
    results = [_test(from_here(path), located.game, open_game, arguments) for path in paths]
    replays = [replay for _, replay in results if replay]
    if game and replays:
        say("", *_never_shown(game, replays, arguments.full))
    say("", _verdict(len(paths), replays, arguments.accept))
    return max(status for status, _ in results)


def _opener(located: Located) -> Callable[[Document], Game[Any]]:
    opened = cache(lambda options: located.open(json.loads(options)))
    return lambda options: opened(json.dumps(options))


def _transcripts_at(given: Path) -> list[Path]:
    paths = transcripts_in(given, given) if given.is_dir() else [given]
    if not paths:
        raise UserError(f"The folder {given} has no transcripts. Make one with play --record.")
    return paths


def _how_to_record(story: str, path: Path) -> str:
    example = path / "first.txt" if path.is_dir() else path.with_name(f"{path.stem}-first.txt")
    command = f"storyrunner play {as_typed(story)} --record {as_typed(example)}"
    return f"{story} has no transcripts yet. To record one: {command}"


def _test(
    path: Path, game: str, open_game: Callable[[Document], Game[Any]], arguments: Namespace
) -> tuple[int, Replay | None]:
    """Replay one transcript, print the result, and give its exit status."""
    try:
        recorded = read_transcript(path)
    except UserError as error:
        print_error(str(error))
        return error.exit_status, None
    of_events = arguments.compare == "events" if arguments.compare else recorded.of_events
    try:
        replay = play_again(replace(recorded, of_events=of_events), game, open_game)
    except UserError as error:
        print_error(f"{path}: cannot be replayed. {error} Correct its start line, or record it again.")
        return 1, None
    changes = replay.changes
    if changes and arguments.accept:
        write_text(path, format_transcript(replay.now), keep_old=False)
    verdict = "same" if not changes else "accepted" if arguments.accept else "DIFFERS"
    say(f"{verdict:<9}{path} ({counted(len(recorded.exchanges) - 1, 'turn')}, {_end(replay)})")
    if changes and not arguments.accept:
        say(*_differences(path, replay, len(changes) if arguments.full else _TURNS_SHOWN), "")
    return int(bool(changes) and not arguments.accept), replay


def _end(replay: Replay) -> str:
    status, ending = replay.summary["status"], replay.summary.get("ending")
    return "unfinished" if status == "playing" else f"{status}: {ending}" if ending else str(status)


def _differences(path: Path, replay: Replay, most: int) -> Iterator[str]:
    changes = replay.changes
    for old, new in changes[:most]:
        yield f"\n  {path}:{old.at}: " + ("in the opening" if old.line is None else f"> {shorten(old.line, 70)}")
        yield from (f"    {row}" for row in diff(old, new))
    if len(changes) > most:
        yield f"\n  It differs in {counted(len(changes) - most, 'later turn')} too. --full shows them."


def _never_shown(game: Game[Any], replays: Sequence[Replay], full: bool) -> Iterator[str]:
    if unreached := game.identity.endings.difference(*(replay.endings for replay in replays)):
        yield f"Endings that no transcript reaches: {', '.join(sorted(unreached))}."
    if not isinstance(game, Inspectable):
        return
    authored = game.authored()
    unseen = sorted(set(authored).difference(*(replay.shown for replay in replays)))
    lead = f"The transcripts show {len(authored) - len(unseen):,} of the story's {counted(len(authored), 'passage')}."
    yield f"{lead} Never shown:" if unseen else lead
    listed = unseen if full else unseen[:_PASSAGES_SHOWN]
    yield from (f"  {from_here(Path(at.file))}:{at.line}: {shorten(authored[at], 90)}" for at in listed)
    if len(unseen) > len(listed):
        yield f"  ... and {len(unseen) - len(listed):,} more. --full lists them."


def _verdict(total: int, replays: Sequence[Replay], accept: bool) -> str:
    changed = sum(bool(replay.changes) for replay in replays)
    tallies = {
        "the same": len(replays) - changed,
        "accepted" if accept else "different": changed,
        "not replayed": total - len(replays),
    }
    told = ", ".join(f"{count} {name}" for name, count in tallies.items() if count)
    cure = ' "-" is on record, and "+" is told now. If the changes are meant, add --accept.'
    return f"{counted(total, 'transcript')}: {told}.{cure * (changed > 0 and not accept)}"
