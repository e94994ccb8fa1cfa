"""The legal answers as a numbered list. The likely ones come first, and `more` shows the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from stickhouse.bots.values import card_value
from stickhouse.engine import battles, bonuses, goals, odds, powers, stairs, steps, trading
from stickhouse.engine.health import FATAL_WOUNDS
from stickhouse.engine.house import BASEMENT_STAIRS, FLOORS, FOYER, HALL, THRONE_ROOM
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act
from stickhouse.table import card_text, walks
from stickhouse.table.words import capital, joined, name, names, percent, say, suffix, term

MOST_DOORS, MOST_HIRES, MOST_WALKS, MOST_LEFTOVERS = 4, 2, 4, 4
LONG_ODDS, SAFE_ODDS = 0.4, 0.8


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
        entries = [Entry(act, _foe_label(view, act), act.verb != "go" or len(acts) < 9) for act in acts]
    else:
        entries = [Entry(act, _answer_label(view, question, act)) for act in acts]
    ordered = sorted(entries, key=lambda entry: not entry.main)
    return [entry._replace(label=capital(entry.label)) for entry in ordered]


def _label(view: View, act: Act, key: str = "", **more: object) -> str:
    return say(f"menu.{key or act.verb}", what=name(view, act.what), whom=name(view, act.whom), **more)


def _foe_label(view: View, act: Act) -> str:
    if act.verb == "strike":
        return _label(view, act, place=name(view, view.table.heroes[act.what].place))
    return _label(view, act, f"foe_{act.verb}")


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
        case steps.SecondChance() if act.what in view.pack.cards:
            return _label(view, act, "reroll" if view.pack.cards[act.what].rerolls else "rescue")
        case steps.SecondChance() if act.verb == "use":
            return say("menu.kept", total=hero.kept_d12 if question.trial.roll.using == "d12" else hero.kept_trait)
        case steps.Spoils():
            return _label(view, act, count=battles.spoils_damage(question), harm=question.harm)
        case steps.Pay():
            return _label(view, act, count=view.drool(act.what, hero.id))
        case steps.Truce():
            return say(f"menu.truce_{act.verb}")
    return _label(view, act)


def _use_label(view: View, hero: Hero, act: Act) -> str:
    target = "" if act.whom == hero.id else powers.target_of(view, act)
    effects = card_text.effects_text(view, odds.boosted_effects(view, hero, view.pack.cards[act.what]))
    return _label(view, Act("use", act.what, target), "use_on" if target else "use", effects=effects)


def has_high_stakes(view: View, battle: steps.Battle) -> bool:
    """Against a character, a haunt's monster or Xykon, or with one Wound to go."""
    opponent = odds.opponent_in(view, battle)
    assert opponent
    last_wound = view.table.heroes[battle.who].wounds == FATAL_WOUNDS - 1
    return opponent.rolls or opponent.haunts or "overlord" in opponent.abilities or last_wound


def _battle_menu(view: View, battle: steps.Battle, acts: Sequence[Act]) -> list[Entry]:
    """The best chance first, and no shtick that another outdoes. Aid is offered as the odds call for it."""
    hero, entries = view.table.heroes[battle.who], list[Entry]()
    opponent, rated = odds.opponent_in(view, battle), odds.rated_tactics(view, battle)
    key = "snipe" if opponent and odds.is_out_of_reach(view, hero, opponent) else ""
    worthwhile = odds.worthwhile_tactics(view, battle, rated)
    for tactic, win, loss in rated:
        act = Act(tactic.stance, tactic.shtick)
        if act not in acts:  # the rules keep only one way to lose for certain
            continue
        note = say("menu.by_stat", stat=term(tactic.stat)) if tactic.stat else f"{tactic.bonus:+}"
        note += suffix("menu.flips", tactic.flips) + suffix("menu.reaches", _answers_a_shot(view, battle, act))
        label = _label(view, act, key, note=note, win=percent(win), loss=percent(loss))
        entries.append(Entry(act, label, tactic in worthwhile))
    best, vital = rated[0][1], has_high_stakes(view, battle) or bool(battle.help)
    entries += _hires(view, hero, [act for act in acts if act.verb == "hire"], best, vital)
    for act in (act for act in acts if act.verb == "use"):
        label = _use_label(view, hero, act) if act.what in view.pack.cards else say("menu.kept", total=hero.kept_d12)
        entries.append(Entry(act, label, best < SAFE_ODDS or vital))
    return entries


