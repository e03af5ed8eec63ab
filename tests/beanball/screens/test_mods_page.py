"""The MODS page, as a player uses it."""

import time

import pytest

from beanball.cli.loaded import options_for
from beanball.content import Content
from beanball.replay.file import Unranked
from engine.input.events import DropEvent
from tests.beanball.packs.zips import PARK, SOCK, written, zipped


def drop(player, *files):
    player.send(DropEvent(player.now, files))
    player.wait(0.8 * len(files))


def test_a_dropped_pack_is_listed_and_played_with_no_restart(open_game, tmp_path, home):
    label = "name: Yards\nauthor: Zoë\nversion: 2.0"
    files = {"y/scenes/parks/tiny.yaml": PARK, "y/pack.yaml": label}
    variant = {"y/scenes/parks/dark.yaml": "extends: tiny.yaml\noverrides: {Park: {Park: {name: Dark}}}"}
    file = zipped(tmp_path / "yards (1).zip", files | variant)
    player = open_game(welcome=True, fps=10)
    drop(player, file)
    assert all(words in player.text for words in ("YARDS", "by Zoë", "version 2.0", "2 parks"))
    player.choose("PLAY", "PLAY BALL")
    assert player.session.setup.park.name == "Tiny Yard" and player.session.unranked == (Unranked.MODS,)
    drop(player, file)
    assert "at the title" in player.notices and len(list((home / "mods").iterdir())) == 1


@pytest.mark.parametrize("device", ["mouse", "key", "pad"])
def test_a_pack_is_switched_and_removed_with_any_device(open_game, home, device, monkeypatch):
    monkeypatch.setattr("beanball.mods.shelf._verdict_on", lambda _: "")
    monkeypatch.setattr("beanball.app.shell.App.use_packs", lambda app, packs: used.append(len(packs)))
    file, used = zipped(home / "mods/socks.zip", {"scenes/tour/items/a.yaml": SOCK}), []
    player = open_game(device, fps=10)
    player.choose("MODS", "SOCKS", "TURN OFF", "TURN ON", "REMOVE", "REMOVE IT")
    assert used == [1, 0, 1, 0] and not file.exists() and "DROP A PACK" in player.text
    assert not list((home / "unpacked").iterdir())


def test_the_page_says_what_is_wrong_and_keeps_what_is_installed(open_game, tmp_path, home):
    player, python = open_game(fps=10), {"components/fan.py": "raise SystemExit"}
    drop(player, zipped(tmp_path / "fan.zip", python))
    assert "HAS PYTHON" in player.text and "--mods" in player.text
    drop(player, zipped(tmp_path / "bad.zip", {"scenes/drills/bad.yaml": "name: Bad\ngoall: x"}))
    assert "CANNOT LOAD" in player.text and "bad.yaml:" in player.text
    before = (home / "mods/fan.zip").read_bytes()
    (tmp_path / "fan.zip").write_bytes(before[:-30])
    drop(player, tmp_path / "fan.zip")
    assert "fan.zip: it is cut short" in player.text and (home / "mods/fan.zip").read_bytes() == before
    player.choose("OK")
    drop(player, zipped(tmp_path / "fan.zip", python | {"pack.yaml": "version: 2"}))
    player.choose("REPLACE IT")
    assert "version 2" in player.text and "0 OF 2 ON" in player.text


def test_a_folder_is_not_replaced_by_one_unwarned_press(open_game, tmp_path, home):
    files = {"components/fan.py": "", "pack.yaml": "name: >\n  Big\n  Fan\n"}
    folder = written(home / "mods/draft", files)
    player = open_game("key", fps=10)
    drop(player, zipped(tmp_path / "fan.zip", files))
    assert "deletes the folder draft" in player.text
    player.wait(0.4)
    player.do("accept")
    assert folder.is_dir() and "REPLACE IT" not in player.text


def test_the_title_opens_before_new_packs_are_checked_and_then_offers_the_sound_ones(open_game, home):
    zipped(home / "good.zip", {"scenes/parks/tiny.yaml": PARK})
    zipped(home / "bad.zip", {"scenes/batters/bad.yaml": "Batter: {powr: 1}"})
    player = open_game(content=Content(options_for(None, (), (), ())))
    assert "QUICK DERBY" in player.text and "of 2 done" in player.notices and not player.app.content.packs
    player.choose("MODS")
    player.until(lambda: time.sleep(0.05) or "CHECKING" not in player.text, seconds=200)
    assert "1 of the new packs cannot be loaded" in player.notices and "bad.yaml:1" in player.text
    assert "tiny" in player.app.content.parks.ids and "bad" not in player.app.content.batters.ids


def test_a_page_loads_only_the_parks_and_players_that_it_shows(open_game, home, monkeypatch):
    monkeypatch.setattr("beanball.mods.shelf._verdict_on", lambda _: "")
    unreadable = {f"scenes/{kind}/zz.yaml": "not: this" for kind in ("parks", "pitchers")}
    zipped(home / "more.zip", unreadable | {"scenes/parks/zzz.yaml": PARK})
    player = open_game("key", content=Content(options_for(None, (), (), ())))
    player.choose("PARTY", "BACK", "QUICK DERBY")
    player.page.adjust(player.button("PARK"), -1)
    assert "TINY YARD" in player.text and not player.notices
