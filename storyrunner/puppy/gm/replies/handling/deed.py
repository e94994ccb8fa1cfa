"""One deed as it is carried out: what its words name, what stops it, and the notes that it leaves on the world."""

from typing import NoReturn

from storyrunner.puppy.gm.cues import rulings
from storyrunner.puppy.gm.frames import Noun
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.improvise.preparation import forget
from storyrunner.puppy.gm.intents import Handle, Handling, Improvise
from storyrunner.puppy.gm.replies.finding import found, is_concrete, known, singled_out
from storyrunner.puppy.gm.replies.response import Interruption, refusal, reply
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.gm.words import is_english
from storyrunner.puppy.gm.world.describing import catch_line, owner_of, put_there
from storyrunner.puppy.gm.world.props import catch_on, conjure
from storyrunner.puppy.gm.world.scope import Item, by_id, scope
from storyrunner.puppy.gm.world.state import SELF, Spot, change, changes, place, spot_of
from storyrunner.puppy.rules.actions import Action, Discard, Drop, Take
from storyrunner.puppy.rules.legality import hindrance

_SIZES = ("small", "medium", "large", "fixed", "vast")


def is_bigger(item: Item, than: Item | str) -> bool:
    return _SIZES.index(item.size) > _SIZES.index(than if isinstance(than, str) else than.size)


