"""How do I get this muzzle off?"""

from storyrunner.puppy.gm.answering.cues import has_cue
from storyrunner.puppy.gm.answering.response import Response, reply
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene


def about_riddance(scene: Scene, line: str) -> Response | None:
    here, worn = scene.situation, scene.state.dog.removable
    named = [one for one in worn if set(singulars(one.id)) <= set(singulars(line))]
    meant = named or (worn if has_cue(line, "asks", "it_off") else [])
    if not meant or not has_cue(line, "asks", "riddance"):
        return None
    held = meant[-1]
    helpers = [definite(one.name) for one in here.in_reach if held.id in one.removes and one.id not in here.world.spent]
    key = "questions.cures" if helpers else "questions.no_cure"
    return reply(scene.say(key, who=listing(helpers, "or"), it=scene.say(f"hints.burden_{held.id}")))
