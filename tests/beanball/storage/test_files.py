import errno
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from filelock import FileLock, Timeout

from beanball.storage.career import CareerLine, Totals
from beanball.storage.files import SaveFile
from beanball.storage.folder import UserFolder
from beanball.storage.format import Format
from beanball.storage.profile import Profile
from beanball.storage.settings import SETTINGS, Settings
from engine.files.atomic import write_atomically


def save(**settings):
    with Profile() as profile:
        profile.change_settings(**settings)
    return profile


def add_game(profile, game_id):
    line = CareerLine(mode="run", difficulty="normal", assisted=False, totals=Totals(games=1))
    profile.career.change(lambda career: career.with_game(game_id, line))


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"format": "beanball-set', b"\xff\x00\x93", b"[]", b"[" * 100_000, b'{"name": "Zed"}'],
    ids=["empty", "cut short", "binary", "a list", "bottomless", "no format"],
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_is_used(home, damage):
    save(name="Ada")
    (home / "settings.json").write_bytes(damage)
    with Profile() as profile:
        assert profile.settings.name == "Ada"
    [notice] = profile.take_notices()
    [aside] = home.glob("settings.json.damaged-*")
    assert aside.read_bytes() == damage
    assert aside.name in notice and "last good copy" in notice
    assert Profile().take_notices() == []


def test_a_second_damaged_file_does_not_replace_the_first(home):
    for damage in (b"one", b"two"):
        save(name="Ada")
        (home / "settings.json").write_bytes(damage)
        Profile().close()
    assert {path.read_bytes() for path in home.glob("*.damaged-*")} == {b"one", b"two"}


def test_with_no_good_copy_both_are_kept_and_the_defaults_are_used(home):
    save(name="Ada")
    (home / "settings.json").write_bytes(b"one")
    (home / "settings.json.bak").write_bytes(b"two")
    profile = Profile()
    assert profile.settings == Settings()
    assert "No good copy" in profile.take_notices()[0]
    assert {path.read_bytes() for path in home.glob("*.damaged-*")} == {b"one", b"two"}


def test_a_damaged_file_that_cannot_be_set_aside_is_not_overwritten(home, full_disk):
    save(name="Ada")
    (home / "settings.json").write_bytes(b"damage")
    full_disk()
    profile = save(vsync=False)
    assert profile.settings.name == "Ada"
    assert any("is damaged" in notice for notice in profile.take_notices())
    assert (home / "settings.json").read_bytes() == b"damage"


def test_a_newer_file_is_refused_and_never_overwritten(home):
    home.mkdir()
    newer = b'{"format": "beanball-settings", "version": 99, "hologram": true}'
    (home / "settings.json").write_bytes(newer)
    profile = save(name="Ada")
    assert profile.settings.name == "Ada"
    [notice] = profile.take_notices()
    assert "newer Beanball" in notice
    assert (home / "settings.json").read_bytes() == newer


def test_an_older_file_is_migrated_step_by_step():
    later = Format(
        SETTINGS.name, Settings, (lambda old: {"nick": old["who"]}, lambda old: {"name": old["nick"]})
    )
    for version, field in ((1, "who"), (2, "nick"), (3, "name")):
        data = json.dumps({"format": SETTINGS.name, "version": version, field: "Ada"}).encode()
        assert later.decode(data).name == "Ada"


def test_a_full_disk_gives_one_message_and_the_records_are_saved_once_there_is_room(home, full_disk):
    full = full_disk()
    with Profile() as profile:
        add_game(profile, "a")
        add_game(profile, "b")
        assert profile.career.read().totals().games == 2
        [notice] = profile.take_notices()
        assert "No space left" in notice
        assert not list(home.glob("*.tmp"))
        full.clear()
    assert Profile().career.read().totals().games == 2


def test_a_folder_that_cannot_be_made_gives_a_message(home):
    home.write_text("a file is in the way")
    profile = save(name="Ada")
    assert profile.settings.name == "Ada"
    assert "Cannot save" in profile.take_notices()[0]


def test_copies_of_the_game_at_once_lose_no_record():
    script = (
        f"import runpy, sys; tools = runpy.run_path({__file__!r}); profile = tools['Profile']()\n"
        "for game in range(20): tools['add_game'](profile, f'{sys.argv[1]}{game}'); profile.folder.flush()"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert Profile().career.read().totals().games == 40


def test_copies_that_change_different_settings_keep_both():
    with Profile() as one, Profile() as other:
        one.change_settings(name="Ada")
        other.change_settings(units="metric")
    assert (Profile().settings.name, Profile().settings.units) == ("Ada", "metric")


@pytest.mark.parametrize("damaged", [False, True])
def test_a_kill_at_any_step_of_a_save_leaves_the_old_state_or_the_new(home, tmp_path, damaged):
    """A kill leaves the folder as it is at that instant, so this looks at it before every line of a save."""
    instants = []

    def trace(frame, event, _):
        if Path(frame.f_code.co_filename).name not in ("atomic.py", "files.py"):
            return None
        files = {path.name: path.read_bytes() for path in home.iterdir() if path.name != ".lock"}
        if files not in instants:
            instants.append(files)
        return trace

    save(name="Old")
    if damaged:
        (home / "settings.json").write_bytes(b"damage")
    threading.settrace(trace)
    try:
        save(name="New")
    finally:
        threading.settrace(None)

    names = []
    for number, files in enumerate(instants):
        (folder := tmp_path / str(number)).mkdir()
        for name, data in files.items():
            (folder / name).write_bytes(data)
        names.append(Profile(folder).settings.name)
    assert len(names) > 5
    assert names == ["Old"] * names.count("Old") + ["New"] * names.count("New")
    assert (names[0], names[-1]) == ("Old", "New")


@pytest.mark.parametrize("name", ["career.json", "settings.json"])
def test_a_missing_file_comes_back_from_its_spare(home, name):
    with Profile() as profile:
        add_game(profile, "a")
        profile.change_settings(name="Ada")
    (home / name).unlink()
    with Profile() as profile:
        add_game(profile, "b")
        assert (profile.settings.name, profile.career.read().totals().games) == ("Ada", 2)
        assert f"{name} is missing" in profile.take_notices()[0]
    assert (home / name).exists()


def test_one_bad_record_costs_no_other_though_there_is_no_spare(home):
    with Profile() as profile:
        add_game(profile, "a")
    (home / "career.json.bak").unlink()
    career = json.loads((home / "career.json").read_text())
    (home / "career.json").write_text(json.dumps(career | {"lines": [{"mode": 3}, *career["lines"]]}))
    with Profile() as profile:
        assert profile.career.read().totals().games == 1
        assert "lines.0.mode" in profile.take_notices()[0]


def test_what_a_killed_save_left_behind_is_cleared_away(home, tmp_path):
    (home / "runs").mkdir(parents=True)
    drafts = [home / ".career.json.77.tmp", home / "runs/.run-a.json.77.tmp", tmp_path / ".game.77.tmp"]
    others = [home / "notes.tmp", tmp_path / ".essay.77.tmp", under_way := tmp_path / ".game.78.tmp"]
    for path in (*drafts, *others):
        path.touch()
        if path != under_way:
            os.utime(path, (0, 0))
    Profile().close()
    write_atomically(tmp_path / "game", b"")
    assert [path for path in (*drafts, *others) if path.exists()] == others


@pytest.mark.parametrize("step", ["replace", "unlink"])
def test_a_save_outwaits_a_virus_scanner(home, monkeypatch, step):
    refusals, real = [PermissionError(errno.EACCES, "Access is denied")] * 3, getattr(os, step)

    def held(path, *rest, **options):
        if refusals and "settings" in str(path):
            raise refusals.pop()
        real(path, *rest, **options)

    monkeypatch.setattr(os, step, held)
    folder = UserFolder(home)
    file = SaveFile(folder, "settings.json", SETTINGS)
    folder.write(lambda: file.rewrite(lambda _: Settings(name="Ada")))
    assert file.load().name == "Ada"
    folder.write(lambda: file.rewrite(lambda _: None))
    assert (file.load(), refusals, folder.take_notices()) == (None, [], [])


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace a file that is open")
def test_a_save_outwaits_a_program_that_has_the_file_open(home):
    save(name="Old")
    threading.Timer(0.2, (home / "settings.json").open("rb").close).start()
    assert save(name="New").take_notices() == []
    assert Profile().settings.name == "New"


def test_a_folder_that_denies_writing_is_soon_given_up(home, denied, monkeypatch):
    def opened(path, mode="r", **options):
        return open(path, mode, opener=os.open, **options)  # which the folder denies, on Windows too

    tries = denied(home)
    monkeypatch.setattr(
        Path,
        "open",
        lambda path, mode="r", real=Path.open, **options: (real if "r" in mode else opened)(
            path, mode, **options
        ),
    )
    assert "Cannot save" in save(name="Ada").take_notices()[0]
    assert 0 < len(tries) < 30


def test_a_lock_that_stays_held_is_waited_for_only_once(home, monkeypatch):
    waits = []

    def acquire(lock, timeout=None, **_):
        waits.append(timeout)
        raise Timeout(lock.lock_file)

    monkeypatch.setattr(FileLock, "acquire", acquire)
    with Profile() as profile:
        for game in "abc":
            add_game(profile, game)
    assert [wait != 0 for wait in waits] == [True, False, False, False]
    assert "another copy" in profile.take_notices()[0]
