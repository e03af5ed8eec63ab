"""A pitcher's trick."""

from typing import Annotated

from pydantic import Field

from engine import Component


class Decoys(Component):
    """Adds decoy balls to each pitch. Put it on a pitcher, or on any entity of a park."""

    count: Annotated[int, Field(ge=0, le=6)] = 2
    """How many."""
