"""What becomes of a pitch when the game is paused, stalls or stops. None of it is a second chance."""

from enum import StrEnum


class Interruption(StrEnum):
    """The ruling on a pitch that was interrupted."""

    HELD = "held"
    """It was still in the windup, and is thrown on return."""
    SWUNG = "swung"
    """The swing had begun. It is played out at once, with the bat where it was."""
    PASSED = "passed"
    """The ball was past the plate, and is called."""
    DROPPED = "dropped"
    """It is never thrown again, and costs nothing."""
    LAST_DROPPED = "last_dropped"
    """The same, but the round has no free drop left after it."""
    TAKEN = "taken"
    """No free drop was left, so it is called as if the batter had let it go."""

    @property
    def stands(self) -> bool:
        """Whether the pitch gets a result."""
        return self in (Interruption.SWUNG, Interruption.PASSED, Interruption.TAKEN)


def ruling_in_flight(swung: bool, passed: bool, free_drops: int | None) -> Interruption:
    """Rules on a pitch that was interrupted in flight. If `free_drops` is None, every drop is free."""
    if swung:
        return Interruption.SWUNG
    if passed:
        return Interruption.PASSED
    if free_drops == 0:
        return Interruption.TAKEN
    return Interruption.LAST_DROPPED if free_drops == 1 else Interruption.DROPPED
