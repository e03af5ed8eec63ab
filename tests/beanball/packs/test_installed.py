"""Installed packs: which load, and which games they change."""

import os
from datetime import UTC, datetime

import pytest

from beanball.content import SCENES, Content, GlobalOptions
from beanball.derby import Recording
from beanball.menus.mods.shelves import open_shelf
from beanball.modes import start
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.run_file import run_file
from beanball.modes.verify import verify
from beanball.mods.shelf import Shelf
from beanball.replay.file import Mode, Unranked
from beanball.shop.library import tour_items
from beanball.shop.stock import catalogue
from beanball.storage.profile import Profile
from tests.beanball.packs.zips import ADDITIONS, PARK, SOCK, written, zipped
from tests.rounds import CONTENT

ROUND = (SCENES / "tuning/round.yaml").read_text(encoding="utf-8")
DAY = datetime(2026, 5, 1, tzinfo=UTC)


def shelf_of(home, packs):
    """Older first. The MODS page's tests give packs their trial."""
    for age, (name, files) in enumerate(packs.items()):
        os.utime(zipped(home / name, files), (1e9 + age * 10,) * 2)
    return Shelf(home, lambda pack: None)


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    yard = {
        "scenes/parks/tiny.yaml": PARK,
        "scenes/tuning/round.yaml": ROUND.replace(f"outs: {CONTENT.tuning.round.outs}", "outs: 77"),
        "scenes/screens/title.yaml": "not: a title",
    }
    extras = {"scenes/additions.yaml": ADDITIONS + "tour_parks: [farmyard]", "scenes/tour/items/a.yaml": SOCK}
    packs = shelf_of(tmp_path_factory.mktemp("home"), {"yard.zip": yard, "mods/extras.zip": extras}).packs()
    content = Content(GlobalOptions(packs=tuple(pack.tried() for pack in packs)))
    content.using(()).loader.load = CONTENT.loader.load  # it reads the same scenes, so it can share them
    return content


def marks(session):
    return session.replay().mods, session.unranked


def test_a_game_that_uses_nothing_from_a_pack_is_as_without_it(content):
    for begin in (lambda c: start.quick_derby(c, None, seed=1), lambda c: start.daily(c, None, DAY)):
        session = begin(content)
        assert marks(session) == ((), ()) and session.replay().rules == begin(CONTENT).replay().rules
    assert content.loader.load("screens/title.yaml").file.is_relative_to(SCENES.resolve())


def test_a_packs_copy_of_a_file_holds_in_its_own_games(content):
    session = start.quick_derby(content, None, park="tiny")
    assert session.setup.goal.outs == 77 and marks(session) == (("yard.zip",), (Unranked.MODS,))


def test_a_packs_ball_is_thrown_in_the_games_park_and_its_replay_verifies(content):
    session = start.quick_derby(content, None, park="farmyard", seed=1, pitches=4)
    play_out(session, Autopilot(session.content, None))
    *own, added = session.setup.park.balls
    assert tuple(own) == CONTENT.parks.spec("farmyard").balls and added.tuned.values.speed == 1.3
    assert all(play.pitch.park_ball for play in session.plays) and session.replay().mods == ("extras.zip",)
    verify(content, session.replay())


def test_a_packs_items_join_the_shops(content):
    tour, classic = start.new_run(content, None, run="tour"), start.new_run(content, None)
    assert marks(tour) == marks(classic) == (("extras.zip",), (Unranked.MODS,))
    assert set(tour_items(tour.content)) - set(tour_items(CONTENT)) == {"lucky-sock"}
    assert set(catalogue(classic.content).items) - set(catalogue(CONTENT).items) == {"bean-dip"}


def test_a_mods_park_joins_the_tours_routes(tmp_path):
    mod = written(tmp_path, {"scenes/parks/tiny.yaml": PARK, "scenes/additions.yaml": "tour_parks: [tiny]"})
    usual = run_file(CONTENT, "tour").tour.parks
    assert list(run_file(Content(GlobalOptions((mod,))), "tour").tour.parks) == [*usual, "tiny"]


