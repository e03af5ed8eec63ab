"""How many pitches a round may drop, for a game that is played and for one that is checked."""

from collections.abc import Collection

from beanball.replay.file import MOST_PITCHES, RoundRecord, Unranked

_RANKED_DROPS = 1


def free_drops(unranked: Collection[Unranked]) -> int:
    """How many pitches a round may drop at no cost. A bot is held to the ranked rule too."""
    return MOST_PITCHES if set(unranked) - {Unranked.AUTOPLAY} else _RANKED_DROPS


def drops_in(record: RoundRecord, next_pitch: int = 1) -> int:
    """The pitches that have no record, up to the last that has one or up to `next_pitch`."""
    last = record.pitches[-1].number if record.pitches else 0
    return max(last, next_pitch - 1) - len(record.pitches)
