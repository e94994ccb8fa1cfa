"""From a story's files to the typed Story, with every problem that shows without playing it."""

from storyrunner.puppy.loading.blurbs import read_blurb
from storyrunner.puppy.loading.compiling import compile_obstacles
from storyrunner.puppy.loading.reading import Reading, load_story, read_story

__all__ = ["Reading", "compile_obstacles", "load_story", "read_blurb", "read_story"]
