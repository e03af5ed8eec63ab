"""What the first release offered and stored still works: its names, its commands, a mod and a user folder."""

import importlib
import inspect
import json
import re
import shutil
from functools import reduce
from pathlib import Path

import pytest
from pydantic import BaseModel

from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.start import saved_run
from beanball.replay.file import load_replay
from beanball.storage.profile import Profile
from tests.rounds import CONTENT

HERE = Path(__file__).parent
COMMANDS = json.loads((HERE / "commands.json").read_text("utf-8"))
REPLAYS = sorted((HERE / "home" / "replays").iterdir())


@pytest.fixture
def old_home(home):
    return shutil.copytree(HERE / "home", home)


def stored(file):
    document = json.loads(file.read_text("utf-8"))
    return {key: value for key, value in document.items() if key not in ("format", "version")}


def assert_holds(old, new, where="the top"):
    """The new JSON may have more than the old, but not less."""
    if isinstance(old, dict):
        assert old.keys() <= new.keys(), where
        for key in old:
            assert_holds(old[key], new[key], key)
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_holds(*pair, where)
    else:
        assert new == (pytest.approx(old, rel=1e-4, abs=1e-3) if isinstance(old, float) else old), where


def takes(thing, old):
    if old == ["*data"]:  # a pydantic model, whose fields the stored files check
        return issubclass(thing, BaseModel)
    try:
        new = inspect.signature(thing).parameters
    except ValueError:  # an exception class has none to read
        return not old
    positional = [name for name in old if not name.startswith("*")]
    required = {name for name, each in new.items() if each.default is each.empty and "*" not in str(each)[0]}
    wanted = {name.lstrip("*") for name in old}
    return list(new)[: len(positional)] == positional and required <= wanted <= set(new)


def test_every_public_name_still_takes_its_parameters():
    """One may change only if the changelog gives it, or its class, in backquotes."""
    quoted = re.findall(r"`([^`]+)`", (HERE.parent.parent / "CHANGELOG.md").read_text("utf-8"))
    broken, told = [], set(re.findall(r"\w+", " ".join(quoted)))
    for line in (HERE / "names.txt").read_text("utf-8").splitlines():
        name, called, old = line.rstrip(")").partition("(")
        module, _, path = name.partition(":")
        if told & set(path.split(".")):
            continue
        thing = reduce(getattr, path.split("."), importlib.import_module(module))
        if called and not takes(thing, old.split(", ") if old else []):
            broken.append(line)
    assert not broken


def test_every_command_gives_what_it_gave(cli, old_home, tmp_path, monkeypatch, photographer):
    photographer()
    shutil.copytree(HERE / "mod", tmp_path / "mod")
    monkeypatch.chdir(tmp_path)
    for case in COMMANDS:
        done = cli(*case["run"].split())
        assert (done.returncode, done.stderr) == (0, ""), case["run"]
        if "gives" in case:
            assert_holds(case["gives"], json.loads(done.stdout), case["run"])
        elif "keys" in case:
            assert set(case["keys"]) <= set(json.loads(done.stdout)), case["run"]


@pytest.mark.parametrize("file", REPLAYS, ids=lambda file: file.stem.split("-")[-2])
def test_an_old_replay_opens_whole_and_plays_to_its_score(file):
    replay = load_replay(file)
    assert_holds(stored(file), replay.model_dump(mode="json"))
    playback, score = Playback(CONTENT, replay), 0
    for _ in replay.rounds:
        with playback.start() as derby:
            while not derby.over:
                derby.step(5)
            score += derby.tally.score
    assert score == replay.result.score


def test_an_old_user_folder_opens_whole_and_its_run_goes_on(old_home):
    with Profile(old_home) as profile:
        opened = profile.settings, profile.career.read(), profile.leaderboard.read()
        for name, now in zip(("settings", "career", "leaderboard"), opened, strict=True):
            assert_holds(stored(HERE / "home" / f"{name}.json"), now.model_dump(mode="json"))
        run = saved_run(CONTENT, profile)
        assert (run.round_number, run.coins, len(run.items), run.replay().result.score) == (5, 4, 3, 14433)
        play_out(run, Autopilot(CONTENT, "good"))
        assert run.summary().finished
        assert ["rules have changed" in each for each in profile.take_notices()] == [True]
