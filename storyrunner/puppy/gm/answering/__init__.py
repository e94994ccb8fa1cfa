"""Replies to looks, questions and harmless deeds: everything that the GM answers with no roll."""

from storyrunner.puppy.gm.answering.addressing import follow_up
from storyrunner.puppy.gm.answering.completing import completions
from storyrunner.puppy.gm.answering.dispatch import answer
from storyrunner.puppy.gm.answering.response import Response
from storyrunner.puppy.gm.answering.topics import lead_in

__all__ = ["Response", "answer", "completions", "follow_up", "lead_in"]
