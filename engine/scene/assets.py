"""The types of the fields that name a picture, a model or a font."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from engine.bitmap import read_bitmap
from engine.errors import UserError
from engine.scene.files import SceneFile


def _picture(file: Path) -> Path:
    try:
        read_bitmap(file, strict=True)
    except UserError as error:
        raise ValueError(str(error)) from None
    return file


ImageFile = Annotated[SceneFile, AfterValidator(_picture)]
"""A PNG or JPEG file. It is read as the scene loads, so a bad one is an error at its line."""


def _font(file: Path) -> Path:
    from engine.letters.font_file import read_font  # only now: it loads HarfBuzz

    try:
        read_font(file)
    except UserError as error:
        raise ValueError(str(error)) from None
    return file


FontFile = Annotated[SceneFile, AfterValidator(_font)]
"""A TrueType or OpenType file, likewise."""
