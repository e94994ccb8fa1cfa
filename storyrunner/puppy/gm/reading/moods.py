"""What sort of clause some words make: what their opening tells, and whether they do, ask, say or only remark."""

from collections.abc import Collection
from typing import Any

from storyrunner.puppy.gm.frames import Mood
from storyrunner.puppy.gm.patterns import Found
from storyrunner.puppy.gm.reading.lexicon import book
from storyrunner.puppy.gm.reading.tokens import ARTICLES, NOUNS, Tokens, has, is_content, stands

_LEAVES_ITS_LAST_WORD = "_before"
_BEFORE_A_NOUN = (*ARTICLES, "@preposition", "@adjective", "@joint")
_OWN = frozenset({"self", "propose", "weigh"})  # the signs of a clause whose subject is the puppy


def opened(words: Tokens) -> tuple[set[str], Tokens]:
    """What the opening words tell of a clause, and the words after them."""
    signs: set[str] = set()
    while words and (found := _opening(words, signs) or _stress(words)):
        signs.add(label(found))
        if found.label == "muse":
            break
        words = words[taken(found, words) :]
    return signs, words


def _opening(words: Tokens, signs: set[str]) -> Found | None:
    """The longest that fits. A `stop` is a phrase that only looks like one."""
    asks = words[0].is_a("@asking", "@when") and (
        words[-1].stop == "?" or "wonder" in signs or stands(words, 1, "@auxiliary")
    )
    inverted = words[0].is_a("@auxiliary") and not signs & {"self", "propose", "refuse"}
    no_joints = {"to", "by", "stop", *(("because", "when") if asks else ())}
    fitting = [one for one in book("openings").at(words) if not (inverted and one == ("helper", (0,)))]
    fitting = [one for one in fitting if one.label != "muse" or "instead" not in signs]
    fitting += [one for one in book("joints").at(words) if one.label not in no_joints]
    found = max(fitting, key=lambda one: (len(one.places), one.label == "stop"), default=None)
    return None if found and found.label == "stop" else found


def _stress(words: Tokens) -> Found | None:
    """One word of comment before a denial is a filler: "certainly not", "best not", "careful not to"."""
    comments = words[0].is_a("@adverb", "@adjective", "@comment") and stands(words, 1, "@negative")
    return Found("filler", (0,)) if comments else None


def label(found: Found) -> str:
    return found.label.removesuffix(_LEAVES_ITS_LAST_WORD)


def taken(found: Found, words: Tokens) -> int:
    """How many words an opening or a joint uses up. One that ends in the next clause's first word leaves it."""
    if found.label.endswith(_LEAVES_ITS_LAST_WORD):
        return 1 if found.label.startswith("refuse") else found.places[-1]
    peeks = found.label in ("when", "because", "then", "and") and len(found.places) > 1
    starts_a_clause = stands(words, found.end - 1, "@subject", "@someone", "@ing", "@finite", "@base")
    return 1 if peeks and starts_a_clause else found.end


def mood_of(words: Tokens, head: Tokens, signs: Collection[str], spoken: bool) -> Mood:
    """`head` is the first clause of the words, and `spoken` tells that they are said to someone."""
    own = not _OWN.isdisjoint(signs)
    told: Mood = "say" if spoken else "remark"
    if "wonder" in signs:
        return "ask"
    if "aim" in signs or "to" in signs:
        return "aim"
    if "propose" not in signs and any(sign in signs for sign in ("muse", "unreal", "because", "when")):
        return told
    if spoken and book("signs").whole(head) == "courtesy":
        return "say"
    if "request" in signs:
        return "order"
    if not own and _is_question(words, signs, spoken):
        return "ask"
    if book("signs").labels(head) & {"later", "leisure"} == {"later"}:
        return "remark"
    if not own and not spoken and stated(head):
        return "do"
    if _is_deed(head, own):
        if words[0].is_a("@ed", "@past") and "propose" not in signs:
            return told
        return "do" if not spoken or (own and not words[0].quoted) else "say" if own else "order"
    if words[-1].stop == "?" and "propose" not in signs and "weigh" not in signs and not words[0].quoted:
        return "ask"
    if is_statement(head) or words[0].is_a("@subject"):
        return "say" if spoken or has(head, "@you") else "remark"
    return "say" if spoken else "do"


def stated(words: Tokens) -> str:
    """The everyday verb that a statement stands for: "the rag goes in the bowl", "Moss can have it"."""
    if is_imperative(words) or has(words, "@negative"):
        return ""
    return next((found.label for found in book("stated").find(words)), "")


