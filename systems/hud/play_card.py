"""Draws the card that explains a swing: its grade, its timing, its mark on the bat, and what came off."""

import math
from dataclasses import dataclass

from components.calls import Call, call_of
from components.palette import GOLD, MIST, NAVY, SLATE, WHITE, Tones
from engine import Canvas, Point, Vec3, lay_out, rgb
from rules.flight import Flight
from rules.luck import Luck, Stream
from rules.maths import FOUL_LINE, clamp, ramp, root
from rules.pitch import Pitch
from rules.play import Play, Result
from rules.specs import BatterSpec
from rules.swing import Hit, Swing, hit_from, launch_ranges, on_time_press, strength, zone_edges
from rules.tuning import BattingTuning
from rules.units import Units
from rules.verdict import AtWall
from systems.hud.call_words import call_words
from systems.hud.words import aim_of, field_of, swing_words, timing_of

WIDTH = 324
_EDGE = 14
_INNER = WIDTH - 2 * _EDGE
_GAUGE = 132
"""The width of the pictures down the left. The words for each stand at its right."""
_BESIDE = _INNER - _GAUGE - 8
_TIMING_SPAN_MS = 110
_UNITS_A_METRE = 215
_CHIPS = 4
_WOOD, _WELL, _ODDS, _RULED_OUT = rgb("#a9794b"), rgb("#10142e"), rgb("#46539c"), rgb("#6671a8")


@dataclass(frozen=True)
class CardStyle:
    """What a card needs to know beside the play."""

    batter: BatterSpec
    batting: BattingTuning
    tones: Tones
    units: Units
    seed: int
    """The round's."""


