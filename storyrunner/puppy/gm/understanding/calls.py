"""Names that are called with no comma to set them off: "biscuit pull the rope", "I missed you so much mum"."""

from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.gm.understanding.vocabulary import Vocabulary


def parted_at_calls(words: Words, vocabulary: Vocabulary) -> list[Words]:
    """The words as they would be cut if the commas were there."""
    start = 0
    while words[start:] and not words[start].is_a("@name") and (end := _preamble(words[start:], vocabulary)):
        start += end
    if words[start + 1 :] and words[start].is_a("@name") and _is_said_to_them(words[start:], vocabulary):
        return [words[:start], words[start : start + 1], words[start + 1 :]]
    if _ends_in_call(words, vocabulary):
        return [words[:-1], words[-1:]]
    return [words]


def _preamble(words: Words, vocabulary: Vocabulary) -> int:
    """How many words of filler or greeting come first."""
    opening = vocabulary.openings.opening(words)
    if opening and opening.meaning == "filler":
        return opening.end
    return next((found.end for found in vocabulary.signs.at(words, 0) if found.meaning == "courtesy"), 0)


def _is_said_to_them(words: Words, vocabulary: Vocabulary) -> bool:
    name, first, rest = words[0], words[1], words[2:]
    if first.is_a("@auxiliary"):
        return bool(rest and rest[0].is_a("you", "i", "we", "there"))
    if first.is_a("that", "this", "it", "there", "these"):
        return any(word.is_a("@finite") for word in rest[:2])
    if first.is_a("@honorific") and name.is_a("@friend") and rest:
        return True
    if first.is_a("@asking", "you", "i", "we", "please"):
        return True
    # "Biscuit pulls the rope" tells of him, and "hush puppy" is no order to Hush.
    plain_verb = first.stem in vocabulary.deeds and not first.is_a("@small", "@preposition", "@someone")
    return name.is_a("@friend") and (first.is_a("help") or (plain_verb and not first.is_inflected and bool(rest)))


def _ends_in_call(words: Words, vocabulary: Vocabulary) -> bool:
    if len(words) < 3 or not words[-1].is_a("@name") or not any(word.text == "you" for word in words):
        return False
    return words[-2].is_a("you", "@adverb", "much", "please", "here", "there", "me", "ok", "okay")
