"""The card that explains a swing: its grade, its timing, its mark on the bat, and what came off."""

import math
from dataclasses import dataclass

from components.palette import GOLD, MIST, NAVY, SLATE, WHITE, Tones
from engine.font import lay_out
from engine.ui.canvas import Canvas, Point
from engine.values import Vec3, rgb
from rules.flight import Flight
from rules.maths import FOUL_LINE, clamp, root
from rules.pitch import Pitch
from rules.play import Play, Result
from rules.specs import BatterSpec
from rules.swing import Swing, on_time_press, zone_edges
from rules.tuning import BattingTuning
from rules.units import Units
from systems.hud.call_words import call_words
from systems.hud.words import aim_of, field_of, swing_words, timing_of

WIDTH = 316
_EDGE = 18
_INNER = WIDTH - 2 * _EDGE
_TIMING_SPAN_MS = 110
_UNITS_A_METRE = 330
_WOOD = rgb("#a9794b")


@dataclass(frozen=True)
class CardStyle:
    batter: BatterSpec
    batting: BattingTuning
    tones: Tones
    units: Units


class PlayCard:
    """Rows are added from the top down. The flight's rows come later, so they give no result away."""

    def __init__(self, play: Play, style: CardStyle) -> None:
        self.canvas, self.height = Canvas(), 12.0
        self._play, self._style = play, style
        self._heading()
        if play.swing is not None:
            self._timing(play.swing)
            self._bat(play.swing)
        self._figures_y = self.height + 22
        if play.hit is not None:
            self._figure(0, "EXIT", style.units.speed(play.hit.mph))
            self._figure(1, field_of(play.hit.direction), f"{round(play.hit.launch)}°")
            self.height += 50
        self.height += 6

    def add_outcome(self, out_of: tuple[int, int]) -> None:
        """`out_of` is in how many parks it would be a home run, and how many there are."""
        self.canvas = _copy(self.canvas)
        if self._play.flight is not None:
            self._flight(self._play.flight, out_of)
        title, line, color = call_words(self._play, self._style.tones)
        self._text(f"{title}  {line}".strip(), WIDTH / 2, self.height + 6, 14, color, align=0.5, room=_INNER)
        self.height += 24

    def _flight(self, flight: Flight, out_of: tuple[int, int]) -> None:
        self._figure(2, "DISTANCE", self._style.units.distance(flight.distance))
        if self._play.result is Result.HOME_RUN and flight.wall is not None:
            self._arc(flight, flight.wall.position, flight.wall.clearance)
            clearance = self._style.units.distance(flight.wall.clearance)
            over = "JUST OVER" if clearance.startswith("0") else f"OVER BY {clearance}"
            parks = f"OUT OF {out_of[0]} OF {out_of[1]} PARKS" if out_of[1] else ""
            self._pair(over, parks, 14, GOLD)
            self.height += 8

    def _heading(self) -> None:
        grade, _, color = swing_words(self._play, self._style.tones)
        self._text(grade, _EDGE, self.height + 18, 32, color, align=0)
        if self._play.swing is not None:
            pitch = self._play.pitch
            self._text(pitch.name, WIDTH - _EDGE, self.height + 10, 13, MIST, align=1, room=134)
            self._text(self._style.units.speed(pitch.mph), WIDTH - _EDGE, self.height + 27, 13, MIST, align=1)
        self.height += 42

    def _timing(self, swing: Swing) -> None:
        batting, tones = self._style.batting, self._style.tones
        self._pair("TIMING", timing_of(swing), 16, WHITE)
        y, scale = self.height + 9, _INNER / 2 / _TIMING_SPAN_MS
        self.canvas.box((WIDTH / 2, y), (_INNER, 10), SLATE, radius=5)
        for spray, color in ((FOUL_LINE, MIST), ((1 - batting.green_timing) * FOUL_LINE, tones.green)):
            early, late = (_ms_for(self._play.pitch, way * spray, batting) * scale for way in (-1, 1))
            self.canvas.box((WIDTH / 2 + (early + late) / 2, y), (late - early, 10), color, radius=3)
        x = WIDTH / 2 + clamp(swing.late_ms, -_TIMING_SPAN_MS, _TIMING_SPAN_MS) * scale
        self.canvas.box((x, y), (10, 22), WHITE, radius=5, border=2, border_color=NAVY)
        self.height += 24

    def _bat(self, swing: Swing) -> None:
        batting, tones = self._style.batting, self._style.tones
        self._pair("AIM", aim_of(swing, self._style.units), 16, WHITE)
        y, sweet = self.height + 24, WIDTH / 2 + 34
        barrel = (batting.barrel + 0.05) * _UNITS_A_METRE
        for step in range(5):  # the handle swells into the barrel
            x = sweet - barrel - 34 + step * 9
            self.canvas.line([(x if step else _EDGE + 6, y), (sweet, y)], 9 + step * 3.5, _WOOD)
        self.canvas.box((_EDGE + 4, y), (8, 17), _WOOD, radius=4)
        self.canvas.box((sweet, y), (2 * barrel, 26), tones.sour, radius=13)
        perfect, nice = zone_edges(self._style.batter, batting)
        for half, color in ((nice, tones.nice), (perfect, tones.perfect)):
            self.canvas.box(
                (sweet, y), (min(2 * half * _UNITS_A_METRE, 2 * barrel - 16), 26), color, radius=2
            )
        x = clamp(sweet + swing.along * _UNITS_A_METRE, _EDGE, WIDTH - _EDGE)
        # The mark stays on the bat for any ball within reach, and leaves it for one that is not.
        mark = x, y - clamp(swing.under / max(swing.reach, 1e-6) * 13, -19, 19)
        self.canvas.circle(mark, 10.5, NAVY)
        self.canvas.circle(mark, 8, WHITE if swing.contact else tones.bad)
        self.height += 48

    def _figure(self, column: int, title: str, figure: str) -> None:
        x = _EDGE + _INNER * column / 2
        self._text(title, x, self._figures_y - 12, 12, MIST, align=column / 2)
        self._text(figure, x, self._figures_y + 10, 22, WHITE, align=column / 2, room=104)

    def _arc(self, flight: Flight, at_wall: Vec3, clearance: float) -> None:
        ground, tall = self.height + 56, 54

        def at(point: Vec3) -> Point:
            out = math.hypot(point[0], point[2]) / max(flight.distance, math.hypot(at_wall[0], at_wall[2]))
            return _EDGE + min(out, 1) * _INNER, ground - point[1] / max(flight.apex, 25) * tall

        self.canvas.line([(_EDGE, ground), (WIDTH - _EDGE, ground)], 2, SLATE)
        self.canvas.line([at(flight.position_at(flight.hang_s * step / 20)) for step in range(21)], 3, GOLD)
        top = at((at_wall[0], at_wall[1] - clearance, at_wall[2]))
        self.canvas.line([(top[0], ground), top], 4, WHITE)
        self.height += 62

    def _pair(self, left: str, right: str, size: float, color: Vec3) -> None:
        self._text(left, _EDGE, self.height + 10, 13, MIST, align=0)
        self._text(right, WIDTH - _EDGE, self.height + 10, size, color, align=1, room=220)
        self.height += 22

    def _text(
        self, words: str, x: float, y: float, size: float, color: Vec3, align: float, room: float = 150
    ) -> None:
        text = lay_out(words)
        size = min(size, room / max(text.width, 1e-6))
        self.canvas.text(text, (x + (0.5 - align) * text.width * size, y), size, color)


def _copy(canvas: Canvas) -> Canvas:
    copy = Canvas()
    copy.paste(canvas, (0, 0))
    return copy


def _ms_for(pitch: Pitch, spray: float, batting: BattingTuning) -> float:
    """How late a press gives this spray on this pitch, so that the bar's bands are true for its speed."""
    # Contact comes when the face has turned to `spray`, and the ball has come level with the bat there.
    depth = batting.sweet_spot * math.sin(math.radians(spray))
    instant = root(lambda t: pitch.position_at(t)[2] - depth, 0, 2 * pitch.flight_s) or pitch.flight_s
    pressed = instant - batting.swing_s * (1 - spray / batting.face_deg) / 2
    return clamp((pressed - on_time_press(pitch, batting)) * 1000, -_TIMING_SPAN_MS, _TIMING_SPAN_MS)
