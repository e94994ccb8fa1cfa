"""What a card, room or monster does, put into words from its data, so that the text is never wrong."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from stickhouse.content.model import Ability, Attack, Bonus, Card, Effect, Effects, Room, Stat, Use
from stickhouse.engine.board import Board
from stickhouse.engine.bonuses import on_d12
from stickhouse.table.words import capital, counted, joined, name, say, suffix, term

ONCE_A_GAME = 99  # rounds to recharge


def stat_changes(changes: Mapping[Stat, int]) -> str:
    return joined(f"{amount:+} {term(stat)}" for stat, amount in changes.items())


def abilities(listed: Iterable[Ability]) -> str:
    return "".join(f", {term(ability)}" for ability in listed)


def use_text(board: Board, use: Use, effects: Effects, brief: bool = False) -> str:
    """What a use does, said of its target if that is an enemy. `brief` gives only the labels of a choice."""

    def told(effect: Effect) -> str:
        if effect.choose and brief:
            return say("cards.choose", branches=joined((f'"{way.label}"' for way in effect.choose), "or"))
        moves_enemy = use.target == "enemy" and (effect.jump or effect.swap)
        return say(f"cards.{effect.verb}_enemy") if moves_enemy else _effect(board, effect)

    text = joined(told(effect) for effect in effects if not effect.say) or say("cards.nothing")
    return say("cards.enemy_must", effects=text) if use.target == "enemy" else text


def effects_text(board: Board, effects: Effects) -> str:
    return joined(_effect(board, effect) for effect in effects if not effect.say) or say("cards.nothing")


def _effect(board: Board, effect: Effect) -> str:
    key, value = f"cards.{effect.verb}", getattr(effect, effect.verb)
    if effect.roll:
        passed, failed = effects_text(board, effect.roll.passed), effects_text(board, effect.roll.failed)
        nothing = say("cards.nothing")
        key += "_or_else" if passed == nothing else "_to_gain" if failed == nothing else ""
        return say(key, using=term(effect.roll.using), needs=effect.roll.needs, passed=passed, failed=failed)
    if effect.chance:
        hit, miss = effects_text(board, effect.chance.then), effects_text(board, effect.chance.otherwise)
        key += "_only" * (miss == say("cards.nothing"))
        return say(key, one_in=effect.chance.one_in, hit=hit, miss=miss)
    if effect.choose:
        ways = (f'"{way.label}" ({effects_text(board, way.then)})' for way in effect.choose)
        return say(key, branches=joined(ways, "or"))
    if effect.clock or effect.empower:
        return say(key + "_down" * (value < 0), count=abs(value))
    if damage := effect.damage:
        parts = [say("cards.dice", count=damage.dice)] * bool(damage.dice)
        parts += [say("cards.points", count=damage.points)] * bool(damage.points)
        return say(key, amount=joined(parts), kind=damage.kind)
    if isinstance(value, Attack):
        return say(key, strength=value.strength or 2 * value.might, abilities=abilities(value.abilities))
    if effect.change:
        return stat_changes(effect.change)
    if effect.restore:
        return say(key, stats=joined(map(term, effect.restore)))
    if effect.draw or effect.keep_roll:
        return say(f"{key}_{value}")
    haunt = board.pack.haunts.get(board.table.haunt)
    site = haunt.sites.get(effect.move_to) if haunt else None
    room = site.name if site else name(board, effect.move_to)
    return say(key, count=value, room=room, monster=name(board, effect.summon))


def bonus_text(bonus: Bonus) -> str:
    dice = say("cards.more_dice", count=abs(bonus.dice), dice=f"{bonus.dice:+}") if bonus.dice else ""
    flat = bonus.trait + int(bonus.d12 / 2)
    trait = joined(filter(None, (dice, f"{flat:+}" if flat or not dice else "")))
    return say(f"cards.on_{bonus.to}", d12=f"{on_d12(bonus):+}", stairs=f"{-on_d12(bonus):+}", trait=trait)


def _powers(board: Board, card: Card) -> Iterator[str]:
    if card.type:
        numbers = {"attack": card.attack, "defence": card.defence}
        parts = [term(card.type), *(f"{kind} {value:+}" for kind, value in numbers.items() if value is not None)]
        yield ", ".join(parts + [say("cards.range", count=card.range)] * bool(card.range))
    if card.effects:
        yield say("cards.at_once", effects=effects_text(board, card.effects))
    if card.stats:
        yield say("cards.while_held", changes=stat_changes(card.stats))
    if card.boosts:
        owner = name(board, board.pack.cards[card.boosts].owner)
        price = stat_changes({stat: -points for stat, points in card.price.items()})
        yield say(
            "cards.boosts_at_a_price" if price else "cards.boosts",
            shtick=name(board, card.boosts),
            owner=owner,
            price=price,
        )
    if card.boosts_type:
        yield say("cards.boosts_type", type=term(card.boosts_type))
    yield from map(bonus_text, card.bonuses)
    if card.pierces:
        yield say("cards.pierces", abilities=joined(map(term, card.pierces)))
    for power in ("flips", "weapon_dice", "attacks_with", "opens_locks", "rerolls", "rescues"):
        if getattr(card, power):
            yield say(f"cards.{power}", bonus=2 * card.weapon_dice or card.rescues)
    if card.each_turn:
        yield say("cards.each_turn", effects=effects_text(board, card.each_turn))
    if card.lives:
        yield say("cards.lives", count=board.item_lives(card.id))
    if card.max_moves:
        yield say("cards.max_moves", count=card.max_moves)
    if (use := card.use) and card.kind == "power":
        often = say("cards.once_a_game" if use.recharge >= ONCE_A_GAME else "cards.recharge", count=use.recharge)
        aim = suffix(f"cards.target_{'haunt_monster' if use.target == 'monster' else use.target}")
        aim += suffix("cards.within", use.range, count=use.range) + suffix("cards.same_room", use.range == 0)
        yield say("cards.power", often=often, target=aim, effects=use_text(board, use, use.effects))
    elif use:
        cost = "flip" if card.kind == "shtick" and use.cost != "free" else use.cost
        target, when = suffix(f"cards.target_{use.target}"), suffix("cards.in_battle", use.in_battle)
        yield say(f"cards.use_{cost}", target=target, when=when, effects=effects_text(board, use.effects))


def powers_text(board: Board, card: Card) -> str:
    return " ".join(f"{capital(power)}." for power in _powers(board, card))


def faces_text(board: Board, card: Card) -> str:
    if card.kind == "power":
        return ""
    if not card.tradeable:
        return say("cards.untradeable")
    if card.kind == "loot":
        return say("cards.faces", faces=joined(counted(name(board, id) for id in card.faces)) or say("cards.nobody"))
    return say(f"cards.worth_{card.kind}") if card.kind in ("item", "omen", "quest") else ""


def lasting_text(board: Board, card: Card) -> str:
    """A card's powers without its immediate effects, which are about to be seen when it has just been drawn."""
    faces = faces_text(board, card) if card.kind == "loot" else ""
    return f"{powers_text(board, replace(card, effects=()))} {faces}".strip()


