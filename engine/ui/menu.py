"""Moving the focus among buttons, and choosing one, by mouse, keyboard or gamepad alone."""

from engine.ecs.signals import Signal
from engine.ecs.tree import Node, is_shown, is_within
from engine.input.events import Event, PointerEvent, ScrollEvent
from engine.input.state import Input
from engine.ui.painter import Painter, Rect
from engine.ui.widgets import Button

FOCUSED = Signal[Node]("button_focused", "The player moved the focus to a button.")
CHOSEN = Signal[Node]("button_chosen", "A button was chosen.")
DENIED = Signal[Node]("button_denied", "The player tried a disabled button.")
ADJUSTED = Signal[tuple[Node, int]]("button_adjusted", "A button's value should go down (-1) or up (+1).")
BACKED = Signal[None]("menu_backed", "The player wants to leave the menu.")

LESS = "Less"
"""Clicking a widget of this name, inside a button that adjusts, lowers the value instead of raising it."""

_WAYS = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}
"""Each direction's axis and sign on the canvas."""
_FIRST_REPEAT_S, _REPEAT_S = 0.4, 0.11


class Menu:
    """Moves the focus among a world's buttons by key, pad or mouse, and signals the choice.

    It goes by where the painter last put them, so any layout can be walked with no wiring.
    """

    def __init__(self, painter: Painter, input: Input) -> None:
        self.root: Node | None = None
        """If set, only the buttons below this node count."""
        self._painter, self._input = painter, input
        self._repeat: tuple[str, float] | None = None
        self._wheel = 0.0

    @property
    def focus(self) -> Node | None:
        return self._painter.focus

    @focus.setter
    def focus(self, node: Node | None) -> None:
        before, self._painter.focus = self.focus, node
        for each in (before, node):
            if each is not None and before is not node:
                each.world.report_change(each)

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerEvent):
            self._move_to(self._under_pointer(self._buttons()))
        elif isinstance(event, ScrollEvent):
            self._scroll(event.y)
        elif event.pressed("mouse:left"):
            self._click()
        elif event.pressed("accept"):
            self._settle()
            self._choose(1)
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
                self._step(way, wrap=False)
        self._settle()

    def _buttons(self) -> dict[Node, Rect]:
        self._painter.paint()
        rects = self._painter.rects
        among = rects if self.root is None else self.root.walk() if self.root.alive else ()
        return {node: rects[node] for node in among if Button in node and node in rects}

    def _settle(self) -> dict[Node, Rect]:
        """Gives the focus to the first button if its holder is gone. One that is only fading in keeps it."""
        buttons, focus = self._buttons(), self.focus
        if focus not in buttons and not (focus and self._is_offered(focus)):
            ready = [node for node in buttons if node[Button].enabled]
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
        if node is not None and node is not self.focus:
            self.focus = node
            node.world.signals.emit(FOCUSED, node)

    def _click(self) -> None:
        if (node := self._under_pointer(self._buttons())) is not None:
            self._move_to(node)
            rects = self._painter.rects
            less = {each: rects[each] for each in node.walk() if each.name == LESS and each in rects}
            self._choose(-1 if self._under_pointer(less) else 1)

    def _scroll(self, notches: float) -> None:
        """A touchpad sends many fractions of a notch, so they are summed."""
        if (node := self._under_pointer(self._buttons())) is not None and node[Button].adjusts:
            self._wheel += notches
            if abs(self._wheel) >= 1:
                step, self._wheel = 1 if self._wheel > 0 else -1, 0.0
                self._move_to(node)
                self._choose(step)

    def _choose(self, step: int) -> None:
        if (node := self.focus) is None:
            return
        if not node[Button].enabled:
            node.world.signals.emit(DENIED, node)
        elif node[Button].adjusts:
            node.world.signals.emit(ADJUSTED, (node, step))
        else:
            node.world.signals.emit(CHOSEN, node)

    def _step(self, way: str, wrap: bool) -> None:
        buttons, (axis, sign) = self._settle(), _WAYS[way]
        if (focus := self.focus) is None or focus not in buttons:
            return
        if axis == 0 and focus[Button].adjusts:
            self._choose(sign)
        else:
            self._move_to(_neighbour(buttons.pop(focus), buttons, axis, sign, wrap))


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
