"""Small seeded stories that use the whole format. They always load, and are often unsound."""

import json
import random

from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.tables import PERMANENT_IDS, REMOVABLE_IDS, SKILLS

FEATURES = frozenset({"stock", "bite", "third", "conditions", "permanents", "helpers", "answers", "rules"})
DEVICES = frozenset({"clock", "noise", "events", "actions", "conversation", "patrol", "like", "exits"})


def random_story(folder, seed, rooms=3, features=FEATURES, devices=frozenset()):
    """Writes the story into the folder and loads it. Each feature is in a third of the stories, each device in half."""
    path = folder / f"story_{seed}.yaml"
    author = _Author(seed, rooms, features)
    story = author.story()
    _Devices(author, story, devices).add()
    path.write_text(json.dumps(story, indent=1), encoding="utf-8")
    return load_story(path)


class _Author:
    def __init__(self, seed, rooms, features):
        self.rng = rng = random.Random(seed)
        self.features = {feature for feature in sorted(features) if rng.random() < 0.35}
        self.rooms = [f"room_{n}" for n in range(rng.randint(2, rooms))]
        self.doors = [f"door_{n}" for n in range(rng.randint(1, rooms))]
        self.troubles = [f"trouble_{n}" for n in range(rng.randint(0, 2))]
        self.flags = [f"flag_{n}" for n in range(rng.randint(0, 2))]
        self.things = [f"thing_{n}" for n in range(rng.randint(0, 2))]
        self.friends = ["friend"] * rng.randint(0, 1)
        self.skills = ["sleight", rng.choice(SKILLS)]
        self.facts = self.doors + self.flags + self.things + self.friends + self.troubles[:1] + self.rooms[:1]
        if "conditions" in self.features:
            self.facts += ["muzzle", rng.choice(sorted(REMOVABLE_IDS))]
            self.facts += [rng.choice(sorted(PERMANENT_IDS))] * ("permanents" in self.features)
        self.successes = []

    def story(self):
        story = {
            "format": 1,
            "game": "puppy",
            "title": "By chance",
            "start": self.rooms[0],
            "things": {id: self.entity(portable=self.chance(0.8)) for id in self.things},
            "puppies": {id: self.entity(**self.answers()) for id in self.friends},
            "rooms": {id: self.room(index) for index, id in enumerate(self.rooms)},
            "obstacles": {id: self.obstacle(id) for id in self.doors + self.troubles},
            "endings": {"free": {"result": "won", "text": "Grass."}, "kept": {"result": "lost", "text": "Bars."}},
        }
        for key, ids in (("obstacles", self.doors), ("here", self.things + self.friends)):
            for id in ids:
                for room in self.rng.sample(self.rooms, 1 + self.chance(0.1)):
                    story["rooms"][room].setdefault(key, []).append(id)
        for flag in self.flags:
            self.rng.choice(self.successes).setdefault("set", []).append(flag)
        if "rules" in self.features:
            options = ({"tie": "fails"}, {"rounding": "down"}, {"conditions": "random"})
            story["rules"] = self.rng.choice(options)
        return {key: section for key, section in story.items() if section}

    def chance(self, share):
        return self.rng.random() < share

    def maybe(self, key, share, ids):
        return {key: [self.rng.choice(ids)]} if ids and self.chance(share) else {}

    def need(self):
        return "not " * self.chance(0.3) + self.rng.choice(self.facts)

    def needs(self, share):
        if not self.chance(share):
            return {}
        first = {"any": sorted({self.need(), self.need()})} if self.chance(0.25) else self.need()
        return {"needs": [first] + [self.need()] * self.chance(0.15)}

    def entity(self, **more):
        cures = sorted({"muzzle", self.rng.choice(sorted(REMOVABLE_IDS))})
        helps = {"removes": cures} if "helpers" in self.features and self.chance(0.6) else {}
        return {"name": "something", "text": "It is there.", **self.needs(0.15), **helps, **more}

    def answers(self):
        if "answers" not in self.features or self.chance(0.4):
            return {}
        answers = [
            {"about": [self.rng.choice(("cat", "rain"))], "text": "So.", **self.needs(0.5)}
            | self.maybe("set", 0.6, self.flags)
            | self.maybe("give", 0.5, self.things + self.friends)
            for _ in range(self.rng.randint(1, 2))
        ]
        return {"answers": answers}

    def room(self, index):
        exits = {"on": {"to": [*self.rooms, "free"][index + 1], **self.needs(0.5)}}
        if index and self.chance(0.6):
            exits["back"] = {"to": self.rng.choice(self.rooms[:index]), **self.needs(0.2)}
        if self.chance(0.15):
            exits["aside"] = {"to": self.rng.choice([*self.rooms, "kept"]), **self.needs(0.7)}
        return {"name": "A room", "text": "Walls.", "exits": exits, **self.answers()}

    def outcome(self, failing):
        outcome = {"text": "So it goes."}
        outcome |= self.maybe("set", 0.1, self.flags) | self.maybe("unset", 0.15, self.flags + self.doors)
        outcome |= self.maybe("give", 0.15, self.things + self.friends)
        outcome |= self.maybe("lose", 0.15, self.things + self.friends)
        if self.chance(0.15):
            outcome["goto"] = self.rng.choice([*self.rooms, "free", "kept"])
        if self.troubles and self.chance(0.4 if failing else 0.1):
            outcome["obstacle"] = self.rng.choice(self.troubles)
        elif failing and not ("stock" in self.features and self.chance(0.2)):
            outcome["obstacle"] = "none"
        if not failing:
            self.successes.append(outcome)
        return outcome

    def failure(self, always):
        rare = ["partial", "disaster"] + ["third"] * ("third" in self.features)
        return {key: self.outcome(True) for key in [*always, *(key for key in rare if self.chance(0.3))]}

    def approach(self, name):
        approach = {"say": [name], "success": self.outcome(False), **self.needs(0.25)}
        if self.chance(0.8):
            skills = dict.fromkeys(self.rng.sample(self.skills, 1 + self.chance(0.15)))
            approach["check"] = {skill: self.rng.choice((2, 5, 7, 7, 9, 12, 15)) for skill in skills}
            if self.chance(0.2):
                approach["failure"] = self.failure([self.rng.choice(("near", "bad"))])
        return approach | ({"bite": True} if "bite" in self.features and self.chance(0.5) else {})

    def obstacle(self, id):
        words = self.rng.sample(("push", "pull", "climb", "dig"), self.rng.randint(1, 2))
        return {
            "name": id.replace("_", " "),
            "text": "It is in the way.",
            "improvise": self.chance(0.5),
            "failure": self.failure(["near", "bad"]),
            "approaches": {word: self.approach(f"{word} {id.replace('_', ' ')}") for word in words},
            **self.needs(0.15),
            **({"success": self.outcome(False)} if self.chance(0.2) else {}),
        }


