"""What is behind the menus: a park, with somebody on its mound."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from beanball.app.shell import App
from beanball.mods.folders import SCENES
from components.palette import NAVY
from engine import Box, Level, Node, Panel, Screen, System, View
from rules.specs import BatterSpec, ParkSpec, PitcherSpec

if TYPE_CHECKING:
    import moderngl

    from beanball.view.ballpark import Ballpark
    from engine import Renderer

_SETTLES_S = 0.3
"""A park is built once the player has stopped on it for this long, so that paging through them is quick."""
_FADE_S = 0.4
_POSER_SIZE = 1.35
_AWAY, _FOV = 8.6, 30


def mound_view(app: App, time: float, across: float = 0.76) -> View:
    """Whoever is on the mound stands this share of the way across the picture, with the outfield behind."""
    from beanball.view.cast import MOUND

    aspect = max(app.size[0], 1) / max(app.size[1], 1)
    width = 2 * _AWAY * math.tan(math.radians(_FOV / 2)) * max(aspect, 16 / 9)
    from_the_right = (1 - across) * width * (16 / 9) / max(aspect, 16 / 9)
    x, (_, _, z) = from_the_right - width / 2, MOUND
    # At `low`, only a camera that rests has a sharp picture.
    drift = 0 if app.settings.reduced_motion or not app.quality.samples else 0.35 * math.sin(time / 4)
    return View((x + drift, 1.2, z + _AWAY), (x, 1.3, z), _FOV, 0.5, aspect)


class Backdrop(Screen):
    """Draws a park behind the menus, with a batter or a pitcher on its mound.

    A `park` of None is the default one. Made with None, it lets a frame be shown before it loads anything,
    and then fades the park in.
    """

    def __init__(
        self, app: App, park: ParkSpec | None, who: BatterSpec | PitcherSpec, across: float = 0.76
    ) -> None:
        self._app, self._across = app, across
        self._park: Ballpark | None = None
        self._poser: tuple[BatterSpec | PitcherSpec, Node, System] | None = None
        self._wanted, self._waited = (park, who), 0.0
        self._holds_back = park is None
        self._curtain = Level(None, app.content.loader, None, plugins=())
        self._cloth = Panel(color=NAVY, radius=0, opacity=float(park is None))
        self._curtain.world.spawn("Curtain", Box(fill=True), self._cloth)

    @property
    def idle(self) -> bool:  # type: ignore[override]
        return not self._app.input.focused and not self._cloth.opacity

    def show(self, park: ParkSpec | None, who: BatterSpec | PitcherSpec) -> None:
        if (park, who) != self._wanted:
            self._wanted, self._waited = (park, who), 0.0

    def update(self, now: float, dt: float) -> None:
        self._app.sound.music("title")
        if self._holds_back:
            self._holds_back = False
            return
        from beanball.view.ballpark import Ballpark
        from beanball.view.cast import MOUND, add_poser

        content, who = self._app.content, self._wanted[1]
        park = self._wanted[0] or content.parks.spec()
        self._waited += dt
        if self._park is None or (self._park.spec != park and self._waited > _SETTLES_S):
            self._close_park()
            self._park = Ballpark(content, content.parks.scene_of(park), self._app.preferences)
        if self._poser is None or self._poser[0] != who:
            if self._poser is not None:
                self._poser[1].remove()
            body, system = add_poser(content, who, self._park.world)
            body.transform.position, body.transform.scale = MOUND, (_POSER_SIZE,) * 3
            body.transform.rotation = 0, -20, 0
            self._poser = who, body, system
        self._park.update(dt)
        self._poser[2].process(dt)
        self._cloth.opacity = max(self._cloth.opacity - dt / _FADE_S, 0)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        if self._park is None:
            target.clear(*NAVY, 1)
            return
        world = self._park.world
        renderer.draw(world, mound_view(self._app, world.time, self._across), target)
        if self._cloth.opacity:
            renderer.draw_widgets(self._curtain.painter, target)

    def rest(self) -> None:
        """Frees the park until the next update, unless an author might break its files meanwhile."""
        park, content = self._wanted[0], self._app.content
        if not content.mods and (park is None or content.parks.file_of(park).is_relative_to(SCENES)):
            self._close_park()

    def close(self) -> None:
        self._close_park()
        self._curtain.close()

    def _close_park(self) -> None:
        if self._park is not None:
            self._park.close()
        self._park = self._poser = None
