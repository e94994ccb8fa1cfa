"""Reading a line as one of the story's own approaches, actions or choices, or as a removal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.frames import SOCIAL, Frame, Noun
from storyrunner.puppy.gm.intents import Act, Remark
from storyrunner.puppy.gm.reading.lexicon import Lexicon, book, tuning
from storyrunner.puppy.gm.reading.line import Evidence, Gist, Line, Reading
from storyrunner.puppy.gm.reading.parser import is_content, parse, tokenise
from storyrunner.puppy.gm.words import singular, words
from storyrunner.puppy.gm.world.scope import Item
from storyrunner.puppy.rules.actions import Attempt, Listed, Removal, Reply, trial_id
from storyrunner.puppy.story.model import Approach, Obstacle, mentioned


class Profile(NamedTuple):
    """All that a story says of an approach, in the form in which lines are compared with it."""

    verbs: Mapping[str, float]
    errands: frozenset[str]
    terms: Mapping[str, float]
    phrases: tuple[tuple[str, ...], ...]  # the words that matter in each
    told: frozenset[str]  # the words of its hint and its success
    things: frozenset[str]  # the nouns among its terms
    paths: frozenset[str]
    skills: frozenset[str]
    clarity: float  # how surely its phrases name a deed of its skill


def listed_readings(line: Line) -> Iterator[Reading]:
    """A hidden approach whose needs are unmet is left out, since to refuse it would reveal it."""
    here = line.situation
    trials = dict(here.approaches())
    for obstacle in here.room_obstacles if here.complication else ():
        trials |= {Attempt(obstacle.id, id): approach for id, approach in obstacle.approaches.items()}
    profiles = {trial: profile_of(line.lexicon, approach) for trial, approach in trials.items()}
    shared = {trial: _shared(line, profile) for trial, profile in profiles.items()}
    for trial, approach in trials.items():
        unmet = not here.meets(approach.needs)
        if unmet and approach.hidden:
            continue
        item = line.item(here.obstacle(trial.obstacle)) if isinstance(trial, Attempt) else None
        rivals = [shared[other] for other in trials if other != trial and _owner(other) == _owner(trial)]
        found = {
            **_by_deeds(line, profiles[trial], item),
            **_by_words(line, profiles[trial], item, shared[trial], rivals),
            **_by_objects(line, profiles[trial], item, shared[trial], rivals),
            **_by_means(line, approach, profiles[trial], item),
            **_by_place(line, trial, item),
        }
        verbs = (line.lexicon.verbs[frame.verb] for frame in line.wanted if frame.said and frame.verb)
        idle_verb = not found["deed"] and any(not verb.vague for verb in verbs)
        named, definite = max(found["noun"], found["means"]), line.context["force"]
        found |= {
            "exact": _gist(line.text) in map(_gist, approach.say),
            "quotes": any(_quotes(line, say) for say in approach.say),
            "other_topic": line.context["asks_about"] * (not found["noun"]),
            "other_order": line.context["fellow"] * (1 - found["errand"]),
            "unmet": unmet,
            "hidden": approach.hidden and max(named, found["same_deed"], found["phrase"]) < tuning().named,
            "clash": found["clash"] * (1 - named),
            "bare": named * (1 - definite) * (not idle_verb),
            "named_idly": named * idle_verb,
            "misused": named * found["other_skill"] * (1 - found["deed"]),
            "deed_and_noun": named * found["deed"],
            "idle_and_other_deed": line.context["untargeted"] * (1 - found["same_deed"]),
            "idle_and_unnamed": line.context["untargeted"] * (1 - named),
            "choice_said": found["choice"] * found["phrase"],
            "other_place": found["other_place"] * (1 - named),
            "other_victim": found["other_victim"] * (1 - named),
            "unsaid_and_other_deed": found["unsaid"] * (1 - found["same_deed"]),
            "on_the_obstacle": found["on_the_obstacle"] * found["unsaid"] * (1 - found["same_deed"]),
            "only_kin": found["deed"] * (1 - found["same_deed"]) * (1 - named),
            "other_means_and_deed": found["other_means"] * (1 - found["same_deed"]),
            "no_roll": not approach.check,
            "nothing_shared": found["deed"] < tuning().slight_term and not found["words"] and not found["means"],
            "only_words": found["deed"] < tuning().slight_term and definite >= tuning().weak_deed,
            "no_deed": definite < tuning().slight_term and not found["words"],
            "other_thing_and_deed": found["other_thing"] * (1 - found["same_deed"]),
            "other_thing_alone": found["other_thing"] * (1 - named),
            "tool_elsewhere": found["tool"] * found["other_thing"],
        }
        hearer = next((frame.who.item for frame in line.wanted if frame.mood == "order" and frame.who), None)
        joins_in = hearer and hearer.kind == "puppy" and not hearer.obstacle and not found["means"]
        act = Act(trial, helper=hearer.name if hearer and joins_in else "", frames=(*line.earlier, *line.wanted))
        yield Reading(act, line.as_plan("listed", found))


def removals(line: Line) -> Iterator[Reading]:
    """Only a line that speaks of a condition, or names its cure and nothing else, is one."""
    held, wanted = line.situation.held, [frame for frame in line.wanted if frame.mood != "remark"]
    named = {label for frame in wanted for label in book("conditions").labels(frame.words)}
    helpers = [entity for entity in line.situation.in_reach if held.intersection(entity.removes)]
    others = {
        noun.item.id for noun, _ in line.nouns if noun.item and noun.item.kind in ("thing", "puppy") and noun.words
    }
    evidence = {
        "condition": bool(named & held),
        "this_thing": "any" in named,
        "ridding": "ridding" in line.signs and bool(named & {*held, "any"}),
        "aimed_elsewhere": max(line.aims.values(), default=0) * (not named & held),
    }
    for helper in helpers:
        own = {
            "helper": line.mention(helper.id),
            "uses_helper": line.mention(helper.id) * any(frame.usual == "use" for frame in wanted),
            "other_helper": bool(others) and helper.id not in others,
            "other_condition": bool(named & held) and not named.intersection(helper.removes),
            "spent": helper.id in line.situation.world.spent,
        }
        yield Reading(Act(Removal(helper.id)), {"removal": evidence | own, "plan": line.context})
    if named & {*held, "any"} and held:
        useless = sorted(others.intersection(one.id for one in line.situation.in_reach if one not in helpers))
        alone = Remark("refused", "understanding.no_helper")
        if useless or not helpers:
            own = {"no_helper": 1, "helper": bool(useless)}
            yield Reading(
                Act(Removal(useless[0])) if useless else alone, {"removal": evidence | own, "plan": line.context}
            )


@lru_cache(maxsize=1024)
def profile_of(lexicon: Lexicon, approach: Approach) -> Profile:
    skills = frozenset(skill for skill, _ in approach.check)
    gists = [Gist(lexicon, parse(lexicon, tokenise(lexicon, say))) for say in (*approach.say, approach.id)]
    verbs: dict[str, float] = {}
    terms: dict[str, float] = {}
    for gist in gists:
        share = tuning().by_id if gist is gists[-1] else 1
        own = {
            one.verb: one.sure * lexicon.verbs[one.verb].weight ** 0.5 * _suiting(lexicon, one.verb, skills)
            for one in gist.deeds
        }
        heaviest = max([tuning().strong_deed, *own.values()])
        verbs |= {verb: max(verbs.get(verb, 0), share * weight / heaviest) for verb, weight in own.items()}
        terms |= {term: max(terms.get(term, 0), share * weight**0.5) for term, weight in gist.terms.items()}
    fitting = (verb for verb in verbs if lexicon.verbs[verb].skills & skills and not lexicon.verbs[verb].vague)
    clarity = max((verbs[verb] for verb in fitting), default=0)
    texts = (*approach.hint, *(approach.success.text if approach.success else ()))
    told = [word for variant in texts for word in words(variant.text) if is_content(word)]
    hinted = [verb for term in terms for verb in lexicon.suggested.get(term, ())] + ["bite"] * approach.bite
    for verb in (*hinted, *(lexicon.senses.whole([word]) for word in told)):
        if verb in lexicon.verbs and lexicon.verbs[verb].skills & skills:
            verbs[verb] = max(verbs.get(verb, 0), tuning().hinted_deed)
    return Profile(
        verbs,
        frozenset(verb for gist in gists[:-1] for verb in gist.errands),
        terms,
        tuple(tuple(filter(is_content, words(say))) for say in approach.say),
        frozenset(singular(word.text) for word in told),
        frozenset(term for term in terms if "@thing" in lexicon.classes(term)),
        frozenset(path for gist in gists[:-1] for path in gist.paths),
        skills,
        clarity,
    )


class Twins(NamedTuple):
    first: Attempt
    second: Attempt
    first_phrase: str
    second_phrase: str


def twins(obstacles: Sequence[Obstacle]) -> list[Twins]:
    """Pairs among these obstacles' approaches with a phrase each that differs only in small words or inflection."""
    by_gist: dict[tuple[str, ...], dict[Attempt, str]] = {}
    for obstacle in obstacles:
        for approach in obstacle.approaches.values():
            for phrase in approach.say:
                by_gist.setdefault(_gist(phrase), {}).setdefault(Attempt(obstacle.id, approach.id), phrase)
    pairs = {
        pair: Twins(*pair, same[pair[0]], same[pair[1]]) for same in by_gist.values() for pair in combinations(same, 2)
    }
    return list(pairs.values())


