"""The legal answers as a numbered list. The likely ones come first, and `more` shows the rest."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from msgspec.structs import replace

from stickhouse.bots import card_use, deals, fighting, objectives
from stickhouse.bots.navigation import Navigator
from stickhouse.bots.values import card_value
from stickhouse.content.model import Roll
from stickhouse.engine import battles, bonuses, goals, hiring, odds, powers, stairs, steps, trading
from stickhouse.engine.house import BASEMENT_STAIRS, FLOORS, FOYER, HALL, THRONE_ROOM
from stickhouse.engine.rules import View
from stickhouse.engine.state import Foe, Hero
from stickhouse.engine.steps import Act
from stickhouse.engine.turns import END
from stickhouse.table import card_text, walks
from stickhouse.table.words import capital, joined, name, names, percent, say, suffix, term

MOVES = ("go", "explore", "ride", "cross")
MOST_CARDS, MOST_HIRES, MOST_WALKS, MOST_LEFTOVERS = 2, 2, 4, 4
LONG_ODDS = 0.4
WORTH_MORE_HELP = 0.75  # once some has been bought
WORTH_A_WOUND = 4  # a card that boosts, raises a stat or belongs to the haunt
WORTH_A_FLIP = 0.1  # in chance of a win
GOOD_D12 = 7  # better than a throw
FEW_ROOMS = 3  # a floor this far behind the one in hand is pointed out


class Entry(NamedTuple):
    act: Act
    label: str
    main: bool = True


def menu(view: View, acts: Sequence[Act], heading: str = "") -> list[Entry]:
    question = view.question
    assert question
    if isinstance(question, steps.TakeTurn):
        entries = _TurnMenu(view, view.table.heroes[question.who], acts, heading).entries()
    elif isinstance(question, steps.Battle):
        entries = _battle_menu(view, question, acts)
    elif isinstance(question, steps.MoveFoe):
        entries = _foe_menu(view, question, acts)
    else:
        unlikely = _unlikely(view, question, acts)
        entries = [Entry(act, _answer_label(view, question, act), act not in unlikely) for act in acts]
    ordered = sorted(entries, key=lambda entry: not entry.main)
    return [entry._replace(label=capital(entry.label)) for entry in ordered]


def _label(view: View, act: Act, key: str = "", **more: object) -> str:
    return say(f"menu.{key or act.verb}", what=name(view, act.what), whom=name(view, act.whom), **more)


def _foe_menu(view: View, step: steps.MoveFoe, acts: Sequence[Act]) -> list[Entry]:
    """Every attack and the way to the monster's goal are listed, or with no attack the way toward each hero."""
    foe, stage = view.table.foes[step.foe], view.stage
    can_strike = any(act.verb == "strike" for act in acts)
    has_post = stage and (stage.hold or stage.task or (stage.escort and stage.escort.what == foe.kind))
    aims = [*goals.places_of(stage, view.plot)] if stage and view.plot and has_post else []
    aims += [] if can_strike else [hero.id for hero in view.present("heroes")]
    toward = {walks.step_toward(view, foe.place, acts, view.place_of(aim)): aim for aim in reversed(aims)}
    is_posted = foe.place in aims or bool(view.table.face_up.get(foe.place))

    def entry(act: Act) -> Entry:
        if act.verb == "strike":
            return Entry(
                act, _label(view, act, place=name(view, view.place_of(act.what))) + _strike_odds(view, foe, act)
            )
        if act in toward and toward[act] != act.what:
            return Entry(act, _label(view, Act("go", act.what, toward[act]), "foe_toward"))
        return Entry(act, _label(view, act, f"foe_{act.verb}"), act in toward or (act.verb == "end" and is_posted))

    entries = list(map(entry, acts))
    is_asked = sum(entry.main for entry in entries) > 1
    return [entry._replace(main=True) if entry.act == END and is_asked else entry for entry in entries]


