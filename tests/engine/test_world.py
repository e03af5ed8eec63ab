import pytest

from engine.component import Component
from engine.node import Node
from engine.transform import Transform
from engine.visuals import Light
from engine.world import World


class Health(Component):
    points: int = 3


@pytest.fixture
def world():
    with World() as world:
        yield world


def test_nodes_are_found_by_path(world):
    lamp = world.spawn("Lamp", parent=world.spawn("Mast"))
    assert world.find("Mast/Lamp") is lamp
    assert lamp.path == "Mast/Lamp"
    assert [node.path for node in world.root.walk()] == ["", "Mast", "Mast/Lamp"]


def test_a_missing_path_names_the_likely_spelling(world):
    world.spawn("Lamp", parent=world.spawn("Mast"))
    with pytest.raises(KeyError, match="Did you mean 'Lamp'"):
        world.find("Mast/Lmap")


@pytest.mark.parametrize("name", ["Taken", "A/B"])
def test_a_name_must_be_free_and_have_no_slash(world, name):
    world.spawn("Taken")
    with pytest.raises(ValueError, match=name):
        world.spawn(name)


def test_components_are_added_replaced_and_discarded(world):
    node = world.spawn("Hero", Health())
    node.add(Health(points=9))
    assert [found for _, found in world.query(Node, Health)] == [(node, Health(points=9))]
    node.discard(Health)
    assert Health not in node
    assert node.get(Health) is None
    assert world.query(Health) == []
    with pytest.raises(KeyError, match="Hero has no Health"):
        node[Health]


def test_single_wants_exactly_one(world):
    world.spawn("A", Health(points=1))
    assert world.single(Health).points == 1
    world.spawn("B", Health())
    with pytest.raises(LookupError, match="found 2"):
        world.single(Health)


def test_removing_takes_the_branch_out_of_queries_and_groups(world):
    parent = world.spawn("Parent", groups=["team"])
    child = world.spawn("Child", Health(), parent=parent, groups=["team"])
    other = world.spawn("Other", groups=["team"])
    parent.remove()
    parent.remove()
    child.remove()
    assert not child.alive
    assert world.query(Health) == []
    assert world.group("team") == [other]
    assert list(world.root.children) == ["Other"]


def test_a_removed_node_cannot_touch_the_one_that_takes_its_row(world):
    gone = world.spawn("Gone", Transform(position=(1, 2, 3)))
    gone.remove()
    heir = world.spawn("Heir")
    assert heir.row == gone.row
    gone.transform.position = (9, 9, 9)
    gone.visible = False
    assert heir.global_position == (0, 0, 0)
    assert heir.visible


def test_a_removed_node_takes_no_children_or_components(world):
    gone = world.spawn("Gone", Health())
    gone.remove()
    assert not gone.visible
    gone.discard(Health)
    with pytest.raises(ValueError, match="removed"):
        world.spawn("Child", parent=gone)
    with pytest.raises(ValueError, match="removed"):
        gone.add(Health())


def test_a_transform_belongs_to_one_node(world):
    first = world.spawn("First", Transform(position=(1, 0, 0)))
    second = world.spawn("Second", first.transform)
    first.transform.position = (2, 0, 0)
    assert (first.global_position, second.global_position) == ((2, 0, 0), (1, 0, 0))


def test_worlds_do_not_see_each_other(world):
    with World() as other:
        mine, theirs = world.spawn("A"), other.spawn("A")
        mine.add(Health(points=1))
        theirs.add(Health(points=2))
        assert (world.single(Health).points, other.single(Health).points) == (1, 2)
    assert world.single(Health).points == 1
    with pytest.raises(RuntimeError, match="closed"):
        other.spawn("B")


def test_a_watcher_hears_of_real_changes_only(world):
    node = world.spawn("Lamp", Light())
    changed = world.watch()
    assert node in changed
    changed.clear()
    node[Light].intensity = node[Light].intensity
    assert not changed
    node[Light].intensity = 5
    assert list(changed) == [node]
    changed.clear()
    world.unwatch(changed)
    node.remove()
    assert not changed
