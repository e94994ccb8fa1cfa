"""What and whom a line is aimed at."""

from storyrunner.puppy.gm.grammar import is_plural
from storyrunner.puppy.gm.intents import Manner
from storyrunner.puppy.gm.understanding.cast import Figure
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.story.model import Obstacle, mentioned

_HANDLING = ("fiddle", "push", "pull", "smash")


def aim_at(line: Line, obstacle: Figure) -> float:
    """How surely the line is about this obstacle: by name, by who is behind it, by its text or by the way it shuts."""
    cast = line.cast
    sure = [line.mentions.get(obstacle, 0), *(0.8 * line.mentions.get(one, 0) for one in cast.behind(obstacle))]
    nouns = [term for term in line.gist.terms if not term.verb and term.weight > 0.4]
    sure += [0.5 for term in nouns if term.word.stem in obstacle.prose and line.vocabulary.is_noun(term.word.text)]
    sure += [0.6] if obstacle.nature and line.shows("unseen") else []
    for way in line.situation.room.exits.values():
        if any(need.id == obstacle.referent.id for need in mentioned(way.needs)):
            sure += [0.5 for word in line.words if word.text == way.word and not word.is_a("@particle")]
    return max(sure)


def aimed_at(line: Line) -> list[Obstacle]:
    """Those at hand that the line is about, the surest first."""
    aims = {obstacle: aim_at(line, line.cast.obstacles[obstacle.id]) for obstacle in line.situation.obstacles}
    return sorted((obstacle for obstacle in aims if aims[obstacle] >= NAMED), key=lambda obstacle: -aims[obstacle])


def object_of(doing: Doing) -> Words:
    """The words after a verb, as far as the tool or the purpose."""
    words = _after(doing)
    end = next((n for n, word in enumerate(words) if n and word.is_a("with", "use", "for", "into")), len(words))
    return words[:end]


def _after(doing: Doing) -> Words:
    words = doing.clause.words
    if doing.words and words[0].is_a("give") and words[0] not in doing.words and words[-1] in doing.words:
        return words[1:]  # give it a shove
    return words[words.index(doing.words[0]) + 1 :] if doing.words else words


def direct_object(line: Line, doing: Doing) -> Words:
    """The nouns that a verb acts on, but for anyone alive and any part of a body."""
    words, vocabulary, manner = object_of(doing), line.vocabulary, doing.deed.manner
    if (
        words
        and (
            words[0].is_a("out", "open", "up", "off", "down")
            or (words[0] in doing.words and words[0].is_a("on", "over"))
        )
        and manner in _HANDLING
    ):
        words = words[1:]
    end = next((n for n, word in enumerate(words) if word.is_a("@preposition") and not word.is_a("of")), None)
    nouns = (word for word in words[:end] if vocabulary.is_thing(word) and word not in doing.words)
    return [word for word in nouns if not word.is_a("@part")]


def is_purposeful(line: Line, doing: Doing) -> bool:
    """Whether the line speaks of getting on: "over the gate" does, and "drag the chair over" does not."""
    for found in line.vocabulary.signs.within(line.words):
        word, last = line.words[found.places[0]], found.end >= len(line.words)
        if found.meaning == "onward" and not (
            word.is_a("@particle") and last and (word in doing.words or direct_object(line, doing))
        ):
            return True
    return False


def named_hearer(line: Line, doing: Doing, pronouns: bool = False) -> Figure | None:
    """The first one who is named after a deed."""
    living = [figure for figure in line.cast.figures if figure.nature]
    for word in _after(doing):
        far = line.cast.far_names.get(word.stem) if word.is_a("@name") else None
        if far and far not in line.situation.in_reach:
            return line.cast.entity(far, here=False)
        if word in line.figurative or (word in doing.words and doing.deed.id in ("befriend", "gaze", "obey")):
            continue
        nature = None if word.is_a("@name") else line.vocabulary.nature(word.stem)
        fitting = [figure for figure in living if nature in (None, figure.nature) and line.could_mean(word, figure)]
        if word.is_a("@many"):
            fitting = [one for one in fitting if one.referent.kind == "obstacle" or is_plural(one.referent.name)]
        if (word.is_a("@honorific") and not doing.words) or (word.is_a("@person", "@pronoun") and not pronouns):
            continue
        if word.is_a("@someone") and (meant := line.figures([word], fitting)):
            return min(meant, key=lambda figure: figure.referent.kind == "obstacle")
        if nature:
            return line.cast.stranger(word, nature)
    return None


def addressee(line: Line, doing: Doing, obstacle: Figure | None) -> Figure | None:
    """Whom a deed is meant for: one named after it, else anyone named, else whoever is in the way."""
    if hearer := named_hearer(line, doing, pronouns=True):
        return hearer
    if named := [one for one in line.named("devil", "puppy", "obstacle", "thing") if one.nature]:
        return named[0]
    if obstacle and obstacle.nature:
        others = (one for one in line.cast.behind(obstacle) if one.referent.id not in line.situation.world.facts)
        return next((one for one in others if one.nature == obstacle.nature), obstacle)
    strangers = (
        (term.word, line.vocabulary.nature(term.word.stem))
        for term in line.gist.terms
        if not term.verb and term.weight > 0.4
    )
    return next(
        (
            line.cast.stranger(word, nature)
            for word, nature in strangers
            if nature in ("devil", "puppy")
            and word not in doing.words
            and word not in line.figurative
            and not word.is_a("@honorific")
        ),
        None,
    )


def manner_of(line: Line, doing: Doing, obstacle: Figure | None) -> Manner:
    """The same coaxing is sad eyes with a devil, and a wagging tail with a puppy."""
    deed = doing.deed
    assert deed.manner
    if deed.id in ("pull", "grab") and line.shows("unseen"):
        return "steal"
    if not (deed.with_puppy or deed.with_devil):
        return deed.manner
    whom = addressee(line, doing, obstacle)
    nature = whom.nature if whom else None
    return (deed.with_puppy if nature == "puppy" else deed.with_devil if nature == "devil" else None) or deed.manner
