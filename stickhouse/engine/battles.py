"""Picking a fight, and fighting one exchange of it."""

from dataclasses import replace as amended

from msgspec.structs import replace

from stickhouse.content.model import Stat
from stickhouse.engine import bonuses, health, hiring, monsters, odds, powers, trading
from stickhouse.engine.board import Board
from stickhouse.engine.events import Fought, Modifier, OneWayToFight, Result, Stole
from stickhouse.engine.inventory import pass_card
from stickhouse.engine.odds import NO_SHTICK, Opponent, Tactic
from stickhouse.engine.play import BETRAYAL_DIE, D12, Play
from stickhouse.engine.rolls import USE_KEPT
from stickhouse.engine.state import Hero, Table
from stickhouse.engine.steps import Act, Battle, Challenge, FoeAttack, SplitDamage, Spoils


def battle_with(table: Table, who: str, target: str) -> Battle:
    """The battle that `fight TARGET` begins."""
    if target in table.heroes:
        return Battle(who, "hero", target, "attack")
    return Battle(who, "foe", target, "attack") if target in table.foes else Battle(who, "stack", target)


def fight_acts(play: Play, hero: Hero) -> list[Act]:
    table, turn = play.table, play.table.turn
    if turn.done_fighting:
        return []
    reach = max([play.pack.cards[shtick].range for shtick in hero.shticks])
    occupied = {*table.stacks, *[thing.place for things in (table.heroes, table.foes) for thing in things.values()]}
    acts = []
    for place, distance in table.house.in_sight(hero.place, reach):
        if place not in occupied:
            continue
        targets = [place] if place in table.stacks and place != turn.spared else []
        targets += [foe.id for foe in play.foes_at(place) if hero.id != table.traitor]
        targets += [other.id for other in play.heroes_at(place) if other is not hero and other.status == "active"]
        acts += [
            Act("fight", target)
            for target in targets
            if target not in turn.attacked and (not distance or _can_fight(play, battle_with(table, hero.id, target)))
        ]
    return acts


def _can_fight(play: Play, battle: Battle) -> bool:
    opponent = odds.opponent_in(play, battle)
    return opponent is not None and bool(odds.tactics(play, battle, opponent))


def pick_fight(play: Play, hero: Hero, act: Act) -> None:
    play.table.turn.attacked += (act.what,)
    play.then(battle_with(play.table, hero.id, act.what))


def battle_acts(play: Play, battle: Battle) -> list[Act]:
    hero, opponent = play.hero(battle.who), odds.opponent_in(play, battle)
    if opponent is None or hero.status != "active":
        return []
    tactics = odds.tactics(play, battle, opponent)
    if certain := odds.certain_win(opponent, tactics):
        return [Act(certain.stance, certain.shtick)]
    if not tactics:
        return []
    aids = powers.use_acts(play, hero, battle) + powers.favour_acts(play, hero) + hiring.hire_acts(play, hero, opponent)
    aids += [USE_KEPT] if hero.kept_d12 is not None else []
    if not aids and battle.stance == "defend" and odds.certain_loss(opponent, tactics):
        tactics = [max(tactics, key=lambda way: (not way.flips, way.bonus))]
    return [Act(tactic.stance, tactic.shtick) for tactic in tactics] + aids


def answer_battle(play: Play, battle: Battle, act: Act) -> None:
    hero, opponent = play.hero(battle.who), odds.opponent_in(play, battle)
    assert opponent
    if act.verb == "hire":
        hiring.hire(play, battle, act)
    elif act.verb == "ask":
        play.then(battle)
        trading.ask(play, hero, act, to_use=True)
    elif act == USE_KEPT:
        play.then(replace(battle, help=(*battle.help, Modifier("", hero.kept_d12 or 0, "kept"))))
        hero.kept_d12 = None
    elif act.verb == "use":
        play.then(battle)
        powers.use(play, hero, act)
    else:
        ways = odds.tactics(play, battle, opponent)
        tactic = next(way for way in ways if (way.stance, way.shtick) == (act.verb, act.what))
        if not hero.bot and len(battle_acts(play, battle)) == 1:  # nobody was asked, so nobody has seen the odds
            play.tell(unasked_odds(play, battle, opponent, tactic))
        _exchange(play, battle, opponent, tactic)


def unasked_odds(board: Board, battle: Battle, opponent: Opponent, tactic: Tactic) -> OneWayToFight:
    """The odds of a roll that a person was not asked about, which the menu would have shown."""
    chance = round(odds.chances(board, battle, opponent, tactic)[0], 4)
    had_others, nth = len(odds.tactics(board, battle, opponent)) > 1, monsters.nth(board, opponent.id)
    place = opponent.place if opponent.place != board.place_of(battle.who) and not battle.challenge else ""
    return OneWayToFight(battle.who, opponent.id, tactic.shtick, chance, opponent.abilities, had_others, nth, place)