def _is_deed(words: Tokens, own: bool) -> bool:
    if own:
        return is_imperative(words) or not words[0].is_a("@subject", "@auxiliary", *ARTICLES)
    return is_imperative(words) and not (words[0].is_a("@ing", "@plural") and is_statement(words))


def _is_question(words: Tokens, signs: Collection[str], spoken: bool) -> bool:
    first = words[0]
    inverted = first.is_a("@auxiliary") and not (first.is_a("@light") and _is_light(words))
    if inverted or first.is_a("@asking", "@when") or words[-1].is_a("@asking"):
        return True
    if first.is_a("@exists") and not is_statement(words):
        return True
    terse = words[-1].stop == "?" and (first.is_a("@thing", "@local", "@ing") or not words[1:])
    return terse and not spoken and not any(sign in signs for sign in ("try", "and", "comma"))


def _is_light(words: Tokens) -> bool:
    """ "Have a look" and "do the sad eyes" are no questions."""
    bare = words[0].text == words[0] and not stands(words, 1, "@subject", "@self")
    asked = words[-1].stop == "?"
    return (bare and not (asked and words[0] == "do")) or (stands(words, 1, "@pronoun") and not asked)


def asking(words: Tokens) -> Any:
    """What kind of question they are."""
    word = next((word for word in words if word.is_a("@asking") or (word is words[0] and word.is_a("@when"))), None)
    if word and not words[0].is_a("@auxiliary"):
        return book("asking").whole([word])
    return "exists" if any(found.label == "exists" for found in book("asking").at(words)) else "whether"


def is_statement(words: Tokens) -> bool:
    """Whether they have a verb with a tense, which no command has."""
    for place, word in enumerate(words):
        is_short_for_is = word.owns and stands(
            words, place + 1, "@ing", "@ed", "@determiner", "@adverb", "@preposition"
        )
        if word.is_a("@finite") or is_short_for_is:
            return True
    return _has_subject(words)


def _has_subject(words: Tokens) -> bool:
    """ "Chewing leather makes me sick", "mum always said so", "sledges terrify me"."""
    if not words[1:] or has(words[:3], "@body"):
        return False
    subject = int(words[0].is_a(*ARTICLES))
    if stands(words, subject, "@plural") and stands(words, subject + 1, "@base") and words[subject + 2 :]:
        return is_content(words[subject + 1]) and not words[subject + 1].is_a(*NOUNS, "@particle", "@adjective")
    opens = words[0].is_a("@ing", "@thing", "@local", "@anyone", "@name", *ARTICLES)
    return opens and any(
        word.is_a("@tensed") and (words[place].is_a("@pronoun") or not words[place].is_a(*_BEFORE_A_NOUN))
        for place, word in enumerate(words[1:])
    )


def is_imperative(words: Tokens, bare: bool = False) -> bool:
    """Whether they start with a verb that is no noun here. A `bare` one has no ending."""
    words = words[next((place for place, word in enumerate(words) if not word.is_a("@adverb")), 0) :]
    if not words or words[0].is_a("@finite") or (bare and words[0].text != words[0]):
        return False
    first = words[0]
    if first.is_a("@name"):
        return (
            first.is_a("@deed") and stands(words, 1, *ARTICLES, "@pronoun") and not (bare or first.stop or first.owns)
        )
    if stands(words, 1, "@finite") and not stands(words, 1, "@verb"):
        return False
    takes_an_object = stands(words, 1, *ARTICLES, "@pronoun", "@name", "@self")
    if not first.is_a("@verb"):
        # "Net the cat" and "net cat with shirt", but not "tin medal".
        takes_an_object |= stands(words, 1, "@local") and len(words) > 2
        may_be = first.is_a("@may_be_verb") or (
            first.is_a("@thing") and not first.is_a("@local") and stands(words, 1, "@indefinite")
        )
        return takes_an_object and may_be and first.text == first and not first.is_a("@adjective")
    if (
        not first.is_a("@local")
        or takes_an_object
        or (first.is_a("@deed") and not first.is_a("@item") and not words[1:])
    ):
        return True
    goes_on = len(words) > 1 and (not is_content(words[1]) or words[1].is_a("@particle", "@local"))
    return (
        goes_on
        and first.is_a("@deed")
        and not (first.is_a("@item") and first.is_a("@plural"))
        and not words[1].is_a("@joint")
        and not first.stop
    )
