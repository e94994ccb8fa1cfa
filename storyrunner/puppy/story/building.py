"""From nodes that fit the story schema to the typed story."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, cast

from storyrunner.content.nodes import Node
from storyrunner.content.problems import NOWHERE, Position
from storyrunner.puppy.story import model
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.tables import Check, RuleOptions, Skill

ENTITY_SECTIONS: dict[str, Literal["devil", "puppy", "thing"]] = {
    "devils": "devil",
    "puppies": "puppy",
    "things": "thing",
}
_GROUPS: dict[str, type[model.AnyOf | model.AllOf]] = {"any": model.AnyOf, "all": model.AllOf}
_COMPARISON = re.compile(r"(\S+?) ?(>=|<=|>|<|=) ?(-?[0-9]{1,9})")


def compile_story(root: Node) -> model.Story:
    rooms = {id: _room(id, node) for id, node in root["rooms"].entries.items()}
    obstacles = {id: _obstacle(id, merged_obstacle(root["obstacles"], id)) for id in root["obstacles"].entries}
    entities = {
        id: _entity(id, kind, node)
        for section, kind in ENTITY_SECTIONS.items()
        for id, node in root[section].entries.items()
    }
    story = model.Story(
        title=root["title"].value,
        start=root["start"].value,
        rooms=rooms,
        obstacles=obstacles,
        entities=entities,
        endings={id: _ending(id, node) for id, node in root["endings"].entries.items()},
        counters={id: _counter(id, node) for id, node in root["counters"].entries.items()},
        events={id: _event(id, node) for id, node in root["events"].entries.items()},
        actions=_approaches(root["actions"]),
        conversations={id: _conversation(id, node) for id, node in root["conversations"].entries.items()},
        modifiers=_modifiers(root),
        author=root["author"].value,
        intro=_text(root["intro"]),
        defeat=_text(root["defeat"]),
        conditions={id: _text(node) for id, node in root["conditions"].entries.items()},
        rules=RuleOptions(**_scalars(root["rules"])),
        about=compile_blurb(root["about"]),
        targets=tuple(model.Target(**_scalars(node), at=node.at) for node in root["targets"].items),
        vocabulary=_vocabulary(root["vocabulary"]),
        at=root["title"].head,
    )
    found: list[object] = parts(story, (model.Outcome, model.Need, model.Variant, model.Obstacle, model.Approach))
    outcomes = [part for part in found if isinstance(part, model.Outcome)]
    flags = frozenset(flag for one in outcomes for flag in one.set)
    return replace(story, flags=flags, usage=_usage(found, outcomes))


def _usage(found: list[object], outcomes: list[model.Outcome]) -> model.Usage:
    needs = [part for part in found if isinstance(part, model.Need)]
    wording = (need.id for part in found if isinstance(part, model.Variant) for need in model.mentioned(part.needs))
    failures = (part.failure for part in found if isinstance(part, model.Obstacle | model.Approach))
    near = set(parts(tuple(failure.get(how) for failure in failures for how in ("near", "partial")), model.Outcome))
    hard = {outcome.obstacle for outcome in outcomes if outcome not in near}
    return model.Usage(
        needed=frozenset(need.id for need in needs),
        gates=dict(Counter(need.id for need in needs) - Counter(wording)),
        visited=frozenset(need.id for need in needs if need.test == "visited"),
        moved=frozenset(id for outcome in outcomes for id, _ in outcome.move),
        mild=frozenset(outcome.obstacle for outcome in near if outcome.obstacle and outcome.obstacle not in hard),
    )


def compile_obstacles(data: Mapping[str, Any]) -> dict[str, model.Obstacle]:
    """Obstacles by id, from plain data that was validated against the story schema's `obstacle`."""
    return {id: _obstacle(id, Node.of(obstacle)) for id, obstacle in data.items()}


def compile_blurb(node: Node) -> model.Blurb:
    return model.Blurb(**_scalars(node))


def parse_need(written: str, at: Position = NOWHERE) -> model.Need:
    """Words of no known form come back whole, as an id that the story will not have."""
    words = written.split()
    negated = len(words) > 1 and words[0].lower() == "not"
    words = words[negated:]
    if compared := _COMPARISON.fullmatch(" ".join(words)):
        return model.Need(compared[1], negated, at, cast(model.Comparison, compared[2]), int(compared[3]))
    if len(words) == 2 and words[0].lower() == "visited":
        return model.Need(words[1], negated, at, "visited")
    if len(words) == 2 and words[1].lower() == "here":
        return model.Need(words[0], negated, at, "here")
    return model.Need(" ".join(words), negated, at)


