"""Fireflies: a small game on the engine alone. From the checkout, run `python examples/fireflies/game.py`."""

import math
import sys
from pathlib import Path

import moderngl

from engine import actions, motion, visuals
from engine.component import Component
from engine.director import Screen
from engine.errors import UserError
from engine.input.events import Event
from engine.node import Node
from engine.particles import emit
from engine.platform.game import Game
from engine.platform.window import Window
from engine.render.renderer import Renderer
from engine.scene.loader import SceneLoader
from engine.scene.vocabulary import Vocabulary
from engine.schedule import Schedule, System
from engine.signals import Signal
from engine.ui import widgets
from engine.ui.painter import Painter
from engine.values import Length, Speed
from engine.view import View
from engine.world import World

CAUGHT = Signal[Node]("caught", "A firefly was caught.")
ALL_CAUGHT = Signal[None]("all_caught", "So was the last one.")


class Catcher(Component):
    """The player."""

    moves = True
    speed: Speed = 5
    reach: Length = 1
    roams: Length = 8
    """How far from the middle of the island it may go."""


class WalkSystem(System):
    def __init__(self, world: World, game: Game) -> None:
        super().__init__(world)
        self._input = game.input

    def process(self, dt: float) -> None:
        right, up = self._input.vector("left", "right", "down", "up")
        if not (right or up):
            return
        heading = math.atan2(right, -up)
        for _, (node, catcher) in self.world.query(Node, Catcher):
            x, y, z = motion.shifted(
                node.transform.position, (math.sin(heading), 0, math.cos(heading)), catcher.speed * dt
            )
            past_the_edge = max(1, math.hypot(x, z) / catcher.roams)
            node.transform.position = x / past_the_edge, y, z / past_the_edge
            node.transform.rotation = 0, math.degrees(heading), 0


class CatchSystem(System):
    def process(self, dt: float) -> None:
        for _, (node, catcher) in self.world.query(Node, Catcher):
            for firefly in self.world.group("fireflies"):
                if math.dist(node.global_position[::2], firefly.global_position[::2]) < catcher.reach:
                    emit(self.world, firefly[visuals.Emitter], firefly.global_position)
                    firefly.remove()
                    self.world.signals.emit(CAUGHT, firefly)
                    if not self.world.group("fireflies"):
                        self.world.signals.emit(ALL_CAUGHT, None)


class Island(Screen):
    def __init__(self, game: Game) -> None:
        vocabulary = Vocabulary()
        for module in (visuals, motion, actions, widgets, sys.modules[__name__]):
            vocabulary.add_module(module)
        self.game, self.world = game, World()
        SceneLoader(vocabulary).load(Path(__file__).with_name("island.yaml")).spawn(self.world)
        self.painter = Painter(self.world)
        self.schedule = Schedule(
            self.world,
            move=[WalkSystem(self.world, game), motion.MotionSystem(self.world)],
            catch=[CatchSystem(self.world)],
        )
        self.world.signals.connect(CAUGHT, lambda _: self._count())
        self._count()

    def handle(self, event: Event) -> None:
        if event.pressed("back"):
            self.game.quit()
        elif event.pressed("accept") and not self.world.group("fireflies"):
            self.game.director.replace(Island(self.game))

    def update(self, now: float, dt: float) -> None:
        self.schedule.run(dt, self.game.between)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.world, View.of(self.world.find("Camera"), self.game.size), target)
        renderer.draw_widgets(self.painter, target)

    def close(self) -> None:
        self.world.close()

    def _count(self) -> None:
        left = len(self.world.group("fireflies"))
        again = f"All home! {self.game.prompt('accept')} plays again"
        self.world.find("Count")[widgets.Label].text = f"Fireflies to catch: {left}" if left else again


if __name__ == "__main__":
    try:
        with Window("Fireflies") as window, Game(window) as game:
            game.run(Island(game))
    except UserError as error:
        sys.exit(str(error))