def _exchange(play: Play, battle: Battle, opponent: Opponent, tactic: Tactic) -> None:
    hero = play.hero(battle.who)
    play.handle(hero, tactic.shtick, *(modifier.source for modifier in tactic.modifiers))
    play.handle(hero, *(card.id for card in play.holdings(hero) if set(card.pierces) & set(opponent.abilities)))
    turn = play.table.turn
    if hero.id == turn.who and opponent.place not in turn.fought_in and battle.kind != "ambush":
        turn.fought_in += (opponent.place,)  # a shot into another room does not make the shooter's safe (S15)
    if tactic.stat:
        _contest(play, battle, opponent, tactic.stat, opponent.sanity, tactic.shtick)
        return
    if tactic.shtick != NO_SHTICK:
        hero.surge = ""
        hero.flipped += (tactic.shtick,) if tactic.flips else ()
    if battle.challenge:
        _duel(play, play.hero(opponent.id), battle.challenge, hero, tactic)
    elif battle.kind == "hero":
        challenge = Challenge(tactic.shtick, tactic.modifiers)
        play.then(Battle(opponent.id, "hero", hero.id, "defend", challenge=challenge))
    else:
        _fight_monster(play, battle, opponent, tactic)


def _throw(play: Play, hero: Hero, modifiers: tuple[Modifier, ...], against: str) -> tuple[tuple[int, ...], int]:
    """The faces and total of a battle roll. A kept roll takes the place of the die."""
    kept = odds.is_kept(modifiers)
    foe = play.table.foes.get(against)
    faces = () if kept else play.roll(hero.id, D12, 1, f"battle with {play.pack.names[foe.kind if foe else against]}")
    return faces, sum(faces) + bonuses.total(modifiers)


def _fight_monster(play: Play, battle: Battle, opponent: Opponent, tactic: Tactic) -> None:
    hero, theirs = play.hero(battle.who), opponent.against(tactic.stance)
    faces, total = _throw(play, hero, tactic.modifiers, opponent.id)
    target = bonuses.total(theirs)
    result = odds.result_of(total - target, opponent)
    fought = Fought(
        hero.id, opponent.id, tactic.stance, tactic.shtick, faces, tactic.modifiers, total, (), theirs, target, result
    )
    if opponent.id in play.table.turn.slain:
        fought = amended(fought, nth=monsters.nth(play, opponent.id))
    unreached = result == "loss" and odds.is_out_of_reach(play, hero, opponent)
    if opponent.place != hero.place:
        fought = amended(fought, place=opponent.place)
    play.tell(_explained(fought, opponent, unreached))
    _stop_unless_won(play, battle, result)
    if battle.kind == "stack" and not battle.bystander:
        if result == "win":
            play.then(replace(battle, help=()))
        _strike_bystanders(play, battle, opponent)
    if result == "win":
        _win(play, battle)
    elif result == "loss" and not unreached:
        if battle.kind == "foe":
            health.hurt_item(play, hero)
        if battle.kind == "foe" and play.options.haunt_damage == "physical":
            play.then(SplitDamage(hero.id, "physical", _halved(target - total)))
        else:
            health.wound(play, hero)
        if "paralyse" in opponent.abilities:
            health.paralyse(play, hero)


def _explained(fought: Fought, opponent: Opponent, unreached: bool) -> Fought:
    if unreached:
        return amended(fought, because="out_of_range")
    if fought.result == "loss" and fought.total == fought.their_total:
        return amended(fought, because="bloodlust")
    return amended(fought, because="stunned") if fought.result == "draw" and opponent.stunned else fought