def _strike_odds(view: View, foe: Foe, act: Act) -> str:
    """The monster's chance against the victim's best shtick, with no help."""
    opponent = odds.foe_opponent(view, replace(foe, place=view.place_of(act.what)))
    if view.kind_of(foe).attacks_with:
        return ""
    _, _, loss = odds.rated_tactics(view, steps.Battle(act.what, "foe", foe.id, "defend"), opponent)[0]
    return suffix("menu.strike_odds", win=percent(loss))


def _unlikely(view: View, question: steps.Step, acts: Sequence[Act]) -> list[Act]:
    """A traitor's needless risk, a card's branches that would do nothing, and all but the best few cards to take."""
    hero = view.table.heroes[question.who]
    if isinstance(question, steps.Truce):
        is_rash = hero.wounds >= 3 or fighting.best_chances(view, hero, hero.place)[0] < fighting.FAIR_CHANCE
        return [act for act in acts if act.verb == "fight" and is_rash]
    if isinstance(question, steps.Choose):
        branches = ([effect for effect in branch.then if not effect.say] for branch in question.branches)
        useless = (bool(effects) and not any(powers.would_help(view, e, hero) for e in effects) for effects in branches)
        return list(compress(acts, useless))
    values = {act: card_value(view, hero, act.what) for act in acts if act.verb in ("steal", "ask")}
    ranked = sorted(values, key=lambda act: -values[act])
    return [
        act
        for at, act in enumerate(ranked)
        if at >= MOST_CARDS or (act.verb == "steal" and values[act] < WORTH_A_WOUND)
    ]


def _answer_label(view: View, question: steps.Step, act: Act) -> str:
    hero = view.table.heroes[question.who]
    match question:
        case steps.SplitDamage():
            lost = {stat: count for stat in hero.stats if (count := act.what.split().count(stat))}
            return joined(say("menu.lose", stat=term(s), count=n, left=hero.stats[s] - n) for s, n in lost.items())
        case steps.Recover():
            value = next((value for stat, value in hero.stats.items() if stat == act.what), hero.wounds)
            return _label(view, act, now=value)
        case steps.Choose():
            branch = question.branches[int(act.what) - 1]
            return f"{branch.label}: {card_text.effects_text(view, branch.then)}"
        case steps.SecondChance() if act.verb == "accept":
            return _label(view, act) + _stakes(view, question.trial.roll)
        case steps.SecondChance() if act.what in view.pack.cards:
            return _label(view, act, "reroll" if view.pack.cards[act.what].rerolls else "rescue")
        case steps.SecondChance() if act.verb == "use":
            return say("menu.kept", total=hero.kept_d12 if question.trial.roll.using == "d12" else hero.kept_trait)
        case steps.Spoils():
            return _label(view, act, count=battles.spoils_damage(question), harm=question.harm)
        case steps.Pay():
            return _label(view, act, count=view.drool(act.what, hero.id))
        case steps.Offer() | steps.Counteroffer():
            return _label(view, act, f"{type(question).__name__.lower()}_{act.verb}")
        case steps.Request(use=True):
            return say(f"menu.favour_{act.verb}")
        case steps.Request() if act.verb == "yes":
            return _label(view, act) + _fatal_warning(view, hero, question.card)
        case steps.PlayMonster():
            return _label(view, act, figures=card_text.monster_text(view, act.what))
        case steps.Truce():
            return say(f"menu.truce_{act.verb}")
    return _label(view, act)


def _stakes(view: View, roll: Roll) -> str:
    """What failing that roll does, or else what it forfeits."""
    for key, effects in (("stakes", roll.failed), ("missed", roll.passed)):
        if not all(effect.say for effect in effects):
            return suffix(f"menu.{key}", effects=card_text.effects_text(view, effects))
    return ""


def _fatal_warning(view: View, giver: Hero, card: str) -> str:
    stat = view.fatal_stat(giver, card, -1)
    return suffix("menu.fatal", stat, stat=term(stat or ""))


