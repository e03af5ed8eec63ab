"""Moving the focus among buttons, and choosing one, by mouse, keyboard or gamepad alone."""

from engine.ecs.signals import Signal
from engine.ecs.tree import Node, is_shown, is_within
from engine.input.events import ButtonEvent, Event, PointerEvent, ScrollEvent, TextEvent
from engine.input.state import Input
from engine.ui.painter import Painter, Rect, widgets_in
from engine.ui.text_box import Keyboard, is_held, key_name, press_key, type_into
from engine.ui.widgets import Button, ScrollList, TextBox

FOCUSED = Signal[Node]("button_focused", "The player moved the focus to a button.")
CHOSEN = Signal[Node]("button_chosen", "A button was chosen.")
DENIED = Signal[Node]("button_denied", "The player tried a disabled button.")
ADJUSTED = Signal[tuple[Node, int]]("button_adjusted", "A button's value should go down (-1) or up (+1).")
BACKED = Signal[None]("menu_backed", "The player wants to leave the menu.")
SCROLLED = Signal[Node]("list_scrolled", "The player moved a `ScrollList`.")
TYPED = Signal[Node]("text_typed", "The player changed what a `TextBox` holds.")

LESS = "Less"
"""Clicking a widget of this name, inside a button that adjusts, lowers the value instead of raising it."""

_WAYS = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}
"""Each direction's axis and sign on the canvas."""
_NOT_TYPING = {f"key:{name}" for name in ("up", "down", "enter", "kp-enter", "escape")}
_PLAIN = Button()
_FIRST_REPEAT_S, _REPEAT_S = 0.4, 0.11


