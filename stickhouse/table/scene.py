"""Where things stand: a room, the question in hand, a side's goal, and the ending."""

from collections.abc import Iterator, Sequence

from stickhouse.content.model import Card, Stage
from stickhouse.engine import collapse, goals, hiring, monsters, odds, steps
from stickhouse.engine.board import Board
from stickhouse.engine.health import FATAL_WOUNDS
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero, Plot
from stickhouse.table import card_text
from stickhouse.table.entries import Entry
from stickhouse.table.event_text import sign_text
from stickhouse.table.words import capital, joined, name, names, nth_name, percent, say, suffix, term, title
from storyrunner.core.game import Passage

MOST_SIGNS = 3
MOST_UNLIKELY = 6  # listed for one who asks to be asked everything


def contents(board: Board, place: str, but: str = "") -> list[str]:
    """Who and what is in that place."""
    table = board.table
    found = [_standing(board, hero) for hero in board.heroes_at(place) if hero.id != but]
    found += [
        name(board, foe.id) + suffix("screen.hits", foe.hits, count=foe.hits) + suffix("screen.stunned", foe.stunned)
        for foe in board.foes_at(place)
    ]
    if stack := table.stacks.get(place):
        top = name(board, stack[0]) + suffix("screen.stunned", place in table.stunned)
        found.append(say("screen.stack", top=top, count=len(stack), under=len(stack) - 1))
    if place in table.face_down:
        found.append(say("screen.loot", count=table.face_down[place]))
    found += [names(board, piles[place]) for piles in (table.face_up, table.lingering) if place in piles]
    found += [say("screen.barricade", count=table.barricades[place])] if place in table.barricades else []
    for pair in (pair for pair in table.shifting if place in pair):
        found.append(say("screen.loose", other=name(board, pair[pair[0] == place])))
    return found


def _standing(board: Board, hero: Hero) -> str:
    return name(board, hero.id) + suffix("screen.traitor", hero.id == board.table.traitor)


def ways_out(board: Board, place: str) -> list[str]:
    exits = board.table.house.exits[place]
    ways = [say("screen.exit", direction=direction, place=name(board, other)) for direction, other in exits.items()]
    doors = board.doors_from(place)
    return [*ways, say("screen.unexplored", directions=joined(doors))] if doors else ways


def look(board: Board, place: str, viewer: str = "") -> Iterator[Passage]:
    room, floor = board.room(place), term(board.table.house.floor_of(place))
    yield Passage(say("screen.room", room=title(board, place), floor=floor), "heading")
    yield Passage(f"{room.text} {card_text.room_text(board, room, found=True)}".strip())
    if here := contents(board, place, viewer):
        yield Passage(say("screen.here", things="; ".join(here)))
    for monster in board.table.stacks.get(place, ()):
        yield Passage(f"{name(board, monster)}: {card_text.monster_text(board, monster)}", "item")
    yield Passage(say("screen.exits", ways="; ".join(ways_out(board, place))))


def clock(board: Board) -> str:
    table, left = board.table, board.rounds_left()
    if table.winner:
        return ""
    if table.slayer:
        floor = term(collapse.next_to_fall(board))
        return say("screen.collapse", floor=floor, count=table.next_fall - table.round + 1)
    if left is not None:
        return say("screen.clock", count=left)
    return say("screen.omens", count=table.omens) if table.mode == "haunt" else ""


def question(view: View, fresh: bool) -> Iterator[Passage]:
    """The question in hand. `fresh` adds a heading: the turn has just begun, or the player has been away."""
    asked, table = view.question, view.table
    assert asked
    hero, who = table.heroes.get(asked.who), name(view, asked.who)
    if isinstance(asked, steps.MoveFoe):
        foe = table.foes[asked.foe]
        fields = {"foe": name(view, foe.id), "place": name(view, foe.place), "count": asked.moves}
        text = say("screen.move_foe", who=name(view, table.traitor), **fields)
        yield Passage(text + suffix("screen.one_room", not asked.moves and view.kind_of(foe).speed))
    elif isinstance(asked, steps.Battle):
        yield from _battle(view, asked)
    elif isinstance(asked, steps.TakeTurn) and hero:
        yield from turn_heading(view) if fresh else ()
        may_move = table.turn.moves and not table.turn.spent_on
        moves = say("screen.moves" if may_move else "screen.no_moves", count=table.turn.moves)
        wounds = suffix("screen.wounds", hero.wounds, count=hero.wounds, most=FATAL_WOUNDS)
        here = contents(view, hero.place, hero.id)
        where = say("screen.where", who=who, place=name(view, hero.place), moves=moves, wounds=wounds)
        yield Passage(f"{where} {say('screen.here', things='; '.join(here))}" if here else where)
    elif isinstance(asked, steps.Offer | steps.Counteroffer):
        yield Passage(_deal(view, asked))
    elif isinstance(asked, steps.PlayMonster):
        deal = asked.deal
        fields = {"whom": name(view, deal.who), "place": name(view, deal.place), "size": deal.size}
        yield Passage(say("screen.ask_playmonster", who=who, number=len(deal.laid) + 1, **fields))
    else:
        fields = {key: getattr(asked, key) for key in asked.__struct_fields__}
        fields |= {key: name(view, value) for key, value in fields.items() if isinstance(value, str) and key != "harm"}
        yield Passage(say(f"screen.ask_{'favour' if fields.get('use') else type(asked).__name__.lower()}", **fields))


