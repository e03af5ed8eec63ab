"""In these tests a capital stands for a Hebrew letter, so that no editor reorders the source."""

import string

import numpy as np
import pytest
from matplotlib.font_manager import FontProperties, findfont
from matplotlib.textpath import TextPath

from engine.text.glyphs import GLYPH
from engine.text.layout import lay_out
from tests.fonts import write_font

HEBREW = str.maketrans(string.ascii_uppercase, "".join(map(chr, range(0x5D0, 0x5D0 + 26))))
DEJAVU = FontProperties("DejaVu Sans")


@pytest.fixture(scope="module")
def font():
    return findfont(DEJAVU)


def areas(text, font, wrap=None):
    """The glyphs of each line, from left to right."""
    rows = lay_out(text, wrap=wrap, font=font).glyphs
    across, down = rows[:, GLYPH["centre"]].T
    lines = np.rint((down - down[0]) / 1.2)
    ordered = [rows[lines == line][np.argsort(across[lines == line])] for line in sorted(set(lines))]
    return [[tuple(area) for area in line[:, GLYPH["atlas"]]] for line in ordered]


def seen(text, font, wrap=None):
    """What the eye meets from left to right, without the spaces."""
    letters = {areas(each.translate(HEBREW), font)[0][0]: each for each in {*text, *"()"} if " " < each < "~"}
    return ["".join(map(letters.get, line)) for line in areas(text.translate(HEBREW), font, wrap)]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("AB CD EF", "FEDCBA"),
        ("AB 12.5% CD!", "!DC12.5%BA"),
        ("AB home run CD", "DChomerunBA"),
        ("go AB CD now", "goDCBAnow"),
        ("AB (CD) xy", "xy(DC)BA"),
        ("AB xy (z)", "xy(z)BA"),
        ("AB12", "12BA"),
        ("\u200eAB xy", "BAxy"),
        ("\u2068AB\u2069 12 runs", "BA12runs"),
        ("\u202eabc", "cba"),
    ],
)
def test_a_line_is_in_reading_order(font, typed, shown):
    assert seen(typed, font) == [shown]


def test_each_paragraph_has_its_own_direction(font):
    assert seen("AB xy\nxy AB CD", font) == ["xyBA", "xyDCBA"]


def test_wrapped_lines_start_at_the_top_and_keep_their_paragraphs_direction(font):
    assert seen("ABA BAB xyz ABB aaaaaa.", font, wrap=4.6) == ["BABABA", "BBAxyz", ".aaaaaa"]


def test_arabic_words_keep_their_joins_and_its_digits_run_left_to_right(font):
    first, second, digits = "\u0645\u0644\u0639\u0628", "\u0643\u0628\u064a\u0631", "\u0661\u0662"
    parts = [area for part in (*digits, second, first) for area in areas(part, font)[0]]
    assert areas(f"{first} {second} {digits}", font) == [parts]
    assert not set(areas(first, font)[0]) & {areas(letter, font)[0][0] for letter in first}


def test_words_in_different_fonts_are_ordered_together(tmp_path):
    own = write_font(tmp_path / "a.ttf", "A".translate(HEBREW))
    assert seen("A 12 xy", own) == ["xy12A"]


def test_a_chart_orders_its_text_too():
    def ink(text):
        return TextPath((0, 0), text.translate(HEBREW), 100, DEJAVU).vertices

    leftmost = ink("xy")
    assert np.allclose(ink("AB CD xy")[: len(leftmost) - 1], leftmost[:-1])
