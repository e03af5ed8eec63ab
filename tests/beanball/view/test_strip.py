import pytest
from PIL import Image

from beanball.derby import Derby, Recording
from beanball.view.strip import staged_hit
from engine.errors import UserError


def played(content, park, kind, green=False):
    setup, inputs = staged_hit(content, park, kind, green)
    with Derby(content, setup, Recording(inputs)) as derby:
        while derby.at_bat.play is None:
            derby.step(0.2)
        return derby.at_bat.play


@pytest.mark.parametrize("park", ["windy-city-yard", "moon-stadium", "quarry"])
def test_each_kind_of_hit_is_found_in_any_park(content, park):
    catch, wall, long = (played(content, park, kind) for kind in ("catch", "wall", "long"))
    assert (catch.result, catch.flight.wall) == ("out", None)
    assert wall.flight.touches[0].surface == "wall"
    assert long.result == "home_run"
    assert played(content, park, "liner", green=True).result == "safe"


@pytest.mark.parametrize("typed", ["bunt", "100,20", "nan,1,1", "900,20,0", "a,b,c"])
def test_a_hit_that_means_nothing_is_explained(content, typed):
    with pytest.raises(UserError, match=r"liner|105,28,-20"):
        staged_hit(content, "farmyard", typed, False)


def test_shot_draws_a_strip(cli, tmp_path, photographer):
    photographer()
    out = tmp_path / "strip.png"
    flags = "--hit", "90,30,-10", "--frames", "5", "--size", "96x54", "--quality", "low"
    done = cli("shot", "quarry", "-o", out, *flags)
    assert (done.returncode, done.stderr) == (0, "")
    assert Image.open(out).size == (4 * 96, 2 * 54)


def test_the_pole_is_struck(content):
    play = played(content, "windy-city-yard", "pole")
    assert play.result == "home_run" and "Pole" in play.flight.touched[0]


def test_a_target_is_found_by_its_label_even_as_it_moves(content, tmp_path):
    park = tmp_path / "ducks.yaml"
    path = "[[-40, 9, -135], [40, 9, -135]]"
    duck = "{Travel: {path: " + path + "}, Mesh: {size: 2}, Collider: {}, Target: {label: A Duck}}"
    park.write_text(f"extends: parks/base.yaml\nentities:\n  Duck: {duck}\n", "utf-8")
    assert [prize.label for prize in played(content, park, "a-duck").flight.targets] == ["A Duck"]
