"""Which font a node's text is in."""

from pathlib import Path

from engine.ecs.tree import Node
from engine.text.layout import Text, lay_out
from engine.visuals import Lettering, Sign


def font_at(node: Node | None) -> Path | None:
    """That of the nearest `Lettering`, on the node or above it."""
    while node is not None and Lettering not in node:
        node = node.parent
    return None if node is None else node[Lettering].font


def sign_text(node: Node) -> Text:
    sign = node[Sign]
    return lay_out(sign.text, font=sign.font or font_at(node))
