"""`storyrunner list`: the bundled stories, one a line, name first."""

from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from storyrunner.content.bundled import bundled_stories
from storyrunner.puppy.story.loading import read_blurb
from storyrunner.puppy.story.model import Blurb


class Listed(NamedTuple):
    name: str
    title: str
    about: Blurb

    @property
    def headline(self) -> str:
        facts = ", ".join(fact for fact in (self.about.length, self.about.difficulty) if fact)
        return f"{self.title} ({facts})" if facts else self.title

    @property
    def details(self) -> str:
        note = self.about.content_note
        return " ".join(f"{self.about.summary} {f'Content note: {note}' if note else ''}".split())


def listed_stories() -> list[Listed]:
    stories = [Listed(name, *read_blurb(path)) for name, path in bundled_stories().items()]
    return sorted(stories, key=lambda story: story.about.order)


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Play one with: storyrunner play NAME"


def run(arguments: Namespace) -> int:
    stories = listed_stories()
    width = max(len(story.name) for story in stories)
    for story in stories:
        print(f"{story.name:<{width}}  {story.headline}. {story.details}".rstrip())
    return 0
