"""What the puppy can piece together about what is not in front of it: who someone is, and which way a thing lies."""

from storyrunner.puppy.gm.answering import bearings
from storyrunner.puppy.gm.answering.cues import cue_keys, has_cue, word_list
from storyrunner.puppy.gm.answering.mentions import prose_here, sentences_of
from storyrunner.puppy.gm.answering.naming import characters_named
from storyrunner.puppy.gm.answering.response import Part, Response, reply
from storyrunner.puppy.gm.answering.subjects import characters
from storyrunner.puppy.gm.answering.topics import topic_for
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.nouns import singular, singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import stem, stems, tokens
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.story.model import Entity


def gist(words: str) -> set[str]:
    """The stems of the words that a question is about."""
    small = word_list("filler") | word_list("links") | word_list("asking")
    return {stem(word) for word in tokens(words) if singular(word) not in small}


def closest_sentence(scene: Scene, words: str) -> str:
    """The sentence told here, or in the story's opening, that has most of the question's words in it."""
    wanted, carried = gist(words), scene.situation.carried
    told = [
        *(line for owner, line in prose_here(scene) if owner not in carried),
        *sentences_of(scene, scene.story.intro),
    ]
    best = max(told, key=lambda line: len(wanted.intersection(stems(line))), default="")
    return best if 2 * len(wanted.intersection(stems(best))) > len(wanted) else ""


def from_a_friend(scene: Scene, words: str, about: str = "") -> Response | None:
    """A puppy who knows speaks up, unless the answer is one that has to be asked for."""
    ask = topic_for(scene, {who.id for who in characters(scene) if who.kind == "puppy"}, [words], loosely=False)
    if ask is None or scene.situation.answer(ask).give or scene.situation.answer(ask).set:
        return None
    friend = definite(scene.story.entities[ask.owner].name)
    return reply(scene.say("talk.knows_of" if about else "talk.speaks_up", it=friend, who=about), action=ask)


def someone_absent(scene: Scene, words: str) -> Entity | None:
    """A character who is named and is not here. "The bucket" is not Bucket."""
    standing = (name for one in scene.situation.obstacles for name in (one.name, *one.aka))
    in_the_way = {who for name in standing for who in characters_named(scene.story, name) if who.kind == "devil"}
    for who in characters_named(scene.story, words):
        namesake = thing_named(who.name, exact=True)
        common = namesake and not namesake.alive and who.name not in words and {"a", "the"} & set(tokens(words))
        if who not in characters(scene) and who not in in_the_way and not common:
            return who
    return None


def who_that_is(scene: Scene, who: Entity) -> Response:
    """Only what the puppy has met or been told, so that asking spoils nothing."""
    name = definite(who.name)
    if not who.needs and any(who.id in scene.story.rooms[room].here for room in scene.visited & {*scene.story.rooms}):
        return reply(scene.say("questions.met", it=name), scene.tell(who.text))
    heard = closest_sentence(scene, who.name)
    said = scene.say(f"questions.unmet_{who.kind}", it=name) if heard else ""
    if friend := from_a_friend(scene, who.name, name):
        return reply(said, friend.passages, action=friend.action)
    return reply(said, heard) if heard else reply(scene.say("questions.stranger"))


def way_named(scene: Scene, words: str) -> str | None:
    """The exit that the words point along, as "upstairs" and "to the west" do."""
    named = cue_keys(words, "directions")
    return next((word for word in scene.situation.room.exits if word.lower() in named), None)


def that_way(scene: Scene, word: str) -> list[Part]:
    """What the room's prose says of a direction, and how the way stands."""
    told = sentences_of(scene, scene.situation.room.text)
    return [next((line for line in told if has_cue(line, "directions", word)), ""), *bearings.one_exit(scene, word)]


def which_way(scene: Scene, words: str) -> str:
    """The room's own sentence that gives a direction for it. Any smell will do only when no other word is given."""
    wanted = gist(" ".join(word for word in singulars(words) if not cue_keys(word, "matters"))) or gist(words)
    pointing = (line for line in sentences_of(scene, scene.situation.room.text) if cue_keys(line, "directions"))
    return next((line for line in pointing if wanted.intersection(stems(line))), "")
