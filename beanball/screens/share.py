"""The end of a daily."""

from beanball.app.shell import App
from beanball.modes.session import Session
from beanball.modes.share import share_lines
from beanball.screens.kit.form import Form
from components.palette import GOLD, MIST


class SharePage(Form):
    """Shows a daily's lines, which it has put on the clipboard."""

    grace_s = 0.5
    width = 600

    def __init__(self, app: App, lines: str) -> None:
        super().__init__(app, "TELL A FRIEND")
        self._lines = lines
        self.note(lines, GOLD)
        self.note("These lines are on your clipboard, ready to paste.", MIST)
        self.button("TO THE RESULTS", self.back, "right")
        self.button("COPY THEM AGAIN", self._copy_again, "again")
        app.window.copy(lines)

    def _copy_again(self) -> None:
        self.app.window.copy(self._lines)
        self.app.notify("Copied.")


def offer_to_share(app: App, session: Session) -> None:
    """Puts up a finished daily's lines. For any other game it does nothing."""
    if lines := share_lines(session):
        app.director.push(SharePage(app, lines))
