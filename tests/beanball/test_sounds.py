import time

import numpy as np
import pytest

from beanball import sounds
from beanball.content.sounds import sounds_by_name
from beanball.sounds import DEVICE_GONE, NO_DEVICE, Sound
from beanball.storage.settings import Settings
from engine.audio.clip import FULL_SCALE, RATE, frames
from engine.audio.recipe import read_recipe
from engine.audio.remote_mixer import RemoteMixer

FILES = {file.stem: file for file in sounds_by_name().values()}


@pytest.fixture
def open_sound(monkeypatch):
    """On one of miniaudio's backends, with only the sounds named, and a speaker that checks often."""

    def open_sound(backend, *names, mods=()):
        def remote(files):
            return RemoteMixer({name: files[name] for name in names}, [backend], check_every=0.1)

        monkeypatch.setattr(sounds, "RemoteMixer", remote)
        return Sound(mods=mods)

    return open_sound


@pytest.fixture
def sound(clips):
    sound = Sound(audible=False)
    sound.mixer.clips.update(clips)
    return sound


def level(samples):
    """Decibels of power in the loudest tenth of a second."""
    energy = np.cumsum(np.square(np.pad(samples.mean(axis=1) / FULL_SCALE, frames(0.1))))
    return 10 * np.log10((energy[frames(0.1) :] - energy[: -frames(0.1)]).max() / frames(0.1))


def test_with_no_device_it_says_so_once_and_plays_on(open_sound, eventually):
    with open_sound("AAUDIO", "tick") as sound:  # which is Android's
        assert eventually(sound.update) == NO_DEVICE
        sound.play("tick")
        assert [sound.update() for _ in range(50)] == [None] * 50
        assert not sound.mixer.ready("tick")


def test_the_crack_is_heard_through_a_sound_server(open_sound, sound_server, clips, eventually):
    start = clips["bat-perfect"].samples[: frames(0.002), 0] * 0.5

    def heard():
        """On a busy machine a gap may fall in one crack, so it is played until one comes whole."""
        if not sound.mixer.playing:
            sound.play("bat-perfect")
        time.sleep(0.1)
        left = sound_server.heard()[0][:, 0].astype(float)
        peak = np.abs(start).argmax()
        places = np.flatnonzero(np.abs(left[peak : -len(start)] - start[peak]) < 2)
        return any(np.abs(left[at : at + len(start)] - start).max() < 2 for at in places)

    with open_sound("PULSEAUDIO", "bat-perfect") as sound:
        sound.set_volumes(Settings(master_volume=0.5))
        eventually(lambda: sound.mixer.ready("bat-perfect"))
        assert not sound_server.heard()[0].any()
        eventually(heard)


def test_a_device_can_go_in_mid_game_and_come_back(open_sound, sound_server, eventually):
    with open_sound("PULSEAUDIO", "tick") as sound:
        sound.music("tick")
        eventually(lambda: sound.update() or sound_server.sounding())
        sound_server.stop()
        assert eventually(sound.update) == DEVICE_GONE
        sound.play("tick")
        assert sound.update() is None

        sound_server.start()
        eventually(sound_server.sounding)
        assert sound.update() is None


def test_a_mod_adds_sounds_and_replaces_the_games(tmp_path, open_sound, eventually):
    mods = tmp_path / "first", tmp_path / "second"
    for mod, names in zip(mods, (["Egg Crack.YML", "tick.yaml", "._tick.yaml"], ["tick.yaml"]), strict=True):
        (mod / "scenes/sounds").mkdir(parents=True)
        for name in names:
            (mod / "scenes/sounds" / name).write_text("{loop: 0.25, layers: [{tone: [1]}]}")
    own = {mods[0] / "scenes/sounds" / name for name in ("Egg Crack.YML", "tick.yaml")}
    assert set(sounds_by_name(mods).values()) == set(sounds_by_name().values()) - {FILES["tick"]} | own
    with open_sound("NULL", "egg-crack", mods=mods) as sound:
        eventually(lambda: sound.mixer.ready("egg-crack"))


def test_the_tune_stops_while_idle_and_returns(sound):
    sound.music("title")
    sound.music("title")
    assert sound.mixer.playing == ["title"]
    sound.update(idle=True)
    sound.mixer.render(RATE)
    assert sound.mixer.playing == []
    sound.update()
    assert sound.mixer.render(RATE).any()
    sound.music(None)
    sound.mixer.render(RATE)
    assert sound.mixer.playing == []


@pytest.mark.parametrize(
    ("muted", "heard"), [("master", []), ("effects", ["title"]), ("music", ["menu-move"])]
)
def test_each_volume_silences_its_own_sounds(sound, muted, heard):
    sound.set_volumes(Settings(**{f"{muted}_volume": 0}))
    for name in ("menu-move", "title"):
        sound.play(name)
        assert sound.mixer.render(RATE).any() == (name in heard)


@pytest.mark.parametrize("name", FILES)
def test_no_sound_clicks_at_its_ends_or_its_seam(clips, name):
    samples = clips[name].samples.astype(int)
    assert -36 < level(samples) < -8
    assert abs(samples.mean()) < FULL_SCALE / 1000
    if read_recipe(FILES[name]).loop:
        steps = np.abs(np.diff(samples, axis=0))
        assert np.abs(samples[0] - samples[-1]).max() < np.percentile(steps, 99)
    else:
        assert np.abs(samples[[0, -1]]).max() <= 2


def test_a_better_hit_is_louder_and_brighter_and_all_stand_out_from_the_crowd(clips):
    def brightness(samples):
        power = np.abs(np.fft.rfft(samples[:, 0], RATE)) ** 2
        return np.average(np.arange(len(power)), weights=power)

    sour, nice, perfect = (clips[f"bat-{zone}"].samples for zone in ("sour", "nice", "perfect"))
    assert level(clips["crowd"].samples) + 6 < level(sour) < level(nice) < level(perfect)
    assert brightness(sour) < brightness(nice) < brightness(perfect)


@pytest.mark.parametrize("name", ["title", "home-run", "round-won", "round-lost"])
def test_the_organ_is_in_tune(clips, name):
    samples = clips[name].samples.mean(axis=1)
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    heard = (hertz > 200) & (hertz < 2000)
    turns = np.exp(2j * np.pi * 12 * np.log2(hertz[heard] / 440))
    agreement = np.average(turns, weights=np.abs(np.fft.rfft(samples)[heard]) ** 2)
    assert abs(agreement) > 0.6
    assert abs(np.angle(agreement)) / (2 * np.pi) * 100 < 5  # cents


def test_every_bar_of_the_tune_is_one_length():
    recipe = read_recipe(FILES["title"])
    parts = [layer for layer in recipe.layers if "|" in layer.notes]
    assert parts
    for layer in parts:
        bars = [bar.split() for bar in layer.notes.split("|") if bar.strip()]
        seconds = [sum(float(word.partition(":")[2] or 1) for word in bar) * layer.step for bar in bars]
        assert seconds == pytest.approx([recipe.loop / 16] * 16)


def test_the_volumes_outlast_a_change_of_sounds():
    with Sound(audible=False) as sound:
        sound.set_volumes(Settings(master_volume=0.3, music_volume=0.1))
        before = sound.mixer
        sound.use((), edited=True)
        assert sound.mixer is not before
        assert (sound.mixer.volume, sound.mixer.buses["music"]) == (0.3, 0.1)
