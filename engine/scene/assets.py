"""The types of the fields that name a picture or a model."""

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
