import sys
from importlib.metadata import version

import pytest

from beanball.cli import double_click
from engine.errors import UserError


@pytest.fixture
def click(monkeypatch):
    """Starts the game as Windows does, with no streams. Returns its exit status and its dialogs' texts."""

    def start(*arguments, opening=lambda *_, **__: None):
        dialogs = []
        with monkeypatch.context() as patch:
            patch.setattr("engine.platform.dialog.show_error", lambda _, text: dialogs.append(text))
            patch.setattr("beanball.cli.play.open_title", opening)
            patch.setattr(sys, "argv", ["Beanball", *map(str, arguments)])
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            with pytest.raises(SystemExit) as stop:
                double_click.main()
            sys.stdout.close()
            sys.stderr.close()
        return stop.value.code, dialogs

    return start


def raising(error):
    def opening(*_, **__):
        raise error

    return opening


def test_a_game_that_is_closed_shows_nothing(click):
    assert click(opening=lambda *_, **__: sys.stderr.write("a notice from Łódź\udcff")) == (0, [])
    assert click(opening=raising(KeyboardInterrupt()))[1] == []


def test_what_the_player_can_mend_is_shown_as_it_is(click, home):
    assert click(opening=raising(UserError("OpenGL 3.3 is not available"))) == (
        1,
        ["OpenGL 3.3 is not available"],
    )
    status, (text,) = click("notes.txt")
    assert status == 2 and "notes.txt" in text
    assert not (home / "crashes").exists()


def test_files_that_are_dropped_on_the_icon_reach_the_title(click, tmp_path):
    files, got = [tmp_path / "my pack.zip", tmp_path / "--é.zip"], []
    assert click(*files, opening=lambda _, dropped: got.extend(dropped)) == (0, [])
    assert got == files


def test_the_version_is_the_packages(cli):
    assert cli("--version").stdout == f"Beanball {version('beanball')}\n"


def test_an_unexpected_error_at_the_start_names_its_report(click, home):
    status, (text,) = click(opening=raising(ImportError("no moderngl")))
    (report,) = home.glob("crashes/*/report.txt")
    assert status == 1 and "no moderngl" in text and str(report.parent) in text
    assert "Traceback" in report.read_text(encoding="utf-8")
