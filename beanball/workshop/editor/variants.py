"""Starts a variant of the open park: a new file that extends it, in another light."""

import re
from itertools import count
from pathlib import Path

from beanball.workshop.editor.bat import DerbyTool
from components.park import Park
from engine import EditorCommand, Entity, Environment, Mesh, UserError, rgb, to_id
from engine.editor.document.live import LiveScene
from engine.editor.screen import EditorScreen
from engine.editor.writing.formatting import entry, literal
from engine.editor.writing.locations import is_repeat
from engine.editor.writing.spans import Plain
from engine.scene.reader import read, with_unsaved
from engine.values import hex_of

_LAMP = re.compile("Window|Glass|Lamp")
"""Night lights a mesh with such a name."""
_TINT, _DARK = 0.7, "#20265e"


class VariantTool(DerbyTool):
    """Writes the variant beside the park, unless it is there, and opens it on top."""

    def commands(self) -> list[EditorCommand]:
        hint = "Starts a variant of this park, such as a night one."
        return [EditorCommand("Variant", "v", self._ask, hint, "inspector", self._is_whole_park)]

    def _is_whole_park(self) -> bool:
        return self.is_park() and not self.editor.selected

    def _ask(self) -> None:
        looks = read(Path(__file__).with_suffix(".yaml")).root.plain()
        notes = {name: look["about"] for name, look in looks.items()}
        self.editor.panels.inspector.actions.offer(notes, lambda name: self._open(name, looks[name]))

    def _open(self, kind: str, look: Plain) -> None:
        editor, live, is_look = self.editor, self.editor.live, "Environment" in look
        if is_look and re.search(rf"-{kind}(-\d+)?$", live.file.stem):
            raise UserError(f"{live.file.name} is the {kind} variant already.")
        files = (live.file.with_stem(f"{live.file.stem}-{kind}" + f"-{n}" * (n > 1)) for n in count(1))
        file = next(each for each in files if self._is_free(each) or (is_look and self._is_variant(each)))
        if file.exists() or self._write(file, look):
            editor.game.director.push(screen := EditorScreen(editor.game, LiveScene(live.project, file)))
            screen.editor.look_from(editor.viewport.view)
            screen.editor.say(f"This is {file.name}. Esc goes back to {live.file.name}.")

    def _is_free(self, file: Path) -> bool:
        """An id whose file has gone, as after Undo, is free again."""
        parks, name = self.content.parks, to_id(file.stem)
        return not file.exists() and not (name in parks.ids and parks.file(name).exists())

    def _is_variant(self, file: Path) -> bool:
        return file.exists() and self.editor.live.file in self.editor.live.project.load(file).files

    def _write(self, file: Path, look: Plain) -> bool:
        live = self.editor.live
        root, own = live.preview.scene.root, live.sources.written(()).plain().get("params", {})
        park, sky = _path_to(Park, root), _path_to(Environment, root)
        name = look["name"].format(root.find(park).components[Park].make().name)
        overrides = {park: {"Park": {"name": literal(name)}}}
        if sky and "Environment" in look:
            overrides[sky] = overrides.get(sky, {}) | {"Environment": look["Environment"]}
        for path, body in look.get("overrides", {}).items():
            has = live.sources.written((path,)).plain() if path in root.children else {}
            if all(values.keys() <= has.get(key, {}).keys() for key, values in body.items()):
                overrides[path] = body
        scene = {
            "extends": literal(live.file.name),
            "params": {
                key: _mixed(own[key], tint) for key, tint in look.get("tints", {}).items() if key in own
            },
            "overrides": (_lamps(root, look["lamplight"]) if "lamplight" in look else {}) | overrides,
            "entities": {
                key: body for key, body in look.get("entities", {}).items() if key not in root.children
            },
        }
        lines = [line for key, part in scene.items() if part for line in entry(key, part, 2)]
        text = "\n".join(
            ["# Whatever this file does not change follows the park that it extends.", *lines, ""]
        )
        with with_unsaved({file: text.encode()}):
            live.project.load(file)
        return self.editor.edit(f"Start {file.name}", lambda writer: writer.create(file, text))


def _mixed(own: str, tint: str) -> str:
    red, green, blue = (a + (b - a) * _TINT for a, b in zip(rgb(own), rgb(tint), strict=True))
    return hex_of((red, green, blue))


def _lamps(top: Entity, color: str) -> Plain:
    """Gives the overrides that light the dark windows and lamps below an entity."""
    found = {}
    for name, child in top.children.items():
        entity = next(iter(child.children.values()), child) if is_repeat(child) else child
        mesh, below = (
            entity.components[Mesh].make() if Mesh in entity.components else None,
            _lamps(entity, color),
        )
        body = {"overrides": below} if below else {}
        if mesh and mesh.pattern == "windows" and mesh.accent_glow < 1:
            body["Mesh"] = {
                "color": _mixed(hex_of(mesh.color), _DARK),
                "accent": color,
                "accent_glow": "1.5",
                "haze": "0.4",
            }
        elif mesh and _LAMP.match(name) and mesh.glow < 0.9:
            body["Mesh"] = {"color": color, "glow": "1.2"}
        if "Mesh" in body or (body and entity is not child):
            found[name] = body
        else:
            found |= {f"{name}/{path}": each for path, each in below.items()}
    return found


def _path_to(kind: type, entity: Entity) -> str:
    """Finds the first entity below one that has a component. The path is empty if there is none."""
    for name, child in entity.children.items():
        if kind in child.components:
            return name
        if below := _path_to(kind, child):
            return f"{name}/{below}"
    return ""