@lru_cache(maxsize=1024)
def _gist(phrase: str) -> tuple[str, ...]:
    return tuple(word for word in words(phrase) if not word.is_a("@determiner", "@possessive", "@courtesy"))


def _quotes(line: Line, phrase: str) -> bool:
    """Whether a phrase of some length stands in the line word for word, and is not what the player refuses."""
    gist = _gist(phrase)
    refused = any(frame.negated for frame in line.frames) and not any(word.is_a("@negative") for word in words(phrase))
    return len(gist) >= tuning().short_clause and not refused and f" {' '.join(gist)} " in f" {' '.join(_gist(line.text))} "


def _owner(trial: Listed) -> str:
    return trial.obstacle if isinstance(trial, Attempt) else type(trial).__name__


def _suiting(lexicon: Lexicon, id: str, skills: frozenset[str]) -> float:
    """The check tells which sense of a verb the author had in mind."""
    verb = lexicon.verbs[id]
    if not skills or not verb.manner or verb.skills & skills:
        return 1
    return float(tuning().possible_sense if skills.intersection(verb.other_skills) else tuning().unlikely_sense)


def _by_deeds(line: Line, profile: Profile, item: Item | None) -> dict[str, float]:
    lexicon, called = line.lexicon, line.skills(item)
    social = bool(profile.skills) and profile.skills <= SOCIAL

    def fit(verb: str) -> float:
        alike = max((weight * lexicon.kinship(verb, own) for own, weight in profile.verbs.items()), default=0)
        # There are few ways to use a social skill, so any of them comes near.
        return max(alike, tuning().same_manner if social and lexicon.verbs[verb].skills & profile.skills else 0)

    strongest = max(tuning().weak_deed, line.context["force"])
    deed = max((one.sure * fit(one.verb) * min(1, 0.5 + line.force(one) / strongest) for one in line.deeds), default=0)
    # The senses of one clause stand or fall together.
    clauses: dict[int, tuple[float, float]] = {}
    for one in line.deeds:
        force, best = clauses.get(id(one.frame), (0, 0))
        force = max(force, line.force(one))
        clauses[id(one.frame)] = force, max(best, fit(one.verb) * min(1, one.sure / force))
    unexplained = max((force * (1 - best) for force, best in clauses.values()), default=0)
    total = max(tuning().weak_deed, sum(force for force, _ in clauses.values()))
    errand = max((lexicon.kinship(one, own) for one in line.errands for own in profile.errands), default=0)
    refused = (verb for frame in line.frames if frame.negated for verb in frame.senses)
    own, top = [called.get(skill, 0) for skill in profile.skills] or [0], max([tuning().weak_deed, *called.values()])
    skill = (max(own) + sum(own) / len(own)) / 2 / top
    said = {frame.said for frame in line.wanted if frame.said}
    return {
        "deed": deed,
        "same_deed": max((one.sure * profile.verbs.get(one.verb, 0) for one in line.deeds), default=0),
        "main_deed": fit(line.deeds[0].verb) if line.deeds else 0,
        "same_verb": any(word in said for phrase in profile.phrases for word in phrase),
        "explained": sum(force * best for force, best in clauses.values()) / total,
        "unexplained": unexplained,
        "clash": 0 if social else max(0, 2 * unexplained - 1) * max(0, 1 - 2 * deed) * profile.clarity,
        "errand": errand,
        "other_errand": bool(line.errands and profile.errands) * (1 - errand),
        "unwanted": max((profile.verbs.get(verb, 0) for verb in refused), default=0) * (1 - deed),
        "skill": skill,
        "social": skill * social,
        "vague": skill * (1 - profile.clarity),
        "other_skill": bool(profile.skills) * max(called.values(), default=0) * (1 - max(own) / top),
    }


