"""Rolls against a number, and the cards that can rescue one that fails."""

from stickhouse.content.model import Scope
from stickhouse.engine import bonuses, goals
from stickhouse.engine.events import Modifier, Rolled, Unlocked, Used
from stickhouse.engine.inventory import discard_card
from stickhouse.engine.play import BETRAYAL_DIE, D12, Play
from stickhouse.engine.steps import Act, Resolve, SecondChance, Trial

ACCEPT, USE_KEPT = Act("accept"), Act("use", "kept")


def attempt(play: Play, trial: Trial) -> None:
    hero, roll = play.hero(trial.who), trial.roll
    key = next((card.id for card in play.holdings(hero) if card.opens_locks), None) if roll.lock else None
    if key:
        play.handle(hero, key)
        play.tell(Unlocked(hero.id, key))
        _conclude(play, trial, passed=True)
        return
    scopes: list[Scope] = ["events"] if trial.kind == "event" else []
    if roll.trap:
        scopes.append("traps")
    if trial.kind == "stairs":
        helps = bonuses.d12_modifiers(play, hero, "stairs")
        modifiers = tuple(Modifier(modifier.source, -modifier.amount) for modifier in helps)
        faces = play.roll(hero.id, D12, 1, "search for stairs")
    elif roll.using == "d12":
        modifiers = bonuses.d12_modifiers(play, hero, "trait_rolls", *scopes)
        faces = play.roll(hero.id, D12, 1, f"roll ({play.pack.names[trial.source]})")
    else:
        modifiers = bonuses.trait_modifiers(play, hero, *scopes)
        purpose = f"{roll.using.title()} roll ({play.pack.names[trial.source]})"
        faces = play.roll(hero.id, BETRAYAL_DIE, bonuses.trait_dice(hero, roll.using, modifiers), purpose)
    play.handle(hero, *(modifier.source for modifier in modifiers))
    _judge(play, trial, faces, modifiers)


def _passes(trial: Trial, total: int) -> bool:
    return total <= trial.roll.needs if trial.kind == "stairs" else total >= trial.roll.needs


def _judge(play: Play, trial: Trial, faces: tuple[int, ...], modifiers: tuple[Modifier, ...]) -> None:
    total, roll = sum(faces) + bonuses.total(modifiers), trial.roll
    passed, side = _passes(trial, total), play.side_of(trial.who) if trial.kind == "task" else None
    low_wins = trial.kind == "stairs"
    play.tell(Rolled(trial.who, trial.source, roll.using, faces, modifiers, total, roll.needs, passed, low_wins, side))
    if passed:
        _conclude(play, trial, passed=True)
    else:
        play.then(SecondChance(trial.who, trial, faces, modifiers))


def _conclude(play: Play, trial: Trial, passed: bool) -> None:
    if trial.kind == "task" and passed:
        goals.score(play, play.side_of(trial.who), play.hero(trial.who).place)
    play.then(Resolve(trial.who, trial.source, trial.roll.passed if passed else trial.roll.failed))


def second_chances(play: Play, step: SecondChance) -> list[Act]:
    """Accepting the failure, and each card or kept roll that could turn it into a success."""
    hero, trial = play.hero(step.who), step.trial
    is_d12, extra = trial.roll.using == "d12", bonuses.total(step.modifiers)
    best_face = D12.low if trial.kind == "stairs" else D12.high if is_d12 else BETRAYAL_DIE.high
    total = sum(step.faces) + extra
    acts = [ACCEPT]
    for card in play.holdings(hero):
        may_reroll = card.rerolls and _passes(trial, total - min(step.faces, default=0) + best_face) and step.faces
        may_rescue = card.rescues and not is_d12 and _passes(trial, total + card.rescues)
        if (may_reroll or may_rescue) and not play.is_flipped(hero, card.id):
            acts.append(Act("use", card.id))
    kept = hero.kept_d12 if is_d12 else hero.kept_trait
    return [*acts, USE_KEPT] if kept is not None and _passes(trial, kept + extra) else acts


def take_second_chance(play: Play, step: SecondChance, act: Act) -> None:
    hero, trial = play.hero(step.who), step.trial
    is_d12 = trial.roll.using == "d12"
    if act == ACCEPT:
        _conclude(play, trial, passed=False)
    elif act == USE_KEPT:
        kept = Modifier("", (hero.kept_d12 if is_d12 else hero.kept_trait) or 0, "kept")
        hero.kept_d12, hero.kept_trait = (None, hero.kept_trait) if is_d12 else (hero.kept_d12, None)
        _judge(play, trial, (), (kept, *step.modifiers))
    else:
        card = play.pack.cards[act.what]
        play.tell(Used(hero.id, card.id, ""))
        if card.rerolls:
            play.handle(hero, card.id)
            hero.flipped += (card.id,)
            again = play.roll(hero.id, D12 if is_d12 else BETRAYAL_DIE, 1, f"reroll ({card.name})")
            _judge(play, trial, (*sorted(step.faces)[1:], *again), step.modifiers)
        else:
            discard_card(play, hero, card.id, used=True)
            _judge(play, trial, step.faces, (*step.modifiers, Modifier(card.id, card.rescues)))
