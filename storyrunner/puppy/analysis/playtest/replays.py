"""One run of the fast path, played again by the engine, and written down as a transcript."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from storyrunner.content.errors import UserError
from storyrunner.core import transcript
from storyrunner.core.dice import DiceTape
from storyrunner.core.files import write_text
from storyrunner.core.history import Start
from storyrunner.puppy import NAME
from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.fast.herd import Turn
from storyrunner.puppy.analysis.playtest.fast.player import Player
from storyrunner.puppy.analysis.playtest.fast.tally import RunId, Tally
from storyrunner.puppy.analysis.playtest.model.harm import CONDITIONS
from storyrunner.puppy.commands import command
from storyrunner.puppy.rules.actions import Action, Trial
from storyrunner.puppy.rules.engine import State
from storyrunner.puppy.tables import PERMANENT, PERMANENT_IDS, REMOVABLE


@dataclass(frozen=True, slots=True)
class Noted:
    row: int
    pips: tuple[int, ...]  # for each check, less two
    affliction: tuple[int, ...]  # if a condition came: which, and the face of its d6 less one


@dataclass(frozen=True, slots=True)
class Replay:
    build: int
    actions: list[Action]
    lines: list[str]
    rolls: list[int]
    end: State


class Diary:
    """The turns of some games of a batch."""

    def __init__(self, games: list[int]) -> None:
        self.turns: dict[int, list[Noted]] = {game: [] for game in games}

    def watch(self, turn: Turn) -> None:
        for game, noted in self.turns.items():
            at = int(turn.games.searchsorted(game))
            if at < len(turn.games) and turn.games[at] == game and turn.rows[at]:
                second, affliction = (_entry(listed, at) for listed in (turn.second_pips, turn.afflictions))
                noted.append(Noted(int(turn.rows[at]), (int(turn.pips[at]), *second), affliction))


def _entry(listed: tuple[Array, ...] | None, at: int) -> tuple[int, ...]:
    if listed is None or (index := int(listed[0].searchsorted(at))) == len(listed[0]) or listed[0][index] != at:
        return ()
    return tuple(int(values[index]) for values in listed[1:])


def replay(player: Player, runs: list[RunId]) -> Iterator[tuple[RunId, Replay]]:
    for batch in dict.fromkeys(run.batch for run in runs):
        games = [run.game for run in runs if run.batch == batch]
        herd, diary = player.play(batch, partial(Diary, games))
        for game, turns in diary.turns.items():
            yield RunId(batch, game), _replay(player, int(herd.builds[game]), turns)


def _replay(player: Player, build: int, turns: list[Noted]) -> Replay:
    engine, state = player.setup.start(build)
    actions, lines, rolls = list[Action](), list[str](), list[int]()
    for turn in turns:
        move = player.atlas.moves[turn.row - 1]
        faces = [face for pips in turn.pips[: len(move.check)] for face in (pips // 2 + 1, pips - pips // 2 + 1)]
        tapes = [faces]
        if turn.affliction:
            id, skill = CONDITIONS[turn.affliction[0]]
            on_table = list(PERMANENT if id in PERMANENT_IDS else REMOVABLE).index(skill) + 1
            tapes = [[*faces, turn.affliction[1] + 1], [*faces, on_table, turn.affliction[1] + 1]]
        actions.append(move.action)
        lines += [command(engine.view(state), move.action), *["yes"] * isinstance(move.action, Trial)]
        # Only the engine knows whether it throws on the table of conditions.
        for faces in tapes:
            after, _ = engine.apply(state, move.action, tape := DiceTape(0, faces))
            if tape.position == len(faces):
                break
        state, rolls = after, rolls + faces
    return Replay(build, actions, lines, rolls, state)


def write_transcripts(player: Player, tally: Tally, folder: Path, source: Path) -> list[Path]:
    from storyrunner.puppy.table.game import PuppyGame

    setup = player.setup
    names = ["unfinished", "defeated", *(f"ending-{id}" for id in setup.story.endings)]
    wanted = {names[end]: run for end, run in sorted(tally.examples.items())}
    wanted |= {"longest": tally.longest} if tally.longest else {}
    paths = {name: folder / f"{setup.bot}-{name}.txt" for name in wanted}
    for path in paths.values():
        if path.exists() and not transcript.is_transcript(path):
            raise UserError(f"{path} exists and is not a transcript. It has been left as it is. Use another folder.")
    replays = dict(replay(player, list(wanted.values())))
    for name, run in wanted.items():
        played = replays[run]
        options = {"puppy": setup.builds[played.build].flag, **setup.placing}
        start = Start(NAME, str(source.resolve()), options, setup.seed, tuple(played.rolls))
        recorded = transcript.record(PuppyGame(setup.story, options), start, played.lines)
        write_text(paths[name], transcript.format_transcript(recorded))
    return list(paths.values())