def _shared(line: Line, profile: Profile) -> dict[str, float]:
    likeness = line.lexicon.likeness
    return {
        term: max((weight * likeness(term, own) for own, weight in profile.terms.items()), default=0)
        for term in line.terms
    }


def _by_words(line: Line, profile: Profile, item: Item | None, shared: Evidence, rivals: Sequence[Evidence]) -> Evidence:
    """The words that it shares with the line. Those of the obstacle's own name tell little."""
    title = {word for name in item.names[:1] for word in name} if item else set()
    names = {word for name in item.names for word in name} if item else set()
    common = noun = told = theirs = by_name = 0.0
    for term, weight in line.terms.items():
        alike, others = shared[term], [one[term] for one in rivals]
        if term in names:
            by_name = max(by_name, weight * alike * (not any(others)))
        else:
            common += weight * alike / (1 + sum(others))
            told += 0 if alike else weight * _best(line, [term], profile.told)
        if term not in title:
            rival = max(others, default=0)
            noun, theirs = max(noun, weight * (alike - rival)), max(theirs, weight * (rival - alike))
    said = {*line.terms, *(word for one in line.wanted for word in one.words)}
    covered = (sum(_best(line, said, [word]) for word in one) / len(one) for one in profile.phrases if one)
    return {
        "words": common / (1 + common),
        "its_part": by_name,
        "noun": noun,
        "told": min(1, told),
        "rival_named": theirs,
        "phrase": max(covered, default=0) ** 2,
        "same_path": bool(profile.paths & line.paths),
        "other_path": bool(profile.paths and line.paths and not profile.paths & line.paths),
        "unsaid": bool(profile.things - names) and not _best(line, line.terms, profile.things - names),
    }


