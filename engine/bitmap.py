"""Pictures in memory, and reading them from PNG and JPEG files."""

import math
import warnings
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image, ImageOps

from engine.errors import UserError
from engine.file_cache import FileCache, read_bytes
from engine.values import Vec3

MOST_BYTES = 100_000_000
MOST_PIXELS = 70_000_000
"""Enough for a texture of 8192 on a side, or a photograph from a 64-megapixel camera."""
_KEPT_PIXELS, _KEPT_SIDE = 2048 * 2048, 8192

_numbers = count(1)


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture as the GPU takes it: RGBA rows from the top down.

    Each colour is multiplied by its alpha, so that no filter bleeds a clear pixel's colour into an edge.
    """

    size: tuple[int, int]
    pixels: bytes = field(repr=False)
    number: int = field(default_factory=lambda: next(_numbers))
    """Stands for it in rows of numbers."""

    @classmethod
    def of(cls, image: Image.Image) -> Self:
        """From any Pillow image. One with more pixels than a screen can show is scaled down."""
        image = _eight_bit(image)
        if image.has_transparency_data:
            image = image.convert("RGBA").convert("RGBa")
        elif image.mode not in ("RGB", "L"):
            image = image.convert("RGB")
        image = image.resize(_kept_size(image.size), Image.Resampling.HAMMING, reducing_gap=2)
        return cls(image.size, (image if image.mode == "RGBa" else image.convert("RGBA")).tobytes())

    @property
    def aspect(self) -> float:
        """Its width over its height."""
        return self.size[0] / self.size[1]

    @cached_property
    def solid(self) -> bool:
        """Whether nothing shows through it."""
        return bool(np.frombuffer(self.pixels, np.uint8)[3::4].min() == 255)

    def on(self, color: Vec3) -> "Bitmap":
        """The same picture, with a colour where it is clear."""
        red, green, blue = (round(min(each, 1) * 255) for each in color)
        ground = Image.new("RGBA", self.size, (red, green, blue))
        ground.alpha_composite(Image.frombytes("RGBa", self.size, self.pixels).convert("RGBA"))
        return Bitmap(self.size, ground.tobytes())


_cache = FileCache[Bitmap](1 << 30, lambda bitmap: len(bitmap.pixels))


def read_bitmap(file: Path | str, backing: Vec3 | None = None, strict: bool = False) -> Bitmap:
    """A file's picture, read again only once the file has changed. Raises UserError.

    Unless it is `strict`, a file that has gone bad gives the picture that it had.
    """
    path = Path(file)
    if backing is not None:
        return _cache.get((path, backing), [path], lambda: read_bitmap(path).on(backing), strict)
    return _cache.get(path, [path], lambda: decode(read_bytes(path, MOST_BYTES), f"'{path.name}'"), strict)


def decode(data: bytes, name: str, in_model: bool = False, solid: bool = False) -> Bitmap:
    """Reads a PNG or a JPEG, whatever its file is called. Raises UserError.

    A model's texture is never turned as a camera's note asks. `solid` ignores the alpha.
    """
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about odd EXIF data, and sizes that are refused below
            image: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            width, height = image.size
            if width * height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, _kept_size(image.size))
            image.load()
            if not in_model:
                ImageOps.exif_transpose(image, in_place=True)
            return Bitmap.of(_eight_bit(image).convert("RGB") if solid else image)
    except Image.DecompressionBombError:
        raise UserError(
            f"{name} has over {MOST_PIXELS:,} pixels, which is the limit: scale it down"
        ) from None
    except Image.UnidentifiedImageError:
        if not data.startswith((b"\x89PNG", b"\xff\xd8")):
            raise UserError(f"{name} is {'not a PNG or JPEG picture' if data else 'empty'}") from None
        raise UserError(f"{name} is cut short or damaged: save or copy it again") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise UserError(f"{name} is cut short or damaged ({error}): save or copy it again") from None


def _kept_size(size: tuple[int, int]) -> tuple[int, int]:
    scale = min(1, math.sqrt(_KEPT_PIXELS / (size[0] * size[1])), _KEPT_SIDE / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit grey to white, where it should scale it."""
    if not image.mode.startswith("I"):
        return image
    levels = np.asarray(image)
    grey = Image.fromarray((levels >> 8).astype(np.uint8))
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(Image.fromarray((levels != clear).astype(np.uint8) * 255))
    return grey
