"""What the panels are drawn with: plates, arrows, and text that fits."""

from components.palette import MIST, SLATE
from engine import Canvas, Point, Rect, lay_out, rgb
from engine.ui.canvas import Rgb

FAINT, WELL = rgb("#7f8cc4"), rgb("#11152e")
_TYPE_SIZE = 14


def scroll_bar(canvas: Canvas, track: Rect, first: int, count: int, total: int) -> None:
    if count < total:
        thumb = max(track.height * count / total, 16)
        top = track.y + (track.height - thumb) * first / (total - count)
        plate(canvas, track, SLATE)
        plate(canvas, track._replace(y=top, height=thumb), MIST)


def plate(canvas: Canvas, rect: Rect, color: Rgb, radius: float = 5) -> None:
    canvas.box(rect.centre, (rect.width, rect.height), color, radius=radius)


def chevron(canvas: Canvas, centre: Point, is_open: bool, color: Rgb) -> None:
    points = ((-4, -2), (0, 2), (4, -2)) if is_open else ((-2, -4), (2, 0), (-2, 4))
    canvas.line([(centre[0] + across, centre[1] + down) for across, down in points], 2, color)


def width_of(text: str, size: float = _TYPE_SIZE) -> float:
    return lay_out(text).width * size


def clipped(text: str, width: float, size: float = _TYPE_SIZE, keep_end: bool = False) -> str:
    """As much of the text as fits on one line, with dots for the rest."""
    text = text.replace("\n", " ")
    kept, shown = min(len(text), max(int(4 * width / size), 0)), text
    while kept and (len(shown) > kept + 3 or width_of(shown, size) > width):
        kept -= 1 + kept // 24
        shown = f"...{text[len(text) - kept :]}" if keep_end else f"{text[:kept]}..."
    return shown


def draw_text(canvas: Canvas, text: str, left: Point, color: Rgb, size: float = _TYPE_SIZE) -> None:
    canvas.text(text, (left[0] + width_of(text, size) / 2, left[1]), size, color)
