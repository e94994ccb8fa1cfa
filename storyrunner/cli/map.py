"""`storyrunner map`: rooms, exits, obstacles and failure branches."""

from argparse import ArgumentParser, Namespace

from storyrunner.authoring.maps import writing
from storyrunner.cli.games import STORY_HELP
from storyrunner.cli.output import add_output_flags, chosen_format, hand_over, puppy_story
from storyrunner.puppy.authoring.chart import chart

FORMATS = {
    "text": (".txt",),
    "mermaid": (".mmd", ".mermaid"),
    "dot": (".dot", ".gv"),
    "svg": (".svg",),
    "html": (".html", ".htm"),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="STORY", help=STORY_HELP)
    add_output_flags(parser, FORMATS, "map.html")
    parser.add_argument("--brief", action="store_true", help="only the rooms, the endings and the ways between them")


def run(arguments: Namespace) -> int:
    form, story = chosen_format(arguments, FORMATS), puppy_story(arguments.story, "map")
    charted = chart(story, arguments.brief)
    if form == "html":
        from storyrunner.authoring.maps.page import as_page

        text = as_page(charted, chart(story, brief=True))
    elif form == "svg":
        from storyrunner.authoring.maps.svg import draw

        text = draw(charted) + "\n"
    else:
        text = {"text": writing.as_text, "mermaid": writing.as_mermaid, "dot": writing.as_dot}[form](charted)
    hand_over(text, form, arguments.output)
    return 0
