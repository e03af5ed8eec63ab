"""Counts of a game's plays by kind, which look at each play of an earlier round only once."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from components.triggers import PlayKind
from rules.history import History, PastPlay
from systems.triggers.conditions import is_of_kind


class _Count(NamedTuple):
    found: int = 0
    in_round: int = 0
    pitch: int = 0
    """The number of the last play seen. One that is no higher begins a new round."""


def count_among(plays: Iterable[PastPlay], of: PlayKind, until: PlayKind | None, a_round: int | None) -> int:
    """Counts the plays of one kind, up to `a_round` in a round. A play of the kind `until` starts again."""
    return _added(_Count(), plays, of, until, a_round).found


def count_in_game(
    history: History,
    of: PlayKind,
    until: PlayKind | None = None,
    first_play: int = 0,
    a_round: int | None = None,
) -> int:
    """Counts plays in this round, and in the earlier ones from `first_play` on."""
    known, earlier = _counted(of, until, first_play, a_round), history.earlier_rounds
    if earlier is not known.plays:
        if earlier[: len(known.plays)] != known.plays:  # it is another game
            known.plays, known.count = (), _Count()
        unseen = earlier[max(len(known.plays), first_play) :]
        known.plays, known.count = earlier, _added(known.count, unseen, of, until, a_round)
    return _added(known.count, history.this_round, of, until, a_round).found


def _added(
    count: _Count, plays: Iterable[PastPlay], of: PlayKind, until: PlayKind | None, a_round: int | None
) -> _Count:
    found, in_round, pitch = count
    for play in plays:
        in_round, pitch = in_round * (play.number > pitch), play.number
        if until and is_of_kind(play, until):
            found = 0
        elif in_round != a_round and is_of_kind(play, of):
            found, in_round = found + 1, in_round + 1
    return _Count(found, in_round, pitch)


@dataclass
class _Counted:
    plays: tuple[PastPlay, ...] = ()
    count: _Count = field(default_factory=_Count)


@lru_cache(maxsize=64)
def _counted(of: PlayKind, until: PlayKind | None, first_play: int, a_round: int | None) -> _Counted:
    return _Counted()