def _deal(view: View, asked: steps.Offer | steps.Counteroffer) -> str:
    offer = asked if isinstance(asked, steps.Offer) else asked.offer
    battle, bonus = offer.battle, hiring.HELP_PER_FACE * view.drool(offer.card, offer.who)
    opponent = odds.opponent_in(view, battle)
    assert opponent
    alone, helped = (odds.rated_tactics(view, way)[0][1] for way in (battle, hiring.with_help(view, offer)))
    ids = {"asker": battle.who, "helper": offer.who, "card": offer.card, "extra": getattr(asked, "extra", "")}
    fields = {key: name(view, id) for key, id in (ids | {"whom": opponent.id}).items()}
    key = f"screen.ask_{type(asked).__name__.lower()}"
    return say(key, bonus=bonus, alone=percent(alone), helped=percent(helped), **fields)


def turn_heading(view: View) -> Iterator[Passage]:
    who = name(view, view.table.turn.who)
    yield Passage(
        ", ".join(filter(None, (say("screen.turn", who=who, round=view.table.round), clock(view)))), "heading"
    )
    if view.side and view.plot and (stage := view.stage):
        done, needed = goals.progress(view, view.side, stage, view.plot)
        so_far = suffix("screen.so_far", needed > 1, done=done, needed=needed)
        yield Passage(say("screen.reminder", label=stage.label) + so_far, "aside")


def _battle(view: View, battle: steps.Battle) -> Iterator[Passage]:
    opponent = odds.opponent_in(view, battle)
    assert opponent
    fields: dict[str, object] = {
        "who": name(view, battle.who),
        "whom": nth_name(view, opponent.id, monsters.nth(view, opponent.id)),
    }
    if battle.kind == "hero":
        shtick = name(view, battle.challenge.shtick) if battle.challenge else ""
        key = "screen.challenged" if battle.challenge else "screen.duel"
        yield Passage(say(key, shtick=shtick, bonus=f"{opponent.attack:+}", **fields))
        return
    stances: tuple[steps.Stance, ...] = (battle.stance,) if battle.stance else ("attack", "defend")
    numbers = [say(f"screen.their_{stance}", count=opponent.number(stance)) for stance in stances]
    numbers += [say("cards.range", count=opponent.range)] * bool(opponent.range)
    figures = (
        ", ".join(numbers) + card_text.abilities(opponent.abilities) + suffix("screen.is_stunned", opponent.stunned)
    )
    foe, pack = view.table.foes.get(opponent.id), view.pack
    flavour = view.kind_of(foe).text if foe else pack.monsters[opponent.id].text if battle.kind == "stack" else ""
    under = len(view.table.stacks[battle.against]) - 1 if battle.kind == "stack" and not battle.bystander else 0
    opening = say("screen.attacked" if battle.stance == "defend" else "screen.attacking", figures=figures, **fields)
    flavour *= not battle.help  # it has been told
    yield Passage(f"{capital(opening)} {flavour}".strip() + suffix("screen.under", under, count=under))


def numbered(entries: Sequence[Entry], wanted: Sequence[Entry]) -> Iterator[Passage]:
    """The wanted entries, each with its number in the whole menu."""
    return (Passage(f"{entries.index(entry) + 1}. {entry.label}", "item") for entry in wanted)


def offer(entries: Sequence[Entry]) -> Iterator[Passage]:
    likely = [entry for entry in entries if entry.main]
    listed = likely if len(likely) > 1 else entries[:MOST_UNLIKELY]
    yield from numbered(entries, listed)
    if rest := dict.fromkeys(entry.act.verb for entry in entries[len(listed) :]):
        yield Passage(say("screen.more", verbs=", ".join(rest)), "aside")


