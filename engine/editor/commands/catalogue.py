"""The popup that things are added from."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from engine import QUALITIES, Bitmap, Canvas, Drawing, Node, Offscreen, Rect, UserError, View
from engine.editor.commands.adding import add_item, copy_in
from engine.editor.document.catalogue_items import YOURS, CatalogueItem, catalogue_items
from engine.editor.document.live import LiveScene
from engine.editor.document.preview import Preview, Studio
from engine.editor.editor import Editor
from engine.editor.panels.panels import Popup
from engine.editor.panels.row_list import RowList
from engine.editor.picking import extent
from engine.editor.widgets import FAINT, GOLD, MIST, NAVY, WELL, clear, clickable, plate, text, widget
from engine.editor.writing.formatting import flow
from engine.scene.reader import with_unsaved

_COLUMNS, _WIDE = 5, 128
_HORIZON_M = 190
"""Anything with a larger radius is shown as the scene's own camera sees it."""
_PICTURE, _QUALITY = (256, 192), replace(QUALITIES["low"], detail=1, scenery_shadow=512)


class CataloguePopup(Popup, RowList[Sequence[CatalogueItem]]):
    """Offers things to add. Only the pictures in view are made, one a frame, so it opens at once."""

    is_shaded, row_height = True, 118

    def __init__(self, editor: Editor) -> None:
        Popup.__init__(self, editor.panels, "Catalogue")
        RowList.__init__(self, self.node)
        self._editor, self._shelf = editor, "all"
        self._screen: Offscreen | None = None
        """Has a renderer of its own, since a renderer keeps only one world."""
        self.pictures: dict[str, Bitmap | UserError] = {}
        """By an item's body."""

    def open(self) -> None:
        """Lists what there is now, and shows it."""
        editor = self._editor
        editor.placing = None
        self._items = catalogue_items(
            editor.live, [each for tool in editor.tools for each in tool.catalogue()]
        )
        for item in self._items:
            if item.shelf == YOURS:  # It may have been saved since.
                self.pictures.pop(flow(item.body), None)
        self._show(self._shelf)
        self.panels.open(self)

    def advance(self) -> bool:
        """Makes one picture. False if none was due."""
        in_view = (each for row in self.rows[self.view.first :][: self.view.rows] for each in row)
        item = next((each for each in in_view if flow(each.body) not in self.pictures), None)
        if item is None or (gl := self._editor.game.window.gl) is None:
            return False
        screen = self._screen = self._screen or Offscreen(_PICTURE, _QUALITY, gl)
        try:
            preview, view = _shown(self._editor.live, item)
            with preview:
                screen.renderer.draw(preview.world, view, screen.target)
            self.pictures[flow(item.body)] = Bitmap.of(screen.image())
        except UserError as error:
            self.pictures[flow(item.body)] = error
        self.refill()
        return True

    def drop(self, files: Sequence[Path]) -> None:
        """Adds the models, pictures and props that were dropped on the window, where the pointer is."""
        editor = self._editor
        self.panels.open(None)
        for file in files:
            add_item(editor, copy_in(editor.live, file), editor.game.input.pointer or (0.5, 0.5))

    def key(self, name: str, shift: bool) -> None:
        if name in ("up", "down"):
            self.view.first = max(self.view.first + (1 if name == "down" else -1), 0)
            self.refill()
        elif name == "enter" and self.box.text and self.rows:
            self.panels.open(None)
            add_item(self._editor, self.rows[0][0])
        else:
            super().key(name, shift)

    def changed(self) -> None:
        self._show("all", self.box.text)

    def close(self) -> None:
        if self._screen is not None:
            self._screen.release()

    def fill_row(self, node: Node, row: Sequence[CatalogueItem]) -> None:
        for index, item in enumerate(row):
            picture, canvas = self.pictures.get(flow(item.body)), Canvas()
            if isinstance(picture, Bitmap):
                canvas.picture(picture, (_WIDE / 2, 48), (_WIDE - 6, 90), fit="cover", radius=6)
            else:
                canvas.text("no picture" if picture else "...", (_WIDE / 2, 48), 13, FAINT)
            parts, size = (plate(WELL, radius=8), Drawing(canvas=canvas)), (_WIDE, self.row_height)
            tile = widget(node, *parts, anchor=(0, 0), offset=(index * (_WIDE + 8), 0), size=size)
            label = text(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", item.name), size=13, align="centre")
            widget(tile, label, anchor=(0.5, 1), size=(_WIDE - 8, 26))
            hint = (
                str(picture).partition("\n")[0]
                if isinstance(picture, UserError)
                else flow(item.body)[1:-1][:300]
            )
            clickable(tile, item.name, partial(self._choose, item), hint)

    def _show(self, shelf: str, typed: str = "") -> None:
        self._shelf, self.box.text, self.view.first = shelf, typed, 0
        wanted, tabs = re.sub(r"[\W_]", "", typed.lower()), clear(self.node.find("Shelves"))
        on_shelf = (each for each in self._items if shelf in ("all", each.shelf))
        matches = (each for each in on_shelf if wanted in (each.shelf + each.name).lower())
        found = list({repr(each.body): each for each in matches}.values())  # a thing may be on two shelves
        found.sort(key=lambda each: (each.name.lower() != wanted, not each.name.lower().startswith(wanted)))
        self.rows = [found[start : start + _COLUMNS] for start in range(0, len(found), _COLUMNS)]
        self.node.find("Nothing").visible = not found
        self.refill()
        for name in dict.fromkeys(["all", *(each.shelf for each in self._items)]):
            label = text(name.title(), NAVY if name == shelf else MIST)
            tab = widget(tabs, plate(GOLD, name == shelf), label, size=(118, 24), padding=(8, 0))
            clickable(tab, name, partial(self._open_shelf, name))

    def _open_shelf(self, name: str, _: Rect) -> None:
        self._show(name)

    def _choose(self, item: CatalogueItem, _: Rect) -> None:
        editor = self._editor
        self.panels.open(None)
        if item.setting or item.overrides or isinstance(editor.live.preview, Studio):
            add_item(editor, item)
        else:
            editor.placing = item.name, partial(add_item, editor, item)


def _shown(live: LiveScene, item: CatalogueItem) -> tuple[Preview, View]:
    """Builds an item for its picture, and finds where to look from."""
    if not item.setting:
        studio = live.alone(item.body)
        # A narrow picture sees more than the camera's angle, which the nearer camera makes up for.
        return studio, studio.overview(_PICTURE, 0.8)
    part = {"entities": {"Item": item.body}}
    if item.overrides:
        part = item.body.get("", {}) | {"overrides": {path: new for path, new in item.body.items() if path}}
    with with_unsaved({live.file: flow({"extends": item.setting, **part}).encode()}):
        preview = live.project.preview(live.project.load(live.file))
    preview.level.schedule.run(5)  # so that snow has fallen
    view = preview.overview(_PICTURE)
    if not item.overrides:
        low, high = extent(preview.root.find("Item"), within=preview.world.root)
        middle = (low + high) / 2
        if 1 < (radius := float(np.linalg.norm(high - low)) / 2) < _HORIZON_M:
            view = replace(
                view, eye=tuple(middle + radius * np.array((0.4, 0.8, 1.8))), target=tuple(middle), fov=35
            )
    return preview, view
