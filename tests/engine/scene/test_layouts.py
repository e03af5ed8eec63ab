import math
from itertools import combinations

import pytest

from engine.visuals import Sign


@pytest.fixture
def copies(load):
    """The placements of the copies that an entity's text makes."""

    def copies(entity):
        scene = load(f"entities: {{Fence: {{Fence: {{}}}}, Many: {{{entity}}}}}")
        return [copy.placement for copy in scene.entity("Many").children.values()]

    return copies


@pytest.mark.parametrize(
    ("repeat", "positions"),
    [
        ("layout: row, count: 2, step: [2, 0, 1]", [(0, 0, 0), (2, 0, 1)]),
        ("layout: row, count: 0, step: [2, 0, 1]", []),
        ("layout: grid, count: [2, 1, 2], step: [1, 1, 3]", [(0, 0, 0), (1, 0, 0), (0, 0, 3), (1, 0, 3)]),
        ("layout: ring, count: 4, radius: 2", [(0, 0, -2), (2, 0, 0), (0, 0, 2), (-2, 0, 0)]),
        ("layout: Ring, count: 2, radius: 2, from: -90, to: 90, centre: [0, 1, 0]", [(-2, 1, 0), (2, 1, 0)]),
        ("along: Fence, count: 3, offset: 1", [(-10, 0, -6), (0, 0, -6), (10, 0, -6)]),
        ("along: Fence, spacing: 8, top: true", [(-8, 2, -5), (0, 2, -5), (8, 2, -5)]),
        ("along: Fence, count: 1, from: 2, to: 4", [(3, 0, -5)]),
    ],
)
def test_a_layout_puts_copies_where_it_says(copies, repeat, positions):
    found = [each.position for each in copies(f"repeat: {{{repeat}}}")]
    assert found == [pytest.approx(each, abs=1e-6) for each in positions]


def test_a_copys_transform_is_relative_to_its_slot(copies):
    east = copies("Transform: {position: [0, 1, 3]}, repeat: {layout: ring, count: 4, radius: 10}")[1]
    assert east.position == pytest.approx((7, 1, 0), abs=1e-9)
    assert east.rotation == (0, -90, 0)


def test_a_scatter_is_seeded_and_keeps_its_band_and_spacing(copies):
    text = "repeat: {{layout: scatter, count: 40, radius: [20, 30], spacing: 3, {}}}".format
    spots = [each.position for each in copies(text("seed: 1"))]
    assert all(20 <= math.hypot(*spot) <= 30 for spot in spots)
    assert min(math.dist(a, b) for a, b in combinations(spots, 2)) >= 3
    assert spots != [each.position for each in copies(text("seed: 2"))]
    shaken = copies(text("seed: 1, jitter: {scale: [1, 2]}"))
    assert [each.position for each in shaken] == spots
    assert len({each.scale for each in shaken}) == 40


def test_one_copy_can_be_overridden_or_removed_and_the_rest_vary(spawn):
    world = spawn(
        """
        entities:
          Signs:
            instance: sign.yaml
            repeat: {layout: row, count: 20, step: [1, 0, 0], vary: {word: [A, B]}}
        overrides: {Signs/3: {Sign: {text: C}}}
        remove: [Signs/2]
        """,
        sign="{params: {word: X}, Sign: {text: $word}}",
    )
    words = {name: node[Sign].text for name, node in world.find("Signs").children.items()}
    assert words.pop("3") == "C"
    assert "2" not in words
    assert set(words.values()) == {"A", "B"}


def test_what_is_placed_follows_an_overridden_guide(spawn):
    world = spawn(
        "{extends: base.yaml, overrides: {Fence: {Fence: {z: -20}}}}",
        base="entities: {Fence: {Fence: {}}, Yard: {children: {Pole: {instance: pole.yaml}}}}",
        pole="entities: {Flag: {place: {along: Fence, at: 4, offset: -1, top: yes}}}",
    )
    assert world.find("Yard/Pole/Flag").global_position == (4, 2, -19)
