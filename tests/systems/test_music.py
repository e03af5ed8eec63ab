from dataclasses import replace

import numpy as np
import pytest

from beanball.content.sounds import sounds_by_name
from beanball.derby import Derby, Recording, round_setup
from beanball.storage.settings import Settings
from components.at_bat import Phase
from components.sound import Music
from engine.audio.clip import FULL_SCALE, Clip, frames
from engine.audio.mixer import Mixer
from engine.audio.recipe import read_recipe
from engine.errors import UserError
from engine.gameplay.sound import SoundOutput
from rules.play import Goal, Tally
from systems.music import MusicSystem
from tests.rounds import CONTENT

PARKS = CONTENT.parks.ids
PARTS = "", "-streak", "-last-out"
FILES = {file.stem: file for file in sounds_by_name().values()}


@pytest.fixture(scope="module")
def content():
    return CONTENT


def tune_of(content, park):
    return content.parks.scene(park).component("Park", Music).tune


def loudest(samples):
    power = np.square(samples.mean(axis=1)[: len(samples) // frames(0.05) * frames(0.05)])
    halves = power.reshape(-1, frames(0.05)).mean(axis=1)
    return (halves[1:] + halves[:-1]).max()


def test_each_park_has_a_tune_of_its_own(content):
    assert len({tune_of(content, park) for park in PARKS}) == len(PARKS)


@pytest.mark.parametrize("park", PARKS)
def test_a_parks_parts_keep_time_together_and_stay_under_the_softest_cue(park, content, clips):
    names = [tune_of(content, park) + part for part in PARTS]
    bar = read_recipe(FILES[names[0]]).loop / 16
    for name in names:
        recipe = read_recipe(FILES[name])
        assert len(clips[names[0]].samples) % len(clips[name].samples) == 0
        for layer in recipe.layers:
            bars = [each.split() for each in layer.notes.split("|") if each.strip()]
            seconds = [sum(float(word.partition(":")[2] or 1) for word in each) * layer.step for each in bars]
            assert sum(seconds) * layer.times == pytest.approx(recipe.loop), (name, layer.notes)
            assert len(bars) == 1 or seconds == pytest.approx([bar] * len(bars)), (name, layer.notes)
    together = sum(np.resize(clips[name].samples, clips[names[0]].samples.shape) * 1.0 for name in names)
    assert loudest(together * Settings().music_volume) < loudest(clips["release"].samples * 1.0)


class Band:
    """A round whose three parts are steady hums, at 1, 2 and 3 kHz."""

    def __init__(self, content, goal=None, **tally):
        self.mixer = Mixer(f"hum{part}" for part in PARTS)
        for index, name in enumerate(self.mixer.clips):
            wave = np.sin(np.arange(frames(0.1)) / frames(0.001) * np.pi * 2 * (index + 1)) * FULL_SCALE / 5
            self.mixer.clips[name] = Clip(np.stack([wave, wave], 1).astype(np.int16), "music")
        setup = replace(round_setup(content, goal=goal or Goal(quota=9, outs=3)), tally=Tally(**tally))
        self.derby = Derby(content, setup, Recording([]))
        self.derby.world.root.add(SoundOutput(mixer=self.mixer))
        self.derby.world.spawn("Band", Music(tune="hum"))
        self.derby.schedule.add("sound", MusicSystem(self.derby.world))

    def levels_after(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.derby.step(0.1)
            heard = self.mixer.render(frames(0.1))[:, 0]
        return (np.abs(np.fft.rfft(heard)[[100, 200, 300]]) * 10 / len(heard)).round(2).tolist()


@pytest.mark.parametrize(
    ("state", "levels"),
    [
        ({}, [1, 0, 0]),
        ({"streak": 2}, [1, 0.7, 0]),
        ({"streak": 7}, [1, 1, 0]),
        ({"outs": 1}, [1, 0, 0]),
        ({"outs": 2}, [1, 0, 1]),
        ({"goal": Goal(pitches=5), "pitches": 4}, [1, 0, 1]),
    ],
)
def test_the_music_builds_on_a_streak_and_at_the_last_out(state, levels, content):
    band = Band(content, **state)
    with band.derby:
        assert band.levels_after(0.4) == [0, 0, 0]
        assert band.levels_after(1.6) == pytest.approx(levels, abs=0.02)
        assert len(band.mixer.playing) == 3, "a silent part must keep its place"


def test_the_music_dips_for_the_fanfare_and_stops_with_the_round(content):
    band = Band(content, goal=Goal(pitches=1))
    with band.derby as derby:
        derby.test_hit(125, 25, 0)
        while derby.at_bat.phase is Phase.FLIGHT:
            before = band.levels_after(0.1)
        assert band.levels_after(0.5)[0] < before[0] / 4
        while not derby.over:
            band.levels_after(0.1)
        band.levels_after(0.5)
        assert band.mixer.playing == []


def test_no_part_starts_until_all_are_made(content):
    band = Band(content)
    late, band.mixer.clips["hum-streak"] = band.mixer.clips["hum-streak"], None
    band.mixer.request = lambda name: name == "hum-streak"
    with band.derby:
        assert band.levels_after(1) == [0, 0, 0]
        band.mixer.clips["hum-streak"] = late
        band.levels_after(0.1)
        assert len(band.mixer.playing) == 3


def test_a_misspelt_tune_is_an_error_at_its_line(content, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "extends: parks/base.yaml\noverrides:\n  Park:\n    Music: {tune: volcanoe}"
    )
    with pytest.raises(UserError, match=r"mine\.yaml:4.*volcano"):
        content.parks.scene(tmp_path / "mine.yaml")
