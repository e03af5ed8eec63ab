"""Fills in scenes/hud.yaml from the round's state and signals."""

import math
from collections.abc import Sequence
from dataclasses import replace

from components import signals
from components.at_bat import AtBat, Phase
from components.bat import Bat
from components.hit_flight import HitFlight
from components.palette import GOLD, NAVY, TONES, WHITE, Tones
from components.preferences import Preferences
from engine.node import Node
from engine.schedule import System
from engine.tween import mix, there_and_back
from engine.ui.widgets import Box, Drawing, Label, Panel
from rules.flight import would_leave
from rules.maths import ramp
from rules.pitch import Pitch
from rules.play import Play, Result, Tally
from rules.specs import ParkSpec
from rules.swing import strength
from rules.units import Units
from systems.hud import play_card
from systems.hud.banner import Banner
from systems.hud.count import show_count
from systems.hud.gauges import held_keys
from systems.hud.play_card import CardStyle, PlayCard
from systems.hud.words import call_of, grade_of

_PAYMENTS_S = 2.6
_BELOW_THE_HIT = 0.5
_COUNTS_FROM_S = 0.2
_NO_CARD = Phase.PITCH, Phase.REPLAY, Phase.OVER
"""When the card could hide the ball or the batter."""


class HudSystem(System):
    """`parks` are those that a home run is measured against."""

    def __init__(self, hud: Node, parks: Sequence[ParkSpec], caption: str = "") -> None:
        super().__init__(hud.world)
        self.caption, self.purse = caption, 0
        self._hud, self._parts, self._parks = hud, hud.children, parks
        self._at_bat, self._bat, self._hit = (
            self.world.single(AtBat),
            self.world.single(Bat),
            self.world.single(HitFlight),
        )
        self._banner = Banner(hud.find("Banner"))
        self._card: PlayCard | None = None
        self._card_due: Play | None = None
        self._leaves: list[bool] = []
        self._counted: object = None
        self._held: object = None
        connect = self.world.signals.connect
        connect(signals.WINDUP, self._on_windup)
        connect(signals.CONTACT, self._on_contact)
        connect(signals.DECIDED, self._on_decided)
        connect(signals.REPLAY_START, lambda _: self._banner.hide())
        connect(
            signals.DROPPED, lambda _: self._banner.show("NO PITCH", "IT COSTS NOTHING", WHITE, 1.2, 0.55)
        )
        connect(signals.ROUND_OVER, self._on_round_over)

    def coach(self, text: str | None) -> None:
        self._parts["Coach"].visible = bool(text)
        self._parts["Coach"][Label].text = text or ""

    def process(self, dt: float) -> None:
        at_bat, parts, preferences = self._at_bat, self._parts, self.world.root[Preferences]
        phase, flight = at_bat.phase, self._hit.flight
        counted = at_bat.tally, self.caption, self.purse, preferences
        if counted != self._counted:
            self._counted = counted
            show_count(self._hud, at_bat, self.caption, self.purse, self._tones, self._units)
            parts["Skip"][Label].text = f"{preferences.swing_label.upper()} TO SKIP"
        if (held := (self._bat.hold, preferences.hold_labels)) != self._held:
            self._held = held
            turn, lift = (strength(tilt, at_bat.tuning.batting) for tilt in self._bat.hold)
            parts["Held"].add(
                Drawing(canvas=held_keys(turn, lift, preferences.hold_labels, parts["Held"][Box].size))
            )

        watching = flight is not None and phase in (Phase.FLIGHT, Phase.RESULT)
        parts["PitchChip"].visible = phase in (Phase.WINDUP, Phase.PITCH, Phase.RESULT) and flight is None
        parts["Held"].visible = flight is None and phase is not Phase.OVER
        parts["Replay"].visible = phase is Phase.REPLAY
        watching = watching and at_bat.picture_time - self._hit.start > _COUNTS_FROM_S
        parts["Skip"].visible = watching or phase is Phase.REPLAY
        parts["Distance"].visible = watching
        parts["PlayCard"].visible = self._card is not None and phase not in _NO_CARD
        parts["Banner"][Box].offset = 0, 70 * parts["Coach"].visible
        if flight is not None and watching:
            x, _, z = flight.position_at(min(at_bat.picture_time - self._hit.start, flight.hang_s))
            so_far = math.hypot(x, z) if phase is Phase.FLIGHT or flight.cleared else flight.distance
            parts["Distance"][Label].text = self._units.distance(min(so_far, flight.distance))
        # The frame of contact has enough to do, so the card and each park's verdict take a frame each.
        if self._card_due is not None and at_bat.phase_time > 0:
            self._start_card(self._card_due)
        elif phase is Phase.FLIGHT and at_bat.phase_time > 0 and at_bat.play is not None:
            self._try_a_park(at_bat.play)

    @property
    def _tones(self) -> Tones:
        return TONES[self.world.root[Preferences].color_blind_safe]

    @property
    def _units(self) -> Units:
        return Units(self.world.root[Preferences].metric)

    def _on_windup(self, pitch: Pitch) -> None:
        chip, color = self._parts["PitchChip"], pitch.primary.tint if pitch.primary else NAVY
        is_light = 0.3 * color[0] + 0.6 * color[1] + 0.1 * color[2] > 0.55
        chip[Label].text, chip[Label].color = (
            f"{pitch.name} {self._units.speed(pitch.mph)}",
            NAVY if is_light else WHITE,
        )
        chip[Panel].color = color
        if pitch.primary:
            self._pulse(chip, 0.25)

    def _on_contact(self, play: Play) -> None:
        self._card, self._card_due, self._leaves = None, play, []
        self._parts["Distance"][Label].color = WHITE
        grade, color = grade_of(play, self._tones)
        self._banner.show(grade, "", color, 1, 1.3 if play.green else 0.7, _BELOW_THE_HIT)
        if play.green and not self.world.root[Preferences].reduced_motion:
            edge = self._parts["Edge"]
            edge.add(replace(edge[Panel], border_color=color))
            edge[Box].opacity = 0.85
            self.world.tweens.to(edge[Box], "opacity", 0, 0.7)

    def _on_decided(self, play: Play) -> None:
        home_run = play.result is Result.HOME_RUN
        self._banner.show(*call_of(play, self._tones), 1.9 if home_run else 1.25, 1.15 if home_run else 0.7)
        if play.hit is None or self._card is None:
            self._start_card(play)
        if self._card is not None and play.flight is not None:
            while self._try_a_park(play):
                pass
            self._card.add_flight(play.flight, (sum(self._leaves), len(self._leaves)))
            self._show_card(self._card)
        if home_run:
            self._parts["Distance"][Label].color = GOLD
            self._pulse(self._hud.find("Count/HomeRuns/Figure"), 0.5)
        if play.award.payments:
            self._show_payments(play)

    def _on_round_over(self, tally: Tally) -> None:
        won = self._at_bat.setup.goal.won(tally)
        self._banner.show("ROUND WON!" if won else "ROUND OVER", "", GOLD if won else WHITE, 2.5)

    def _try_a_park(self, play: Play) -> bool:
        """False when there is none left to try."""
        if play.result is not Result.HOME_RUN or play.hit is None or len(self._leaves) == len(self._parks):
            return False
        hooks = (*play.pitch.hooks, *self._at_bat.setup.hooks)
        self._leaves.append(
            would_leave(play.hit, self._parks[len(self._leaves)], self._at_bat.tuning.flight, hooks)
        )
        return True

    def _start_card(self, play: Play) -> None:
        self._card = self._card_due = None
        if play.swing is not None or play.hit is not None:
            style = CardStyle(
                self._at_bat.setup.batter, self._at_bat.tuning.batting, self._tones, self._units
            )
            self._card = PlayCard(play, style)
            self._show_card(self._card)

    def _show_card(self, card: PlayCard) -> None:
        node = self._parts["PlayCard"]
        node[Box].size = play_card.WIDTH, card.height
        node.add(Drawing(canvas=card.canvas))

    def _show_payments(self, play: Play) -> None:
        node = self._parts["Payments"]
        node[Label].text = "\n".join(f"{reason} {coins:+}" for reason, coins in play.award.payments)

        def step(share: float) -> None:
            node[Box].opacity = min(ramp(share, 0, 0.05), 1 - ramp(share, 0.9, 1))

        self.world.tweens.run(node, step, _PAYMENTS_S)

    def _pulse(self, node: Node, by: float) -> None:
        if not self.world.root[Preferences].reduced_motion:
            self.world.tweens.run(
                node, lambda share: setattr(node[Box], "scale", mix(1, 1 + by, there_and_back(share))), 0.3
            )
