"""Reading a line as one of the story's own approaches, actions or choices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.frames import SOCIAL, Noun
from storyrunner.puppy.gm.intents import Act
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.reading.facts import sort_of
from storyrunner.puppy.gm.reading.lexicon import Bag, book, tuning
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.profiles import Profile, profile_of, wording
from storyrunner.puppy.gm.reading.tokens import has
from storyrunner.puppy.gm.reading.weighing import Evidence, Reading
from storyrunner.puppy.gm.words import words
from storyrunner.puppy.gm.world.scope import Item
from storyrunner.puppy.rules.actions import Attempt, Listed, Reply, trial_id
from storyrunner.puppy.story.model import Approach, mentioned


class _Way(NamedTuple):
    trial: Listed
    approach: Approach
    profile: Profile
    obstacle: Item | None

    @property
    def names(self) -> set[str]:
        """The words by which its obstacle is called."""
        return {word for name in self.obstacle.names for word in name} if self.obstacle else set()

    @property
    def title(self) -> set[str]:
        """Those of the obstacle's own name, which tell little."""
        return {word for name in self.obstacle.names[:1] for word in name} if self.obstacle else set()


def listed_readings(line: Line) -> Iterator[Reading]:
    """A hidden approach whose needs are unmet is left out, since to refuse it would reveal it."""
    ways, here = list(_ways(line)), line.situation
    said = Bag(line.lexicon, {*line.terms, *(word for frame in line.wanted for word in frame.words)})
    hearer = next((frame.who.item for frame in line.wanted if frame.mood == "order" and frame.who), None)
    one_agrees = any(_by_stance(line, way.approach)["agrees"] for way in ways if isinstance(way.trial, Reply))
    for way in ways:
        unmet = not here.meets(way.approach.needs)
        if unmet and way.approach.hidden:
            continue
        rivals = [one.profile for one in ways if one is not way and _owner(one.trial) == _owner(way.trial)]
        found = {
            **_by_deeds(line, way),
            **_by_skill(line, way),
            **_by_wording(line, way, said),
            **_by_terms(line, way, rivals),
            **_by_uses(line, way, rivals),
            **_by_means(line, way),
            **_by_place(line, way),
            "unmet": unmet,
            "no_roll": not way.approach.check,
        }
        # A choice is often made at once, so neither a question nor its opposite may be taken for it.
        if found.get("unasked") or (found.get("disagrees") and one_agrees):
            continue
        found["named"] = max(found["noun"], found["means"])
        found["hidden"] = (
            way.approach.hidden and max(found["named"], found["same_deed"], found["phrase"]) < tuning().named
        )
        joins_in = hearer and hearer.kind == "puppy" and not hearer.obstacle and not found["means"]
        act = Act(way.trial, helper=hearer.name if hearer and joins_in else "", frames=(*line.earlier, *line.wanted))
        yield Reading(act, "listed", found)


def _ways(line: Line) -> Iterator[_Way]:
    """With those that a complication holds up, so that the GM can say so."""
    here = line.situation
    trials = dict(here.approaches())
    for obstacle in here.room_obstacles if here.complication else ():
        trials |= {Attempt(obstacle.id, id): approach for id, approach in obstacle.approaches.items()}
    for trial, approach in trials.items():
        item = line.item(here.obstacle(trial.obstacle)) if isinstance(trial, Attempt) else None
        yield _Way(trial, approach, profile_of(line.lexicon, approach), item)


def _owner(trial: Listed) -> str:
    return trial.obstacle if isinstance(trial, Attempt) else type(trial).__name__


def _by_deeds(line: Line, way: _Way) -> dict[str, float]:
    lexicon, profile = line.lexicon, way.profile
    fits = {one.verb: _fit(line, profile, one.verb) for one in line.deeds}
    strongest = max(tuning().weak_deed, line.strongest)
    shares = (
        one.sure * fits[one.verb] * min(1, tuning().weak_deed + line.force(one) / strongest) for one in line.deeds
    )
    deed = max(shares, default=0)
    # The senses of one clause stand or fall together.
    clauses: dict[int, tuple[float, float]] = {}
    for one in line.deeds:
        force, best = clauses.get(id(one.frame), (line.force(one), 0))
        clauses[id(one.frame)] = force, max(best, fits[one.verb] * min(1, one.sure / force))
    total = max(tuning().weak_deed, sum(force for force, _ in clauses.values()))
    errand = max((lexicon.kinship(one, own) for one in line.errands for own in profile.errands), default=0)
    refused = (verb for frame in line.frames if frame.negated for verb in frame.senses)
    own = next(iter(profile.verbs), "")
    return {
        **{f"{one.verb} for {own}": 1 for one in line.deeds[:1] if own and own != one.verb},
        **{f"verb:{frame.said} for {own}": 1 for frame in line.acting if own and frame.said and frame.verb != own},
        "deed": deed,
        "no_deed": deed < tuning().slight_term,
        "same_deed": max((one.sure * profile.verbs.get(one.verb, 0) for one in line.deeds), default=0),
        "main_deed": fits[line.deeds[0].verb] if line.deeds else 0,
        "its_main_deed": any(one.verb == own and one.sure >= tuning().weak_deed for one in line.deeds),
        "same_verb": any(frame.said in phrase for frame in line.wanted for phrase in profile.phrases),
        "explained": sum(force * best for force, best in clauses.values()) / total,
        "unexplained": max((force * (1 - best) for force, best in clauses.values()), default=0),
        "definite_verb": any(frame.said and not lexicon.verbs[frame.verb].vague for frame in line.acting if frame.verb),
        "errand": errand,
        "other_errand": bool(line.errands and profile.errands) * (1 - errand),
        "unwanted": max((profile.verbs.get(verb, 0) for verb in refused), default=0) * (1 - deed),
        "no_bite": way.approach.bite and not any(lexicon.verbs[one.verb].bite for one in line.deeds),
    }


