"""A park's own scenery under a mirror."""

import pytest

from beanball.content import GlobalOptions
from beanball.view.ballpark import Ballpark
from beanball.workshop.check import check
from tests.rounds import CONTENT


@pytest.mark.parametrize("above", [[-1, 1, 1], [1, 1, -1]])
@pytest.mark.parametrize("own", [1, [-1, 1, 1]])
def test_a_mirrored_flag_still_points_downwind(tmp_path, above, own):
    (file := tmp_path / "park.yaml").write_text(
        f"""
        extends: parks/base.yaml
        overrides: {{Park: {{Park: {{wind: {{speed: 5, toward: 45}}}}}}}}
        entities:
          Pole:
            Transform: {{scale: {above}}}
            children: {{Flag: {{WindVane: {{}}, Transform: {{scale: {own}}}}}}}
        """,
        "utf-8",
    )
    with Ballpark(CONTENT, file) as park:
        park.world.transforms.solve()
        x_axis = park.world.transforms.matrices[park.root.find("Pole/Flag").row, :3, 0]
    assert x_axis == pytest.approx((0.7071, 0, -0.7071), abs=1e-3)


def test_a_mirrored_lid_that_the_batter_cannot_see_is_warned_of_as_a_plain_one_is(tmp_path):
    def warnings(scale):
        lid = f"Transform: {{position: [0, 30, 0], scale: {scale}}}"
        text = f"extends: parks/base.yaml\nentities:\n  It: {{Mesh: {{shape: plane, size: 200}}, {lid}}}"
        (file := tmp_path / "park.yaml").write_text(text, "utf-8")
        check(GlobalOptions(), [file], found := [])
        return [each.message for each in found]

    assert warnings([-1, 1, 1]) == warnings(1) != []
