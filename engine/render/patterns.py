"""The surface patterns, painted once into a texture array. Mipmaps keep them calm at a distance."""

from functools import cache
from typing import get_args

import numpy as np

from engine.files.kept import kept
from engine.geometry.geometry import Floats
from engine.visuals import Pattern

SIZE = 128
LAYER_OF = {name: layer for layer, name in enumerate(get_args(Pattern))}


@cache
def pattern_pixels() -> bytes:
    """Gives one tile for each pattern: 0 is the colour and 255 the accent."""
    tiles = kept(__file__, _paint)
    return b"".join(tiles[name] for name in LAYER_OF)


def _paint() -> dict[str, bytes]:
    v, u = (np.mgrid[:SIZE, :SIZE] + 0.5) / SIZE
    rng = np.random.default_rng(7)

    def line(at: Floats, count: float, width: float) -> Floats:
        apart = np.abs((at * count + 0.5) % 1 - 0.5) / count
        return np.asarray(np.clip((width / 2 - apart) * SIZE + 0.5, 0, 1))

    def tone(across: Floats, up: Floats, columns: int, rows: int) -> Floats:
        return np.asarray(
            rng.random((rows, columns))[
                (up * rows).astype(int) % rows, (across * columns).astype(int) % columns
            ]
        )

    def cells(count: int) -> tuple[Floats, Floats, Floats]:
        """The distance to the nearest of some scattered points, to the edge of its cell, and its tone."""
        seeds = (
            np.mgrid[:count, :count].reshape(2, -1, 1, 1) + 0.15 + 0.7 * rng.random((2, count**2, 1, 1))
        ) / count
        squares = sum(
            ((at - seed + 0.5) % 1 - 0.5).astype(np.float32) ** 2
            for at, seed in zip((u[:1], v[:, :1]), seeds, strict=True)
        )
        least, cell = np.min(squares, 0), np.argmin(squares, 0)
        nearest, second = np.sqrt([least, np.where(squares > least, squares, 1).min(0)]) * count
        return nearest, second - nearest, rng.random(count**2)[cell]

    def clouds(coarseness: float) -> Floats:
        frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(SIZE, 1 / SIZE)] * 2))
        field = np.fft.ifft2(
            np.fft.fft2(rng.normal(size=u.shape)) * np.exp(-((frequency / coarseness) ** 2))
        ).real
        return np.asarray((field - field.mean()) / field.std())

    stripes, bands = line(u - 0.25, 1, 0.5), line(v - 0.25, 1, 0.5)
    staggered = u + (v * 4).astype(int) % 2 * 0.25
    nearest, edge, cell_tone = cells(5)
    tiles = {
        "none": np.zeros_like(u),
        "stripes": stripes,
        "bands": bands,
        "checks": np.abs(stripes - bands),
        "plaid": (stripes + bands) / 2 + 0.05 * clouds(30),
        "planks": np.maximum(line(u, 4, 0.022), 0.4 * tone(u, v, 4, 1)),
        "siding": np.maximum(line(v, 4, 0.02), 0.45 * (v * 4 % 1) ** 2),
        "bricks": np.maximum(
            np.maximum(line(v, 4, 0.03), line(staggered, 2, 0.03)), 0.25 * tone(staggered, v, 2, 4)
        ),
        "stones": np.maximum(np.clip(1.6 - edge * 14, 0, 1), 0.45 * cell_tone),
        "tiles": np.maximum(
            0.9 * (1 - v * 4 % 1) ** 3 + 0.25 * tone(staggered, v, 4, 4),
            0.7 * line(u + (v * 4).astype(int) / 8, 4, 0.015),
        ),
        "panels": np.maximum(line(u, 1, 0.025), line(v, 1, 0.025)),
        "windows": line(u - 0.125, 4, 0.13)
        * line(v - 0.125, 4, 0.15)
        * np.clip(tone(u, v, 4, 4) * 2, 0.2, 1),
        "dots": np.clip((0.25 - np.hypot(u - 0.5, v - 0.5)) * SIZE, 0, 1),
        "speckle": np.clip(clouds(40) - 1.2, 0, 0.8) + 0.2 + 0.09 * clouds(4),
        "mottle": 0.45 + 0.2 * clouds(4) + 0.07 * clouds(14),
        "leaves": np.clip(nearest * 1.5, 0, 1) ** 2 * 0.65 + 0.45 * cell_tone,
        "cracks": np.clip(1.3 - cells(3)[1] * 18, 0, 1),
    }
    return {
        name: np.rint(np.clip(tile, 0, 1) * 255).astype(np.uint8).tobytes() for name, tile in tiles.items()
    }