def _by_objects(line: Line, profile: Profile, item: Item | None, shared: Evidence, rivals: Sequence[Evidence]) -> Evidence:
    """What the line works on or with, and the approach leaves unexplained."""
    frame = next((one.frame for one in line.deeds if one.frame.mood == "do"), Frame("do", ""))
    names = {word for name in item.names for word in name} if item else set()
    own = {*profile.terms, *profile.told}
    things = [one for one in frame.nouns if one.words and not one.classes & {"@part", "@body", "@someone"}]
    things = [one for one in things if one.item or "@thing" in one.classes]
    fits = {id(one): _best(line, one.words, {*own, *names, *(item.described if item else ())}) for one in things}
    objects = [word for one in things if one in frame.objects for word in one.words]
    familiar = max([_best(line, objects, {*profile.terms, *names}), *(fits[id(one)] / 2 for one in things if one in frame.objects)])
    strange = [one for one in things if not fits[id(one)] and one not in frame.objects]
    apart = [(one, share) for one, share in line.nouns if _is_apart(one, item) and not _best(line, one.words, own)]
    return {
        "other_object": bool(objects) * (1 - familiar),
        "rival_object": max((one[word] - shared[word] for one in rivals for word in objects if word in shared), default=0),
        "other_place": any(one is not frame.tool for one in strange),
        "other_tool": any(one is frame.tool for one in strange),
        "other_thing": max((share for _, share in apart), default=0),
        "other_object_here": any(one in frame.objects for one, _ in apart),
        "other_victim": any(one.classes & {"@someone", "@body"} and one.marker != "my" for one in frame.objects)
        and bool(profile.things - names)
        and not profile.skills & SOCIAL,
        "on_the_obstacle": any(one.item is item and one.head not in profile.terms for one in frame.objects),
    }


def _best(line: Line, some: Iterable[str], others: Iterable[str]) -> float:
    likeness = line.lexicon.likeness
    return max([likeness(one, other) for one in some for other in others], default=0)


