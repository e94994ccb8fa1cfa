"""The kinds of evidence that a line means an approach. Each is measured from 0 to about 1."""

# What each is worth, as `python -m benchmarks.evidence` fits it. A sum above 0 is likelier meant than not.
WORTH = {
    "base": -2.4,
    "elsewhere": -4.4,  # the line is about another obstacle
    "unmet": -2.8,
    "hidden": -2.0,  # the more so, the less its deed is the line's
    "withdrawn": -6.0,  # it has just been proposed, and the player says "no, I meant..."
    # deeds.py
    "deed": 4.0,  # the line's main deed is one of its own, or akin
    "same_deed": 0.6,
    "explained": 1.1,  # the share of the line's deeds that are
    "unexplained": -1.6,  # the weightiest that is not
    "clash": -1.0,  # both are plain about their deeds, and they differ
    "errand": 1.1,  # someone is asked to do the same thing
    "other_errand": -2.9,
    "unwanted": -4.1,
    "skill": 0.9,
    "social": 1.0,  # the skill is the same, and has few ways to be used
    "vague": 1.8,  # the skill is the same, and the author's phrases name no deed of it
    "other_skill": -2.1,
    # nouns.py
    "words": 3.0,  # shared with its phrases, and less with its rivals'
    "noun": 0.7,  # one that it alone has
    "phrase": 1.7,  # most of one phrase is there
    "told": 1.0,  # words of its hint or its success
    "other_path": -1.7,  # over, where it goes under
    "handled": 1.0,  # another deed, done to its own thing
    "rival_noun": -2.2,  # the deed is done to a rival's thing
    "other_noun": -3.6,  # or to one that it does not know
    "other_place": -1.1,  # another deed, by or behind a thing that it does not know
    "other_victim": -2.9,  # force is used on someone, where it works on a thing
    "other_object": -9.0,  # force is used on a friend, or on the obstacle where it works on something apart
    "unsaid": -1.3,  # the line names the obstacle, and not the thing apart
    # means.py
    "means": 1.2,  # its tool or helper is named
    "no_means": -1.3,
    "other_means": -2.3,
    # Its noun, tool or helper is named, with...
    "object": 0.1,  # another deed of its skill
    "bare": 3.2,  # no deed to speak of
    "misused": -1.6,  # another skill
}
