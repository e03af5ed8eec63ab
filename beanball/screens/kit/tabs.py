"""A row of tabs."""

from collections.abc import Callable, Mapping
from functools import partial

from beanball.screens.kit.page import Page
from components.palette import GOLD, NAVY, WHITE
from engine import Label, Node, Panel


class Tabs:
    """Adds tabs to a row of a page, and opens the first. Each tab's function fills the page."""

    def __init__(self, page: Page, row: Node, fills: Mapping[str, Callable[[], object]]) -> None:
        self._page, self._fills = page, {page.add("tab", row): fill for fill in fills.values()}
        for tab, name in zip(self._fills, fills, strict=True):
            page.say(tab, name)
            page.on(tab, partial(self.open, tab))
        page.shortcuts |= {"next-tab": partial(self._step, 1), "previous-tab": partial(self._step, -1)}
        self.open(next(iter(self._fills)))

    def open(self, chosen: Node) -> None:
        self.current = self._page.menu.focus = chosen
        for tab in self._fills:
            tab[Panel].color, tab[Label].color = (GOLD, NAVY) if tab is chosen else (NAVY, WHITE)
        self._fills[chosen]()

    def _step(self, way: int) -> None:
        tabs = list(self._fills)
        self._page.do(tabs[(tabs.index(self.current) + way) % len(tabs)].path)
