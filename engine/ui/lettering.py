"""Which font a node's text is in, and how much of it fits."""

from pathlib import Path

from engine.ecs.tree import Node
from engine.text.layout import TextLayout, lay_out
from engine.visuals import Lettering, Sign


def font_at(node: Node | None) -> Path | None:
    """That of the nearest `Lettering`, on the node or above it."""
    while node is not None and Lettering not in node:
        node = node.parent
    return None if node is None else node[Lettering].font


def sign_text(node: Node) -> TextLayout:
    sign = node[Sign]
    return lay_out(sign.text, font=sign.font or font_at(node))


def clipped(text: str, width: float, size: float, keep_end: bool = False, font: Path | None = None) -> str:
    """Cuts text to one line of a width, with dots for the rest."""
    text = text.replace("\n", " ")
    kept, shown = min(len(text), max(int(4 * width / size), 0)), text
    while kept and (len(shown) > kept + 3 or lay_out(shown, font=font).width * size > width):
        kept -= 1 + kept // 24
        shown = f"...{text[len(text) - kept :]}" if keep_end else f"{text[:kept]}..."
    return shown
