"""The commands that rearrange a selection: align it, group it, and save it as a prop."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import count

import numpy as np

from engine import UserError, to_id
from engine.editor.dragging.transform_drag import titled
from engine.editor.editor import Editor
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.writing.writer import SceneWriter
from engine.files.paths import in_any_case, is_elsewhere
from engine.geometry.geometry import Floats


def arranging_commands(editor: Editor) -> Iterator[EditorCommand]:
    def has_several() -> bool:
        return (things := editor.movable) is not None and len(things.origins()) > 1

    def has_one() -> bool:
        return len(editor.selection) == 1

    hint = "Puts the selection under a new parent."
    yield EditorCommand(
        "Group", "ctrl+g", partial(_group, editor), hint, "menu", lambda: bool(editor.selected)
    )
    hint = "Moves the selected entity or group to a file of its own, for the catalogue."
    yield EditorCommand("Save as prop", "", partial(_save_prop, editor), hint, "menu", has_one)
    for axis, name in enumerate("xyz"):
        hint = f"Gives them all the {name} of the last one chosen."
        yield EditorCommand(f"Align {name}", "", partial(_align, editor, axis), hint, "menu", has_several)
    hint = "Spaces them evenly on the line between the two at the ends."
    yield EditorCommand("Space evenly", "", partial(_align, editor, None), hint, "menu", has_several)


def _align(editor: Editor, axis: int | None) -> None:
    things = editor.movable
    assert things is not None
    origins = things.origins()
    offsets = _evenly(origins) - origins if axis is None else (origins[-1] - origins) * np.eye(3)[axis]
    things.begin()
    things.move(offsets, 3)
    things.cancel()
    editor.edit(f"{'Space' if axis is None else 'Align'} {things.name}", things.write)


def _evenly(points: Floats) -> Floats:
    order = points[:, np.ptp(points, axis=0).argmax()].argsort(kind="stable")
    return np.asarray(np.linspace(points[order[0]], points[order[-1]], len(points))[order.argsort()])


def _group(editor: Editor) -> None:
    editor.edit(f"Group {titled(editor.selection)}", lambda writer: writer.group(editor.selection))


def _save_prop(editor: Editor) -> None:
    """The file is named after the entity. Its name must hide no other prop, the game's included."""
    live, [path] = editor.live, editor.selection
    words = re.findall(r"[^\W_]+", to_id(re.sub(r"(?<=[a-z\d])(?=[A-Z])", "-", path[-1])))
    stem, start = "-".join(words)[:60] or "prop", live.folder if live.is_searched else live.file.parent
    folders = start, live.file.parent, *live.project.loader.search
    names = (f"props/{stem}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    name = next(
        each
        for each in names
        if not is_elsewhere(each) and not any(in_any_case(folder / each).exists() for folder in folders)
    )

    def write(writer: SceneWriter) -> None:
        if not live.owns(file := (start / name).resolve()):
            raise UserError(f"{file.parent} is not one of your folders")
        writer.extract(path, file, name)

    editor.edit(f"Save {path[-1]} as a prop", write)
