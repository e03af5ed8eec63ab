"""Finds what goes wrong with a screen's words at the largest text size, in a 960x540 window."""

from itertools import combinations
from unittest.mock import patch

from beanball.storage.settings import LARGEST_TEXT
from engine import Canvas, Drawing, Label, Painter, Panel, Rect
from engine.text.layout import LINE_HEIGHT

SMALL_WINDOW = (960, 540)
_PICTURE = Rect(0, 0, 1280, 720)
_INK = 0.72
"""The height of a capital, in sizes of the type."""


def painted(world, scale):
    """Gives each widget's rectangle, and each label's rectangle, type size and number of letters."""
    painter, written = Painter(world), []
    painter.text_scale = scale

    def note(_, text, centre, size, *_args, **_kwargs):
        width, height = text.width * size, (text.height - LINE_HEIGHT + _INK) * size
        ink = Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)
        written.append((ink, size, len(text.glyphs)))

    with patch.object(Canvas, "text", note), patch("engine.ui.painter.paint_text_box"):
        painter.paint(SMALL_WINDOW)
    painter.close()
    labels = [node for node in painter.rects if Label in node and node[Label].text.strip()]
    return painter.rects, dict(zip(labels, written, strict=True))


def faults(world):
    """Lists words that leave the picture, and whatever larger text makes worse."""
    (rects, usual), (large_rects, large) = painted(world, 1), painted(world, LARGEST_TEXT)
    found = _clashes(large_rects, large) - _clashes(rects, usual)
    for node, (ink, size, letters) in large.items():
        if not _inside(ink, _PICTURE):
            found.add(f"{node.path} leaves the picture")
        if letters < usual[node][2] or size < 0.95 * usual[node][1]:
            found.add(f"{node.path} is cut short or shrunk")
    plates = {node: rect for node, rect in large_rects.items() if Panel in node and node[Panel].opacity > 0.9}
    for node, rect in large_rects.items():
        if Drawing in node and node.name == "Prompts":
            found |= {f"{each.path} hides the prompts" for each in plates if _meet(rect, plates[each])}
        elif Drawing in node and not node.path.startswith("Plate/") and not _inside(rect, _PICTURE):
            found.add(f"{node.path} leaves the picture")
    return sorted(found)


def _clashes(rects, labels):
    inks = {node: ink for node, (ink, _, _) in labels.items()}
    found = {f"{a.path} runs into {b.path}" for a, b in combinations(inks, 2) if _meet(inks[a], inks[b])}
    solid = [node for node in rects if Panel in node or (Drawing in node and Label not in node)]
    for node, ink in inks.items():
        under = [other for other in solid if other is node or node.path.startswith(f"{other.path}/")]
        for other in solid:
            if other in under:
                if not _inside(ink, rects[other]):
                    found.add(f"{node.path} leaves {other.path}")
            elif (not under or solid.index(other) > solid.index(under[-1])) and _meet(ink, rects[other]):
                found.add(f"{node.path} runs into {other.path}")
    return found


def _meet(a, b):
    return all(min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i]) > 1 for i in (0, 1))


def _inside(a, b):
    return all(a[i] >= b[i] - 1 and a[i] + a[i + 2] <= b[i] + b[i + 2] + 1 for i in (0, 1))
