"""Deeds that change the GM's world: moving things about, changing their state, and getting on, in or under them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NoReturn

from storyrunner.puppy.gm.cues import cues, rulings
from storyrunner.puppy.gm.frames import Noun
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.improvise.preparation import forget, prepare
from storyrunner.puppy.gm.intents import Handle, Handling, Improvise
from storyrunner.puppy.gm.replies.antics import antic, in_full
from storyrunner.puppy.gm.replies.finding import found, is_concrete, known
from storyrunner.puppy.gm.replies.response import Interruption, Response, refusal, reply, result
from storyrunner.puppy.gm.replies.topics import topic_for
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.gm.words import is_english
from storyrunner.puppy.gm.world.describing import at, catch_line, owner_of, place_of, put_there, say_first
from storyrunner.puppy.gm.world.props import catch_on, conjure
from storyrunner.puppy.gm.world.scope import Item, by_id, contents, scope
from storyrunner.puppy.gm.world.state import SELF, Spot, change, changes, note_deed, place, spot_of
from storyrunner.puppy.rules.actions import Action, Discard, Drop, Take
from storyrunner.puppy.rules.legality import hindrance, is_useful


def handle(scene: Scene, deed: Handle, friend: Item | None = None) -> Response:
    """With `friend`, it is that one who does it."""
    try:
        return _Deed(scene, deed, friend).carry_out()
    except Interruption as stopped:
        return stopped.response


class _Deed:
    def __init__(self, scene: Scene, deed: Handle, friend: Item | None) -> None:
        self.scene, self.friend = scene, friend
        self.deed = deed = _as_meant(deed)
        self.quiet: list[Action] = []
        self.thing = self._thing(deed.thing)
        self.place = self._place(deed.place)
        self.tool = known(scene, deed.frame.tool)
        self.changed = False

    def carry_out(self) -> Response:
        scene, verb, it = self.scene, self.deed.verb, self.thing
        if it is None or it.id == SELF:
            told = self._oneself()
        elif it.kind == "self":
            self._refuse("burden", it=scene.say(f"hints.burden_{it.id}"))
        elif verb in ("antic", "use", "enter", "leave") or it.kind in ("room", "exit"):
            told = self._use(it)
        else:
            told = self._with(it)(it)
        if self.deed.frame.retold and not self.friend:
            note_deed(scene, scene.say("world.did", deed=in_full(self.deed.frame)))
        fresh = by_id(scene, self.thing.id) if self.thing else None
        helps = prepare(scene, self.deed, fresh or self.thing, self.place, self.tool)
        about = filter(None, (self.thing, self.place))
        aimed_at = next((one for one in (self.thing, self.place) if one and one.kind != "self"), None)
        told = told or antic(scene, self.deed.frame, aimed_at, briefly=bool(helps))
        if self.changed or helps:
            return result(told, helps, quiet=self.quiet, about=about)
        return reply(told, about=about)

    def _with(self, it: Item) -> Callable[[Item], str]:
        verb = self.deed.verb
        if verb in rulings()["deeds"]["states"]:
            return self._set_state
        return getattr(self, f"_{verb}", self._put)

    # What the words name.

    def _thing(self, noun: Noun | None) -> Item | None:
        if noun is None:
            return None
        item = known(self.scene, noun)
        if item and item.here:
            return item
        concrete = item or is_concrete(noun)
        if self.deed.verb == "antic" and not item:
            return conjure(self.scene, " ".join(noun.words)) if concrete else None
        figure = noun.marker != "the" and is_english(noun.head)  # "take a long run", "throw a tantrum"
        vague = not noun.words or (not concrete and (figure or self.deed.verb in rulings()["deeds"]["need_no_thing"]))
        return None if vague else found(self.scene, noun)

    def _place(self, noun: Noun | None) -> Item | None:
        """A place that is no thing, such as "the far end", is taken at the player's word."""
        item = known(self.scene, noun)
        if noun is None or (item and item.here):
            return item
        thing = thing_named(" ".join(noun.words), exact=True)
        if self.deed.verb == "antic" or (item and item.kind == "room") or not (item or thing):
            return conjure(self.scene, " ".join(noun.words)) if thing and not item else None
        return found(self.scene, noun)

    # Saying no.

    def _say(self, key: str, **names: object) -> str:
        names = {"it": self.thing.name if self.thing else "", "place": self.place.name if self.place else "", **names}
        return self.scene.say(f"handling.{key}", **names)

    def _refuse(self, key: str, **names: object) -> NoReturn:
        raise Interruption(refusal(self._say(key, **names)))

    def _check_free(self, it: Item) -> None:
        """Whether the puppy can get at it. What has a catch, or is a devil's, takes an idea and a roll."""
        scene, owner = self.scene, owner_of(self.scene, it)
        if trouble := scene.situation.complication:
            raise Interruption(refusal(scene.say("bearings.held_up", it=definite(trouble.name))))
        if it.alive:
            self._refuse("alive")
        if it.kind == "obstacle" or (it.obstacle and it.part_of and not owner and it.has("anchored")):
            self._refuse("cleared" if it.cleared else "in_the_way")
        guarded = owner and owner.nature != "puppy" and it.kind == "scenery" and not put_there(scene, it)
        catch = catch_on(scene, it) or ("devil" if guarded and not it.has("anchored") else "")
        if way := rulings()["props"]["catches"].get(catch):
            said = catch_line(scene, it) or self._say("theirs", who=owner.name if owner else "")
            words = scene.say(f"ideas.win_{catch}", it=it.name)
            idea = Improvise(way["manner"], (way["skill"],), None, wanted=it.referent, words=words)
            raise Interruption(reply(said, then=idea))

    def _check_movable(self, it: Item) -> None:
        self._check_free(it)
        if not _is_small(it) and (it.has("anchored", "heavy") or (it.thing and it.thing.size == "vast")):
            size = it.thing.size if it.thing else "fixed"
            raise Interruption(
                refusal(say_first(self.scene, f"handling.take_{it.sort}", f"handling.take_{size}", it=it.name))
            )

    # Moving things.

    def _settle(self, it: Item, relation: str = "", anchor: Item | None = None, name: str = "") -> Spot:
        """Whatever is on or in a thing stays with it, since its place is given by that thing."""
        scene = self.scene
        if it.id in scene.story.entities and it.carried != bool(anchor and anchor.id == SELF):
            action = Drop(it.id) if it.carried else Take(it.id)
            if hindrance(scene.situation, action):
                raise Interruption(reply(then=action))
            self.quiet.append(action)
        elif (
            it.id in scene.story.entities and anchor and anchor.carried and not hindrance(scene.situation, Take(it.id))
        ):
            self.quiet += [Take(it.id), Drop(it.id)]  # so that the rules count it as one that has been moved
        holder = anchor
        while holder and holder.id != SELF:
            if holder.id == it.id:
                self._refuse("into_itself")
            holder = by_id(scene, holder.holder) if put_there(scene, holder) and holder.relation != "near" else None
        spot = Spot(
            scene.situation.room.id, relation, anchor.id if anchor else "", anchor.name if anchor else name, it.name
        )
        place(scene, it.id, spot)
        forget(scene, it)
        self.changed = True
        return spot

    def _destination(self, it: Item, relation: str | None = None) -> Spot:
        noun = self.deed.place
        opened = (one for one in scope(self.scene) if "open" in changes(self.scene, one.id))
        to = self.place or (next(opened, None) if self.deed.relation == "in" and not noun else None)
        relation = rulings()["deeds"]["relations"].get(relation or self.deed.relation or "", "near")
        if to is None or to.kind in ("room", "exit", "self") or (to.sort == "ground" and to.kind != "obstacle"):
            return self._settle(it, "near", name=noun.text if noun and noun.words and not to else "")
        if relation == "in" and "locked" in to.states:
            self._refuse("locked", it=to.name)
        if relation == "in" and _size(it) > _size(to):
            self._refuse("too_big")
        if to.alive and relation in ("on", "over") and it.has("wears") and to.nature == "puppy":
            relation = "worn"
        elif to.alive and relation == "in":
            relation = "near"
        return self._settle(it, relation, to)

    def _take(self, it: Item) -> str:
        scene, was = self.scene, put_there(self.scene, it)
        if it.id in scene.story.entities and (was is None or not was.anchor_name) and not self.friend:
            raise Interruption(reply(then=Take(it.id), about=[it]))
        if it.carried and not self.friend:
            return self._doff(it) if it.relation == "worn" else self._say("had")
        self._check_movable(it)
        if not (_is_small(it) or (_size(it) <= _SIZES.index("medium") and it.has("long", "soft", "wears"))):
            self._refuse("take_medium")
        self._settle(it, "held", self.friend or by_id(scene, SELF))
        back = (
            was
            and was.anchor_name
            and was.relation != "near"
            and ("taken_from_friend" if was.relation in ("held", "worn") else "taken_back")
        )
        return self._say(
            back or "taken",
            who=was.anchor_name if was else "",
        )

    def _drop(self, it: Item) -> str:
        if self.deed.place or (it.relation == "held" and not it.carried):
            return self._put(it)
        if it.id in self.scene.story.entities and it.carried:
            raise Interruption(reply(then=Drop(it.id), about=[it]))
        if not it.carried:
            raise Interruption(refusal(self.scene.say("talk.not_held", it=it.name), place_of(self.scene, it)))
        self._settle(it)
        return self._say("dropped")

    def _put(self, it: Item) -> str:
        """Also hiding, throwing and dragging, which differ in how they are told."""
        verb, to = self.deed.verb, self.place
        if to and to.id == SELF and (it.has("wears") or (_is_small(it) and not it.has("liquid"))):
            return self._wear(it)
        if it.has("liquid"):
            return self._pour(it)
        if to and to.alive and to.nature == "puppy" and self.deed.relation == "to":
            return self._give(it)
        self._check_movable(it)
        if not _is_small(it) and (verb == "throw" or not it.has("long", "soft")):
            verb = "move"
        spot = self._destination(it, "near" if verb == "throw" and self.deed.relation in ("over", "around") else None)
        if to and spot.relation == "in" and any(one.has("liquid") for one in (to, *contents(self.scene, to.id, "in"))):
            change(self.scene, it.id, "wet")
        key = verb if self.scene.can_say(f"handling.{verb}_to") else "put"
        if spot.relation == "worn":
            return self._say("dressed")
        told = self._say(f"{key}_to" if spot.anchor_name else f"{key}_away", where=at(self.scene, spot))
        return (
            f"{told} {self._shatter(it)}"
            if verb == "throw" and it.thing and it.thing.fragile and it.kind != "thing"
            else told
        )

    def _give(self, it: Item) -> str:
        scene = self.scene
        to = self.place or next((one for one in scope(scene) if one.alive and one.kind != "self"), None)
        if to is None or not to.alive:
            return self._put(it) if to else self._say("nobody_to_give")
        if (ask := topic_for(scene, (to.character,), it.name, [it])) and is_useful(scene.situation, ask):
            raise Interruption(reply(then=ask))
        self._check_movable(it)
        self.place = to
        if it.has("edible") and to.nature != "devil" and self._use_up(it, "fed", to):
            return scene.say("talk.fed", thing=it.name, it=to.name)
        self._settle(it, "held" if to.nature == "puppy" else "near", to)
        return self._say(f"given_{to.nature}")

    def _show(self, it: Item) -> str:
        scene = self.scene
        to = self.place = self.place or next((one for one in scope(scene) if one.alive and one.kind != "self"), None)
        if to and (ask := topic_for(scene, (to.character,), it.name, [it])):
            raise Interruption(reply(then=ask))
        other = "talk.offer_animal" if to and to.alive else "talk.offer_thing"
        return (
            say_first(scene, f"talk.show_{to.sort}", other, it=to.name, thing=it.name)
            if to
            else scene.say("talk.nobody")
        )

    def _wear(self, it: Item) -> str:
        if self.place and self.place.id != SELF:
            return self._put(it)
        if it.relation == "worn" and it.carried:
            return place_of(self.scene, it)
        if not it.carried:
            self._check_movable(it)
        if not it.has("wears") and (it.has("long", "bears") or _size(it) > _SIZES.index("medium")):
            self._refuse("unwearable")
        self._settle(it, "worn", by_id(self.scene, SELF))
        return self._say("worn")

    def _doff(self, it: Item) -> str:
        if it.relation != "worn":
            return self._say("not_worn") if it.carried else self._take(it)
        self._settle(it, "held", by_id(self.scene, SELF))
        return self._say("doffed")

    def _tie(self, it: Item) -> str:
        if self.place and self.place.id == SELF:
            return self._wear(it)
        cords = [one for one in (it, self.tool, self.place, *scope(self.scene)) if one and one.has("ties")]
        if not any(one in (it, self.tool, self.place) or one.carried for one in cords):
            self._refuse("nothing_to_tie")
        if self.place and not it.alive and not it.has("anchored"):
            self._check_free(it)
            self._settle(it, "tied", self.place)
            return self._say("tied_to")
        return self._become(it, "tied")

    def _untie(self, it: Item) -> str:
        if it.relation == "worn":
            return self._doff(it)
        self._check_free(it)
        if it.relation == "tied":
            self._settle(it)
        return self._become(it, "untied")

    # Changing things.

    def _become(self, it: Item, state: str) -> str:
        change(self.scene, it.id, state)
        forget(self.scene, it)
        self.changed = True
        return say_first(self.scene, f"handling.now_{state}_{it.sort}", f"handling.now_{state}", it=it.name)

    def _set_state(self, it: Item) -> str:
        """Opening, closing and switching."""
        scene, rule = self.scene, rulings()["deeds"]["states"][self.deed.verb]
        state = rule["state"]
        if it.relation == "of" and (whole := by_id(scene, it.holder)) and whole.has(rule["trait"]):
            it = self.thing = whole  # its lid, or its door
        if self.place and self.deed.relation == "in" and not it.has(rule["trait"]):
            return self._put(it)  # shut it in the cupboard
        if it.has("switches") and not it.has("opens") and "or" in rule:
            state = rule["or"]
        elif not it.has(rule["trait"]) and not _is_guessed(it):
            self._refuse(f"cannot_be_{rule['trait']}")
        if it.kind != "obstacle" or not it.cleared:
            self._check_free(it)
        if state in it.states or (it.cleared and state == "open"):
            return self._say("already", state=scene.say(f"world.is_{state}"))
        leads_out = it.thing and it.thing.way and not it.part_of and it.kind == "prop"
        if state == "open" and ("locked" in it.states or leads_out):
            self._refuse("locked")
        if "broken" in it.states or it.cleared:
            self._refuse("broken" if "broken" in it.states else "cleared")
        inside = contents(scene, it.id, "in") if state == "open" else []
        seen = self._say("inside", things=listing(one.name for one in inside)) if inside else ""
        return f"{self._become(it, state)} {seen}".strip()

    def _topple(self, it: Item) -> str:
        if "toppled" in it.states:
            return self._say("already", state=self.scene.say("world.is_toppled"))
        self._check_movable(it)
        if (self.place and self.place.id != SELF) or it.carried:
            self._destination(it)
        return " ".join(filter(None, (self._become(it, "toppled"), self._spill(it))))

    def _spill(self, holder: Item) -> str:
        inside = contents(self.scene, holder.id, "in", "on")
        for one in inside:
            self._settle(one, *(("on", self.place) if self.place and one.has("liquid") else ()))
        if inside or holder.has("spills"):
            change(self.scene, holder.id, "empty")
        if self.place and any(one.has("liquid") for one in inside):
            change(self.scene, self.place.id, "wet")
        return self._say("spilt", things=listing(one.name for one in inside)) if inside else ""

    def _pour(self, it: Item) -> str:
        scene, to = self.scene, self.place
        if self.tool and not it.has("liquid", "spills", "slippery"):
            return self._wet(it)  # it is the tool that is poured
        holder = by_id(scene, it.holder) if it.relation == "in" else it
        if holder and "empty" in holder.states:
            self._refuse("already", it=holder.name, state=scene.say("world.is_empty"))
        if to and to.id == (holder or it).id:
            to = self.place = None
        if (holder and holder is not it) or not it.has("anchored"):
            self._check_free(holder or it)
            self._spill(holder or it)
            if not (it.has("holds") and not it.has("liquid")) and it.kind != "thing":
                self._settle(it, *(("on", to) if to and to.id != SELF else ()))
        if to and (it.has("liquid", "spills") or it.sort == "basin"):
            change(scene, to.id, "wet")
        self.changed = True
        return self._say("poured" if to is None else "poured_self" if to.id == SELF else "poured_on")

    def _wet(self, it: Item) -> str:
        if it.has("liquid") or (it.has("spills") and self.place and not self.place.has("liquid", "spills")):
            return self._pour(it)
        sources = (one for one in (self.tool, self.place, *scope(self.scene)) if one and one.has("liquid", "slippery"))
        source = self.tool or self.place or next(sources, None) or conjure(self.scene, rulings()["deeds"]["wets"])
        change(self.scene, it.id, "wet")
        self.changed = True
        return self._say("wetted_with" if source else "wetted", place=source.name if source else "")

    def _use_up(self, it: Item, how: str, who: Item | None = None) -> bool:
        """One of the story's things goes for good only where no win can depend on it."""
        if it.id in self.scene.story.entities:
            if hindrance(self.scene.situation, Discard(it.id)):
                return False
            self.quiet.append(Discard(it.id))
        place(self.scene, it.id, Spot(self.scene.situation.room.id, "gone", how, who.name if who else "", it.name))
        forget(self.scene, it)
        self.changed = True
        return True

    def _check_jaws(self) -> None:
        if "muzzle" in self.scene.situation.held and not self.friend:
            raise Interruption(
                refusal(self.scene.say(f"antics.{'chew' if self.deed.verb == 'chew' else 'eat'}_muzzle"))
            )

    def _eat(self, it: Item) -> str:
        scene = self.scene
        self._check_jaws()
        it = self.thing = next((one for one in contents(scene, it.id, "in", "on") if one.has("edible")), it)
        if it.has("toxic"):
            self._refuse("toxic")
        if not it.has("edible") and not (it.sort in ("", "object") and "food" in cues("prose", it.text)):
            return self._drink(it) if it.has("liquid") else self._say("alive" if it.alive else "inedible")
        self._check_free(it)
        if it.has("anchored"):
            return scene.say("antics.eat_a_little", it=it.name)
        if self.friend:
            return (
                self._say("eaten_by_friend")
                if self._use_up(it, "fed", self.friend)
                else scene.say("antics.eat_later", it=it.name)
            )
        return scene.say("antics.eaten" if self._use_up(it, "eaten") else "antics.eat_later", it=it.name)

    def _drink(self, it: Item) -> str:
        inside = next((one for one in contents(self.scene, it.id, "in") if one.has("liquid")), None)
        if (inside or it).has("toxic"):
            self._refuse("toxic")
        if "empty" in it.states or not (inside or it.has("liquid", "spills", "holds")):
            return self._say("nothing_to_drink")
        return self._say("drunk_from" if not it.has("liquid") else "drunk")

    def _chew(self, it: Item) -> str:
        self._check_jaws()
        if it.alive or it.sort == "body":
            return ""
        if it.has("toxic"):
            self._refuse("toxic")
        return self._become(it, "chewed") if it.material in rulings()["deeds"]["chewable"] else self._say("too_hard")

    def _break(self, it: Item) -> str:
        self._check_free(it)
        if "broken" in it.states:
            return self._say("already", state=self.scene.say("world.is_broken"))
        weak = it.material in rulings()["deeds"]["breakable"] or (it.thing and it.thing.fragile) or it.has("switches")
        if it.has("anchored", "heavy") or not (
            weak or (_is_small(it) and it.material in rulings()["deeds"]["chewable"])
        ):
            return self._say("too_hard")
        if it.id in self.scene.story.entities:
            return self._say("now_broken" if self._use_up(it, "broken") else "too_useful")
        return self._shatter(it)

    def _shatter(self, it: Item) -> str:
        if "on" in it.states:
            change(self.scene, it.id, "off")
        return " ".join(filter(None, (self._become(it, "broken"), self._spill(it))))

    # The puppy itself.

    def _use(self, it: Item) -> str:
        verb = self.deed.verb
        if verb in ("enter", "leave"):
            self.thing, self.place = None, it
            return self._oneself()
        if verb == "use" and it.has("switches", "wears", "opens") and not self.place:
            flip: Handling = "switch_off" if "on" in it.states else "switch_on"
            self.deed = replace(self.deed, verb=flip if it.has("switches") else "open" if it.has("opens") else "wear")
            return self._with(it)(it)
        return self._say("use_how") if verb == "use" else ""

    def _oneself(self) -> str:
        scene, verb, to = self.scene, self.deed.verb, self.place
        me, was = by_id(scene, SELF), spot_of(scene, SELF)
        assert me
        if verb == "leave":
            place(scene, SELF, None)
            self.changed = was is not None
            if was and (perch := by_id(scene, was.anchor)):
                forget(scene, perch)
            return self._say("got_down", place=was.anchor_name) if was else self._say("on_the_floor")
        if verb in ("wet", "pour"):
            return self._wet(me) and self._say("wetted_self")
        if verb in ("eat", "drink") and (
            meal := to or next(self._at_hand("edible" if verb == "eat" else "liquid"), None)
        ):
            self.thing = meal
            return self._eat(meal) if verb == "eat" else self._drink(meal)
        if verb in ("wear", "put") and (cover := self.tool or to) and cover.has("wears"):
            self.thing, self.place = cover, None
            return self._wear(cover)
        if verb == "hide" and to is None:
            to = self.place = next((one for one in self._at_hand("shelters") if not _is_small(one)), None)
        if (
            verb not in ("enter", "hide", "put", "move")
            or to is None
            or to.kind in ("room", "exit", "self")
            or to.sort == "ground"
        ):
            if verb in rulings()["deeds"]["need_no_thing"] or self.deed.frame.objects or to:
                return ""
            raise Interruption(reply(scene.say("handling.what", verb=self.deed.frame.said or verb), kind="clarify"))
        return self._get_to(me, to)

    def _get_to(self, me: Item, to: Item) -> str:
        scene, table = self.scene, rulings()["deeds"]
        usual = "in" if to.has("holds") and not to.has("bears") else "on"
        hiding = "in" if to.has("holds") else "under" if to.has("soft") or to.sort == "table" else "behind"
        relation = table["relations"].get(self.deed.relation or "", hiding if self.deed.verb == "hide" else usual)
        if to.kind == "obstacle" and not to.cleared and relation in ("in", "on"):
            self._refuse("in_the_way", it=to.name)
        if relation in ("in", "on") and ((to.has("hot") and "off" not in to.states) or "locked" in to.states):
            self._refuse("locked" if "locked" in to.states else "too_hot", it=to.name)
        if relation == "in" and _is_small(to) and not to.has("soft", "covers"):
            return self._say("too_small")
        if to.alive or catch_on(scene, to):
            return catch_line(scene, to)
        spot = Spot(scene.situation.room.id, relation, to.id, to.name, me.name)
        if self.friend:
            place(scene, self.friend.id, spot._replace(name=self.friend.name))
        else:
            place(scene, SELF, spot)
        if relation == "in" and to.has("liquid"):
            change(scene, SELF, "wet")
        self.changed = True
        retold = in_full(self.deed.frame) if self.deed.place or self.deed.thing else ""
        arrived = scene.say("antics.own", deed=retold) if retold else self._say("got_to", where=at(scene, spot))
        being = "" if to.has("liquid", "anchored") else say_first(scene, f"handling.being_{relation}")
        return f"{arrived} {being}".strip()

    def _at_hand(self, trait: str) -> Iterator[Item]:
        return (item for item in scope(self.scene) if item.has(trait) and not item.part_of and not item.implied)


