from contextlib import closing, nullcontext

import numpy as np
import pytest

from engine.audio import clip_maker, decoding
from engine.audio.clip import FULL_SCALE, RATE
from engine.audio.clip_maker import ClipMaker
from engine.audio.library import decoding_in_full, sounds_in
from engine.audio.mixer import Mixer
from engine.audio.recording import read_sound
from engine.audio.remote_mixer import RemoteMixer
from engine.errors import UserError
from engine.gameplay import ambience
from engine.scene.loader import SceneLoader
from engine.scene.problems import SceneError
from engine.scene.vocabulary import Vocabulary
from tests.recordings import write_tone

pytestmark = pytest.mark.platform
FORMATS = ("wav", "ogg", "mp3", "flac")


def named(folder, name):
    """What a scene's third line, naming that sound, gives its field."""
    vocabulary = Vocabulary()
    vocabulary.add_module(ambience)
    vocabulary.names["sound"] = sounds_in(folder / "sounds")
    (folder / "scene.yaml").write_text(f"entities:\n  A:\n    Ambience: {{sound: '{name}'}}\n", "utf-8")
    return SceneLoader(vocabulary).load(folder / "scene.yaml").component("A", ambience.Ambience).sound


def refusal(folder, name):
    with pytest.raises(SceneError) as error:
        named(folder, name)
    (problem,) = error.value.problems
    assert problem.origin.line == 3
    return problem.cause


def assert_is_the_tone(samples, seconds=1):
    assert len(samples) == pytest.approx(seconds * RATE, abs=100)
    for side in samples.T:
        assert np.abs(np.fft.rfft(side)).argmax() * RATE / len(side) == pytest.approx(441, abs=2)
        assert side.std() / FULL_SCALE == pytest.approx(0.5 / 2**0.5, rel=0.05)


@pytest.mark.parametrize("suffix", FORMATS)
def test_each_format_plays_at_its_own_pitch_and_level_whatever_it_is_called(tmp_path, suffix):
    file = write_tone(tmp_path / f"tön 甲.{suffix.upper()}")
    assert_is_the_tone(read_sound(file).clip().samples)
    assert_is_the_tone(read_sound(file.rename(tmp_path / "mislabelled.ogg")).clip().samples)


@pytest.mark.parametrize("options", [{"width": 1}, {"width": 3, "rate": 96_000, "channels": 2}])
def test_other_depths_and_rates(tmp_path, options):
    assert_is_the_tone(read_sound(write_tone(tmp_path / "a.wav", **options)).clip().samples)


@pytest.mark.parametrize(
    ("suffix", "change"),
    [
        ("wav", lambda data: data[:40] + b"\xff" * 4 + data[44:]),
        ("wav", lambda data: data[:36] + b"LIST\3\0\0\0abc\0" + data[36:] + b"junk"),
        ("mp3", lambda data: b"ID3\3\0\0\0\0\1\0" + bytes(128) + data + b"TAG" + bytes(125)),
        ("flac", lambda data: b"ID3\3\0\0\0\0\1\0" + bytes(128) + data + b"TAG" + bytes(125)),
        ("flac", lambda data: data[:22] + bytes(4) + data[26:]),
        ("ogg", lambda data: data + b"TAG" + bytes(125)),
    ],
)
def test_tags_and_unstated_lengths_are_no_fault(tmp_path, suffix, change):
    file = write_tone(tmp_path / f"a.{suffix}")
    file.write_bytes(change(file.read_bytes()))
    assert_is_the_tone(read_sound(file).clip().samples)


