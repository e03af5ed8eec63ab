"""A menu screen: a scene of widgets, and what its buttons do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from beanball.app.shell import App
from beanball.screens.kit.choice import Choice, Slider
from beanball.screens.kit.motion import Motion
from beanball.screens.kit.prompts import show_prompts
from beanball.view.icons import icon
from components.icon import Icon
from engine import (
    ADJUSTED,
    BACKED,
    CHOSEN,
    DENIED,
    ENGINE,
    FOCUSED,
    Box,
    Button,
    ButtonEvent,
    Canvas,
    Drawing,
    Event,
    Label,
    Level,
    Node,
    Point,
    Scene,
    SceneLoader,
    UserError,
    Vec3,
)

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

Prompt = tuple[str, str]
"""An action, and what it does here."""


@lru_cache(64)
def _scene(loader: SceneLoader, name: str) -> Scene:
    return loader.load(f"screens/{name}.yaml")


def _keep_off_the_icon(text: Node) -> None:
    """A wide button's words stay in its middle. A narrow one's move over, for want of room."""
    if (button := text.parent) and button.find("Face/Icon")[Icon].name:
        shift = 16 * (button[Box].size[0] < 300)
        text[Box].offset, text[Box].padding = (shift, 0), (50 - shift, 0)


class Page(Level):
    """The base of every menu. It is drawn over the screen below, and hides while another page is on top."""

    layout: ClassVar[str]
    """The name of its scene, in `scenes/screens/`."""
    grace_s: ClassVar[float] = 0
    """For how long it ignores presses, so that one meant for the screen before cannot dismiss it."""
    back_label = "BACK"
    """What the prompts say that going back does."""
    shows_below = runs_below = idle = True

    def __init__(self, app: App) -> None:
        super().__init__(app, app.content.loader, _scene(app.content.loader, self.layout), plugins=ENGINE)
        self.app, self.painter.text_scale = app, app.settings.text_size
        self.motion = Motion(app, self.world)
        self.commands: dict[str, Callable[[], object]] = {"back": self.back}
        """What each button does, by its command. A UserError from one is shown to the player."""
        self.shortcuts: dict[str, Callable[[], object]] = {}
        """What an action does wherever the focus is."""
        self.choices: dict[Node, Choice[Any] | Slider] = {}
        self.age = 0.0
        self._prompts: object = None
        self._draw_icons(self.world.root)
        self.motion.enter()
        self.menu.focus = next(iter(self.world.group("first")), None)

        connect = self.world.signals.connect
        connect(FOCUSED, lambda _: app.sound.play("menu-move"))
        connect(DENIED, self.deny)
        connect(CHOSEN, lambda node: self.do(node[Button].command))
        connect(BACKED, lambda _: self.do("back"))
        connect(ADJUSTED, lambda change: self.adjust(*change))

    # For a page to fill in.

    def refresh(self) -> None:
        """Shows the state. It runs at first, after each command or choice, and when the page is uncovered."""

    def focused(self, button: Node) -> None:
        """The focus has come to a button."""

    def prompts(self) -> Sequence[Prompt]:
        return ("accept", "SELECT"), ("back", self.back_label)

    def back(self) -> None:
        self.app.director.pop()

    # For a page to use.

    def __getitem__(self, path: str) -> Node:
        return self.world.find(path)

    def say(self, where: str | Node, text: str, color: Vec3 | None = None) -> None:
        label = self._node(where)[Label]
        label.text, label.color = text, color or label.color

    def paint(self, where: str | Node, drawing: Callable[[Point], Canvas]) -> None:
        """Draws in a widget. `drawing` is given the widget's size."""
        node = self._node(where)
        node.add(Drawing(canvas=drawing(node[Box].size)))

    def set_icon(self, where: str | Node, name: str, color: Vec3 | None = None) -> None:
        node = self._node(where)
        node.add(Icon(name=name, color=color or node[Icon].color))
        self._draw_icons(node)

    def add(self, widget: str, where: str | Node, **texts: str) -> Node:
        """Appends one of `scenes/screens/widgets/` to a stack. `texts` fill its children, by name."""
        parent, scene = self._node(where), _scene(self.app.content.loader, f"widgets/{widget}")
        node = scene.spawn(self.world, f"{widget}-{len(parent.children) + 1}", parent)
        self._draw_icons(node)
        for name, text in texts.items():
            self.say(node.find(name), text)
        return node

    def spread(self, row: Node, width: float) -> None:
        """Shares a width evenly among the visible widgets of a row."""
        shown, gap = [each[Box] for each in row.children.values() if each.visible], row[Box].gap
        for box in shown:
            box.size = (width + gap) / len(shown) - gap, box.size[1]

    def clear(self, where: str | Node) -> None:
        for child in list(self._node(where).children.values()):
            child.remove()
        self.choices = {node: choice for node, choice in self.choices.items() if node.alive}

    def on(self, button: Node, command: Callable[[], object]) -> None:
        """Gives a command to a button that was added by code."""
        button[Button].command = button.path
        self.commands[button.path] = command

    def offer(self, where: str | Node, choice: Choice[Any] | Slider) -> None:
        self.choices[self._node(where)] = choice

    def do(self, command: str) -> None:
        self.attempt(self.commands[command], "menu-back" if command == "back" else "menu-accept")

    def attempt(self, action: Callable[[], object], sound: str = "menu-accept") -> None:
        try:
            action()
        except UserError as error:
            self.app.notify(str(error))
            self.deny(self.menu.focus)
        else:
            self.app.sound.play(sound)
        self.show()

    def adjust(self, row: Node, way: int) -> None:
        try:
            self.choices[row].step(way)
        except UserError as error:
            self.app.notify(str(error))
        self.app.sound.play("menu-move", pitch=1 + way * 0.12)
        if row.alive:
            self.motion.slide(row.find("Value"), (way * 14, 0))
        self.show()

    def deny(self, button: Node | None) -> None:
        self.app.sound.play("menu-deny")
        if button is not None and button.alive:
            self.motion.shake(button)

    def show(self) -> None:
        if self.app.director.top is self:
            self.refresh()
            for text in self.world.group("button-text"):
                _keep_off_the_icon(text)
            for row, choice in self.choices.items():
                choice.show(row)
            if self.menu.focus is not None and self.menu.focus.alive:
                self.focused(self.menu.focus)

    # As a screen.

    def handle(self, event: Event) -> None:
        if not self.age:
            self.update(event.time, 0)
        if not (isinstance(event, ButtonEvent) and self.age < self.grace_s):
            self.take(event)

    def take(self, event: Event) -> None:
        """Override it to answer an event before the menu does."""
        if action := next(filter(event.pressed, self.shortcuts), None):
            self.shortcuts[action]()
        else:
            self.menu.handle(event)

    def update(self, now: float, dt: float) -> None:
        if self.app.director.top is not self:
            return
        scale = self.painter.text_scale = self.app.settings.text_size
        if not self.age:
            self.show()
        self.age += max(dt, 1e-9)
        self.painter.refresh(self.app.size)
        self.menu.update(now)
        if self.motion.highlight(self.menu.focus) and self.menu.focus is not None:
            self.focused(self.menu.focus)
        self.schedule.run(dt)
        prompts = [(self.app.prompt(action), meaning) for action, meaning in self.prompts()]
        if self.app.input.device == "mouse":
            prompts = [each for each in prompts if each != (self.app.prompt("accept"), "SELECT")]
        if (prompts, scale) != self._prompts:
            self._prompts = prompts, scale
            show_prompts(self["Prompts"], prompts, scale)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        if self.app.director.top is self:
            renderer.draw_widgets(self.painter, target)

    def uncovered(self) -> None:
        self.age = 0
        self.motion.enter()

    def _node(self, where: str | Node) -> Node:
        return self[where] if isinstance(where, str) else where

    def _draw_icons(self, root: Node) -> None:
        for node in root.walk():
            if (wanted := node.get(Icon)) and wanted.name:
                side = node[Box].size[0]
                node.add(Drawing(canvas=icon(self.app.content.loader, wanted.name, wanted.color, side)))
