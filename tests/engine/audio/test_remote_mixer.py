import ctypes
import sys
from contextlib import closing

import numpy as np
import pytest

from engine.audio.clip import RATE
from engine.audio.remote_mixer import RemoteMixer
from engine.errors import UserError


@pytest.fixture
def files(tmp_path):
    recipes = {"hum": "{bus: music, loop: 1, layers: [{tone: [1], length: 1}]}", "broken": "layers: 3"}
    for name, text in recipes.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    return {name: tmp_path / f"{name}.yaml" for name in recipes}


def test_calls_made_before_the_process_listens_count_and_never_block(files, eventually):
    with closing(RemoteMixer(files, ["NULL"])) as mixer:
        for _ in range(5000):
            mixer.stop("hum")
            mixer.loop("hum")
        with pytest.raises(UserError, match="hum"):
            mixer.play("humm")
        eventually(lambda: mixer.ready("hum") and mixer.playing == ["hum"])
        assert "broken.yaml:1:" in eventually(lambda: mixer.problems)[0]
        assert (mixer.prepare("hum"), mixer.prepare("broken")) == (True, False)
        mixer.stop("hum", fade=0)
        eventually(lambda: not mixer.playing)
    assert mixer._process.returncode == 0


def test_sound_goes_on_while_the_game_holds_the_gil(files, sound_server, eventually):
    with closing(RemoteMixer(files, ["PULSEAUDIO"])) as mixer:
        mixer.loop("hum", fade=0)
        eventually(sound_server.sounding)
        before = np.count_nonzero(sound_server.heard()[0][:, 0])
        ctypes.PyDLL(None).usleep(300_000)
        mixer.stop("hum", fade=0)
        eventually(lambda: not mixer.playing)
        assert np.count_nonzero(sound_server.heard()[0][:, 0]) - before > 0.05 * RATE


@pytest.mark.parametrize("game_ends", [False, True])
def test_each_process_copes_with_the_end_of_the_other(eventually, game_ends):
    with closing(RemoteMixer({}, ["NULL"])) as mixer:
        eventually(lambda: mixer.status.connected)
        mixer._process.stdin.close() if game_ends else mixer._process.kill()
        assert "stopped with status" in eventually(lambda: mixer.problems)[0]
        mixer.volume = 0.5
        mixer.update()


def test_a_python_that_cannot_start_is_a_problem_and_no_crash(files, tmp_path, eventually, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with closing(RemoteMixer(files)) as mixer:
        mixer.play("hum")
        assert "could not be started" in eventually(lambda: mixer.problems)[0]
