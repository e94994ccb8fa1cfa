"""Commands to the game, and answers to what the GM has just asked or proposed."""

import re

from storyrunner.puppy.gm.intents import Act, Inquire, Intent, Option
from storyrunner.puppy.gm.pronouns import last_tried
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.understanding.cast import content_words
from storyrunner.puppy.gm.understanding.lines import Line, spoken
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.gm.understanding.plain import STRONG
from storyrunner.puppy.gm.understanding.questions import named_intent
from storyrunner.puppy.rules.actions import Attempt, Removal

_WITH_ARGUMENT = re.compile(r"(\w+)\s+(?:(?:as|to|from|with|on|about)\s+)?(\S+(?:\s\S+)?)")
_STOP = re.compile(r"[,.!?;:]+")
_TAKES_ARGUMENT = frozenset({"save", "restore", "oops", "help", "rules"})
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def command(line: Line) -> Intent | None:
    commands, name = line.vocabulary.commands, _command_name(line)
    if name == "sheet" and any(word.text == "your" for word in line.words):
        return None
    unasked = not line.scene.proposal and not line.scene.asked
    if name in ("yes", "no") and unasked and line.gist.doings:
        return None
    if name == "yes" and unasked and line.words[0].is_a("why"):
        return Inquire("options")
    if name is None and line.shows("comparing") and not line.gist.skilled:
        return Inquire("options")
    if name in ("again", None) and (retry := _another_try(line)):
        return retry
    unsure = line.text.endswith("?") or line.words[0].is_a("if")
    if name == "odds" or (name == "yes" and unsure and not line.words[0].is_a("@asking")):
        return _odds(line)
    if name:
        about = (word.text for word in line.words if name == "rules" and word.is_a("mark", "condit"))
        return named_intent(line, name, next(about, ""))
    found = _WITH_ARGUMENT.fullmatch(line.text)
    name = commands.whole(line.words[:1]) if found else None
    if found and name and name in _TAKES_ARGUMENT and not line.mentions and not line.words[1].is_a("me", "@determiner"):
        return named_intent(line, name, found[2])
    return None


def chosen(line: Line) -> Option | None:
    """The option of the GM's last question that the line picks, by its place or by a word of its own."""
    options = line.scene.asked
    own = options and options[-1].line.startswith(_own_way(line))
    if own and line.shows("mine") and (len(line.words) < 5 or not line.named("thing")):
        return options[-1]
    if options and len(last := _parts(line)[-1]) < 4 and line.words[6:] and not line.gist.doings:
        return chosen(Line(line.scene, spoken(last)))
    if not options or len(line.words) > 6 or line.gist.having("question", "unwanted"):
        return None
    for place, option in [*zip(_ORDINALS, options, strict=False), ("last", options[-1])]:
        if line.shows(place):
            return option
    said = content_words(line.vocabulary, " ".join(clause.text for clause in line.clauses) or line.text)
    named = {figure.referent.name for figure in line.figures(said) if figure.nature and not line.gist.doings}
    listed = options[:-1] if own else options
    fits = {option: 1 if option.label in named else _fit(line, said, option) for option in listed}
    fitting = [option for option in listed if fits[option] == max(fits.values()) > 0.5]
    return fitting[0] if len(fitting) == 1 else None


def _fit(line: Line, said: Words, option: Option) -> float:
    """Of the word that fits it worst."""
    label, likeness = content_words(line.vocabulary, option.label), line.vocabulary.likeness
    return min((max((likeness(word.stem, its.stem) for its in label), default=0) for word in said), default=0)


def opens_with_no(scene: Scene, text: str) -> bool:
    line = Line(scene, text)
    unpunctuated = (
        line.words[1:] and line.words[0].is_a("no", "nah", "nope") and line.words[1].is_a("i", "we", "just", "let")
    )
    return bool(unpunctuated) or any(_command_in(line, words) == "no" for words in _parts(line)[:-1][:2])


def opens_with_yes(line: Line) -> bool:
    doubts = "?" in line.text or line.gist.having("unwanted") or any(word.is_a("but") for word in line.words)
    return line.words[0].is_a("yes", "yeah", "yep", "sure") and not doubts


