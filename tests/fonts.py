"""Small fonts, made on the spot."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

NOBODYS = "\U0003fff0"
"""A character that Unicode has not assigned, so that no machine has a font for it."""


def write_font(file, letters, blank="", width=2000):
    """Each letter is a bar, `width` thousandths of an em wide. The `blank` ones are claimed, with no ink."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(point)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "blank": TTGlyphPen(None).glyph(), "bar": pen.glyph()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(each): "bar" for each in letters} | {ord(each): "blank" for each in blank})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (width, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Bars", "styleName": "Bold"})
    font.setupOS2(usWeightClass=700)
    font.setupPost()
    file.parent.mkdir(parents=True, exist_ok=True)
    font.save(file)
    return file
