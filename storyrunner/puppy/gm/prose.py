"""The GM's own words: `scenes/gm/prose/FILE.yaml` holds, under each key, the ways to say one thing."""

from collections.abc import Mapping, Sequence
from functools import cache

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.puppy.story.model import Story


@cache
def prose_file(name: str) -> Mapping[str, Sequence[str]]:
    lines = read_bundled(bundled("scenes") / "gm" / "prose" / f"{name}.yaml", "gm-prose")
    return {key: [ways] if isinstance(ways, str) else ways for key, ways in lines.items()}


def ways_to_say(key: str, story: Story | None = None) -> Sequence[str]:
    """By `FILE.KEY`, in the story's own words if it has any. Empty when there is no such key."""
    if story and story.vocabulary.prose.get(key):
        return story.vocabulary.prose[key]
    file, _, name = key.partition(".")
    return prose_file(file).get(name, ())
