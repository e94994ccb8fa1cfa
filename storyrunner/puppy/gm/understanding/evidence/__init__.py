"""The kinds of evidence that a line means an approach. Each is measured from 0 to about 1."""

# What each is worth, near what `python -m benchmarks.evidence` fits. The fit has only single lines, and is bolder than
# whole games bear. A sum above 0 is likelier meant than not.
WORTH = {
    "base": -2.6,
    "elsewhere": -6.0,  # the line is about another obstacle
    "unmet": -3.9,
    "hidden": -2.5,  # in full, unless the line has its deed or its noun
    "offered": 1.0,  # the GM has just asked whether it is meant
    "repeated": 3.0,  # it was the last to be tried, and the player says "again"
    "withdrawn": -6.0,  # it has just been proposed, and the player says "no, I meant..."
    # deeds.py
    "deed": 3.4,  # the line's main deed is one of its own, or akin
    "same_deed": 1.4,
    "explained": 1.0,  # the share of the line's deeds that are
    "unexplained": -1.7,  # the weightiest that is not
    "clash": -1.5,  # both are plain about their deeds, and they differ
    "errand": 1.1,  # someone is asked to do the same thing
    "other_errand": -3.0,
    "unwanted": -4.2,
    "skill": 1.6,
    "social": 1.4,  # the skill is the same, and has few ways to be used
    "vague": 2.8,  # the skill is the same, and the author's phrases name no deed of it
    "other_skill": -1.6,
    # nouns.py
    "words": 2.5,  # shared with its phrases, and less with its rivals'
    "noun": 1.1,  # one that it alone has
    "phrase": 1.7,  # most of one phrase is there
    "told": 1.1,  # words of its hint or its success
    "other_path": -1.9,  # over, where it goes under
    "rival_noun": -2.5,  # the deed is done to a rival's thing
    "rival_named": -1.4,  # a thing that only a rival has is named at all
    "other_noun": -3.3,  # or to one that it does not know
    "other_place": -0.9,  # another deed, by or behind a thing that it does not know
    "other_victim": -3.4,  # force is used on someone, where it works on a thing
    "other_object": -9.0,  # force is used on a friend, or on the obstacle where it works on something apart
    "unsaid": -1.1,  # the line names the obstacle, and not the thing apart
    # means.py
    "means": 1.3,  # its tool or helper is named
    "tool": 1.6,  # a thing is seldom named in passing
    "partner": 1.0,  # the one friend whom it needs is named outright
    "no_means": -1.1,
    "idle_friend": -1.6,  # its helper is named, and nothing is asked of them
    "other_hearer": -3.0,  # a social deed is meant for someone else
    "other_friend": -5.0,  # and for a puppy at that
    "other_means": -1.9,
    # Its noun, tool or helper is named, with...
    "bare": 2.7,  # no deed to speak of
    "misused": -0.7,  # another skill
}
