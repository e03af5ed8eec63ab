"""What a click in the inspector asks for, and the edit that the answer makes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine import Button, Rect, UserError, unknown
from engine.editor.document.catalogue_items import FILES, own_files
from engine.editor.editor import Editor
from engine.editor.panels.popups import ColourChooser, NameChooser, TextEntry
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.shaping.starters import starter, stay_put, with_points
from engine.editor.widgets import OnClick
from engine.editor.writing.connections import CONNECTIONS, set_connection
from engine.editor.writing.fields import InspectorField, argument_fields, fields_of, needed_fields
from engine.editor.writing.formatting import opposite
from engine.editor.writing.locations import Steps
from engine.editor.writing.spans import Plain
from engine.editor.writing.writer import SceneWriter
from engine.scene.type_schema import summary


class Prompts:
    """Asks for a value or a name in a popup, and saves the answer."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._panels = editor, editor.panels
        self._offer = NameChooser(editor.panels).offer
        self._under: Rect | None = None
        """The button that has just been clicked."""

    def run(self, command: EditorCommand, rect: Rect) -> None:
        self._under = rect
        command.act()

    def offer(self, notes: Mapping[str, str], use: Callable[[str], object]) -> None:
        """Asks for one of some names, each with its hint."""
        path = self._editor.selected

        def chosen(name: str) -> None:
            self._check_current(path)
            if name not in notes:
                raise UserError(unknown("choice", name, notes))
            use(name)

        self._offer(self._place, notes, "", chosen)

    def gather(self, fields: Sequence[InspectorField], use: Callable[[Plain], bool]) -> None:
        """Asks for the values of some fields: from a list if there is just one and it has choices."""
        names = [str(each.keys[-1]) for each in fields]

        def typed(text: str) -> bool:
            return use(InspectorField((), "", "record").meaning(0, text))

        if not fields:
            use({})
        elif len(fields) == 1 and (choices := self._choices(fields[0])):
            self._offer(
                self._place, dict.fromkeys(choices, fields[0].note), "", lambda one: use({names[0]: one})
            )
        else:
            self._editor.say(f"It needs: {', '.join(names)}.")
            self._type(self._place, ", ".join(f"{each}: " for each in names), typed, at_end=True)

    def ask(self, field: InspectorField, cell: int, rect: Rect) -> None:
        setter = partial(self._set, self._editor.selected, field, cell)
        self._under = rect
        if field.keys[0] == CONNECTIONS and field.keys[2] in ("signal", "action"):
            vocabulary = self._editor.live.sources.loader.vocabulary
            signals = {name: each.doc for name, each in vocabulary.signals.items()}
            actions = {name: summary(each.run) for name, each in vocabulary.actions.items()}
            notes, use = (
                (signals, setter) if field.keys[2] == "signal" else (actions, partial(self._act, field))
            )
            self._offer(rect, dict(sorted(notes.items())), field.cells[0], use)
        elif field.kind == "switch":
            setter(opposite(field.value or "false"))
        elif names := self._choices(field):
            self._offer(rect, dict.fromkeys(names, field.note), field.cells[0], setter)
        else:
            self._type(rect, field.cells[cell], setter)

    def pick_colour(self, field: InspectorField, cell: int, rect: Rect) -> None:
        ColourChooser(self._panels, partial(self._set, self._editor.selected, field, cell)).drop(rect)

    def reset(self, field: InspectorField, rect: Rect) -> None:
        path, verb = self._editor.selected, "Remove" if field.kind == "heading" else "Reset"
        sources = self._editor.live.sources

        def write(writer: SceneWriter) -> None:
            if field.keys[0] == CONNECTIONS:
                self._check_current(path, field)
                set_connection(writer, sources, field.keys, None)
                return
            writer.reset(path, field.keys)
            if field.keys in (("place",), ("repeat",)) and not sources.is_stated_twice(path, field.keys[0]):
                stay_put(writer, sources, path, str(field.keys[0]))

        self._editor.edit(f"{verb} {field.label}", write)

    def add_component(self, rect: Rect) -> None:
        editor, path = self._editor, self._editor.selected
        kinds, has = (
            editor.live.project.loader.vocabulary.components,
            editor.live.sources.written(path).fields,
        )
        notes = {name: summary(kinds[name]) for name in sorted(kinds) if name not in (*has, "Transform")}

        def add(name: str) -> None:
            def write(fields: Plain) -> bool:
                return editor.edit(f"Add {name}", lambda writer: writer.set(path, (name,), fields))

            if name in has:
                editor.say(f"It has a {name} already.", True)
            elif name not in kinds:
                editor.say(unknown("component", name, notes), True)
            elif fields := starter(editor, path, kinds[name]):
                write(fields)
            else:
                self.gather(needed_fields(editor.live.sources, name), write)

        self._under = rect
        self._offer(rect, notes, "", add)

    def rename(self) -> None:
        editor, path = self._editor, self._editor.selected

        def write(name: str) -> bool:
            return editor.edit(f"Rename {path[-1]}", lambda writer: writer.rename(path, name.strip()))

        for node, rect in self._panels.buttons(self._panels.tree.node).items():
            if path and node[Button].command == "/".join(path):
                self._type(rect, path[-1], write)

    @property
    def _place(self) -> Rect:
        """Where a list drops from: the last button that was clicked, or the top of the inspector."""
        return self._under or Rect(self._panels.painter.size[0] - 392, 90, 220, 20)

    def _choices(self, field: InspectorField) -> Sequence[str]:
        live = self._editor.live
        if field.keys[-1] == "shader":
            found = (file for folder in live.project.loader.search for file in folder.glob("shaders/*.glsl"))
            return sorted({*own_files(live, (".glsl",)), *(f"shaders/{file.name}" for file in found)})
        return field.choices or list(own_files(live, FILES.get(str(field.keys[-1]), ())))

    def _check_current(self, path: Steps, field: InspectorField | None = None) -> None:
        """A save from another program may have come while a popup was open."""
        if path != self._editor.selected:
            raise UserError("that entity was taken away in another program meanwhile")
        now = [
            each for each in fields_of(self._editor.live.sources, path) if field and each.keys == field.keys
        ]
        if field and [(each.value, each.connection) for each in now] != [(field.value, field.connection)]:
            raise UserError("it was changed in another program meanwhile, and that value stays")

    def _act(self, field: InspectorField, action: str) -> None:
        """Changes a connection's action. The old one's parameters go, and the new one's are asked for."""
        editor, path = self._editor, self._editor.selected
        new = {key: part for key, part in field.connection.items() if key not in ("with", "at")} | {
            "action": action
        }

        def write(given: Plain, writer: SceneWriter) -> None:
            self._check_current(path, field)
            set_connection(
                writer, editor.live.sources, field.section, new | ({"with": given} if given else {})
            )

        if action != field.value:
            fields = argument_fields(editor.live.sources, action, new.get("target"), None)
            needed = [each for each in fields if each.is_required]
            self.gather(needed, lambda given: editor.edit("Set action", partial(write, given)))

    def _set(self, path: Steps, field: InspectorField, cell: int, text: str) -> bool:
        """Emptying a cell takes the value out, unless empty text is a value there."""

        def write(writer: SceneWriter) -> None:
            self._check_current(path, field)
            if field.keys[0] == CONNECTIONS:
                value = field.meaning(cell, text) if text.strip() else None
                set_connection(writer, self._editor.live.sources, field.keys, value)
            elif text.strip() or (field.kind == "text" and field.label == "text"):
                writer.set(path, field.keys, field.meaning(cell, text))
                if field.keys == ("Mesh", "shape"):
                    with_points(writer, self._editor.live.sources, path, text)
            elif isinstance(field.keys[-1], int):
                writer.drop(path, field.keys)
            else:
                writer.reset(path, field.keys)

        return self._editor.edit(f"Set {field.label}", write)

    def _type(self, rect: Rect, text: str, use: Callable[[str], bool], at_end: bool = False) -> None:
        panels = self._panels

        def finish(typed: str | None, step: int) -> bool:
            if typed is not None and not use(typed):
                return False
            panels.open(None)
            buttons = panels.buttons(panels.inspector.node).items()
            cells = [(node[OnClick].act, place) for node, place in buttons if node[OnClick].takes_text]
            index = next((n for n, (_, place) in enumerate(cells) if place.contains(rect.centre)), None)
            if step and index is not None and 0 <= index + step < len(cells):
                act, place = cells[index + step]
                act(place)
            return True

        panels.open(entry := TextEntry(panels, rect, text, finish))
        if at_end:
            entry.box.selection = None
