"""Hangs the pictures of a wall's sections and stretches on its face."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np

from components.wall import Pictured, Wall, WallPoint
from engine import Geometry, Mesh, Surface, merge, read_bitmap
from engine.geometry.geometry import Floats
from engine.geometry.ribbons import inward, raised, ribbon, walked

Section = tuple[int, Floats, Floats]
"""Its first post, its (x, z) points, and the height of the face at each."""

_PROUD = 0.11  # of the face, which puts it just in front of the posts
_FILLS = 0.9  # of the room, for a picture that keeps its shape
_MOST_COPIES = 300
_NEAR = 1e-6


def wall_pictures(wall: Wall, sections: Iterable[Section]) -> Iterator[tuple[Mesh, Surface]]:
    if not any(each.image for each in wall.points) and not any(each.image for each in wall.stretches):
        return
    for wanted, run in _runs(wall, sections):
        line, heights = (np.concatenate(each) for each in zip(*(part[1:] for part in run), strict=True))
        distinct = np.append(True, np.diff(walked(line)) > _NEAR)
        assert wanted.image is not None
        if (tall := float(heights.min())) > 0:
            geometry = _hung(line[distinct], tall, read_bitmap(wanted.image).aspect, wanted.image_fit)
            yield Mesh(image=wanted.image, layer=1, shadow=False), Surface(geometry=geometry)


def _runs(wall: Wall, sections: Iterable[Section]) -> Iterator[tuple[Pictured, list[Section]]]:
    posts, finishes = wall.line.posts, wall.plan.finishes

    def shown(section: Section) -> tuple[object, Pictured | None]:
        """A section is in the picture of the last stretch over it that has one, or else its point's."""
        start, end = posts[section[0]].angle, posts[section[0] + 1].angle
        for stretch in reversed(wall.stretches):
            low, high = sorted((stretch.start, stretch.end))
            if stretch.image and low < (start + end) / 2 < high:
                return stretch, stretch
        point = finishes[section[0]]
        return (point.spot, point) if isinstance(point, WallPoint) and point.image else (None, None)

    for _, group in groupby(sections, lambda section: shown(section)[0]):
        run = list(group)
        if (wanted := shown(run[0])[1]) is not None:
            yield wanted, run


def _hung(line: Floats, tall: float, aspect: float, fit: str) -> Geometry:
    line = line + inward(line) * _PROUD
    along = walked(line)
    room, height, count = along[-1], tall, 1
    if fit != "stretch":
        height = min(tall, room / aspect) * _FILLS
        count = 1 if fit == "contain" else min(max(int(room * _FILLS / (height * aspect)), 1), _MOST_COPIES)
    half = room / 2 if fit == "stretch" else height * aspect / 2
    panels = []
    for middle in (np.arange(count) + 0.5) * room / count:
        marks = np.array([middle - half, *along[np.abs(along - middle) < half - _NEAR], middle + half])
        points = np.stack([np.interp(marks, along, axis) for axis in line.T], 1)
        panels.append(ribbon(raised(points, (tall - height) / 2), raised(points, (tall + height) / 2)))
    return merge(panels)
