"""A map as one page that needs no other file, no network and no script."""

from storyrunner.authoring.maps.model import Chart
from storyrunner.authoring.maps.svg import draw
from storyrunner.authoring.pages import fill_template

_FEW_CARDS = 10


def as_page(chart: Chart, overview: Chart) -> str:
    """The overview's cards are the first of the chart's, in the same order."""
    drawings = {"The whole story": draw(chart, anchors="card-", jumps="card-")}
    if len(chart.cards) > _FEW_CARDS and chart != overview:
        drawings = {"At a glance": draw(overview, jumps="card-"), **drawings}
    return fill_template("map.html", title=chart.title, drawings=drawings)
