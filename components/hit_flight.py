"""A hit on its way."""

from typing import ClassVar

from engine.component import Component
from rules.flight import Flight
from rules.swing import Hit


class HitFlight(Component):
    """The ball's node always has one. It is empty until the pitch is hit."""

    authored: ClassVar[bool] = False

    hit: Hit | None = None
    flight: Flight | None = None
    start: float = 0
    """The contact, in seconds since the release. The flight's own times count from here."""
