import csv
import json

import pytest

BOT = ("--autoplay", "good", "--headless", "--seed", 8)


def rows_of(file):
    with file.open(encoding="utf-8", newline="") as opened:
        return list(csv.DictReader(opened))


def test_autoplay_logs_the_same_game_at_any_frame_rate(cli, tmp_path):
    games = []
    for fps in (20, 60, 240):
        done = cli("play", *BOT, "--pitches", 6, "--fps", fps, "--log", tmp_path / "log.csv", "--json")
        games.append(
            (json.loads(done.stdout), [row | {"pressed_at": ""} for row in rows_of(tmp_path / "log.csv")])
        )
    assert games[0] == games[1] == games[2]
    report, rows = games[0]
    assert len(rows) == 6
    assert report["home_runs"] == sum(row["result"] == "home_run" for row in rows) > 0
    assert report["coins"] == sum(int(row["coins"]) for row in rows)


@pytest.mark.platform
def test_pitches_are_thrown_whatever_the_outs_with_the_forced_ball(cli, tmp_path):
    cli("play", "--headless", "--pitches", 80, "--force-ball", "Ice", "--log", tmp_path / "log.csv")
    rows = rows_of(tmp_path / "log.csv")
    assert (len(rows), {row["special_ball"] for row in rows}) == (80, {"ice"})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "--park", "nowhere"], "sandlot-field"),
        (["play", "--batter", "pinot"], "pinto"),
        (["play", "--pitcher", "nobody"], "the-gale"),
        (["play", "--force-ball", "curve"], "wiffle"),
        (["play", "--difficulty", "easy"], "normal"),
        (["play", "--autoplay", "great"], "casual"),
        (["play", "--log", "no/such/folder.csv"], "there is no folder"),
        (["run", "--daily", "--seed", "1"], "the date sets them"),
    ],
)
def test_a_mistake_names_its_cause(cli, arguments, message):
    done = cli(*arguments, "--headless", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr
