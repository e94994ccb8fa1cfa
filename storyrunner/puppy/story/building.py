"""From nodes that fit the story schema to the typed story."""

from collections.abc import Mapping
from typing import Any, Literal, cast

from storyrunner.content.nodes import Node
from storyrunner.puppy.story import model
from storyrunner.puppy.tables import Check, RuleOptions

ENTITY_SECTIONS: dict[str, Literal["devil", "puppy", "thing"]] = {
    "devils": "devil",
    "puppies": "puppy",
    "things": "thing",
}


def compile_story(root: Node) -> model.Story:
    rooms = {id: _room(id, node) for id, node in root["rooms"].entries.items()}
    obstacles = {id: _obstacle(id, node) for id, node in root["obstacles"].entries.items()}
    entities = {
        id: _entity(id, kind, node)
        for section, kind in ENTITY_SECTIONS.items()
        for id, node in root[section].entries.items()
    }
    return model.Story(
        title=root["title"].value,
        start=root["start"].value,
        rooms=rooms,
        obstacles=obstacles,
        entities=entities,
        endings={id: _ending(id, node) for id, node in root["endings"].entries.items()},
        flags=_flags([*rooms.values(), *entities.values()], list(obstacles.values())),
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


def compile_obstacles(data: Mapping[str, Any]) -> dict[str, model.Obstacle]:
    """Obstacles by id, from plain data that was validated against the story schema's `obstacle`."""
    return {id: _obstacle(id, Node.of(obstacle)) for id, obstacle in data.items()}


def compile_blurb(node: Node) -> model.Blurb:
    return model.Blurb(**_scalars(node))


def split_need(written: str) -> tuple[str, bool]:
    """The id, and whether `not` stands before it."""
    *negation, id = written.split() or [""]
    return id, bool(negation)


def _flags(places: list[model.Room | model.Entity], obstacles: list[model.Obstacle]) -> frozenset[str]:
    tried: list[model.Obstacle | model.Approach] = [*obstacles, *(a for o in obstacles for a in o.approaches.values())]
    outcomes = [outcome for part in tried for outcome in (part.success, *part.failure.values()) if outcome]
    answered = (flag for place in places for answer in place.answers for flag in answer.set)
    return frozenset([*answered, *(flag for outcome in outcomes for flag in outcome.set)])


def _scalars(node: Node) -> dict[str, Any]:
    return {key: child.value for key, child in node.entries.items() if child.value is not None}


def _words(node: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item.value for item in node.items))


def _needs(node: Node) -> model.Needs:
    return tuple(
        model.AnyOf(_needs(item["any"])) if item.entries else model.Need(*split_need(item.value), item.at)
        for item in node.items
    )


def _text(node: Node) -> model.Text:
    return tuple(
        model.Variant(item["text"].value, _needs(item["needs"]), item.at)
        if item.entries
        else model.Variant(item.value, (), item.at)
        for item in node.items
    )


def _outcome(node: Node) -> model.Outcome:
    if isinstance(node.value, str):
        return model.Outcome(_text(node), at=node.head)
    return model.Outcome(
        text=_text(node["text"]),
        obstacle=node["obstacle"].value,
        goto=node["goto"].value,
        set=_words(node["set"]),
        unset=_words(node["unset"]),
        give=_words(node["give"]),
        lose=_words(node["lose"]),
        at=node.head,
    )


def _success(node: Node) -> model.Outcome | None:
    return None if node.value is None else _outcome(node)


def _failure(node: Node) -> model.Failure:
    return cast(model.Failure, {severity: _outcome(outcome) for severity, outcome in node.entries.items()})


def _answers(node: Node) -> tuple[model.Answer, ...]:
    return tuple(
        model.Answer(
            _words(a["about"]), _text(a["text"]), _needs(a["needs"]), _words(a["set"]), _words(a["give"]), a.at
        )
        for a in node.items
    )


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
        at=node.head,
    )


def _approach(id: str, node: Node) -> model.Approach:
    return model.Approach(
        id=id,
        say=_words(node["say"]),
        check=cast(Check, tuple(_scalars(node["check"]).items())),
        bite=bool(node["bite"].value),
        needs=_needs(node["needs"]),
        hidden=bool(node["hidden"].value),
        hint=_text(node["hint"]),
        success=_success(node["success"]),
        failure=_failure(node["failure"]),
        at=node.head,
    )


def _obstacle(id: str, node: Node) -> model.Obstacle:
    return model.Obstacle(
        id=id,
        name=node["name"].value,
        text=_text(node["text"]),
        approaches={name: _approach(name, approach) for name, approach in node["approaches"].entries.items()},
        aka=_words(node["aka"]),
        material=node["material"].value,
        improvise=node["improvise"].value is not False,
        needs=_needs(node["needs"]),
        success=_success(node["success"]),
        failure=_failure(node["failure"]),
        at=node.head,
    )


def exit_word(written: str) -> str:
    return " ".join(written.lower().split())


def _exit(word: str, node: Node) -> model.Exit:
    if isinstance(node.value, str):
        return model.Exit(word, node.value, at=node.head)
    return model.Exit(word, node["to"].value, _needs(node["needs"]), _text(node["text"]), node.head)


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
        at=node.head,
    )


def _ending(id: str, node: Node) -> model.Ending:
    return model.Ending(id, node["result"].value, _text(node["text"]), node["name"].value, node.head)


def _vocabulary(node: Node) -> model.StoryVocabulary:
    def table(key: str) -> dict[str, tuple[str, ...]]:
        return {name: _words(words) for name, words in node[key].entries.items()}

    synonyms = tuple(_words(group) for group in node["synonyms"].items)
    return model.StoryVocabulary(synonyms, table("skills"), table("props"), table("prose"))
