"""Opens the game's window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from beanball.app.shell import App, open_app
from beanball.content import Content
from beanball.menus.title import open_title
from beanball.storage.profile import Profile
from engine import Screen

if TYPE_CHECKING:
    from beanball.modes.session import Session
    from beanball.screens.flow import Flow


def open_game(
    content: Content,
    session: Session | None = None,
    autoplay: str | None = None,
    fps: float | None = None,
    dropped: Sequence[Path] = (),
) -> None:
    """Runs the window until the player quits, or a bot's game, a replay or a set number of pitches ends."""
    with open_app(content, session.profile if session else None, fps) as app:
        if session is not None:
            app.show_loading()
        start(app, session, autoplay)
        app.dropped_packs += dropped
        app.run()


def open_flow(
    content: Content, profile: Profile | None, flow: Callable[[App], Flow], once: bool, fps: float | None
) -> None:
    """Goes straight into a game that has a flow of its own. With `once`, no title lies under it."""
    with open_app(content, profile, fps) as app:
        app.show_loading()
        if not once:
            app.director.push(_TitleLater(app))
        app.director.push(flow(app))
        app.run()


def start(app: App, session: Session | None = None, autoplay: str | None = None) -> None:
    """Opens the title or, given a session, goes straight into it."""
    if session is None:
        open_title(app)
        return
    from beanball.screens.flow import Flow

    if not (once := bool(autoplay or session.watching or session.game.pitches)):
        app.director.reset(_TitleLater(app))
    app.director.push(Flow(app, session, autoplay=autoplay, once=once, card=session.round_count > 1))


class _TitleLater(Screen):
    """Lies under a game that the command line asked for, and becomes the title when that is left."""

    def __init__(self, app: App) -> None:
        self._app = app

    def update(self, now: float, dt: float) -> None:
        open_title(self._app, welcome=False)