class PlayCard:
    """One play's card. Rows are added from the top down, the outcome's later so as to give nothing away."""

    def __init__(self, play: Play, style: CardStyle) -> None:
        self.canvas, self._top = Canvas(), 7.0
        self._play, self._style = play, style
        self._heading()
        if play.swing is not None:
            self._timing(play.swing)
            self._bat(play.swing)
        if play.hit is not None:
            self._figures(play.hit)
            if play.swing is not None:
                self._luck(play.swing, play.hit)

    @property
    def height(self) -> float:
        return self._top + 7

    def add_outcome(self, play: Play, out_of: tuple[int, int], seen_s: float) -> None:
        """Adds the rows that tell the outcome, which steering may have changed since the card was begun.

        `out_of` is in how many parks it would be a home run, of how many. `seen_s` is the flight shown.
        """
        flight = play.flight
        self.canvas = self.canvas.scaled(1)
        if flight is not None:
            self._right(self._style.units.distance(flight.distance), self._figures_y, 17, WHITE, room=80)
            if flight.others:
                self._balls(flight)
            elif play.result is Result.HOME_RUN and flight.cleared and flight.wall:
                self._over_the_wall(flight, flight.wall, out_of)
        title, line, color = call_words(play, self._style.tones, seen_s)
        if line or play.award.call or call_of(play) is not Call.HOME_RUN:
            words = ": ".join(filter(None, (title, line))).replace("!:", "!")
            self._text(words, WIDTH / 2, self._row(21), 14, color, align=0.5, room=_INNER)

    def _heading(self) -> None:
        title, grade, color = swing_words(self._play, self._style.tones)
        y, pitch = self._row(34), self._play.pitch
        self._text(title, _EDGE, y, 26, color, align=0, room=_GAUGE)
        if self._play.swing is None:
            return
        name, speed = pitch.name, self._style.units.speed(pitch.mph)
        if grade:
            self._right(grade, y - 7, 13, WHITE)
            self._right(f"{name} {speed}", y + 8, 13, MIST)
        else:
            self._right(name, y - 7, 13, MIST)
            self._right(speed, y + 8, 13, MIST)

    def _timing(self, swing: Swing) -> None:
        batting, tones = self._style.batting, self._style.tones
        y, middle, scale = self._row(23), _EDGE + _GAUGE / 2, _GAUGE / 2 / _TIMING_SPAN_MS
        self._right(timing_of(swing), y, 15, WHITE)
        self.canvas.box((middle, y), (_GAUGE, 9), SLATE, radius=5)
        for spray, color in ((FOUL_LINE, MIST), ((1 - batting.green_timing) * FOUL_LINE, tones.green)):
            early, late = (_ms_for(self._play.pitch, way * spray, batting) * scale for way in (-1, 1))
            self.canvas.box((middle + (early + late) / 2, y), (late - early, 9), color, radius=3)
        x = middle + clamp(swing.late_ms, -_TIMING_SPAN_MS, _TIMING_SPAN_MS) * scale
        self.canvas.box((x, y), (8, 20), WHITE, radius=4, border=1.5, border_color=NAVY)

    def _bat(self, swing: Swing) -> None:
        batting, tones = self._style.batting, self._style.tones
        y, barrel = self._row(26), min((batting.barrel + 0.05) * _UNITS_A_METRE, _GAUGE * 0.36)
        sweet = _EDGE + _GAUGE - barrel
        self._right(aim_of(swing, self._style.units), y, 15, WHITE)
        for step in range(4):  # the handle swells into the barrel
            x = sweet - barrel - 18 + step * 6
            self.canvas.line([(x if step else _EDGE + 4, y), (sweet, y)], 6 + step * 3, _WOOD)
        self.canvas.box((_EDGE + 3, y), (6, 12), _WOOD, radius=3)
        self.canvas.box((sweet, y), (2 * barrel, 18), tones.sour, radius=9)
        perfect, nice = zone_edges(self._style.batter, batting)
        for half, color in ((nice, tones.nice), (perfect, tones.perfect)):
            self.canvas.box(
                (sweet, y), (min(2 * half * _UNITS_A_METRE, 2 * barrel - 12), 18), color, radius=2
            )
        x = clamp(sweet + swing.along * _UNITS_A_METRE, _EDGE, _EDGE + _GAUGE - 5)
        # The mark stays on the bat for any ball within reach, and leaves it for one that is not.
        mark = x, y - clamp(swing.under / max(swing.reach, 1e-6) * 8, -12, 12)
        self.canvas.circle(mark, 7.5, NAVY)
        self.canvas.circle(mark, 5.5, WHITE if swing.contact else tones.bad)

    def _figures(self, hit: Hit) -> None:
        self._figures_y = y = self._row(25)
        self._text(self._style.units.speed(hit.mph), _EDGE, y, 17, WHITE, align=0, room=84)
        self._text(f"{round(hit.launch)}°", _EDGE + _GAUGE - 14, y, 17, WHITE, align=0.5, room=44)
        self._text(field_of(hit.direction), _EDGE + _GAUGE + 46, y, 17, WHITE, align=0.5, room=68)

    def _luck(self, swing: Swing, hit: Hit) -> None:
        """Gives each range of launch a cell, filled by its odds. The one that was rolled is gold."""
        batter, batting, pitch = self._style.batter, self._style.batting, self._play.pitch
        rolled = hit_from(swing, pitch, batter, Luck(self._style.seed, Stream.HIT, pitch.number), batting, ())
        if rolled is None:
            return
        ranges, lift = launch_ranges(swing, batter, batting), strength(swing.hold[1], batting)
        heading, y = self._row(16), self._row(38)
        held = "WITH LIFT" if lift > 0 else "WITH DRIVE" if lift < 0 else "NO LIFT OR DRIVE"
        self._text("LAUNCH ODDS", _EDGE, heading - 1, 13, MIST, align=0, room=_GAUGE)
        changed = abs(hit.launch - rolled.launch) >= 1
        self._right(
            f"ROLLED {round(rolled.launch)}°, THEN CHANGED" if changed else held, heading - 1, 13, MIST
        )
        width, likeliest = _INNER / len(ranges), max(odds for _, _, odds in ranges)
        fell = next((each for each in ranges if each[2] and each[0] <= rolled.launch <= each[1]), None)
        for index, each in enumerate(ranges):
            (low, high, odds), x = each, _EDGE + (index + 0.5) * width
            ink, tall = NAVY if each is fell else WHITE if odds else _RULED_OUT, 34 * odds / likeliest
            self.canvas.box((x, y), (width - 3, 34), GOLD if each is fell else _WELL, radius=5)
            if each is not fell:
                self.canvas.box((x, y + 17 - tall / 2), (width - 3, tall), _ODDS, radius=5)
            self._text(f"{odds:.0%}", x, y - 7, 17, ink, align=0.5, room=width - 8)
            words = f"{round(low)}{' to ' if round(low) < 0 else '-'}{round(high)}°"
            self._text(words, x, y + 9, 13, ink, align=0.5, room=width - 8)
            if each is fell:
                at = x + (ramp(rolled.launch, low, max(high, low + 1e-6)) - 0.5) * (width - 9)
                self.canvas.box((at, y + 19), (7, 7), WHITE, border=1, border_color=NAVY, angle=math.pi / 4)

    def _balls(self, flight: Flight) -> None:
        """Gives each ball of a split hit a chip with its distance, which is gold for a home run."""
        balls = sorted(flight.balls, key=lambda ball: (not ball.home_run, not ball.fair, -ball.distance))
        for first in range(0, len(balls), _CHIPS):
            y, row = self._row(26), balls[first : first + _CHIPS]
            width = _INNER / min(len(balls), _CHIPS)
            for index, ball in enumerate(row):
                x, words = _EDGE + (index + 0.5) * width, self._style.units.distance(ball.distance)
                self.canvas.box((x, y), (width - 5, 22), GOLD if ball.home_run else SLATE, radius=8)
                color = NAVY if ball.home_run else WHITE
                self._text(words if ball.fair else "FOUL", x, y, 15, color, align=0.5, room=width - 12)

    def _over_the_wall(self, flight: Flight, wall: AtWall, out_of: tuple[int, int]) -> None:
        y, tall = self._row(33), 26
        ground, (x, height, z) = y + tall / 2, wall.position

        def at(out: float, up: float) -> Point:
            across = min(out / max(flight.distance, math.hypot(x, z)), 1)
            return _EDGE + across * _GAUGE, ground - up / max(flight.apex, 18) * tall

        steps = 48 if flight.turns else 16
        path = (flight.position_at(flight.hang_s * step / steps) for step in range(steps + 1))
        self.canvas.line([(_EDGE, ground), (_EDGE + _GAUGE, ground)], 2, SLATE)
        self.canvas.line([at(math.hypot(p[0], p[2]), p[1]) for p in path], 2.5, GOLD)
        self.canvas.line([at(math.hypot(x, z), up) for up in (0, height - wall.clearance)], 3.5, WHITE)
        clearance = self._style.units.distance(wall.clearance)
        self._right("JUST OVER" if clearance.startswith("0") else f"OVER BY {clearance}", y - 7, 13, GOLD)
        if out_of[1]:
            self._right(f"OUT OF {out_of[0]} OF {out_of[1]} PARKS", y + 8, 13, GOLD)

    def _row(self, height: float) -> float:
        """Adds a row, and gives its middle."""
        self._top += height
        return self._top - height / 2

    def _right(self, words: str, y: float, size: float, color: Vec3, room: float = _BESIDE) -> None:
        self._text(words, WIDTH - _EDGE, y, size, color, align=1, room=room)

    def _text(
        self, words: str, x: float, y: float, size: float, color: Vec3, align: float, room: float
    ) -> None:
        text = lay_out(words)
        size = min(size, room / max(text.width, 1e-6))
        self.canvas.text(text, (x + (0.5 - align) * text.width * size, y), size, color)


def _ms_for(pitch: Pitch, spray: float, batting: BattingTuning) -> float:
    """How late a press gives this spray on this pitch, so that the bar's bands are true for its speed."""
    # Contact comes when the face has turned to `spray`, and the ball has come level with the bat there.
    depth = batting.sweet_spot * math.sin(math.radians(spray))
    instant = root(lambda t: pitch.position_at(t)[2] - depth, 0, 2 * pitch.flight_s) or pitch.flight_s
    pressed = instant - batting.swing_s * (1 - spray / batting.face_deg) / 2
    return clamp((pressed - on_time_press(pitch, batting)) * 1000, -_TIMING_SPAN_MS, _TIMING_SPAN_MS)
