"""Keeps the card in the corner up to date. play_card.py draws it."""

import math
from collections.abc import Iterator

from components import signals
from components.at_bat import AtBat, Phase
from components.hit_flight import HitFlight
from components.show_signals import phase_entered
from engine import Box, Drawing, World
from rules.flight import Flight, would_leave
from rules.play import Play, Result
from rules.specs import ParkSpec
from systems import LONG_FRAME_S
from systems.hud.part import HudPartSystem
from systems.hud.place_words import told_s
from systems.hud.play_card import WIDTH, CardStyle, PlayCard

_NO_CARD = Phase.PITCH, Phase.REPLAY, Phase.OVER
"""When the card could hide the ball or the batter."""


class CardSystem(HudPartSystem):
    """Puts up the card that explains a swing, and completes it when the ball has come down."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._play: Play | None = None
        """The play whose card is not yet complete."""
        self._card: PlayCard | None = None
        self._parks: list[ParkSpec] = []
        self._unloaded: Iterator[ParkSpec] | None = None
        self._leaves: list[bool] = []
        """Whether the hit would leave each of the parks that have been tried so far."""
        self._begun_at, self._tried_all = 0.0, False
        self._seen_s = math.inf
        """A ball that a fan or a fielder takes meets nothing after that."""
        world.signals.connect(signals.CONTACT, self._begin)
        world.signals.connect(signals.STEERED, self._on_steered)
        world.signals.connect(signals.DECIDED, lambda play: None if play.hit else self._begin(play))

    def process(self, dt: float) -> None:
        at_bat, card = self.world.single(AtBat), self.root.find("PlayCard")
        loading = True
        if self._unloaded is None:  # the first frame waits for none of them
            self._unloaded = iter(self.hud.parks)
        elif park := next(self._unloaded, None):
            self._parks.append(park)
        else:
            loading = False
        if (play := self._play) is not None:
            self._work_on(play, at_bat, dt)
        card.visible = Drawing in card and at_bat.phase not in _NO_CARD
        waits = at_bat.phase is Phase.FLIGHT and self._tried_all
        if (self._play is None or waits) and not loading:
            self.sleep(phase_entered, signals.STEERED)

    def _begin(self, play: Play) -> None:
        self._play = play if play.swing or play.hit else None
        self._card, self._leaves, self._begun_at, self._tried_all = None, [], self.world.time, False
        card = self.root.find("PlayCard")
        card.discard(Drawing)

    def _on_steered(self, _: Flight) -> None:
        """The rows that are up so far tell only of the swing, so they stay."""
        self._play, self._leaves, self._tried_all = self.world.single(AtBat).play, [], False

    def _work_on(self, play: Play, at_bat: AtBat, dt: float) -> None:
        hit = self.world.single(HitFlight)
        if hit.flight and hit.flight is play.flight:
            self._seen_s = told_s(hit.flight) if hit.flight.targets or hit.flight.bonuses else hit.taken_s
        if not self._in_the_air(play, at_bat):
            while self._try_a_park(play, at_bat):
                pass
            card, self._play = self._card or self._draw(play, at_bat), None
            card.add_outcome(play, (sum(self._leaves), len(self._leaves)), self._seen_s)
            self._put_up(card)
        # The frame of contact has enough to do, so drawing, showing and each park take a frame each.
        elif self._card is None:
            if self.world.time > self._begun_at:
                self._card = self._draw(play, at_bat)
                if dt >= LONG_FRAME_S:
                    self._put_up(self._card)
        elif Drawing not in self.root.find("PlayCard"):
            self._put_up(self._card)
        else:
            self._tried_all = not self._try_a_park(play, at_bat)

    def _in_the_air(self, play: Play, at_bat: AtBat) -> bool:
        if at_bat.play is not play or at_bat.skipped or at_bat.phase is not Phase.RESULT:
            return at_bat.phase is Phase.FLIGHT
        hit = self.world.single(HitFlight)
        return hit.flight is not None and at_bat.picture_time < hit.start + told_s(hit.flight)

    def _draw(self, play: Play, at_bat: AtBat) -> PlayCard:
        batter, batting = at_bat.umpire.batter(play.pitch), at_bat.tuning.batting
        return PlayCard(play, CardStyle(batter, batting, self.tones, self.units, at_bat.setup.seed))

    def _try_a_park(self, play: Play, at_bat: AtBat) -> bool:
        """False when there is none left to try."""
        self._parks += self._unloaded or ()
        if play.result is not Result.HOME_RUN or play.hit is None or len(self._leaves) >= len(self._parks):
            return False
        if play.flight and any(each.turns for each in play.flight.balls):  # elsewhere it would be another hit
            return False
        park, hooks = self._parks[len(self._leaves)], (*play.pitch.hooks, *at_bat.setup.hooks)
        self._leaves.append(would_leave(play.hit, park, at_bat.tuning.flight, hooks))
        return True

    def _put_up(self, card: PlayCard) -> None:
        scale, tray = self.preferences.text_scale, self.root.find("Tray")[Box]
        node = self.root.find("PlayCard")
        node[Box].size = WIDTH * scale, card.height * scale
        node.add(Drawing(canvas=card.canvas.scaled(scale)))
        tray.offset = WIDTH * (1 - scale), tray.offset[1]  # it makes way for a larger card
