"""A pitch drawn against a plain one."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from beanball.charts.page import FAINT, INK, chart, heading
from rules.pitch import Pitch

_STEPS, _DOT_EVERY = 400, 20


def save_pitch_chart(pitch: Pitch, plain: Pitch, path: Path) -> None:
    about = f"Against a plain {plain.kind}, dashed. Dots are evenly timed: they bunch where it is slow."
    with chart(path, pitch.label, about) as figure:
        side, top = figure.add_axes((0.05, 0.5, 0.6, 0.31)), figure.add_axes((0.05, 0.08, 0.6, 0.29))
        front, pace = figure.add_axes((0.72, 0.5, 0.25, 0.31)), figure.add_axes((0.72, 0.08, 0.25, 0.29))
        for thrown, style in ((plain, "--"), (pitch, "-")):
            color = thrown.primary.tint if thrown.primary else FAINT
            times = np.linspace(0, thrown.flight_s, _STEPS + 1)
            x, y, z = np.array([thrown.position_at(t) for t in times.tolist()]).T
            dots = times[::_DOT_EVERY].tolist()
            sizes = [(46 if thrown is pitch else 12) * thrown.size_at(t) ** 2 for t in dots]
            colors = [to_rgba(color, thrown.opacity_at(t)) for t in dots]
            for axes, across, up in ((side, -z, y), (top, -z, x), (front, x, y), (pace, times, -z)):
                axes.plot(across, up, style, color=color, linewidth=1.3, alpha=0.7)
                axes.scatter(across[::_DOT_EVERY], up[::_DOT_EVERY], sizes, color=colors, zorder=3)
        _label(side, "From the side", "metres to the plate", "height, m")
        _label(top, "From above", "metres to the plate", "toward right field, m")
        _label(front, "From the plate", "toward right field, m", "height, m")
        _label(pace, "Pace", "seconds", "metres to the plate")
        for axes in (side, top):
            axes.invert_xaxis()
        side.set_ylim(bottom=0)
        half, (low, high) = pitch.tuning.zone_half_width, pitch.tuning.zone_heights
        front.add_patch(Rectangle((-half, low), 2 * half, high - low, fill=False, edgecolor=INK))
        front.update_datalim([(0, 0)])
        front.set_aspect("equal", adjustable="datalim")


def _label(axes: Axes, title: str, across: str, up: str) -> None:
    heading(axes, title)
    axes.set(xlabel=across, ylabel=up)
    axes.grid()
