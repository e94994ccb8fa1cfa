"""The rule model: finite variables, and guarded rules with weighted branches.

`compiler.py` makes these from a story. Play, `check`, the bots and the solver read them, and no story key.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import field
from functools import cached_property
from typing import Literal, NamedTuple

from storyrunner.content.values import identity_class, value_class
from storyrunner.puppy.rules.actions import Action
from storyrunner.puppy.story.model import Modifier, Outcome
from storyrunner.puppy.tables import DIFFICULTIES, Check, Severity, Skill

Value = str | int | bool | None


class Variable(NamedTuple):
    """A field of `World`, or one id's entry in it. `Model.domain` gives its values.

    Two fields are not in `World`. `held` is true while the puppy has that condition, and no block writes it.
    `scratch` is used within one turn, and is None before and after.
    """

    field: str
    id: str = ""


ROOM = Variable("room")
COMPLICATION = Variable("complication")
CONVERSATION = Variable("conversation")
ENDING = Variable("ending")
Read = Callable[[Variable], Value]


@value_class
class Is:
    variable: Variable
    values: frozenset[Value]


@value_class
class Same:
    """Two variables hold the same value. The second is always `ROOM`."""

    first: Variable
    second: Variable


@value_class
class Not:
    term: "Expr"


@value_class
class And:
    terms: tuple["Expr", ...]


@value_class
class Or:
    terms: tuple["Expr", ...]


Expr = Is | Same | Not | And | Or
TRUE, FALSE = And(()), Or(())


def is_(variable: Variable, *values: Value) -> Expr:
    return Is(variable, frozenset(values)) if values else FALSE


def not_(term: Expr) -> Expr:
    if term in (TRUE, FALSE):
        return FALSE if term == TRUE else TRUE
    return term.term if isinstance(term, Not) else Not(term)


def and_(*terms: Expr) -> Expr:
    flat = tuple(inner for term in terms for inner in (term.terms if isinstance(term, And) else (term,)))
    return FALSE if FALSE in flat else flat[0] if len(flat) == 1 else And(flat)


def or_(*terms: Expr) -> Expr:
    flat = tuple(inner for term in terms for inner in (term.terms if isinstance(term, Or) else (term,)))
    return TRUE if TRUE in flat else flat[0] if len(flat) == 1 else Or(flat)


def holds(expr: Expr, read: Read) -> bool:
    match expr:
        case Is():
            return read(expr.variable) in expr.values
        case And():
            return all(holds(term, read) for term in expr.terms)
        case Or():
            return any(holds(term, read) for term in expr.terms)
        case Not():
            return not holds(expr.term, read)
        case Same():
            return read(expr.first) == read(expr.second)


# Statements compare by identity. Rules share them, such as all that follows a turn, so a reader can cache by them.
@identity_class
class Set:
    variable: Variable
    value: Value


@identity_class
class Derive:
    """Sets a variable to a pure function of one or two variables, which is defined for all their values."""

    variable: Variable
    sources: tuple[Variable, ...]
    function: Callable[..., Value]


@identity_class
class If:
    """Runs the first block whose guard holds, if any does."""

    cases: tuple[tuple[Expr, "Block"], ...]


@identity_class
class Roll:
    """Throws a d6. Each face is in exactly one branch."""

    branches: tuple[tuple[tuple[int, ...], "Block"], ...]


@identity_class
class Emit:
    """Reports an event, made of these arguments, with each variable's value in its place. It changes nothing."""

    event: type
    arguments: tuple[Value | Variable, ...] = ()


@identity_class
class Tell:
    """Reports that an authored outcome has taken effect. It changes nothing."""

    outcome: Outcome
    silent: bool = False


Statement = Set | Derive | If | Roll | Emit | Tell
Block = tuple[Statement, ...]


def when(guard: Expr, *block: Statement) -> Block:
    return block if guard == TRUE else () if guard == FALSE or not block else (If(((guard, block),)),)


