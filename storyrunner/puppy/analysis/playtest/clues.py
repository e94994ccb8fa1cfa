"""Finding the *clues*: questions to ask, and things to take, that best play may as well have at once.

Leaving them for later then needs no worlds. A clue is free, and only sets facts that stay set and can only open a way.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from storyrunner.puppy.rules.actions import Ask, Take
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
    is_,
    variables_in,
)


def clues(
    rules: Sequence[Rule], every: Iterable[Statement], settle: Sequence[Statement], changing: Collection[Variable]
) -> list[bool]:
    """For each rule, whether it is one. `every` has all their statements, and `settle` ends each free action."""
    gains = [
        _gains([one for one in rule.deed(SUCCESS) if one not in settle], changing)
        if isinstance(rule.action, Ask | Take)
        else None
        for rule in rules
    ]
    risky = set[Variable]()
    for one in every:
        if isinstance(one, If) and _gains([one], changing) is None:
            risky.update(variable for guard, _ in one.cases for variable in variables_in(guard))
        elif isinstance(one, Derive) or (isinstance(one, Set) and one.value is not True):
            risky.add(one.variable)
    for expr in {expr for rule in rules for expr in (*rule.fatal.values(), *(one.guard for one in rule.shifts))}:
        risky.update(variables_in(expr))
    for rule, own in zip(rules, gains, strict=True):
        # A rule with one fact to give loses nothing by being shut once that is set.
        risky |= set(_wanted_false(rule.guard)) - (own if own and len(own) == 1 else set())
    return [bool(own and own.isdisjoint(risky)) for own in gains]


def _gains(block: Iterable[Statement], changing: Collection[Variable]) -> set[Variable] | None:
    """The facts that it leaves set, whatever they were. None if it does anything else."""
    found = set[Variable]()
    for one in block:
        match one:
            case Set(variable, True) if variable.field == "facts":
                found.add(variable)
            case If([(guard, inner)]) if (given := _gains(inner, changing)) and [guard] == [
                is_(v, False) for v in given
            ]:
                found |= given
            case Set(variable) if variable not in changing:
                pass
            case Emit() | Tell():
                pass
            case _:
                return None
    return found


def _wanted_false(expr: Expr, negated: bool = False) -> Iterator[Variable]:
    """The variables that may make it fail by becoming true."""
    match expr:
        case Is(variable, values) if (False in values) != negated:
            yield variable
        case Not(term):
            yield from _wanted_false(term, not negated)
        case And(terms) | Or(terms):
            sufficient = terms if isinstance(expr, Or) and not negated else ()
            for term in terms:
                yield from (one for one in _wanted_false(term, negated) if is_(one, True) not in sufficient)
