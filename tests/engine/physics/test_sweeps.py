"""Sweeps, against a slow reference that steps a ball past the drawn triangles."""

import math

import numpy as np
import pytest
from trimesh.triangles import closest_point

from engine.geometry.geometry import POSITION
from engine.meshes.mesh_parts import parts_of
from engine.physics import Collider, raycast, sweep_sphere
from engine.physics.broad_phase import BoxTree, bounds_overlap, swept_bounds
from engine.physics.convex import Block
from engine.physics.frame import Matrix
from engine.physics.paths import near_paths, runs_of
from engine.physics.solid import Solid
from engine.transform import Transform
from engine.visuals import Mesh

MESHES = {
    "box": {},
    "rounded box": {"round": 0.3},
    "sphere": {"shape": "sphere", "size": (2, 2, 2)},
    "egg": {"shape": "sphere"},
    "capsule": {"shape": "capsule", "size": (1, 3, 1)},
    "cylinder": {"shape": "cylinder", "size": (2, 3, 2), "taper": 0.5},
    "drum": {"shape": "cylinder", "size": (2, 1, 2), "round": 0.2},
    "cone": {"shape": "cone", "size": (2, 3, 2)},
    "pyramid": {"shape": "cone", "segments": 4},
    "disc": {"shape": "disc", "size": (3, 3, 3)},
    "plane": {"shape": "plane"},
    "torus": {"shape": "torus", "size": (3, 0.6, 3), "segments": 8},
    "steps": {"shape": "extrusion", "points": ((0, 0), (0, 0.5), (0.5, 0.5), (0.5, 1), (1, 1), (1, 0))},
}


def drawn_triangles(node):
    node.world.transforms.solve()
    matrix = node.world.transforms.matrices[node.row].astype(float)
    ((geometry, _),) = parts_of(node[Mesh], 1.5)
    return geometry.vertices[:, POSITION][geometry.triangles] @ matrix[:3, :3].T + matrix[:3, 3]


def distance_to(triangles, point):
    points = np.tile(point, (len(triangles), 1))
    return np.nanmin(np.linalg.norm(closest_point(triangles, points) - points, axis=1))


def stepped(triangles, start, end, radius):
    """How far a ball gets, in steps of 5 mm. It hurries only where nothing is within the stride."""
    length, gone = math.dist(start, end), 0
    while gone < length:
        room = distance_to(triangles, start + (end - start) * gone / length) - radius
        if room <= 0:
            return gone
        gone += max(room, 0.005)
    return math.inf


@pytest.mark.parametrize("uneven", [False, True])
@pytest.mark.parametrize("name", MESHES)
def test_sweeps_agree_with_a_finely_stepped_ball(world, name, uneven):
    luck = np.random.default_rng([list(MESHES).index(name), uneven])
    scale = luck.uniform(0.6, 1.6, 3) * (-1, 1, 1) if uneven else [luck.uniform(0.6, 1.6)] * 3
    parent = world.spawn("Parent", Transform(luck.uniform(-50, 50, 3), luck.uniform(-180, 180, 3), scale))
    mesh = Mesh(**{"size": (2, 1, 3)} | MESHES[name])
    node = world.spawn(
        "Thing", Transform(rotation=luck.uniform(-180, 180, 3)), mesh, Collider(), parent=parent
    )
    triangles, hits, slack = drawn_triangles(node), 0, 0.035
    for _ in range(6):
        out = luck.normal(size=3)
        start = node.global_position + 8 * out / np.linalg.norm(out)
        end = start + 2 * (node.global_position + luck.normal(size=3) * 0.6 - start)
        radius = luck.uniform(0.05, 0.5)
        hit = sweep_sphere(world, tuple(start), tuple(end), radius)
        gone = hit.distance if hit else math.inf
        assert stepped(triangles, start, end, radius + slack) <= gone + 0.005
        assert gone <= stepped(triangles, start, end, radius - slack)
        if hit:
            hits += 1
            assert distance_to(triangles, hit.point) < slack
            assert distance_to(triangles, hit.point + np.multiply(hit.normal, 0.2)) > 0.1
    assert hits


