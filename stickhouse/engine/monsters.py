"""Monsters arriving, and what beating one does."""

from msgspec.structs import replace

from stickhouse.engine import collapse, goals
from stickhouse.engine.board import Board
from stickhouse.engine.events import (
    Banished,
    HeldOff,
    MonsterPlayed,
    MonstersAppeared,
    Slew,
    Spared,
    Staggered,
    Stunned,
)
from stickhouse.engine.house import LAIR, THRONE_ROOM
from stickhouse.engine.inventory import drop_loot, gain_xp
from stickhouse.engine.play import Play
from stickhouse.engine.state import XYKON, Hero, put, without
from stickhouse.engine.steps import Act, Battle, DealStack, Encounter, PlayMonster, Truce
from storyrunner.core.dice import D6


def encounter(play: Play, step: Encounter) -> None:
    """Start a battle where the character is (S15, S17). Monsters already there take the place of new ones."""
    hero = play.hero(step.who)
    if hero.status != "active" or play.room(hero.place).safe:
        return
    if hero.place not in play.table.stacks and not step.dealt:
        play.then(replace(step, dealt=True))
        form_stack(play, hero.place, hero.id)
    elif hero.place in play.table.stacks and play.table.turn.done_fighting:
        play.tell(HeldOff(hero.id))
    elif hero.place in play.table.stacks:
        play.then(Truce(hero.id) if hero.id == play.table.traitor else Battle(hero.id, "stack", hero.place, "defend"))


def form_stack(play: Play, place: str, met_by: str = "", extra: int = 0) -> None:
    """Lay a new battle's monsters: from the decks, or from the hands of the players other than `met_by`."""
    size = play.battle_size(place)
    creatures = size and play.table.haunt and play.options.xykon_creatures
    led_from = "lair" if creatures and play.roll("", D6, 1, "Xykon's creatures") == (1,) else ""  # S4
    if met_by and play.state.hands and play.table.house.floor_of(place) != LAIR:
        leader = play.draw(led_from) if led_from else None
        put(play.table.stacks, place, (leader,) if leader else ())
        play.then(DealStack(met_by, place, size + extra, (leader,) if leader else ()))
    else:
        add_monsters(play, place, size + extra, led_from)


def deal_stack(play: Play, step: DealStack) -> None:
    """The other players each play a card in turn, from the left of the one who meets them, until the stack is full."""
    seats = list(play.table.heroes)
    after = seats.index(step.who) + 1
    others = [id for id in (seats[after:] + seats[:after])[:-1] if play.hero(id).present and play.state.hands[id]]
    if others and len(step.laid) < step.size:
        play.then(PlayMonster(others[len(step.laid) % len(others)], step))
        return
    if step.laid:
        play.tell(MonstersAppeared(step.place, step.laid))
    add_monsters(play, step.place, step.size - len(step.laid))


def hand_acts(play: Play, step: PlayMonster) -> list[Act]:
    return [Act("play", monster) for monster in dict.fromkeys(play.state.hands[step.who])]


def play_monster(play: Play, step: PlayMonster, act: Act) -> None:
    deal, state, drawn = step.deal, play.state, play.draw("monster")
    state.hands = state.hands | {step.who: without(state.hands[step.who], act.what) + ((drawn,) if drawn else ())}
    play.table.stacks[deal.place] = (*deal.laid, act.what)
    play.tell(MonsterPlayed(step.who, act.what, deal.who))
    play.then(replace(deal, laid=(*deal.laid, act.what)))


def add_monsters(play: Play, place: str, count: int, led_from: str = "") -> None:
    """Add monsters from the deck, under any that are there but never under Xykon."""
    deck = "lair" if play.table.house.floor_of(place) == LAIR else "monster"
    drawn = (play.draw(led_from if led_from and not index else deck) for index in range(count))
    new = tuple(monster for monster in drawn if monster)
    if place == THRONE_ROOM and XYKON in play.state.decks:
        new += play.state.decks.pop(XYKON)
    if new:
        old = play.table.stacks.get(place, ())
        play.table.stacks[place] = (*old[:-1], *new, XYKON) if old[-1:] == (XYKON,) else old + new
        play.tell(MonstersAppeared(place, new))


def truce_acts(play: Play, step: Truce) -> list[Act]:
    return [Act("fight"), Act("spare")]


def answer_truce(play: Play, step: Truce, act: Act) -> None:
    """The traitor fights the whole stack, or none of it (S20)."""
    place = play.hero(step.who).place
    if act.verb == "fight":
        play.then(Battle(step.who, "stack", place, "defend"))
    else:
        play.table.turn.spared = place
        play.tell(Spared(step.who, place))


def beat_in_stack(play: Play, hero: Hero, place: str, index: int = 0) -> None:
    table = play.table
    monster = play.pack.monsters[table.stacks[place][index]]
    if "overlord" in monster.abilities:
        if monster.id not in table.beaten_once:
            table.beaten_once += (monster.id,)
            play.tell(Staggered(monster.id, 1, hero.id))
            return
        table.beaten_once = without(table.beaten_once, monster.id)
    _remove(play, place, index)
    play.tell(Slew(hero.id, monster.id, monster.xp, monster.loot, place, place != hero.place, nth(play, monster.id)))
    table.turn.slain += (monster.id,)
    _reward(play, hero, place, monster.xp, monster.loot)
    if monster.id == XYKON and table.mode == "dungeon":  # S4
        collapse.begin(play, hero)


def nth(board: Board, monster: str) -> int:
    """Which of that name the next one is, counting those killed this turn."""
    return board.table.turn.slain.count(monster) + 1


def banish_top(play: Play, hero: Hero, place: str) -> None:
    play.tell(Banished(play.table.stacks[place][0], hero.id))
    _remove(play, place, 0)


def _remove(play: Play, place: str, index: int) -> None:
    table, stack = play.table, play.table.stacks[place]
    play.discard(stack[index])
    put(table.stacks, place, stack[:index] + stack[index + 1 :])
    if not index and place in table.stunned:
        table.stunned = without(table.stunned, place)


def beat_foe(play: Play, hero: Hero, id: str) -> None:
    """Stun a haunt monster, or take one of its lives if it can be killed (S19)."""
    foe = play.table.foes[id]
    mortal = goals.can_be_slain(play, foe.kind)
    needed = play.lives_of(foe) if mortal else 2 if "overlord" in play.abilities_of(foe.kind) else 1
    if foe.hits + 1 < needed:
        play.table.foes[id] = replace(foe, hits=foe.hits + 1)
        play.tell(Staggered(id, needed - foe.hits - 1, hero.id))
        return
    loot = int(play.options.haunt_loot and (mortal or not foe.stunned))
    if mortal:
        del play.table.foes[id]
        play.tell(Slew(hero.id, id, 1, loot, foe.place, foe.place != hero.place))
        _reward(play, hero, foe.place, 1, loot)
    else:
        play.table.foes[id] = replace(foe, hits=0)
        stun(play, hero, id)
        drop_loot(play, foe.place, loot)


def stun(play: Play, hero: Hero, target: str) -> None:
    """Stun a haunt monster, or the top of the stack at a place."""
    table = play.table
    if target in table.foes:
        table.foes[target] = replace(table.foes[target], stunned=True)
        play.tell(Stunned(target, hero.id))
    elif target in table.stacks and target not in table.stunned:
        table.stunned += (target,)
        play.tell(Stunned(table.stacks[target][0], hero.id))


def _reward(play: Play, hero: Hero, place: str, xp: int, loot: int) -> None:
    hero.kills += 1
    drop_loot(play, place, loot)
    gain_xp(play, hero, xp, told=True)
