"""What the GM says when a line asks for nothing, for the impossible, or for what it cannot make out."""

from collections.abc import Sequence

from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.intents import Choose, Option, Remark
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.matching import Match
from storyrunner.puppy.rules.actions import Attempt, trial_id
from storyrunner.puppy.story.model import Approach, Obstacle

REFUSED = ("fantasy", "impossible", "human", "cruel")
_MOST_QUOTED = 30


def remark(line: Line, key: str, **names: object) -> Remark:
    text = line.scene.say(f"understanding.{'impossible' if key == 'fantasy' else key}", **names)
    return Remark("refused" if key in REFUSED else "meta", text)


def table_talk(line: Line) -> str | None:
    """The kind of chatter that the line opens with."""
    talk = line.vocabulary.talk
    if line.words[0].is_a("@name"):
        return None
    for sign in line.vocabulary.signs.within(line.words):
        word = line.words[min(sign.end, len(line.words)) - 1]
        if sign.meaning in ("fantasy", "offstage") and word not in line.figurative and line.cast.is_foreign(word):
            return sign.meaning if line.gist.having("deed") else None
    if (
        line.shows("jest")
        and all(doing.weight < 0.8 for doing in line.gist.doings)
        and not line.gist.having("question")
    ):
        return None if line.vocabulary.verbs.opening(line.words) else "laughter"
    found = talk.opening(line.words) or (talk.opening(line.clauses[0].words) if line.clauses else None)
    if (
        found
        and found.meaning == "greeting"
        and line.clauses[1:]
        and any(one.nature and one.here for one in line.cast.figures)
    ):
        return None
    return found.meaning if found else None


def option(obstacle: Obstacle, approach: Approach) -> Option:
    return Option(approach.label, f"try {trial_id(Attempt(obstacle.id, approach.id))}")


def how(line: Line, obstacle: Obstacle) -> Choose:
    options = tuple(option(obstacle, approach) for approach in _open_ways(line, obstacle))
    return Choose(line.scene.say("understanding.how", obstacle=definite(obstacle.name)), options)


def listed_or_own(line: Line, ranked: Sequence[Match], doing: Doing | None) -> Choose:
    """A line that is near to an approach, or names the thing of another, and may yet be an idea of its own."""
    say, (match, *rest) = line.scene.say, ranked
    named = (
        one
        for one in rest
        if one.obstacle is match.obstacle and max(one.evidence["noun"], one.evidence["means"]) > 0.75
    )
    other = [one for one in named if one.approach in _open_ways(line, one.obstacle)][:1]
    listed = tuple(option(one.obstacle, one.approach) for one in (match, *other))
    if not doing or not match.obstacle.improvise:
        return Choose(say("understanding.close_call" if other else "understanding.this_one"), listed)
    own = Option(
        say("understanding.own_idea", deed=line.text.rstrip(".!")),
        say("understanding.own_way", line=line.text),
    )
    return Choose(say("understanding.close_call"), (*listed, own))


def not_understood(line: Line) -> Remark:
    say, unknown = line.scene.say, line.unknown
    named = line.named("obstacle", "devil", "puppy", "thing", "prop")
    verb = next((clause.words[0] for clause in line.gist.having("deed")), None)
    if unknown:
        fault = say("understanding.unknown_word", word=unknown[0][:_MOST_QUOTED])
    elif named and verb and not line.cast.meant([verb]):
        fault = say("understanding.unknown_deed", word=verb.text, thing=named[0].referent.name)
    else:
        fault = say("understanding.unknown_line")
    return Remark("unknown", f"{fault} {_suggestion(line)}", unknown[0] if unknown else verb.text if verb else "")


def _suggestion(line: Line) -> str:
    situation = line.situation
    named = {figure.referent.id for figure in line.named("obstacle")}
    obstacles = sorted(situation.obstacles, key=lambda obstacle: obstacle.id not in named)
    lines = [approach.label for obstacle in obstacles for approach in _open_ways(line, obstacle)][:2]
    lines += [
        f"go {word}"
        for word, way in situation.room.exits.items()
        if situation.meets(way.needs) and not situation.complication
    ][:1]
    examples = listing([f"“{each}”" for each in (*lines, "look")], "or")
    return line.scene.say("understanding.suggestion", examples=examples)


def _open_ways(line: Line, obstacle: Obstacle) -> list[Approach]:
    return [way for way in obstacle.approaches.values() if not way.hidden and line.situation.meets(way.needs)]
