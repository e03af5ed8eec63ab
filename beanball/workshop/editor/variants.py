"""Starts a variant of the open park: a new file that extends it, in another light."""

from itertools import count

from beanball.workshop.editor.bat import DerbyTool
from components.park import Park
from engine import EditorCommand, Entity, Environment, to_id
from engine.editor.live import LiveScene
from engine.editor.screen import EditorScreen
from engine.editor.writing.formatting import entry, literal
from engine.editor.writing.spans import Plain
from engine.scene.reader import with_unsaved

_LOOKS: Plain = {
    "night": {
        "about": "Under the stars, with floodlights along the wall.",
        "name": "{} at Night",
        "Environment": {
            "sky": "#0a1038", "horizon": "#35478f", "sunlight": "#c3cff7", "shade": "#4d569c",
            "rim": "#cfe0ff", "sun_glare": "0", "haze": "420", "stars": "1400",
        },
        "entities": {
            "Floodlights": {
                "instance": "props/light-tower.yaml",
                "repeat": {"along": "Wall", "from": "-38", "to": "38", "count": "4", "offset": "20"},
            }
        },
    },
    "sunset": {
        "about": "A low sun and long shadows.",
        "name": "{} at Sunset",
        "Environment": {
            "sky": "#4a4fb0", "horizon": "#ffb27a", "sunlight": "#ffd2a1", "shade": "#8a76b8",
            "rim": "#ffc98a", "sun_angle": "115", "sun_height": "16", "stars": "0",
        },
    },
    "other": {"about": "The same park, for you to change.", "name": "{} II"},
}  # fmt: skip


class VariantTool(DerbyTool):
    """Writes the variant beside the park, and opens it on top."""

    def commands(self) -> list[EditorCommand]:
        hint = "Starts a variant of this park, such as a night one."
        return [EditorCommand("Variant", "v", self._ask, hint, "inspector", self._is_whole_park)]

    def _is_whole_park(self) -> bool:
        return self.is_park() and not self.editor.selected

    def _ask(self) -> None:
        notes = {name: look["about"] for name, look in _LOOKS.items()}
        self.editor.panels.inspector.actions.offer(notes, lambda name: self._write(name, _LOOKS[name]))

    def _write(self, kind: str, look: Plain) -> None:
        editor, live = self.editor, self.editor.live
        root, ids = live.preview.scene.root, self.content.parks.ids
        files = (live.file.with_stem(f"{live.file.stem}-{kind}" + f"-{n}" * (n > 1)) for n in count(1))
        file = next(each for each in files if not each.exists() and to_id(each.stem) not in ids)
        park, sky = _path_to(Park, root), _path_to(Environment, root)
        name = look["name"].format(root.find(park).components[Park].make().name)
        overrides = {park: {"Park": {"name": literal(name)}}}
        if sky and "Environment" in look:
            overrides[sky] = overrides.get(sky, {}) | {"Environment": look["Environment"]}
        scene = {"extends": literal(live.file.name), "overrides": overrides}
        if added := {
            name: body for name, body in look.get("entities", {}).items() if name not in root.children
        }:
            scene["entities"] = added
        lines = [line for key, part in scene.items() for line in entry(key, part, 2)]
        text = "\n".join(
            ["# Whatever this file does not change follows the park that it extends.", *lines, ""]
        )
        with with_unsaved({file: text.encode()}):
            live.project.load(file)
        if editor.edit(f"Start {file.name}", lambda writer: writer.create(file, text)):
            editor.game.director.push(screen := EditorScreen(editor.game, LiveScene(live.project, file)))
            screen.editor.look_from(editor.viewport.view)
            screen.editor.say(f"This is {file.name}. Esc goes back to {live.file.name}.")


def _path_to(kind: type, entity: Entity) -> str:
    """Finds the first entity below one that has a component. The path is empty if there is none."""
    for name, child in entity.children.items():
        if kind in child.components:
            return name
        if below := _path_to(kind, child):
            return f"{name}/{below}"
    return ""
