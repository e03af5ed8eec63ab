"""The collection: what has been found, and how to earn the rest."""

from collections.abc import Sequence
from functools import partial

from beanball.app.shell import App
from beanball.games.tour.screens.faces import face_of, stake_color
from beanball.modes.unlocks import Collectible, Unlocks
from beanball.screens.kit.cards import show_card
from beanball.screens.kit.page import Page, Prompt
from beanball.screens.kit.tabs import Tabs
from components.palette import GOLD, MIST, ORANGE, SLATE, WHITE
from engine import Box, Node, Panel, Vec3

_GRID = 876, 456
_GRID_AT = -160, 6
_SHAPES = (4, 2), (6, 3), (8, 4), (13, 7)
"""Columns and rows. The first that holds a tab's things is used, and the last has pages."""
_GAP = 7
_DETAIL = 296, 440
_FOUND = {"item": "CARRIED", "rule": "MET"}
_KINDS = "items", "batters", "rules", "stakes"


class CollectionPage(Page):
    """Shows every item, batter, boss rule and stake, and tells of the one that has the focus."""

    layout = "collection"

    def __init__(self, app: App, run: str) -> None:
        unlocks = Unlocks(app.content, app.profile, run)
        super().__init__(app)
        self._tiles: dict[Node, Collectible] = {}

        def open_tab(kind: str) -> None:
            self._open(getattr(unlocks, kind))

        Tabs(self, self["Tabs"], {kind.upper(): partial(open_tab, kind) for kind in _KINDS})

    def focused(self, button: Node) -> None:
        if entry := self._tiles.get(button):
            show_card(self, self["Detail"], face_of(self.app.content, entry), _DETAIL, *_standing(entry))

    def prompts(self) -> Sequence[Prompt]:
        return ("next-tab", "NEXT TAB"), ("back", "BACK")

    def _open(self, entries: Sequence[Collectible], page: int = 0) -> None:
        locked = sum(not each.unlocked for each in entries)
        found = f"{sum(each.found for each in entries)} OF {len(entries)} FOUND"
        self.say("Title/Count", f"{found}, {locked} LOCKED" if locked else found)
        columns, rows = next((each for each in _SHAPES if each[0] * each[1] >= len(entries)), _SHAPES[-1])
        pages = max(-(-len(entries) // (columns * rows)), 1)
        self["Buttons/More"].visible = pages > 1
        self.say("Buttons/More/Text", f"PAGE {page + 1} OF {pages}")
        self.commands["more"] = partial(self._open, entries, (page + 1) % pages)
        self._lay_out(entries[page * columns * rows :][: columns * rows], columns, rows)
        self.menu.focus = next(iter(self._tiles), self.menu.focus)

    def _lay_out(self, entries: Sequence[Collectible], columns: int, rows: int) -> None:
        self.clear("Grid")
        self._tiles = {}
        step, used = min(_GRID[0] / columns, _GRID[1] / rows), -(-len(entries) // columns)
        for row in range(used):
            line = self.add("line", "Grid")
            line[Box].gap, line[Box].offset = _GAP, (_GRID_AT[0], _GRID_AT[1] + step * (row - (used - 1) / 2))
            for entry in entries[row * columns :][:columns]:
                self._add_tile(line, entry, step - _GAP)

    def _add_tile(self, line: Node, entry: Collectible, side: float) -> None:
        tile, face = self.add("tile", line), face_of(self.app.content, entry)
        icon, won = tile.find("Icon"), tile.find("Won")
        tile[Box].size, tile[Panel].border_color = (side, side), face.edge if entry.found else SLATE
        icon[Box].size, tile.find("Shade").visible = (side * 0.84, side * 0.84), not entry.found
        self.set_icon(icon, face.icon, face.color)
        won.visible = entry.won_at > 0
        if won.visible:
            self.set_icon(won, "stake", stake_color(entry.won_at))
        self.on(tile, lambda: None)
        self._tiles[tile] = entry


def _standing(entry: Collectible) -> tuple[str, Vec3]:
    if not entry.unlocked:
        return "LOCKED", ORANGE
    if entry.won_at:
        return f"{'BEATEN' if entry.kind == 'rule' else 'WON'} AT STAKE {entry.won_at}", GOLD
    word = _FOUND.get(entry.kind, "UNLOCKED")
    return (word, WHITE) if entry.found else (f"NOT {word} YET", MIST)
