import sys

import numpy as np
import pytest

from engine.audio.bakery import Bakery
from engine.audio.mixer import Mixer
from engine.audio.recipe import read_recipe
from engine.audio.synth import synthesise


@pytest.fixture
def beep(tmp_path):
    file = tmp_path / "béep 1.yaml"
    file.write_bytes(b"\xef\xbb\xbflayers:\r\n  - {tone: Saw, pitch: a4, length: 100 ms, gain: 50%}\r\n")
    return file


def test_clips_arrive_and_a_broken_recipe_costs_only_itself(tmp_path, beep, monkeypatch):
    broken = tmp_path / "broken.yaml"
    broken.write_text("layers:\n  - {tone: [1], pich: A4}\n")
    (tmp_path / "numpy.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    mixer = Mixer([broken.stem, beep.stem])
    bakery = Bakery(mixer, [broken, beep])
    bakery.wait()
    assert np.array_equal(mixer.clips[beep.stem].samples, synthesise(read_recipe(beep)).samples)
    assert mixer.clips["broken"] is None
    assert "broken.yaml:2:" in bakery.problem
    assert "'pitch'" in bakery.problem


def test_closing_abandons_the_work(beep):
    mixer = Mixer([beep.stem])
    Bakery(mixer, [beep]).close()
    assert mixer.clips[beep.stem] is None


def test_a_python_that_cannot_start_is_a_problem_and_no_crash(tmp_path, beep, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    bakery = Bakery(Mixer([beep.stem]), [beep])
    bakery.wait()
    assert "could not be started" in bakery.problem