class _Devices:
    """Adds devices to a finished story, so that a seed gives the same story without them as it always did."""

    def __init__(self, author, story, devices):
        self.author, self.story, self.rng, self.chance = author, story, author.rng, author.chance
        self.chosen = [device for device in sorted(devices) if self.chance(0.5)]
        author.facts += [f"visited {self.rng.choice(author.rooms)}"] * bool(self.chosen)
        author.facts += [f"noise {self.rng.choice(('>= 1', '< 2', '= 2'))}"] * ("noise" in self.chosen)
        author.facts += ["guard here"] * ("patrol" in self.chosen)

    def add(self):
        for device in self.chosen:
            getattr(self, device)()

    def section(self, key):
        return self.story.setdefault(key, {})

    def outcome(self, depth=0):
        outcome = self.author.outcome(self.chance(0.5))
        if "noise" in self.chosen and self.chance(0.4):
            outcome["add"] = {"noise": self.rng.choice((-2, -1, 1))}
        if "patrol" in self.chosen and self.chance(0.2):
            outcome["move"] = {"guard": self.rng.choice([*self.author.rooms, "none"])}
        if not depth and self.chance(0.2):
            outcome["roll"] = {"1-2": self.outcome(1), "6": self.outcome(1)}
        if not depth and self.chance(0.2):
            return [outcome | self.author.needs(1), *[self.outcome(1)] * self.chance(0.5)]
        return outcome

    def approach(self, name):
        approach = self.author.approach(name) | {"success": self.outcome()}
        return approach | ({"failure": self.author.failure(["near", "bad"])} if "check" in approach else {})

    def clock(self):
        most = self.rng.randint(4, 9)
        self.section("counters")["clock"] = {"max": most, "show": True}
        self.section("events")["tick"] = {"when": "turn", "do": {"add": {"clock": 1}}}
        self.section("events")["dawn"] = {"when": "turn", "needs": [f"clock >= {most}"], "do": {"goto": "kept"}}

    def noise(self):
        self.section("counters")["noise"] = {"max": 2, "start": self.rng.randint(0, 1)}
        self.section("events")["racket"] = {"when": "failure", "do": {"add": {"noise": 1}}}
        owner = self.rng.choice([self.story, *self.story["rooms"].values(), *self.story["obstacles"].values()])
        owner["harder"] = [{"by": "noise", "skills": ["sleight"]}]
        owner["easier"] = [{"by": 2, **self.author.needs(1)}]

    def events(self):
        for n in range(self.rng.randint(1, 2)):
            self.section("events")[f"event_{n}"] = {
                "when": self.rng.choice(("turn", "enter", "enter", "failure", "condition")),
                "once": self.chance(0.5),
                "do": self.outcome(),
                **self.author.maybe("in", 0.6, self.author.rooms),
                **self.author.needs(0.5),
            }

    def actions(self):
        where = self.author.maybe("in", 0.5, self.author.rooms)
        self.section("actions")["lie_low"] = self.approach("lie low") | where | {"once": self.chance(0.5)}

    def conversation(self):
        self.section("puppies")["gossip"] = {"name": "Gossip", "text": "She knows.", "talk": ["hello"]}
        self.story["rooms"][self.rng.choice(self.author.rooms)].setdefault("here", []).append("gossip")
        opening = {"more": {"say": ["ask for more"], "success": {"talk": "more"}}, "leave": self.approach("leave her")}
        self.section("conversations")["hello"] = {"text": "Hello.", "choices": opening, **self.author.needs(0.3)}
        self.section("conversations")["more"] = {"text": "Well.", "choices": {"beg": self.approach("beg her")}}

    def patrol(self):
        route = self.rng.choices(self.author.rooms, k=self.rng.randint(1, 3))
        hunts = {"hunts": [self.author.need()]} if self.chance(0.5) else {}
        guard = {"name": "the guard", "text": "Boots.", "route": route, "meeting": self.outcome(), **hunts}
        self.section("devils")["guard"] = guard

    def like(self):
        self.story["obstacles"]["twin"] = {"like": self.author.doors[0], "name": "twin"}
        room = self.story["rooms"][self.rng.choice(self.author.rooms)]
        room.setdefault("obstacles", []).append("twin")
        room["exits"]["on"].setdefault("needs", []).append("twin")

    def exits(self):
        self.story["rooms"][self.rng.choice(self.author.rooms)]["exits"]["on"]["do"] = self.outcome()