def test_a_saved_run_keeps_the_packs_that_it_began_with(content):
    def save(session):
        with session.start(Recording([])) as derby:
            derby.step(3)
        session.close()

    with Profile() as profile:
        save(start.new_run(CONTENT, profile, run="tour"))
        save(start.new_run(content, profile))
        tour = start.saved_run(content, profile, Mode.TOUR)
        assert marks(tour) == ((), ()) and "lucky-sock" not in tour_items(tour.content)
        assert start.saved_run(CONTENT, profile, Mode.RUN) is None
        assert "the pack extras.zip" in profile.take_notices()[0]
        assert "bean-dip" in catalogue(start.saved_run(content, profile, Mode.RUN).content).items


def test_each_pack_says_why_it_does_not_load(home):
    shelf = shelf_of(
        home,
        {
            "mods/a.zip": {"scenes/parks/tiny.yaml": PARK, "scenes/tour/items/a.yaml": SOCK},
            "mods/b.zip": {"scenes/parks/Tiny.yml": PARK},
            "mods/c.zip": {"scenes/tour/items/c.yaml": SOCK, "pack.yaml": "\ufeffname: No\r\nversion: 1.10"},
            "mods/d.zip": {"systems/x.py": f"open({str(home / 'ran')!r}, 'w')"},
            "mods/e.zip": {"scenes/x": "", "pack.yaml": "format: 2\nsomething: new"},
            "mods/f.zip": {"scenes/x": "", "pack.yaml": "picture: ../../../mods/a.zip"},
        },
    )
    a, b, c, d, e, f = shelf.packs()
    assert [each.loads for each in (a, b, c, d, e, f)] == [True, False, True, False, False, False]
    assert "A (a.zip): both give the park 'tiny'" in b.error
    assert (c.about.name, c.about.version) == ("No", "1.10") and "a.zip" in c.warnings[0]
    assert "Python" in d.named_only and not (home / "ran").exists()
    assert "newer Beanball" in e.error and "outside the pack" in f.error
    shelf.switch(a, False)
    assert [each.loads for each in shelf.packs()[:2]] == [False, True]


def test_a_broken_pack_stops_no_command(cli, home):
    zipped(home / "mods/bad.zip", {"scenes/batters/bad.yaml": "Batter: {powr: 1}"})
    (home / "cut.zip").write_bytes(b"PK\x03\x04")
    done = cli("play", "--headless", "--pitches", 1)
    assert done.returncode == 0 and "a mod was loaded" not in done.stdout
    assert "cut short" in done.stderr and "bad.yaml" not in done.stderr
    named = cli("play", "--headless", "--batter=Bad")
    assert named.returncode == 1 and "bad.yaml:1:" in named.stderr and "sealed" not in named.stderr


def test_a_game_tries_only_the_new_packs_that_it_uses_and_leaves_out_a_broken_one(home):
    def trial(pack):
        tried.append(pack.id)
        if pack.id == "broken":
            raise KeyError("anything")

    tried, items = [], "scenes/tour/items/a.yaml"
    packs = {"yard.zip": {"scenes/parks/tiny.yaml": PARK}, "sock.zip": {items: SOCK}}
    shelf_of(home, packs | {"broken.zip": {items: "hat: {}"}})
    content = Content(GlobalOptions(packs=tuple(Shelf(home, trial).packs())))
    assert marks(start.quick_derby(content, None)) == ((), ()) and not tried
    assert marks(start.new_run(content, None, run="tour"))[0] == ("sock.zip",) and tried == ["sock", "broken"]


def test_a_pack_that_breaks_a_park_on_the_home_run_card_fails_its_trial(home):
    zipped(home / "barn.zip", {"scenes/props/farm/barn.yaml": "Mesh: {shap: box}"})
    assert "barn.yaml:1:" in open_shelf(home, ()).packs()[0].tried().error
