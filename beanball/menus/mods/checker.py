"""Tries new packs in another process, so that no menu waits for them."""

import os
import sys
from contextlib import suppress
from threading import Thread

from beanball.app.shell import App
from beanball.menus.mods.shelves import open_shelf
from beanball.mods.pack import Pack
from engine import UserError
from engine.audio.subprocesses import messages, send, start_child


class PackChecker:
    """Has the app's untried packs tried, says how far it has got, and then offers those that passed."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._asked: list[Pack] = []
        self._done = self._said = 0
        self._worker: Thread | None = None

    def update(self, may_offer: bool) -> None:
        """Call it every frame. `may_offer` says that the page on top can take a change of content."""
        app = self._app
        if self._worker is None:
            asked = {pack.folder for pack in self._asked}
            if new := [pack for pack in app.content.options.packs if pack.trial and pack.folder not in asked]:
                self._asked += new
                self._said = -1
                self._worker = Thread(target=self._try_all, args=(new,), daemon=True)
                self._worker.start()
        elif self._said != self._done:
            self._said = self._done
            app.notices.flash(f"Checking new packs: {self._said} of {len(self._asked)} done.")
        elif may_offer and not self._worker.is_alive():
            self._worker = None
            self._offer()

    def _try_all(self, packs: list[Pack]) -> None:
        """A pack that kills the process stays untried, and another process takes the rest."""
        end = self._done + len(packs)
        while left := end - self._done:
            with suppress(OSError), start_child(__name__) as child:
                send(child.stdin, *packs[-left:])
                for _ in messages(child.stdout):
                    self._done += 1
            self._done = min(self._done + 1, end)

    def _offer(self) -> None:
        app = self._app
        packs = open_shelf(app.profile.folder.path, app.content.mods).packs()
        new = {pack.file for pack in app.content.options.packs if pack.trial}
        try:
            app.use_packs([pack for pack in packs if pack.loads])
        except UserError as error:  # a named mod has been broken since the game began
            app.notify(str(error))
        failed = sum(bool(pack.error) for pack in packs if pack.file in new)
        app.notices.flash(
            f"{failed} of the new packs cannot be loaded. MODS says why."
            if failed
            else "The new packs are ready."
        )


def _serve() -> None:
    """The verdicts go on disk. Once the game has closed, the next message fails and ends this too."""
    if sys.platform != "win32":
        os.nice(5)
    for pack in next(messages(sys.stdin.buffer)):
        pack.tried()
        send(sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
