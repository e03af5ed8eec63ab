"""Puts a catalogue's item, or a file that was dropped on the window, into the open scene."""

import math
import os
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np

from engine import Node, UserError, Vec2, Vec3
from engine.assets.fields import read_model
from engine.editor.document.catalogue_items import FILES, CatalogueItem, item_for, lift_and_scale
from engine.editor.document.live import LiveScene
from engine.editor.document.preview import Studio
from engine.editor.dragging.handles import amounts
from engine.editor.editor import Editor
from engine.editor.picking import extent, pick
from engine.editor.viewport import matrix_of
from engine.editor.writing.fields import default_of
from engine.editor.writing.formatting import figure
from engine.editor.writing.locations import Steps
from engine.editor.writing.spans import Plain
from engine.editor.writing.writer import SceneWriter
from engine.files.atomic import write_atomically
from engine.files.cache import read_bytes
from engine.files.paths import YAML
from engine.maths.vector import shifted
from engine.scene.entity import steps

_FAR_M = 40
"""From further off than this, a new thing is put at whole metres."""


def add_item(editor: Editor, item: CatalogueItem, pointer: Vec2 = (0.5, 0.5)) -> None:
    """Adds a thing, on whatever is at a point of the picture. In the studio, at the origin."""
    if item.overrides:
        editor.edit(f"Use {item.name}", partial(_restyle, editor, item))
    elif item.setting:
        editor.edit(f"Add {item.name}", lambda writer: writer.add((), item.name, item.body))
    elif editor.edit(f"Add {item.name}", partial(_stand, editor, item, pointer)):
        editor.mode = "move"


def copy_in(live: LiveScene, file: Path) -> CatalogueItem:
    """Copies a model or a picture into the author's folder, unless it is there. Raises UserError."""
    file, ending = file.resolve(), file.suffix.lower()
    is_own, is_model = file.is_relative_to(live.folder), ending in FILES["file"]
    if not (is_model or ending in FILES["image"] or (ending in YAML and is_own)):
        kinds = ", ".join((*FILES["file"], *FILES["image"]))
        raise UserError(f"{file.name} cannot be added. Drop a model or a picture ({kinds}), or a prop.")
    live.check_owned()
    needed = {file: None}
    if is_model:
        read_model(file, True, lambda other: needed.update({other.resolve(): None}))
    item_for(file, "")  # first, so that a bad file is not copied
    if not is_own:
        file = _copy(
            [each for each in needed if each.is_file()], live.folder / ("models" if is_model else "pictures")
        )
    return item_for(file, live.name_of(file))


def _copy(files: list[Path], folder: Path) -> Path:
    """Keeps the files' places among themselves, writes over nothing, and gives the first one's new path."""
    first, top = files[0], Path(os.path.commonpath([each.parent for each in files]))
    contents = {each.relative_to(top): read_bytes(each) for each in files}
    for number in count(1):
        stem = first.stem + f"-{number}" * (number > 1)
        copies = {
            folder / (Path(stem, name) if files[1:] else name.with_stem(stem)): data
            for name, data in contents.items()
        }
        if all(not path.exists() or read_bytes(path) == data for path, data in copies.items()):
            break
    try:
        for path, data in copies.items():
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, data)
    except OSError as error:
        raise UserError(f"cannot copy {first.name} to {folder}: {error.strerror}") from None
    return next(iter(copies))


def _stand(editor: Editor, item: CatalogueItem, pointer: Vec2, writer: SceneWriter) -> Steps:
    preview = editor.live.preview
    spot = (0, 0, 0) if isinstance(preview, Studio) else _spot(editor, item, pointer)
    x, y, z, _ = np.linalg.pinv(matrix_of(preview.root)) @ (*spot, 1)
    digits, (lift, scale) = int(editor.camera.distance < _FAR_M), lift_and_scale(editor.live, item)
    own = item.body.get("Transform", {})
    height = figure(max(y, preview.floor) + lift + amounts(own.get("position", "0"))[1], 2)
    transform: Plain = {"position": None} | own | {"position": [figure(x, digits), height, figure(z, digits)]}
    if scale != 1:
        transform["scale"] = figure(scale)
    first = {key: value for key, value in item.body.items() if key == "instance"}
    return writer.add((), item.name, first | {"Transform": None} | item.body | {"Transform": transform})


def _spot(editor: Editor, item: CatalogueItem, pointer: Vec2) -> Vec3:
    """Finds what is under the pointer, or else the floor, or else a point in the air."""
    preview, view = editor.live.preview, editor.viewport.view
    if found := pick(preview.root, view, pointer, editor.game.quality.detail):
        node, (x, y, z) = found
        return x, preview.floor if not view.orthographic and _is_too_small(node, editor.live, item) else y, z
    start, ray = view.ray_start(pointer), view.ray(pointer)
    is_down = ray[1] < -0.05 and not view.orthographic
    return shifted(
        start, ray, (preview.floor - start[1]) / ray[1] if is_down else math.dist(view.eye, view.target)
    )


def _is_too_small(under: Node, live: LiveScene, item: CatalogueItem) -> bool:
    """A ship that is put down on a treetop belongs on the ground below it."""
    if "instance" not in item.body:
        return False
    with live.alone(item.body) as studio:
        own = np.ptp(extent(studio.root), axis=0)
    room = np.ptp(extent(under), axis=0) * np.linalg.norm(matrix_of(under)[:3, :3], axis=0)
    return bool(room[0] * room[2] < own[0] * own[2] / 2)


def _restyle(editor: Editor, item: CatalogueItem, writer: SceneWriter) -> Steps:
    """Sets the values. Unless the item `merges`, a field that it leaves out goes back to its default."""
    live = editor.live
    for name, components in item.body.items():
        path = steps(name)
        if editor.panels.tree.existing(path) != path:
            raise UserError(f"the scene has no '{name}'")
        written = live.sources.written(path).plain()
        for kind, values in components.items():
            for field in () if item.merges else written.get(kind, {}).keys() - values.keys():
                writer.set(path, (kind, field), default_of(live.sources, kind, field))
            for field, value in values.items():
                writer.set(path, (kind, field), value)
    return steps(next(iter(item.body)))
