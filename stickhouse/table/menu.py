"""The legal answers as a numbered list. The likely ones come first, and `more` shows the rest."""

from collections.abc import Sequence
from itertools import compress

from msgspec.structs import replace

from stickhouse.bots import fighting
from stickhouse.bots.values import card_value
from stickhouse.content.model import Roll
from stickhouse.engine import battles, goals, hiring, odds, powers, steps, trading
from stickhouse.engine.rules import View
from stickhouse.engine.state import Foe, Hero
from stickhouse.engine.steps import Act
from stickhouse.engine.turns import END
from stickhouse.table import card_text, walks
from stickhouse.table.entries import LONG_ODDS, MOST_CARDS, Entry, act_label, fatal_warning, likely_tactics, use_label
from stickhouse.table.turn_menu import TurnMenu
from stickhouse.table.words import capital, joined, name, percent, say, suffix, term

MOST_HIRES = 2
WORTH_MORE_HELP = 0.75  # once some has been bought
WORTH_A_WOUND = 4  # a card that boosts, raises a stat or belongs to the haunt
GOOD_D12 = 7  # better than a throw


def menu(view: View, acts: Sequence[Act], heading: str = "") -> list[Entry]:
    question = view.question
    assert question
    if isinstance(question, steps.TakeTurn):
        entries = TurnMenu(view, view.table.heroes[question.who], acts, heading).entries()
    elif isinstance(question, steps.Battle):
        entries = _battle_menu(view, question, acts)
    elif isinstance(question, steps.MoveFoe):
        entries = _foe_menu(view, question, acts)
    else:
        unlikely = _unlikely(view, question, acts)
        entries = [Entry(act, _answer_label(view, question, act), act not in unlikely) for act in acts]
    ordered = sorted(entries, key=lambda entry: not entry.main)
    return [entry._replace(label=capital(entry.label)) for entry in ordered]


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
                act, act_label(view, act, place=name(view, view.place_of(act.what))) + _strike_odds(view, foe, act)
            )
        if act in toward and toward[act] != act.what:
            return Entry(act, act_label(view, Act("go", act.what, toward[act]), "foe_toward"))
        return Entry(act, act_label(view, act, f"foe_{act.verb}"), act in toward or (act.verb == "end" and is_posted))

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
            return act_label(view, act, now=value)
        case steps.Choose():
            branch = question.branches[int(act.what) - 1]
            return f"{branch.label}: {card_text.effects_text(view, branch.then)}"
        case steps.SecondChance() if act.verb == "accept":
            return act_label(view, act) + _stakes(view, question.trial.roll)
        case steps.SecondChance() if act.what in view.pack.cards:
            return act_label(view, act, "reroll" if view.pack.cards[act.what].rerolls else "rescue")
        case steps.SecondChance() if act.verb == "use":
            return say("menu.kept", total=hero.kept_d12 if question.trial.roll.using == "d12" else hero.kept_trait)
        case steps.Spoils():
            return act_label(view, act, count=battles.spoils_damage(question), harm=question.harm)
        case steps.Pay():
            return act_label(view, act, count=view.drool(act.what, hero.id))
        case steps.Offer() | steps.Counteroffer():
            return act_label(view, act, f"{type(question).__name__.lower()}_{act.verb}")
        case steps.Request(use=True):
            return say(f"menu.favour_{act.verb}")
        case steps.Request() if act.verb == "yes":
            return act_label(view, act) + fatal_warning(view, hero, question.card)
        case steps.PlayMonster():
            return act_label(view, act, figures=card_text.monster_text(view, act.what))
        case steps.Truce():
            return say(f"menu.truce_{act.verb}")
    return act_label(view, act)


def _stakes(view: View, roll: Roll) -> str:
    """What failing that roll does, or else what it forfeits."""
    for key, effects in (("stakes", roll.failed), ("missed", roll.passed)):
        if not all(effect.say for effect in effects):
            return suffix(f"menu.{key}", effects=card_text.effects_text(view, effects))
    return ""


def _battle_menu(view: View, battle: steps.Battle, acts: Sequence[Act]) -> list[Entry]:
    """The best chance first, and no shtick that another outdoes. Aid is listed as the odds call for it."""
    hero, entries = view.table.heroes[battle.who], list[Entry]()
    opponent, rated = odds.opponent_in(view, battle), odds.rated_tactics(view, battle)
    assert opponent
    key = "snipe" if odds.is_out_of_reach(view, hero, opponent) else ""
    likely = likely_tactics(view, battle, opponent)
    for tactic, win, loss in rated:
        act = Act(tactic.stance, tactic.shtick)
        if act not in acts:  # the rules keep only one way to lose for certain
            continue
        note = say("menu.by_stat", stat=term(tactic.stat)) if tactic.stat else f"{tactic.bonus:+}"
        note += suffix("menu.flips", tactic.flips) + suffix("menu.reaches", _answers_a_shot(view, battle, act))
        label = act_label(view, act, key, note=note, win=percent(win), loss=percent(loss))
        entries.append(Entry(act, label, tactic in likely))
    best, vital = rated[0][1], fighting.has_high_stakes(view, battle, opponent)
    in_need = fighting.is_worth_aid(view, battle, opponent, best)
    may_top_up = in_need or (bool(battle.help) and best < WORTH_MORE_HELP)
    plain = next((tactic for tactic in likely if not tactic.stat), None)
    for act, main in _hires(view, hero, [act for act in acts if act.verb == "hire"], best, vital, may_top_up):
        bonus = hiring.HELP_PER_FACE * view.drool(act.what, act.whom)
        win = odds.chances(view, battle, opponent, replace(plain, bonus=plain.bonus + bonus))[0] if plain else 0
        entries.append(
            Entry(act, act_label(view, act, bonus=bonus) + suffix("menu.helped", win, win=percent(win)), main)
        )
    for act in (act for act in acts if act.verb in ("use", "ask")):
        if act.what in view.pack.cards:
            entries.append(Entry(act, use_label(view, hero, act), in_need))
        else:
            is_good = (hero.kept_d12 or 0) >= GOOD_D12
            entries.append(Entry(act, say("menu.kept", total=hero.kept_d12), in_need and is_good))
    return entries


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
