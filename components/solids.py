"""What a park's colliders mean to the game: ground rules, targets, and the signals of a ball meeting them."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import Field

from engine import Node, Signal, Watched
from engine.scene.local_events import LocalEvent
from rules.solids import Call, Touch

_ONE_LINE = r"^[^\x00-\x1f]*$"

Caption = Annotated[str, Field(min_length=1, max_length=24, pattern=_ONE_LINE)]


class GroundRule(Watched):
    """Decides a hit that meets a `Collider` at or below this entity, before it lands or crosses the wall."""

    call: Call = "in-play"
    """What the hit is. Whatever this says, a GREEN never costs an out."""
    above_wall: bool = False
    """As on a foul pole: the call holds only above the wall's top, but even just behind the wall."""
    label: Annotated[str, Field(max_length=40, pattern=_ONE_LINE)] = ""
    """What the card says of such a hit, such as OFF THE POLE."""


class Target(Watched):
    """Pays once a round, when a hit meets a `Collider` at or below this entity."""

    moves: ClassVar[bool] = True
    label: Caption = "TARGET"
    """Its name on the card."""
    coins: Annotated[int, Field(ge=0, le=1000)] = 3
    """What it pays."""
    vanishes: bool = True
    """True bursts it, and it is solid no more. False rocks it, and leaves it standing but dull."""
    remains: str | None = None
    """The name of a hidden entity beside it, which shows once it has been hit: a hole, or a heap."""


@dataclass(frozen=True)
class Strike(LocalEvent):
    """A hit meeting one of the park's entities."""

    node: Node
    touch: Touch

    @property
    def nodes(self) -> tuple[Node, ...]:
        return (self.node,)


STRUCK = Signal[Strike]("struck", "A hit bounces off a collider. Only the scenes that hold it hear.")
TARGET_HIT = Signal[Strike]("target_hit", "A hit breaks a target. Only the scenes that hold it hear.")
