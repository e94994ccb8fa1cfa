"""Runs of a bot, played again by the engine and written down as transcripts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from storyrunner.content.errors import UserError
from storyrunner.core import transcript
from storyrunner.core.dice import DiceTape
from storyrunner.core.files import write_text
from storyrunner.core.game import Document, Game
from storyrunner.core.history import Start
from storyrunner.puppy import NAME
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.games import DEFEATED, UNFINISHED, Games, Step
from storyrunner.puppy.analysis.playtest.study import Study
from storyrunner.puppy.analysis.playtest.tally import RunId
from storyrunner.puppy.commands import command
from storyrunner.puppy.rules.actions import Action, Trial
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.engine import State
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import PERMANENT, REMOVABLE, SKILLS, RuleOptions

OpenGame = Callable[[Story, Document], Game[Any]]


@dataclass(frozen=True, slots=True)
class Noted:
    rule: int
    faces: list[int]  # of the check
    condition: tuple[int, int, int] | None  # the skill that got the third mark, the condition's, and its face
    rolls: list[int]


@dataclass(frozen=True, slots=True)
class Replay:
    build: int
    actions: list[Action]
    states: list[State]  # before each action, and at the end
    rolls: list[int]


class _Diary:
    """The steps of some games of a batch."""

    def __init__(self, wanted: list[int], games: Games) -> None:
        self._games, self.steps = games, {game: list[Noted]() for game in wanted}

    def __call__(self, step: Step) -> None:
        table = self._games.trials
        for game, noted in self.steps.items():
            for (at,) in _entries(game, step.games, range(len(step.games))):
                trial, given = step.trials[at], int(step.marks[at])
                throws = [step.throws[at], *(throw for (throw,) in _entries(at, *step.second_throws))]
                faces = [int(face) + 1 for throw in throws[: table.size[trial]] for face in divmod(throw, 6)]
                struck = int(table.struck(trial, step.results[at], (self._games.marks[game] - given) % 3))
                condition = next(((struck, skill, face + 1) for skill, face in _entries(at, *step.conditions)), None)
                rolls = [face + 1 for thrown in step.rolls for (face,) in _entries(game, *thrown)]
                noted.append(Noted(self._games.board.rules[step.moves[at]], faces, condition, rolls))


def _entries(key: int, keys: Array, *columns: Array | range) -> Iterator[tuple[int, ...]]:
    return (tuple(int(column[at]) for column in columns) for at in (keys == key).nonzero()[0].tolist())


def replay(study: Study, runs: list[RunId]) -> Iterator[tuple[RunId, Replay]]:
    for batch in dict.fromkeys(run.batch for run in runs):
        games = study.player.start(batch)
        study.player.play(games, diary := _Diary([run.game for run in runs if run.batch == batch], games))
        for game, steps in diary.steps.items():
            build = int(study.player.builds(batch)[game])
            played = Replay(build, [], [study.stage.start(study.bots.builds[build])], [])
            for step in steps:
                action, state = study.stage.program.actions[step.rule], played.states[-1]
                faces = [*step.faces, *_condition_faces(step, state.dog, study.story.rules), *step.rolls]
                played.states.append(study.stage.engine.apply(state, action, DiceTape(0, faces, ask=True))[0])
                played.actions.append(action)
                played.rolls.extend(faces)
            yield RunId(batch, game), played


def _condition_faces(step: Noted, dog: Dog, rules: RuleOptions) -> list[int]:
    if not step.condition:
        return []
    struck, skill, face = step.condition
    on_table = list(PERMANENT if dog.wears_removable else REMOVABLE).index(SKILLS[skill]) + 1
    return [face] if dog.condition_due(SKILLS[struck], rules) else [on_table, face]


def write_transcripts(study: Study, folder: Path, source: Path, open_game: OpenGame) -> list[Path]:
    stage, tally = study.stage, study.tally
    names = {UNFINISHED: "unfinished", DEFEATED: "defeated"}
    names |= {end: f"ending-{id}" for end, id in enumerate(stage.story.endings, 1)}
    wanted = {name: tally.examples[end] for end, name in names.items() if end in tally.examples}
    wanted |= {"longest": tally.longest} if tally.longest else {}
    paths = {name: folder / f"{study.bot}-{name}.txt" for name in wanted}
    for path in paths.values():
        if path.exists() and not transcript.is_transcript(path):
            raise UserError(f"{path} exists and is not a transcript. It has been left as it is. Use another folder.")
    replays = dict(replay(study, list(wanted.values())))
    for name, run in wanted.items():
        played, lines = replays[run], list[str]()
        for state, action in zip(played.states, played.actions, strict=False):
            lines += [command(stage.engine.view(state), action), *["yes"] * isinstance(action, Trial)]
        options = {"puppy": study.bots.builds[played.build].flag, **stage.placing}
        start = Start(NAME, str(source.resolve()), options, study.player.seed, tuple(played.rolls))
        recorded = transcript.record(open_game(stage.story, options), start, lines)
        write_text(paths[name], transcript.format_transcript(recorded))
    return list(paths.values())
