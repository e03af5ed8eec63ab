"""Still pictures, made with no window."""

from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from beanball.content import Content
from beanball.view.ballpark import Ballpark
from engine import Quality, UserError
from engine.files.atomic import write_atomically
from engine.tools.shot import level_picture


def park_picture(
    content: Content, park: str, camera: str, size: tuple[int, int], quality: Quality, seconds: float = 0
) -> Image.Image:
    """Draws a park through one of its cameras, as it is after some seconds."""
    with Ballpark(content, park) as ballpark:
        ballpark.level.camera = ballpark.camera(camera)
        return level_picture(ballpark.level, size, quality, seconds)


def save_picture(image: Image.Image, file: Path, **options: Any) -> None:
    """Writes a picture in the format that the file's ending names. Raises UserError if it can't."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        data = BytesIO()
        data.name = file.name  # where Pillow looks for the format
        image.save(data, **options)
        write_atomically(file, data.getvalue())
    except (OSError, ValueError, KeyError) as error:
        raise UserError(f"cannot write {file}: {getattr(error, 'strerror', None) or error}") from error
