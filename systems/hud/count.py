"""The HUD's two top corners: the count, the score, the coins and the wind."""

import math

from components.at_bat import AtBat
from components.palette import GOLD, Tones
from engine.node import Node
from engine.ui.widgets import Box, Drawing, Label
from rules.maths import MPH
from rules.units import Units
from systems.hud.gauges import pips, wind_arrow


def show_count(hud: Node, at_bat: AtBat, caption: str, purse: int, tones: Tones, units: Units) -> None:
    tally, goal, wind = at_bat.tally, at_bat.setup.goal, at_bat.setup.park.wind
    texts = {
        "Count/Caption": caption or at_bat.setup.park.name.upper(),
        "Count/HomeRuns/Figure": f"{tally.home_runs}/{goal.quota}" if goal.quota else str(tally.home_runs),
        "Purse/Score/Figure": f"{tally.score:,}",
        "Purse/Coins/Figure": f"{purse + tally.coins:,}",
        "Purse/Wind/Figure": units.speed(math.hypot(*wind) / MPH),
    }
    for path, text in texts.items():
        hud.find(path)[Label].text = text
    for path, used, allowed, color in (
        ("Count/Outs", tally.outs, goal.outs if goal.pitches is None else None, tones.bad),
        ("Count/Strikes", tally.strikes, at_bat.tuning.round.strikes - 1, GOLD),
    ):
        row = hud.find(path)
        row.add(Drawing(canvas=pips(used, allowed, color, row[Box].size)))
    row = hud.find("Purse/Wind")
    row.visible = any(wind)
    row.add(Drawing(canvas=wind_arrow(wind, (70, row[Box].size[1] / 2))))