def _as_meant(deed: Handle) -> Handle:
    """A verb that the GM does not know is judged by its nouns, and where a thing goes may be told late in the line."""
    it, to = (noun.item if noun else None for noun in (deed.thing, deed.place))
    loose = it and it.thing and it.thing.movable and not it.alive and it.kind != "self"
    placed = to and to.kind != "self" and deed.relation in rulings()["deeds"]["puts"]
    if deed.verb == "antic" and loose and placed and not cues("antics", deed.frame.words[:1]):
        return replace(deed, verb="put")  # whatever the verb, a thing and a place for it is putting
    named = [noun for one in deed.frame.nouns for noun in (one, one.owner) if noun and noun.item]
    gift = next((noun for noun in named if noun.item and noun.item.carried and not noun.item.alive), None)
    friend = next((noun for noun in named if noun.item and noun.item.alive and noun.item.id != SELF), None)
    if deed.verb == "antic" and gift and friend and "giving" in cues("purposes", deed.frame.words):
        return replace(deed, verb="give", thing=gift, relation="to", place=friend)
    if deed.verb == "antic" and "dressing" in cues("purposes", deed.frame.words[:1]):
        garment = next((noun for noun in named if noun.item and noun.item.has("wears")), None)
        if garment and not friend:
            return replace(deed, verb="wear", thing=garment, place=None)
    if deed.verb in ("put", "wear", "hide") and deed.frame.tool and deed.thing and not deed.place:
        return replace(deed, verb="put", thing=deed.frame.tool, relation="over", place=deed.thing)  # cover it with that
    if deed.verb not in rulings()["deeds"]["go_somewhere"] or (deed.place and deed.relation not in ("from", "off")):
        return deed
    aimed = (place for frame in deed.aims if deed.verb == "move" for place in frame.places if place.noun.item)
    onward = next(
        (place for place in (*deed.frame.places, *aimed) if place.relation not in ("from", "off", "of", "for")), None
    )
    return replace(deed, relation=onward.relation, place=onward.noun) if onward else replace(deed, place=None)


_SIZES = ("small", "medium", "large", "fixed", "vast")


def _size(item: Item) -> int:
    return _SIZES.index(item.thing.size if item.thing else "medium")


def _is_guessed(item: Item) -> bool:
    """Whether the GM knows too little of it to contradict the player."""
    return item.thing is None or bool(item.thing.kind_of) or (item.sort == "object" and not _is_small(item))


def _is_small(item: Item) -> bool:
    return item.thing is not None and item.thing.portable