def card_text(board: Board, card: Card) -> str:
    parts = [powers_text(board, card), faces_text(board, card)]
    if card.trap:
        reach = "trap" if card.trap.range is None else "ranged_trap" if card.trap.range else "room_trap"
        parts.append(say(f"cards.{reach}", count=card.trap.range, effects=effects_text(board, card.trap.effects)))
    return " ".join(filter(None, parts))


def room_text(board: Board, room: Room, found: bool = False) -> str:
    """A room's rules. `found` leaves out what happens only to its finder."""
    parts = [say("cards.icon", icon=room.icon)] if room.icon and not found else []
    parts += [say("cards.finder", effects=effects_text(board, room.effects))] if room.effects and not found else []
    parts += [say("cards.here", bonus=bonus_text(bonus)) for bonus in room.bonuses]
    parts += (
        [say("cards.crossing", using=term(room.crossing.using), needs=room.crossing.needs)] if room.crossing else []
    )
    return " ".join(parts + [say("cards.elevator")] * room.elevator + [say("cards.safe")] * (room.safe and not found))


def monster_text(board: Board, id: str) -> str:
    """The figures of a monster of the stacks, or of a kind of haunt monster."""
    if monster := board.pack.monsters.get(id):
        reach = f", {say('cards.range', count=monster.range)}" if monster.range else ""
        return (
            say("cards.monster", attack=monster.attack, defence=monster.defence) + reach + abilities(monster.abilities)
        )
    kind = board.pack.haunt_monsters[id]
    text = say("cards.foe", strength=board.strength_of(id), speed=kind.speed)
    text += say("cards.foe_stat", stat=term(kind.attacks_with)) if kind.attacks_with else ""
    return text + abilities(board.abilities_of(id))
