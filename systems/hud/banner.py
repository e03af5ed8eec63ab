"""The big words over the picture."""

from dataclasses import replace

from components import signals
from components.at_bat import AtBat, Phase
from components.calls import Call, call_of
from components.interruption import RULINGS
from components.palette import GOLD, WHITE
from components.solids import STRUCK, TARGET_HIT, Strike
from components.toys.signals import BONUS_HIT
from engine import Box, Label, Node, Panel, World, lay_out, mix, overshoot
from rules.interruption import Interruption
from rules.maths import ramp
from rules.pitch import Pitch
from rules.play import Play
from systems.hud.call_words import call_words
from systems.hud.part import HudPartSystem
from systems.hud.place_words import place_of, won_by
from systems.hud.words import Words, swing_words

_POP_S, _FADE_S = 0.2, 0.15
_GRADE_S = 0.9
"""How long the swing's grade holds the bottom of the picture."""
_READ_IN_S = 0.6
"""A call younger than this is added to by a broken target, and not replaced."""
_Place = tuple[float, float]
"""An anchor down the picture, and an offset from it. These keep clear of the batter and the ball."""
_TOP, _UNDER_THE_CHIP, _BOTTOM = (0, 10), (0, 64), (1, -10)
_TITLE, _LINE, _ROOM = 68, 24, 620


class BannerSystem(HudPartSystem):
    """Announces the swing at contact, the call when it is made, and the end of the round."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._place: _Place = _TOP
        connect = world.signals.connect
        connect(signals.CONTACT, self._on_contact)
        connect(signals.GREEN, self._on_green)
        connect(signals.DECIDED, self._call)
        connect(STRUCK, self._on_struck)
        connect(TARGET_HIT, self._on_prize)
        connect(BONUS_HIT, self._on_prize)
        connect(signals.REPLAY_START, lambda _: world.tweens.finish(self))
        connect(signals.WINDUP, self._make_way_for_the_chip)
        connect(signals.INTERRUPTED, self._on_interrupted)
        connect(signals.ROUND_WON, lambda _: self._show(Words("ROUND WON!", "", GOLD), 2.5))
        connect(signals.ROUND_LOST, lambda _: self._show(Words("ROUND OVER", "", WHITE), 2.5))

    def _make_way_for_the_chip(self, _: Pitch) -> None:
        setup = self.world.single(AtBat).setup
        snacked = setup.tour and setup.tour.served(setup.history.this_round)  # so it is not the same pitch
        if self._place != _UNDER_THE_CHIP or snacked:
            self.world.tweens.finish(self)

    def _on_interrupted(self, ruling: Interruption) -> None:
        if not ruling.stands:
            self._show(Words(*RULINGS[ruling], WHITE), 1.5, 0.7, _UNDER_THE_CHIP)

    def _with_ruling(self, words: Words) -> Words:
        """A pitch that stands though it was interrupted says so, in place of the usual reason."""
        ruling = self.world.single(AtBat).interruption
        return Words(words.title, ": ".join(RULINGS[ruling]), words.color) if ruling else words

    def _on_contact(self, play: Play) -> None:
        words = self._with_ruling(swing_words(play, self.tones))
        self._show(words, _GRADE_S, 1.05 if play.green else 0.8, _BOTTOM)

    def _on_green(self, _: Play) -> None:
        if not self.preferences.reduced_motion:
            edge = self.root.find("Edge")
            edge.add(replace(edge[Panel], border_color=self.tones.green))
            edge[Box].opacity = 0.85
            self.world.tweens.to(edge[Box], "opacity", 0, 0.7)

    def _on_struck(self, strike: Strike) -> None:
        """A home run is called at the wall, so where it ends up is added to the call."""
        at_bat = self.world.single(AtBat)
        play, touch = at_bat.play, strike.touch
        if at_bat.phase is not Phase.RESULT or play is None or call_of(play) is not Call.HOME_RUN:
            return
        flight, solid = play.flight, touch.solid
        if flight is None or flight.others or (solid and solid.bonus):  # a bonus has words of its own
            return
        if touch == flight.arrival and place_of(flight, touch.time):
            self._call(play, touch.time)

    def _on_prize(self, strike: Strike) -> None:
        """Names a target or a bonus, with any others that were won too recently to have been read."""
        at_bat, touch = self.world.single(AtBat), strike.touch
        if at_bat.play is None or (flight := at_bat.play.flight) is None or at_bat.phase is Phase.REPLAY:
            return
        if at_bat.phase is Phase.RESULT and at_bat.phase_time < _READ_IN_S:
            self._call(at_bat.play, touch.time)
        elif prizes := won_by(flight, touch.time)[len(won_by(flight, touch.time - _READ_IN_S)) :]:
            coins = 0 if at_bat.play.is_test else sum(prize.coins for prize in prizes)
            names = " + ".join(prize.label.rstrip("!") for prize in prizes)
            line = f"+{coins} COIN{'S' * (coins > 1)}" if coins else ""
            self._show(Words(f"{names}!", line, GOLD), 1.6)

    def _call(self, play: Play, seen_s: float = 0) -> None:
        seconds, size = (2.2, 1.1) if call_of(play) is Call.HOME_RUN else (1.25, 0.8)
        words = call_words(play, self.tones, seen_s)
        if play.hit:
            self._show(words, seconds, size, _TOP)
        else:
            self._show(self._with_ruling(words), seconds, size, _UNDER_THE_CHIP)

    def _show(self, words: Words, seconds: float, size: float = 1, place: _Place = _TOP) -> None:
        self._place = place
        banner = self.root.find("Banner")
        title, line = banner.find("Title"), banner.find("Line")
        label = title[Label]
        label.text, label.color, label.bottom = words.title, mix(words.color, WHITE, 0.55), words.color
        line[Label].text, line.visible = words.line, bool(words.line)
        for part, tall in ((title, _TITLE * size), (line, _LINE)):
            # Long words shrink, so that they stay between the panels.
            part[Label].size = min(tall, _ROOM / max(lay_out(part[Label].text).width, 1e-6))
        banner[Box].anchor, banner[Box].offset = (0.5, place[0]), (0, place[1])
        self._pop(banner, seconds)

    def _pop(self, banner: Node, seconds: float) -> None:
        still = self.preferences.reduced_motion

        def step(share: float) -> None:
            age, banner.visible = share * seconds, share < 1
            banner[Box].scale = 1 if still else 0.4 + 0.6 * overshoot(ramp(age, 0, _POP_S))
            for words in banner.children.values():
                words[Box].opacity = 1 - ramp(age, seconds - _FADE_S, seconds)

        step(0)
        self.world.tweens.run(self, step, seconds)
