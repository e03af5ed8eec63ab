from beanball.screens.kit.rich_text import rich_text
from engine.text.direction import isolated
from engine.text.layout import lay_out
from engine.ui.canvas import Canvas

NAME, WORD = "\u05d3\u05e0\u05d4", "\u05d8\u05d5\u05d1"


def pictures(text):
    return text.glyphs[:, -4:].tolist()


def test_a_blurb_starts_on_the_right(monkeypatch):
    drawn = []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *more: drawn.append(text))
    rich_text.__wrapped__(f"{NAME} {WORD} 3", (400, 100), 20)
    assert [*map(pictures, drawn)] == [
        [each for part in ("3", WORD, NAME) for each in pictures(lay_out(part))]
    ]


def test_a_name_does_not_turn_its_sentence():
    parts = [each for part in ("1.", NAME, "BATS") for each in pictures(lay_out(part))]
    assert pictures(lay_out(f"1. {isolated(NAME)} BATS")) == parts
