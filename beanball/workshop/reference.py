"""Prints docs/components.md: `python -m beanball.workshop.reference > docs/components.md`."""

import sys

from beanball.content import Content
from engine.scene.reference import reference

_HEAD = """\
# Component reference

Every name that a scene can use; [the scene format](scenes.md) says how to use them. Lengths are
metres, speeds are metres a second and angles are degrees, unless a unit is given.

This page is made from the code, by `python -m beanball.workshop.reference > docs/components.md`.
"""


def page(content: Content) -> str:
    return f"{_HEAD}\n{reference(content.vocabulary)}\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(page(Content()).encode())
