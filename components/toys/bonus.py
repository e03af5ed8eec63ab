"""A bonus."""

from typing import Annotated

from pydantic import Field

from components.solids import Caption
from engine import Watched


class Bonus(Watched):
    """Pays each hit that meets an `Area` or a `Collider` at or below this entity, once for that hit."""

    label: Caption = "BONUS"
    """Its name on the card."""
    coins: Annotated[int, Field(ge=0, le=1000)] = 2
    """What it pays."""
