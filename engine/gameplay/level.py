"""The level: a scene, running."""

from __future__ import annotations

import sys
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from engine.audio.library import recordings_among
from engine.audio.mixer import Mixer
from engine.closeable import Closeable
from engine.director import Screen
from engine.ecs.tree import Node
from engine.errors import UserError
from engine.files.saved import SavedValues
from engine.gameplay.plugins import ENGINE
from engine.gameplay.sound import SoundOutput, camera_of
from engine.input.events import ButtonEvent, Event
from engine.input.state import Input
from engine.maths.vector import Vector
from engine.physics import Hit, PhysicsSystem, raycast, show_colliders
from engine.plugin import Build, Plugin, systems_by_stage
from engine.render.drawn import add_passes
from engine.scene.loader import SceneLoader
from engine.scene.scene import Scene
from engine.schedule import Schedule, System
from engine.ui.menu import Menu
from engine.ui.painter import Painter
from engine.values import Vec3
from engine.view import FAR, View
from engine.world import World

if TYPE_CHECKING:
    import moderngl

    from engine.platform.game import Game
    from engine.render.renderer import Renderer

S = TypeVar("S", bound=System)


class LevelSystem(System):
    """A system that needs more than its world: it also has `self.level` and `self.input`."""

    def __init__(self, level: Level) -> None:
        super().__init__(level.world)
        self.level = level

    @property
    def input(self) -> Input:
        """The player's keys, buttons and pointer."""
        return self.level.game.input

    def start(self) -> None:
        """Runs once, when the scene is there: find nodes, connect signals and start timers."""

    def handle(self, event: Event) -> None:
        """Takes each event, even while `level.schedule.paused`."""


class ShortcutSystem(LevelSystem):
    """Quits on Esc, shows the colliders on F3 and opens the debugger on F7. A game may bind these anew."""

    def start(self) -> None:
        defaults = {
            "quit": ("key:escape", "pad:back"),
            "show-colliders": ("key:f3",),
            "debugger": ("key:f7",),
        }
        self.input.bind({**defaults, **self.input.bindings})

    def handle(self, event: Event) -> None:
        if event.pressed("quit"):
            self.level.game.quit()
        elif event.pressed("show-colliders"):
            show_colliders(self.world)
        elif event.pressed("debugger") and not getattr(sys, "frozen", False):  # not for a download's players
            self.level.game.toggle_debugger()


DEFAULT_PLUGINS = (*ENGINE, Plugin("shortcuts", systems={"game": [ShortcutSystem]}))
"""What a `SceneGame` has before any plugin of its own."""


def check_systems(systems: Sequence[object]) -> None:
    """Checks that systems are classes, since each level makes its own instances. Raises TypeError."""
    for system in systems:
        if not (isinstance(system, type) and issubclass(system, System)):
            raise TypeError(f"give each system's class, a subclass of System, and not {system!r}")


