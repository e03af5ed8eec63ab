"""What a click in the inspector asks for, and the edit that the answer makes."""

from collections.abc import Callable
from functools import partial

from engine import Button, Rect, UserError, unknown
from engine.editor.catalogue_items import FILES, own_files
from engine.editor.editor import Editor
from engine.editor.fields import InspectorField, fields_of, schema_of
from engine.editor.popups import ColourChooser, NameChooser, TextEntry
from engine.editor.widgets import OnClick
from engine.editor.writing.formatting import opposite
from engine.editor.writing.locations import Steps
from engine.editor.writing.writer import SceneWriter
from engine.scene.type_schema import summary


class Prompts:
    """Asks for a value or a name in a popup, and saves the answer."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._panels = editor, editor.panels
        self._offer = NameChooser(editor.panels).offer

    def ask(self, field: InspectorField, cell: int, rect: Rect) -> None:
        setter = partial(self._set, self._editor.selected, field, cell)
        if field.kind == "switch":
            setter(opposite(field.value or "false"))
        elif names := field.choices or own_files(self._editor.live, FILES.get(str(field.keys[-1]), ())):
            self._offer(rect, dict.fromkeys(names, field.note), field.cells[0], setter)
        else:
            self._type(rect, field.cells[cell], setter)

    def pick_colour(self, field: InspectorField, rect: Rect) -> None:
        ColourChooser(self._panels, partial(self._set, self._editor.selected, field, 0)).drop(rect)

    def reset(self, field: InspectorField, rect: Rect) -> None:
        path, verb = self._editor.selected, "Remove" if field.kind == "heading" else "Reset"
        self._editor.edit(f"{verb} {field.label}", lambda writer: writer.reset(path, field.keys))

    def add_component(self, rect: Rect) -> None:
        editor, path = self._editor, self._editor.selected
        kinds, has = (
            editor.live.project.loader.vocabulary.components,
            editor.live.sources.written(path).fields,
        )
        notes = {name: summary(kinds[name]) for name in sorted(kinds) if name not in (*has, "Transform")}

        def add(name: str) -> None:
            def write(text: str) -> bool:
                meaning = partial(InspectorField((name,), name, "record").meaning, 0, text or "{}")
                return editor.edit(f"Add {name}", lambda writer: writer.set(path, (name,), meaning()))

            if name in has:
                editor.say(f"It has a {name} already.", True)
            elif name not in kinds:
                editor.say(unknown("component", name, notes), True)
            elif needed := schema_of(kinds[name].schema())[0].get("required"):
                editor.say(f"A {name} needs: {', '.join(needed)}.")
                self._type(rect, ", ".join(f"{each}: " for each in needed), write, at_end=True)
            else:
                write("")

        self._offer(rect, notes, "", add)

    def rename(self) -> None:
        editor, path = self._editor, self._editor.selected

        def write(name: str) -> bool:
            return editor.edit(f"Rename {path[-1]}", lambda writer: writer.rename(path, name.strip()))

        for node, rect in self._panels.buttons(self._panels.tree.node).items():
            if path and node[Button].command == "/".join(path):
                self._type(rect, path[-1], write)

    def _set(self, path: Steps, field: InspectorField, cell: int, text: str) -> bool:
        """Emptying a cell takes the value out, unless empty text is a value there."""

        def write(writer: SceneWriter) -> None:
            now = (
                each.value for each in fields_of(self._editor.live.sources, path) if each.keys == field.keys
            )
            if list(now) != [field.value]:
                raise UserError("it was changed in another program meanwhile, and that value stays")
            if text.strip() or (field.kind == "text" and field.label == "text"):
                writer.set(path, field.keys, field.meaning(cell, text))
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
