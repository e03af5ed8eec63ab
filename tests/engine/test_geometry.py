from typing import get_args

import numpy as np
import pytest

from engine.geometry.geometry import NORMAL, POSITION
from engine.geometry.ribbons import slab
from engine.meshes.mesh_parts import parts_of
from engine.visuals import Mesh, Shape

EXTRAS = {
    "lathe": {"points": ((0, 1), (1, 0.5), (0.5, 0), (0, 0))},
    "extrusion": {"points": ((0, 0), (0, 1), (1, 1), (0.4, 0.5), (1, 0))},
    "tube": {"path": ((0, 0, 0), (0, 9, 0), (0, 9, 0), (6, 14, 0))},
}


def assert_faces_outward(geometry):
    assert np.isfinite(geometry.vertices).all()
    a, b, c = geometry.vertices[geometry.triangles][..., POSITION].transpose(1, 0, 2)
    normals = geometry.vertices[geometry.triangles][..., NORMAL].sum(1)
    assert ((np.cross(b - a, c - a) * normals).sum(1) >= 0).all()


@pytest.mark.parametrize("shape", get_args(Shape))
def test_each_shape_winds_the_way_that_its_normals_point(shape):
    [(geometry, _)] = parts_of(Mesh(shape=shape, size=(2, 0.8, 3), **EXTRAS.get(shape, {})))
    assert len(geometry.triangles)
    assert_faces_outward(geometry)


@pytest.mark.parametrize("shape", ["box", "sphere", "dome", "capsule", "cylinder", "cone"])
def test_a_solid_is_centred_and_as_large_as_its_size(shape):
    [(geometry, _)] = parts_of(Mesh(shape=shape, size=(2, 5, 3), round=0.3))
    assert geometry.bounds == pytest.approx(np.array([(-1, -2.5, -1.5), (1, 2.5, 1.5)]), abs=1e-3)


def test_a_slab_stands_behind_its_line():
    geometry = slab(np.array([(0.0, 0.0), (5.0, 0.0)]), 0, 2, 0, 0.5)
    assert geometry.bounds.tolist() == [[0, 0, -0.5], [5, 2, 0]]
    assert_faces_outward(geometry)
