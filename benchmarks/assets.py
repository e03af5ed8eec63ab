"""What models and pictures cost a scene's load, as they multiply and at the limits."""

import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from engine import visuals
from engine.meshes.mesh_parts import parts_of
from engine.scene.loader import SceneLoader
from engine.scene.problems import SceneError
from engine.scene.vocabulary import Vocabulary
from tests.gltf_files import Gltf, png

_LUCK = np.random.default_rng(1)


def _model(triangles: int) -> Gltf:
    material = {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}
    points = _LUCK.random((triangles, 3))
    gltf = Gltf(material, POSITION=points, NORMAL=points, TEXCOORD_0=points[:, :2])
    gltf.primitive["indices"] = gltf.accessor(
        (np.arange(triangles)[:, None] + (0, 1, 2)).ravel() % triangles, "uint32"
    )
    gltf.texture(png(_LUCK.random((32, 32, 3)).repeat(16, 0).repeat(16, 1)))
    return gltf


def _kit(folder: Path, count: int) -> list[str]:
    for number in range(count):
        _model(2000).save(folder / f"{number}.glb")
        Image.fromarray(_LUCK.integers(0, 255, (16, 32, 3), np.uint8)).resize((1024, 512)).save(
            folder / f"{number}.jpg"
        )
    return [mesh for number in range(count) for mesh in (f"file: {number}.glb", f"image: {number}.jpg")]


def _one(folder: Path, triangles: int) -> list[str]:
    return [f"file: {_model(triangles).save(folder / 'one.glb').name}"]


def _too_many(folder: Path, triangles: int) -> list[str]:
    gltf = _model(triangles // 1000)
    gltf.json["nodes"] *= 1000
    del gltf.json["scenes"]
    return [f"file: {gltf.save(folder / 'many.glb').name}"]


def _square(folder: Path, side: int) -> list[str]:
    Image.new("1", (side, side)).save(folder / "large.png")
    return ["image: large.png"]


def _seconds(write: Callable[[Path, int], list[str]], size: int, refused: bool = False) -> float:
    """CPU time to load a scene of new files and make its triangles: the least of three."""
    vocabulary, times = Vocabulary(), []
    vocabulary.add_module(visuals)
    for _ in range(3):
        with TemporaryDirectory() as name:
            lines = [f"  E{n}: {{Mesh: {{{mesh}}}}}\n" for n, mesh in enumerate(write(Path(name), size))]
            (file := Path(name, "scene.yaml")).write_text(f"entities:\n{''.join(lines)}", "utf-8")
            start = time.process_time()
            try:
                scene = SceneLoader(vocabulary, []).load(file)
                for entity in scene.root.children:
                    parts_of(scene.component(entity, visuals.Mesh))
                assert not refused
            except SceneError:
                assert refused
            times.append(time.process_time() - start)
    return min(times)


def measure() -> list[tuple[str, str]]:
    def tenfold(write: Callable[[Path, int], list[str]], size: int) -> str:
        few, many = _seconds(write, size), _seconds(write, 10 * size)
        return f"{few:.2f} s, {many:.2f} s: {many / few:.1f} times"

    refusals = _seconds(_too_many, 100_000_000, True), _seconds(_square, 12_000, True)
    return [
        ("10 textured models of 2,000 triangles and 10 pictures of 1024x512; 100 of each", tenfold(_kit, 10)),
        ("One model of 100,000 triangles; of 1,000,000", tenfold(_one, 100_000)),
        (
            "Refusing a model of 100,000,000 triangles; a picture of 12,000 on a side",
            "; ".join(f"{each * 1000:.0f} ms" for each in refusals),
        ),
    ]
