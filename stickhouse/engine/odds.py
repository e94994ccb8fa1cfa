"""The arithmetic of one exchange. Menus and bots read the same figures that the battle is then fought by."""

from msgspec import Struct
from msgspec.structs import replace

from stickhouse.content.model import Ability, Card, Effects, ShtickType, Stat
from stickhouse.engine import bonuses
from stickhouse.engine.board import Board
from stickhouse.engine.events import Modifier, Result
from stickhouse.engine.play import D12, MOST_DICE
from stickhouse.engine.state import Foe, Hero
from stickhouse.engine.steps import Battle, Stance

NO_SHTICK = "none"
BOOST = 2
MOST_RANGE = 6
MOST_REMEMBERED = 500
STAT_OF: dict[ShtickType, Stat] = {
    "weapon": "might",
    "magic": "knowledge",
    "verbal": "sanity",
    "armor": "speed",
    "hide": "speed",
}
IMMUNITY: dict[ShtickType, Ability] = {"magic": "enchanted", "verbal": "mindless", "weapon": "impervious"}


class Opponent(Struct, frozen=True):
    id: str
    place: str
    attack: int = 0
    defence: int = 0
    extras: tuple[Modifier, ...] = ()
    abilities: tuple[Ability, ...] = ()
    range: int = 0
    stunned: bool = False
    sanity: int = 0  # dice, if it has that stat
    haunts: bool = False
    rolls: bool = False  # a character, who adds a d12

    def number(self, stance: Stance) -> int:
        """What a roll in that stance must beat."""
        base = self.defence if stance == "attack" else self.attack
        return base + bonuses.total(self.extras) if self.extras else base

    def against(self, stance: Stance) -> tuple[Modifier, ...]:
        return (Modifier(self.id, self.defence if stance == "attack" else self.attack), *self.extras)


class Tactic(Struct, frozen=True):
    """One way to fight an exchange."""

    stance: Stance
    shtick: str  # or NO_SHTICK, or a card that attacks with a stat
    modifiers: tuple[Modifier, ...]
    bonus: int
    flips: bool = False
    stat: Stat | None = None  # set for opposed trait rolls


def _stack_bonuses(abilities: tuple[Ability, ...], under: int) -> tuple[Modifier, ...]:
    gains: dict[Ability, int] = {"support": 2, "leader": under}
    return tuple(Modifier(ability, gains[ability]) for ability in abilities if under and ability in gains)


def top_of_stack(board: Board, place: str) -> Opponent:
    stack = board.table.stacks[place]
    top = board.pack.monsters[stack[0]]
    extras, stunned = _stack_bonuses(top.abilities, len(stack) - 1), place in board.table.stunned
    return Opponent(top.id, place, top.attack, top.defence, extras, top.abilities, top.range, stunned)


def foe_opponent(board: Board, foe: Foe) -> Opponent:
    kind, abilities = board.kind_of(foe), board.abilities_of(foe.kind)
    under = len(board.table.stacks.get(foe.place, ())) if board.options.haunt_stacks else 0
    strength, extras = board.strength_of(foe.kind), _stack_bonuses(abilities, under)
    sanity = kind.sanity or (attack_dice(strength) if kind.attacks_with == "sanity" else 0)
    return Opponent(foe.id, foe.place, strength, strength, extras, abilities, 0, foe.stunned, sanity, haunts=True)


