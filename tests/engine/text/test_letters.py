import subprocess
import sys
from unicodedata import name, normalize

import numpy as np
import pytest

from engine import visuals
from engine.scene.loader import SceneLoader
from engine.scene.problems import SceneError
from engine.scene.vocabulary import Vocabulary
from engine.text import fallback, ready_made
from engine.text.atlas import Atlas
from engine.text.breaks import pieces_of
from engine.text.distance_field import distance_field
from engine.text.fallback import face_for, missing_glyphs
from engine.text.glyphs import GLYPH, READY_MADE
from engine.text.layout import LINE_HEIGHT, glyphs, lay_out
from engine.text.system_fonts import installed_fonts
from engine.ui import widgets
from engine.ui.painter import Painter
from engine.view import View
from engine.world import World
from tests.fonts import NOBODYS, write_font


def areas(text, **options):
    return [tuple(map(int, area)) for area in lay_out(text, **options).glyphs[:, GLYPH["atlas"]]]


def boxes(text):
    return areas(text).count(tuple(glyphs().box[0][GLYPH["atlas"]]))


@pytest.fixture
def loader():
    vocabulary = Vocabulary()
    vocabulary.add_module(visuals)
    vocabulary.add_module(widgets)
    return SceneLoader(vocabulary)


def test_all_latin_greek_and_cyrillic_letters_come_with_the_game(monkeypatch):
    monkeypatch.setattr(fallback, "installed_fonts", tuple)
    every = map(chr, [*range(0x530), *range(0x1E00, 0x2000)])
    letters = [each for each in every if name(each, "").startswith(("LATIN", "GREEK", "CYRILLIC"))]
    assert len(letters) > 1300
    accented = ["q\u0323\u0302", "e\u0323\u0301", "\u0438\u0301", "\u0390".upper(), "\u01f0".upper()]
    assert [each for each in letters + accented if not face_for.__wrapped__(each)] == []


@pytest.mark.parametrize("word", ["Łódź", "Гол", "Ελλάς", "Nguyễn", "甲子園", "ホームラン", "本垒打", "홈런"])
def test_each_letter_has_a_glyph_of_its_own_however_it_is_typed(word, missing):
    if ord(word[0]) > 0x3000 and not any("CJK" in file.name for file in installed_fonts()):
        (missing if sys.platform == "linux" else pytest.skip)("this needs fonts-noto-cjk")
    assert len(areas(word)) == len(word) and len(set(areas(word))) == len(set(word)) and not boxes(word)
    assert areas(normalize("NFD", word)) == areas(word)
    assert not boxes(word.upper())


def test_an_accent_with_no_composed_form_sits_over_its_letter():
    text = lay_out("Q\u0301")
    letter, accent = text.glyphs[:, GLYPH["centre"]]
    assert abs(accent[0] - letter[0]) < 0.15 and accent[1] < letter[1] - 0.4
    assert text.width < 1


def test_a_letter_that_no_font_has_is_a_box_and_one_warning(caplog):
    assert boxes(f"a{NOBODYS}b") == 1 and boxes(f"{NOBODYS} {NOBODYS}") == 2
    assert [record.message.count("U+3FFF0") for record in caplog.records] == [1]


def test_invisible_characters_are_neither_boxes_nor_warnings():
    text = "\ufeffa\u00a0b\u200dc\u00add\ufe0f\u2009e\tf\r\ng"
    assert len(areas(text)) == 7 and missing_glyphs(text) is None


