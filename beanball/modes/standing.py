"""Where a saved run stands: its stage and its count, stored so that no later rule has to work them out."""

import re
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from beanball.content import Content
from beanball.content.tuning import load_tuning
from beanball.replay.file import MOST_ROUNDS, MOST_TOTAL, Replay, RoundRecord
from beanball.replay.record import award_of
from beanball.storage.format import Stored
from rules.play import Tally
from rules.tuning import RoundTuning

_Count = Annotated[int, Field(ge=0, le=MOST_TOTAL)]
_EARLY_RULES = {"strikes": 3, "last_strike_fouls": 3}
"""What made an out in the releases whose saves have no standing."""
_EARLY_TOUR_ROUNDS = 16
_SET_COUNT = re.compile(r"round\.(strikes|last_strike_fouls) ?= ?([1-9]\d{0,2})")


class Stage(StrEnum):
    """Which part of a game comes next."""

    ROUND = "round"
    SHOP = "shop"
    ROUTE = "route"
    """A Tour's boss is beaten, and the next park is to be picked."""
    WON = "won"
    """A Tour's last boss is beaten. The player retires, or goes on without end."""
    OVER = "over"


class SavedCounts(Stored):
    """The parts of a run's state that depend on the rules that it was played by."""

    stage: Stage
    outs: _Count = 0
    strikes: _Count = 0
    fouls: _Count = 0
    out_limit: _Count | None = None
    """The outs that end the round, with those that items add. None until it has begun."""
    payout: Annotated[tuple[tuple[Annotated[str, Field(max_length=255)], int], ...], Field(max_length=8)] = ()
    """What a Tour's latest won round paid, each sum with its reason."""
    won_in: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    """The round that won a Tour, which may have gone on since."""

    def tally(self, record: RoundRecord, tuning: RoundTuning) -> Tally:
        """The round's count. If fewer strikes now make an out, the batter is on the last one."""
        strikes, fouls = min(self.strikes, tuning.strikes - 1), min(self.fouls, tuning.last_strike_fouls - 1)
        return replace(tally_of(record, tuning), outs=self.outs, strikes=strikes, fouls=fouls)

    @classmethod
    def inferred(cls, content: Content, replay: Replay, shopping: bool, round_count: int) -> Self:
        """Works out the counts of a save of version 1 or 2, by the rules that it was played by."""
        latest = replay.rounds[-1]
        tally = tally_of(latest, _early_tuning(content, replay))
        last = round_count if replay.game.run else _EARLY_TOUR_ROUNDS
        won_in = min(last, len(replay.rounds)) if replay.result.won else None
        if replay.result.finished:
            stage = Stage.OVER
        elif shopping:
            stage = Stage.SHOP
        elif latest.boss and latest.score is not None and tally.score >= latest.score:
            stage = Stage.WON if won_in == len(replay.rounds) else Stage.ROUTE
        else:
            stage = Stage.ROUND
        return cls(stage=stage, outs=tally.outs, strikes=tally.strikes, fouls=tally.fouls, won_in=won_in)


def tally_of(record: RoundRecord, tuning: RoundTuning) -> Tally:
    """A stored round's count. Only its outs, strikes and fouls depend on the tuning."""
    tally = Tally()
    for pitch in record.pitches:
        tally = tally.after(award_of(pitch), tuning)
    return tally


def _early_tuning(content: Content, replay: Replay) -> RoundTuning:
    """A mod may have had its own numbers, and the save notes any `--set`."""
    tuning = load_tuning(content.loader, {}).round
    numbers = {} if replay.mods and _has_own_round_tuning(content) else dict(_EARLY_RULES)
    for each in replay.overrides:
        if found := _SET_COUNT.fullmatch(each.lower().replace("-", "_")):
            numbers[found[1]] = int(found[2])
    return replace(tuning, **numbers)


def _has_own_round_tuning(content: Content) -> bool:
    return any((folder / "scenes/tuning/round.yaml").is_file() for folder in content.folders)
