"""Entering a name, by typing or by picking letters."""

from collections.abc import Callable
from functools import partial

from beanball.app.shell import App
from beanball.screens.kit.form import Form
from beanball.storage.settings import NAME_LENGTH
from engine import ButtonEvent, Event, TextBox, TextEvent, UserError
from engine.ui.text_box import press_key, type_into

_KEYS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ.-_ ", "1234567890")
_TYPING_KEYS = "key:backspace", "key:space"
"""They go to the name wherever the focus is, as any letter does."""


class NamePage(Form):
    """Asks for a name: the player's own, unless it is given another and what to do with it."""

    width = 612
    captures_input = True
    back_label = "CANCEL"

    def __init__(self, app: App, name: str = "", keep: Callable[[str], object] | None = None) -> None:
        super().__init__(app, "YOUR NAME")
        self._keep = keep or (lambda name: app.change_settings(name=name))
        self._opening = True
        self._field = self.add("text-box", self.rows)
        self._box = self._field[TextBox]
        self._box.text, self._box.limit = name if keep else app.settings.name, NAME_LENGTH
        self.on(self._field, self._save)
        for letters in _KEYS:
            line = self.add("line", self.rows)
            for letter in letters:
                self.on(
                    self.add("key", line, Text=letter.strip() or "SPC"), partial(type_into, self._box, letter)
                )
        self.button("DELETE", partial(press_key, self._box, "backspace", False, None), "left")
        done = self.button("DONE", self._save, "right")
        self.menu.focus = done if app.input.device == "pad" else self._field

    def take(self, event: Event) -> None:
        # The Space that opened the page sends its character a moment later.
        if self._opening and isinstance(event, TextEvent) and event.text == " ":
            return
        is_press = isinstance(event, ButtonEvent) and event.down
        self._opening &= not (is_press or isinstance(event, TextEvent))
        if isinstance(event, TextEvent) or any(map(event.pressed, _TYPING_KEYS)):
            self.menu.focus = self._field
        super().take(event)

    def _save(self) -> None:
        # An East Asian keyboard has a space of its own.
        if not (name := " ".join(self._box.text.split())):
            raise UserError("A name needs at least one letter.")
        self._keep(name)
        self.back()
