"""The usual verbs: looking and the other senses, taking, dropping, giving and talking."""

from itertools import pairwise
from typing import cast

from storyrunner.puppy.gm.intents import Act, Choose, Inquire, Inquiry, Intent, Option, Referent, Remark
from storyrunner.puppy.gm.understanding.cast import Figure, referent_of
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.lines import Line, spoken
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.rules.actions import Drop, Take
from storyrunner.puppy.rules.legality import hindrance

SENSES = frozenset({"look", "examine", "search", "smell", "listen", "taste", "touch", "read"})


def usual_verb(line: Line, clause: Clause) -> Intent | None:
    found = line.vocabulary.verbs.opening(clause.words)
    if not found or found.meaning in ("go", "use"):
        return None
    verb = found.meaning
    between = [word for n, word in enumerate(clause.words[: found.end]) if n not in found.places]
    between = between if line.figures(between) or any(map(line.vocabulary.is_thing, between)) else []
    rest = [*between, *clause.words[found.end :]]
    match verb:
        case "take" | "drop":
            return _handle(line, verb, rest)
        case "give" if any(doing.deed.manner in ("call", "threaten") for doing in line.gist.doings):
            return None  # one gives a howl
        case "give" | "show":
            return _hand_over(line, verb, rest) if rest or len(line.clauses) == 1 else None
        case "ask" if any(one.is_a("@someone") and then.is_a("to") for one, then in pairwise(rest[:4])):
            return None  # a favour, and no question
        case "talk" | "ask":
            return _talk(line, rest)
        case "wait":
            return Inquire("wait", line=line.text)
        case _:
            return sense(line, cast(Inquiry, verb), rest)


def sense(line: Line, verb: Inquiry, words: Words) -> Intent:
    phrase = noun_phrase(words)
    if not phrase or (all(word.is_a("@here") for word in phrase) and not line.cast.meant(phrase)):
        return Inquire("look" if verb == "examine" else verb, line=line.text)
    verb = "examine" if verb == "look" else verb
    if phrase[0].is_a("myself", "me") or (len(phrase) == 1 and phrase[0].text == line.scene.name.casefold()):
        return Inquire(verb, Referent("self", "self", line.scene.name), words=spoken(phrase), line=line.text)
    figures = _distinct([figure for figure in line.figures(_head(phrase)) if figure.here])
    if len(figures) > 1 and all(map(line.follows, figures)) and phrase[-1].text.endswith("s"):
        return Inquire("inventory", line=line.text)
    if len(figures) > 1 and not line.figures(_head(phrase)[-1:]):
        figures = []  # dog hair is no dog
    if not figures and phrase[0].is_a("@asking"):
        figures = line.figures([word for word in phrase if word.is_a("@person", "@name")])
    if len(figures) > 1:
        return which(line, verb, figures)
    return Inquire(verb, figures[0].referent if figures else None, words=spoken(phrase), line=line.text)


def noun_phrase(words: Words) -> Words:
    """Without the small words around it."""
    small = ("@preposition", "@particle", "@small", "@adverb")
    kept = [
        n for n, word in enumerate(words) if not word.is_a(*small) or word.is_a("@pronoun", "@person", "myself", "me")
    ]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def which(line: Line, verb: str, figures: list[Figure]) -> Choose:
    names = [figure.referent.name for figure in figures]
    return Choose(line.scene.say("understanding.which"), tuple(Option(name, f"{verb} {name}") for name in names))


def _head(phrase: Words) -> Words:
    """ "The key on the hook" is about the key."""
    end = next((n for n, word in enumerate(phrase) if n and word.is_a("@preposition") and not word.is_a("of")), None)
    return phrase[:end]


def _distinct(figures: list[Figure]) -> list[Figure]:
    """A character and the obstacle that it makes are one to the player, and so are things of one name."""
    listed = [figure for figure in figures if figure.referent.kind not in ("obstacle", "prop")]
    return list({figure.referent.name: figure for figure in reversed(listed or figures[:1])}.values())[::-1]


def _handle(line: Line, verb: Inquiry, words: Words) -> Intent:
    phrase, situation = noun_phrase(words), line.situation
    phrase = words if words and words[0].is_a("my") and not phrase[1:] else phrase
    carried = {entity.id for entity in situation.carried}
    at_hand = [figure for figure in line.cast.entities if figure.here]
    movable = {entity.id for entity in situation.present if entity.portable} if verb == "take" else carried
    suitable = [figure for figure in at_hand if figure.referent.id in movable]
    if not phrase or (phrase[0].is_a("@everything") and len(phrase) == 1):
        figures = suitable
    else:
        best = line.figures(_head(phrase))
        figures = [one for one in best if one in suitable] or [one for one in best if one in at_hand][:1]
        unheard_of = not best and not any(line.vocabulary.is_noun(word.text) for word in phrase)
        figures = figures or (suitable if unheard_of and phrase[0].is_a("my") else [])
        if not figures:
            return Inquire(verb, best[0].referent if best else None, words=spoken(phrase), line=line.text)
    if len(figures) > 1:
        return which(line, verb, figures)
    if not figures:
        return Inquire(verb, line=line.text)
    return Act((Take if verb == "take" else Drop)(figures[0].referent.id))


def _hand_over(line: Line, verb: Inquiry, words: Words) -> Intent:
    living = [figure for figure in line.cast.figures if figure.nature and figure.here]
    whom = next((meant[0] for word in words if word.is_a("@someone") and (meant := line.figures([word], living))), None)
    phrase = noun_phrase(_head([word for word in words if not word.is_a("@someone")]))
    what = next(iter(line.figures(phrase, [one for one in line.cast.figures if not one.nature])), None)
    return Inquire(verb, referent_of(what), referent_of(whom), spoken(phrase), line.text)


def _talk(line: Line, words: Words) -> Intent:
    split = next(
        (n for n, word in enumerate(words) if word.is_a("about", "if", "whether", "@asking", "for")), len(words)
    )
    living = [figure for figure in line.cast.figures if figure.nature and figure.here]
    who, topic = noun_phrase(words[:split]), words[split + (split < len(words) and words[split].is_a("about", "for")) :]
    whom = _distinct(line.figures(who, living))
    if len(whom) > 1 and not topic:
        return which(line, "talk to", whom)
    listener = whom[0].referent if whom else None
    stranger = next((word for word in who if line.vocabulary.is_noun(word.text) and not word.is_a("@small")), None)
    if stranger and not listener and line.cast.is_foreign(stranger) and stranger.is_a("@someone"):
        return Remark("refused", line.scene.say("understanding.not_here", who=stranger.text))
    if not topic:
        unnamed = listener or any(word.is_a("one", "whoever") for word in who)
        return Inquire("talk", listener, words="" if unnamed else spoken(who), line=line.text)
    about = next(iter(line.figures(topic)), None)
    return Inquire("ask", listener, referent_of(about), spoken(topic), line.text)


def invitation(line: Line) -> Intent | None:
    """Asking a puppy along is whichever answer brings it, if one does."""
    situation, friends = line.situation, [one for one in line.named("puppy") if one.here]
    if not friends or not line.shows("inviting"):
        return None
    id = friends[0].referent.id
    if not hindrance(situation, Take(id)):
        return Act(Take(id))
    brings = (ask for _, ask in situation.topics() if id in situation.answer(ask).give)
    ask = None if id in situation.world.facts else next(brings, None)
    return Act(ask) if ask else Inquire("talk", friends[0].referent, line=line.text)
