"""One move in progress: a forked state, the dice, and the events so far."""

from stickhouse.content.model import Pack, Side
from stickhouse.engine.board import Board
from stickhouse.engine.events import Cause, GameEnded
from stickhouse.engine.state import Hero, State, put
from stickhouse.engine.steps import Step
from stickhouse.options import Options
from storyrunner.core.dice import Dice, Die, shuffled

BETRAYAL_DIE = Die(0, 2)
D12 = Die(1, 12)
MOST_DICE = 8


class Play(Board):
    def __init__(
        self, pack: Pack, options: Options, state: State, dice: Dice, events: list[object] | None = None
    ) -> None:
        super().__init__(pack, options, state.table)
        self.state, self.dice = state, dice
        self.events = [] if events is None else events
        self.tell = self.events.append

    def hero(self, id: str) -> Hero:
        return self.table.heroes[id]

    def then(self, *steps: Step) -> None:
        """Put steps at the head of the agenda, to happen in this order."""
        self.state.agenda += reversed(steps)

    def roll(self, seat: str, die: Die, count: int, purpose: str) -> tuple[int, ...]:
        """Roll for that seat. With real dice, only a person's rolls are asked for."""
        hero = self.table.heroes.get(seat)
        if not hero or hero.bot:
            return self.dice.roll(die, count, purpose, secret=True)
        return self.dice.roll(die, count, f"{self.pack.names[seat]}'s {purpose}")

    def shuffle(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        self.state.shuffles += 1
        return shuffled(cards, self.state.seed, "shuffle", self.state.shuffles)

    def draw(self, deck: str) -> str | None:
        """Draw the top card, reshuffling the discards if need be. None if every card of the deck is in play."""
        state = self.state
        cards = state.decks.get(deck) or self.shuffle(state.discards.pop(deck, ()))
        put(state.decks, deck, cards[1:])
        return cards[0] if cards else None

    def discard(self, card: str) -> None:
        deck = self.pack.cards[card].kind if card in self.pack.cards else self.pack.monsters[card].deck
        self.state.discards[deck] = (*self.state.discards.get(deck, ()), card)

    def handle(self, hero: Hero, *cards: str) -> None:
        """Record that it has used one copy of each of these, which cannot then be traded this turn (S24)."""
        turn = self.table.turn
        for card in cards:
            held = hero.id, card
            if card in hero.cards and turn.handled.count(held) <= turn.traded.count(held):
                turn.handled += (held,)

    def finish(self, winner: Side, cause: Cause) -> None:
        if not self.table.winner:
            self.table.winner, self.table.cause = winner, cause
            self.tell(GameEnded(winner, cause))
