from pathlib import Path

import pytest

from benchmarks.gauntlet import write_gauntlet
from storyrunner.content.bundled import bundled_stories
from storyrunner.puppy.story.loading import load_story


@pytest.fixture(scope="session")
def known(tmp_path_factory):
    """The stories of odds.tsv."""
    folder = tmp_path_factory.mktemp("known")
    paths = {f"gauntlet {rooms}": write_gauntlet(folder, rooms) for rooms in (10, 40)}
    paths["back-door.yaml"] = bundled_stories()["back-door"]
    paths["night-round.yaml"] = Path(__file__).parents[2] / "data" / "night-round.yaml"
    return {name: load_story(path) for name, path in paths.items()}
