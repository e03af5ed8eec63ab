"""10,000 shapes, each a node that Python moves every frame, in a 1280x720 window. The whole frame is timed.

The peers are the `peers` dependency group. Ursina needs Python 3.12.
"""

import math
import time
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec

from benchmarks._tools import apart, ms, private_display, quietly, without_rasteriser

_SIDE = 100
_SIZE = (1280, 720)
_WIDTH = 0.6
_DISTANCE, _FOV = 130, 45
_FRAMES = 25
_GREY = 0.41, 0.41, 0.41
_HOMES = [(x - _SIDE / 2, y - _SIDE / 2, 0.37 * x + 0.11 * y) for x in range(_SIDE) for y in range(_SIDE)]
"""Each shape's place in a wall that fills the picture's height, and the phase of its bobbing."""


def _time_frames(frame: Callable[[], object]) -> float:
    times = []
    for _ in range(5 + _FRAMES):
        start = time.perf_counter()
        frame()
        times.append(time.perf_counter() - start)
    return ms(times[5:])


def _ours(cubes: bool) -> float:
    import moderngl

    from engine.component import Component
    from engine.director import Screen
    from engine.platform.game import Game
    from engine.platform.window import Window
    from engine.render.quality import QUALITIES
    from engine.render.renderer import Renderer
    from engine.schedule import Schedule, System
    from engine.transform import Transform
    from engine.view import View
    from engine.visuals import Environment, Mesh
    from engine.world import World

    class Bob(Component):
        home: tuple[float, float, float]

    class BobSystem(System):
        def process(self, dt: float) -> None:
            now = time.perf_counter()
            for _, (transform, bob) in self.world.query(Transform, Bob):
                x, y, phase = bob.home
                transform.position = x, y + math.sin(now + phase), 0

    class Wall(Screen):
        def update(self, now: float, dt: float) -> None:
            schedule.run(dt, game.between)

        def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
            renderer.draw(world, View((0, 0, _DISTANCE), (0, 0, 0), _FOV, 1, _SIZE[0] / _SIZE[1]), target)

    with (
        Window("Entities", _SIZE) as window,
        Game(window, quality=QUALITIES["low"]) as game,
        World() as world,
    ):
        window.vsync = False
        world.spawn("Backdrop", Environment(sky=_GREY, horizon=_GREY, sun_glare=0))
        for number, home in enumerate(_HOMES):
            mesh = Mesh(shape="box" if cubes else "plane", size=(_WIDTH,) * 3, glow=1, haze=0)
            world.spawn(str(number), Transform(rotation=(90, 0, 0)), mesh, Bob(home=home))
        schedule = Schedule(world, move=[BobSystem(world)])
        game.director.push(Wall())
        return _time_frames(game.frame)


def _panda3d(cubes: bool) -> float:
    quietly()
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import CardMaker, NodePath, loadPrcFileData

    loadPrcFileData("", f"win-size {_SIZE[0]} {_SIZE[1]}\nsync-video false\naudio-library-name null")
    base = ShowBase()
    base.disableMouse()
    base.camera.setPos(0, -_DISTANCE, 0)
    base.camLens.setMinFov(_FOV)
    model = NodePath("model")
    (base.loader.loadModel("models/box") if cubes else NodePath(CardMaker("card").generate())).reparentTo(
        model
    )
    model.setScale(_WIDTH)
    model.flattenStrong()
    base.render.setTextureOff(1)
    nodes = [(model.find("**/+GeomNode").copyTo(base.render), *home) for home in _HOMES]

    def frame() -> None:
        now = time.perf_counter()
        for node, x, y, phase in nodes:
            node.setPos(x, 0, y + math.sin(now + phase))
        base.taskMgr.step()

    return _time_frames(frame)


def _ursina(cubes: bool) -> float:
    quietly()
    from ursina import Entity, Ursina, camera

    app = Ursina(size=_SIZE, vsync=False, development_mode=False, fullscreen=False)
    camera.position = 0, 0, -_DISTANCE
    camera.perspective_lens.setMinFov(_FOV)
    entities = [(Entity(model="cube" if cubes else "quad", scale=_WIDTH), *home) for home in _HOMES]

    def frame() -> None:
        now = time.perf_counter()
        for entity, x, y, phase in entities:
            entity.position = x, y + math.sin(now + phase), 0
        app.step()

    return _time_frames(frame)


def _compare(cubes: bool) -> str:
    ours = apart(_ours, cubes)
    figures = [f"{ours:.1f} ms"]
    for name, peer in (("Panda3D", _panda3d), ("Ursina", _ursina)):
        if find_spec(name.lower()) is None:
            figures.append(f"{name} is not installed")
        else:
            theirs = apart(peer, cubes)
            figures.append(f"{name} {version(name)} {theirs:.0f} ms ({theirs / ours:.1f}x)")
    return "; ".join(figures)


def measure() -> list[tuple[str, str]]:
    """All three draw flat white shapes on grey."""
    with private_display():
        rows = [
            (f"A whole frame of {len(_HOMES):,} moving squares", _compare(cubes=False)),
            ("The same with cubes", _compare(cubes=True)),
        ]
        with without_rasteriser():
            return [*rows, ("Cubes, less the work that a graphics card would do", _compare(cubes=True))]
