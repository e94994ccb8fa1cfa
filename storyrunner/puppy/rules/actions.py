"""What a player can do."""

from dataclasses import field

from storyrunner.content.values import value_class
from storyrunner.puppy.tables import Check


@value_class
class Attempt:
    obstacle: str
    approach: str
    ease: int = field(default=0, compare=False)  # what the GM takes off the difficulty, for preparation


@value_class
class Perform:
    """One of the story's `actions`."""

    action: str
    ease: int = field(default=0, compare=False)


@value_class
class Reply:
    """A choice in the conversation that is open."""

    conversation: str
    choice: str
    ease: int = field(default=0, compare=False)


@value_class
class Removal:
    helper: str


@value_class
class Idea:
    """Something that the author did not list, as the GM has ruled it. The target need not be an obstacle."""

    target: str
    check: Check
    bite: bool = False
    borrows: str | None = None  # the listed approach whose effects a success has, so that it strands nobody
    ease: int = field(default=0, compare=False)


@value_class
class Go:
    word: str


@value_class
class Take:
    id: str


@value_class
class Drop:
    id: str


@value_class
class Discard:
    """Eat or break one of the story's things, for good."""

    id: str


@value_class
class Talk:
    """Open the first of a character's conversations whose needs hold."""

    character: str


@value_class
class Wait:
    pass


@value_class
class Ask:
    """Hear one of the answers of a room or a character."""

    owner: str
    index: int


# The author wrote an `Approach` for each of these.
Listed = Attempt | Perform | Reply
# These are proposed first, and wait for a `yes`.
Trial = Listed | Removal | Idea
Action = Trial | Go | Take | Drop | Discard | Ask | Talk | Wait


def trial_id(trial: Trial) -> str:
    match trial:
        case Attempt(obstacle, approach):
            return f"{obstacle}.{approach}"
        case Perform(action):
            return action
        case Reply(conversation, choice):
            return f"{conversation}.{choice}"
        case Removal(helper):
            return f"remove.{helper}"
        case Idea(target):
            return f"{target}.improvised"
