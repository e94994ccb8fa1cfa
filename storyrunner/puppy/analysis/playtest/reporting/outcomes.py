"""The verdict, the endings, the conditions, and what no run reached."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from storyrunner.playtest.estimates import Estimate, percent, share
from storyrunner.playtest.report import Bars, Cell, Columns, Section, Table
from storyrunner.playtest.runs import average
from storyrunner.puppy.analysis.playtest.bodies import CONDITIONS
from storyrunner.puppy.analysis.playtest.games import DEFEATED, UNFINISHED
from storyrunner.puppy.analysis.playtest.program import ROOM
from storyrunner.puppy.analysis.playtest.reporting.parts import DROPPING, Part, names_in, needs_dropping, some
from storyrunner.puppy.analysis.playtest.study import SELDOM_LOST, Study
from storyrunner.puppy.rules.actions import Ask, Attempt, Perform, Reply
from storyrunner.puppy.rules.guards import fact
from storyrunner.puppy.rules.stock import STOCK_PREFIX
from storyrunner.puppy.tables import PERMANENT_IDS

_BY_WINS = ((0.9, "Easy"), (0.6, "Fair"), (0.3, "Hard"), (0.05, "Very hard"), (0, "Nearly impossible"))
_ROUGH = 0.3  # an interval as wide as a grade
_BY_HARM = ((0.8, "Gentle"), (0.4, "Easy, with some hurt"), (0, "Easy, but it hurts"))


def grade(won: float) -> str:
    return next(word for least, word in _BY_WINS if won >= least)


def verdict(study: Study) -> str:
    won, unharmed = (study.figures[name].value for name in ("won", "unharmed"))
    play, unfinished = f"{study.bot} play", study.figures["unfinished"].value
    opening = next(word for least, word in _BY_HARM if unharmed >= least) if won >= SELDOM_LOST else grade(won)
    opening = f"{opening}: {play}" if study.bot == "careful" else f"{opening} for {play}, which"
    told = f"{opening} wins {percent(won)} of games, {percent(unharmed)} unharmed."
    if not won:
        lost = study.bot in ("careful", "stubborn") and not study.bots.plan.knows_a_win
        if needs_dropping(study.stage):
            told = f"Never won, but it can be: {DROPPING}."
        elif lost:
            told = f"Never won: {play} found no way to a win without dropping a thing. `storyrunner check` may say why."
        else:
            told = f"Never won: {play} wins no game in {study.tally.runs:,}."
    elif study.figures["won"].high - study.figures["won"].low > _ROUGH:
        told += " With so few runs, that is only a guess."
    return told + (f" {percent(unfinished)} never finish." if unfinished else "")


def ending_shares(study: Study) -> dict[str, Estimate]:
    numbered = enumerate(study.story.endings, 1)
    return {id: share(study.tally.ends[number], study.tally.runs) for number, id in numbered}


def endings(study: Study) -> Part:
    runs, story, shares = study.tally.runs, study.story, ending_shares(study)
    names = names_in(story)
    rows: list[tuple[str, str, Estimate]] = [
        (names[id], story.endings[id].result, found) for id, found in shares.items()
    ]
    rows.append(("six conditions", "lost", share(study.tally.ends[DEFEATED], runs)))
    rows += [("no ending", "unfinished", share(study.tally.ends[UNFINISHED], runs))] * bool(
        study.tally.ends[UNFINISHED]
    )
    rows.sort(key=lambda row: -row[2].value)
    brief = "Endings: " + some([f"{name} {found}" for name, _, found in rows if found.value], 58)
    chart = Bars("How runs end", [(f"{name} ({result})", found) for name, result, found in rows])
    section = Section("Endings", (), Table(("Ending", "Result", "Runs"), rows), [chart], [brief])
    return Part(section, {"endings": shares, "defeated": share(study.tally.ends[DEFEATED], runs)})


def conditions(study: Study) -> Part:
    by_kind = {id: average(study.tally.given[id]) for id in CONDITIONS}
    counts, figures = study.tally.given["all"], study.figures
    spread = [(str(count), 100 * counts[count] / study.tally.runs) for count in range(max(max(counts), 3) + 1)]
    charts: list[Bars | Columns] = [
        Columns("Conditions given in one run", spread, "conditions", "% of runs", harm=True),
        Bars("Conditions a run, by kind", sorted(by_kind.items(), key=lambda item: -item[1].value), harm=True),
    ]
    rows: list[list[Cell]] = [
        [id.replace("_", " "), "permanent" if id in PERMANENT_IDS else "removable", found]
        for id, found in sorted(by_kind.items(), key=lambda item: -item[1].value)
        if found.value
    ]
    text = f"A run brings {figures['conditions']} conditions on average, {figures['permanent']} of them permanent."
    data = {"all": figures["conditions"], "permanent": figures["permanent"], "by_kind": by_kind}
    section = Section("Conditions", [text], Table(("Condition", "Kind", "Given a run"), rows), charts)
    return Part(section, {"unharmed": figures["unharmed"], "conditions": data})


def unreached(study: Study, others: Iterable[Study]) -> Part:
    """By any bot that played."""
    story, program, names = study.story, study.stage.program, names_in(study.story)
    tallies, start = [one.tally for one in (study, *others)], study.stage.start(study.bots.builds[0]).world
    tried = {program.actions[rule] for tally in tallies for rule in tally.tried}
    written = {pair for tally in tallies for pair in tally.written}
    met = {action.obstacle for action in tried if isinstance(action, Attempt)}
    gained = {program.variables[column] for column, value in written if value} | set(map(fact, start.facts))
    rules, footprints = list(dict.fromkeys(program.menu.rules.tolist())), study.stage.footprints
    offered, writes = (program.actions[rule] for rule in rules), footprints.of_rules(footprints.writes)
    changeable = reduce(or_, (writes[rule] for rule in rules), 0)
    given = {variable for column, variable in enumerate(program.variables) if changeable >> column & 1}
    asks = (action for action in offered if isinstance(action, Ask) and action not in tried)
    answers = (
        (ask.owner, (story.rooms.get(ask.owner) or story.entities[ask.owner]).answers[ask.index]) for ask in asks
    )
    missed = {
        "endings": {
            id: names[id] for end, id in enumerate(story.endings, 1) if not any(one.ends[end] for one in tallies)
        },
        "rooms": {id: names[id] for at, id in enumerate(story.rooms) if (ROOM, at) not in written and id != start.room},
        "obstacles": {id: names[id] for id in story.obstacles if id not in met and not id.startswith(STOCK_PREFIX)},
        "approaches": {
            f"{id}.{way.id}": f"{way.label} ({names[id]})"
            for id, obstacle in story.obstacles.items()
            for way in obstacle.approaches.values()
            if id in met and Attempt(id, way.id) not in tried
        },
        "actions": {id: action.label for id, action in story.actions.items() if Perform(id) not in tried},
        "choices": {
            f"{id}.{choice.id}": choice.label
            for id, conversation in story.conversations.items()
            for choice in conversation.choices.values()
            if Reply(id, choice.id) not in tried
        },
        "things": {
            id: names[id]
            for id, entity in story.entities.items()
            if (entity.portable or fact(id) in given) and fact(id) not in gained
        },
        "questions": {
            f"{owner}: {answer.about[0]}": f"{answer.about[0]} ({names[owner]})" for owner, answer in answers
        },
    }
    named = {kind: list(found.values()) for kind, found in missed.items() if found}
    verbs = {"endings": "reached", "rooms": "entered", "things": "gained", "questions": "asked", "choices": "made"}
    text = [
        f"{kind.capitalize()} never {verbs.get(kind, 'tried')}: {some(listed, 600)}." for kind, listed in named.items()
    ]
    first = [name for listed in named.values() for name in listed]
    line = f"No bot reached: {some(first, 50)}" if named else "Every part of the story was reached."
    data = {kind: list(found) for kind, found in missed.items()}
    return Part(Section("What no run reached", text or [line], brief=[line]), {"unreached": data})
