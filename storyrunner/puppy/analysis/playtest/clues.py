"""Finding the questions that best play may as well ask at once. Leaving them for later then needs no worlds."""

from collections.abc import Iterable, Iterator, Sequence

from storyrunner.puppy.rules.actions import Ask
from storyrunner.puppy.rules.model import (
    SUCCESS,
    And,
    Derive,
    Emit,
    Expr,
    If,
    Is,
    Not,
    Or,
    Rule,
    Set,
    Statement,
    Tell,
    Variable,
    statements,
    variables_in,
)


def harmless_questions(rules: Sequence[Rule], every: Iterable[Statement], settle: Sequence[Statement]) -> list[bool]:
    """For each rule, whether it is a question that only sets flags which can open a way and do nothing else.

    `every` has all the rules' statements, and `settle` is the block that ends every free action.
    """
    flags = [_flags_set(rule, settle) for rule in rules]
    risky = set[Variable]()
    for one in every:
        if isinstance(one, If):
            risky.update(variable for guard, _ in one.cases for variable in variables_in(guard))
        elif isinstance(one, Derive) or (isinstance(one, Set) and one.value is not True):
            risky.add(one.variable)
    wanted = set[Variable]().union(*flags) - risky
    if not wanted:
        return [False] * len(rules)
    for expr in {expr for rule in rules for expr in (*rule.fatal.values(), *(one.guard for one in rule.shifts))}:
        risky.update(variables_in(expr))
    for rule, own in zip(rules, flags, strict=True):
        # A question with one flag to give loses nothing by being shut once that is set.
        risky |= set(_wanted_false(rule.guard)) - (own if len(own) == 1 else set())
    return [bool(own) and own.isdisjoint(risky) for own in flags]


def _flags_set(rule: Rule, settle: Sequence[Statement]) -> set[Variable]:
    """Empty unless it is a question that does nothing else."""
    if not isinstance(rule.action, Ask):
        return set()
    own = [one for one in statements(rule.deed(SUCCESS), set(statements(settle))) if not isinstance(one, Emit | Tell)]
    sets = [one for one in own if isinstance(one, Set) and one.variable.field == "facts" and one.value is True]
    return {one.variable for one in sets} if len(sets) == len(own) else set()


def _wanted_false(expr: Expr, negated: bool = False) -> Iterator[Variable]:
    match expr:
        case Is(variable, values) if (False in values) != negated:
            yield variable
        case Not(term):
            yield from _wanted_false(term, not negated)
        case And(terms) | Or(terms):
            for term in terms:
                yield from _wanted_false(term, negated)
