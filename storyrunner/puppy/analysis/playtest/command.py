"""`storyrunner playtest` for a story: what is played for the flags given, and the order of the report."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from storyrunner.content.collector import collector_paused
from storyrunner.content.errors import UserError
from storyrunner.playtest.comparison import compare
from storyrunner.playtest.estimates import Estimate
from storyrunner.playtest.output import check_page_path, deliver
from storyrunner.playtest.report import Report, Section
from storyrunner.playtest.runs import common_data, length_section
from storyrunner.puppy.analysis.playtest.arrays import keep_freed_memory
from storyrunner.puppy.analysis.playtest.bots import Bots
from storyrunner.puppy.analysis.playtest.flags import BOTS
from storyrunner.puppy.analysis.playtest.reporting import builds, outcomes, places, players, targets
from storyrunner.puppy.analysis.playtest.reporting.best_play import best_play_report
from storyrunner.puppy.analysis.playtest.reporting.one_obstacle import obstacle_report
from storyrunner.puppy.analysis.playtest.reporting.parts import LABELS, LIMITS, Part, names_in, where, who
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.study import Study
from storyrunner.puppy.breeds import MIX, Build, builds_named, default_breed
from storyrunner.puppy.flags import placing_options
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.story.model import Story

if TYPE_CHECKING:
    from storyrunner.authoring.maps.model import Chart
    from storyrunner.puppy.analysis.playtest.replays import OpenGame

# Runs for each build, unless --runs says: for one puppy, the breeds, and all builds.
_ONE_RUNS, _BREED_RUNS, _ALL_RUNS = 10_000, 2_000, 100
_SIDE_RUNS = 1_440  # at most, for a bot that is only compared, or whose target is plainly met or missed
_DECIDING_RUNS = 100_000  # at most, for one that was too close to call


class Borrowed(NamedTuple):
    """What a playtest needs of the layers above it: the game at the table, for transcripts, and the story's map."""

    open_game: "OpenGame"
    chart: "Callable[[Story], Chart]"


@collector_paused()  # the rules are many small objects that last
def run(source: Path, arguments: Namespace, borrowed: Borrowed) -> int:
    check_page_path(arguments.html)
    keep_freed_memory()
    story = load_story(source)
    if arguments.obstacle is not None:
        _refuse_with(arguments, "--obstacle", "bot", "puppy", "runs", "against", "transcripts")
        return deliver(obstacle_report(story, arguments.obstacle), arguments)
    if arguments.exact:
        _refuse_with(arguments, "--exact", "bot", "runs", "transcripts")
    listed = [default_breed()] if arguments.exact and arguments.puppy is None else builds_named(arguments.puppy)
    stage = Stage(story, placing_options(arguments))
    other = Stage(load_story(arguments.against), stage.placing) if arguments.against else None
    if arguments.exact:
        return deliver(best_play_report(stage, other, listed, arguments), arguments)
    return deliver(_Playtest(source, stage, other, listed, arguments, borrowed).report(), arguments)


def _refuse_with(arguments: Namespace, flag: str, *others: str) -> None:
    for other in others:
        if getattr(arguments, other) is not None:
            raise UserError(f"{flag} plays no games, so --{other} means nothing with it. Leave out one of the two.")