class Level(Screen, Closeable):
    """Runs one scene: its world, its plugins' systems, its widgets and its sound.

    `systems` run in the stage `game`. With no `game` it has no input, and its maker steps and draws it.
    Only the given `stages` start at once; `wire` starts more. A `world` that is given is not closed.
    """

    def __init__(
        self,
        game: Game | None,
        loader: SceneLoader,
        scene: str | Path | Scene | None,
        systems: Sequence[type[System]] = (),
        mixer: Mixer | None = None,
        *,
        plugins: Sequence[Plugin] = DEFAULT_PLUGINS,
        stages: Collection[str] | None = None,
        world: World | None = None,
    ) -> None:
        check_systems(systems)
        self.loader, self.plugins = loader, plugins
        self.scene = loader.load(scene) if isinstance(scene, str | Path) else scene
        self.camera: Node | None = None
        """What it is seen from. With None, that is its oldest visible `Camera`."""
        self._table = systems_by_stage([*plugins, Plugin("the game", systems={"game": systems})])
        self._runs_in, self._kinds, self._owns_world = game, systems, world is None
        self._built: dict[Build, System] = {}
        self._listeners: list[LevelSystem] = []
        self._first_widgets: set[Node] | None = None
        self.world = world or World()
        self.schedule = Schedule(self.world)
        self.mixer = mixer or Mixer(())
        """For music: `level.mixer.loop("tune")`."""
        try:
            add_passes(self.world, [each for plugin in plugins for each in plugin.passes])
            if mixer:
                self.play_through(mixer)
            if self.scene:
                self.scene.spawn(self.world)
            self.wire(*(self._table if stages is None else stages))
        except BaseException:
            Level.close(self)
            raise

    @property
    def game(self) -> Game:
        """The loop that it runs in. Raises UserError if it has none."""
        if self._runs_in is None:
            raise UserError("this level runs in no game of its own, so it has no input or window")
        return self._runs_in

    @cached_property
    def painter(self) -> Painter:
        """Lays out and paints its widgets."""
        return Painter(self.world)

    @cached_property
    def menu(self) -> Menu:
        """Moves the focus among its buttons, and presses them."""
        return Menu(self.painter, self.game.input, self.game.window)

    @property
    def captures_input(self) -> bool:  # type: ignore[override]
        """Whether a `TextBox` has the keys."""
        return self.menu.typing is not None

    @property
    def physics(self) -> PhysicsSystem:
        """Says what is inside an area."""
        return self.system(PhysicsSystem)

    @property
    def saved(self) -> SavedValues:
        """What the game keeps from one run to the next, such as `saved["best"] = 12`."""
        return self.game.saved

    @property
    def view(self) -> View:
        """What the player sees, at the window's size."""
        return self.view_at(self.game.size)

    def view_at(self, size: tuple[int, int]) -> View:
        """What its camera sees in a picture of this size. With none, it is seen from above and in front."""
        if (camera := self.camera or camera_of(self.world)) is not None:
            return View.of(camera, size)
        return View((0, 6, 10), (0, 0, 0), 45, 0.3, max(size[0], 1) / max(size[1], 1))

    @property
    def stages(self) -> list[str]:
        """The names of all its stages, wired or not, in order."""
        return list(self._table)

    def wire(self, *stages: str) -> None:
        """Starts the systems of these stages. Call it once the entities that they act on are there."""
        running, known = self.schedule.stages, len(self._listeners)
        for stage, builds in self._table.items():
            if stage in stages and builds and stage not in running:
                running[stage] = [self._build(build) for build in builds]
        order = {stage: place for place, stage in enumerate(self._table)}
        self.schedule.stages = dict(sorted(running.items(), key=lambda each: order.get(each[0], len(order))))
        for system in self._listeners[known:]:
            system.start()

    def system(self, kind: type[S]) -> S:
        """Finds its running system of a class. Raises LookupError if there is none."""
        for system in self._built.values():
            if isinstance(system, kind):
                return system
        raise LookupError(f"this level runs no {kind.__name__}")

    def play_through(self, mixer: Mixer, scene: Scene | None = None) -> list[str]:
        """Makes the level heard. Returns the recordings that its scene names, which start to load."""
        self.mixer, scene = mixer, scene or self.scene
        self.world.root.add(SoundOutput(mixer=mixer))
        names = recordings_among(scene.files if scene else (), self.loader.vocabulary.names.get("sound", ()))
        for name in names:
            mixer.prepare(name)
        return names

    def spawn(
        self, scene: str | Path, at: Vec3 | None = None, parent: Node | None = None, **params: object
    ) -> Node:
        """Adds a copy of a scene file, at a place in the world. Other keywords are the scene's params."""
        return self.loader.load(scene, params=params).instance(parent or self.world.root, at)

    def change_to(self, scene: str | Path, *systems: type[System]) -> None:
        """Leaves for a new level: with these systems, or else with the same ones again."""
        game = self.game
        following = Level(game, self.loader, scene, systems or self._kinds, self.mixer, plugins=self.plugins)
        game.director.replace(following)
        # The new level runs in this very frame, and must not answer the press that brought it.
        game.input.start_frame()

    def restart(self) -> None:
        """Plays this scene again, as its files now are."""
        if self.scene:
            self.change_to(self.scene.file)

    def under_pointer(self, layers: Collection[str] = ()) -> Hit | None:
        """Finds the collider that the mouse is over, and the point on it."""
        if (pointer := self.game.input.pointer) is None:
            return None
        start = (view := self.view).ray_start(pointer)
        return raycast(self.world, start, start + Vector(*view.ray(pointer)) * FAR, layers=layers)

    def handle(self, event: Event) -> None:
        if not self._is_for_play(event):
            self.menu.handle(event)
        for system in self._listeners:
            system.handle(event)

    def update(self, now: float, dt: float) -> None:
        if self._first_widgets is None:
            self.game.input.polled.clear()
        self.schedule.run(dt, self.game.between)
        self.painter.refresh(self.game.size)
        if self._first_widgets is None:
            self._first_widgets = {*self.painter.rects}
        self.menu.update(now)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.world, self.view_at(target.viewport[2:]), target)
        renderer.draw_widgets(self.painter, target)

    def close(self) -> None:
        if self._owns_world:
            self.world.close()
        elif "painter" in vars(self):
            self.painter.close()

    def _is_for_play(self, event: Event) -> bool:
        """Whether a press such as Space is the level's own, and must not also choose a button of its HUD."""
        if not (isinstance(event, ButtonEvent) and event.pressed("accept")) or self.schedule.paused:
            return False
        in_hud = self.menu.focus in (self._first_widgets or ()) and not self.menu.typing
        own = {event.control, *event.actions} - {"accept"}
        return in_hud and event.control != "mouse:left" and not own.isdisjoint(self.game.input.polled)

    def _build(self, build: Build) -> System:
        if build not in self._built:
            takes_level = isinstance(build, type) and issubclass(build, LevelSystem)
            self._built[build] = system = build(self if takes_level else self.world)
            if isinstance(system, LevelSystem):
                self._listeners.append(system)
        return self._built[build]
