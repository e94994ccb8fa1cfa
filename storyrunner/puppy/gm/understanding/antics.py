"""What a puppy does for its own sake."""

from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.understanding.aims import aim_at, aimed_at, is_purposeful
from storyrunner.puppy.gm.understanding.cast import referent_of
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.usual import noun_phrase


def antic(line: Line, doing: Doing | None) -> Inquire | None:
    """`doing` is the line's deed of skill, if it has one. That is an antic only at nothing, and with nobody to see."""
    clause, doings = line.gist.having("deed", "request")[0], line.gist.doings
    found = line.vocabulary.antics.opening(clause.words)
    name = found.meaning if found else doings[0].deed.antic if doings else ""
    by_the_way = doing and doing.loose and doings[0].words == doing.words and not doings[0].deed.manner
    if not name or (
        doing
        and not _is_idle(line, doing)
        and not (by_the_way and not line.situation.complication and not aimed_at(line))
    ):
        return None
    with_whom = name in ("eat", "drink") and any(word.is_a("with") for word in clause.words)
    whom = next((one for one in line.figures(noun_phrase(clause.words[1:])) if one.here), None)
    whom = None if whom and with_whom and line.follows(whom) else whom
    return Inquire("antic", referent_of(whom), words=name, line=line.text)


def _is_idle(line: Line, doing: Doing) -> bool:
    situation, figures = line.situation, line.cast.obstacles
    watched = situation.complication or any(figures[one.id].nature for one in situation.obstacles)
    aimed = any(aim_at(line, figure) >= NAMED for figure in figures.values()) or line.named("puppy", "devil", "prop")
    said_more = (
        len(line.clauses) > 1
        or len(line.words) > 7
        or any(
            term.weight > 0.5 and line.vocabulary.is_thing(term.word)
            for term in line.gist.terms
            if term.word not in doing.words
        )
    )
    return not (watched or aimed or said_more or is_purposeful(line, doing) or line.shows("anyone"))