def _answers_a_shot(view: View, battle: steps.Battle, act: Act) -> bool:
    """Whether a defender who won with that shtick could hurt a character who attacks from another room."""
    heroes, shtick = view.table.heroes, view.pack.cards.get(act.what)
    distance = battle.challenge and odds.distance_to(view, heroes[battle.who], heroes[battle.against].place)
    return bool(shtick and distance and shtick.range >= distance)


def _hires(view: View, hero: Hero, acts: list[Act], chance: float, vital: bool) -> list[Entry]:
    """The cards that would be missed least come first. One with a power is put forward only in need."""

    def loss(act: Act) -> tuple[bool, int, int]:
        return trading.has_power(view, hero, act.what), view.drool(act.what, hero.id), -view.drool(act.what, act.whom)

    room = 0 if chance >= SAFE_ODDS and not vital else MOST_HIRES if chance >= LONG_ODDS else 2 * MOST_HIRES
    entries, shown = [], set[str]()
    for act in sorted(acts, key=loss):
        spare = vital or chance < LONG_ODDS or not trading.has_power(view, hero, act.what)
        main = spare and act.what not in shown and len(shown) < room
        shown |= {act.what} if main else set()
        entries.append(
            Entry(act, _label(view, act, bonus=trading.HELP_PER_FACE * view.drool(act.what, act.whom)), main)
        )
    return entries


