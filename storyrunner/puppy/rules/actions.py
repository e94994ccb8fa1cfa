"""What a player can do."""

from dataclasses import dataclass

from storyrunner.puppy.tables import Check


@dataclass(frozen=True, slots=True)
class Attempt:
    obstacle: str
    approach: str


@dataclass(frozen=True, slots=True)
class Removal:
    helper: str


@dataclass(frozen=True, slots=True)
class Idea:
    """Something that the author did not list, as the GM has ruled it. The target need not be an obstacle."""

    target: str
    check: Check
    bite: bool = False
    borrows: str | None = None  # the listed approach whose effects a success has, so that it strands nobody


@dataclass(frozen=True, slots=True)
class Go:
    word: str


@dataclass(frozen=True, slots=True)
class Take:
    id: str


@dataclass(frozen=True, slots=True)
class Drop:
    id: str


@dataclass(frozen=True, slots=True)
class Ask:
    """Hear one of the answers of a room or a character."""

    owner: str
    index: int


# These are proposed first, and wait for a `yes`.
Trial = Attempt | Removal | Idea
Action = Trial | Go | Take | Drop | Ask


def trial_id(trial: Trial) -> str:
    match trial:
        case Attempt(obstacle, approach):
            return f"{obstacle}.{approach}"
        case Removal(helper):
            return f"remove.{helper}"
        case Idea(target):
            return f"{target}.improvised"