def _fit(line: Line, profile: Profile, verb: str) -> float:
    """There are few ways to use a social skill, so any of them comes near another."""
    alike = max([weight * line.lexicon.kinship(verb, own) for own, weight in profile.verbs.items()], default=0)
    social = profile.skills <= SOCIAL and line.lexicon.verbs[verb].skills & profile.skills
    return max(alike, tuning().same_manner if social else 0)


def _by_skill(line: Line, way: _Way) -> dict[str, float]:
    skills, called = way.profile.skills, line.skills(way.obstacle)
    own, top = [called.get(skill, 0) for skill in skills] or [0], max([tuning().weak_deed, *called.values()])
    return {
        "skill": (max(own) + sum(own) / len(own)) / 2 / top,
        "other_skill": bool(skills) * max(called.values(), default=0) * (1 - max(own) / top),
        "social": bool(skills) and skills <= SOCIAL,
        "unclear": 1 - way.profile.clarity,
    }


def _by_wording(line: Line, way: _Way, said: Bag) -> dict[str, float]:
    """How much of the author's own phrases the line repeats."""
    profile, typed = way.profile, wording(line.text)
    covered = (sum(map(said.fit, phrase)) / len(phrase) for phrase in profile.phrases if phrase)
    refuses = len(line.wanted) < len(line.frames)
    quoted = (say for say in way.approach.say if wording(say) in typed and len(say.split()) >= tuning().short_clause)
    things, parts = profile.things.weights.keys() - way.names, profile.things.weights.keys() - way.title
    return {
        "exact": typed in map(wording, way.approach.say),
        "quotes": any(not refuses or has(words(say), "@negative") for say in quoted),
        "phrase": max(covered, default=0) ** 2,
        "unsaid": bool(things) and not said.best(things),
        "part_unsaid": bool(parts) and not said.best(parts),
        "same_path": bool(profile.paths & line.paths),
        "other_path": bool(profile.paths and line.paths and not profile.paths & line.paths),
        "no_path": bool(line.paths and not profile.paths),
    }


def _by_terms(line: Line, way: _Way, rivals: Sequence[Profile]) -> dict[str, float]:
    """The words that it shares with the line, and that its rivals do not."""
    names, title = way.names, way.title
    common = noun = told = theirs = by_name = 0.0
    for term, weight in line.terms.items():
        alike, others = way.profile.terms.fit(term), [one.terms.fit(term) for one in rivals]
        if term in names:
            by_name = max(by_name, weight * alike * (not any(others)))
        else:
            common += weight * alike / (1 + sum(others))
            told += 0 if alike else weight * way.profile.told.fit(term)
        if term not in title:
            rival = max(others, default=0)
            noun, theirs = max(noun, weight * (alike - rival)), max(theirs, weight * (rival - alike))
    return {
        "words": common / (1 + common),
        "no_words": not common,
        "its_part": by_name,
        "noun": noun,
        "told": min(1, told),
        "rival_named": theirs,
    }


def _by_uses(line: Line, way: _Way, rivals: Sequence[Profile]) -> dict[str, float]:
    """What the line works on or with, and the approach leaves unexplained."""
    profile, found = way.profile, dict[str, float]()
    for noun, role, _ in line.uses:
        sort, own = sort_of(noun), _words_of(noun)
        fit, evidence = profile.terms.best(own), dict[str, float]()
        if role == "object":
            rival = max([one.terms.best(own) for one in rivals], default=0)
            evidence = {"same_object": profile.objects.best(own), "rival_object": rival - fit}
            evidence["strange_object"] = not (sort or fit or profile.told.best(own)) and noun.marker == "the"
        if role in ("object", "path", "mark"):
            evidence["on_the_obstacle"] = sort == "obstacle" and not fit
        unexplained = 0 if not noun.words else 1 - min(1, max(fit, profile.told.best(own)) / tuning().surely_named)
        if sort in ("thing", "scenery", "stranger"):
            sure = noun.whole is not None and noun.whole.here and noun.whole.sort not in ("ground", "wall")
            relied_on = unexplained * (role not in ("hope", "guise"))
            evidence |= {f"foreign_{role}": unexplained, "foreign": relied_on, "foreign_here": relied_on * sure}
        elif sort == "part" or (sort == "obstacle" and noun.head not in way.title):
            evidence["foreign_part"] = unexplained * (role != "hope")
        if role == "object" and noun.classes & {"@someone", "@body"} and noun.marker != "my":
            evidence["other_victim"] = unexplained
        found |= {name: max(amount, found.get(name, 0)) for name, amount in evidence.items()}
    return found


