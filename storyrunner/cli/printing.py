"""`storyrunner print`: a GM's sheet for a real table."""

from argparse import ArgumentParser, Namespace

from storyrunner.authoring.sheets import as_markdown, as_page
from storyrunner.cli.games import STORY_HELP
from storyrunner.cli.output import add_output_flags, chosen_format, hand_over, puppy_story
from storyrunner.puppy.authoring.gm_sheet import GmSheet

FORMATS = {"markdown": (".md", ".markdown"), "html": (".html", ".htm")}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="STORY", help=STORY_HELP)
    add_output_flags(parser, FORMATS, "sheet.html")


def run(arguments: Namespace) -> int:
    form, story = chosen_format(arguments, FORMATS), puppy_story(arguments.story, "print")
    blocks = list(GmSheet(story).blocks())
    hand_over(as_page(story.title, blocks) if form == "html" else as_markdown(blocks), form, arguments.output)
    return 0
