"""Decides which parts of the HUD show in each phase."""

from collections.abc import Callable, Sequence
from typing import Self

from components.at_bat import AtBat, Phase
from components.hud import Hud
from engine.node import Node
from engine.schedule import System
from engine.ui.widgets import Box, Drawing, Label
from engine.world import World
from rules.specs import ParkSpec
from systems.hud.banner import BannerSystem
from systems.hud.card import CardSystem
from systems.hud.chip import PitchChipSystem
from systems.hud.count import CountSystem
from systems.hud.count_up import CountUpSystem
from systems.hud.distance import DistanceSystem
from systems.hud.held import HeldKeysSystem
from systems.hud.part import HudPartSystem
from systems.hud.run import RunSystem

_FILLERS = (
    CountUpSystem,
    CountSystem,
    RunSystem,
    PitchChipSystem,
    HeldKeysSystem,
    BannerSystem,
    DistanceSystem,
    CardSystem,
)
_NO_CARD = Phase.PITCH, Phase.REPLAY, Phase.OVER
"""When the card could hide the ball or the batter."""


class HudSystem(HudPartSystem):
    """Shows each part of the HUD in the phases where it helps. Other systems fill the parts in."""

    def __init__(
        self,
        hud: Node,
        parks: Sequence[ParkSpec],
        caption: str = "",
        fillers: Sequence[Callable[[World], System]] = _FILLERS,
    ) -> None:
        """Makes a spawned scenes/hud.yaml a whole HUD, by running `fillers` too.

        `parks` are those that a home run is measured against.
        """
        super().__init__(hud.world)
        if Hud not in hud:
            hud.add(Hud(parks=parks, caption=caption))
        self._fillers = [filler(self.world) for filler in fillers]

    @classmethod
    def of(cls, world: World) -> Self:
        """For a world that has a `Hud`, and a schedule that lists the other systems itself."""
        _, (node, hud) = world.query(Node, Hud)[0]
        return cls(node, hud.parks, hud.caption, fillers=())

    def coach(self, text: str | None) -> None:
        """Shows a line of advice, or takes it away."""
        for _, (hud,) in self.world.query(Hud):
            hud.advice = text or ""

    def process(self, dt: float) -> None:
        for filler in self._fillers:
            filler.process(dt)
        for _, (at_bat,) in self.world.query(AtBat):
            for _, (node, hud) in self.world.query(Node, Hud):
                self._show(node.children, hud, at_bat)

    def _show(self, parts: dict[str, Node], hud: Hud, at_bat: AtBat) -> None:
        phase, hit = at_bat.phase, at_bat.play is not None and at_bat.play.flight is not None
        watching, banner = hit and phase in (Phase.FLIGHT, Phase.RESULT), parts["Banner"].visible
        parts["PitchChip"].visible = phase in (Phase.WINDUP, Phase.PITCH, Phase.RESULT) and not hit
        parts["Held"].visible = hud.prompts and not hit and phase is not Phase.OVER
        parts["Replay"].visible = phase is Phase.REPLAY
        parts["Distance"].visible = watching and not (
            parts["Tray"].visible or (banner and parts["Banner"][Box].anchor[1] == 1)
        )
        parts["PlayCard"].visible = Drawing in parts["PlayCard"] and phase not in _NO_CARD
        parts["Skip"].visible = hud.prompts and (watching or phase is Phase.REPLAY)
        parts["Skip"][Label].text = f"{self.preferences.swing_label.upper()} TO SKIP"
        parts["Coach"].visible = bool(hud.advice) and not banner
        parts["Coach"][Label].text = hud.advice