def _words_of(noun: Noun) -> tuple[str, ...]:
    """With the story's own word for what it names."""
    item = noun.item if noun.item and noun.item.kind in ("thing", "scenery", "prop", "puppy", "devil") else None
    return (*noun.words, *(noun.owner.words if noun.owner else ()), *([item.noun] if item else ()))


def _by_means(line: Line, way: _Way) -> dict[str, float]:
    """The things and friends that an approach works with, and whom it is meant for."""
    entities, terms, item = line.scene.story.entities, way.profile.terms, way.obstacle
    needed = {need.id for need in mentioned(way.approach.needs) if not need.negated and need.id in entities}
    behind = item.character if item else ""
    for one in line.resolver.here:
        if one.kind in ("puppy", "thing") and one.id != behind and any(name[-1] in terms.weights for name in one.names):
            needed.add(one.id)
    means = {id: max(line.mention(id), _described(line, entities[id].name)) for id in needed}
    tools = [sure for id, sure in means.items() if entities[id].kind == "thing"]
    friends = [sure for id, sure in means.items() if entities[id].kind == "puppy"]
    asks = bool(line.errands) or "helping" in line.signs or any(one.who for one in line.wanted)
    others = [(noun.item, share) for noun, share in line.nouns if noun.item and noun.item.id not in {*needed, behind}]
    others = [(one, share) for one, share in others if not (item and one.obstacle == item.id)]
    strangers = (noun.head for noun, _ in line.nouns if not noun.item and "@alive" in noun.classes)
    return {
        "means": max(means.values(), default=0),
        "tool": max(tools, default=0),
        "friend": max(friends, default=0),
        "enlists": max(friends, default=0) * asks,
        "no_tool": not all(tools),
        "no_friend": bool(friends) and not any(friends),
        "stranger": not all(map(terms.fit, strangers)),
        "other_means": max((share for one, share in others if one.kind == "thing" and not one.obstacle), default=0),
        "other_friend": max((share for one, share in others if one.kind == "puppy"), default=0),
        "other_devil": max(
            (share for one, share in others if one.nature == "devil" and not terms.fit(one.noun)), default=0
        ),
        **_by_hearer(line, way, {*needed, behind, item.id if item else ""} - {""}),
    }


def _described(line: Line, name: str) -> float:
    """How surely the line has a word for something, though it may not be here."""
    likeness, heads = line.lexicon.likeness, singulars(name)[-1:]
    return max((share * likeness(term, head) for term, share in line.terms.items() for head in heads), default=0)


def _by_hearer(line: Line, way: _Way, own: set[str]) -> Evidence:
    social = next((one for one in line.deeds[:1] if line.lexicon.verbs[one.verb].skills & SOCIAL), None)
    hearer = line.hearer(social.frame) if social else None
    if hearer is None:
        return {}
    spoken_of = any(hearer.fit(term) >= tuning().named for term in way.profile.things.weights)
    return {
        "other_nature": {"devil": "tail", "puppy": "eyes"}.get(hearer.nature) in way.profile.skills,
        "other_hearer": not spoken_of and not own & {hearer.id, hearer.character, hearer.obstacle},
    }


def _by_place(line: Line, way: _Way) -> dict[str, float]:
    """Whether it is what the line is aimed at, and what the talk so far has made of it."""
    trial, item, complication = way.trial, way.obstacle, line.situation.complication
    aim, pressing = line.aims[item.id] if item else 0, bool(item and complication and complication.id == item.id)
    recalls = line.signs & {"anew", "after_all"}
    return {
        "aimed": aim,
        "elsewhere": 0 if pressing else max(line.aims.values(), default=0) - aim,
        "held_up": bool(complication) and not pressing,
        "action": item is None and not isinstance(trial, Reply),
        "choice": isinstance(trial, Reply),
        **(_by_stance(line, way.approach) if isinstance(trial, Reply) else {}),
        "offered": any(option.line.endswith(trial_id(trial)) for option in line.scene.asked),
        "withdrawn": line.scene.proposal == trial and "correcting" in line.signs,
        "recalled": bool(recalls) and talk.recall(line.scene, "plan").endswith(trial_id(trial)),
    }


def _by_stance(line: Line, choice: Approach) -> dict[str, float]:
    """Whether the line says yes or no as a choice does. A choice that denies nothing asserts something."""
    said, own = (book("signs").labels(words(text)) for text in (line.text, choice.label))
    denies, alike = "dissenting" in said, ("dissenting" in said) == ("dissenting" in own)
    asks = any(frame.asks not in ("", "whether") for frame in line.wanted) and not line.acting
    return {
        "agrees": alike and (denies or "assenting" in said & own),
        "disagrees": not alike and (denies or "assenting" in said),
        "unasked": asks
        and not has(words(choice.label), "@asking")
        and book("usual").whole(words(choice.label)[:1]) != "ask",
    }
