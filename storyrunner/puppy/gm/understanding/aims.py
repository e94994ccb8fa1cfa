"""What and whom a line is aimed at."""

from storyrunner.puppy.gm.intents import Manner
from storyrunner.puppy.gm.understanding.cast import Figure
from storyrunner.puppy.gm.understanding.gist import Doing
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.story import mentioned


def aim_at(line: Line, obstacle: Figure) -> float:
    """How surely the line is about this obstacle: by name, by who is behind it, by its text or by the way it shuts."""
    cast = line.cast
    sure = [line.mentions.get(obstacle, 0), *(0.8 * line.mentions.get(one, 0) for one in cast.behind(obstacle))]
    nouns = [term for term in line.gist.terms if not term.verb and term.weight > 0.4]
    sure += [0.5 for term in nouns if term.word.stem in obstacle.prose and line.vocabulary.is_noun(term.word.text)]
    for way in line.situation.room.exits.values():
        if any(need.id == obstacle.referent.id for need in mentioned(way.needs)):
            sure += [0.5 for word in line.words if word.text == way.word and not word.is_a("@particle")]
    return max(sure)


def object_of(doing: Doing) -> Words:
    """The words after a verb, as far as the tool or the purpose."""
    words = doing.clause.words[doing.clause.words.index(doing.words[0]) + 1 if doing.words else 0 :]
    end = next((n for n, word in enumerate(words) if n and word.is_a("with", "use", "for", "into")), len(words))
    return words[:end]


def direct_object(line: Line, doing: Doing) -> Words:
    """The nouns that a verb acts on, but for anyone alive and any part of a body."""
    words = object_of(doing)
    end = next((n for n, word in enumerate(words) if word.is_a("@preposition")), None)
    nouns = (word for word in words[:end] if line.vocabulary.is_noun(word.text) and not word.is_a("@someone", "@small"))
    return [word for word in nouns if word not in doing.words and "body" not in line.vocabulary.families(word.stem)]


def addressee(line: Line, doing: Doing, obstacle: Figure | None) -> Figure | None:
    """Whom a deed is meant for: the first one named after it, else anyone named, else whoever is in the way."""
    living = [figure for figure in line.cast.figures if figure.nature]
    for word in object_of(doing):
        far = line.cast.far_names.get(word.stem) if word.is_a("@name") else None
        if far and far not in line.situation.in_reach:
            return line.cast.entity(far, here=False)
        if word.is_a("@someone") and (meant := line.figures([word], living)):
            return meant[0]
        if (nature := line.vocabulary.nature(word.stem)) and word not in doing.words and word not in line.figurative:
            return line.cast.stranger(word, nature)
    if named := [one for one in line.named("devil", "puppy", "obstacle", "thing") if one.nature]:
        return named[0]
    if obstacle and obstacle.nature:
        return next((one for one in line.cast.behind(obstacle) if one.nature == obstacle.nature), obstacle)
    strangers = ((term.word, line.vocabulary.nature(term.word.stem)) for term in line.gist.terms if not term.verb)
    return next((line.cast.stranger(word, nature) for word, nature in strangers if nature == "devil"), None)


def manner_of(line: Line, doing: Doing, obstacle: Figure | None) -> Manner:
    """The same coaxing is sad eyes with a devil, and a wagging tail with a puppy."""
    deed = doing.deed
    assert deed.manner
    if not (deed.with_puppy or deed.with_devil):
        return deed.manner
    whom = addressee(line, doing, obstacle)
    nature = whom.nature if whom else None
    return (deed.with_puppy if nature == "puppy" else deed.with_devil if nature == "devil" else None) or deed.manner
