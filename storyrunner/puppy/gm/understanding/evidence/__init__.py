"""The kinds of evidence that a line means an approach. Each is measured from 0 to about 1."""

# What each is worth, as `python -m benchmarks.evidence` fits it. A sum above 0 is likelier meant than not.
WORTH = {
    "base": -2.8,
    "elsewhere": -3.6,  # the line is about another obstacle
    "unmet": -2.4,
    "hidden": -0.4,
    "withdrawn": -6.0,  # it has just been proposed, and the player says "no, I meant..."
    # deeds.py
    "deed": 4.4,  # the line's main deed is one of its own, or akin
    "explained": 0.9,  # the share of the line's deeds that are
    "unexplained": -2.2,  # the weightiest that is not
    "clash": -1.3,  # both are plain about their deeds, and they differ
    "unwanted": -4.1,
    "skill": 1.6,
    "social": 1.0,  # the skill is the same, and has few ways to be used
    "vague": 2.4,  # the skill is the same, and the author's phrases name no deed of it
    "other_skill": -2.6,
    # nouns.py
    "words": 2.9,  # shared with its phrases, and less with its rivals'
    "noun": 1.6,  # one that it alone has
    "phrase": 1.0,  # most of one phrase is there
    "told": 0.9,  # words of its hint or its success
    "other_path": -1.2,  # over, where it goes under
    "handled": 1.3,  # another deed, done to its own thing
    "rival_noun": -2.1,  # the deed is done to a rival's thing
    "other_noun": -3.9,  # or to one that it does not know
    "other_object": -9.0,  # force is used on a friend, or on the obstacle where it works on something apart
    "unsaid": -1.3,  # the line names the obstacle, and not the thing apart
    # means.py
    "means": 2.1,  # its tool or helper is named
    "no_means": -1.2,
    "other_means": -2.5,
    # Its noun, tool or helper is named, with...
    "object": 0.7,  # another deed of its skill
    "bare": 2.0,  # no deed to speak of
    "misused": -2.3,  # another skill
}
