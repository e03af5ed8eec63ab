"""Decodes PNG, JPEG and WebP files with Pillow. Only a scene that has a picture imports this."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO

import numpy as np
from PIL import Image, ImageCms, ImageFile, ImageOps, UnidentifiedImageError

from engine.errors import UserError

MOST_PIXELS = 70_000_000
"""Enough for a texture of 8192 on a side, or a photograph from a 64-megapixel camera."""
_KEPT_PIXELS, _KEPT_SIDE = 2048 * 2048, 8192

Pixels = tuple[tuple[int, int], bytes]
"""A `Bitmap`'s size and bytes."""


def measure(data: bytes, name: str) -> tuple[int, int]:
    """A picture's size, from its header. Raises UserError."""
    with _opened(data, name) as image:
        return image.size


def decode(data: bytes, name: str, in_model: bool = False, solid: bool = False) -> Pixels:
    """Reads a picture, whatever its file is called. `solid` ignores its alpha. Raises UserError.

    glTF has a model's textures taken as they are stored, with no heed to a camera's turn or colour profile.
    """
    with _opened(data, name) as image:
        image.verify()  # decoding alone passes over a PNG's checksums
    with _opened(data, name) as image:
        image.draft(None, kept_size(image.size))
        image.load()
        if not in_model:
            with suppress(Exception):  # a camera's notes may be malformed in any way
                ImageOps.exif_transpose(image, in_place=True)
            image = _in_srgb(image)
        return pixels_of(_eight_bit(image).convert("RGB") if solid else image)


def pixels_of(image: Image.Image) -> Pixels:
    """An image with more pixels than a screen can show is scaled down."""
    image = _eight_bit(image)
    if image.has_transparency_data:
        image = (image if image.mode == "RGBA" else image.convert("RGBA")).convert("RGBa")
    elif image.mode not in ("RGB", "L"):
        image = image.convert("RGB")
    image = image.resize(kept_size(image.size), Image.Resampling.HAMMING, reducing_gap=2)
    return image.size, (image if image.mode == "RGBa" else image.convert("RGBA")).tobytes()


def kept_size(size: tuple[int, int]) -> tuple[int, int]:
    scale = min(1, math.sqrt(_KEPT_PIXELS / (size[0] * size[1])), _KEPT_SIDE / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[Image.Image]:
    damaged = UserError(f"{name} is cut short or damaged: save or copy it again")
    try:
        with warnings.catch_warnings(), _skipping_metadata(data.startswith(b"\x89PNG")):
            warnings.simplefilter("ignore")  # about odd EXIF data, and sizes that are refused here anyway
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise UserError(
            f"{name} has over {MOST_PIXELS:,} pixels, which is the limit: scale it down"
        ) from None
    except UnidentifiedImageError:
        if data.startswith((b"\x89PNG", b"\xff\xd8")) or data[8:12] == b"WEBP":
            raise damaged from None
        raise UserError(f"{name} is {'not a PNG, JPEG or WebP picture' if data else 'empty'}") from None
    except Exception as error:  # Pillow's readers raise errors of many types
        if "MAX_TEXT_MEMORY" in str(error):
            raise UserError(f"{name} has too much metadata: export it again without any") from None
        raise damaged from None


@contextmanager
def _skipping_metadata(is_png: bool) -> Iterator[None]:
    """Has Pillow pass over a PNG's bad or overlong metadata. `verify` still refuses cut or bad pixels."""
    before, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, is_png
    try:
        yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = before


def _in_srgb(image: Image.Image) -> Image.Image:
    """Phones save wide colour, and print shops CMYK. A profile that cannot be used is passed over."""
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError):
            mode, screen = image.mode.replace("CMYK", "RGB"), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode=mode) or image
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit grey to white, where it should scale it."""
    if not image.mode.startswith("I"):
        return image
    levels = np.asarray(image)
    grey = Image.fromarray((levels >> 8).astype(np.uint8))
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(Image.fromarray((levels != clear).astype(np.uint8) * 255))
    return grey
