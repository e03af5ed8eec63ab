"""Every option that takes a path, given one that a shell has not expanded or that cannot exist."""

import os

import pytest

BOT = "--headless --pitches 1"
COMMANDS = [
    "--mods {} lab pitches",
    f"play {BOT} --park {{}}",
    f"play {BOT} --batter {{}}",
    f"play {BOT} --record {{}}",
    f"play {BOT} --log={{}}",
    "replay {}",
    "chart {} -o chart.png",
    "check {}",
    "explain {}",
    "edit {}",
    "shot {} -o shot.png",
    "sim --park {}",
    "lab hit --mph 90 --launch 20 --park {}",
]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "users/me").mkdir(parents=True)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "users/me"))


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("path", ["~no-such-user/p.yaml", f"{'x' * 300}/p.yaml"], ids=["~x", "too long"])
def test_a_path_that_leads_nowhere_is_named(cli, command, path):
    done = cli(*command.format(path).split())
    assert done.returncode == 1
    assert path[1:13] in done.stderr


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(cli, tmp_path):
    assert cli("play", *BOT.split(), "--record=~/game", "--log", "~/log.csv").returncode == 0
    assert cli("new", "park", "crater", "--dir", "~/mod").returncode == 0
    assert cli("replay", "~/game", "--verify").returncode == 0
    assert sorted(path.name for path in (tmp_path / "users/me").iterdir()) == ["game", "log.csv", "mod"]


@pytest.mark.skipif(os.name == "nt", reason="Windows takes any name for a user's")
def test_an_unknown_users_tilde_is_an_ordinary_name(cli, tmp_path, monkeypatch):
    assert cli("new", "park", "crater", "--dir", "~no-such-user").returncode == 0
    monkeypatch.setenv("BEANBALL_HOME", "~no-such-user/home")
    assert "swings.csv" in cli("chart", "-o", "chart.png").stderr
    assert (tmp_path / "~no-such-user/scenes/parks/crater.yaml").exists()
