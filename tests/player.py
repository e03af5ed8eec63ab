"""Somebody at the whole game, who reads its screens and uses its controls."""

from beanball.screens.kit.page import Page
from beanball.screens.play import PlayScreen
from components.at_bat import Phase
from engine.input.events import ButtonEvent
from engine.platform.puppet import Puppet
from engine.ui.widgets import Button, Label
from rules.swing import on_time_press
from tests.text_fit import faults

CONTROLS = {
    "key": {"up": "key:up", "down": "key:down", "left": "key:left", "right": "key:right"}
    | {"accept": "key:enter", "back": "key:escape", "pause": "key:escape", "swing": "key:space"},
    "pad": {way: f"pad:dpad-{way}" for way in ("up", "down", "left", "right")}
    | {"accept": "pad:a", "back": "pad:b", "pause": "pad:start", "swing": "pad:right-trigger"},
    "mouse": {"swing": "mouse:left", "back": "mouse:right", "pause": "mouse:right"},
}
_SETTLES_S = 0.7
"""Longer than any page takes to slide in and to start listening."""
_STRIDE_S = 0.4
_WATCHED = Phase.FLIGHT, Phase.RESULT, Phase.REPLAY
_checked = set()


class Player(Puppet):
    def __init__(self, app, device="mouse", fps=30):
        super().__init__(app, fps)
        self.app, self.device = app, device

    @property
    def page(self):
        return self.app.director.top

    @property
    def text(self):
        """Everything written on the page."""
        self.page.painter.paint(self.app.size)
        return "\n".join(node[Label].text for node in self.page.painter.rects if Label in node)

    @property
    def notices(self):
        return "\n".join(self.app.notices.waiting)

    @property
    def play(self):
        return next(each for each in self.app.director.screens[::-1] if isinstance(each, PlayScreen))

    @property
    def session(self):
        return self.play.flow.session

    @property
    def phase(self):
        return self.play.derby.at_bat.phase

    def until(self, done, seconds=30):
        """It takes long frames while a hit's flight, its result or its replay has long to go."""
        limit = self.now + seconds
        while not done():
            if self.now > limit:
                raise TimeoutError(f"still waiting after {seconds} s of play")
            if self._may_stride():
                self.window.wait(_STRIDE_S / max(self.page.derby.clock.speed, 1))
            self.wait()

    def _may_stride(self):
        if not isinstance(self.page, PlayScreen) or self.phase not in _WATCHED:
            return False
        at_bat = self.page.derby.at_bat
        counts = self.phase is Phase.RESULT and at_bat.play.award.steps and at_bat.time < at_bat.count_span[0]
        return (at_bat.count_span[0] if counts else at_bat.phase_end) - at_bat.time > 2 * _STRIDE_S

    def do(self, action):
        self.tap(CONTROLS[self.device][action])

    def button(self, text):
        rects = self.page.painter.rects
        for node in (each for each in rects if Button in each):
            if any(Label in part and part[Label].text.startswith(text) for part in node.walk()):
                return node
        raise LookupError(f"no button says {text}, in:\n{self.text}")

    def choose(self, *texts):
        """Goes to each button in turn with this player's device alone, and presses it."""
        for text in texts:
            self.wait(_SETTLES_S)
            self.check_the_page()
            wanted = self.button(text)
            if self.device == "mouse":
                (x, y), (width, height) = self.page.painter.rects[wanted].centre, self.page.painter.size
                self.click((x / width, y / height))
            else:
                self._walk_to(wanted)
                self.do("accept")
        self.wait(_SETTLES_S)
        self.check_the_page()

    def check_the_page(self):
        """Holds every page that any test comes to, once for each layout, to the largest text size."""
        page = self.page
        if isinstance(page, Page) and (layout := (type(page), len(page.painter.rects))) not in _checked:
            _checked.add(layout)
            found = faults(page.world)
            assert not found, f"{type(page).__name__} at the largest text size: {found}"

    def _walk_to(self, wanted):
        for _ in range(40):
            if (focus := self.page.menu.focus) is wanted:
                return
            here, there = (self.page.painter.rects[node] for node in (focus, wanted))
            across, down = (there.centre[axis] - here.centre[axis] for axis in (0, 1))
            if abs(down) > here[3] / 2:
                self.do("down" if down > 0 else "up")
            else:
                self.do("right" if across > 0 else "left")
        raise AssertionError(f"the {self.device} cannot reach {wanted}")

    def swing(self, late_ms=0):
        """Meets the next pitch with the mouse, and returns the play."""
        at_bat = self.play.derby.at_bat
        self.until(lambda: at_bat.phase is Phase.WINDUP)
        x, y = at_bat.pitch.target
        self.point(self.play.view.aim_view(self.app.size).project((x, y, 0)))
        self.until(lambda: at_bat.phase is Phase.PITCH)
        to_go = on_time_press(at_bat.pitch, at_bat.tuning.batting) - at_bat.time
        at, control = self.now + to_go + late_ms / 1000, CONTROLS[self.device]["swing"]
        self.send(ButtonEvent(at, control, True), ButtonEvent(at + 0.01, control, False))
        self.until(lambda: at_bat.play)
        return at_bat.play

    def finish_round(self, late_ms=0):
        """Swings at everything, and skips what can be skipped."""
        play = self.play
        while self.page is play:
            if self.phase is Phase.WINDUP:
                self.swing(late_ms)
            self.wait(0.3)
            if self.page is play and self.phase not in (Phase.WINDUP, Phase.PITCH, Phase.READY):
                self.do("swing")
        self.wait(_SETTLES_S)
