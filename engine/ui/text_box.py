"""Typing into a `TextBox`, and painting one."""

from typing import Protocol
from unicodedata import category

from engine.input.state import Input
from engine.text.layout import lay_out
from engine.ui.canvas import Canvas, Point
from engine.ui.widgets import TextBox

_MOST_SHOWN = 300


class Keyboard(Protocol):
    """Gives typing the clipboard and the letters on the keys. A game's `window` is one."""

    def copy(self, text: str) -> None: ...
    def paste(self) -> str: ...
    def label(self, control: str) -> str: ...


def is_held(input: Input, *modifiers: str) -> bool:
    """Tells whether either key of any of these modifiers, such as `shift`, is down."""
    return any(input.held(f"key:{side}-{each}") for each in modifiers for side in ("left", "right"))


def key_name(control: str, input: Input, keyboard: Keyboard | None) -> str:
    """Names a key as a shortcut would, such as `enter` or `ctrl+a`. Cmd counts as Ctrl."""
    name = control.removeprefix("key:").removeprefix("kp-" * (control == "key:kp-enter"))
    if not is_held(input, "control", "super") or is_held(input, "alt"):  # Ctrl with Alt may type a letter.
        return name
    # A shortcut goes by the letter on the key, unless the layout has no Latin one there.
    printed = keyboard.label(control).lower() if keyboard else name
    return f"ctrl+{printed if len(printed) == 1 and printed.isascii() else name}"


def type_into(box: TextBox, text: str) -> None:
    """Puts text in place of the selection, unless that would pass the box's limit."""
    start, end = sorted(box.ends())
    text = "".join(each for each in " ".join(text.splitlines()) if category(each) not in ("Cc", "Cs"))
    if len(new := box.text[:start] + text + box.text[end:]) <= max(box.limit, len(box.text)):
        box.text, box.selection = new, (start + len(text),) * 2


def press_key(box: TextBox, name: str, shift: bool, keyboard: Keyboard | None) -> None:
    """Moves the caret, deletes, cuts, copies or pastes, as the key of that `key_name` does."""
    (anchor, caret), (start, end) = box.ends(), sorted(box.ends())
    collapses = start != end and not shift
    moves = {
        "left": start if collapses else _next_stop(box.text, caret, -1),
        "right": end if collapses else _next_stop(box.text, caret, 1),
        "home": 0,
        "end": len(box.text),
    }
    if name in moves:
        box.selection = anchor if shift else moves[name], moves[name]
    elif name in ("backspace", "delete"):
        if start == end:
            box.selection = anchor, moves["left" if name == "backspace" else "right"]
        type_into(box, "")
    elif name == "ctrl+a":
        box.selection = 0, len(box.text)
    elif keyboard and name in ("ctrl+c", "ctrl+x") and start != end:
        keyboard.copy(box.text[start:end])
        if name == "ctrl+x":
            type_into(box, "")
    elif keyboard and name == "ctrl+v":
        type_into(box, keyboard.paste())


def _next_stop(text: str, caret: int, way: int) -> int:
    """The caret never comes between a letter and its accents."""
    caret += way
    while 0 < caret < len(text) and category(text[caret]) in ("Mn", "Mc", "Me", "Cf"):
        caret += way
    return max(min(caret, len(text)), 0)


def paint_text_box(
    box: TextBox, canvas: Canvas, left: Point, width: float, zoom: float, opacity: float, has_focus: bool
) -> None:
    """Paints the line from the middle of its left edge. A long one slides to keep the caret in sight."""
    (x, y), size, ends = left, box.size * zoom, box.ends()
    first = max(ends[1] - _MOST_SHOWN, 0)
    while first < ends[1] and lay_out(box.text[first : ends[1]]).width * size > width:
        first += 1 + (ends[1] - first) // 24
    shown = (box.text or box.placeholder)[first : first + _MOST_SHOWN]
    while shown and lay_out(shown).width * size > width:
        shown = shown[:-1]
    anchor, caret = (x + lay_out(shown[: max(at - first, 0)]).width * size for at in ends)
    if has_focus:
        canvas.box(((anchor + caret) / 2, y), (abs(caret - anchor), size * 1.15), box.color, 0.3 * opacity)
        canvas.box((caret, y), (size / 9, size * 1.1), box.color, opacity)
    ink = opacity if box.text else 0.45 * opacity
    canvas.text(shown, (x + lay_out(shown).width * size / 2, y), size, box.color, ink)
