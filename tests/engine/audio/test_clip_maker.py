import sys

import numpy as np
import pytest

from engine.audio.clip_maker import KEPT_TUNES, ClipMaker
from engine.audio.mixer import Mixer
from engine.audio.recipe import read_recipe
from engine.audio.synth import synthesise


@pytest.fixture
def beep(tmp_path):
    file = tmp_path / "béep 1.yaml"
    file.write_bytes(b"\xef\xbb\xbflayers:\r\n  - {tone: Saw, pitch: a4, length: 100 ms, gain: 50%}\r\n")
    return file


@pytest.fixture
def start():
    makers = []

    def start(*files, looping=()):
        mixer = Mixer(file.stem for file in files)
        for name in looping:
            mixer.loop(name)
        makers.append(ClipMaker(mixer, {file.stem: file for file in files}))
        return mixer, makers[-1]

    yield start
    for maker in makers:
        maker.close()


def made(mixer):
    return {name for name, clip in mixer.clips.items() if clip}


def test_clips_arrive_and_a_broken_recipe_costs_only_itself(tmp_path, beep, start, monkeypatch):
    broken = [tmp_path / "broken.yaml", tmp_path / "also.yaml"]
    for file in broken:
        file.write_text("layers:\n  - {tone: [1], pich: A4}\n")
    (tmp_path / "numpy.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    mixer, maker = start(*broken, beep)
    maker.wait()
    assert np.array_equal(mixer.clips[beep.stem].samples, synthesise(read_recipe(beep)).samples)
    assert made(mixer) == {beep.stem}
    first, second = maker.problems
    assert "broken.yaml:2:" in first and "'pitch'" in first and "also.yaml:2:" in second


def test_a_tune_is_made_when_asked_for_and_only_the_latest_are_kept(tmp_path, start):
    tunes = [f"tune-{number}" for number in range(KEPT_TUNES + 2)]
    recipes = dict.fromkeys(tunes, "{bus: music, loop: 0.2, layers: [{tone: [1]}]}") | {
        "jingle": "{bus: music, layers: [{tone: [1], length: 1}]}",
        "anthem": "{bus: music, layers: [{tone: [1], length: 7}]}",
    }
    for name, text in recipes.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    mixer, maker = start(*tmp_path.glob("*.yaml"), looping=tunes[:1])
    maker.wait()
    assert made(mixer) == {"jingle", tunes[0]}

    for name in tunes[1:]:
        mixer.prepare(name)
    maker.wait()
    assert made(mixer) == {"jingle", tunes[0], *tunes[2:]}

    mixer.stop(tunes[0], fade=0)
    mixer.play("anthem")
    mixer.loop(tunes[1])
    mixer.render(1000)
    maker.wait()
    assert mixer.playing == ["anthem", tunes[1]]
    assert made(mixer) == {"jingle", "anthem", tunes[1], *tunes[-2:]}
    assert mixer.render(1000).any()


def test_closing_abandons_the_work(beep, start):
    mixer, maker = start(beep)
    maker.close()
    assert not made(mixer)


def test_a_python_that_cannot_start_is_a_problem_and_no_crash(tmp_path, beep, start, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    _, maker = start(beep)
    maker.wait()
    assert "could not be started" in maker.problems[0]
