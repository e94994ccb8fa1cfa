"""The menu of a turn: which of its many legal actions to list, and with what reasons and warnings."""

from collections.abc import Sequence
from functools import cached_property

from stickhouse.bots import card_use, deals, fighting, objectives
from stickhouse.bots.navigation import Navigator
from stickhouse.bots.values import card_value
from stickhouse.engine import battles, bonuses, goals, hiring, odds, stairs, trading
from stickhouse.engine.house import BASEMENT_STAIRS, FLOORS, FOYER, HALL, THRONE_ROOM
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act
from stickhouse.engine.turns import END
from stickhouse.table import walks
from stickhouse.table.entries import LONG_ODDS, MOST_CARDS, Entry, act_label, fatal_warning, likely_tactics, use_label
from stickhouse.table.words import name, names, percent, say, suffix, term

MOVES = ("go", "explore", "ride", "cross")
MOST_WALKS, MOST_TAKES, MOST_LEFTOVERS = 4, 3, 4
FEW_ROOMS = 3  # a floor this far behind the one in hand is pointed out


class TurnMenu:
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
        worth_walking = 2 * hero.stats["speed"] if hero.wounds > 1 else table.turn.moves
        is_worth_healing = hero.wounds > 2 or (hero.wounds and nav.distance(HALL) <= worth_walking)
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
                return Entry(act, act_label(view, act, key) + elsewhere, act in self.doors)
            case "fight":
                return self._fight(act)
            case "use" if view.pack.cards[act.what].kind == "power":
                return Entry(act, use_label(view, hero, act), act in self._likely_powers)
            case "use":
                use = view.pack.cards[act.what].use
                first = next(other for other in self.acts if (other.verb, other.what) == ("use", act.what))
                likely = bool(use and not use.in_battle and (act == first or use.target == "character"))
                patient = view.table.heroes.get(act.whom)
                can_wait = use and any(effect.move_to or effect.unflip for effect in use.effects)
                is_early = bool((patient or hero).wounds < 2 and (patient or can_wait) and self._can_be_kept(act))
                return Entry(act, use_label(view, hero, act), likely and not (is_early or self._harms_own_monster(act)))
            case "take" if act.what == trading.FACE_DOWN:
                warning = suffix("menu.one_pick_up", objectives.forfeits_prize(self.nav, act))
                return Entry(act, say("menu.take_loot", count=view.table.face_down[hero.place]) + warning)
            case "take":
                cards = (other for other in self.nav.acts["take"] if other.what != trading.FACE_DOWN)
                best = sorted(cards, key=lambda other: -card_value(view, hero, other.what))[:MOST_TAKES]
                return Entry(act, act_label(view, act), act in best)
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
                return Entry(
                    act, act_label(view, act, task=task, using=term(roll.using), needs=roll.needs, chance=chance)
                )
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
                return Entry(act, act_label(view, act) + fatal_warning(view, hero, act.what), main=False)
        return Entry(act, act_label(view, act), act.verb in self.ORDER)

    def _warning(self, size: int) -> str:
        return suffix("menu.gather" if self.view.table.turn.done_fighting else "menu.meet", size, count=size)

    def _must_wait_to_search(self) -> bool:
        view, table = self.view, self.view.table
        needed = not table.haunt and (table.mode == "dungeon" or view.explored_on(view.floor_of(self.hero)) > 4)
        needed |= HALL not in self.distances
        return needed and Act("search") not in self.acts and stairs.can_search(view, self.hero.place)

    def _walk(self, act: Act) -> Entry:
        view = self.view
        label, size = act_label(view, act, count=self.distances[act.what]), walks.battle_after(view, self.hero, act)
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
        alone = max(likely_tactics(view, battle, opponent).values(), default=0)
        helped = hiring.chance_with_help(view, battle, opponent)
        win = say("menu.to_win", win=percent(alone)) + suffix(
            "menu.with_help", alone < min(helped, LONG_ODDS), win=percent(helped)
        )
        win += suffix("menu.hits_back", hits_back, count=opponent.range)
        label = say(f"menu.{key}", what=name(view, opponent.id), place=name(view, opponent.place), win=win)
        is_friend = act.what in table.heroes and view.side_of(act.what) == view.side
        can_be_left = act.what in table.foes or (act.what in table.stacks and key == "shoot")
        is_hopeless = can_be_left and max(alone, helped) < fighting.LONG_SHOT
        return Entry(act, label, act in self._distinct_fights and not (is_friend or is_hopeless))