@value_class
class Verdict:
    """All that the world needs to know of a check. The puppy's side of it is in `dog.py`."""

    severity: Severity | None = None  # None: success, or no check
    skill: Skill | None = None  # the first that failed
    condition: Literal["removable", "permanent"] | None = None  # the kind that the action brought


SUCCESS = Verdict()


@identity_class
class Shift:
    """While its guard holds, it adds `by` (times the counter, if there is one) to the difficulty of these skills."""

    guard: Expr
    skills: tuple[Skill, ...]
    by: int
    counter: Variable | None
    source: Modifier

    def amount(self, read: Read) -> int:
        return self.by * (int(read(self.counter) or 0) if self.counter else 1) if holds(self.guard, read) else 0


Hindrance = Literal[
    "absent",  # no such obstacle, approach, exit, thing or topic here
    "complication",
    "cleared",
    "needs",
    "muzzle",
    "listed_only",
    "shut",
    "fixed",
    "carried",
    "no_cure",
    "spent",
    "used",  # an action with `once`
    "silent",  # no conversation of that character's can be opened now
    "needed",  # a win may depend on the thing
]


@identity_class
class Rule:
    """One action. While the game goes on and its guard holds: roll its check, mark the puppy, run `block(verdict)`.

    A failure whose severity is `fatal` brings no mark. If the marks defeat the puppy, no block is run.
    """

    action: Action
    requires: tuple[tuple[Hindrance, Expr], ...]  # the first that does not hold is the reason for a refusal
    deed: Callable[[Verdict], Block]  # the action's own result
    after: Callable[[Verdict], Block]  # what the world does next; nothing, if the action is free
    is_turn: bool = False
    check: Check = ()  # as written
    shifts: tuple[Shift, ...] = ()
    cures: tuple[str, ...] = ()  # a removal's conditions; its check is then `Dog.removal_check`
    fatal: Mapping[Severity, Expr] = field(default_factory=dict)
    useful: Expr = TRUE  # false where the action is allowed but changes nothing, so that bots pass it over
    hidden: bool = False

    @cached_property
    def guard(self) -> Expr:
        return and_(*(expr for _, expr in self.requires))

    def block(self, verdict: Verdict = SUCCESS) -> Block:
        return self.deed(verdict) + self.after(verdict)

    def difficulties(self, read: Read) -> Check:
        """The check as it stands now."""
        return tuple(
            (skill, within_range(written + sum(shift.amount(read) for shift in self.shifts if skill in shift.skills)))
            for skill, written in self.check
        )


def within_range(difficulty: int) -> int:
    return min(max(difficulty, DIFFICULTIES[0]), DIFFICULTIES[-1])


def variables_in(expr: Expr) -> Iterator[Variable]:
    match expr:
        case Is():
            yield expr.variable
        case Same():
            yield from (expr.first, expr.second)
        case Not():
            yield from variables_in(expr.term)
        case _:
            for term in expr.terms:
                yield from variables_in(term)


def statements(block: Iterable[Statement], seen: set[Statement] | None = None) -> Iterator[Statement]:
    """Each statement once, the nested ones too. Pass one `seen` for many blocks to visit shared parts once."""
    seen = set() if seen is None else seen
    for statement in block:
        if statement not in seen:
            seen.add(statement)
            yield statement
            if isinstance(statement, If | Roll):
                for _, inner in statement.cases if isinstance(statement, If) else statement.branches:
                    yield from statements(inner, seen)


def reads(block: Block) -> set[Variable]:
    found: set[Variable] = set()
    for statement in statements(block):
        if isinstance(statement, If):
            found.update(variable for guard, _ in statement.cases for variable in variables_in(guard))
        elif isinstance(statement, Derive):
            found.update(statement.sources)
    return found


def writes(block: Block) -> set[Variable]:
    return {statement.variable for statement in statements(block) if isinstance(statement, Set | Derive)}
