"""A window that is not there, for tests and pictures."""

import moderngl

from engine.input.events import Event
from engine.platform.host import Host
from engine.render.context import Resources, headless_context


class VirtualWindow(Host):
    """Stands in for a `Window` where there is no display.

    Its clock moves only when something waits. It has GL only if it `draws`.
    """

    def __init__(self, size: tuple[int, int] = (1280, 720), draws: bool = False) -> None:
        super().__init__(size)
        self.clipboard = ""
        self._now = 0.0
        self._events: list[Event] = []
        self._resources, self._picture = Resources(), Resources()
        self._target: moderngl.Framebuffer | None = None
        if draws:
            self.gl = self._resources.own(headless_context())
            self._resources.own(self._picture)

    @property
    def target(self) -> moderngl.Framebuffer:
        if self.gl is None:
            raise RuntimeError("this window was made with draws=False")
        if self._target is None or self._target.size != self.size:
            self._picture.release()
            gl, own = self.gl, self._picture.own
            self._target = own(
                gl.framebuffer(own(gl.renderbuffer(self.size)), own(gl.depth_renderbuffer(self.size)))
            )
        return self._target

    @property
    def has_events(self) -> bool:
        return any(event.time <= self._now for event in self._events)

    def send(self, event: Event) -> None:
        """The event arrives when the clock reaches its time."""
        self._events.append(event)

    def now(self) -> float:
        return self._now

    def poll(self) -> None:
        pass

    def wait(self, seconds: float) -> None:
        self._now += seconds

    def take_events(self) -> tuple[float, list[Event]]:
        due = [event for event in self._events if event.time <= self._now]
        self._events = [event for event in self._events if event.time > self._now]
        return self._now, sorted(due, key=lambda event: event.time)

    def copy(self, text: str) -> None:
        self.clipboard = text

    def paste(self) -> str:
        return self.clipboard

    def present(self) -> None:
        pass

    def close(self) -> None:
        self._resources.release()
