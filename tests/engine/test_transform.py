import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Flock
from engine.transform import Transform
from engine.world import World


def triples(low, high):
    return st.tuples(*[st.floats(low, high)] * 3)


transforms = st.builds(Transform, triples(-9, 9), triples(-180, 180), triples(0.5, 1.5))


def turn(degrees, first, second):
    sin, cos = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    matrix = np.eye(4)
    matrix[[first, first, second, second], [first, second, first, second]] = cos, -sin, sin, cos
    return matrix


def by_the_book(node):
    if node is None:
        return np.eye(4)
    pitch, yaw, roll = node.transform.rotation
    local = turn(yaw, 2, 0) @ turn(pitch, 1, 2) @ turn(roll, 0, 1) @ np.diag([*node.transform.scale, 1])
    local[:3, 3] = node.transform.position
    return by_the_book(node.parent) @ local


def test_a_child_follows_its_parents_turn_and_scale():
    with World() as world:
        parent = world.spawn("Parent", Transform((10, 0, 0), (0, 90, 0), (2, 2, 2)))
        child = world.spawn("Child", Transform(position=(0, 0, 1)), parent=parent)
        assert child.global_position == pytest.approx((12, 0, 0), abs=1e-5)
        parent.transform.position = (0, 5, 0)
        assert child.global_position == pytest.approx((2, 5, 0), abs=1e-5)


def test_translate_and_rotate_add_to_a_transform_and_move_its_node():
    with World() as world:
        node = world.spawn(Transform((1, 2, 3), (0, 10, 0)))
        world.transforms.solve()
        node.transform.translate((1, 0, -2), 0.5)
        node.transform.rotate((0, 80, 0))
        world.transforms.solve()
        assert node.transform == Transform((1.5, 2, 2), (0, 90, 0))
        assert world.transforms.matrices[node.row] == pytest.approx(by_the_book(node), abs=1e-6)


@pytest.mark.parametrize("depth", [1, 2, 3, 7, 8, 9, 70])
def test_a_chain_of_any_depth_follows_a_move_at_any_link(depth):
    with World() as world:
        links = [world.root]
        for _ in range(depth):
            links.append(world.spawn(Transform((1, 0, 0), (0, 0, 5)), parent=links[-1]))
        for link in (links[-1], links[1], links[depth // 2 + 1]):
            world.transforms.solve()
            link.transform.rotate((20, 0, 0))
            world.transforms.solve()
            assert world.transforms.matrices[links[-1].row] == pytest.approx(by_the_book(links[-1]), abs=1e-3)


@given(st.lists(st.tuples(st.sampled_from(["add", "add", "move", "remove"]), st.integers(0, 99), transforms)))
def test_any_history_solves_to_the_product_of_its_ancestors(steps):
    with World() as world:
        for name, (step, pick, transform) in enumerate(steps):
            nodes = list(world.root.walk())
            node = nodes[pick % len(nodes)]
            if step == "add":
                world.spawn(str(name), transform, parent=node)
            elif step == "move":
                node.add(transform)
            elif node.parent:
                node.remove()
            if pick % 2:
                world.transforms.solve()
        world.transforms.solve()
        for node in world.root.walk():
            assert np.allclose(world.transforms.matrices[node.row], by_the_book(node), atol=1e-3)


def test_transforms_keep_working_as_the_arrays_grow():
    with World() as world:
        nodes = [world.spawn(str(index), Transform(position=(index, 0, 0))) for index in range(100)]
        nodes[0].transform.position = (0, 7, 0)
        assert nodes[0].global_position == (0, 7, 0)
        assert [node.global_position[0] for node in nodes] == list(range(100))


def test_hiding_a_node_hides_its_branch():
    with World() as world:
        parent = world.spawn("Parent")
        child = world.spawn("Child", parent=parent)
        for visible in (False, True):
            parent.visible = visible
            world.transforms.solve()
            assert child.visible
            assert world.transforms.shown[child.row] == visible


def test_a_solve_stamps_only_what_moved():
    with World() as world:
        still, moving, store = world.spawn("Still"), world.spawn("Moving"), world.transforms
        store.solve()
        moving.transform.position = (1, 0, 0)
        store.solve()
        store.solve()
        assert (store.version[still.row], store.version[moving.row], store.solves) == (1, 2, 2)


@pytest.mark.parametrize("seed", range(3))
def test_many_that_slide_and_a_few_that_turn_are_where_a_walk_up_the_tree_finds_them(seed):
    luck = np.random.default_rng(seed)
    with World() as world:
        nodes = [world.root]
        for frame in range(5):
            for _ in range(5 if frame else 700):
                at = Transform(luck.normal(size=3), luck.uniform(0, 360, 3), luck.uniform(0.8, 1.2, 3))
                nodes.append(world.spawn(at, parent=nodes[luck.integers(min(len(nodes), 12))]))
            for node in nodes[frame:]:
                node.position += 0.1, 0, 0
            nodes[luck.integers(12)].rotation += 0, 20 * (frame % 2), 0
            solves = world.transforms.solves
            nodes[-1].global_position = 1, 2, 3
            walked = [(node.global_position, node.forward) for node in nodes]
            assert world.transforms.solves == solves and walked[-1][0] == pytest.approx((1, 2, 3))
            world.transforms.solve()
            solved = world.transforms.matrices[[node.row for node in nodes], :3]
            fronts = solved[:, :, 2] / np.linalg.norm(solved[:, :, 2], axis=1, keepdims=True)
            assert np.allclose(walked, np.stack([solved[:, :, 3], fronts], 1), atol=1e-4)


@pytest.mark.parametrize(
    "write",
    [
        lambda node: setattr(node, "position", (1, 0, 0)),
        lambda node: setattr(node, "rotation", (0, 90, 0)),
        lambda node: setattr(node, "scale", 2),
        lambda node: setattr(node, "visible", False),
        lambda node: setattr(node.transform, "position", (1, 0, 0)),
        lambda node: setattr(node.transform, "rotation", (0, 90, 0)),
        lambda node: setattr(Flock([node]), "positions", (1, 0, 0)),
        lambda node: setattr(node, "parent", node.world.find("Other")),
        lambda node: node.world.transforms.mount([node.row], np.eye(4) * 2),
    ],
)
def test_every_way_to_move_a_node_is_noticed(write):
    with World() as world:
        node, store = world.spawn("Node"), world.transforms
        world.spawn("Other", Transform(position=(0, 1, 0)))
        store.solve()
        write(node)
        store.solve()
        assert store.version[node.row] == store.solves == 2
