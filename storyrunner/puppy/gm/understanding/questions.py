"""Questions about the scene, and about the game."""

from typing import cast, get_args

from storyrunner.puppy.gm.intents import Command, CommandName, Inquire, Inquiry, Intent
from storyrunner.puppy.gm.understanding.cast import Figure
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.lines import Line, spoken
from storyrunner.puppy.gm.understanding.usual import SENSES, noun_phrase, sense


def named_intent(line: Line, name: str, argument: str = "") -> Intent:
    """The command or the inquiry of that name."""
    if name in get_args(CommandName):
        return Command(cast(CommandName, name), argument)
    return Inquire(cast(Inquiry, name), line=line.text)


def question(line: Line, clause: Clause) -> Intent:
    found = line.vocabulary.questions.opening(clause.words)
    kind = found.meaning if found else "question"
    kept = ("@pronoun", "@person", "@name")
    rest = [
        word
        for n, word in enumerate(clause.words)
        if not found or n not in found.places or (kind == "examine" and word.is_a(*kept))
    ]
    phrase = noun_phrase([word for word in rest if not word.is_a("@auxiliary")])
    if listener := next((other for other in line.gist.having("request", "deed") if other.words[0].is_a("@name")), None):
        whom = line.figures(listener.words)
        if whom and len(listener.words) <= 2:
            return Inquire("ask", whom[0].referent, words=spoken(phrase), line=line.text)
    friends = line.friends_named()
    if len(friends) == 1 and any(word.text == "you" for word in clause.words) and kind not in SENSES:
        return Inquire("ask", friends[0].referent, words=spoken(phrase), line=line.text)
    if len(line.clauses) == 2 and clause.text in ("who is that", "what is that") and len(line.clauses[0].words) < 4:
        return Inquire("question", words=line.clauses[0].text, line=f"{clause.words[0].text} is {line.clauses[0].text}")
    if kind in SENSES:
        intent = sense(line, cast(Inquiry, kind), phrase)
        if isinstance(intent, Inquire) and (intent.target or kind != "examine"):
            return intent
        kind = "question"
    topics = {word.stem for topic, _ in line.situation.topics() for word in line.words_of(topic)[-1:]}
    if kind in ("options", "hint") and any(word.stem in topics for word in phrase if line.vocabulary.is_thing(word)):
        kind = "options" if line.named("obstacle") and kind == "options" else "question"
    if kind not in ("exists", "where", "question"):
        return named_intent(line, kind)
    figures = [] if kind == "exists" else _subject(line, clause)
    return Inquire(cast(Inquiry, kind), figures[0].referent if figures else None, words=spoken(phrase), line=line.text)


def _subject(line: Line, clause: Clause) -> list[Figure]:
    pronouns = [word for word in clause.words if word.is_a("@person", "@pronoun") and not word.is_a("@determiner")]
    figures = line.cast.meant(clause.words) or line.figures(pronouns[:1])
    return [figure for figure in figures if figure.here]
