"""Going somewhere: by a direction, an exit's word, the name of a room, or the door that leads there."""

from storyrunner.puppy.gm.grammar import listing
from storyrunner.puppy.gm.intents import Act, Choose, Command, Inquire, Intent, Option, Remark
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.understanding.aims import aim_at
from storyrunner.puppy.gm.understanding.cast import content_words, names_of, referent_of
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.lines import Line, spoken
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.gm.understanding.remarks import how
from storyrunner.puppy.gm.understanding.usual import noun_phrase
from storyrunner.puppy.gm.understanding.vocabulary import SYNONYM
from storyrunner.puppy.rules.actions import Go
from storyrunner.puppy.story.model import Exit, Room, mentioned


def exit_named(line: Line, words: Words, least: float = SYNONYM) -> Exit | None:
    fits = {way: _fit(line, way, words) for way in line.situation.room.exits.values()}
    best = max(fits, key=lambda way: fits[way], default=None)
    return best if best and fits[best] >= least else None


def going(line: Line, clause: Clause) -> Intent | None:
    """A clause that does no more than go somewhere."""
    vocabulary, words = line.vocabulary, clause.words
    if way := next(
        (way for way in line.situation.room.exits.values() if tokens(way.word) == tokens(clause.text)), None
    ):
        return Act(Go(way.word))
    verb = vocabulary.verbs.opening(words)
    walks = verb is not None and verb.meaning == "go"
    if walks and words[0].is_a("move", "head", "step") and words[1:] and words[1].is_a("@determiner", "@pronoun"):
        return None
    bare = vocabulary.directions.whole(words) or any(
        _is_word(line, way, words) for way in line.situation.room.exits.values()
    )
    if not walks and not bare:
        return None
    if way := exit_named(line, words, SYNONYM if line.cast.meant(words) else 0.5):
        return Act(Go(way.word))
    rest = words[verb.end :] if verb and walks else words
    heading = next((found.meaning for found in vocabulary.directions.within(words)), None)
    phrase = noun_phrase([word for word in rest if not word.is_a("@here")])
    if heading == "back" and not phrase:
        return Command("back")
    if (heading in ("out", "on", "in") and (not phrase or vocabulary.directions.whole(phrase))) or not (
        heading or rest
    ):
        return any_way(line, onward=heading != "out")
    if heading and vocabulary.directions.whole(rest):
        if way := way_headed(line, line.situation.room, heading):
            return Act(Go(way.word))
        ways = listing(line.situation.room.exits, "or")
        return Remark(
            "refused", line.scene.say(f"understanding.no_way{'' if ways else '_at_all'}", way=heading, ways=ways)
        )
    figures = line.figures(phrase)
    in_the_way = (one for one in line.situation.obstacles if aim_at(line, line.cast.obstacles[one.id]) > 0.5)
    if line.shows("somehow") and (obstacle := next(in_the_way, None)):
        return how(line, obstacle)
    figure = next(iter(figures), None)
    return Inquire("enter", referent_of(figure), words=spoken(phrase), line=line.text)


def way_headed(line: Line, room: Room, heading: str) -> Exit | None:
    directions = line.vocabulary.directions
    return next((way for way in room.exits.values() if directions.whole(line.words_of(way.word)) == heading), None)


def open_ways(line: Line) -> list[Exit]:
    return [way for way in line.situation.room.exits.values() if line.situation.meets(way.needs)]


def any_way(line: Line, onward: bool) -> Intent:
    """The way onward is a new one: of several, the one just won, if the line goes through something. No guess loses."""
    here = line.situation
    ways = list(here.room.exits.values())
    if not ways:
        return Inquire("exits", line=line.text)
    losing = {id for id, ending in here.story.endings.items() if ending.result != "won"}
    new = [way for way in ways if way.to not in line.scene.visited and way.to not in losing]
    through = not line.shows("trail") and (line.shows("progress") or line.shows("a_way"))
    won = [way for way in new if through and way.needs and here.meets(way.needs)]
    ways = (won or new or [way for way in ways if way.to not in losing] or ways) if onward else ways
    if not ways[1:] and ways[0].to not in losing:
        return Act(Go(ways[0].word))
    return Choose(line.scene.say("understanding.which_way"), tuple(Option(way.word, f"go {way.word}") for way in ways))


def _is_word(line: Line, way: Exit, words: Words) -> bool:
    room = line.situation.story.rooms.get(way.to)
    names = [way.word, *([room.name] if room else [])]
    said = [word.stem for word in content_words(line.vocabulary, spoken(words))]
    return bool(said) and any(said == [word.stem for word in content_words(line.vocabulary, name)] for name in names)


def _fit(line: Line, way: Exit, words: Words) -> float:
    vocabulary, story = line.vocabulary, line.situation.story
    own = [vocabulary.word(word.text) for word in line.words_of(way.word)]
    headings = {found.meaning: found for found in vocabulary.directions.within(words)}
    fit = 0.0
    if (heading := vocabulary.directions.whole(own)) in headings:
        # "Up" alone is a way; in "up to the man" it is not.
        end = min(headings[heading].end, len(words))
        slight = words[end - 1].is_a("@preposition", "@particle", "back") and end < len(words)
        fit = 1.5 if not slight else 0.3 if content_words(vocabulary, spoken(words[end:])) else 0.85
    names = {} if heading else dict(names_of(vocabulary, way.word))
    if way.to in story.rooms:
        names = {**names_of(vocabulary, story.rooms[way.to].name, id=way.to), **names}
    for need in mentioned(way.needs):
        if (obstacle := story.obstacles.get(need.id)) and need.id in line.situation.world.facts:
            names = {**names_of(vocabulary, obstacle.name, obstacle.aka), **names}
    here = names_of(vocabulary, line.situation.room.name).keys() - names.keys()
    stems = [word.stem for word in content_words(vocabulary, spoken(words)) if word.stem not in here]
    alike = [max((vocabulary.likeness(stem, name) * sure for name, sure in names.items()), default=0) for stem in stems]
    return fit + sum(each for each in alike if each > 0.5)
