"""The verdict, the endings, the conditions, and what no run reached."""

from collections.abc import Iterable

from storyrunner.playtest.estimates import Estimate, percent, share
from storyrunner.playtest.report import Bars, Cell, Columns, Section, Table
from storyrunner.playtest.runs import average
from storyrunner.puppy.analysis.playtest.fast.tally import empty_tally
from storyrunner.puppy.analysis.playtest.fast.worlds import DEFEATED, FIRST_ENDING, STUCK
from storyrunner.puppy.analysis.playtest.model.harm import CONDITIONS, HELD, bits_named
from storyrunner.puppy.analysis.playtest.reporting.parts import DROPPING, Part, needs_dropping, some
from storyrunner.puppy.analysis.playtest.study import SELDOM_LOST, Study
from storyrunner.puppy.rules.actions import Ask, Attempt
from storyrunner.puppy.tables import PERMANENT_IDS

_BY_WINS = ((0.9, "Easy"), (0.6, "Fair"), (0.3, "Hard"), (0.05, "Very hard"), (0, "Nearly impossible"))
_ROUGH = 0.3  # an interval as wide as a grade
_BY_HARM = ((0.8, "Gentle"), (0.4, "Easy, with some hurt"), (0, "Easy, but it hurts"))


def grade(won: float) -> str:
    return next(word for least, word in _BY_WINS if won >= least)


def verdict(study: Study) -> str:
    won, unharmed = (study.figures[name].value for name in ("won", "unharmed"))
    play, unfinished = f"{study.setup.bot} play", study.figures["unfinished"].value
    opening = next(word for least, word in _BY_HARM if unharmed >= least) if won >= SELDOM_LOST else grade(won)
    opening = f"{opening}: {play}" if study.setup.bot == "careful" else f"{opening} for {play}, which"
    told = f"{opening} wins {percent(won)} of games, {percent(unharmed)} unharmed."
    if not won:
        lost = study.setup.bot != "random" and study.player.outlooks.of(*study.player.atlas.start) is None
        if needs_dropping(study.setup):
            told = f"Never won, but it can be: {DROPPING}."
        elif lost:
            told = f"Never won: {play} found no way to a win without dropping a thing. `storyrunner check` may say why."
        else:
            told = f"Never won: {play} wins no game in {study.tally.runs:,}."
    elif study.figures["won"].high - study.figures["won"].low > _ROUGH:
        told += " With so few runs, that is only a guess."
    return told + (f" {percent(unfinished)} never finish." if unfinished else "")


def ending_shares(study: Study) -> dict[str, Estimate]:
    numbered = enumerate(study.setup.story.endings, FIRST_ENDING)
    return {id: share(study.ends[number], study.tally.runs) for number, id in numbered}


def endings(study: Study) -> Part:
    runs, story, shares = study.tally.runs, study.setup.story, ending_shares(study)
    rows: list[tuple[str, str, Estimate]] = [(id, story.endings[id].result, found) for id, found in shares.items()]
    rows.append(("six conditions", "lost", share(study.ends[DEFEATED], runs)))
    rows += [("no ending", "unfinished", share(study.ends[STUCK], runs))] * bool(study.ends[STUCK])
    rows.sort(key=lambda row: -row[2].value)
    brief = "Endings: " + some([f"{name} {found}" for name, _, found in rows if found.value or name in shares], 58)
    chart = Bars("How runs end", [(f"{name} ({result})", found) for name, result, found in rows])
    section = Section("Endings", (), Table(("Ending", "Result", "Runs"), rows), [chart], [brief])
    return Part(section, {"endings": shares, "defeated": share(study.ends[DEFEATED], runs)})


def conditions(study: Study) -> Part:
    by_kind = {id: average(study.given(bits_named(id))) for id in dict.fromkeys(id for id, _ in CONDITIONS)}
    counts, figures = study.given(HELD), study.figures
    spread = [(str(count), 100 * counts[count] / study.tally.runs) for count in range(max(max(counts), 3) + 1)]
    charts: list[Bars | Columns] = [
        Columns("Conditions given in one run", spread, "conditions", "% of runs", harm=True),
        Bars("Conditions a run, by kind", sorted(by_kind.items(), key=lambda item: -item[1].value), harm=True),
    ]
    rows: list[list[Cell]] = [
        [id, "permanent" if id in PERMANENT_IDS else "removable", found] for id, found in by_kind.items()
    ]
    text = f"A run brings {figures['conditions']} conditions on average, {figures['permanent']} of them permanent."
    data = {"all": figures["conditions"], "permanent": figures["permanent"], "by_kind": by_kind}
    section = Section("Conditions", [text], Table(("Condition", "Kind", "Given a run"), rows), charts)
    return Part(section, {"unharmed": figures["unharmed"], "conditions": data})


def unreached(study: Study, others: Iterable[Study]) -> Part:
    """By any bot that played."""
    story, tally = study.setup.story, empty_tally(1)
    for played in (study, *others):
        tally.tried |= played.tally.tried
        tally.reached |= played.tally.reached
        tally.examples |= played.tally.examples
    tried = {action.obstacle for action in tally.tried if isinstance(action, Attempt)}
    facts, started_with = study.player.atlas.facts, study.setup.start()[1].world.facts
    missed = {
        "endings": [id for number, id in enumerate(story.endings) if FIRST_ENDING + number not in tally.examples],
        "rooms": [id for id in story.rooms if id not in tally.reached],
        "obstacles": [id for id in story.obstacles if id not in tried and id not in facts.own_stock],
        "approaches": [
            f"{id}.{name}"
            for id, obstacle in story.obstacles.items()
            for name in obstacle.approaches
            if id in tried and Attempt(id, name) not in tally.tried
        ],
        "things": [entity.id for entity in facts.carriable if entity.id not in tally.reached | started_with],
        "questions": [
            f"{owner.id}: {answer.about[0]}"
            for owner in facts.answerers
            for index, answer in enumerate(owner.answers)
            if (answer.set or answer.give) and Ask(owner.id, index) not in tally.tried
        ],
    }
    named = {kind: ids for kind, ids in missed.items() if ids}
    verbs = {"endings": "reached", "rooms": "entered", "things": "gained", "questions": "asked"}
    text = [f"{kind.capitalize()} never {verbs.get(kind, 'tried')}: {some(ids, 2000)}." for kind, ids in named.items()]
    first = [id for ids in named.values() for id in ids]
    line = f"No bot reached: {some(first, 52)}" if named else "Every part of the story was reached."
    return Part(Section("What no run reached", text or [line], brief=[line]), {"unreached": missed})
