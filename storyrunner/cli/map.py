"""`storyrunner map`: rooms, exits, obstacles and failure branches."""

from argparse import ArgumentParser, Namespace

from storyrunner.authoring.maps import text
from storyrunner.cli.games import STORY_HELP, locate
from storyrunner.cli.output import add_output_flags, chosen_format, write_or_print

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
    form, located = chosen_format(arguments, FORMATS), locate(arguments.story)
    package = located.printable("map")
    chart = package.chart(located.path, arguments.brief)
    if form in ("html", "svg"):
        from storyrunner.authoring.maps.svg import as_page, draw

        drawn = as_page(chart, package.chart(located.path, brief=True)) if form == "html" else draw(chart) + "\n"
    else:
        drawn = {"text": text.as_text, "mermaid": text.as_mermaid, "dot": text.as_dot}[form](chart)
    write_or_print(drawn, form, arguments.output)
    return 0
