"""Telling the player what has just been unlocked."""

from collections.abc import Sequence

from beanball.app.shell import App
from beanball.games.tour.screens.faces import face_of
from beanball.modes.unlocks import Collectible
from beanball.screens.kit.cards import show_card
from beanball.screens.kit.page import Page, Prompt
from engine import Box

_CARD = 270, 340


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
