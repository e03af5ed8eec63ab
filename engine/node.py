"""A named entity in a world's tree, and what its ancestors say of it."""

from engine.tree import Node

__all__ = ["Node", "is_shown", "is_within"]


def is_shown(node: Node | None) -> bool:
    """Whether a node is visible, and so is all above it."""
    return node is None or (node.visible and is_shown(node.parent))


def is_within(node: Node | None, top: Node) -> bool:
    """Whether a node is `top`, or below it."""
    while node is not None and node is not top:
        node = node.parent
    return node is top