@pytest.mark.platform
def test_a_font_of_the_machine_is_found_among_broken_ones(tmp_path, monkeypatch):
    for variable in ("XDG_DATA_HOME", "LOCALAPPDATA", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    place = {"win32": "Microsoft/Windows/Fonts", "darwin": "Library/Fonts"}.get(sys.platform, "fonts/deep")
    write_font(tmp_path / place / "a-blank.ttf", "a", blank="\U0003fff2")
    write_font(tmp_path / place / "LastResort.ttf", "\U0003fff2")
    (tmp_path / place / "b-empty.ttf").touch()
    (tmp_path / place / "c-junk.otf").write_bytes(b"junk" * 99)
    wanted = write_font(tmp_path / place / "Żółć.TTF", "\U0003fff2")
    found = [file for file in installed_fonts.__wrapped__() if file.is_relative_to(tmp_path)]
    monkeypatch.setattr(fallback, "installed_fonts", lambda: [tmp_path / "gone.ttf", *found])
    assert face_for.__wrapped__("\U0003fff2").file == wanted


def test_chinese_and_japanese_wrap_without_spaces_and_keep_their_stops():
    assert [*pieces_of("「打った」。HR!ショー")] == ["「打っ", "た」。", "HR!", "ショー"]
    assert [*pieces_of("홈런타자"), *pieces_of("Łódź")] == ["홈런타자", "Łódź"]
    text = lay_out("甲子園" * 4, wrap=4.5)
    assert text.width <= 4.5 and len(text.glyphs) == 12 and text.height >= 2 * LINE_HEIGHT


def test_the_atlas_grows_to_hold_twelve_thousand_chinese_letters_and_moves_none():
    atlas = Atlas()
    placed = [atlas.add(np.full((70 - count % 9, 70), count % 251, np.uint8)) for count in range(12_000)]
    for count, (left, top, right, bottom) in enumerate(placed):
        assert atlas.pixels[top, left] == atlas.pixels[bottom - 1, right - 1] == count % 251
    assert None in (atlas.add(np.zeros((500, 500), np.uint8)) for _ in range(99))


def test_the_field_measures_the_distance_to_the_outline():
    y, x = np.mgrid[-48:48, -48:48] + 0.5
    disc = np.uint8(255 * np.clip(30.5 - np.hypot(x, y), 0, 1))
    true = np.clip(30 - 2 * np.hypot(*(np.mgrid[-24:24, -24:24] + 0.5)), -17, 17)
    assert np.abs(np.clip((distance_field(disc, 18) / 255 - 0.5) * 36, -17, 17) - true).max() < 1


def test_the_ready_made_letters_are_current():
    with np.load(READY_MADE) as stored:
        for key, fresh in ready_made.arrays().items():
            close = np.array_equal if key == "letters" else lambda a, b: np.allclose(a, b, 0.05, 1e-3)
            assert close(stored[key], fresh), "run python -m engine.text.ready_made"


def test_plain_text_loads_no_font_library():
    script = "import sys, engine; engine.lay_out('25° Up!'); sys.exit('uharfbuzz' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0


def test_a_scenes_font_reaches_its_signs_and_labels_and_follows_its_file(tmp_path, loader):
    write_font(tmp_path / "wide.ttf", "ab", blank="c")
    write_font(tmp_path / "thin.ttf", "ab", width=100)
    (tmp_path / "scene.yaml").write_text(
        "Lettering: {font: wide.ttf}\n"
        "entities:\n"
        "  Wide: {Label: {text: ab, size: 10}}\n"
        "  Thin: {Label: {text: ab, size: 10, font: thin.ttf}}\n"
    )
    with World() as world:
        loader.load(tmp_path / "scene.yaml").spawn(world, "Scene")
        painter = Painter(world)
        painter.paint()
        assert [rect.width for rect in painter.rects.values()] == pytest.approx([40, 2])
    assert areas("cd", font=tmp_path / "wide.ttf") == areas("cd")
    write_font(tmp_path / "wide.ttf", "abc", width=3000)
    assert lay_out("abc", font=tmp_path / "wide.ttf").width == pytest.approx(9)
    (tmp_path / "wide.ttf").write_bytes(b"half saved")
    assert lay_out("cab", font=tmp_path / "wide.ttf").width == pytest.approx(9)


def test_signs_stay_right_as_letters_are_added_and_the_atlas_grows(tmp_path, photographer):
    camera, view = photographer((96, 54)), View((0, 0, 8), (0, 0, 0), 30, 0.3, 16 / 9)
    with World() as world:
        sign = world.spawn("Sign", visuals.Sign(text="A", height=2, color="#f00", glow=1))[visuals.Sign]
        plain = camera.of_world(world, view)
        sign.font = write_font(tmp_path / "bar.ttf", "A")
        bar = camera.of_world(world, view)
        assert (bar[27, 26:70] == (1, 0, 0)).all() and not (plain[27, 26:70] == (1, 0, 0)).all()
        size = glyphs().atlas.pixels.size
        while glyphs().atlas.pixels.size == size:
            glyphs().atlas.add(np.zeros((200, 200), np.uint8))
        assert np.allclose(camera.of_world(world, view), bar, atol=0.02)


def outlines_zeroed(data):
    entry = data.index(b"glyf")
    start, length = (int.from_bytes(data[at : at + 4]) for at in (entry + 8, entry + 12))
    return data[: start + length // 4] + bytes(length // 2) + data[start + length // 4 + length // 2 :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:20], "cut short"),
        (lambda data: b"", "not a TrueType or OpenType font"),
        (lambda data: b"wOF2" + data, "web font"),
        (outlines_zeroed, "damaged"),
        (lambda data: data.replace(b"cmap", b"junk", 1), "damaged"),
        (None, "the limit is 64 MB"),
    ],
)
def test_a_bad_font_is_one_error_at_its_line(tmp_path, loader, spoil, cause):
    with (tmp_path / "bad.ttf").open("wb") as file:
        file.write(spoil(fallback.default_face().file.read_bytes())) if spoil else file.truncate(65 << 20)
    (tmp_path / "scene.yaml").write_text("entities:\n  A:\n    Sign: {text: a, font: bad.ttf}\n")
    with pytest.raises(SceneError) as error:
        loader.load(tmp_path / "scene.yaml")
    (problem,) = error.value.problems
    assert problem.origin.line == 3 and "'bad.ttf'" in problem.cause and cause in problem.cause
