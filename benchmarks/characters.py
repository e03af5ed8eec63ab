"""100 skinned characters, each at its own place in a walk, in a 1280x720 window: CPU time for a whole frame.

Panda3D, from the `peers` dependency group, gets the same triangles, weights and keys as an `Actor`. Both
light each vertex by one sun, blend between keys, and draw no shadows or outlines.
"""

import time
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import ArrayLike

from benchmarks._tools import apart, ms, private_display, quietly, without_rasteriser
from engine.geometry.geometry import NORMAL, POSITION
from tests import bean_model as bean

_SIZE, _FOV, _EYE = (1280, 720), 45, (0, 9, 15)
_PLACES = [(1.6 * (number % 10 - 4.5), 0, 1.2 * (number // 10 - 4.5)) for number in range(100)]
_STEP = 1 / 60


def _time_frames(frame: Callable[[], object]) -> float:
    times = []
    for _ in range(50):
        start = time.process_time()
        frame()
        times.append(time.process_time() - start)
    return ms(times[10:])


def _ours(folder: Path) -> float:
    import moderngl

    from engine import Environment, Mesh, MotionSystem, Transform, View, World
    from engine.director import Screen
    from engine.platform.game import Game
    from engine.platform.window import Window
    from engine.render.quality import QUALITIES
    from engine.render.renderer import Renderer

    class Parade(Screen):
        def update(self, now: float, dt: float) -> None:
            motion.process(_STEP)

        def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
            renderer.scene_scales[False] = 1
            renderer.draw(world, View(_EYE, (0, 0, 0), _FOV, 1, _SIZE[0] / _SIZE[1]), target)

    file = bean.bean(blinks=False).save(folder / "bean.glb")
    with (
        Window("Characters", _SIZE) as window,
        Game(window, quality=QUALITIES["low"]) as game,
        World() as world,
    ):
        window.vsync, motion = False, MotionSystem(world)
        world.spawn(Environment())
        for number, place in enumerate(_PLACES):
            world.spawn(Transform(place), Mesh(file=file, clip="walk", clip_phase=number / len(_PLACES)))
        game.director.push(Parade())
        return _time_frames(game.frame)


def _egg() -> str:
    """Writes the character and its walk in Panda3D's own format."""
    shape, colors, weights = bean.vertices([each for part in bean.PARTS.values() for each in part()])
    poses = [bean.pose("walk", key / (bean.KEYS - 1)) for key in range(bean.KEYS - 1)]

    def spaced(numbers: ArrayLike) -> str:
        return " ".join(map(str, np.ravel(numbers)))

    def below(parent: str | None, write: Callable[[str], str]) -> str:
        return "\n".join(write(name) for name, (above, _) in bean.BONES.items() if above == parent)

    def joint(name: str) -> str:
        own = weights[:, [*bean.BONES].index(name)]
        held = "".join(
            f"<VertexRef> {{ {spaced(np.flatnonzero(own == share))} "
            f"<Scalar> membership {{ {share} }} <Ref> {{ v }} }}"
            for share in np.unique(own[own > 0])
        )
        place = f"<Transform> {{ <Translate> {{ {spaced(bean.in_parent(name))} }} }}"
        return f"<Joint> {name} {{ {place} {held} {below(name, joint)} }}"

    def table(name: str) -> str:
        turns = np.array([each.get(name, (0, 0, 0)) for each, _ in poses])
        places = bean.in_parent(name) + [(0, rise * (name == "hips"), 0) for _, rise in poses]
        columns = zip("phrxyz", np.hstack([turns, places]).T, strict=True)
        keys = "".join(f"<S$Anim> {axis} {{ <V> {{ {spaced(values)} }} }}" for axis, values in columns)
        rate = f"<Scalar> fps {{ {len(poses) / bean.CLIPS['walk']} }}"
        return f"<Table> {name} {{ <Xfm$Anim_S$> xform {{ {rate} {keys} }} {below(name, table)} }}"

    pool = "\n".join(
        f"<Vertex> {number} {{ {spaced(row[POSITION])} <Normal> {{ {spaced(row[NORMAL])} }} "
        f"<RGBA> {{ {spaced(color)} 1 }} }}"
        for number, (row, color) in enumerate(zip(shape.vertices, colors, strict=True))
    )
    faces = "\n".join(
        f"<Polygon> {{ <VertexRef> {{ {spaced(each)} <Ref> {{ v }} }} }}" for each in shape.triangles
    )
    return (
        f"<CoordinateSystem> {{ Y-up }} <Group> bean {{ <Dart> {{ 1 }} <VertexPool> v {{ {pool} }} {faces}"
        f" {below(None, joint)} }}"
        f' <Table> {{ <Bundle> bean {{ <Table> "<skeleton>" {{ {below(None, table)} }} }} }}'
    )


def _panda3d(folder: Path) -> float:
    quietly()
    from direct.actor.Actor import Actor
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import ClockObject, DirectionalLight, Filename, loadPrcFileData

    (file := folder / "bean.egg").write_text(_egg(), "utf-8")
    settings = (
        f"win-size {_SIZE[0]} {_SIZE[1]}",
        "sync-video false",
        "audio-library-name null",
        "model-cache-dir",
    )
    loadPrcFileData("", "\n".join(settings))
    base = ShowBase()
    base.disableMouse()
    base.camera.setPos(0, -_EYE[2], _EYE[1])
    base.camera.lookAt(0, 0, 0)
    base.camLens.setMinFov(_FOV)
    base.render.setLight(base.render.attachNewNode(DirectionalLight("sun")))
    base.clock.setMode(ClockObject.MNonRealTime)
    base.clock.setDt(_STEP)
    actors = [Actor(Filename.fromOsSpecific(str(file))) for _ in _PLACES]
    for number, (actor, (x, _, z)) in enumerate(zip(actors, _PLACES, strict=True)):
        actor.reparentTo(base.render)
        actor.setPos(x, -z, 0)
        actor.setBlend(frameBlend=True)
        actor.pose("bean", number / len(_PLACES) * actor.getNumFrames("bean"))
        actor.loop("bean", restart=False)
    return _time_frames(base.taskMgr.step)


def _compare(folder: Path) -> str:
    ours = apart(_ours, folder)
    if find_spec("panda3d") is None:
        return f"{ours:.1f} ms; Panda3D is not installed"
    theirs = apart(_panda3d, folder)
    return f"{ours:.1f} ms; Panda3D {version('panda3d')} {theirs:.1f} ms ({theirs / ours:.1f}x)"


def measure() -> list[tuple[str, str]]:
    triangles = sum(len(shape.triangles) for part in bean.PARTS.values() for shape, *_ in part())
    what = f"{len(_PLACES)} characters of {len(bean.BONES)} bones and {triangles:,} triangles, in software GL"
    with private_display(), TemporaryDirectory() as name:
        whole = what, _compare(Path(name))
        with without_rasteriser():
            return [whole, ("The same, less the work that a graphics card would do", _compare(Path(name)))]
