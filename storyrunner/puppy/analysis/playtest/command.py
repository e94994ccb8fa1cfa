"""`storyrunner playtest` for a story: what is played for the flags given, and the order of the report."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from storyrunner.content.collector import collector_paused
from storyrunner.content.errors import UserError
from storyrunner.playtest.comparison import compare
from storyrunner.playtest.estimates import Estimate
from storyrunner.playtest.output import check_page_path, deliver
from storyrunner.playtest.report import Report, Section
from storyrunner.playtest.runs import common_data, length_section
from storyrunner.puppy.analysis.playtest.fast.player import Player
from storyrunner.puppy.analysis.playtest.flags import BOTS
from storyrunner.puppy.analysis.playtest.reporting import builds, outcomes, places
from storyrunner.puppy.analysis.playtest.reporting.parts import LABELS, LIMITS, Part, where, who
from storyrunner.puppy.analysis.playtest.settings import Setup
from storyrunner.puppy.analysis.playtest.study import Study, study, whole_study
from storyrunner.puppy.breeds import MIX, builds_named, default_breed
from storyrunner.puppy.flags import placing_options
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.story.model import Story

# Runs for each build, unless --runs says: for one puppy, the breeds, and all builds.
_ONE_RUNS, _BREED_RUNS, _ALL_RUNS = 10_000, 2_000, 100
_SIDE_RUNS = 2_000  # at most, for a bot that is only compared, or whose target is plainly met or missed
_DECIDING_RUNS = 100_000  # at most, for one that was too close to call


@collector_paused()  # the tables are many small objects that last, and nothing here leaves cycles behind
def run(source: Path, arguments: Namespace) -> int:
    check_page_path(arguments.html)
    story = load_story(source)
    if arguments.obstacle is not None:
        from storyrunner.puppy.analysis.playtest.reporting.one_obstacle import obstacle_report

        _refuse_with(arguments, "--obstacle", "bot", "puppy", "runs", "against", "transcripts")
        return deliver(obstacle_report(story, arguments.obstacle), arguments)
    setup = _setup(story, arguments)
    other = replace(setup, story=load_story(arguments.against)) if arguments.against else None
    for version in filter(None, (setup, other)):
        version.start()  # so that a faulty starting flag is told before any wait
    if arguments.exact:
        from storyrunner.puppy.analysis.playtest.reporting.best_play import best_play_report

        _refuse_with(arguments, "--exact", "bot", "runs", "transcripts")
        return deliver(best_play_report(setup, other, arguments), arguments)
    return deliver(_Playtest(source, setup, other, arguments).report(), arguments)


def _refuse_with(arguments: Namespace, flag: str, *others: str) -> None:
    for other in others:
        if getattr(arguments, other) is not None:
            raise UserError(f"{flag} plays no games, so --{other} means nothing with it. Leave out one of the two.")


def _setup(story: Story, arguments: Namespace) -> Setup:
    builds = [default_breed()] if arguments.exact and arguments.puppy is None else builds_named(arguments.puppy)
    each = _ONE_RUNS if len(builds) == 1 else _ALL_RUNS if builds[0].name == MIX else _BREED_RUNS
    runs = arguments.runs or _ONE_RUNS if arguments.puppy is None else (arguments.runs or each) * len(builds)
    bot, placing = arguments.bot or BOTS[0], placing_options(arguments)
    return Setup(story, bot, builds, runs, arguments.seed, arguments.max_turns, placing)


class _Playtest:
    def __init__(self, source: Path, setup: Setup, other: Setup | None, arguments: Namespace) -> None:
        self._source, self._setup, self._other, self._arguments = source, setup, other, arguments
        self._main = study(Player(setup), arguments.jobs)
        self._studies = {(setup.bot, tuple(setup.builds)): self._main}
        self._interrupted = self._main.tally.interrupted

    def report(self) -> Report:
        main, setup = self._main, self._setup
        if not main.tally.runs:
            raise KeyboardInterrupt
        against, targets, bots, builds, transcripts = (
            self._unless_interrupted(make)
            for make in (self._against, self._targets, self._bots, self._builds, self._transcripts)
        )
        hurts, approaches = places.obstacles(main)
        parts = [
            *against,
            *(part for part in targets if part.failed),
            hurts,
            places.rooms(main),
            *builds,
            *bots,
            outcomes.endings(main),
            Part(length_section(main.tally.lengths)),
            *([places.harm_map(main)] if self._arguments.html else []),
            outcomes.conditions(main),
            outcomes.unreached(main, self._studies.values()),
            *(part for part in targets if not part.failed),
            approaches,
            *transcripts,
        ]
        runs = main.tally.runs
        data = common_data(runs, main.results["unfinished"], main.figures) | {"bot": setup.bot, "seed": setup.seed}
        data |= {"puppy": setup.builds[0].modifiers} if len(setup.builds) == 1 else {}
        notes = [f"Ranges are 95% intervals. {LIMITS}"]
        if main.tally.details.runs < runs:
            notes.append(f"Figures by obstacle and room are from the first {main.tally.details.runs:,} runs.")
        return Report(
            setup.story.title,
            outcomes.verdict(main),
            f"{runs:,} run{'s' * (runs > 1)}, {who(setup)}{where(setup)}, seed {setup.seed}",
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

    def _side_study(self, bot: str, puppy: str | None, runs: int = _SIDE_RUNS) -> Study:
        builds, runs = tuple(builds_named(puppy)), min(self._setup.runs, runs)
        known = self._studies.get((bot, builds))
        if known is None or (known is not self._main and known.tally.runs < runs):
            if self._interrupted:
                raise KeyboardInterrupt
            like = self._main.player if builds == tuple(self._setup.builds) else known.player if known else None
            setup = replace(self._setup, bot=bot, builds=builds, runs=runs, detailed=False)
            known = self._studies[bot, builds] = whole_study(Player(setup, like), self._arguments.jobs)
        return known

    def _against(self) -> Iterator[Part]:
        if self._other and not self._interrupted:
            other = whole_study(Player(self._other), self._arguments.jobs)
            section, rows = compare(_comparable(self._main), _comparable(other), str(self._arguments.against), main=2)
            yield Part(section, {"against": rows})

    def _targets(self) -> Iterator[Part]:
        """Targets are about the whole story. With --bot or --puppy, only those that fit the flags are checked."""
        stated, arguments = self._setup.story.targets, self._arguments
        if stated and not self._setup.placing and not self._interrupted:
            from storyrunner.puppy.analysis.playtest.reporting.targets import TOO_CLOSE, standing, targets

            asked = [
                target
                for target in stated
                if arguments.bot in (None, target.bot)
                and (arguments.puppy is None or builds_named(target.puppy) == self._setup.builds)
            ]
            for target in asked:
                found = self._side_study(target.bot, target.puppy).figures[target.figure]
                if standing(target, found) == TOO_CLOSE:
                    self._side_study(target.bot, target.puppy, _DECIDING_RUNS)
            judged = [(target, self._side_study(target.bot, target.puppy)) for target in asked]
            yield targets(judged, len(stated) - len(asked), arguments.jobs)

    def _bots(self) -> Iterator[Part]:
        if self._setup.bot != "random":
            compared = BOTS[:2] if self._arguments.bot else BOTS
            puppy = self._arguments.puppy
            careful, stubborn = (self._side_study(bot, puppy) for bot in BOTS[:2])
            if careful.figures["won"].value and builds.leaning(careful, stubborn)[0] is None:
                for bot in BOTS[:2]:
                    self._side_study(bot, puppy, _DECIDING_RUNS)
            yield builds.bots({bot: self._side_study(bot, puppy) for bot in compared})

    def _builds(self) -> Iterator[Part]:
        if len(self._setup.builds) > 1:
            yield builds.builds(self._main, finals=not self._interrupted)
            if self._setup.builds[0].name == MIX:
                yield builds.skills(self._main)

    def _transcripts(self) -> Iterator[Part]:
        if folder := self._arguments.transcripts:
            from storyrunner.puppy.analysis.playtest.replays import write_transcripts

            paths = [str(path) for path in write_transcripts(self._main.player, self._main.tally, folder, self._source)]
            told = f"Wrote {len(paths)} runs to {folder}, for `play --replay` and `test`."
            yield Part(Section("Transcripts", [told, *paths], brief=[told]), {"transcripts": paths})


def _comparable(study: Study) -> dict[str, Estimate]:
    figures = {LABELS[name]: study.figures[name] for name in ("won", "unharmed", *LABELS)}
    figures |= {f"ending {id}": found for id, found in outcomes.ending_shares(study).items()}
    return figures | {f"marks at {id}": found.marks for id, found in places.obstacles_met(study).items()}
