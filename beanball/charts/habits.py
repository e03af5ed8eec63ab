"""A picture of a player's timing and aim."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Ellipse, FancyBboxPatch, Patch, Polygon
from matplotlib.ticker import MaxNLocator

from beanball.charts.page import FAINT, INK, PAGE, chart, heading
from beanball.swinglog.habits import BIN_MS, COLORS, TIMING_SPAN_MS, Habits, SwingKind, kind_of
from rules.tuning import BattingTuning

_AIM_SPAN_CM = (30, 21)
_MOST_DOTS = 1500
_MARKERS = {SwingKind.GREEN: "D", SwingKind.HOME_RUN: "o", SwingKind.IN_PLAY: "s", SwingKind.MISS: "X"}


def chart_habits(habits: Habits, batting: BattingTuning, title: str, out: Path) -> None:
    """Draws a player's timing and aim to a file. Raises UserError if it can't be written."""
    with chart(out, "Your swings", f"{title}: {habits.headline}") as figure:
        keys = [Patch(color=color, label=kind) for kind, color in COLORS.items()]
        figure.legend(handles=keys, ncols=4, frameon=False, loc="right", bbox_to_anchor=(0.975, 0.935))
        _timing(figure.add_axes((0.06, 0.36, 0.425, 0.42)), habits)
        _aim(figure.add_axes((0.545, 0.36, 0.425, 0.42)), habits, batting)
        _history(figure.add_axes((0.06, 0.07, 0.91, 0.16)), habits)


def _timing(axes: Axes, habits: Habits) -> None:
    bins, timing = habits.timing_bins(), habits.timing
    below = np.zeros(len(bins))
    for kind, color in COLORS.items():
        heights = np.array([counts[kind] for counts in bins.values()])
        axes.bar(list(bins), heights, BIN_MS * 0.86, below, color=color)
        below += heights
    axes.axvline(0, color=FAINT, linewidth=1, zorder=0)
    axes.axvline(timing.middle, color=INK, linestyle=(0, (4, 3)))
    axes.set(xlim=(-TIMING_SPAN_MS - BIN_MS, TIMING_SPAN_MS + BIN_MS), ylim=(0, below.max() * 1.16))
    axes.set(
        xlabel="← early, to left field        milliseconds        late, to right field →", ylabel="swings"
    )
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.grid(axis="y")
    _note(axes, f"usually {timing.middle:+z.0f} ms, give or take {timing.deviation:.0f}")
    heading(axes, "Timing", habits.timing_advice)


def _aim(axes: Axes, habits: Habits, batting: BattingTuning) -> None:
    _bat(axes, batting)
    wide, tall = _AIM_SPAN_CM
    swings = habits.swings[-_MOST_DOTS:]
    size = float(np.clip(600 / len(swings) ** 0.5, 12, 70))
    for kind, color in reversed(COLORS.items()):
        dots = np.array([(s.along_cm, s.under_cm) for s in swings if kind_of(s) is kind]).reshape(-1, 2)
        x, y = np.clip(dots, (1 - wide, 1 - tall), (wide - 1, tall - 1)).T
        axes.scatter(x, y, size, color, marker=_MARKERS[kind], edgecolors=PAGE, linewidths=0.6, zorder=3)
    along, under = habits.along, habits.under
    usual = Ellipse((along.middle, under.middle), 2 * along.deviation, 2 * under.deviation, zorder=4)
    usual.set(fill=False, edgecolor=INK, linestyle=(0, (4, 3)), linewidth=1.5)
    axes.add_patch(usual)
    axes.set(xlim=(-wide, wide), ylim=(-tall, tall), ylabel="cm above the bat")
    axes.set_xlabel("← handle        where the ball was, in cm from the sweet spot        tip →")
    _note(axes, f"usually {along.middle:+z.1f} cm along the bat, give or take {along.deviation:.1f}")
    heading(axes, "Aim", habits.aim_advice)


def _bat(axes: Axes, batting: BattingTuning) -> None:
    """The zones are those of a batter whose Contact is 1."""
    barrel, radius = batting.barrel * 100, batting.bat_radius * 100
    perfect = batting.zones.perfect.width * 100
    nice = perfect + batting.zones.nice.width * 100
    for edge, name, shade in ((nice, "NICE", "#2a3560"), (perfect, "PERFECT", "#24574f")):
        axes.axvspan(-edge, edge, color=shade, linewidth=0, zorder=0)
        for x in {0.0} if edge == perfect else {(perfect + nice) / 2, -(perfect + nice) / 2}:
            axes.text(x, 0.025, name, transform=axes.get_xaxis_transform(), ha="center", size=8, color=FAINT)
    wood: dict[str, Any] = {"color": "#8a6a48", "linewidth": 0, "zorder": 1}
    neck = [(-barrel + 6, radius), (-barrel - 12, radius / 2.5)]
    axes.add_patch(Polygon([*neck, *((x, -y) for x, y in reversed(neck))], **wood))
    rounded = f"round,pad=0,rounding_size={radius * 0.6}"
    axes.add_patch(FancyBboxPatch((4 - barrel, -radius), 2 * barrel - 4, 2 * radius, rounded, **wood))


def _history(axes: Axes, habits: Habits) -> None:
    swings = habits.swings[-_MOST_DOTS:]
    numbers = np.arange(len(swings)) + len(habits.swings) - len(swings) + 1
    late = np.clip([swing.late_ms for swing in swings], -TIMING_SPAN_MS, TIMING_SPAN_MS)
    axes.axhline(0, color=FAINT, linewidth=1, zorder=0)
    axes.scatter(numbers, late, 14, [COLORS[kind_of(swing)] for swing in swings], linewidths=0)
    window = max(9, len(swings) // 12)
    if len(swings) > window:
        running = np.median(np.lib.stride_tricks.sliding_window_view(late, window), axis=1)
        axes.plot(numbers[window // 2 :][: len(running)], running, color=INK, linewidth=2)
    axes.set(ylim=(-TIMING_SPAN_MS * 1.1, TIMING_SPAN_MS * 1.1), xlabel="swing", ylabel="ms late")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    heading(axes, "Timing, swing by swing")


def _note(axes: Axes, text: str) -> None:
    backing = {"facecolor": PAGE, "edgecolor": "none", "boxstyle": "round,pad=0.45"}
    axes.text(0.025, 0.955, text, transform=axes.transAxes, va="top", size=10, bbox=backing, zorder=5)
