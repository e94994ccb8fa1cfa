"""Carries out the effects of cards, rooms and haunts."""

from msgspec.structs import replace

from stickhouse.content.model import Attack, Effect
from stickhouse.engine import (
    collapse,
    haunt_monsters,
    health,
    inventory,
    monsters,
    odds,
    powers,
    stairs,
    tiles,
    trading,
)
from stickhouse.engine.bonuses import stat_modifier
from stickhouse.engine.events import (
    Barricaded,
    ClockMoved,
    Cured,
    Dodged,
    Empowered,
    KeptRoll,
    LootDropped,
    LostCard,
    Modifier,
    Roused,
    Said,
    Transported,
)
from stickhouse.engine.play import BETRAYAL_DIE, D12, Play
from stickhouse.engine.state import Hero, put, without
from stickhouse.engine.steps import Act, Battle, Choose, DrawCard, MoveFoe, Recover, Resolve, SplitDamage, Trial
from storyrunner.core.dice import Die

KEPT_DICE, KEPT_D12_BONUS = 4, 2


def resolve(play: Play, step: Resolve) -> None:
    """Carry out the first effect and queue the rest, since any may stop for a question."""
    if len(step.effects) > 1:
        play.then(replace(step, effects=step.effects[1:]))
    if step.effects:
        hero, effect = play.table.heroes.get(step.who), step.effects[0]
        if play.table.haunt:
            _on_haunt(play, hero, effect)
        if hero:
            for apply in (_on_body, _on_position, _on_belongings, _on_room, _branch):
                apply(play, hero, effect, step)


def _on_haunt(play: Play, hero: Hero | None, effect: Effect) -> None:
    """The effects that need no character, which a haunt can have happen to the house."""
    table = play.table
    if effect.summon:
        haunt_monsters.summon(play, effect.summon, hero.place if hero else "")
    elif effect.rouse:
        for foe in [foe for foe in table.foes.values() if foe.stunned]:
            table.foes[foe.id] = replace(foe, stunned=False)
            play.tell(Roused(foe.id))
    elif effect.empower:
        table.strength_bonus += effect.empower
        play.tell(Empowered(effect.empower))
    elif effect.clock and table.deadline is not None:
        moved = max(effect.clock, table.round - table.deadline)
        table.deadline += moved
        play.events += [ClockMoved(moved, play.rounds_left() or 0)] if moved else []
    elif effect.swap_rooms:
        tiles.loosen_rooms(play, effect.swap_rooms)


def _on_body(play: Play, hero: Hero, effect: Effect, step: Resolve) -> None:
    if effect.say:
        secret_of = play.side_of(hero.id) if step.source == play.table.haunt else None
        play.tell(Said(hero.id, step.source, effect.say, secret_of))
    elif effect.change:
        health.change_stats(play, hero, effect.change, step.source)
    elif damage := effect.damage:
        faces = play.roll(hero.id, BETRAYAL_DIE, damage.dice, f"{damage.kind} damage") if damage.dice else ()
        if points := damage.points + sum(faces):
            play.then(SplitDamage(hero.id, damage.kind, points, step.source))
    elif effect.wound:
        health.wound(play, hero, effect.wound, step.source)
    elif effect.heal:
        health.heal_wounds(play, hero, effect.heal, step.source)
    elif effect.mend:  # S8
        play.then(Recover(hero.id, step.source, wounds=effect.mend, points=effect.mend - 1))
    elif effect.restore:
        for stat in effect.restore:
            health.heal_stat(play, hero, stat, hero.maximum(stat))
    elif effect.paralyse:
        health.paralyse(play, hero, step.source)
    elif effect.cure and hero.paralysed:
        hero.paralysed = False
        play.tell(Cured(hero.id))
        if play.table.turn.who == hero.id and play.table.turn.spent_on == "paralysis":
            play.table.turn.spent_on = ""
    elif effect.moves and play.table.turn.who == hero.id:
        play.table.turn.moves = max(0, play.table.turn.moves + effect.moves)


def _on_position(play: Play, hero: Hero, effect: Effect, step: Resolve) -> None:
    table = play.table
    if effect.move_to:
        _transport(play, hero.id, play.state.sites.get(effect.move_to, (effect.move_to,))[0])
    elif effect.jump or effect.swap:
        here = hero.place
        _transport(play, hero.id, play.place_of(step.target))
        if effect.swap:
            _transport(play, step.target, here)
    elif effect.charge and step.target in table.foes:
        play.then(MoveFoe("", step.target, effect.charge))
    elif effect.barricade:
        height = min(table.barricades.get(hero.place, 0) + effect.barricade, powers.HIGHEST_BARRICADE)
        table.barricades = table.barricades | {hero.place: height}
        play.tell(Barricaded(hero.id, hero.place, height))


def _transport(play: Play, id: str, place: str) -> None:
    """Put a character or haunt monster in a room, if that room is in play."""
    table = play.table
    if place not in table.house.exits or play.place_of(id) in ("", place):
        return
    play.tell(Transported(id, place))
    if id in table.foes:
        table.foes[id] = replace(table.foes[id], place=place)
    else:
        play.hero(id).place = place
        collapse.escape_if_out(play, play.hero(id))


