"""Spawns the marks of the coming pitch, whenever they change."""

import numpy as np

from components import signals
from components.at_bat import AtBat
from components.hit_flight import HitFlight
from components.marks import Band, Mark, Sector, barred_marks, barred_spans, last_direction, lit_mark
from components.palette import NAVY, WHITE
from components.triggers import Triggered
from engine import Mesh, Node, Sign, Surface, System, Transform, World
from engine.geometry.ribbons import raised, ribbon
from rules.maths import FOUL_LINE, clamp, on_field
from rules.wall import WallLine
from systems.marks.archery import ArcheryTarget

_HEIGHT = 0.085
"""Of the curtain of light, as a share of its distance, so that it looks the same in every park."""
_IN_VIEW = 7
"""Names stand within this many degrees of centre field. Further out, the HUD would cover them."""
_GRASS_FROM = 20


class MarksSystem(System):
    """Shows each item's place for the next pitch, with its name: a curtain of light, or a target."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._root = world.spawn("Marks")
        self._shown: object = None
        self._targets: list[ArcheryTarget] = []
        world.signals.connect(signals.WINDUP, lambda _: self._refresh())
        self._refresh()

    def process(self, dt: float) -> None:
        for target in self._targets:
            hit = self.world.single(HitFlight)
            target.show(hit.flight, self.world.single(AtBat).picture_time - hit.start)

    def _refresh(self) -> None:
        at_bat = self.world.single(AtBat)
        wall, seed, home_runs = at_bat.setup.park.wall, at_bat.setup.seed, at_bat.tally.home_runs
        modifiers = at_bat.setup.pitcher.modifiers + at_bat.setup.batter.modifiers
        items = [each.values for each in modifiers if isinstance(each.values, Triggered)]
        plays = at_bat.setup.history.this_round
        barred = barred_spans(modifiers, plays)
        paid = (lit_mark(item, wall, seed, home_runs, barred) for item in items)
        lit: list[Mark | Band] = [mark for mark in paid if mark]
        lit += [mark for item in items for mark in barred_marks(item, last_direction(plays))]
        if (lit, wall) != self._shown:
            self._shown = lit, wall
            for node in tuple(self._root.children.values()):
                node.remove()
            self._targets.clear()
            for index, mark in enumerate(lit):
                node = self.world.spawn(str(index + 1), parent=self._root)
                if isinstance(mark, Band):
                    self._rope_off(mark, wall, node)
                elif isinstance(mark, Sector):
                    self._light(mark, wall, node, tier=index)
                else:
                    self._targets.append(ArcheryTarget(node, mark, wall))

    def _rope_off(self, band: Band, wall: WallLine, node: Node) -> None:
        angles = np.linspace(-FOUL_LINE, FOUL_LINE, 91).tolist()
        line = np.array([on_field(each, wall.at(each)[0]) for each in angles])
        foot = raised(line, 0)
        foot[:, 1] = [wall.at(each)[1] for each in angles]
        for name, low, opacity in (("Curtain", 0, 0.45), ("Rim", 0.85, 0.95)):
            edges = (foot + np.array((0, band.height * share, 0)) for share in (low, 1))
            glow = Mesh(color=band.color, glow=1.1, opacity=opacity, haze=0)
            self.world.spawn(name, glow, Surface(geometry=ribbon(*edges)), parent=node)

    def _light(self, mark: Sector, wall: WallLine, node: Node, tier: int) -> None:
        angles = np.linspace(mark.left, mark.right, 16).tolist()
        middle = (mark.left + mark.right) / 2
        angle = clamp(middle, -_IN_VIEW, _IN_VIEW)
        line = np.array([on_field(each, wall.at(each)[0] + 0.8) for each in angles])
        x, z = on_field(angle, wall.at(angle)[0] - 1)
        rise = _HEIGHT * float(np.hypot(x, z))
        top = wall.at(angle)[1] + rise
        for name, low, opacity in (("Curtain", 0, 0.3), ("Rim", top - rise / 14, 0.95)):
            glow = Mesh(color=mark.color, glow=1.1, opacity=opacity, haze=0)
            self.world.spawn(
                name, glow, Surface(geometry=ribbon(raised(line, low), raised(line, top))), parent=node
            )
        near = np.array([on_field(each, _GRASS_FROM) for each in angles])
        grass = Surface(geometry=ribbon(raised(near, 0.06), raised(line, 0.06)))
        self.world.spawn("Grass", Mesh(color=mark.color, glow=1.1, opacity=0.35, haze=0), grass, parent=node)
        words = f"{'< ' * (middle < angle)}{mark.label.upper()}{' >' * (middle > angle)}"
        label = Sign(text=words, height=rise / 3.4, color=WHITE, outline=NAVY, glow=1)
        y = max(rise * 1.55, top - rise * 0.8) + rise * 0.33 * tier  # clear of a tall wall
        self.world.spawn("Label", Transform((x, y, z), (0, -angle, 0)), label, parent=node)
