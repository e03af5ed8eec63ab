import tempfile
from pathlib import Path

import pytest

from beanball.app import shell
from beanball.derby import Bot
from beanball.modes.start import new_run, saved_run
from beanball.modes.verify import verify
from beanball.replay.file import load_replay
from beanball.sounds import Sound
from beanball.storage.profile import Profile
from engine.director import Screen
from engine.errors import UserError
from tests.fake_glfw import FakeGlfw


@pytest.fixture
def crash(plain_content, monkeypatch):
    """Runs the game until `update` raises, and gives what the player is told."""
    FakeGlfw(monkeypatch)
    monkeypatch.setattr(shell, "Sound", lambda **_: Sound(audible=False))

    def run(start):
        with pytest.raises(UserError) as told, shell.open_app(plain_content) as app:
            screen = Screen()
            screen.update = start(app)
            app.run(screen)
        return str(told.value)

    return run


def test_a_crash_saves_the_run_and_reports_with_a_replay_that_verifies(crash, plain_content, home):
    def start(app):
        session = new_run(app.content, app.profile, seed=3)
        derby = session.start(Bot(app.content.tuning, "pro", 1))
        app.rescue = session.rescue
        return lambda now, dt: derby.step(1) if derby.tally.pitches < 2 else 1 / 0

    told = crash(start)
    folder = Path(told.partition("A report is in ")[2])
    assert "progress is saved" in told and "Traceback" not in told
    assert "ZeroDivisionError" in (folder / "report.txt").read_text()
    verify(plain_content, load_replay(folder / "replay.beanball"))
    with Profile() as profile:
        assert saved_run(plain_content, profile).summary().pitches == 2
    for expected in ([f"Beanball stopped on an error last time. Its report is in {folder}"], []):
        with shell.open_app(plain_content) as app:
            assert list(app.notices.waiting) == expected


def test_a_failed_rescue_and_an_unusable_folder_still_give_a_report(crash, home, tmp_path, monkeypatch):
    def start(app):
        app.rescue = lambda: [][0]
        return lambda now, dt: 1 / 0

    home.write_text("a file where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    told = crash(start)
    report = Path(told.partition("A report is in ")[2], "report.txt").read_text()
    assert "progress is saved" not in told
    assert "ZeroDivisionError" in report and "IndexError" in report

    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert "IndexError" in crash(start)


def test_a_folder_that_denies_writing_is_tried_once(crash, home, tmp_path, monkeypatch, denied):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    tries = denied(home / "crashes")
    told = crash(lambda app: lambda now, dt: 1 / 0)
    assert Path(told.partition("A report is in ")[2]).parent == tmp_path
    assert len(tries) == 1
