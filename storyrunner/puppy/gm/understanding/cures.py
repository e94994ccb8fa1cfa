"""Lines that ask to be rid of a condition."""

from storyrunner.puppy.engine.actions import Removal
from storyrunner.puppy.gm.intents import Act, Choose, Intent, Option, Remark
from storyrunner.puppy.gm.narration.names import condition_name
from storyrunner.puppy.gm.understanding.cast import names_of
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.rules import REMOVABLE_IDS


def cure(line: Line, named_only: bool) -> Intent | None:
    """`named_only`: the line fits an approach too, so it must name the condition."""
    situation = line.situation
    held = situation.held & REMOVABLE_IDS
    asks_how = any(clause.words[0].is_a("how") for clause in line.gist.having("question"))
    if not held or not (asks_how or line.gist.having("deed", "request")):
        return None
    wanted = [word for clause in line.clauses if clause.role != "unwanted" for word in clause.words]
    signs = {found.meaning for found in line.vocabulary.signs.within(wanted)}
    meant = {id for id in held if id in signs or _is_called(line, wanted, condition_name(situation.story, id))}
    helpers = [entity for entity in situation.in_reach if held.intersection(entity.removes)]
    named = [
        entity
        for entity in helpers
        if any(one.referent.id == entity.id for one in line.named("thing", "puppy", "devil"))
    ]
    first = line.gist.doings[0].deed.id if line.gist.doings else ""
    plain_use = named and first in ("use", "wash", "rub", "roll") and len(line.gist.terms) <= 3
    elsewhere = not meant and any(line.mentions[one] > 0.9 for one in line.named("obstacle"))
    by_name = (
        named
        and any(line.mentions[one] > 0.75 for one in line.named("thing", "puppy", "devil"))
        and not line.shows("many")
    )
    of_oneself = any(word.is_a("me", "myself", "my", "i", "this", "it") for word in line.words) or not line.clauses[1:]
    ridding = line.shows("ridding") and (meant or (by_name and of_oneself) or line.shows("worn"))
    if (
        elsewhere
        or (named_only and not meant and not (named and line.shows("worn")))
        or not (ridding or (meant and named) or plain_use)
    ):
        return None
    fitting = [entity for entity in helpers if (meant or held).intersection(entity.removes)]
    other = [one.referent.id for one in line.named("thing", "puppy")]
    if not named and (tool := next((one for one in line.named("thing") if line.mentions[one] > 0.5), None)):
        return Act(Removal(tool.referent.id))
    fitting = named or [entity for entity in fitting if entity.id not in situation.world.spent] or fitting
    asked = [one.referent.id for one in line.named("puppy") if one.here and not named]
    if asked:
        return Act(Removal(asked[0]))
    if (len(fitting) == 1 and (named or not asks_how)) or (other and not fitting):
        return Act(Removal(fitting[0].id if fitting else other[0]))
    if not fitting:
        return Remark("refused", line.scene.say("understanding.no_helper"))
    options = tuple(Option(entity.name, f"try remove.{entity.id}") for entity in fitting)
    return Choose(line.scene.say("table.whose_help"), options)


def _is_called(line: Line, words: Words, name: str) -> bool:
    """By the name that the story gives it."""
    names = names_of(line.vocabulary, name)
    return any(names.get(word.stem) == 1 for word in words)