class Menu:
    """Moves the focus among a world's buttons by key, pad or mouse, and signals the choice.

    It goes by where the painter last put them, so any layout can be walked with no wiring.
    """

    def __init__(self, painter: Painter, input: Input, keyboard: Keyboard | None = None) -> None:
        self.root: Node | None = None
        """If set, only the buttons below this node count."""
        self._painter, self._input, self._keyboard = painter, input, keyboard
        self._repeat: tuple[str, float] | None = None
        self._wheel = 0.0
        self._scrolled: Node | None = None

    @property
    def focus(self) -> Node | None:
        return self._painter.focus

    @focus.setter
    def focus(self, node: Node | None) -> None:
        before, self._painter.focus = self.focus, node
        for each in (before, node):
            if each is not None and before is not node:
                each.world.report_change(each)

    @property
    def typing(self) -> Node | None:
        """The `TextBox` that has the focus, if one does. A game's own keys should wait meanwhile."""
        return focus if (focus := self.focus) and focus.alive and TextBox in focus else None

    def feed(self, event: Event) -> bool:
        """Gives an event to the `TextBox` that has the focus. Returns whether it was one for typing."""
        if not (node := self.typing):
            return False
        match event:
            case TextEvent(text=text):
                self._type(node, text=text)
            case ButtonEvent(control=key) if key.startswith("key:") and key not in _NOT_TYPING:
                if event.down:
                    self._repeat = key, event.time + _FIRST_REPEAT_S
                    self._type(node, key)
            case _:
                return False
        return True

    def handle(self, event: Event) -> None:
        if self.feed(event):
            return
        if isinstance(event, PointerEvent):
            if not self.typing:  # A nudge of the mouse must not take the keyboard away.
                self._move_to(self._under_pointer(self._buttons()))
        elif isinstance(event, ScrollEvent):
            self._scroll(event.y)
        elif event.pressed("mouse:left"):
            self._click()
        elif event.pressed("accept"):
            self._settle()
            self._choose(self.focus, 1)
        elif event.pressed("back"):
            self._painter.world.signals.emit(BACKED, None)
        elif way := next(filter(event.pressed, _WAYS), None):
            self._repeat = way, event.time + _FIRST_REPEAT_S
            self._step(way, wrap=True)

    def update(self, now: float) -> None:
        if self._repeat is not None:
            way, due = self._repeat
            if not self._input.held(way):
                self._repeat = None
            elif now >= due:
                self._repeat = way, now + _REPEAT_S
                if way in _WAYS:
                    self._step(way, wrap=False)
                elif self.typing:
                    self._type(self.typing, way)
        self._settle()

    def _type(self, node: Node, control: str = "", text: str = "") -> None:
        box, before = node[TextBox], node[TextBox].text
        if control:
            name = key_name(control, self._input, self._keyboard)
            press_key(box, name, is_held(self._input, "shift"), self._keyboard)
        else:
            type_into(box, text)
        if box.text != before:
            node.world.signals.emit(TYPED, node)

    def _buttons(self, kinds: tuple[type, ...] = (Button, TextBox)) -> dict[Node, Rect]:
        self._painter.refresh()
        rects = self._painter.rects
        among = rects if self.root is None else self.root.walk() if self.root.alive else ()
        return {node: rects[node] for node in among if node in rects and any(kind in node for kind in kinds)}

    def _focusable(self) -> dict[Node, Rect]:
        return {node: rect for node, rect in self._buttons().items() if not _button(node).mouse_only}

    def _settle(self) -> dict[Node, Rect]:
        """Gives the focus to the first button if its holder is gone. One that is only fading in keeps it."""
        buttons, focus = self._focusable(), self.focus
        if focus not in buttons and not (focus and self._is_offered(focus) and not _button(focus).mouse_only):
            ready = [node for node in buttons if _button(node).enabled]
            self.focus = next(iter(ready or buttons), None)
        return buttons

    def _is_offered(self, node: Node) -> bool:
        return node.alive and is_shown(node) and (self.root is None or is_within(node, self.root))

    def _under_pointer(self, rects: dict[Node, Rect]) -> Node | None:
        if (pointer := self._input.pointer) is None:
            return None
        point = pointer[0] * self._painter.size[0], pointer[1] * self._painter.size[1]
        return next((node for node in reversed(rects) if rects[node].contains(point)), None)

    def _move_to(self, node: Node | None) -> None:
        if node is not None and node is not self.focus and not _button(node).mouse_only:
            self.focus = node
            node.world.signals.emit(FOCUSED, node)

    def _click(self) -> None:
        if (node := self._under_pointer(self._buttons())) is not None:
            self._move_to(node)
            rects = self._painter.rects
            less = {each: rects[each] for each in node.walk() if each.name == LESS and each in rects}
            if TextBox not in node:
                self._choose(node, -1 if self._under_pointer(less) else 1)

    def _scroll(self, notches: float) -> None:
        """A touchpad sends many fractions of a notch, so they are summed."""
        if (node := self._under_pointer(self._buttons())) is not None and _button(node).adjusts:
            self._wheel += notches
            if abs(self._wheel) >= 1:
                step, self._wheel = 1 if self._wheel > 0 else -1, 0.0
                self._move_to(node)
                self._choose(node, step)
        elif (node := self._under_pointer(self._buttons((ScrollList,)))) is not None:
            self._wheel += notches * node[ScrollList].step
            rows, self._wheel = int(self._wheel), self._wheel - int(self._wheel)
            _scroll_by(node, -rows)

    def _choose(self, node: Node | None, step: int) -> None:
        if node is None:
            return
        if not _button(node).enabled:
            node.world.signals.emit(DENIED, node)
        elif _button(node).adjusts:
            node.world.signals.emit(ADJUSTED, (node, step))
        else:
            node.world.signals.emit(CHOSEN, node)

    def _step(self, way: str, wrap: bool) -> None:
        buttons, (axis, sign) = self._settle(), _WAYS[way]
        if (focus := self.focus) is None or focus not in buttons:
            return
        if axis == 0 and _button(focus).adjusts:
            self._choose(focus, sign)
            return
        if axis == 1 and self._scroll_past(focus, sign):
            buttons = self._focusable()
        if start := buttons.pop(focus, None):
            self._move_to(_neighbour(start, buttons, axis, sign, wrap))
        elif rows := [node for node in buttons if self._scrolled and is_within(node, self._scrolled)]:
            self._move_to(rows[-1 if sign > 0 else 0])  # Its own row has left the view, or been made again.

    def _scroll_past(self, row: Node, sign: int) -> bool:
        """Moves a list on by a row, if the focus is in the last one in view that way."""
        while row.parent is not None and ScrollList not in row.parent:
            row = row.parent
        self._scrolled, rects = row.parent, self._painter.rects
        in_view = [each for each in widgets_in(row.parent) if each in rects] if row.parent else []
        return row.parent is not None and in_view[::sign][-1:] == [row] and _scroll_by(row.parent, sign)


def _button(node: Node) -> Button:
    return node.get(Button) or _PLAIN


def _scroll_by(node: Node, rows: int) -> bool:
    view = node[ScrollList]
    length = view.total or len(widgets_in(node))
    before = view.start(length)
    view.first = max(min(before + rows, length - view.rows), 0)
    if has_moved := view.first != before:
        node.world.signals.emit(SCROLLED, node)
    return has_moved


def _neighbour(start: Rect, others: dict[Node, Rect], axis: int, sign: int, wrap: bool) -> Node | None:
    """The nearest button that way, preferring one in line. Past the last, the farthest the other way."""
    side = 1 - axis

    def ahead(node: Node) -> float:
        return (others[node].centre[axis] - start.centre[axis]) * sign

    def cost(node: Node) -> float:
        rect = others[node]
        off_centre = abs(rect.centre[side] - start.centre[side])
        out_of_line = max(0, off_centre - (rect[2 + side] + start[2 + side]) / 2 + 1)
        return ahead(node) + 3 * out_of_line + 0.1 * off_centre

    # A button whose middle is level with any part of this one lies beside it, not ahead or behind.
    clear = [node for node in others if abs(ahead(node)) > max(start[2 + axis], others[node][2 + axis]) / 2]
    return min([node for node in clear if ahead(node) > 0] or (clear if wrap else []), key=cost, default=None)
