"""A game of Betrayal of the Stick that a test can arrange by hand and then play by commands."""

from msgspec.structs import replace

from stickhouse import bots
from stickhouse.content.loading import bundled_pack
from stickhouse.engine import events, haunts, inventory, tiles
from stickhouse.engine.play import Play
from stickhouse.engine.rules import Rules
from stickhouse.engine.setup import Seat
from stickhouse.engine.state import Foe, Turn, without
from stickhouse.engine.steps import DrawCard, FinishTurn, NextTurn, TakeTurn
from stickhouse.options import Options
from stickhouse.package import PACKAGE
from stickhouse.table.game import StickGame
from stickhouse.table.session import Session
from storyrunner.core.dice import DiceTape
from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import Playthrough

RAT, TEMP, OGRE = "tutorial_rat", "goblin_temp", "ogre_on_break"


class Loaded:
    """Dice that show the given faces and then `otherwise`, and remember each throw."""

    def __init__(self, faces=(), otherwise=1):
        self.faces, self.otherwise, self.throws = list(faces), otherwise, []

    def roll(self, die, count, purpose, *, secret=False):
        faces = tuple(self.faces.pop(0) if self.faces else self.otherwise for _ in range(count))
        assert all(face in die.faces for face in faces), f"{faces} is no throw of {die} for {purpose}"
        self.throws.append((die, count))
        return faces


class Table:
    """Everyone is at the keyboard. After arranging things, `turn` gives a character a fresh turn."""

    def __init__(self, players="roy", mode="haunt", pack=None, **options):
        self.rules = Rules(pack or bundled_pack(), Options(**options))
        seats = tuple(Seat(id) for id in players.split())
        self.state, self.events = self.rules.begin(mode, seats, 1, DiceTape(1))
        self.dice, self.headings = Loaded(), {}

    def __getitem__(self, character):
        return self.state.table.heroes[character]

    @property
    def table(self):
        return self.state.table

    @property
    def play(self):
        return Play(self.rules.pack, self.rules.options, self.state, Loaded())

    @property
    def actor(self):
        return self.rules.actor(self.state)

    @property
    def view(self):
        return self.rules.view(self.state, self.actor)

    @property
    def legal(self):
        return [str(act) for act in self.state.offered]

    def can(self, start):
        return [line for line in self.legal if f"{line} ".startswith(f"{start} ")]

    def do(self, line, *faces):
        """Answer with those dice, all of which must be used."""
        assert line in self.legal, self.legal
        self.dice = Loaded(faces)
        self.state, self.events = self.rules.apply(self.state, self.state.offered[self.legal.index(line)], self.dice)
        assert not self.dice.faces, "dice were left over"
        return self

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def sources(self, kind=events.Fought):
        """What was added to the first roll of that kind."""
        added = {}
        for modifier in self.told(kind)[0].modifiers:
            added[modifier.source] = added.get(modifier.source, 0) + modifier.amount
        return added

    def turn(self, who=None, *steps, dice=()):
        """Those steps happen first."""
        who = who or next(iter(self.table.heroes))
        order = [*self.table.heroes, *self.table.foes]
        self.table.turn, self.table.waiting = Turn(who, self[who].stats["speed"]), tuple(order[order.index(who) + 1 :])
        self.state.agenda = [NextTurn(""), FinishTurn(who), TakeTurn(who), *reversed(steps)]
        self[who].settled, self.dice = True, Loaded(dice)
        self.state, self.events = self.rules.settle(Play(self.rules.pack, self.rules.options, self.state, self.dice))
        return self

    def top(self, deck, *cards):
        """Put those cards on top of a deck."""
        rest = self.state.decks[deck]
        for card in cards:
            rest = without(rest, card) if card in rest else rest
        self.state.decks[deck] = (*cards, *rest)
        return self

    def lay(self, room, place="entrance_hall", direction="east"):
        tiles.explore(self.top("room", room).play, place, direction)
        return self

    def stairs(self):
        tiles.lay_basement_stairs(self.play, "basement_landing")
        return self

    def dig(self, place, room):
        """Stairs down from that place, to a new level that begins with that room."""
        self.table.house = replace(self.table.house, way_down=place)
        return self.lay(room, place, "down")

    def put(self, who, place):
        self[who].place = place
        return self

    def stack(self, place, *monsters):
        self.table.stacks[place] = monsters
        return self

    def give(self, who, *cards):
        for card in cards:
            inventory.gain_card(self.play, self[who], card)
        return self

    def stat(self, who, **stats):
        self[who].stats = {**self[who].stats, **stats}
        return self

    def draw(self, deck, card, *dice, who=None):
        who = who or next(iter(self.table.heroes))
        return self.top(deck, card).turn(who, DrawCard(who, deck), dice=dice)

    def haunt(self, haunt, traitor=None, monsters=False):
        """Begin it in the Foyer, and clear its monsters away unless they are wanted."""
        chosen = replace(self.rules.pack.haunts[haunt], traitor="revealer" if traitor else "none")
        haunts.begin(self.play, chosen, self[traitor or next(iter(self.table.heroes))], "foyer")
        self.table.foes = self.table.foes if monsters else {}
        return self

    def foe(self, kind, place, **fields):
        self.table.foes[f"{kind}:1"] = Foe(f"{kind}:1", kind, place, **fields)
        return self

    def type(self, line, *faces):
        """The turn that a typed line gives. The table goes on from it."""
        seats = tuple(Seat(id, hero.bot) for id, hero in self.table.heroes.items())
        side = self.view.side if self.table.haunt else None
        session = Session(1, self.table.mode, seats, self.state, side, ("heroes", "evil"), headings=self.headings)
        turn = StickGame(self.rules).respond(session, line, Loaded(faces))
        self.state, self.events, self.headings = turn.state.game, turn.events, turn.state.headings
        return turn


def in_foyer(players="roy", *monsters, **settings):
    """The first player stands there, with that stack."""
    table = Table(players, **settings).put(players.split()[0], "foyer")
    return table.stack("foyer", *monsters) if monsters else table


def sit_down(seed=1, pack=None, **options):
    """A playthrough, as the command line would open it."""
    return Playthrough(PACKAGE.open(pack, options), History(Start("stickhouse", None, options, seed)))


def text_of(reply):
    return "\n".join(passage.text for passage in reply.passages)


def follow_hints(playthrough, until=lambda table: False):
    """Each reply, as the people at the keyboard play what a bot would."""
    while not (playthrough.over or until(playthrough.state.game.table)):
        session = playthrough.state
        yield playthrough.play("ready" if session.paused else str(bots.move(playthrough.game.rules, session.game)))
