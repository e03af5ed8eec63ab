"""Entering a name, by typing or by picking letters."""

from collections.abc import Callable
from functools import partial
from unicodedata import category, normalize

from beanball.app.shell import App
from beanball.screens.kit.form import Form
from beanball.storage.settings import NAME_LENGTH
from components.palette import GOLD
from engine import ButtonEvent, Event, Label, TextEvent, UserError
from engine.text.breaks import letters_of

_KEYS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ.-_ ", "1234567890")
_MENU_KEYS = {f"key:{name}" for name in ("up", "down", "left", "right", "enter", "kp-enter", "escape")}
"""Every other key types."""


class NamePage(Form):
    """Asks for a name: the player's own, unless it is given another and what to do with it."""

    width = 612
    captures_input = True
    back_label = "CANCEL"

    def __init__(self, app: App, name: str = "", keep: Callable[[str], object] | None = None) -> None:
        super().__init__(app, "YOUR NAME")
        self._keep = keep or (lambda name: app.change_settings(name=name))
        self._name, self._shown = name if keep else app.settings.name, self.note("", GOLD)
        self._typing = False
        self._shown[Label].size = 34
        for letters in _KEYS:
            line = self.add("line", self.rows)
            for letter in letters:
                key = self.add("key", line)
                self.say(key.find("Text"), letter.strip() or "SPC")
                self.on(key, partial(self._type, letter))
        self.button("DELETE", self._delete, "left")
        self.menu.focus = self.button("DONE", self._save, "right")

    def refresh(self) -> None:
        self.say(self._shown, f"{self._name}|")

    def take(self, event: Event) -> None:
        self._typing |= isinstance(event, ButtonEvent) and event.down
        if isinstance(event, TextEvent):
            # The Space that opened the page sends its character a moment later.
            self._typing |= event.text != " "
            if self._typing:
                self._type(event.text)
        elif event.pressed("key:backspace"):
            self._delete()
        elif (
            not (isinstance(event, ButtonEvent) and event.control.startswith("key:"))
            or event.control in _MENU_KEYS
        ):
            super().take(event)

    def _type(self, text: str) -> None:
        # Some keyboards send a letter and then its accent, and an East Asian one has a space of its own.
        name = normalize("NFC", self._name + (" " if text.isspace() else text))
        if len(name) <= NAME_LENGTH and category(text[0]) not in ("Cc", "Cs"):
            self._name = name
        self.refresh()

    def _delete(self) -> None:
        self._name = "".join(letters_of(self._name)[:-1])
        self.refresh()

    def _save(self) -> None:
        if not self._name.strip():
            raise UserError("A name needs at least one letter.")
        self._keep(self._name)
        self.back()