def parse_faces(written: str) -> tuple[int, ...]:
    """A key of `roll`: `6`, or `1-2`."""
    ends = [int(number) for number in re.findall(r"[0-9]+", written)]
    return tuple(range(ends[0], ends[-1] + 1))


def merged_obstacle(obstacles: Node, id: str) -> Node:
    """An obstacle with the keys of those that it is `like` under its own, and their approaches merged by id."""
    chain: dict[str, Node] = {}
    while id in obstacles.entries and id not in chain:
        chain[id] = obstacles[id]
        id = obstacles[id]["like"].value
    own, *others = chain.values()
    if not others:
        return own
    layers = [*reversed(others), own]
    entries = {key: value for layer in layers for key, value in layer.entries.items()}
    approaches = {key: value for layer in layers for key, value in layer["approaches"].entries.items()}
    return own.holding(entries | {"approaches": Node(approaches, own.at)})


def _scalars(node: Node) -> dict[str, Any]:
    return {key: child.value for key, child in node.entries.items() if child.value is not None}


def _words(node: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item.value for item in node.items))


def _needs(node: Node) -> model.Needs:
    return tuple(map(_need, node.items))


def _need(node: Node) -> model.Need | model.AnyOf | model.AllOf:
    if not node.entries:
        return parse_need(node.value, node.at)
    groups = [kind(_needs(node[key])) for key, kind in _GROUPS.items() if key in node.entries]
    return model.AllOf(tuple(groups)) if groups[1:] else groups[0]


def _text(node: Node) -> model.Text:
    return tuple(map(_variant, node.items))


def _variant(node: Node) -> model.Variant:
    if not node.entries:
        return model.Variant(node.value, (), node.at)
    needs = _needs(node["needs"])
    if isinstance(node["text"].value, str):
        return model.Variant(node["text"].value, needs, node.at)
    if "text" in node.entries:
        return model.Variant("", needs, node.at, "cycle", (_text(node["text"]),))
    if "cycle" in node.entries:
        return model.Variant("", needs, node.at, "cycle", tuple(map(_text, node["cycle"].items)))
    if "shuffle" in node.entries:
        return model.Variant("", needs, node.at, "shuffle", tuple(map(_text, node["shuffle"].items)))
    return model.Variant("", needs, node.at, "first", (_text(node["first"]), _text(node["later"])))


def _outcome(node: Node) -> model.Outcome:
    if isinstance(node.value, str):
        return model.Outcome(_text(node), at=node.head)
    if isinstance(node.value, list) or node["needs"].items:
        cases = (replace(_effects(case), needs=_needs(case["needs"])) for case in node.items)
        return model.Outcome(cases=tuple(cases), at=node.head)
    return _effects(node)


def _effects(node: Node) -> model.Outcome:
    return model.Outcome(
        text=_text(node if isinstance(node.value, str) else node["text"]),
        obstacle=node["obstacle"].value,
        goto=node["goto"].value,
        set=_words(node["set"]),
        unset=_words(node["unset"]),
        give=_words(node["give"]),
        lose=_words(node["lose"]),
        add=tuple(_scalars(node["add"]).items()),
        move=tuple((id, None if to.value == "none" else to.value) for id, to in node["move"].entries.items()),
        talk=node["talk"].value,
        roll=tuple((parse_faces(str(faces)), _outcome(then)) for faces, then in node["roll"].entries.items()),
        at=node.head,
    )


def _modifiers(owner: Node) -> tuple[model.Modifier, ...]:
    return tuple(
        model.Modifier(
            key == "harder",
            node["by"].value,
            _needs(node["needs"]),
            cast(tuple[Skill, ...], _words(node["skills"])),
            _text(node["text"]),
            node.at,
        )
        for key in ("harder", "easier")
        for node in owner[key].items
    )


def _counter(id: str, node: Node) -> model.Counter:
    show = node["show"]
    words = () if isinstance(show.value, bool) else tuple(str(word.value) for word in show.items)
    name = node["name"].value or id.replace("_", " ")
    return model.Counter(id, name, node["max"].value, node["start"].value or 0, bool(show.value), words, node.head)


