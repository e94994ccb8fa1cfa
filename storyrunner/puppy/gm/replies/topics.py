"""The story's own answers, which come before anything that the GM would make up."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.cues import Text, as_words, cues, gist, rulings, whole_cue
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.heard import heard, was_heard
from storyrunner.puppy.gm.nouns import main_words
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import kin
from storyrunner.puppy.gm.words import Word, root
from storyrunner.puppy.gm.world.scope import Item, prose_here, scope, told
from storyrunner.puppy.rules.actions import Ask, Attempt
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.story.model import Entity, Story

Fit = tuple[int, int, int]
_OWN_WORDS, _OTHER_NAME, _EVERYDAY, _SYNONYM = 4, 3, 2, 1


def topic_for(scene: Scene, owners: Container[str], words: Text, items: Iterable[Item] = ()) -> Ask | None:
    """The answer of one of these owners that the words, or the things that they name, best bring up."""
    said, named = as_words(words), set[str]()
    for item in items:  # an obstacle also goes by the names of its parts, which are other things
        named.update(word for name in item.names[: 1 if item.kind == "obstacle" else None] for word in name)
    named -= _shared(scene.story)
    kinds = cues("topics", said)
    topics = ((word, ask) for word, ask in scene.situation.topics() if ask.owner in owners)
    fits = [(fit, ask) for word, ask in topics if (fit := _fit(scene, word, said, named, kinds))]
    return max(fits, key=lambda pair: pair[0])[1] if fits else None


@lru_cache(maxsize=2)
def _shared(story: Story) -> frozenset[str]:
    """Names such as "man", which several characters go by."""
    names = Counter(
        word for one in story.entities.values() for word in {main_words(name)[-1:] for name in (one.name, *one.aka)}
    )
    return frozenset(word[0] for word, count in names.items() if word and count > 1)


def _fit(scene: Scene, topic: str, said: Sequence[Word], named: set[str], kinds: list[str]) -> Fit | None:
    """Of two topics that the words name, the longer wins, and then the one named first."""
    wanted = [root(word) for word in as_words(topic) if not word.is_a("@determiner", "@possessive")]
    roots = [root(word) for word in said if not word.is_a("@determiner", "@possessive")]
    start = next((at for at in range(len(roots)) if roots[at : at + len(wanted)] == wanted), None)
    if wanted and start is not None:
        return _OWN_WORDS, len(wanted), -start
    if len(gist(topic)) > 1 and gist(topic) <= set(roots):
        return _OWN_WORDS, 1, -len(roots)
    # "Behind the boiler" is not about the boiler.
    plain = not any(word.is_a("@preposition") for word in as_words(topic))
    noun = "".join(main_words(topic)[-1:]) if plain else ""
    if noun and named.issuperset(main_words(topic)):
        return _OTHER_NAME, 0, 0
    if (kind := whole_cue("topics", topic)) in kinds:
        return _EVERYDAY, -kinds.index(kind), 0
    alike = {word for group in scene.story.vocabulary.synonyms if noun in group for word in group}
    close = len(wanted) == 1 and any(word in alike or kin(word, noun) >= rulings()["same_thing"] for word in said)
    return (_SYNONYM, 0, 0) if noun and close else None


def room_topic(scene: Scene, words: Text, items: Iterable[Item] = ()) -> Ask | None:
    return topic_for(scene, (scene.situation.room.id,), words, items)


def lead_in(scene: Scene, attempt: Attempt, line: str) -> Ask | None:
    """The room's answer that would open an approach, when the line that proposes it names that answer's topic.

    Whoever says "turn the little wheel" has noticed the wheel, and need not be made to examine it first.
    """
    here = scene.situation
    ask = room_topic(scene, line) if hindrance(here, attempt) == "needs" else None
    if ask is None or here.answer(ask).give:
        return None
    informed = here.after(here.world._replace(facts=here.world.facts.union(here.answer(ask).set)))
    return None if hindrance(informed, attempt) else ask


def topics_mentioned(scene: Scene, who: Entity) -> dict[Ask, str]:
    """One word for each of its answers that the prose, or something already said, has brought up."""
    names = (item.name for item in scope(scene) if not item.implied)
    texts = [*prose_here(scene), *(one.text for one in heard(scene)), *names]
    known = set().union(*map(gist, texts))
    found: dict[Ask, str] = {}
    for word, ask in scene.situation.topics():
        if ask.owner == who.id and gist(word) and gist(word) <= known and whole_cue("topics", word) is None:
            found.setdefault(ask, word)
    return found


def invitation(scene: Scene, who: Entity, *, asked: bool = False) -> tuple[Passage, ...]:
    """What has come up and not been heard, and then what anybody might ask, which gives nothing away."""
    here, table = scene.situation, rulings()["talk"]
    unheard = {
        ask: here.answer(ask).about[0] for _, ask in here.topics() if ask.owner == who.id and not was_heard(scene, ask)
    }
    usual = {ask: word for ask, word in unheard.items() if whole_cue("topics", word) in table["anybody_asks"]}
    offered = [word for ask, word in (usual | topics_mentioned(scene, who)).items() if ask in unheard]
    names = {one.name.casefold(): one.name for one in scene.story.entities.values()}
    topics = listing((f"“{names.get(word.casefold(), word)}”" for word in offered[: table["most_topics"]]), "or")
    line = scene.say("talk.topics" if topics else "talk.knows_more", it=definite(who.name), topics=topics)
    # Once is enough, until there is something new to ask.
    known, key = scene.passing.text(f"offered:{who.id}").split("\t"), f"offered:{who.id}"
    fresh = [word for word in offered[: table["most_topics"]] or [who.id] if word not in known]
    if fresh:
        scene.passing.write(key, "\t".join(filter(None, (*known, *fresh))))
    return (Passage(line, "aside"),) if unheard and (fresh or asked) else ()


def greeting(scene: Scene, who: Entity) -> tuple[Passage, ...]:
    """What it says to anyone."""
    if told(scene, scene.situation, who.says):
        scene.passing.write(f"talked:{who.id}", 1)
    return scene.tell(who.says)
