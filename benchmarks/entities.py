"""Many nodes, driven by the tutorial's plain names, against Godot 3 and Panda3D in a 1280x720 window.

Godot is Debian's `godot3-runner`, running entities.gd on GLES2, the quicker of its two renderers here.
Panda3D is in the `peers` dependency group.
"""

import json
import math
import os
import shutil
import subprocess
import tempfile
import time
from collections import deque
from collections.abc import Callable
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks._tools import apart, ms, private_display, quietly, without_rasteriser
from engine import (
    Animation,
    AnimationClip,
    Camera,
    Collider,
    Environment,
    Keyframe,
    Level,
    Mesh,
    Node,
    SceneLoader,
    Transform,
    Vector,
    World,
    raycast,
)
from engine.gameplay.level import DEFAULT_PLUGINS
from engine.plugin import vocabulary_of

_SIZE = (1280, 720)
_WIDTH, _FOV = 0.6, 45
_WARM_UP, _FRAMES, _RUNS = 10, 100, 3
_GREY = 0.41, 0.41, 0.41

Homes = list[tuple[float, float, float]]
Frame = Callable[[float], object]
Job = Callable[[World, Homes], Frame]


class Times(NamedTuple):
    """Milliseconds a frame."""

    wall: float
    cpu: float
    """Of the main thread."""


def _homes(count: int) -> Homes:
    """Each node's x and y in a square wall, and a phase."""
    side = math.ceil(math.sqrt(count))
    places = (divmod(number, side) for number in range(count))
    return [(x - side / 2, y - side / 2, 0.37 * x + 0.11 * y) for x, y in places]


def _distance(count: int) -> float:
    """From here the wall fills the picture's height."""
    return 1.3 * math.sqrt(count)


def _box(world: World, home: tuple[float, float, float], glow: float = 0) -> Node:
    return world.spawn(Transform(position=(home[0], home[1], 0)), Mesh(size=(_WIDTH,) * 3, glow=glow, haze=0))


