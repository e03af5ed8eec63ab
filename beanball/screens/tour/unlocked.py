"""Telling the player what has just been unlocked."""

from collections.abc import Sequence

from beanball.app.shell import App
from beanball.modes.run_file import TOUR
from beanball.modes.session import Session
from beanball.modes.tour.unlocks import Collectible, Unlocks
from beanball.screens.faces import face_of
from beanball.screens.kit.cards import show_card
from beanball.screens.kit.page import Page, Prompt
from engine import Box

_AT_A_TIME = 4
_CARD = 270, 340


class UnlockNews:
    """Watches the collection during a Tour, so that each thing that it gains is told once."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._run = app, session.game.run or TOUR
        self._known = Unlocks(app.content, app.profile, self._run) if session.tour else None

    def announce(self) -> None:
        """Puts up pages for what is new."""
        gained = self._gained()
        for first in reversed(range(0, len(gained), _AT_A_TIME)):
            self._app.director.push(UnlockedPage(self._app, gained[first : first + _AT_A_TIME]))

    def mention(self) -> None:
        """Says it in a notice, for a player who is leaving."""
        if gained := self._gained():
            self._app.notify(f"Unlocked: {', '.join(each.name for each in gained)}.")

    def _gained(self) -> list[Collectible]:
        if self._known is None:
            return []
        before, self._known = self._known, Unlocks(self._app.content, self._app.profile, self._run)
        return self._known.gained_since(before)


class UnlockedPage(Page):
    """Shows a few new things, each with what earned it."""

    layout = "unlocked"
    grace_s = 0.6

    def __init__(self, app: App, entries: Sequence[Collectible]) -> None:
        super().__init__(app)
        for place, entry in enumerate(entries):
            column = self.add("line", "News/Cards")
            column[Box].stack = "column"
            show_card(self, self.add("card", column), face_of(app.content, entry), _CARD)
            how = self.add("note", column)
            how[Box].size = _CARD[0], 58
            self.say(how, f"Done: {entry.how}")
            self.motion.pop(column, 0.15 + 0.2 * place)
        app.sound.play("unlock")

    def prompts(self) -> Sequence[Prompt]:
        return (("accept", "SELECT"),)
