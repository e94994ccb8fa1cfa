"""Resolving nouns against what is in scope, and pronouns against the talk so far."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from storyrunner.content.values import changed
from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.frames import Frame, Noun, Place
from storyrunner.puppy.gm.grammar import is_plural
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.reading.lexicon import Lexicon, book, tuning
from storyrunner.puppy.gm.reading.tokens import has
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.words import words
from storyrunner.puppy.gm.world.scenery import phrases
from storyrunner.puppy.gm.world.scope import Item, contents, elsewhere, scope

PARTING = ("drop", "put", "give", "throw", "hide", "show", "swap", "keep")  # these are done with what is carried
_THINGS = ("thing", "prop", "scenery")


class Resolver:
    def __init__(self, scene: Scene, lexicon: Lexicon) -> None:
        self.scene, self.lexicon = scene, lexicon
        self.here = [item for item in scope(scene) if item.kind != "exit"]
        self._spoken_of: list[Item] = []  # in this line, the likeliest to be meant first

    @cached_property
    def _away(self) -> Sequence[Item]:
        return elsewhere(self.scene)

    def resolved(self, frame: Frame) -> Frame:
        """Frames must come in the order of the line."""
        who = frame.who and self._noun(frame.who, frame, alive=True)
        places = tuple(Place(place.relation, self._noun(place.noun, frame)) for place in frame.places)
        frame = changed(frame, who=who, places=places)
        frame = changed(frame, objects=tuple(one for noun in frame.objects for one in self._objects(noun, frame)))
        # In "the rag, the blue one" the second noun settles the first.
        sure = [noun.item for noun in frame.objects if not noun.rivals]
        settled = tuple(noun for noun in frame.objects if not any(item in sure for item in noun.rivals))
        frame = changed(frame, objects=settled, tool=frame.tool and self._noun(frame.tool, frame))
        named = [noun.item for noun in (*frame.nouns, *([who] if who else ())) if noun.item]
        self._spoken_of[:0] = named
        return frame

    def _objects(self, noun: Noun, frame: Frame) -> list[Noun]:
        """One for each thing that "all" or "them" stands for."""
        holders = (
            place for place in frame.places if place.noun.item and place.relation in ("in", "on", "under", "from")
        )
        holder = next(holders, None) if frame.usual == "take" else None
        group: Iterable[Item] = ()
        if noun.marker == "them" and not noun.words:
            group = self._remembered(talk.group(self.scene))
            handled = self._handled(frame)
            group = group or (
                handled if frame.usual != "take" or (has(frame.words, "@both") and not handled[2:]) else ()
            )
        elif holder and holder.noun.item and noun.marker in ("all", "any"):
            group = contents(self.scene, holder.noun.item.id)
        elif noun.marker == "all" or noun.classes & {"@plural", "@anyone"}:
            group = self._handled(frame)
        excepted = (place.noun for place in frame.places if place.relation == "except")
        but = {item.id for one in excepted for item in (one.item, *one.rivals) if item}
        but.update(item.id for item in self._spoken_of if has(frame.words, "@rest"))
        vague = not noun.words or (
            noun.marker == "all" and "@local" not in noun.classes and "@thing" not in noun.classes
        )
        chosen = [item for item in group if vague or self._fit(noun, item) >= tuning().surely_named]
        nouns = [Noun(item.name, (item.noun,), "the", item=item) for item in chosen if item.id not in but]
        if nouns:
            return nouns
        noun = self._noun(noun, frame)
        several = noun.rivals if "@plural" in noun.classes else ()
        return [Noun(item.name, (item.noun,), "the", item=item) for item in several] or [noun]

    def _handled(self, frame: Frame) -> list[Item]:
        """The story's things that a clause could take, or all that it could part with."""
        return [item for item in self.here if _suits(item, frame) and (item.kind == "thing" or item.carried)]

    def _noun(self, noun: Noun, frame: Frame, alive: bool = False) -> Noun:
        noun = changed(noun, owner=self._noun(noun.owner, frame)) if noun.owner else noun
        if not noun.words or "@ordinal" in noun.classes:
            return changed(noun, item=next(self._meant(noun, frame), None))
        if "@body" in noun.classes and noun.marker in ("my", "", "a") and "@local" not in noun.classes:
            return noun
        if noun.owner and noun.owner.item and "@part" in noun.classes and "@local" not in noun.classes:
            return changed(noun, item=noun.owner.item)  # the corner of the rug
        items = (item for item in self.here if item.kind != "self" or noun.words in item.names)
        ranked = self._ranked(noun, frame, [item for item in items if item.alive or not alive])
        if alive and not ranked and (only := self._only_hearer(noun)):
            return changed(noun, item=only)
        if not ranked and noun.owner and noun.owner.item and noun.owner.item.kind == "thing" and noun.owner.words:
            return changed(noun, item=noun.owner.item)  # my scrap of blanket
        ranked = self._further(noun, frame, ranked[0][1] if ranked else None) or ranked
        rivals = [
            item for score, item in ranked if score == ranked[0][0] and item.kind == ranked[0][1].kind != "scenery"
        ]
        return changed(noun, item=ranked[0][1] if ranked else None, rivals=tuple(rivals) if rivals[1:] else ())

    def _only_hearer(self, noun: Noun) -> Item | None:
        """ "The lab" is the one dog here, and "mister" is whoever is in the way."""
        if "@honorific" in noun.classes:
            present = sorted((item for item in self.here if item.character), key=lambda item: not item.obstacle)
            return next(iter(present), None)
        if animals := [
            item for item in self.here if item.kind == "obstacle" and item.nature == "animal" and not item.cleared
        ]:
            return None if "@name" in noun.classes or "@friend" in noun.classes else animals[0]  # birdie
        friends = [item for item in self.here if item.kind == "puppy"]
        return friends[0] if len(friends) == 1 and not noun.classes & {"@name", "@alive"} else None

    def _further(self, noun: Noun, frame: Frame, near: Item | None) -> list[tuple[float, Item]]:
        """What is elsewhere, if the noun names it better than it does the nearest thing here."""
        sure = near is not None and self._fit(noun, near) >= tuning().surely_named
        if sure and not noun.words[1:]:
            return []
        named = [item for item in self._away if self._fit(noun, item) >= tuning().surely_named]
        away = self._ranked(noun, frame, named)
        if not away or near is None:
            return away
        if sure:
            return away if noun.words in away[0][1].names and not set(noun.words) <= set(singulars(near.name)) else []
        by_a_general_word = noun.head not in singulars(away[0][1].name) and self._fit(noun, near) >= tuning().by_class
        by_kind = "@alive" in noun.classes and "@name" not in noun.classes
        return [] if (by_kind or by_a_general_word) and noun.words not in away[0][1].names[:1] else away

    def _ranked(self, noun: Noun, frame: Frame, items: Iterable[Item]) -> list[tuple[float, Item]]:
        recent, scored = [id for _, id in talk.topics(self.scene)[:1]], []
        for item in items:
            loosely = item.kind != "thing" and noun.marker not in ("a", "any") and not item.alive
            if (fit := self._fit(noun, item)) >= (tuning().loosely_named if loosely else tuning().named):
                own = {word for name in item.names for word in name} | set(singulars(item.name))
                owner = noun.owner.item if noun.owner else None
                favours = {
                    "its_adjective": sum(word in own for word in noun.words[:-1]),
                    "its_description": sum(word in item.described - own for word in noun.words[:-1]),
                    "its_owner": bool(owner and owner.id in (item.part_of, item.holder)),
                    "suits_the_verb": _suits(item, frame) or (noun.marker == "my" and item.carried),
                    "storys_own": item.kind not in ("scenery", "prop", "room", "self"),
                    "a_character": item.kind in ("devil", "puppy"),
                    "in_the_way": bool(item.obstacle) and not item.cleared,
                    "just_named": item.id in recent,
                    "implied": item.implied,
                }
                scored.append((fit + sum(tuning().favours[name] * amount for name, amount in favours.items()), item))
        return sorted(scored, key=lambda one: -one[0])

    def _fit(self, noun: Noun, item: Item) -> float:
        said, likeness = noun.words, self.lexicon.likeness
        heads = {name[-1] for name in item.names if name}
        forms = {said[-1], " ".join(said[-2:]), "".join(said[-2:])}
        if item.id in forms or any(len(name) > 1 and "".join(name[-2:]) in forms for name in item.names):
            return 1
        own = (*heads, *([item.thing.noun] if item.thing else ()))
        by_head = max([likeness(form, head) for form in forms for head in own], default=0)
        in_name = any(said[-1] in name for name in item.names) and "@part" not in noun.classes
        by_name = tuning().by_forename if item.character and "@name" in noun.classes else tuning().by_other_word
        if (
            item.kind == "thing"
            and not by_head
            and any(one.start <= 1 and one.noun in forms for one in phrases(item.text)[:1])
        ):
            return float(tuning().by_class)  # as its description opens: "A foil dolphin"
        return float(max(by_head, in_name * by_name, tuning().by_modifier * bool(heads & set(said[:-1]))))

    def _meant(self, noun: Noun, frame: Frame) -> Iterator[Item]:
        """What a pronoun could stand for, the likeliest first."""
        group, topics = self._remembered(talk.group(self.scene)), self._remembered(talk.topics(self.scene))
        if noun.words and (number := ordinal(noun.text, len(group))) is not None:
            yield group[number]
        elif noun.marker == "other":
            alike = (item for item in self.here for topic in topics[:1] if item.noun == topic.noun)
            yield from (item for item in (*group, *alike) if item not in topics[:1])
        elif noun.marker == "me":
            yield from (item for item in self.here if item.kind == "self")
        elif noun.marker == "you" and frame.who and frame.who.item:
            yield frame.who.item
        elif noun.marker in ("it", "there", "them", "him"):
            yield from self._antecedents(noun, frame, topics)

    def _antecedents(self, noun: Noun, frame: Frame, topics: Sequence[Item]) -> Iterator[Item]:
        pressing = self.scene.state.world.complication
        taken = [one.item for one in (*frame.nouns, frame.who) if one and one.words]
        barring = [item for item in self.here if item.kind == "obstacle" and not item.cleared]
        barring.sort(key=lambda item: item.id != pressing)
        recent = [*self._spoken_of, *(barring[:1] if pressing and frame.mood != "ask" else ()), *topics]
        recent = [item for item in recent if item not in taken and item.kind != "self"]
        if noun.marker == "him":
            present = sorted((item for item in self.here if item.character), key=lambda item: not item.obstacle)
            # Whoever is behind a complication may have no name in the story, and is no friend.
            others = [
                item for item in (*present, *self.here) if item.nature == "devil" or (item.character and not pressing)
            ]
            yield from (item for item in recent[:1] if frame.objects == (noun,) and _suits(item, frame))  # a teddy bear
            people = sorted(barring, key=lambda item: item.id != pressing and item.nature == "animal")
            recent = [item for item in recent if item.kind != "scenery" or item.nature != "animal" or not present]
            alive = (item for item in (*recent, *people, *others) if item.alive and item.here and item not in taken)
            yield from (item for item in alive if item.kind != "self" and _agrees(noun, item))
            return
        things = [item for item in recent if item.nature not in ("devil", "puppy") or is_plural(item.name)]
        carried = [item for item in self.here if item.carried and item.kind in _THINGS]
        crossed = (
            any(place.noun is noun and place.relation in tuning().onward for place in frame.places) and not frame.usual
        )
        yield from (
            item for item in things[: tuning().topics_searched] if _suits(item, frame) or (crossed and item in barring)
        )
        yield from carried if frame.usual in PARTING and not carried[1:] and noun in frame.objects else ()
        yield from (item for item in things if item.here or frame.mood == "ask")
        handled = frame.usual in ("take", "drop", "give", "put", "show", "wear") and frame.objects == (noun,)
        yield from () if handled or talk.recall(self.scene, "lacking") else barring

    def _remembered(self, noted: Sequence[tuple[str, str]]) -> list[Item]:
        known = {(item.kind, item.id): item for item in self.here}
        if any(key not in known for key in noted):
            known = {(item.kind, item.id): item for item in self._away} | known
        return [known[key] for key in noted if key in known]


def ordinal(text: str, count: int) -> int | None:
    """Which of so many is meant, from 0."""
    label = next((found.label for found in book("ordinals").find(words(text))), None)
    number = count - 1 if label == "last" else int(label) - 1 if label else -1
    return number if 0 <= number < count else None


def _suits(item: Item, frame: Frame) -> bool:
    if item.kind not in _THINGS or not item.here:
        return False
    if frame.usual == "take":
        return not item.carried and bool(item.thing and item.thing.portable)
    return frame.usual in PARTING and item.carried


def _agrees(pronoun: Noun, item: Item) -> bool:
    """ "She" is not someone of whom the story says "he"."""
    clues = words(" ".join((*(word for name in item.names for word in name), *singulars(item.text))))
    sex = next((sex for word in clues for sex in ("@male", "@female") if word.is_a(sex)), None)
    return sex is None or sex in pronoun.classes
