"""A pitcher's trick."""

from typing import Annotated

from pydantic import Field

from engine import Component


class Decoys(Component):
    """False balls leave the hand with each real one. Put it on a pitcher, or on any entity of a park."""

    count: Annotated[int, Field(ge=0, le=6)] = 2
    """How many."""