@pytest.mark.parametrize("is_long", [False, True])
@pytest.mark.parametrize("suffix", FORMATS)
def test_a_file_cut_anywhere_is_one_error_at_its_line(tmp_path, monkeypatch, suffix, is_long):
    monkeypatch.setattr(decoding, "_QUICK_SECONDS", 0 if is_long else 10)
    data = write_tone(tmp_path / f"whole.{suffix}").read_bytes()
    assert named(tmp_path, f"whole.{suffix}") == str(tmp_path.resolve() / f"whole.{suffix}")
    for size in (0, 3, 11, 30, 45, 58, 200, len(data) // 2, len(data) * (7 if suffix == "mp3" else 9) // 10):
        (tmp_path / f"{size}.{suffix}").write_bytes(data[:size])
        with decoding_in_full() if is_long and suffix == "mp3" else nullcontext():
            assert f"'{size}.{suffix}'" in refusal(tmp_path, f"{size}.{suffix}")


@pytest.mark.parametrize("is_long", [False, True])
@pytest.mark.parametrize("suffix", FORMATS[1:])
def test_damage_in_the_middle_is_found(tmp_path, monkeypatch, suffix, is_long):
    monkeypatch.setattr(decoding, "_QUICK_SECONDS", 0 if is_long else 10)
    file = write_tone(tmp_path / f"sounds/a.{suffix}")
    data = np.fromfile(file, np.uint8)
    data[len(data) // 2 : len(data) * 4 // 5] = 0
    data.tofile(file)
    with decoding_in_full() if is_long else nullcontext():
        assert "damaged" in refusal(tmp_path, "a")


@pytest.mark.parametrize("suffix", FORMATS)
def test_scrambled_bytes_play_or_are_refused(tmp_path, suffix):
    whole, luck = np.fromfile(write_tone(tmp_path / f"a.{suffix}", 0.1), np.uint8), np.random.default_rng(1)
    for turn in range(40):
        data = whole.copy()
        data[luck.integers(0, 64 if turn % 2 else len(data), 2)] = luck.integers(0, 256, 2)
        data.tofile(file := tmp_path / f"{turn}.{suffix}")
        try:
            assert len(read_sound(file).clip().samples)
        except UserError as error:
            assert file.name in str(error)


def test_limits_and_strangers(tmp_path):
    write_tone(tmp_path / "long.wav", 602, rate=10)
    write_tone(tmp_path / "none.wav", 0)
    with (tmp_path / "huge.wav").open("wb") as file:
        file.truncate(201 << 20)
    (tmp_path / "page.mp3").write_text("<html>Not found</html>")
    (tmp_path / "song.m4a").touch()
    causes = {
        "long.wav": "over 10 minutes",
        "none.wav": "no sound",
        "huge.wav": "the limit is 200 MB",
        "page.mp3": "not a WAV, Ogg, MP3 or FLAC",
        "song.m4a": "not one of .wav",
        "lon.wav": "Did you mean 'long.wav'?",
        "long": "unknown sound",
    }
    assert {name: cause for name, cause in causes.items() if cause not in refusal(tmp_path, name)} == {}


def test_a_sound_in_the_folder_goes_by_its_id_or_its_file_name(tmp_path):
    write_tone(tmp_path / "sounds/Big Horn.ogg")
    assert named(tmp_path, "big_horn") == named(tmp_path, "Big Horn.ogg") == "big-horn"


def test_a_pack_names_no_recording_outside_it(tmp_path):
    (pack := tmp_path / "packs.sealed/mine").mkdir(parents=True)
    outside = write_tone(tmp_path / "private.wav")
    assert "outside the pack" in refusal(pack, "../../private.wav")
    assert "outside the pack" in refusal(pack, outside)
    (pack / "a.yaml").write_text("file: ../../private.wav")
    with pytest.raises(SceneError, match="outside the pack"):
        read_sound(pack / "a.yaml")


def test_a_yaml_file_trims_a_recording_and_sets_its_level_and_bus(tmp_path):
    write_tone(tmp_path / "horn.flac")
    (tmp_path / "horn.yaml").write_text("{file: horn.flac, start: 200 ms, end: 0.7, peak: -20, bus: music}")
    clip = read_sound(sounds_in(tmp_path)["horn"]).clip()
    assert (len(clip.samples), clip.bus) == (RATE / 2, "music") and not clip.samples[[0, -1]].any()
    assert np.abs(clip.samples).max() == pytest.approx(FULL_SCALE / 10, abs=2)
    (tmp_path / "horn.yaml").write_text("{file: horn.flac, start: 2}")
    with pytest.raises(SceneError, match="leave nothing"):
        read_sound(tmp_path / "horn.yaml")


def test_long_recordings_wait_to_be_asked_for_and_stay_under_the_cap(tmp_path, monkeypatch):
    monkeypatch.setattr(clip_maker, "MOST_MEGABYTES", 9)
    files = {name: write_tone(tmp_path / f"{name}.wav", 21, rate=2000) for name in "abcd"}
    files["short"] = write_tone(tmp_path / "short.ogg")
    mixer = Mixer(files)
    mixer.loop("a")
    with closing(ClipMaker(mixer, files)) as maker:
        maker.wait()
        assert set(filter(mixer.ready, files)) == {"a", "short"}
        monkeypatch.setattr(clip_maker, "_WANTED_S", 0)
        mixer.prepare("b"), mixer.loop("c"), mixer.loop("d")
        maker.wait()
    assert set(filter(mixer.ready, files)) == {"a", "c", "short"} and mixer.render(500).any()
    assert maker.problems == ["'d.wav' does not fit in the 9 MB that sounds may take"]


def test_a_recordings_path_reaches_the_sound_process_and_a_lost_one_is_a_notice(tmp_path, eventually):
    tone, lost = str(write_tone(tmp_path / "tone.mp3")), str(tmp_path / "lost.ogg")
    with closing(RemoteMixer({}, ["NULL"])) as mixer:
        mixer.loop(tone, bus="music")
        mixer.play(lost)
        eventually(lambda: mixer.ready(tone) and mixer.problems and mixer.playing == [tone])
        assert "cannot read 'lost.ogg'" in mixer.problems[0]