class _Playtest:
    def __init__(
        self,
        source: Path,
        stage: Stage,
        other: Stage | None,
        listed: Sequence[Build],
        arguments: Namespace,
        borrowed: Borrowed,
    ) -> None:
        self._source, self._other, self._arguments, self._borrowed = source, other, arguments, borrowed
        each = _ONE_RUNS if len(listed) == 1 else _ALL_RUNS if listed[0].name == MIX else _BREED_RUNS
        self._runs = arguments.runs or _ONE_RUNS if arguments.puppy is None else (arguments.runs or each) * len(listed)
        self._bots_for, self._interrupted = cache(partial(Bots, stage)), False
        self._main = self._study(self._bots_for(tuple(listed)), arguments.bot or BOTS[0], self._runs, detailed=True)
        self._studies = {(self._main.bot, tuple(listed)): self._main}
        self._interrupted = self._main.tally.interrupted

    def report(self) -> Report:
        main, listed, runs = self._main, self._main.bots.builds, self._main.tally.runs
        if not runs:
            raise KeyboardInterrupt
        against, judged, bots, puppies, transcripts = (
            self._unless_interrupted(make)
            for make in (self._against, self._targets, self._bots, self._builds, self._transcripts)
        )
        judged, (hurts, approaches) = [] if self._interrupted else judged, places.obstacles(main)
        parts = [
            *against,
            *(part for part in judged if part.failed),
            *bots,
            hurts,
            places.rooms(main),
            *puppies,
            outcomes.endings(main),
            Part(length_section(main.tally.lengths)),
            *([places.harm_map(main, partial(self._borrowed.chart, main.story))] if self._arguments.html else []),
            outcomes.conditions(main),
            outcomes.unreached(main, self._studies.values()),
            *(part for part in judged if not part.failed),
            approaches,
            *transcripts,
        ]
        data = common_data(runs, main.results["unfinished"], main.figures) | {"bot": main.bot, "seed": main.player.seed}
        data |= {"puppy": listed[0].modifiers} if len(listed) == 1 else {}
        notes = [f"Ranges are 95% intervals. {LIMITS}"]
        if main.tally.detailed_runs < runs:
            notes.append(f"Figures by obstacle and room are from the first {main.tally.detailed_runs:,} runs.")
        return Report(
            main.story.title,
            outcomes.verdict(main),
            f"{runs:,} run{'s' * (runs > 1)}, {who(listed)}{where(main.stage)}, seed {main.player.seed}",
            {label: main.figures[name] for name, label in LABELS.items()},
            [part.section for part in parts if part.section],
            notes,
            data | {name: value for part in parts for name, value in part.data.items()},
            failed=any(part.failed for part in parts),
            interrupted=self._interrupted,
        )

    def _unless_interrupted(self, make: Callable[[], Iterator[Part]]) -> list[Part]:
        try:
            return list(make())
        except KeyboardInterrupt:
            self._interrupted = True
            return []

    def _study(self, bots: Bots, bot: str, runs: int, detailed: bool = False) -> Study:
        player = bots.player(bot, self._arguments.seed, self._arguments.max_turns)
        player = replace(player, sprint=None) if self._arguments.transcripts else player  # its runs cannot be replayed
        return Study(bots, bot, player, player.play_all(runs, self._arguments.jobs, detailed))

    def _whole(self, make: Callable[[], Study]) -> Study:
        """Nothing is judged or compared on a part of the runs."""
        if self._interrupted or (found := make()).tally.interrupted:
            raise KeyboardInterrupt
        return found

    def _side_study(self, bot: str, puppy: str | None, runs: int = _SIDE_RUNS) -> Study:
        listed, runs = tuple(builds_named(puppy)), min(self._runs, runs)
        known = self._studies.get((bot, listed))
        if known is None or known.tally.runs < runs:
            known = self._studies[bot, listed] = self._whole(lambda: self._study(self._bots_for(listed), bot, runs))
        return known

    def _against(self) -> Iterator[Part]:
        if stage := self._other:
            main = self._main
            other = self._whole(lambda: self._study(Bots(stage, main.bots.builds), main.bot, self._runs, detailed=True))
            (new, names), (old, _) = _comparable(main), _comparable(other)
            section, rows = compare(new, old, str(self._arguments.against), main=2, names=names)
            yield Part(section, {"against": rows})

    def _targets(self) -> Iterator[Part]:
        """Targets are about the whole story. With --bot or --puppy, only those that fit the flags are checked."""
        stated, arguments = self._main.story.targets, self._arguments
        if stated and not self._main.stage.placing and not self._interrupted:
            asked = [
                target
                for target in stated
                if arguments.bot in (None, target.bot)
                and (arguments.puppy is None or builds_named(target.puppy) == list(self._main.bots.builds))
            ]
            for target in asked:
                found = self._side_study(target.bot, target.puppy).figures[target.figure]
                if targets.standing(target, found) == targets.TOO_CLOSE:
                    self._side_study(target.bot, target.puppy, _DECIDING_RUNS)
            judged = [(target, self._side_study(target.bot, target.puppy)) for target in asked]
            yield targets.targets(judged, len(stated) - len(asked), arguments.jobs)

    def _bots(self) -> Iterator[Part]:
        bot, puppy = self._arguments.bot, self._arguments.puppy
        if bot in (None, "careful", "stubborn"):
            careful, stubborn = (self._side_study(one, puppy) for one in ("careful", "stubborn"))
            if careful.figures["won"].value and players.leaning(careful, stubborn)[0] is None:
                for one in ("careful", "stubborn"):
                    self._side_study(one, puppy, _DECIDING_RUNS)
            studies = {one: self._side_study(one, puppy) for one in (("careful", "stubborn") if bot else BOTS)}
            yield players.bots(studies)
            if self._main.bot == "careful":
                yield players.shortfall(self._main)

    def _builds(self) -> Iterator[Part]:
        if len(self._main.bots.builds) > 1:
            yield builds.builds(self._main, finals=not self._interrupted)
            if self._main.bots.builds[0].name == MIX:
                yield builds.skills(self._main)

    def _transcripts(self) -> Iterator[Part]:
        if folder := self._arguments.transcripts:
            from storyrunner.puppy.analysis.playtest.replays import write_transcripts

            study, remark = self._main, ""
            if study.bot == "newcomer":
                # An unlisted idea has no exact form, so it could not be replayed.
                player = replace(study.player, menu=study.stage.listed_menu)
                study = replace(study, player=player, tally=player.play_all(self._runs, self._arguments.jobs, False))
                remark = " They are of a newcomer with no unlisted ideas."
            paths = [str(path) for path in write_transcripts(study, folder, self._source, self._borrowed.open_game)]
            told = f"Wrote {len(paths)} runs to {folder}, for `play --replay` and `test`.{remark}"
            yield Part(Section("Transcripts", [told, *paths], brief=[told]), {"transcripts": paths})


def _comparable(study: Study) -> tuple[dict[str, Estimate], dict[str, str]]:
    """The figures by id, and what to call them."""
    figures, names = {LABELS[name]: study.figures[name] for name in ("won", "unharmed", *LABELS)}, names_in(study.story)
    figures |= {f"ending {id}": found for id, found in outcomes.ending_shares(study).items()}
    figures |= {f"marks at {id}": found.marks for id, found in places.obstacles_met(study).items()}
    return figures, {f"{kind} {id}": f"{kind} {name}" for kind in ("ending", "marks at") for id, name in names.items()}
