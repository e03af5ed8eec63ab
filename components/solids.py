"""What a park's colliders mean to the game: ground rules, targets, and the signals of a ball meeting them."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine import Color, Component, Degrees, Node, Share, Signal, SoundName, Watched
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


_Particles = Annotated[int, Field(ge=0, le=2000)]
_GOLD = 1.0, 0.83, 0.28


@dataclass(frozen=True, kw_only=True)
class TargetReaction:
    """What a target does by itself as it breaks. Connections to `target_hit` add to it."""

    __pydantic_config__ = Component.__pydantic_config__

    sparks: _Particles = 50
    """Thrown from where the ball struck."""
    spark_colors: Annotated[tuple[Color, ...], Field(min_length=1)] = (_GOLD, (1.0, 1.0, 1.0))
    """Each spark is one of these."""
    pieces: _Particles = 110
    """Specks thrown from all over a target that vanishes. For every five, up to 200, a solid piece falls."""
    piece_shape: Literal["lump", "block", "scrap"] = "lump"
    """What the solid pieces are. Scraps are thin, and drift down."""
    piece_colors: tuple[Color, ...] = ()
    """Left out, they are the target's own."""
    rock: Annotated[Degrees, Field(ge=0, le=90)] = 14
    """How far one that stays rocks. One of over 8 m rocks less, so that a train does not see-saw."""
    flash: Color | None = _GOLD
    """The colour that one that stays flashes. Null gives no flash."""
    dull: Share = 0.55
    """How grey one that stays goes. With any, its lights go out too."""
    sound: SoundName | None = "target"
    """Heard over its surface's own. Null gives none."""


NO_REACTION = TargetReaction(sparks=0, pieces=0, rock=0, flash=None, dull=0, sound=None)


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
    reaction: TargetReaction | None = TargetReaction()
    """How it bursts, rocks, flashes, dulls and rings. Null leaves it all to the scene's connections."""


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