def _halved(margin: int) -> int:
    """Half the margin, rounded up. A draw lost to Bloodlust still costs a point."""
    return max(1, (margin + 1) // 2)


def _stop_unless_won(play: Play, battle: Battle, result: Result) -> None:
    """End the turn's fighting after a draw or a loss, unless the attack came from a card."""
    if result != "win" and battle.who == play.table.turn.who and battle.kind != "ambush":
        play.table.turn.done_fighting = True


def _win(play: Play, battle: Battle) -> None:
    if battle.kind == "stack" and not battle.bystander:
        monsters.beat_in_stack(play, play.hero(battle.who), battle.against)
    elif battle.kind == "foe":
        monsters.beat_foe(play, play.hero(battle.who), battle.against)


def _strike_bystanders(play: Play, battle: Battle, opponent: Opponent) -> None:
    """Have Xykon attack the others in his room, once in each turn in which he is fought."""
    turn = play.table.turn
    if "overlord" in opponent.abilities and opponent.id not in turn.tried:
        turn.tried += (opponent.id,)
        others = (other for other in play.heroes_at(opponent.place) if other.id != battle.who)
        play.then(*(Battle(other.id, "stack", battle.against, "defend", bystander=True) for other in others))


def foe_attack(play: Play, step: FoeAttack) -> None:
    """A haunt monster attacks: by a battle roll, or by opposed trait rolls (S18)."""
    if foe := play.table.foes.get(step.foe):
        battle, stat = Battle(step.who, "foe", foe.id, "defend"), play.kind_of(foe).attacks_with
        if stat:
            opponent = odds.foe_opponent(play, foe)
            _contest(play, battle, opponent, stat, odds.attack_dice(opponent.attack), NO_SHTICK)
        else:
            play.then(battle)


def _contest(play: Play, battle: Battle, opponent: Opponent, stat: Stat, their_dice: int, means: str) -> None:
    """Opposed trait rolls. A character who loses takes the difference as damage."""
    hero, rival = play.hero(battle.who), play.table.heroes.get(opponent.id)
    ours, theirs = bonuses.trait_modifiers(play, hero), bonuses.trait_modifiers(play, rival) if rival else ()
    purpose = f"{stat.title()} roll in battle"
    faces = play.roll(hero.id, BETRAYAL_DIE, bonuses.trait_dice(hero, stat, ours), purpose)
    their_dice = bonuses.trait_dice(rival, stat, theirs) if rival else their_dice
    their_faces = play.roll(opponent.id, BETRAYAL_DIE, their_dice, purpose)
    total, target = sum(faces) + bonuses.total(ours), sum(their_faces) + bonuses.total(theirs)
    result, stance = odds.result_of(total - target, opponent), battle.stance or "attack"
    means = stat if means == NO_SHTICK else means
    fought = Fought(hero.id, opponent.id, stance, means, faces, ours, total, their_faces, theirs, target, result)
    play.tell(_explained(fought, opponent, unreached=False))
    _stop_unless_won(play, battle, result)
    if result == "loss" or (result == "win" and rival):
        loser = hero.id if result == "loss" else opponent.id
        play.then(SplitDamage(loser, health.harm_to(stat), max(1, abs(total - target))))
        health.hurt_item(play, play.hero(loser))
    elif result == "win":
        _win(play, battle)


def _duel(play: Play, attacker: Hero, challenge: Challenge, defender: Hero, reply: Tactic) -> None:
    faces, total = _throw(play, attacker, challenge.modifiers, defender.id)
    their_faces, target = _throw(play, defender, reply.modifiers, attacker.id)
    result: Result = "win" if total > target else "loss" if total < target else "draw"
    distance, answer = odds.distance_to(play, attacker, defender.place) or 0, play.pack.cards.get(reply.shtick)
    unreached = result == "loss" and distance > (answer.range if answer else 0)
    ours = (challenge.shtick, faces, challenge.modifiers, total)
    fought = Fought(attacker.id, defender.id, "attack", *ours, their_faces, reply.modifiers, target, result)
    fought = amended(fought, place=defender.place) if distance else fought
    play.tell(amended(fought, because="out_of_range") if unreached else fought)
    play.table.turn.done_fighting |= result != "win"
    if result != "draw" and not unreached:
        winner, loser = (attacker, defender) if result == "win" else (defender, attacker)
        shtick = play.pack.cards.get(challenge.shtick) if result == "win" else answer
        harm = health.harm_to(odds.STAT_OF[shtick.type]) if shtick and shtick.type else "physical"
        play.then(Spoils(winner.id, loser.id, abs(total - target), harm, at_range=distance > 0))
        health.hurt_item(play, loser)


def spoils_acts(play: Play, step: Spoils) -> list[Act]:
    winner, loser = play.hero(step.who), play.hero(step.loser)
    cards = [] if step.at_range else list(dict.fromkeys(loser.cards))
    if play.side_of(winner.id) == play.side_of(loser.id):  # or friends could get a fee back by a staged fight
        cards = [card for card in cards if play.may_receive(winner, card, loser)]
    acts = [Act("wound"), Act("damage")] if play.options.pvp_stat_damage else [Act("wound")]
    return acts + [
        Act("steal", card) for card in cards if play.pack.cards[card].tradeable and not play.pack.cards[card].lives
    ]


def spoils_damage(step: Spoils) -> int:
    return _halved(step.margin)


def take_spoils(play: Play, step: Spoils, act: Act) -> None:
    loser = play.hero(step.loser)
    if act.verb == "wound":
        health.wound(play, loser)
    elif act.verb == "damage":
        play.then(SplitDamage(loser.id, step.harm, spoils_damage(step)))
    else:
        play.tell(Stole(step.who, act.what, loser.id))
        pass_card(play, loser, act.what, play.hero(step.who))
