"""What a friend is told to do: "Biscuit, lean on the door", or "I ask Biscuit to lean on the door"."""

from storyrunner.puppy.gm.understanding.cast import Figure
from storyrunner.puppy.gm.understanding.clauses import is_call
from storyrunner.puppy.gm.understanding.lines import Line, spoken
from storyrunner.puppy.gm.understanding.matching import CLEAR, FAIR, Match, matches
from storyrunner.puppy.gm.understanding.phrases import Words

_ASKING = ("ask", "tell", "beg")
_THEIR_OWN = 2  # what an approach gains by being the one that needs this friend


def ordered(line: Line) -> Figure | None:
    """The puppy here who is told to do something."""
    friends = line.friends_named()
    called = [word for clause in line.clauses if is_call(clause) for word in clause.words]
    return next(iter(line.cast.meant(called, friends) or friends), None) if errands(line) else None


def errands(line: Line) -> list[Words]:
    """Each from its verb on."""
    requests = [one for one in line.gist.having("request") if not is_call(one) and not is_courtesy(line, one.words)]
    found: list[Words] = []
    for clause in line.clauses:
        words = clause.words
        after_name = next((n + 1 for n, word in enumerate(words[:5]) if word.is_a("@someone")), 0)
        if clause in requests:
            found.append(words[next((n + 1 for n, word in enumerate(words[:2]) if word.is_a("@name")), 0) :])
        elif after_name and any(one.deed.id in _ASKING and one.words[:1] == words[:1] for one in line.gist.doings):
            rest = words[after_name:]
            if rest and (rest[0].is_a("to") or words[0].is_a("let", "have")):
                found.append(rest[rest[0].is_a("to") :])
    return [words for words in found if words]


def is_courtesy(line: Line, words: Words) -> bool:
    return any(found.meaning == "courtesy" for found in line.vocabulary.signs.at(words, 0))


def done_together(line: Line) -> Match | None:
    """The approach that the line would be if the puppy did it all, with that friend to help."""
    if not (friend := ordered(line)):
        return None
    own = [one.words for one in line.gist.having("deed") if not any(word.is_a("@name") for word in one.words)]
    deeds = " and ".join(map(spoken, [*errands(line), *own]))
    together = Line(line.scene, f"{deeds} with {friend.referent.name}")
    ranked = matches(together, line.situation.obstacles)
    best = max(ranked, key=lambda match: match.score + _THEIR_OWN * match.evidence["means"], default=None)
    if best is None:
        return None
    if best.evidence["means"] > 0.9:
        return best if best.score > FAIR else None
    return best if line.follows(friend) and best.score > (CLEAR if best.approach.hidden else 0.5) else None
