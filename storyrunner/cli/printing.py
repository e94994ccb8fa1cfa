"""`storyrunner print`: a GM's sheet for a real table."""

from argparse import ArgumentParser, Namespace

from storyrunner.authoring.sheets import as_markdown, as_page
from storyrunner.cli.games import STORY_HELP, locate
from storyrunner.cli.output import add_output_flags, chosen_format, write_or_print

FORMATS = {"markdown": (".md", ".markdown"), "html": (".html", ".htm")}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="STORY", help=STORY_HELP)
    add_output_flags(parser, FORMATS, "sheet.html")


def run(arguments: Namespace) -> int:
    form, located = chosen_format(arguments, FORMATS), locate(arguments.story)
    title, blocks = located.printable("print").sheet(located.path)
    write_or_print(as_page(title, blocks) if form == "html" else as_markdown(blocks), form, arguments.output)
    return 0
