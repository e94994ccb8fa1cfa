"""Small seeded stories that use the whole format. They always load, and are often unsound."""

import json
import random

from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.tables import PERMANENT_IDS, REMOVABLE_IDS, SKILLS

FEATURES = frozenset({"stock", "bite", "third", "conditions", "permanents", "helpers", "answers", "rules"})


def random_story(folder, seed, rooms=3, features=FEATURES):
    """Writes the story into the folder and loads it. Each of the features is in about a third of the stories."""
    path = folder / f"story_{seed}.yaml"
    path.write_text(json.dumps(_Author(seed, rooms, features).story(), indent=1), encoding="utf-8")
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
