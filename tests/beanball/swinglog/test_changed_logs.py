"""The player's own log, after a spreadsheet or a full disk has had it."""

import csv
import io
import os
from pathlib import Path

import pytest

from beanball.modes import start
from beanball.storage.profile import Profile
from beanball.swinglog.habits import recent_habits
from beanball.swinglog.reader import read_swings
from beanball.swinglog.writer import append_rows
from tests.games import bat
from tests.rounds import CONTENT


def play(seed=1, profile=None):
    """Three swings more. It gives how late each was."""
    with profile or Profile() as profile:
        profile.change_settings(name="=Zoë; Jr, 1.5")
        bat(game := start.cage(CONTENT, profile, seed=seed), pitches=3)
    return [round(each.swing.late_ms, 2) for each in game.plays]


def late(log):
    return [swing.late_ms for swing in read_swings(log)]


def rows_of(log, **dialect):
    return list(csv.reader(io.StringIO(log.read_text("utf-8-sig")), **dialect))


def resave(log, change=list, delimiter=",", decimal=".", top="", ending="\r\n"):
    rows = [change([cell.replace(".", decimal) for cell in row]) for row in rows_of(log)]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    log.write_bytes((top + text.getvalue().rstrip() + ending).encode("utf-8-sig"))


@pytest.fixture
def log(home):
    return home / "swings.csv"


@pytest.mark.parametrize(
    "how",
    [
        {"delimiter": ";"},
        {"delimiter": ";", "decimal": ",", "top": "sep=;\r\n"},
        {"delimiter": "\t", "ending": ""},
        {"change": lambda row: row[::-1]},
        {"change": lambda row: ["note", *row[5:20]]},
    ],
    ids=["semicolons", "decimal commas", "tabs", "moved columns", "other columns"],
)
def test_new_swings_are_added_as_the_spreadsheet_left_the_file(log, how):
    old = play()
    resave(log, **how)
    assert old + play(2) == late(log)
    rows = rows_of(log, delimiter=how.get("delimiter", ","))[-7:]
    assert len(set(map(len, rows))) == 1
    assert all(how.get("decimal", ".") in row[rows[0].index("late_ms")] for row in rows[1:])


@pytest.mark.parametrize("kept", [5, 60, 75, -4])
def test_a_torn_row_costs_no_other(log, kept):
    old = play()
    *whole, last = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join(whole) + last[:kept])
    new, problems = play(2), []
    assert [swing.late_ms for swing in read_swings(log, problems)] == old[: 3 if kept < 0 else 2] + new
    assert ["line 4" in problem for problem in problems] == [True] * (kept > 0)


def test_a_log_torn_in_its_header_starts_again(log):
    log.parent.mkdir()
    log.write_text("park,pitcher,bat")
    assert play() == late(log)


@pytest.mark.parametrize(
    "how", [{"delimiter": ";"}, {"change": lambda row: row[::-1]}, {"ending": "\r\nsandlot,lo"}]
)
def test_rows_that_the_first_release_added_blindly_are_read(log, how):
    old, rows = play(), log.read_bytes().split(b"\n", 1)[1]
    resave(log, **how)
    log.write_bytes(log.read_bytes() + rows)
    assert late(log) == old * 2


def lock(monkeypatch, *names):
    """As a spreadsheet does on Windows: others may read the file, but not write to it."""

    def opened(path, mode="r", *rest, real=Path.open, **options):
        if path.name in names and mode not in ("r", "rb"):
            raise PermissionError(13, "Permission denied", str(path))
        return real(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", opened)


def test_swings_wait_beside_a_locked_log_where_the_chart_sees_them_and_join_it_later(log, monkeypatch, cli):
    swings = play()
    resave(log, delimiter=";", decimal=",")
    with monkeypatch.context() as patch:
        lock(patch, log.name)
        swings += play(2, profile := Profile())
        assert "swings-waiting.csv" in profile.take_notices()[0]
        assert cli("chart", "-o", log.with_name("chart.svg")).stdout.startswith("6 swings")
        assert len(recent_habits(log.parent).swings) == 6
    assert swings + play(3) == late(log)
    assert [path.name for path in log.parent.glob("*.csv")] == [log.name]
    assert {row[-1] for row in rows_of(log, delimiter=";")[4:]} == {"'=Zoë; Jr, 1.5"}


@pytest.mark.skipif(os.name != "nt", reason="only Windows has these locks")
def test_swings_wait_beside_a_log_that_windows_has_locked(log):
    import _winapi

    swings, share_reading = play(), 1
    handle = _winapi.CreateFile(str(log), _winapi.GENERIC_READ, share_reading, 0, _winapi.OPEN_EXISTING, 0, 0)
    swings += play(2)
    _winapi.CloseHandle(handle)
    assert len(rows_of(log)) == 4
    assert swings + play(3) == late(log)
    assert len(rows_of(log)) == 10


def test_a_log_that_libreoffice_has_open_is_left_alone(log):
    swings, before = play(), log.read_bytes()
    log.with_name(".~lock.swings.csv#").touch()
    assert (swings + play(2), before) == (late(log), log.read_bytes())


def test_swings_that_no_file_would_take_are_written_once_one_does(log, monkeypatch):
    with Profile() as profile, monkeypatch.context() as patch:
        lock(patch, log.name, "swings-waiting.csv")
        bat(start.cage(CONTENT, profile, seed=1), pitches=3)
    assert len(late(log)) == 3


def test_a_log_saved_as_something_else_is_left_alone_and_named(log, cli):
    play()
    log.write_bytes(before := log.read_text("utf-8").encode("utf-16"))
    play(2)
    done = cli("chart", "-o", log.with_name("chart.svg"))
    assert (done.stdout[:8], "UTF-8" in done.stderr, log.read_bytes()) == ("3 swings", True, before)


@pytest.mark.skipif(os.name == "nt", reason="only POSIX can limit a file's size")
def test_a_full_disk_tears_no_row(log):
    import resource

    swings, limits = play(), resource.getrlimit(resource.RLIMIT_FSIZE)
    rows = [dict(zip(*rows_of(log)[:2], strict=True))]
    resource.setrlimit(resource.RLIMIT_FSIZE, (log.stat().st_size + 40, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            append_rows(log, rows)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (len(rows_of(log)), late(log)) == (4, swings)


def test_the_records_page_takes_the_end_of_a_long_log(log):
    swings, (header, rows) = play(), log.read_bytes().split(b"\n", 1)
    log.write_bytes(header + b"\n" + rows * 1000)
    assert [swing.late_ms for swing in recent_habits(log.parent).swings] == swings * 100
