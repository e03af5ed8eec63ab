import pytest

from engine.component import Component
from engine.ecs.signals import Signal
from engine.ecs.tree import Node
from engine.errors import RemovedNodeError
from engine.schedule import Schedule
from engine.transform import Transform
from engine.visuals import Light, Mesh, Sign
from engine.world import World

PING = Signal("ping")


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


def test_a_removed_transform_cannot_touch_the_node_that_takes_its_row(world):
    gone = world.spawn("Gone", Transform(position=(1, 2, 3)))
    transform, row = gone.transform, gone.row
    gone.remove()
    heir = world.spawn("Heir")
    transform.position = (9, 9, 9)
    assert (heir.row, heir.global_position) == (row, (0, 0, 0))


USES = {
    "global_position": lambda node: node.global_position,
    "transform": lambda node: node.transform,
    "visible": lambda node: node.visible,
    "hide": lambda node: setattr(node, "visible", False),
    "index": lambda node: node[Health],
    "get": lambda node: node.get(Health),
    "in": lambda node: Health in node,
    "add": lambda node: node.add(Health()),
    "discard": lambda node: node.discard(Health),
    "find": lambda node: node.find("Child"),
    "walk": lambda node: list(node.walk()),
    "connect": lambda node: node.connect(PING, print),
    "join": lambda node: node.world.join(node, ["team"]),
    "spawn under": lambda node: node.world.spawn(parent=node),
    "reparent": lambda node: node.reparent(node.world.root),
    "reparent under": lambda node: node.world.spawn().reparent(node),
}


@pytest.mark.parametrize("use", USES)
def test_using_a_removed_node_is_an_error_that_names_it(world, use):
    gone = world.spawn("Gone", Health(), parent=world.spawn("Above"))
    world.find("Above").remove()
    world.spawn("Heir")
    with pytest.raises(RemovedNodeError, match="'Above/Gone' has been removed"):
        USES[use](gone)
    gone.remove()
    assert (gone.alive, repr(gone), isinstance(gone, Node)) == (False, "<Node Above/Gone (removed)>", True)


def test_a_node_that_is_removed_later_lasts_out_the_signal_and_the_frame(world):
    node, seen = world.spawn(Health()), []
    world.signals.connect(PING, lambda _: node.remove_later())
    world.signals.connect(PING, lambda _: seen.append(node[Health].points))
    world.signals.emit(PING, None)
    Schedule(world).run(1 / 60)
    assert (seen, node.alive) == ([3], False)


def test_nodes_may_be_removed_during_a_walk(world):
    world.spawn("Child", parent=world.spawn("First"))
    world.spawn("Second")
    seen = []
    for node in world.root.walk():
        seen.append(node.name)
        if node.name == "First":
            node.remove()
    assert seen == ["", "First", "Second"]


def test_a_nodes_connections_go_with_it_even_in_the_middle_of_a_signal(world):
    heard, node = [], world.spawn()
    world.signals.connect(PING, lambda value: value == 2 and node.remove())
    node.connect(PING, heard.append)
    for value in (1, 2, 3):
        world.signals.emit(PING, value)
    assert (heard, len(world.signals)) == ([1], 1)


def test_tweens_on_a_removed_node_end_quietly(world):
    parent = world.spawn()
    node, other = world.spawn(Light(), parent=parent), world.spawn()
    world.tweens.to(node.transform, "position", (1, 1, 1), 1)
    world.tweens.to(node[Light], "range", 3, 1)
    world.tweens.run((node, "own"), lambda _: pytest.fail("it ran"), 1)
    world.tweens.run("anyone's", lambda share: setattr(node, "visible", False), 1)
    world.tweens.to(other.transform, "position", (1, 1, 1), 1)
    parent.remove()
    assert len(world.tweens) == 2
    world.tweens.advance(0.5)
    assert (len(world.tweens), other.transform.position) == (1, (0.5, 0.5, 0.5))


def test_a_node_needs_no_name(world):
    first, second = world.spawn(Health(points=1), Light()), world.spawn(groups="team")
    assert (first[Health].points, Light in first, world.group("team")) == (1, True, [second])
    assert [world.find(node.path) for node in (first, second)] == [first, second]


def test_code_may_write_colours_sizes_and_text_as_a_scene_does(world):
    node = world.spawn(Transform(scale=2), Mesh(color="#f00", size=3), Sign())
    node[Mesh].accent, node[Sign].text = "#0000ff", 12
    node.rotation += 0, 90, 0
    node.scale *= 2
    assert (node[Mesh].color, node[Mesh].accent, node[Mesh].size) == ((1, 0, 0), (0, 0, 1), (3, 3, 3))
    assert (node[Sign].text, node.transform) == ("12", Transform(rotation=(0, 90, 0), scale=(4, 4, 4)))
    with pytest.raises(ValueError, match="not a colour"):
        node[Mesh].color = "red"
    with pytest.raises(AttributeError, match="Did you mean 'color'"):
        node[Mesh].colour = 1, 0, 0


def test_a_scene_file_given_for_a_name_is_refused(world):
    with pytest.raises(ValueError, match=r"level\.spawn"):
        world.spawn("coin.yaml")


def test_a_class_given_for_a_component_is_refused(world):
    with pytest.raises(TypeError, match=r"Health\(\)"):
        world.spawn("Hero").add(Health)


@pytest.mark.parametrize("turn", [(0, 0, 0), (20, 130, -40), (90, 35, 0), (-90, 10, 70)])
def test_reparenting_keeps_a_branch_in_its_place_and_then_carries_it(world, turn):
    cart = world.spawn("Cart", Transform((5, 0, 1), (0, 40, 0), (2, 2, 2)), parent=world.spawn("Train"))
    crate = world.spawn("Crate", Transform((1, 2, 3), turn, (-1, 2, 3)), groups=["cargo"])
    lid = world.spawn("Lid", Transform((1, 1, 1)), parent=crate)
    x, y, z = lid.global_position
    crate.reparent(cart)
    assert lid.global_position == pytest.approx((x, y, z), abs=1e-4)
    assert (lid.path, list(world.root.children)) == ("Train/Cart/Crate/Lid", ["Train"])
    assert world.group("cargo") == [crate]
    world.find("Train").transform.position = 0, 10, 0
    cart.visible = False
    assert lid.global_position == pytest.approx((x, y + 10, z), abs=1e-4)
    world.transforms.solve()
    assert not world.transforms.shown[lid.row]
    cart.remove()
    assert not lid.alive


def test_assigning_a_parent_keeps_the_nodes_own_transform(world):
    hand, hat = world.spawn("Hand", Transform((5, 0, 0))), world.spawn("Hat", Transform((0, 1, 0)))
    hat.parent = hand
    assert (hat.global_position, hand.children) == ((5, 1, 0), {"Hat": hat})
    hat.parent = None
    hand.remove()
    assert (hat.global_position, hat.path) == ((0, 1, 0), "Hat")


def test_reparenting_refuses_what_would_break_the_tree(world):
    top = world.spawn("Top")
    low = world.spawn("Top", parent=top)
    with World() as other:
        for node, parent, why in (
            (top, top, "part of it"),
            (top, low, "part of it"),
            (world.root, top, "part of it"),
            (low, world.root, "taken"),
            (low, other.root, "another world"),
        ):
            with pytest.raises(ValueError, match=why):
                node.reparent(parent)
    assert low.path == "Top/Top"
    low.reparent(world.root, name="Low")
    assert (world.find("Low"), top.children) == (low, {})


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
