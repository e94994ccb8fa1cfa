"""Lines that ask to be rid of a condition."""

from storyrunner.puppy.gm.answering.bearings import remembered
from storyrunner.puppy.gm.intents import Act, Choose, Intent, Option, Remark
from storyrunner.puppy.gm.narration.names import condition_name
from storyrunner.puppy.gm.understanding.cast import Figure, names_of
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.matching import CLEAR, LIKELY
from storyrunner.puppy.gm.understanding.orders import errands
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.rules.actions import Removal
from storyrunner.puppy.story.model import Entity
from storyrunner.puppy.tables import REMOVABLE_IDS

_USING = ("use", "wash", "rub", "roll")


def cure(line: Line, rival: float) -> Intent | None:
    """`rival` is the score of the best approach. The better that fits, the plainer the line must be."""
    situation = line.situation
    held = situation.held & REMOVABLE_IDS
    asks_how = any(clause.words[0].is_a("how") for clause in line.gist.having("question"))
    if not held or not (asks_how or line.gist.having("deed", "request")):
        return None
    wanted = [word for clause in line.clauses if clause.role != "unwanted" for word in clause.words]
    signs = {found.meaning for found in line.vocabulary.signs.within(wanted)}
    meant = {id for id in held if id in signs or _is_called(line, wanted, condition_name(situation.story, id))}
    helpers = [entity for entity in situation.in_reach if held.intersection(entity.removes)]
    figures = [one for one in line.named("thing", "prop", "puppy", "devil") if not _is_any_friend(line, one)]
    named = [entity for entity in helpers if any(one.referent.id == entity.id for one in figures)]
    if (friend := next((one for one in figures if one.nature), None)) and line.shows("and_you") and not line.words[5:]:
        return Act(Removal(friend.referent.id))
    if not (("ridding" in signs or named) if meant else _means_it_unnamed(line, signs, named, rival)):
        return None
    if not named and (unfit := _with_something_else(line, figures, wanted)):
        return unfit
    fitting = named or [
        one for one in helpers if (meant or held).intersection(one.removes) and one.id not in situation.world.spent
    ]
    if not fitting:
        return Remark("refused", line.scene.say("understanding.no_helper"))
    if len(fitting) == 1 and (named or not asks_how):
        return Act(Removal(fitting[0].id))
    options = tuple(Option(entity.name, f"try remove.{entity.id}") for entity in fitting)
    return Choose(line.scene.say("table.whose_help"), options)


def _is_any_friend(line: Line, figure: Figure) -> bool:
    """As in "like the other dogs did"."""
    return line.follows(figure) and line.shows("many") and line.mentions[figure] < 0.75


def _means_it_unnamed(line: Line, signs: set[str], helpers: list[Entity], rival: float) -> bool:
    """As in "get this thing off", and in "Biscuit, a little help?" where nothing else wants help."""
    if any(line.mentions[one] > 0.9 for one in line.named("obstacle")):
        return False
    if "worn" in signs and (helpers or (rival <= CLEAR and "ridding" in signs)):
        return True
    fresh = {one.id for one in helpers} - line.situation.world.spent
    by_name = any(line.mentions[one] > 0.6 for one in line.named("thing", "puppy", "devil") if one.referent.id in fresh)
    if not by_name or rival > CLEAR or "many" in signs:
        return False
    if line.gist.doings and line.gist.doings[0].deed.id in _USING and len(line.gist.terms) <= 3:
        return True
    asked = [word for words in errands(line) for word in words]
    of_oneself = any(word.is_a("me", "myself", "my", "this", "it") for word in asked or line.words) or len(asked) < 4
    of_a_thing = any(line.vocabulary.is_thing(word) for word in asked)
    return "ridding" in signs and of_oneself and not of_a_thing and (rival <= LIKELY or not line.clauses[1:])


def _with_something_else(line: Line, figures: list[Figure], words: Words) -> Intent | None:
    """The table says why a thing or a friend here is no help. One that was left behind is remembered."""
    offered = (one for one in figures if one.here and one.referent.kind != "devil" and line.mentions[one] > 0.5)
    if other := next(offered, None):
        if other.referent.kind == "prop":
            return Remark("refused", line.scene.say("refusals.no_cure", it=other.referent.name))
        return Act(Removal(other.referent.id))
    far = (remembered(line.scene, word.text) for word in words if line.vocabulary.is_thing(word))
    return next((Remark("refused", told) for told in far if told), None)


def _is_called(line: Line, words: Words, name: str) -> bool:
    """By the name that the story gives it."""
    names = names_of(line.vocabulary, name)
    return any(names.get(word.stem) == 1 for word in words)