class Deed:
    def __init__(self, scene: Scene, intent: Handle, friend: Item | None) -> None:
        self.scene, self.intent, self.friend = scene, intent, friend
        self.quiet: list[Action] = []  # what the rules must be told
        self.changed = False
        self.thing = singled_out(scene, intent.thing, self._thing(intent.thing))
        self.place = singled_out(scene, intent.place, self._place(intent.place))
        self.tool = known(scene, intent.frame.tool)

    @property
    def verb(self) -> Handling:
        return self.intent.verb

    def _thing(self, noun: Noun | None) -> Item | None:
        item = known(self.scene, noun)
        if noun is None or (item and item.here):
            return item
        concrete = item or is_concrete(noun)
        if self.verb in ("antic", "dry", "unearth") and not item:
            return conjure(self.scene, " ".join(noun.words)) if concrete else None
        if noun.marker in ("my", "your") and not item:
            return None  # "put your weight against it"
        figure = noun.marker != "the" and is_english(noun.head)  # "take a long run", "throw a tantrum"
        vague = not noun.words or (not concrete and (figure or self.verb in rulings()["deeds"]["need_no_thing"]))
        return None if vague else found(self.scene, noun)

    def _place(self, noun: Noun | None) -> Item | None:
        """A place that is no thing, such as "the far end", is taken at the player's word."""
        item = known(self.scene, noun)
        if noun is None or (item and item.here):
            return item
        thing = thing_named(" ".join(noun.words), exact=True)
        if self.verb in ("antic", "dry", "unearth") or (
            item.kind == "room" if item else not thing or noun.marker == "a"
        ):
            return conjure(self.scene, " ".join(noun.words)) if thing and not item else None
        return found(self.scene, noun)

    def say(self, key: str, **names: object) -> str:
        names = {"it": self.thing.name if self.thing else "", "place": self.place.name if self.place else "", **names}
        return self.scene.say_first(
            f"handling.{key}_{self.thing.sort if self.thing else ''}", f"handling.{key}", **names
        )

    def refuse(self, key: str, **names: object) -> NoReturn:
        raise Interruption(refusal(self.say(key, **names)))

    def check_free(self, it: Item) -> None:
        """Whether the puppy can get at it. What has a catch, or is a devil's, takes an idea and a roll."""
        scene, owner = self.scene, owner_of(self.scene, it)
        if trouble := scene.situation.complication:
            raise Interruption(refusal(scene.say("bearings.held_up", it=definite(trouble.name))))
        if it.alive:
            self.refuse("alive" if self.verb in ("take", "wear", "give") else "alive_handled", it=it.name)
        if it.cleared:
            raise Interruption(reply(self.say("left_open" if self.verb == "close" else "cleared", it=it.name)))
        if it.kind == "obstacle" or (it.obstacle and it.part_of and not owner and it.has("anchored")):
            self.refuse("in_the_way", it=it.name)
        guarded = owner and owner.nature != "puppy" and it.kind == "scenery" and not put_there(scene, it)
        catch = catch_on(scene, it) or ("devil" if guarded and not it.has("anchored") else "")
        if way := rulings()["props"]["catches"].get(catch):
            said = catch_line(scene, it) or self.say("theirs", who=owner.name if owner else "")
            words = scene.say(f"ideas.win_{catch}", it=it.name)
            idea = Improvise(way["manner"], (way["skill"],), None, wanted=it.referent, words=words)
            raise Interruption(reply(said, then=idea))

    def check_movable(self, it: Item) -> None:
        self.check_free(it)
        if it.size != "small" and (it.has("anchored", "heavy") or it.size == "vast"):
            keys = (f"handling.take_{it.sort}", f"handling.take_{it.size}" * (self.verb == "take"))
            raise Interruption(refusal(self.scene.say_first(*keys, "handling.take_fixed", it=it.name)))

    def settle(self, it: Item, relation: str = "", anchor: Item | None = None, name: str = "") -> Spot:
        """Whatever is on or in a thing stays with it, since its place is given by that thing."""
        scene = self.scene
        if it.id in scene.story.entities and it.carried != bool(anchor and anchor.id == SELF):
            action = Drop(it.id) if it.carried else Take(it.id)
            if hindrance(scene.situation, action):
                raise Interruption(reply(then=action))
            self.quiet.append(action)
        elif it.id in scene.story.entities and not hindrance(scene.situation, Take(it.id)):
            self.quiet += [Take(it.id), Drop(it.id)]  # so that the rules count it as one that has been moved
        holder = anchor
        while holder and holder.id != SELF:
            if holder.id == it.id:
                self.refuse("into_itself")
            holder = by_id(scene, holder.holder) if put_there(scene, holder) and holder.relation != "near" else None
        self.reach_into(anchor if relation == "in" else None)
        self.reach_into(by_id(scene, it.holder) if it.relation == "in" else None)
        if (perch := spot_of(scene, SELF)) and (perch.anchor == it.id or it.size != "small") and not self.friend:
            place(scene, SELF, None)
        spot = Spot(scene.situation.room.id, relation, anchor.id if anchor else "", anchor.name if anchor else name)
        place(scene, it.id, spot._replace(name=it.name))
        forget(scene, it)
        self.changed = True
        return spot

    def reach_into(self, holder: Item | None) -> None:
        """What is shut is opened first, with no more said."""
        if holder and "closed" in holder.states and holder.kind != "obstacle":
            change(self.scene, holder.id, "open")

    def send(self, it: Item, relation: str | None = None) -> Spot:
        """To the place that the line names."""
        noun = self.intent.place
        opened = (one for one in scope(self.scene) if "open" in changes(self.scene, one.id))
        to = self.place or (next(opened, None) if self.intent.relation == "in" and not noun else None)
        relation = rulings()["deeds"]["relations"].get(relation or self.intent.relation or "", "near")
        if to is None or to.kind in ("room", "exit", "self") or (to.sort == "ground" and to.kind != "obstacle"):
            return self.settle(it, "near", name=noun.text if noun and noun.words and not to else "")
        if relation == "in" and "locked" in to.states:
            self.refuse("locked", it=to.name)
        if relation == "in" and is_bigger(it, to):
            relation = "near" if self.verb in ("move", "throw") else self.refuse("too_big")
        if to.alive and relation in ("on", "over") and it.has("wears") and to.nature == "puppy":
            relation = "worn"
        elif to.alive and relation == "in":
            relation = "near"
        return self.settle(it, relation, to)

    def mark(self, it: Item, state: str) -> None:
        change(self.scene, it.id, state)
        self.changed = True

    def become(self, it: Item, state: str) -> str:
        self.mark(it, state)
        forget(self.scene, it)
        return self.scene.say_first(f"handling.now_{state}_{it.sort}", f"handling.now_{state}", it=it.name)

    def use_up(self, it: Item, how: str, who: Item | None = None) -> bool:
        """One of the story's things goes for good only where no win can depend on it."""
        if it.id in self.scene.story.entities:
            if hindrance(self.scene.situation, Discard(it.id)):
                return False
            self.quiet.append(Discard(it.id))
        place(self.scene, it.id, Spot(self.scene.situation.room.id, "gone", how, who.name if who else "", it.name))
        forget(self.scene, it)
        self.changed = True
        return True
