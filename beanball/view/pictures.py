"""Still pictures, made with no window."""

from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from beanball.content import Content
from beanball.storage.atomic import write_atomically
from beanball.view.ballpark import Ballpark
from engine import Offscreen, Quality, UserError


def park_picture(
    content: Content, park: str, camera: str, size: tuple[int, int], quality: Quality, seconds: float = 0
) -> Image.Image:
    with Ballpark(content, park) as ballpark:
        ballpark.update(seconds)
        view = ballpark.view(camera, size)
        with Offscreen(size, quality) as screen:
            screen.renderer.draw(ballpark.world, view, screen.target)
            return screen.image()


def save_picture(image: Image.Image, file: Path, **options: Any) -> None:
    """The file's ending chooses the format. Raises UserError if it cannot be written."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        data = BytesIO()
        data.name = file.name  # where Pillow looks for the format
        image.save(data, **options)
        write_atomically(file, data.getvalue())
    except (OSError, ValueError, KeyError) as error:
        raise UserError(f"cannot write {file}: {getattr(error, 'strerror', None) or error}") from error