@pytest.mark.parametrize("shape", ["box", "mesh"])
def test_no_speed_passes_through_a_thin_board(world, shape):
    board = world.spawn("Board", Mesh(size=(4, 4, 0.001)), Collider(shape=shape))
    luck = np.random.default_rng(1)
    for _ in range(300):
        # Half go through the seam between two triangles.
        aim = np.append(luck.uniform(-1.9, 1.9, 2) if luck.random() < 0.5 else [luck.uniform(-1, 1)] * 2, 0)
        way = luck.normal(size=3) * 10 ** luck.uniform(0, 3)
        hit = sweep_sphere(world, tuple(aim - way), tuple(aim + way), luck.choice([0, 0.001]))
        assert hit.node is board
        assert abs(hit.point[2]) == pytest.approx(0.0005, abs=1e-3)


def test_a_ray_says_where_and_which_way(world):
    world.spawn("Ball", Transform(position=(0, 0, -5)), Collider(shape="sphere", size=(2, 2, 2)))
    hit = raycast(world, (0.6, 0, 0), (0.6, 0, -100))
    assert (*hit.point, *hit.normal, hit.distance) == pytest.approx(
        (0.6, 0, -4.2, 0.6, 0, 0.8, 4.2), abs=1e-4
    )
    assert raycast(world, (0.6, 0, 0), (0.6, 0, -4)) is None
    assert raycast(world, (0, 0, -5), (0, 0, 9)) is None


def test_a_collider_may_state_its_own_shape_size_and_offset(world):
    def reach(collider):
        node = world.spawn("Thing", Mesh(size=(4, 4, 4)), collider)
        hit = raycast(world, (9, 9, 0), (0, 0, 0))
        node.remove()
        return hit.point[0]

    assert reach(Collider()) == pytest.approx(2, abs=1e-4)
    assert reach(Collider(shape="sphere")) == pytest.approx(2**0.5, abs=1e-4)
    assert reach(Collider(size=(1, 1, 1), offset=(3, 3, 0))) == pytest.approx(3.5, abs=1e-4)
    assert reach(Collider(shape="mesh", size=(2, 2, 2))) == pytest.approx(1, abs=1e-4)


def test_rays_pick_by_layer_and_follow_every_change(world):
    def first(**options):
        hit = raycast(world, (0, 0, 0), (0, 0, -900), **options)
        return hit and hit.node.name

    row = world.spawn("Row")
    for number in range(1, 61):
        layers = ("odd",) if number % 2 else ("even",)
        world.spawn(
            str(number), Transform(position=(0, 0, -3 * number)), Mesh(), Collider(layers=layers), parent=row
        )
    assert (first(), first(layers=["even"]), first(ignore=row.find("1")), first(ignore=row)) == (
        "1",
        "2",
        "2",
        None,
    )
    row.find("1").remove()
    row.find("2").visible = False
    row.find("3").transform.position = 5, 0, -9
    row.find("4").discard(Collider)
    row.find("5").transform.scale = 0, 0, 0
    assert first() == "6"
    row.find("3")[Mesh].size = 11, 1, 1
    assert first() == "3"
    row.find("2").visible = True
    assert first() == "2"
    row.transform.position = 0, 9, 0
    assert first() is None


def test_the_broad_phase_misses_nothing():
    luck = np.random.default_rng(2)
    places = [Matrix.of(tuple(luck.uniform(-30, 30, 3)), tuple(luck.uniform(0, 360, 3))) for _ in range(60)]
    solids = [Solid.of(Block(tuple(luck.uniform(0.1, 4, 3))), place) for place in places]
    tree = BoxTree([solid.bounds for solid in solids])
    paths = np.cumsum(luck.normal(size=(21, 3, 15)) * 5, axis=0)
    near, touches = [], 0
    for path, points in enumerate(paths.transpose(2, 0, 1).tolist()):
        for move in range(20):
            ends = points[move], points[move + 1]
            bounds = swept_bounds(*ends, 0.3)
            near += [
                (path, move, n) for n, solid in enumerate(solids) if bounds_overlap(solid.bounds, bounds)
            ]
            touched = {n for n, solid in enumerate(solids) if solid.sweep(*ends, 0.3)}
            assert touched <= set(tree.along(*ends, 0.3))
            touches += bool(touched)
    found = near_paths(tree, paths, runs_of(paths), np.full(15, 20), 0.3)
    assert sorted((*pair, n) for n, *pairs in found for pair in zip(*pairs, strict=True)) == near
    assert touches > 10
