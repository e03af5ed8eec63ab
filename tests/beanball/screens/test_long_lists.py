"""Lists that are longer than their page: every entry is reached with the focus or the wheel."""

import shutil
from pathlib import Path

import pytest

from beanball.games.drill.file import drills_in_order
from engine.input.events import ScrollEvent
from tests.beanball.packs.zips import zipped
from tests.rounds import CONTENT

REPLAY = next((Path(__file__).parents[2] / "released/home/replays").glob("*quick*"))


def scroll_down(player, rows):
    for _ in range(rows):
        if player.device == "mouse":
            player.point((0.3, 0.4))
            player.send(ScrollEvent(player.now, 0, -1))
        else:
            player.do("down")
        player.wait()


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_a_thirteenth_drill_is_played(open_game, monkeypatch, device):
    drills = drills_in_order(CONTENT, [])
    first = next(iter(drills))
    listed = {f"filler-{place}": list(drills.values())[1] for place in range(12)} | {first: drills[first]}
    monkeypatch.setattr("beanball.games.drill.screens.menu.drills_in_order", lambda *_: listed)
    player = open_game(device)
    player.choose("DRILLS")
    assert "SWEET SPOT" not in player.text
    scroll_down(player, 3)
    player.choose("SWEET SPOT")
    assert player.play.flow.attempt.id == first


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_the_oldest_of_many_replays_is_reached(open_game, home, device):
    (home / "replays").mkdir(parents=True)
    (home / "replays/0.beanball").write_text("torn")
    for number in range(1, 9):
        shutil.copy(REPLAY, home / f"replays/{number}.beanball")
    player = open_game(device)
    player.choose("RECORDS", "REPLAYS")
    assert "CANNOT BE READ" not in player.text
    scroll_down(player, 9)
    player.choose("0.beanball")
    assert "0.beanball" in player.notices


def test_the_chosen_pack_stays_in_view_when_the_list_changes(open_game, home):
    for number in range(7):
        zipped(home / f"mods/p{number}.zip", {f"components/fan{number}.py": ""})
    player = open_game("pad")
    player.choose("MODS")
    assert "P6" not in player.text
    scroll_down(player, 6)
    player.choose("P6", "REMOVE", "REMOVE IT")
    assert not (home / "mods/p6.zip").exists()
    assert player.page.menu.focus is player.button("P5")
