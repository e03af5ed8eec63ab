"""Pictures in memory, and reading them from files."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np

from engine.files.cache import FileCache, read_bytes
from engine.files.paths import beside_game
from engine.values import Vec3

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 100_000_000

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
    def of(cls, image: "Image") -> Self:
        """From any Pillow image."""
        from engine.files.images import pixels_of

        return cls(*pixels_of(image))

    @property
    def aspect(self) -> float:
        """The picture's width over its height."""
        return self.size[0] / self.size[1]

    @cached_property
    def solid(self) -> bool:
        """Whether nothing shows through it."""
        return bool(np.frombuffer(self.pixels, np.uint8)[3::4].min() == 255)

    @cached_property
    def translucent(self) -> bool:
        """Whether some pixel is neither clear nor solid."""
        return bool((np.frombuffer(self.pixels, np.uint8)[3::4] % 255).any())

    def on(self, color: Vec3) -> "Bitmap":
        """Returns the picture with a colour behind it, where it is clear."""
        pixels = np.frombuffer(self.pixels, np.uint8).reshape(-1, 4)
        by_alpha = np.rint(np.outer(np.arange(255, -1, -1), np.clip((*color, 1), 0, 1))).astype(np.uint16)
        return Bitmap(self.size, np.minimum(by_alpha[pixels[:, 3]] + pixels, 255).astype(np.uint8).tobytes())


_cache = FileCache[Bitmap](lambda bitmap: len(bitmap.pixels))


def read_bitmap(file: Path | str, backing: Vec3 | None = None, strict: bool = False) -> Bitmap:
    """A file's picture, read again only once the file has changed. Raises UserError.

    Unless it is `strict`, a file that has gone bad gives the picture that it had.
    """
    path = beside_game(file)
    if backing is None:
        return _cache.get(path, lambda _: _decoded(path), strict)
    return _cache.get(path, lambda _: read_bitmap(path, strict=strict).on(backing), strict, variant=backing)


def read_texture(file: Path, solid: bool) -> Bitmap:
    """Reads a picture that a model names. `solid` ignores its alpha."""
    return _cache.get(file, lambda _: _decoded(file, True, solid), strict=True, variant=solid)


def _decoded(file: Path, in_model: bool = False, solid: bool = False) -> Bitmap:
    from engine.files.images import decode

    return Bitmap(*decode(read_bytes(file, MOST_BYTES), f"'{file.name}'", in_model, solid))