def _event(id: str, node: Node) -> model.StoryEvent:
    when, once = node["when"].value, bool(node["once"].value)
    return model.StoryEvent(id, when, _outcome(node["do"]), _words(node["in"]), _needs(node["needs"]), once, node.head)


def _conversation(id: str, node: Node) -> model.Conversation:
    return model.Conversation(id, _text(node["text"]), _approaches(node["choices"]), _needs(node["needs"]), node.head)


def _outcome_if_any(node: Node) -> model.Outcome | None:
    return None if node.value is None else _outcome(node)


def _failure(node: Node) -> model.Failure:
    return cast(model.Failure, {severity: _outcome(outcome) for severity, outcome in node.entries.items()})


def _answers(node: Node) -> tuple[model.Answer, ...]:
    return tuple(model.Answer(_words(a["about"]), _effects(a), _needs(a["needs"]), a.at) for a in node.items)


def _entity(id: str, kind: Literal["devil", "puppy", "thing"], node: Node) -> model.Entity:
    return model.Entity(
        id=id,
        kind=kind,
        name=node["name"].value,
        text=_text(node["text"]),
        aka=_words(node["aka"]),
        needs=_needs(node["needs"]),
        says=_text(node["says"]),
        unsure=_text(node["unsure"]),
        arrives=_text(node["arrives"]),
        answers=_answers(node["answers"]),
        removes=_words(node["removes"]),
        portable=bool(node["portable"].value),
        route=tuple(room.value for room in node["route"].items),
        hunts=(model.AllOf(()),) if node["hunts"].value == [] else _needs(node["hunts"]),
        meeting=_outcome_if_any(node["meeting"]),
        talk=_words(node["talk"]),
        at=node.head,
    )


def _approaches(node: Node) -> dict[str, model.Approach]:
    return {id: _approach(id, approach) for id, approach in node.entries.items()}


def _approach(id: str, node: Node) -> model.Approach:
    return model.Approach(
        id=id,
        say=_words(node["say"]),
        check=cast(Check, tuple(_scalars(node["check"]).items())),
        bite=bool(node["bite"].value),
        needs=_needs(node["needs"]),
        hidden=bool(node["hidden"].value),
        hint=_text(node["hint"]),
        success=_outcome_if_any(node["success"]),
        failure=_failure(node["failure"]),
        modifiers=_modifiers(node),
        rooms=_words(node["in"]),
        once=bool(node["once"].value),
        at=node.head,
    )


def _obstacle(id: str, node: Node) -> model.Obstacle:
    return model.Obstacle(
        id=id,
        name=node["name"].value,
        text=_text(node["text"]),
        approaches=_approaches(node["approaches"]),
        aka=_words(node["aka"]),
        material=node["material"].value,
        improvise=node["improvise"].value is not False,
        needs=_needs(node["needs"]),
        success=_outcome_if_any(node["success"]),
        failure=_failure(node["failure"]),
        modifiers=_modifiers(node),
        like=node["like"].value,
        at=node.head,
    )


def exit_word(written: str) -> str:
    return " ".join(written.lower().split())


def _exit(word: str, node: Node) -> model.Exit:
    if isinstance(node.value, str):
        return model.Exit(word, node.value, at=node.head)
    return model.Exit(
        word, node["to"].value, _needs(node["needs"]), _text(node["text"]), _outcome_if_any(node["do"]), node.head
    )


def _room(id: str, node: Node) -> model.Room:
    return model.Room(
        id=id,
        name=node["name"].value,
        text=_text(node["text"]),
        kind=node["kind"].value,
        here=_words(node["here"]),
        devil=node["devil"].value,
        obstacles=_words(node["obstacles"]),
        exits={exit_word(word): _exit(exit_word(word), way) for word, way in node["exits"].entries.items()},
        answers=_answers(node["answers"]),
        modifiers=_modifiers(node),
        at=node.head,
    )


def _ending(id: str, node: Node) -> model.Ending:
    return model.Ending(id, node["result"].value, _text(node["text"]), node["name"].value, node.head)


def _vocabulary(node: Node) -> model.StoryVocabulary:
    def table(key: str) -> dict[str, tuple[str, ...]]:
        return {name: _words(words) for name, words in node[key].entries.items()}

    synonyms = tuple(_words(group) for group in node["synonyms"].items)
    return model.StoryVocabulary(synonyms, table("skills"), table("props"), table("prose"))
