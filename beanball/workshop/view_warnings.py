"""Warnings about what a park shows: a hidden pitch, and a roof that cannot be seen."""

from collections.abc import Iterator

import numpy as np

from beanball.workshop.park_subject import ParkSubject
from components.stadium import Roof
from engine import QUALITIES, Crowd, Mesh, Node, Problem, Sign, Sprite, lay_out
from engine.editor.picking import figure_boxes
from engine.geometry.geometry import POSITION, Floats, copies
from engine.maths.matrices import mirrors
from engine.physics.sightlines import triangles_met
from engine.render.items import detail_for, parts_for
from engine.render.sign_layout import sign_layout

_PICTURE = 1280, 720
_SEE_THROUGH = 0.5
_OVERHEAD_M = 400


def hidden_pitch(subject: ParkSubject) -> Iterator[Problem]:
    view, pitching = subject.park.view("batter", _PICTURE), subject.content.tuning.pitching
    hands = [(side * pitching.hand_side, pitching.hand_height, -pitching.distance) for side in (-1, 1)]
    zone = [(side * pitching.zone_half_width, y, 0) for side in (-1, 0, 1) for y in pitching.zone_heights]
    zone.append((0, sum(pitching.zone_heights) / 2, 0))
    seen = [view.project(point) for point in (*hands, zone[-1])]
    if not all(at is not None and 0 <= min(at) <= max(at) <= 1 for at in seen):
        camera = subject.park.camera("batter")
        yield Problem(
            subject.origin_of(camera, "Camera"), "the batter's camera does not show the whole pitch"
        )
        return
    ends = np.concatenate([np.linspace(hand, spot, 7) for hand in hands for spot in zone])
    for node, _ in _in_the_way(subject, np.array(view.eye), ends):
        message = f"'{subject.path_of(node)}' stands between the batter's camera and the pitch"
        drawn = next(kind for kind in (Mesh, Sign, Crowd, Sprite) if kind in node)
        yield Problem(subject.origin_of(node, drawn.__name__), message)


def unseen_roof(subject: ParkSubject) -> Iterator[Problem]:
    """A shape shows only from outside, so one that covers the field is not there for the batter."""
    eye = np.array(subject.park.view("batter", _PICTURE).eye)
    ends = eye + np.array([(0.03, 1, 0), (-0.1, 1, -0.5), (0.1, 0.7, -1), (-0.1, 0.4, -1)]) * _OVERHEAD_M
    for node, from_behind in _in_the_way(subject, eye, ends):
        if (
            from_behind
            and Mesh in node
            and node[Mesh].file is None
            and Roof not in node
            and subject.has(node)
        ):
            message = f"'{subject.path_of(node)}' shows only from outside, so the batter will not see it"
            yield Problem(subject.origin_of(node, "Mesh"), f"{message}. To make it a roof, add 'Roof: {{}}'")


def _in_the_way(subject: ParkSubject, eye: Floats, ends: Floats) -> Iterator[tuple[Node, bool]]:
    """Each thing that a line from the eye meets, and whether the lines meet only its back."""
    low, high = np.minimum(ends.min(0), eye), np.maximum(ends.max(0), eye)
    for node in subject.shown():
        if len(corners := _triangles(node, low, high)):
            near = corners[((corners.max(1) >= low) & (corners.min(1) <= high)).all(1)]
            met = triangles_met(near, np.broadcast_to(eye, ends.shape), ends) if len(near) else near
            if len(met):
                a, b, c = met.transpose(1, 0, 2)
                yield node, bool(((np.cross(b - a, c - a) * (eye - a)).sum(1) < 0).all())


def _triangles(node: Node, low: Floats, high: Floats) -> Floats:
    """What it draws that may hide things within a box: in the world, by triangle, corner and axis."""
    matrix, found = node.world.transforms.matrices[node.row].astype(float), [np.zeros((0, 3, 3))]
    shapes = [*figure_boxes(node)]
    if (mesh := node.get(Mesh)) and mesh.opacity > _SEE_THROUGH:
        shapes += (shape for shape, *_ in parts_for(node, detail_for(node, QUALITIES["low"].detail)))
    for shape in shapes:
        centre = matrix[:3, :3] @ shape.bounds.mean(0) + matrix[:3, 3]
        reach = abs(matrix[:3, :3]) @ (shape.bounds[1] - shape.bounds[0]) / 2
        if (centre + reach >= low).all() and (centre - reach <= high).all():
            placed = copies(shape, matrix[None])
            found.append(placed.vertices[:, POSITION].astype(float)[placed.triangles])
    if sign := node.get(Sign):
        x, y = np.divide(sign_layout(sign, lay_out(sign.text)).size, 2)
        half = np.array([[(-x, -y, 0), (x, -y, 0), (x, y, 0)]])
        half = half[:, ::-1] if mirrors(matrix) else half
        found += (half * way @ matrix[:3, :3].T + matrix[:3, 3] for way in (1, -1))
    return np.concatenate(found)
