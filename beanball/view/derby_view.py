"""The picture of a round: its park, cast, cameras and HUD."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from beanball.content import Content
from beanball.derby import Derby
from beanball.derby.wiring import HEADLESS
from beanball.view.ballpark import Ballpark
from beanball.view.cast import spawn_cast, spawn_live_camera, spawn_moving
from components.ball import BallScenes, BallShadow
from components.exercise import Exercise
from components.hud import AimHelper, Hud
from components.preferences import Preferences
from components.show_signals import hit_stop
from engine import Sightlines, View
from engine.ui.painter import CANVAS
from rules.flight import would_leave
from rules.specs import ParkSpec
from rules.swing import Hit

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

_COMPARED_PARKS = 5
_PRACTICE_HIT = Hit((0, 1, 0), mph=110, launch=28, direction=0)


class DerbyView:
    """Shows a round: it spawns the scenery, the cast and the HUD. Make it before the derby's first frame."""

    def __init__(
        self, content: Content, derby: Derby, preferences: Preferences | None = None, caption: str = ""
    ) -> None:
        self._level, self.world = derby, (world := derby.world)
        setup, load = derby.at_bat.setup, content.loader.load
        self.park = Ballpark(content, None, preferences, world, setup.park)
        derby.camera = spawn_live_camera(content, self.park.camera("batter"))
        self.park.root.add(Sightlines(root=self.park.root))
        spawn_cast(content, setup, world)
        spawn_moving(load("show.yaml"), "Show", world.root).find("BallShadow").add(BallShadow())
        world.single(BallScenes).skin = load("ball.yaml")

        plate, hud = load("aim.yaml").spawn(world, "Plate"), load("hud.yaml").spawn(world, "Hud")
        plate.add(AimHelper(view=self.aim_view((int(CANVAS[0]), int(CANVAS[1])))))

        def rehearsed(park: ParkSpec) -> ParkSpec:
            """Walls and solids work things out when first asked, which would fall on a contact's frame."""
            would_leave(_PRACTICE_HIT, park, content.tuning.flight)
            return park

        parks: Iterable[ParkSpec] = map(rehearsed, islice(content.parks, _COMPARED_PARKS))
        if content.modified:  # a mod may have broken one, which must stop a round before it opens
            parks = list(parks)
        self._hud = hud.add(Hud(parks=parks, caption=caption))
        self._overlays = plate, hud
        world.signals.connect(hit_stop, derby.hit_stop)
        self.painter = self._hud.painter = derby.painter

        derby.wire(*(stage for stage in derby.stages if stage not in (*HEADLESS, "sound")))
        rehearsed(setup.park)

    @property
    def preferences(self) -> Preferences:
        return self.world.single(Preferences)

    @preferences.setter
    def preferences(self, preferences: Preferences) -> None:
        self.world.root.add(preferences)

    @property
    def purse(self) -> int:
        """The coins held before this round."""
        return self._hud.purse

    @purse.setter
    def purse(self, coins: int) -> None:
        self._hud.purse = coins

    @property
    def hud_visible(self) -> bool:
        return self._overlays[0].visible

    @hud_visible.setter
    def hud_visible(self, visible: bool) -> None:
        for node in self._overlays:
            node.visible = visible

    @property
    def prompts(self) -> bool:
        """Whether the batter's keys are shown. Nobody who only watches needs them."""
        return self._hud.prompts

    @prompts.setter
    def prompts(self, shown: bool) -> None:
        self._hud.prompts = shown

    def coach(self, text: str | None, exercise: Exercise | None = None) -> None:
        """Shows a line of advice and where an exercise stands, or takes them away."""
        self._hud.advice, hud = text or "", self._overlays[1]
        if exercise is None:
            hud.discard(Exercise)
        elif exercise != hud.get(Exercise):
            hud.add(exercise)

    def view(self, size: tuple[int, int]) -> View:
        """What the live camera sees."""
        return self._level.view_at(size)

    def aim_view(self, size: tuple[int, int]) -> View:
        """The batter's camera, which never shakes. The pointer becomes an aim through this."""
        # The live camera takes only its place, its target and its angle of view.
        view = self.park.view("batter", size)
        return replace(view, orthographic=None, up=None) if view.orthographic or view.up else view

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        self._level.draw(renderer, target)

    def close(self) -> None:
        self.painter.close()