def goal(view: View, with_signs: bool = True) -> Iterator[Passage]:
    """A side's half of the haunt. The signs are left out where the events that made them are still to be told."""
    table = view.table
    if not (table.haunt and view.side and view.plot):
        key = "escape" if table.slayer else table.mode if not table.haunt else "secret"
        yield Passage(say(f"screen.goal_{key}"))
        yield from [Passage(f"{capital(clock(view))}.")] if clock(view) else ()
        return
    haunt, half = view.pack.haunts[table.haunt], view.half(view.side)
    yield Passage(say(f"screen.brief_{view.side}"), "heading")
    yield from [Passage(half.brief)] if half.brief else ()
    for number, stage in enumerate(half.goal):
        plot = view.plot if number == view.plot.stage else Plot(view.plot.sites)
        done, needed = goals.progress(view, view.side, stage, plot)
        mark = (
            suffix("screen.stage_done")
            if number < view.plot.stage
            else suffix("screen.so_far", needed > 1, done=done, needed=needed)
        )
        yield Passage(f"{stage.label}: {_how(view, stage, plot)}.{mark}", "item")
    for kind in haunt.monsters:
        if foe := next((foe for foe in table.foes.values() if foe.kind == kind), None):
            mortal = view.kind_of(foe).mortal or any(stage.slay == kind for stage in half.goal)
            fate = say("screen.mortal", count=view.lives_of(foe)) if mortal else say("screen.immortal")
            yield Passage(f"{name(view, kind)}: {card_text.monster_text(view, kind)}. {fate}", "item")
    user = view.table.heroes.get(view.question.who) if view.question else None
    yield from power_lines(view, [view.pack.cards[id] for id in half.powers], user)
    if signs := [sign for sign in table.signs if with_signs and sign.side != view.side][-MOST_SIGNS:]:
        yield Passage(say("screen.signs"))
        yield from (Passage(sign_text(view, sign), "item") for sign in signs)
    whose = "ours" if haunt.clock.winner == view.side else "theirs"
    yield from () if table.winner else [Passage(say(f"screen.clock_{whose}", round=table.deadline))]


def power_lines(board: Board, powers: Sequence[Card], user: Hero | None) -> Iterator[Passage]:
    yield from [Passage(say("screen.powers"))] if powers else ()
    for power in powers:
        ready = user.ready_in.get(power.id, 0) if user else 0
        is_spent = ready > (board.table.deadline or 0)
        wait = suffix("screen.spent" if is_spent else "screen.ready_in", ready > board.table.round, round=ready)
        yield Passage(f"{power.name}: {card_text.powers_text(board, power)}{wait}", "item")


def _how(view: View, stage: Stage, plot: Plot) -> str:
    places = [name(view, place) for place in dict.fromkeys(goals.places_of(stage, plot))]
    if stage.task:
        where = joined(places, "or" if stage.task.times else "and") or say("screen.no_room_left")
        return say("screen.how_task", using=term(stage.task.using), needs=stage.task.needs, places=where) + suffix(
            "screen.contested", stage.task.contested
        )
    if stage.hold:
        return say("screen.how_hold", places=joined(places, "or"), count=view.for_party(stage.hold.rounds))
    if stage.destroy:
        return say("screen.how_destroy", what=name(view, stage.destroy))
    if errand := stage.bring or stage.escort:
        return say(
            "screen.how_bring" if stage.bring else "screen.how_escort",
            what=name(view, errand.what),
            count=goals.progress(view, view.side or "heroes", stage, plot)[1],
            places=joined(places, "or"),
        )
    if stage.gather:
        return say("screen.how_gather", places=joined(places, "or"))
    if stage.kill:
        return say("screen.how_kill", count=min(view.for_party(stage.kill), view.table.haunt_party))
    return say("screen.how_slay", what=name(view, view.table.traitor if stage.slay == goals.TRAITOR else stage.slay))


def ending(board: Board) -> Iterator[Passage]:
    table, winner = board.table, board.table.winner
    assert winner
    yield Passage(
        say(
            "screen.heroes_win"
            if winner == "heroes"
            else "screen.traitor_wins"
            if table.traitor
            else "screen.heroes_lose"
        ),
        "heading",
    )
    label = board.half(winner).goal[-1].label if table.cause == "goal" else ""
    yield Passage(say(f"screen.ended_by_{table.cause}", label=label))
    if table.haunt:
        yield Passage(board.half(winner).won, "good" if winner == "heroes" else "bad")
        yield from _unheard_briefs(board) if table.traitor else ()
    elif table.slayer:
        scores = collapse.ranking(board)
        for place, score in enumerate(scores, 1):
            yield Passage(
                say("screen.ranked", place=place, **(score._asdict() | {"who": name(board, score.who)})), "item"
            )
        if len({score.total for score in scores}) < len(scores):
            yield Passage(say("screen.tie_break"), "aside")


def _unheard_briefs(board: Board) -> Iterator[Passage]:
    """The brief of each side that somebody at the keyboard was not on."""
    sides = {board.side_of(hero.id) for hero in board.table.heroes.values() if not hero.bot} or {"heroes"}
    for side in goals.SIDES:
        if sides != {side} and (brief := board.half(side).brief):
            yield Passage(say(f"screen.told_{side}", brief=brief), "aside")
