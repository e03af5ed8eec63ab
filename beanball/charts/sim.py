"""A chart of where a simulation's hits went, and how they left the bat."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from beanball.charts.page import FAINT, INK, chart, heading
from beanball.lab.sim import Report
from components.palette import TONES
from rules.maths import FOUL_LINE, on_field
from rules.play import Result
from rules.specs import ParkSpec

_TONES = TONES[False]
_MARKS = {
    Result.OUT: (_TONES.nice, "s"),
    Result.FOUL: (_TONES.bad, "X"),
    Result.HOME_RUN: (_TONES.perfect, "o"),
    Result.SAFE: (_TONES.green, "D"),
}


def save_sim_chart(report: Report, park: ParkSpec, about: str, path: Path) -> None:
    counts = f"{report.swings:,} swings   ·   {report.home_run_rate:.0%} of contacts are home runs"
    with chart(path, park.name, f"{about}   ·   {counts}") as figure:
        field, bat = figure.add_axes((0.05, 0.08, 0.56, 0.73)), figure.add_axes((0.68, 0.08, 0.29, 0.73))
        for result, (color, marker) in _MARKS.items():
            spots = [(x, -z) for x, z, each in report.spray if each is result]
            hits = [(hit.mph, hit.launch) for hit, _, each in report.sample if each is result]
            for axes, points in ((field, spots), (bat, hits)):
                across, up = np.array(points).reshape(-1, 2).T
                name = result.replace("_", " ")
                axes.scatter(across, up, 13, color=color, marker=marker, alpha=0.7, linewidths=0, label=name)
        _draw_park(field, park)
        heading(field, "Spray", f"the first {len(report.sample):,} hits")
        field.set(xlabel="metres", aspect="equal", adjustable="datalim")
        field.legend(frameon=False, loc="lower right", markerscale=2)
        heading(bat, "Off the bat")
        bat.set(xlabel="exit speed, mph", ylabel="launch, degrees")
        bat.grid()


def _draw_park(axes: Axes, park: ParkSpec) -> None:
    wall = [
        on_field(angle, park.wall.at(angle)[0]) for angle in np.linspace(-FOUL_LINE, FOUL_LINE, 361).tolist()
    ]
    x, z = np.array(wall).T
    axes.fill([0, *x], [0, *-z], facecolor="#24523f", edgecolor=FAINT, zorder=0)
    axes.plot(x, -z, color=INK, linewidth=2.2, zorder=3)
