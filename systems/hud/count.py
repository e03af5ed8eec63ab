"""The HUD's two top corners."""

import math

from components import signals
from components.at_bat import AtBat
from components.hud import Hud
from components.palette import GOLD, SLATE
from engine import Box, Canvas, Drawing, Label, Node, World
from rules.count import written
from rules.maths import MPH, ramp
from rules.play import Play
from systems.hud.gauges import pips, wind_arrow
from systems.hud.part import HudPartSystem
from systems.hud.place_words import told_s

_PAYMENTS_S = 2.6


class CountSystem(HudPartSystem):
    """Shows the count, the score, the coins and the wind, and what each play paid."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._shown: object = None
        world.signals.connect(signals.DECIDED, self._on_decided)

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        node, hud, setup = self.root, self.hud, at_bat.setup
        figures = hud.caption, hud.purse, hud.run_score, hud.uncounted
        state = at_bat.tally, setup.goal, setup.park, figures, self.preferences
        if state != self._shown:
            self._shown = state
            self._fill(node, hud, at_bat)

    def _fill(self, node: Node, hud: Hud, at_bat: AtBat) -> None:
        tally, goal, wind = at_bat.tally, at_bat.setup.goal, at_bat.setup.park.wind
        score = tally.score - hud.uncounted
        texts = {
            "Count/Caption": hud.caption or at_bat.setup.park.name.upper(),
            "Count/HomeRuns/Figure": f"{tally.home_runs}/{goal.quota}"
            if goal.quota
            else str(tally.home_runs),
            "Purse/Score/Figure": written((hud.run_score or 0) + score),
            "Purse/Score": "SCORE" if hud.run_score is None else "RUN",
            "Purse/Coins/Figure": f"{hud.purse + tally.coins:,}",
            "Purse/Wind/Figure": self.units.speed(math.hypot(*wind) / MPH),
        }
        for path, text in texts.items():
            node.find(path)[Label].text = text
        node.find("Count/HomeRuns").visible = goal.score is None
        if goal.score is not None:
            _show_goal(node.find("Count/Goal"), score, goal.score)
        for path, used, allowed, color in (
            ("Count/Outs", tally.outs, goal.outs if goal.pitches is None else None, self.tones.bad),
            ("Count/Strikes", tally.strikes, at_bat.tuning.round.strikes - 1, GOLD),
        ):
            row = node.find(path)
            row.add(Drawing(canvas=pips(used, allowed, color, row[Box].size)))
        row = node.find("Purse/Wind")
        row.visible = any(wind)
        row.add(Drawing(canvas=wind_arrow(wind, (70, row[Box].size[1] / 2))))

    def _on_decided(self, play: Play) -> None:
        if play.award.home_runs:
            figure = self.root.find("Count/HomeRuns/Figure")
            self.pulse(figure, 0.5)
        if play.award.payments:
            payments = self.root.find("Payments")
            self._list_payments(payments, play)

    def _list_payments(self, node: Node, play: Play) -> None:
        node[Label].text = "\n".join(f"{reason} {coins:+}" for reason, coins in play.award.payments)
        node[Label].color = self.tones.bad if play.coins < 0 else GOLD

        def step(share: float) -> None:
            node[Box].opacity = min(ramp(share, 0, 0.05), 1 - ramp(share, 0.9, 1))

        # A target beyond the wall is paid for at the call, but not listed until it has been seen to break.
        flight, waits = play.flight, 0.0
        if flight and flight.targets and not self.world.single(AtBat).skipped:
            waits = max(told_s(flight) - flight.decided_s, 0)
        node[Box].opacity = 0
        self.world.tweens.run(node, step, _PAYMENTS_S, waits)


def _show_goal(node: Node, score: int, goal: int) -> None:
    node.visible, canvas, (width, height) = True, Canvas(), node[Box].size
    node.find("Figure")[Label].text, node.find("Of")[Label].text = written(score), f"/ {written(goal)}"
    ends = (3, height - 3), (width - 3, height - 3)
    canvas.line(ends, 6, SLATE)
    if score > 0:
        canvas.line([ends[0], (3 + (width - 6) * (min(score, goal) / goal), height - 3)], 6, GOLD)
    node.add(Drawing(canvas=canvas))
