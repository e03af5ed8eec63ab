"""What the HUD adds on the Tour: a boss's stages, and the snacks."""

from components.at_bat import AtBat
from components.hud import Badge
from components.palette import GOLD, SLATE
from engine import Box, Canvas, Drawing, Label, Node, World
from rules.maths import ramp
from rules.tour import TourTerms
from systems.hud.part import HudPartSystem

_GAP = 8


class TourSystem(HudPartSystem):
    """Shows how much of each of a boss's stages is left, and the snacks that are carried or acting."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._shown: object = None
        self._stage = 0

    def process(self, dt: float) -> None:
        at_bat, hud = self.world.single(AtBat), self.hud
        if (terms := at_bat.setup.tour) is None:
            return
        score, key = at_bat.tally.score - hud.uncounted, self.preferences.snack_label
        plays = at_bat.setup.history.this_round[: at_bat.tally.pitches]
        if (state := (score, terms, len(plays), hud.snacks, key)) == self._shown:
            return
        self._shown = state
        if terms.stages:
            self._show_fight(self.root.find("Run/Fight"), terms, score, at_bat.setup.goal.score or 0)
        acting, node = [each.name.upper() for each in terms.served(plays)], self.root.find("Run/Snacks")
        node.visible, canvas, icons = bool(acting or hud.snacks), Canvas(), node.find("Icons")
        side = icons[Box].size[1]
        for place, badge in enumerate(hud.snacks):
            canvas.paste(badge.icon, (place * side, 0), side / Badge.SIDE)
        icons[Box].size = side * len(hud.snacks), side
        icons.add(Drawing(canvas=canvas))
        node.find("Words")[Label].text = f"EATEN: {', '.join(acting)}" if acting else f"{key}: SNACK"

    def _show_fight(self, node: Node, terms: TourTerms, score: int, goal: int) -> None:
        stage, ends, bar = terms.stage_at(score, goal), terms.stage_ends(goal), node.find("Bar")
        now, node.visible = terms.stages[stage], True
        node.find("Stage")[Label].text = f"STAGE {stage + 1} OF {len(ends)}: {now.mood.upper()}"
        pitches = " and ".join(f"{kind}s" for kind in now.mix)
        changes = (
            ["Faster."] * (now.speed > 1)
            + ["Slower."] * (now.speed < 1)
            + [f"More {pitches}."] * bool(pitches)
        )
        node.find("Words")[Label].text = " ".join(changes) or "A hit wins one stage at most."
        canvas, (width, height) = Canvas(), bar[Box].size
        each = (width + _GAP) / len(ends)
        for place, (start, end) in enumerate(zip([0, *ends], ends, strict=False)):
            won = ramp(score, start, end) if end > start else 1
            for share, color in ((1, SLATE), (won, GOLD)):
                if long := (each - _GAP) * share:
                    canvas.box((place * each + long / 2, height / 2), (long, height), color, radius=3)
        bar.add(Drawing(canvas=canvas))
        if stage != self._stage:
            self._stage = stage
            self.pulse(node, 0.2)
