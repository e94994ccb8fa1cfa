"""The exact chance of each result at one obstacle, for each approach and modifier."""

from itertools import product

from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest, listed, ticked
from storyrunner.playtest.estimates import exactly, percent
from storyrunner.playtest.report import Bars, Cell, Report, Section, Table
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.harm import FAILURES, LEVELS, LOWEST, SEVERITY, SUCCESS
from storyrunner.puppy.analysis.playtest.reporting.parts import check_name
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.rules.outcomes import failure_outcome
from storyrunner.puppy.rules.world import World
from storyrunner.puppy.story.model import NO_OBSTACLE, Approach, Obstacle, Story
from storyrunner.puppy.tables import MODIFIERS, SEVERITIES, Severity


def obstacle_report(story: Story, wanted: str) -> Report:
    engine, id = Engine(story), wanted.strip().lower()
    if id not in story.obstacles and id not in engine.catalogue:
        meant = closest(id, story.obstacles)
        known = f"Use {listed(story.obstacles, most=12)}." if story.obstacles else "It has none."
        raise UserError(
            f"--obstacle: the story has no {ticked(wanted)}. {f'Did you mean {ticked(meant)}?' if meant else known}"
        )
    obstacle = engine.catalogue[id]
    sections, data = [], {}
    for approach in obstacle.approaches.values():
        chances = _chances(story, approach)
        sections.append(_section(engine, obstacle, approach, chances))
        data[approach.id] = {
            "check": dict(approach.check),
            "chances": [{"modifiers": list(modifiers), **found} for modifiers, found in chances.items()],
        }
    plain = {way.id: _chances(story, way)[(0,) * len(way.check)]["success"] for way in obstacle.approaches.values()}
    best = max(plain, key=lambda name: plain[name])
    verdict = f"The surest way past {id} is {best}: {percent(plain[best])} with a modifier of 0."
    method = f"{obstacle.name}. Exact chances for one try; the modifiers below -2 come of conditions."
    return Report(story.title, verdict, method, {}, sections, data={"obstacle": id, "approaches": data})


def _chances(story: Story, approach: Approach) -> dict[tuple[int, ...], dict[str, float]]:
    odds, found = harm.odds(approach.check, story.rules), {}
    modifiers = range(LOWEST + LEVELS - 1, min(harm.lowered_levels(story.rules)) + LOWEST - 1, -1)
    for pair in product(modifiers, repeat=len(approach.check)):
        slots = odds[(pair or MODIFIERS)[0] - LOWEST, (pair or MODIFIERS)[-1] - LOWEST].tolist()
        failures = {name: sum(slots[slot] for slot in FAILURES if SEVERITY[slot] == name) for name in SEVERITIES}
        found[pair] = {"success": slots[SUCCESS]} | {str(name): chance for name, chance in failures.items()}
    return found


def _section(
    engine: Engine, obstacle: Obstacle, approach: Approach, chances: dict[tuple[int, ...], dict[str, float]]
) -> Section:
    title = f"{approach.id}: {check_name(approach.check)}"
    if not approach.check:
        return Section(title, ["It simply succeeds."], brief=[f"\n{title}. It simply succeeds."])
    severities = [name for name in SEVERITIES if any(found[name] for found in chances.values())]
    sequels = "; ".join(f"{name}: {_sequel(engine, obstacle, approach, name)}" for name in severities)
    # Pairs of equal modifiers come first, and are all that the one screen shows.
    ordered = sorted(chances, key=lambda pair: pair[0] != pair[-1])
    even = [pair for pair in ordered if pair[0] == pair[-1]]
    rows: list[list[Cell]] = [
        [
            ", ".join(f"{n:+}" for n in pair),
            *(exactly(round(chances[pair][name], 12)) for name in ("success", *severities)),
        ]
        for pair in ordered
    ]
    table = Table(("Modifier", "Success", *(name.capitalize() for name in severities)), rows)
    chart = Bars("Success, by modifier", [(f"{pair[0]:+}", exactly(chances[pair]["success"])) for pair in even])
    return Section(title, [f"Then, {sequels}."], table, [chart], [f"\n{title}. Then, {sequels}."], len(even))


def _sequel(engine: Engine, obstacle: Obstacle, approach: Approach, severity: Severity) -> str:
    situation = engine.situation(World(engine.story.start), frozenset())
    outcome = failure_outcome(situation, Attempt(obstacle.id, approach.id), severity)
    if outcome and outcome.goto:
        ending = engine.story.endings.get(outcome.goto)
        return f"the ending {ending.id} ({ending.result})" if ending else f"sent to {outcome.goto}"
    raised = outcome.obstacle if outcome else None
    return "only the mark" if raised == NO_OBSTACLE else raised or "a stock complication"
