"""Keeps the card in the corner up to date. play_card.py draws it."""

from components import signals
from components.at_bat import AtBat, Phase
from components.hud import Hud
from engine.node import Node
from engine.ui.widgets import Box, Drawing
from engine.world import World
from rules.flight import would_leave
from rules.play import Play, Result
from systems.hud.part import HudPartSystem
from systems.hud.play_card import WIDTH, CardStyle, PlayCard


class CardSystem(HudPartSystem):
    """Puts up the card that explains a swing, and completes it when the call is made."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._card: PlayCard | None = None
        self._leaves: list[bool] = []
        """Whether the hit would leave each of the parks that have been tried so far."""
        world.signals.connect(signals.CONTACT, self._clear)
        world.signals.connect(signals.DECIDED, self._on_decided)

    def process(self, dt: float) -> None:
        # The frame of contact has enough to do, so the card and each park's verdict take a frame each.
        for _, (at_bat,) in self.world.query(AtBat):
            if at_bat.phase is Phase.FLIGHT and at_bat.phase_time > 0 and at_bat.play:
                for _, (node, hud) in self.world.query(Node, Hud):
                    if self._card is None:
                        self._card = self._draw(at_bat.play, at_bat)
                        _put_up(self._card, node)
                    else:
                        self._try_a_park(at_bat.play, at_bat, hud)

    def _clear(self, _: Play) -> None:
        self._card, self._leaves = None, []
        for card in self.parts("PlayCard"):
            card.discard(Drawing)

    def _on_decided(self, play: Play) -> None:
        if play.hit is None:
            self._clear(play)
            if play.swing is None:
                return
        for _, (at_bat,) in self.world.query(AtBat):
            for _, (node, hud) in self.world.query(Node, Hud):
                while self._try_a_park(play, at_bat, hud):
                    pass
                card = self._card or self._draw(play, at_bat)
                card.add_outcome((sum(self._leaves), len(self._leaves)))
                _put_up(card, node)

    def _draw(self, play: Play, at_bat: AtBat) -> PlayCard:
        return PlayCard(play, CardStyle(at_bat.setup.batter, at_bat.tuning.batting, self.tones, self.units))

    def _try_a_park(self, play: Play, at_bat: AtBat, hud: Hud) -> bool:
        """False when there is none left to try."""
        if play.result is not Result.HOME_RUN or play.hit is None or len(self._leaves) >= len(hud.parks):
            return False
        park, hooks = hud.parks[len(self._leaves)], (*play.pitch.hooks, *at_bat.setup.hooks)
        self._leaves.append(would_leave(play.hit, park, at_bat.tuning.flight, hooks))
        return True


def _put_up(card: PlayCard, hud: Node) -> None:
    node = hud.find("PlayCard")
    node[Box].size = WIDTH, card.height
    node.add(Drawing(canvas=card.canvas))
