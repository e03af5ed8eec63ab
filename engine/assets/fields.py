"""The types of the fields that name a picture, a model or a font.

The file is read as the scene loads, so a bad one is an error at its line, and all that it needs is watched.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated
from weakref import WeakKeyDictionary

from pydantic import AfterValidator, Field, ValidationInfo

from engine.errors import UserError
from engine.files.bitmap import Bitmap, read_bitmap
from engine.files.cache import ROOM, FileCache
from engine.files.paths import beside_game
from engine.geometry.model import Model
from engine.scene.files import Files, SceneFile
from engine.values import Length


@dataclass
class _Load:
    """What one scene has read so far."""

    weights: dict[object, int] = field(default_factory=dict)
    """The bytes of each picture and model."""
    faults: dict[object, str] = field(default_factory=dict)
    """So that a bad file is read once, however many lines name it."""


_loads: WeakKeyDictionary[Files, _Load] = WeakKeyDictionary()


def _weights(model: Model) -> dict[object, int]:
    """Pictures are listed apart, since models share them."""
    weights: dict[object, int] = {
        model: sum(each.values.nbytes for clip in model.clips.values() for each in clip.channels)
    }
    for shape, *_ in model.pieces:
        weights[model] += shape.vertices.nbytes + shape.triangles.nbytes
        if skin := shape.skin:  # it is kept at rest too
            weights[model] += shape.vertices.nbytes + skin.vertices.nbytes + skin.offsets.nbytes
        if material := shape.material:
            weights[model] += material.vertices.nbytes
            textures = filter(None, (material.shading.picture, material.shading.emission_picture))
            weights |= {each.bitmap: len(each.bitmap.pixels) for each in textures}
    return weights


_models = FileCache[Model](lambda model: sum(_weights(model).values()))


def read_model(file: Path | str, strict: bool = False, note: Callable[[Path], None] | None = None) -> Model:
    """A glTF file's model, read again only once one of its files has changed. Raises UserError.

    Unless it is `strict`, one that has gone bad gives the model that it was. `note` is told of each file.
    """
    from engine.assets.gltf.reading import read_gltf  # its schema is slow to build, and few scenes need it

    path = beside_game(file)
    return _models.get(path, partial(read_gltf, path), strict, note)


@contextmanager
def _at_its_line() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise ValueError(str(error)) from None


def _hold(info: ValidationInfo, key: object, read: Callable[[], Mapping[object, int]]) -> None:
    """Once a scene is past the limit, which is said once, nothing more is read."""
    load = _loads.setdefault(info.context["files"], _Load()) if info.context else _Load()
    if key not in load.faults and sum(load.weights.values()) <= ROOM:
        try:
            load.weights |= read()
        except UserError as error:
            load.faults[key] = str(error)
        if sum(load.weights.values()) > ROOM:
            raise ValueError(
                f"with this, the scene's pictures and models pass the limit of {ROOM // 10**6:,} MB"
            )
    if key in load.faults:
        raise ValueError(load.faults[key])


def _picture(file: Path, info: ValidationInfo) -> Path:
    _hold(info, (file, Bitmap), lambda: {(bitmap := read_bitmap(file, strict=True)): len(bitmap.pixels)})
    return file


def _model(file: Path, info: ValidationInfo) -> Path:
    note = info.context["files"].note if info.context else None
    _hold(info, (file, Model), lambda: _weights(read_model(file, True, note)))
    return file


def _font(file: Path) -> Path:
    from engine.text.font_file import read_font  # only now: it loads HarfBuzz

    with _at_its_line():
        read_font(file, strict=True)
    return file


def _height(height: float, info: ValidationInfo) -> float:
    with _at_its_line():
        if (file := info.data.get("file")) is not None and read_model(file).flat:
            raise UserError("the model lies flat, so it has no height to fit: give it a `size`")
    return height


def _clip(name: str, info: ValidationInfo) -> str:
    if (file := info.data.get("file")) is not None:
        with _at_its_line():
            read_model(file).clip(name)
    return name


def _hidden(names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    if (file := info.data.get("file")) is not None:
        with _at_its_line():
            read_model(file).shown(names)
    return names


ImageFile = Annotated[SceneFile, AfterValidator(_picture)]
"""A PNG, JPEG or WebP file."""
ModelFile = Annotated[SceneFile, AfterValidator(_model)]
"""A .glb or .gltf file."""
FontFile = Annotated[SceneFile, AfterValidator(_font)]
"""A TrueType or OpenType file."""
ModelHeight = Annotated[Length, Field(gt=0), AfterValidator(_height)]
"""What the model in the component's `file` is scaled to."""
ClipName = Annotated[str, AfterValidator(_clip)]
"""One of the clips of the model in the component's `file`."""
PartNames = Annotated[tuple[str, ...], AfterValidator(_hidden)]
"""Some, and not all, of the parts of the model in the component's `file`."""
