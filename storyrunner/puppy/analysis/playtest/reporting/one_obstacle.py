"""The exact chance of each result at one obstacle, for each approach and modifier."""

from itertools import product

from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest, listed, ticked
from storyrunner.playtest.estimates import exactly, percent
from storyrunner.playtest.report import Bars, Cell, Report, Section, Table
from storyrunner.puppy.analysis.playtest.reporting.parts import check_name, names_in
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.rules.forecast import failures
from storyrunner.puppy.rules.model import Verdict
from storyrunner.puppy.rules.world import World
from storyrunner.puppy.story.model import Approach, Obstacle, Story
from storyrunner.puppy.tables import MODIFIERS, SEVERITIES, SKILLS, Severity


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
    surest = f"The surest way past {obstacle.name} is to {obstacle.approaches[best].label}"
    verdict = f"{surest}: {percent(plain[best])} with a modifier of 0."
    method = "Exact chances for one try at the difficulties as written; modifiers below -2 come of conditions."
    return Report(story.title, verdict, method, {}, sections, data={"obstacle": id, "approaches": data})


def _chances(story: Story, approach: Approach) -> dict[tuple[int, ...], dict[str, float]]:
    found, skills = {}, [skill for skill, _ in approach.check]
    for pair in product(range(max(MODIFIERS), story.rules.lowered_modifier(1) - 1, -1), repeat=len(skills)):
        dog = Dog(tuple(dict(zip(skills, pair, strict=True)).get(skill, 0) for skill in SKILLS))
        ways = failures(dog, approach.check, story.rules)
        failing = {str(name): sum(chance for (how, _), chance in ways.items() if how == name) for name in SEVERITIES}
        found[pair] = {"success": dog.chance(approach.check, story.rules), **failing}
    return found


def _section(
    engine: Engine, obstacle: Obstacle, approach: Approach, chances: dict[tuple[int, ...], dict[str, float]]
) -> Section:
    title = f"{approach.label}: {check_name(approach.check)}"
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
    return Section(title, [f"Then, {sequels}."], table, [chart], [f"\n{title}. Then, {sequels}."], len(even), len(even))


def _sequel(engine: Engine, obstacle: Obstacle, approach: Approach, severity: Severity) -> str:
    """As it would go at the start of a game."""
    story, names = engine.story, names_in(engine.story)
    room = next((room.id for room in story.rooms.values() if obstacle.id in room.obstacles), story.start)
    deed = engine.model.rule(Attempt(obstacle.id, approach.id)).deed(Verdict(severity, approach.check[0][0]))

    def told(world: World) -> str:
        if world.ending:
            return f"the ending {names[world.ending]} ({story.endings[world.ending].result})"
        trouble = names.get(world.complication, "a stock complication") if world.complication else ""
        return (
            ", with ".join(filter(None, [f"sent to {names[world.room]}" * (world.room != room), trouble]))
            or "only the mark"
        )

    return " or ".join(
        dict.fromkeys(told(world) for _, world in engine.situation(World(room), frozenset()).results(deed))
    )