def _use_label(view: View, hero: Hero, act: Act) -> str:
    card, target = view.pack.cards[act.what], "" if act.whom == hero.id else powers.target_of(view, act)
    assert card.use
    effects = card_text.use_text(view, card.use, odds.boosted_effects(view, hero, card), brief=True)
    key = "favour" if act.verb == "ask" else "use_on" if target else "use"
    return _label(view, Act("use", act.what, target), key, effects=effects)


def _battle_menu(view: View, battle: steps.Battle, acts: Sequence[Act]) -> list[Entry]:
    """The best chance first, and no shtick that another outdoes. Aid is listed as the odds call for it."""
    hero, entries = view.table.heroes[battle.who], list[Entry]()
    opponent, rated = odds.opponent_in(view, battle), odds.rated_tactics(view, battle)
    assert opponent
    key = "snipe" if odds.is_out_of_reach(view, hero, opponent) else ""
    likely = _likely_tactics(view, battle, opponent)
    for tactic, win, loss in rated:
        act = Act(tactic.stance, tactic.shtick)
        if act not in acts:  # the rules keep only one way to lose for certain
            continue
        note = say("menu.by_stat", stat=term(tactic.stat)) if tactic.stat else f"{tactic.bonus:+}"
        note += suffix("menu.flips", tactic.flips) + suffix("menu.reaches", _answers_a_shot(view, battle, act))
        label = _label(view, act, key, note=note, win=percent(win), loss=percent(loss))
        entries.append(Entry(act, label, tactic in likely))
    best, vital = rated[0][1], fighting.has_high_stakes(view, battle, opponent)
    in_need = fighting.is_worth_aid(view, battle, opponent, best)
    may_top_up = in_need or (bool(battle.help) and best < WORTH_MORE_HELP)
    plain = next((tactic for tactic in likely if not tactic.stat), None)
    for act, main in _hires(view, hero, [act for act in acts if act.verb == "hire"], best, vital, may_top_up):
        bonus = hiring.HELP_PER_FACE * view.drool(act.what, act.whom)
        win = odds.chances(view, battle, opponent, replace(plain, bonus=plain.bonus + bonus))[0] if plain else 0
        entries.append(Entry(act, _label(view, act, bonus=bonus) + suffix("menu.helped", win, win=percent(win)), main))
    for act in (act for act in acts if act.verb in ("use", "ask")):
        if act.what in view.pack.cards:
            entries.append(Entry(act, _use_label(view, hero, act), in_need))
        else:
            is_good = (hero.kept_d12 or 0) >= GOOD_D12
            entries.append(Entry(act, say("menu.kept", total=hero.kept_d12), in_need and is_good))
    return entries


def _likely_tactics(view: View, battle: steps.Battle, opponent: odds.Opponent) -> dict[odds.Tactic, float]:
    """Those worth listing, the best first, with their chances. One that flips must be needed, and much better."""
    rated = odds.rated_tactics(view, battle, opponent)
    worthwhile = odds.worthwhile_tactics(view, battle, rated)
    free = next((win for tactic, win, _ in rated if not tactic.flips), 0)
    is_needed = fighting.is_worth_aid(view, battle, opponent, free) or all(way.flips for way in worthwhile)
    least_for_a_flip = free + WORTH_A_FLIP * bool(free) if is_needed else 2
    return {way: win for way, win, _ in rated if way in worthwhile and (not way.flips or win >= least_for_a_flip)}


def _answers_a_shot(view: View, battle: steps.Battle, act: Act) -> bool:
    """Whether a defender who won with that shtick could hurt a character who attacks from another room."""
    heroes, shtick = view.table.heroes, view.pack.cards.get(act.what)
    distance = battle.challenge and odds.distance_to(view, heroes[battle.who], heroes[battle.against].place)
    return bool(shtick and distance and shtick.range >= distance)