def _own_way(line: Line) -> str:
    return line.scene.say("understanding.own_way", line="")


def _command_name(line: Line) -> str | None:
    commands = line.vocabulary.commands
    if name := _whole_command(line, line.words):
        return name
    if line.scene.proposal and _ends_in_consent(line):
        return "yes"
    # "Yes, go for it" says one thing twice, and "undo that, I was wrong" says it with a reason.
    names = [_whole_command(line, clause.words) for clause in line.clauses]
    said = {name for clause, name in zip(line.clauses, names, strict=True) if clause.role != "aside"}
    if len(said) == 1 and (name := said.pop()) and not (name == "yes" and line.gist.having("aside")):
        return name
    asked = (_command_in(line, words) for words in _parts(line) if words[0].is_a("@asking", "@auxiliary"))
    if about_the_game := next((name for name in asked if name in ("rules", "sheet")), None):
        return about_the_game
    if not line.scene.proposal or line.gist.doings or line.gist.having("request", "question"):
        return None
    # A roll needs a plain yes: "fine, but he is huge" is none.
    if any(word.is_a("yes", "yeah", "yep") for word in _bare(line.words)[:1]):
        doubts = [clause for clause in line.gist.having("unwanted") if not clause.text.startswith("not to")]
        return "odds" if doubts or any(word.is_a("but") for word in line.words) else "yes"
    declines = any(found.meaning == "no" for found in commands.at(line.words, 0))
    return "no" if declines and not line.gist.having("deed") else None


def _whole_command(line: Line, words: Words) -> str | None:
    commands = line.vocabulary.commands
    return commands.whole(words) or commands.whole(_bare(words))


def _parts(line: Line) -> list[Words]:
    """The words between its stops and commas."""
    return [words for part in _STOP.split(line.text) if (words := line.words_of(part))]


def _command_in(line: Line, words: Words) -> str | None:
    """After any filler, as in "but fine, go on then"."""
    while not (name := _whole_command(line, words)):
        found = line.vocabulary.openings.opening(words)
        if (
            not found
            or found.meaning not in ("filler", "self", "helper")
            or words[0].is_a("no", "nah", "nope", "maybe")
        ):
            return None
        words = words[found.end :]
    return name


def _ends_in_consent(line: Line) -> bool:
    """As in "I promised the others. Do it", where all that comes first is the player making up their mind."""
    *musings, last = _parts(line)
    if "?" in line.text or _command_in(line, last) != "yes":
        return False
    names = [_command_in(line, words) for words in musings]
    plain = line.shows("consent", last) or "yes" in names[-1:]
    relents = any(words[0].is_a("but") for words in (*musings, last))
    other_deed = any(one.weight >= STRONG and one.words and one.words[0] not in last for one in line.gist.doings)
    return (plain or not musings) and not other_deed and (relents or "no" not in names)


def _another_try(line: Line) -> Act | None:
    """ "Try that again, louder" is whatever was last rolled for at what is still in the way."""
    whole = line.vocabulary.commands.whole(line.words) == "again"
    tried = [attempt for obstacle in line.situation.obstacles if (attempt := last_tried(line.scene, obstacle))]
    refused = any(line.shows("anew", clause.words) for clause in line.gist.having("unwanted"))
    bare = not (refused or line.gist.having("question")) and all(
        doing.cue or not doing.deed.manner for doing in line.gist.doings
    )
    usual = any(line.vocabulary.verbs.opening(clause.words) for clause in line.clauses) and not whole
    return Act(tried[0]) if len(tried) == 1 and line.words[1:] and line.shows("anew") and bare and not usual else None


def _odds(line: Line) -> Intent:
    """Those of the waiting proposal, which a look tells again."""
    proposal = line.scene.proposal
    return Act(proposal) if isinstance(proposal, Attempt | Removal) else Inquire("look" if proposal else "options")


def _bare(words: Words) -> Words:
    return [word for word in words if not word.is_a("@polite")]
