"""What a player has found and done on the Tour, which is what unlocks the rest."""

from typing import Self

from pydantic import NonNegativeInt

from beanball.storage.format import Format, Stored


class Collection(Stored):
    """The best of any one Tour at each thing. Merging a game twice changes nothing."""

    feats: dict[str, NonNegativeInt] = {}  # noqa: RUF012
    """How near each feat has come, by `item/ID` or `batter/ID`."""
    items: dict[str, NonNegativeInt] = {}  # noqa: RUF012
    """Each item that has been carried, and the highest stake won with it, or 0."""
    rules: dict[str, NonNegativeInt] = {}  # noqa: RUF012
    """Each boss rule that has been met, and the highest stake at which it was beaten, or 0."""
    stakes: dict[str, NonNegativeInt] = {}  # noqa: RUF012
    """The highest stake won, by the run's id."""
    batters: dict[str, NonNegativeInt] = {}  # noqa: RUF012
    """The highest stake won, by the batter's."""

    def merged(self, other: Self) -> Self:
        return type(self)(
            **{
                name: best
                | {key: max(value, best.get(key, 0)) for key, value in getattr(other, name).items()}
                for name, best in self
            }
        )


COLLECTION = Format("beanball-collection", Collection)
