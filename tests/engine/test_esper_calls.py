import esper
import pytest

from engine.ecs.tree import Node
from engine.transform import Transform
from engine.visuals import Light
from engine.world import World


@pytest.fixture
def world():
    with World() as world:
        yield world


def test_an_entity_that_esper_creates_is_a_node(world):
    changed = world.watch()
    entity = esper.create_entity(Light(range=3), Transform(position=(1, 2, 3)))
    (node,) = world.root.children.values()
    assert (node.entity, node[Light].range, node.global_position) == (entity, 3, (1, 2, 3))
    assert node in changed


def test_components_added_and_removed_by_esper_are_the_nodes(world):
    node, light = world.spawn(), Light()
    esper.add_component(node.entity, light)
    esper.add_component(node.entity, Transform(position=(1, 0, 0)))
    assert (node[Light], node.global_position) == (light, (1, 0, 0))
    assert esper.remove_component(node.entity, Light) is light
    assert Light not in node
    assert esper.try_remove_component(node.entity, Light) is None
    node.add(light)
    assert esper.try_remove_component(node.entity, Light) is light
    assert Light not in node


@pytest.mark.parametrize("immediate", [False, True])
def test_deleting_an_entity_removes_its_branch(world, immediate):
    parent = world.spawn()
    child = world.spawn(parent=parent, groups=["team"])
    esper.delete_entity(parent.entity, immediate)
    assert (child.alive, esper.entity_exists(child.entity)) == (False, False)
    assert (world.group("team"), world.root.children) == ([], {})


def test_clearing_the_database_leaves_a_world_that_works(world):
    node = world.spawn("Lamp", Light())
    world.root.add(Light())
    esper.clear_database()
    assert (node.alive, world.query(Light)) == (False, [])
    assert world.spawn("Lamp").entity != world.root.entity


def test_what_would_break_the_tree_is_refused(world):
    name, node, gone = esper.current_world, world.spawn(), world.spawn()
    gone.remove()
    for call, why in (
        (lambda: esper.remove_component(node.entity, Transform), "keeps its Transform"),
        (lambda: esper.remove_component(node.entity, Node), "keeps its Node"),
        (lambda: esper.add_component(node.entity, Light(), type_alias=object), "type_alias"),
        (lambda: esper.add_component(gone.entity, Light()), "removed"),
        (lambda: esper.delete_entity(world.root.entity), "root"),
        (lambda: (esper.switch_world("default"), esper.delete_world(name)), "close"),
    ):
        with pytest.raises((ValueError, TypeError, RuntimeError), match=why):
            call()
    assert len(world.query(Node, Transform)) == 2


def test_a_plain_esper_world_is_left_alone(world):
    esper.switch_world("plain")
    entity = esper.create_entity("anything")
    assert esper.components_for_entity(entity) == ("anything",)
    assert (world.root.children, world.query(str)) == ({}, [])
    esper.delete_world("plain")
