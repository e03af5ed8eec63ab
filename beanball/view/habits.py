"""A player's timing and aim, drawn for the records page."""

from beanball.swinglog.habits import COLORS, TIMING_SPAN_MS, Habits, SwingKind, kind_of
from components.palette import MIST, NAVY, SLATE, WHITE
from engine import Canvas, Point, rgb
from rules.maths import clamp
from rules.tuning import BattingTuning

_AIM_SPAN_CM = 32
_GAP, _LEGEND = 16, 30


def habits_chart(habits: Habits, batting: BattingTuning, size: Point) -> Canvas:
    canvas, half = Canvas(), ((size[0] - _GAP) / 2, size[1] - _LEGEND)
    canvas.paste(_timing(habits, half), (0, 0))
    canvas.paste(_aim(habits, batting, half), (half[0] + _GAP, 0))
    for place, kind in enumerate(SwingKind):
        x, y = size[0] / 2 + (place - 1.5) * 150, size[1] - _LEGEND / 2 + 3
        canvas.circle((x - 16 - 5 * len(kind), y), 6, rgb(COLORS[kind]))
        canvas.text(kind.upper(), (x, y), 15, MIST)
    return canvas


def _frame(title: str, size: Point, ends: tuple[str, str, str]) -> Canvas:
    canvas = Canvas()
    canvas.box((size[0] / 2, size[1] / 2), size, NAVY, radius=14)
    canvas.text(title, (size[0] / 2, 20), 17, WHITE)
    for share, words in zip((0.16, 0.5, 0.84), ends, strict=True):
        canvas.text(words, (size[0] * share, size[1] - 17), 14, MIST)
    return canvas


def _timing(habits: Habits, size: Point) -> Canvas:
    ends = f"{TIMING_SPAN_MS} MS EARLY", "ON TIME", f"{TIMING_SPAN_MS} MS LATE"
    canvas, bins = _frame("WHEN YOU SWING", size, ends), habits.timing_bins()
    width, floor = (size[0] - 40) / len(bins), size[1] - 36
    unit = (floor - 48) / max(sum(counts.values()) for counts in bins.values())
    canvas.line([(size[0] / 2, 40), (size[0] / 2, floor)], 2, SLATE)
    canvas.line([(20, floor + 2), (size[0] - 20, floor + 2)], 2, SLATE)
    for place, counts in enumerate(bins.values()):
        base = floor
        for kind, count in counts.items():
            if count:
                centre = 20 + width * (place + 0.5), base - count * unit / 2
                canvas.box(centre, (width - 3, count * unit), rgb(COLORS[kind]), radius=2)
                base -= count * unit
    return canvas


def _aim(habits: Habits, batting: BattingTuning, size: Point) -> Canvas:
    canvas = _frame("WHERE THE BALL MEETS YOUR BAT", size, ("HANDS", "SWEET SPOT", "TIP"))
    (x, y), cm = (size[0] / 2, size[1] / 2), (size[0] - 30) / (2 * _AIM_SPAN_CM)
    perfect, nice = batting.zones.perfect.width, batting.zones.nice.width
    for reach, color in ((0.3, "#6b5a55"), (perfect + nice, "#947a5c"), (perfect, "#c9a764")):
        canvas.box((x, y), (200 * reach * cm, 200 * batting.bat_radius * cm), rgb(color), radius=10)
    for swing in habits.swings:
        across = clamp(swing.along_cm, -_AIM_SPAN_CM, _AIM_SPAN_CM) * cm
        spot = x + across, clamp(y - swing.under_cm * cm, 42, size[1] - 38)
        canvas.circle(spot, 4.6, NAVY, 0.7)
        canvas.circle(spot, 3.4, rgb(COLORS[kind_of(swing)]))
    return canvas
