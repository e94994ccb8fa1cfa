"""Rendering the templates of maps and sheets, with the playtest report's style and escaping."""

from pathlib import Path

from storyrunner.playtest.page import environment


def fill_template(name: str, **values: object) -> str:
    return environment(Path(__file__).with_name("templates")).get_template(name).render(**values)