def _hires(
    view: View, hero: Hero, acts: list[Act], chance: float, vital: bool, in_need: bool
) -> list[tuple[Act, bool]]:
    """Each way to hire help and whether to list it, the cards least missed first. One with a power needs long odds."""

    def loss(act: Act) -> tuple[bool, int, int]:
        return trading.has_power(view, hero, act.what), view.drool(act.what, hero.id), -view.drool(act.what, act.whom)

    room = 0 if not in_need else MOST_HIRES if chance >= LONG_ODDS else 2 * MOST_HIRES
    entries, shown = [], set[str]()
    for act in sorted(acts, key=loss):
        spare = chance < (fighting.WORTH_AID if vital else LONG_ODDS) or not trading.has_power(view, hero, act.what)
        main = spare and act.what not in shown and len(shown) < room
        shown |= {act.what} if main else set()
        entries.append((act, main))
    return entries


class _TurnMenu:
    ORDER = ("work", "take", "buy", "fight", "use", "explore", "go", "ride", "cross", "search", "rest", "end")

    def __init__(self, view: View, hero: Hero, acts: Sequence[Act], heading: str) -> None:
        self.view, self.hero, self.acts, self.heading = view, hero, acts, heading
        self.nav = Navigator(view, hero, acts)
        self.distances = view.table.house.distances(hero.place)
        self.doors = [] if view.table.haunt else self._doors()  # a haunt is more pressing
        self.is_where_it_wants = self._has_reason_to_stay()
        self.errands = self._errands()

    def _doors(self) -> list[Act]:
        """The nearest on each floor within reach, since nothing is known of what lies behind any of them."""
        view, nearest = self.view, dict[str, Act]()
        here = FLOORS.index(view.floor_of(self.hero))
        for act in (act for act in self.acts if act.verb == "explore"):
            floor = view.table.house.floor_of(act.whom)
            if view.table.mode == "haunt" or FLOORS.index(floor) >= here:  # in the Dungeon, the way is down
                nearest.setdefault("down" if act.what == "down" else floor, act)
        return sorted(nearest.values(), key=lambda act: act.what != "down")

    def _has_reason_to_stay(self) -> bool:
        """Whether it has come to the Hall to heal, or stands where its goal needs it next."""
        view, hero, stage = self.view, self.hero, self.view.stage
        if hero.place == HALL and hero.wounds > 1 and view.hall_heals:
            return view.table.turn.moved
        is_site = stage and view.plot and hero.place in goals.places_of(stage, view.plot)
        return bool(is_site and stage and (stage.task or stage.hold or stage.gather)) and hero.wounds < 3

    def entries(self) -> list[Entry]:
        def order(act: Act) -> tuple[bool, int, int]:
            way_out = act in self.errands and self.errands[act][1] == "escape"
            rank = self.ORDER.index(act.verb) if act.verb in self.ORDER else len(self.ORDER)
            return not way_out, rank, [*self.errands, act].index(act)

        entries = [self._entry(act) for act in sorted(self.acts, key=order)]
        if self.is_where_it_wants and self.view.table.turn.acted:
            entries = [entry._replace(main=False) if entry.act.verb in MOVES else entry for entry in entries]
        if self.view.table.turn.acted and all(self._can_be_kept(e.act) for e in entries if e.main and e.act != END):
            entries = [entry._replace(main=entry.act == END) for entry in entries]
        if sum(entry.main for entry in entries) > 1:
            return entries
        leftovers = [entry for entry in entries if not entry.main and self._cannot_wait(entry.act)][:MOST_LEFTOVERS]
        listed = [entry._replace(main=True) for entry in leftovers]
        return listed + [entry for entry in entries if entry not in leftovers]

    @cached_property
    def _likely_powers(self) -> list[Act]:
        """The best few targets of each power. The traitor is shown every power, and a hero those that would help."""
        view, nav = self.view, self.nav
        values = {a: card_use.use_value(nav, a) for a in nav.acts["use"] if view.pack.cards[a.what].kind == "power"}
        ranked = sorted((act for act in values if values[act] > 0 or view.side == "evil"), key=lambda act: -values[act])
        return [act for at, act in enumerate(ranked) if sum(a.what == act.what for a in ranked[:at]) < MOST_CARDS]

    @cached_property
    def _distinct_fights(self) -> list[Act]:
        """The best of each set of like fights: haunt monsters of a kind, and in a haunt, shots at idle stacks."""
        view, hero, best = self.view, self.hero, dict[object, Act]()
        nav, foes = self.nav, view.table.foes

        def appeal(act: Act) -> tuple[float, ...]:
            win, hurt = fighting.best_chances(view, hero, act.what)
            return win - hurt, foes[act.what].hits if act.what in foes else 0

        for act in sorted(nav.acts["fight"], key=appeal, reverse=True):
            is_here, foe = view.place_of(act.what) == hero.place, foes.get(act.what)
            is_idle = (
                view.table.haunt and act.what in view.table.stacks and not objectives.needs_fighting(nav, act.what)
            )
            best.setdefault((foe.kind, foe.stunned, is_here) if foe else is_here if is_idle else act, act)
        return list(best.values())

    def _can_be_kept(self, act: Act) -> bool:
        """Whether it is the use of a card that is better saved, and so no reason to keep a turn open."""
        if act.verb != "use" or self.view.pack.cards[act.what].kind == "power":
            return False
        return card_use.use_value(self.nav, act) <= 0

    def _harms_own_monster(self, act: Act) -> bool:
        use = self.view.pack.cards[act.what].use
        return self.view.side == "evil" and act.whom in self.view.table.foes and bool(use and use.target == "monster")

    def _cannot_wait(self, act: Act) -> bool:
        """Whether an unlikely choice is worth listing when the only likely one is to end the turn."""
        view, hero, heroes = self.view, self.hero, self.view.table.heroes
        match act.verb:
            case "buy" | "spend":
                return bool(view.battle_at_end(hero, hero.place))
            case "use":  # one that can be used on oneself in battle will be offered then
                return act.whom not in ("", hero.id, *view.table.stacks) and not self._harms_own_monster(act)
            case "fight" if act.what in heroes:
                return not (heroes[act.what].bot or view.table.haunt) and heroes[act.what].place == hero.place
            case "give" | "ask" if heroes[act.whom].bot and view.pack.cards[act.what].kind != "quest":
                giver, taker = (hero, heroes[act.whom]) if act.verb == "give" else (heroes[act.whom], hero)
                return deals.is_good_trade(view, giver, act.what, taker)
            case "go" | "explore" | "ride" | "cross":
                return not self.is_where_it_wants
        return True

    def _landmarks(self) -> list[tuple[str, str]]:
        """Places worth walking to, each with the key of its reason."""
        view, table, hero = self.view, self.view.table, self.hero
        nav = self.nav
        marks = [(HALL if table.slayer else "", "escape"), (view.place_of(self.heading), "heading")]
        if (stage := view.stage) and view.plot:
            wanted = stage.bring.what if stage.bring else ""
            marks += [
                (place, "goal")
                for place in sorted(goals.places_of(stage, view.plot), key=nav.distance)
                if not stage.escort and (not wanted or wanted in hero.cards)
            ]
            marks += [(place, "item") for place in self.distances if wanted in table.face_up.get(place, ())]
            marks += [(foe.place, "enemy") for foe in table.foes.values() if foe.kind == stage.slay]
            friends = view.present(view.side)
            marks += [(other.place, "guide") for other in friends if view.protected_item(other)]
        has_clock = table.haunt and view.pack.haunts[table.haunt].clock.winner == view.side
        if has_clock and (not stage or stage.kill) and (refuge := objectives.keep_away(nav)):
            marks.append((refuge.what, "away"))
        enemies = (other for other in view.present() if view.side_of(other.id) != view.side)
        quarry = [other.place for other in enemies if view.side == "evil" or objectives.wants_dead(nav, other.id)]
        marks += [(place, "enemy") for place in sorted(quarry, key=nav.distance)]
        if view.side == "heroes" and stage:
            marks += [(foe.place, "monster") for foe in table.foes.values() if view.kind_of(foe).main]
        is_worth_healing = hero.wounds > 1 or (hero.wounds and nav.distance(HALL) <= table.turn.moves)
        marks.append((HALL if is_worth_healing and view.hall_heals else "", "heal"))
        if table.mode == "dungeon" and not table.slayer:
            deepest = table.house.floors[-1]
            marks += [(THRONE_ROOM, "enemy"), (table.house.way_down, "way_down")]
            if BASEMENT_STAIRS not in table.house.tiles:
                marks.append((FOYER, "search"))
            elif view.floor_of(hero) != deepest:
                marks += [(place, "deeper") for place in self.distances if table.house.floor_of(place) == deepest][:1]
        if table.mode == "haunt" and not table.haunt:
            marks += self._other_floors()
        if not self.doors and not table.haunt and THRONE_ROOM not in table.house.tiles:
            marks += [(place, "doors") for place in self.distances if view.doors_from(place)][:1]
        return [(place, why) for place, why in marks if place in self.distances and place != hero.place]

    def _other_floors(self) -> list[tuple[str, str]]:
        """The way to each floor that is less explored than this one, and has no door within this turn's moves."""
        view, house = self.view, self.view.table.house
        explored = {floor: view.explored_on(floor) - objectives.STARTING_ROOMS[floor] for floor in house.floors}
        listed = {house.floor_of(act.whom) for act in self.doors} | {view.floor_of(self.hero)}
        marks = []
        for floor in (floor for floor in view.table.growing if floor not in listed):
            if explored[floor] <= max(-(floor == "ground"), explored[view.floor_of(self.hero)] - FEW_ROOMS):
                doors = (place for place in self.distances if house.floor_of(place) == floor and view.doors_from(place))
                door = next(doors, "")
                marks += [(door, "floor")] if door else [(FOYER, "search")] * (view.explored_on("ground") > 4)
        return marks

    def _errands(self) -> dict[Act, tuple[str, str]]:
        errands: dict[Act, tuple[str, str]] = {}
        for place, why in self._landmarks():
            if len(errands) < MOST_WALKS and (act := walks.step_toward(self.view, self.hero.place, self.acts, place)):
                errands.setdefault(act, (place, why))
                is_risky = len(errands) == 1 and walks.battle_after(self.view, self.hero, act)
                if is_risky and (calm := self.nav.toward([place], warily=True)):
                    errands.setdefault(calm, (place, "calm"))
        return errands

    def _entry(self, act: Act) -> Entry:
        view, hero = self.view, self.hero
        match act.verb:
            case "go":
                return self._walk(act)
            case "explore":
                key = "explore" + "_down" * (act.what == "down") + "_there" * (act.whom != hero.place)
                floor = view.table.house.floor_of(act.whom)
                elsewhere = suffix("menu.on_floor", floor != view.floor_of(hero), floor=term(floor))
                return Entry(act, _label(view, act, key) + elsewhere, act in self.doors)
            case "fight":
                return self._fight(act)
            case "use" if view.pack.cards[act.what].kind == "power":
                return Entry(act, _use_label(view, hero, act), act in self._likely_powers)
            case "use":
                use = view.pack.cards[act.what].use
                first = next(other for other in self.acts if (other.verb, other.what) == ("use", act.what))
                likely = bool(use and not use.in_battle and (act == first or use.target == "character"))
                patient = view.table.heroes.get(act.whom)
                is_escape = use and any(effect.move_to for effect in use.effects)
                is_early = bool((patient or hero).wounds < 2 and (patient or is_escape) and self._can_be_kept(act))
                return Entry(
                    act, _use_label(view, hero, act), likely and not (is_early or self._harms_own_monster(act))
                )
            case "take" if act.what == trading.FACE_DOWN:
                warning = suffix("menu.one_pick_up", objectives.forfeits_prize(self.nav, act))
                return Entry(act, say("menu.take_loot", count=view.table.face_down[hero.place]) + warning)
            case "buy":
                payment = trading.cheapest_payment(view, hero)
                plain = not any(trading.has_power(view, hero, card) for card in payment)
                return Entry(act, say("menu.buy", cards=names(view, payment)), plain and not view.table.slayer)
            case "search":
                chance, size = percent(stairs.search_chance(view, hero)), view.battle_at_end(hero, hero.place)
                return Entry(act, say("menu.search", chance=chance) + self._warning(size))
            case "work" | "cross":
                roll = view.room(hero.place).crossing if act.verb == "cross" else view.stage and view.stage.task
                assert roll
                chance = percent(bonuses.trait_chance(view, hero, roll.using, roll.needs))
                task = view.stage.label if view.stage else ""
                return Entry(act, _label(view, act, task=task, using=term(roll.using), needs=roll.needs, chance=chance))
            case "rest":
                useful = hero.wounds or hero.flipped or view.hurt_stats(hero) or view.loot_at(hero.place) > 1
                return Entry(
                    act, say("menu.rest"), bool(useful or (view.table.haunt and view.battle_at_end(hero, hero.place)))
                )
            case "end":
                size = view.battle_at_end(hero, hero.place)
                label = say("menu.end_here" if size else "menu.end") + self._warning(size)
                return Entry(act, label + suffix("menu.search_later", self._must_wait_to_search()))
            case "give":
                return Entry(act, _label(view, act) + _fatal_warning(view, hero, act.what), main=False)
        return Entry(act, _label(view, act), act.verb in self.ORDER)

    def _warning(self, size: int) -> str:
        return suffix("menu.gather" if self.view.table.turn.done_fighting else "menu.meet", size, count=size)

    def _must_wait_to_search(self) -> bool:
        view, table = self.view, self.view.table
        needed = not table.haunt and (table.mode == "dungeon" or view.explored_on(view.floor_of(self.hero)) > 4)
        needed |= HALL not in self.distances
        return needed and Act("search") not in self.acts and stairs.can_search(view, self.hero.place)

    def _walk(self, act: Act) -> Entry:
        view = self.view
        label, size = _label(view, act, count=self.distances[act.what]), walks.battle_after(view, self.hero, act)
        warning = suffix("menu.turn_ends", size, place=name(view, act.what)) + self._warning(size)
        if act in self.errands:
            place, why = self.errands[act]
            sought = why == "heading" and self.heading != place
            enemies = [other.id for other in view.heroes_at(place) if view.side_of(other.id) != view.side]
            whom = self.heading if sought else enemies[0] if enemies and why == "enemy" else ""
            reason = say(f"menu.why_{'sought' if whom else why}", whom=name(view, whom), stop=name(view, act.what))
            key = "menu.errand" if place == act.what else "menu.errand_part"
            label = say(key, walk=label, place=name(view, place), why=reason, count=self.distances[place])
            return Entry(act, label + warning)
        return Entry(
            act,
            label + warning,
            self.distances[act.what] == 1 and not (self.doors or self.errands or self.is_where_it_wants),
        )

    def _fight(self, act: Act) -> Entry:
        view, table = self.view, self.view.table
        battle = battles.battle_with(table, self.hero.id, act.what)
        opponent = odds.opponent_in(view, battle)
        assert opponent
        key = "fight" if opponent.place == self.hero.place else "shoot"
        hits_back = key == "shoot" and not opponent.rolls and not odds.is_out_of_reach(view, self.hero, opponent)
        alone = max(_likely_tactics(view, battle, opponent).values(), default=0)
        helped = hiring.chance_with_help(view, battle, opponent)
        win = say("menu.to_win", win=percent(alone)) + suffix(
            "menu.with_help", alone < min(helped, LONG_ODDS), win=percent(helped)
        )
        win += suffix("menu.hits_back", hits_back, count=opponent.range)
        label = say(f"menu.{key}", what=name(view, opponent.id), place=name(view, opponent.place), win=win)
        is_friend = act.what in table.heroes and view.side_of(act.what) == view.side
        is_hopeless = act.what in table.foes and max(alone, helped) < fighting.LONG_SHOT
        return Entry(act, label, act in self._distinct_fights and not (is_friend or is_hopeless))
