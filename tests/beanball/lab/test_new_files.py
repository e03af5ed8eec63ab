import runpy
from importlib.resources import files

import pytest

from beanball.testing import Bench
from rules.play import Result


@pytest.mark.parametrize("name", ["kite", "no"])
def test_a_new_ball_and_item_pass_their_own_tests_and_checks(cli, tmp_path, name):
    mod = tmp_path / "my mod"
    for kind in ("ball", "item"):
        assert cli("new", kind, name, "--dir", mod).returncode == 0
    modules = [runpy.run_path(str(file)) for file in (mod / "tests").glob("test_*.py")]
    tests = [test for module in modules for key, test in module.items() if key.startswith("test_")]
    assert len(tests) == 4
    for test in tests:
        test()
    done = cli("--mods", mod, "play", "--item", name, "--force-ball", name, "--headless", "--pitches", 1)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("name", "words"), [("kite", "already taken"), ("fat-bat", "already taken"), ("../x", "a-z")]
)
def test_new_item_refuses_a_bad_id_and_touches_nothing(cli, tmp_path, name, words):
    cli("new", "item", "kite", "--dir", tmp_path / "mod")
    before = sorted(tmp_path.rglob("*"))
    done = cli("new", "item", name, "--dir", tmp_path / "mod")
    assert done.returncode == 1 and words in done.stderr and sorted(tmp_path.rglob("*")) == before


def test_a_bench_keeps_the_count_from_play_to_play():
    bench = Bench(ball="cluster")
    assert bench.take().result is Result.STRIKE
    assert bench.swing(late_ms=150).result is Result.WHIFF
    assert bench.pitch().number == 3
    play = bench.hit(mph=115, launch=30)
    assert play.before.strikes == 2 and play.result is Result.HOME_RUN and len(play.flight.balls) == 3


@pytest.mark.parametrize(
    "package", ["beanball", "components", "engine", "rules", "scenes", "shaders", "systems"]
)
def test_every_package_says_that_it_is_typed(package):
    assert files(package).joinpath("py.typed").is_file()
