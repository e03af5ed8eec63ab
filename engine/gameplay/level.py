"""A scene file as a running screen."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.audio.library import recordings_among
from engine.audio.mixer import Mixer
from engine.director import Screen
from engine.gameplay.ambience import AmbienceSystem
from engine.gameplay.animation import AnimationSystem
from engine.gameplay.follow import FollowSystem
from engine.gameplay.sound import SoundOutput, camera_of
from engine.gameplay.timer import TimerSystem
from engine.input.events import Event
from engine.model_checks import check_models
from engine.motion import MotionSystem
from engine.node import Node
from engine.physics import Hit, PhysicsSystem, raycast, show_colliders
from engine.scene.loader import SceneLoader
from engine.schedule import Schedule, System
from engine.ui.menu import Menu
from engine.ui.painter import Painter
from engine.values import Vec3
from engine.vector import Vector
from engine.view import FAR, View
from engine.world import World

if TYPE_CHECKING:
    import moderngl

    from engine.platform.game import Game
    from engine.render.renderer import Renderer

LEVEL_BINDINGS = {"quit": ("key:escape", "pad:back"), "show-colliders": ("key:f3",)}
"""The actions that a level answers itself. A game may bind them to other controls, or to none."""


def check_systems(systems: Sequence[object]) -> None:
    """Raises TypeError for what is not a class of system. Each level makes its own instances."""
    for system in systems:
        if not (isinstance(system, type) and issubclass(system, System)):
            raise TypeError(f"give each system's class, a subclass of System, and not {system!r}")


class Level(Screen):
    """Plays one scene: its world, the game's systems and the engine's, its widgets and its sound.

    A `SceneGame` makes the first. Every `LevelSystem` has it as `self.level`.
    """

    def __init__(
        self,
        game: Game,
        loader: SceneLoader,
        scene: str | Path,
        systems: Sequence[type[System]] = (),
        mixer: Mixer | None = None,
    ) -> None:
        check_systems(systems)
        loaded = loader.load(scene)
        check_models(loaded)
        self.game, self.world = game, World()
        self.mixer = mixer or Mixer(())
        """For music: `level.mixer.loop("tune")`."""
        self._loader, self._scene, self._kinds = loader, scene, systems
        game.input.bind({**LEVEL_BINDINGS, **game.input.bindings})
        for name in recordings_among(loaded.files, loader.vocabulary.names.get("sound", ())) if mixer else ():
            self.mixer.prepare(name)
        world = self.world
        try:
            world.root.add(SoundOutput(mixer=self.mixer))
            loaded.spawn(world)
            self.painter = Painter(world)
            self.menu = Menu(self.painter, game.input)
            self.physics = PhysicsSystem(world)
            own = [kind(self) if issubclass(kind, LevelSystem) else kind(world) for kind in systems]
            self.schedule = Schedule(
                world,
                game=own,
                move=[TimerSystem(world), MotionSystem(world), AnimationSystem(world)],
                physics=[self.physics],
                camera=[FollowSystem(world)],
                sound=[AmbienceSystem(world)],
            )
            self._own = [system for system in own if isinstance(system, LevelSystem)]
            for system in self._own:
                system.start()
        except BaseException:
            world.close()
            raise

    def spawn(
        self, scene: str | Path, at: Vec3 | None = None, parent: Node | None = None, **params: object
    ) -> Node:
        """Adds a copy of a scene file, at a place in the world. Other keywords are the scene's params."""
        return self._loader.load(scene, params=params).instance(parent or self.world.root, at)

    def change_to(self, scene: str | Path, *systems: type[System]) -> None:
        """Leaves for a new level: with these systems, or else with the same ones again."""
        following = Level(self.game, self._loader, scene, systems or self._kinds, self.mixer)
        self.game.director.replace(following)
        # The new level runs in this very frame, and must not answer the press that brought it.
        self.game.input.start_frame()

    def restart(self) -> None:
        """Plays this scene again, as its files now are."""
        self.change_to(self._scene)

    @property
    def view(self) -> View:
        """From the oldest visible `Camera`. A scene with none is seen from above and in front."""
        if (camera := camera_of(self.world)) is not None:
            return View.of(camera, self.game.size)
        width, height = self.game.size
        return View((0, 6, 10), (0, 0, 0), 45, 0.3, max(width, 1) / max(height, 1))

    def under_pointer(self, layers: Collection[str] = ()) -> Hit | None:
        """The collider that the mouse is over, and the point on it."""
        if (pointer := self.game.input.pointer) is None:
            return None
        view = self.view
        return raycast(self.world, view.eye, view.eye + Vector(*view.ray(pointer)) * FAR, layers=layers)

    def handle(self, event: Event) -> None:
        if event.pressed("quit"):
            self.game.quit()
        elif event.pressed("show-colliders"):
            show_colliders(self.world)
        else:
            self.menu.handle(event)
            for system in self._own:
                system.handle(event)

    def update(self, now: float, dt: float) -> None:
        self.schedule.run(dt, self.game.between)
        self.painter.paint(self.game.size)
        self.menu.update(now)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.world, self.view, target)
        renderer.draw_widgets(self.painter, target)

    def close(self) -> None:
        self.world.close()


class LevelSystem(System):
    """A system of a `SceneGame`. Beside `self.world`, it has `self.level` and `self.input`."""

    def __init__(self, level: Level) -> None:
        super().__init__(level.world)
        self.level, self.input = level, level.game.input

    def start(self) -> None:
        """Runs once, when the scene is there: find nodes, connect signals and start timers."""

    def handle(self, event: Event) -> None:
        """Takes each event, even while `level.schedule.paused`."""
