"""Each bundled story is played to every ending by its transcripts in `scenes/transcripts/NAME/`."""

import pytest

from storyrunner.authoring.transcripts import find_transcripts, play_again
from storyrunner.content.bundled import bundled_stories
from storyrunner.core.transcript import read_transcript
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.table.game import PuppyGame


@pytest.mark.parametrize("name", bundled_stories())
def test_its_transcripts_replay_and_reach_every_ending(name):
    path = bundled_stories()[name]
    story = load_story(path)
    transcripts = map(read_transcript, find_transcripts(path, PuppyGame(story, {}).identity))
    replays = [play_again(transcript, "puppy", lambda options: PuppyGame(story, options)) for transcript in transcripts]
    assert {ending for replay in replays for ending in replay.endings} == set(story.endings)
    assert all(replay.recorded.of_events for replay in replays), f"storyrunner test {name} --accept --compare events"
    assert not any(replay.changes for replay in replays), f"If that is meant: storyrunner test {name} --accept"