def _is_apart(noun: Noun, obstacle: Item | None) -> bool:
    """Whether it names something in the room that is no part of the obstacle."""
    item = noun.item
    if not (item and noun.words and item.kind in ("scenery", "prop")) or item.alive or item.sort in ("ground", "wall"):
        return False
    return item.fit(noun.head) >= tuning().surely_named and not (obstacle and item.obstacle == obstacle.id)


def _by_means(line: Line, approach: Approach, profile: Profile, item: Item | None) -> Evidence:
    """The things and friends that an approach works with, and whom it is meant for."""
    entities, likeness = line.scene.story.entities, line.lexicon.likeness
    needed = {need.id for need in mentioned(approach.needs) if not need.negated and need.id in entities}
    behind = item.character if item else ""
    for one in line.resolver.here:
        if one.kind in ("puppy", "thing") and one.id != behind and any(name[-1] in profile.terms for name in one.names):
            needed.add(one.id)
    means = {
        id: max(
            [
                line.mention(id),
                *(
                    share * likeness(term, head)
                    for term, share in line.terms.items()
                    for head in _heads(entities[id].name)
                ),
            ]
        )
        for id in needed
    }
    named = max(means.values(), default=0)
    friend = max((sure for id, sure in means.items() if entities[id].kind == "puppy"), default=0)
    others = [(noun.item, share) for noun, share in line.nouns if noun.item and noun.item.id not in {*needed, behind}]
    social = next((one for one in line.deeds[:1] if line.lexicon.verbs[one.verb].skills & SOCIAL), None)
    hearer = line.hearer(social.frame) if social else None
    own = {*needed, behind, item.id if item else ""} - {""}
    spoken_of = bool(hearer and any(hearer.fit(term) >= tuning().named for term in profile.terms))
    astray = bool(hearer) and not spoken_of and not own & {hearer.id, hearer.character, hearer.obstacle}  # type: ignore[union-attr]
    return {
        "means": named,
        "tool": max((sure for id, sure in means.items() if entities[id].kind == "thing"), default=0),
        "enlists": friend * (bool(line.errands) or "helping" in line.signs or any(one.who for one in line.wanted)),
        "no_tool": any(entities[id].kind == "thing" and not sure for id, sure in means.items()),
        "no_friend": any(entities[id].kind == "puppy" for id in means) and not friend,
        "idle_friend": friend * (not line.errands and "helping" not in line.signs),
        "stranger": any(
            not noun.item and "@alive" in noun.classes and not any(likeness(noun.head, term) for term in profile.terms)
            for noun, _ in line.nouns
        ),
        "other_nature": bool(hearer)
        and ("tail" if hearer and hearer.nature == "devil" else "eyes" if hearer and hearer.nature == "puppy" else "")
        in profile.skills,
        "other_means": max((share for one, share in others if one.kind == "thing" and not one.obstacle), default=0),
        "other_devil": max((share for one, share in others if one.nature == "devil" and not (item and one.obstacle == item.id) and not any(one.fit(term) for term in profile.terms)), default=0),
        "other_friend": max((share for one, share in others if one.kind == "puppy"), default=0),
        "other_hearer": astray,
    }


def _heads(name: str) -> list[str]:
    return [singular(word.text) for word in words(name)[-1:]]


def _by_place(line: Line, trial: Listed, item: Item | None) -> Evidence:
    """Whether it is what the line is aimed at, and what the talk so far has made of it."""
    complication, aim = line.situation.complication, line.aims[item.id] if item else 0
    pressing = bool(item and complication and complication.id == item.id)
    spoken = not line.context["acts"]
    return {
        "aimed": aim,
        "elsewhere": 0 if pressing else max(line.aims.values(), default=0) - aim,
        "held_up": bool(complication) and not pressing,
        "action": item is None and not isinstance(trial, Reply),
        "choice": isinstance(trial, Reply),
        "spoken_choice": isinstance(trial, Reply) and spoken,
        "offered": any(option.line.endswith(trial_id(trial)) for option in line.scene.asked),
        "withdrawn": line.scene.proposal == trial and "correcting" in line.signs,
        "recalled": bool(line.signs & {"anew", "after_all"})
        and talk.recall(line.scene, "plan").endswith(trial_id(trial)),
    }