def _on_belongings(play: Play, hero: Hero, effect: Effect, step: Resolve) -> None:
    if effect.xp:
        inventory.gain_xp(play, hero, effect.xp)
    elif effect.draw == "shtick":
        inventory.learn_shtick(play, hero)
    elif effect.draw:
        play.then(DrawCard(hero.id, effect.draw))
    elif effect.lose_loot:
        for card in play.shuffle(tuple(card for card in hero.cards if play.pack.cards[card].kind == "loot"))[
            : effect.lose_loot
        ]:
            play.tell(LostCard(hero.id, card))
            inventory.discard_card(play, hero, card)
    elif effect.unflip:
        inventory.unflip(play, hero)
    elif effect.boost:
        hero.surge = step.source
    elif effect.keep_roll == "trait":
        hero.kept_trait = sum(play.roll(hero.id, BETRAYAL_DIE, KEPT_DICE, "roll to keep"))
        play.tell(KeptRoll(hero.id, "trait", hero.kept_trait))
    elif effect.keep_roll == "d12":
        hero.kept_d12 = sum(play.roll(hero.id, D12, 1, "roll to keep")) + KEPT_D12_BONUS
        play.tell(KeptRoll(hero.id, "d12", hero.kept_d12))
    elif effect.fetch and (fetched := powers.fetched_from(play, step.target)):
        play.table.turn.no_more_loot = True
        trading.pick_up(play, hero, step.target, fetched, by_hand=False)


def _on_room(play: Play, hero: Hero, effect: Effect, step: Resolve) -> None:
    table, discards = play.table, play.state.discards
    if effect.drop_loot:
        inventory.drop_loot(play, hero.place, effect.drop_loot)
        play.tell(LootDropped(hero.place, effect.drop_loot))
    elif effect.stay and step.source in discards.get("event", ()):
        put(discards, "event", without(discards["event"], step.source))
        table.lingering[hero.place] = (*table.lingering.get(hero.place, ()), step.source)
    elif effect.stairs:
        stairs.find(play, hero)
    elif effect.monsters and not play.room(hero.place).safe:
        if hero.place in table.stacks:
            monsters.add_monsters(play, hero.place, effect.monsters)
        else:
            monsters.form_stack(play, hero.place, hero.id, extra=effect.monsters)
    elif effect.stun:
        monsters.stun(play, hero, step.target or hero.place)
    elif effect.banish and (place := step.target or hero.place) in table.stacks:
        if "overlord" not in odds.top_of_stack(play, place).abilities:
            monsters.banish_top(play, hero, place)
    elif effect.attack:
        play.then(Battle(hero.id, "ambush", step.source, "defend", ambush=effect.attack))
    elif effect.blast:
        _blast(play, hero, step.target if step.target in table.house.exits else hero.place, effect.blast, step.source)


def _blast(play: Play, thrower: Hero, place: str, attack: Attack, source: str) -> None:
    """Attack everyone in a room. Each defends with a d12, the monsters first.

    Monsters have no shticks. A haunt's adds its Speed modifier; one of a stack has no Speed, and adds any defence that
    it has above the blast's strength.
    """
    strength = attack.strength or 2 * attack.might
    play.then(*(Battle(hero.id, "ambush", source, "defend", ambush=attack) for hero in play.heroes_at(place)))

    def survives(id: str, why: str, bonus: int, nth: int = 1) -> bool:
        faces, modifiers = play.roll("", D12, 1, "defence against a blast"), (Modifier(why, bonus),) * bool(bonus)
        total = faces[0] + bonus
        play.tell(Dodged(id, source, faces, modifiers, total, strength, total >= strength, nth))
        return total >= strength

    for foe in play.foes_at(place):
        if not survives(foe.id, "speed", stat_modifier(max(1, play.kind_of(foe).speed)) * attack.dodge):
            monsters.beat_foe(play, thrower, foe.id)
    stack = play.table.stacks.get(place, ())
    for index, id in enumerate(stack):
        toughness = max(0, play.pack.monsters[id].defence - strength)
        if not survives(id, "defence", toughness, stack[: index + 1].count(id)):
            gone = len(stack) - len(play.table.stacks[place])
            monsters.beat_in_stack(play, thrower, place, index - gone)


def _branch(play: Play, hero: Hero, effect: Effect, step: Resolve) -> None:
    if effect.roll:
        card = play.pack.cards.get(step.source)
        play.then(Trial(hero.id, step.source, effect.roll, "event" if card and card.kind == "event" else "other"))
    elif chance := effect.chance:
        (face,) = play.roll(hero.id, Die(1, chance.one_in), 1, f"luck ({play.pack.names[step.source]})")
        play.then(replace(step, effects=chance.then if face == 1 else chance.otherwise))
    elif effect.choose:
        play.then(Choose(hero.id, step.source, effect.choose, step.target))


def branch_acts(play: Play, step: Choose) -> list[Act]:
    return [Act("choose", str(number)) for number in range(1, len(step.branches) + 1)]


def take_branch(play: Play, step: Choose, act: Act) -> None:
    play.then(Resolve(step.who, step.source, step.branches[int(act.what) - 1].then, step.target))
