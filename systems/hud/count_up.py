"""A Tour's score, counted up as feet times a multiplier."""

import math
from collections.abc import Sequence
from dataclasses import replace

from components import show_signals, signals
from components.at_bat import AtBat, Phase
from components.hud import Badge, Hud
from components.on_flight import owner_of
from components.palette import FEET, GOLD, MULT, NAVY, WHITE
from engine import Box, Canvas, Drawing, Label, Node, Panel, World, there_and_back
from rules.count import Step, written
from rules.maths import FOOT
from rules.play import Play
from systems.hud.part import HudPartSystem
from systems.hud.rack import draw_badge

_SIDE, _ROOM = 66, 520
_JUMP, _JUMP_S = 20, 0.28
_SHADE = 0.55
"""Over an item that has not acted."""
_LINGERS_S = 0.6
"""A count that is skipped shows its sum for this long, though never once the next pitch is thrown."""
_ROLL_S = 0.45


class CountUpSystem(HudPartSystem):
    """Counts a score up from when the ball comes down: a step at a time, each item jumping as it acts."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._play: Play | None = None
        self._shown = 0
        """How many of its steps. One more than there are stands for the sum."""
        self._sum_age = 0.0
        world.signals.connect(signals.DECIDED, self._on_decided)

    def process(self, dt: float) -> None:
        if (play := self._play) is not None:
            at_bat = self.world.single(AtBat)
            node, hud = self.root, self.hud
            self._count(play, at_bat, hud, node.children["Tray"], dt)
        else:
            self.sleep(signals.DECIDED)

    def _on_decided(self, play: Play) -> None:
        if play.award.steps:
            self._play, self._shown, self._sum_age = play, 0, 0
            hud = self.world.single(Hud)
            self.world.tweens.finish(self)
            hud.uncounted = play.score

    def _count(self, play: Play, at_bat: AtBat, hud: Hud, tray: Node, dt: float) -> None:
        steps, watched = play.award.steps, at_bat.play is play and at_bat.phase is Phase.RESULT
        due = len(steps) + 1
        if watched and not at_bat.skipped:
            start, end = at_bat.count_span
            if at_bat.time < end:
                due = math.floor((at_bat.time - start) / (end - start or 1) * len(steps)) + 1
        if due > self._shown:
            if not self._shown:
                _set_out(tray.find("Items"), hud.items, _acted_in_flight(play))
            self._shown, tray.visible = due, True
            self._show_steps(tray, steps[:due])
            if due > len(steps):
                self._show_sum(tray, play, hud)
            else:
                self._show_latest(tray, steps[:due])
        self._sum_age += dt * (self._shown > len(steps))
        if not watched and (self._sum_age > _LINGERS_S or at_bat.phase is Phase.PITCH):
            self._play, tray.visible = None, False

    def _show_steps(self, tray: Node, steps: Sequence[Step]) -> None:
        # A score is the same in any units, so metres are shown with the factor that makes the sum true.
        metric, feet = self.units.metric, steps[-1].feet
        tray.find("Sum/Feet/Name")[Label].text = f"METRES x {1 / FOOT:.2f}" if metric else "FEET"
        tray.find("Sum/Feet/Figure")[Label].text = written(round(feet * FOOT) if metric else feet)
        tray.find("Sum/Mult/Figure")[Label].text = written(steps[-1].mult)
        for slot, item in enumerate(tray.find("Items").children.values()):
            if own := [step for step in steps if step.slot == slot]:
                tag, item.find("Shade").visible = item.find("Tag")[Label], False
                tag.text = "\n".join(self.units.reworded(step.words).split()[0] for step in own[-2:])
                tag.color = FEET if own[-1].kind == "feet" else MULT

    def _show_latest(self, tray: Node, steps: Sequence[Step]) -> None:
        step, line = steps[-1], tray.find("Line")[Label]
        words = step.words if steps[1:] else f"{written(step.feet)} FT"
        line.text = f"{step.label}  {self.units.reworded(words)}"
        line.color, line.size = FEET if step.kind == "feet" else MULT, 28
        self.pulse(
            tray.find("Sum/Feet" if step.kind == "feet" else "Sum/Mult"),
            0.22 if step.kind == "times" else 0.12,
        )
        if item := tray.find("Items").children.get(str(step.slot)):
            self._jump(item)
        self.world.signals.emit(show_signals.step_counted, (len(steps) - 1, step))

    def _show_sum(self, tray: Node, play: Play, hud: Hud) -> None:
        line, counted = tray.find("Line"), play.award.steps[-1].score
        # A boss's stage takes only what wins it.
        words = f"+{written(play.score)}" + f" OF {written(counted)}" * (play.score < counted)
        line[Label].text, line[Label].color, line[Label].size = words, GOLD, 46
        self.pulse(line, 0.4)
        self.world.signals.emit(show_signals.score_counted, play)

        def roll(share: float) -> None:
            hud.uncounted = play.score * round((1 - share) * 1000) // 1000

        self.world.tweens.run(self, roll, _ROLL_S)

    def _jump(self, item: Node) -> None:
        def step(share: float) -> None:
            height = there_and_back(share)
            item[Box].offset, item[Box].scale = (0, -_JUMP * height), 1 + 0.25 * height

        if not self.preferences.reduced_motion:
            self.world.tweens.run(item, step, _JUMP_S)


def _acted_in_flight(play: Play) -> set[str]:
    owners = (owner_of(act, play.pitch.modifiers) for act in (play.flight.tricks if play.flight else ()))
    return {each.name for each in owners if each}


def _set_out(row: Node, items: Sequence[Badge], acted: set[str]) -> None:
    for child in tuple(row.children.values()):
        child.remove()
    row.visible, side = bool(items), min(_SIDE, _ROOM / max(len(items), 1) - row[Box].gap)
    for slot, badge in enumerate(items):
        canvas = Canvas()
        draw_badge(canvas, replace(badge, note=""), (side / 2, side / 2), side)
        item = row.world.spawn(str(slot), Box(size=(side, side)), Drawing(canvas=canvas), parent=row)
        shade = row.world.spawn("Shade", Box(fill=True), Panel(opacity=_SHADE), parent=item)
        shade.visible = badge.name not in acted
        tag = (
            Box(anchor=(0.5, 1), offset=(0, 9), size=(side + 4, 0)),
            Label(size=24, color=WHITE, outline=NAVY),
        )
        row.world.spawn("Tag", *tag, parent=item)
