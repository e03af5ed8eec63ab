"""What a click in the inspector asks for, and the edit that the answer makes."""

from collections.abc import Callable, Mapping
from functools import partial

from beanball.workshop.editor.bench import Bench
from beanball.workshop.editor.choosers import Chooser, Palette
from beanball.workshop.editor.fields import Field, fields_of, schema_of
from beanball.workshop.editor.stock import FILES, own_files
from beanball.workshop.editor.text_box import TextBox
from beanball.workshop.writing.draft import Draft
from beanball.workshop.writing.formatting import opposite
from beanball.workshop.writing.locations import Steps
from beanball.workshop.writing.yaml_text import RefusedError
from engine import Rect, unknown
from engine.scene.type_schema import summary


class Asking:
    """The inspector's `Asker`."""

    def __init__(self, bench: Bench) -> None:
        self._bench, self._panels = bench, bench.panels

    def ask(self, field: Field, cell: int, rect: Rect) -> None:
        setter = partial(self._set, self._bench.selected, field, cell)
        if field.kind == "switch":
            setter(opposite(field.value or "false"))
        elif names := field.choices or own_files(self._bench.live, FILES.get(str(field.keys[-1]), ())):
            self._offer(rect, dict.fromkeys(names, field.note), field.cells[0], setter)
        else:
            self._type(rect, field.cells[cell], setter)

    def pick_colour(self, field: Field, rect: Rect) -> None:
        finish = partial(self._chosen, partial(self._set, self._bench.selected, field, 0))
        self._panels.open(Palette(self._panels["Palette"], rect, self._panels.painter.size, finish))

    def reset(self, field: Field, rect: Rect) -> None:
        path, verb = self._bench.selected, "Remove" if field.kind == "heading" else "Reset"
        self._bench.edit(f"{verb} {field.label}", lambda draft: draft.reset(path, field.keys))

    def add_component(self, rect: Rect) -> None:
        bench, path = self._bench, self._bench.selected
        kinds, has = bench.live.content.vocabulary.components, bench.live.sources.written(path).fields
        notes = {name: summary(kinds[name]) for name in sorted(kinds) if name not in (*has, "Transform")}

        def add(name: str) -> None:
            def write(text: str) -> bool:
                meaning = partial(Field((name,), name, "record").meaning, 0, text or "{}")
                return bench.edit(f"Add {name}", lambda draft: draft.set(path, (name,), meaning()))

            if name in has:
                bench.say(f"It has a {name} already.", True)
            elif name not in kinds:
                bench.say(unknown("component", name, notes), True)
            elif needed := schema_of(kinds[name].schema())[0].get("required"):
                bench.say(f"A {name} needs: {', '.join(needed)}.")
                self._type(rect, ", ".join(f"{each}: " for each in needed), write, at_end=True)
            else:
                write("")

        self._offer(rect, notes, "", add)

    def rename(self) -> None:
        bench, path = self._bench, self._bench.selected
        spots = self._panels.spots(self._panels.tree)
        if path and (spot := next((each for each in spots if each.name == "/".join(path)), None)):
            self._type(
                spot.rect,
                path[-1],
                lambda name: bench.edit(f"Rename {path[-1]}", lambda draft: draft.rename(path, name.strip())),
            )

    def _set(self, path: Steps, field: Field, cell: int, text: str) -> bool:
        """Emptying a cell takes the value out, unless empty text is a value there."""

        def write(draft: Draft) -> None:
            now = (
                each.value for each in fields_of(self._bench.live.sources, path) if each.keys == field.keys
            )
            if list(now) != [field.value]:
                raise RefusedError("it was changed in another program meanwhile, and that value stays")
            if text.strip() or (field.kind == "text" and field.label == "text"):
                draft.set(path, field.keys, field.meaning(cell, text))
            elif isinstance(field.keys[-1], int):
                draft.drop(path, field.keys)
            else:
                draft.reset(path, field.keys)

        return self._bench.edit(f"Set {field.label}", write)

    def _offer(self, rect: Rect, notes: Mapping[str, str], now: str, use: Callable[[str], object]) -> None:
        panels, finish = self._panels, partial(self._chosen, use)
        panels.open(Chooser(panels["Chooser"], rect, panels.painter.size, notes, now, finish))

    def _chosen(self, use: Callable[[str], object], choice: str | None) -> None:
        self._panels.open(None)
        if choice is not None:
            use(choice)

    def _type(self, rect: Rect, text: str, use: Callable[[str], bool], at_end: bool = False) -> None:
        panels = self._panels

        def finish(typed: str | None, step: int) -> bool:
            if typed is not None and not use(typed):
                return False
            panels.open(None)
            cells = [each for each in panels.spots(panels.inspector) if each.takes_text]
            index = next((n for n, each in enumerate(cells) if each.rect.contains(rect.centre)), None)
            if step and index is not None and 0 <= index + step < len(cells):
                cells[index + step].act(cells[index + step].rect)
            return True

        panels.open(box := TextBox(panels["Entry"], self._bench.app.window, rect, text, finish))
        if at_end:
            box.key("end", False)
