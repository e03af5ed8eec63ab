"""The big words over the picture."""

from dataclasses import replace

from components import signals
from components.calls import Call, call_of
from components.palette import GOLD, WHITE
from engine.node import Node
from engine.tween import mix, overshoot
from engine.ui.widgets import Box, Label, Panel
from engine.world import World
from rules.maths import ramp
from rules.play import Play
from systems.hud.call_words import call_words
from systems.hud.part import HudPartSystem
from systems.hud.words import Words, swing_words

_POP_S, _FADE_S = 0.22, 0.18
_HEIGHT, _BELOW_THE_HIT = 0.2, 0.5


class BannerSystem(HudPartSystem):
    """Announces the swing at contact, the call when it is made, and the end of the round."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        connect = world.signals.connect
        connect(signals.CONTACT, self._on_contact)
        connect(signals.GREEN, self._on_green)
        connect(signals.DECIDED, self._on_decided)
        connect(signals.REPLAY_START, lambda _: world.tweens.finish(self))
        connect(
            signals.DROPPED, lambda _: self._show(Words("NO PITCH", "IT COSTS NOTHING", WHITE), 1.2, 0.55)
        )
        connect(signals.ROUND_WON, lambda _: self._show(Words("ROUND WON!", "", GOLD), 2.5))
        connect(signals.ROUND_LOST, lambda _: self._show(Words("ROUND OVER", "", WHITE), 2.5))

    def process(self, dt: float) -> None:
        for banner, coach in zip(self.parts("Banner"), self.parts("Coach"), strict=True):
            banner[Box].offset = 0, 70 * coach.visible

    def _on_contact(self, play: Play) -> None:
        self._show(swing_words(play, self.tones), 1, 1.3 if play.green else 0.7, _BELOW_THE_HIT)

    def _on_green(self, _: Play) -> None:
        if not self.preferences.reduced_motion:
            for edge in self.parts("Edge"):
                edge.add(replace(edge[Panel], border_color=self.tones.green))
                edge[Box].opacity = 0.85
                self.world.tweens.to(edge[Box], "opacity", 0, 0.7)

    def _on_decided(self, play: Play) -> None:
        seconds, size = (1.9, 1.15) if call_of(play) is Call.HOME_RUN else (1.25, 0.7)
        self._show(call_words(play, self.tones), seconds, size)

    def _show(self, words: Words, seconds: float, size: float = 1, height: float = _HEIGHT) -> None:
        for banner in self.parts("Banner"):
            title = banner.find("Title")[Label]
            title.text, title.color, title.bottom = words.title, mix(words.color, WHITE, 0.55), words.color
            banner.find("Line")[Label].text = words.line
            banner[Box].anchor = 0.5, height
            self._pop(banner, seconds, size)

    def _pop(self, banner: Node, seconds: float, size: float) -> None:
        box, still = banner[Box], self.preferences.reduced_motion

        def step(share: float) -> None:
            age = share * seconds
            box.scale = size * (1 if still else 0.4 + 0.6 * overshoot(ramp(age, 0, _POP_S)))
            box.opacity = 1 - ramp(age, seconds - _FADE_S, seconds)

        step(0)
        self.world.tweens.run(self, step, seconds)
