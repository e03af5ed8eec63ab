"""A page that is a column of rows, with tabs if it needs them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from beanball.app.shell import App
from beanball.screens.kit.choice import Choice, Slider
from beanball.screens.kit.page import Page, Prompt
from beanball.screens.kit.tabs import Tabs
from engine import Box, Canvas, Node, Panel, Point, Vec3

_PLACES = {"centre": ((0.5, 0.5), (0, -21)), "top": ((0.5, 0), (0, 14)), "left": ((0, 0.5), (44, -21))}
"""Anchors and offsets. A form is centred in the room above the prompts."""
_VEIL = 0.55


class Form(Page):
    """A page that is built in code, as a column of notes, choices and buttons."""

    layout = "form"
    place: ClassVar[str] = "centre"
    """`left` leaves room for a character. `top` keeps tabs still while the rows below them change."""
    width: ClassVar[float] = 520

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.say("Form/Title", title)
        self.rows = self["Form/Rows"]
        self.picked: dict[str, Any] = {}
        self._help: dict[Node, str] = {}
        self._tabs: Tabs | None = None
        self.world.tweens.finish(self["Form"])
        self["Form"][Box].anchor, self["Form"][Box].offset = _PLACES[self.place]
        self["Veil"][Panel].opacity = 0 if self.place == "left" else _VEIL
        self["Form/Help"][Box].size = self.width, self["Form/Help"][Box].size[1] * app.settings.text_size
        self.motion.enter()

    def choice(self, name: str, choice: Choice[Any] | Slider, help: str = "") -> Node:
        row = self._row("row", help, Name=name)
        self.offer(row, choice)
        return row

    def pick(self, name: str, key: str, options: Mapping[Any, str], help: str = "") -> None:
        """A choice whose value is `picked[key]`. It starts at the first option, unless that is set."""
        self.picked.setdefault(key, next(iter(options)))
        self.choice(
            name, Choice(options, lambda: self.picked[key], partial(self.picked.__setitem__, key)), help
        )

    def entry(
        self, name: str, value: str, command: Callable[[], object], help: str = "", parent: Node | None = None
    ) -> Node:
        row = self._row("entry", help, parent, Name=name, Value=value)
        self.on(row, command)
        return row

    def button(
        self,
        text: str,
        command: Callable[[], object],
        icon: str = "",
        help: str = "",
        parent: Node | None = None,
    ) -> Node:
        button = self._row("button", help, parent, Text=text)
        if icon:
            self.set_icon(button.find("Face/Icon"), icon)
        self.on(button, command)
        return button

    def note(self, text: str, color: Vec3 | None = None) -> Node:
        note = self._row("note")
        self.say(note, text, color)
        return note

    def picture(self, height: float, drawing: Callable[[Point], Canvas]) -> Node:
        picture = self.add("picture", self.rows)
        picture[Box].size = self.width, height
        self.paint(picture, drawing)
        return picture

    def tabs(self, pages: Mapping[str, Callable[[], object]]) -> None:
        """Each tab's function adds its rows."""
        bar = self["Form/Tabs"]
        bar.visible = True
        self._tabs = Tabs(self, bar, {name: partial(self._fill, rows) for name, rows in pages.items()})

    def refill(self) -> None:
        """Makes the open tab's rows again, keeping the focus in its place."""
        focus = self.menu.focus
        if self._tabs is not None:
            self._tabs.open(self._tabs.current)
            if focus is not None and not focus.alive:
                self.menu.focus = self.rows.children.get(focus.name, self._tabs.current)

    def focused(self, button: Node) -> None:
        self.say("Form/Help", self._help.get(button, ""))

    def prompts(self) -> Sequence[Prompt]:
        return (*super().prompts(), *[("next-tab", "NEXT TAB")] * bool(self._tabs))

    def _fill(self, add_rows: Callable[[], object]) -> None:
        self.clear(self.rows)
        self._help.clear()
        self["Form/Help"].visible = False
        add_rows()

    def _row(self, widget: str, help: str = "", parent: Node | None = None, /, **texts: str) -> Node:
        row = self._widen(self.add(widget, parent or self.rows, **texts))
        if help:
            self._help[row] = help
            self["Form/Help"].visible = True
        return row

    def _widen(self, node: Node) -> Node:
        node[Box].size = self.width, node[Box].size[1]
        return node


class Question(Form):
    """Asks something, closes itself, and then does what was chosen. Going back is the last answer."""

    grace_s = 0.3

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        answers: Mapping[str, Callable[[], object] | None],
        default: int = 0,
    ) -> None:
        super().__init__(app, title)
        self.note(text)
        buttons = [self.button(answer, self._closing(action)) for answer, action in answers.items()]
        self.menu.focus = buttons[default]
        self.commands["back"] = self._closing(list(answers.values())[-1])

    def _closing(self, action: Callable[[], object] | None) -> Callable[[], None]:
        def answer() -> None:
            self.app.director.pop()
            if action is not None:
                action()

        return answer
