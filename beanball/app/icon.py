"""The window's icon: a bean in a cap."""

from PIL import Image, ImageDraw

_SIDES = (16, 32, 64)
"""A desktop scales the nearest. GLFW's binding copies them pixel by pixel, so more would slow the start."""
_CANVAS = 256
_INK, _SKIN, _SHADE, _CHEEK = "#1d2448", "#a4de5c", "#74b83e", "#ff9a8a"
_CAP, _PEAK, _WHITE = "#f0483e", "#c22f35", "#ffffff"


def window_icons() -> list[Image.Image]:
    """Draws the icon in several sizes."""
    picture = icon_picture()
    return [picture.reduce(_CANVAS // side) for side in _SIDES]


def icon_picture() -> Image.Image:
    picture = Image.new("RGBA", (_CANVAS, _CANVAS))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((34, 22, 206, 254), 84, _SHADE, _INK, 12)
    pen.rounded_rectangle((46, 34, 180, 230), 66, _SKIN)
    pen.chord((28, 4, 212, 184), 180, 360, _CAP, _INK, 12)
    pen.rounded_rectangle((96, 70, 254, 110), 20, _PEAK, _INK, 12)
    pen.ellipse((70, 36, 102, 68), _WHITE)
    for x in (100, 160):
        pen.ellipse((x - 16, 122, x + 16, 168), _INK)
        pen.ellipse((x - 2, 129, x + 10, 143), _WHITE)
    pen.ellipse((56, 166, 84, 186), _CHEEK)
    pen.chord((100, 152, 160, 216), 0, 180, _INK)
    return picture
