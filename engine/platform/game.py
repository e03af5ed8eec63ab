"""The frame loop."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from engine.closeable import Closeable
from engine.director import Director, Screen
from engine.files.saved import SavedValues
from engine.input.controls import Bindings, device_of, plain_label
from engine.input.events import Event, StickEvent
from engine.input.state import Input
from engine.platform.garbage import Collector
from engine.platform.governor import Governor
from engine.platform.host import Host
from engine.platform.pacing import Pacer
from engine.render.quality import FULL_SCALES, Quality, chosen_quality
from engine.render.renderer import Renderer
from engine.ui.error_panel import ErrorPanel

if TYPE_CHECKING:
    from engine.debugger import Debugger

LONGEST_STEP_S = 0.1
_AWAKE_S = 1.0
"""An idle screen runs at full rate for this long after input, so what the input set moving can finish."""
_POLL_GAP_S = 0.0003


class Game(Closeable):
    """Runs a stack of screens in a window. Close it, or use `with`; the window is its maker's to close."""

    def __init__(
        self,
        window: Host,
        bindings: Bindings | None = None,
        quality: Quality | None = None,
        fps: float | None = None,
    ) -> None:
        self.window = window
        self.input = Input(bindings)
        self.director = Director()
        self.saved = SavedValues()
        """What outlasts a level. `SceneGame.play` gives it a file, so that it outlasts the program too."""
        self.renderer: Renderer | None = None
        self.chosen_quality = quality
        """None leaves it to the best that the machine can hold. A change waits until nothing is `in_play`."""
        self.in_play = False
        """A screen sets this in each update in which a stall would do harm."""
        self.debugger: Debugger | None = None
        self.now = self._woken_at = self._polled_at = window.now()
        """The instant up to which input has been handled."""
        self._pacer = Pacer(window, fps)
        self._governor = Governor(window.gl.info["GL_RENDERER"] if window.gl else "")
        self._build_renderer()

    @property
    def size(self) -> tuple[int, int]:
        return self.window.size

    @property
    def running(self) -> bool:
        return bool(self.director.screens) and not self.window.closing

    @property
    def idle(self) -> bool:
        return self.window.hidden or (self.director.idle and self.now > self._woken_at + _AWAKE_S)

    def run(self, screen: Screen | None = None) -> None:
        """Puts a screen on top, if given one. Returns when the stack is empty or the window is closed."""
        if screen is not None and screen is not self.director.top:
            self.director.push(screen)
        with Collector() as collector:
            while self.running:
                self.frame()
                collector.after_frame()

    def frame(self) -> None:
        pacer, before = self._pacer, self._workload
        pacer.start_frame(self.idle)
        self.update()
        pacer.show_previous()
        if self._workload != before:
            pacer.overlap.reconsider()
        if self.running and not self.window.hidden and (self.window.stale or not self.idle):
            self.window.stale = False
            self.draw()
            pacer.show_frame()
            if self.quality == self._governor.quality:
                self._govern(pacer.busy_s)

    def update(self) -> None:
        """Handles the input so far, and then steps the screens."""
        before, changes = self.now, self.director.changes
        self.in_play = False
        self.now, events = self.window.take_events()
        self.input.start_frame()
        for raw in events:
            for event in self.input.accept(raw):
                if self.debugger and self.debugger.take(event):
                    self.input.start_frame()  # so that no system hears of that press
                else:
                    self.handle(event)
        if not (self.debugger and self.debugger.captures_input):
            self.director.update(self.now, min(self.now - before, LONGEST_STEP_S))
        if self.director.changes != changes:
            self.stir()
        if not self.in_play and self.quality != self._wanted_quality:
            self._build_renderer()
        top = self.director.top
        if self.debugger:
            self.debugger.refresh(self.now, self.size)
            self.stir()
            top = self.debugger
        self.window.cursor = not (top is not None and top.hides_cursor) and self.input.device != "pad"
        self.window.captured = top is not None and top.captures_mouse and self.input.focused
        self.input.capture(self.window.captured)
        self.window.typing = top is not None and top.takes_text

    def handle(self, event: Event) -> None:
        # A worn stick never stops trembling.
        if not isinstance(event, StickEvent):
            self.stir()
        self.director.handle(event)

    def draw(self) -> None:
        if self.renderer is None:
            return
        draw = partial(self.director.draw, self.renderer, self.window.target)
        if self.debugger:
            self.debugger.timings.time("Drawing", draw)
            self.renderer.draw_widgets(self.debugger.painter, self.window.target)
        else:
            draw()
        if errors := self.errors():
            self._error_panel.show(errors)
            self.renderer.draw_widgets(self._error_panel, self.window.target)

    def errors(self) -> list[str]:
        """Lists what is broken, though the game runs on. They are shown over the picture."""
        return self.renderer.errors if self.renderer else []

    def toggle_debugger(self, edits: bool = True) -> None:
        """Opens or closes the live tree, the inspector and the systems' times."""
        from engine.debugger import Debugger

        if self.debugger:
            self.debugger.close()
        self.debugger = None if self.debugger else Debugger(self.input, self.window, edits)

    def stir(self) -> None:
        """Keeps an idle screen at full rate for a moment."""
        self._woken_at = self.now

    def between(self) -> None:
        """Polls for input. Call it between pieces of a frame's work, so that input is stamped on time."""
        if (now := self.window.now()) > self._polled_at + _POLL_GAP_S:
            self._polled_at = now
            self.window.poll()

    def quit(self) -> None:
        self.director.reset()

    def set_quality(self, quality: Quality | str) -> None:
        """Changes to a quality, or to `low`, `medium`, `high` or `auto` by name.

        It builds a new renderer at once, so it reloads the shaders too. If that fails, the old one stays.
        """
        self.chosen_quality = chosen_quality(quality) if isinstance(quality, str) else quality
        self._build_renderer()

    def label(self, control: str) -> str:
        """What the player calls a control: `key:w` is Z on a French keyboard, and `pad:a` may be Cross."""
        if device_of(control) == "pad" and (pad := self.input.pads.get(self.input.pad)):
            return plain_label(control, pad.family)
        return self.window.label(control)

    def prompt(self, action: str) -> str:
        """The label of an action's control on the device in the player's hands. Empty if it has none."""
        device = self.input.device
        controls = sorted(
            self.input.controls(action),
            key=lambda each: (device_of(each) != device, device_of(each) == "pad"),
        )
        return self.label(controls[0]) if controls else ""

    def close(self) -> None:
        try:
            if self.debugger:
                self.toggle_debugger()
            if "_error_panel" in vars(self):
                self._error_panel.world.close()
            self.director.close()
        finally:
            if self.renderer is not None:
                self.renderer.release()
                self.renderer = None
            self.saved.save()

    @cached_property
    def _error_panel(self) -> ErrorPanel:
        return ErrorPanel()

    @property
    def _wanted_quality(self) -> Quality:
        return self.chosen_quality or self._governor.quality

    @property
    def _workload(self) -> object:
        """Changes when frames are likely to take a different time."""
        return self.director.changes, self.in_play, self.quality, self.window.size, self.window.refresh_s

    def _govern(self, busy_s: float) -> None:
        moving = bool(self.renderer and self.renderer.camera_moving)
        if self.chosen_quality is None:
            self._governor.record(busy_s, self.window.now() - self.now, self._pacer.frame_s, moving)
        if self.renderer:
            self.renderer.scene_scales = (
                self._governor.scene_scales if self.chosen_quality is None else FULL_SCALES
            )

    def _build_renderer(self) -> None:
        if self.window.gl is not None:
            renderer = Renderer(self.window.gl, self._wanted_quality, self.between, self.window.finish)
            if self.renderer is not None:
                try:  # now, so that a broken shader leaves the last renderer in use
                    renderer.link_shaders()
                except BaseException:
                    renderer.release()
                    raise
                self.renderer.release()
            self.renderer = renderer
        self.quality: Quality = self._wanted_quality