class _TurnMenu:
    ORDER = ("work", "take", "buy", "fight", "use", "explore", "go", "ride", "cross", "search", "rest", "end")

    def __init__(self, view: View, hero: Hero, acts: Sequence[Act], heading: str) -> None:
        self.view, self.hero, self.acts, self.heading = view, hero, acts, heading
        self.distances = view.table.house.distances(hero.place)
        self.doors = sorted((act for act in acts if act.verb == "explore"), key=lambda act: act.what != "down")[
            :MOST_DOORS
        ]
        if view.table.mode == "dungeon":  # the way is down
            here = FLOORS.index(view.floor_of(hero))
            self.doors = [act for act in self.doors if FLOORS.index(view.table.house.floor_of(act.whom)) >= here]
        self.errands = self._errands()
        if view.table.haunt:  # there is more pressing business
            self.doors = []

    def entries(self) -> list[Entry]:
        def order(act: Act) -> tuple[bool, int, bool]:
            way_out = act in self.errands and self.errands[act][1] == "escape"
            rank = self.ORDER.index(act.verb) if act.verb in self.ORDER else len(self.ORDER)
            return not way_out, rank, act not in self.errands

        entries = [self._entry(act) for act in sorted(self.acts, key=order)]
        if sum(entry.main for entry in entries) > 1:
            return entries
        leftovers = [entry for entry in entries if not entry.main and self._cannot_wait(entry.act)][:MOST_LEFTOVERS]
        listed = [entry._replace(main=True) for entry in leftovers]
        return listed + [entry for entry in entries if entry not in leftovers]

    def _cannot_wait(self, act: Act) -> bool:
        """Whether an unlikely choice is worth listing when the only likely one is to end the turn."""
        view, hero, heroes = self.view, self.hero, self.view.table.heroes
        match act.verb:
            case "buy" | "spend":
                return bool(view.battle_at_end(hero, hero.place))
            case "use":  # one that can be used on oneself in battle will be offered then
                return act.whom not in ("", hero.id)
            case "fight" if act.what in heroes:
                return not heroes[act.what].bot and heroes[act.what].place == hero.place
            case "give" | "ask" if heroes[act.whom].bot and view.pack.cards[act.what].kind != "quest":
                gain = card_value(view, heroes[act.whom], act.what) - card_value(view, hero, act.what)
                return (gain if act.verb == "give" else -gain) > 1
        return True

    def _landmarks(self) -> list[tuple[str, str]]:
        """Places worth walking to, each with the key of its reason."""
        view, table, hero = self.view, self.view.table, self.hero
        marks = [(HALL if table.slayer else "", "escape"), (walks.place_of(view, self.heading), "heading")]
        if (stage := view.stage) and view.plot:
            wanted = stage.bring.what if stage.bring else ""
            marks += [(place, "item") for place, pile in sorted(table.face_up.items()) if wanted in pile]
            marks += [
                (place, "goal")
                for place in goals.places_of(stage, view.plot)
                if not stage.escort and (not wanted or wanted in hero.cards)
            ]
            marks += [(foe.place, "enemy") for foe in table.foes.values() if foe.kind == stage.slay]
        marks += [(other.place, "enemy") for other in view.present() if view.side_of(other.id) != view.side]
        marks.append((HALL if hero.wounds and (view.options.hall_heals_in_haunt or not table.haunt) else "", "heal"))
        if table.mode == "dungeon" and not table.slayer:
            deepest = table.house.floors[-1]
            marks += [(THRONE_ROOM, "enemy"), (table.house.way_down, "way_down")]
            if BASEMENT_STAIRS not in table.house.tiles:
                marks.append((FOYER, "search"))
            elif view.floor_of(hero) != deepest:
                marks += [(place, "deeper") for place in self.distances if table.house.floor_of(place) == deepest][:1]
        if not self.doors and not table.haunt and THRONE_ROOM not in table.house.tiles:
            marks += [(place, "doors") for place in self.distances if view.doors_from(place)][:1]
        return [(place, why) for place, why in marks if place in self.distances and place != hero.place]

    def _errands(self) -> dict[Act, tuple[str, str]]:
        errands: dict[Act, tuple[str, str]] = {}
        for place, why in self._landmarks():
            if len(errands) < MOST_WALKS and (act := walks.step_toward(self.view, self.hero.place, self.acts, place)):
                errands.setdefault(act, (place, why))
        return errands

    def _entry(self, act: Act) -> Entry:
        view, hero = self.view, self.hero
        match act.verb:
            case "go":
                return self._walk(act)
            case "explore":
                key = "explore" + "_down" * (act.what == "down") + "_there" * (act.whom != hero.place)
                return Entry(act, _label(view, act, key), act in self.doors)
            case "fight":
                return self._fight(act)
            case "use":
                use = view.pack.cards[act.what].use
                first = next(other for other in self.acts if (other.verb, other.what) == ("use", act.what))
                return Entry(
                    act,
                    _use_label(view, hero, act),
                    bool(use and not use.in_battle and (act == first or use.target == "character")),
                )
            case "take" if act.what == trading.FACE_DOWN:
                return Entry(act, say("menu.take_loot", count=view.table.face_down[hero.place]))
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
                return Entry(act, say("menu.rest"), bool(useful or view.table.haunt))
            case "end":
                size = view.battle_at_end(hero, hero.place)
                label = say("menu.end_here" if size else "menu.end") + self._warning(size)
                return Entry(act, label + suffix("menu.search_later", self._must_wait_to_search()))
        return Entry(act, _label(view, act), act.verb in self.ORDER)

    def _warning(self, size: int) -> str:
        return suffix("menu.gather" if self.view.table.turn.done_fighting else "menu.meet", size, count=size)

    def _must_wait_to_search(self) -> bool:
        view, table = self.view, self.view.table
        needed = table.mode == "dungeon" or HALL not in self.distances
        return needed and Act("search") not in self.acts and stairs.can_search(view, self.hero.place)

    def _walk(self, act: Act) -> Entry:
        view = self.view
        label, size = _label(view, act, count=self.distances[act.what]), walks.battle_after(view, self.hero, act)
        warning = suffix("menu.turn_ends", size, place=name(view, act.what)) + self._warning(size)
        if act in self.errands:
            place, why = self.errands[act]
            sought = why == "heading" and self.heading != place
            reason = say("menu.why_sought" if sought else f"menu.why_{why}", whom=name(view, self.heading))
            key = "menu.errand" if place == act.what else "menu.errand_part"
            label = say(key, walk=label, place=name(view, place), why=reason, count=self.distances[place])
            return Entry(act, label + warning)
        return Entry(act, label + warning, self.distances[act.what] == 1 and not self.doors and not self.errands)

    def _fight(self, act: Act) -> Entry:
        view, table = self.view, self.view.table
        battle = battles.battle_with(table, self.hero.id, act.what)
        opponent = odds.opponent_in(view, battle)
        assert opponent
        key = "fight" if opponent.place == self.hero.place else "shoot"
        hits_back = key == "shoot" and not opponent.rolls and not odds.is_out_of_reach(view, self.hero, opponent)
        alone, helped = odds.rated_tactics(view, battle)[0][1], trading.chance_with_help(view, battle, opponent)
        win = say("menu.to_win", win=percent(alone)) + suffix(
            "menu.with_help", alone < min(helped, LONG_ODDS), win=percent(helped)
        )
        win += suffix("menu.hits_back", hits_back, count=opponent.range)
        label = say(f"menu.{key}", what=name(view, opponent.id), place=name(view, opponent.place), win=win)
        return Entry(act, label, act.what not in table.heroes or view.side_of(act.what) != view.side)
