"""A small picture on a screen."""

from engine import Color, Component, rgb


class Icon(Component):
    """Fills a widget's box with one of the pictures in `scenes/screens/icons/`."""

    name: str = ""
    """Which one. With no name, the box is left empty."""
    color: Color = rgb("#ffffff")
    """The colour of the parts that state none."""
