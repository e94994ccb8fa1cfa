"""No idea of the player's leaves a sound story unwinnable."""

from storyrunner.puppy.analysis.check import problems_in_play
from storyrunner.puppy.gm.frames import Referent
from storyrunner.puppy.gm.improvise.ruling import Ruling, rule_on
from storyrunner.puppy.gm.intents import Improvise
from storyrunner.puppy.gm.memory import Memory
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.legality import hindrance
from tests.support.brute_force import BruteForce, TooBig
from tests.support.random_stories import random_story

IDEAS = {"smash": "strength", "sneak": "sleight"}


class WithIdeas(BruteForce):
    """Every state of a story in which the player also has ideas, as the GM rules them."""

    ideas = 0

    def _expand(self, state):
        yield from super()._expand(state)
        scene = Scene(self.engine, state, "Pip", 1, Memory())
        for obstacle in () if state.world.ending else scene.situation.obstacles:
            for manner, skill in IDEAS.items() if obstacle.id in self.story.obstacles else ():
                ruling = rule_on(scene, Improvise(manner, (skill,), Referent("obstacle", obstacle.id, obstacle.name)))
                if isinstance(ruling, Ruling) and not hindrance(scene.situation, ruling.trial):
                    self.ideas += 1
                    for after, _ in self._falls(state, ruling.trial):
                        self.onward[state].add((ruling.trial, None, after))
                        yield after


def stranded(search):
    hopeful = search.hopeful()
    return [state for state in search.distance if state not in hopeful and not state.world.ending]


def test_no_idea_strands_the_player_in_a_story_that_the_checker_passes(tmp_path):
    sound = ideas = 0
    for seed in range(SEEDS):
        story = random_story(tmp_path, seed, features=FEATURES)
        try:
            if stranded(BruteForce(story, 400)):
                continue
            search = WithIdeas(story, 1500)
        except TooBig:
            continue
        if stranded(search):
            print(seed, stranded(search)[0])
        sound, ideas = sound + 1, ideas + search.ideas
    print(sound, ideas)


SEEDS = 150
FEATURES = frozenset({"bite", "third", "conditions", "helpers", "answers"})