def attack_dice(strength: int) -> int:
    """The Betrayal dice of an attack of that strength (S18)."""
    return max(1, min(strength // 2, MOST_DICE))


def opponent_in(board: Board, battle: Battle) -> Opponent | None:
    """Who or what the battle is against, or None if it is no longer there."""
    table = board.table
    if battle.ambush:
        strength = battle.ambush.strength or 2 * battle.ambush.might  # S18
        return Opponent(battle.against, table.heroes[battle.who].place, strength, strength, (), battle.ambush.abilities)
    if battle.kind == "stack":
        return top_of_stack(board, battle.against) if battle.against in table.stacks else None
    if battle.kind == "foe":
        return foe_opponent(board, table.foes[battle.against]) if battle.against in table.foes else None
    other = table.heroes[battle.against]
    attack = bonuses.total(battle.challenge.modifiers) if battle.challenge else 0
    rival = Opponent(other.id, other.place, attack, sanity=other.stats["sanity"], rolls=True)
    return rival if other.status == "active" else None


def distance_to(board: Board, hero: Hero, place: str) -> int | None:
    """How many rooms away the place is, or None without a line of sight (S27)."""
    if place == hero.place:
        return 0
    return next((far for seen, far in board.table.house.in_sight(hero.place, MOST_RANGE) if seen == place), None)


def is_out_of_reach(board: Board, hero: Hero, opponent: Opponent) -> bool:
    """Whether a monster is too far away to hurt an attacker who loses."""
    return not opponent.rolls and (distance_to(board, hero, opponent.place) or 0) > opponent.range


def boosts(hero: Hero, shtick: Card, held: list[Card]) -> list[str]:
    """The source of each boost that the shtick has."""
    cards = [card.id for card in held if card.boosts == shtick.id or (shtick.type and card.boosts_type == shtick.type)]
    return [shtick.id] * (hero.shticks.count(shtick.id) - 1) + cards + ([hero.surge] if hero.surge else [])


def boosted_effects(board: Board, hero: Hero, card: Card) -> Effects:
    """What using the card does. Each boost to a shtick that mends is one Wound more."""
    effects = card.use.effects if card.use else ()
    if card.kind != "shtick" or not any(effect.mend for effect in effects):
        return effects
    extra = len(boosts(hero, card, board.holdings(hero)))
    return tuple(replace(effect, mend=effect.mend + extra) if effect.mend else effect for effect in effects)


def tactics(board: Board, battle: Battle, opponent: Opponent) -> list[Tactic]:
    """Every way open to the character. Fighting with no shtick is offered only where it could be the best."""
    hero = board.table.heroes[battle.who]
    distance = 0 if battle.challenge else distance_to(board, hero, opponent.place)
    if distance is None:
        return []
    # The rules, the bots and the menu each ask this several times of one exchange.
    table, known = board.table, board.pack.memo
    holds = hero.id, hero.cards, hero.shticks, hero.flipped, hero.surge, *hero.stats.items(), table.turn.traded
    scene = hero.place, table.lingering.get(hero.place), distance, opponent.abilities, opponent.sanity
    key = holds, scene, battle.stance, battle.help, battle.ambush
    if (found := known.get(key)) is None:
        if len(known) >= MOST_REMEMBERED:
            known.clear()
        found = known[key] = _tactics(board, hero, battle, opponent, distance)
    return list(found)


def _tactics(board: Board, hero: Hero, battle: Battle, opponent: Opponent, distance: int) -> list[Tactic]:
    held = board.holdings(hero)
    immunities = set(opponent.abilities).difference(*(card.pierces for card in held if card.pierces))
    shticks = [
        card
        for card in held
        if card.type
        and card.range >= distance
        and card.id not in hero.flipped
        and IMMUNITY.get(card.type) not in immunities
        and (card.range or "flying" not in immunities)
    ]
    armed = not distance and not immunities & {"impervious", "flying"}
    weapons = [Modifier(card.id, 2 * card.weapon_dice) for card in held if card.weapon_dice and armed]
    best_weapon = (max(weapons, key=lambda weapon: weapon.amount),) if weapons else ()
    stances: tuple[Stance, ...] = (
        (battle.stance,) if battle.stance else ("attack",) if distance else ("attack", "defend")
    )
    found: list[Tactic] = []
    for stance in stances:
        shared = bonuses.d12_modifiers(board, hero, "attack" if stance == "attack" else "defence") + battle.help
        weapon = best_weapon if stance == "attack" else ()
        ways = [
            _tactic(
                stance,
                card.id,
                _own(hero, card, base, held) + (weapon if card.type == "weapon" else ()) + shared,
                card.flips,
            )
            for card in shticks
            if (base := card.attack if stance == "attack" else card.defence) is not None
        ]
        dodge = (Modifier("speed", bonuses.stat_modifier(hero.stats["speed"])),)
        bare = _tactic(stance, NO_SHTICK, (dodge if battle.ambush and battle.ambush.dodge else weapon) + shared)
        if not distance and all(way.bonus < bare.bonus or way.flips for way in ways):
            ways.append(bare)
        found += ways
    if opponent.sanity and not distance and "attack" in stances:
        found += [Tactic("attack", card.id, (), 0, stat=card.attacks_with) for card in held if card.attacks_with]
    return found


def _tactic(stance: Stance, shtick: str, modifiers: tuple[Modifier, ...], flips: bool = False) -> Tactic:
    return Tactic(stance, shtick, modifiers, bonuses.total(modifiers), flips)


def _own(hero: Hero, shtick: Card, base: int, held: list[Card]) -> tuple[Modifier, ...]:
    assert shtick.type
    own = [Modifier(shtick.id, base), *(Modifier(source, BOOST, "boost") for source in boosts(hero, shtick, held))]
    stat = STAT_OF[shtick.type]
    if shift := bonuses.stat_modifier(hero.stats[stat]):
        own.append(Modifier(stat, shift))
    return tuple(own)


def result_of(margin: int, opponent: Opponent) -> Result:
    """The result of winning by that margin. A stunned monster cannot win, Bloodlust or not (S22)."""
    if margin > 0:
        return "win"
    return "loss" if (margin < 0 or "bloodlust" in opponent.abilities) and not opponent.stunned else "draw"


def certain_win(opponent: Opponent, ways: list[Tactic]) -> Tactic | None:
    """The best tactic that cannot fail and costs nothing, if there is one."""
    free = (way for way in ways if not (way.flips or way.stat or opponent.rolls))
    sure = [way for way in free if way.bonus + _faces(way)[0] > opponent.number(way.stance)]
    return max(sure, key=lambda way: way.bonus, default=None)


def is_kept(modifiers: tuple[Modifier, ...]) -> bool:
    return any(modifier.why == "kept" for modifier in modifiers)


def _faces(tactic: Tactic) -> range:
    """What the die can add. A kept roll is among the modifiers already."""
    return range(1) if is_kept(tactic.modifiers) else D12.faces


def certain_loss(opponent: Opponent, ways: list[Tactic]) -> bool:
    """Whether every tactic must lose, against an opponent for which the margin does not matter."""
    return not (opponent.rolls or opponent.haunts) and all(
        way.bonus + _faces(way)[-1] < opponent.number(way.stance) for way in ways
    )


def chances(board: Board, battle: Battle, opponent: Opponent, tactic: Tactic) -> tuple[float, float]:
    """The chances of a win and of a loss. A character under attack is taken to defend as well as it can."""
    hero = board.table.heroes[battle.who]
    if tactic.stat:
        return _opposed_traits(board, hero, tactic.stat, opponent)
    lead = tactic.bonus - opponent.number(tactic.stance)
    if opponent.rolls:
        if not battle.challenge:
            reply = Battle(opponent.id, "hero", hero.id, "defend")
            lead -= max(way.bonus for way in tactics(board, reply, Opponent(hero.id, opponent.place)))
        kept = battle.challenge and is_kept(battle.challenge.modifiers)
        gaps = [lead + ours - theirs for ours in _faces(tactic) for theirs in ((0,) if kept else D12.faces)]
        return sum(gap > 0 for gap in gaps) / len(gaps), sum(gap < 0 for gap in gaps) / len(gaps)
    faces = _faces(tactic)
    wins = min(len(faces), max(0, faces[-1] + lead))
    draws = -lead in faces and "bloodlust" not in opponent.abilities
    return wins / len(faces), 0 if opponent.stunned else (len(faces) - wins - draws) / len(faces)


def rated_tactics(board: Board, battle: Battle, opponent: Opponent | None = None) -> list[tuple[Tactic, float, float]]:
    """Each tactic with its chances of a win and of a loss, the best first. Of equals, one that flips comes last."""
    opponent = opponent or opponent_in(board, battle)
    assert opponent
    rated = [(way, *chances(board, battle, opponent, way)) for way in tactics(board, battle, opponent)]
    return sorted(rated, key=lambda rating: (-rating[1], rating[2], rating[0].flips, -rating[0].bonus))


def worthwhile_tactics(board: Board, battle: Battle, rated: list[tuple[Tactic, float, float]]) -> list[Tactic]:
    """The rated tactics, without those for which another is at least as good in every way."""
    opponent = opponent_in(board, battle)
    assert opponent
    kept: list[tuple[Tactic, float, float]] = []
    for way, win, loss in rated:
        better = (other for other, wins, loses in kept if wins >= win and loses <= loss)
        if not any(_gives_up_nothing(board, battle, opponent, other, way) for other in better):
            kept.append((way, win, loss))
    return [way for way, _, _ in kept]


def _gives_up_nothing(board: Board, battle: Battle, opponent: Opponent, way: Tactic, other: Tactic) -> bool:
    """Whether `way` matches `other` in cost, margin, kind of harm and, in a duel, the range to hit back."""
    if (way.flips and way.shtick != other.shtick) or way.stat != other.stat:
        return False
    if (opponent.haunts or opponent.rolls) and way.bonus < other.bonus:
        return False
    if not opponent.rolls:
        return True
    distance = distance_to(board, board.table.heroes[battle.who], opponent.place) or 0
    cards = [board.pack.cards.get(tactic.shtick) for tactic in (way, other)]
    reaches = [(card.range if card else 0) >= distance for card in cards]
    mental = [bool(card and card.type in ("magic", "verbal")) for card in cards]
    return reaches[0] >= reaches[1] and (mental[0] == mental[1] or not board.options.pvp_stat_damage)


def _opposed_traits(board: Board, hero: Hero, stat: Stat, opponent: Opponent) -> tuple[float, float]:
    modifiers = bonuses.trait_modifiers(board, hero)
    ours = enumerate(bonuses.trait_totals(bonuses.trait_dice(hero, stat, modifiers)), bonuses.total(modifiers))
    theirs = list(enumerate(bonuses.trait_totals(opponent.sanity)))
    results = [(result_of(own - other, opponent), share * rest) for own, share in ours for other, rest in theirs]
    win, loss = (sum(share for result, share in results if result == wanted) for wanted in ("win", "loss"))
    return win, loss
