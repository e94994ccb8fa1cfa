"""Commands to the game, and answers to what the GM has just asked or proposed."""

import re

from storyrunner.puppy.engine.actions import Attempt, Removal
from storyrunner.puppy.gm.intents import Act, Inquire, Intent, Option
from storyrunner.puppy.gm.understanding.cast import content_words
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.gm.understanding.questions import named_intent

_WITH_ARGUMENT = re.compile(r"(\w+)\s+(?:(?:as|to|from|with|on|about)\s+)?(\S+(?:\s\S+)?)")
_TAKES_ARGUMENT = frozenset({"save", "restore", "oops", "help", "rules"})
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def command(line: Line) -> Intent | None:
    commands, name = line.vocabulary.commands, _command_name(line)
    unasked = not line.scene.proposal and not line.scene.asked
    if name in ("yes", "no") and unasked and line.gist.doings:
        return None
    if name == "odds" or (name == "yes" and line.text.endswith("?") and not line.words[0].is_a("@asking")):
        return _odds(line)
    if name:
        return named_intent(line, name)
    found = _WITH_ARGUMENT.fullmatch(line.text)
    name = commands.whole(line.words[:1]) if found else None
    if found and name and name in _TAKES_ARGUMENT and not line.mentions and not line.words[1].is_a("me", "@determiner"):
        return named_intent(line, name, found[2])
    return None


def chosen(line: Line) -> Option | None:
    """The option of the GM's last question that the line picks, by its place or by a word of its own."""
    options = line.scene.asked
    if not options or len(line.words) > 6 or line.gist.having("question", "unwanted"):
        return None
    for place, option in [*zip(_ORDINALS, options, strict=False), ("last", options[-1])]:
        if line.shows(place):
            return option
    if line.shows("mine") and len(line.words) < 5 and options[-1].line.startswith(_own_way(line)):
        return options[-1]
    said = content_words(line.vocabulary, " ".join(clause.text for clause in line.clauses) or line.text)
    likeness = line.vocabulary.likeness
    fitting = [
        option
        for option in options
        if said
        and all(
            any(likeness(word.stem, its.stem) > 0.5 for its in content_words(line.vocabulary, option.label))
            for word in said
        )
    ]
    return fitting[0] if len(fitting) == 1 else None


def _own_way(line: Line) -> str:
    return line.scene.say("understanding.own_way", line="")


def _command_name(line: Line) -> str | None:
    commands = line.vocabulary.commands
    if name := commands.whole(line.words) or commands.whole(_bare(line.words)):
        return name
    # "Yes, go for it" says one thing twice, and "undo that, I was wrong" says it with a reason.
    names = [commands.whole(clause.words) or commands.whole(_bare(clause.words)) for clause in line.clauses]
    said = {name for clause, name in zip(line.clauses, names, strict=True) if clause.role != "aside"}
    if len(said) == 1 and (name := said.pop()) and not (name == "yes" and line.gist.having("aside")):
        return name
    if any(name == "rules" and clause.role == "question" for clause, name in zip(line.clauses, names, strict=True)):
        return "rules"
    if not line.scene.proposal or line.gist.doings or line.gist.having("request", "question"):
        return None
    # A roll needs a plain yes: "fine, but he is huge" is none.
    if any(word.is_a("yes", "yeah", "yep") for word in _bare(line.words)[:1]):
        doubts = [clause for clause in line.gist.having("unwanted") if not clause.text.startswith("not to")]
        return "odds" if doubts or any(word.is_a("but") for word in line.words) else "yes"
    declines = any(found.meaning == "no" for found in commands.at(line.words, 0))
    return "no" if declines and not line.gist.having("deed") else None


def _odds(line: Line) -> Intent:
    """Those of the waiting proposal, which a look tells again."""
    proposal = line.scene.proposal
    return Act(proposal) if isinstance(proposal, Attempt | Removal) else Inquire("look" if proposal else "options")


def _bare(words: Words) -> Words:
    return [word for word in words if not word.is_a("@polite")]
