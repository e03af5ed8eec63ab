"""A scene that would make too much is refused as it loads."""

import pytest

from engine.budget import Budget
from engine.component import Component
from engine.particles import Bursts, emit
from engine.physics.components import Collider
from engine.render import items
from engine.scene import limits
from engine.ui.widgets import Label
from engine.visuals import Emitter, Mesh, Shape, triangles_in
from engine.world import World

BEES = Budget("bees", 1000)
POINTS = [[n % 7, n] for n in range(200)]


class Hive(Component):
    bees: int = 1
    mass: float = 1

    def budget_use(self, around):
        return {BEES: self.bees * (2 if around.get(Mesh, "Roof") else 1)}


@pytest.fixture(autouse=True)
def _words(vocabulary):
    vocabulary.components |= {"Hive": Hive, "Collider": Collider}


def many(component, count):
    repeat = f"repeat: {{layout: row, count: {count}, step: [1, 0, 0]}}"
    return f"entities:\n  Few: {{Mesh: {{}}, Crowd: {{}}}}\n  Many:\n    {component}\n    {repeat}"


@pytest.mark.parametrize(
    ("component", "count", "what"),
    [
        ("Crowd: {columns: 500, rows: 100, fill: 0}", 21, "places for spectators"),
        ("Emitter: {count: 5000}", 201, "particles"),
        (f"Sign: {{text: {'a' * 1000}}}", 501, "letters"),
        ("Light: {}", 20_001, "lights"),
        ("Mesh: {shape: sphere, segments: 128}", 500, "triangles"),
        (f"Mesh: {{shape: lathe, segments: 128, points: {POINTS}}}", 200, "triangles"),
        ("Collider: {}\n    Mesh: {shape: rock, segments: 128}", 300, "triangles in colliders and areas"),
        (f"Basket: {{items: {[0] * 2000}}}", 2500, "values in components"),
        ("Hive: {bees: 10}", 101, "bees"),
        ("Hive: {bees: 10}\n    children: {Roof: {Mesh: {}}}", 51, "bees"),
        (f"Hive: {{bees: {'9' * 400}}}", 2, "bees"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_too_many_copies_are_refused_at_the_line_that_takes_the_most(problems, component, count, what):
    [problem] = problems(many(component, count))
    assert problem.startswith("main.yaml:4:")
    assert f"its {count:,} copies make" in problem and f" {what}, and the limit is" in problem


def test_a_scene_may_spend_a_whole_budget(load):
    assert load(many("Hive: {bees: 10}", 100)).root.size == 103


def test_copies_of_copies_are_counted_in_the_file_that_has_the_component(problems):
    [problem] = problems(many("instance: row.yaml", 40), row=many("Hive: {}", 40))
    assert problem.startswith("row.yaml:4:") and "1,600 copies" in problem


def test_a_connection_counts_for_each_entity_that_it_reaches(problems):
    hop = "\n  - {{signal: goal, group: all, action: hop, with: {{height: {}}}}}"
    row = many("groups: [all]", 100) + "\nconnections:" + "".join(map(hop.format, range(31)))
    [problem] = problems(many("instance: row.yaml", 100), row=row)
    assert "310,000 connections" in problem


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Transform: {position: [0, 0, 1e308]}", "too large"),
        ("Transform: {position: [0, 0, 1e10]}", "from the origin"),
        ("Transform: {scale: 1e5}, children: {B: {Transform: {scale: 1e5}}}", "counting the scales above"),
        ("repeat: {layout: row, count: 3, step: [9e8, 0, 0]}", "from the origin"),
        ("Mesh: {size: 1e-320}", "above zero"),
        (f"Mesh: {{shape: rock, seed: {'9' * 400}}}", "too large"),
        (f"Mesh: {{shape: plane, points: {[[n, n % 2] for n in range(10_001)]}}}", "at most 10,000"),
    ],
    ids=lambda each: each[:30],
)
def test_numbers_that_arithmetic_cannot_hold_are_refused(problems, text, words):
    [problem] = problems(f"entities:\n  A: {{{text}}}")
    assert problem.startswith("main.yaml:2:") and words in problem


def test_an_exporters_almost_zero_and_a_games_own_large_number_still_load(load):
    scene = load("entities:\n  A: {Transform: {rotation: [6e-17, 0, 0]}, Hive: {mass: 6e24}}")
    assert scene.entity("A").placement.rotation == (0, 0, 0)
    assert scene.component("A", Hive).mass == 6e24


@pytest.mark.parametrize("shape", Shape.__args__)
@pytest.mark.parametrize("segments", [8, 64])
def test_the_estimate_of_a_shapes_triangles_is_near_the_truth(shape, segments):
    points, path = ((1, 0), (2, 1), (2, 2), (1, 3)), ((0, 0, 0), (0, 1, 0), (1, 2, 0))
    mesh = Mesh(shape=shape, size=(1, 2, 1), segments=segments, round=0.1, points=points, path=path)
    [(geometry, _)] = items.parts_of(mesh)
    assert 0.7 <= triangles_in(mesh, 1) / len(geometry.triangles) <= 6


def test_round_shapes_are_drawn_coarser_when_they_would_pass_the_budget(monkeypatch):
    with World() as world:
        nodes = [world.spawn(Mesh(shape="sphere")) for _ in range(10)]
        world.transforms.solve()
        details = {node: items.detail_for(node, 1) for node in nodes}
        assert set(details.values()) == {1.5} and items.finest_detail(details) >= 1.5
        monkeypatch.setattr(items, "TRIANGLES", Budget("triangles", 1500))
        assert items.finest_detail(details) == 0.75


def test_bursts_stop_at_the_budget_and_start_again_once_there_is_room():
    with World() as world:
        for _ in range(205):
            emit(world, Emitter(count=5000, life=2), (0, 0, 0))
        waiting = world.root[Bursts].waiting
        assert sum(map(len, waiting)) == 1_000_000
        waiting.clear()
        world.time += 2
        emit(world, Emitter(), (0, 0, 0))
        assert len(waiting) == 1


def test_copies_that_are_built_only_to_be_checked_have_a_limit(problems, monkeypatch):
    monkeypatch.setattr(limits, "COPIES", 1000)
    row = "repeat: {{layout: row, count: {}, step: [1, 0, 0]}}".format
    unused = "".join(f"\n  A{n}: {{{row(0)}, children: {{B: {{{row(400 + n)}}}}}}}" for n in range(9))
    [problem] = problems(f"entities:{unused}")
    assert problem.startswith("main.yaml:4:") and "1,000 copies" in problem


def test_labels_count_as_letters(problems, vocabulary):
    vocabulary.components["Label"] = Label
    [problem] = problems(many(f"Label: {{text: {'a' * 1000}}}", 501))
    assert "501,000 letters" in problem
