"""Where a sign's picture and its text go."""

from typing import NamedTuple

from engine.files.bitmap import read_bitmap
from engine.text.layout import TextLayout
from engine.visuals import Sign

_GAP = 0.2  # of the type's size


class SignLayout(NamedTuple):
    """Metres in the sign's own frame."""

    type_size: float
    text_x: float
    picture_size: tuple[float, float]
    picture_x: float
    size: tuple[float, float]
    """Of the whole sign."""


def sign_layout(sign: Sign, text: TextLayout) -> SignLayout:
    """The picture stands to the left of the text and is as tall. Alone, it is `height` tall."""
    tall = text.height if sign.text else 1
    wide = tall * read_bitmap(sign.image).aspect if sign.image else 0
    whole = wide + text.width + (_GAP if wide and text.width else 0)
    size = min(sign.height, sign.width / max(whole, 1e-6)) if sign.width else sign.height
    return SignLayout(
        size,
        (whole - text.width) / 2 * size,
        (wide * size, tall * size),
        (wide - whole) / 2 * size,
        (whole * size, tall * size),
    )
