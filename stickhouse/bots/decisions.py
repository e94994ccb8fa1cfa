"""A bot's answer to each kind of question."""

from collections.abc import Sequence

from stickhouse.bots import deals, fighting
from stickhouse.bots.turn import take_turn
from stickhouse.bots.values import card_value, effects_value
from stickhouse.content.model import STATS
from stickhouse.engine import steps
from stickhouse.engine.rules import Rules, View
from stickhouse.engine.state import Hero, State
from stickhouse.engine.steps import Act


def move(rules: Rules, state: State) -> Act:
    """A bot's choice for whoever must decide."""
    return choose(rules.view(state, rules.actor(state)), rules.legal(state))


def choose(view: View, acts: Sequence[Act]) -> Act:
    question, heroes = view.question, view.table.heroes
    match question:
        case steps.TakeTurn():
            return take_turn(view, heroes[question.who], acts)
        case steps.Battle():
            return fighting.in_battle(view, question, acts)
        case steps.MoveFoe():
            return fighting.move_foe(view, question, acts)
        case steps.Spoils():
            return fighting.spoils(view, question, acts)
        case steps.Truce():
            return Act("spare")
        case steps.SplitDamage():
            return max(acts, key=lambda act: _left_after(heroes[question.who], act.what.split()))
        case steps.Recover():
            return max(acts, key=lambda act: _need(heroes[question.who], act.what))
        case steps.SecondChance():
            return _second_chance(view, question, acts)
        case steps.Choose():
            worths = [effects_value(view, heroes[question.who], branch.then) for branch in question.branches]
            return acts[worths.index(max(worths))]
        case steps.ChooseFloor():
            return Act("floor", "ground")
        case steps.Request():
            return deals.answer_request(view, question)
        case steps.Offer():
            return deals.answer_offer(view, question, acts)
        case steps.Counteroffer():
            return deals.answer_counteroffer(view, question)
        case steps.PlayMonster():
            return _play_monster(view, question, acts)
        case steps.Pay():
            return min(acts, key=lambda act: card_value(view, heroes[question.who], act.what))
    raise ValueError("this seat has nothing to answer")


def _left_after(hero: Hero, losses: list[str]) -> float:
    """How well off those losses leave it. A point matters more the fewer are left, and Speed most."""
    left = {stat: hero.stats[stat] - losses.count(stat) for stat in STATS}
    return -sum((1.3 if stat == "speed" else 1) / max(value, 0.5) for stat, value in left.items())


def _need(hero: Hero, what: str) -> float:
    return next((3.5 - hero.stats[stat] + hero.minimum(stat) for stat in STATS if stat == what), hero.wounds)


def _second_chance(view: View, question: steps.SecondChance, acts: Sequence[Act]) -> Act:
    """Take any reroll, but keep what is used up for a roll that matters."""
    hero, trial = view.table.heroes[question.who], question.trial
    at_stake = effects_value(view, hero, trial.roll.passed) - effects_value(view, hero, trial.roll.failed)
    for act in acts[1:]:
        card = view.pack.cards.get(act.what)
        if (card and card.rerolls) or trial.kind == "task" or at_stake >= 2.5:
            return act
    return acts[0]


def _play_monster(view: View, step: steps.PlayMonster, acts: Sequence[Act]) -> Act:
    """The weakest against a friend who is hurt or has a haunt to win, and otherwise the strongest."""
    victim, monsters = view.table.heroes[step.deal.who], view.pack.monsters
    spare = view.side_of(victim.id) == view.side and (view.table.haunt or victim.wounds >= 2)
    return (min if spare else max)(acts, key=lambda act: monsters[act.what].attack + monsters[act.what].defence)