def churn(world: World, homes: Homes) -> Frame:
    nodes, places = deque(_box(world, home) for home in homes), cycle(homes)

    def frame(dt: float) -> None:
        for _ in range(len(nodes) // 100):
            nodes.popleft().remove()
            nodes.append(_box(world, next(places)))
        step = Vector(0, 0.1 * dt, 0)
        for node in nodes:
            node.position += step

    return frame


def keyframes(world: World, homes: Homes) -> Frame:
    keys = tuple(Keyframe(at=at, position=(0, height, 0)) for at, height in ((0, 0), (1, 1), (2, 0)))
    clips = {"bob": AnimationClip(keys=keys, loop=True)}
    for *_, phase in homes:
        world.spawn(Animation(clips=clips, playing="bob", speed=1 + phase / 100))
    return lambda _: None


def keyed_meshes(world: World, homes: Homes) -> Frame:
    frame = keyframes(world, homes)
    for _, (node, _animation) in world.query(Node, Animation):
        node.add(Mesh(size=(_WIDTH,) * 3))
    return frame


def colours(world: World, homes: Homes) -> Frame:
    meshes = [_box(world, home)[Mesh] for home in homes]

    def frame(_: float) -> None:
        red = world.time % 1
        for mesh in meshes:
            mesh.color = red, 0.5, 0.5

    return frame


def cubes(world: World, homes: Homes) -> Frame:
    nodes = [(_box(world, home, glow=1), *home) for home in homes]

    def frame(_: float) -> None:
        now = world.time
        for node, x, y, phase in nodes:
            node.position = x, y + math.sin(now + phase), 0

    return frame


def rays(world: World, homes: Homes) -> Frame:
    for x, y, _ in homes:
        world.spawn(Transform(position=(x, y, 0)), Collider(shape="box", size=(_WIDTH,) * 3))
    return lambda _: [raycast(world, (x, y, 5), (x + math.sin(lean), y, -5)) for x, y, lean in homes]


def _timed(frame: Callable[[], object], frames: int) -> Times:
    for _ in range(_WARM_UP):
        frame()
    cpu, stamps = time.thread_time(), [time.perf_counter()]
    for _ in range(frames):
        frame()
        stamps.append(time.perf_counter())
    return Times(ms(np.diff(stamps).tolist()), (time.thread_time() - cpu) / frames * 1000)


def _ours(job: Job, count: int, frames: int) -> Times:
    """A level with all of the engine's plugins, as a `SceneGame` has."""
    from engine.platform.game import Game
    from engine.platform.garbage import Collector
    from engine.platform.window import Window
    from engine.render.quality import QUALITIES

    with Window("Entities", _SIZE) as window, Game(window, quality=QUALITIES["low"]) as game:
        window.vsync = False
        game.director.push(level := Level(game, SceneLoader(vocabulary_of(DEFAULT_PLUGINS), []), None))
        level.world.spawn(Environment(sky=_GREY, horizon=_GREY, sun_glare=0))
        level.world.spawn(Transform(position=(0, 0, _distance(count))), Camera(fov=_FOV))
        work = job(level.world, _homes(count))

        def frame() -> None:
            work(1 / 60)
            game.frame()
            collector.after_frame()

        with Collector() as collector:
            return _timed(frame, frames)


def _godot(job: Job, count: int, frames: int) -> Times:
    given = {"job": job.__name__, "count": count, "homes": _homes(count), "distance": _distance(count)}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(Path(__file__).with_suffix(".gd"), folder)
        Path(folder, "project.godot").touch()
        Path(folder, "job.json").write_text(
            json.dumps(given | {"width": _WIDTH, "warm_up": _WARM_UP, "frames": frames})
        )
        options = f"--audio-driver Dummy --video-driver GLES2 --resolution {_SIZE[0]}x{_SIZE[1]}"
        command = ["godot3-runner", *options.split(), "--script", "entities.gd"]
        subprocess.run(
            command,
            cwd=folder,
            env=os.environ | {"HOME": folder},
            capture_output=True,
            check=False,
            timeout=60,
        )
        stamps, cpu = json.loads(Path(folder, "times.json").read_text())
    return Times(ms(np.diff(stamps).tolist()), cpu / frames * 1000)


def _panda3d(count: int, frames: int) -> Times:
    quietly()
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import NodePath, loadPrcFileData

    loadPrcFileData("", f"win-size {_SIZE[0]} {_SIZE[1]}\nsync-video false\naudio-library-name null")
    base = ShowBase()
    base.disableMouse()
    base.camera.setPos(0, -_distance(count), 0)
    base.camLens.setMinFov(_FOV)
    model = NodePath("model")
    base.loader.loadModel("models/box").reparentTo(model)
    model.setScale(_WIDTH)
    model.flattenStrong()
    base.render.setTextureOff(1)
    nodes = [(model.find("**/+GeomNode").copyTo(base.render), *home) for home in _homes(count)]

    def frame() -> None:
        now = time.perf_counter()
        for node, x, y, phase in nodes:
            node.setPos(x, 0, y + math.sin(now + phase))
        base.taskMgr.step()

    return _timed(frame, frames)


def _compare(job: Job, count: int, whole: bool = False) -> str:
    """The engines take turns, and each keeps its best run."""
    frames = _FRAMES // 4 if whole else _FRAMES
    runners: list[tuple[str, Callable[[], Times]]] = [("ours", lambda: apart(_ours, job, count, frames))]
    if shutil.which("godot3-runner"):
        runners += [("Godot", lambda: _godot(job, count, frames))]
    if whole and find_spec("panda3d"):
        runners += [("Panda3D", lambda: apart(_panda3d, count, frames))]
    best: dict[str, float] = {}
    for name, run in runners * _RUNS:
        times = run()
        best[name] = min(best.get(name, math.inf), times.wall if whole else times.cpu)
    ours = best.pop("ours")
    peers = [f"{name} {theirs:.3g} ms ({theirs / ours:.2f}x)" for name, theirs in best.items()]
    return "; ".join([f"{ours:.3g} ms", *(peers or ["no peer is installed"])])


def measure() -> list[tuple[str, str]]:
    """CPU time a frame with the rasteriser off, and then whole frames with it on."""
    with private_display():
        with without_rasteriser():
            rows = [
                ("2,000 meshes moved, with 20 spawned and 20 removed", _compare(churn, 2000)),
                ("1,000 nodes playing keyframes", _compare(keyframes, 1000)),
                ("The same with a mesh on each", _compare(keyed_meshes, 1000)),
                ("One node playing keyframes, which is the least that a frame costs", _compare(keyframes, 1)),
                ("2,000 meshes changing colour", _compare(colours, 2000)),
                ("1,000 rays among 1,000 boxes", _compare(rays, 1000)),
            ]
        return [*rows, ("A whole frame of 10,000 moving cubes", _compare(cubes, 10_000, whole=True))]
